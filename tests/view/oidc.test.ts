import { ClientCredentialsProvider } from '@modelcontextprotocol/sdk/client/auth-extensions.js';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { decodeJwt, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { connectHttp, SDKS } from '../support/mcp.ts';
import { CI_SECRET, SCOPES, startProvider } from './oidc-provider.ts';
import { APP, openBrowser, serveScripted, suiteText } from './serve-scripted.ts';

const bearer = (token) => ({ headers: { authorization: `Bearer ${token}` } });
const sign = (claims, key) => new SignJWT(claims).setProtectedHeader({ alg: 'RS256' }).sign(key);
let provider;
let server;
let resource;
let browser;
let whileProviderDown;

beforeAll(async () => {
  provider = await startProvider();
  server = await serveScripted({ oidcIssuer: provider.issuer, oidcClientId: 'view', url: APP });
  resource = `${server.url}/mcp`;
  await server.write('shop.yaml', suiteText('Shop', ['pay']));
  whileProviderDown = await server.send('/', bearer('any'));
  await provider.open(server.url);
  browser = await openBrowser();
});

test('nobody gets in while the provider is down', () => {
  expect(whileProviderDown.status).toBe(503);
});

test("the MCP SDK's client finds the provider through the metadata, and runs a suite with client credentials", async () => {
  const authProvider = new ClientCredentialsProvider({
    expectedIssuer: provider.issuer,
    clientId: 'ci',
    clientSecret: CI_SECRET,
    scope: SCOPES,
  });
  const client = new Client({ name: 'ci', version: '1' });
  await client.connect(new StreamableHTTPClientTransport(new URL(resource), { authProvider }));
  onTestFinished(() => client.close());
  const reply = await client.callTool({ name: 'run_suite', arguments: { suite: 'shop.yaml' } });
  expect(reply.structuredContent).toMatchObject({ summary: { passed: 1 } });
  const { headers } = await server.send('/mcp', { method: 'POST' });
  const metadata = await fetch(/resource_metadata="(.*?)"/.exec(headers['www-authenticate'])[1]);
  expect(await metadata.json()).toMatchObject({ resource, authorization_servers: [provider.issuer] });
});

test('a token that has expired is refused', async () => {
  const token = await provider.tokenFor(resource, SCOPES);
  expect((await server.send('/', bearer(token))).status).toBe(200);
  vi.useFakeTimers({ toFake: ['Date'], now: (decodeJwt(token).exp + 10) * 1000 });
  onTestFinished(() => void vi.useRealTimers());
  expect((await server.send('/', bearer(token))).status).toBe(401);
});

test('a token for another audience, from another issuer or with no true signature is refused', async () => {
  const claims = decodeJwt(await provider.tokenFor(resource, SCOPES));
  expect((await server.send('/', bearer(await sign(claims, provider.privateKey)))).status).toBe(200);
  for (const token of [
    await provider.tokenFor('https://other.example/api', SCOPES),
    await sign({ ...claims, iss: 'https://other.example' }, provider.privateKey),
    await sign({ ...claims, exp: undefined }, provider.privateKey),
    await sign(claims, (await generateKeyPair('RS256')).privateKey),
    new UnsecuredJWT(claims).encode(),
    'not-a-jwt',
  ]) {
    const { status, headers } = await server.send('/', bearer(token));
    expect([status, headers['www-authenticate']]).toEqual([401, expect.stringContaining('invalid_token')]);
  }
});

test.each(SDKS)('%s SDK: the read scope reads, and runs nothing; another scope does neither', async (sdk) => {
  const stranger = await server.send('/', bearer(await provider.tokenFor(resource, 'other')));
  expect(stranger.status).toBe(403);
  expect(stranger.headers['www-authenticate']).toContain('error="insufficient_scope", scope="plainproof/read"');

  const reader = bearer(await provider.tokenFor(resource, 'plainproof/read'));
  const runsBefore = await server.service.store.ids();
  const mcp = await connectHttp(server.url, { ...reader, sdk });
  expect((await mcp.call('list_suites')).text).toContain('shop.yaml');
  for (const tool of ['run_suite', 'save_suite', 'cancel_run', 'answer']) {
    await expect(mcp.call(tool, { suite: 'shop.yaml' })).rejects.toThrow('plainproof/run');
  }
  const call = (name, id) => ({ jsonrpc: '2.0', id, method: 'tools/call', params: { name } });
  const batch = JSON.stringify(['list_suites', 'run_suite'].map(call));
  expect((await server.send('/mcp', { ...reader, method: 'POST', body: batch })).status).toBe(403);
  expect((await server.send('/suites/run?path=shop.yaml', { ...reader, method: 'POST' })).status).toBe(403);
  expect(await server.service.store.ids()).toEqual(runsBefore);
});

test('only the settings scope changes settings, and with none named nobody can', async () => {
  const { send, service } = await serveScripted({
    oidcIssuer: provider.issuer,
    oidcAudience: [resource],
    oidcSettingsScope: 'other',
  });
  const change = async (to, scope) => {
    const body = JSON.stringify({ settings: { s3Region: 'eu-west-1' } });
    return (await to('/settings/save', { ...bearer(await provider.tokenFor(resource, scope)), method: 'POST', body }))
      .status;
  };
  expect([await change(send, SCOPES), await change(server.send, `${SCOPES} other`)]).toEqual([403, 403]);
  expect(service.settings.s3Region).toBeUndefined();
  expect([await change(send, 'other'), service.settings.s3Region]).toEqual([200, 'eu-west-1']);
});

test("a token in Cognito's shape is matched by its client", async () => {
  const { send } = await serveScripted({ oidcIssuer: provider.issuer, oidcAudience: ['ci'] });
  const claims = { ...decodeJwt(await provider.tokenFor(resource, SCOPES)), aud: undefined, token_use: 'access' };
  expect((await send('/', bearer(await sign(claims, provider.privateKey)))).status).toBe(200);
  expect((await send('/', bearer(await sign({ ...claims, client_id: 'x' }, provider.privateKey)))).status).toBe(401);
});

test.each([
  ['ann', 1],
  ['reader', 0],
])('%s signs in with PKCE, and is offered what their scopes allow', async (person, runButtons) => {
  provider.state.signedIn = person;
  const page = await browser.newPage();
  await page.goto(`${server.url}/suites/view?path=shop.yaml`);
  await page.getByRole('link', { name: 'Continue with your account' }).click();
  await page.getByRole('heading', { name: 'Shop' }).waitFor();
  expect(provider.state.challenges.splice(0)).toEqual(['S256']);
  expect(await page.getByRole('button', { name: 'Run all' }).count()).toBe(runButtons);

  const { name, value } = (await page.context().cookies()).find((cookie) => cookie.name === 'plainproof-session');
  const copy = { headers: { cookie: `${name}=${value}` } };
  expect(await server.send('/', copy)).toMatchObject({ status: 200, headers: { 'cache-control': 'no-store' } });
  await page.getByRole('button', { name: 'Sign out' }).click();
  await page.getByRole('link', { name: 'Continue with your account' }).waitFor();
  for (const options of [copy, bearer(value)]) expect((await server.send('/', options)).status).toBe(401);
});

test('a callback that this browser did not start signs nobody in', async () => {
  const started = await server.send('/sign-in/start');
  const cookie = started.headers['set-cookie'][0].split(';')[0];
  for (const headers of [{}, { cookie }]) {
    const reply = await server.send('/sign-in/callback?code=any&state=other', { headers });
    expect(reply.status).toBe(401);
    expect(`${reply.headers['set-cookie']}`).not.toContain('plainproof-session');
  }
});
