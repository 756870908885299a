import { entriesOf, joinEntries, withEntries } from '../checks/partial-lists.ts';
import type { Driver } from '../drivers/driver.ts';
import type { Detail } from '../sight/node.ts';
import type { PartialList } from '../sight/partial.ts';
import { descendants, lineage, type PageNode, type Sight, textOf } from '../sight/tree.ts';

const MAX_SCREENS = 150;
/** A pane that a script puts back seems to move for ever, and brings nothing. */
const MAX_IDLE_SCREENS = 15;

/** Scrolls through a virtual list, and gives the page as if all of it were drawn. Nothing, if entries may be missing. */
export async function readWholeList(
  driver: Driver,
  { list, scroller, total }: PartialList,
  { signal, detail }: { signal: AbortSignal; detail?: Detail },
): Promise<Sight | undefined> {
  if (driver.device) return driver.device.readWhole(list, signal);
  const shownAtFirst = entriesOf(list);
  const pane = scroller ?? lineage(list).find(({ document }) => document);
  if (!pane || (total ?? 0) > shownAtFirst.length * MAX_SCREENS) return undefined;

  const scroll = async (to: 'top' | 'down'): Promise<{ moved: boolean; sight: Sight; list?: PageNode }> => {
    signal.throwIfAborted();
    const receipt = await driver.act({ do: 'scroll', node: pane, to });
    const sight = await driver.look('settled', detail);
    const moved = !receipt.obstacle && Boolean(receipt.moved);
    return { moved, sight, list: descendants(sight.root).find(({ ref }) => ref === list.ref) };
  };

  const top = await scroll('top');
  let entries = top.list && entriesOf(top.list);
  let screens = 0;
  let screensToStart: number | undefined;
  let hasEnded = false;
  let grewAt = 0;
  const wasLastShown = (entry: PageNode): boolean => textOf(entry) === shownAtFirst.map(textOf).at(-1);
  for (; entries && !hasEnded && screens < Math.min(MAX_SCREENS, grewAt + MAX_IDLE_SCREENS); screens++) {
    if (entries.some(wasLastShown)) screensToStart ??= screens;
    const next = await scroll('down');
    const joined: PageNode[] | undefined =
      next.list && next.sight.settled ? joinEntries(entries, entriesOf(next.list)) : undefined;
    // A feed that has just fetched more can be scrolled further.
    hasEnded = !next.moved && joined?.length === entries.length;
    if (joined && joined.length > entries.length) grewAt = screens;
    entries = joined;
  }

  // The next line finds the list about where the test left it.
  await driver.act({ do: 'scroll', node: pane, to: 'top' });
  for (let screen = 0; screen < (screensToStart ?? 0); screen++)
    await driver.act({ do: 'scroll', node: pane, to: 'down' });
  await driver.look('ready', detail);
  if (!hasEnded || !entries || !top.list || entries.length < (total ?? 0)) return undefined;
  return withEntries(top.sight, top.list, entries);
}
