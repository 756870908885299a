import { nameOf } from '../../sight/names.ts';
import { contentOf, is, lineage, type PageNode, type Sight, textOf } from '../../sight/tree.ts';
import { ActionError, type ActionErrorKind } from '../action-error.ts';
import type { ObstacleKind } from '../obstacle.ts';
import type { Actor } from './actor.ts';
import { click } from './click.ts';
import { isDay, showsDay } from './day.ts';
import { withElement } from './locate.ts';
import { calendarIn, type MonthView, turner } from './month-view.ts';
import { again, type Opened } from './popups.ts';

const MAX_MONTHS_AWAY = 240;

/** Turns the calendar that a field has opened to the month, and clicks the day. False if none has opened. */
export async function pickDay(actor: Actor, { field, known }: Opened, date: Date | undefined): Promise<boolean> {
  const { driver } = actor;
  let calendar = date && calendarIn(await driver.look('ready'), known);
  if (!date || !calendar) return false;
  const refuse = (kind: ActionErrorKind, why: string, obstacle?: ObstacleKind): ActionError =>
    new ActionError(kind, `The calendar of "${nameOf(field)}" ${why}.`, { node: field, acted: true, obstacle });
  const press = async (pick: (shown: MonthView) => PageNode | undefined): Promise<void> => {
    const picked = (sight: Sight): PageNode | ActionError => {
      const shown = calendarIn(sight, known);
      if (!shown) return refuse('ambiguous', 'could no longer be read');
      return pick(shown) ?? refuse('blocked', `does not offer ${date.toISOString().slice(0, 10)}`, 'no-option');
    };
    await withElement(driver, picked, (node) => click(actor, node));
  };

  const wanted = date.getUTCFullYear() * 12 + date.getUTCMonth();
  if (Math.abs(wanted - calendar.month) > MAX_MONTHS_AWAY)
    throw new ActionError('precondition', 'That day is over 20 years from the open month. Choose the year in a step.');
  while (calendar.month !== wanted) {
    const from: number = calendar.month;
    await press(({ node }) => turner(node, wanted > from ? 'next' : 'previous'));
    calendar = await driver.until((sight) => {
      const shown = calendarIn(sight, known);
      return shown && Math.abs(wanted - shown.month) < Math.abs(wanted - from) ? shown : undefined;
    });
    if (!calendar) throw refuse('blocked', 'does not turn to that month');
  }
  // The days before the first 1 belong to the month before.
  await press(({ days }) => {
    const own = days.slice(days.findIndex((day) => textOf(day) === '1'));
    const day = own.find((candidate) => textOf(candidate) === String(date.getUTCDate()));
    return day &&
      !lineage(day)
        .slice(0, 2)
        .some((link) => is(link, 'unavailable'))
      ? day
      : undefined;
  });
  // While the calendar stays open, it may wait for a second day or for its OK.
  const isTaken = (sight: Sight): true | undefined => {
    const now = again(field, sight);
    const shown = now ? contentOf(now) : '';
    const isOther = shown === contentOf(field) || isDay(shown);
    return !now || !isOther || showsDay(shown, date) || calendarIn(sight, known) !== undefined || undefined;
  };
  if (field.inputType && !(await driver.until(isTaken)))
    throw refuse('ambiguous', 'closed, but the field does not show the day');
  return true;
}
