import type { Question } from '../program/question.ts';
import { type Extra, type Fault, type FaultKind, type ModelRequest, TOOL } from './adapter.ts';
import { toolSchema } from './tool-schema.ts';

/** Bedrock reserves this much quota for each call, so it is modest; it doubles when an answer, or the thinking before it, is cut off. */
const DEFAULT_OUTPUT_TOKENS = 4096;

const HOW_TO_ANSWER = `Reply by calling the "${TOOL.name}" tool exactly once, with the answer object as its input.`;
const NO_IMAGE = 'The screenshot could not be sent to you. Do not state or judge anything that only it would show.';
/** A chat template with no place for tools drops them silently, so the model may never have seen the tool. */
const AFTER_MALFORMED =
  'Your last reply could not be read. If you cannot call tools, reply with the JSON object alone.';

/** How APIs word their refusal of each extra. They have no error code for it. */
const REFUSALS: Record<Extra, RegExp> = {
  cache: /cache_?(point|control)|prompt caching/i,
  image: /^(?=.*(image|vision|multi-?modal))(?=.*((not|n't|only) support|not a multi-?modal|unknown variant))/is,
  max_tokens: /max_tokens.*(not supported|unsupported)|unsupported.*max_tokens/is,
  chat: /\bv1\/responses\b/,
};
/** How Bedrock, Anthropic and OpenAI each state the most that a model may write. */
const OUTPUT_LIMIT = /(?:maximum tokens you requested.* limit of|max_tokens: \d+ >|max_\w*tokens.* at most) (\d+)/is;

/** What is known of a model, from the settings and from its refusals. It holds for all later questions. */
export interface ModelTraits {
  refused: Set<Extra>;
  /** The output limit of every call, when the user has set one. */
  outputTokens?: number;
  /** The highest output limit that the API takes for this model. */
  outputCeiling: number;
}

/** The request for a question, given what the model has refused before and how earlier attempts ended. */
export function buildRequest(question: Question, traits: ModelTraits, faults: FaultKind[]): ModelRequest {
  const { refused } = traits;
  const image = refused.has('image') ? undefined : question.image;
  return {
    system: paragraphs(question.instructions, HOW_TO_ANSWER),
    text: paragraphs(
      question.text,
      question.image && !image && NO_IMAGE,
      (faults.includes('malformed') || faults.includes('unreadable')) && AFTER_MALFORMED,
    ),
    image,
    schema: toolSchema(question.answerSchema),
    maxTokens: outputLimit(question, traits, faults),
    refused: new Set(refused),
  };
}

export function outputLimit(question: Question, traits: ModelTraits, faults: FaultKind[]): number {
  const doublings = faults.filter((kind) => kind === 'truncated' || kind === 'unreadable').length;
  const wanted = traits.outputTokens ?? (question.maxOutputTokens ?? DEFAULT_OUTPUT_TOKENS) * 2 ** doublings;
  return Math.min(wanted, traits.outputCeiling);
}

/** The extra that the request carried and the API's error objects to, if any. */
export function findRefusal(fault: Fault, request: ModelRequest, extras: Extra[]): Extra | undefined {
  const sent = extras.filter((extra) => (extra === 'image' ? request.image : !request.refused.has(extra)));
  return sent.find((extra) => REFUSALS[extra].test(fault.response?.detail ?? ''));
}

/** The model's own output limit, if the API's error says that the request went past it. */
export function findOutputLimit(fault: Fault, request: ModelRequest): number | undefined {
  const limit = Number(OUTPUT_LIMIT.exec(fault.response?.detail ?? '')?.[1]);
  return fault.kind === 'fatal' && limit > 0 && limit < request.maxTokens ? limit : undefined;
}

/** Text cut in the middle of an emoji holds half a surrogate pair, which APIs refuse as invalid JSON. */
function paragraphs(...parts: (string | false | undefined)[]): string {
  return Buffer.from(parts.filter(Boolean).join('\n\n')).toString();
}
