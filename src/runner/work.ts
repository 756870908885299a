import { setMaxListeners } from 'node:events';
import type { Settings } from '../config/settings.ts';
import { connectModel, modelOptions } from '../models/connect.ts';
import type { Ask } from '../program/question.ts';
import type { RunResult } from '../program/result.ts';
import { newRunId } from '../store/run-file.ts';
import { withBudget } from './budget.ts';
import type { LiveEvents, WorkEvent } from './events.ts';
import { QuestionQueue } from './question-queue.ts';

/** A round with the host takes seconds, so it pays to wait this long for the questions of tests that are still busy. */
const GATHER_MS = 2500;
/** Covers the moment between one job's end and the next one's start. */
const SETTLE_MS = 100;
const PROGRESS_KEPT = 8;

/** What long work other than a run has to say at its end. Each of the two is enough by itself, and bounded. */
export interface WorkReport {
  text: string;
  data: Record<string, unknown>;
}

/** Anything long (a run, a generation, a proof) that can be waited for, cancelled and answered by its id. */
export class Work {
  readonly id = newRunId();
  readonly model: string;
  /** The chosen model within the budget of the whole work, or undefined when there is none. */
  readonly ask: Ask | undefined;
  readonly questions: QuestionQueue;
  readonly signal: AbortSignal;
  /** Resolves at the end, whatever it is. */
  readonly done: Promise<void>;
  /** The latest word on how it is going. */
  progress = 'Starting';
  /** The last few words before that, oldest first. */
  readonly earlierProgress: string[] = [];
  report: WorkReport | undefined;
  /** Why it broke off, if it did. */
  failure: string | undefined;
  private readonly cancelling = new AbortController();
  private ending: RunResult['state'] | undefined;
  private askers = 0;

  /** Work within other work, as a generation's trial runs are, shares its model, budget, questions and cancelling. */
  constructor(
    readonly kind: string,
    readonly settings: Settings,
    private readonly events: LiveEvents,
    private readonly parent?: Work,
  ) {
    this.model = settings.frozen ? 'none' : (settings.model ?? 'none');
    this.questions =
      parent?.questions ?? new QuestionQueue(settings.questionTimeout * 1000, () => this.emit({ type: 'questions' }));
    this.signal = AbortSignal.any([this.cancelling.signal, ...(parent ? [parent.signal] : [])]);
    setMaxListeners(0, this.signal);
    if (this.model !== 'none') this.ask = parent?.ask ?? withBudget(this.connect(), settings);
    this.done = new Promise((resolve) => {
      const unsubscribe = this.subscribe(({ type }) => {
        if (type !== 'ended') return;
        unsubscribe();
        resolve();
      });
    });
  }

  get state(): RunResult['state'] {
    return this.ending ?? (this.questions.open.length ? 'waiting' : 'running');
  }

  get isPartOfOtherWork(): boolean {
    return this.parent !== undefined;
  }

  cancel(): void {
    this.cancelling.abort();
  }

  tell(message: string): void {
    if (message !== this.progress && this.earlierProgress.push(this.progress) > PROGRESS_KEPT)
      this.earlierProgress.shift();
    this.progress = message;
    this.emit({ type: 'progress', message });
  }

  emit(event: WorkEvent): void {
    this.events.emit({ ...event, runId: this.id });
  }

  isWatched(): boolean {
    return this.events.isWatched(this.id);
  }

  /** Wrap each task that may ask while others do, so that their questions reach the host together. */
  async asAsker<Result>(task: () => Promise<Result>): Promise<Result> {
    if (this.parent) return this.parent.asAsker(task);
    this.askers++;
    try {
      return await task();
    } finally {
      this.askers--;
      if (this.questions.open.length) this.emit({ type: 'questions' });
    }
  }

  end(): void {
    const unbroken = this.signal.aborted ? 'cancelled' : 'finished';
    this.ending = this.failure ? 'interrupted' : unbroken;
    this.emit({ type: 'ended' });
  }

  /** Resolves when the work ends, when a batch of questions is ready for the host, or when `until` aborts. */
  nextProgress(until: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      let gathering: NodeJS.Timeout | undefined;
      const finish = () => {
        clearTimeout(gathering);
        unsubscribe();
        until.removeEventListener('abort', finish);
        resolve();
      };
      const look = () => {
        clearTimeout(gathering);
        if (this.ending || until.aborted) return finish();
        const { open, lastAnswerAt } = this.questions;
        if (!open[0]) return;
        const left = Math.max(open[0].askedAt, lastAnswerAt) + GATHER_MS - Date.now();
        gathering = setTimeout(finish, Math.max(0, open.length >= this.askers ? Math.min(SETTLE_MS, left) : left));
      };
      const unsubscribe = this.subscribe(({ type }) => {
        if (type === 'questions' || type === 'ended' || type === 'test-started') look();
      });
      until.addEventListener('abort', finish);
      look();
    });
  }

  private subscribe(listener: (event: WorkEvent) => void): () => void {
    return this.events.subscribe(listener, { runId: this.id });
  }

  private connect(): Ask {
    return this.model === 'host' ? this.questions.ask : connectModel(this.model, modelOptions(this.settings));
  }
}
