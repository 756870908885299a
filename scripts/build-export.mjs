import { cp, readFile } from 'node:fs/promises';
import { build } from 'esbuild';

const FOLDER = 'dist/playwright-support';
/** Only audits and videos load these, and an exported project makes neither. */
const UNUSED = ['@modelcontextprotocol/*', 'mediabunny'];

/** Bundles the engine for exported Playwright projects, which have no package but @playwright/test. */
export async function buildExportSupport(plugins) {
  const probe = await readFile('dist/probe.js', 'utf8');
  const selfContained = {
    name: 'self-contained',
    setup(bundler) {
      bundler.onLoad({ filter: /playwright.probe-source\.ts$/ }, () => ({
        contents: `export const probeSource = () => ${JSON.stringify(probe)};`,
      }));
      bundler.onLoad({ filter: /drivers.playwright.load\.ts$/ }, () => ({
        contents: "export const loadPlaywright = () => require('@playwright/test');",
      }));
    },
  };
  await build({
    entryPoints: ['src/export/support/index.ts'],
    outfile: `${FOLDER}/plainproof.cjs`,
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20',
    minify: true,
    lineLimit: 160,
    plugins: [...plugins, selfContained],
    external: ['@playwright/test', ...UNUSED],
    define: { 'import.meta.url': 'ownUrl' },
    banner: {
      js: "// plainproof's engine, built from its sources. Export again to update it.\nconst ownUrl = require('node:url').pathToFileURL(__filename).href;",
    },
  });
  await cp('src/export/support/api.d.ts', `${FOLDER}/plainproof.d.cts`);
}
