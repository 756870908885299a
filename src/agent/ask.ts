import { BudgetError } from '../program/job.ts';
import { addUsage, ModelError, NO_USAGE, type Question, type Reply } from '../program/question.ts';
import type { LineEvidence } from '../program/result.ts';
import type { Attempt } from './attempt.ts';

export type AskForLine = (question: Question) => Promise<Reply>;

/** Asks within the test's budget, and charges the line. Nothing, when there is no model. */
export function askFor(attempt: Attempt, evidence: LineEvidence): AskForLine | undefined {
  const { job, hooks, clock } = attempt;
  const { ask } = hooks;
  if (!ask || job.frozen) return undefined;
  const spend = (spent: Reply['usage']): void => {
    attempt.usage = addUsage(attempt.usage, spent);
    evidence.usage = addUsage(evidence.usage ?? NO_USAGE, spent);
  };
  return async (question) => {
    const { usage, signal } = attempt;
    if (usage.modelCalls >= job.maxQuestions)
      throw new BudgetError(`The test used up its ${job.maxQuestions} questions.`);
    if (usage.inputTokens + usage.outputTokens >= job.maxTokens)
      throw new BudgetError(`The test used up its ${job.maxTokens} tokens.`);
    try {
      const reply = await clock.pausedFor(() => ask(question, signal));
      spend(reply.usage);
      return reply;
    } catch (error) {
      if (error instanceof ModelError) spend(error.usage);
      throw error;
    }
  };
}
