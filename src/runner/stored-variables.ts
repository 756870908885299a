import { execFile } from 'node:child_process';
import { appendFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import dotenv from 'dotenv';
import writeFileAtomic from 'write-file-atomic';
import { fullPath, STARTING_VARIABLES } from '../config/load-settings.ts';
import type { Settings } from '../config/settings.ts';
import { hasCode, readText } from '../program/files.ts';
import { UserError } from '../program/user-error.ts';

/** A line of a `.env` file that reads back as the value, if there is one. */
export function envLine(name: string, value: string): string | undefined {
  return ["'", '`', '"']
    .map((quote) => `${name}=${quote}${value}${quote}`)
    .find((line) => isDeepStrictEqual(dotenv.parse(line), { [name]: value }));
}

/** Git's exit code for a question about a file. Nothing, where there is no git. */
export function askGit(file: string, ...question: string[]): Promise<number | undefined> {
  return new Promise((resolve) => {
    execFile('git', [...question, '--', basename(file)], { cwd: dirname(file) }, (error) =>
      resolve(error ? (typeof error.code === 'number' ? error.code : undefined) : 0),
    );
  });
}

export async function appendLines(file: string, lines: string, mode?: number): Promise<void> {
  const text = await readText(file);
  await appendFile(file, `${text && !text.endsWith('\n') ? '\n' : ''}${lines}\n`, { mode });
}

/** The variables of the first of `envFiles`, which is where Settings keeps secrets and keys. */
export class StoredVariables {
  private constructor(
    private readonly file: string | undefined,
    private readonly text: string,
    private readonly others: Record<string, string>,
  ) {}

  static async read({ envFiles, workspace }: Settings): Promise<StoredVariables> {
    const files = envFiles.map((name) => fullPath(name, workspace));
    const read = (file: string) =>
      readText(file).catch((error: unknown) => {
        // A Python virtual environment is often a folder named .env.
        if (!hasCode(error, 'EISDIR')) throw error;
      });
    const [text, ...rest] = await Promise.all(files.map(read));
    return new StoredVariables(files[0], text || '', dotenv.parse(rest.join('\n')));
  }

  /** It comes from somewhere else too, so a change here would not outlast a restart. */
  isFixed(name: string): boolean {
    if (!process.env[name]) return false;
    return STARTING_VARIABLES.has(name) || name in this.others || dotenv.parse(this.text)[name] !== process.env[name];
  }

  /** Sets variables, or with null removes them, in the file and in this process. Only its owner can read the file. */
  async write(changes: Record<string, string | null>): Promise<void> {
    const { file } = this;
    if (!Object.keys(changes).length) return;
    if (!file) throw new UserError('This server has no file for secrets, since its envFiles setting is empty.');
    const text = this.textWith(changes, basename(file));
    await keepOutOfGit(file);
    await writeFileAtomic(file, text, { mode: 0o600 }).catch((error: unknown) => {
      if (!hasCode(error, 'EISDIR', 'EACCES', 'EROFS', 'EPERM')) throw error;
      throw new UserError(`${file} can't be written, so nothing was changed.`);
    });
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) delete process.env[name];
      else process.env[name] = value;
    }
  }

  private textWith(changes: Record<string, string | null>, fileName: string): string {
    const wanted = dotenv.parse(this.text);
    let { text } = this;
    if (text && !text.endsWith('\n')) text += '\n';
    for (const [name, value] of Object.entries(changes)) {
      text = text.replace(new RegExp(`^[ \\t]*(export +)?${name} *[=:].*\\r?\\n`, 'gm'), '');
      delete wanted[name];
      if (value === null) continue;
      const line = value.includes('\0') || /[\r\n]/.test(value) ? undefined : envLine(name, value);
      if (!line) throw new UserError(`${fileName} can't hold a value with a line break or every kind of quote.`);
      text += `${line}\n`;
      wanted[name] = value;
    }
    if (!isDeepStrictEqual(dotenv.parse(text), wanted))
      throw new UserError(`${fileName} has a value of several lines that would be damaged. Nothing was changed.`);
    return text;
  }
}

async function keepOutOfGit(file: string): Promise<void> {
  if ((await askGit(file, 'ls-files', '--error-unmatch')) === 0)
    throw new UserError(`${basename(file)} is in version control, so no secret is stored there. Nothing was changed.`);
  if ((await askGit(file, 'check-ignore', '--quiet')) === 0) return;
  // A folder that is no repository today may be one tomorrow.
  const [ignores, line] = [join(dirname(file), '.gitignore'), `/${basename(file)}`];
  const last = (await readText(ignores))?.trimEnd().split('\n').at(-1);
  if (last !== line) await appendLines(ignores, line);
}
