import { afterAll, beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { onCleanup } from '../support/cleanups.ts';
import { createProject, runCli } from '../support/cli.ts';
import { fault, startFakeModel } from '../support/fake-model.ts';
import { startSite } from '../support/site.ts';
import { SECRET_ENV, startShop, WRONG_PASSWORD } from './shop.ts';

let shop;
beforeAll(async () => {
  shop = await startShop();
});
afterAll(() => shop.close());

async function generateWith(script, project, args) {
  const fake = await startFakeModel('anthropic', script);
  onCleanup(() => fake.close());
  return runCli(project, ['generate', ...args, '--model', fake.model, '--json'], {
    env: { ...fake.env, ...SECRET_ENV },
  });
}

test('with no model, the crawl signs in as each user, changes nothing, and gives a smoke suite', async () => {
  const project = createProject();
  const users = ['--var', 'user=ann', '--var', 'adminUser=root'];
  const { code, json } = await runCli(project, ['generate', '--url', shop.url, ...users, '--json'], {
    env: SECRET_ENV,
  });
  expect(code).toBe(0);
  expect(json.standings).toEqual({ passed: json.written });
  const suite = project.read('tests/generated.yaml');
  for (const heading of ['Sign in', 'Welcome ann', 'Staff', 'Lamp', 'Found Lamp'])
    expect(suite).toContain(`The heading is "${heading}"`);
  expect(shop.requests.filter((request) => /logout|delete|^POST (?!\/login)/.test(request))).toEqual([]);
});

test('the crawl of an endless site ends, and stays on its origin', async () => {
  const other = await startSite({ '/': 'Elsewhere' });
  const word = () =>
    Math.random()
      .toString(36)
      .replace(/[^a-z]/g, '');
  const links = () => [1, 2, 3].map(() => `<a href="/x${word()}">More</a>`).join(' ');
  const pages = { '/away': () => Response.redirect(other.url) };
  const page = () =>
    `<a href="${other.url}">Out</a> <a href=/away>Away</a> <a href="/?day=${Date.now()}">Later</a> ${links()}`;
  const site = await startSite(new Proxy(pages, { get: (_, path) => pages[path] ?? page }));
  onCleanup(() => [site, other].map((each) => each.close()));
  const { json } = await runCli(createProject(), ['generate', 'anything', '--url', site.url, '--json']);
  expect(json.pages).toBeLessThanOrEqual(16);
  expect(json.notes.join()).toContain('The crawl stopped');
  expect(other.requests).toEqual([]);
});

test('a cut-off module is asked for again, and a model that dies leaves the finished modules', async () => {
  const project = createProject({ 'spec.md': '\uFEFF# Login\r\nA wrong password is refused.\r\n' });
  const replies = [fault.truncated(), { tests: [WRONG_PASSWORD] }];
  const script = (text) => {
    if (text.includes('Plan the modules')) return { modules: [{ name: 'Login' }, { name: 'Cart' }] };
    return text.includes('Write the module "Login"') ? replies.shift() : fault.http(401);
  };
  const { code, json } = await generateWith(script, project, ['--spec', 'spec.md']);
  expect(code).toBe(2);
  expect(json).toMatchObject({
    state: 'interrupted',
    written: 1,
    failure: expect.stringContaining('unfinished: Cart'),
  });
  expect(parse(project.read('tests/generated.yaml')).modules).toMatchObject([
    { name: 'Login', tests: [{ tags: ['unverified'] }] },
  ]);
});

test.each([
  [
    'modules',
    'modules:\n  - name: Login\n    tests:\n      # Keep me\n      - title: The form shows\n        expected: The heading is "Sign in"\n',
  ],
  ['tests', 'tests:\n  # Keep me\n  - title: The form shows\n    expected: The heading is "Sign in"\n'],
])('extending a suite of %s keeps its text and skips duplicates', async (_, body) => {
  const original = `# Ours\nurl: ${shop.url}\nvariables:\n  user: ann # who\n  code: 007\n${body}`;
  const project = createProject({ 'ours.yaml': original });
  const again = { title: 'the form shows.', expected: ['"Email" is shown'] };
  const script = (text) =>
    text.includes('Plan the modules') ? { modules: [{ name: 'Login' }] } : { tests: [again, WRONG_PASSWORD] };
  const { json } = await generateWith(script, project, ['login', '--extend', 'ours.yaml', '--secret', 'PASSWORD']);
  expect(json).toMatchObject({
    state: 'finished',
    written: 1,
    duplicates: 1,
    lastRun: { summary: { total: 1, passed: 1 } },
  });
  expect(project.read('ours.yaml').slice(0, original.length)).toBe(original);
});

test('an app that is down is named', async () => {
  const site = await startSite();
  site.close();
  const { code, stderr } = await runCli(createProject(), ['generate', '--url', site.url]);
  expect(code).toBe(2);
  expect(stderr).toContain('The page did not load');
});

test('init writes a project that runs, and overwrites nothing', async () => {
  const site = await startSite({ '/': '<title>Home</title><h1>Hello</h1>' });
  onCleanup(() => site.close());
  const project = createProject({ '.github/workflows/plainproof.yml': 'mine' });
  expect((await runCli(project, ['init', '--url', site.url])).stdout).toContain(
    'Kept .github/workflows/plainproof.yml',
  );
  expect(project.read('.github/workflows/plainproof.yml')).toBe('mine');
  expect((await runCli(project, ['run', 'tests', '--frozen'])).code).toBe(0);
});
