import { nameOf } from '../../sight/names.ts';
import { soleField } from '../../sight/read.ts';
import { descendants, documentOf, has, type PageNode, type Sight, textOf } from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import type { Actor, Typed } from './actor.ts';
import { fill } from './fill.ts';
import { calendarIn } from './month-view.ts';
import { again, suggestionsOf } from './popups.ts';
import { pickField } from './type-into.ts';

/** A page that starts late builds its fields anew. */
function fieldNow({ node, target, text, isUnheard }: Typed, sight: Sight): PageNode | undefined {
  const same = again(node, sight);
  if (same || !isUnheard || !target) return same;
  const rebuilt = pickField(sight, target, text);
  return rebuilt instanceof ActionError || documentOf(rebuilt)?.url !== documentOf(node)?.url
    ? undefined
    : soleField(rebuilt);
}

/**
 * Looks for values that have gone from their fields. One that no script had heard of was typed before the page had
 * started, and is typed again, once. Any other was the app's own doing, which is only told.
 */
export async function confirmTyped(actor: Actor): Promise<void> {
  if (!actor.typed.length) return;
  const sight = await actor.driver.sight();
  const wasEarly = actor.typed.every(({ isUnheard }) => isUnheard);
  for (const typed of actor.typed) {
    const field = sight.url === typed.sight.url ? fieldNow(typed, sight) : undefined;
    const isWiped = field?.value !== undefined && field.value === typed.node.value && field.value !== typed.held;
    if (!field || !isWiped || field.chosen || field.options || field.entry) continue;
    const isRetyped = wasEarly && !(await fill(actor, field, typed.text, typed.isSecret)).obstacle;
    typed.tell(
      `The page took back what was typed into "${nameOf(field)}"${isRetyped ? ', so it was typed again' : ''}`,
    );
    Object.assign(typed, { node: field, isUnheard: false, held: field.value });
  }
}

/** A search box that filters as one types may be in a form that Enter only loads afresh. Call it after that key. */
export async function restoreFilter(actor: Actor): Promise<boolean> {
  const { driver } = actor;
  const typed = actor.typed.at(-1);
  if (typed?.target?.role !== 'searchbox' || !driver.before) return false;
  const whole = textOf(typed.sight.root);
  if (textOf(driver.before.root).split('\n').length >= whole.split('\n').length) return false;
  const sight = await driver.look('settled');
  const field = pickField(sight, typed.target, typed.text);
  if (field instanceof ActionError || field.value || textOf(sight.root) !== whole) return false;
  return !(await fill(actor, field, typed.text, typed.isSecret)).obstacle;
}

/**
 * Takes the focus from the field that was just typed into, since many apps judge a value only then. A list of
 * suggestions would close, so with one open that happens only `evenIfOpen`.
 */
export async function leaveTypedField(actor: Actor, evenIfOpen: boolean): Promise<void> {
  const { driver, opened } = actor;
  const typed = actor.typed.at(-1);
  if (!typed || typed.isLeft || !opened) return;
  const sight = await driver.sight();
  const field = again(typed.node, sight);
  const focused = field && descendants(field).find((part) => has(part, 'focused'));
  const suggests =
    ((field && has(field, 'expanded')) || suggestionsOf(opened, sight).length > 0) && !calendarIn(sight, opened.known);
  if (!focused || (suggests && !evenIfOpen) || (await driver.act({ do: 'leave', node: focused })).obstacle) return;
  typed.isLeft = true;
  typed.tell(`Left "${nameOf(field)}" before the next check`);
}
