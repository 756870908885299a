import { isDeepStrictEqual } from 'node:util';
import { expressionsIn } from '../../program/expression.ts';
import type { Line } from '../../program/job.ts';
import { UserError } from '../../program/user-error.ts';
import { rowIds } from '../../suite/compile.ts';
import { LineWriter } from '../../suite/line-writer.ts';
import type { Module, Step, Suite, Test } from '../../suite/schema.ts';
import type { StartingPoint } from './starting-point.ts';

/** Where a test is going, as it is now. */
export interface Destination {
  suite?: Suite;
  module?: Module;
  /** It is the file that the session started from. */
  isSource: boolean;
}

export interface DraftTest {
  test: Omit<Test, 'id' | 'title'>;
  flows?: Suite['flows'];
  /** What the starting test had and this one can't. */
  notes: string[];
}

/** A test of the kept lines that begins as the session did: with the same login, variables, browser and flows. */
export function draftTest(start: StartingPoint, lines: Line[], to: Destination): DraftTest {
  const { suite } = start.loaded;
  const { test: compiled } = start.planned;
  const isIt = (test: Test): boolean => rowIds(test).includes(compiled.id);
  const module = suite.modules.find(({ tests }) => tests.some(isIt));
  const source = module?.tests.find(isIt);
  if (!module || !source) throw new Error(`${compiled.id} is not in its own suite.`);

  // A step that uses a flow stays as it was written, unless the session began inside it.
  const writer = new LineWriter(suite.flows);
  const inherited = lines.filter((line) => start.lines.includes(line)).length;
  const [preconditions, steps]: [Step[], Step[]] = [[], []];
  let taken = 0;
  for (const step of [...(source.preconditions ?? []), ...source.steps]) {
    const size = writer.write([step]).length;
    if (taken + size > inherited) break;
    (lines[taken]?.role === 'precondition' ? preconditions : steps).push(step);
    taken += size;
  }
  const rest = lines.slice(taken);
  for (const line of rest) (line.role === 'precondition' ? preconditions : steps).push(stepOf(line));

  const login = (source.login ?? module.login ?? suite.login) || undefined;
  const flows = flowsUsed(
    [...preconditions, ...steps, typeof login === 'string' ? { use: login } : (login ?? '')],
    suite,
  );
  for (const [name, flow] of Object.entries(flows)) {
    const theirs = to.suite?.flows?.[name];
    if (theirs && !isDeepStrictEqual(theirs, flow))
      throw new UserError(`That suite has another flow called "${name}" than this test uses. Choose another path.`);
  }
  const row = source.data?.[rowIds(source).indexOf(compiled.id)];
  const all: Record<string, string> = Object.assign(
    { ...suite.variables, ...module.variables, ...source.variables, ...row },
    ...rest.map((line) => line.variables),
  );
  const read = expressionsIn(JSON.stringify([preconditions, steps, flows, login, source.start, compiled.browser, all]));
  const given = { ...to.suite?.variables, ...to.module?.variables };
  const variables = Object.entries(all).filter(
    ([name, value]) => given[name] !== value && read.some((expression) => expression.includes(name)),
  );
  const isSameModule = to.isSource && to.module?.name === module.name;
  const browser = isSameModule ? source.browser : compiled.browser;
  const lost = [
    !to.isSource && suite.setup?.length && "its suite's setup",
    !isSameModule && module.setup?.length && "its module's setup",
    !to.isSource && suite.allowedOrigins?.length && 'allowedOrigins',
    !to.isSource && source.needs?.length && 'the tests that it needs',
  ].filter(Boolean);
  return {
    test: {
      needs: to.isSource ? source.needs : undefined,
      start: source.start,
      login,
      browser: browser && Object.keys(browser).length ? browser : undefined,
      timeout: source.timeout,
      variables: variables.length ? Object.fromEntries(variables) : undefined,
      preconditions: preconditions.length ? preconditions : undefined,
      steps,
    },
    flows: to.isSource || !Object.keys(flows).length ? undefined : flows,
    notes: lost.length ? [`Of what ${compiled.id} started with, the new test lacks ${lost.join(' and ')}.`] : [],
  };
}

function stepOf({ text, role, optional, record, waive, program, captures }: Line): Step {
  const details = Object.entries({ optional, record, waive, program, captures }).filter(
    ([, value]) => value !== undefined,
  );
  if (role !== 'expect' && !details.length) return text;
  return { [role === 'expect' ? 'expect' : 'do']: text, ...Object.fromEntries(details) };
}

function flowsUsed(steps: Step[], suite: Suite): Record<string, Step[]> {
  const names = steps.flatMap((step) => (typeof step === 'object' && 'use' in step ? step.use : []));
  const flows = names.map((name) => {
    const flow = suite.flows?.[name] ?? [];
    return { [name]: flow, ...flowsUsed(flow, suite) };
  });
  return Object.assign({}, ...flows);
}
