import * as v2 from '@modelcontextprotocol/client';
import * as v2Stdio from '@modelcontextprotocol/client/stdio';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { onCleanup } from './cleanups.ts';
import { BIN } from './cli.ts';

/** `old` is version 1 of the SDK, at revision 2025-11-25. `new` is version 2, which here takes only 2026-07-28. */
export const SDKS = ['old', 'new'];
const CLIENTS = {
  old: {
    create: (info) => new Client(info),
    callTool: (client, params, options) => client.callTool(params, undefined, options),
    Stdio: StdioClientTransport,
    Http: StreamableHTTPClientTransport,
  },
  new: {
    create: (info) => new v2.Client(info, { versionNegotiation: { mode: { pin: '2026-07-28' } } }),
    callTool: (client, params, options) => client.callTool(params, options),
    Stdio: v2Stdio.StdioClientTransport,
    Http: v2.StreamableHTTPClientTransport,
  },
};

/** A real client of `plainproof mcp`, started in a project from createProject. */
export function connectStdio(project, { env = {}, args = [], cwd = project.dir, sdk = 'old', name = undefined } = {}) {
  const parameters = { command: process.execPath, args: [BIN, 'mcp', ...args], cwd, env: { ...project.env, ...env } };
  return connect(new CLIENTS[sdk].Stdio(parameters), { sdk, name });
}

/** A real client of the `url` that startServe gives. */
export function connectHttp(url, { headers = {}, sdk = 'old' } = {}) {
  return connect(new CLIENTS[sdk].Http(new URL('/mcp', url), { requestInit: { headers } }), { sdk });
}

export async function connect(transport, { sdk = 'old', name = 'tests' } = {}) {
  const client = CLIENTS[sdk].create({ name, version: '1' });
  /** Anything on stdout that is not the protocol lands here. */
  const protocolErrors = [];
  client.onerror = (error) => protocolErrors.push(error);
  await client.connect(transport);
  onCleanup(() => client.close());

  async function call(name, args = {}, options = {}) {
    const { content, structuredContent, isError } = await CLIENTS[sdk].callTool(
      client,
      { name, arguments: args },
      options,
    );
    const text = content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
    return { text, data: structuredContent, images: content.filter((part) => part.type === 'image'), isError };
  }

  /** Follows a reply to the end of its work, as an assistant would. `respond(question, instructions)` gives an answer. */
  async function finish(first, respond = undefined) {
    let reply = await first;
    let followed;
    while (['running', 'waiting'].includes(reply.data?.state)) {
      const { runId, questions = [], instructions } = reply.data;
      const whole = ({ instructions: key }) =>
        instructions[key].startsWith('The same as') ? followed : instructions[key];
      const answers = await Promise.all(
        questions.map(async (each) => ({ id: each.id, answer: await respond(each, whole(each)) })),
      );
      followed = questions[0] && whole(questions[0]);
      reply = await (answers.length ? call('answer', { runId, answers }) : call('get_results', { runId }));
    }
    return reply;
  }

  return { client, call, finish, protocolErrors, pid: transport.pid };
}
