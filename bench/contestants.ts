import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { JSONReport, JSONReportSuite } from '@playwright/test/reporter';
import { build } from 'esbuild';
import { digest } from '../evals/widgets/bundle.ts';
import { runResultSchema } from '../src/program/result.ts';
import { barePlan } from './bare-plan.ts';
import { type Cost, HOME, scratch, timeNode } from './measure.ts';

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

/**
 * A replay by this `dist/plainproof.js`, at its defaults. A first run makes the recording, which is kept for later.
 * As in CI, there is no earlier run to tell which tests are long, unless it `remembers` the one before.
 */
export async function plainproof(bin: string, work: Work, remembers = false): Promise<Contestant> {
  const suite = copyOf(bin, work);
  const profile = process.env.BENCH_PROFILE
    ? ['--cpu-prof', `--cpu-prof-dir=${resolve(process.env.BENCH_PROFILE)}`]
    : [];
  const run = async (): Promise<Cost> => {
    if (!remembers) rmSync(join(HOME, 'runs'), { recursive: true, force: true });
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

/** It plays the recording that `plainproof` made. */
export async function bareLoop(bin: string, work: Work, flags: string[] = []): Promise<Contestant> {
  await plainproof(bin, work);
  const [script, plan] = [join(scratch, 'bare-loop.mjs'), join(scratch, 'plan.json')];
  if (!existsSync(script)) symlinkSync(resolve('node_modules'), join(scratch, 'node_modules'));
  await build({ entryPoints: ['bench/bare-loop.ts'], outfile: script, format: 'esm', platform: 'node' });
  writeFileSync(plan, JSON.stringify(await barePlan(copyOf(bin, work), work.url)));
  return () => timeNode([script, plan, ...flags]);
}
