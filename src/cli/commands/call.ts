import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { type CallToolResult, Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { Command, OptionValues } from 'commander';
import { z } from 'zod';
import { loadSettings } from '../../config/load-settings.ts';
import { settingsSchema } from '../../config/settings.ts';
import { VERSION } from '../../config/version.ts';
import { shortHash } from '../../program/files.ts';
import { messageOf, UserError } from '../../program/user-error.ts';
import { ownUrl } from '../../server/access/access-settings.ts';
import { CALL_CLIENT } from '../../server/hosts.ts';
import { addSettingFlags, settingFlags } from '../flags.ts';
import { print, printError, printJson } from '../output.ts';
import { notedPort } from '../server-address.ts';

export function define(command: Command): void {
  command
    .argument('<tool>', 'Such as run_suite')
    .argument('[json]', 'Its arguments, as a JSON object. With - or a pipe, they are read from stdin')
    .option('--json', "Print the reply's structured content");
  addSettingFlags(command, 'port').action(callTool);
}

async function callTool(name: string, json: string | undefined, options: OptionValues): Promise<void> {
  const isPiped = json === '-' || (json === undefined && !process.stdin.isTTY);
  const args = parseArguments(isPiped ? await readAll(process.stdin) : (json ?? ''));
  const { home, host, port, token } = await loadSettings({ flags: settingFlags(options) });
  const isChosen = options.port !== undefined || port !== settingsSchema.parse({}).port;
  const url = `${ownUrl(host, isChosen ? port : ((await notedPort(home)) ?? port))}/mcp`;
  const requestInit = token ? { headers: { authorization: `Bearer ${token}` } } : {};

  const client = new Client({ name: CALL_CLIENT, version: VERSION }, { versionNegotiation: { mode: 'auto' } });
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit })).catch((error: unknown) => {
    throw new UserError(`No plainproof server answers at ${url} (${messageOf(error)}). Start one: plainproof serve`);
  });
  const patience = { onprogress: () => {}, resetTimeoutOnProgress: true };
  const reply = await client.callTool({ name, arguments: args }, patience).catch((error: unknown) => {
    throw new UserError(messageOf(error));
  });
  const { content, structuredContent, isError } = reply;

  const text = content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
  if (isError) throw new UserError(text);
  if (options.json) printJson(structuredContent);
  else print(text);
  const paths = await saveImages(content, join(home, 'images'));
  for (const [index, path] of paths.entries()) (options.json ? printError : print)(`Image ${index + 1}: ${path}`);
}

function parseArguments(json: string): Record<string, unknown> {
  try {
    return z.looseObject({}).parse(JSON.parse(json.trim() || '{}'));
  } catch (error) {
    const why = error instanceof SyntaxError ? ` (${error.message})` : '';
    throw new UserError(`The arguments must be a JSON object${why}, as in: '{"suite": "tests/login.yaml"}'`);
  }
}

async function saveImages(content: CallToolResult['content'], folder: string): Promise<string[]> {
  const paths: string[] = [];
  for (const { data, mimeType } of content.filter((part) => part.type === 'image')) {
    const path = join(folder, `${shortHash(data)}.${mimeType === 'image/png' ? 'png' : 'jpg'}`);
    await mkdir(folder, { recursive: true });
    await writeFile(path, data, 'base64');
    paths.push(path);
  }
  return paths;
}
