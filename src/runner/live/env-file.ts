import { basename, dirname, join } from 'node:path';
import { fullPath } from '../../config/load-settings.ts';
import type { Settings } from '../../config/settings.ts';
import { readText } from '../../program/files.ts';
import { appendLines, askGit, envLine } from '../stored-variables.ts';

/** The exit code with which `git check-ignore` says that a file is in a repository and not ignored. */
const NOT_IGNORED = 1;

/**
 * Sets secrets for this process, and for later ones in the first of `envFiles`. Gives that file, or nothing when
 * they can't go there, as when git would commit it.
 */
export async function storeSecrets(
  secrets: Record<string, string>,
  { envFiles: [name], workspace }: Settings,
): Promise<string | undefined> {
  const variables = Object.entries(secrets).map(([key, value]) => [`PLAINPROOF_SECRET_${key}`, value] as const);
  for (const [variable, value] of variables) process.env[variable] = value;
  const lines = variables.map(([variable, value]) => envLine(variable, value));
  if (!name || lines.includes(undefined)) return undefined;
  const file = fullPath(name, workspace);
  if ((await askGit(file, 'check-ignore', '--quiet')) === NOT_IGNORED) {
    if ((await readText(file)) !== undefined) return undefined;
    await appendLines(join(dirname(file), '.gitignore'), `/${basename(file)}`);
  }
  await appendLines(file, lines.join('\n'), 0o600);
  return file;
}
