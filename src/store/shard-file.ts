import { readdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { hasCode, readVersioned } from '../program/files.ts';
import { runResultSchema, testResultSchema } from '../program/result.ts';
import { UserError } from '../program/user-error.ts';
import { runInputsSchema } from './run-inputs.ts';

const SHARD_FILE = 'shard.json';
const VERSION = 1;

const shardFileSchema = z.object({
  version: z.literal(VERSION),
  index: z.number().int().min(1),
  count: z.number().int().min(1).max(9999),
  /** The tests of all shards, so that a merge can tell which are missing. */
  plan: z.array(testResultSchema.pick({ id: true, title: true, module: true, suite: true, browser: true })),
  result: runResultSchema,
  inputs: runInputsSchema.optional(),
});
type ShardFile = z.infer<typeof shardFileSchema>;
export type FoundShard = ShardFile & { folder: string };

export function writeShardFile(folder: string, shard: Omit<ShardFile, 'version'>): Promise<void> {
  return writeFile(join(folder, SHARD_FILE), JSON.stringify({ version: VERSION, ...shard }));
}

/** The shards in these folders, or at any depth below them, as CI systems unpack artifacts. */
export async function findShards(folders: string[]): Promise<FoundShard[]> {
  const files = new Set<string>();
  for (const folder of folders) {
    const entries = await readdir(folder, { recursive: true, withFileTypes: true }).catch((error: unknown) => {
      throw hasCode(error, 'ENOENT', 'ENOTDIR') ? new UserError(`${folder} is not a folder.`) : error;
    });
    for (const { name, parentPath } of entries) if (name === SHARD_FILE) files.add(join(parentPath, name));
  }
  const shards: FoundShard[] = [];
  for (const file of files) {
    const shard = await readVersioned(file, { version: VERSION, schema: shardFileSchema, advice: 'Run it again.' });
    if (shard) shards.push({ ...shard, folder: dirname(file) });
  }
  return shards.sort((a, b) => a.index - b.index);
}
