import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdir } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { startCardDemo } from '../sample-app/server.ts';

const { values } = parseArgs({
  options: {
    bugs: { type: 'string' },
    redesign: { type: 'string' },
    only: { type: 'string' },
    out: { type: 'string' },
  },
});
const app = await startCardDemo({ bugs: values.bugs?.split(','), redesign: values.redesign });

// The demo works on a copy of the suite and its recording, so that healing leaves the checkout as it is.
const folder = '.cache/demo';
await mkdir(folder, { recursive: true });
for (const file of ['carddemo.yaml', 'carddemo.yaml.recording.json'])
  await cp(`sample-app/${file}`, `${folder}/${file}`);

const passedOn = (['only', 'out'] as const).flatMap((flag) => (values[flag] ? [`--${flag}`, values[flag]] : []));
const run = spawn(
  process.execPath,
  ['dist/plainproof.js', 'run', `${folder}/carddemo.yaml`, '--url', app.url, '--model', 'none', ...passedOn],
  {
    stdio: 'inherit',
    env: { ...process.env, PLAINPROOF_SECRET_PASSWORD: 'PASSWORD' },
  },
);
const [code] = await once(run, 'close');
await app.close();
process.exitCode = code ?? 2;
