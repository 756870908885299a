import type { Line } from '../../program/job.ts';
import { parseNumber } from '../../sight/quantities.ts';
import { hasWords, normalise, wordsOf } from '../../sight/text.ts';

/** What code can tell about an English line without understanding it. */

const set = (words: string): Set<string> => new Set(words.split(' '));

const GLUE = set(
  'a an the and or but then also that this these those it its is are be been was were to of in on at as by for from with while which should must will now there i we you user please both so has have s',
);
const VERIFY =
  /\b(verify|verifies|make sure|makes sure|ensure|ensures|check (?:that|if|whether)|confirm (?:that|it|the \w+ (?:is|are|has|was))|assert|expect|validate that|see that|should|must)\b/i;
const VERIFY_WORDS = set(
  'verify verifies make makes sure ensure ensures check if whether confirm assert expect validate see',
);
/** Words that only say that something is there. */
const PRESENCE = set(
  'shown show shows showing visible displayed display displays appear appears present listed lists list found exists see sees seen says say saying reads read contains contain includes include still again stay stays remain remains back redirected taken lands land opens open loads page screen view text message error heading headed title titled button link field tab table row form dialog label menu section panel area box input notice note banner bar badge popup toast alert warning not no longer any gone hidden offered offers anywhere somewhere nowhere',
);
const ACTION_VERBS =
  'click|press|hit|tap|type|enter|fill|select|choose|pick|tick|untick|uncheck|open|go|navigate|visit|return|submit|save|delete|remove|add|create|log|login|sign|search|pay|set|switch|follow|run|execute|confirm|accept|dismiss|ok|upload|drag|hover|clear|connect|edit|change|update|sort|close|cancel|send';
const CLAUSE_BREAK =
  /[,;]\s+(?:and |but |while |then )?|\.\s+|\s+(?:and then|and|but|while|whereas|then)\s+|\s+[->]\s+/i;
const QUOTED = /"([^"]+)"|“([^”]+)”|(?<![\p{L}\p{N}])['‘]([^'’]+)['’](?![\p{L}\p{N}])/gu;
const NUMBER_WORDS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );
const IMPLIED_NUMBERS: Record<string, RegExp> = {
  0: /\b(no|none|nothing|empty|cleared|clears|zeroed)\b/,
  1: /\b(single|once|an?|only)\b/,
  2: /\b(both|twice|pair|doubled?s?)\b/,
};

export const DENIAL =
  /\b(no|not|never|none|nothing|nobody|nowhere|without|gone(?! (?:up|down)\b)|absent|cannot|disappears?|disappeared)\b|n't\b/i;
export const LOSS = new RegExp(
  `${DENIAL.source}|\\b(left|leaves|removed|deleted|hidden|hides|closed?s?|cleared|clears|only|except|other than|differs?|different|changed?s?|un\\w+|out|off|away|dismissed|locked|disabled|instead|frozen|stops?|vanish\\w*|collapsed?s?|missing|neither|nor|denied|excluded?s?)\\b`,
  'i',
);
export const COMPARISON =
  /\b(more|less|fewer|greater|least|most|over|under|above|below|exceeds?|higher|lower|larger|smaller|before|after|later|earlier|between|within|up to|positive|negative|increas\w+|decreas\w+|some|several|any|minimum|maximum)\b|[<>≤≥]/i;
export const CONDITION = /\b(if|unless|optional\w*)\b/i;
export const POSITION = /\b(first|second|third|fourth|fifth|last|top|bottom|newest|latest|oldest|\d+(st|nd|rd|th))\b/i;

const PLACES: Record<string, number> = {
  first: 1,
  top: 1,
  second: 2,
  third: 3,
  fourth: 4,
  fifth: 5,
  last: -1,
  bottom: -1,
};

/** The place in a list that a line gives. "Last name" and "last login" give none. */
export function positionIn(text: string): number | undefined {
  const plain = unquoted(text).replace(/\b(first|last) (name|log\w+|\w+ed|seen|time|week|month|year|four|\d)/gi, '');
  const word = POSITION.exec(plain)?.[0].toLowerCase() ?? '';
  return PLACES[word] ?? (Number.parseInt(word, 10) || undefined);
}

const unquoted = (text: string): string =>
  text.replace(QUOTED, (quote) => '"'.padEnd(quote.length - 1, '_').concat('"'));

/** "480 euros and 50 cents" is one amount. */
const withFigures = (text: string): string =>
  text.replace(
    /\b(\d[\d,]*) (dollars?|euros?|pounds?) and (\d\d?) (cents?|pence)\b/gi,
    (_, whole: string, currency: string, cents: string) => `${whole}.${cents.padStart(2, '0')} ${currency}`,
  );

export const stem = (word: string): string => word.replace(/(?<=\p{L}{3})(ies|es|s|y|e)$/u, '');
const stemmed = (text: string): string => normalise(text).replace(/\p{L}+/gu, stem);

/** Whether a text has these words, allowing for plurals and for another spelling of a number. */
export function speaksOf(text: string, words: string): boolean {
  if (hasWords(stemmed(withFigures(text)), stemmed(words))) return true;
  const amount = parseNumber(words)?.amount;
  if (amount === undefined) return false;
  const figures = normalise(withFigures(text)).match(/(?<![\p{L}\p{N}-])-?\p{Sc}?\d+(?:[.,]\d+)*/gu) ?? [];
  return (
    figures.some((figure) => parseNumber(figure)?.amount === amount) ||
    wordsOf(text).includes(NUMBER_WORDS[amount] ?? '')
  );
}

/** "Deleting" speaks of the Delete button. Too loose for a value: "Shipping" is not "Shipped". */
export const alludesTo = (text: string, word: string): boolean =>
  speaksOf(text, word) || speaksOf(text, `${stem(word)}ing`);

export const impliesNumber = (text: string, value: string): boolean =>
  IMPLIED_NUMBERS[parseNumber(value)?.amount ?? '']?.test(normalise(text)) ?? false;

/** Quoted texts, expressions, numbers, ids and addresses: things that a line means exactly. */
export function exactTerms(text: string): string[] {
  const quoted = [...text.matchAll(QUOTED)].map((match) => match[1] ?? match[2] ?? match[3] ?? '');
  const rest = withFigures(text)
    .replace(QUOTED, ' ')
    .replace(/^\s*\d+[.)] /, '');
  const expressions = rest.match(/\{\{[^{}]+\}\}/g) ?? [];
  const tokens = rest
    .replace(/\{\{[^{}]+\}\}/g, ' ')
    .split(/\s+/)
    .map((token) => token.replace(/^[([]+|[)\].,;:!?]+$/g, ''));
  const figures = tokens.filter((token) => /[\d@]/.test(token) && !/^\d+(st|nd|rd|th)$|^\d+-\p{Ll}+$/u.test(token));
  const counts = tokens.flatMap((token) =>
    NUMBER_WORDS.indexOf(token.toLowerCase()) > 1 ? String(NUMBER_WORDS.indexOf(token.toLowerCase())) : [],
  );
  return [...quoted, ...expressions, ...figures, ...counts];
}

/** Words with a capital that a sentence's start does not explain. */
export function properNames(text: string): string[] {
  const plain = unquoted(text).replace(/\{\{[^{}]+\}\}/g, '_');
  const names = [...plain.matchAll(/(?<![\p{L}\p{N}@.-])\p{Lu}[\p{L}-]+(?![\p{L}\p{N}@-])/gu)].filter(
    ({ index }) => !/(^|[.!?:] )\W*$/.test(plain.slice(0, index)),
  );
  return names
    .map(([name]) => name)
    .filter((name) => !/^(URL|NOT|NO|UI|AND|OK)$/.test(name) && !PRESENCE.has(name.toLowerCase()));
}

export function clausesOf(text: string): string[] {
  const clauses: string[] = [];
  let from = 0;
  for (const match of unquoted(text).matchAll(new RegExp(CLAUSE_BREAK, 'gi'))) {
    clauses.push(text.slice(from, match.index));
    from = match.index + match[0].length;
  }
  return [...clauses, text.slice(from)].filter((clause) => clause.trim());
}

const startsWithAction = (clause: string): boolean =>
  new RegExp(
    `^\\W*(?:\\d+[.)] )?(?:please |i |then |now )*(?:${ACTION_VERBS})\\b(?! (?:is|are|has|button|field|link|page)\\b)`,
    'i',
  ).test(clause);

export const hasPredicate = (text: string): boolean =>
  /\b(is|are|was|were|has|have|be|been|gets?)\b/i.test(unquoted(text));

export const isStatement = (text: string): boolean =>
  /\b(is|are|was|were|has|have|shows?|says?|reads?|contains?|displays?|appears?|lists?|stays?|remains?|see|sees|check|wait)\b/i.test(
    unquoted(text),
  ) || VERIFY.test(text);

/** The part of a line that says what must be true. */
export function expectationIn({ text, role }: Line): string {
  if (role === 'expect') return text;
  if (role === 'precondition') return '';
  const cue = VERIFY.exec(unquoted(text));
  if (!cue)
    return /^\W*((the|an?|there|it|no|all|each|every)\b|")/i.test(text) &&
      /\b(is|are|has|have|shows?|contains?|appears?|reads|says|lists|equals|stays|remains|(ends|starts|begins) with)\b/i.test(
        unquoted(text),
      ) &&
      !/^the user \w+s\b/i.test(text)
      ? text
      : '';
  const opening = /should|must/i.test(cue[0]) ? clausesOf(text.slice(0, cue.index)).at(-1) : undefined;
  const tail = text.slice(opening ? text.lastIndexOf(opening, cue.index) : cue.index);
  const next = clausesOf(tail).slice(1).find(startsWithAction);
  return next ? tail.slice(0, tail.indexOf(next)) : tail;
}

/** How many things a step plainly says to do. */
export function countActions(text: string): number {
  if (/^\W*(if|when|unless|optional\w*)\b/i.test(text)) return 0;
  const counted = clausesOf(text).filter((clause) => startsWithAction(clause) && !CONDITION.test(clause)).length;
  const onlyLooks =
    /^\W*(look|observe|note|notice|view|review|read|inspect|examine|locate|find|leave|keep|skip|do not|don't|wait|check)\b/i.test(
      text,
    );
  return counted || (onlyLooks || CONDITION.test(text) ? 0 : 1);
}

export const contentWords = (text: string): string[] =>
  wordsOf(text).filter((word) => !GLUE.has(word) && !VERIFY_WORDS.has(word));

/** The words of a clause that claim more than that something is shown. */
export const claimWords = (text: string): string[] => contentWords(text).filter((word) => !PRESENCE.has(word));

/** A clause without what it quotes or reports, whose "no" is not the clause's own. */
export function ownWords(clause: string): string {
  return unquoted(clause).replace(
    /\b(says?|saying|reads?|reading|stating|states|indicating|reports?|explains?|warns?)\b.*$/i,
    '',
  );
}
