import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';

export interface Site {
  url: string;
  close(): void;
}

/** Serves a folder on loopback, and `scripts` by their paths. Its pages may load nothing from anywhere else. */
export async function serveFolder(root: string, scripts: Record<string, () => string> = {}): Promise<Site> {
  const app = new Hono().use(async (context, next) => {
    context.header('content-security-policy', "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:");
    context.header('x-dns-prefetch-control', 'off');
    await next();
  });
  for (const [path, source] of Object.entries(scripts))
    app.get(path, (context) => context.body(source(), 200, { 'content-type': 'text/javascript; charset=utf-8' }));
  const server = serve({ fetch: app.use(serveStatic({ root })).fetch, port: 0, hostname: '127.0.0.1' });
  await once(server, 'listening');
  const address = server.address();
  return { url: `http://127.0.0.1:${typeof address === 'object' && address?.port}`, close: () => server.close() };
}
