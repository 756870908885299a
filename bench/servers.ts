import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { z } from 'zod';
import { BIN, BROWSER, ENV, scratch } from './measure.ts';

const PEERS = resolve('.cache/peers');
if (!existsSync(`${PEERS}/node_modules/@playwright/mcp`)) {
  // It pins a Playwright of its own, so it stays out of the project's packages.
  mkdirSync(PEERS, { recursive: true });
  writeFileSync(`${PEERS}/package.json`, '{}');
  execSync('npm install --ignore-scripts @playwright/mcp@0.0.86', { cwd: PEERS, stdio: 'ignore' });
}

function binOf(folder: string, name: string): string {
  return resolve(folder, JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).bin[name]);
}

/** Each at its fastest settings, on the same browser. */
const COMMANDS = {
  plainproof: [BIN, 'mcp'],
  '@playwright/mcp': [
    `${PEERS}/node_modules/@playwright/mcp/cli.js`,
    '--headless',
    '--isolated',
    '--no-sandbox',
    '--executable-path',
    BROWSER,
    '--timeout-settle',
    '0',
    '--snapshot-mode',
    'none',
    '--codegen',
    'none',
  ],
  'chrome-devtools-mcp': [
    binOf('node_modules/chrome-devtools-mcp', 'chrome-devtools-mcp'),
    ...['--headless', '--isolated', '--executablePath', BROWSER, '--no-usage-statistics', '--no-performance-crux'],
    ...['--no-sandbox', '--disable-background-networking'].map((flag) => `--chromeArg=${flag}`),
  ],
};
export type ServerName = keyof typeof COMMANDS;

const QUIET = Object.fromEntries(
  ['USAGE_STATISTICS', 'UPDATE_CHECKS', 'CONFIG_DISCOVERY'].map((name) => [`CHROME_DEVTOOLS_MCP_NO_${name}`, '1']),
);

export interface Server {
  pid: number;
  startUpMs: number;
  toolCharacters: number;
  /** All the text that its tools have sent back. */
  characters: number;
  call(name: string, args: Record<string, unknown>): Promise<{ text: string; data?: Record<string, unknown> }>;
  close(): Promise<void>;
}

/** With `asInstalled`, a peer sends what it does by default: its snapshots and its code, after its own waits. */
export async function startServer(
  name: ServerName,
  env: Record<string, string> = {},
  asInstalled = false,
): Promise<Server> {
  const startedAt = performance.now();
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: asInstalled ? COMMANDS[name].slice(0, COMMANDS[name].indexOf('--timeout-settle')) : COMMANDS[name],
    cwd: scratch,
    env: { ...ENV, ...QUIET, ...env },
    stderr: 'ignore',
  });
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(transport);
  const { tools } = await client.listTools();
  const server: Server = {
    pid: transport.pid ?? 0,
    startUpMs: performance.now() - startedAt,
    toolCharacters: JSON.stringify(tools).length,
    characters: 0,
    async call(tool, args) {
      const { content, isError, structuredContent } = await client.callTool({ name: tool, arguments: args });
      const text = content.map((part) => (part.type === 'text' ? part.text : '')).join('\n');
      if (isError) throw new Error(`${name} ${tool}: ${text}`);
      server.characters += text.length;
      return { text, data: z.looseObject({}).optional().parse(structuredContent) };
    },
    close: () => client.close(),
  };
  return server;
}
