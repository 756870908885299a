// A sample. PLAINPROOF_TEST_BROWSER=firefox runs any other test of the engine in Firefox.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, test } from 'vitest';
import { createLocalRuntime } from '../../src/runtimes/local.ts';
import { verdictOf } from '../hard-pages/ways.ts';
import { onCleanup } from '../support/cleanups.ts';
import { createProject, runCli } from '../support/cli.ts';
import { useEngine } from '../support/engine.ts';
import { firefoxForTests } from '../support/firefox.ts';
import { jobOf } from '../support/jobs.ts';
import { connectStdio } from '../support/mcp.ts';

const engine = useEngine('firefox');
const PASSED = /^passed/;

describe('the origin guard', () => {
  test.each([
    '<a href=/away>Go</a>',
    '<a href=/away target=_blank>Go</a>',
    `<button onclick="window.open('OTHER')">Go</button>`,
    '<form method=post action=OTHER><button>Go</button></form>',
    '<meta http-equiv=refresh content="0;url=OTHER">',
  ])('stops %s', async (html) => {
    const other = await engine.site('<p>Go</p>');
    const pages = { '/': html.replace('OTHER', other.url), '/away': () => Response.redirect(other.url) };
    const { cause } = await engine.run(pages, ['Click "Go"', 'Expect: "Go" is shown']);
    expect([cause, other.requests]).toEqual(['origin', []]);
  });

  test('stops a first page that redirects', async () => {
    const other = await engine.site('Other');
    const { cause } = await engine.run({ '/': () => Response.redirect(other.url) }, ['Expect: "Other" is shown']);
    expect([cause, other.requests]).toEqual(['origin', []]);
  });
});

test.each([{}, { basicAuth: { username: 'sam', password: 'pw' } }])(
  'headers reach the app at each hop, and no other origin, with %j',
  async ({ basicAuth }) => {
    const heard = [];
    const other = await engine.site({ '/': ({ headers }) => heard.push(headers) && 'Other' });
    const pages = {
      '/': ({ headers }) =>
        !basicAuth || headers.authorization
          ? new Response(null, { status: 302, headers: { location: '/home' } })
          : new Response('Who?', { status: 401, headers: { 'www-authenticate': 'Basic' } }),
      '/home': ({ headers }) => `Team ${headers['x-team']}<iframe src=/away></iframe><script src=/away></script>`,
      '/away': () => Response.redirect(other.url),
    };
    const browser = { basicAuth, headers: { 'X-Team': 'blue' } };
    expect(verdictOf(await engine.run(pages, ['Expect: "Team blue" is shown'], { browser }))).toMatch(PASSED);
    expect(heard).toHaveLength(2);
    expect(JSON.stringify(heard)).not.toMatch(/x-team|authorization|plainproof/);
  },
);

test('a secret arrives as one trusted edit, and is masked in text and in pictures', async () => {
  const page = `<body style="font:20px monospace"><label>Word <input
    oninput="out.textContent = this.value; edits.textContent += ' ' + event.isTrusted"></label>
    <p id=out></p><p id=edits>Edits:</p><button>Go</button>`;
  const lines = ['Type {{secret.T}} into Word', 'Click "Go"', '"Edits: true" is shown', '"true true" is not shown'];
  const run = (T) => engine.run(page, lines, { secrets: { T } });
  const [one, other] = [await run('first-111'), await run('other-222')];
  expect(verdictOf(one)).toMatch(PASSED);
  expect(JSON.stringify(one.evidence)).not.toContain('first');
  expect(one.attachments[0].base64).toBe(other.attachments[0].base64);
});

test('letters that have no key are typed, and text from an attribute is read', async () => {
  const page = `<meta charset=utf-8><style>p::after { content: "Hi " attr(data-name) }</style>
    <label>Name <input oninput="out.dataset.name = this.value"></label><p id=out data-name=""></p>`;
  expect(verdictOf(await engine.run(page, ['Type 山田 into Name', '"Hi 山田" is shown']))).toMatch(PASSED);
});

test('requests are waited for, read, mocked and altered', async () => {
  const pages = {
    '/': `<button onclick="fetch('/api', { method: 'POST', body: '{&quot;item&quot;:&quot;dësk&quot;}' })
      .then(async (answer) => (out.textContent = answer.status + ' ' + (await answer.text())))">Order</button><p id=out>`,
    '/api': ({ body, headers }) =>
      new Promise((resolve) => setTimeout(resolve, 400, new Response(`Got ${body} ${Object.keys(headers)}`))),
  };
  const lines = [
    'Click Order',
    'A POST request is sent to /api with a body containing {"item": "dësk"}',
    { text: 'Change the status', program: [{ op: 'mock', url: '**/api', status: 202, passthrough: true }] },
    'Click Order',
    `The page shows '202 Got {"item":"dësk"}'`,
    '"plainproof" is not shown',
    'Mock POST /api with status 201 and the body "Fake"',
    'Click Order',
    'The page shows "201 Fake"',
    'Stop mocking /api',
    'Click Order',
    'Expect: "200 Got" is not shown',
  ];
  const { status, line, reason } = await engine.run(pages, lines);
  expect({ status, line }, reason).toEqual({ status: 'failed', line: '"200 Got" is not shown' });
});

test('a request that fails is an error in the console, and there is no going back from the first page', async () => {
  const pages = { '/': '<a href=/next>Next</a> <a href=#more>More</a>', '/next': '<img src=/gone.png>Second' };
  const back = await engine.run(pages, [
    'Click More',
    'Go back',
    'Click Next',
    'Go back',
    '"Next" is shown',
    'Go back',
  ]);
  expect(back.evidence.lines.map(({ status }) => status).join()).toBe('passed,passed,passed,passed,passed,failed');
  expect(back.reason).toContain('There is no page to go back to');
  expect(back.evidence.consoleErrors.join()).toContain('404');
});

test("a card is dragged only to a place that takes it, and a chart's labels are apart", async () => {
  const page = `<svg height=40><text y=20>North 120</text><text x=90 y=20>South 180</text></svg>
    <p id=card draggable=true ondragstart="event.dataTransfer.setData('text', 'Yara')">Card</p>
    <p ondrop="this.append(' took it')">Closed</p>
    <p ondragover="return false" ondrop="this.append(' took ' + event.dataTransfer.getData('text'))">Open</p>`;
  const drags = ['Drag "Card" onto "Closed"', 'Drag "Card" onto "Open"'];
  const checks = ['"Open took Yara" is shown', '"took it" is not shown', '"North 120" is shown'];
  expect(verdictOf(await engine.run(page, [...drags, ...checks]))).toMatch(PASSED);
});

test('tests that run at once each keep their focus', async () => {
  const page = '<label>Name <input></label><script>onblur = () => document.body.append("Left")</script>';
  const lines = ['Type "Sam" into Name', 'Wait 2 seconds', 'Expect: "Left" is not shown'];
  // The first of these starts the second Firefox.
  await Promise.all([engine.run(page, ['Reload']), engine.run(page, ['Reload'])]);
  const late = new Promise((resolve) => setTimeout(resolve, 1000)).then(() => engine.run(page, lines));
  expect((await Promise.all([engine.run(page, lines), late])).map(({ status }) => status)).toEqual([
    'passed',
    'passed',
  ]);
});

test('what Firefox lacks is unsupported, and the rest is applied', async () => {
  const page = `<script>document.write([innerWidth, (1.5).toLocaleString(), new Date(0).getHours(),
    matchMedia('(prefers-color-scheme: dark)').matches, matchMedia('(hover: hover)').matches].join(' '))</script>`;
  const browser = { viewport: { width: 600, height: 400 }, locale: 'de-DE', timezone: 'Asia/Tokyo' };
  const run = async (line, more) => verdictOf(await engine.run(page, [line], { browser: { ...browser, ...more } }));
  expect(await run('"600 1,5 9 false true" is shown')).toMatch(PASSED);
  expect(await run('"600" is shown', { device: 'mobile' })).toMatch(/^inconclusive\/unsupported.*touch/);
  // A later release may have it.
  expect(await run('"9 true true" is shown', { colorScheme: 'dark' })).toMatch(/^(passed|inconclusive\/unsupported)/);
  expect(await run('The Lighthouse accessibility score is at least 10')).toMatch(/^inconclusive\/unsupported/);
});

test('a proxy gets http and https, and its password', async () => {
  const site = await engine.site('Direct');
  const secure = site.url.replace('http:', 'https:');
  const tunnels = [];
  const proxy = createServer(({ headers, url }, response) => {
    const isKnown = headers['proxy-authorization'] === `Basic ${btoa('sam:p@ss')}`;
    response.writeHead(isKnown ? 200 : 407, { 'proxy-authenticate': 'Basic', 'content-type': 'text/html' });
    response.end(`Proxied ${url}<img src=${secure}/logo.png>`);
  }).on('connect', ({ url }, socket) => tunnels.push(url) && socket.destroy());
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const runtime = createLocalRuntime({
    browserName: 'firefox',
    firefoxPath: await firefoxForTests(),
    proxy: `http://sam:p%40ss@127.0.0.1:${proxy.address().port}`,
  });
  onCleanup(() => runtime.close().then(() => proxy.close()));
  const job = jobOf(site.url, [`Verify that "Proxied ${site.url}/" is shown`, 'Verify that "Direct" is not shown']);
  const { verdict } = await runtime.run(job, { signal: new AbortController().signal });
  expect([verdict.status, site.requests, [...new Set(tunnels)]]).toEqual(['passed', [], [new URL(secure).host]]);
});

test('one call runs a suite in both browsers, and the report has them side by side', async () => {
  const site = await engine.site({ '/': ({ headers }) => (/Firefox/.test(headers['user-agent']) ? 'Sorry' : 'Hello') });
  const tests = [{ id: 'T1', title: 'Greets', steps: ['Verify "Hello" is shown'] }];
  const project = createProject({ 'suite.yaml': { name: 'S', url: site.url, modules: [{ name: 'M', tests }] } });
  const env = {
    PLAINPROOF_FIREFOX_PATH: await firefoxForTests(),
    PLAINPROOF_STEP_TIMEOUT: '0.3',
    PLAINPROOF_OUT: 'out',
  };
  const { call, finish } = await connectStdio(project, { env });
  const { data } = await finish(call('run_suite', { suite: 'suite.yaml', browser: ['chromium', 'firefox'] }));
  expect(data.tests).toMatchObject([
    { id: 'T1@firefox', browser: 'firefox', status: 'failed', observed: expect.stringContaining('Sorry') },
    { id: 'T1@chromium', browser: 'chromium', status: 'passed' },
  ]);
  expect(project.read('out/index.html')).toMatch(/<th>chromium<\/th><th>firefox<\/th>.*differs/s);
  expect((await call('get_evidence', { runId: data.runId, testId: 'T1@firefox' })).images).toHaveLength(1);
});

test('doctor says how to get a Firefox that is missing', async () => {
  const { code, stdout } = await runCli(createProject(), ['doctor', '--browser', 'firefox'], { env: { PATH: '' } });
  expect(code).not.toBe(0);
  expect(stdout).toMatch(/No Firefox was found.*install it with: \w+/);
});
