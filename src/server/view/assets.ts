import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { SCRIPT } from '../../reports/pages/script.ts';
import { STYLES } from '../../reports/pages/styles.ts';
import { ASSETS } from '../assets-path.ts';
import { FORM_STYLES } from './form-styles.ts';
import { LIVE_SCRIPT } from './live-script.ts';
import { VIEW_STYLES } from './view-styles.ts';

export const assetRoutes = new Hono()
  .use('/assets/*', etag())
  .get(`${ASSETS}.css`, (c) =>
    c.body(STYLES + VIEW_STYLES + FORM_STYLES, 200, { 'content-type': 'text/css; charset=utf-8' }),
  )
  .get(`${ASSETS}-client.js`, async (c) => {
    const file = new URL(
      'dist/view-client.js',
      pathToFileURL(createRequire(import.meta.url).resolve('plainproof/package.json')),
    );
    return c.body(await readFile(file, 'utf8'), 200, { 'content-type': 'text/javascript; charset=utf-8' });
  })
  .get(`${ASSETS}.js`, (c) => c.body(SCRIPT + LIVE_SCRIPT, 200, { 'content-type': 'text/javascript; charset=utf-8' }));
