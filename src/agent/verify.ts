import { setTimeout as sleep } from 'node:timers/promises';
import { mayBeAboutWork } from '../checks/during-work.ts';
import { claimOf, evaluate } from '../checks/evaluate.ts';
import { NO_PAST } from '../checks/past.ts';
import { expectedValues } from '../checks/relation.ts';
import { isHeld, type Result } from '../checks/result.ts';
import { ActionError } from '../drivers/action-error.ts';
import type { ComputedCheck } from '../program/check.ts';
import { detailFor } from '../sight/read.ts';
import { resembles } from '../sight/text.ts';
import type { Sight } from '../sight/tree.ts';
import type { Attempt } from './attempt.ts';

const WORK_POLL_MS = 200;

const isPending = (result: Result): boolean => result.status === 'unknown' && result.cause === 'pending';

async function verifyVariable({ driver, variables }: Attempt, check: ComputedCheck): Promise<Result> {
  const { name = '' } = check;
  variables.require(`{{${name}}}`);
  const past = { ...NO_PAST, variables: { [name]: variables.expand(`{{${name}}}`) } };
  return evaluate(check, driver.latest ?? (await driver.sight()), past);
}

/** Evaluates a check until it holds or its time is up. */
export async function verify(attempt: Attempt, written: ComputedCheck): Promise<Result> {
  const { driver, history } = attempt;
  const { wait, not, read } = written;
  if (read === 'variable') return verifyVariable(attempt, written);
  const check = wait && not ? { ...written, now: true } : written;
  const { rulesOut } = claimOf(check);
  const timeoutMs = typeof wait === 'number' ? wait * 1000 : wait ? driver.loadTimeoutMs : undefined;

  const evaluateOn = async (sight: Sight): Promise<Result> => {
    const seen = evaluate(check, sight, history.past());
    if (sight.dialog && read !== 'dialog' && (rulesOut || !isHeld(seen))) {
      throw new ActionError(
        'blocked',
        `A browser dialog is open, saying "${driver.dialogs.lastMessage}". Accept or dismiss it first.`,
        { obstacle: 'dialog' },
      );
    }
    if (isHeld(seen) || !mayBeAboutWork(check)) return seen;
    return evaluate(check, sight, { ...history.past(), during: await history.sightDuringWork() });
  };
  const untilDecided = (): Promise<Result | undefined> =>
    driver.until(
      async (sight, isLast) => {
        const seen = await evaluateOn(sight);
        return isHeld(seen) || isPending(seen) || isLast ? seen : undefined;
      },
      { timeoutMs, settled: rulesOut || check.now, detail: detailFor(check) },
    );

  let result = await untilDecided();
  // The step's time is for the check. Work that the action began has a limit of its own, after which it is not pending.
  while (result && isPending(result)) {
    await sleep(WORK_POLL_MS, undefined, { signal: attempt.signal });
    result = await untilDecided();
  }

  driver.transientMessages.wereRead = true;
  if (!result) throw new ActionError('browser', 'The page could not be read.');
  if (isHeld(result)) history.noteHeld(check, result);
  if (isHeld(result) && check.now && not) {
    // Once a test has seen a message go, it no longer counts.
    driver.transientMessages.forget(
      (text) => read !== 'text' || expectedValues(check).some((value) => resembles(text, value)),
    );
  }
  return result;
}
