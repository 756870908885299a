/** Patterns that compare text in any letter case and spacing, and numbers whole: 12 is not in 120. */

const ALIKE = ["'‘’", '"“”', '-‐‑‒–—−'];
const NUMBER = /^(-?)(\p{Sc}?)(0|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*)(?:\.(\d+))?$/u;
const DATE = /^\d{4}-\d\d-\d\d|^([a-z]{3,9}\.? \d\d?,?|\d\d? [a-z]{3,9}) \d{4}(,? \d\d?:\d\d( [ap]m)?)?$/i;
const RANKED =
  /^(low|medium|high|urgent|critical|minor|major|normal|\w+day|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(\w*(ary|ch|il|e|y|ust|ber))?)$/i;
const code = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;

/** `gap` is what a space between two words may be. */
function literal(text: string, gap = '\\s+'): string {
  return text.trim().replace(/\s+|[^\p{L}\p{N}]/gu, (sign, at: number, all: string) => {
    if (!sign.trim()) return /^[\p{L}\p{N}]\s+[\p{L}\p{N}]/u.test(all.slice(at - 1)) ? gap : '\\s*';
    const alike = ALIKE.find((signs) => signs.includes(sign));
    return alike
      ? `[${[...alike].map(code).join('')}]`
      : /[$()*+.?[\\\]^{|}/]/.test(sign)
        ? `\\${sign}`
        : sign.replace(/[>`]/, code);
  });
}

/** 1250.5 may be written $1,250.50. */
function anySpelling(text: string, gap?: string): string {
  const [, minus, currency, whole, cents = ''] = NUMBER.exec(text.trim()) ?? [];
  if (!whole) return literal(text, gap);
  const digits = whole.replaceAll(',', '').replace(/\B(?=(\d{3})+$)/g, ',?');
  const fraction = cents.replace(/0+$/, '');
  // "$12.5" is a fault in an app that should show "$12.50".
  const zeros = !gap && currency && /^[1-9]0$/.test(cents) ? '0+' : '0*';
  const unit = currency ? literal(currency) : '\\p{Sc}?';
  return `${minus ? `(?:-${unit}|${unit}-)` : unit}${digits}${fraction ? `\\.${fraction}${zeros}` : gap || !cents ? '(?:\\.0+)?' : '(?:\\.00+)?'}`;
}

function opening(text: string): string {
  if (/^\p{Sc}?\d/u.test(text)) return '(?<![\\p{L}\\p{N}]|\\d[.,]|(?<![\\p{L}\\p{N}])-\\p{Sc}?)';
  return /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]/u.test(text) ? '(?<![\\p{L}\\p{N}])' : '';
}

function closing(text: string): string {
  if (/\d$/.test(text)) return '(?![\\p{L}\\p{N}]|[.,]\\d)';
  return /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]$/u.test(text) ? '(?![\\p{L}\\p{N}])' : '';
}

/** Words after which a state is denied, only offered, or what a search did not find. */
const DENIED = [
  "(?:\\b(?:not|never|nothing|cannot|no longer|nicht|niet|ikke|pas|não)|n['’]t)(?: (?:be|been|yet|fully|currently|successfully)){0,2} ",
  '\\b(?:non|un|pre)-|\\bmark(?: all| it)? as |\\b(?:partially|partly) |[未不非無无没불미비]',
  '\\b(?:no|0|nothing) (?:\\p{L}+ ){0,3}(?:(?:results?|hits|found) (?:\\p{L}+ )?for|match\\p{L}*(?: for)?):? [\\u{22}\\u{27}“‘]?',
].join('|');

/** What would make it a mere part of a date, a code, an address or a loss. */
function largerThings(text: string): [before: string, after: string] {
  if (/^\d+$/.test(text)) return ['(?<!\\d[\\-\\/:])', '(?![\\-\\/:]\\d| [mb]illion)'];
  if (/^\p{Sc}[\d.,]+$/u.test(text)) return ['(?<!(?:^|\\n)(?:\\(|- ))', '(?!-(?:\\s|$)| [mb]illion)'];
  return /^(\S+@\S+|[\w-]+\.[a-z]{2,4}|[a-z]+-[\w-]*\d)$/i.test(text) ? ['(?<!\\w[\\-+.])', '(?![\\-.]\\w)'] : ['', ''];
}

function pattern(source: string, text: string, matchCase: boolean): RegExp {
  if (!text.trim()) throw new Error('There is no text to look for.');
  return new RegExp(source, matchCase ? 'u' : 'iu');
}

/** The whole text, apart from icons and punctuation at its ends unless letter case counts. */
export function exactly(text: string, matchCase = false): RegExp {
  const edge = matchCase ? '\\s*' : '[^\\p{L}\\p{N}\\p{Sc}%+#\\u{3c}\\u{3e}\\u{2212}\\-]*';
  // A cross denies what follows it, and accounts put a loss in brackets.
  const marks = /^[✕✖✗✘❌(]/u.test(text) ? '' : '(?!\\s*(?:[✕✖✗✘❌]|\\((?:\\p{Sc}|\\d+[.,])))';
  return text.trim()
    ? pattern(`^${marks}${edge}${/^\d/.test(text) ? '(?<![.,])' : ''}${anySpelling(text)}${edge}$`, text, matchCase)
    : /^\s*$/;
}

/** As whole words and numbers, and not straight after a "not". */
export function words(text: string, matchCase = false): RegExp {
  const [before, after] = largerThings(text);
  // "No" before a capital is an answer, and what follows is another thing.
  const denied = `${DENIED}${/^\p{Ll}/u.test(text) ? '|\\b[Nn]o ' : ''}`;
  return pattern(
    `(?<!${denied})${before}${opening(text)}${anySpelling(text)}${closing(text)}${after}`,
    text,
    matchCase,
  );
}

/** For what must be absent: "Error!" is in "Errors" too, and in "TypeError". */
export function loosely(text: string, matchCase = false): RegExp {
  const core = text.replace(/(?<=\p{L})[.!?:…]+$/u, '');
  const start = /^\p{Lu}\p{Ll}/u.test(core) ? '(?<!\\b(?:un|in|dis|non|de|re))' : opening(core);
  return pattern(`${start}${anySpelling(core, '\\s*')}${/\d$/.test(core) ? '(?![.,]?\\d)' : ''}`, core, matchCase);
}

/** For "is not": a value is no other for a remark or a unit after it, and "$NaN" is no other number. */
export function sameAs(text: string, matchCase = false): RegExp {
  if (!text.trim()) return /^\s*$/;
  const isNumber = NUMBER.test(text.trim());
  const remark = ` \\(|[.:!] | (?:on|by|at|since|until) |\\n| [\\-–—·|] ${isNumber ? '|[ \\/]\\p{L}' : ''}`;
  const broken = isNumber ? `|\\b(?:NaN|undefined|null|Infinity)\\b${amount(text) ? '' : '|^\\D*$'}` : '';
  const same = `(?:^| [\\-–—·|] )[^\\p{L}\\p{N}\\-]*${anySpelling(text, '\\s*')}(?:[^\\p{L}\\p{N}+#]*$|${remark})`;
  return pattern(same + broken, text, matchCase);
}

/** A suite's own pattern. Letter case counts if it spells out a range of letters. */
export const matching = (source: string, matchCase = false): RegExp =>
  new RegExp(source, matchCase || /\[[^\]]*(a-z|A-Z)/.test(source) ? '' : 'i');

export function startingWith(text: string, matchCase = false): RegExp {
  return pattern(`^\\s*${literal(text)}${/\D\d+$/.test(text) ? '(?!\\d)' : ''}`, text, matchCase);
}

export function endingWith(text: string, matchCase = false): RegExp {
  return pattern(`${/^\d{4,}$/.test(text) ? '' : opening(text)}${literal(text)}\\s*$`, text, matchCase);
}

/** A path is compared with the path alone, so /login?next=/admin is not at /admin. */
export function address(
  is: 'equals' | 'contains' | 'starts-with' | 'ends-with',
  text: string,
  not = false,
): (url: URL) => boolean {
  const bare = (part: string): string => part.toLowerCase().replace(/(?<=.)\/$/, '');
  const wanted = bare(text);
  const fits = {
    equals: (form: string) => bare(form) === wanted,
    contains: (form: string) => (not ? loosely(text) : words(text)).test(form),
    'starts-with': (form: string) => startingWith(text).test(form),
    'ends-with': (form: string) => endingWith(wanted).test(bare(form)),
  }[is];
  return ({ origin, host, pathname, search, hash }) => {
    // A whole address has its query, and a word that is ruled out may stand in it.
    const hasQuery =
      /[?=&]/.test(text) || (is === 'equals' ? !not && URL.canParse(text) : not && !text.startsWith('/'));
    const path = pathname + (hasQuery ? search : '');
    const tails = /^#!?\/./.test(hash) ? [path + hash, hash.replace(/^#!?/, '')] : [path, path + hash];
    const heads = text.startsWith('/') ? [''] : ['', host, origin];
    return heads.some((head) => tails.some((tail) => fits(decodeURI(head + tail))));
  };
}

/** A date's time, or the one number in a text. NaN, which fails every comparison, for anything else. */
export function amount(text = '', beside = ''): number {
  // A figure in thousands, a debt, a limit or another currency is not what its digits say.
  if (/\d ?(k|m|b|bn|thousand|million|billion|dr)\b|overdrawn|[<>≤≥]|^\(.*\)$|\d-$/i.test(text)) return Number.NaN;
  if (new Set(`${text}${beside}`.match(/[\p{Sc}%]/gu)).size > 1) return Number.NaN;
  if (DATE.test(text)) return Date.parse(/^\d{4}/.test(text) ? text : `${text} UTC`);
  const [only = '', ...others] = text.replace(/\p{Sc}/gu, '').match(/[-−]?\d+(?:[.,]\d+)*/g) ?? [];
  const isPlain = /^[-−]?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$/.test(only);
  return isPlain && !others.length ? Number(only.replace('−', '-').replaceAll(',', '')) : Number.NaN;
}

/** Nothing, when the order can't be told: dates and measures do not sort as their letters or bare figures do. */
export function sorted(texts: string[], order: 'ascending' | 'descending'): string[] | undefined {
  const shapes = new Set(texts.map((text) => text.replace(/[-−]?\p{Sc}?\d+([.,]\d+)*/gu, '#').replace(/s\b/g, '')));
  const areDates = texts.every((text) => DATE.test(text));
  const areAmounts = (areDates || shapes.size === 1) && texts.every((text) => !Number.isNaN(amount(text)));
  const isFigure = (text: string): boolean => /^\W*\d|\p{Sc}|^\p{L}{3,9}\.? \d\d?,| ago$/u.test(text);
  const areWords = texts.filter(isFigure).length < texts.length / 2 && !texts.every((text) => RANKED.test(text));
  if (!texts.some(Boolean) || !(areAmounts || areWords)) return undefined;
  const compare = (a: string, b: string): number =>
    areAmounts && (areDates || texts.some(isFigure))
      ? amount(a) - amount(b)
      : a.localeCompare(b, 'en', { numeric: true, sensitivity: 'base' });
  return [...texts].sort((a, b) => (order === 'ascending' ? compare(a, b) : compare(b, a)));
}

/** Those that are the value itself, or else those that mention it. Beside "Lamp", "Lamp Shade" is another thing. */
export function entriesOf(texts: string[], value: string): string[] {
  const saying = texts.filter((text) => words(value).test(text));
  const naming = saying.filter((text) => text.split(/ [-–—|·•] |, | ?\(|\n/).some((part) => exactly(value).test(part)));
  return naming.length ? naming : saying;
}

/** Where a value stands among the lines, or -1. */
export function placeOf(texts: string[], value: string): number {
  const lines = texts.flatMap((text) => text.split('\n'));
  const [line] = entriesOf(lines, value);
  return line === undefined ? -1 : lines.indexOf(line) + line.search(words(value)) / 1e6;
}

/** The first group of a pattern, or else its whole match. */
export function extract(text: string, source: string): string {
  const match = new RegExp(source).exec(text);
  if (!match) throw new Error(`Nothing matches /${source}/.`);
  return match[1] ?? match[0];
}
