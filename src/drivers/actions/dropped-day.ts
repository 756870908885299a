import { nameOf } from '../../sight/names.ts';
import { type PageNode, type Sight, textOf } from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import type { Actor } from './actor.ts';
import { pickDay } from './calendar.ts';
import { dayOf } from './day.ts';
import { calendarIn } from './month-view.ts';
import { again, refsIn, revealed, waysToClose } from './popups.ts';

const FEWEST_DAYS = 28;

/** The field went back to its old value, or its calendar stays open, so that the day may be only a preview. */
type Doubt = 'dropped' | 'open';

const daysIn = (sight: Sight, known: Set<string>): string[] =>
  revealed(known, sight)
    .map((node) => textOf(node))
    .filter((text) => /^\d\d?$/.test(text));

/** Whether a month's days have come up, other than in a calendar that was there before. */
function isOpen(before: Sight, sight: Sight): boolean {
  const known = refsIn(before);
  const days = new Set(daysIn(sight, known).map(Number));
  const isMonth = Array.from({ length: FEWEST_DAYS }, (_, at) => at + 1).every((day) => days.has(day));
  const standing = calendarIn(before, new Set());
  return isMonth && (!standing || standing.node.ref !== calendarIn(sight, known)?.node.ref);
}

/** A date picker may take a typed day only as a preview, and go back to the old one when it is left or closed. */
async function doubtOf(actor: Actor, field: PageNode, before: Sight): Promise<Doubt | undefined> {
  const { driver } = actor;
  const known = refsIn(before);
  const typed = await driver.sight();
  if (daysIn(typed, known).length < FEWEST_DAYS || again(field, typed)?.value === field.value) return undefined;
  const leave = async (): Promise<Doubt | undefined> => {
    if (await actor.try({ do: 'leave', node: field })) return undefined;
    for (const entry of actor.typed) entry.isLeft ||= entry.node.ref === field.ref;
    const sight = await driver.look('settled');
    if (again(field, sight)?.value === field.value) return 'dropped';
    return isOpen(before, sight) ? 'open' : undefined;
  };
  const doubt = await leave();
  const escapeKey = waysToClose({ field, known }, typed).find((way) => way.do === 'press' && way.key === 'Escape');
  return doubt === 'open' && escapeKey && !(await actor.try(escapeKey)) ? leave() : doubt;
}

/** Picks a typed day from the field's calendar, unless it is seen to stay. Says what happened, if anything did. */
export async function confirmDay(
  actor: Actor,
  field: PageNode,
  day: string,
  before: Sight,
): Promise<string | undefined> {
  const { driver } = actor;
  const doubt = await doubtOf(actor, field, before);
  if (!doubt) return undefined;
  const name = `"${nameOf(field)}"`;
  const happened = `${name} ${doubt === 'open' ? 'may only have previewed' : 'did not keep'} the typed day`;
  const unknown = (why: string): ActionError =>
    new ActionError('ambiguous', `${happened}, and ${why}.`, { node: field, acted: true });
  const opened = { field, known: refsIn(doubt === 'open' ? before : await driver.look('settled')) };
  actor.typed = actor.typed.filter(({ node }) => node.ref !== field.ref);
  try {
    const isInReach = doubt === 'open' || !(await actor.try({ do: 'click', node: field }));
    if (!isInReach || !(await pickDay(actor, opened, dayOf(day)))) throw unknown("its calendar can't be read");
  } catch (error) {
    // A day that the calendar does not offer either has been refused, which may be what the test is about.
    if (error instanceof ActionError && error.kind === 'blocked') return `${name} did not keep the typed day`;
    throw error;
  }
  if (doubt === 'open') {
    const sight = await driver.look('settled');
    if (isOpen(before, sight)) throw unknown('its calendar would not close');
    if (again(field, sight)?.value === field.value) throw unknown('did not keep it when it was picked');
  }
  return `${happened}, so it was picked from its calendar`;
}
