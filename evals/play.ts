import pLimit from 'p-limit';
import { type CardDemoOptions, type ObservedRequest, startCardDemo } from '../sample-app/server.ts';
import { jobSchema, type Outcome } from '../src/program/job.ts';
import type { TestRecording } from '../src/program/recording.ts';
import { createLocalRuntime } from '../src/runtimes/local.ts';
import { compileSuite } from '../src/suite/compile.ts';
import { loadSuites } from '../src/suite/load.ts';

export const runtime = createLocalRuntime();
const limit = pLimit(4);

export async function testsOf(file: string) {
  return (await loadSuites([file])).flatMap((loaded) => compileSuite(loaded).modules.flatMap((module) => module.tests));
}

type Test = Awaited<ReturnType<typeof testsOf>>[number];

/** Runs a test, its login included, with no model on a CardDemo of its own, and notes the requests that it sent. */
export function play(
  test: Test,
  options: CardDemoOptions,
  recording?: TestRecording,
): Promise<Outcome & { requests: ObservedRequest[] }> {
  return limit(async () => {
    const requests: ObservedRequest[] = [];
    const app = await startCardDemo({ ...options, onRequest: (request) => requests.push(request) });
    const start = test.start ? [{ text: `Go to ${test.start}`, role: 'step' }] : [];
    const lines = [...(test.login?.lines ?? []), ...start, ...test.lines];
    const job = jobSchema.parse({
      ...test,
      login: undefined,
      start: undefined,
      lines,
      url: app.url,
      recording,
      secrets: { PASSWORD: 'PASSWORD' },
      stepTimeoutMs: 2000,
    });
    const outcome = await runtime.run(job, { signal: new AbortController().signal });
    await app.close();
    return { ...outcome, requests };
  });
}
