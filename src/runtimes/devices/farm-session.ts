import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Writable } from 'node:stream';
import {
  CreateRemoteAccessSessionCommand,
  GetRemoteAccessSessionCommand,
  ListArtifactsCommand,
  ListRemoteAccessSessionsCommand,
  type RemoteAccessSession,
  StopRemoteAccessSessionCommand,
} from '@aws-sdk/client-device-farm';
import { UserError } from '../../program/user-error.ts';
import { poll } from '../../program/waiting.ts';
import { type FarmApi, FarmError } from './farm-api.ts';

const PAUSES = { pauseMs: 200, longestPauseMs: 5000 };
const VIDEO_WAIT_MS = 10 * 60_000;

const isOver = ({ status }: RemoteAccessSession): boolean => status === 'STOPPING' || status === 'COMPLETED';

/** One remote access session, which is billed until it is stopped. */
export class FarmSession {
  private constructor(
    private readonly api: FarmApi,
    readonly arn: string,
  ) {}

  /** It can't be cancelled, or there would be a session that nobody knows of. */
  static async create(api: FarmApi, deviceArn: string | undefined, appArn: string | undefined): Promise<FarmSession> {
    const { projectArn } = api;
    const name = `plainproof-${randomUUID()}`;
    const configuration = { parameters: { 'appium:version': '3' } };
    const command = new CreateRemoteAccessSessionCommand({ projectArn, deviceArn, appArn, name, configuration });
    const created = await api
      .call('CreateRemoteAccessSession', (client, limit) => client.send(command, limit), { once: true })
      .then(({ remoteAccessSession }) => remoteAccessSession)
      .catch(async (error: unknown) => {
        if (!(error instanceof FarmError && error.isUncertain)) throw error;
        // Only the answer may have been lost.
        const pages = await api.list(
          'ListRemoteAccessSessions',
          (nextToken) => (client, limit) =>
            client.send(new ListRemoteAccessSessionsCommand({ arn: projectArn, nextToken }), limit),
        );
        const found = pages
          .flatMap(({ remoteAccessSessions = [] }) => remoteAccessSessions)
          .find((each) => each.name === name);
        if (!found) throw error;
        return found;
      });
    if (!created?.arn)
      throw new UserError(`Device Farm did not say which session it made. Look for ${name} in its console.`);
    return new FarmSession(api, created.arn);
  }

  /** Waits for the device, and gives the address of its Appium server. */
  async endpoint(timeoutMs: number, signal: AbortSignal): Promise<string> {
    const running = async (isLast: boolean): Promise<string | undefined> => {
      const session = await this.read();
      if (isOver(session))
        throw new UserError(`Device Farm ended the session before it began: ${session.message ?? session.result}`);
      const address = session.status === 'RUNNING' ? session.endpoints?.remoteDriverEndpoint : undefined;
      if (address || !isLast) return address;
      throw new UserError(
        `Device Farm had no device ready within ${timeoutMs / 1000} s (deviceFarmTimeout). It was ${session.status}.`,
      );
    };
    return (await poll(running, { ...PAUSES, timeoutMs, signal })) ?? '';
  }

  async hasEnded(): Promise<boolean> {
    return this.read().then(
      isOver,
      (error: unknown) => error instanceof FarmError && error.code === 'NotFoundException',
    );
  }

  async stop(): Promise<void> {
    const command = new StopRemoteAccessSessionCommand({ arn: this.arn });
    await this.api
      .call('StopRemoteAccessSession', (client, limit) => client.send(command, limit))
      .catch(async (error: unknown) => {
        if (!(await this.hasEnded())) throw error;
      });
  }

  /** It is ready some minutes after the session has stopped. */
  async saveVideo(path: string, signal: AbortSignal): Promise<void> {
    const find = async (): Promise<string | undefined> => {
      const pages = await this.api.list(
        'ListArtifacts',
        (nextToken) => (client, limit) =>
          client.send(new ListArtifactsCommand({ arn: this.arn, type: 'FILE', nextToken }), limit),
      );
      return pages.flatMap(({ artifacts = [] }) => artifacts).find(({ type }) => type === 'VIDEO')?.url;
    };
    const url = await poll(find, { ...PAUSES, timeoutMs: VIDEO_WAIT_MS, signal });
    if (!url) throw new Error('it was not ready in 10 minutes');
    const { ok, status, body } = await fetch(url, { signal });
    if (!ok || !body) throw new Error(`HTTP ${status}`);
    await mkdir(dirname(path), { recursive: true });
    await body.pipeTo(Writable.toWeb(createWriteStream(path))).catch(async (error: unknown) => {
      await rm(path, { force: true });
      throw error;
    });
  }

  private async read(): Promise<RemoteAccessSession> {
    const command = new GetRemoteAccessSessionCommand({ arn: this.arn });
    const reply = await this.api.call('GetRemoteAccessSession', (client, limit) => client.send(command, limit));
    return reply.remoteAccessSession ?? {};
  }
}
