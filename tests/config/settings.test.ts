import { homedir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterEach, expect, test, vi } from 'vitest';
import { addRunFlags, settingFlags } from '../../src/cli/flags.ts';
import { loadSettings } from '../../src/config/load-settings.ts';
import { parallelBounds } from '../../src/config/parallel.ts';
import { createProject } from '../support/cli.ts';

const { env: original } = process;
afterEach(() => {
  process.env = original;
  vi.restoreAllMocks();
});

function load({ config = undefined, files = {}, env = {}, args = '', cwd = undefined, underHost = false }) {
  const project = createProject({ ...files, ...(config !== undefined && { 'plainproof.yaml': config }) });
  process.env = { ...project.env, ...env };
  vi.spyOn(process, 'cwd').mockReturnValue(cwd ?? project.dir);
  const command = addRunFlags(new Command()).parse(args.split(' ').filter(Boolean), { from: 'user' });
  return loadSettings({ flags: settingFlags(command.opts()), underHost });
}

test("our flag, their flag, our variable, .env, the config file, then other tools' variables", async () => {
  const sources = [
    { args: '--max-questions 1 --maxTurns 2' },
    { args: '--maxTurns 2' },
    { env: { PLAINPROOF_MAX_QUESTIONS: '3' } },
    { files: { '.env': 'PLAINPROOF_MAX_QUESTIONS=4' } },
    { config: 'maxQuestions: 5' },
    { env: { MAX_STEPS: '6' } },
  ];
  for (let first = 0; first < sources.length; first++) {
    const given = sources.slice(first);
    const env = Object.assign({}, ...given.map((source) => source.env));
    const settings = await load({ ...Object.assign({}, ...given.toReversed()), env });
    expect(settings.maxQuestions).toBe(first + 1);
  }
  expect((await load({ env: { MAX_STEPS: 'many' } })).maxQuestions).toBe(30);
});

test("other tools' flags and variables", async () => {
  const args = '-o out -m openai:small -s --base-url localhost:81 --headful';
  const settings = await load({ args, env: { ACTION_TIMEOUT: '8000' } });
  expect(settings).toMatchObject({ model: 'openai:small', screenshots: true, headed: true, stepTimeout: 8 });
  expect([settings.url, settings.out]).toEqual(['http://localhost:81', join(settings.workspace, 'out')]);
});

test('variables merge, and stay as they were typed', async () => {
  const { variables } = await load({
    config: 'variables: {account: 0012, price: 1.50, a: file, b: file}',
    env: { PLAINPROOF_VARIABLES: 'a=env,c=env' },
    args: '--var c=x=1,2 --var empty=',
  });
  expect(variables).toEqual({ account: '0012', price: '1.50', a: 'env', b: 'file', c: 'x=1,2', empty: '' });
});

test('files as people save them give the same settings', async () => {
  const settings = await load({
    config:
      '\uFEFF# ours\r\n\r\nStep-Timeout: "9"\r\nheaded: yes\r\nbrowser: Firefox\r\nurl:\rapp: {start: , timeout: "30"}\r\n',
    files: { '.env': '\uFEFFPLAINPROOF_RETRIES=2\r\nexport PLAINPROOF_SECRET_PIN="12 34"\r\n' },
  });
  expect(settings).toMatchObject({
    stepTimeout: 9,
    headed: true,
    browser: ['firefox'],
    retries: 2,
    app: { timeout: 30 },
  });
  expect(process.env.PLAINPROOF_SECRET_PIN).toBe('12 34');
  expect((await load({ config: '# nothing yet\n', files: { '.env/bin/python': '' } })).stepTimeout).toBe(5);
});

test.each([
  [{ runtime: 'local' }, 2, 16, 4, 8],
  [{ runtime: 'local' }, 2, 2.5, 4, 5],
  [{ runtime: 'local' }, 0.5, 16, 2, 8],
  [{ runtime: 'local' }, 64, 256, 8, 8],
  [{ runtime: 'local' }, 64, 1.5, 3, 3],
  [{ runtime: 'queue' }, 1, 1, 4, 4],
  [{ runtime: 'local', parallel: 12 }, 1, 1, 12, 12],
])('%j on %d cores and %d GB runs %i to %i tests at once', (settings, cores, gigabytes, least, most) => {
  expect(parallelBounds(settings, { cores, bytes: gigabytes * 2 ** 30 })).toMatchObject({ least, most });
});

test.each([
  [
    { config: 'url: http://a.test\nparalel: 2' },
    /plainproof.yaml:2: paralel is not a setting. Did you mean "parallel"/,
  ],
  [{ config: 'someday: 1\nversion: 2' }, /plainproof.yaml:2: .*version 1 of the file, not 2/],
  [{ config: 'app: {strat: x}' }, /plainproof.yaml:1: app: .*strat/],
  [{ config: 'url: [a' }, /plainproof.yaml:1: /],
  [{ config: '- url' }, /one "setting: value" on each line/],
  [{ env: { PLAINPROOF_PARALLEL: '0' } }, /^PLAINPROOF_PARALLEL: /],
  [{ args: '--parallel many' }, /^--parallel: give a number, not "many"/],
  [{ args: '--var user' }, /^--var: write name=value/],
  [{ args: '--url file:///tmp/page.html' }, /^--url: Give an address/],
  [{ args: '--model gpt-5' }, /Did you mean "openai:gpt-5"/],
])('%j is refused, naming its source', async (sources, message) => {
  await expect(load(sources)).rejects.toThrow(message);
});

test('shell commands come from the config file alone', async () => {
  expect((await load({ env: { PLAINPROOF_APP: '{"start": "true"}' } })).app).toBeUndefined();
});

test.each(['/', homedir()])('a host that starts us in %s gets a workspace in the data folder', async (cwd) => {
  const { workspace, home } = await load({ cwd, underHost: true });
  expect(workspace).toBe(join(home, 'workspace'));
});
