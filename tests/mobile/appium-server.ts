import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onCleanup } from '../support/cleanups.ts';
import { eventually } from '../support/cli.ts';

const HOME = join(homedir(), '.cache', 'plainproof', 'appium-3.9.0-fake-6.2.4');

async function install() {
  // Written last, so that an install which was cut short is done again.
  const marker = join(HOME, '.installed');
  if (existsSync(marker)) return;
  await mkdir(HOME, { recursive: true });
  const dependencies = { appium: '3.9.0', '@appium/fake-driver': '6.2.4' };
  await writeFile(join(HOME, 'package.json'), JSON.stringify({ private: true, dependencies }));
  await promisify(execFile)('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: HOME });
  await writeFile(marker, '');
}

/** A real Appium server with its fake driver, on loopback. */
export async function startAppium() {
  await install();
  // Appium does not take port 0.
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  const args = [
    join(HOME, 'node_modules/appium/index.js'),
    '--address',
    '127.0.0.1',
    '--port',
    port,
    '--log-level',
    'error',
  ];
  const server = spawn(process.execPath, args, {
    cwd: HOME,
    env: { ...process.env, APPIUM_HOME: HOME },
    stdio: 'ignore',
  });
  onCleanup(() => server.kill() && once(server, 'close'));
  const url = `http://127.0.0.1:${port}`;
  await eventually(() =>
    fetch(`${url}/status`).then(
      ({ ok }) => ok,
      () => false,
    ),
  );
  return url;
}
