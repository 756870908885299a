import { MAX_CONSOLE_ERRORS } from '../../drivers/playwright/session.ts';
import type { OpOf } from '../../program/program.ts';
import { mentions } from '../../sight/text.ts';
import type { Attempt } from '../attempt.ts';
import { conclude } from '../run-check.ts';
import type { Step } from '../step.ts';
import { watchFor } from './poll.ts';

export async function checkConsole(attempt: Attempt, step: Step, written: OpOf<'clean-console'>): Promise<void> {
  const { except } = attempt.variables.expand(written);
  const { consoleErrors } = attempt.driver;
  const isExcused = (text: string): boolean =>
    (except !== undefined && mentions(text, except)) ||
    attempt.services.mocks.hasSpoiled(/^Failed to load resource.* at (\S+)$/.exec(text)?.[1] ?? '');
  const observed = await watchFor(attempt, undefined, () => {
    const errors = consoleErrors.filter((text) => !isExcused(text));
    if (errors.length) return errors.map((text) => `"${text}"`).join(', ');
    // Errors past the limit were not kept, so they can't be excused.
    return consoleErrors.length >= MAX_CONSOLE_ERRORS ? `${MAX_CONSOLE_ERRORS} errors or more` : undefined;
  });
  conclude(attempt, step, {
    kind: 'computed',
    subject: 'the console',
    expected: `have no errors${except ? ` except "${except}"` : ''}`,
    observed: observed ?? 'none',
    held: observed === undefined,
  });
}
