import type { Settings } from '../../config/settings.ts';
import type { Line } from '../../program/job.ts';
import { UserError } from '../../program/user-error.ts';
import type { LoadedSuite } from '../../suite/load.ts';
import { quoted } from '../../suite/suite-error.ts';
import { planTests } from '../plan.ts';
import type { PlannedTest } from '../planned.ts';
import type { Surroundings } from './surroundings.ts';

export interface SessionRequest {
  /** Where to open. With `suite`, it replaces the suite's url. */
  url?: string;
  suite?: string;
  testId?: string;
  /** How many of that test's lines to run first. By default, all. */
  untilLine?: number;
  /** For this session alone. */
  settings?: Partial<Settings>;
}

/** A test, and how far into it a session begins. One that opens at an address begins in a test with no lines. */
export interface StartingPoint {
  loaded: LoadedSuite;
  planned: PlannedTest;
  /** The tests that it needs, in the order to run them. */
  needed: PlannedTest[];
  lines: Line[];
}

/** Throws a UserError for whatever rules a session out. */
export async function startingPointOf(
  { suite, testId, untilLine }: SessionRequest,
  settings: Settings,
  { workspace }: Surroundings,
): Promise<StartingPoint> {
  if (suite === undefined && (testId !== undefined || untilLine !== undefined))
    throw new UserError('testId and untilLine need suite, the path of the file that holds the test.');
  const [loaded, ...others] = suite === undefined ? [blankSuite(settings.url)] : await workspace.load([suite]);
  if (!loaded || others.length) throw new UserError(`${suite} holds several suites. Give the file of one.`);
  const tests = await planTests([loaded], settings, { only: testId === undefined ? [] : [testId] });
  if (testId === undefined && tests.length > 1) {
    const ids = tests.slice(0, 10).map(({ id }) => quoted(id));
    throw new UserError(`Give testId, such as ${ids.join(', ')}.`);
  }
  // The id of a test with data rows stands for its first row.
  const planned = tests.find(({ id }) => testId === undefined || [testId, `${testId}[1]`].includes(id));
  if (!planned) throw new UserError(`There is no test ${quoted(testId ?? '')} in ${suite}.`);
  const { lines } = planned.test;
  if (untilLine !== undefined && untilLine > lines.length)
    throw new UserError(`There is no line ${untilLine}: ${planned.id} has ${lines.length}.`);
  const withNeeds = (test: PlannedTest): PlannedTest[] => test.needs.flatMap((each) => [...withNeeds(each), each]);
  return { loaded, planned, needed: [...new Set(withNeeds(planned))], lines: lines.slice(0, untilLine) };
}

function blankSuite(url: string | undefined): LoadedSuite {
  if (!url) throw new UserError('Give url to open a session, or suite and testId, or the sessionId of an open one.');
  const tests = [{ id: 'session', title: 'Trying steps', steps: [] }];
  return { format: 'plainproof', notes: [], suite: { name: 'Session', url, modules: [{ name: 'Session', tests }] } };
}
