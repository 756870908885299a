import { Command } from 'commander';
import { VERSION } from '../config/version.ts';

type Load = () => Promise<{ define(command: Command): void }>;

const COMMANDS: [name: string, description: string, load: Load][] = [
  ['run', 'Run suites in a browser', () => import('./commands/run.ts')],
  ['prove', 'Run suites, and find the checks that could not have failed', () => import('./commands/prove.ts')],
  [
    'check',
    'Validate suites with no browser, and say how each line is read and which need a model',
    () => import('./commands/check.ts'),
  ],
  ['generate', 'Write a suite from the live app, a specification or both', () => import('./commands/generate.ts')],
  ['record', 'Write a test by using the app in a browser', () => import('./commands/record.ts')],
  ['init', 'Write a config file, a first suite and a CI workflow', () => import('./commands/init.ts')],
  ['export', 'Write a suite as Playwright specs, as YAML or for ADT', () => import('./commands/export.ts')],
  ['results', 'List stored runs, or show a run or a test', () => import('./commands/results.ts')],
  ['doctor', 'Check the settings, the data folder, the browser and the model', () => import('./commands/doctor.ts')],
  ['install', 'Install an add-on, such as audits', () => import('./commands/install.ts')],
  ['mcp', 'Serve MCP on stdin and stdout', () => import('./commands/mcp.ts')],
  ['serve', 'Serve MCP over HTTP at /mcp', () => import('./commands/serve.ts')],
  ['worker', 'Run tests for a coordinator: over HTTP, in AgentCore or from SQS', () => import('./commands/worker.ts')],
  ['call', 'Call an MCP tool of a running `serve`', () => import('./commands/call.ts')],
];

/** Only the wanted commands are loaded; the others appear by name alone. */
export async function buildProgram(isWanted: (name: string) => boolean): Promise<Command> {
  const program = new Command('plainproof')
    .description('Run web tests written in plain English.')
    .version(VERSION)
    .exitOverride();
  for (const [name, description, load] of COMMANDS) {
    const command = program.command(name).description(description);
    command.showHelpAfterError(`See plainproof ${name} --help.`);
    if (isWanted(name)) (await load()).define(command);
  }
  return program;
}
