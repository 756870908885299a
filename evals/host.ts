import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { RunResult } from '../src/program/result.ts';
import { isUnderWay } from '../src/reports/wording.ts';
import { RunStore } from '../src/store/run-store.ts';
import type { RunningApp, Trial } from './cases.ts';
import { BIN, cliJson, homeOf, startCli, type Workspace } from './cli.ts';

const POLL_MS = 2000;
/** Enough for a round of questions to be worth an assistant's turn. */
const SIDE_BY_SIDE = '10';

async function startServer(workspace: Workspace): Promise<{ port: string; close: () => Promise<unknown> }> {
  const server = startCli(workspace, ['serve', '--port', '0', '--parallel', SIDE_BY_SIDE, ...workspace.flags]);
  server.stderr.pipe(process.stderr);
  const exited = once(server, 'exit');
  for await (const line of createInterface(server.stdout)) {
    const port = /serving at \S+:(\d+)/.exec(line)?.[1];
    if (port) return { port, close: async () => server.kill() && exited };
  }
  throw new Error('plainproof serve did not start.');
}

function printInstructions(port: string, runIds: string[]): void {
  const call = `node ${BIN} call --port ${port}`;
  console.log(`Give the lines below to an assistant that has not seen the evals folder.

  These test runs have questions for you. Use only these commands, and read no file but the images that they name.
${runIds.map((runId) => `    ${call} get_results '{"runId": "${runId}"}'`).join('\n')}
  Answer all open questions of a run in one call, as their instructions say. Its reply has the next questions.
    ${call} answer - <<'JSON'
    {"runId": "…", "answers": [{"id": "q1", "answer": {…}}]}
    JSON
  Serve every run in each turn, until all have finished.
`);
}

async function ending(store: RunStore, runId: string): Promise<RunResult> {
  for (;;) {
    await sleep(POLL_MS);
    const result = await store.read(runId);
    if (result && !isUnderWay(result)) return result;
  }
}

/** Starts all trials at once, each with an app of its own, and waits for an outside assistant to see them through. */
export async function runWithHost(workspace: Workspace, copies: Map<Trial, string>): Promise<Map<Trial, RunResult>> {
  const server = await startServer(workspace);
  const apps: RunningApp[] = [];
  try {
    const runs = new Map<Trial, string>();
    const starts = await Promise.allSettled(
      [...copies].map(async ([trial, suite]) => {
        const app = await trial.start();
        apps.push(app);
        const input = JSON.stringify({
          suite,
          url: app.url,
          model: 'host',
          only: trial.cases.map(({ id }) => id).sort(),
        });
        const reply = await cliJson(workspace, ['call', 'run_suite', input, '--port', server.port]);
        runs.set(trial, z.object({ runId: z.string() }).parse(reply).runId);
      }),
    );
    for (const start of starts) if (start.status === 'rejected') throw start.reason;
    printInstructions(server.port, [...runs.values()].sort());
    const store = new RunStore(homeOf(workspace));
    const results = new Map<Trial, RunResult>();
    for (const [trial, runId] of runs) results.set(trial, await ending(store, runId));
    // The assistant's last call is still waiting for its reply.
    await sleep(POLL_MS);
    return results;
  } finally {
    await server.close();
    await Promise.all(apps.map((app) => app.close()));
  }
}
