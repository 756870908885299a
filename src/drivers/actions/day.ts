import { monthNumber } from '../../sight/languages/index.ts';
import { parseDate } from '../../sight/quantities.ts';
import { ActionError } from '../action-error.ts';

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

export const isDay = (value: string): boolean =>
  parseDate(value) !== undefined || /^\d\d?[/.]\d\d?[/.]\d{4}$/.test(value);

/** Whether a text gives this day, in any order. */
export function showsDay(text: string, date: Date): boolean {
  const months = (text.match(/\p{L}+/gu) ?? []).flatMap((word) => monthNumber(word) ?? []);
  const figures = [...(text.match(/\d+/g) ?? []).map((figure) => Number(figure) % 100), ...months];
  return [date.getUTCFullYear() % 100, date.getUTCMonth() + 1, date.getUTCDate()].every((part) => {
    const at = figures.indexOf(part);
    return at >= 0 && figures.splice(at, 1).length > 0;
  });
}

/** "2:30 PM" as hours from 0 to 23, minutes and perhaps seconds. */
export function timeOf(text: string): { hour: number; minute: number; second?: number } | undefined {
  const [, hour, minute = 0, second, half] = /^(\d\d?)(?::(\d\d))?(?::(\d\d))? ?([ap]m)?$/i.exec(text) ?? [];
  if (!hour) return undefined;
  return {
    hour: half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hour),
    minute: Number(minute),
    second: second === undefined ? undefined : Number(second),
  };
}
