import type { RunResult } from '../program/result.ts';
import { reportToGitHub } from '../reports/github.ts';
import { printJson } from './output.ts';
import { conclusionText, exitCodeOf } from './result-text.ts';

/** Prints how a run ended, and sets the exit code. */
export async function announceResult(result: RunResult, json: boolean | undefined): Promise<void> {
  const stream = json ? process.stderr : process.stdout;
  stream.write(conclusionText(result, stream));
  if (json) printJson(result);
  process.exitCode = exitCodeOf(result);
  await reportToGitHub(result, process.env, (line) => stream.write(`${line}\n`)).catch((error: unknown) => {
    stream.write(`Warning: the GitHub job summary was not written: ${String(error)}\n`);
  });
}
