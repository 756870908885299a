import { utc } from '@date-fns/utc';
import { format } from 'date-fns/format';
import { parse } from 'date-fns/parse';
import { parseISO } from 'date-fns/parseISO';

const DIRECTIVES: Record<string, string> = {
  Y: 'yyyy',
  y: 'yy',
  m: 'MM',
  '-m': 'M',
  B: 'MMMM',
  b: 'MMM',
  d: 'dd',
  '-d': 'd',
  j: 'DDD',
  A: 'EEEE',
  a: 'EEE',
  H: 'HH',
  '-H': 'H',
  I: 'hh',
  '-I': 'h',
  p: 'a',
  M: 'mm',
  S: 'ss',
  f: 'SSSSSS',
  z: 'xx',
  '%': '%',
};
const OPTIONS = { in: utc, useAdditionalDayOfYearTokens: true };
/** Two-digit years fall within 50 years of this, from 1969 to 2068 as in strptime. */
const REFERENCE = Date.UTC(2019, 0, 1);

function toPattern(strftime: string, directives = DIRECTIVES): string {
  const spelledOut = strftime.replace(
    /%./g,
    (part) => ({ '%F': '%Y-%m-%d', '%T': '%H:%M:%S', '%Z': 'UTC' })[part] ?? part,
  );
  return spelledOut.replace(/%(-?.?)|[^%]+/g, (part, directive: string | undefined) => {
    if (directive === undefined)
      return /[a-z]/i.test(part) ? `'${part.replaceAll("'", "''")}'` : part.replaceAll("'", "''");
    const token = directives[directive];
    if (!token) throw new Error(`The date format "${strftime}" uses ${part}, which is not supported.`);
    return token;
  });
}

/** Milliseconds since 1970, from ISO 8601, a 10 or 13 digit epoch, or the given format. No offset means UTC. */
export function readDate(written: string, strftime?: string): number {
  const text = written.trim();
  let time = Number.NaN;
  if (strftime) {
    const z = /(Z|[-+]\d\d:\d\d)$/.test(text) ? 'XXX' : 'XX';
    time = parse(text, toPattern(strftime, { ...DIRECTIVES, z }), REFERENCE, OPTIONS).getTime();
  } else if (/^(\d{10}|\d{13})$/.test(text)) time = Number(text.padEnd(13, '0'));
  else if (/^\d{4}-?\d\d-?\d\d([T ][\d:.,]+(Z|[-+]\d\d(:?\d\d)?)?)?$/.test(text))
    time = parseISO(text, OPTIONS).getTime();
  if (Number.isNaN(time))
    throw new Error(`"${text}" is not a date in ${strftime ? `the format ${strftime}` : 'ISO 8601 form'}.`);
  return time;
}

export function writeDate(time: number, strftime?: string): string {
  if (strftime !== undefined) return format(time, toPattern(strftime), OPTIONS);
  return new Date(time).toISOString().replace(/(\.000)?Z$/, '+00:00');
}
