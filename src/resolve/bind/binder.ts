import { evaluate } from '../../checks/evaluate.ts';
import { isHeld } from '../../checks/result.ts';
import type { Op, Program } from '../../program/program.ts';
import type { ActionClause, Claim } from '../../program/reading.ts';
import type { Target } from '../../program/target.ts';
import { find, soleNode } from '../../sight/find.ts';
import { descendants, has, isField, type PageNode, type Sight } from '../../sight/tree.ts';
import { Refusal } from '../dialogue.ts';
import { sayOp, sayStep } from '../read/sentence.ts';
import { faultInAction, faultInRepair } from './action-policy.ts';
import { answeredChecks, answeredSteps, ownChecks } from './answers.ts';
import { Asker, type Bindable, type Dialogue } from './asker.ts';
import type { Item } from './question.ts';
import type { Scene } from './scene.ts';
import { ownStep, type Step } from './steps.ts';

/** An op that could not be carried out or decided, and that changed nothing. */
export interface StoppedOp {
  op: Op;
  message: string;
  /** It comes from a recording, so whatever takes its place must be the same thing. */
  isRecorded?: boolean;
}

/** Binds one clause: by the engine alone where the page leaves no doubt, and else by a model's pointing. */
export class Binder {
  /** The last ops rest on a model's answer, and not on the engine's own search. */
  wasPointed = false;
  /** The engine found the last op's control by its name. */
  wasNamed = false;
  private plan: (Op | Step)[];
  /** The plan does not finish the clause, so the model is asked again after it. */
  private more: boolean;
  private isFresh = true;
  private stoppedOp?: StoppedOp;
  private repair?: Op;
  private filled?: Target;
  private readonly asker: Asker;

  /** `done` grows as the clause's ops are run. What it holds at the start was done by another program. */
  constructor(
    clause: Bindable,
    private readonly dialogue: Dialogue,
    private readonly done: Program,
    private readonly inherited = [...done],
  ) {
    this.plan = 'steps' in clause && !done.length ? [...clause.steps] : [];
    this.more = !this.plan.length;
    this.asker = new Asker(dialogue);
  }

  noteStopped(stoppedOp: StoppedOp): void {
    this.stoppedOp = stoppedOp;
    if (stoppedOp.isRecorded) this.repair = stoppedOp.op;
    this.plan = [];
    this.more = true;
    this.isFresh = false;
  }

  /** The checks of a claim. */
  async checks(claim: Claim): Promise<Program> {
    const ready = await this.dialogue.look('ready');
    const own = ownChecks(claim, ready);
    if (own?.every((op) => isShown(ready.data.expand(op), ready.sight))) return own;
    const scene = await this.dialogue.look('settled');
    const found = ownChecks(claim, scene);
    if (found) return found;
    this.wasPointed = true;
    const take = (asked: Claim) => (item: Item, seen: Scene) => this.mended(answeredChecks(asked, item, seen));
    const answered = this.asker.early(claim, scene, take(claim)) ?? (await this.ask(claim, take(claim)));
    const checks = Array.isArray(answered) ? answered : await this.ask(answered, take(answered));
    return Array.isArray(checks) ? checks : [];
  }

  /** The next op of an action. Nothing, once it is finished. */
  async next(clause: ActionClause): Promise<Op | undefined> {
    const take = (item: Item, seen: Scene): (Op | Step)[] => {
      const plan = answeredSteps(clause, item, seen, { done: this.done, stuck: this.repair ?? this.plan[0] });
      const again = plan.find((one) => 'op' in one && this.inherited.some((op) => isSameAct(op, one, seen)));
      if (again) throw new Refusal('That has been done, and is never done twice. Give only what is left, or [].');
      this.mended(plan);
      this.more = Boolean(item.more) && !item.absent;
      return plan;
    };
    for (;;) {
      let scene = await this.dialogue.look('ready');
      const [first] = this.plan;
      if (!first && !this.more && this.isFinished(clause, scene)) return undefined;
      let op = first && this.opFor(first, clause, scene);
      if (!op) {
        scene = await this.dialogue.look('settled');
        op = first && this.opFor(first, clause, scene);
      }
      const fault = op && op.op !== 'missing' ? faultInAction(op, clause, scene) : undefined;
      if (op && !fault) {
        this.wasNamed = first !== op;
        this.plan.shift();
        this.isFresh = false;
        if (op.op === 'fill' || op.op === 'select') this.filled = op.target;
        return scene.data.generalise(op);
      }
      if (first && !op && 'optional' in first && first.optional && this.done.length) {
        this.plan.shift();
        continue;
      }
      const early = this.isFresh ? this.asker.early(clause, scene, take) : undefined;
      const stuck =
        first && 'do' in first && this.wasPointed && `The engine could not do this by name: ${sayStep(first)}.`;
      const question = first || this.more ? undefined : 'If that has finished it, give "steps":[].';
      this.plan = early ?? (await this.ask(clause, take, fault || stuck || question));
      this.wasPointed = true;
      if (!this.plan.length && !this.more) return undefined;
    }
  }

  private opFor(first: Op | Step, clause: ActionClause, scene: Scene): Op | undefined {
    if ('op' in first) return first;
    const steps = this.plan.filter((one) => 'do' in one);
    return ownStep(steps, clause, scene, { filled: this.filledOn(scene), isUnderWay: this.done.length > 0 });
  }

  private filledOn({ sight, data }: Scene): PageNode | undefined {
    return this.filled && find(sight.root, data.expand(this.filled)).nodes.find(isField);
  }

  /** A guess at the steps to an aim may stop short, as before a confirmation. Then a model says what is left. */
  private isFinished(clause: ActionClause, scene: Scene): boolean {
    const [next] = this.dialogue.ahead;
    const isChecked = next && !next.afterAction && 'is' in next.clause && next.clause.read !== 'alert';
    if (scene.sight.dialog) return !isChecked && (this.wasPointed || !clause.goal);
    const last = this.done.at(-1);
    // A click on a branch of a tree may only select it.
    const clicked = last?.op === 'click' ? soleNode(scene.sight.root, scene.data.expand(last.target)) : undefined;
    if (clause.ensure && !this.wasPointed && clicked?.states?.expanded === false) return false;
    if (!clause.goal) return true;
    if (this.wasPointed) return !hasModal(scene.sight) || Boolean(scene.before && hasModal(scene.before));
    if (clause.removes || hasModal(scene.sight)) return false;
    if (this.filled) return last?.op !== 'fill' && last?.op !== 'select' && !this.filledOn(scene);
    return last?.op !== 'click' || last.target.seen?.role === 'link' || last.target.seen?.role === 'tab';
  }

  private mended<Answer extends (Op | Step)[] | Claim>(answer: Answer): Answer {
    const { repair } = this;
    const alike = Array.isArray(answer) ? answer.filter((one): one is Op => 'op' in one && one.op === repair?.op) : [];
    const faults = repair ? alike.map((op) => faultInRepair(repair, op)) : [];
    if (faults.length && faults.every(Boolean)) throw new Refusal(faults[0]);
    if (faults.length) this.repair = undefined;
    return answer;
  }

  private ask<Result>(clause: Bindable, take: (item: Item, scene: Scene) => Result, remark?: string): Promise<Result> {
    const { op, message } = this.stoppedOp ?? {};
    this.stoppedOp = undefined;
    const isAction = 'steps' in clause;
    // What stopped a check would tell what it expects.
    const stopped = op && isAction ? `This was not done: ${sayOp(op)}. ${message}` : remark;
    const note = op?.op === 'missing' ? `It is not absent: ${sayOp(op)} finds it.` : stopped;
    return this.asker.ask(clause, take, { note, willAct: isAction && (this.more || this.plan.length > 0) });
  }
}

/** What the page shows already needs no wait. What it lacks may come, and in another form. */
const isShown = (op: Op, sight: Sight): boolean =>
  op.op === 'check' && !op.not && op.read !== 'count' && isHeld(evaluate(op, sight));

const hasModal = ({ root }: Sight): boolean => descendants(root).some((node) => has(node, 'modal'));

function isSameAct(done: Op, op: Op, { sight, data }: Scene): boolean {
  const nodeOf = (one: Op): PageNode | undefined =>
    'target' in one && one.target ? soleNode(sight.root, data.expand(one.target)) : undefined;
  return done.op === 'click' && op.op === 'click' && nodeOf(op) !== undefined && nodeOf(done) === nodeOf(op);
}
