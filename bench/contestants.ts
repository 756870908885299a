import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { JSONReport, JSONReportSuite } from '@playwright/test/reporter';
import { digest } from '../evals/widgets/bundle.ts';
import { runResultSchema } from '../src/program/result.ts';
import { RunStore } from '../src/store/run-store.ts';
import { barePlan } from './bare-plan.ts';
import { type Cost, compiled, HOME, scratch, timeNode } from './measure.ts';

/** A suite, and the app that it runs on. The peer's spec is named after the app. */
export interface Work {
  app: string;
  suite: string;
  url: string;
  /** The ids of the tests that must fail. All others must pass. */
  failing: string[];
}

export type Contestant = () => Promise<Cost>;

function requireFailures(found: string[], { failing }: Work, details: string): void {
  if (found.toSorted().join() === failing.toSorted().join()) return;
  throw new Error(`Expected [${failing}] to fail, and found [${found}].\n${details}`);
}

const copyOf = (bin: string, { app, suite }: Work): string =>
  resolve('.cache/bench', `${app}-${digest([bin, readFileSync(suite, 'utf8')])}.yaml`);

/** A replay by this `dist/plainproof.js`, at its defaults. A first run makes the recording, which is kept for later. */
export async function plainproof(bin: string, work: Work): Promise<Contestant> {
  const suite = copyOf(bin, work);
  const profile = process.env.BENCH_PROFILE
    ? ['--cpu-prof', `--cpu-prof-dir=${resolve(process.env.BENCH_PROFILE)}`]
    : [];
  const run = async (): Promise<Cost> => {
    rmSync(join(HOME, 'runs'), { recursive: true, force: true });
    const args = [...profile, resolve(bin), 'run', suite, '--url', work.url, '--json'];
    const cost = await timeNode(args, { mayFail: true });
    const others = runResultSchema.parse(JSON.parse(cost.stdout)).tests.filter(({ status }) => status !== 'passed');
    requireFailures(
      others.map(({ id, status }) => (status === 'failed' ? id : `${id} (${status})`)),
      work,
      others.map(({ id, line, reason }) => `${id}: ${line}: ${reason}`).join('\n'),
    );
    return cost;
  };
  mkdirSync(dirname(suite), { recursive: true });
  copyFileSync(work.suite, suite);
  if (!existsSync(`${suite}.recording.json`)) await run();
  return run;
}

export const playwrightTest =
  (workers: number, work: Work): Contestant =>
  async () => {
    const cli = resolve('node_modules/@playwright/test/cli.js');
    const cost = await timeNode([cli, 'test', '-c', resolve('bench/specs'), `--workers=${workers}`], {
      // The last keeps it from describing the page of a failed test.
      env: { BENCH_APP: work.app, BENCH_URL: work.url, PLAYWRIGHT_NO_COPY_PROMPT: '1' },
      mayFail: true,
    });
    const specsOf = ({ specs, suites = [] }: JSONReportSuite): JSONReportSuite['specs'] => [
      ...specs,
      ...suites.flatMap(specsOf),
    ];
    const report: JSONReport = JSON.parse(cost.stdout);
    if (report.errors.length > 0) throw new Error(JSON.stringify(report.errors));
    const failed = report.suites.flatMap(specsOf).filter(({ ok }) => !ok);
    requireFailures(
      failed.map(({ title }) => title.split(' ')[0] ?? ''),
      work,
      failed.map(({ title, tests }) => `${title}: ${tests[0]?.results[0]?.error?.message}`).join('\n'),
    );
    return cost;
  };

/** The index of the line at which each failing test ends. One replay finds them, and they are kept for later. */
async function stopsOf(work: Work, replay: Contestant, file: string): Promise<Record<string, number>> {
  if (!work.failing.length) return {};
  if (!existsSync(file)) {
    const { runId } = runResultSchema.parse(JSON.parse((await replay()).stdout));
    const stops = work.failing.map(async (id) => {
      const kept = await new RunStore(HOME).readEvidence(runId, id);
      return [id, kept?.evidence.lines.findIndex(({ status }) => status === 'failed')];
    });
    writeFileSync(file, JSON.stringify(Object.fromEntries(await Promise.all(stops))));
  }
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** It plays the recording that `plainproof` made. */
export async function bareLoop(bin: string, work: Work, flags: string[] = []): Promise<Contestant> {
  const [suite, plan] = [copyOf(bin, work), join(scratch, 'plan.json')];
  const stops = await stopsOf(work, await plainproof(bin, work), `${suite}.stops.json`);
  const script = await compiled('bare-loop');
  writeFileSync(plan, JSON.stringify(await barePlan(suite, work.url, stops)));
  return () => timeNode([script, plan, ...flags]);
}
