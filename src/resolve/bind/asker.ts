import { ActionError } from '../../drivers/action-error.ts';
import { clip } from '../../program/clip.ts';
import { BudgetError } from '../../program/job.ts';
import { ModelError, type Question, type Reply } from '../../program/question.ts';
import { type ActionClause, type Claim, isOpinion } from '../../program/reading.ts';
import { pageKind } from '../../sight/changing.ts';
import { soleNode } from '../../sight/find.ts';
import { MAX_REFUSALS, Malformed, parseAnswer, Refusal, Unresolved, unlessInDoubt } from '../dialogue.ts';
import { ownChecks } from './answers.ts';
import { type Asking, answerSchema, describeItem, type Item, itemSchema, questionOf } from './question.ts';
import { lastingTarget, nodeAt, type Scene } from './scene.ts';
import { ownStep } from './steps.ts';

const MAX_ITEMS = 10;
const MAX_LOOKS_AT_ONE_PAGE = 5;

export type Bindable = ActionClause | Claim;
/** Makes something of an answer, or throws a Refusal. */
type Take<Result> = (item: Item, scene: Scene) => Result;

export interface Dialogue extends Pick<Asking, 'earlier' | 'done' | 'redact' | 'mask'> {
  look(readiness: 'ready' | 'settled'): Promise<Scene>;
  /** Left out when there is no model. */
  ask?: (question: Question) => Promise<Reply>;
  picture(): Promise<string | undefined>;
  /** The clauses to come that have no recording, and whether the page may change before each. */
  ahead: { clause: Bindable; afterAction: boolean }[];
  /** Answers that were given before their clauses came up. */
  early: Map<Bindable, { item: Item; scene: Scene }>;
}

/** Puts one clause to a model, and with it every later one that the same page may serve. */
export class Asker {
  private readonly looksAt = new Map<string, number>();

  constructor(private readonly dialogue: Dialogue) {}

  /** An early answer holds on the page that it was given for. After an action, only for elements that are still there. */
  early<Result>(clause: Bindable, scene: Scene, take: Take<Result>): Result | undefined {
    const { item, scene: then } = this.dialogue.early.get(clause) ?? {};
    this.dialogue.early.delete(clause);
    if (!item || !then || then.sight.dialog || pageKind(then.sight.url) !== pageKind(scene.sight.url)) return undefined;
    const purpose = 'steps' in clause ? 'act' : 'read';
    const words = [scene.data.expand(clause.words)];
    const targetAt = (ref: string) => lastingTarget(nodeAt(ref, then.sight.root), then, { purpose, words });
    const refNow = (ref?: string) => ref && (soleNode(scene.sight.root, targetAt(ref))?.ref ?? 'gone');
    return unlessInDoubt(() => {
      if (then.before === scene.before && (item.absent || 'is' in clause)) return take(item, then);
      // An action may have added a first or last entry.
      if (item.absent || item.choice || item.ref?.includes(',') || item.steps?.length === 0) return undefined;
      const steps = item.steps?.map((step) => ({ ...step, ref: refNow(step.ref), onto: refNow(step.onto) }));
      return take({ ...item, ref: refNow(item.ref), steps }, scene);
    });
  }

  /** `willAct`: the answer will change the page, so it is too soon for opinions. */
  async ask<Result>(clause: Bindable, take: Take<Result>, how: { note?: string; willAct?: boolean }): Promise<Result> {
    const { dialogue } = this;
    const { ask } = dialogue;
    if (!ask) throw new Unresolved(`"${clause.words}" has no recording for this page. Run the test once with a model.`);
    const needsEyes = 'is' in clause && clause.is === 'looks';
    let { note } = how;
    let wanted: { search?: string; screenshot?: boolean } = {};
    for (let refusals = 0; ; ) {
      const seen = await dialogue.look('settled');
      const appeared = seen.appeared();
      const scene = { ...seen, appeared: () => appeared };
      const later = dialogue.ahead.slice(0, MAX_ITEMS).filter((next) => isOpen(next, scene, how.willAct));
      const clauses = scene.data.expand([clause, ...later.map((next) => next.clause)]);
      // Claims about the same thing are one item.
      const wordings = clauses.map((one) => describeItem(one));
      const items = [...new Set(wordings)];
      const done = 'steps' in clause ? dialogue.done : [];
      const question = questionOf({ ...dialogue, clauses, items, done, note, search: wanted.search }, scene);
      this.countLook(question.text);
      const image = needsEyes || wanted.screenshot ? await dialogue.picture() : undefined;
      const reply = await ask({ ...question, image });
      try {
        const answer = scene.data.withoutHidden(parseAnswer(answerSchema, reply.answer));
        const numbers = wordings.map((one) => items.indexOf(one) + 1);
        const [given, ...others] = numbers.map((number) => answer.answers.find(({ n }) => Number(n) === number));
        for (const [at, next] of later.entries()) {
          const item = itemSchema.safeParse(others[at]).data;
          const isRepeat = 'steps' in next.clause && wordings.indexOf(wordings[at + 1] ?? '') <= at;
          if (item && !isRepeat && !(item.absent && next.afterAction)) dialogue.early.set(next.clause, { item, scene });
        }
        if (given && needsEyes && (!image || reply.imageUnseen))
          throw new Unresolved(`Only eyes can settle "${clause.words}", and the model saw no screenshot.`);
        if (given) return take(parseAnswer(itemSchema, given), scene);
        refuseToGoOn(answer);
        if (!answer.search && !answer.screenshot) throw new Malformed('Give "answers", with one whose "n" is 1.');
        [wanted, note] = [answer, how.note];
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

/** Whether an answer given now could save a later question. */
function isOpen({ clause, afterAction }: Dialogue['ahead'][number], scene: Scene, willAct = false): boolean {
  if ('steps' in clause) return !ownStep(clause.steps, clause, scene);
  if (isOpinion(clause) && (afterAction || willAct || clause.is === 'looks')) return false;
  return !ownChecks(clause, scene);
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
