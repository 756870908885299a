import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { block, literal } from './code.ts';

const require = createRequire(import.meta.url);

/** The engine and its types, by path. The build makes them from ./support. */
export async function supportFiles(): Promise<[string, string][]> {
  const folder = join(dirname(require.resolve('plainproof/package.json')), 'dist/playwright-support');
  const names = await readdir(folder);
  return Promise.all(names.map(async (name) => [`support/${name}`, await readFile(join(folder, name), 'utf8')]));
}

interface Layout {
  url?: string;
  hasSetup: boolean;
  hasTeardown: boolean;
  oneAtATime: boolean;
}

export function projectFiles({ url, hasSetup, hasTeardown, oneAtATime }: Layout): [string, string][] {
  const teardown = hasTeardown ? 'teardown' : undefined;
  const projects = [
    hasSetup && { name: 'suite', testMatch: 'suite.setup.ts', teardown },
    { name: 'tests', testMatch: '*.spec.ts', ...(hasSetup ? { dependencies: ['suite'] } : { teardown }) },
    hasTeardown && { name: 'teardown', testMatch: 'suite.teardown.ts' },
  ];
  const use = [
    `baseURL: process.env.PLAINPROOF_URL${url ? ` ?? ${literal(url)}` : ''},`,
    'launchOptions: { executablePath: process.env.PLAINPROOF_BROWSER_PATH },',
  ];
  const settings = [
    "build: { external: ['**/support/*.cjs'] },",
    ...(oneAtATime ? ['workers: 1,'] : []),
    ...block('use: {', use, '},'),
    ...block(
      'projects: [',
      projects.flatMap((project) => (project ? `${literal(project)},` : [])),
      '],',
    ),
  ];
  const config = [
    "import { defineConfig } from '@playwright/test';",
    '',
    "// Playwright's own copy of a failed page would not mask secrets.",
    "process.env.PLAYWRIGHT_NO_COPY_PROMPT = '1';",
    '',
    ...block('export default defineConfig({', settings, '});'),
    '',
  ];
  const { version } = require('playwright-core/package.json');
  const manifest = {
    private: true,
    scripts: { test: 'playwright test' },
    devDependencies: { '@playwright/test': version },
  };
  return [
    ['playwright.config.ts', config.join('\n')],
    ['package.json', `${JSON.stringify(manifest, null, 2)}\n`],
    ['.gitignore', '.auth/\nnode_modules/\ntest-results/\n'],
  ];
}
