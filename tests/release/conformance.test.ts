import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { createProject, startServe } from '../support/cli.ts';

const CONFORMANCE = resolve('node_modules/.bin/conformance');

test('the MCP conformance scenarios that fit any server pass', async () => {
  const project = createProject();
  const { url } = await startServe(project);
  for (const scenario of ['server-initialize', 'ping', 'tools-list', 'dns-rebinding-protection']) {
    const args = ['server', '--url', `${url}/mcp`, '--scenario', scenario];
    const { stdout } = await promisify(execFile)(CONFORMANCE, args, { cwd: project.dir });
    expect(stdout, scenario).toMatch(/Passed: ([1-9])\/\1, 0 failed/);
  }
});
