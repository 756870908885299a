import { startCardDemo } from '../sample-app/server.ts';
import { driveFlow, flowTest, runTests } from './flow.ts';
import { interleave, median, peakMemory, report } from './measure.ts';
import { type Server, type ServerName, startServer } from './servers.ts';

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

export async function warmFlow(): Promise<void> {
  const servers = new Map<ServerName, Server>();
  const results = await interleave(
    8,
    each(async (name) => {
      const server = servers.get(name) ?? (await startServer(name));
      servers.set(name, server);
      // A new app each time, so that a peer's one browser profile is signed out again.
      const app = await startCardDemo();
      const [startedAt, before] = [performance.now(), server.characters];
      await (name === 'plainproof' ? runTests(server, app.url, [flowTest('Flow')]) : driveFlow(name, server, app.url));
      const result = { ms: performance.now() - startedAt, characters: server.characters - before };
      await app.close();
      return result;
    }),
  );
  await Promise.all([...servers.values()].map((server) => server.close()));
  const warm = (name: ServerName): number => median(results[name].slice(1).map(({ ms }) => ms));
  for (const peer of PEERS) report('Ten actions over MCP, warm', warm('plainproof'), warm(peer), 'ms', peer);
  report(
    'Text sent back for that flow, first run',
    results.plainproof[0]?.characters ?? 0,
    results[PEERS[0]][0]?.characters ?? 0,
    'characters',
    PEERS[0],
  );
}

export async function eightAtOnce(): Promise<void> {
  const app = await startCardDemo();
  const eight = Array.from({ length: 8 }, (_, index) => `Flow ${index}`);
  const results = await interleave(
    3,
    each(async (name) => {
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
    }),
  );
  await app.close();
  for (const peer of PEERS)
    report(
      'Eight tests at once, peak PSS',
      median(results.plainproof),
      median(results[peer]),
      'MB',
      `eight of ${peer}`,
    );
}
