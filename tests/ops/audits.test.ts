import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test, vi } from 'vitest';
import { runJob } from '../../src/agent/session/run-job.ts';
import { driversOn } from '../../src/drivers/playwright/source.ts';
import { useEngine } from '../support/engine.ts';
import { jobOf } from '../support/jobs.ts';

const engine = useEngine();
const folder = mkdtempSync(join(tmpdir(), 'audits-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const page = (title, body) => `<html lang="en"><title>${title}</title><main><h1>${title}</h1>${body}</main></html>`;
const pages = {
  '/': page('Login', '<a href="/enter">Enter</a>'),
  '/enter': () =>
    new Response(null, { status: 302, headers: { location: '/account', 'set-cookie': 'sid=1; HttpOnly' } }),
  async '/account'({ headers }) {
    await sleep(300);
    return headers.cookie ? page('Account', '<img src="/me.png" width="40" height="40"><input>') : page('Login', '');
  },
};

async function audit(site, lines, signal = new AbortController().signal) {
  vi.stubEnv('TMPDIR', folder);
  const local = { browserPath: process.env.PLAINPROOF_BROWSER_PATH };
  const outcome = await runJob(jobOf(site.url, lines), driversOn(engine.browser, local), { signal });
  vi.unstubAllEnvs();
  const processes = execFileSync('ps', ['-A', '-ww', '-o', 'ppid=,args=']).toString().split('\n');
  const isOurs = (line) =>
    line.includes(folder) || (Number.parseInt(line, 10) === process.pid && line.includes('devtools-mcp'));
  expect([...processes.filter(isOurs), ...readdirSync(folder)]).toEqual([]);
  return outcome;
}

test('budgets are measured on the page that the signed-in test sees, and can fail', async () => {
  const lines = ['Click Enter', 'LCP is under 60 s', 'CLS is under 0.1', 'TTFB is under 250 ms'];
  const { verdict, evidence, attachments } = await audit(await engine.site(pages), lines);
  expect(verdict).toMatchObject({ status: 'failed', line: 'TTFB is under 250 ms' });
  expect(Number.parseInt(evidence.lines[1].checks[0].observed, 10)).toBeGreaterThanOrEqual(300);
  expect(attachments.map(({ name }) => name)).toContain('performance-line-2.txt');
});

test('the accessibility score names what is wrong', async () => {
  const lines = ['Click Enter', 'The accessibility score is at least 10', 'The accessibility score is at least 90'];
  const { verdict } = await audit(await engine.site(pages), lines);
  expect(verdict).toMatchObject({ status: 'failed', line: lines[2], observed: expect.stringContaining('[alt]') });
});

test('a cancelled audit leaves nothing behind', async () => {
  const cancelling = new AbortController();
  let loads = 0;
  const site = await engine.site({ '/': () => (++loads === 3 && cancelling.abort()) || page('Home', '') });
  expect((await audit(site, ['LCP is under 60 s'], cancelling.signal)).verdict.status).toBe('cancelled');
});

test('a page that a fresh load does not bring back is not audited in its place', async () => {
  const site = await engine.site({
    '/': ({ method }) => page(method, '<form method="post"><button>Send</button></form>'),
  });
  expect((await audit(site, ['Click Send', 'LCP is under 60 s'])).verdict).toMatchObject({
    status: 'inconclusive',
    cause: 'precondition',
  });
});

test('a runtime without a browser of its own says so', async () => {
  expect(await engine.run(pages, ['LCP is under 2.5 s'])).toMatchObject({
    status: 'inconclusive',
    cause: 'unsupported',
  });
});
