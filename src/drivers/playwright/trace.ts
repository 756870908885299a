import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContext } from 'playwright-core';
import type { Trace } from '../capabilities.ts';
import { noteTracing } from './direct.ts';

export function traceOf(context: BrowserContext): Trace {
  const { tracing } = context;
  let isInLine = false;
  return {
    // Playwright's own pictures can't be masked.
    async start() {
      noteTracing(context);
      await tracing.start({ snapshots: true, screenshots: false });
    },

    async beginLine(text) {
      if (isInLine) await tracing.groupEnd();
      isInLine = true;
      await tracing.group(text);
    },

    async stop() {
      const folder = await mkdtemp(join(tmpdir(), 'plainproof-trace-'));
      try {
        const path = join(folder, 'trace.zip');
        const cookies = await context.cookies();
        await tracing.stop({ path });
        return { archive: await readFile(path), cookies: cookies.map(({ value }) => value) };
      } finally {
        await rm(folder, { recursive: true, force: true });
      }
    },
  };
}
