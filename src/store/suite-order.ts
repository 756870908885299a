import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { readText, shortHash } from '../program/files.ts';

/** The order in which the web view lists a workspace's suites. It is kept in the data folder, one path to a line. */
export class SuiteOrder {
  private readonly file: string;

  constructor({ home, workspace }: { home: string; workspace: string }) {
    this.file = join(home, 'suite-order', `${shortHash(workspace)}.txt`);
  }

  /** Suites that were never moved come last, as given. */
  async sort(paths: string[]): Promise<string[]> {
    const placed = (await readText(this.file))?.split('\n') ?? [];
    return [...new Set([...placed.filter((path) => paths.includes(path)), ...paths])];
  }

  async save(paths: string[]): Promise<void> {
    await mkdir(dirname(this.file), { recursive: true });
    await writeFileAtomic(this.file, paths.join('\n'));
  }
}
