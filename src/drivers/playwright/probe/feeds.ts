import type { RawNode } from '../../../sight/node.ts';
import { hasListener, isWatchedForSight } from './elements.ts';

// Nothing says that a list will load more. What can be known is that a script would hear of the scrolling.

/** These are watched to be loaded late, which shows no more words. */
const LOADS_ITSELF = 'a, img, picture, video, iframe';

/** The panes that have a watched part, in the look that is under way. */
const withParts = new Set<Element | undefined>();

export function noteIfWatched(element: Element, pane: Element | undefined): void {
  if (isWatchedForSight(element) && !element.matches(LOADS_ITSELF)) withParts.add(pane);
}

/** Of a pane or, with none, of the page. Call it once all that is in it has been noted. */
export function watchOver(pane: Element | undefined): RawNode['watched'] {
  const hasParts = withParts.delete(pane);
  const isHeard = (pane ? [pane] : [window, document]).some((target) => hasListener(target, 'scroll'));
  if (!hasParts && !isHeard) return undefined;
  if (!pane && (document.scrollingElement?.scrollHeight ?? 0) <= innerHeight) return undefined;
  return hasParts ? 'parts' : 'scrolling';
}
