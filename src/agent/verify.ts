import { claimOf, evaluate } from '../checks/evaluate.ts';
import { NO_PAST, type Past } from '../checks/past.ts';
import { expectedValues } from '../checks/relation.ts';
import { isHeld, type Result } from '../checks/result.ts';
import { ActionError } from '../drivers/action-error.ts';
import type { ComputedCheck } from '../program/check.ts';
import { detailFor } from '../sight/read.ts';
import { resembles } from '../sight/text.ts';
import type { Attempt } from './attempt.ts';

/** What went before the page as it is now, as the plain data that checks read. */
export function pastOf({ driver }: Attempt): Past {
  return {
    appeared: driver.appeared().map((transient) => ({ ...transient, premature: driver.wasPremature(transient) })),
    before: driver.before?.root,
    earlier: driver.earlierRoots,
    dialog: driver.dialogs.lastMessage,
    alert: driver.dialogs.alert,
    refusedWrite: driver.network?.hasRefusedWrite(),
  };
}

async function verifyVariable({ driver, variables }: Attempt, check: ComputedCheck): Promise<Result> {
  const { name = '' } = check;
  variables.require(`{{${name}}}`);
  const past = { ...NO_PAST, variables: { [name]: variables.expand(`{{${name}}}`) } };
  return evaluate(check, driver.latest ?? (await driver.sight()), past);
}

/** Evaluates a check until it holds or its time is up. */
export async function verify(attempt: Attempt, written: ComputedCheck): Promise<Result> {
  const { driver } = attempt;
  const { wait, not, read } = written;
  if (read === 'variable') return verifyVariable(attempt, written);
  const check = wait && not ? { ...written, now: true } : written;
  const { rulesOut } = claimOf(check);
  const timeoutMs = typeof wait === 'number' ? wait * 1000 : wait ? driver.loadTimeoutMs : undefined;

  const result = await driver.until(
    (sight, isLast) => {
      const seen = evaluate(check, sight, pastOf(attempt));
      if (sight.dialog && read !== 'dialog' && (rulesOut || !isHeld(seen))) {
        throw new ActionError(
          'blocked',
          `A browser dialog is open, saying "${driver.dialogs.lastMessage}". Accept or dismiss it first.`,
          { obstacle: 'dialog' },
        );
      }
      return isHeld(seen) || isLast ? seen : undefined;
    },
    { timeoutMs, settled: rulesOut || check.now, detail: detailFor(check) },
  );

  driver.transientMessages.wereRead = true;
  if (!result) throw new ActionError('browser', 'The page could not be read.');
  if (isHeld(result) && check.now && not) {
    // Once a test has seen a message go, it no longer counts.
    driver.transientMessages.forget(
      (text) => read !== 'text' || expectedValues(check).some((value) => resembles(text, value)),
    );
  }
  return result;
}
