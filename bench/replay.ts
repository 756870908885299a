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

/** `BENCH_AGAINST` lists the `dist/plainproof.js` of other builds, such as a release. Each makes its own recording. */
async function otherBuilds(url: string): Promise<Record<string, () => Promise<Cost>>> {
  const builds: Record<string, () => Promise<Cost>> = {};
  for (const [index, bin] of (process.env.BENCH_AGAINST?.split(',') ?? []).entries()) {
    const copy = join(scratch, `carddemo-${index}.yaml`);
    copyFileSync('sample-app/carddemo.yaml', copy);
    const run = (): Promise<Cost> => timeNode([resolve(bin), 'run', copy, '--url', url]);
    await run();
    builds[bin] = run;
  }
  return builds;
}

export async function replay(): Promise<void> {
  const app = await startCardDemo();
  copyFileSync('sample-app/carddemo.yaml', suite);
  // The bare loop runs from there.
  symlinkSync(resolve('node_modules'), join(scratch, 'node_modules'));
  const run = [BIN, 'run', suite, '--url', app.url];
  await timeNode(run);
  const [bare, plan] = [join(scratch, 'bare-loop.mjs'), join(scratch, 'plan.json')];
  await build({ entryPoints: ['bench/bare-loop.ts'], outfile: bare, format: 'esm', platform: 'node' });
  writeFileSync(plan, JSON.stringify(await barePlan(app.url)));

  const others = await otherBuilds(app.url);
  const results = await interleave<string, Cost>(Number(process.env.BENCH_ROUNDS ?? 3), {
    ours: () => timeNode(run),
    bare: () => timeNode([bare, plan]),
    ...others,
  });
  await app.close();
  for (const peer of ['bare', ...Object.keys(others)]) {
    const of = (name: string, figure: 'seconds' | 'cpuSeconds' | 'nodeCpuSeconds'): number =>
      median((results[name] ?? []).map((cost) => cost[figure]));
    const label = peer === 'bare' ? 'a bare playwright-core loop' : peer;
    report("Replay of CardDemo's suite", of('ours', 'seconds'), of(peer, 'seconds'), 's', label);
    report('The same, CPU', of('ours', 'cpuSeconds'), of(peer, 'cpuSeconds'), 's', label);
    report('Of that, in Node', of('ours', 'nodeCpuSeconds'), of(peer, 'nodeCpuSeconds'), 's', label);
  }
}
