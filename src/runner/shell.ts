import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import treeKill from 'tree-kill';
import { environmentSecrets } from './secrets.ts';

const SHOWN_OUTPUT = 300;
/** It is masked before it is cut, so that no part of a secret is left. */
const KEPT_OUTPUT = 10_000;
const STOP_GRACE_MS = 3000;
const WINDOWS = process.platform === 'win32';

/** A command from the config file. Its output is kept off ours, where it would break JSON and the MCP protocol. */
export class ShellCommand {
  /** Resolves with undefined on success, or else with a sentence that says what went wrong. */
  readonly ended: Promise<string | undefined>;
  private readonly pid: number | undefined;
  private output = '';
  private readonly killNow = () => this.kill('SIGKILL');

  constructor(
    private readonly command: string,
    cwd: string,
  ) {
    // In a process group of its own, so that whatever the shell starts can be stopped with it.
    const child = spawn(command, { cwd, shell: true, detached: !WINDOWS, stdio: ['ignore', 'pipe', 'pipe'] });
    this.pid = child.pid;
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        this.output = (this.output + text).slice(-KEPT_OUTPUT);
      });
    }
    this.ended = new Promise((resolve) => {
      child.on('error', (error) => resolve(this.describe(`could not run (${error.message})`)));
      child.on('exit', (code, signal) => {
        // Output may trail the exit, and a process left in the background holds the pipes open for good.
        setImmediate(() => resolve(code === 0 ? undefined : this.describe(`ended with ${signal ?? `code ${code}`}`)));
      });
    });
    process.once('exit', this.killNow);
  }

  /** Waits for the end, and stops the command should it take too long or the signal abort. */
  async finish(seconds: number, signal?: AbortSignal): Promise<string | undefined> {
    const waiting = new AbortController();
    const late = sleep(seconds * 1000, true, {
      signal: AbortSignal.any([waiting.signal, ...(signal ? [signal] : [])]),
    });
    // A wait that was called off ends as one that ran out.
    const result = await Promise.race([this.ended, late.catch(() => true)]);
    waiting.abort();
    if (typeof result !== 'boolean') {
      process.off('exit', this.killNow);
      return result;
    }
    await this.stop();
    return this.describe(signal?.aborted ? 'was stopped' : `did not end within ${seconds} s`);
  }

  async stop(): Promise<void> {
    this.kill('SIGTERM');
    await Promise.race([this.ended, sleep(STOP_GRACE_MS, undefined, { ref: false })]);
    this.killNow();
    process.off('exit', this.killNow);
  }

  describe(what: string): string {
    const { redact } = environmentSecrets();
    const output = redact(this.output).slice(-SHOWN_OUTPUT).replace(/\s+/g, ' ').trim();
    return `\`${redact(this.command)}\` ${what}${output ? `: ${output}` : '.'}`;
  }

  private kill(signal: NodeJS.Signals): void {
    if (!this.pid) return;
    try {
      if (WINDOWS) treeKill(this.pid, () => {});
      else process.kill(-this.pid, signal);
    } catch {
      // It has already gone.
    }
  }
}
