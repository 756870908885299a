import { ActionError } from '../../drivers/action-error.ts';
import type { Driver } from '../../drivers/driver.ts';
import { type HeldRequest, mayWrite, type OutgoingRequest, patternOf } from '../../program/read-only.ts';
import type { Sight } from '../../sight/tree.ts';
import type { Examples } from './examples.ts';
import { elementOf, type Move, makeMove, movesFrom, shapeOf } from './moves.ts';
import { addressSoundsHarmful, isDataAddress, isRecordAddress } from './navigation.ts';
import type { Safety } from './safety.ts';
import { SIGN_IN } from './words.ts';

const MAX_DEPTH = 6;
const LINKS_PER_PATTERN = 2;
/** Many moves lead to nothing new, so they have a bound of their own. */
const MOVES_PER_PAGE = 3;

/** A page, and how to get there: open `url`, then do `steps`. */
export interface Visit {
  sight: Sight;
  url: string;
  steps: string[];
  /** Some move on the way was only likely to be navigation. */
  isUnsure: boolean;
}

/** Open `url`, make the moves `before`, and then `move`. */
export interface Route {
  url: string;
  before: Move[];
  move: Move;
  depth: number;
  /** How near the focus it is. What it leads to inherits some of that. */
  relevance: number;
  rank: number;
  isUnsure: boolean;
  /** Why it was not taken. */
  why?: string;
}

export interface CrawlOptions {
  allowWrites: boolean;
  relevanceOf(text: string): number;
  isAllowed(address: string): boolean;
  examples: Examples;
  safety: Safety;
  /** Says whether the page was new. */
  onVisit(visit: Visit): boolean;
}

export interface Walk {
  driver: Driver;
  /** What the browser has held back so far. */
  held: HeldRequest[];
  maxPages: number;
  /** Aborts when time is up. */
  signal: AbortSignal;
}

/** One account's way through the app: nearest the focus first, then nearest the start. */
export class Crawl {
  /** Routes that were set aside, or given up. */
  readonly refused: Route[] = [];
  /** Routes that the limits have left no room for yet. */
  readonly queue: Route[] = [];
  /** The keys of the moves that were made, and the addresses that they opened. */
  readonly taken = new Set<string>();
  private readonly shapes = new Set<string>();
  private readonly uses = new Map<string, number>();
  private readonly addresses = new Set<string>();
  private pages = 0;
  private underWay: { move: Move; here: string } | undefined;

  constructor(private readonly options: CrawlOptions) {}

  readonly holds = (request: OutgoingRequest): boolean => {
    if (mayWrite(request)) {
      // A button that only seemed to open a form may turn out to add something at once.
      const isInDoubt = this.underWay && this.underWay.move.kind !== 'navigation' && !this.underWay.move.href;
      return !this.options.allowWrites || request.method === 'DELETE' || !!isInDoubt;
    }
    const { url, isPage, isData } = request;
    if (!this.underWay || this.underWay.move.example || !(isPage || isData)) return false;
    const { move, here } = this.underWay;
    if (move.isPlain && !(isPage ? isRecordAddress(url, here, move.name) : isDataAddress(url))) return true;
    return addressSoundsHarmful(url);
  };

  /** Walks from the page that is open. */
  async begin(walk: Walk): Promise<void> {
    const sight = await walk.driver.look('ready');
    this.options.safety.learnBackground(walk.held);
    this.uses.set(patternOf(sight.url), 1);
    this.addresses.add(sight.url);
    this.arrive({ sight, url: sight.url, steps: [], isUnsure: false }, [], { depth: 0, relevance: 0 });
    await this.walk(walk, () => true);
  }

  /** Takes a route that a model has chosen, and then what it leads to. */
  async resume(walk: Walk, route: Route): Promise<void> {
    for (const list of [this.queue, this.refused]) if (list.includes(route)) list.splice(list.indexOf(route), 1);
    const older = new Set(this.queue);
    this.queue.push({ ...route, depth: 0, why: undefined });
    await this.walk(walk, (each) => !older.has(each));
  }

  private async walk(walk: Walk, isWanted: (route: Route) => boolean): Promise<void> {
    const { driver, maxPages, signal } = walk;
    const limit = this.pages + maxPages;
    for (let left = maxPages * MOVES_PER_PAGE; left > 0 && this.pages < limit && !signal.aborted; left--) {
      const at = this.queue.sort((a, b) => a.rank - b.rank).findIndex(isWanted);
      const [route] = at < 0 ? [] : this.queue.splice(at, 1);
      if (!route) return;
      try {
        this.taken.add(route.move.key);
        const why = await this.take(walk, route);
        this.options.safety.learn(route.move, !why, true);
        if (why) this.refused.push({ ...route, why, move: { ...route.move, kind: 'action' } });
      } catch (error) {
        // A dead link ends only its own route.
        if (!(error instanceof ActionError) || error.kind === 'browser') throw error;
        driver.recover();
      } finally {
        this.underWay = undefined;
      }
    }
  }

  /** Even a link is clicked, since its script may ask or write first. Says why the move is no navigation, if so. */
  private async take({ driver, held }: Walk, route: Route): Promise<string | undefined> {
    const { examples, safety } = this.options;
    const { move } = route;
    const { latest } = driver;
    const isAtHand =
      move.href && latest && !latest.dialog && (driver.tabs?.count ?? 1) === 1 && elementOf(latest, move);
    const earlier = isAtHand ? [] : await this.goToStartOf(driver, route);
    if (!earlier) return undefined;
    const before = await driver.sight();
    const here = before.url;
    const heldBefore = held.length;
    this.underWay = { move, here };
    const lines = await makeMove(driver, move, examples);
    if (!lines && !move.href) return undefined;
    if (!lines && move.href) await driver.act({ do: 'open', address: move.href });
    const sight = await driver.look('ready');
    if (sight.dialog) return 'it asks for confirmation';
    const hasOpened = move.href !== undefined && sight.url !== here;
    const stopped = held.slice(heldBefore);
    if (hasOpened) safety.learnBackground(stopped.filter(mayWrite));
    // A page that came all the same is worth showing, though a test of it would send what was held back.
    const isShown = sight.url !== here || shapeOf(sight) !== shapeOf(before);
    const missed = stopped.filter((request) => isShown && !request.isPage && !mayWrite(request));
    const blamed = safety.blamed(stopped.filter((request) => !missed.includes(request)));
    if (blamed) return `it sends ${blamed.method} ${new URL(blamed.url).pathname}`;
    const isUnsure = route.isUnsure || move.kind !== 'navigation' || missed.length > 0;
    if (hasOpened) this.arrive({ sight, url: sight.url, steps: [], isUnsure }, [], route);
    else if (lines && !isAtHand) {
      this.arrive({ sight, url: route.url, steps: [...earlier, ...lines], isUnsure }, [...route.before, move], route);
    }
    return undefined;
  }

  private async goToStartOf(driver: Driver, { url, before }: Route): Promise<string[] | undefined> {
    await driver.tabs?.closeOthers();
    // Going to another fragment of the same page would keep what earlier moves did to it.
    if (url.includes('#')) await driver.act({ do: 'open', address: 'about:blank' });
    await driver.act({ do: 'open', address: url });
    const steps: string[] = [];
    for (const move of before) {
      const lines = await makeMove(driver, move, this.options.examples);
      if (!lines) return undefined;
      steps.push(...lines);
    }
    return steps;
  }

  private arrive(visit: Visit, before: Move[], from: Pick<Route, 'depth' | 'relevance'>): void {
    const { sight, url, isUnsure } = visit;
    const { examples, onVisit, relevanceOf, safety, allowWrites, isAllowed } = this.options;
    examples.collect(sight.root);
    this.taken.add(sight.url);
    const shape = shapeOf(sight);
    if (this.shapes.has(shape)) return;
    this.shapes.add(shape);
    if (onVisit(visit)) this.pages++;
    for (const move of movesFrom(sight)) {
      const { href, name, kind } = move;
      if (href && !isAllowed(href)) continue;
      safety.learn(move, kind === 'navigation');
      const mayTake = kind === 'navigation' || (kind === 'likely' && allowWrites);
      // A link that is set aside must not use up the turn of a safe one to the same place.
      const [key, address] = [move.key, href].map((mark) => (mayTake ? mark : `${kind} ${mark}`));
      const used = this.uses.get(key ?? '') ?? 0;
      if (used >= (href && mayTake ? LINKS_PER_PATTERN : 1) || (href && this.addresses.has(address ?? ''))) continue;
      this.uses.set(key ?? '', used + 1);
      if (href) this.addresses.add(address ?? '');
      // Searches, filters and sort orders wait for the plain pages, and second examples for all else.
      const isVariant = !!move.example || (href !== undefined && new URL(href).search !== '');
      const place = href && !isVariant ? new URL(href).pathname : '';
      const own = relevanceOf(`${name} ${place}`) + Number(SIGN_IN.test(name));
      // The tabs and menus of a page in focus are part of the feature.
      const relevance = own + from.relevance * (move.isPlain && !move.key.startsWith(' ') ? 0.6 : 0.25);
      const rank = from.depth + (isVariant ? 2.5 : 0) + used * MAX_DEPTH - relevance * 3;
      const route = { url, before, move, depth: from.depth + 1, relevance, rank, isUnsure };
      if (!mayTake) this.refused.push({ ...route, why: 'it is not known to be navigation' });
      else if (from.depth < MAX_DEPTH) this.queue.push(route);
    }
  }
}
