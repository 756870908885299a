import type { Fingerprint } from '../program/target.ts';
import { isGenerated, stableId } from './changing.ts';
import { closest, nameKey } from './names.ts';
import { lineage, type PageNode } from './tree.ts';

export const PEER_SEPARATOR = ' | ';
const STATE_CLASS = /^(is-|has-)|active|selected|focus|hover|open|show|read|disabled|odd|even|\d/i;

export function classesOf(node: PageNode): string | undefined {
  const stable = node.classes?.split(/\s+/).filter((name) => name && !STATE_CLASS.test(name));
  return stable?.slice(0, 4).join(' ') || undefined;
}

function stepOf(node: PageNode): string {
  const id = stableId(node.id);
  const [firstClass] = classesOf(node)?.split(' ') ?? [];
  return node.tag + (id ? `#${id}` : firstClass ? `.${firstClass}` : '');
}

/** Bare wrappers are left out, so adding one changes nothing. */
export function trailOf(node: PageNode): string | undefined {
  const steps = lineage(node).slice(1, -1).map(stepOf);
  const telling = steps.filter((step) => !['div', 'span', 'tbody'].includes(step));
  return telling.slice(0, 4).reverse().join(' > ') || undefined;
}

/** Only a path, since a query may hold tokens and a recording must not hold the origin. */
function pathOf(href: string | undefined): string | undefined {
  if (!href?.startsWith('http')) return undefined;
  const { pathname, search, hash } = new URL(href);
  return (
    pathname + (search ? `?${[...new URLSearchParams(search).keys()].join('&')}` : '') + (hash.length < 40 ? hash : '')
  );
}

/** What the element's own markup says about it. */
export function marksOf(node: PageNode): Fingerprint {
  const { tag, role, testId, formName, inputType } = node;
  return {
    tag,
    role,
    id: stableId(node.id),
    testId: /\d{3}/.test(testId ?? '') ? undefined : testId,
    formName,
    inputType,
    href: pathOf(node.href),
    classes: classesOf(node),
    trail: trailOf(node),
  };
}

/** The marks that are worth recording: a link to a new record has another address on each run. */
export function lastingMarksOf(node: PageNode): Fingerprint {
  const marks = marksOf(node);
  const lasting = (mark: string | undefined): string | undefined => (mark && !isGenerated(mark) ? mark : undefined);
  return { ...marks, href: lasting(marks.href), testId: lasting(marks.testId), formName: lasting(marks.formName) };
}

export function wasPeer(seen: Fingerprint, name: string): boolean {
  const key = nameKey(name);
  return (
    key !== nameKey(seen.name ?? '') &&
    (seen.peers?.split(PEER_SEPARATOR).some((peer) => nameKey(peer) === key) ?? false)
  );
}

/** For an element that has no name: the same tag, and the same id or, failing that, the same classes or place. */
export function looksLike(node: PageNode, seen: Fingerprint): boolean {
  if (node.tag !== seen.tag || node.role !== seen.role) return false;
  if (seen.testId) return node.testId === seen.testId;
  if (seen.id) return node.id === seen.id;
  if (seen.formName) return node.formName === seen.formName;
  return classesOf(node) === seen.classes && (seen.classes !== undefined || trailOf(node) === seen.trail);
}

/** Tells apart elements that the words of a target can't, by how the recorded one was marked up and placed. */
export function narrow(nodes: PageNode[], seen: Fingerprint): PageNode[] {
  const differences = (node: PageNode): number => {
    const marks = marksOf(node);
    return (['tag', 'id', 'testId', 'formName', 'href', 'trail', 'classes'] as const).filter(
      (key) => marks[key] !== seen[key],
    ).length;
  };
  const best = nodes.length > 1 ? closest(nodes, differences) : nodes;
  if (!seen.place) return best;
  const [position = 0, count] = seen.place.split('/').map(Number);
  // With one of a kind gone, the one that is left may be its neighbour.
  if (best.length !== count) return best.length > 1 ? best : [];
  return best.slice(position - 1, position);
}
