import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { UserError } from '../program/user-error.ts';
import type { Service } from '../runner/service.ts';
import { hasCode } from '../store/files.ts';
import { createMcpServer } from './mcp-server.ts';
import { sameOrigin } from './same-origin.ts';

const MAX_BODY_BYTES = 4 * 1024 * 1024;

export interface HttpServer {
  /** Such as http://127.0.0.1:7357. */
  url: string;
  close(): void;
}

function createApp(service: Service): Hono {
  const app = new Hono();
  app.use(sameOrigin);
  app.use(bodyLimit({ maxSize: MAX_BODY_BYTES, onError: (context) => context.text('The limit is 4 MiB.', 413) }));

  // Runs live in the service and are named by id, so a request needs no session.
  app.post('/mcp', async ({ req }) => {
    const server = createMcpServer(async () => service);
    const transport = new WebStandardStreamableHTTPServerTransport();
    await server.connect(transport);
    req.raw.signal.addEventListener('abort', () => void server.close());
    return transport.handleRequest(req.raw);
  });
  app.all('/mcp', (context) => context.text('Send MCP requests with POST.', 405, { Allow: 'POST' }));
  return app;
}

export async function serveHttp(service: Service, port: number): Promise<HttpServer> {
  // Hono's own Request and Response would otherwise replace the ones that the model clients use.
  const server = createServer(getRequestListener(createApp(service).fetch, { overrideGlobalObjects: false }));
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: unknown) => {
    if (!hasCode(error, 'EADDRINUSE', 'EACCES')) throw error;
    throw new UserError(`Port ${port} is in use or not allowed. Choose another with --port.`);
  });
  const address = server.address();
  return {
    url: `http://127.0.0.1:${typeof address === 'object' ? address?.port : port}`,
    close: () => server.close().closeAllConnections(),
  };
}
