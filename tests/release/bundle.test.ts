import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { getMcpConfigForManifest, unpackExtension, validateManifest } from '@anthropic-ai/mcpb';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import project from '../../package.json';
import listing from '../../server.json';
import { verdicts } from '../runner/scripted.ts';
import { createProject } from '../support/cli.ts';
import { connect } from '../support/mcp.ts';
import { startSite } from '../support/site.ts';

const SECRETS = { PIN: 'a=b, c-4711', TOKEN: 'from-the-env-file', PASSWORD: 'also-from-the-env-file' };

test('the unpacked bundle runs a suite outside the checkout, with its settings', { timeout: 240_000 }, async () => {
  const site = await startSite({
    '/': `<label>Code <input type="password" oninput="said.textContent = ${JSON.stringify(Object.values(SECRETS)).replaceAll('"', "'")}.includes(value) ? 'Right' : ''"></label><p id="said"></p>`,
  });
  onTestFinished(site.close);
  const tests = Object.keys(SECRETS).map((id) => ({
    id,
    title: id,
    steps: [`Type {{secret.${id}}} into the Code field`],
    expected: '"Right" is shown',
  }));
  const user = createProject({
    'codes.yaml': { name: 'Codes', url: site.url, tests },
    '.env': `PLAINPROOF_SECRET_TOKEN=${SECRETS.TOKEN}\nPLAINPROOF_SECRET_PASSWORD=${SECRETS.PASSWORD}`,
  });
  const [mcpbPath, extensionPath] = [join(user.root, 'plainproof.mcpb'), join(user.root, 'An extension')];
  await promisify(execFile)(process.execPath, ['--import', 'tsx', 'scripts/bundle/main.ts', mcpbPath]);
  expect(await unpackExtension({ mcpbPath, outputDir: extensionPath, silent: true })).toBe(true);
  expect(validateManifest(join(extensionPath, 'manifest.json'))).toBe(true);

  const { args, env } = await getMcpConfigForManifest({
    manifest: JSON.parse(readFileSync(join(extensionPath, 'manifest.json'), 'utf8')),
    extensionPath,
    systemDirs: {},
    pathSeparator: '/',
    userConfig: { workspace: user.dir, secret_2: `PIN=${SECRETS.PIN}` },
  });
  const { NODE_PATH: _, ...inherited } = user.env;
  const started = { command: process.execPath, args, cwd: user.root, env: { ...inherited, ...env } };
  const { client, call, finish } = await connect(new StdioClientTransport(started), { sdk: 'new' });
  const { data } = await finish(call('run_suite', { suite: 'codes.yaml' }));
  expect(verdicts(data)).toEqual({ PIN: 'passed', TOKEN: 'passed', PASSWORD: 'passed' });
  expect((await client.readResource({ uri: 'ui://plainproof/run' })).contents[0].text).toContain('<script');
  await client.close();
});

test("the registry's listing names this package and version", () => {
  expect(listing).toMatchObject({
    name: project.mcpName,
    version: project.version,
    packages: [{ identifier: project.name, version: project.version }],
  });
  expect(listing.name).toMatch(/^[a-zA-Z0-9.-]+\/[a-zA-Z0-9._-]+$/);
  expect(listing.description.length).toBeLessThanOrEqual(100);
});
