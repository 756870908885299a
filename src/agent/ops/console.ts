import { need } from '../../drivers/capabilities.ts';
import type { OpOf } from '../../program/program.ts';
import { mentions } from '../../sight/text.ts';
import { conclude } from '../run-check.ts';
import type { Step } from '../step.ts';
import { watchFor } from './poll.ts';
import type { ServiceAttempt } from './services.ts';

export async function checkConsole(attempt: ServiceAttempt, step: Step, written: OpOf<'clean-console'>): Promise<void> {
  const { except } = attempt.variables.expand(written);
  const log = need(attempt.driver.console, 'read the console');
  const isExcused = (text: string, resource = ''): boolean =>
    (except !== undefined && mentions(text, except)) || attempt.services.mocks.hasSpoiled(resource);
  const observed = await watchFor(attempt, undefined, () => {
    const errors = log.errors.filter(({ text, resource }) => !isExcused(text, resource));
    if (errors.length) return errors.map(({ text }) => `"${text}"`).join(', ');
    // Errors past the limit were not kept, so they can't be excused.
    return log.isFull ? `${log.errors.length} errors or more` : undefined;
  });
  conclude(attempt, step, {
    kind: 'computed',
    subject: 'the console',
    expected: `have no errors${except ? ` except "${except}"` : ''}`,
    observed: observed ?? 'none',
    held: observed === undefined,
  });
}
