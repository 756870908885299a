#!/usr/bin/env node
import { CommanderError } from 'commander';
import { messageOf, UserError } from '../program/user-error.ts';
import { printError } from './output.ts';
import { buildProgram } from './program.ts';

/** Exit code 1 means that a test failed, so nothing else may use it. */
const TROUBLE = 2;

function report(error: unknown): void {
  const isExpected =
    error instanceof UserError || (error instanceof Error && (error.name === 'SuiteError' || 'syscall' in error));
  printError(!isExpected && error instanceof Error && error.stack ? error.stack : messageOf(error));
}

process.on('uncaughtException', (error) => {
  report(error);
  process.exit(TROUBLE);
});
// The AWS clients are pinned to releases that support Node 20, so their warning gives users nothing to act on.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
// A reader that has had enough, as `head` does, must not end a run.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
// Done at once, these would slow the start.
setTimeout(async () => (await import('./optimise-less.ts')).optimiseLess(), 1000).unref();
setTimeout(async () => (await import('./restrain-heap.ts')).restrainHeap(), 5000).unref();

try {
  const words = process.argv.slice(2, 4);
  const program = await buildProgram((name) => name === words[words[0] === 'help' ? 1 : 0]);
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) report(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : TROUBLE;
}
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
// What a config file's command left in the background would keep the process alive through its pipes.
process.exit();
