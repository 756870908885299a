/**
 * Replays against `@playwright/test` and a bare loop.
 *
 * BENCH_ONLY      the contestants to run, from ours, peer, bare and floor
 * BENCH_WORKERS   the peer's numbers of workers. The first round tries each, and later rounds run the fastest
 * BENCH_AGAINST   the `dist/plainproof.js` of other builds, such as a release
 * BENCH_PROFILE   a folder for CPU profiles of our Node process
 */
import { availableParallelism } from 'node:os';
import expectedFailures from '../sample-app/expected-failures.json' with { type: 'json' };
import { startCardDemo } from '../sample-app/server.ts';
import { type AppName, startApp } from './apps/serve.ts';
import { bareLoop, type Contestant, plainproof, playwrightTest, type Work } from './contestants.ts';
import { BIN, type Cost, median, ROUNDS, report } from './measure.ts';

const listIn = (name: string): string[] | undefined => process.env[name]?.split(',');
const isWanted = (name: string): boolean => listIn('BENCH_ONLY')?.includes(name) ?? true;
const FLOOR = 'the floor';
const CORES = availableParallelism();

/** Together they fail ten tests. */
const BUGS = [
  'generic-login-error',
  'account-row-missing',
  'view-cards-missing',
  'card-status-not-saved',
  'paging-skips-row',
  'payment-leaves-balance',
  'report-count-tenfold',
  'wrong-user-deleted',
] as const;

const cpuOf = ({ cpu }: Cost): number => cpu.node + cpu.browser + cpu.pages;
const secondsOf = ({ seconds }: Cost): number => seconds;

async function run(name: string, contestant: Contestant): Promise<Cost> {
  const cost = await contestant();
  const parts = Object.entries(cost.cpu).map(([kind, seconds]) => `${kind} ${seconds.toFixed(1)}`);
  console.log(`  ${name}: ${cost.seconds.toFixed(1)} s, CPU ${cpuOf(cost).toFixed(1)} s (${parts.join(', ')})`);
  return cost;
}

async function race(title: string, work: Work, workers: number[], withBareLoop = false): Promise<void> {
  const contestants = new Map<string, Contestant>();
  if (isWanted('ours')) contestants.set('plainproof', await plainproof(BIN, work));
  for (const bin of listIn('BENCH_AGAINST') ?? []) contestants.set(bin, await plainproof(bin, work));
  if (withBareLoop && isWanted('bare')) contestants.set('a bare playwright-core loop', await bareLoop(BIN, work));
  const peers = (isWanted('peer') ? (listIn('BENCH_WORKERS')?.map(Number) ?? workers) : []).map((count) => {
    const name = `@playwright/test with ${count} workers`;
    contestants.set(name, playwrightTest(count, work));
    return name;
  });
  if (isWanted('floor')) contestants.set(FLOOR, await bareLoop(BIN, work, ['--floor']));

  const costs = new Map<string, Cost[]>();
  const figure = (name: string, of: (cost: Cost) => number): number => median((costs.get(name) ?? []).map(of));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, contestant] of contestants)
      costs.set(name, [...(costs.get(name) ?? []), await run(name, contestant)]);
    if (round > 0) continue;
    for (const slower of peers.toSorted((a, b) => figure(a, secondsOf) - figure(b, secondsOf)).slice(1)) {
      contestants.delete(slower);
      costs.delete(slower);
    }
    // No aim is measured against it, so once is enough.
    contestants.delete(FLOOR);
  }
  for (const ours of ['plainproof', FLOOR].filter((name) => costs.has(name))) {
    const whose = ours === FLOOR ? `${title}, the floor's` : `${title},`;
    for (const name of [...costs.keys()].filter((other) => other !== 'plainproof' && other !== ours)) {
      report(`${whose} wall time`, figure(ours, secondsOf), figure(name, secondsOf), 's', name);
      report(`${whose} CPU`, figure(ours, cpuOf), figure(name, cpuOf), 's', name);
    }
  }
}

async function singlePage(app: AppName, title: string): Promise<void> {
  const { url, close } = await startApp(app);
  await race(title, { app, suite: `bench/apps/${app}.yaml`, url, failing: [] }, [CORES, CORES + 1]).finally(close);
}

async function cardDemo(bugs: readonly (keyof typeof expectedFailures)[]): Promise<void> {
  const { url, close } = await startCardDemo({ bugs });
  const failing = bugs.flatMap((bug) => expectedFailures[bug]);
  const work = { app: 'carddemo', suite: 'sample-app/carddemo.yaml', url, failing };
  // A failing check leaves its worker idle, so more workers pay there.
  const racing =
    bugs.length > 0
      ? race('CardDemo with ten tests failing', work, [CORES * 2, CORES * 3])
      : race('CardDemo', work, [CORES, CORES + 1], true);
  await racing.finally(close);
}

export const replays: Record<string, () => Promise<void>> = {
  helpdesk: () => singlePage('helpdesk', 'Helpdesk (React, MUI)'),
  stockroom: () => singlePage('stockroom', 'Stockroom (Vue, Element Plus)'),
  replay: () => cardDemo([]),
  failing: () => cardDemo(BUGS),
};
