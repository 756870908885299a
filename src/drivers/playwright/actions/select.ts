import { describeTarget, type Target } from '../../../program/target.ts';
import { find } from '../../../sight/find.ts';
import { nameOf } from '../../../sight/names.ts';
import { parseDate } from '../../../sight/quantities.ts';
import { soleField } from '../../../sight/read.ts';
import { says } from '../../../sight/text.ts';
import {
  descendants,
  has,
  isField,
  isToggle,
  lineage,
  type PageNode,
  type Sight,
  textOf,
} from '../../../sight/tree.ts';
import { ActionError } from '../../action-error.ts';
import { callProbe, frameOf } from '../probe-client.ts';
import type { Session } from '../session.ts';
import { dayOf, pickDay } from './calendar.ts';
import { chooseNative, matchOption, NO_SUCH_OPTION, noSuchOption, toggle } from './choices.ts';
import { fill } from './fields.ts';
import { hasChanged, type Located, pickOne, withElement } from './locate.ts';
import { click, type Obstacle } from './pointer.ts';

/** Chooses a value in a native dropdown, a radio group, or a dropdown or autocomplete made of plain elements. */
export async function select(session: Session, target: Target | undefined, value: string): Promise<Located> {
  let needsOption = false;
  const pick = (sight: Sight): PageNode | ActionError =>
    target ? pickChooser(sight, target) : pickOffering(sight, value);
  const located = await withElement(session, pick, async (element) => {
    const node = soleField(element) ?? element;
    if (node.options) return chooseNative(session, node, value);
    const offered = target ? optionIn(node, value) : node;
    if (offered) return isToggle(offered) ? toggle(session, offered, true) : click(session, offered);
    if (descendants(node).some(isToggle))
      return { obstacle: noSuchOption(value, descendants(node).filter(isToggle).map(nameOf)) };
    const takesText = node.tag === 'input' && !has(node, 'readonly');
    // The browser draws its own calendars and suggestions outside the page.
    const isNative = /date|time|month|week/.test(node.inputType ?? '') || (takesText && (await hasDatalist(node)));
    needsOption = !isNative;
    const opening = isNative || has(node, 'expanded') ? undefined : await click(session, surfaceOf(node));
    return opening ?? (takesText && (isNative || !isDay(value)) ? type(session, node, value) : undefined);
  }).catch((error: unknown) => {
    const lacksOption = error instanceof ActionError && error.message.includes(NO_SUCH_OPTION);
    throw lacksOption
      ? new ActionError('missing', error.message, {
          ...error.about,
          target: { role: 'option', name: value, quoted: true },
        })
      : error;
  });
  if (needsOption && !(isDay(value) && (await pickDay(session, located, dayOf(value)))))
    await chooseFromOpened(session, located, value, target);
  return located;
}

const isDay = (value: string): boolean => parseDate(value) !== undefined || /^\d\d?[/.]\d\d?[/.]\d{4}$/.test(value);

/** A field that takes no typing, but offers its values when clicked. */
export function isChosenFrom(node: PageNode, value: string): boolean {
  if (node.options || !value) return false;
  if (has(node, 'readonly')) return node.role === 'combobox' || isDay(value);
  return (node.role === 'combobox' || node.role === 'listbox') && node.value === undefined;
}

/** A drawn dropdown's input is often a sliver, or hidden, inside the box that takes the click. */
const surfaceOf = (node: PageNode): PageNode => lineage(node).find(({ key }) => key === node.box) ?? node;

async function hasDatalist(node: PageNode): Promise<boolean> {
  const frame = frameOf(node);
  return frame !== undefined && (await callProbe(frame, 'attribute', node.key, 'list')) !== undefined;
}

async function type(session: Session, node: PageNode, value: string): Promise<Obstacle> {
  const filled = await fill(session, node, value, false);
  return filled && 'obstacle' in filled ? filled : undefined;
}

function optionIn(holder: PageNode, value: string): PageNode | undefined {
  const isGroup = holder.role === 'group' || holder.role === 'radiogroup';
  const options = descendants(holder).filter(
    (node) => node.role === 'option' || isToggle(node) || (isGroup && node.role === 'button'),
  );
  const label = matchOption(options.map(nameOf), value);
  return options.find((option) => nameOf(option) === label);
}

/** A radio group or a custom dropdown is often no field at all, only something under or beside a label. */
function pickChooser(sight: Sight, target: Target): PageNode | ActionError {
  const direct = pickOne(sight, target);
  if (!(direct instanceof ActionError) || direct.kind !== 'missing' || target.name === undefined) return direct;
  const { name, row, within } = target;
  const others: Target[] = [
    { role: 'group', name, within },
    { label: name, row, within },
    { role: 'button', name, row, within },
  ];
  const isChooser = (node: PageNode | ActionError): boolean =>
    !(node instanceof ActionError) &&
    descendants(node).some((part) => isField(part) || part.clickable || part.role === 'button');
  return others.map((other) => pickOne(sight, other)).find(isChooser) ?? direct;
}

function pickOffering(sight: Sight, value: string): PageNode | ActionError {
  const [dropdown, ...others] = descendants(sight.root).filter(
    ({ options }) => options && matchOption(options, value) !== undefined,
  );
  if (others.length) return new ActionError('ambiguous', `Several dropdowns offer "${value}". Say which one.`);
  return dropdown ?? pickOne(sight, { role: 'option', name: value });
}

const lastOpened = new WeakMap<Session, { ref: string; known: Set<string> }>();

async function chooseFromOpened(
  session: Session,
  { sight: closed, node: field }: Located,
  value: string,
  target: Target | undefined,
): Promise<void> {
  // A dropdown that takes several choices stays open, so what it revealed the first time is still its options.
  const last = lastOpened.get(session);
  const isStillOpen = last?.ref === field.ref && has(field, 'expanded');
  const before = isStillOpen ? [...last.known] : descendants(closed.root).map(({ ref }) => ref);
  const known = new Set([...before, ...(isStillOpen ? descendants(surfaceOf(field)).map(({ ref }) => ref) : [])]);
  lastOpened.set(session, { ref: field.ref, known });
  const wasOpen = descendants(field).some((node) => has(node, 'expanded') || has(node, 'focused'));
  // Only what opening the dropdown revealed is an option: the same words elsewhere on the page are not.
  const revealed = (sight: Sight): PageNode[] =>
    descendants(sight.root).filter((node) => (wasOpen && node.role === 'option') || !known.has(node.ref));
  const pick = (sight: Sight): PageNode | ActionError => {
    const fresh = new Set(revealed(sight));
    const options = [...fresh].filter(({ role }) => role === 'option');
    const label = matchOption(options.map(nameOf), value);
    const plain = [...fresh]
      .filter((node) => !node.parent || !fresh.has(node.parent))
      .flatMap((top) => find(top, { name: value }).nodes)
      // "No results for Paris" offers nothing.
      .filter(
        (node) =>
          isField(node) || !textOf(node) || says(textOf(lineage(node).find(({ gap }) => gap) ?? node), textOf(node)),
      );
    const option =
      options.find((node) => nameOf(node) === label) ?? plain.find((node) => !isField(node) || isToggle(node));
    const message = `Could not use ${describeTarget(target)}: ${noSuchOption(value, (options.length ? options : [...fresh]).map(nameOf))}.`;
    return (
      option ??
      new ActionError('missing', message, { target: { role: 'option', name: value, quoted: true }, acted: true })
    );
  };
  const opened = await session.look('ready');
  const search = revealed(opened).find((node) => has(node, 'focused') && node.tag === 'input');
  if (search && pick(opened) instanceof ActionError) await type(session, search, value);
  const { node, sight } = await withElement(session, pick, (option) => click(session, option));
  const took = has(node, 'selected') || (await session.until((after) => hasChanged(sight, after) || undefined));
  if (!took) throw new ActionError('blocked', `"${value}" was clicked, but was not chosen.`, { node, acted: true });
}
