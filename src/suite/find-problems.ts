import { rowIds } from './compile.ts';
import { lineOf } from './places.ts';
import type { Module, Step, Suite, Test } from './schema.ts';
import { type Problem, quoted, suggest } from './suite-error.ts';

/** A search for near names takes time, so only the first problems get one. */
const SUGGESTIONS = 100;

/** What is wrong with a suite that has the right shape. Gaps that `earlier` problems explain are not repeated. */
export function findProblems(suite: Suite, earlier: Problem[]): Problem[] {
  const tests = suite.modules.flatMap((module) => module.tests);
  const gaps = earlier.length > 0 ? [] : emptyParts(suite, tests);
  const explained = new Set(earlier.map((problem) => problem.line));
  return [...gaps, ...stepProblems(suite, tests, explained), ...flowCycle(suite), ...idProblems(suite, tests)];
}

function* emptyParts(suite: Suite, tests: Test[]): Generator<Problem> {
  if (tests.length === 0) {
    const fix = 'Add "tests:" and under it a test, with a "title" and "steps".';
    yield { line: lineOf(suite, 'modules') ?? 1, cause: 'The suite has no tests.', fix };
  }
  for (const test of tests) {
    if (!test.skip && test.steps.length === 0 && !test.expected?.length) {
      const cause = `The test ${quoted(test.title)} has no steps.`;
      yield { line: lineOf(test), cause, fix: 'Add "steps", or "skip: true" until it is written.' };
    }
    if (test.data?.length === 0) {
      yield { line: lineOf(test, 'data'), cause: '"data" has no rows.', fix: 'Add a row, or remove "data".' };
    }
  }
  for (const [name, steps] of Object.entries(suite.flows ?? {})) {
    const line = lineOf(suite.flows ?? {}, name);
    if (steps.length === 0)
      yield { line, cause: `The flow ${quoted(name)} has no steps.`, fix: 'Add them, or remove it.' };
  }
}

function* stepProblems(suite: Suite, tests: Test[], explained: Set<number | undefined>): Generator<Problem> {
  const flows = Object.keys(suite.flows ?? {});
  let count = 0;
  function* checkFlow(name: string, line: number | undefined): Generator<Problem> {
    if (Object.hasOwn(suite.flows ?? {}, name)) return;
    const fix = flows.length > 0 && count++ < SUGGESTIONS ? suggest(name, flows) : 'Define it under "flows".';
    yield { line, cause: `Unknown flow ${quoted(name)}.`, fix };
  }
  for (const owner of [suite, ...suite.modules, ...tests]) {
    const { login } = owner;
    if (login) yield* checkFlow(typeof login === 'string' ? login : login.use, lineOf(owner, 'login'));
  }
  const lists = [
    ...Object.values(suite.flows ?? {}),
    ...[suite, ...suite.modules].flatMap((group) => [group.setup ?? [], group.teardown ?? []]),
    ...tests.flatMap((test) => [test.preconditions ?? [], test.steps]),
  ];
  for (const steps of lists) {
    for (const [index, step] of steps.entries()) {
      const line = lineOf(steps, index);
      if (typeof step === 'string') continue;
      if ('use' in step) yield* checkFlow(step.use, line);
      else if (step.do || (line && explained.has(line))) continue;
      else if (!step.expect?.length) {
        yield { line, cause: 'This step has neither "do" nor "expect".', fix: 'Say what to do, or what must be true.' };
      } else if (step.optional) {
        yield {
          line,
          cause: "An expectation can't be optional.",
          fix: 'Remove "optional", or use "waive" with a reason.',
        };
      } else if (step.program && [step.expect].flat().length > 1) {
        yield { line, cause: 'One "program" can\'t stand for several expectations.', fix: 'Give each its own step.' };
      }
    }
  }
}

function* flowCycle({ flows = {} }: Suite): Generator<Problem> {
  const uses = (steps: Step[]) =>
    steps.flatMap((step) => (typeof step === 'object' && 'use' in step ? [step.use] : []));
  const cycle = findCycle(new Map(Object.entries(flows).map(([name, steps]) => [name, uses(steps)])));
  if (!cycle) return;
  const cause = `Flows use each other in a circle: ${chain(cycle)}.`;
  yield { line: lineOf(flows, cycle[0]), cause, fix: 'Move the steps that they share to a flow of their own.' };
}

function* idProblems(suite: Suite, tests: Test[]): Generator<Problem> {
  const owners = new Map<string, Test>();
  for (const test of tests) {
    for (const id of new Set([test.id, ...rowIds(test)])) {
      const first = owners.get(id);
      if (!first) owners.set(id, test);
      else {
        const where = lineOf(first, 'id') ? `on line ${lineOf(first, 'id')}` : `by ${quoted(first.title)}`;
        yield {
          line: lineOf(test, 'id'),
          cause: `The id ${quoted(id)} is already used ${where}.`,
          fix: 'Give each test its own id.',
        };
        break;
      }
    }
  }
  let count = 0;
  for (const test of tests) {
    for (const id of (test.needs ?? []).filter((each) => !owners.has(each))) {
      const fix = count++ < SUGGESTIONS ? suggest(id, [...owners.keys()]) : 'Use the id of a test in this suite.';
      yield { line: lineOf(test, 'needs'), cause: `"needs" names ${quoted(id)}, and no test has that id.`, fix };
    }
  }
  const waits = (module: Module) =>
    module.tests.map((test, index): [Test, Test[]] => {
      const previous = (module.parallel ?? suite.parallel) ? undefined : module.tests[index - 1];
      return [test, [...(test.needs ?? []).map((id) => owners.get(id)), previous].filter((each) => each !== undefined)];
    });
  const cycle = findCycle(new Map(suite.modules.flatMap(waits)));
  if (!cycle) return;
  yield {
    line: lineOf(cycle.find((test) => test.needs) ?? {}, 'needs'),
    cause: `Tests wait for each other in a circle: ${chain(cycle.map((test) => test.id))}.`,
    fix: 'Remove one of the "needs". A module runs in order, so put a test after those that it needs.',
  };
}

function chain(names: string[]): string {
  return (names.length > 8 ? [...names.slice(0, 4), '…', ...names.slice(-3)] : names).join(' → ');
}

/** Walks with its own stack, since a module of thousands of tests is one long chain. */
function findCycle<Item>(edges: Map<Item, Item[]>): Item[] | undefined {
  const state = new Map<Item, 'open' | 'done'>();
  for (const root of edges.keys()) {
    const path = state.has(root) ? [] : [{ item: root, next: 0 }];
    for (let top = path.at(-1); top; top = path.at(-1)) {
      state.set(top.item, 'open');
      const item = edges.get(top.item)?.[top.next++];
      if (item === undefined) {
        state.set(top.item, 'done');
        path.pop();
      } else if (state.get(item) === 'open') {
        const items = path.map((each) => each.item);
        return [...items.slice(items.indexOf(item)), item];
      } else if (!state.has(item)) path.push({ item, next: 0 });
    }
  }
  return undefined;
}
