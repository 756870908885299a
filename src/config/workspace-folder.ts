import { access, constants } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, isAbsolute } from 'node:path';

/** A host with no folder open, or with no such variable, passes `${workspaceFolder}` on as it is written. */
export function isUnexpanded(path: string): boolean {
  return /\$\{[^}]+\}/.test(path);
}

/** The project that an MCP host has open, if it has one. */
export async function findHostProject(): Promise<string | undefined> {
  // Cursor starts a user-level server in the home folder, and names its window's folders here.
  const [ofCursor = ''] = process.env.WORKSPACE_FOLDER_PATHS?.split(',') ?? [];
  for (const folder of [process.cwd(), ofCursor]) if (await isProject(folder)) return folder;
  return undefined;
}

/** Hosts with no project start servers in the root, the home folder or their own read-only one. */
async function isProject(folder: string): Promise<boolean> {
  if (!isAbsolute(folder) || folder === dirname(folder) || folder === homedir()) return false;
  const [writable] = await Promise.allSettled([access(folder, constants.W_OK)]);
  return writable.status === 'fulfilled';
}
