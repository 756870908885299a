import { cp, readFile, rm } from 'node:fs/promises';
import { build } from 'esbuild';

/** Every start loads these. In the bundle they load far faster than as hundreds of files. */
const BUNDLED = ['@modelcontextprotocol/sdk', 'zod', 'commander', 'yaml', 'hono', 'ajv', 'ajv-formats'];
const { dependencies } = JSON.parse(await readFile('package.json', 'utf8'));

/** Half of zod is its messages in other languages. */
const englishOnly = {
  name: 'english-only',
  setup: (bundler) =>
    bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    })),
};

await rm('dist', { recursive: true, force: true });

await Promise.all([
  build({
    entryPoints: { plainproof: 'src/cli/main.ts' },
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    minifyWhitespace: true,
    plugins: [englishOnly],
    external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
    // Bundled CommonJS still requires Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  }),
  // The probe runs inside every page, so it is one self-contained script.
  build({ entryPoints: { probe: 'src/drivers/playwright/probe/main.ts' }, outdir: 'dist', bundle: true, minify: true }),
]);

// An exported Playwright project gets these as source, with the agent's own dates in place of a link to them.
await cp('src/export/support', 'dist/playwright-support', { recursive: true });
await cp('src/agent/dates.ts', 'dist/playwright-support/dates.ts');
