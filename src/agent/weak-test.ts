import { claimOf } from '../checks/evaluate.ts';
import { backsOut, expectsRefusal, movesOn, saysUnchanged } from '../checks/intent.ts';
import { NO_PAST } from '../checks/past.ts';
import { isHeld } from '../checks/result.ts';
import type { ComputedCheck } from '../program/check.ts';
import type { Line } from '../program/job.ts';
import { changesPage, type Op } from '../program/program.ts';
import type { PageNode, Sight } from '../sight/tree.ts';

const KEPT_PAGES = 6;
/** These only bring a page into view. */
const LOOKS = new Set<Op['op']>(['goto', 'reload', 'back', 'forward', 'viewport', 'switch-tab', 'close-tab']);
/** These are in a sight only on request, or in none, so an earlier sight says nothing about them. */
export const NOT_IN_A_SIGHT = new Set(['colour', 'background', 'attribute', 'variable', 'dialog']);

/** The name of the control or the key that an action pressed. */
export function controlOf(op: Op): string | undefined {
  if (op.op === 'dialog') return op.accept ? undefined : 'Cancel';
  if (op.op === 'press') return op.key;
  return op.op === 'click' ? (op.target.name ?? op.target.seen?.name) : undefined;
}

/** What the check alone says of an earlier page, finished or not. */
export const heldOn = (page: Sight, check: ComputedCheck): boolean => isHeld(claimOf(check).evaluate(page, NO_PAST));

/** Finds out whether any check of a test could have failed. It does no more work once one could. */
export class WeakTestWatch {
  private couldFail = false;
  /** A check says something of the page, though not of an action. */
  private hasLooked = false;
  private hasActed = false;
  private backedOut = false;
  /** The page before each action since the first that did more than look. */
  private readonly pages: (Sight | undefined)[] = [];

  constructor(private readonly title: string) {}

  /** Why the test is weak, if it is. */
  get reason(): string | undefined {
    if (this.couldFail) return undefined;
    if (!this.hasLooked) return 'its checks hold whatever the page shows';
    return this.hasActed && !expectsRefusal(this.title) ? 'its checks all held before its actions too' : undefined;
  }

  noteAction(line: Line, op: Op, before: Sight | undefined): void {
    if (this.couldFail || line.role === 'precondition' || !changesPage(op)) return;
    this.hasActed ||= !LOOKS.has(op.op) && !movesOn(controlOf(op));
    if (!LOOKS.has(op.op)) this.backedOut = backsOut(controlOf(op));
    if (this.hasActed && this.pages.push(before) > KEPT_PAGES) this.pages.splice(1, 1);
  }

  /** A check that no sight can be tried on, such as one of a request, is taken to depend on its action. */
  noteCheck(line: Line, read?: { check: ComputedCheck; sight: Sight; nodes: PageNode[] }): void {
    if (this.couldFail || line.role === 'precondition') return;
    if (read && claimOf(read.check).alwaysHolds(read.sight, read.nodes) && !this.hasLeftHost(read.sight)) return;
    this.hasLooked = true;
    if (read && !this.hasActed) return;
    const check = read && !NOT_IN_A_SIGHT.has(read.check.read) ? read.check : undefined;
    this.couldFail =
      !check ||
      this.backedOut ||
      saysUnchanged(line.text) ||
      !this.pages.toReversed().every((page) => page && heldOn(page, check));
  }

  /** A test that has left the app may well check the host alone. */
  private hasLeftHost({ url }: Sight): boolean {
    return this.pages.some((page) => page && new URL(page.url).host !== new URL(url).host);
  }
}
