import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** A key that is not fit to be a folder's name gets a digest, so that no two tests share a folder. */
function folderOf(suiteFile: string, testKey: string): string {
  const plain = testKey.replace(/[^\w-]+/g, '-').slice(0, 80);
  const digest = createHash('sha256').update(testKey).digest('hex').slice(0, 8);
  return join(`${suiteFile}.baselines`, plain === testKey ? plain : `${plain}-${digest}`);
}

/** A test's accepted screenshots, in base64 by file name. */
export async function readBaselines(suiteFile: string, testKey: string): Promise<Record<string, string>> {
  const folder = folderOf(suiteFile, testKey);
  const entries = existsSync(folder) ? await readdir(folder, { withFileTypes: true }) : [];
  const baselines: Record<string, string> = {};
  for (const entry of entries) {
    if (entry.isFile() && entry.name.endsWith('.png'))
      baselines[entry.name] = await readFile(join(folder, entry.name), 'base64');
  }
  return baselines;
}

export async function writeBaselines(
  suiteFile: string,
  testKey: string,
  baselines: Record<string, string>,
): Promise<void> {
  const folder = folderOf(suiteFile, testKey);
  await mkdir(folder, { recursive: true });
  for (const [name, base64] of Object.entries(baselines))
    await writeFileAtomic(join(folder, name), Buffer.from(base64, 'base64'));
}
