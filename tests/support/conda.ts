import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import lockfile from 'proper-lockfile';
import which from 'which';

const CACHE = join(homedir(), '.cache', 'plainproof', 'conda');

/** The folder of a package, or of several with spaces between them, from conda-forge, installed on first use and shared by every later test run. */
export async function condaPrefix(packageName: string): Promise<string> {
  const prefix = join(CACHE, packageName.replace(/[^\w.-]/g, '_'));
  // Written last, so that an install which was cut short is done again.
  const marker = join(prefix, '.installed');
  if (!existsSync(marker)) {
    await mkdir(CACHE, { recursive: true });
    const release = await lockfile.lock(CACHE, { stale: 60_000, retries: { retries: 600, factor: 1 } });
    try {
      if (!existsSync(marker)) {
        await install(packageName, prefix);
        await writeFile(marker, '');
      }
    } finally {
      await release();
    }
  }
  return prefix;
}

export async function condaProgram(packageName: string, binary: string): Promise<string> {
  const path = join(await condaPrefix(packageName), 'bin', binary);
  if (!existsSync(path)) throw new Error(`The conda-forge package ${packageName} has no program called ${binary}.`);
  return path;
}

async function install(packageName: string, prefix: string) {
  const micromamba = await which('micromamba', { nothrow: true });
  if (!micromamba) {
    throw new Error(`This test needs ${packageName} from conda-forge. Install micromamba, put it on PATH, and rerun.`);
  }
  await rm(prefix, { recursive: true, force: true });
  const flags = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge', '--prefix', prefix];
  await promisify(execFile)(micromamba, ['create', ...flags, ...packageName.split(' ')]);
}
