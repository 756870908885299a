// `npm run test:image`: builds the Dockerfile with buildah, and runs CardDemo's suite inside as the image's user.
// It needs root, buildah and debootstrap. The base is a stand-in, so no container registry is needed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { condaPrefix } from '../support/conda.ts';

const scratch = mkdtempSync(join(tmpdir(), 'plainproof-image-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const run = (program: string, args: string[]) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'], maxBuffer: 2 ** 28 }).trim();
const storage = ['--storage-driver', 'vfs', '--root', join(scratch, 'root'), '--runroot', join(scratch, 'run')];
const buildah = (...args: string[]) => run('buildah', [...storage, ...args]);

/** What node:22-bookworm-slim holds: a bare Debian, Node, and the user "node". */
async function makeBase(name: string) {
  const container = buildah('from', 'scratch');
  const root = buildah('mount', container);
  run('debootstrap', ['--variant=minbase', 'bookworm', root]);
  run('cp', ['-a', await condaPrefix('nodejs=22'), join(root, 'opt/node')]);
  run('chroot', [root, 'useradd', '--uid', '1000', '--create-home', 'node']);
  const variables = [
    'PATH=/opt/node/bin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin',
    // This Node looks for the file where it was installed, in root's home, and exits if it may not look there.
    'OPENSSL_CONF=/opt/node/ssl/openssl.cnf',
  ];
  // Behind a proxy, npm must trust what it trusts on this machine.
  if (process.env.NODE_EXTRA_CA_CERTS) {
    cpSync(process.env.NODE_EXTRA_CA_CERTS, join(root, 'opt/extra-ca.pem'), { dereference: true });
    variables.push('NODE_EXTRA_CA_CERTS=/opt/extra-ca.pem');
  }
  buildah('config', ...variables.flatMap((variable) => ['--env', variable]), container);
  buildah('commit', '--quiet', '--rm', container, name);
}

await makeBase('localhost/base');
console.log('The stand-in is made.');
buildah(
  'bud',
  '--isolation',
  'chroot',
  '--pull-never',
  '--build-arg',
  'BASE=localhost/base',
  '--tag',
  'plainproof',
  '.',
);
console.log('The image is built.');
const container = buildah('from', '--pull-never', 'plainproof');
const inside = (script: string) => buildah('run', '--isolation', 'chroot', container, '--', 'sh', '-ec', script);

assert.equal(inside('id -u'), '1000');
assert.match(inside('tini -s -- plainproof doctor'), /audits is installed/);
const { tests } = JSON.parse(
  inside(`
    node /app/carddemo/dist/main.js --port 0 >/tmp/app.log &
    trap "kill $!" EXIT
    until url=$(grep -o 'http://[0-9.:]*[0-9]' /tmp/app.log); do kill -0 $!; sleep 0.2; done
    export PLAINPROOF_SECRET_PASSWORD=PASSWORD
    tini -s -- plainproof run /app/carddemo/carddemo.yaml --url "$url" --frozen --json || true`),
);
assert.deepEqual(
  tests.filter(({ status }) => status !== 'passed').map(({ id, reason }) => `${id}: ${reason}`),
  [],
);
assert.ok(tests.length > 0);
console.log(`${tests.length} tests passed inside the image, as user 1000.`);
