import { closest, nameKey, nameOf } from './names.ts';
import { nearest } from './nearest.ts';
import { click, input, type Obstacle } from './pointer.ts';
import { callProbe } from './probe-client.ts';
import { parseDate, parseNumber } from './quantities.ts';
import { soleField } from './read.ts';
import type { Session } from './session.ts';
import { normalise } from './text.ts';
import { descendants, has, isToggle, type PageNode } from './tree.ts';
import { Trouble } from './trouble.ts';

const MAX_SLIDER_STEPS = 500;

/** Replaces a field's content. A secret goes in at once, so no part of it can follow the focus elsewhere. */
export async function fill(session: Session, node: PageNode, value: string, isSecret: boolean): Promise<Obstacle> {
  const { frame, key } = node;
  if (!frame) {
    session.dialogs.typed = value;
    return undefined;
  }
  if (node.options) return chooseNative(session, node, value);
  if (node.role === 'slider' && node.tag !== 'input') return slide(session, node, value);
  const day = node.inputType === 'date' ? parseDate(value) : undefined;
  const text = day === undefined ? value : new Date(day).toISOString().slice(0, 10);

  session.beginAction();
  const entered = await session.responsive(callProbe(frame, 'enter', key, text));
  if (entered === undefined || entered === 'assigned') return undefined;
  if (typeof entered !== 'string') return entered;
  const { keyboard } = session.page;
  const characters = [...text];
  const last = characters.pop();
  if (last === undefined) await input(session, keyboard.press('Delete'));
  else if (entered === 'focused-keywise') await input(session, keyboard.type(text));
  else if (isSecret || /\s/.test(last)) await input(session, keyboard.insertText(text));
  else {
    // The last character is a real key press, which is what autocompletes and live filters listen for.
    if (characters.length) await input(session, keyboard.insertText(characters.join('')));
    await input(session, keyboard.type(last));
  }
  return undefined;
}

/** An option by its whole label or, failing that, by one side of a label such as "Y - Active". */
export function matchOption(options: string[], value: string): string | undefined {
  const key = nameKey(value);
  const [best, ...others] = new Set(
    closest(options, (option) => {
      if (normalise(option) === normalise(value)) return 0;
      if (nameKey(option) === key) return 1;
      return option.split(/ [-–—=:|] | ?[=(]/).some((part) => nameKey(part) === key) ? 2 : undefined;
    }),
  );
  return others.length ? undefined : best;
}

export async function chooseNative(session: Session, node: PageNode, value: string): Promise<Obstacle> {
  const option = matchOption(node.options ?? [], value);
  if (option === undefined || !node.frame) return { obstacle: noSuchOption(value, node.options ?? []) };
  if (has(node, 'disabled')) return { obstacle: 'it is disabled' };
  const reachable = await session.responsive(callProbe(node.frame, 'aim', node.key, { press: false }));
  if (reachable && 'obstacle' in reachable) return reachable;
  session.beginAction();
  await session.responsive(callProbe(node.frame, 'choose', node.key, option));
  return undefined;
}

export const NO_SUCH_OPTION = 'it has no option';

export function noSuchOption(value: string, options: string[]): string {
  return `${NO_SUCH_OPTION} "${value}". Nearest options: ${
    nearest(value, options, 6)
      .map((option) => `"${option}"`)
      .join(', ') || 'none'
  }`;
}

/** A slider made of plain elements moves by arrow keys. */
async function slide(session: Session, node: PageNode, value: string): Promise<Obstacle> {
  const { frame, key } = node;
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
    now = await position();
  }
  if (now !== goal)
    throw new Trouble('blocked', `The slider "${nameOf(node)}" stopped at ${now}, not ${goal}.`, { node, acted: true });
  return undefined;
}

export async function toggle(session: Session, element: PageNode, checked: boolean): Promise<Obstacle> {
  const node = soleField(element, isToggle) ?? (element.role === 'button' ? element : undefined);
  if (!node) return { obstacle: 'it is not a checkbox' };
  if (has(node, 'checked') === checked) return undefined;
  const url = session.page.url();
  const obstacle = await click(session, node);
  if (obstacle) return obstacle;
  const took = await session.until((sight) => {
    const after = descendants(sight.root).find(({ ref, tag }) => ref === node.ref && tag === node.tag);
    return !after || sight.url !== url || !isToggle(after) || has(after, 'checked') === checked || undefined;
  });
  if (!took)
    throw new Trouble('blocked', `"${nameOf(node)}" was clicked, but stayed ${checked ? 'unticked' : 'ticked'}.`, {
      node,
      acted: true,
    });
  return undefined;
}
