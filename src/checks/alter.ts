import type { ComputedCheck } from '../program/check.ts';
import type { Place } from '../program/trial.ts';
import { readNode } from '../sight/read.ts';
import { roleRank } from '../sight/roles.ts';
import { rowAround } from '../sight/rows.ts';
import { normalise, undecorated } from '../sight/text.ts';
import { isElement, isMessage, lineage, type PageNode, type Sight, textOf } from '../sight/tree.ts';
import { evaluate } from './check.ts';
import { isListComparator, listHolds } from './lists.ts';
import { compareText, expectedValues } from './observation.ts';

const MAX_PLACES = 6;
const FURNITURE = ['navigation', 'banner', 'contentinfo', 'complementary'];
/** What a broken page shows in place of a value. */
const WRONG_TEXTS = ['undefined', 'Error 500', '0', '-987654321', '987654321', '1901-01-01', '2999-01-01'];

/** Evaluates a check on a page alone, with no message that came and went. */
export const evaluateOn = (check: ComputedCheck, sight: Sight) => evaluate(check, sight, { appeared: [] });

export const seeksAnywhere = ({ target, read, is, not }: ComputedCheck): boolean =>
  !target && read === 'text' && is === 'contains' && !not;

/** Whether a check holds whatever is put in place of what it read. */
export function survivesAlteration(check: ComputedCheck, sight: Sight, nodes: PageNode[]): boolean {
  const { read, is, not } = check;
  const expected = expectedValues(check);
  const holdsFor = (readings: string[]): boolean => readings.every((text) => compareText(text, check).held);
  if (read === 'state' || read === 'colour' || read === 'background') return false;
  if (isListComparator(is)) {
    if (not || is === 'only') return false;
    const texts = nodes.map((node) => readNode(node, read, check.name) ?? '');
    return (
      is !== 'in-order' &&
      listHolds(
        texts.toReversed().map((text) => ({ text, pieces: [] })),
        expected,
        check,
      ) === true
    );
  }
  if (read === 'count') {
    const counts = [0, 1, nodes.length + 1, 1e9, ...expected.map(Number)];
    return holdsFor(counts.filter((count) => Number.isInteger(count) && count >= 0).map(String));
  }
  // Whatever is ruled out could be put there.
  if (not) return false;
  if (read !== 'url') return holdsFor(WRONG_TEXTS);
  // A test that has left the app may well check the host alone.
  return holdsFor(['/zq', '/0/qz?x'].map((path) => new URL(path, sight.url).href));
}

/** Takes the element that has the text off a copy of the page, again and again, until the check fails. */
export function placesOf(check: ComputedCheck, sight: Sight): Place[] {
  const [value = '', ...others] = expectedValues(check);
  const places: Place[] = [];
  for (let { root } = sight; !others.length && places.length < MAX_PLACES; ) {
    const { held, nodes } = evaluateOn(check, { ...sight, root });
    const [holder] = nodes;
    if (!held || !holder) break;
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
