import type { ComputedCheck } from '../program/check.ts';
import type { Place } from '../program/trial.ts';
import { roleRank } from '../sight/roles.ts';
import { rowAround } from '../sight/rows.ts';
import { normalise, undecorated } from '../sight/text.ts';
import { isElement, isMessage, lineage, type PageNode, type Sight, textOf } from '../sight/tree.ts';
import { evaluate } from './evaluate.ts';
import { expectedValues } from './relation.ts';

const MAX_PLACES = 6;
const FURNITURE = ['navigation', 'banner', 'contentinfo', 'complementary'];

export const seeksAnywhere = ({ target, read, is, not }: ComputedCheck): boolean =>
  !target && read === 'text' && is === 'contains' && !not;

/** Takes the element that has the text off a copy of the page, again and again, until the check fails. */
export function placesOf(check: ComputedCheck, sight: Sight): Place[] {
  const [value = '', ...others] = expectedValues(check);
  const places: Place[] = [];
  for (let { root } = sight; !others.length && places.length < MAX_PLACES; ) {
    const { status, nodes } = evaluate(check, { ...sight, root });
    const [holder] = nodes;
    if (status !== 'holds' || !holder) break;
    places.push(placeOf(holder, value));
    if (!holder.parent) break;
    // A row that says it twice is still one record.
    root = without(root, rowAround(holder) ?? holder);
  }
  return places;
}

function placeOf(holder: PageNode, value: string): Place {
  const around = lineage(holder).filter(({ parent }) => parent);
  const notice = around.find((node) => node.role === 'heading' || isMessage(node));
  if (notice) return undecorated(normalise(textOf(notice))).startsWith(normalise(value)) ? 'title' : 'notice';
  const isFurniture = (node: PageNode): boolean => FURNITURE.some((role) => roleRank(node, role, false) !== undefined);
  return around.some(isFurniture) ? 'furniture' : 'content';
}

function without(node: PageNode, removed: PageNode, parent?: PageNode): PageNode {
  const copy: PageNode = { ...node, parent, shownText: undefined };
  copy.children = node.children.map((child) =>
    child === removed ? '\n' : isElement(child) ? without(child, removed, copy) : child,
  );
  return copy;
}
