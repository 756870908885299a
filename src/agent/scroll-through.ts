import { descendants, type PageNode, type Sight } from '../sight/tree.ts';
import type { Attempt } from './attempt.ts';

const MAX_LOADS = 30;
/** A load that a short timer holds back may miss the look of its own round. */
const STILL_ROUNDS = 2;
const MAX_SCREENS = 60;

export const ENDLESS = 'the page shows more as it is scrolled, and it could not be scrolled to its end';

/** Says whether the pane stopped growing. It is put back about where it was. */
async function scrollToEnd({ driver, signal }: Attempt, pane: PageNode): Promise<boolean> {
  const move = async (to: 'up' | 'down' | 'top' | 'bottom'): Promise<boolean> => {
    signal.throwIfAborted();
    const receipt = await driver.act({ do: 'scroll', node: pane, to });
    return !receipt.obstacle && receipt.moved === true;
  };
  const step = async (to: 'up' | 'down', most = MAX_SCREENS): Promise<number> => {
    let screens = 0;
    while (screens < most && (await move(to))) screens++;
    return screens;
  };
  const sizeIn = ({ root }: Sight): number =>
    descendants(descendants(root).find(({ ref }) => ref === pane.ref) ?? root).length;

  const failures = driver.reaction?.().failures.length ?? 0;
  const screensDown = await step('up');
  let [size, still] = [descendants(pane).length, 0];
  for (let loads = 0; loads < MAX_LOADS && still < STILL_ROUNDS; loads++) {
    // A chat loads at its top. A part that is watched must pass through the view.
    if (screensDown && loads && (await move('top'))) await driver.look('settled');
    if (pane.watched === 'parts') await step('down');
    // At the bottom already, no script would hear of anything.
    if (!(await move('bottom')) && (await move('up'))) await move('bottom');
    const sight = await driver.look('settled');
    still = sight.settled && sizeIn(sight) <= size ? still + 1 : 0;
    size = sizeIn(sight);
  }
  await move('top');
  await step('down', screensDown);
  return still >= STILL_ROUNDS && (driver.reaction?.().failures.length ?? 0) <= failures;
}

/**
 * Lets feeds load all that they have, and parts that wait to be seen appear. Nothing, if that has been done since the
 * last action.
 */
export async function scrollThrough(attempt: Attempt, panes: PageNode[]): Promise<'whole' | 'partial' | undefined> {
  const { scrolledThrough } = attempt.history;
  const unseen = panes.filter(({ ref }) => !scrolledThrough.has(ref));
  for (const pane of unseen) {
    if (!(await attempt.clock.pausedFor(() => scrollToEnd(attempt, pane)))) return 'partial';
    scrolledThrough.add(pane.ref);
  }
  return unseen.length ? 'whole' : undefined;
}
