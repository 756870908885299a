import { symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { createProject, runCli } from '../support/cli.ts';
import { connectHttp } from '../support/mcp.ts';
import { APP, openBrowser, serveScripted, suiteText } from './serve-scripted.ts';

const TOKEN = 'a-token-for-these-tests';
const ROUTES = ['/', '/live/events', '/suites', '/settings', '/runs/any/test/final.png', '/mcp', '/nowhere'];
const bearer = (token) => ({ headers: { authorization: `Bearer ${token}` } });

describe('by default', () => {
  test('every route refuses another Host, and another Origin even on this machine', async () => {
    const { send, url } = await serveScripted();
    const strangers = [
      { host: 'rebound.example' },
      { host: 'localhost.example' },
      ...['https://other.example', 'http://127.0.0.1:9', 'null'].map((origin) => ({ origin })),
    ];
    for (const path of [...ROUTES, '/assets/view.js']) {
      for (const headers of strangers) {
        for (const method of ['GET', 'POST']) expect((await send(path, { method, headers })).status, path).toBe(403);
      }
    }
    const own = await send('/', { headers: { origin: url } });
    expect(own.status).toBe(200);
    expect(own.headers['content-security-policy']).toContain("frame-ancestors 'none'");
  });

  test.each([
    [['--host', '0.0.0.0'], {}, 'needs authentication'],
    [[], { PLAINPROOF_PUBLIC_URL: 'https://qa.example' }, 'needs authentication'],
    [[], { PLAINPROOF_TOKEN: 'short' }, '16 or more'],
    [[], { PLAINPROOF_OIDC_ISSUER: 'http://login.example' }, 'must use https'],
  ])('serve refuses to start with %j %j', async (flags, env, message) => {
    const { code, stderr } = await runCli(createProject(), ['serve', '--port', '0', ...flags], { env });
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(message) });
  });
});

describe('with a token', () => {
  const jobs = [];
  let server;
  let mcp;
  beforeAll(async () => {
    server = await serveScripted({ token: TOKEN, remoteOrigins: [`${APP}/shop`] }, (job) => jobs.push(job));
    await server.write('shop.yaml', suiteText('Shop', ['pay']));
    mcp = await connectHttp(server.url, bearer(TOKEN));
  });

  test('every route needs it', async () => {
    for (const path of ROUTES) {
      for (const options of [{}, bearer(`${TOKEN}x`), { headers: { cookie: `plainproof-session=${TOKEN}` } }]) {
        const { status, headers } = await server.send(path, options);
        expect([path, status, headers['www-authenticate']]).toEqual([path, 401, expect.stringMatching(/^Bearer/)]);
      }
    }
    expect((await server.send('/', bearer(TOKEN))).status).toBe(200);
  });

  test('`call` sends it', async () => {
    const args = ['call', 'list_suites', '{}', '--port', new URL(server.url).port];
    expect((await runCli(createProject(), args, { env: { PLAINPROOF_TOKEN: TOKEN } })).stdout).toContain('shop.yaml');
  });

  test('a person signs in with it, comes back to the link they followed, and signs out', async () => {
    const page = await (await openBrowser()).newPage();
    const signIn = async (token) => {
      await page.getByLabel('Access token').fill(token);
      await page.getByRole('button', { name: 'Sign in' }).click();
    };
    await page.goto(`${server.url}/suites/view?path=shop.yaml`);
    await signIn('not the token');
    await page.getByRole('alert').waitFor();
    await signIn(TOKEN);
    await page.getByRole('heading', { name: 'Shop' }).waitFor();
    const [cookie] = await page.context().cookies();
    expect(cookie).toMatchObject({ httpOnly: true, sameSite: 'Lax', value: expect.not.stringContaining(TOKEN) });
    const copy = { headers: { cookie: `${cookie.name}=${cookie.value}` } };
    expect(await server.send('/suites', copy)).toMatchObject({ status: 200, headers: { 'cache-control': 'no-store' } });
    const liveInAnotherTab = await fetch(`${server.url}/live/events`, copy);
    expect(liveInAnotherTab.headers.get('content-type')).toContain('text/event-stream');

    await page.getByRole('button', { name: 'Sign out' }).click();
    await page.getByLabel('Access token').waitFor();
    expect(await page.context().cookies()).toEqual([]);
    expect((await server.send('/suites', copy)).status).toBe(401);
    await liveInAnotherTab.text();
    await page.goBack();
    expect(page.url()).toContain('/sign-in?next=');
  });

  test.each(['//other.example', '/\\other.example', 'https://other.example', '/\t/other.example'])(
    'signing in does not lead to %j',
    async (next) => {
      const headers = { 'content-type': 'application/x-www-form-urlencoded' };
      const body = `${new URLSearchParams({ token: TOKEN, next })}`;
      expect((await server.send('/sign-in', { method: 'POST', headers, body })).headers.location).toBe('/');
    },
  );

  test('browsers get only the configured origins', async () => {
    const { data } = await mcp.finish(mcp.call('run_suite', { suite: 'shop.yaml' }));
    expect(data.link).toBe(`${server.url}/runs/${data.runId}`);
    expect(jobs.map((job) => job.onlyOrigins)).toEqual([[APP]]);
    const elsewhere = await mcp.call('run_suite', { suite: 'shop.yaml', url: server.url });
    expect(elsewhere).toMatchObject({ isError: true, text: expect.stringContaining('may not open') });
    expect(jobs).toHaveLength(1);
  });

  test("tools read only the workspace's suites", async () => {
    const outside = join(server.root, 'outside.yaml');
    await writeFile(outside, suiteText('Outside', ['CANARY']));
    await writeFile(join(server.root, 'broken.yaml'), 'tests: [{ CANARY: 1 }]');
    await server.write('.env', suiteText('Hidden', ['CANARY']));
    for (const name of ['outside', 'broken']) {
      await server.write(`${name}/readme.txt`, '');
      await symlink(join(server.root, `${name}.yaml`), server.path(`${name}/link.yaml`));
    }
    for (const suite of [outside, '../outside.yaml', '..', '.env', 'outside/link.yaml', 'outside', 'broken']) {
      for (const tool of ['list_suites', 'run_suite']) {
        const { isError, text } = await mcp.call(tool, { suite });
        expect([suite, isError, text]).toEqual([suite, true, expect.stringMatching(/outside the work|not a suite/)]);
      }
    }
  });
});
