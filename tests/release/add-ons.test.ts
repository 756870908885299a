import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';
import { verdicts } from '../runner/scripted.ts';
import { createProject } from '../support/cli.ts';
import { startSite } from '../support/site.ts';

/** The package outside the checkout, with only what npm installs beside it. */
function installed(files) {
  const user = createProject(files);
  const modules = join(user.root, 'a folder', 'node_modules');
  mkdirSync(join(modules, 'plainproof'), { recursive: true });
  for (const path of ['dist', 'package.json']) cpSync(path, join(modules, 'plainproof', path), { recursive: true });
  for (const name of Object.keys(manifest.dependencies))
    symlinkSync(resolve('node_modules', name), join(modules, name));
  const { NODE_PATH: _, ...inherited } = user.env;
  const own = {
    npm_config_userconfig: join(homedir(), '.npmrc'),
    npm_config_cache: join(homedir(), '.npm'),
    PLAYWRIGHT_BROWSERS_PATH: join(homedir(), '.cache', 'ms-playwright'),
    ...inherited,
    HOME: user.root,
  };
  const shell = (command, env = {}) =>
    new Promise((done) =>
      execFile('sh', ['-c', command], { cwd: user.dir, env: { ...own, ...env } }, (error, stdout, stderr) =>
        done({ code: error?.code ?? 0, stdout, stderr }),
      ),
    );
  return { user, shell, bin: `node "${join(modules, 'plainproof/dist/plainproof.js')}"` };
}

test('all but audits works as installed, and the command in the message adds them', { timeout: 240_000 }, async () => {
  const site = await startSite({
    '/': `<html lang="en"><title>Shop</title><main><button onclick="fetch('/', {method: 'POST', body: '{&quot;item&quot;:1}'})">Order</button></main>`,
  });
  onTestFinished(site.close);
  const schema = (id, more) => ({
    id,
    title: id,
    steps: ['Click "Order"'],
    expected: `A POST to / is sent with a body matching the schema {${more}"required": ["item"]}`,
  });
  const tests = [
    schema('draft-7', ''),
    schema('2020', '"$schema": "https://json-schema.org/draft/2020-12/schema", '),
    { id: 'baseline', title: 'baseline', expected: 'The page matches its baseline' },
    { id: 'audit', title: 'audit', expected: 'The accessibility score is at least 50' },
  ];
  const { user, shell, bin } = installed({ 'shop.yaml': { name: 'Shop', url: site.url, tests } });
  const run = async (flags) => JSON.parse((await shell(`${bin} run shop.yaml --json ${flags}`)).stdout);

  const before = await run('--video');
  expect(verdicts(before)).toMatchObject({ 'draft-7': 'passed', 2020: 'passed', audit: 'error/audit' });
  expect(readdirSync(user.home, { recursive: true }).filter((path) => path.endsWith('.webm'))).not.toEqual([]);
  const command = before.tests.find(({ id }) => id === 'audit').reason.split('run: ')[1];
  expect(command).toBe(`${bin} install audits`);
  expect((await shell(`${bin} doctor`)).stdout).toContain(command);

  expect(await shell(command)).toMatchObject({ code: 0 });
  expect(existsSync(user.path('node_modules'))).toBe(false);
  expect(verdicts(await run('--only audit,baseline'))).toMatchObject({ audit: 'passed', baseline: 'passed' });
});

test('an install that fails says why, and leaves nothing', async () => {
  const { user, shell, bin } = installed();
  const offline = { npm_config_offline: 'true', npm_config_cache: join(user.root, 'empty') };
  expect(await shell(`${bin} install audits`, offline)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('npm could not install chrome-devtools-mcp@'),
  });
  expect(readdirSync(join(user.root, '.cache/plainproof/add-ons'))).toEqual([]);
});

test('the bundle carries the licences of what is in it', () => {
  expect(readFileSync('dist/licences.txt', 'utf8')).toMatch(/^mediabunny .*\nSource: .*\nMozilla Public License/m);
});
