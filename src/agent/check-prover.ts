import { claimOf } from '../checks/evaluate.ts';
import { NO_PAST } from '../checks/past.ts';
import { readPinned } from '../checks/pinned.ts';
import { placesOf, seeksAnywhere } from '../checks/places.ts';
import { need, type SentRequest } from '../drivers/capabilities.ts';
import type { ComputedCheck, PinnedCheck } from '../program/check.ts';
import { expressionsIn } from '../program/expression.ts';
import { changesPage, isCheck, type Op, type OpOf } from '../program/program.ts';
import { mayWrite } from '../program/read-only.ts';
import { describeTarget } from '../program/target.ts';
import type { CheckTrial, Trial } from '../program/trial.ts';
import { normalise } from '../sight/text.ts';
import { isField, isMessage, lineage, type Sight } from '../sight/tree.ts';
import type { Attempt } from './attempt.ts';
import type { Step } from './step.ts';
import { controlOf, heldOn, NOT_IN_A_SIGHT } from './weak-test.ts';

const KEPT_SIGHTS = 30;
/** A user name, a password and a code. A form with more is not a sign-in. */
const SIGN_IN_FIELDS = 3;

/** A beacon tells of a visit, and changes nothing that a test could check. */
const mayChangeData = (request: SentRequest): boolean => request.type !== 'ping' && mayWrite(request);

function pathOf(url: string): string {
  const { pathname, hash } = new URL(url);
  return pathname + hash;
}

/** Watches a test's ops, and tries each check that passed on the pages before it and on altered copies of its own. */
export class CheckProver {
  readonly trial: Trial = { actions: [], checks: [] };
  /** The page just before each action. */
  private readonly sights: (Sight | undefined)[] = [];
  private rememberedSinceAction: OpOf<'remember'>[] = [];

  private constructor(private readonly attempt: Attempt) {}

  static async watch(attempt: Attempt): Promise<CheckProver> {
    const prover = new CheckProver(attempt);
    const network = need(attempt.driver.network, 'watch requests, which a proof of checks needs');
    network.watch((request) => {
      const action = prover.trial.actions.at(-1);
      if (action && mayChangeData(request)) action.wrote = true;
    });
    if (attempt.job.trial === 'rehearse')
      await network.intercept((request) => (prover.holdsBack(request) ? { do: 'answer', status: 204 } : undefined));
    return prover;
  }

  async examine(step: Step, op: Op, run: () => Promise<Op>): Promise<Op> {
    const line = this.attempt.job.lines.indexOf(step.line);
    if (changesPage(op)) return this.watchAction(line, step, op, run);
    const done = await run();
    if (op.op === 'remember') this.rememberedSinceAction.push(op);
    if (isCheck(done)) this.trial.checks.push(await this.tryCheck(line, step, done));
    return done;
  }

  /** A rehearsal must leave the app's data as the real run will need it. Signing in is no such change. */
  private holdsBack(request: SentRequest): boolean {
    if (!mayChangeData(request)) return false;
    const body = request.body ?? '';
    const typed = this.trial.actions.filter(({ op }) => op === 'fill').length;
    if (typed <= SIGN_IN_FIELDS && (/passw|pwd/i.test(body) || this.attempt.secrets.given.occurIn(body))) return false;
    if (this.attempt.driver.options.origins.allows(request.url)) this.trial.heldBack = true;
    return true;
  }

  private async watchAction(line: number, { evidence }: Step, op: Op, run: () => Promise<Op>): Promise<Op> {
    const { driver, variables } = this.attempt;
    const { actions } = this.trial;
    const first = await driver.sight();
    const sentences = evidence.actions.length;
    const address = op.op === 'goto' ? variables.address(variables.expand(op.url)) : '';
    const action: Trial['actions'][number] = { line, op: op.op, from: pathOf(first.url) };
    actions.push(action);
    // An optional action that was not needed, or one that a model takes over, did not happen.
    const done = await run().finally(() => evidence.actions.length === sentences && actions.pop());
    if (actions.at(-1) !== action) return done;

    if (URL.canParse(address)) action.to = pathOf(address);
    action.name = controlOf(done);
    if (done.op === 'click') action.link = done.target.seen?.role === 'link';
    // A click waits for its element, and a browser dialog hides the page behind it.
    const before = done.op === 'click' || first.dialog ? driver.before : first;
    if (this.sights.push(before) > KEPT_SIGHTS) this.sights[this.sights.length - KEPT_SIGHTS - 1] = undefined;
    this.rememberedSinceAction = [];
    return done;
  }

  private async tryCheck(line: number, { evidence }: Step, written: Op): Promise<CheckTrial> {
    const { driver, variables, spotlight } = this.attempt;
    const sight = driver.latest ?? (await driver.sight());
    const op = variables.expand(written);
    const { subject, expected } = op.op === 'check' ? claimOf(op) : (evidence.checks.at(-1) ?? {});
    const holdsOn = (earlier: Sight | undefined): boolean | null => {
      if (earlier && op.op === 'pin') return this.pinHolds(op, earlier);
      if (!earlier || op.op !== 'check' || NOT_IN_A_SIGHT.has(op.read)) return null;
      return heldOn(earlier, op);
    };
    const [node] = spotlight;
    const trial: CheckTrial = {
      line,
      check: `${subject} to ${expected}`,
      read: op.op === 'check' ? op.read : op.op,
      absence: 'not' in op && Boolean(op.not),
      at: pathOf(sight.url),
      heldBefore: this.sights.map(holdsOn),
      source: node && (isField(node) ? 'field' : lineage(node).some(isMessage) ? 'message' : undefined),
    };
    if (op.op !== 'check' || written.op !== 'check') return trial;

    const before = this.sights.at(-1);
    const readsOtherHost = op.read === 'url' && before && new URL(before.url).host !== new URL(sight.url).host;
    const { nodes } = claimOf(op).evaluate(sight, NO_PAST);
    return {
      ...trial,
      survives: !readsOtherHost && claimOf(op).alwaysHolds(sight, nodes),
      circular: this.isCircular(written),
      places: seeksAnywhere(op) ? placesOf(op, sight) : undefined,
      placesBefore: seeksAnywhere(op) && before ? placesOf(op, before) : undefined,
    };
  }

  private pinHolds({ target, text = '' }: PinnedCheck, sight: Sight): boolean {
    const seen = readPinned({ appeared: () => [] }, sight, target);
    return seen !== undefined && normalise(seen.text) === normalise(text);
  }

  private isCircular({ value, target, read, name, not }: ComputedCheck): boolean {
    const [used] = typeof value === 'string' && /^\{\{[^{}]+\}\}$/.test(value) && !not ? expressionsIn(value) : [];
    if (used === undefined) return false;
    if (read === 'variable') return name === used;
    const kind = (of: string): string => (of === 'value' ? 'text' : of);
    return this.rememberedSinceAction.some(
      (copy) =>
        copy.as === used &&
        kind(copy.read) === kind(read) &&
        (!target || describeTarget(copy.target) === describeTarget(target)),
    );
  }
}
