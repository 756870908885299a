import { rm } from 'node:fs/promises';
import { build } from 'esbuild';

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
    packages: 'external',
  }),
  // The probe runs inside every page, so it is one self-contained script.
  build({ entryPoints: { probe: 'src/page/probe/main.ts' }, outdir: 'dist', bundle: true, minify: true }),
]);
