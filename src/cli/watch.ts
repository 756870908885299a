import { stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { fullPath } from '../config/load-settings.ts';
import { messageOf } from '../program/user-error.ts';
import { planRun } from '../runner/plan-browsers.ts';
import type { PlannedTest } from '../runner/planned.ts';
import type { Selection } from '../runner/select.ts';
import type { Service } from '../runner/service.ts';
import type { LoadedSuite } from '../suite/load.ts';
import { printError } from './output.ts';

const POLL_MS = 250;
/** A folder is searched for new suites at every so many polls. */
const POLLS_PER_SEARCH = 8;

export interface Watch {
  service: Service;
  paths: string[];
  selection: Selection;
  /** Aborts when the user has had enough. */
  signal: AbortSignal;
  run(suites: LoadedSuite[], selection: Selection): Promise<void>;
}

/** All that decides what a test does. Comments, layout and line numbers are no part of it. */
function contentOf({ test, module, suite }: PlannedTest): string {
  const around = [suite, module].map(({ setup, teardown }) => [setup, teardown]);
  return JSON.stringify([test, around, suite.url, suite.allowedOrigins], (key, value: unknown) =>
    key === 'sourceLine' ? undefined : value,
  );
}

const keyOf = ({ suite, test }: PlannedTest): string => `${suite.file} ${test.id}`;

/** Polling sees what file events miss: an editor that saves by renaming, a shared folder, a container's mount. */
async function stampOf(files: string[]): Promise<string> {
  // A file that is gone is a change like any other.
  const stats = await Promise.all(files.map((file) => stat(file).catch(() => undefined)));
  return stats.map((each) => `${each?.mtimeMs} ${each?.size}`).join();
}

/** Runs the suites, and then after each save the tests that are new or have changed. */
export async function watchSuites({ service, paths, selection, signal, run }: Watch): Promise<void> {
  const { workspace, settings } = service;
  let known = new Map<string, string>();
  let files: string[] = [];
  let stamp = '';
  let problem: string | undefined;
  const runChanged = async (suites: LoadedSuite[]): Promise<void> => {
    const tests = await planRun(suites, settings, selection);
    const changed = tests.filter((test) => known.get(keyOf(test)) !== contentOf(test));
    known = new Map(tests.map((test) => [keyOf(test), contentOf(test)]));
    if (!changed.length) return;
    await run(suites, { only: changed.map(({ id }) => id) });
    if (!signal.aborted) printError('\nWatching for changes. Press Ctrl+C to stop.');
  };
  const hasFolder = (await Promise.all(paths.map((path) => stat(fullPath(path, workspace.root))))).some((each) =>
    each.isDirectory(),
  );

  // Held as if by a run, the browser stays warm however long the next save takes.
  await service.runtimes.use(settings, async () => {
    for (let polls = 0; !signal.aborted; polls++) {
      const now = await stampOf(files);
      if (!polls || now !== stamp || ((hasFolder || problem) && polls % POLLS_PER_SEARCH === 0)) {
        stamp = now;
        try {
          const suites = await workspace.load(paths);
          files = suites.flatMap(({ file }) => file ?? []);
          await runChanged(suites);
          problem = undefined;
        } catch (error) {
          if (problem !== messageOf(error)) printError(`${messageOf(error)}\nWaiting for a change.`);
          problem = messageOf(error);
        }
      }
      await sleep(POLL_MS);
    }
  });
}
