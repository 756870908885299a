import { descendants, has, isField, lineage, type PageNode, type Sight, textOf } from '../../sight/tree.ts';
import type { Input } from '../input.ts';
import { calendarIn } from './month-view.ts';

/** A field that was used, and what the page held before. */
export interface Opened {
  field: PageNode;
  /** By their refs. */
  known: Set<string>;
}

export const refsIn = ({ root }: Sight): Set<string> => new Set(descendants(root).map(({ ref }) => ref));

export const again = ({ ref }: PageNode, { root }: Sight): PageNode | undefined =>
  descendants(root).find((node) => node.ref === ref);

export const revealed = (known: Set<string>, { root }: Sight): PageNode[] =>
  descendants(root).filter(({ ref }) => !known.has(ref));

const isInList = (node: PageNode): boolean =>
  lineage(node)
    .slice(0, 3)
    .some(({ role, clickable }) => clickable || ['option', 'menuitem', 'listitem', 'link'].includes(role ?? ''));

/** The choices that the field has brought up. A lone new button, such as "Clear", is none. */
export function suggestionsOf({ field, known }: Opened, sight: Sight): PageNode[] {
  const fresh = revealed(known, sight);
  const now = again(field, sight);
  if (now && has(now, 'expanded')) return fresh;
  const worded = fresh.filter((node) => /[\p{L}\p{N}]/u.test(textOf(node)));
  const buttons = worded.filter(({ role }) => role === 'button');
  const isOffered = (node: PageNode): boolean => isInList(node) && !lineage(node).some(({ role }) => role === 'button');
  return [...worded.filter(isOffered), ...(buttons.length > 1 ? buttons : [])];
}

/** The parts of the list or calendar that the field has opened. A dialog that asks something is the test's to answer. */
export function popupOf(opened: Opened, sight: Sight): PageNode[] {
  const fresh = revealed(opened.known, sight);
  if (calendarIn(sight, opened.known) || fresh.some(({ role }) => role === 'option')) return fresh;
  const asks = fresh.some((node) => node.role === 'dialog' || has(node, 'modal'));
  return !asks && (suggestionsOf(opened, sight).length || fresh.filter(isField).length > 1) ? fresh : [];
}

/** What a person tries, mildest first. */
export function waysToClose({ field }: Opened, sight: Sight): Input[] {
  const now = again(field, sight) ?? field;
  const hasFocus = has(now, 'focused');
  const escapeKey: Input = { do: 'press', key: 'Escape', node: hasFocus ? field : undefined };
  const leave: Input = { do: 'leave', node: field };
  if (has(now, 'expanded') || !hasFocus) return [escapeKey, leave];
  // Escape may close the dialog around a field that does not say that it has something open.
  const isInDialog = lineage(now).some(({ role }) => role === 'dialog');
  return [leave, ...(isInDialog ? [] : [escapeKey]), { do: 'press', key: 'Tab', node: field }];
}
