import type { Line } from '../../program/job.ts';
import { isCheck, type Op, type Program } from '../../program/program.ts';
import type { Target } from '../../program/target.ts';
import { normalise } from '../../sight/text.ts';
import { valuesOf } from './service-ops.ts';
import {
  CONDITION,
  clausesOf,
  contentWords,
  countActions,
  DENIAL,
  exactTerms,
  expectationIn,
  ownWords,
  properNames,
  speaksOf,
} from './wording.ts';

const coversOf = (op: Op): string => ('covers' in op ? (op.covers ?? '') : '');

export function namesIn(target: Target | undefined): string[] {
  if (!target) return [];
  const { name, label, column, row, within } = target;
  return [name, label, column, ...(Array.isArray(row) ? row : []), ...namesIn(within)].filter(
    (text) => text !== undefined,
  );
}

/** The words that an op acts on or compares. */
export function termsOf(op: Op): string[] {
  const { covers: _covers, target: _target, op: _op, read: _read, is: _is, ...rest }: Record<string, unknown> = op;
  const values = Object.values(rest)
    .flat()
    .filter((value) => typeof value === 'string' || typeof value === 'number');
  return [
    ...values.map(String),
    ...valuesOf(op),
    ...('target' in op ? namesIn(op.target) : []),
    ...('onto' in op ? namesIn(op.onto) : []),
  ];
}

const WAIVER_CUES = {
  example: /\b(e\.?g\.?|for example|for instance|such as|like|say)\b/i,
  reference:
    /^\W*(see|per|ref\.?|refs?|reference|ticket|issue|bug|story|requirement|req|spec)\b.{0,40}$|^[([][A-Z]{2,}-?\d+[)\]]$|^\W*#\d+\W*$/i,
};
const LOGIN_OR_PAGE =
  /\b(log(ged|s)?[ -]?(in|on|out|off)|sign(ed|s)?[ -]?(in|on|out|off)|authenticated|page|screen|form|dialog|tab|menu|displayed|shown|visible|open|viewing)\b/i;

/** What is wrong with an op's claim to some of the line's words. */
export function faultInCovers(op: Op, line: Line): string | undefined {
  if (!isCheck(op) && op.op !== 'waive') return undefined;
  const covers = coversOf(op);
  if (!covers.trim() || !normalise(line.text).includes(normalise(covers)))
    return `"covers" must quote the line exactly, and "${covers}" is not in it.`;
  if (op.op !== 'waive') return undefined;
  if (op.why === 'context') {
    if (line.role !== 'precondition') return 'Only a precondition can be waived as context.';
    return LOGIN_OR_PAGE.test(line.text) && LOGIN_OR_PAGE.test(covers)
      ? 'A precondition about login or the page must be performed or checked.'
      : undefined;
  }
  const cue = op.why === 'author' ? undefined : WAIVER_CUES[op.why].exec(covers.trim());
  return cue && cue.index <= 2
    ? undefined
    : `"${covers}" is not an ${op.why === 'example' ? 'example, starting at its "e.g." or "such as"' : 'outside reference'}, so it needs a check.`;
}

function uncovered(text: string, program: Program): string[] {
  const whole = normalise(text);
  const open = [...whole.split('')];
  for (const covers of program.map((op) => normalise(coversOf(op))).filter(Boolean)) {
    if (covers.includes(whole)) return [];
    // The quotation may start before the expectation does, as with "make sure".
    const overlap = [...covers]
      .map((_, from) => covers.slice(from))
      .find((tail, from) => (from === 0 ? whole.includes(tail) : whole.startsWith(tail)));
    if (!overlap) continue;
    for (let at = whole.indexOf(overlap); at >= 0; at = whole.indexOf(overlap, at + 1))
      open.fill(' ', at, at + overlap.length);
  }
  return contentWords(open.join(''));
}

const isAction = (op: Op): boolean => !isCheck(op) && op.op !== 'waive' && !('optional' in op && op.optional);

/** What a finished line's program leaves unaccounted for. `pages` is the text of each page that was seen for it. */
export function faultInWhole(
  line: Line,
  program: Program,
  pages: string[],
  expand: (text: string) => string,
): string | undefined {
  const withValues = (terms: string[]): string[] => [...terms, ...terms.map(expand)];
  if (program.some(({ op }) => op === 'missing')) return undefined;
  if (line.captures !== undefined) {
    return program.some((op) => op.op === 'remember' && op.as === line.captures)
      ? undefined
      : `The line must remember a value as "${line.captures}".`;
  }
  const actions = program.filter(isAction);
  const acts = actions.length > 0 && line.role !== 'expect';
  const expectation =
    expectationIn(line) || (!acts && (line.role === 'precondition' || program.some(isCheck)) ? line.text : '');
  const left = uncovered(expectation, program);
  if (left.length) return `No check covers these words of the line: ${left.join(' ')}.`;
  if (expectation && line.role !== 'precondition' && !program.some(isCheck))
    return 'The line expects something, so it needs a check.';

  const waived = program.filter(({ op }) => op === 'waive').map(coversOf);
  const unwaived = (text: string): string => waived.reduce((rest, words) => rest.replace(words, ' '), text);
  const compared = withValues(program.filter(isCheck).flatMap(termsOf));
  const judged = program.filter(({ op }) => op === 'judge' || op === 'pin').map(coversOf);
  const isLength = (term: string): boolean =>
    /\b(digits|characters|letters)\b/i.test(expectation) &&
    program.some((op) => op.op === 'check' && op.is === 'equals' && !op.not && String(op.value?.length) === term);
  const unused = [
    ...exactTerms(unwaived(expectation)),
    ...properNames(unwaived(expectation)).filter((name) => !judged.some((words) => words.includes(name))),
  ].find((term) => !compared.some((used) => speaksOf(used, term)) && !listsAsMany(program, term) && !isLength(term));
  if (unused) return `No check uses "${unused}". Compare it, or name the row, column or label by it.`;
  if (
    /\b(only|exactly)\b/i.test(expectation.replace(/read[- ]only|exactly as|"[^"]*"/gi, '')) &&
    !program.some(limits)
  ) {
    return '"Only" and "exactly" need a count, an "only" check or an absence.';
  }

  const denied = clausesOf(unwaived(expectation)).find(
    // "Without a click, …" says how the test got here.
    (clause, index, { length }) =>
      !(index === 0 && length > 1 && /^without /i.test(clause)) &&
      DENIAL.test(ownWords(clause)) &&
      !program.some((op) => answersDenial(op, clause)),
  );
  if (denied) return `"${denied}" denies something, and no check does.`;

  const doing = line.role === 'step' ? line.text.replace(expectation, '') : '';
  const conditional = CONDITION.test(doing) || line.optional;
  // "No, Cancel" and "Save and close" are one control each.
  const joinedNames = actions
    .flatMap((op) => ('target' in op ? namesIn(op.target) : []))
    .filter((name) => clausesOf(name).length > 1);
  const spoken = joinedNames.reduce((rest, name) => rest.replace(normalise(name), 'it'), normalise(doing));
  const needed = contentWords(doing).length && !line.optional ? countActions(spoken) : 0;
  if (actions.length < needed)
    return `The line names ${needed} action${needed > 1 ? 's' : ''}, and ${actions.length} would be done. Nothing counts as done until an op does it.`;
  const spots = program.flatMap((op) => (op.op === 'click' && op.at ? [op.at.x, op.at.y] : []));
  // "Raise it to three" is two presses, and "add three" three.
  const clicks = program.filter(({ op }) => op === 'click').length;
  const used = [
    ...(clicks > 1 ? [`${clicks} ${clicks + 1}`] : []),
    ...withValues(program.flatMap(termsOf)),
    ...spots.map((part) => `${Math.round(part * 100)}%`),
    ...pages,
  ];
  const dropped = conditional
    ? undefined
    : exactTerms(unwaived(doing)).find((term) => !used.some((text) => speaksOf(text, term)));
  return dropped && `No op uses "${dropped}", and it was on no page.`;
}

/** "Two messages, A and B" is fully checked by listing both. */
function listsAsMany(program: Program, term: string): boolean {
  return program.some(
    (op) =>
      op.op === 'check' &&
      op.is === 'only' &&
      String([op.value].flat().length) === term &&
      typeof op.value !== 'string',
  );
}

function limits(op: Op): boolean {
  return (
    op.op === 'judge' ||
    (op.op === 'check' &&
      (op.is === 'only' ||
        op.read === 'count' ||
        Boolean(op.not || op.every) ||
        (op.is === 'equals' && op.read !== 'state')))
  );
}

function answersDenial(op: Op, clause: string): boolean {
  const [shared, words] = [contentWords(coversOf(op)).join(' '), contentWords(clause).join(' ')];
  if (!isCheck(op) || !shared || !(shared.includes(words) || words.includes(shared))) return false;
  if (op.op !== 'check') return op.op === 'pin' || op.op === 'judge' || ('not' in op && op.not === true);
  const values = [op.value ?? []].flat();
  // "Does not change" is an equality, and "cannot be pressed" a state.
  const restates =
    values.some((value) => DENIAL.test(value) || value === 'disabled') ||
    /\b(chang|affect|alter|leav|navigat|redirect)/.test(words);
  return Boolean(op.not) || op.read === 'count' || !['equals', 'contains'].includes(op.is) || restates;
}
