import { isMapping, plainKey } from '../places.ts';
import { type Problem, quoted } from '../suite-error.ts';
import { blankEntry, type Entry } from './entry.ts';

const GROUPING = /^(testset|testplan|testexecution|subtestexecution)$/;

/** Xray has rows for preconditions and test sets too, and Jira's export holds all of a test's steps as JSON. */
export function readXrayRows(entries: Entry[], problems: Problem[], notes: Set<string>): Entry[] {
  const isPrecondition = ({ issueType }: Entry) => plainKey(issueType) === 'precondition';
  const preconditions = new Map(entries.filter(isPrecondition).map((row) => [row.id, row.description || row.title]));
  return entries.flatMap((entry) => {
    if (isPrecondition(entry)) return [];
    if (GROUPING.test(plainKey(entry.issueType))) {
      notes.add(`${quoted(entry.title)} is a ${entry.issueType}, not a test.`);
      return [];
    }
    const named = entry.preconditions.split(/[;,\n]/).map((id) => preconditions.get(id.trim()));
    const isLinked = entry.preconditions && named.every(Boolean);
    return withStepsOfJson(isLinked ? { ...entry, preconditions: named.join('\n') } : entry, problems);
  });
}

function withStepsOfJson(entry: Entry, problems: Problem[]): Entry[] {
  if (!/^(\[\s*(\{\s*"|\]$)|\{\s*"steps")/.test(entry.steps)) return [entry];
  let data: unknown;
  try {
    data = JSON.parse(entry.steps);
  } catch {
    const fix = 'Export it again. Excel cuts a cell off at 32,767 characters.';
    problems.push({ line: entry.line, cause: "This row's steps are not whole JSON.", fix });
    return [];
  }
  const steps = [isMapping(data) ? data.steps : data].flat().filter(isMapping);
  const rows = steps.map((step): Entry => {
    const fields = Object.entries(isMapping(step.fields) ? step.fields : step);
    const field = (...names: string[]) => textOf(fields.find(([name]) => names.includes(plainKey(name)))?.[1]);
    const row = { ...blankEntry(entry.line), step: field('action', 'step'), data: field('data') };
    const stepExpected = field('expectedresult', 'result');
    if (row.step || stepExpected) return { ...row, stepExpected };
    return { ...row, step: '(no action)', unsupported: 'The step has no action; it may call another test' };
  });
  return [{ ...entry, steps: '', stepExpected: '', isByStep: true }, ...rows];
}

function textOf(value: unknown): string {
  if (isMapping(value)) return textOf(value.raw ?? value.value);
  return typeof value === 'string' ? value.replace(/\r\n?/g, '\n').trim() : '';
}
