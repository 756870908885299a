import { existsSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { createProject, runCli } from '../support/cli.ts';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();
const fileOf = ({ attachments }, name) => attachments.find((attachment) => attachment.name === name)?.base64;

describe.concurrent('baselines', () => {
  const bill = (total, clock = '') =>
    `<h1>Bill</h1><section aria-label="Clock" style="height:30px">${clock}</section><p style="margin-top:1500px">Total ${total}</p>`;

  test('one is saved beside the suite, compared, and replaced only on request', async () => {
    const site = await engine.site(bill(18));
    const tests = [{ id: 'BILL-1', title: 'Looks', expected: 'The page matches the screenshot "Bill"' }];
    const project = createProject({
      'suite.yaml': { name: 'Shop', url: site.url, modules: [{ name: 'Bills', tests }] },
    });
    const run = async (...flags) =>
      (await runCli(project, ['run', 'suite.yaml', '--json', '--step-timeout', '1', ...flags])).json.tests[0];
    const file = 'suite.yaml.baselines/BILL-1/bill.png';

    expect(await run('--frozen')).toMatchObject({ status: 'inconclusive', cause: 'no-baseline' });
    expect(existsSync(project.path(file))).toBe(false);
    expect((await run()).status).toBe('inconclusive');
    const first = project.read(file);
    site.pages['/'] = bill(19);
    const changed = await run();
    expect(changed).toMatchObject({ status: 'failed', observed: expect.stringContaining('pixels that differ') });
    expect(existsSync(`${changed.evidence}/bill-diff.png`)).toBe(true);
    expect(project.read(file)).toBe(first);
    expect((await run('--update-baselines')).status).toBe('inconclusive');
    expect((await run('--frozen')).status).toBe('passed');
  });

  test.each([
    ['The page matches its baseline, ignoring the "Clock" section', bill(18, '12:01'), 'passed'],
    ['The page matches its baseline within 1%', bill(19), 'passed'],
    ['The page matches its baseline within 1%', `${bill(18)}<p>More</p>`, 'failed'],
    ['The heading matches its baseline', bill(19), 'passed'],
    ['The heading matches its baseline', bill(18).replace('<h1>', '<h1 style="color:#335">'), 'failed'],
  ])('%s (%#)', async (line, changed, status) => {
    const { baselines } = await engine.run(bill(18), [line], { baselines: {} });
    expect((await engine.run(changed, [line], { baselines, stepTimeoutMs: 500 })).status).toBe(status);
  });

  test('a test that fails saves none', async () => {
    const result = await engine.run(bill(18), ['The page matches its baseline', '"Paid" is shown'], {
      baselines: {},
      stepTimeoutMs: 500,
    });
    expect([result.status, result.baselines]).toEqual(['failed', undefined]);
  });
});

describe.concurrent('secrets in evidence', () => {
  const [SESSION, BEARER] = ['session-51f0c2aa77', 'bearer-9d41be0c33'];
  const account = (secret) => ({
    '/': () =>
      new Response(
        `<!doctype html><link rel="stylesheet" href="/look.css"><h1>Account</h1><img src="/key.svg" hidden>
        <form onsubmit="enter(); return false"><label>Key <input id="key"></label>
        <label>Password <input type="password"></label><button>Enter</button></form><p id="echo"></p><p id="split"></p>
        <script>async function enter() {
          console.error('typed', key.value);
          localStorage.key = key.value;
          await fetch('/api?key=' + encodeURIComponent(key.value), { method: 'POST', body: key.value,
            headers: { authorization: 'Bearer ${BEARER}', 'x-key': encodeURIComponent(key.value) } }).then((response) => response.text());
          echo.textContent = 'Hello ' + key.value;
          split.innerHTML = [...key.value].map((letter) => '<i>' + letter + '</i>').join('');
        }</script>`,
        { headers: { 'content-type': 'text/html', 'set-cookie': `sid=${SESSION}; HttpOnly` } },
      ),
    '/look.css': () =>
      new Response(`p, i, input { font: 16px monospace; caret-color: transparent } /* ${secret} */`, {
        headers: { 'content-type': 'text/css' },
      }),
    '/key.svg': () =>
      new Response('<svg xmlns="http://www.w3.org/2000/svg"/>', { headers: { 'content-type': 'image/svg+xml' } }),
    '/api': () => Response.json({ secret, token: BEARER }),
  });
  const LINES = [
    'Type {{secret.KEY}} into Key',
    'Type {{secret.KEY}} into Password',
    'Click Enter',
    '"Hello" is shown',
  ];
  const run = (secret, more, lines = LINES) =>
    engine.run(account(secret), lines, { secrets: { KEY: secret }, ...more });

  test('no file of a trace holds a secret, a cookie, a token or a picture', async () => {
    const secret = 'ж¤Canary/§77';
    const result = await run(secret, { capture: { trace: true } });
    expect(result.status).toBe('passed');
    const files = unzipSync(Buffer.from(fileOf(result, 'trace.zip'), 'base64'));
    const kinds = new Set(Object.keys(files).map((name) => name.split('.').at(-1)));
    expect(kinds).toEqual(new Set(['css', 'network', 'trace']));
    const all = Object.values(files)
      .map((bytes) => strFromU8(bytes))
      .join('\n');
    for (const leak of ['Canary', 'ж', '¤', '§', '%C2%A7', SESSION, BEARER]) expect(all).not.toContain(leak);
    for (const kept of ['Click Enter', 'Hello {{secret.KEY}}', '/api?key=', 'monospace']) expect(all).toContain(kept);
    expect(result.evidence.notes).toEqual([expect.stringContaining('The trace leaves out images')]);
  });

  // Two secrets of one length give the very same pictures only if no picture shows either.
  test('no frame of a video, and no baseline, depends on the secret', async () => {
    const lines = [...LINES, 'The page matches its baseline'];
    const runs = await Promise.all(
      ['canary-one-11', 'WOMBAT_TWO_99'].map((secret) =>
        run(secret, { capture: { video: true }, baselines: {} }, lines),
      ),
    );
    expect(runs[0].baselines['screenshot-1.png']).toBe(runs[1].baselines['screenshot-1.png']);

    const page = await engine.browser.newPage();
    const films = await Promise.all(runs.map((result) => page.evaluate(play, fileOf(result, 'video.webm'))));
    await page.close();
    expect(new Set(films[0]).size).toBeGreaterThanOrEqual(4);
    expect(new Set(films[0])).toEqual(new Set(films[1]));
  });
});

/** Runs in the browser, and gives each second of a video as an image. */
async function play(base64) {
  const video = Object.assign(document.createElement('video'), { src: `data:video/webm;base64,${base64}` });
  const until = (event) =>
    new Promise((resolve, reject) => Object.assign(video, { [`on${event}`]: resolve, onerror: reject }));
  await until('loadeddata');
  const canvas = Object.assign(document.createElement('canvas'), {
    width: video.videoWidth,
    height: video.videoHeight,
  });
  const frames = [];
  for (let time = 0.5; time < video.duration; time++) {
    video.currentTime = time;
    await until('seeked');
    canvas.getContext('2d').drawImage(video, 0, 0);
    frames.push(canvas.toDataURL());
  }
  return frames;
}
