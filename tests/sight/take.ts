import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { snapshotFrames } from '../../src/drivers/playwright/probe-client.ts';
import { probeSource } from '../../src/drivers/playwright/probe-source.ts';
import { sightToJson } from '../../src/sight/json.ts';
import { PAGES } from './stored.ts';

/** A page asks for detail with, for example, `<!-- detail {"colours": true, "attributes": ["title"]} -->`. */
const detailOf = (html) => JSON.parse(/<!-- detail (.*?) -->/.exec(html)?.[1] ?? 'null') ?? undefined;

/** The sights of these pages, as JSON by name. Their address is the same on every run, and reaches no network. */
export async function takeSights(browser, names) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  await context.addInitScript(probeSource());
  const page = await context.newPage();
  const sights = {};
  let html = '';
  await context.route('**/*', (route) =>
    route.request().isNavigationRequest() && route.request().frame() === page.mainFrame()
      ? route.fulfill({ contentType: 'text/html; charset=utf-8', body: `<!doctype html>${html}` })
      : route.abort(),
  );
  for (const name of names) {
    html = readFileSync(join(PAGES, `${name}.html`), 'utf8');
    await page.goto(`http://app.test/${name}`);
    const { url, title, root } = await snapshotFrames(page.mainFrame(), 'ready', detailOf(html));
    sights[name] = sightToJson({ url, title, root, settled: true, status: 200 });
  }
  await context.close();
  return sights;
}
