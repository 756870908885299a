import { Console } from 'node:console';
import { serveStdio as serve } from '@modelcontextprotocol/server/stdio';
import type { Service } from '../runner/service.ts';
import { createMcpServer } from './mcp-server.ts';

/** Speaks MCP on stdin and stdout, in the revision that the host opens with. Resolves when the host has gone. */
export function serveStdio(getService: () => Promise<Service>): Promise<void> {
  // A library's stray console.log would break the protocol.
  globalThis.console = new Console(process.stderr);
  return new Promise((resolve) => {
    // The SDK pauses stdin when it gives up on a connection, as after a message past its size limit.
    process.stdin.on('end', resolve).on('close', resolve).on('pause', resolve);
    process.stdout.on('error', () => resolve());
    serve(() => createMcpServer(getService));
  });
}
