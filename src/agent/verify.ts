import { evaluate, provesAbsence, type Surround } from '../checks/check.ts';
import { doubtAboutPass } from '../checks/doubts.ts';
import { expectedValues, type Observation } from '../checks/observation.ts';
import { ActionError } from '../drivers/action-error.ts';
import type { Driver } from '../drivers/driver.ts';
import type { ComputedCheck } from '../program/check.ts';
import { PROGRESS_TEXT } from '../sight/progress.ts';
import { detailFor } from '../sight/read.ts';
import { resembles, wordsOf } from '../sight/text.ts';
import { descendants, isControl, type Sight, textOf } from '../sight/tree.ts';

function surroundOf(driver: Driver, check: ComputedCheck): Surround {
  // "Loading…" comes and goes on every healthy page, and "Uploading a.pdf…" does not show a.pdf.
  const isAbout = (text: string): boolean =>
    expectedValues(check).some((value) => resembles(value, wordsOf(text)[0] ?? ''));
  const appeared = driver
    .appeared()
    .filter((transient) => !PROGRESS_TEXT.test(transient.text) || (!check.not && isAbout(transient.text)))
    .filter((transient) => check.not || !driver.wasPremature(transient));
  const { lastMessage, alert } = driver.dialogs;
  return { appeared, dialog: lastMessage, alert, before: driver.before?.root };
}

/** Nothing is missing from a page that is not there. */
export function brokenPage({ root, status = 200 }: Sight): string | undefined {
  if (status >= 500) return `an error page (HTTP ${status})`;
  return textOf(root) || descendants(root).some((node) => isControl(node) || node.role) ? undefined : 'a blank page';
}

/** Evaluates a check until it holds or its time is up. */
export async function verify(driver: Driver, written: ComputedCheck): Promise<Observation> {
  const { wait, not, read } = written;
  const check = wait && not ? { ...written, now: true } : written;
  const absence = provesAbsence(check);
  const readsPage = !['url', 'title', 'dialog'].includes(read);
  const timeoutMs = typeof wait === 'number' ? wait * 1000 : wait ? driver.loadTimeoutMs : undefined;

  const observation = await driver.until(
    (sight, isLast) => {
      const seen = evaluate(check, sight, surroundOf(driver, check));
      if (sight.dialog && read !== 'dialog' && (absence || !seen.held)) {
        throw new ActionError(
          'blocked',
          `A browser dialog is open, saying "${driver.dialogs.lastMessage}". Accept or dismiss it first.`,
        );
      }
      const doubt = seen.held && doubtAboutPass(check, seen.nodes, sight.root, driver);
      if (doubt) return isLast ? { ...seen, held: false, ambiguous: true, observed: doubt } : undefined;
      if (!seen.held || !absence) return seen.held || isLast ? seen : undefined;
      const broken = readsPage ? brokenPage(sight) : undefined;
      if (broken) return isLast ? { ...seen, held: false, observed: broken } : undefined;
      if (sight.settled) return seen;
      if (isLast)
        throw new ActionError('unsettled', 'The page was still loading, so what it lacks proves nothing yet.');
      return undefined;
    },
    { timeoutMs, settled: absence || check.now, detail: detailFor(check) },
  );

  driver.transientMessages.wereRead = true;
  if (!observation) throw new ActionError('browser', 'The page could not be read.');
  if (observation.held && check.now && not) {
    // Once a test has seen a message go, it no longer counts.
    driver.transientMessages.forget(
      (text) => read !== 'text' || expectedValues(check).some((value) => resembles(text, value)),
    );
  }
  return observation;
}
