import { claimOf, evaluate } from '../checks/evaluate.ts';
import { isHeld } from '../checks/result.ts';
import { confirmTyped, leaveTypedField } from '../drivers/actions/after-typing.ts';
import type { ComputedCheck } from '../program/check.ts';
import type { Sight } from '../sight/tree.ts';
import type { Attempt } from './attempt.ts';

const isAbout = ({ read, value }: ComputedCheck, ...states: string[]): boolean =>
  read === 'state' && states.includes(String(value));

/**
 * Finishes the typing before a check, since many apps judge a value only when its field is left. The focus stays for
 * a check of what the typing itself has brought about, such as a hint, which may go with it.
 */
export async function leaveField(attempt: Attempt, check?: ComputedCheck): Promise<void> {
  const { actor, driver } = attempt;
  const typed = actor.typed.at(-1);
  if (!typed || typed.isLeft) return;
  await confirmTyped(actor);
  if (check && (check.read === 'variable' || isAbout(check, 'focused'))) return;
  const isOfValidity = check !== undefined && isAbout(check, 'valid', 'invalid');
  const rulesOut = check !== undefined && claimOf(check).rulesOut;
  // Suggestions may come late, and keep the focus once they are there.
  if (rulesOut) await driver.look('settled');
  if (!check || isOfValidity || rulesOut) return leaveTypedField(actor, isOfValidity);
  const holdsOn = (sight: Sight): boolean => isHeld(evaluate(check, sight, attempt.history.past()));
  if (holdsOn(await driver.sight()))
    return isHeld(evaluate(check, typed.sight)) ? leaveTypedField(actor, false) : undefined;
  await leaveTypedField(actor, false);
  // Words that are not among the suggestions may be the message that comes when the field is left.
  const isOfWords = check.read === 'text' && !check.wait && (!check.target || check.target.role === 'message');
  if (!typed.isLeft && isOfWords && !holdsOn(await driver.look('settled'))) await leaveTypedField(actor, true);
}
