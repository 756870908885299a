import { expect, test } from 'vitest';
import { createProject, runCli } from '../support/cli.ts';
import { connectStdio } from '../support/mcp.ts';
import { PROJECT, startFarm } from './fake-farm.ts';
import { startPhone } from './fake-phone.ts';

test('the built CLI runs on Device Farm, and prints only its own output', async () => {
  const farm = await startFarm();
  const project = createProject({
    'shop.apk': 'a build',
    'shop.yaml': { url: 'shop.apk', tests: [{ id: 'one', steps: ['Verify "Send" is shown'] }] },
    'plainproof.yaml': { deviceFarmProjectArn: PROJECT, deviceFarmEndpoint: farm.url, stepTimeout: 0.4 },
  });
  const { code, json, stderr } = await runCli(project, ['run', 'shop.yaml', '--runtime', 'device-farm', '--json']);
  expect(code, stderr).toBe(0);
  expect(json.tests).toMatchObject([{ status: 'passed' }]);
  expect(stderr).not.toContain('/wd/key');
  expect(farm.sessions).toMatchObject([{ status: 'COMPLETED' }]);
});

test('try_steps drives an app for an MCP host', async () => {
  const phone = await startPhone();
  const project = createProject({ 'plainproof.yaml': { runtime: 'appium', appiumUrl: phone.url, stepTimeout: 0.4 } });
  const { client } = await connectStdio(project);
  const steps = ['Type "tr0ub4dor-x" into the "Password" field', 'Tap "Sign in"', 'Verify "Bread" is shown'];
  const args = { url: 'android:com.example.shop', steps, wholePage: true, close: true };
  const { structuredContent: reply } = await client.callTool({ name: 'try_steps', arguments: args });
  expect(reply.steps.map(({ status }) => status)).toEqual(['passed', 'passed', 'passed']);
  expect(reply.page).toContain('Groceries');
  expect(JSON.stringify(reply)).not.toContain('tr0ub4dor');
  expect(phone.open).toBe(0);
});
