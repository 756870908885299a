import { ActionError } from '../../drivers/action-error.ts';
import { clip } from '../../program/clip.ts';
import { BudgetError } from '../../program/job.ts';
import type { Op, Program } from '../../program/program.ts';
import { ModelError, type Question, type Reply } from '../../program/question.ts';
import { type ActionClause, type Claim, isOpinion } from '../../program/reading.ts';
import type { Target } from '../../program/target.ts';
import { find } from '../../sight/find.ts';
import { descendants, has, isField, type PageNode, type Sight } from '../../sight/tree.ts';
import { MAX_REFUSALS, Malformed, parseAnswer, Refusal, Unresolved } from '../dialogue.ts';
import { sayOp, sayStep } from '../read/sentence.ts';
import { pageKind } from '../words.ts';
import { faultInAction, faultInRepair } from './action-policy.ts';
import { answeredChecks, answeredSteps, ownChecks } from './answers.ts';
import {
  ANSWER_SCHEMA,
  type Asking,
  answerSchema,
  describeItem,
  INSTRUCTIONS,
  type Item,
  itemSchema,
  questionText,
} from './question.ts';
import { lastingTarget, nodeAt, type Scene } from './scene.ts';
import { ownStep, type Step } from './steps.ts';
import { soleNode } from './witness.ts';

const MAX_ITEMS = 10;
const MAX_LOOKS_AT_ONE_PAGE = 5;

type Bindable = ActionClause | Claim;

/** An answer that was given before its clause came up. */
export interface EarlyAnswer {
  item: Item;
  scene: Scene;
}

export interface Dialogue extends Pick<Asking, 'earlier' | 'done' | 'redact' | 'mask'> {
  look(readiness: 'ready' | 'settled'): Promise<Scene>;
  /** Left out when there is no model. */
  ask?: (question: Question) => Promise<Reply>;
  picture(): Promise<string | undefined>;
  /** The clauses to come that have no recording, and whether an action stands before each. */
  ahead: { clause: Bindable; afterAction: boolean }[];
  early: Map<Bindable, EarlyAnswer>;
}

/** An op that could not be carried out or decided, and that changed nothing. */
export interface Setback {
  op: Op;
  message: string;
  /** It comes from a recording, so whatever takes its place must be the same thing. */
  isRecorded?: boolean;
}

/** Binds one clause: by the engine alone where the page leaves no doubt, and else by a model's pointing. */
export class Binder {
  /** The last ops rest on a model's answer, and not on the engine's own search. */
  wasPointed = false;
  private plan: (Op | Step)[];
  /** The plan does not finish the clause, so the model is asked again after it. */
  private more: boolean;
  private isFresh = true;
  private setback?: Setback;
  private repair?: Op;
  private filled?: Target;
  /** The reading's steps that were left when a model took over. */
  private rest: Step[] = [];
  private readonly looksAt = new Map<string, number>();

  /** `done` grows as the clause's ops are run. What it holds at the start was done by another program. */
  constructor(
    private readonly clause: Bindable,
    private readonly dialogue: Dialogue,
    private readonly done: Program,
    private readonly inherited = [...done],
  ) {
    this.plan = 'steps' in clause && !done.length ? [...clause.steps] : [];
    this.more = !this.plan.length;
  }

  setBack(setback: Setback): void {
    this.setback = setback;
    if (setback.isRecorded) this.repair = setback.op;
    this.plan = [];
    this.more = true;
    this.isFresh = false;
  }

  /** The checks of a claim. */
  async checks(claim: Claim): Promise<Program> {
    const own = ownChecks(claim, await this.dialogue.look('ready'));
    if (own?.every((op) => op.op === 'check' && !op.not && op.read !== 'count')) return own;
    const scene = await this.dialogue.look('settled');
    const found = ownChecks(claim, scene);
    if (found) return found;
    this.wasPointed = true;
    const take = (asked: Claim) => (item: Item, seen: Scene) => this.mended(answeredChecks(asked, item, seen));
    const answered = this.takeEarly(scene, take(claim)) ?? (await this.ask(claim, take(claim)));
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
      this.resume(clause, scene);
      const [first] = this.plan;
      if (!first && !this.more && this.isFinished(clause, scene)) return undefined;
      let op = first && this.opFor(first, clause, scene);
      if (!op) {
        scene = await this.dialogue.look('settled');
        op = first && this.opFor(first, clause, scene);
      }
      const fault = op && op.op !== 'missing' ? faultInAction(op, clause, scene) : undefined;
      if (op && !fault) {
        this.plan.shift();
        this.isFresh = false;
        if (op.op === 'fill' || op.op === 'select') this.filled = op.target;
        return scene.data.generalise(op);
      }
      if (first && !op && 'optional' in first && first.optional && this.done.length) {
        this.plan.shift();
        continue;
      }
      const early = this.isFresh ? this.takeEarly(scene, take) : undefined;
      const stuck =
        first && 'do' in first && this.wasPointed && `The engine could not do this by name: ${sayStep(first)}.`;
      const question = first || this.more ? undefined : 'If that has finished it, give "steps":[].';
      if (!this.wasPointed) this.rest = this.plan.filter((one) => 'do' in one);
      this.plan = early ?? (await this.ask(clause, take, fault || stuck || question));
      this.wasPointed = true;
      if (!this.plan.length && !this.more) return undefined;
    }
  }

  /** Once a model has led to the form that the reading expects, the engine fills it in by itself. */
  private resume(clause: ActionClause, scene: Scene): void {
    const form = this.rest.slice(
      Math.max(
        0,
        this.rest.findIndex((step) => step.do === 'fill'),
      ),
    );
    if (this.plan.length || !this.more || this.filled || this.setback || form[0]?.do !== 'fill') return;
    if (!ownStep(form, clause, scene)) return;
    [this.plan, this.rest, this.more, this.wasPointed] = [form, [], false, false];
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
    if (this.wasPointed || !clause.goal) return true;
    if (clause.removes || hasModal(scene.sight)) return false;
    const last = this.done.at(-1);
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

  /** An early answer holds on the page that it was given for. After an action, only for elements that are still there. */
  private takeEarly<Result>(scene: Scene, take: (item: Item, scene: Scene) => Result): Result | undefined {
    const { clause } = this;
    const early = this.dialogue.early.get(clause);
    this.dialogue.early.delete(clause);
    if (!early) return undefined;
    const then = early.scene;
    const refNow = (ref: string | undefined): string | undefined => {
      if (ref === undefined) return undefined;
      const how = {
        purpose: 'steps' in clause ? ('act' as const) : ('read' as const),
        words: [scene.data.expand(clause.words)],
      };
      const node = soleNode(scene.sight.root, lastingTarget(nodeAt(ref, then.sight.root), then, how));
      if (!node) throw new Refusal('It has gone.');
      return node.ref;
    };
    try {
      if (then.before === scene.before)
        return take(early.item, { ...scene, sight: then.sight, appeared: then.appeared });
      const { item } = early;
      if (
        item.absent ||
        item.choice ||
        item.steps?.length === 0 ||
        pageKind(then.sight.url) !== pageKind(scene.sight.url)
      )
        return undefined;
      const steps = item.steps?.map((step) => ({ ...step, ref: refNow(step.ref), onto: refNow(step.onto) }));
      return take({ ...item, ref: refNow(item.ref), steps }, scene);
    } catch (error) {
      // The clause is then asked about on its own page.
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  private async ask<Result>(
    clause: Bindable,
    take: (item: Item, scene: Scene) => Result,
    remark?: string,
  ): Promise<Result> {
    const { ask, ahead, early } = this.dialogue;
    if (!ask) throw new Unresolved(`"${clause.words}" has no recording for this page. Run the test once with a model.`);
    const { setback } = this;
    const isAction = 'steps' in clause;
    // What stopped a check would tell what it expects.
    let note = setback && isAction ? `This was not done: ${sayOp(setback.op)}. ${setback.message}` : remark;
    if (setback?.op.op === 'missing') note = `It is not absent: ${sayOp(setback.op)} finds it.`;
    this.setback = undefined;
    let search: string | undefined;
    let wantsPicture = 'is' in clause && clause.is === 'looks';
    for (let refusals = 0; ; ) {
      const seen = await this.dialogue.look('settled');
      const appeared = seen.appeared();
      const scene = { ...seen, appeared: () => appeared };
      const isOpen = ({ clause: later, afterAction }: Dialogue['ahead'][number]): boolean => {
        if ('steps' in later) return !later.steps.length || !ownStep(later.steps, later, scene);
        if (
          isOpinion(later) &&
          (afterAction || later.is === 'looks' || (isAction && (this.more || this.plan.length > 0)))
        )
          return false;
        return !isBoundAlone(later, scene);
      };
      const clauses = [
        clause,
        ...ahead
          .slice(0, MAX_ITEMS)
          .filter(isOpen)
          .map((later) => later.clause),
      ];
      const done = isAction ? this.dialogue.done : [];
      // Claims about the same thing are one item.
      const wordings = scene.data.expand(clauses).map(describeItem);
      const items = [...new Set(wordings)];
      const text = questionText(
        { ...this.dialogue, clauses: scene.data.expand(clauses), items, done, note, search },
        scene,
      );
      this.countLook(text);
      const image = wantsPicture ? await this.dialogue.picture() : undefined;
      const reply = await ask({ instructions: INSTRUCTIONS, text, image, answerSchema: ANSWER_SCHEMA });
      try {
        const answer = scene.data.withoutHidden(parseAnswer(answerSchema, reply.answer));
        const given = (at: number): unknown => answer.answers.find(({ n }) => Number(n) === at + 1);
        for (const [at, later] of clauses.entries()) {
          const item =
            at && !('steps' in later && wordings.indexOf(wordings[at] ?? '') < at)
              ? itemSchema.safeParse(given(items.indexOf(wordings[at] ?? ''))).data
              : undefined;
          if (item) early.set(later, { item, scene });
        }
        if (!given(0)) {
          refuseToGoOn(answer);
          if (!answer.search && !answer.screenshot) throw new Malformed('Give "answers", with one whose "n" is 1.');
          [search, wantsPicture, note] = [answer.search, wantsPicture || Boolean(answer.screenshot), undefined];
          continue;
        }
        if ('is' in clause && clause.is === 'looks' && (!image || reply.imageUnseen))
          throw new Unresolved(`Only eyes can settle "${clause.words}", and the model saw no screenshot.`);
        return take(parseAnswer(itemSchema, given(0)), scene);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        note = `Your last answer was refused. ${error.message}`;
        if (++refusals < MAX_REFUSALS) continue;
        if (error instanceof Malformed) throw new ModelError(`The model's answers were malformed: ${error.message}`);
        throw new Unresolved(`The model's answers were refused. The last time: ${error.message}`);
      }
    }
  }

  /** Progress is told by the page, not by the actions: four clicks on Next are no loop. Clocks are left out. */
  private countLook(question: string): void {
    const page = question.slice(question.indexOf('<page')).replace(/\[f?[\d.]+ ?|\d\d?:\d\d(:\d\d)?/g, '');
    const looks = (this.looksAt.get(page) ?? 0) + 1;
    this.looksAt.set(page, looks);
    if (looks > MAX_LOOKS_AT_ONE_PAGE)
      throw new BudgetError('The model went in circles: the page was the same again and again.');
  }
}

const hasModal = ({ root }: Sight): boolean => descendants(root).some((node) => has(node, 'modal'));

function isBoundAlone(claim: Claim, scene: Scene): boolean {
  try {
    return ownChecks(claim, scene) !== undefined;
  } catch (error) {
    // No answer would help, and the claim says so itself when its turn comes.
    if (error instanceof Unresolved) return true;
    throw error;
  }
}

function isSameAct(done: Op, op: Op, { sight, data }: Scene): boolean {
  const nodeOf = (one: Op): PageNode | undefined =>
    'target' in one && one.target ? soleNode(sight.root, data.expand(one.target)) : undefined;
  return done.op === 'click' && op.op === 'click' && nodeOf(op) !== undefined && nodeOf(done) === nodeOf(op);
}

function refuseToGoOn({ needs, unsure }: { needs?: string; unsure?: string }): void {
  if (unsure) throw new Unresolved(`The model could not tell: ${clip(unsure, 300)}`);
  if (!needs) return;
  const name = needs.trim().replace(/\W+/g, '_').slice(0, 40) || 'value';
  throw new ActionError(
    'precondition',
    `The test needs "${name}" and does not give it. Supply it with --var ${name}=… or as {{secret.${name.toUpperCase()}}}, and use it in the line.`,
  );
}
