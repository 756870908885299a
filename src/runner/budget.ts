import type { Settings } from '../config/settings.ts';
import { BudgetError } from '../program/job.ts';
import { type Ask, ModelError, type Usage } from '../program/question.ts';

/** Holds all the askers of one piece of work to a shared budget. */
export function withBudget(ask: Ask, { runMaxQuestions = Infinity, runMaxTokens = Infinity }: Settings): Ask {
  let questions = 0;
  let tokens = 0;
  const spend = (usage: Usage) => {
    tokens += usage.inputTokens + usage.outputTokens;
  };
  return async (question, signal) => {
    if (questions >= runMaxQuestions) {
      throw new BudgetError(`The run's budget of ${runMaxQuestions} questions is spent (runMaxQuestions).`);
    }
    if (tokens >= runMaxTokens) {
      throw new BudgetError(`The run's budget of ${runMaxTokens} tokens is spent (runMaxTokens).`);
    }
    questions++;
    try {
      const reply = await ask(question, signal);
      spend(reply.usage);
      return reply;
    } catch (error) {
      if (error instanceof ModelError) spend(error.usage);
      throw error;
    }
  };
}
