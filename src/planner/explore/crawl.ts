import { ActionError } from '../../drivers/action-error.ts';
import type { Driver } from '../../drivers/driver.ts';
import type { Sight } from '../../sight/tree.ts';
import { SIGN_IN } from './accounts.ts';
import type { Examples } from './examples.ts';
import { type Move, makeMove, movesFrom, patternOf, shapeOf } from './moves.ts';

const MAX_DEPTH = 5;
const LINKS_PER_PATTERN = 2;
/** Many moves lead to nothing new, so they have a bound of their own. */
const MOVES_PER_PAGE = 3;

/** A page, and how to get there: open `url`, then do `steps`. */
export interface Visit {
  sight: Sight;
  url: string;
  steps: string[];
}

export interface CrawlOptions {
  maxPages: number;
  /** Moves that name one of these words go first. */
  focus: string[];
  examples: Examples;
  /** Aborts when time is up. */
  signal: AbortSignal;
  /** Says whether the page was new. */
  onVisit(visit: Visit): boolean;
}

interface Route {
  url: string;
  moves: Move[];
  depth: number;
  rank: number;
}

/** Walks from the driver's page, nearest pages first. Says whether it saw all that it could reach. */
export async function crawl(driver: Driver, options: CrawlOptions): Promise<boolean> {
  const { maxPages, focus, examples, signal, onVisit } = options;
  const start = await driver.look('ready');
  const queue: Route[] = [];
  const shapes = new Set<string>();
  const uses = new Map([[patternOf(start.url), 1]]);
  const addresses = new Set([start.url]);
  let pages = 0;

  const enqueue = (move: Move, from: Route): void => {
    const { href, key, name } = move;
    const used = uses.get(key) ?? 0;
    if (used >= (href ? LINKS_PER_PATTERN : 1)) return;
    if (href && (addresses.has(href) || !driver.options.origins.allows(href))) return;
    uses.set(key, used + 1);
    if (href) addresses.add(href);
    const words = `${name} ${href ? new URL(href).pathname : ''}`.toLowerCase();
    const isWanted = SIGN_IN.test(name) || focus.some((word) => words.includes(word));
    // Searches, filters and sort orders wait for the plain pages, and second examples for all else.
    const isVariant = href !== undefined && new URL(href).search !== '';
    const rank = from.depth + (move.example || isVariant ? 2.5 : 0) + used * MAX_DEPTH - (isWanted ? 2 : 0);
    const way = href ? { url: href, moves: [] } : { url: from.url, moves: [...from.moves, move] };
    queue.push({ ...way, depth: from.depth + 1, rank });
  };

  const arrive = (sight: Sight, route: Route, steps: string[]): void => {
    examples.collect(sight.root);
    const shape = shapeOf(sight);
    if (shapes.has(shape)) return;
    shapes.add(shape);
    if (onVisit({ sight, url: route.moves.length ? route.url : sight.url, steps })) pages++;
    if (route.depth < MAX_DEPTH && !sight.dialog) for (const move of movesFrom(sight)) enqueue(move, route);
  };

  arrive(start, { url: start.url, moves: [], depth: 0, rank: 0 }, []);
  for (let left = maxPages * MOVES_PER_PAGE; left > 0 && pages < maxPages && !signal.aborted; left--) {
    const route = queue.sort((a, b) => a.rank - b.rank).shift();
    if (!route) break;
    try {
      const steps = await follow(driver, route, examples);
      if (steps) arrive(await driver.look('ready'), route, steps);
    } catch (error) {
      // A dead link or a blocked request ends only its own route.
      if (!(error instanceof ActionError) || error.kind === 'browser') throw error;
      driver.recover();
    }
  }
  return queue.length === 0;
}

async function follow(driver: Driver, { url, moves }: Route, examples: Examples): Promise<string[] | undefined> {
  await driver.tabs?.closeOthers();
  // Going to another fragment of the same page would keep what earlier moves did to it.
  if (url.includes('#')) await driver.act({ do: 'open', address: 'about:blank' });
  await driver.act({ do: 'open', address: url });
  const steps: string[] = [];
  for (const move of moves) {
    const lines = await makeMove(driver, move, examples);
    if (!lines) return undefined;
    steps.push(...lines);
  }
  return steps;
}
