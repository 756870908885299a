// What the timeline costs tests that pass, and what drawing it costs. It counts CPU, which other work disturbs least.
import { readFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { startCardDemo } from '../sample-app/server.ts';
import { runJob } from '../src/agent/session/run-job.ts';
import { launchBrowser } from '../src/drivers/playwright/browser.ts';
import { driversOn } from '../src/drivers/playwright/source.ts';
import { type Job, jobSchema } from '../src/program/job.ts';
import { compileSuite } from '../src/suite/compile.ts';
import { loadSuites } from '../src/suite/load.ts';
import { processTree } from './cpu.ts';

const EVERY_NTH_TEST = 10;
const ROUNDS = 3;
const MS_A_TICK = 10;
const WAYS: Record<string, Job['capture']> = {
  off: {},
  'on, and not drawn': { timeline: 'failures' },
  drawn: { timeline: 'all' },
  'a screenshot of each line': { stepScreenshots: true },
};

/** Of this process and the browser, with the renderers that have ended. Linux only. */
function cpuMs(): number {
  const ticksOf = (pid: number): number[] => {
    try {
      return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(11, 15).map(Number) ?? [];
    } catch {
      // It has just ended, and counts for its parent.
      return [];
    }
  };
  return processTree([process.pid])
    .flatMap(ticksOf)
    .reduce((sum, ticks) => sum + ticks * MS_A_TICK, 0);
}

const app = await startCardDemo();
const browser = await launchBrowser({});
const tests = (await loadSuites(['sample-app/carddemo.yaml']))
  .flatMap((loaded) => compileSuite(loaded).modules.flatMap((module) => module.tests))
  .filter((_, index) => index % EVERY_NTH_TEST === 0);
const jobs = tests.map(({ id, title, login, lines, variables }) =>
  jobSchema.parse({
    id,
    title,
    url: app.url,
    lines: [...(login?.lines ?? []), ...lines],
    variables,
    secrets: { PASSWORD: 'PASSWORD' },
  }),
);

async function cost(job: Job): Promise<number> {
  const before = cpuMs();
  const { verdict } = await runJob(job, driversOn(browser), { signal: new AbortController().signal });
  if (verdict.status !== 'passed') throw new Error(`${job.id}: ${verdict.reason}`);
  return cpuMs() - before;
}

try {
  for (const job of jobs) await cost(job);
  const totals = new Map<string, number>();
  for (let round = 0; round < ROUNDS; round++)
    for (const job of jobs)
      for (const [way, capture] of round % 2 ? Object.entries(WAYS).reverse() : Object.entries(WAYS))
        totals.set(way, (totals.get(way) ?? 0) + (await cost({ ...job, capture })));
  const lines = jobs.flatMap((job) => job.lines).length;
  console.log(
    `${jobs.length} tests of ${lines} lines, ${ROUNDS} times, on ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`,
  );
  for (const [way, total] of totals)
    console.log(
      `${way}: ${Math.round(total / ROUNDS / jobs.length)} ms of CPU a test (${(total / (totals.get('off') ?? 0)).toFixed(2)} times)`,
    );
} finally {
  await browser.close();
  await app.close();
}
