import { expect, test } from 'vitest';
import { startChromium } from '../support/chromium-server.ts';
import { onCleanup } from '../support/cleanups.ts';
import { createProject, eventually } from '../support/cli.ts';
import { REGION, startFakeAgentCore } from '../support/fake-agentcore.ts';
import { connectStdio } from '../support/mcp.ts';
import { AWS_ENV } from '../support/sigv4.ts';
import { startShop } from './shop.ts';

const steps = ['Click "Add" in the "Lamp" row', 'Verify "Cart: Lamp" is shown'];

test('on a CDP browser, a session leaves no page behind when its client goes', async () => {
  const [{ url }, { endpoint, stop }] = await Promise.all([startShop(), startChromium()]);
  onCleanup(stop);
  const env = { PLAINPROOF_RUNTIME: 'cdp', PLAINPROOF_CDP_ENDPOINT: endpoint };
  const { call, client } = await connectStdio(createProject(), { env });
  const pages = async () => (await fetch(`http://${new URL(endpoint).host}/json/list`)).text();
  expect((await call('try_steps', { url: `${url}/open`, steps })).data.kept).toBe(2);
  expect(await pages()).toContain(url);
  await client.close();
  await eventually(async () => !(await pages()).includes(url));
});

test('on AgentCore, a session stops what it rented when it is closed, and when its client goes', async () => {
  const [{ url }, fake] = await Promise.all([startShop(), startFakeAgentCore()]);
  onCleanup(() => fake.close());
  const env = {
    ...AWS_ENV,
    PLAINPROOF_RUNTIME: 'agentcore-browser',
    PLAINPROOF_AGENTCORE_REGION: REGION,
    PLAINPROOF_AGENTCORE_ENDPOINT: fake.endpoint,
  };
  const { call, client } = await connectStdio(createProject(), { env });
  const { data } = await call('try_steps', { url: `${url}/open`, steps });
  expect([data.kept, fake.openSessions()]).toEqual([2, 1]);
  await call('try_steps', { sessionId: data.sessionId, close: true });
  expect(fake.openSessions()).toBe(0);
  await call('try_steps', { url });
  expect(fake.openSessions()).toBe(1);
  await client.close();
  await eventually(() => fake.openSessions() === 0);
});
