import { BudgetError } from '../program/job.ts';
import type { Ask, Question } from '../program/question.ts';

export interface OpenQuestion extends Question {
  id: string;
  askedAt: number;
}

export type AnswerReceipt = 'accepted' | 'already-answered' | 'expired' | 'withdrawn' | 'unknown';

interface Entry {
  question: OpenQuestion;
  accept(answer: unknown): void;
}

/** Where questions wait for the MCP host's assistant. It passes answers on unchecked: the asker validates them. */
export class QuestionQueue {
  private readonly entries = new Map<string, Entry>();
  private readonly closed = new Map<string, AnswerReceipt>();
  private asked = 0;
  /** The host let a question expire without a word, so the tests after it should not each wait as long. */
  private abandoned = false;
  lastAnswerAt = 0;

  constructor(
    private readonly expiryMs: number,
    private readonly onChange: () => void,
  ) {}

  /** Oldest first. */
  get open(): OpenQuestion[] {
    return [...this.entries.values()].map((entry) => entry.question);
  }

  readonly ask: Ask = (question, signal) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const unanswered = new BudgetError(`The host left a question unanswered for ${this.expiryMs / 1000} s.`);
      if (this.abandoned) throw unanswered;
      const open = { ...question, id: `q${++this.asked}`, askedAt: Date.now() };
      const close = (receipt: AnswerReceipt, settle: () => void) => {
        clearTimeout(expiry);
        signal.removeEventListener('abort', withdraw);
        this.entries.delete(open.id);
        this.closed.set(open.id, receipt);
        settle();
        this.onChange();
      };
      const withdraw = () => close('withdrawn', () => reject(signal.reason));
      const expiry = setTimeout(() => {
        this.abandoned = this.lastAnswerAt < open.askedAt;
        close('expired', () => reject(unanswered));
      }, this.expiryMs);
      signal.addEventListener('abort', withdraw);
      const questionCharacters = question.instructions.length + question.text.length;
      const usage = { modelCalls: 1, inputTokens: 0, outputTokens: 0, questionCharacters };
      const accept = (answer: unknown) => close('already-answered', () => resolve({ answer, usage }));
      this.entries.set(open.id, { question: open, accept });
      this.onChange();
    });

  answer(id: string, answer: unknown): AnswerReceipt {
    this.abandoned = false;
    const entry = this.entries.get(id);
    if (!entry) return this.closed.get(id) ?? 'unknown';
    this.lastAnswerAt = Date.now();
    entry.accept(answer);
    return 'accepted';
  }
}
