import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { diagnose } from '../../src/runner/doctor.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { onCleanup } from '../support/cleanups.ts';
import { createProject, startServe } from '../support/cli.ts';
import { startSite } from '../support/site.ts';
import { openPage } from './open-page.ts';
import { serveScripted } from './serve-scripted.ts';

const TOKEN = 'a-token-of-16-characters';
let site, other;

beforeAll(async () => {
  [site, other] = await Promise.all([startSite({ '/': '<label>PIN <input></label>' }), startSite({ '/': 'Other' })]);
  onCleanup(() => [site, other].map((each) => each.close()));
});

test('a server with a token is set up in the page, and runs with no restart', async () => {
  const steps = ['Type {{secret.PIN}} into the PIN field'];
  const project = createProject({
    'a.yaml': { name: 'Pins', tests: [{ title: 'Pin', steps, expected: 'The PIN field is not empty' }] },
    'plainproof.yaml': '# Ours\nstep-timeout: 30 # slow\n',
    '.env': 'OTHER=1',
  });
  execFileSync('git', ['init', '--quiet'], { cwd: project.dir });
  const { url } = await startServe(project, [], { env: { PLAINPROOF_TOKEN: TOKEN } });
  const { page, click, field, shows } = await openPage();
  await page.setExtraHTTPHeaders({ authorization: `Bearer ${TOKEN}` });
  await page.goto(`${url}/settings`);
  await click('Check the setup');
  for (const text of ['Nothing can run', 'PIN (used by Pins)', 'nothing to test yet']) await shows(text);
  await expectAccessible(page);

  await field(/The app's address/).fill(site.url);
  await field(/^PIN/).fill('CANARY#1 $x');
  await page.keyboard.press('Enter');
  await shows('Saved, and in effect');
  expect(project.read('plainproof.yaml')).toBe(`# Ours\nstep-timeout: 30 # slow\nurl: ${site.url}\n`);
  expect(project.read('.env')).toBe("OTHER=1\nPLAINPROOF_SECRET_PIN='CANARY#1 $x'\n");
  expect(statSync(project.path('.env')).mode & 0o777).toBe(0o600);
  expect(String(execFileSync('git', ['status', '--short'], { cwd: project.dir }))).not.toContain('.env');
  await page.reload();
  expect(await page.content()).not.toContain('CANARY');

  await field(/Allowed origins/).fill(`${site.url}\n${other.url}`);
  await click('Save');
  await shows(`could send PIN to ${other.url}`);
  await page.keyboard.type('CANARY2\n');
  await shows('Saved, and in effect');
  await page.goto(`${url}/suites/view?path=a.yaml`);
  await click('Run all');
  await shows('1 test passed');
});

test('no change names a program, or sends a secret or key elsewhere unless it is entered again', async () => {
  const env = { PLAINPROOF_SECRET_PIN: '1234', OPENAI_API_KEY: 'sk-first' };
  const project = createProject({
    'plainproof.yaml': { url: site.url, workerToken: TOKEN, workerUrls: [`${site.url}/worker`] },
  });
  const { url } = await startServe(project, [], { env });
  const save = async (change) => {
    const response = await fetch(`${url}/settings/save`, { method: 'POST', body: JSON.stringify(change) });
    return response.ok ? 'saved' : (await response.json()).problem;
  };
  const before = project.read('plainproof.yaml');
  for (const [change, problem] of [
    [{ settings: { app: 'x' } }, 'app'],
    [{ settings: { browserPath: 'x' } }, 'browserPath'],
    [{ secrets: { NODE_OPTIONS: 'x' } }, 'only letters'],
    [{ secrets: { PLAINPROOF_SECRET_A: 'a\nB=b' } }, 'line break'],
    [{ settings: { s3Region: 'example.test/' } }, 'such as us-east-1'],
    [{ settings: { url: other.url } }, 'could send PIN'],
    [{ settings: { url: '' } }, 'could send PIN'],
    [{ settings: { runtime: 'worker' } }, 'could send PIN'],
    [{ settings: { runtime: 'cdp' }, secrets: { PLAINPROOF_CDP_ENDPOINT: other.url } }, 'could send PIN'],
    [{ settings: { workerUrls: other.url } }, 'could send Worker token'],
    [{ secrets: { OPENAI_BASE_URL: other.url } }, 'could send OpenAI API key'],
    [{ settings: { url: other.url }, secrets: { PLAINPROOF_SECRET_PIN: 'guess' } }, 'not its value'],
    [{ settings: { url: other.url }, secrets: { PLAINPROOF_SECRET_PIN: null } }, "can't be removed"],
  ]) {
    expect(await save(change), JSON.stringify(change)).toContain(problem);
  }
  expect(project.read('plainproof.yaml')).toBe(before);
  expect(await save({ settings: { url: `${site.url}/shop`, model: 'openai:x', s3Region: 'eu-west-1' } })).toBe('saved');
  expect(await save({ settings: { url: other.url }, secrets: { PLAINPROOF_SECRET_PIN: '1234' } })).toBe('saved');
});

test('a check that never answers is a problem', async () => {
  const { service } = await serveScripted();
  const never = () => new Promise(() => {});
  const findings = await diagnose(service.settings, { Browser: never }, 50);
  expect(findings).toContainEqual({ name: 'Browser', ok: false, detail: 'No answer within 0.05 seconds.' });
});
