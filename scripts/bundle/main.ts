// `npm run bundle [FILE]`: packs the built server and the packages that it needs as one .mcpb file.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { vAny } from '@anthropic-ai/mcpb';
import { zipSync } from 'fflate';
import { z } from 'zod';
import { ADD_ONS } from '../../src/program/add-ons.ts';
import { manifest } from './manifest.ts';

const NOT_RUN = /\.(map|d\.[cm]?ts|tsbuildinfo)$/;
const lockSchema = z.object({ packages: z.record(z.string(), z.object({ dev: z.boolean().optional() })) });

/** A package within another has its own entry in the lock file. */
function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : filesIn(path);
    return NOT_RUN.test(path) ? [] : path;
  });
}

const { packages } = lockSchema.parse(JSON.parse(readFileSync('package-lock.json', 'utf8')));
const needed = Object.entries(packages).flatMap(([folder, { dev }]) => (folder && !dev ? folder : []));
// The host has no npm with which to install an add-on.
needed.push(`node_modules/${ADD_ONS.audits.packageName}`);
// An optional package for another system is in the lock file, but not installed.
const paths = ['package.json', ...['dist', ...needed.filter(existsSync)].flatMap(filesIn)];

vAny.McpbManifestSchema.parse(manifest);
const zip = zipSync(
  {
    'manifest.json': Buffer.from(JSON.stringify(manifest, null, 2)),
    'start.mjs': readFileSync('scripts/bundle/start.mjs'),
    ...Object.fromEntries(paths.map((path) => [path, readFileSync(path)])),
  },
  { level: 1 },
);
const file = process.argv[2] ?? `${manifest.name}-${manifest.version}.mcpb`;
writeFileSync(file, zip);
console.log(`Wrote ${file} (${Math.round(zip.length / 1e6)} MB)`);
