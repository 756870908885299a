import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { bridge, startChromium } from './chromium-server.ts';
import { signatureFault } from './sigv4.ts';

export const REGION = 'ap-southeast-1';
export const RUNTIME_ARN = `arn:aws:bedrock-agentcore:${REGION}:123456789012:runtime/plainproof-abc`;
const BROWSER_IDS = ['aws.browser.v1', 'custom_browser-0123456789'];
const SESSION_HEADER = 'x-amzn-bedrock-agentcore-runtime-session-id';

const startSchema = z.strictObject({
  name: z.string().min(1).max(100),
  // The real service has a default, but a session without a timeout of its own is a fault in our client.
  sessionTimeoutSeconds: z.number().int().min(1).max(28_800),
  viewPort: z.strictObject({ width: z.number().min(800).max(1920), height: z.number().min(600).max(1080) }).optional(),
  clientToken: z.string().min(33),
});

class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly type: string,
    message = type,
  ) {
    super(message);
  }
}

interface BrowserSession {
  browserId: string;
  chromium: ReturnType<typeof startChromium>;
  stream?: WebSocket;
  expiry: NodeJS.Timeout;
  open: boolean;
}

/**
 * AgentCore on loopback. A browser session is a real Chromium, and a runtime session is pinned to one of `workers`.
 * Each entry of `faults.streams` befalls one automation stream, when its client first sends a matching CDP message.
 */
export async function startFakeAgentCore(workers: string[] = []) {
  const browsers = new Map<string, BrowserSession>();
  const idsByToken = new Map<string, string>();
  const runtimes = new Map<string, { worker: string; stopped: AbortController }>();
  const callTimes = new Map<string, number[]>();
  const refusals: string[] = [];
  const faults = {
    throttle: { start: 0, stop: 0, invoke: 0 },
    maxSessions: 1000,
    loseStartReplies: 0,
    streams: [] as { on: RegExp; fault: 'drop' | 'expire' }[],
  };
  const openSessions = () =>
    [...browsers.values()].filter(({ open }) => open).length +
    [...runtimes.values()].filter(({ stopped }) => !stopped.signal.aborted).length;

  function admit(kind: keyof typeof faults.throttle, perSecond: number) {
    const recent = [...(callTimes.get(kind) ?? []).filter((time) => time > Date.now() - 1000), Date.now()];
    callTimes.set(kind, recent);
    if (recent.length > perSecond || faults.throttle[kind]-- > 0) throw new Refusal(429, 'ThrottlingException');
  }

  async function end(session: BrowserSession) {
    session.open = false;
    clearTimeout(session.expiry);
    session.stream?.terminate();
    await (await session.chromium).stop();
  }

  function startBrowser(browserId: string, body: Buffer) {
    admit('start', 30);
    if (!BROWSER_IDS.includes(browserId)) throw new Refusal(404, 'ResourceNotFoundException', 'No such browser');
    const input = startSchema.safeParse(JSON.parse(String(body)));
    if (!input.success) throw new Refusal(400, 'ValidationException', input.error.message);
    const sessionId = idsByToken.get(input.data.clientToken) ?? randomUUID().replaceAll('-', '');
    if (!browsers.has(sessionId)) {
      if (openSessions() >= faults.maxSessions) throw new Refusal(402, 'ServiceQuotaExceededException');
      const expiry = setTimeout(() => end(session), input.data.sessionTimeoutSeconds * 1000);
      const session = { browserId, chromium: startChromium(), expiry, open: true };
      browsers.set(sessionId, session);
      idsByToken.set(input.data.clientToken, sessionId);
    }
    const base = `${host}/browser-streams/${browserId}/sessions/${sessionId}`;
    const streams = {
      automationStream: { streamEndpoint: `ws://${base}/automation`, streamStatus: 'ENABLED' },
      liveViewStream: { streamEndpoint: `http://${base}/live-view` },
    };
    return { browserIdentifier: browserId, sessionId, createdAt: new Date().toISOString(), streams };
  }

  async function invoke(sessionId: string, body: Buffer, response: ServerResponse) {
    if (sessionId.length < 33 || body.length > 100e6) throw new Refusal(400, 'ValidationException');
    if (!runtimes.has(sessionId)) {
      admit('invoke', 25);
      if (openSessions() >= faults.maxSessions) throw new Refusal(402, 'ServiceQuotaExceededException');
      runtimes.set(sessionId, { worker: workers[runtimes.size % workers.length]!, stopped: new AbortController() });
    }
    const { worker, stopped } = runtimes.get(sessionId)!;
    const headers = { 'content-type': 'application/json', [SESSION_HEADER]: sessionId };
    // A caller's hanging up is not passed on: only stopping the session ends the work.
    const init = { method: 'POST', headers, body: String(body), signal: stopped.signal };
    const reply = await fetch(`${worker}/invocations`, init).catch(() => undefined);
    if (!reply?.ok || !reply.body) throw new Refusal(424, 'RuntimeClientError', 'Received an error from the runtime');
    response.writeHead(200, { 'content-type': reply.headers.get('content-type')!, [SESSION_HEADER]: sessionId });
    let sinceLineEnd = 0;
    for await (const chunk of reply.body as unknown as AsyncIterable<Uint8Array>) {
      sinceLineEnd = chunk.includes(10) ? 0 : sinceLineEnd + chunk.length;
      if (sinceLineEnd > 10e6) throw new Error('A streamed message passed 10 MB.');
      response.write(chunk);
    }
    response.end();
  }

  async function route(request: IncomingMessage, response: ServerResponse) {
    const body = await buffer(request);
    const fault = signatureFault(request, body, REGION);
    if (fault) throw new Refusal(403, 'AccessDeniedException', fault);
    const url = new URL(request.url!, 'http://fake');
    const [, area, id = '', ...rest] = url.pathname.split('/').map(decodeURIComponent);
    const operation = `${request.method} ${area} ${rest.at(-1)}`;
    const runtimeSession = String(request.headers[SESSION_HEADER]);
    const json = (value: unknown) => response.setHeader('content-type', 'application/json').end(JSON.stringify(value));
    if (area === 'runtimes' && id !== RUNTIME_ARN)
      throw new Refusal(404, 'ResourceNotFoundException', 'No such runtime');

    if (operation === 'PUT browsers start') {
      const started = startBrowser(id, body);
      return faults.loseStartReplies-- > 0 ? response.destroy() : json(started);
    }
    if (operation === 'PUT browsers stop') {
      admit('stop', 30);
      const session = browsers.get(url.searchParams.get('sessionId') ?? '');
      if (session?.browserId !== id) throw new Refusal(404, 'ResourceNotFoundException');
      if (!session.open) throw new Refusal(409, 'ConflictException', 'The session has ended');
      await end(session);
      return json({ browserIdentifier: id, lastUpdatedAt: new Date().toISOString() });
    }
    if (operation === 'GET browser-streams live-view' && browsers.get(rest[1]!)?.open) return json({});
    if (operation === 'POST runtimes invocations') return invoke(runtimeSession, body, response);
    if (operation === 'POST runtimes stopruntimesession' && runtimes.has(runtimeSession)) {
      admit('stop', 30);
      runtimes.get(runtimeSession)?.stopped.abort();
      return json({});
    }
    throw new Refusal(404, 'ResourceNotFoundException');
  }

  const server = createServer((request, response) =>
    route(request, response).catch((error) => {
      if (!(error instanceof Refusal)) return response.destroy();
      refusals.push(error.type);
      response.writeHead(error.status, { 'content-type': 'application/json', 'x-amzn-errortype': error.type });
      response.end(JSON.stringify({ message: error.message }));
    }),
  );

  const sockets = new WebSocketServer({ noServer: true });
  server.on('upgrade', async (request, socket, head) => {
    socket.on('error', () => {});
    const session = browsers.get(/\/sessions\/(\w+)\/automation$/.exec(request.url!)?.[1] ?? '');
    const chromium = await session?.chromium;
    const refuse = (status: string) => void socket.end(`HTTP/1.1 ${status}\r\n\r\n`, () => refusals.push(status));
    if (signatureFault(request, Buffer.alloc(0), REGION)) return refuse('403 Forbidden');
    if (!session?.open || !chromium) return refuse('404 Not Found');
    if (session.stream && session.stream.readyState === session.stream.OPEN) return refuse('429 Too Many Requests');
    sockets.handleUpgrade(request, socket, head, (client) => {
      session.stream = client;
      const planned = faults.streams.shift();
      bridge(client, chromium.endpoint, (text) => {
        if (planned?.on.test(text)) void (planned.fault === 'drop' ? client.terminate() : end(session));
      });
    });
  });

  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    endpoint: `http://${host}`,
    faults,
    refusals,
    openSessions,
    sessionsStarted: () => browsers.size + runtimes.size,
    async close() {
      for (const { stopped } of runtimes.values()) stopped.abort();
      await Promise.all([...browsers.values()].map(end));
      server.close().closeAllConnections();
    },
  };
}
