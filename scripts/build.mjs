import { readFile, rm, writeFile } from 'node:fs/promises';
import * as esbuild from 'esbuild';
import { buildExportSupport } from './build-export.mjs';
import { licencesOf } from './licences.mjs';

/** These stay outside the bundle. Every other package is a devDependency, of which users get only what is used. */
const { dependencies } = JSON.parse(await readFile('package.json', 'utf8'));

const inputs = {};
async function build(options) {
  const result = await esbuild.build({ ...options, metafile: true });
  Object.assign(inputs, result.metafile.inputs);
  return result;
}

/** In the bundle, `import()` of CommonJS gives only `default`, though Node and the tests also give names. */
const READ_BY_DEFAULT = ['ajv', 'ajv/dist/2020.js', 'ajv-formats', 'dotenv', 'pngjs'];
function checkLazyImports() {
  for (const [file, { imports }] of Object.entries(inputs)) {
    for (const { kind, path, original } of imports) {
      if (kind !== 'dynamic-import' || inputs[path]?.format !== 'cjs' || READ_BY_DEFAULT.includes(original)) continue;
      throw new Error(`${file} must read import('${original}') through .default. Then add it to READ_BY_DEFAULT.`);
    }
  }
}

/** Half of zod is its messages in other languages. */
const englishOnly = {
  name: 'english-only',
  setup: (bundler) =>
    bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    })),
};

/** The MCP server would load Ajv at each start, for forms that we never ask for. The SDK has a far smaller validator. */
const smallValidator = {
  name: 'small-validator',
  setup: (bundler) =>
    bundler.onLoad({ filter: /@modelcontextprotocol.server.dist.shimsNode\.mjs$/ }, () => ({
      contents: `export { default as process } from 'node:process';
        export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from '@modelcontextprotocol/server/validators/cf-worker';`,
    })),
};

/** A host gives an App no network, so its script and styles are inside the page. */
async function buildRunApp() {
  const { outputFiles } = await build({
    entryPoints: ['src/server/app/main.ts', 'src/server/app/styles.css'],
    outdir: 'dist',
    bundle: true,
    minify: true,
    write: false,
    plugins: [englishOnly],
  });
  const [script, styles] = ['.js', '.css'].map((ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text);
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>plainproof</title><style>${styles}</style>`;
  return `<!doctype html><html lang="en"><head>${head}</head><body><script>${script}</script></body></html>`;
}

await rm('dist', { recursive: true, force: true });

const [runApp] = await Promise.all([
  buildRunApp(),
  build({
    entryPoints: { plainproof: 'src/cli/main.ts' },
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    minifyWhitespace: true,
    minifySyntax: true,
    plugins: [englishOnly, smallValidator],
    external: Object.keys(dependencies),
    // Only the AWS clients' modules can shed the calls that we never make.
    mainFields: ['module', 'main'],
    define: { __filename: 'import.meta.filename' },
    // Bundled CommonJS still requires Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  }),
  // The pages of the web view that are forms: the editor, the wizard and Settings.
  build({
    entryPoints: { 'view-client': 'src/server/view/client/main.tsx' },
    outdir: 'dist',
    bundle: true,
    minify: true,
    format: 'esm',
  }),
  // The probe runs inside every page, so it is one self-contained script.
  build({ entryPoints: { probe: 'src/drivers/playwright/probe/main.ts' }, outdir: 'dist', bundle: true, minify: true }),
  build({
    entryPoints: { 'firefox-keeper': 'src/drivers/playwright/firefox/keeper.ts' },
    outdir: 'dist',
    outExtension: { '.js': '.cjs' },
    bundle: true,
    platform: 'node',
  }),
]);
checkLazyImports();
await writeFile('dist/run-app.html', runApp);
await writeFile('dist/licences.txt', await licencesOf(Object.keys(inputs)));

await buildExportSupport([englishOnly]);
