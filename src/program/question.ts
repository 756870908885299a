import { z } from 'zod';

export const usageSchema = z.object({
  modelCalls: z.number(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  /** Characters of question text sent. A host reports no tokens, so this is the measure that all models share. */
  questionCharacters: z.number().optional(),
});
export type Usage = z.infer<typeof usageSchema>;

export const NO_USAGE: Usage = { modelCalls: 0, inputTokens: 0, outputTokens: 0, questionCharacters: 0 };

export function addUsage(a: Usage, b: Usage): Usage {
  return {
    modelCalls: a.modelCalls + b.modelCalls,
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    questionCharacters: (a.questionCharacters ?? 0) + (b.questionCharacters ?? 0),
  };
}

/** A self-contained question: a model needs no earlier message to answer it. */
export interface Question {
  /** Says how to answer, with the answer's shape. The same for every question of a kind, so it caches and batches. */
  instructions: string;
  text: string;
  /** A JPEG, in base64. */
  image?: string;
  /** JSON Schema of the answer object, for APIs that take one. */
  answerSchema: Record<string, unknown>;
  maxOutputTokens?: number;
}

/** The answer is unchecked: whoever asked validates it. */
export interface Reply {
  answer: unknown;
  usage: Usage;
  /** The model takes no images and answered from the text alone, so its answer cannot settle a judged check. */
  imageUnseen?: boolean;
}

/** An API model or the MCP host. Rejects with a ModelError when no answer can be had. */
export type Ask = (question: Question, signal: AbortSignal) => Promise<Reply>;

export class ModelError extends Error {
  constructor(
    message: string,
    readonly usage: Usage = NO_USAGE,
  ) {
    super(message);
  }
}
