import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { McpServer } from '@modelcontextprotocol/server';

export const RUN_APP_URI = 'ui://plainproof/run';

const mimeType = 'text/html;profile=mcp-app';
/** It lists no domains, so a host gives the page no network. */
const _meta = { ui: { prefersBorder: true } };

/** Offers the page that shows a run inside the chat. It is built from src/server/app. */
export function addRunApp(mcp: McpServer): void {
  const about = { description: 'Shows a run in hosts that have MCP Apps', mimeType, _meta };
  mcp.registerResource('run', RUN_APP_URI, about, async () => {
    const root = dirname(createRequire(import.meta.url).resolve('plainproof/package.json'));
    const text = await readFile(join(root, 'dist', 'run-app.html'), 'utf8');
    return { contents: [{ uri: RUN_APP_URI, mimeType, text, _meta }] };
  });
}
