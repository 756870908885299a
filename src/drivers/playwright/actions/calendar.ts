import { nameOf } from '../../../sight/names.ts';
import { parseDate } from '../../../sight/quantities.ts';
import {
  contentOf,
  descendants,
  has,
  innermost,
  isField,
  lineage,
  type PageNode,
  type Sight,
  textOf,
} from '../../../sight/tree.ts';
import { ActionError } from '../../action-error.ts';
import type { Session } from '../session.ts';
import { type Located, withElement } from './locate.ts';
import { click } from './pointer.ts';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH_AND_YEAR = new RegExp(`\\b(${MONTHS.join('|')})[a-z]*\\W*(\\d{4})`, 'i');
const MAX_MONTHS_AWAY = 240;

/** The day that a test means, at midnight UTC. It refuses to guess which of two numbers is the month. */
export function dayOf(text: string): Date | undefined {
  const [, first = 0, second = 0, year] = /^(\d\d?)[/.](\d\d?)[/.](\d{4})$/.exec(text)?.map(Number) ?? [];
  if (year && first <= 12 && second <= 12 && first !== second)
    throw new ActionError('precondition', `"${text}" could be two different days. Write it as year-month-day.`);
  const [month, day] = [Math.min(first, second), Math.max(first, second)].map((part) => `${part}`.padStart(2, '0'));
  const time = parseDate(year ? `${year}-${month}-${day}` : text);
  const date = time === undefined ? undefined : new Date(time);
  // The 30th of February is not the 2nd of March.
  const written = year ? day : /\b\d\d?\b/.exec(text.replace(/^\d{4}-\d\d-/, ''))?.[0];
  return date?.getUTCDate() === Number(written) ? date : undefined;
}

interface Calendar {
  node: PageNode;
  /** Counted from January of the year 0. */
  month: number;
  days: PageNode[];
}

/** The smallest part of the page, among those not seen before, that holds a month's name and its days. */
function calendarIn({ root }: Sight, known: Set<string>): Calendar | undefined {
  const days = innermost(descendants(root).filter((node) => !known.has(node.ref) && /^\d\d?$/.test(textOf(node))));
  for (const node of days[15] ? lineage(days[15]) : []) {
    const [, name, year] = MONTH_AND_YEAR.exec(contentOf(node)) ?? [];
    if (!name || !turner(node, 'next', 'prev')) continue;
    const inside = new Set(descendants(node));
    const month = Number(year) * 12 + MONTHS.indexOf(name.toLowerCase());
    return { node, month, days: days.filter((day) => inside.has(day)) };
  }
  return undefined;
}

function turner(calendar: PageNode, ...ways: ('next' | 'prev')[]): PageNode | undefined {
  const arrows = { next: /^[>›→▶]$/, prev: /^[<‹←◀]$/ };
  return descendants(calendar).find((node) => {
    const words = [node.label, ...(node.hints ?? []), node.classes, textOf(node)].join(' ').toLowerCase();
    const turns = ways.some((way) => words.includes(way) || arrows[way].test(textOf(node)));
    return turns && textOf(node).length < 16 && !/\d/.test(textOf(node)) && !words.includes('year');
  });
}

/** Turns the calendar that a field has opened to the month, and clicks the day. False if none has opened. */
export async function pickDay(session: Session, field: Located, date: Date | undefined): Promise<boolean> {
  const wasOpen = isField(field.node) && has(field.node, 'focused');
  const known = new Set(wasOpen ? [] : descendants(field.sight.root).map(({ ref }) => ref));
  let calendar = date && calendarIn(await session.look('ready'), known);
  if (!date || !calendar) return false;
  const refuse = (why: string): ActionError =>
    new ActionError('blocked', `The calendar of "${nameOf(field.node)}" ${why}.`, { node: field.node, acted: true });
  const press = async (pick: (shown: Calendar) => PageNode | undefined): Promise<void> => {
    const picked = (sight: Sight): PageNode | ActionError => {
      const shown = calendarIn(sight, known);
      return (shown && pick(shown)) ?? refuse(`does not offer ${date.toISOString().slice(0, 10)}`);
    };
    await withElement(session, picked, (node) => click(session, node));
  };

  const wanted = date.getUTCFullYear() * 12 + date.getUTCMonth();
  if (Math.abs(wanted - calendar.month) > MAX_MONTHS_AWAY)
    throw new ActionError('precondition', 'That day is over 20 years from the open month. Choose the year in a step.');
  while (calendar.month !== wanted) {
    const from: number = calendar.month;
    await press(({ node }) => turner(node, wanted > from ? 'next' : 'prev'));
    calendar = await session.until((sight) => {
      const shown = calendarIn(sight, known);
      return shown && Math.abs(wanted - shown.month) < Math.abs(wanted - from) ? shown : undefined;
    });
    if (!calendar) throw refuse('does not turn to that month');
  }
  // The days before the first 1 belong to the month before.
  await press(({ days }) => {
    const own = days.slice(days.findIndex((day) => textOf(day) === '1'));
    const day = own.find((candidate) => textOf(candidate) === String(date.getUTCDate()));
    const isOff = (link: PageNode): boolean => /disabled|unselectable/.test(link.classes ?? '');
    return day && !lineage(day).slice(0, 2).some(isOff) ? day : undefined;
  });
  return true;
}
