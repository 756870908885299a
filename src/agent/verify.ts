import { setTimeout as sleep } from 'node:timers/promises';
import { mayBeAboutWork } from '../checks/during-work.ts';
import { claimOf, doubtAboutPage, evaluate } from '../checks/evaluate.ts';
import { panesToScroll, watchedPanes } from '../checks/partial-lists.ts';
import { NO_PAST } from '../checks/past.ts';
import { expectedValues } from '../checks/relation.ts';
import { isHeld, type Result, type Unknown, unknown } from '../checks/result.ts';
import { ActionError } from '../drivers/action-error.ts';
import type { ComputedCheck } from '../program/check.ts';
import { detailFor } from '../sight/read.ts';
import { resembles } from '../sight/text.ts';
import { descendants, type PageNode, type Sight, textOf } from '../sight/tree.ts';
import type { Attempt } from './attempt.ts';
import { readWholeList } from './read-whole-list.ts';
import { ENDLESS, scrollThrough } from './scroll-through.ts';

const WORK_POLL_MS = 200;
const SHORTEST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 1500;

const isPending = (result: Result): boolean => result.status === 'unknown' && result.cause === 'pending';

/** While only timers are pending, another look is of no use until the first of them has fired. */
function pauseForWork({ driver, history, signal }: Attempt): Promise<void> {
  const { dueMs: [dueMs] = [], repeats, listens } = driver.latest?.work ?? {};
  const { reaction } = history.past();
  const isTimed = dueMs !== undefined && reaction && !reaction.awaits && !repeats && !listens;
  const ms = isTimed ? dueMs - reaction.sinceMs + SHORTEST_PAUSE_MS : WORK_POLL_MS;
  return sleep(Math.max(SHORTEST_PAUSE_MS, Math.min(ms, LONGEST_PAUSE_MS)), undefined, { signal });
}

async function verifyVariable({ driver, variables }: Attempt, check: ComputedCheck): Promise<Result> {
  const { name = '' } = check;
  variables.require(`{{${name}}}`);
  const past = { ...NO_PAST, variables: { [name]: variables.expand(`{{${name}}}`) } };
  return evaluate(check, driver.latest ?? (await driver.sight()), past);
}

/** Evaluates the check on a sight, and fetches what else it turns out to need. */
function evaluatorFor(attempt: Attempt, check: ComputedCheck, line: string): (sight: Sight) => Promise<Result> {
  const { driver, history, signal, clock } = attempt;
  const { rulesOut } = claimOf(check);
  let scanned: { text: string; result: Result } | undefined;

  const withWholeList = async (first: Result): Promise<Result> => {
    const partial = first.status === 'unknown' && first.partial?.why === 'virtual' ? first.partial : undefined;
    if (!partial) return first;
    // A list that has not changed is not scrolled through again.
    if (scanned?.text === textOf(partial.list)) return scanned.result;
    const past = { ...history.past(line), readWhole: [partial.list.ref] };
    const whole = await clock.pausedFor(() => readWholeList(driver, partial, { signal, detail: detailFor(check) }));
    const list = driver.latest && descendants(driver.latest.root).find(({ ref }) => ref === partial.list.ref);
    scanned = {
      text: textOf(list ?? partial.list),
      result: whole ? evaluate(check, { ...whole, work: undefined }, past) : first,
    };
    return scanned.result;
  };

  return async (sight) => {
    const seen = evaluate(check, sight, history.past(line));
    if (sight.dialog && check.read !== 'dialog' && (rulesOut || !isHeld(seen))) {
      const message = `A browser dialog is open, saying "${driver.dialogs.lastMessage}". Accept or dismiss it first.`;
      throw new ActionError('blocked', message, { obstacle: 'dialog' });
    }
    if (isHeld(seen) || !mayBeAboutWork(check)) return withWholeList(seen);
    return withWholeList(evaluate(check, sight, { ...history.past(line), during: await history.sightDuringWork() }));
  };
}

/** The page once the last action's work is over, and why what it lacks may still prove nothing. */
export async function finishedPage(attempt: Attempt): Promise<{ sight: Sight; doubt?: Unknown }> {
  const { driver, history } = attempt;
  for (;;) {
    const sight = await driver.look('settled');
    const doubt = doubtAboutPage(sight, history.past());
    const scrolled = doubt ? undefined : await scrollThrough(attempt, watchedPanes(sight.root, [sight.root]));
    if (scrolled === 'partial') return { sight, doubt: unknown(ENDLESS, [], 'partial') };
    if (!scrolled && (!doubt || !isPending(doubt))) return { sight, doubt };
    await pauseForWork(attempt);
  }
}

/** Evaluates a check until it holds or its time is up. */
export async function verify(attempt: Attempt, written: ComputedCheck, line: string): Promise<Result> {
  const { driver, history } = attempt;
  const { wait, not, read } = written;
  if (read === 'variable') return verifyVariable(attempt, written);
  const check = wait && not ? { ...written, now: true } : written;
  const { rulesOut } = claimOf(check);
  let timeoutMs = typeof wait === 'number' ? wait * 1000 : wait ? driver.loadTimeoutMs : undefined;

  const evaluateOn = evaluatorFor(attempt, check, line);
  const untilDecided = (): Promise<Result | undefined> =>
    driver.until(
      async (sight, isLast) => {
        const seen = await evaluateOn(sight);
        return isHeld(seen) || isPending(seen) || isLast ? seen : undefined;
      },
      { timeoutMs, settled: rulesOut || check.now, detail: detailFor(check) },
    );

  // The step's time is for the check. Work that the action began has a limit of its own, after which it is not pending.
  const untilWorkIsOver = async (): Promise<Result | undefined> => {
    for (;;) {
      const seen = await untilDecided();
      if (!seen || !isPending(seen)) return seen;
      await pauseForWork(attempt);
    }
  };
  const unscrolled = (seen: Result | undefined): PageNode[] =>
    !seen || seen.status === 'unknown' || !driver.latest || history.leavesScrollingToTest(line, read === 'count')
      ? []
      : panesToScroll(check, seen, rulesOut, driver.latest);

  let result = await untilWorkIsOver();
  const scrolled = await scrollThrough(attempt, unscrolled(result));
  if (scrolled) {
    // The check has had its time.
    timeoutMs = 0;
    result = await untilWorkIsOver();
    if (scrolled === 'partial' && unscrolled(result).length) result = unknown(ENDLESS, [], 'partial');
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
