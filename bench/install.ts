// `npm run bench:install [-- OTHER.tgz...]`: installs each package into an empty project, with an empty npm cache.
import { execFileSync } from 'node:child_process';
import { lstatSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { interleave, median, scratch } from './measure.ts';

/** The time is the median of these. */
const ROUNDS = Number(process.env.ROUNDS ?? 3);
const npm = (args: string[], cwd?: string): string => execFileSync('npm', args, { cwd, encoding: 'utf8' });

async function install(spec: string) {
  const folder = mkdtempSync(join(scratch, 'install-'));
  writeFileSync(join(folder, 'package.json'), '{}');
  const startedAt = performance.now();
  npm(['install', '--no-audit', '--no-fund', '--loglevel', 'error', '--cache', join(folder, 'cache'), spec], folder);
  const seconds = (performance.now() - startedAt) / 1000;
  const modules = join(folder, 'node_modules');
  const files = readdirSync(modules, { recursive: true, encoding: 'utf8' })
    .map((path) => lstatSync(join(modules, path)))
    .filter((entry) => entry.isFile());
  const packages = Object.keys(JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8')).packages).length - 1;
  rmSync(folder, { recursive: true });
  return { seconds, packages, files: files.length, megabytes: files.reduce((sum, { size }) => sum + size, 0) / 1e6 };
}

const tarball = join(scratch, npm(['pack', '--ignore-scripts', '--silent', '--pack-destination', scratch]).trim());
const others = process.argv.slice(2).map((path) => [basename(path), () => install(resolve(path))] as const);
const results = await interleave(ROUNDS, {
  plainproof: () => install(tarball),
  '@playwright/mcp': () => install('@playwright/mcp@0.0.86'),
  ...Object.fromEntries(others),
});
console.log(`Node ${process.version}, ${cpus().length} cores, load ${loadavg()[0]?.toFixed(1)}`);
for (const [name, rounds] of Object.entries(results)) {
  const [{ megabytes = 0, packages = 0, files = 0 } = {}] = rounds;
  const seconds = median(rounds.map((round) => round.seconds)).toFixed(1);
  console.log(`${name}: ${megabytes.toFixed(1)} MB, ${packages} packages, ${files} files, ${seconds} s`);
}
