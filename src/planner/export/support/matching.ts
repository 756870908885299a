/** Patterns that compare text in any letter case and spacing, and numbers whole: 12 is not in 120. */

const ALIKE = ["'‘’", '"“”', '-‐‑‒–—−'];
const NUMBER = /^(-?)(\p{Sc}?)(0|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*)(?:\.(\d+))?$/u;
const code = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;

function literal(text: string): string {
  return text.trim().replace(/\s+|[^\p{L}\p{N}]/gu, (sign) => {
    if (!sign.trim()) return '\\s*';
    const alike = ALIKE.find((signs) => signs.includes(sign));
    return alike
      ? `[${[...alike].map(code).join('')}]`
      : /[$()*+.?[\\\]^{|}/]/.test(sign)
        ? `\\${sign}`
        : sign.replace(/[>`]/, code);
  });
}

/** 1250.5 may be written $1,250.50. */
function anySpelling(text: string): string {
  const [, minus, currency, whole, cents = ''] = NUMBER.exec(text.trim()) ?? [];
  if (!whole) return literal(text);
  const digits = whole.replaceAll(',', '').replace(/\B(?=(\d{3})+$)/g, ',?');
  const fraction = cents.replace(/0+$/, '');
  const unit = currency ? literal(currency) : '\\p{Sc}?';
  return `${minus ? `(?:-${unit}|${unit}-)` : unit}${digits}${fraction ? `\\.${fraction}0*` : '(?:\\.0+)?'}`;
}

function opening(text: string): string {
  if (/^\p{Sc}?\d/u.test(text)) return '(?<![\\p{L}\\p{N}]|\\d[.,]|(?<![\\p{L}\\p{N}])-\\p{Sc}?)';
  return /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]/u.test(text) ? '(?<![\\p{L}\\p{N}])' : '';
}

function closing(text: string): string {
  if (/\d$/.test(text)) return '(?![\\p{L}\\p{N}]|[.,]\\d)';
  return /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]$/u.test(text) ? '(?![\\p{L}\\p{N}])' : '';
}

function pattern(source: string, text: string, matchCase: boolean): RegExp {
  if (!text.trim()) throw new Error('There is no text to look for.');
  return new RegExp(source, matchCase ? 'u' : 'iu');
}

/** The whole text, apart from icons and punctuation at its ends unless letter case counts. */
export function exactly(text: string, matchCase = false): RegExp {
  const edge = matchCase ? '\\s*' : '[^\\p{L}\\p{N}\\p{Sc}%+#\\u{3c}\\u{3e}\\u{2212}\\-]*';
  return text.trim()
    ? pattern(`^${edge}${/^\d/.test(text) ? '(?<![.,])' : ''}${anySpelling(text)}${edge}$`, text, matchCase)
    : /^\s*$/;
}

/** As whole words and numbers, and not straight after a "not". */
export function words(text: string, matchCase = false): RegExp {
  return pattern(`(?<!\\bnot )${opening(text)}${anySpelling(text)}${closing(text)}`, text, matchCase);
}

/** For what must be absent: "Error" is in "Errors" too. */
export function loosely(text: string, matchCase = false): RegExp {
  return pattern(`${opening(text)}${anySpelling(text)}${/\d$/.test(text) ? '(?![.,]?\\d)' : ''}`, text, matchCase);
}

export function startingWith(text: string, matchCase = false): RegExp {
  return pattern(`^\\s*${literal(text)}${/\D\d+$/.test(text) ? '(?!\\d)' : ''}`, text, matchCase);
}

export function endingWith(text: string, matchCase = false): RegExp {
  return pattern(`${literal(text)}\\s*$`, text, matchCase);
}

/** A path is compared with the path alone, so /login?next=/admin is not at /admin. */
export function address(is: 'equals' | 'contains' | 'starts-with' | 'ends-with', text: string): (url: URL) => boolean {
  const bare = (part: string): string => part.toLowerCase().replace(/(?<=.)\/$/, '');
  const wanted = bare(text);
  const fits = {
    equals: (form: string) => bare(form) === wanted,
    contains: (form: string) => new RegExp(literal(text) + closing(text), 'iu').test(form),
    'starts-with': (form: string) => startingWith(text).test(form),
    'ends-with': (form: string) => bare(form).endsWith(wanted),
  }[is];
  return ({ origin, host, pathname, search, hash }) => {
    const path = pathname + (/[?=&]/.test(text) ? search : '');
    const tails = /^#!?\/./.test(hash) ? [path + hash, hash.replace(/^#!?/, '')] : [path, path + hash];
    const heads = text.startsWith('/') ? [''] : ['', host, origin];
    return heads.some((head) => tails.some((tail) => fits(decodeURI(head + tail))));
  };
}

/** A date's time, or the one number in a text. NaN, which fails every comparison, for anything else. */
export function amount(text = ''): number {
  if (/^\d{4}-\d\d-\d\d|^[a-z]{3,9}\.? \d\d?,? \d{4}$|^\d\d? [a-z]{3,9} \d{4}$/i.test(text))
    return Date.parse(/^\d{4}/.test(text) ? text : `${text} UTC`);
  const [only = '', ...others] = text.replace(/\p{Sc}/gu, '').match(/[-−]?\d+(?:[.,]\d+)*/g) ?? [];
  const isPlain = /^[-−]?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$/.test(only);
  return isPlain && !others.length ? Number(only.replace('−', '-').replaceAll(',', '')) : Number.NaN;
}

export function sorted(texts: string[], order: 'ascending' | 'descending'): string[] {
  const areAmounts = texts.every(
    (text) => !/\p{L}{4}/u.test(text.replace(/\p{L}+(?=.*\d{4}$)/u, '')) && !Number.isNaN(amount(text)),
  );
  const compare = (a: string, b: string): number =>
    areAmounts ? amount(a) - amount(b) : a.localeCompare(b, 'en', { numeric: true, sensitivity: 'base' });
  return [...texts].sort((a, b) => (order === 'ascending' ? compare(a, b) : compare(b, a)));
}

/** The first group of a pattern, or else its whole match. */
export function extract(text: string, source: string): string {
  const match = new RegExp(source).exec(text);
  if (!match) throw new Error(`Nothing matches /${source}/.`);
  return match[1] ?? match[0];
}
