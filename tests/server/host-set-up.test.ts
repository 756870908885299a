import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject } from '../support/cli.ts';
import { connectStdio } from '../support/mcp.ts';
import { together } from './scripted-host.ts';

const FOLDER = ['$', '{workspaceFolder}'].join('');

/** Starts the server in the user's home folder, as a host does with a user-level set-up. */
async function listFromHome(optionsFor) {
  const project = createProject({ 'shop.yaml': together('a') });
  const { args, env } = optionsFor(project.dir);
  const { call } = await connectStdio(project, { args, cwd: project.root, env: { HOME: project.root, ...env } });
  return { project, call, reply: await call('list_suites') };
}

test.each(['Cursor', 'VS Code'])("the README's set-up for %s finds the project", async (host) => {
  const row = readFileSync('README.md', 'utf8')
    .split('\n')
    .find((line) => line.startsWith(`| ${host} `));
  const [, ...args] = JSON.parse(/"args": (\[.*?\])/.exec(row)[1]);
  const { reply } = await listFromHome((dir) => ({ args: args.map((word) => word.replace(FOLDER, dir)) }));
  expect(reply.data.suites).toMatchObject([{ path: 'shop.yaml' }]);
  expect(reply.text).not.toContain('fallback');
});

test("with no --workspace, Cursor's variable finds it", async () => {
  const { reply } = await listFromHome((dir) => ({ env: { WORKSPACE_FOLDER_PATHS: `${dir},/another` } }));
  expect(reply.data.total).toBe(1);
});

test.each([[[]], [['--workspace', FOLDER]]])(
  'with %j, replies and errors name the fallback workspace',
  async (args) => {
    const { project, call, reply } = await listFromHome(() => ({ args }));
    const note = `the fallback workspace ${project.home}/workspace is in use`;
    expect([reply.text, reply.data.notes[0]]).toEqual([expect.stringContaining(note), expect.stringContaining(note)]);
    expect(await call('run_suite', { suite: 'shop.yaml' })).toMatchObject({
      isError: true,
      text: expect.stringContaining(note),
    });
  },
);
