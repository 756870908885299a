import { nameOf } from '../../sight/names.ts';
import { type PageNode, type Sight, textOf } from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import type { Actor } from './actor.ts';
import { pickDay } from './calendar.ts';
import { dayOf } from './day.ts';
import { again, refsIn, revealed } from './popups.ts';

const FEWEST_DAYS = 28;

/** A date picker may take a typed day only as a preview, and go back to the old one when it is left. */
export async function wasDayDropped(actor: Actor, field: PageNode, before: Sight): Promise<boolean> {
  const { driver } = actor;
  const typed = await driver.sight();
  const days = revealed(refsIn(before), typed).filter((node) => /^\d\d?$/.test(textOf(node)));
  if (days.length < FEWEST_DAYS || again(field, typed)?.value === field.value) return false;
  if (await actor.try({ do: 'leave', node: field })) return false;
  for (const entry of actor.typed) entry.isLeft ||= entry.node.ref === field.ref;
  return again(field, await driver.look('settled'))?.value === field.value;
}

/** A day that the calendar does not offer either has been refused, which may be what the test is about. */
export async function pickDropped(actor: Actor, field: PageNode, day: string): Promise<boolean> {
  const known = refsIn(await actor.driver.look('settled'));
  actor.typed = actor.typed.filter(({ node }) => node.ref !== field.ref);
  try {
    if (!(await actor.try({ do: 'click', node: field })) && (await pickDay(actor, { field, known }, dayOf(day))))
      return true;
  } catch (error) {
    if (error instanceof ActionError && error.kind === 'blocked') return false;
    throw error;
  }
  const message = `"${nameOf(field)}" did not keep the typed day, and its calendar can't be read.`;
  throw new ActionError('ambiguous', message, { node: field, acted: true });
}
