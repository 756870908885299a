import { once } from 'node:events';
import { chmod, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findBrowser } from '../../src/drivers/playwright/browser.ts';
import { createLocalRuntime } from '../../src/runtimes/local.ts';
import { useEngine } from '../support/engine.ts';
import { jobOf } from '../support/jobs.ts';
import { page, verdictOf } from './ways.ts';

const engine = useEngine();
const CROWD = `document.body.innerHTML = '<p hidden>' + '<i></i>'.repeat(200001)`;
const SHADOW_CROWD = `document.body.attachShadow({ mode: 'open' }).innerHTML = '<i hidden></i>'.repeat(200001)`;

describe('a page that runs away', () => {
  it.each([
    ['for (;;);', /did not respond/, 100],
    ["for (;;) alert('Again')", /more than 100 dialogs/, 5000],
    ['setInterval(() => window.open(), 20)', /more than 20 tabs/, 5000],
    [CROWD, /more than 200000 elements/, 10_000],
    [SHADOW_CROWD, /more than 200000 elements/, 10_000],
  ])('%s ends its own test and no other', async (script, reason, stepTimeoutMs) => {
    const lines = ['Click Start', 'Wait until "Done" is shown'];
    const run = (code, options) => engine.run(page(`<button onclick="${code}">Start</button>`), lines, options);
    const [runaway, neighbour] = await Promise.all([
      run(script, { stepTimeoutMs }),
      run("say('Done')", { stepTimeoutMs: 10_000 }),
    ]);
    expect(runaway).toMatchObject({ status: 'error', cause: 'browser', reason: expect.stringMatching(reason) });
    expect(verdictOf(neighbour)).toMatch(/^passed/);
  });
});

describe.concurrent('a page that is never still', () => {
  it.each([
    ['an event stream', "new EventSource('/stream')"],
    ['a long poll', "(async () => { for (;;) await fetch('/held?ms=60000') })()"],
    ['a long poll by POST', "(async () => { for (;;) await fetch('/held?ms=1200', { method: 'POST' }) })()"],
    ['polls that overlap', "setInterval(() => fetch('/held?ms=400&at=' + Date.now()), 200)"],
    ['timers of any length', '(function tick() { setTimeout(tick, 100 + Math.random() * 200) })()'],
    ['an animation', 'out.animate({ opacity: [1, 0.5] }, { duration: 300, iterations: Infinity })'],
  ])('with %s can be acted on, and proves an absence', async (_, script) => {
    const html = page(
      `<button onclick="fetch('/held?ms=300&save').then(() => say('Saved'))">Save</button><script>${script}</script>`,
    );
    const server = createServer(({ url }, response) => {
      const { pathname, searchParams } = new URL(url, 'http://127.0.0.1');
      response.writeHead(200, { 'content-type': pathname === '/stream' ? 'text/event-stream' : 'text/html' });
      if (pathname === '/stream') response.write('data: 1\n\n');
      else setTimeout(() => response.end(html), Number(searchParams.get('ms'))).unref();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const site = { url: `http://127.0.0.1:${server.address().port}`, requests: [] };
    const lines = ['Click Save', 'Expect: "Error" is not shown', 'Expect: "Saved" is not shown'];
    const { evidence } = await engine.run(site, lines);
    server.closeAllConnections();
    server.close();
    expect(evidence.lines.map(({ status }) => status)).toEqual(['passed', 'passed', 'failed']);
  });
});

it('reports a browser that is killed, and starts another for the next test', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'plainproof-crash-'));
  const browserPath = join(folder, 'browser');
  const real = await findBrowser(process.env.PLAINPROOF_BROWSER_PATH);
  await writeFile(browserPath, `#!/bin/sh\necho $$ > "${folder}/pid"\nexec "${real}" "$@"\n`);
  await chmod(browserPath, 0o755);
  const site = await engine.site({
    '/': '<a href=/crash>Crash</a>',
    '/crash': async () => process.kill(-Number(await readFile(join(folder, 'pid'), 'utf8')), 'SIGKILL') && '',
  });
  const runtime = createLocalRuntime({ browserPath });
  const run = async (...lines) =>
    verdictOf((await runtime.run(jobOf(site.url, lines), { signal: new AbortController().signal })).verdict);
  try {
    expect(await run('Click Crash', 'Verify that "Error" is not shown')).toMatch(/^error\/browser.*crashed/);
    expect(await run('Verify that "Crash" is shown')).toMatch(/^passed/);
  } finally {
    await runtime.close();
    await rm(folder, { recursive: true });
  }
});
