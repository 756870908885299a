// Do flows that were recorded with real pointer and key input replay unedited, with no model, on a fresh copy of the app?
import { spawn } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { startCardDemo } from '../sample-app/server.ts';
import { runResultSchema } from '../src/program/result.ts';
import { record } from '../tests/support/person.ts';
import { FLOWS } from './recorded-flows.ts';
import { startApp } from './third-party.ts';

const apps = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(FLOWS);
let [total, passed] = [0, 0];
for (const name of apps) {
  const flows = FLOWS[name];
  if (!flows) throw new Error(`There is no app "${name}". Choose from: ${Object.keys(FLOWS).join(', ')}.`);
  const start = () => (name === 'carddemo' ? startCardDemo() : startApp(name));
  const dir = await mkdtemp(join(tmpdir(), 'plainproof-record-'));
  const env = { ...process.env, PLAINPROOF_HOME: join(dir, '.home') };

  const app = await start();
  for (const [title, flow] of Object.entries(flows)) {
    total++;
    const output = await record({ dir, env }, [app.url, '--path', 'suite.yaml', '--title', title], flow).catch(String);
    console.log(`\n${name}: ${title}\n${output.replace(/^(Use the app|Here, type|Run it).*\n/gm, '').trim()}`);
  }
  await app.close();

  const fresh = await start();
  const args = ['run', 'suite.yaml', '--url', fresh.url, '--model', 'none', '--json'];
  const child = spawn(process.execPath, [resolve('dist/plainproof.js'), ...args], { cwd: dir, env });
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr)]);
  await fresh.close();
  await rm(dir, { recursive: true, force: true });
  console.log(`\n${stderr}`);
  passed += stdout ? runResultSchema.parse(JSON.parse(stdout)).summary.passed : 0;
}
console.log(`${passed} of ${total} recorded flows replayed and passed.`);
process.exitCode = passed === total ? 0 : 1;
