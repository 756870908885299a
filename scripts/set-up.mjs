// Gets a fresh checkout ready: packages, the build and a browser. It may use nothing that is not installed yet.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: 'inherit' });

if (!existsSync('node_modules/esbuild')) run('npm ci --ignore-scripts --include=dev');
run('node scripts/build.mjs');
run(`npx tsx scripts/ensure-browser.ts ${process.argv.includes('--firefox') ? '--firefox' : ''}`);
