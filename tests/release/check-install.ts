// `npm run test:install`: installs the package in each way that users do, outside the checkout, and runs a test.
// The git URL gives what is committed.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { startCardDemo } from '../../sample-app/server.ts';
import { condaProgram } from '../support/conda.ts';

const scratch = mkdtempSync(join(tmpdir(), 'plainproof-install-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

async function shell(command: string, cwd: string, node = process.execPath) {
  const env = {
    ...process.env,
    PATH: [dirname(node), join(cwd, 'global/bin'), process.env.PATH].join(':'),
    PLAINPROOF_HOME: join(cwd, 'home'),
    PLAINPROOF_SECRET_PASSWORD: 'PASSWORD',
    npm_config_audit: 'false',
  };
  return (await promisify(execFile)('sh', ['-c', command], { cwd, env })).stdout.trim();
}

const tarball = join(scratch, await shell(`npm pack --ignore-scripts --silent --pack-destination ${scratch}`, '.'));
const ways = [
  ['a project', `npm install ${tarball}`, 'npx --no plainproof', await condaProgram('nodejs=22', 'node')],
  ['global', `npm install -g --prefix global ${tarball}`, 'plainproof', await condaProgram('nodejs=24', 'node')],
  ['npx', 'true', `npx --yes --package ${tarball} plainproof`],
  [
    'a git URL',
    `npm install git+file://${process.cwd()}#$(git -C ${process.cwd()} rev-parse HEAD)`,
    'npx --no plainproof',
  ],
];

const app = await startCardDemo({});
for (const [name, install, plainproof, node] of ways) {
  const folder = join(scratch, name.replaceAll(' ', '-'));
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  for (const file of ['carddemo.yaml', 'carddemo.yaml.recording.json'])
    cpSync(`sample-app/${file}`, join(folder, file));
  await shell(install, folder, node);
  const run = `${plainproof} run carddemo.yaml --url ${app.url} --frozen --shard 1/30 --json`;
  const { tests } = JSON.parse(await shell(run, folder, node));
  assert.deepEqual([...new Set(tests.map(({ status }) => status))], ['passed']);
  console.log(`${name}, Node ${await shell('node --version', folder, node)}: ${tests.length} passed`);
}
await app.close();
