import { z } from 'zod';
import { type Ask, ModelError, type Usage } from '../program/question.ts';
import type { Adapter, Env } from './adapter.ts';
import { askThrough } from './ask.ts';
import { type ApiKind, parseModelChoice } from './choice.ts';

const KEY_VARIABLES = [
  'ANTHROPIC_API_KEY',
  'OPENAI_API_KEY',
  'AWS_ACCESS_KEY_ID',
  'AWS_SECRET_ACCESS_KEY',
  'AWS_SESSION_TOKEN',
  'AWS_BEARER_TOKEN_BEDROCK',
];
/** Shorter values are placeholders for local servers, such as "x", and hiding them would garble messages. */
const MIN_KEY_LENGTH = 6;

export interface ConnectOptions {
  /** Bedrock's region, where it differs from the one that other AWS clients use. */
  region?: string;
  /** The limit for one call. */
  timeoutMs?: number;
  /** The output limit of every call. Without it, the limit starts modest and grows when an answer is cut off. */
  outputTokens?: number;
  /** The first pause before a retry. Later ones double. */
  backoffMs?: number;
  /** Holds keys and addresses. AWS credentials always come from the SDK's own chain. */
  env?: Env;
}

/** The options that the user's settings decide. */
export function modelOptions(settings: {
  bedrockRegion?: string;
  modelTimeout: number;
  modelOutputTokens?: number;
}): ConnectOptions {
  return {
    region: settings.bedrockRegion,
    timeoutMs: settings.modelTimeout * 1000,
    outputTokens: settings.modelOutputTokens,
  };
}

/**
 * Nothing is loaded, and no key is needed, until the first question, so a run that only replays costs nothing.
 * An aborted question rejects with the signal's reason.
 */
export function connectModel(choice: string, options: ConnectOptions = {}): Ask {
  const { region, outputTokens, timeoutMs = 120_000, backoffMs = 500, env = process.env } = options;
  const model = parseModelChoice(choice);
  if (!('id' in model)) throw new Error(`"${model.kind}" is not an API model.`);
  const loaders: Record<ApiKind, () => Promise<Adapter>> = {
    bedrock: async () => (await import('./bedrock.ts')).bedrockAdapter(model.id, region, env),
    anthropic: async () => (await import('./anthropic.ts')).anthropicAdapter(model.id, env),
    openai: async () => (await import('./openai.ts')).openAiAdapter(model.id, env),
  };
  const keys = KEY_VARIABLES.map((name) => env[name]?.trim() ?? '').filter((key) => key.length >= MIN_KEY_LENGTH);
  return askThrough(loaders[model.kind], {
    label: `${model.kind}:${model.id}`,
    timeoutMs,
    backoffMs,
    outputTokens,
    keys,
  });
}

const checkSchema = z.object({ word: z.string() });

/** One small question. Resolves with what it cost, or rejects with a ModelError that says what is wrong. */
export async function checkModel(ask: Ask, signal: AbortSignal = new AbortController().signal): Promise<Usage> {
  const { answer, usage } = await ask(
    {
      instructions: 'This is a connection check. The answer is a JSON object with one key, "word".',
      text: 'Answer with the word "ready".',
      answerSchema: z.toJSONSchema(checkSchema),
      maxOutputTokens: 1024,
    },
    signal,
  );
  if (checkSchema.safeParse(answer).data?.word.trim().toLowerCase() === 'ready') return usage;
  throw new ModelError('The model was reached, but got a trivial question wrong. Choose a more capable one.', usage);
}
