import type { RawNode } from '../../../sight/node.ts';
import { elementOf, isWatchedForSight, lineage } from './elements.ts';

// A virtual list keeps its scrollbar true by leaving room for the entries that it has not drawn.

const MIN_ENTRIES = 3;
const MIN_ROOM_IN_PANE_PX = 28;
const MIN_ROOM_IN_PAGE_PX = 200;
const MAX_WRAPPERS = 5;
const SIZED_BY_SCRIPT = /(?<!min-|max-|line-)height|padding|margin|translate|top/;

const isFilled = (element: Element): boolean =>
  element.textContent.trim() !== '' || element.querySelector('img, svg') !== null;
const isSizedByScript = (element: Element | null | undefined): boolean =>
  SIZED_BY_SCRIPT.test(element?.getAttribute('style') ?? '');

function extentOf(elements: Element[]): { top: number; bottom: number } {
  const boxes = elements.map((element) => element.getBoundingClientRect()).filter(({ height }) => height);
  return {
    top: boxes.reduce((least, { top }) => Math.min(least, top), Number.POSITIVE_INFINITY),
    bottom: boxes.reduce((most, { bottom }) => Math.max(most, bottom), Number.NEGATIVE_INFINITY),
  };
}

/** Whether the list has room for entries beyond its first or its last, out of the view of `pane` or of the window. */
export function leavesRoom(list: Element, first: Element, last: Element, pane: Element | undefined): boolean {
  const chain = lineage(list);
  const levels = pane ? chain.slice(0, chain.indexOf(pane) + 1) : chain.slice(0, -2);
  if (
    !pane &&
    ![first, first.previousElementSibling, last.nextElementSibling, ...levels.slice(0, 3)].some(isSizedByScript)
  )
    return false;
  const drawn = extentOf([first, last]);
  const view = pane?.getBoundingClientRect() ?? { top: 0, bottom: innerHeight, height: innerHeight };
  const entry = last.getBoundingClientRect().height;
  // Entries that are placed by coordinates leave no room by chance.
  const isPlaced = isSizedByScript(last) && getComputedStyle(last).position === 'absolute';
  const least =
    pane || isPlaced ? Math.max(entry * 0.9, MIN_ROOM_IN_PANE_PX) : Math.max(entry * 3, MIN_ROOM_IN_PAGE_PX);
  return levels.slice(0, MAX_WRAPPERS).some((level) => {
    const parts = level === list ? [] : [...level.children];
    const filled = level === list ? drawn : extentOf(parts.filter(isFilled));
    // What else stands above or below the list is content, and the room beyond that is not the list's.
    if (filled.bottom > drawn.bottom + entry * 2 || filled.top < drawn.top - entry * 3) return false;
    const box = level.getBoundingClientRect();
    const top = box.top - (level === pane ? level.scrollTop : 0);
    const bottom = level === pane ? top + level.scrollHeight : box.bottom;
    const room = Math.max(
      top < view.top - 1 && drawn.top <= view.top + entry * 3 ? filled.top - top : 0,
      bottom > view.bottom + 1 && drawn.bottom >= view.bottom - entry * 3 ? bottom - filled.bottom : 0,
    );
    const signs = [level, first, first.previousElementSibling, last.nextElementSibling, ...parts];
    return room >= least && (signs.some(isSizedByScript) || (pane !== undefined && room > view.height));
  });
}

/** An endless feed watches for its last entry, or for a marker after that, to come into view. */
function waitsForItsEnd(list: Element, first: Element, last: Element): boolean {
  const markers = [last.nextElementSibling, list.nextElementSibling].filter(
    (marker) => marker && marker.textContent.length < 40 && !marker.querySelector('img, a'),
  );
  // A form's last part may be a grid that watches its own size.
  const kindOf = (entry: Element | null): string | undefined => entry?.classList[0];
  const isEntry = kindOf(last) === kindOf(last.previousElementSibling) || last.textContent.length < 40;
  return (
    !isWatchedForSight(first) && [isEntry && last, ...markers].some((marker) => marker && isWatchedForSight(marker))
  );
}

const hasContent = (node: RawNode | string): node is RawNode =>
  typeof node !== 'string' && node.gap === '\n' && holdsSomething(node);
const holdsSomething = (node: RawNode | string): boolean =>
  typeof node === 'string' ? node !== ' ' : node.traits?.includes('picture') || node.children.some(holdsSomething);

export function markVirtual(list: Element, node: RawNode, pane: Element | undefined): void {
  if (node.children.length < MIN_ENTRIES || node.role === 'row') return;
  const entries = node.children.filter(hasContent);
  const [start, middle, end] = [entries[0], entries[entries.length >> 1], entries.at(-1)];
  if (entries.length < MIN_ENTRIES || !start || !end || middle?.tag !== end.tag) return;
  const [first, last] = [elementOf(start.key), elementOf(end.key)];
  if (first && last && (leavesRoom(list, first, last, pane) || waitsForItsEnd(list, first, last))) node.virtual = true;
}
