// `npm run test:terraform`: validates both stacks, plans the main one on a mock provider, and renders the charts.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { loadSettings } from '../../src/config/load-settings.ts';
import { describeSettings } from '../../src/config/settings.ts';
import { checkAccessSettings } from '../../src/server/access/access-settings.ts';
import { condaPrefix, condaProgram } from '../support/conda.ts';
import { AWS_ENV } from '../support/sigv4.ts';

const PROVIDER_VERSION = '6.46.0';
const tofu = await condaProgram('opentofu=1.11.5', 'tofu');
const helm = await condaProgram('kubernetes-helm', 'helm');
const provider = await condaPrefix(`terraform-provider-aws=${PROVIDER_VERSION}`);

// A copy, so that nobody's state or variables are read.
const scratch = mkdtempSync(join(tmpdir(), 'plainproof-terraform-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const stack = join(scratch, 'stack');
cpSync('deploy/terraform', stack, { recursive: true, filter: (path) => !/\.terraform|\.tfstate|\.tfvars/.test(path) });

function run(program: string, args: string[], input?: string) {
  const env = { PATH: process.env.PATH, HOME: scratch, ...AWS_ENV };
  try {
    return execFileSync(program, args, { cwd: stack, env, input, encoding: 'utf8', maxBuffer: 2 ** 30 });
  } catch (error) {
    const lines = error.stdout.split('\n').filter((line) => !line.includes('"type":"test_plan"'));
    console.error(lines.join('\n'));
    process.exit(1);
  }
}

const mirror = join(scratch, 'mirror');
const platform = `${process.platform}_${process.arch === 'x64' ? 'amd64' : process.arch}`;
const plugins = join(mirror, 'registry.opentofu.org/hashicorp/aws', PROVIDER_VERSION, platform);
mkdirSync(plugins, { recursive: true });
const [binary] = run('find', [provider, '-name', 'terraform-provider-aws*', '-type', 'f', '-size', '+1M']).split('\n');
symlinkSync(binary, join(plugins, `terraform-provider-aws_v${PROVIDER_VERSION}`));

run(tofu, ['fmt', '-check', '-diff', '-recursive']);
for (const folder of ['.', 'carddemo']) {
  run(tofu, [`-chdir=${folder}`, 'init', '-backend=false', `-plugin-dir=${mirror}`]);
  console.log(`${folder}: ${run(tofu, [`-chdir=${folder}`, 'validate', '-no-color']).trim()}`);
}
const messages = run(tofu, ['test', '-json', '-verbose'])
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
console.log(messages.at(-1)['@message']);

const render = (chart: string, values: object) =>
  parseAllDocuments(run(helm, ['template', chart, '--values', '-'], JSON.stringify(values))).map((part) => part.toJS());
const { test_plan: plan } = messages.find((message) => message.test_plan && message['@testrun'] === 'everything');
const objects = render('./chart', { ...plan.output_changes.chart_values.after, image: 'plainproof:1' });
assert.equal(render('./carddemo/chart', { image: 'plainproof:1' }).length, 2);

// The product itself reads what the stack gives the server.
const [server] = objects.find(({ kind }) => kind === 'Deployment').spec.template.spec.containers;
const known = ['AWS_REGION', ...describeSettings().map(({ variable }) => variable)];
for (const { name, value } of server.env) {
  assert.ok(known.includes(name), `${name} is not a setting.`);
  process.env[name] = value;
}
const settings = await loadSettings({ flags: { host: '0.0.0.0', workspace: scratch } });
checkAccessSettings(settings);
assert.equal(settings.workerUrls.length, objects.find(({ kind }) => kind === 'StatefulSet').spec.replicas);
assert.equal(settings.oidcRunScope, `${settings.publicUrl}/mcp/run`);
console.log(`The charts render, and the server accepts its ${server.env.length} variables.`);
