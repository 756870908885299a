import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { expectAccessible } from '../support/accessibility.ts';
import { onCleanup } from '../support/cleanups.ts';
import { createProject, startServe } from '../support/cli.ts';
import { startFakeModel } from '../support/fake-model.ts';
import { connectHttp } from '../support/mcp.ts';
import { clickOn, respondWith } from '../support/scripted-model.ts';
import { startSite } from '../support/site.ts';
import { openBrowser } from './serve-scripted.ts';

const editor = (
  label,
) => `<h1>Write</h1><label>Slug <input></label><button id=go>${label}</button><p role=status></p><script>
  go.onclick = async () => {
    const { ok } = await fetch('/api/posts', { method: 'POST' });
    document.querySelector('p').textContent = ok ? 'Published' : 'Something went wrong';
  }</script>`;
const steps = ['Type hello into the Slug field', 'Get the post out to the readers'];
let refusals = 1;
let project;
let site;
let view;
let page;
let mcp;

const shownPane = () => page.locator('.pane:visible');
const pictureWidth = () =>
  shownPane()
    .locator('img')
    .evaluate((image) => image.naturalWidth);

beforeAll(async () => {
  const refusal = () => Response.json({ error: 'The slug is taken' }, { status: 409 });
  site = await startSite({
    '/': editor('Publish'),
    '/api/posts': () => (refusals-- > 0 ? refusal() : Response.json({})),
  });
  const answer = respondWith({}, clickOn('Publish'));
  const written = { title: 'The editor opens', steps: ['Go to /'], expected: ['The heading is "Write"'] };
  const fake = await startFakeModel('anthropic', async (text) => {
    if (text.includes('Plan the modules'))
      return page
        .getByText('Planning the modules')
        .waitFor()
        .then(() => ({ modules: [{ name: 'Posts' }] }));
    return text.includes('Write the module') ? { tests: [written] } : answer({ text });
  });
  onCleanup(() => Promise.all([fake.close(), site.close()]));
  const tests = [{ id: 'post', title: 'A post is published', steps, expected: '"Published" is shown' }];
  project = createProject({ 'blog.yaml': { name: 'Blog', url: site.url, tests } });
  const env = { ...fake.env, PLAINPROOF_MODEL: fake.model, PLAINPROOF_STEP_TIMEOUT: '1', PLAINPROOF_RETRIES: '1' };
  view = await startServe(project, [], { env });
  mcp = await connectHttp(view.url);
  page = await (await openBrowser()).newPage();
  page.setDefaultTimeout(60_000);
});

test('the attempt that failed has its timeline by default: in the view, the report and get_evidence', async () => {
  const { data } = await mcp.finish(mcp.call('run_suite', { suite: 'blog.yaml' }));
  await page.goto(`${view.url}/runs/${data.runId}/post`);
  const report = pathToFileURL(data.report).href;
  for (const open of [
    () => {},
    () => page.goto(report).then(() => page.getByRole('link', { name: 'A post is published' }).click()),
  ]) {
    await open();
    expect(await page.locator('h1').innerText()).toContain('flaky');
    await page.getByRole('link', { name: 'Attempt 1' }).click();
    await page.locator('h1 .failed').waitFor();
    expect(await page.locator('.verdict').innerText()).toMatch(/Something went wrong[\s\S]*The slug is taken/);
    await page.waitForLoadState();
    expect(await shownPane().getAttribute('id')).toBe('line-3');
    await page.keyboard.press('ArrowLeft');
    expect(await shownPane().innerText()).toMatch(
      /resolved by the model[\s\S]*Something went wrong[\s\S]*as step 2 acted[\s\S]*409[\s\S]*The slug is taken/,
    );
    await expect.poll(pictureWidth).toBe(1280);
    await expectAccessible(page);
    await page.keyboard.press('ArrowUp');
    await page.reload();
    expect(await shownPane().locator('h3').innerText()).toContain(steps[0]);
    const onward = await shownPane()
      .getByRole('link', { name: 'Continue from this line' })
      .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
    expect(onward).toEqual(page.url().startsWith('file:') ? [] : ['/wizard?suite=blog.yaml&test=post&line=1']);
  }

  const evidence = await mcp.call('get_evidence', { runId: data.runId, testId: 'post', attempt: 1, line: 2 });
  expect(evidence.text).toMatch(/FAILED post[\s\S]*Message: Something went wrong[\s\S]*The slug is taken/);
  expect(evidence.data.screenshot).toMatch(/attempt-1.line-2\.jpg$/);
  const passed = await mcp.call('get_evidence', { runId: data.runId, testId: 'post', line: 2 });
  expect(passed.data.screenshot).toMatch(/final\.jpg$/);
  await page.goto(passed.data.link);
});

test('a pass that is started from the view has a timeline, which shows what was healed', async () => {
  site.pages['/'] = editor('Publish now');
  await page.getByRole('button', { name: 'Run again' }).click();
  await page.getByRole('link', { name: 'Compare' }).waitFor();
  expect(await page.locator('main').innerText()).toMatch(/^passed 1 test passed/m);
  await page.getByRole('link', { name: 'A post is published' }).click();
  await page.waitForLoadState();
  await page.getByRole('link', { name: steps[1] }).click();
  expect(await shownPane().innerText()).toMatch(/healed.*Publish.*Publish now/);
  await expect.poll(pictureWidth).toBe(1280);
  await page.getByRole('link', { name: 'History of this test' }).click();
  await page.getByText('Passed 2 of 2 times').waitFor();
});

test('a generation with a model shows its progress, and then its tests', async () => {
  await page.goto(`${view.url}/suites/generate`);
  await page.getByLabel("The app's address").fill(site.url);
  await page.getByRole('button', { name: 'Generate' }).click();
  await page.getByRole('heading', { name: 'Wrote 1 test' }).waitFor();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'The editor opens' }).click();
  await page.getByRole('heading', { name: 'The editor opens' }).waitFor();
});
