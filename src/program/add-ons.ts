import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { UserError } from './user-error.ts';

interface AddOn {
  /** Its version is the one in package.json. */
  packageName: keyof typeof manifest.devDependencies;
  /** Completes the sentence "… need an add-on". */
  neededBy: string;
}

/** Packages that are too big to bundle, and that most users never need. */
export const ADD_ONS = {
  audits: { packageName: 'chrome-devtools-mcp', neededBy: 'Performance and accessibility audits' },
  mobile: { packageName: 'webdriver', neededBy: 'Native apps' },
} satisfies Record<string, AddOn>;

export type AddOnName = keyof typeof ADD_ONS;
export const ADD_ON_NAMES = Object.keys(ADD_ONS) as AddOnName[];

export class MissingAddOn extends UserError {
  constructor(name: AddOnName) {
    super(`${ADD_ONS[name].neededBy} need an add-on. On the machine that runs the test, run: ${installCommand(name)}`);
  }
}

export function describeAddOn(name: AddOnName): { packageName: string; version: string; prefix: string } {
  const { packageName } = ADD_ONS[name];
  const version = manifest.devDependencies[packageName];
  // Outside our own folder, which may be read-only, or be replaced by npm or npx at any time.
  return { packageName, version, prefix: join(homedir(), '.cache', 'plainproof', 'add-ons', `${name}-${version}`) };
}

/** The folder of the add-on's package: beside plainproof, or where `plainproof install` puts it. */
export function findAddOn(name: AddOnName): string | undefined {
  const { packageName, version, prefix } = describeAddOn(name);
  // Not `require.resolve`, which remembers a miss: a running server must see a new install.
  const beside = createRequire(import.meta.url).resolve.paths(packageName) ?? [];
  return [...beside, join(prefix, 'node_modules')]
    .map((modules) => join(modules, packageName))
    .find((folder) => {
      const file = join(folder, 'package.json');
      return existsSync(file) && JSON.parse(readFileSync(file, 'utf8')).version === version;
    });
}

export function needAddOn(name: AddOnName): string {
  const folder = findAddOn(name);
  if (!folder) throw new MissingAddOn(name);
  return folder;
}

/** Only a global install is on the PATH. Under npx or an MCP host, the script's own path reaches this release. */
export function installCommand(name: AddOnName): string {
  const script = process.argv[1] ?? '';
  const isOnPath = basename(script) === 'plainproof' && !script.includes('node_modules');
  return `${isOnPath ? 'plainproof' : `node "${script}"`} install ${name}`;
}
