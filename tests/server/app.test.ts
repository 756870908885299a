import { join } from 'node:path';
import { getToolUiResourceUri, RESOURCE_MIME_TYPE } from '@modelcontextprotocol/ext-apps/app-bridge';
import { build } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { saves, shopSuite, slow, startShop, wrong } from '../cli/shop.ts';
import { outcome, testOf } from '../runner/scripted.ts';
import { createProject } from '../support/cli.ts';
import { connectStdio } from '../support/mcp.ts';
import { openBrowser } from '../view/serve-scripted.ts';
import { asking, pass, scriptedHost, together } from './scripted-host.ts';

let browser;
let hostScript;
beforeAll(async () => {
  browser = await openBrowser();
  const built = await build({ entryPoints: ['tests/server/app-host.ts'], bundle: true, write: false });
  hostScript = built.outputFiles[0].text;
});

/** Does what a host does for a call of run_suite: opens the tool's App, and passes it the input and then the result. */
async function openChat({ client }, args) {
  const tool = (await client.listTools()).tools.find(({ name }) => name === 'run_suite');
  const [resource] = (await client.readResource({ uri: getToolUiResourceUri(tool) })).contents;
  expect(resource.mimeType).toBe(RESOURCE_MIME_TYPE);
  const page = await browser.newPage({ viewport: { width: 720, height: 500 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.exposeFunction('callTool', (params) => client.callTool(params));
  await page.addScriptTag({ content: hostScript });
  await page.evaluate((html) => window.openApp(html), resource.text);
  await page.evaluate((given) => window.bridge.sendToolInput({ arguments: given }), args);
  const returned = client.callTool({ name: 'run_suite', arguments: args }).then(async (result) => {
    await page.evaluate((given) => window.bridge.sendToolResult(given), result);
    return result.structuredContent;
  });
  /** Set APP_PICTURES to a folder to look at the App. */
  const picture = async (name) => {
    const folder = process.env.APP_PICTURES;
    if (folder)
      await page.waitForTimeout(500).then(() => page.screenshot({ path: join(folder, `${name}.png`), fullPage: true }));
  };
  return { page, app: page.frameLocator('iframe'), returned, errors, picture };
}

test('shows progress during the call, then the failure first, expected beside observed, and the picture', async () => {
  const shop = await startShop();
  const hostile = { ...wrong, title: 'The <img src=x> note' };
  const project = createProject({ 'shop.yaml': shopSuite(shop, [saves, hostile, slow]) });
  const host = await connectStdio(project, { sdk: 'new', args: ['--step-timeout', '1'] });
  const { page, app, returned, errors, picture } = await openChat(host, { suite: 'shop.yaml' });

  await app.getByRole('heading', { name: '2 of 3 tests done, 1 failed' }).waitFor({ timeout: 60_000 });
  expect(await app.getByRole('progressbar').getAttribute('aria-valuenow')).toBe('2');
  await picture('running');
  await expect.poll(() => shop.release().length).toBe(1);
  const { link } = await returned;
  await app.getByRole('heading', { name: '1 of 3 tests failed' }).waitFor();
  expect(await app.locator('.title').allTextContents()).toEqual([hostile.title, 'Saving', 'Waiting']);

  const [expected, observed] = await app.getByRole('definition').all();
  expect([await expected.textContent(), await observed.textContent()]).toEqual([
    expect.stringContaining('final'),
    expect.stringContaining('draft'),
  ]);
  expect((await expected.boundingBox()).y).toBe((await observed.boundingBox()).y);
  await expect.poll(() => app.getByRole('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(600);
  await picture('failed');

  await app.getByText('Saving').click();
  await app.getByRole('listitem').filter({ hasText: 'Click "Save"' }).waitFor();
  await app.getByRole('button', { name: 'Open the full report' }).click();
  await expect.poll(() => page.evaluate(() => window.opened)).toBe(link);
  await page.setViewportSize({ width: 360, height: 500 });
  await page.evaluate(() => window.bridge.setHostContext({ theme: 'dark' }));
  await app.locator('html[data-theme=dark]').waitFor();
  await picture('narrow-dark');
  expect(errors).toEqual([]);
});

test('follows a run that outlives its call, and pages through many tests', async () => {
  const tests = Array.from({ length: 70 }, (_, n) => testOf(`t${n}`));
  const script = (job, hooks) => (job.id === 't0' ? asking()(job, hooks) : outcome(job, 'passed'));
  const host = await scriptedHost({ sdk: 'new' }, script, together(tests));
  const { app, returned, picture } = await openChat(host, { suite: 'shop.yaml', model: 'host' });
  const { runId } = await returned;
  await app.getByText('Waiting for the assistant to answer.').waitFor();
  await host.call('answer', { runId, answers: [pass('q1')] });
  await app.getByRole('heading', { name: '70 tests passed' }).waitFor();
  await picture('passed');
  const more = app.getByRole('button', { name: 'Show more tests' });
  while (await more.count()) {
    const before = await app.locator('details').count();
    await more.click();
    await app.locator('details').nth(before).waitFor();
  }
  const titles = await app.locator('.title').allTextContents();
  expect([titles.length, new Set(titles).size]).toEqual([70, 70]);
});

test('says why a call was refused', async () => {
  const { app } = await openChat(await scriptedHost({ sdk: 'new' }), { suite: 'gone.yaml' });
  await app.getByRole('heading', { name: 'Nothing was run' }).waitFor();
  expect(await app.getByRole('status').textContent()).toContain('gone.yaml');
});
