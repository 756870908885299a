import { copyFileSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { startCardDemo } from '../sample-app/server.ts';
import { Variables } from '../src/agent/variables.ts';
import { Secrets } from '../src/evidence/secrets.ts';
import { jobSchema, type Line } from '../src/program/job.ts';
import type { Program } from '../src/program/program.ts';
import { recordingFileSchema } from '../src/program/recording.ts';
import { compileSuite } from '../src/suite/compile.ts';
import { loadSuites } from '../src/suite/load.ts';
import type { BarePlan } from './bare-loop.ts';
import { BIN, type Cost, interleave, median, report, scratch, timeNode } from './measure.ts';

const suite = join(scratch, 'carddemo.yaml');

async function barePlan(url: string): Promise<BarePlan> {
  const recorded = recordingFileSchema.parse(JSON.parse(readFileSync(`${suite}.recording.json`, 'utf8'))).tests;
  const tests = (await loadSuites([suite])).flatMap((loaded) =>
    compileSuite(loaded).modules.flatMap((module) => module.tests),
  );
  const programOf = (key: string, lines: Line[], values: Record<string, string>): Program => {
    const variables = new Variables(
      jobSchema.parse({ id: key, title: key, url, lines, variables: values }),
      new Secrets({ PASSWORD: 'PASSWORD' }),
    );
    return lines.flatMap((line, index) => {
      variables.local = line.variables ?? {};
      return variables.expand(recorded[key]?.[index]?.program ?? []);
    });
  };
  return {
    url,
    logins: Object.fromEntries(
      tests.flatMap(({ login, variables }) =>
        login ? [[login.key, programOf(`(login) ${login.key}`, login.lines, variables)]] : [],
      ),
    ),
    tests: tests.map(({ login, recordingKey, lines, variables }) => ({
      login: login?.key,
      program: programOf(recordingKey, lines, variables),
    })),
  };
}

export async function replay(): Promise<void> {
  const app = await startCardDemo();
  copyFileSync('sample-app/carddemo.yaml', suite);
  symlinkSync(resolve('node_modules'), join(scratch, 'node_modules'));
  const run = [BIN, 'run', suite, '--url', app.url];
  await timeNode(run);
  const exported = join(scratch, 'exported');
  await timeNode([BIN, 'export', suite, '--to', 'playwright', '--out', exported]);
  const [bare, plan] = [join(scratch, 'bare-loop.mjs'), join(scratch, 'plan.json')];
  await build({ entryPoints: ['bench/bare-loop.ts'], outfile: bare, format: 'esm', platform: 'node' });
  writeFileSync(plan, JSON.stringify(await barePlan(app.url)));

  const playwright = (workers: number) => (): Promise<Cost> =>
    timeNode([resolve('node_modules/@playwright/test/cli.js'), 'test', `--workers=${workers}`, '--reporter=dot'], {
      cwd: exported,
      env: { PLAINPROOF_URL: app.url },
    });
  const results = await interleave(3, {
    ours: () => timeNode(run),
    two: playwright(2),
    four: playwright(4),
    bare: () => timeNode([bare, plan]),
    pictured: () => timeNode([bare, plan, '--screenshot']),
  });
  await app.close();
  const wall = (costs: Cost[]): number => median(costs.map(({ seconds }) => seconds));
  const cpu = (costs: Cost[]): number => median(costs.map(({ cpuSeconds }) => cpuSeconds));
  report(
    "Replay of CardDemo's suite",
    wall(results.ours),
    Math.min(wall(results.two), wall(results.four)),
    's',
    '@playwright/test with 2 or 4 workers, whichever is faster',
  );
  report('The same, CPU', cpu(results.ours), cpu(results.bare), 's', 'a bare playwright-core loop');
  report('The same, CPU', cpu(results.ours), cpu(results.pictured), 's', 'that loop with a screenshot of each test');
  const inNode = (costs: Cost[]): number => median(costs.map(({ nodeCpuSeconds }) => nodeCpuSeconds));
  report('Of that, in Node', inNode(results.ours), inNode(results.bare), 's', 'the bare loop');
}
