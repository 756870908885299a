import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readText } from '../program/files.ts';

const PORT_FILE = 'serve.port';

/** Lets `call` find the latest `serve` with no --port. Gives the function that takes the note back. */
export async function notePort(home: string, port: string): Promise<() => Promise<void>> {
  const file = join(home, PORT_FILE);
  await Promise.allSettled([mkdir(home, { recursive: true }).then(() => writeFile(file, port))]);
  return async () => {
    if ((await readText(file)) === port) await rm(file, { force: true });
  };
}

export async function notedPort(home: string): Promise<number | undefined> {
  return Number(await readText(join(home, PORT_FILE))) || undefined;
}
