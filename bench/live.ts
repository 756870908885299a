import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startCardDemo } from '../sample-app/server.ts';
import { FLOW, flowTest, lineOf, OUTCOME } from './flow.ts';
import { interleave, median, report, scratch } from './measure.ts';
import { type Server, startServer } from './servers.ts';

const PEER = '@playwright/mcp';
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 9);
const REST_MS = 700;

interface Cost {
  ms: number;
  /** Of the replies' text. */
  text: number;
  /** Ours: the replies' structured form, which some hosts show in place of the text. The peer's: its snapshot files. */
  other: number;
}

/** Opens the app, and gives the function that takes the ten steps and counts the other characters. */
type Contestant = (server: Server, url: string) => Promise<() => Promise<number>>;

const ours: Contestant = async ({ call }, url) => {
  const sessionId = (await call('try_steps', { url })).data?.sessionId;
  return async () => {
    let structured = 0;
    for (const [at, step] of flowTest('Flow').steps.entries()) {
      const { text, data } = await call('try_steps', { sessionId, steps: [step] });
      if (data?.kept !== at + 1) throw new Error(text);
      structured += JSON.stringify(data).length;
      if (process.env.BENCH_SHOW) console.log(text);
    }
    // Closing is no step, so nothing waits for it here.
    setImmediate(() => void call('try_steps', { sessionId, close: true }));
    return structured;
  };
};

/** The peer's snapshots come as files, which an agent must read to find an element. Only those that it needs count. */
const theirs: Contestant = async ({ call }, url) => {
  let [read, page, unread] = [0, '', ''];
  const act = async (tool: string, args: Record<string, unknown>): Promise<void> => {
    const { text } = await call(tool, args);
    if (process.env.BENCH_SHOW) console.log(text);
    const file = /\[Snapshot\]\((.+?)\)/.exec(text)?.[1];
    if (file) unread = resolve(scratch, file);
    else if (text.includes('[ref=')) [page, unread] = [text, ''];
  };
  const lines = (): string[] => {
    if (unread) {
      page = readFileSync(unread, 'utf8');
      read += page.length;
    }
    unread = '';
    return page.split('\n');
  };
  await act('browser_navigate', { url });
  lines();
  read = 0;
  return async () => {
    for (const step of FLOW) {
      const target = /\[ref=(\w+)\]/.exec(lineOf(step, lines()) ?? '')?.[1];
      await ('click' in step ? act('browser_click', { target }) : act('browser_type', { target, text: step.value }));
    }
    await call('browser_wait_for', { text: OUTCOME });
    return read;
  };
};

async function costOf(contestant: Contestant, server: Server): Promise<Cost> {
  const app = await startCardDemo();
  const takeSteps = await contestant(server, app.url);
  await sleep(REST_MS);
  const [startedAt, before] = [performance.now(), server.characters];
  const other = await takeSteps();
  const cost = { ms: performance.now() - startedAt, text: server.characters - before, other };
  await sleep(REST_MS);
  await app.close();
  return cost;
}

/** Nine actions and a check on CardDemo, one a call, in a browser that is already on its first page. */
export async function liveSteps(): Promise<void> {
  const [own, peer] = await Promise.all([startServer('plainproof'), startServer(PEER, {}, true)]);
  const rounds = await interleave(ROUNDS + 1, { own: () => costOf(ours, own), peer: () => costOf(theirs, peer) });
  await Promise.all([own.close(), peer.close()]);
  const warm = (name: 'own' | 'peer', figure: keyof Cost): number =>
    median(rounds[name].slice(1).map((cost) => cost[figure]));
  const seen = warm('peer', 'text') + warm('peer', 'other');
  report('Ten steps, one a call', warm('own', 'ms'), warm('peer', 'ms'), 'ms', PEER);
  report('Their replies, as text', warm('own', 'text'), seen, 'characters', `${PEER} with the snapshots that it needs`);
  report('Their replies, as structured content', warm('own', 'other'), seen, 'characters', 'the same');
  report(
    'Their replies, as text',
    warm('own', 'text'),
    warm('peer', 'text'),
    'characters',
    `${PEER} with no snapshot read`,
  );
}
