// A program of its own, which Playwright starts in place of Firefox. It starts Firefox, names the relay as the address
// to connect to, and ends Firefox if plainproof dies, which Firefox would not notice.
import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import treeKill from 'tree-kill';

const LISTENING = 'WebDriver BiDi listening on ';
/** Playwright opens this pipe to every browser. */
const PARENT_PIPE = 3;

const [folder = '', executable = '', ...flags] = process.argv.slice(2);
const { FIREFOX_RELAY: relay, ...env } = process.env;
const firefox = spawn(executable, flags, { env, stdio: ['ignore', 'ignore', 'pipe'] });

createInterface(firefox.stderr).on('line', (line) => {
  const [, address] = line.split(LISTENING);
  console.error(address ? `${LISTENING}${relay}/${encodeURIComponent(address)}` : line);
});
firefox.on('error', ({ message }) => {
  console.error(message);
  process.exit(1);
});
firefox.on('exit', (code) => {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  process.exit(code ?? 1);
});

// What was started may be a script, with Firefox as its child.
const end = (): void => void (firefox.pid && treeKill(firefox.pid, 'SIGKILL'));
process.stderr.on('error', end);
new Socket({ fd: PARENT_PIPE }).on('error', end).on('close', end).resume();
