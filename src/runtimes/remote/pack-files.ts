import { existsSync } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { resolve, sep } from 'node:path';
import { replaceExpressions } from '../../program/expression.ts';
import type { Job } from '../../program/job.ts';
import { isPrivateFile } from '../../program/private-files.ts';

const MAX_BYTES = 50 * 1024 * 1024;
const QUOTED = /"([^"]+)"|“([^”]+)”|'([^']+)'|`([^`]+)`/g;
const FILE_NAME = /[^\s"'“”`,;()]+\.\w+/g;

/** A worker can't see the suite's folder, so the files that a test names travel with it. */
export async function packFiles({ folder, ...job }: Job): Promise<Job> {
  if (!folder) return job;
  const root = await realpath(folder);
  const files = { ...job.files };
  let bytes = 0;
  for (const name of namesIn(job)) {
    // Most quoted words are no file, and this is the cheap way to learn that.
    if (!existsSync(resolve(root, name))) continue;
    const path = await realpath(resolve(root, name));
    if (!path.startsWith(root + sep)) continue;
    if (job.onlyOrigins && isPrivateFile(path.slice(root.length))) continue;
    const entry = await stat(path);
    if (!entry.isFile()) continue;
    bytes += entry.size;
    if (bytes > MAX_BYTES) throw new Error(`With ${name}, this test's files pass the 50 MB that a worker accepts.`);
    files[name] = await readFile(path, 'base64');
  }
  return { ...job, files };
}

/** A line that is not resolved yet may upload any file that it mentions. */
function namesIn(job: Job): Set<string> {
  const lines = [...job.lines, ...(job.login?.lines ?? [])];
  const recorded = [...(job.recording ?? []), ...(job.login?.recording ?? [])];
  const uploadsIn = (entry: { program?: Job['lines'][number]['program'] }) =>
    (entry.program ?? []).flatMap((op) => (op.op === 'upload' ? op.files : []));
  const fill = (text: string, variables?: Record<string, string>) =>
    replaceExpressions(text, (name) => variables?.[name] ?? job.variables[name] ?? '');
  const mentioned = lines.flatMap((line) => {
    const text = fill(line.text, line.variables);
    const quoted = [...text.matchAll(QUOTED)].map((match) => match[0].slice(1, -1));
    return [...quoted, ...(text.match(FILE_NAME) ?? []), ...uploadsIn(line).map((name) => fill(name, line.variables))];
  });
  return new Set([...mentioned, ...recorded.flatMap(uploadsIn).map((name) => fill(name))]);
}
