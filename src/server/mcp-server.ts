import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListToolsRequestSchema,
  McpError,
} from '@modelcontextprotocol/sdk/types.js';
import { VERSION } from '../config/version.ts';
import { clip } from '../program/clip.ts';
import { messageOf } from '../program/user-error.ts';
import type { Service } from '../runner/service.ts';
import { TOOLS } from '../tools/all.ts';
import type { ToolReply } from '../tools/tool.ts';
import { getPrompt, INSTRUCTIONS, TEST_PROMPT } from './prompts.ts';

const MAX_ERROR = 6000;

/** The service is asked for at the first tool call, so starting up and listing tools touch nothing. */
export function createMcpServer(getService: () => Promise<Service>): Server {
  const server = new Server(
    { name: 'plainproof', version: VERSION },
    { capabilities: { tools: {}, prompts: {} }, instructions: INSTRUCTIONS },
  );

  server.setRequestHandler(ListPromptsRequestSchema, () => ({ prompts: [TEST_PROMPT] }));
  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => getPrompt(params.name, params.arguments));

  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: TOOLS.map(({ name, description, annotations, inputSchema }) => ({
      name,
      description,
      annotations,
      inputSchema: inputSchema(),
    })),
  }));

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const tool = TOOLS.find(({ name }) => name === params.name);
    if (!tool) {
      const names = TOOLS.map(({ name }) => name).join(', ');
      throw new McpError(ErrorCode.InvalidParams, `There is no tool "${clip(params.name, 60)}". The tools: ${names}.`);
    }
    const calledAt = Date.now();
    const progressToken = params._meta?.progressToken;
    let sent = 0;
    const progress = (message: string) => {
      if (progressToken === undefined) return;
      const notification = { progressToken, progress: ++sent, message };
      sendNotification({ method: 'notifications/progress', params: notification }).catch(() => {});
    };
    const timeUp = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    try {
      const service = await getService();
      timer = setTimeout(() => timeUp.abort(), calledAt + service.settings.replyTimeout * 1000 - Date.now());
      const until = AbortSignal.any([signal, timeUp.signal]);
      return toResult(await tool.call(params.arguments, { service, until, progress }));
    } catch (error) {
      return { isError: true, content: [{ type: 'text', text: clip(messageOf(error), MAX_ERROR) }] };
    } finally {
      clearTimeout(timer);
    }
  });
  return server;
}

function toResult({ text, data, images = [] }: ToolReply): CallToolResult {
  return {
    content: [{ type: 'text', text }, ...images.map((image) => ({ type: 'image' as const, ...image }))],
    structuredContent: data,
  };
}
