import { CLIENT_INFO_META_KEY, McpServer, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { VERSION } from '../config/version.ts';
import { clip } from '../program/clip.ts';
import type { Service } from '../runner/service.ts';
import { TOOLS } from '../tools/all.ts';
import { callTool } from './call-tool.ts';
import { addTestPrompt, INSTRUCTIONS } from './prompts.ts';
import { addRunApp, RUN_APP_URI } from './run-app.ts';

const FIXED = { listChanged: false };

/** Since 2026-07-28 each request names its client. Before, only `initialize` did. */
const envelopeSchema = z.object({ [CLIENT_INFO_META_KEY]: z.object({ name: z.string() }) });

/** The service is asked for at the first tool call, so starting up and listing tools touch nothing. */
export function createMcpServer(getService: () => Promise<Service>): McpServer {
  const mcp = new McpServer(
    { name: 'plainproof', version: VERSION },
    { capabilities: { tools: FIXED, prompts: FIXED, resources: FIXED }, instructions: INSTRUCTIONS },
  );
  addTestPrompt(mcp);
  addRunApp(mcp);

  // With registerTool, schemas would name their dialect, which some hosts refuse, and mistakes would get no advice.
  const { server } = mcp;
  server.setRequestHandler('tools/list', () => ({
    tools: TOOLS.map(({ name, description, annotations, inputSchema, showsRun }) => ({
      name,
      description,
      annotations,
      inputSchema: inputSchema(),
      _meta: showsRun ? { ui: { resourceUri: RUN_APP_URI } } : undefined,
    })),
  }));
  server.setRequestHandler('tools/call', ({ params }, { mcpReq }) => {
    const tool = TOOLS.find(({ name }) => name === params.name);
    if (!tool) {
      const names = TOOLS.map(({ name }) => name).join(', ');
      const message = `There is no tool "${clip(params.name, 60)}". The tools: ${names}.`;
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
    }
    const client = envelopeSchema.safeParse(mcpReq.envelope).data?.[CLIENT_INFO_META_KEY] ?? server.getClientVersion();
    return callTool({ tool, args: params.arguments, request: mcpReq, clientName: client?.name }, getService);
  });
  return mcp;
}
