import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { vi } from 'vitest';
import { stringify } from 'yaml';
import { onCleanup } from './cleanups.ts';

export const BIN = fileURLToPath(new URL('../../dist/plainproof.js', import.meta.url));

/** Variables of the machine that would change what the product does. */
const AMBIENT =
  /^(PLAINPROOF_(?!BROWSER_PATH)|CI$|GITHUB_|BASE_URL|TARGET_URL|MAX_STEPS|ACTION_TIMEOUT|QA_|FORCE_COLOR)/;

/** A temporary workspace with a data folder of its own. A file given as an object is written as YAML. */
export function createProject(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'plainproof-')));
  onCleanup(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
  const [dir, home] = [join(root, 'project'), join(root, 'home')];
  const inherited = Object.entries(process.env).filter(([name]) => !AMBIENT.test(name));
  const project = {
    root,
    dir,
    home,
    env: { ...Object.fromEntries(inherited), PLAINPROOF_HOME: home },
    path: (name) => join(dir, name),
    read: (name) => readFileSync(join(dir, name), 'utf8'),
    write(name, content) {
      mkdirSync(dirname(join(dir, name)), { recursive: true });
      writeFileSync(join(dir, name), typeof content === 'string' ? content : stringify(content));
    },
  };
  mkdirSync(dir);
  for (const [name, content] of Object.entries(files)) project.write(name, content);
  return project;
}

/** Starts the built CLI. `output` grows as it prints, and `ended` resolves with all of it and the exit code. */
export function startCli(project, args, { env = {}, stdin = '' } = {}) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd: project.dir, env: { ...project.env, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  if (stdin !== null) child.stdin.end(stdin);
  const ended = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output })));
  onCleanup(() => child.kill() && ended);
  return { child, output, ended };
}

/** Gives `{code, stdout, stderr}`, and with --json also what it printed as `json`. */
export async function runCli(project, args, options = {}) {
  const result = await startCli(project, args, options).ended;
  return { ...result, json: args.includes('--json') && result.stdout ? JSON.parse(result.stdout) : undefined };
}

/** Starts `plainproof serve` on a free port, and gives its `url` too. */
export async function startServe(project, args = [], options = {}) {
  const server = startCli(project, ['serve', '--port', '0', ...args], options);
  const url = await eventually(() => /http:\/\/[\d.]+:\d+/.exec(server.output.stdout)?.[0]);
  return { ...server, url };
}

/** Waits for a function to give something truthy, however loaded the machine is. */
export function eventually(look) {
  return vi.waitUntil(look, { timeout: 60_000, interval: 50 });
}
