import { claimOf } from '../../checks/evaluate.ts';
import { VERBS } from '../../checks/text-test.ts';
import { isCheck, type Op, type Program } from '../../program/program.ts';
import { type Claim, type Clause, isOfEntries, type PlannedStep, type Reading } from '../../program/reading.ts';
import { describeTarget } from '../../program/target.ts';

// How a line was read, as a plain sentence for people to review.

const quoted = (texts: string[] = [], joint = ', '): string => texts.map((text) => `"${text}"`).join(joint);
const joined = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

function sentence(parts: string[]): string {
  const text = parts.join('; ') || 'do nothing';
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

export const sayReading = (reading: Reading): string => sentence(reading.map(sayClause));
export const sayProgram = (program: Program): string => sentence(program.map(sayOp));

function sayPlace({ of, at, in: place }: Pick<Claim, 'of' | 'at' | 'in'>): string {
  const position = at === -1 ? 'the last entry' : `entry ${at}`;
  return joined(of && `of ${quoted(of, ' + ')}`, at !== undefined && `in ${position}`, place && `in "${place}"`);
}

/** What a claim is about, with no word of what it expects. */
export function saySubject(claim: Claim): string {
  const { about, kind, read, of, is } = claim;
  if (read === 'url' || read === 'title' || read === 'alert') return `the ${read === 'url' ? 'address' : read}`;
  const own = joined(about && `"${about}"`, kind !== 'entry' && kind);
  const list = isOfEntries(claim) && claim.at === undefined;
  const plain = list ? 'entries' : of || claim.at !== undefined ? 'text' : claim.in ? 'content' : 'page';
  const thing = own && list && ['listed', 'only'].includes(is) ? `${own} entries` : own || plain;
  const aspect = read && `${read === 'count' ? 'number' : read} of`;
  return joined(claim.every ? 'each' : 'the', aspect, thing, sayPlace(claim));
}

const RELATIONS: Partial<Record<Claim['is'], string>> = {
  ...VERBS,
  format: 'have the format',
  listed: 'include',
  'in-order': 'have, in this order,',
  means: "mean, in a model's opinion,",
  looks: "show, in a model's opinion of a screenshot,",
};

export function sayStep(step: PlannedStep): string {
  const { do: verb, on, value } = step;
  const preposition = verb === 'remember' || verb === 'count' ? 'as' : on && (verb === 'fill' ? 'with' : 'to');
  const given = value !== undefined && joined(preposition, `"${value}"`);
  return joined(
    verb === 'select' && on ? 'set' : verb,
    quoted(on, ' or '),
    sayPlace(step),
    given,
    step.append && '(append)',
  );
}

function sayClause(clause: Clause): string {
  if ('aside' in clause) return `do not check "${clause.words}"`;
  if ('check' in clause) return sayOp(clause.check);
  if ('steps' in clause) {
    const steps = clause.steps.map(sayStep).join(', ');
    return clause.goal || !steps ? joined(`do "${clause.words}"`, steps && `(probably: ${steps})`) : steps;
  }
  const { is, not, now, onePage, value } = clause;
  if (is === 'page')
    return `expect the ${quoted(value)} page ${not ? 'not ' : ''}to be open (by its heading, or else in a model's opinion)`;
  const relation = RELATIONS[is] ?? `be ${is}`;
  const values = quoted(value, is === 'between' ? ' and ' : ', ');
  const limits = joined(now && '(as the page is now)', onePage && '(on this page of the list)');
  return joined('expect', saySubject(clause), not && 'not', 'to', relation, values, limits);
}

export function sayOp(op: Op): string {
  if (op.op === 'check') {
    const { subject, expected } = claimOf(op);
    return `${op.wait ? 'wait for' : 'expect'} ${subject} to ${expected}`;
  }
  if (op.op === 'pin' || op.op === 'judge') return `expect, in a model's opinion, "${op.covers}"`;
  if (op.op === 'waive') return `do not check "${op.covers ?? op.why}"`;
  const verbs: Partial<Record<Op['op'], string>> = {
    goto: 'go to',
    back: 'go back',
    forward: 'go forward',
    missing: 'look for',
    dialog: 'accept' in op && op.accept ? 'accept the dialog' : 'dismiss the dialog',
    baseline: 'compare the screenshot of',
    'clean-console': 'expect no console error',
  };
  const article = /^[aeiou]/.test(op.op) ? 'an' : 'a';
  const verb = verbs[op.op] ?? (isCheck(op) ? `expect ${article} ${op.op}` : op.op.replace('-', ' '));
  const details = Object.entries(op).flatMap(([key, value]: [string, unknown]) => {
    if (['op', 'target', 'onto', 'covers', 'accept', 'asks', 'not', 'how'].includes(key) || value === undefined)
      return [];
    if (key === 'value') return `${op.op === 'fill' ? 'with' : 'value'} ${JSON.stringify(value)}`;
    if (key === 'read' && value === 'text') return [];
    return value === true ? `(${key})` : joined(!['url', 'key'].includes(key) && key, JSON.stringify(value));
  });
  return joined(
    'not' in op && op.not ? verb.replace(/ an? /, ' no ') : 'how' in op && op.how ? `${op.how}-${verb}` : verb,
    (('target' in op && op.target) || op.op === 'baseline') && describeTarget(op.target),
    'onto' in op && `onto ${describeTarget(op.onto)}`,
    ...details,
  );
}
