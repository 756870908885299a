import { z } from 'zod';
import { STATES } from '../../program/check.ts';
import { expressionsIn, mapStrings } from '../../program/expression.ts';
import type { Line } from '../../program/job.ts';
import {
  type ActionClause,
  actionClauseSchema,
  asideSchema,
  type Claim,
  type Clause,
  claimSchema,
  isOneOf,
  isOpinion,
  type Reading,
  serviceClauseSchema,
} from '../../program/reading.ts';
import { normalise, speaksOf } from '../../sight/text.ts';
import { parseAnswer, Refusal } from '../dialogue.ts';
import { hasSpan, quotedIn } from '../words.ts';

// What a reading must keep to. No rule here knows the line's language.

const NUMBERING = /^\W*(\p{L}+ )?\d{1,3}[.):]\s/u;
const NEED_NO_VALUE = ['empty', 'ascending', 'descending', ...STATES] as const;
const OTHER_PAGES = ['one about something else', 'one that is blank or still loading'];
const READ = 'Read this, to compare it';
const ENTERS = ['fill', 'select', 'upload', 'goto'];
const NEED_A_VALUE = [...ENTERS, 'press', 'remember', 'count', 'wait', 'viewport', 'email-code'];

/** The reading that an answer amounts to. `earlier` is the text of the lines before. Throws a Refusal. */
export function readingOf(given: unknown[], line: Line, earlier: string): Reading {
  let words = line.text;
  const reading = given.map((item): Clause => {
    const clause = { words, ...parseAnswer(z.looseObject({ words: z.string().optional() }), item) };
    words = clause.words;
    // What an expectation remembers covers none of its words, and is put to a model without them.
    if ('steps' in clause)
      return parseAnswer(actionClauseSchema, line.role === 'expect' ? { ...clause, words: READ } : clause);
    if ('check' in clause) return parseAnswer(serviceClauseSchema, clause);
    if ('aside' in clause) return parseAnswer(asideSchema, clause);
    const claim = parseAnswer(claimSchema, clause);
    return claim.is === 'page' ? { ...claim, or: claim.or ?? OTHER_PAGES } : claim;
  });
  const fault = faultInRole(reading, line) ?? faultInCoverage(reading, line.text);
  if (fault) throw new Refusal(fault);
  for (const clause of reading) {
    const own = 'steps' in clause ? faultInAction(clause) : 'is' in clause ? faultInClaim(clause) : undefined;
    const found = own ?? faultInValues(clause, `${earlier}\n${line.text}`) ?? faultInLiterals(clause, reading);
    if (found) throw new Refusal(found);
  }
  return reading;
}

/** The values and names that a clause takes from its test. */
export function spansOf(clause: Clause): string[] {
  if ('aside' in clause) return [];
  if ('check' in clause) {
    const fields = Object.entries(clause.check).filter(([key]) => key !== 'op' && key !== 'method');
    return fields.flatMap(([, value]) => (typeof value === 'string' ? value.replace(/^[*.]+|\*+$/g, '') : []));
  }
  if ('is' in clause) return [...(clause.of ?? []), ...(isOpinion(clause) ? [] : (clause.value ?? []))];
  const isFromTest = (verb: string): boolean => ENTERS.includes(verb) && (!clause.invents || verb === 'upload');
  return clause.steps.flatMap(({ do: verb, of = [], value }) => (value && isFromTest(verb) ? [...of, value] : of));
}

function faultInCoverage(reading: Reading, text: string): string | undefined {
  const whole = normalise(text);
  const left = whole.replace(NUMBERING, (number) => number.replace(/./g, ' ')).split('');
  let from = 0;
  for (const { words } of reading.filter((clause) => clause.words !== READ)) {
    const span = normalise(words);
    const at = [from, 0].map((start) => whole.indexOf(span, start)).find((found) => found >= 0);
    if (at === undefined) return `"${words}" is not in the line. Copy "words" from it letter for letter.`;
    left.fill('\n', at, at + span.length);
    from = at + span.length;
  }
  // A joining word or two may stand between clauses.
  const isJoint = (gap: string): boolean => /^(\p{Ll}{1,7}|\p{Ll}{1,4} \p{Ll}{1,5}|\p{sc=Hiragana}{1,3})$/u.test(gap);
  const gaps = left.join('').split(/\n+/);
  const missed = gaps
    .map((gap) => gap.replace(/[^\p{L}\p{N}]+/gu, ' ').trim())
    .find((gap, at) => gap && !(at > 0 && at < gaps.length - 1 && isJoint(gap)));
  if (!missed) return undefined;
  return `No clause has "${missed}". Give it a clause, or add it to the "words" of the one that it belongs to.`;
}

export function faultInRole(reading: Reading, { text, role, captures }: Line): string | undefined {
  const steps = reading.flatMap((clause) => ('steps' in clause ? clause.steps : []));
  if (captures && !steps.some(({ value }) => value === captures))
    return `The line must end with {"do":"remember","value":"${captures}"}.`;
  if (role !== 'expect') return undefined;
  const onlyReads = ({ steps, goal }: ActionClause): boolean =>
    !goal && steps.length > 0 && steps.every((step) => step.do === 'remember' || step.do === 'count');
  if (!reading.every((clause) => !('steps' in clause) || onlyReads(clause)))
    return 'An expectation never acts. Give only claims.';
  const bracketed = text.match(/[(（][^()（）]*[)）]/g)?.join('\n') ?? '';
  const aside = reading.find((clause) => 'aside' in clause && !hasSpan(bracketed, clause.words));
  if (aside)
    return `Only words in brackets are an aside here. Make "${aside.words}" a claim, or part of one's "words".`;
  return reading.every((clause) => 'aside' in clause || 'steps' in clause)
    ? 'An expectation needs a claim.'
    : undefined;
}

function faultInAction({ steps, words }: ActionClause): string | undefined {
  for (const { do: verb, value } of steps) {
    if (value === undefined && NEED_A_VALUE.includes(verb)) return `"${verb}" needs a "value".`;
    if (verb === 'goto' && !/[/.:{]/.test(value ?? ''))
      return '"goto" takes an address, or "/" for the start page. Reach any other page by a goal with clicks.';
    const isSaid = hasSpan(words, value ?? '') || hasSpan(words, `${Number(value) / 60}`);
    if (verb === 'wait' && !(Number(value) <= 5 || isSaid))
      return 'Wait only as many seconds as the line says. The engine waits for the page by itself.';
  }
  return undefined;
}

function faultInClaim(claim: Claim): string | undefined {
  const { is, value = [], about, of, kind, read, not } = claim;
  if (isOneOf(NEED_NO_VALUE, is) === value.length > 0)
    return `"${is}" ${value.length ? 'takes no' : 'needs a'} "value".`;
  if (isOpinion(claim)) {
    const options = new Set([...value, ...(claim.or ?? [])].map((option) => normalise(option)));
    return value.length === 1 && options.size > 1 ? undefined : 'An opinion needs one "value", and rivals in "or".';
  }
  if (is === 'between' && (value.length !== 2 || not)) return '"between" takes two values, and no "not".';
  if (is === 'in-order' && value.length < 2) return '"in-order" takes at least two values.';
  if (about && value.some((one) => normalise(one) === normalise(about)))
    return '"about" says what is read, so it is not the value. Leave it out, or name the label.';
  if (about || kind || read || claim.at !== undefined || isOneOf(['listed', 'only', 'in-order'], is)) return undefined;
  if (is !== 'contains' && !(of && isOneOf(STATES, is))) return 'Say in "about" what is read.';
  const isBare = !of && !claim.in && value.some((one) => /^\d{1,4}$/.test(one));
  return isBare ? 'A bare number could be anywhere. Add "about" or "of".' : undefined;
}

/** The start page needs no address, a page has its own endings for an option, and the steps to an aim are a guess. */
function isImplied(value: string, { steps, goal }: ActionClause, testWords: string): boolean {
  const isOwn = (verb: string): boolean => steps.some((step) => step.do === verb && step.value === value);
  if (isOwn('goto') && value === '/') return true;
  const isPutTogether = isOwn('select') || (goal && isOwn('fill'));
  return (isPutTogether && speaksOf(testWords, value)) || steps.some(({ of }) => goal && of?.includes(value));
}

function faultInValues(clause: Clause, testWords: string): string | undefined {
  if ('check' in clause && ['wait', 'except'].some((key) => key in clause.check))
    return 'Leave out "wait" and "except".';
  // A number may be spelled in words ("two", "none"), and a format or a sum is put together from several.
  const isWorkedOut = (value: string): boolean =>
    /^\{\{[^{}]+\}\}$/.test(value) ||
    /^\d+$/.test(value) ||
    ('is' in clause && (clause.is === 'format' || clause.read === 'colour' || clause.read === 'background'));
  const mayStand = (value: string): boolean =>
    hasSpan(testWords, value) || isWorkedOut(value) || ('steps' in clause && isImplied(value, clause, testWords));
  const foreign = spansOf(clause).find((value) => !mayStand(value));
  return foreign === undefined ? undefined : `"${foreign}" is not in the test. Copy values and "of" from its lines.`;
}

/** Whatever a claim quotes or counts, and every variable, is used by the reading. */
function faultInLiterals(clause: Clause, reading: Reading): string | undefined {
  if ('aside' in clause) return undefined;
  const used: string[] = [];
  for (const other of reading) {
    const fields = { ...other, words: undefined, or: undefined, ...('check' in other && { check: undefined }) };
    mapStrings(fields, (text) => String(used.push(text)));
    used.push(JSON.stringify('check' in other ? other.check : 'at' in other ? other.at : ''));
  }
  const all = normalise(used.join('\n'));
  const figures = (text: string): string[] => normalise(text).match(/\d+/g) ?? [];
  const isCounted = (figure: string): boolean =>
    figures(all).includes(figure) || reading.some((other) => 'is' in other && isCountOf(other, Number(figure)));
  const claimed = 'steps' in clause ? '' : clause.words;
  const unused =
    [...quotedIn(claimed), ...expressionsIn(clause.words)].find((text) => !all.includes(normalise(text))) ??
    figures(claimed.replace(NUMBERING, '')).find((figure) => !isCounted(figure));
  return unused && `Nothing uses "${unused}". Put it in a "value", "of", "about" or "in".`;
}

/** "Not 1 is shown" counts 0. */
const isCountOf = ({ is, read, value = [] }: Claim, figure: number): boolean =>
  is === 'format' || (is === 'only' ? value.length === figure : read === 'count' && `${value} ${figure}` === '0 1');
