import { z } from 'zod';
import { type Completion, Fault, TOOL } from './adapter.ts';

const objectSchema = z.record(z.string(), z.unknown());

/** A tool call that the server passed on as text, as happens with many local models. */
const writtenCallSchema = z.union([
  z.object({ name: z.literal(TOOL.name), arguments: z.unknown() }).transform((call) => call.arguments),
  z.object({ name: z.literal(TOOL.name), parameters: z.unknown() }).transform((call) => call.parameters),
]);

/** The one answer object of a completion. Part of an answer is never used, as it could drop a check. */
export function readAnswer({ stop, toolInputs, text }: Completion): Record<string, unknown> {
  if (stop === 'declined') throw new Fault('fatal', 'declined to answer, or a content filter stopped it.');
  if (stop === 'context-full') throw new Fault('fatal', 'has too small a context window for the question.');
  if (stop === 'truncated')
    throw new Fault('truncated', 'was cut off at its output limit, which is the modelOutputTokens setting.');
  if (toolInputs.length > 1) throw new Fault('malformed', 'gave several answers to one question.');
  const called = toolInputs.length === 1 || stop === 'malformed';
  const answer = called ? toObject(toolInputs[0]) : findInText(text);
  if (answer && stop === 'done') return answer;
  throw new Fault(
    'malformed',
    called ? 'gave malformed tool input.' : 'gave neither a tool call nor JSON. Choose a model that can use tools.',
  );
}

function findInText(text: string): Record<string, unknown> | undefined {
  const spoken = text.replace(/^.*<\/think(ing)?>/s, '');
  const fenced = [...spoken.matchAll(/```(?:json)?\s*(\{.*?\})\s*```/gs)];
  const json = fenced.length === 1 ? fenced[0]?.[1] : spoken.slice(spoken.indexOf('{'), spoken.lastIndexOf('}') + 1);
  const found = toObject(json);
  return toObject(writtenCallSchema.safeParse(found).data ?? found);
}

function toObject(value: unknown): Record<string, unknown> | undefined {
  return objectSchema.safeParse(typeof value === 'string' ? parseJson(value) : value).data;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
