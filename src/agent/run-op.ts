import { watchedPanes, whyPartial } from '../checks/partial-lists.ts';
import { ActionError, firstLine } from '../drivers/action-error.ts';
import { type Located, pickOne, withElement } from '../drivers/actions/locate.ts';
import { type PageAction, perform } from '../drivers/actions/perform.ts';
import { isPasswordField } from '../evidence/mask-page.ts';
import { compute } from '../program/compute.ts';
import { expressionsIn } from '../program/expression.ts';
import { matchPattern } from '../program/pattern.ts';
import { changesPage, isCheck, isServiceOp, type Op, type OpOf } from '../program/program.ts';
import { selectorsIn, type Target } from '../program/target.ts';
import { withFingerprint } from '../sight/describe.ts';
import { find } from '../sight/find.ts';
import { missingMessage } from '../sight/nearest.ts';
import { partialListOf } from '../sight/partial.ts';
import { PROGRESS_TEXT } from '../sight/progress.ts';
import { detailFor, invitesClick, readNode } from '../sight/read.ts';
import { countOf } from '../sight/rows.ts';
import { isMessage, lineage, type Sight, textOf } from '../sight/tree.ts';
import { actionInputsFor } from './action-inputs.ts';
import type { Attempt } from './attempt.ts';
import { Stop } from './ending.ts';
import { leaveField } from './leave-field.ts';
import { isQuotedIn } from './quoting.ts';
import { readWholeList } from './read-whole-list.ts';
import { runComputed } from './run-check.ts';
import { runJudged, runPinned } from './run-opinion.ts';
import { ENDLESS, scrollThrough } from './scroll-through.ts';
import { capture, type Step, Undecided } from './step.ts';

/** Runs one op, and gives it back as it should be recorded. */
export async function runOp(attempt: Attempt, step: Step, op: Op): Promise<Op> {
  const { driver, history, weakness, prover } = attempt;
  const sentences = step.evidence.actions.length;
  const targets = ['target' in op ? op.target : undefined, 'onto' in op ? op.onto : undefined];
  driver.watchSelectors(attempt.variables.expand(targets.flatMap(selectorsIn)));
  const run = (): Promise<Op> => dispatch(attempt, step, op);
  const done = await (prover?.examine(step, op, run) ?? run());
  // An optional action that was not needed did not happen.
  if (changesPage(op) && step.evidence.actions.length === sentences) return done;
  history.noteOp(done);
  weakness?.noteAction(step.line, done, driver.before);
  if (isCheck(done) && done.op !== 'check') weakness?.noteCheck(step.line);
  return done;
}

async function dispatch(attempt: Attempt, step: Step, op: Op): Promise<Op> {
  const { variables } = attempt;
  if (attempt.driver.device && 'read' in op && (op.read === 'url' || op.read === 'title'))
    throw new ActionError('unsupported', 'A native app has no URL or page title. Check a heading on the screen.');
  if (isCheck(op)) refuseEmptyCaptures(op, variables.captures);
  if (isCheck(op) || op.op === 'remember')
    await leaveField(attempt, op.op === 'check' ? variables.expand(op) : undefined);
  switch (op.op) {
    case 'check':
      return runComputed(attempt, step, op);
    case 'pin':
      await runPinned(attempt, step, op);
      return op;
    case 'judge':
      runJudged(attempt, step, op);
      return op;
    case 'waive':
      step.evidence.waivers = [...(step.evidence.waivers ?? []), { words: op.covers ?? step.line.text, why: op.why }];
      return op;
    case 'missing':
      return confirmMissing(attempt, op);
    case 'remember':
      return remember(attempt, step, op);
    case 'compute': {
      variables.require(JSON.stringify(op.args));
      const args = variables.expand(op.args);
      const value = asPrecondition(() => compute(op.operation, args));
      // A part of a secret, or another form of it, is a secret too.
      const isSecret =
        value.length >= 4 && attempt.secrets.occurIn(JSON.stringify(args)) && !attempt.secrets.occurIn(value);
      capture(attempt, step, op.as, value, { isSecret });
      return op;
    }
    default:
      if (!isServiceOp(op)) return act(attempt, step, op);
      await attempt.runServiceOp(step, op);
      return op;
  }
}

/** Every text contains an empty one. Only a comparison of whole values can do with it. */
function refuseEmptyCaptures(op: Op, captures: Record<string, string>): void {
  const whole = op.op === 'check' && op.is === 'equals' ? String(op.value).replace(/^\{\{[^{}]*\}\}$/, '') : undefined;
  const compared = JSON.stringify({ ...op, covers: undefined, ...(whole !== undefined && { value: whole }) });
  const empty = expressionsIn(compared).find((name) => captures[name]?.trim() === '');
  if (empty)
    throw new ActionError('precondition', `{{${empty}}} was empty when it was remembered, so it proves nothing.`);
}

function asPrecondition<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new ActionError('precondition', firstLine(error));
  }
}

async function act(attempt: Attempt, step: Step, written: PageAction): Promise<Op> {
  const { driver, variables, secrets, clock } = attempt;
  const action = variables.expand(written);
  if ((('optional' in action && action.optional) || step.line.optional) && !(await isCalledFor(attempt, action)))
    return written;
  if (action.op === 'click' && step.by === 'phrases' && step.canAsk) await refuseMereWords(attempt, step, action);
  // An alert was closed as it opened, so the app learns nothing of the line that accepts it.
  const isAnswer = action.op === 'dialog' || (action.op === 'click' && /^ok$/i.test(action.target.name ?? ''));
  if (action.op !== 'wait' && !(isAnswer && driver.dialogs.alert !== undefined && !driver.dialogs.isOpen)) {
    const submits = ['click', 'menu', 'press', 'dialog'].includes(action.op);
    await attempt.services.beforeAction(step, { entered: 'value' in action ? action.value : undefined, submits });
  }
  attempt.timeline.beforeAction();
  const run = (): Promise<Located | undefined> => perform(attempt.actor, action, actionInputsFor(attempt, step));
  const located = await (action.op === 'wait' ? clock.pausedFor(run) : run());
  if (!located) return written;

  const { node, sight } = located;
  attempt.timeline.actedOn(node);
  const secret =
    action.op === 'fill' ? (secrets.named(action.value) ?? secrets.matchesIn(action.value)[0]?.secret) : undefined;
  if (secret && (secret.source === 'given' || isPasswordField(node, secrets)))
    secrets.hideIn(step.evidence.actions.at(-1) ?? '', secret.value);
  if (secret && node.inputType !== 'password') {
    // A field that cuts a secret short or reformats it shows a form that is just as secret.
    const kept = await driver.valueIn(node);
    if (kept && kept.length >= 4 && !secrets.occurIn(kept)) secrets.addForm(secret, kept);
  }
  return 'target' in written && written.target && !written.target.seen
    ? { ...written, target: withFingerprint(written.target, node, sight.root) }
    : written;
}

/** "Open orders" may mean the link beside that word. */
async function refuseMereWords({ driver, variables }: Attempt, { line }: Step, click: OpOf<'click'>): Promise<void> {
  const { target, how } = click;
  if (how || target.role || target.name === undefined || isQuotedIn(variables.expand(line.text), target)) return;
  const node = pickOne(await driver.sight(), target);
  if (!(node instanceof ActionError) && !invitesClick(node))
    throw new Undecided('needs-model', `"${target.name}" is only text on the page.`);
}

/** An optional action is skipped when the settled page lacks what it acts on. */
async function isCalledFor({ driver }: Attempt, action: PageAction): Promise<boolean> {
  const target = 'target' in action ? action.target : undefined;
  if (!target && action.op !== 'dialog') return true;
  for (const look of [() => driver.sight(), () => driver.look('settled')]) {
    const sight = await look();
    const found = target ? pickOne(sight, target) : undefined;
    if (target ? !(found instanceof ActionError && found.kind === 'missing') : sight.dialog) return true;
  }
  return false;
}

async function confirmMissing({ driver, variables }: Attempt, op: OpOf<'missing'>): Promise<never> {
  const target = variables.expand(op.target);
  const present = await driver.until((sight) => find(sight.root, target).nodes.length > 0 || undefined, {
    settled: true,
  });
  if (present)
    throw new Undecided('stale-recording', 'The control that was missing when this line was recorded is there now.');
  throw new Stop({
    status: 'failed',
    cause: 'missing-control',
    reason: missingMessage((await driver.sight()).root, target),
  });
}

/** A message may be gone by the time that the page has settled. */
function toastIn(sight: Sight, target: Target): string | undefined {
  const node = pickOne(sight, target);
  if (node instanceof ActionError || !lineage(node).some(isMessage)) return undefined;
  return PROGRESS_TEXT.test(textOf(node)) ? undefined : textOf(node);
}

/** A count is remembered as it would be checked: of all that a virtual list has, and not of what it has drawn. */
async function withAllEntries(attempt: Attempt, sight: Sight, target: Target, line: string): Promise<Sight> {
  const { driver, history, signal } = attempt;
  const [first] = find(sight.root, target).nodes;
  const partial = first && partialListOf(first);
  if (partial?.why !== 'virtual') {
    const panes = first && !history.leavesScrollingToTest(line, true) ? watchedPanes(sight.root, [first]) : [];
    const scrolled = await scrollThrough(attempt, panes);
    if (scrolled !== 'partial') return scrolled ? driver.look('settled') : sight;
    throw new Stop({ status: 'inconclusive', cause: 'partial-list', reason: `Can't count: ${ENDLESS}.` });
  }
  const whole = await readWholeList(driver, partial, { signal });
  if (whole) return whole;
  throw new Stop({ status: 'inconclusive', cause: 'partial-list', reason: `Can't count: ${whyPartial(partial)}.` });
}

async function remember(attempt: Attempt, step: Step, written: OpOf<'remember'>): Promise<Op> {
  const { driver, variables } = attempt;
  const { as, read, target, name, pattern } = variables.expand(written);
  const toast = target && read === 'text' ? toastIn(await driver.sight(), target) : undefined;
  const settled = await driver.look('settled');
  const sight = target && read === 'count' ? await withAllEntries(attempt, settled, target, step.line.text) : settled;
  const gone = target && toast && !find(sight.root, target).nodes.length ? toast : undefined;
  const located =
    target && read !== 'count' && !gone
      ? await withElement(driver, target, async () => undefined, detailFor({ read, name }))
      : undefined;
  const readings: Partial<Record<typeof read, () => string | undefined>> = {
    url: () => sight.url,
    title: () => sight.title,
    dialog: () => driver.dialogs.lastMessage,
    variable: () => (variables.knows(name ?? '') ? variables.expand(`{{${name}}}`) : undefined),
    count: () => {
      const found = target && find(sight.root, target);
      return !found || found.missingScope || found.unclear ? undefined : String(countOf(found.nodes, target));
    },
  };
  const whole = readings[read]
    ? readings[read]()
    : located
      ? readNode(located.node, read, name)
      : (gone ?? textOf(sight.root));
  const match = whole !== undefined && pattern ? asPrecondition(() => matchPattern(pattern, whole)) : undefined;
  const value = pattern ? (match?.[1] ?? match?.[0]) : whole;
  if (value === undefined) {
    const reason = `Could not read a value to remember as {{${as}}}${pattern ? `: nothing matches /${pattern}/` : ''}.`;
    throw step.by === 'model'
      ? new Undecided('needs-model', reason)
      : new Stop({ status: 'failed', cause: 'check', reason });
  }
  capture(attempt, step, as, value, { source: pattern ? '' : (target?.label ?? target?.name) });
  return located && written.target && !written.target.seen
    ? { ...written, target: withFingerprint(written.target, located.node, located.sight.root) }
    : written;
}
