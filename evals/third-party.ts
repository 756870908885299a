import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pRetry from 'p-retry';
import { parse } from 'yaml';
import { z } from 'zod';
import { type Suite, suiteSchema } from '../src/suite/schema.ts';
import { type RunningApp, type Selection, type Trial, testsOf } from './cases.ts';

const APPS = ['adminer', 'django-admin', 'mailpit'];
/** The apps of each free-worded set. A set whose name ends in `-2` takes each app's second file of cases. */
export const FREE_SETS = {
  'apps-free': APPS,
  'more-apps-free': ['fava', 'ihatemoney', 'tiddlywiki', 'trac'],
  'more-apps-free-2': ['fava', 'ihatemoney', 'tiddlywiki', 'trac'],
  'new-apps-free': ['appbuilder', 'gitea', 'syncthing', 'verdaccio'],
  'new-apps-free-2': ['appbuilder', 'gitea', 'syncthing', 'verdaccio'],
  'further-apps-free': ['dokuwiki', 'maildev', 'sqlite-web', 'transmission'],
  'further-apps-free-2': ['dokuwiki', 'maildev', 'sqlite-web', 'transmission'],
  'third-apps-free': ['datasette', 'optuna-dashboard', 'piccolo-admin', 'roundup'],
  'fourth-apps-free': ['bull-board', 'radicale', 'sqladmin', 'wagtail'],
  'fifth-apps-free': ['buildbot', 'fossil', 'oscar', 'swagger-ui'],
  'sixth-apps-free': ['flask-admin', 'locust', 'playwright-report', 'rest-framework'],
  'seventh-apps-free': ['helpdesk', 'luigi', 'qbittorrent', 'shaarli'],
  'eighth-apps-free': ['adminjs', 'calibre-web', 'otterwiki', 'temporal'],
  'ninth-apps-free': ['lektor', 'machina', 'redis-commander', 'starlette-admin'],
  'tenth-apps-free': ['django-todo', 'mediawiki', 'react-admin', 'traefik'],
  'eleventh-apps-free': ['django-wiki', 'jupyter-notebook', 'mochawesome', 'phpliteadmin'],
  'twelfth-apps-free': ['allure', 'mezzanine', 'node-red', 'supervisor'],
  'thirteenth-apps-free': ['cgit', 'deluge', 'django-unfold', 'pocketbase'],
  'fourteenth-apps-free': ['grappelli', 'redoc', 'sql-explorer', 'vitest-ui'],
};
/** The first start installs the app. */
const START_TIMEOUT_MS = 600_000;
const truthSchema = z.enum(['passed', 'failed']);

const read = async (app: string, file: string): Promise<unknown> =>
  parse(await readFile(join('evals/apps', app, file), 'utf8'));

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function startApp(app: string): Promise<RunningApp> {
  const [port, TMPDIR] = [await freePort(), await mkdtemp(join(tmpdir(), 'plainproof-app-'))];
  const child = spawn('bash', [join('evals/apps', app, 'start'), String(port)], {
    env: { ...process.env, TMPDIR },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let log = '';
  child.stderr.on('data', (text) => (log = `${log}${text}`.slice(-2000)));
  const exit = new AbortController();
  const exited = once(child, 'exit').then(() => exit.abort(new Error(`${app} did not start:\n${log}`)));
  const url = `http://127.0.0.1:${port}`;
  const close = async (): Promise<void> => {
    child.kill();
    await exited;
    await rm(TMPDIR, { recursive: true, force: true });
  };
  const patience = { retries: START_TIMEOUT_MS / 250, minTimeout: 250, factor: 1, signal: exit.signal };
  await pRetry(() => fetch(url, { method: 'HEAD' }), patience).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { url, close };
}

/** The tests share the app's data, so they go into one module, which runs them one at a time. */
function inOrder(suite: Suite): Suite {
  return { ...suite, modules: [{ name: suite.name, tests: testsOf(suite).map(({ tags: _, ...test }) => test) }] };
}

export function literalAppTrials(): Promise<Trial[]> {
  return Promise.all(
    APPS.map(async (app) => {
      const suite = suiteSchema.parse(await read(app, 'literal.yaml'));
      const cases = testsOf(suite).map(({ id, tags }) => ({
        id,
        name: id,
        kind: 'real app',
        truth: truthSchema.parse(tags?.[0]),
      }));
      return { app: `${app}, literal`, suite: inOrder(suite), cases, start: () => startApp(app) };
    }),
  );
}

export function freeAppTrials({ sideBySide }: Selection, set: string, apps: string[]): Promise<Trial[]> {
  const suffix = set.endsWith('-2') ? '-2' : '';
  return Promise.all(
    apps.map(async (app) => {
      const suite = suiteSchema.parse(await read(app, `cases${suffix}.yaml`));
      const truths = z.record(z.string(), truthSchema).parse(await read(app, `truth${suffix}.json`));
      const cases = Object.entries(truths).map(([id, truth]) => ({ id, name: id, kind: 'real app', truth }));
      return {
        app: `${app}, free`,
        suite: { ...inOrder(suite), parallel: sideBySide },
        cases,
        start: () => startApp(app),
      };
    }),
  );
}
