import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { BrowserOptions } from '../program/browser-options.ts';
import { block, call, type Names, object, quote } from './code.ts';

const require = createRequire(import.meta.url);
const DEVICES: Record<string, Record<string, string | boolean>> = {
  desktop: {},
  mobile: { viewport: '{ width: 375, height: 812 }', isMobile: true, hasTouch: true },
  tablet: { viewport: '{ width: 820, height: 1180 }', isMobile: true, hasTouch: true },
};

/** The helpers that specs import, by path. The build copies them from ./support. */
export async function supportFiles(): Promise<Map<string, string>> {
  const folder = join(dirname(require.resolve('plainproof/package.json')), 'dist/playwright-support');
  const read = async (name: string) => [`support/${name}`, await readFile(join(folder, name), 'utf8')] as const;
  return new Map(await Promise.all((await readdir(folder)).map(read)));
}

/** A file of code, with an import of the helpers that it uses. */
export function withImports(support: Map<string, string>, code: string[], more: string[] = []): string {
  const offered = [...[...support.values()].join('\n').matchAll(/^export (?:async )?(?:function|const) (\w+)/gm)];
  // Templates stay, since they hold calls.
  const bare = code.join('\n').replace(/(`(?:\\.|[^\\`])*`)|'(?:\\.|[^\\'\n])*'/g, '$1');
  const used = ['expect', ...offered.map(([, name]) => name)].filter((name) =>
    new RegExp(`(?<![\\w]|[^.]\\.)${name}[(.[]`).test(bare),
  );
  return [`import { ${used.sort().join(', ')} } from './support/index.ts';`, ...more, '', ...code, ''].join('\n');
}

/** The options of a browser context, as parts of an object literal. */
export function optionsOf(browser: BrowserOptions, names: Names): string[] {
  const { device = 'desktop', viewport, locale, timezone, colorScheme, basicAuth } = browser;
  const own = Object.hasOwn(DEVICES, device.toLowerCase()) ? DEVICES[device.toLowerCase()] : undefined;
  const rest = object({
    ...own,
    ...(viewport && { viewport: object(viewport) }),
    locale: locale && names.text(locale),
    timezoneId: timezone && names.text(timezone),
    colorScheme: colorScheme && quote(colorScheme),
    httpCredentials:
      basicAuth && object({ username: names.text(basicAuth.username), password: names.text(basicAuth.password) }),
  });
  return [...(own ? [] : [`...${call('device', names.text(device))}`]), ...(rest ? [rest.slice(2, -2)] : [])];
}

export const headersOf = ({ headers = {} }: BrowserOptions, names: Names): string =>
  object(Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, names.text(value)])));

interface Layout {
  url?: string;
  /** The projects that run before the specs, in order. */
  stages: string[];
  hasTeardown: boolean;
  oneAtATime: boolean;
}

export function projectFiles({ url, stages, hasTeardown, oneAtATime }: Layout): [string, string][] {
  const projects = [...stages, 'tests'].map((name, index) =>
    object({
      name: quote(name),
      testMatch: quote(name === 'tests' ? '*.spec.ts' : `${name}.setup.ts`),
      dependencies: index ? `[${quote(stages[index - 1] ?? '')}]` : undefined,
      teardown: hasTeardown && !index ? "'teardown'" : undefined,
    }),
  );
  if (hasTeardown) projects.push("{ name: 'teardown', testMatch: 'suite.teardown.ts' }");
  const use = [
    `baseURL: process.env.PLAINPROOF_URL${url ? ` ?? ${quote(url)}` : ''},`,
    'launchOptions: { executablePath: process.env.PLAINPROOF_BROWSER_PATH },',
    'actionTimeout: 5000,',
    "screenshot: 'only-on-failure',",
  ];
  const settings = [
    'timeout: 120_000,',
    'expect: { toPass: { timeout: 5000 } },',
    ...(oneAtATime ? ['workers: 1,'] : []),
    ...block('use: {', use, '},'),
    ...block(
      'projects: [',
      projects.map((project) => `${project},`),
      '],',
    ),
  ];
  const config = [
    "import { defineConfig } from '@playwright/test';",
    '',
    ...block('export default defineConfig({', settings, '});'),
    '',
  ];
  const { version } = require('playwright-core/package.json');
  const manifest = {
    private: true,
    scripts: { test: 'playwright test' },
    devDependencies: { '@playwright/test': `^${version}` },
  };
  return [
    ['playwright.config.ts', config.join('\n')],
    ['package.json', `${JSON.stringify(manifest, null, 2)}\n`],
    ['.gitignore', '.auth/\nnode_modules/\ntest-results/\n'],
  ];
}
