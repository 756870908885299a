import { addressSchema } from '../config/settings.ts';
import type { RunResult } from '../program/result.ts';
import { UserError } from '../program/user-error.ts';
import { needsAttention } from '../reports/failure-groups.ts';
import { type RunInputs, withoutCredentials } from '../store/run-inputs.ts';
import type { LoadedSuite } from '../suite/load.ts';
import { Run } from './run.ts';
import type { RunRequest, Service } from './service.ts';

/** The run can't be repeated until these are given again, since runs store no secrets. */
export class ValuesNeeded extends UserError {
  constructor(
    readonly variables: string[],
    readonly addresses: string[],
  ) {
    super(`That run did not store these, which may be secret: ${[...variables, ...addresses].join(', ')}.`);
  }
}

/** By variable name, and by address without its credentials. */
export type GivenAgain = ReadonlyMap<string, string>;

/** The request that repeats a run for its failures, or for one test: the suites as they are now, and all else as it was. */
export async function requestForFailures(
  service: Service,
  result: RunResult,
  again: GivenAgain,
  testId?: string,
): Promise<RunRequest> {
  const repeated = result.tests.filter((test) => test.file && (testId ? test.id === testId : needsAttention(test)));
  const only = repeated.map((test) => test.id);
  if (only.length === 0) throw new UserError('That run has no failure from a suite file.');
  const inputs = await service.store.readInputs(result.runId);
  const files = [...new Set((inputs?.suites ?? result.tests).flatMap(({ file }) => file ?? []))];
  const suites = await service.workspace.load(files, inputs?.settings.columns);
  if (!inputs)
    return { suites, only, repeats: { urls: guessAddresses(result, suites), variables: service.settings.variables } };

  const work = service.find(result.runId);
  const run = work instanceof Run ? work : undefined;
  const failing = new Set(repeated.map(({ file }) => file));
  const configured = service.settings.url;
  const urls = new Map<string, string>();
  const lacking = new Set<string>();
  for (const { file = '', suite } of suites) {
    const { url, isOwn, hadCredentials }: RunInputs['suites'][number] =
      inputs.suites.find((each) => each.file === file) ?? {};
    const remembered = run?.tests.find((test) => test.suite.file === file)?.suite.url;
    const isConfigured = configured && configured !== url && withoutCredentials(configured) === url;
    const typed = again.get(url ?? '');
    const whole = hadCredentials
      ? (remembered ?? (typed && addressSchema.safeParse(typed).data) ?? (isConfigured ? configured : undefined))
      : url;
    const address = (isOwn ? suite.url : undefined) ?? whole;
    if (!address && url && failing.has(file)) lacking.add(url);
    urls.set(file, address ?? url ?? suite.url ?? result.url ?? '');
  }
  const withheld = inputs.withheld.map((name) => [name, run?.settings.variables[name] ?? again.get(name)] as const);
  const unknown = withheld.filter(([, value]) => value === undefined).map(([name]) => name);
  if (unknown.length + lacking.size > 0) throw new ValuesNeeded(unknown, [...lacking]);
  const variables = { ...inputs.variables, ...Object.fromEntries(withheld.map(([name, value = '']) => [name, value])) };
  return { suites, only, settings: inputs.settings, repeats: { urls, variables } };
}

/** A run of 0.1.0 stored one address: its first suite's, or one that was given for all of them. */
function guessAddresses({ url }: RunResult, suites: LoadedSuite[]): Map<string, string> {
  const own = suites.map(({ suite }) => suite.url);
  const usedOwn = own[0] !== undefined && withoutCredentials(own[0]) === url;
  const isAmbiguous = usedOwn ? own.includes(undefined) : new Set(own).size > 1;
  if (isAmbiguous || !url)
    throw new UserError("That run did not store each suite's address. Run the tests from their suites' pages.");
  return new Map(suites.map(({ file = '', suite }) => [file, (usedOwn && suite.url) || url]));
}
