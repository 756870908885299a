import { backsOut, expectsRefusal, movesOn, saysUnchanged } from '../../checks/intent.ts';
import type { Job } from '../../program/job.ts';
import type { ActionTrial, CheckTrial, Trial } from '../../program/trial.ts';
import { explain, type Weakness, type WeaknessKind } from './weakness.ts';

const NAVIGATIONS = new Set(['goto', 'reload', 'back', 'forward', 'switch-tab', 'close-tab', 'viewport']);
const INPUTS = new Set(['fill', 'select', 'tick', 'untick', 'upload', 'hover']);

/** It shows the app's data again, or from another side, and is not meant to change it. */
const looksAgain = ({ op, link, wrote, name }: ActionTrial): boolean =>
  NAVIGATIONS.has(op) || (Boolean(link) && !wrote) || movesOn(name);

/** Reads a passed test's trial. `needless` is the line whose action the test also passed without. */
export function findWeaknesses(job: Job, trial: Trial, needless?: number): Weakness[] {
  const { actions } = trial;
  const checks = trial.checks.filter(({ line }) => job.lines[line]?.role !== 'precondition');
  const textOf = (step: { line: number } | undefined): string => (step && job.lines[step.line]?.text) ?? '';
  const causeOf = ({ heldBefore }: CheckTrial): ActionTrial | undefined => actions[heldBefore.length - 1];
  const isFollowed = (check: CheckTrial): boolean =>
    checks.some(({ heldBefore }) => heldBefore.length > check.heldBefore.length);
  const report = (kind: WeaknessKind, at: number, check?: CheckTrial, action?: ActionTrial): Weakness => ({
    kind,
    line: textOf({ line: at }),
    sourceLine: job.lines[at]?.sourceLine,
    check: check?.check,
    ...explain(kind, check ?? {}, textOf(action)),
  });

  /** Weak in any company. */
  const faultOf = (check: CheckTrial): WeaknessKind | undefined => {
    if (check.survives) return 'always-holds';
    if (check.circular) return 'circular';
    const isGuard = !causeOf(check) && isFollowed(check);
    if (isGuard || saysUnchanged(textOf(check))) return undefined;
    if (isOnEveryPage(check, actions) && !expectsRefusal(job.title)) return 'on-every-page';
    return standsElsewhere(check) ? 'elsewhere' : undefined;
  };

  /** Whether it says something about the action before it, or is meant to hold in spite of it. */
  const isTelling = (check: CheckTrial): boolean => {
    const cause = causeOf(check);
    if (faultOf(check)) return false;
    if (expectsRefusal(job.title) || saysUnchanged(textOf(check))) return true;
    if (!cause) return !check.absence || isFollowed(check);
    const repeats = check.source === 'message' && checks.find((other) => other.check === check.check) !== check;
    const prepares = INPUTS.has(cause.op) && isFollowed(check);
    return repeats || prepares || (backsOut(cause.name) && !cause.wrote) || dependsOnActions(check, actions);
  };

  const weaknesses = checks.flatMap((check) => {
    const group = checks.filter(({ heldBefore }) => heldBefore.length === check.heldBefore.length);
    const idle = check.absence && check.heldBefore.every(Boolean) ? 'never-there' : 'held-before';
    const kind = faultOf(check) ?? (group.some(isTelling) ? undefined : idle);
    return kind ? report(kind, check.line, check, causeOf(check)) : [];
  });
  if (weaknesses.length) return weaknesses;

  const deeds = actions.filter((action) => !looksAgain(action) && job.lines[action.line]?.role !== 'precondition');
  // Checks on the way to a test's first change of data say nothing of that change. Later ones may be tidying up.
  const first = deeds.find(({ wrote }) => wrote) ?? deeds[0];
  const isAfter = (action: ActionTrial, check: CheckTrial): boolean =>
    check.heldBefore.length > actions.indexOf(action);
  if (first && !checks.some((check) => isAfter(first, check)))
    return [report('unchecked-action', (deeds.at(-1) ?? first).line)];

  // A click that sent and submitted nothing only led the way.
  const left = deeds.findLast(({ line }) => line === needless);
  if (!left || !(left.wrote || INPUTS.has(actions[actions.indexOf(left) - 1]?.op ?? ''))) return [];
  return checks
    .filter((check) => isAfter(left, check))
    .map((check) => report('without-action', check.line, check, left));
}

function isOnEveryPage({ read, absence, at, heldBefore, places, placesBefore }: CheckTrial, actions: ActionTrial[]) {
  if (places?.includes('furniture') && placesBefore?.includes('furniture')) return true;
  const sawOthers = actions.slice(0, heldBefore.length).some(({ from }) => from !== at);
  return read === 'url' && !absence && sawOthers && heldBefore.every(Boolean);
}

function standsElsewhere({ places = [], placesBefore = [] }: CheckTrial): boolean {
  if (places.length < 2) return false;
  // The action added one, and the check could not have told.
  if (placesBefore.length) return places.length > placesBefore.length;
  // A page may repeat its own title or announcement.
  return !places.includes('title') && !places.every((place) => place === 'notice');
}

function dependsOnActions({ heldBefore, at, source }: CheckTrial, actions: ActionTrial[]): boolean {
  const turn = heldBefore.findLastIndex((held) => held !== true);
  const since = actions.slice(turn + 1, heldBefore.length);
  const last = since.at(-1);
  if (!last) return true;
  // Being turned away from an address, or finding the same page again, is a result too.
  if (last.to !== undefined && (last.to !== at || (last.from === at && turn < 0))) return true;
  if (last.op === 'reload' && turn < 0) return since.every(looksAgain);
  const turner = actions[turn];
  if (!turner) return false;
  // A page that reacts to typing has done its work before Enter is pressed. A field that shows what was typed has not.
  if (INPUTS.has(turner.op) && source !== 'field') return true;
  // What was only come upon on the way can be shown to last, as by a reload, but says nothing of another page.
  if (looksAgain(turner)) return looksAgain(last) && (last.from === at || actions[turn + 1]?.from === at);
  return since.every(looksAgain) || (source === 'field' && looksAgain(last));
}
