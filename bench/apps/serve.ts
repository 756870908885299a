import { randomUUID } from 'node:crypto';
import { once as event } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { etag } from 'hono/etag';
import { bundle, digest, install, once } from '../../evals/widgets/bundle.ts';
import { LIBRARIES } from '../../evals/widgets/libraries.ts';
import { type Data, HELPDESK, type Row, STOCKROOM } from './data.ts';

const APPS = {
  helpdesk: {
    entry: 'helpdesk.jsx',
    packages: [
      ...(LIBRARIES.mui ?? []),
      '@mui/x-data-grid@7.29.13',
      '@mui/x-date-pickers@7.29.4',
      'dayjs@1.11.13',
      'react-router-dom@6.30.1',
    ],
    data: HELPDESK,
  },
  stockroom: {
    entry: 'stockroom.js',
    packages: [...(LIBRARIES['element-plus'] ?? []), 'vue-router@4.6.5'],
    data: STOCKROOM,
  },
};
export type AppName = keyof typeof APPS;

const beside = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

/** The app's script and styles. They are installed and bundled on first use. */
async function bundleOf(name: AppName): Promise<{ script: string; styles: string }> {
  const { entry, packages } = APPS[name];
  const folder = await install(name, packages);
  const site = join(
    folder,
    `site-${digest(await Promise.all([entry, 'api.js'].map((file) => readFile(beside(file), 'utf8'))))}`,
  );
  await once(site, () => bundle(beside(entry), folder, site));
  return {
    script: await readFile(join(site, 'app.js'), 'utf8'),
    // A library that writes its styles from script has no such file.
    styles: await readFile(join(site, 'app.css'), 'utf8').catch(() => 'body { margin: 0 }'),
  };
}

/** Each visitor who writes gets a copy of the data, found by a cookie, so tests can run side by side. */
function apiOf(seed: Data): Hono {
  const copies = new Map<string, Data>();
  const rowsOf = (c: Context): Row[] =>
    (copies.get(getCookie(c, 'visitor') ?? '') ?? seed)[c.req.param('list') ?? ''] ?? [];
  const write = (c: Context, rows: Row[]): Response => {
    const visitor = getCookie(c, 'visitor') ?? randomUUID();
    copies.set(visitor, { ...(copies.get(visitor) ?? seed), [c.req.param('list') ?? '']: rows });
    setCookie(c, 'visitor', visitor, { httpOnly: true, sameSite: 'Lax' });
    return c.json({ ok: true });
  };
  const isNamed = (c: Context, row: Row): boolean => String(row.id) === c.req.param('id');
  return new Hono()
    .get('/:list', (c) => c.json(rowsOf(c)))
    .post('/:list', async (c) => write(c, [...rowsOf(c), { ...(await c.req.json()), id: Date.now() }]))
    .put('/:list/:id', async (c) => {
      const changed = await c.req.json<Row>();
      return write(
        c,
        rowsOf(c).map((row) => (isNamed(c, row) ? changed : row)),
      );
    })
    .delete('/:list/:id', (c) =>
      write(
        c,
        rowsOf(c).filter((row) => !isNamed(c, row)),
      ),
    );
}

/** Serves as a production host would: files named by their content are kept for a year, and all else is revalidated. */
export async function startApp(name: AppName): Promise<{ url: string; close(): Promise<void> }> {
  const { script, styles } = await bundleOf(name);
  const asset = `/assets/app-${digest([script, styles])}`;
  const file = (text: string, type: string) => {
    const headers = {
      'content-type': `${type}; charset=utf-8`,
      'cache-control': 'public, max-age=31536000, immutable',
    };
    const bytes = new TextEncoder().encode(text);
    return (c: Context) => c.body(bytes, 200, headers);
  };
  const page = `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${name}</title><link rel="icon" href="data:,">
<link rel="stylesheet" href="${asset}.css"><script defer src="${asset}.js"></script></head><body><div id="app"></div></body></html>`;
  const app = new Hono()
    .get(`${asset}.js`, file(script, 'text/javascript'))
    .get(`${asset}.css`, file(styles, 'text/css'))
    .use(etag(), (c, next) => {
      c.header('cache-control', 'no-cache');
      return next();
    })
    .route('/api', apiOf(APPS[name].data))
    .get('*', (c) => c.html(page));
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
