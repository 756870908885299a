import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test } from 'vitest';
import { createProject, eventually } from '../support/cli.ts';
import { moduleOf, scriptedService, suiteOf, verdicts } from './scripted.ts';

async function listen() {
  const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, port: server.address().port, url: `http://127.0.0.1:${server.address().port}` };
}

const isUp = (url) =>
  fetch(url).then(
    () => true,
    () => false,
  );
const twoModules = (url) => suiteOf([moduleOf('A', ['a']), moduleOf('B', ['b'])], { url });

test('the app is started, awaited, reset and stopped, with whatever its shell started', async () => {
  const { server, port, url } = await listen();
  server.close();
  const project = createProject({
    'app.cjs': `setTimeout(() => require('http').createServer((_, r) => r.end()).listen(${port}, '127.0.0.1'), 200)`,
  });
  const app = {
    start: 'echo start >> log && node app.cjs; true',
    reset: 'echo reset >> log',
    stop: 'echo stop >> log',
  };
  const ups = [];
  const { run } = scriptedService(async () => void ups.push(await isUp(url)), { app }, project);
  await run(twoModules(url));
  expect([ups, project.read('log')]).toEqual([[true, true], 'start\nreset\nstop\n']);
  await eventually(async () => !(await isUp(url)));
});

test('an app that is up is left alone, and a reset before each test runs them one at a time', async () => {
  const { server, url } = await listen();
  const app = { start: 'echo start >> log', stop: 'echo stop >> log', reset: 'echo reset >> log', resetBefore: 'test' };
  const logs = [];
  const { run, project } = scriptedService(() => void logs.push(project.read('log')), { app });
  await run(twoModules(url));
  server.close();
  expect([...logs, project.read('log')]).toEqual(['reset\n', 'reset\nreset\n', 'reset\nreset\n']);
});

test.each([
  [{ start: 'echo no database >&2; exit 3', wait: 'false' }, /did not start.*code 3: no database/],
  [{ start: 'sleep 600', wait: 'false', timeout: 0.3 }, /was not ready/],
  [{ reset: 'echo locked; exit 1' }, /was not reset.*locked/],
  [{ reset: 'sleep 600', timeout: 0.2 }, /did not end within 0.2 s/],
])('%j is an error of every test', async (app, reason) => {
  const result = await scriptedService(undefined, { app }).run(twoModules('http://shop.test'));
  expect(verdicts(result)).toEqual({ a: 'error/setup', b: 'error/setup' });
  expect(result.tests[0].reason).toMatch(reason);
});

test('a cancel does not wait for the app', async () => {
  const app = { start: 'touch started; sleep 600', wait: 'false', timeout: 600 };
  const { start, project } = scriptedService(undefined, { app });
  const run = await start(twoModules('http://shop.test'));
  await eventually(() => existsSync(project.path('started')));
  run.cancel();
  await run.done;
  expect(verdicts(run.result())).toEqual({ a: 'cancelled', b: 'cancelled' });
});
