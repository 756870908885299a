import { Command, InvalidArgumentError } from 'commander';
import { BUGS } from './bugs.ts';
import { REDESIGNS } from './redesigns.ts';
import { startCardDemo } from './server.ts';
import { isBetween } from './values.ts';

function parsePort(text: string): number {
  if (!isBetween(text, 0, 65535)) throw new InvalidArgumentError('A port is a number from 0 to 65535.');
  return Number(text);
}

const parseNames = (text: string, earlier: string[] = []): string[] => [...earlier, ...(text.match(/[^,\s]+/g) ?? [])];

const listing = (title: string, table: Record<string, string>): string =>
  [title, ...Object.entries(table).map(([name, description]) => `  ${name.padEnd(26)}${description}`)].join('\n');

const command = new Command('carddemo')
  .description('Start CardDemo, a sample credit card app.')
  .option('--port <number>', 'port to listen on; 0 picks a free one', parsePort, 8020)
  .option('--host <address>', 'address to listen on', '127.0.0.1')
  .option('--bugs <names>', 'bugs to switch on, separated by commas', parseNames)
  .option('--redesign <name>', 'redesign to switch on')
  .option('--list', 'list the bugs and redesigns')
  .parse();

const { list, ...options } = command.opts<{
  port: number;
  host: string;
  bugs?: string[];
  redesign?: string;
  list?: true;
}>();

if (list) {
  console.log(`${listing('Bugs:', BUGS)}\n\n${listing('Redesigns:', REDESIGNS)}`);
} else {
  const { url } = await startCardDemo(options).catch((error: Error) => command.error(`error: ${error.message}`));
  console.log(`CardDemo is at ${url}. Sign on as USER0001 or ADMIN001 with the password PASSWORD.`);
}
