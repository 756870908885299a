import type { Line } from '../../program/job.ts';
import { isCheck, type Op, type Program } from '../../program/program.ts';
import { readAction, readCheck, readGoverned, readUnfinished, scoped, waiting } from './clauses.ts';
import { anyWords, oneOf, readerOf, vocabulary } from './grammar/form.ts';
import { type Reader, Span, TooMuchWork } from './grammar/span.ts';
import { withSelectors } from './parts/selectors.ts';
import { STEP_VERBS, wordSet } from './parts/words.ts';
import { linesOfTable } from './step-table.ts';
import { STARTING_POINTS } from './tables/navigation.ts';
import { programOf } from './tables/table.ts';

const MOST_CHARACTERS = 2000;
const MOST_TOKENS = 120;
const MOST_REMEMBERED = 2000;
const NUMBERING = /^(?:(?:step )?\d{1,3}[.):]|step \d{1,3} -|\(\d{1,3}\)|[a-z]\)|[-*•])\s+/i;
const KEYWORDS = wordSet('given when then and but');
/** What follows a clause that opens with one of these may still be under it. */
const GOVERNORS = wordSet('in on within inside for from if optionally');
const SINGULAR_VERBS = wordSet('is has does contains includes shows displays says reads equals appears disappears');
const SHARED_VERBS = wordSet('are do have should must will to appear disappear');

/** A test asks for each line several times. As JSON, each caller gets its own copy, with no undefined fields. */
const parsed = new Map<string, string>();

const readJoint = vocabulary({ '[,|;] (and|but|while)|,|&': 'and', '[,|;] [and] then [,]|;|.': 'then' });

/** The program that a line in literal wording stands for. Undefined, unless every word of it is accounted for. */
export function parsePhrase(text: string, role: Line['role']): Program | undefined {
  if (text.length > MOST_CHARACTERS) return undefined;
  const key = `${role} ${text}`;
  if (parsed.size >= MOST_REMEMBERED) parsed.clear();
  const json = parsed.get(key) ?? JSON.stringify(parse(text, role) ?? null);
  parsed.set(key, json);
  return JSON.parse(json) ?? undefined;
}

function parse(text: string, role: Line['role']): Program | undefined {
  const tabled = linesOfTable(text);
  if (tabled) return programOf(tabled.map((line) => parsePhrase(line, role)));
  const whole = Span.of(text.trim().replace(NUMBERING, ''));
  if (whole.length > MOST_TOKENS || /\n\s*\S/.test(text.trim().replace(/"[^"]*"|`[^`]*`/g, '"'))) return undefined;
  const line = whole.key(-1) === '.' ? whole.slice(0, whole.length - 1) : whole;
  try {
    const program = readLine(line, role);
    if (!program || (role === 'expect' && !program.every(isCheck))) return undefined;
    return program.map(withSelectors).map(withWholeSection);
  } catch (error) {
    if (error instanceof TooMuchWork) return undefined;
    throw error;
  }
}

/** The text of "the Billing section" is all that it holds. By its name alone, only its heading would be found. */
function withWholeSection(op: Op): Op {
  if ((op.op !== 'check' && op.op !== 'remember') || op.read !== 'text' || !op.target) return op;
  const { name, role, row, column, nth } = op.target;
  const isSection = name !== undefined && [role, row, column, nth].every((part) => part === undefined);
  return isSection ? { ...op, target: { within: { ...op.target, whole: undefined } } } : op;
}

function withoutKeyword(span: Span): Span {
  return KEYWORDS.has(span.key(0)) ? span.slice(span.key(1) === ',' || span.key(1) === 'that' ? 2 : 1) : span;
}

function readLine(line: Span, role: Line['role']): Program | undefined {
  if (role === 'expect' && line.quotation?.trim())
    return [{ op: 'check', read: 'text', is: 'contains', value: line.quotation }];
  // What "it" contains was named on an earlier line.
  if (/^(\S+ )?(that )?it (\S+ ){0,2}(contain|include|list|ha[sv])/i.test(line.text)) return undefined;
  const isGiven = role === 'precondition' || (role === 'step' && line.key(0) === 'given');

  function readClause(span: Span): Program | undefined {
    const clause = withoutKeyword(span);
    const start = isGiven ? oneOf(STARTING_POINTS)(clause) : undefined;
    const action = role === 'expect' ? undefined : (start ?? clause.read(readAction));
    // "When X is shown" is a condition.
    return action ?? (span.key(0) === 'when' ? undefined : clause.read(readCheck));
  }

  const slots = { head: anyWords, joint: readJoint, tail: anyWords };
  const readClauses: Reader<Program> = readerOf(slots, '{head} [{joint} {tail}]', ({ head, joint, tail }, span) => {
    const first = head.read(readClause);
    if (!first || !joint) return first;
    const rest = withAntecedent(first, tail, tail.read(readClauses));
    if (!rest || (joint === 'and' && rest[0]?.op === 'check' && splitsSubject(head, tail))) return undefined;
    return !splitsName(first, span.slice(head.length, span.length - tail.length + 1)) && join(span, first, joint, rest);
  });

  return withoutKeyword(line).read(readGoverned) ?? line.read(readClauses);
}

/** After a check, "it" is what was checked. After an action it is the page. */
function withAntecedent(first: Program, tail: Span, rest: Program | undefined): Program | undefined {
  const last = first.at(-1);
  if (!rest || last?.op !== 'check' || !/^((verify|check) )?(that )?it /i.test(tail.text)) return rest;
  const isShowing = /^it (shows|displays) /i.test(tail.text);
  // An element whose whole text was just given has nothing more to show.
  if (last.read === 'text' && last.is === 'equals' && !last.not && isShowing) return rest;
  if (last.target) return last.not ? undefined : scoped(rest, last.target);
  return last.read === 'text' || (last.read === 'url' && isShowing) ? rest : undefined;
}

/** "No, Go Back" and "Save and Go Back" are likelier to be one button than two steps. */
function splitsName(first: Program, seam: Span): boolean {
  const last = first.at(-1);
  if (last?.op !== 'click' || last.target.quoted || last.target.role) return false;
  return /^(,|and|&) (?!Click|Press|Type|Enter|Verify|Wait)\p{Lu}\p{Ll}/u.test(seam.text) && seam.key(-1) !== 'the';
}

/** In `Wait for "A" and "B" to disappear` the verb is that of both. A singular verb, or a new command, is not. */
function splitsSubject(head: Span, tail: Span): boolean {
  const verb = tail.tokens.find(({ key }) => SINGULAR_VERBS.has(key) || SHARED_VERBS.has(key));
  if (!verb || SINGULAR_VERBS.has(verb.key) || STEP_VERBS.has(tail.key(0)) || tail.key(0) === 'i') return false;
  return withoutKeyword(head).read(readUnfinished) !== undefined;
}

function join(span: Span, first: Program, joint: 'and' | 'then', rest: Program): Program | undefined {
  const [last, next] = [first.at(-1), rest[0]];
  if (GOVERNORS.has(withoutKeyword(span).key(0)) && rest.some((op) => op.op !== 'press')) return undefined;
  // `Click Name and type "Sam"` names its field, while `Clear Name and type "Sam"` leaves no field in focus.
  if (last?.op === 'fill' && next?.op === 'fill' && !next.target)
    return last.value === '' ? [...first.slice(0, -1), { ...next, target: last.target }, ...rest.slice(1)] : undefined;
  // What is chosen after a right click is in the menu that it opened.
  if (last?.op === 'click' && last.how === 'right' && next?.op === 'select' && !next.target)
    return [...first, { op: 'click', target: { name: next.value, within: { role: 'menu' } } }, ...rest.slice(1)];
  const isStillWaiting =
    joint === 'and' && last?.op === 'check' && last.wait && rest.every((op) => op.op === 'check' && !op.wait);
  return [...first, ...((isStillWaiting && waiting(rest, last.wait || true)) || rest)];
}
