import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import lockfile from 'proper-lockfile';
import { LIBRARIES } from './libraries.ts';

const CACHE = join(homedir(), '.cache', 'plainproof', 'widgets');
const FORMS = fileURLToPath(new URL('forms', import.meta.url));

export const digest = (texts: string[]): string => createHash('sha256').update(texts.join()).digest('hex').slice(0, 10);

/** Does the work unless an earlier run finished it. The mark is written last, so work cut short is done again. */
export async function once(folder: string, work: () => Promise<unknown>): Promise<string> {
  const mark = join(folder, '.done');
  await mkdir(folder, { recursive: true });
  const release = await lockfile.lock(folder, { stale: 60_000, retries: { retries: 600, factor: 1 } });
  try {
    if (!existsSync(mark)) await work().then(() => writeFile(mark, ''));
    return folder;
  } finally {
    await release();
  }
}

export function install(library: string, packages = LIBRARIES[library]): Promise<string> {
  if (!packages) throw new Error(`There is no library "${library}". Choose from ${Object.keys(LIBRARIES).join(', ')}.`);
  const folder = join(CACHE, `${library}-${digest(packages)}`);
  const flags = ['--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund', '--legacy-peer-deps'];
  return once(folder, () => promisify(execFile)('npm', ['install', ...flags, ...packages]));
}

/** Writes an entry as the site's app.js and app.css, with the packages that are installed in a folder. */
export function bundle(entry: string, folder: string, site: string): Promise<unknown> {
  return build({
    entryPoints: [entry],
    outfile: join(site, 'app.js'),
    nodePaths: [join(folder, 'node_modules')],
    bundle: true,
    minify: true,
    jsx: 'automatic',
    tsconfigRaw: {},
    alias: { vue: 'vue/dist/vue.esm-bundler.js' },
    define: { 'process.env.NODE_ENV': '"production"' },
    loader: { '.woff': 'file', '.woff2': 'file', '.ttf': 'file', '.eot': 'empty', '.svg': 'file', '.png': 'file' },
    logLevel: 'error',
  });
}

/** The folder that holds a library's form as a site. It is installed and bundled on first use. */
export async function siteOf(library: string): Promise<string> {
  const folder = await install(library);
  const entry = join(FORMS, `${library}.${LIBRARIES[library]?.[0]?.startsWith('react@') ? 'jsx' : 'js'}`);
  const shared = ['form.js', 'react.js', 'vue.js', 'page.html'].map((name) => join(FORMS, 'shared', name));
  const sources = await Promise.all([entry, ...shared].map((path) => readFile(path, 'utf8')));
  const site = join(folder, `site-${digest(sources)}`);
  return once(site, async () => {
    await writeFile(join(site, 'index.html'), sources.at(-1) ?? '');
    await writeFile(join(site, 'app.css'), '');
    await bundle(entry, folder, site);
  });
}
