import { nameOf } from '../../sight/names.ts';
import { parseNumber } from '../../sight/quantities.ts';
import { descendants, isField, isToggle, lineage, type PageNode } from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import type { Receipt } from '../input.ts';
import type { Obstacle } from '../obstacle.ts';
import type { Actor } from './actor.ts';
import { chooseNative, toggle } from './choices.ts';
import { fillSections, sectionsOf, setSection } from './date-sections.ts';
import { dayOf, isDay, timeOf } from './day.ts';
import { again } from './popups.ts';

/** Gives a field its value, in the way that its kind takes one. */
export async function fill(actor: Actor, node: PageNode, value: string, isSecret: boolean): Promise<Receipt> {
  if (node.options) return (await chooseNative(actor, node, value)) ?? {};
  if (isToggle(node)) {
    const [, on, off] = /^(?:(on|yes|true)|(off|no|false))$/i.exec(value) ?? [];
    if (!on && !off) return { obstacle: 'wrong-kind', why: 'it is not a text field' };
    return (await toggle(actor, node, Boolean(on))) ?? {};
  }
  if (node.role === 'slider') return slide(actor, node, value);
  const date = node.role === 'spinbutton' ? lineage(node).find(({ entry }) => entry === 'sections') : undefined;
  // "Day" may be the name of a section and of its whole date.
  if (date && /^\d+$/.test(value)) return (await setSection(actor, node, value)) ?? {};
  const sections = sectionsOf(date ?? node);
  if (sections.length) return (await fillSections(actor, sections, value)) ?? {};
  if (node.oneCharacter && value.length > 1 && boxesFrom(node).length > 1)
    return (await fillBoxes(actor, node, value)) ?? {};
  if (isDay(value) && node.inputType === 'text' && !isSecret) return typeDay(actor, node, value);
  const typing = { do: 'type', node, text: inFormOf(node, value), isSecret } as const;
  const first = await actor.send(typing);
  // A field that draws itself anew as it gets the focus may drop the selection, and keep its old text too.
  const keptOld = !first.obstacle && node.value && [node.value + value, value + node.value].includes(first.holds ?? '');
  const receipt = keptOld && !node.entry ? await actor.send(typing) : first;
  if (!receipt.obstacle && node.entry === 'code') await confirmCode(actor, node, value);
  return receipt;
}

/**
 * A date picker may rewrite its field in the middle of the typing, so a day that comes out garbled is typed once more.
 * One that is refused whole, or put in another form, may be what the test is about.
 */
async function typeDay(actor: Actor, node: PageNode, text: string): Promise<Receipt> {
  const figuresOf = (day: string): string => String(day.match(/\d+/g)?.map(Number).sort());
  const isGarbled = (receipt: Receipt): boolean => {
    const holds = receipt.obstacle ? undefined : receipt.holds;
    return !!holds && holds !== node.value && !/\p{L}/u.test(holds + text) && figuresOf(holds) !== figuresOf(text);
  };
  const first = await actor.send({ do: 'type', node, text });
  const receipt = isGarbled(first) ? await actor.send({ do: 'type', node, text }) : first;
  if (receipt.obstacle || !isGarbled(receipt)) return receipt;
  const message = `"${nameOf(node)}" then held "${receipt.holds}". Write the day as the field shows it.`;
  throw new ActionError('ambiguous', message, { node });
}

/** Dates and times as the browser's own fields take them. */
export function inFormOf({ inputType }: PageNode, value: string): string {
  if (inputType === 'datetime-local') return value.replace(' ', 'T');
  if (inputType === 'date' && value) return dayOf(value)?.toISOString().slice(0, 10) ?? value;
  const time = inputType === 'time' ? timeOf(value) : undefined;
  if (!time) return value;
  return [time.hour, time.minute, time.second].flatMap((part) => part?.toString().padStart(2, '0') ?? []).join(':');
}

/** An editor adds brackets and indents by itself, and draws only the lines in view. */
async function confirmCode({ driver }: Actor, editor: PageNode, value: string): Promise<void> {
  const squash = (text: string): string => text.replace(/\s/g, '');
  const shown = again(editor, await driver.look('ready'))?.value;
  if (shown === undefined || (squash(shown) ? squash(value).includes(squash(shown)) : !squash(value))) return;
  throw new ActionError('ambiguous', `The editor "${nameOf(editor)}" then held "${shown}".`, { node: editor });
}

/** The box and those that follow it in a row of boxes for one character each. */
function boxesFrom(first: PageNode): PageNode[] {
  const rows = lineage(first)
    .slice(1, 5)
    .map((holder) => descendants(holder).filter(isField));
  const boxes = rows.findLast((fields) => fields.every(({ oneCharacter }) => oneCharacter)) ?? [];
  const fields = boxes.length > 1 ? boxes : (rows.find(({ length }) => length > 1) ?? []);
  const rest = fields.slice(fields.indexOf(first));
  const end = rest.findIndex(({ oneCharacter }) => !oneCharacter);
  return end < 0 ? rest : rest.slice(0, end);
}

async function fillBoxes(actor: Actor, first: PageNode, value: string): Promise<Obstacle | undefined> {
  const boxes = boxesFrom(first);
  const characters = [...(value.length > boxes.length ? value.replace(/[ -]/g, '') : value)];
  if (characters.length > boxes.length) return { obstacle: 'refuses', why: `it has only ${boxes.length} boxes` };
  for (const [index, node] of boxes.slice(0, characters.length).entries()) {
    const obstacle = await actor.try({ do: 'type', node, text: characters[index] ?? '', isSecret: true });
    if (obstacle) return obstacle;
  }
  return undefined;
}

async function slide(actor: Actor, node: PageNode, value: string): Promise<Receipt> {
  const to = parseNumber(value)?.amount;
  if (to === undefined) return { obstacle: 'wrong-kind', why: `"${value}" is not a number` };
  const receipt = await actor.send({ do: 'slide', node, to });
  if (receipt.obstacle || receipt.holds === undefined) return receipt;
  // Its positions may stand for other figures than those that it shows.
  const kind = Number.isNaN(Number.parseFloat(receipt.holds)) ? 'ambiguous' : 'blocked';
  throw new ActionError(kind, `The slider "${nameOf(node)}" stopped at ${receipt.holds || 'no figure'}, not ${to}.`, {
    node,
  });
}
