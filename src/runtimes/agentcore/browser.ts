import { randomUUID } from 'node:crypto';
import { StartBrowserSessionCommand, StopBrowserSessionCommand } from '@aws-sdk/client-bedrock-agentcore';
import type { BrowserSource } from '../../drivers/playwright/source.ts';
import type { Job, JobHooks, Outcome } from '../../program/job.ts';
import { UserError } from '../../program/user-error.ts';
import { firstLineOf, runWithAttempts } from '../attempts.ts';
import { closableRuntime } from '../closable.ts';
import { connectBrowser, runOnBrowser } from '../remote-browser.ts';
import type { Runtime } from '../runtime.ts';
import { withSessions } from '../sessions.ts';
import { createClient, refuseLocalTarget, type ServiceOptions, seeThrough, withinQuota } from './service.ts';
import { presignedLink, signedHeaders } from './signing.ts';

const MAX_SESSION_SECONDS = 28_800;
const SET_UP_SECONDS = 120;
/** A test's timeout pauses while a model thinks, but a session's does not. */
const THINKING_SECONDS = 1800;

export interface AgentCoreBrowserOptions extends ServiceOptions {
  browserId: string;
  warn: (message: string) => void;
}

/** The agent runs here. Each test rents a browser session of its own. */
export function createAgentCoreBrowserRuntime(options: AgentCoreBrowserOptions): Runtime {
  const { browserId: browserIdentifier, warn } = options;
  const client = createClient(options);
  const starting = withinQuota('StartBrowserSession');
  const stopping = withinQuota('StopBrowserSession');

  function start(job: Job, hooks: JobHooks) {
    const seconds = Math.ceil(job.timeoutMs / 1000) + SET_UP_SECONDS + (hooks.ask ? THINKING_SECONDS : 0);
    const command = new StartBrowserSessionCommand({
      browserIdentifier,
      name: `plainproof-${job.id}`.replace(/[^\w-]/g, '-').slice(0, 100),
      sessionTimeoutSeconds: Math.min(seconds, MAX_SESSION_SECONDS),
      viewPort: { width: 1280, height: 720 },
      // One token for all retries, so that a reply which got lost can't start a second session.
      clientToken: randomUUID(),
    });
    return starting(() => seeThrough((limit) => client.send(command, limit)), hooks.signal);
  }

  async function stop(sessionId: string | undefined) {
    const command = new StopBrowserSessionCommand({ browserIdentifier, sessionId });
    await stopping(() => seeThrough((limit) => client.send(command, limit))).catch((error: Error) => {
      const hasEnded = error.cause instanceof Error && /^(ResourceNotFound|Conflict)/.test(error.cause.name);
      if (!hasEnded) warn(`Browser session ${sessionId} stays open until its timeout. ${firstLineOf(error)}`);
    });
  }

  async function rent(job: Job, hooks: JobHooks): Promise<{ drivers: BrowserSource; release: () => Promise<void> }> {
    const { sessionId, streams } = await start(job, hooks);
    try {
      hooks.signal.throwIfAborted();
      const base = `bedrock-agentcore.${await client.config.region()}.amazonaws.com/browser-streams/${browserIdentifier}/sessions/${sessionId}`;
      const automation = streams?.automationStream?.streamEndpoint ?? `wss://${base}/automation`;
      const url = await presignedLink(client, streams?.liveViewStream?.streamEndpoint ?? `https://${base}/live-view`);
      if (url) hooks.onEvent?.({ type: 'live-view', url });
      const browser = await connectBrowser(automation, await signedHeaders(client, automation), !needsOwnContext(job));
      return { drivers: browser, release: () => browser.close().finally(() => stop(sessionId)) };
    } catch (error) {
      await stop(sessionId);
      throw error;
    }
  }

  async function attempt(job: Job, hooks: JobHooks): Promise<Outcome> {
    const { drivers, release } = await rent(job, hooks);
    return runOnBrowser(job, drivers, hooks).finally(release);
  }

  const runtime = closableRuntime(
    async (job, hooks) =>
      refuseLocalTarget(job, options) ?? runWithAttempts('browser', hooks.signal, () => attempt(job, hooks)),
    () => client.destroy(),
  );
  return withSessions(runtime, async (job, hooks) => {
    const refusal = refuseLocalTarget(job, options);
    if (refusal) throw new UserError(refusal.verdict.reason);
    // Whoever gives the lines thinks between them.
    return rent({ ...job, timeoutMs: job.timeoutMs + (hooks.ask ? 0 : THINKING_SECONDS * 1000) }, hooks);
  });
}

/** The session's first context is the one that AWS documents, but only a new one can be a device or record video. */
function needsOwnContext(job: Job): boolean {
  return job.browser.device !== undefined || job.capture.video === true;
}
