import { placeOf } from '../../sight/beside-field.ts';
import { nameOf } from '../../sight/names.ts';
import { contains, descendants, is, type PageNode, type Sight, textOf } from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import type { Actor } from './actor.ts';
import { pickDay } from './calendar.ts';
import { dayOf, showsDay } from './day.ts';
import { calendarIn } from './month-view.ts';
import { again, refsIn, revealed, waysToClose } from './popups.ts';

// A date picker may show a typed day only as a preview. It has taken one that it still shows once it is left and closed.

const FEWEST_DAYS = 28;

/** The field does not show the day in its own way, or its calendar stays open. */
type Doubt = 'dropped' | 'open';

function holdsMonth(nodes: PageNode[]): boolean {
  const texts = new Set(nodes.map(textOf));
  return Array.from({ length: FEWEST_DAYS }, (_, at) => at + 1).every(
    (day) => texts.has(`${day}`) || texts.has(`0${day}`),
  );
}

/** The page without a calendar that was open over it. One that is a part of the page never closes. */
function withoutCalendar(field: PageNode, before: Sight): Set<string> {
  const known = refsIn(before);
  const isPopup = (node: PageNode): boolean =>
    (node.floats || is(node, 'layer') || node.role === 'dialog') && !contains(node, field);
  const popups = descendants(before.root, (node) => !isPopup(node)).filter(isPopup);
  for (const parts of popups.map((popup) => descendants(popup)).filter(holdsMonth))
    for (const { ref } of parts) known.delete(ref);
  return known;
}

/** Whether a month's days have come up, other than in a calendar that stands on the page and has turned. */
function isOpen(known: Set<string>, sight: Sight): boolean {
  const calendar = calendarIn(sight, known)?.node;
  return holdsMonth(revealed(known, sight)) && !(calendar && known.has(calendar.ref));
}

const opensCalendar = (node: PageNode): boolean =>
  is(node, 'opener') ||
  node.states?.expanded !== undefined ||
  (node.role === 'button' && /calendar|date/i.test(nameOf(node)));

const formOf = (text = ''): string =>
  text
    .replace(/\d{4}/g, 'y')
    .replace(/\d+/g, 'n')
    .replace(/\p{L}{2,}/gu, 'w');

async function doubtOf(actor: Actor, field: PageNode, day: string, known: Set<string>): Promise<Doubt | undefined> {
  const { driver } = actor;
  const typed = await driver.sight();
  const isPicker =
    holdsMonth(revealed(known, typed)) ||
    descendants(placeOf(field)).some((part) => opensCalendar(part) || is(part, 'picture'));
  if (!isPicker || field.value === day) return undefined;
  const isKept = (shown: string): boolean => {
    // Text in another form than the picker's own has not been understood.
    if (shown === day) return !/\d/.test(field.value ?? '') || formOf(field.value) === formOf(day);
    const figuresOf = (text: string): string => String(text.match(/\d+/g)?.map(Number));
    if (figuresOf(shown) === figuresOf(day)) return true;
    const date = dayOf(day);
    return date !== undefined && showsDay(shown, date);
  };
  const leave = async (): Promise<Doubt | undefined> => {
    if (await actor.try({ do: 'leave', node: field })) return undefined;
    for (const entry of actor.typed) entry.isLeft ||= entry.node.ref === field.ref;
    const sight = await driver.look('settled');
    const shown = again(field, sight)?.value;
    if (isOpen(known, sight)) return 'open';
    return shown === undefined || isKept(shown) ? undefined : 'dropped';
  };
  let doubt = await leave();
  // A picker that has never opened may not have heard of the typing, and shows that only as it closes.
  if (!doubt && !holdsMonth(revealed(known, typed)) && !(await actor.try({ do: 'click', node: field }))) {
    await driver.look('ready');
    doubt = await leave();
  }
  const escapeKey = waysToClose({ field, known }, typed).find((way) => way.do === 'press' && way.key === 'Escape');
  return doubt === 'open' && escapeKey && !(await actor.try(escapeKey)) ? leave() : doubt;
}

/** By a click on the field, or else on its own button for that. */
async function pickFromClosed(actor: Actor, field: PageNode, date: Date): Promise<boolean> {
  const sight = await actor.driver.look('settled');
  const now = again(field, sight) ?? field;
  const opened = { field: now, known: refsIn(sight) };
  const button = descendants(placeOf(now)).findLast((part) => part.role === 'button' && opensCalendar(part));
  for (const node of button ? [now, button] : [now])
    if (!(await actor.try({ do: 'click', node })) && (await pickDay(actor, opened, date))) return true;
  return false;
}

/** Picks a typed day from the field's calendar, unless it is seen to stay. Says what happened, if anything did. */
export async function confirmDay(
  actor: Actor,
  field: PageNode,
  day: string,
  before: Sight,
): Promise<string | undefined> {
  const known = withoutCalendar(field, before);
  const doubt = await doubtOf(actor, field, day, known);
  // A day that does not exist is typed to be refused.
  const date = doubt && dayOf(day);
  if (!date) return undefined;
  const name = `"${nameOf(field)}"`;
  const happened = `${name} ${doubt === 'open' ? 'may only have previewed' : 'did not keep'} the typed day`;
  const unknown = (why: string): ActionError =>
    new ActionError('ambiguous', `${happened}, and ${why}.`, { node: field, acted: true });
  actor.typed = actor.typed.filter(({ node }) => node.ref !== field.ref);
  try {
    const isPicked = await (doubt === 'open'
      ? pickDay(actor, { field, known }, date)
      : pickFromClosed(actor, field, date));
    if (!isPicked) throw unknown("its calendar can't be read");
  } catch (error) {
    if (!(error instanceof ActionError) || error.kind !== 'blocked') throw error;
    // A day that the calendar does not offer either has been refused, which may be what the test is about.
    if (error.about.obstacle === 'no-option' || error.about.obstacle === 'refuses')
      return `${name} did not keep the typed day`;
    throw unknown("its calendar can't be used");
  }
  let sight = await actor.driver.look('settled');
  for (const way of waysToClose({ field, known }, sight)) {
    if (!isOpen(known, sight)) break;
    await actor.try(way);
    sight = await actor.driver.look('settled');
  }
  if (isOpen(known, sight)) throw unknown('its calendar would not close');
  const shown = again(field, sight)?.value;
  const time = /\d:\d\d/.exec(day)?.[0] ?? '';
  if (shown !== undefined && !(showsDay(shown, date) && shown.includes(time)))
    throw unknown('did not keep it when it was picked');
  return `${happened}, so it was picked from its calendar`;
}
