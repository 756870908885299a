import { descendants, elementsOf, type PageNode } from '../../sight/tree.ts';
import type { ScrollDirection } from '../input.ts';
import { entriesIn, joinScreens, withChildren } from './entries.ts';
import type { Screen } from './screen.ts';
import type { AppiumSession } from './session.ts';
import { pull, touch } from './touch.ts';
import type { ScreenWatcher } from './watcher.ts';
import { type Box, overlapOf } from './widget.ts';

const MAX_PULLS = 60;

const paneOn = ({ root }: Screen, ref: string): PageNode | undefined =>
  descendants(root).find((node) => node.ref === ref);

/** The part of a box that a finger can reach. */
export function reachable({ window, keyboard }: Screen, box: Box | undefined): Box | undefined {
  if (!box || !window) return box;
  return overlapOf(box, { ...window, height: (keyboard?.y ?? window.y + window.height) - window.y });
}

function isSideways({ places }: Screen, pane: PageNode): boolean {
  const boxes = elementsOf(pane).flatMap(({ ref }) => places.get(ref)?.box ?? []);
  const [first] = boxes;
  const isLevel = first && boxes.length > 1 && boxes.every(({ y }) => y < first.y + first.height && y >= first.y - 1);
  return pane.tag === 'HorizontalScrollView' || Boolean(isLevel && boxes.some(({ x }) => x >= first.x + first.width));
}

/** What a pane shows, and where. */
function outlineOf(screen: Screen, ref: string): string {
  const pane = paneOn(screen, ref);
  return JSON.stringify(pane && descendants(pane).map((node) => [node.ref, screen.places.get(node.ref)?.box]));
}

/** Scrolls panes with a finger, since only what is in view is in the page source. */
export class Scroller {
  constructor(
    private readonly session: AppiumSession,
    private readonly watcher: ScreenWatcher,
  ) {}

  /** Scrolls the largest of these panes, and says whether it moved. */
  async scroll(panes: PageNode[], to: ScrollDirection): Promise<boolean> {
    const screen = await this.watcher.watch('ready');
    const areaOf = ({ ref }: PageNode): number => {
      const box = reachable(screen, screen.places.get(ref)?.box);
      return box ? box.width * box.height : 0;
    };
    const [pane] = panes.filter(({ scrolls }) => scrolls).sort((a, b) => areaOf(b) - areaOf(a));
    if (!pane) return false;
    if (to === 'up' || to === 'down') return this.pull(pane.ref, to);
    return (await this.pullToEnd(pane.ref, to === 'top' ? 'up' : 'down')) > 0;
  }

  /** The screen as if all of a pane were in view. Nothing, if any of it may have been missed. */
  async readWhole({ ref }: PageNode, signal: AbortSignal): Promise<PageNode | undefined> {
    const pullsFromTop = await this.pullToEnd(ref, 'up');
    const top = await this.watcher.watch('settled');
    const first = paneOn(top, ref);
    let entries = first && this.watcher.isSettled && pullsFromTop < MAX_PULLS ? entriesIn(first) : undefined;
    let pulls = 0;
    let hasEnded = false;
    while (entries && !hasEnded && pulls < MAX_PULLS) {
      signal.throwIfAborted();
      const before = outlineOf(await this.watcher.watch('none'), ref);
      // A feed that is at its end may be fetching more.
      const screen = await this.watcher.watch((await this.pull(ref, 'down')) ? 'none' : 'settled');
      const pane = paneOn(screen, ref);
      hasEnded = outlineOf(screen, ref) === before;
      if (hasEnded) break;
      pulls++;
      entries = pane && joinScreens(entries, entriesIn(pane));
    }
    const isStuck = pulls === 0 && top.places.get(ref)?.overflows === 'surely';
    const isWhole = hasEnded && this.watcher.isSettled && !isStuck;
    // The next line finds the pane about where the test left it.
    for (let left = pulls - pullsFromTop; left > 0; left--) await this.pull(ref, 'up');
    return entries && isWhole ? withChildren(top.root, ref, entries) : undefined;
  }

  private async pullToEnd(ref: string, to: 'up' | 'down'): Promise<number> {
    let pulls = 0;
    while (pulls < MAX_PULLS && (await this.pull(ref, to))) pulls++;
    return pulls;
  }

  private async pull(ref: string, to: 'up' | 'down'): Promise<boolean> {
    const screen = await this.watcher.watch('ready');
    const pane = paneOn(screen, ref);
    const box = reachable(screen, screen.places.get(ref)?.box);
    if (!pane || !box) return false;
    const [onward, back] = isSideways(screen, pane) ? (['left', 'right'] as const) : (['up', 'down'] as const);
    await touch(this.session, pull(box, to === 'down' ? onward : back));
    this.watcher.disturb(false);
    return outlineOf(await this.watcher.watch('ready'), ref) !== outlineOf(screen, ref);
  }
}
