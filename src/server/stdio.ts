import { Console } from 'node:console';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Service } from '../runner/service.ts';
import { createMcpServer } from './mcp-server.ts';

/** Speaks MCP on stdin and stdout. Resolves when the host has gone. */
export async function serveStdio(getService: () => Promise<Service>): Promise<void> {
  // A library's stray console.log would break the protocol.
  globalThis.console = new Console(process.stderr);
  const server = createMcpServer(getService);
  const gone = new Promise<void>((resolve) => {
    process.stdin.on('end', resolve).on('close', resolve);
    process.stdout.on('error', () => resolve());
    server.onclose = resolve;
  });
  await server.connect(new StdioServerTransport());
  await gone;
}
