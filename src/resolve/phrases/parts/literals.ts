import { formsOf, oneOf, refine, shaped, vocabulary } from '../grammar/form.ts';
import { Span } from '../grammar/span.ts';
import type { Token } from '../grammar/tokens.ts';
import * as words from './words.ts';

/** A text that a check looks for. */
export interface Literal {
  value: string;
  quoted?: boolean;
  /** It may be a description. */
  tentative?: boolean;
  /** It is tentative only for want of a capital or a digit. */
  plainWords?: boolean;
  /** It holds words that may be structure, so its absence would prove nothing. */
  structured?: boolean;
  /** Its only such words are "of" and "to", which many labels have. */
  linked?: boolean;
  /** The page may show what is meant in fewer words, so its absence counts only if it was there before. */
  padded?: boolean;
  isTally?: boolean;
  /** The line says what kind of message it is, so the same words in a hint or a heading will not do. */
  isMessage?: boolean;
}

/** [Save] or **Save** */
const MARKED_UP = /^\[([^[\]]*\p{L}[^[\]]*)\]$|^\*\*(\p{L}[^*]*)\*\*$/u;

/** A capital that does not just open the sentence, a digit, an expression, an address or a non-Latin script. */
export function looksLiteral({ text, opens }: Token): boolean {
  return /[\p{N}@{_]|(?!\p{Script=Latin})\p{L}/u.test(text) || /\p{Lu}/u.test(opens ? text.slice(1) : text);
}

/** Quoted, or written as a name is. Words such as "the health endpoint" may describe anything. */
export const looksNamed = (span: Span): boolean => span.hasQuotes || span.tokens.some(looksLiteral);

/** The word at this place is of one of the classes, and is not written as a name would be. */
function isPlain(span: Span, index: number, ...classes: ReadonlySet<string>[]): boolean {
  const token = span.tokens.at(index);
  return token !== undefined && classes.some((wordClass) => wordClass.has(token.key)) && !looksLiteral(token);
}

const hasPlain = (span: Span, wordClass: ReadonlySet<string>): boolean =>
  span.tokens.some((_, at) => isPlain(span, at, wordClass));

const SENTENCE_WORDS = new Set([...words.NEGATIONS, ...words.CLAUSE_WORDS]);

function isSentence(span: Span): boolean {
  const isJoined = (at: number): boolean => at > 0 && ['and', ',', '&'].includes(span.key(at - 1));
  const startsSecondStep = (token: Token, at: number): boolean =>
    isJoined(at) && words.STEP_VERBS.has(token.key) && (at < span.length - 1 || !looksLiteral(token));
  return span.tokens.some(startsSecondStep) || isPlain(span, 0, SENTENCE_WORDS) || span.slice(1).has(SENTENCE_WORDS);
}

const isRagged = (span: Span): boolean =>
  span.hasQuotes || span.tokens[0]?.kind === 'mark' || span.tokens.at(-1)?.kind === 'mark';

const opensAsDescription = (span: Span): boolean =>
  isPlain(span, 0, words.DETERMINERS, words.QUALITIES, words.PRONOUNS);

export const readQuotation = (span: Span): string | undefined => span.quotation;
/** A quotation that is not blank. */
export const readWords = refine(readQuotation, (text) => text.trim() !== '' && text);
export const readQuoted = refine(readWords, (value): Literal => ({ value, quoted: true }));
export const readVariable = shaped(/^\{\{\s*(?<value>[\p{L}_][\p{L}\p{N}_.-]*)\s*\}\}$/u);

/** The name of an element. Unquoted, it may hold any words but those of a negation, a condition or another clause. */
export function readName(span: Span): { name: string; quoted?: boolean } | undefined {
  if (span.quotation?.trim()) return { name: span.quotation, quoted: true };
  if (isRagged(span) || span.length > 10 || span.has('=') || /(^\/|\w:\/\/)\S+\s| (the|an?)$/.test(span.text))
    return undefined;
  if (hasPlain(span.slice(1, span.length - 1), words.ELEMENT_NOUNS)) return undefined;
  // "The bin icon" and "required fields" say how things look or which they are, not what they are called.
  if (span.slice(1).has(words.DESCRIBED_NOUNS) && !looksNamed(span)) return undefined;
  const isAnswer = span.length === 1 && span.key(0) === 'no';
  if (!isAnswer && (isSentence(span) || isPlain(span, 0, words.DETERMINERS, words.PRONOUNS))) return undefined;
  const [, bracketed, bold] = MARKED_UP.exec(span.text) ?? [];
  return { name: bracketed ?? bold ?? span.text };
}

function isPadded(span: Span): boolean {
  if (/^[[<*].*[\]>*]$|\S['’]s |\.\.$/.test(span.text)) return true;
  const last = span.key(-1);
  const endsInAside = words.STATE_WORDS.has(last) || last === 'here' || last === 'msg';
  return span.length > 1 && (endsInAside || words.INTRODUCERS.has(span.key(0)));
}

/** Unquoted words that the line itself introduces as literal. */
function readIntroduced(span: Span): Literal | undefined {
  if (isRagged(span)) return span.read(readQuoted);
  if (/^(Log|Sign|Check) (in|on)$/i.test(span.text)) return { value: span.text };
  const isCount =
    /^\p{Sc}?\d[\d.,]*$/u.test(span.key(0)) &&
    span.tokens.slice(1).some((token) => /\p{L}/u.test(token.text) && !looksLiteral(token));
  // A page says "you" where the test says "I", and names what the test calls "it".
  const isReported = span.length > 1 && (span.key(0) === 'i' || (span.length > 2 && isPlain(span, -1, words.PRONOUNS)));
  const doubtful = isReported || isSentence(span) || span.has(words.STRUCTURE) || /[()]/.test(span.text) || isCount;
  const namesKind = span.length > 1 && hasPlain(span, words.PAGE_NOUNS);
  return {
    value: span.text,
    tentative: doubtful || MARKED_UP.test(span.text) || undefined,
    structured: doubtful || span.has(words.LINKS) || namesKind,
    linked: span.has(words.LINKS) && !doubtful && !namesKind,
    padded: isPadded(span),
    isTally: isTally(span),
  };
}

/** "2 results" is a number of things, though a part of the page may well say it in those words. */
const isTally = (span: Span): boolean => /^\d+ \p{Ll}+$/u.test(span.text);

/** The denial belongs to the verb that follows. */
const endsInDenial = (span: Span): boolean =>
  span.length > 1 &&
  (['not', 'never', 'no', 'should', 'must'].includes(span.key(-1)) || isPlain(span, -2, words.NEGATIONS));

/** A text with no words of introduction. */
export function readBareText(span: Span): Literal | undefined {
  const literal = readIntroduced(span);
  if (!literal || literal.quoted) return literal;
  const endsAsDescription = isPlain(span, -1, words.PAGE_NOUNS) && !isTally(span);
  if (span.text === 'I' || opensAsDescription(span) || endsAsDescription || isPlain(span, 0, words.COMMANDS))
    return undefined;
  // These were part of the sentence: to read them as text would drop a negation or a scope.
  if (isPlain(span, 0, SENTENCE_WORDS, words.STRUCTURE) || endsInDenial(span)) return undefined;
  if (/^(NOT|NO|NEVER) /.test(span.text) && /\p{Ll}/u.test(span.text)) return undefined;
  if (literal.tentative) return literal;
  if (span.length > 1 && (words.PAGE_NOUNS.has(span.key(-1)) || span.slice(1).has(words.DETERMINERS)))
    return { ...literal, tentative: true };
  return span.tokens.some(looksLiteral) ? literal : { ...literal, tentative: true, plainWords: true };
}

const textForm = formsOf<Literal>()({ quoted: readQuoted, introduced: readIntroduced, bare: readBareText });
const KIND = '(error|success|warning|confirmation|validation|alert|toast|flash|notification|snackbar)';
const MESSAGE = `(${KIND} [message|text|banner|notification]|notice)`;
const WORDING = '([status|info|welcome] (message|text)|banner|label|word|words|phrase|string|value|number)';
const SAYING = '[saying|reading|containing|that (says|reads|contains)|with [the] (text|message)] [:]';
const quotedAs = (noun: string): string => `[the|a|an] (${noun} ${SAYING} {quoted}|{quoted} ${noun})`;

export const readText = oneOf([
  textForm(quotedAs(MESSAGE), 'a flash message containing "Saved"', (s) => ({ ...s.quoted, isMessage: true })),
  textForm(`${quotedAs(WORDING)}|the {quoted}`, 'the text "Saved"', (s) => s.quoted),
  textForm('[the|a] (number|value|count|amount) [of] {bare}', 'the number 3', ({ bare }, span) =>
    /^(the |a )?\p{Ll}+ (of )?\p{Sc}?\d[\d.,]*$/u.test(span.text) ? bare : undefined,
  ),
  textForm('the (text|word|words|phrase|string) [:] {introduced}', 'the word pending', ({ introduced }, span) =>
    isPlain(span, 2, words.STRUCTURE, words.LINKS, words.CLAUSE_WORDS) ? undefined : introduced,
  ),
  textForm('(the [error|success] message|the error|the value|text) [:] {bare}', 'the message Saved', (s, span) =>
    // "Text Editor" is a name.
    span.key(0) === 'text' && !isPlain(span, 0, words.PAGE_NOUNS) ? undefined : s.bare,
  ),
  textForm('{bare}', 'Oak Desk', (s) => s.bare),
]);

/** What something is said to be. "Is created" and "is sorted by name" give no value. */
export function readExpected(span: Span): Literal | undefined {
  if (span.quotation !== undefined) return { value: span.quotation, quoted: true };
  const [first] = span.tokens;
  const literal = readBareText(span);
  if (!first || !literal || isSentence(span) || words.STATE_WORDS.has(first.key)) return undefined;
  if (span.length > 1 && words.NEGATIONS.has(first.key)) return undefined;
  if (span.length === 1) return /^[^\p{L}]+$/u.test(span.text) ? { value: span.text } : literal;
  return looksLiteral(first) ? literal : undefined;
}

/** "A Valid Email" describes a value in any letter case. */
function describesValue(span: Span): boolean {
  const at = words.DETERMINERS.has(span.key(0)) ? 1 : 0;
  return span.length > 1 && words.QUALITIES.has(span.key(at)) && (at === 1 || words.INPUT_NOUNS.has(span.key(-1)));
}

function readBareValue(span: Span): string | undefined {
  if (span.quotation !== undefined) return span.quotation;
  const [first, ...others] = span.tokens;
  if (!first || isRagged(span) || isSentence(span) || opensAsDescription(span)) return undefined;
  if (isPlain(span, -1, words.INPUT_NOUNS, words.PAGE_NOUNS)) return undefined;
  if (span.has('=') || /<[\w -]+>/.test(span.text) || MARKED_UP.test(span.text)) return undefined;
  if (span.length === 1) return span.text;
  if (describesValue(span) || /^(text|value) /.test(span.text)) return undefined;
  // "account 42" and "42 (any number)" hold a value among other words.
  if ((!looksLiteral(first) && others.some(looksLiteral)) || /(^|\s)\(\p{L}/u.test(span.text)) return undefined;
  const isTitle = span.tokens.every(({ key, text }) => key === 'and' || /^\p{Lu}/u.test(text));
  return hasPlain(span, ASIDES) || (span.has('and') && !isTitle) ? undefined : span.text;
}
const ASIDES = words.wordSet('in into as than like from with e.g. e.g i.e. i.e etc again slowly the');

const valueForm = formsOf<string>()({ quotation: readQuotation, introduced: readIntroduced, bare: readBareValue });
const SORT = '(text|value|word|words|number|string|date|amount|term|phrase)';

/** A value to type or choose. Nothing can bear it out, so words that may be a description are declined. */
export const readValue = oneOf([
  valueForm(`[the|a] ${SORT} [of] {quotation}`, 'the text "a cat"', (s) => s.quotation),
  valueForm('the (text|word|words|string|phrase) {introduced}', 'the word password', ({ introduced }) =>
    introduced.structured ? undefined : introduced.value,
  ),
  valueForm('(the (value|number|date|amount)|value) {bare}', 'the value 12', ({ bare }, span) =>
    /\s/.test(bare) || span.text.startsWith('V') ? undefined : bare,
  ),
  valueForm('{bare}', 'Sam', (s) => s.bare),
]);

const CARDINALS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty`.split(/\s+/);
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

const readToken = Object.assign((span: Span) => (span.length === 1 ? span.key(0) : undefined), { longest: 1 });

export const readNumber = refine(readToken, (key) => {
  if (/^\d{1,3}(,\d{3})+$|^\d{1,9}(\.\d+)?$/.test(key)) return Number(key.replaceAll(',', ''));
  return CARDINALS.includes(key) && CARDINALS.indexOf(key);
});

/** A whole number from 1 up. */
export const readCount = refine(readNumber, (number) => Number.isInteger(number) && number > 0 && number);

export const readOrdinal = refine(readToken, (key) => {
  if (/^[1-9]\d{0,5}(st|nd|rd|th)$/.test(key)) return Number.parseInt(key, 10);
  return key === 'last' ? -1 : ORDINALS.includes(key) && ORDINALS.indexOf(key) + 1;
});

const readUnit = vocabulary({
  's|sec|secs|second|seconds': 1,
  'ms|millisecond|milliseconds': 0.001,
  'min|mins|minute|minutes': 60,
});

/** In seconds. */
export function readDuration(written: Span): number | undefined {
  if (written.length > 2) return undefined;
  const span = Span.of(written.text.replace(/^([\d.]+)(m?s)$/i, '$1 $2'));
  const amount = span.key(0) === 'a' ? 1 : span.slice(0, 1).read(readNumber);
  const unit = span.slice(1).read(readUnit);
  return amount !== undefined && unit && amount * unit <= 3600 ? Math.round(amount * unit * 1000) / 1000 : undefined;
}
