import type { Question } from '../program/question.ts';
import { type Extra, type Fault, type FaultKind, type ModelRequest, TOOL } from './adapter.ts';

/** Bedrock reserves this much quota for each call, so it is modest; it doubles when an answer is cut off. */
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
};

/** The request for a question, given what the model has refused before and how earlier attempts ended. */
export function buildRequest(question: Question, refused: ReadonlySet<Extra>, faults: FaultKind[]): ModelRequest {
  const image = refused.has('image') ? undefined : question.image;
  const truncations = faults.filter((kind) => kind === 'truncated').length;
  return {
    system: paragraphs(question.instructions, HOW_TO_ANSWER),
    text: paragraphs(
      question.text,
      question.image && !image && NO_IMAGE,
      faults.includes('malformed') && AFTER_MALFORMED,
    ),
    image,
    schema: toolSchema(question.answerSchema),
    maxTokens: (question.maxOutputTokens ?? DEFAULT_OUTPUT_TOKENS) * 2 ** truncations,
    refused: new Set(refused),
  };
}

/** The extra that the request carried and the API's error objects to, if any. */
export function findRefusal(fault: Fault, request: ModelRequest, extras: Extra[]): Extra | undefined {
  const sent = extras.filter((extra) => (extra === 'image' ? request.image : !request.refused.has(extra)));
  return sent.find((extra) => REFUSALS[extra].test(fault.response?.detail ?? ''));
}

/** APIs want a plain object at the top of a tool's schema. The instructions spell out the full shape. */
function toolSchema({ $schema, anyOf, oneOf, allOf, ...schema }: Record<string, unknown>): Record<string, unknown> {
  return { properties: {}, ...schema, type: 'object' };
}

/** Text cut in the middle of an emoji holds half a surrogate pair, which APIs refuse as invalid JSON. */
function paragraphs(...parts: (string | false | undefined)[]): string {
  return Buffer.from(parts.filter(Boolean).join('\n\n')).toString();
}
