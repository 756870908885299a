import { setTimeout as sleep } from 'node:timers/promises';
import { startCardDemo } from '../sample-app/server.ts';
import { launchBrowser } from '../src/drivers/playwright/browser.ts';
import { loadPagesOnly } from './floor.ts';
import { driveFlow, flowTest, runFreeWorded, runTests } from './flow.ts';
import { BINARY, compiled, interleave, median, peakMemory, ROUNDS, report, timeNode } from './measure.ts';
import { type Server, type ServerName, startServer } from './servers.ts';

const REST_MS = 700;
const PEERS = ['@playwright/mcp', 'chrome-devtools-mcp'] as const;

function each<Result>(run: (name: ServerName) => Promise<Result>): Record<ServerName, () => Promise<Result>> {
  return {
    plainproof: () => run('plainproof'),
    '@playwright/mcp': () => run(PEERS[0]),
    'chrome-devtools-mcp': () => run(PEERS[1]),
  };
}

export async function startUp(): Promise<void> {
  const results = await interleave(
    9,
    each(async (name) => {
      const server = await startServer(name);
      await server.close();
      return server;
    }),
  );
  const time = (name: ServerName): number => median(results[name].map(({ startUpMs }) => startUpMs));
  for (const peer of PEERS) {
    report('Spawn to tools/list', time('plainproof'), time(peer), 'ms', peer);
    report(
      'Tool definitions',
      results.plainproof[0]?.toolCharacters ?? 0,
      results[peer][0]?.toolCharacters ?? 0,
      'characters',
      peer,
    );
  }
}

/** A new app each time, so that a peer's one browser profile is signed out again. */
async function timeOnNewApp(work: (url: string) => Promise<void>): Promise<number> {
  const app = await startCardDemo();
  // No contestant pays for what the one before it does after its reply.
  await sleep(REST_MS);
  const startedAt = performance.now();
  await work(app.url);
  const ms = performance.now() - startedAt;
  await app.close();
  return ms;
}

export async function warmFlow(): Promise<void> {
  const servers = new Map<ServerName, Server>();
  const browser = await launchBrowser({ browserPath: BINARY });
  const results = await interleave(12, {
    ...each(async (name) => {
      const server = servers.get(name) ?? (await startServer(name));
      servers.set(name, server);
      return timeOnNewApp((url) =>
        name === 'plainproof' ? runTests(server, url, [flowTest('Flow')]) : driveFlow(name, server, url),
      );
    }),
    floor: () =>
      timeOnNewApp(async (url) => {
        const page = await browser.newPage();
        await loadPagesOnly(page, url);
        await page.close();
      }),
  });
  await Promise.all([browser, ...servers.values()].map((contestant) => contestant.close()));
  const warm = (name: keyof typeof results): number => median(results[name].slice(1));
  for (const peer of PEERS) {
    report('Ten actions over MCP, warm', warm('plainproof'), warm(peer), 'ms', peer);
    report('Their page loads alone, by a bare script', warm('floor'), warm(peer), 'ms', peer);
  }
}

export async function textSent(): Promise<void> {
  const [ours, theirs] = await Promise.all([startServer('plainproof'), startServer(PEERS[0])]);
  const { url, close } = await startCardDemo();
  await driveFlow(PEERS[0], theirs, url);
  const flows = {
    'in literal wording': () => runTests(ours, url, [flowTest('Flow')]),
    'in free wording, first run': () => runFreeWorded(ours, url, 'host'),
    'in free wording, replayed': () => runFreeWorded(ours, url, 'none'),
  };
  for (const [name, run] of Object.entries(flows)) {
    const before = ours.characters;
    await run();
    report(`Text sent back for the flow ${name}`, ours.characters - before, theirs.characters, 'characters', PEERS[0]);
  }
  await Promise.all([ours.close(), theirs.close(), close()]);
}

export async function eightAtOnce(): Promise<void> {
  const app = await startCardDemo();
  const eight = Array.from({ length: 8 }, (_, index) => `Flow ${index}`);
  const peakOf = async (name: ServerName): Promise<number> => {
    const isOurs = name === 'plainproof';
    const servers = await Promise.all(
      (isOurs ? ['one'] : eight).map(() => startServer(name, { PLAINPROOF_PARALLEL: '8' })),
    );
    const work = Promise.all(
      servers.map((server) =>
        isOurs ? runTests(server, app.url, eight.map(flowTest)) : driveFlow(name, server, app.url),
      ),
    );
    const megabytes = await peakMemory(
      servers.map(({ pid }) => pid),
      work,
    );
    await Promise.all(servers.map((server) => server.close()));
    return megabytes;
  };
  const barePages = await compiled('bare-pages');
  const results = await interleave(ROUNDS, {
    ours: () => peakOf('plainproof'),
    peer: () => peakOf(PEERS[0]),
    floor: async () => (await timeNode([barePages, app.url], { memoryEveryMs: 250 })).megabytes,
  });
  await app.close();
  report('Eight tests at once, peak PSS', median(results.ours), median(results.peer), 'MB', `eight of ${PEERS[0]}`);
  report("Eight tests at once, the floor's", median(results.floor), median(results.peer), 'MB', `eight of ${PEERS[0]}`);
}
