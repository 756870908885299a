import { describeTarget } from '../../program/target.ts';
import { contains, descendants, has, lineage, type PageNode, type Sight } from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import type { Actor } from './actor.ts';
import { click } from './click.ts';
import { type Picker, pickAmong, pickOne, withElement } from './locate.ts';
import { again, refsIn, revealed } from './popups.ts';

const ENTRY_DEPTH = 3;

/** The entry among those that have come up, since the same word may stand elsewhere on the page. */
const freshEntry = (name: string, known: Set<string>, sight: Sight): PageNode | ActionError =>
  pickAmong(sight, revealed(known, sight), name);

/** The entry under an item that is open already: in the item, or in a list that stands with it. */
function entryUnder(item: PageNode, name: string, sight: Sight): PageNode | undefined {
  const now = again(item, sight);
  for (const holder of now ? lineage(now).slice(0, ENTRY_DEPTH) : []) {
    const found = holder.parent && pickAmong(sight, descendants(holder), name);
    if (!found || found instanceof ActionError) continue;
    const isNested = lineage(found).some(
      (link) =>
        contains(holder, link) && ['list', 'menu', 'group'].includes(link.role ?? '') && !contains(link, now ?? item),
    );
    return isNested ||
      lineage(now ?? item)
        .slice(0, ENTRY_DEPTH)
        .some((link) => has(link, 'expanded'))
      ? found
      : undefined;
  }
  return undefined;
}

/** Opens an item by resting on it or, failing that, by a click. Gives the way to its entry. */
async function open(actor: Actor, pick: Picker, name: string): Promise<Picker> {
  const { driver } = actor;
  const { node, sight } = await actor.use(pick, (item) => actor.try({ do: 'hover', node: item }));
  const known = refsIn(sight);
  const entry: Picker = (now) => {
    // An item may be a link to a page that has the rest of the path.
    const fresh = now.url === sight.url ? freshEntry(name, known, now) : pickOne(now, { name });
    return fresh instanceof ActionError ? (entryUnder(node, name, now) ?? fresh) : fresh;
  };
  if (!(entry(await driver.look('ready')) instanceof ActionError)) return entry;
  await withElement(
    driver,
    (now) => again(node, now) ?? pick(now),
    (item) => click(actor, item),
  );
  return entry;
}

/** Goes down a menu, as in "Settings > Users", and clicks the last entry. */
export async function followMenu(actor: Actor, [first, ...rest]: string[]): Promise<string> {
  let pick: Picker = (sight) => pickOne(sight, { name: first });
  for (const name of rest) pick = await open(actor, pick, name);
  await withElement(actor.driver, pick, (node) => click(actor, node));
  return `Chose ${[first, ...rest].map((name) => describeTarget({ name })).join(' > ')}`;
}
