import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Command } from 'commander';
import { addressSchema, CONFIG_FILE, CONFIG_VERSION } from '../../config/settings.ts';
import { hasCode } from '../../program/files.ts';
import { UserError } from '../../program/user-error.ts';
import { print } from '../output.ts';

const SUITE = 'tests/first.yaml';

const config = (url: string): string => `# The settings of plainproof. Flags and PLAINPROOF_* variables outrank them.
version: ${CONFIG_VERSION}
url: ${JSON.stringify(url)}

# A model resolves free wording once, and writes tests. Literal lines and recordings need none.
# model: anthropic:MODEL_ID

# Lets a run start the app and reset its data, as CI needs.
# app:
#   start: npm start
#   reset: npm run seed
`;

const suite = `version: 1
name: First tests
modules:
  - name: Home
    tests:
      - title: The home page opens
        steps:
          - Open the home page
        # Replace these with what your page should show, such as: The heading is "Welcome"
        expected:
          - The page title is not empty
          - The page does not contain "Not Found"
          - The page does not contain "Internal Server Error"
`;

const workflow = `name: plainproof
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # Install your app here. app.start in ${CONFIG_FILE} starts it.
      # plainproof must be among the dev dependencies in package.json.
      - run: npm ci
      - run: npx --no plainproof run tests --frozen --out plainproof-report
        env:
          PLAINPROOF_SECRET_PASSWORD: \${{ secrets.PLAINPROOF_SECRET_PASSWORD }}
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: plainproof-report
          path: plainproof-report
`;

/** The comment that gives an editor completion. The project's own copy comes first: its path holds on every machine. */
function schemaLine(kind: 'config' | 'suite', file: string): string {
  const schema = `docs/schemas/${kind}.json`;
  const inProject = `node_modules/plainproof/${schema}`;
  const line = (address: string) => `# yaml-language-server: $schema=${address}\n`;
  if (existsSync(inProject)) return line(posix.relative(posix.dirname(file), inProject));
  const installed = join(dirname(createRequire(import.meta.url).resolve('plainproof/package.json')), schema);
  return existsSync(installed) ? line(pathToFileURL(installed).href) : '';
}

export function define(command: Command): void {
  command.option('--url <url>', "The app's address", 'http://localhost:3000').action(init);
}

async function init(options: { url: string }): Promise<void> {
  const url = addressSchema.safeParse(options.url).data;
  if (!url) throw new UserError('--url: give an address such as http://localhost:3000');
  const files = {
    [CONFIG_FILE]: schemaLine('config', CONFIG_FILE) + config(url),
    [SUITE]: schemaLine('suite', SUITE) + suite,
    '.github/workflows/plainproof.yml': workflow,
  };
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(path), { recursive: true });
    try {
      await writeFile(path, text, { flag: 'wx' });
      print(`Wrote ${path}`);
    } catch (error) {
      if (!hasCode(error, 'EEXIST')) throw error;
      print(`Kept ${path}, which already exists`);
    }
  }
  print(`Start your app, then: plainproof run ${SUITE}\nTo have tests written from the live app: plainproof generate`);
}
