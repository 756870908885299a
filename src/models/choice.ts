import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';

const API_KINDS = ['bedrock', 'anthropic', 'openai'] as const;
const PLAIN_KINDS = ['none', 'host'] as const;
const FORMS = 'none, host, bedrock:ID, anthropic:ID or openai:ID';

export type ApiKind = (typeof API_KINDS)[number];
export type ModelChoice = { kind: 'none' } | { kind: 'host' } | { kind: ApiKind; id: string };

/** A model as users write it. It parses to the same string, tidied, so it can be stored and sent on. */
export const modelChoiceSchema = z
  .string()
  .overwrite((text) => text.trim().replace(/^([a-z]+)\s*(:\s*|$)/i, (head) => head.toLowerCase().replace(/\s/g, '')))
  .superRefine((text, context) => {
    if (!read(text)) context.addIssue({ code: 'custom', message: explain(text) });
  })
  .describe(`The model that resolves free wording: ${FORMS}.`);

/** Throws an Error that says what to write instead. */
export function parseModelChoice(text: string): ModelChoice {
  const choice = read(modelChoiceSchema.safeParse(text).data ?? '');
  if (!choice) throw new Error(explain(text.trim()));
  return choice;
}

function split(text: string): [head: string, id: string] {
  const [head = '', ...rest] = text.split(':');
  return [head.toLowerCase(), rest.join(':')];
}

function read(text: string): ModelChoice | undefined {
  if (text === 'none' || text === 'host') return { kind: text };
  const [head, id] = split(text);
  const kind = API_KINDS.find((name) => name === head);
  return kind && id ? { kind, id } : undefined;
}

function explain(text: string): string {
  const [head, id] = split(text);
  if (!id && API_KINDS.some((kind) => kind === head)) return `The model "${text}" needs an id: write ${head}:ID.`;
  const guess = suggest(text);
  return `Unknown model "${text}". ${guess ? `Did you mean "${guess}"? ` : ''}Use ${FORMS}.`;
}

function suggest(text: string): string | undefined {
  if (/^arn:|^([a-z-]+\.)?(anthropic|amazon|meta|mistral|cohere|openai|deepseek|qwen)\./.test(text)) {
    return `bedrock:${text}`;
  }
  if (/^claude-/.test(text)) return `anthropic:${text}`;
  if (/^(gpt-|o\d)/.test(text)) return `openai:${text}`;
  const [, head = '', id] = /^([^:/]*)[:/]?(.*)$/s.exec(text) ?? [];
  const kind = closest(head.toLowerCase(), [...PLAIN_KINDS, ...API_KINDS]);
  if (distance(head.toLowerCase(), kind) > 2) return undefined;
  return PLAIN_KINDS.some((plain) => plain === kind) ? kind : `${kind}:${id || 'ID'}`;
}
