// How one secret may be spelled in a text: encoded, escaped, regrouped or cut short.

import { escapeRegExp } from '../program/pattern.ts';

/** Stands between the texts of neighbouring elements or fields. */
export const SEAM = '\u2063';
const CLUE_LENGTH = 6;
/** Marks the clue to a secret that was cut short. Many tokens begin alike, so it counts only before an ellipsis. */
const CUT = '…';

const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };
const SEPARATOR = '[\\s\\u2010-\\u2015\\u200b-\\u200f\\u2060-\\u2063\\u00ad·-]';
const SEPARATORS = new RegExp(SEPARATOR, 'g');
/** In a short number a dot or a slash is likelier to make a price or a date. */
const gapIn = (length: number): string =>
  length < 4 ? `${SEAM}?` : `(?:${SEPARATOR}|%20|\\\\{1,8}n|&nbsp;|"[,;] "${length < 8 ? '' : '|[+./_|]'}){0,6}`;
const WORD_START = '(?:(?<![A-Za-z\\d])|(?<=%[\\dA-Fa-f]{2}|\\\\[nrt]))';
const WORD_END = '(?![A-Za-z\\d])';
/** A regular expression for more than this is too big to compile. */
const LONGEST_SPELLED = 1000;
const LONGEST_REGROUPED = 200;
/** With more clues than this, it is quicker to look up each piece of a text. */
const FEW_CLUES = 50;

/** A value that a page, a test or one of our messages may well hold by chance: a word, a name or a small number. */
export const isCommon = (value: string): boolean => /^([A-Za-z][a-z]{0,10}|[A-Z_]{1,16}|.{1,3})$/.test(value);

export const isShortWord = (value: string): boolean => isCommon(value) && value.length <= 5;

/** To search for it would mask half of every text, and so give it away. */
export const isTiny = (value: string): boolean => /^([a-z]{3}|.{0,2})$/is.test(value.trim());

/** One character as itself, or as a URL, JSON or HTML would write it. */
function spellings(character: string): string {
  if (/[a-z\d]/i.test(character)) return character;
  const code = character.codePointAt(0) ?? 0;
  const anyCase = (hex: string): string => hex.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
  const percent = [...Buffer.from(character)]
    .map((byte) => `%(?:25){0,3}${anyCase(byte.toString(16).padStart(2, '0'))}`)
    .join('');
  const unicode = character
    .split('')
    .map((unit) => `\\\\{1,8}u${anyCase(unit.charCodeAt(0).toString(16).padStart(4, '0'))}`)
    .join('');
  const forms = [percent, unicode, `&#0*${code};`, `&#x0*${anyCase(code.toString(16))};`];
  if (ENTITIES[character]) forms.push(`&${ENTITIES[character]};`);
  if (/\s/.test(character)) forms.push('\\+', '\\\\{1,8}[nrt]', '\\s');
  return `(?:${[...forms, `\\\\{0,7}${escapeRegExp(character)}`].join('|')})`;
}

const spelled = (text: string, gap = ''): string => [...text].map(spellings).join(gap);

/** Base64 of a text depends on where it starts in the whole, so there are three forms of its certain middle. */
function base64Forms(bytes: Buffer): string[] {
  return [0, 1, 2]
    .map((shift) => {
      const encoded = Buffer.concat([Buffer.alloc(shift), bytes]).toString('base64');
      return encoded.slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3));
    })
    .filter(({ length }) => length >= 6);
}

function encodedForms(bytes: Buffer): string[] {
  if (bytes.length < 4) return [];
  const anyAlphabet = (form: string): string =>
    form.replace(/[+/]/g, (sign) => (sign === '+' ? '(?:[+-]|%2[bB])' : '(?:[/_]|%2[fF])'));
  const hex = bytes.toString('hex');
  return [hex, hex.toUpperCase(), ...base64Forms(bytes).map((form) => `${anyAlphabet(form)}[A-Za-z\\d]?`)];
}

export function patternOf(whole: string): RegExp {
  const value = whole.slice(0, LONGEST_SPELLED);
  const bytes = Buffer.from(value);
  // A page that declares no charset shows UTF-8 as this.
  const misread = new TextDecoder('windows-1252').decode(bytes);
  const written = [...new Set([value, misread, value.trim().replace(/\s+/g, ' ')])].map((form) => spelled(form));
  const bare = value.replace(SEPARATORS, '');
  if (bare.length >= 3 && bare.length <= LONGEST_REGROUPED) written.push(spelled(bare, gapIn(bare.length)));
  if (value.length >= 12)
    written.push(`${spelled([...value].slice(0, 8).join(''))}[^\\s"…]{0,${value.length}}?(?:…|\\.{3})`);
  const plain = `(?:${written.join('|')})`;
  const forms = [/^[a-z\d]{1,5}$/i.test(value) ? WORD_START + plain + WORD_END : plain, ...encodedForms(bytes)];
  const rest = whole === value ? '' : /\s/.test(whole) ? '[^"]*' : '[\\w.+/=~%-]*';
  // A secret that is a plain word, such as PASSWORD, must not take the label "Password" with it.
  return new RegExp(`(?:${forms.join('|')})${rest}`, isCommon(value) ? 'g' : 'gi');
}

const lettersOf = (text: string): string => text.replace(/[^a-z\d]+/gi, '').toLowerCase();

/** A text's letters and digits, with and without those of its escapes. Any spelling of a secret leaves a clue in it. */
function skeletonOf(text: string): string {
  const unescaped = text.replace(/%(?:25){0,3}[\da-f]{2}|\\{1,8}(?:u[\da-f]{4}|[nrt])|&#?\w{2,6};/gi, '');
  return unescaped === text ? lettersOf(text) : `${lettersOf(text)} ${lettersOf(unescaped)}`;
}

/** Those of the known clues that a text holds. */
export function cluesIn(text: string, known: ReadonlyMap<string, unknown>): string[] {
  const skeleton = skeletonOf(text);
  const cut = text
    .split(/…|\.{3}/)
    .slice(0, -1)
    .map((before) => lettersOf(/[^\s"]*$/.exec(before.slice(-500))?.[0] ?? ''))
    .join(' ');
  if (known.size <= FEW_CLUES)
    return [...known.keys()].filter((clue) =>
      clue.startsWith(CUT) ? cut.includes(clue.slice(1)) : skeleton.includes(clue),
    );
  const found = new Set(['']);
  for (const [mark, letters] of [
    ['', skeleton],
    [CUT, cut],
  ] as const) {
    for (let at = 0; at + CLUE_LENGTH <= letters.length; at++) {
      const clue = mark + letters.slice(at, at + CLUE_LENGTH);
      if (known.has(clue)) found.add(clue);
    }
  }
  return [...found];
}

/** Short pieces, one of which is in any text that holds the secret. Nothing, if it has none. */
export function cluesTo(value: string): string[] | undefined {
  const head = value.slice(0, LONGEST_SPELLED);
  const runs = head.match(/[a-z\d]{6,}/gi);
  if (!runs) return undefined;
  const bytes = Buffer.from(head);
  const ends = [runs.at(-1) ?? '', bytes.toString('hex'), ...base64Forms(bytes)].map((form) =>
    lettersOf(form).slice(-CLUE_LENGTH),
  );
  const clues = [...ends, CUT + lettersOf(head).slice(0, CLUE_LENGTH)];
  return clues.every(({ length }) => length >= CLUE_LENGTH) ? clues : undefined;
}
