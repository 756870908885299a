import { once } from 'node:events';
import { createServer } from 'node:http';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import type { Settings } from '../config/settings.ts';
import { hasCode } from '../program/files.ts';
import { UserError } from '../program/user-error.ts';
import type { Service } from '../runner/service.ts';
import { TOOLS } from '../tools/all.ts';
import { requireSignIn } from './access/access.ts';
import { checkAccessSettings, needsSignIn, ownUrl } from './access/access-settings.ts';
import type { AccessEnv } from './access/rights.ts';
import { sameOrigin } from './access/same-origin.ts';
import { createMcpServer } from './mcp-server.ts';
import { requestListener } from './request-listener.ts';
import { assetRoutes } from './view/assets.ts';
import { refusalsAsPages } from './view/error-page.tsx';
import { viewRoutes } from './view/view.tsx';

const MAX_BODY_BYTES = 4 * 1024 * 1024;
/** A load balancer reuses a connection for 60 s, and answers 502 if we close it first. */
const KEEP_ALIVE_MS = 75_000;

const SECURITY_HEADERS = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    imgSrc: ["'self'", 'data:'],
    styleSrcAttr: ["'unsafe-inline'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  },
  // With no referrer at all, browsers give the view's own forms a null Origin.
  referrerPolicy: 'same-origin',
  strictTransportSecurity: false,
});

export interface HttpServer {
  /** Such as http://127.0.0.1:7357. */
  url: string;
  close(): void;
}

/** The view and MCP, for `serve`. With authentication, every caller counts as remote. */
export async function serveHttp(service: Service): Promise<HttpServer> {
  checkAccessSettings(service.settings);
  if (needsSignIn(service.settings)) service.confine();
  const server = await listen(service.settings, mcpRoutes(service).route('/', viewRoutes(service)));
  service.viewOrigin = async () => originOf(service.settings, server.url);
  return server;
}

/** The view alone, on a free loopback port, for the user of a stdio server. */
export function serveView(service: Service): Promise<HttpServer> {
  const local = { host: '127.0.0.1', port: 0, publicUrl: undefined, oidcIssuer: undefined };
  return listen({ ...service.settings, ...local }, viewRoutes(service));
}

function mcpRoutes(service: Service): Hono<AccessEnv> {
  const app = new Hono<AccessEnv>();
  // Runs live in the service and are named by id, so a request needs no session.
  const handler = createMcpHandler(() => createMcpServer(async () => service));
  app.post('/mcp', ({ req }) => handler.fetch(req.raw));
  app.all('/mcp', (context) => context.text('Send MCP requests with POST.', 405, { Allow: 'POST' }));
  return app;
}

async function listen(settings: Settings, routes: Hono<AccessEnv>): Promise<HttpServer> {
  const { host, port } = settings;
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    if (hasCode(error, 'EADDRNOTAVAIL', 'ENOTFOUND')) throw new UserError(`${host} is not an address of this machine.`);
    if (!hasCode(error, 'EADDRINUSE', 'EACCES')) throw error;
    throw new UserError(`Port ${port} is in use or not allowed. Choose another with --port.`);
  });
  const address = server.address();
  const url = ownUrl(host, typeof address === 'object' && address ? address.port : port);

  const app = new Hono<AccessEnv>();
  app.use(refusalsAsPages, sameOrigin(settings), SECURITY_HEADERS);
  app.use(bodyLimit({ maxSize: MAX_BODY_BYTES, onError: (context) => context.text('The limit is 4 MiB.', 413) }));
  app.route('/', assetRoutes);
  const readOnlyTools = TOOLS.filter((tool) => tool.annotations?.readOnlyHint).map((tool) => tool.name);
  if (needsSignIn(settings)) requireSignIn(app, { settings, origin: originOf(settings, url), readOnlyTools });
  app.route('/', routes);
  server.on('request', requestListener(app.fetch));
  return { url, close: () => server.close().closeAllConnections() };
}

function originOf({ publicUrl }: Settings, url: string): string {
  return new URL(publicUrl ?? url).origin;
}
