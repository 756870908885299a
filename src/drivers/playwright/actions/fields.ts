import { nameOf } from '../../../sight/names.ts';
import { parseNumber } from '../../../sight/quantities.ts';
import { normalise } from '../../../sight/text.ts';
import { descendants, isField, isToggle, lineage, type PageNode } from '../../../sight/tree.ts';
import { ActionError } from '../../action-error.ts';
import { callProbe, frameOf } from '../probe-client.ts';
import type { Session } from '../session.ts';
import { dayOf } from './calendar.ts';
import { chooseNative, toggle } from './choices.ts';
import { GONE, input, isScriptless, type Obstacle } from './pointer.ts';

const MAX_SLIDER_STEPS = 1000;
const MAX_KEYS = 60;

/** What a field holds after typing, when that is not what was typed. */
export type Filled = Obstacle | { holds: string };

/** Replaces a field's content. A secret goes in at once, so no part of it can follow the focus elsewhere. */
export async function fill(session: Session, node: PageNode, value: string, isSecret: boolean): Promise<Filled> {
  const { key } = node;
  const frame = frameOf(node);
  if (!frame) {
    session.dialogs.typed = value;
    return undefined;
  }
  if (node.options) return chooseNative(session, node, value);
  if (isToggle(node)) {
    const [, on, off] = /^(?:(on|yes|true)|(off|no|false))$/i.exec(value) ?? [];
    return on || off ? toggle(session, node, Boolean(on)) : { obstacle: 'it is not a text field' };
  }
  if (node.role === 'slider' && node.tag !== 'input') return slide(session, node, value);
  if (node.oneCharacter && value.length > 1 && boxesFrom(node).length > 1) return fillBoxes(session, node, value);
  const text = inFormOf(node, value);

  session.beginAction();
  const entered = await session.responsive(callProbe(frame, 'enter', key, text));
  if (entered === 'assigned') return undefined;
  // A dialog that opened meanwhile is the page's answer to a value that was set, but has kept any keys out.
  if (entered === undefined) return /date|time|month|week|range|color/.test(node.inputType ?? '') ? undefined : GONE;
  if (typeof entered !== 'string') return entered;
  await sendKeys(session, text, node.oneCharacter || (entered === 'focused-keywise' && !isSecret), isSecret);
  const { delivery, value: holds } = (await session.responsive(callProbe(frame, 'typed', key).catch(() => {}))) ?? {};
  if (delivery === 'stopped' || (delivery === 'unseen' && !isScriptless(node)))
    return { obstacle: 'it does not keep the focus' };
  const isPrivate = isSecret || node.inputType === 'password';
  return holds === undefined || isPrivate || normalise(holds) === normalise(text) ? undefined : { holds };
}

async function sendKeys(session: Session, text: string, keywise: boolean, isSecret: boolean): Promise<void> {
  const { keyboard } = session.page;
  const characters = [...text];
  const last = characters.pop();
  if (last === undefined) await input(session, keyboard.press('Delete'));
  else if (keywise && text.length <= MAX_KEYS && !/[\n\t]/.test(text)) {
    await input(session, keyboard.type(characters.join('')));
    // What the page said of a half-typed value is not what it says of the value.
    session.transientMessages.forget();
    await input(session, keyboard.type(last));
  } else if (isSecret || /\s/.test(last)) await input(session, keyboard.insertText(text));
  else {
    // The last character is a real key press, which is what autocompletes and live filters listen for.
    if (characters.length) await input(session, keyboard.insertText(characters.join('')));
    await input(session, keyboard.type(last));
  }
}

/** Dates, times and amounts as the browser's own fields take them. */
function inFormOf({ inputType }: PageNode, value: string): string {
  if (inputType === 'range') return String(parseNumber(value)?.amount ?? value);
  if (inputType === 'datetime-local') return value.replace(' ', 'T');
  if (inputType === 'date' && value) return dayOf(value)?.toISOString().slice(0, 10) ?? value;
  const [, hour, minutes = ':00', half] = /^(\d{1,2})(:\d\d)? ?([ap]m)?$/i.exec(value) ?? [];
  if (inputType !== 'time' || !hour) return value;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : hour;
  return String(hours).padStart(2, '0') + minutes;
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

async function fillBoxes(session: Session, first: PageNode, value: string): Promise<Obstacle> {
  const boxes = boxesFrom(first);
  const characters = [...(value.length > boxes.length ? value.replace(/[ -]/g, '') : value)];
  if (characters.length > boxes.length) return { obstacle: `it has only ${boxes.length} boxes` };
  for (const [index, box] of boxes.slice(0, characters.length).entries()) {
    const filled = await fill(session, box, characters[index] ?? '', true);
    if (filled && 'obstacle' in filled) return filled;
  }
  return undefined;
}

/** A slider made of plain elements moves by arrow keys. */
async function slide(session: Session, node: PageNode, value: string): Promise<Obstacle> {
  const { key } = node;
  const frame = frameOf(node);
  const goal = parseNumber(value)?.amount;
  if (!frame || goal === undefined) return { obstacle: `"${value}" is not a number` };
  const focused = await callProbe(frame, 'enter', key);
  if (typeof focused !== 'string') return focused;
  session.beginAction();
  const position = async (): Promise<number> => Number(await callProbe(frame, 'valueOf', key));
  let now = await position();
  const direction = Math.sign(goal - now);
  for (let step = 0; step < MAX_SLIDER_STEPS && direction !== 0 && Math.sign(goal - now) === direction; step++) {
    await session.page.keyboard.press(direction > 0 ? 'ArrowRight' : 'ArrowLeft');
    const before = now;
    now = await position();
    if (now === before) now = await session.look('ready').then(position);
    if (now === before) break;
  }
  if (now !== goal)
    throw new ActionError('blocked', `The slider "${nameOf(node)}" stopped at ${now}, not ${goal}.`, {
      node,
      acted: true,
    });
  return undefined;
}
