import type { RunResult } from '../../program/result.ts';
import { UserError } from '../../program/user-error.ts';
import { needsAttention } from '../../reports/failure-groups.ts';
import type { Run } from '../../runner/run.ts';
import type { Service } from '../../runner/service.ts';
import type { LoadedSuite } from '../../suite/load.ts';

/** No assistant is there to answer the questions of work that a web page starts. */
export function modelForView({ settings: { model = 'none' } }: Service): string {
  return model === 'host' ? 'none' : model;
}

export function startRun(service: Service, suites: LoadedSuite[], { url, only }: { url?: string; only?: string[] }) {
  return service.startRun({ suites, only, settings: { url, model: modelForView(service) } });
}

export async function rerunFailures(service: Service, result: RunResult): Promise<Run> {
  const only = result.tests.filter((test) => test.file && needsAttention(test)).map((test) => test.id);
  if (only.length === 0) throw new UserError('That run has no failure from a suite file.');
  const suites = await service.workspace.load([...new Set(result.tests.flatMap((test) => test.file ?? []))]);
  // A run's url is its first suite's, unless it was given one for all of them.
  const url = suites[0]?.suite.url === result.url ? undefined : result.url;
  return startRun(service, suites, { url, only });
}
