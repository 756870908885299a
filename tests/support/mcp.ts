import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { onCleanup } from './cleanups.ts';
import { BIN } from './cli.ts';

/** A real client of `plainproof mcp`, started in a project from createProject. */
export function connectStdio(project, { env = {}, args = [], cwd = project.dir } = {}) {
  const parameters = { command: process.execPath, args: [BIN, 'mcp', ...args], cwd, env: { ...project.env, ...env } };
  return connect(new StdioClientTransport(parameters));
}

/** A real client of the `url` that startServe gives. */
export function connectHttp(url, { headers = {} } = {}) {
  return connect(new StreamableHTTPClientTransport(new URL('/mcp', url), { requestInit: { headers } }));
}

export async function connect(transport) {
  const client = new Client({ name: 'tests', version: '1' });
  /** Anything on stdout that is not the protocol lands here. */
  const protocolErrors = [];
  client.onerror = (error) => protocolErrors.push(error);
  await client.connect(transport);
  onCleanup(() => client.close());

  async function call(name, args = {}, options = {}) {
    const { content, structuredContent, isError } = await client.callTool(
      { name, arguments: args },
      undefined,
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
