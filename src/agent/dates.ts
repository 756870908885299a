const RELATIVE =
  /^(today|tomorrow|yesterday)\s*(?:([+-])\s*(\d{1,5})([dwmy]|\s*(?:day|week|month|year)s?)?\b)?\s*(.*)$/i;
const START: Record<string, number> = { today: 0, tomorrow: 1, yesterday: -1 };

/** `today`, `today+3`, `today-1 month` or `tomorrow DD/MM/YYYY`, in the browser's time zone. */
export function relativeDate(expression: string, timeZone: string | undefined): string | undefined {
  const [, from, sign, count = '0', unit = 'd', written] =
    RELATIVE.exec(expression.replace(/(?<=\d) ([dwmy])(?= |$)(?!.*y)/, '$1')) ?? [];
  // Other tools write dd/MM/yyyy.
  const format = written?.replace(/\b(dd?|yyyy|yy)\b/g, (token) => token.toUpperCase());
  if (!from || (format && (!/[DMY]/.test(format) || /\b(mm|d{3,}|E+|HH?|hh)\b/.test(format)))) return undefined;
  const date = new Date(`${new Date().toLocaleDateString('en-CA', { timeZone })}T00:00Z`);
  const amount = Number(count) * (sign === '-' ? -1 : 1);
  const kind = unit.trim()[0]?.toLowerCase();
  if (kind === 'm' || kind === 'y') {
    const day = date.getUTCDate();
    date.setUTCMonth(date.getUTCMonth() + amount * (kind === 'y' ? 12 : 1));
    // A month after 31 January is the end of February.
    if (date.getUTCDate() !== day) date.setUTCDate(0);
  } else date.setUTCDate(date.getUTCDate() + amount * (kind === 'w' ? 7 : 1));
  date.setUTCDate(date.getUTCDate() + (START[from.toLowerCase()] ?? 0));

  const part = (options: Intl.DateTimeFormatOptions): string =>
    date.toLocaleDateString('en-US', { ...options, timeZone: 'UTC' });
  const tokens: Record<string, Intl.DateTimeFormatOptions> = {
    YYYY: { year: 'numeric' },
    YY: { year: '2-digit' },
    MMMM: { month: 'long' },
    MMM: { month: 'short' },
    MM: { month: '2-digit' },
    M: { month: 'numeric' },
    DD: { day: '2-digit' },
    D: { day: 'numeric' },
  };
  return (format || 'YYYY-MM-DD').replace(/YYYY|YY|M{1,4}|DD?/g, (token) => part(tokens[token] ?? {}));
}
