import { Readable } from 'node:stream';
import { InvokeAgentRuntimeCommand, StopRuntimeSessionCommand } from '@aws-sdk/client-bedrock-agentcore';
import { firstLineOf, LostError } from '../attempts.ts';
import { closableRuntime } from '../closable.ts';
import { readMessages } from '../remote/event-stream.ts';
import type { ToWorker } from '../remote/protocol.ts';
import { runOnWorker, type WorkerLink } from '../remote/run-on-worker.ts';
import type { Runtime } from '../runtime.ts';
import { createClient, refuseLocalTarget, type ServiceOptions, seeThrough, withinQuota } from './service.ts';

/** Another session would meet the same refusal. */
const FINAL = /^(AccessDenied|ResourceNotFound|Validation|UnrecognizedClient|ExpiredToken|CredentialsProvider)/;

export interface AgentCoreRuntimeOptions extends ServiceOptions {
  arn: string;
  warn: (message: string) => void;
}

/** The agent and its browser run in AgentCore Runtime, in a session, and so a machine, for each test. */
export function createAgentCoreRuntime(options: AgentCoreRuntimeOptions): Runtime {
  const { arn: agentRuntimeArn, warn } = options;
  const client = createClient({ ...options, region: agentRuntimeArn.split(':')[3] });
  const invoking = withinQuota('InvokeAgentRuntime');
  const stopping = withinQuota('StopRuntimeSession');

  function link(runtimeSessionId: string): WorkerLink {
    const session = { agentRuntimeArn, runtimeSessionId };
    async function invoke(message: ToWorker, signal: AbortSignal) {
      const payload = Buffer.from(JSON.stringify(message));
      const command = new InvokeAgentRuntimeCommand({ ...session, contentType: 'application/json', payload });
      const { response } = await invoking(() => client.send(command, { abortSignal: signal }), signal).catch(
        (error: Error) => {
          const name = error.cause instanceof Error ? error.cause.name : '';
          // Only a named refusal shows that the job never reached a worker.
          throw FINAL.test(name) ? error : new LostError(error.message, name !== 'RuntimeClientError');
        },
      );
      if (!(response instanceof Readable)) throw new LostError('AgentCore sent an empty response.', true);
      return response;
    }
    return {
      open: async (request, signal) => readMessages(await invoke(request, signal)),
      send: async (message, signal) => void (await (await invoke(message, signal)).transformToString()),
      async close() {
        const command = new StopRuntimeSessionCommand(session);
        await stopping(() => seeThrough((limit) => client.send(command, limit))).catch((error: Error) => {
          if (error.cause instanceof Error && error.cause.name === 'ResourceNotFoundException') return;
          warn(`Runtime session ${runtimeSessionId} may stay open until it has been idle. ${firstLineOf(error)}`);
        });
      },
    };
  }

  return closableRuntime(
    async (job, hooks) => refuseLocalTarget(job, options) ?? runOnWorker(job, hooks, link),
    () => client.destroy(),
  );
}
