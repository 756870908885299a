import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Evidence } from '../program/result.ts';
import { isPicture, showsSecret, withoutPictures } from './pictures.ts';
import type { Secrets } from './secrets.ts';

const TRACE_NOTE = 'The trace was deleted: it held a value that a later test showed to be a secret.';

async function traceHoldsSecret(path: string, secrets: Secrets): Promise<boolean> {
  const { strFromU8, unzipSync } = await import('fflate');
  const files = Object.values(unzipSync(await readFile(path)));
  return files.some((bytes) => showsSecret(strFromU8(bytes), secrets));
}

/** Masks a test's saved evidence again, and deletes what can't be masked. Says whether anything changed. */
export async function maskFolder(folder: string, file: string, pictured: string, secrets: Secrets): Promise<boolean> {
  const names = await readdir(folder);
  const stored = await readFile(join(folder, file), 'utf8');
  let evidence = secrets.redactResult<Evidence>(JSON.parse(stored));
  const spoilt = showsSecret(pictured, secrets) ? names.filter(isPicture) : [];
  evidence = withoutPictures(evidence, spoilt);
  if (names.includes('trace.zip') && (spoilt.length || (await traceHoldsSecret(join(folder, 'trace.zip'), secrets)))) {
    spoilt.push('trace.zip');
    evidence.notes = [...(evidence.notes ?? []), TRACE_NOTE];
  }
  await Promise.all(spoilt.map((name) => rm(join(folder, name))));

  let hasChanged = false;
  for (const name of names.filter((each) => /\.(json|html|txt)$/.test(each))) {
    const before = name === file ? stored : await readFile(join(folder, name), 'utf8');
    const after = name === file ? JSON.stringify(evidence) : secrets.redactAs('name', before);
    if (after === before) continue;
    await writeFile(join(folder, name), after);
    hasChanged = true;
  }
  return hasChanged;
}
