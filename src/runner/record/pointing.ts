// For a person who sees only pictures of the page: a point in one becomes a line, or the checks to choose from.

import { need } from '../../drivers/capabilities.ts';
import type { ElementAct, Spot } from '../../drivers/person.ts';
import { isPasswordField, notePage } from '../../evidence/mask-page.ts';
import { isCommon } from '../../evidence/secret-pattern.ts';
import type { Secrets } from '../../evidence/secrets.ts';
import { UserError } from '../../program/user-error.ts';
import { nameOf } from '../../sight/names.ts';
import { descendants, isField, isToggle, type PageNode } from '../../sight/tree.ts';
import type { LiveSession, StepResult } from '../live/live-session.ts';
import { checksFor } from './checks-for.ts';
import { lineFor } from './line-for.ts';
import { subjectOf } from './targets.ts';

/** Fractions of a picture's width and height, from its top left corner. */
export interface Point {
  x: number;
  y: number;
}

export type PointedAct = Exclude<ElementAct, { do: 'drag' }> | { do: 'drag'; onto: Point };

export interface Pointed {
  /** Masked, as the rest is. */
  name: string;
  /** What a person would most likely do with it. */
  takes: 'click' | 'type' | 'choose' | 'upload';
  isPassword: boolean;
  options?: string[];
  /** Lines that check it, and that hold now. */
  checks: string[];
}

export const UNNAMED = 'No words find that element alone. Give it a label, or write the step yourself.';

/** What stands in a line for typed text: the text, or for a password the expression that a save makes a secret of. */
export function writtenAs(text: string, field: PageNode, secrets: Secrets): string {
  const isPassword = text !== '' && isPasswordField(field, secrets);
  if (isPassword) secrets.hide('password', text, 'used');
  const secret = secrets.named(text);
  return secret && (isPassword || !isCommon(text)) ? `{{${secret.expression}}}` : text;
}

function withSpot<Result>(
  session: LiveSession,
  point: Point,
  use: (spot: Spot, secrets: Secrets) => Result,
): Promise<Result> {
  return session.use(async ({ driver, secrets }) => {
    const spot = await need(driver.person, 'be pointed at').spotAt(point);
    if (!spot)
      throw new UserError(driver.dialogs.isOpen ? 'Accept or dismiss the dialog first.' : 'There is nothing there.');
    notePage(spot.sight.root, secrets);
    return use(spot, secrets);
  });
}

/** The element at a point, and the checks for it. To add one, run it. */
export function pointAt(session: LiveSession, point: Point): Promise<Pointed> {
  return withSpot(session, point, (spot, secrets) => {
    const node = subjectOf(spot.node);
    const entry = node.options ? 'choose' : node.role === 'file' ? 'upload' : 'type';
    const isEntered = isField(node) && !isToggle(node) && (node.role !== 'combobox' || node.options || node.inputType);
    return {
      name: secrets.redact(nameOf(node)).slice(0, 200),
      takes: isEntered ? entry : 'click',
      isPassword: isPasswordField(node, secrets),
      options: node.options?.map(secrets.redact),
      checks: checksFor(spot, secrets),
    };
  });
}

/** Writes the line for an act at a point, and runs it. It is kept if it passes. */
export async function actAt(session: LiveSession, point: Point, act: PointedAct): Promise<StepResult[]> {
  const onto = act.do === 'drag' ? await withSpot(session, act.onto, ({ node }) => node.ref) : undefined;
  const line = await withSpot(session, point, (spot, secrets) => {
    if (act.do === 'type')
      return lineFor(spot, { do: 'type', text: writtenAs(act.text, subjectOf(spot.node), secrets) });
    if (act.do !== 'drag') return lineFor(spot, act);
    const place = descendants(spot.sight.root).find(({ ref }) => ref === onto);
    return place && lineFor(spot, { do: 'drag', onto: place });
  });
  if (!line) throw new UserError(UNNAMED);
  return session.run([line]);
}
