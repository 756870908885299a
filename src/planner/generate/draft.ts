import { z } from 'zod';
import { relativeDate } from '../../agent/dates.ts';
import { expressionsIn, SECRET_PREFIX } from '../../program/expression.ts';
import type { TestResult } from '../../program/result.ts';
import { parsePhrase } from '../../resolve/phrases/parse.ts';
import type { Step, Test } from '../../suite/schema.ts';
import type { Account } from '../explore/accounts.ts';
import { ADDS, SIGN_OUT } from '../explore/words.ts';
import type { Request } from './request.ts';

const LEAST_QUOTE = 12;
const WORK_OUT = /^work out (\w+) = (.+)$/i;
const SIGN_IN_AS = /^sign in as "?(.+?)"?$/i;

export const linesSchema = z.preprocess(
  (value) => (typeof value === 'string' ? [value] : value),
  z.array(z.string().trim().min(1).max(1000)).max(60),
);

/** A test as a model writes it. */
export const writtenTestSchema = z.object({
  title: z.string().trim().min(1).max(200),
  as: z.string().optional(),
  start: z.string().optional(),
  steps: linesSchema.default([]),
  expected: linesSchema.default([]),
  cleanup: linesSchema.optional(),
  leaves: z.string().max(300).optional(),
  quote: z.string().max(1000).optional(),
  writes: z.boolean().optional(),
  negative: z.boolean().optional(),
});
export type WrittenTest = z.infer<typeof writtenTestSchema>;

export interface Draft {
  id: string;
  module: string;
  /** Its `quote`, if any, has been found in the specification. */
  test: WrittenTest;
  /** The latest verdict on the test as it now stands, and the run that has its evidence. */
  result?: TestResult & { runId: string };
  passedFirstRun?: boolean;
  /** As it now stands, it has passed at some time. */
  hasPassed?: boolean;
  /** What `prove` found. */
  weakness?: string;
  isWeaknessAccepted?: boolean;
  decision?: { action: 'bug' | 'once' | 'drop'; why: string };
}

export const linesOf = ({ steps, expected, cleanup = [] }: WrittenTest): string[] => [
  ...steps,
  ...expected,
  ...cleanup,
];

/** Whether some line is in wording that only a model can resolve. */
export function hasFreeWording({ steps, expected, cleanup = [] }: WrittenTest): boolean {
  const isLiteral = (line: string): boolean =>
    WORK_OUT.test(line) || SIGN_IN_AS.test(line) || !!parsePhrase(line, 'step');
  return ![...steps, ...cleanup].every(isLiteral) || !expected.every((line) => parsePhrase(line, 'expect'));
}

/** Only letters and digits count, so that Markdown and line breaks make no difference. */
export const bareWords = (text: string): string => ` ${(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ')} `;

export function isQuoteOf(spec: string, quote = ''): boolean {
  const pieces = quote.split(/…|\.\.\./).map(bareWords);
  const text = bareWords(spec);
  const isLongEnough = pieces.some((piece) => piece.trim().length >= LEAST_QUOTE);
  return isLongEnough && pieces.every((piece) => !piece.trim() || text.includes(piece));
}

/** Why a test can't go into the suite, if it can't. */
export function faultOf(test: WrittenTest, request: Request, accounts: Account[]): string | undefined {
  const names = accounts.map(({ name }) => name);
  if (test.as && !names.includes(test.as)) return `"as" must be one of: ${names.join(', ') || '(no account)'}`;
  if (test.start && !/^(\/|https?:)/.test(test.start)) return '"start" must be a path';
  const programs = test.steps.map((line) => parsePhrase(line, 'step'));
  if (!test.expected.length && !programs.some((program) => program?.some(({ op }) => op === 'check'))) {
    return 'it has no check';
  }
  const known = new Set([
    'unique',
    'now',
    ...Object.keys(request.variables),
    ...Object.keys(request.secrets.values).map((name) => SECRET_PREFIX + name),
    ...test.steps.flatMap((line) => WORK_OUT.exec(line)?.[1] ?? /\bas "?(\w+)"?$/.exec(line)?.[1] ?? []),
  ]);
  const isKnown = (name: string): boolean => known.has(name) || relativeDate(name, undefined) !== undefined;
  const unknown = expressionsIn([test.start, ...linesOf(test)].join('\n')).find((name) => !isKnown(name));
  // With no app to run on, the user fills variables in later.
  return unknown && request.url ? `there is no {{${unknown}}}` : undefined;
}

/** What a test that changes data lacks in order to run again and again, and leave the app as it found it. */
export function untidinessOf({
  writes,
  negative,
  title,
  start,
  steps,
  cleanup,
  leaves,
}: WrittenTest): string | undefined {
  if (!writes || negative || leaves) return undefined;
  const ops = steps.flatMap((line) => parsePhrase(line, 'step') ?? []);
  const adds = [title, start ?? '', ...steps].some((text) => ADDS.test(text) || /\b(publish|regist)/i.test(text));
  const isFixed = adds && ops.some(({ op }) => op === 'fill') && !steps.join().includes('{{unique}}');
  const lacks = [isFixed && '{{unique}} in what it makes', !cleanup?.length && '"cleanup"'].filter(Boolean);
  return lacks.length ? `it lacks ${lacks.join(' and ')}` : undefined;
}

export const flowOf = ({ name, flow }: Account): string => flow ?? `sign in as ${name}`;

function tagsOf({ test, result, decision, weakness, hasPassed }: Draft): string[] {
  const isFailing = result !== undefined && result.status !== 'passed';
  const tags = {
    'current-behaviour': !test.quote && hasPassed,
    'suspected-bug': decision?.action === 'bug',
    'needs-fresh-data': decision?.action === 'once',
    unverified: !decision && (!result || isFailing),
    weak: weakness,
    'writes-data': test.writes,
    'leaves-data': test.writes && !test.negative && !test.cleanup?.length,
  };
  return Object.entries(tags).flatMap(([tag, applies]) => (applies ? tag : []));
}

/** `home` is the path of the app's url, where login flows begin. */
export function toTest(draft: Draft, accounts: Account[], home: string): Test {
  const { title, as, start, steps, expected, quote, cleanup = [], leaves } = draft.test;
  const account = accounts.find(({ name }) => name === as);
  // Tests share a `login`, so one that ends its session must have its own.
  const endsSession = [title, ...steps].some((line) => SIGN_OUT.test(line) || SIGN_IN_AS.test(line));
  const own = account && endsSession ? [{ use: flowOf(account) }, ...(start ? [`Go to ${start}`] : [])] : undefined;
  const description = [
    quote && `Specification: "${quote}"`,
    leaves && !cleanup.length && `Leaves: ${leaves}`,
    draft.decision &&
      `${draft.decision.action === 'bug' ? 'Suspected bug' : 'Needs fresh data'}: ${draft.decision.why}`,
  ];
  const tags = tagsOf(draft);
  const written = (lines: string[]): Step[] => lines.flatMap((line) => toSteps(line, accounts, home));
  // Cleaning up is part of the test, since only that knows its own {{unique}}.
  const ending = cleanup.length ? [...(expected.length ? [{ expect: expected }] : []), ...written(cleanup)] : [];
  return {
    id: draft.id,
    title,
    description: description.filter(Boolean).join(' ') || undefined,
    tags: tags.length ? tags : undefined,
    start: own ? undefined : start || undefined,
    login: account && !own ? flowOf(account) : undefined,
    preconditions: own,
    steps: [...written(steps), ...ending],
    expected: expected.length && !ending.length ? expected : undefined,
  };
}

function toSteps(line: string, accounts: Account[], home: string): Step | Step[] {
  const account = accounts.find(({ name }) => name === SIGN_IN_AS.exec(line)?.[1]);
  if (account) return [`Go to ${home}`, { use: flowOf(account) }];
  const [, as, sum] = WORK_OUT.exec(line) ?? [];
  if (!as || !sum) return line;
  // A remembered amount is text such as "$1,250.50".
  const numbers = [...new Set(expressionsIn(sum))].map((name) => ({
    op: 'compute' as const,
    as: `${name}_number`,
    operation: 'to_number' as const,
    args: { value: `{{${name}}}` },
  }));
  const expression = sum.replace(/\{\{\s*(\w+)\s*\}\}/g, '({{$1_number}})');
  return { do: line, program: [...numbers, { op: 'compute', as, operation: 'math', args: { expression } }] };
}
