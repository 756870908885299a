import { type Outcome, outcomeWithoutPage } from '../program/job.ts';

const MAX_ATTEMPTS = 3;

/** A remote browser or worker went away, or was never reached. Another may do better. */
export class LostError extends Error {
  constructor(
    message: string,
    /** Whether the test may already have acted on the app. */
    readonly started: boolean,
  ) {
    super(message);
  }
}

export const cancelled = (): Outcome => outcomeWithoutPage('cancelled', 'The run was cancelled.');

/** One line, since Playwright appends a call log that holds the address and so, perhaps, a token. */
export function firstLineOf(error: unknown): string {
  return (error instanceof Error ? error.message || error.name : String(error)).split('\n')[0] ?? '';
}

/** Tries again when `attempt` rejects with a LostError. Any other rejection becomes an `error` at once. */
export async function runWithAttempts(
  cause: 'browser' | 'worker',
  signal: AbortSignal,
  attempt: () => Promise<Outcome>,
): Promise<Outcome> {
  let interruption: LostError | undefined;
  for (let count = 1; !signal.aborted; count++) {
    try {
      const outcome = await attempt();
      return interruption && outcome.verdict.status === 'failed' ? doubt(outcome, interruption, cause) : outcome;
    } catch (error) {
      if (signal.aborted) break;
      if (!(error instanceof LostError)) return outcomeWithoutPage('error', firstLineOf(error), cause);
      if (count === MAX_ATTEMPTS) return outcomeWithoutPage('error', `${error.message} (${count} attempts)`, cause);
      if (error.started) interruption = error;
    }
  }
  return cancelled();
}

/** A test that was cut off may have left the app half changed, so a failure after that proves nothing. */
function doubt(outcome: Outcome, interruption: LostError, cause: string): Outcome {
  const reason =
    `${interruption.message} The test was run again and did not pass, ` +
    `perhaps because of what the first attempt left behind: ${outcome.verdict.reason}`;
  return { ...outcome, recording: undefined, verdict: { ...outcome.verdict, status: 'error', cause, reason } };
}
