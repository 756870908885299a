import { z } from 'zod';
import { type Adapter, type Completion, type Env, Fault, type ModelRequest, TOOL } from './adapter.ts';
import { createDispatcher } from './dispatcher.ts';
import { postJson, readBaseUrl, readKey, tokenCount } from './http.ts';

const replySchema = z.object({
  content: z.array(z.object({ type: z.string(), text: z.string().optional(), input: z.unknown().optional() })),
  stop_reason: z.string().nullish(),
  usage: z
    .object({
      input_tokens: tokenCount,
      output_tokens: tokenCount,
      cache_read_input_tokens: tokenCount,
      cache_creation_input_tokens: tokenCount,
    })
    .nullish(),
});

/** After any other reason, such as `pause_turn` or `schema_enforcement_failed`, the reply is not a whole answer. */
const STOPS: Record<string, Completion['stop']> = {
  end_turn: 'done',
  tool_use: 'done',
  stop_sequence: 'done',
  max_tokens: 'truncated',
  refusal: 'declined',
  model_context_window_exceeded: 'context-full',
};

const advice = { denied: 'Check ANTHROPIC_API_KEY.', notFound: 'Check the model id and ANTHROPIC_BASE_URL.' };

export function anthropicAdapter(model: string, env: Env): Adapter {
  const key = readKey(env, 'ANTHROPIC_API_KEY');
  if (!key) throw new Fault('fatal', 'needs a key. Set ANTHROPIC_API_KEY.');
  const url = readBaseUrl(env, 'ANTHROPIC_BASE_URL', 'https://api.anthropic.com');
  url.pathname = url.pathname.replace(/(\/v1(\/messages)?)?\/*$/, '/v1/messages');
  const headers = { 'x-api-key': key, 'anthropic-version': '2023-06-01' };
  const server = { url, headers, dispatcher: createDispatcher(env), advice };
  return {
    extras: ['cache', 'image'],
    async send(request, signal) {
      const { content, stop_reason, usage } = await postJson(server, toBody(model, request), replySchema, signal);
      return {
        toolInputs: content.filter((block) => block.type === 'tool_use').map((block) => block.input),
        text: content.map((block) => block.text ?? '').join(''),
        stop: STOPS[stop_reason ?? 'end_turn'] ?? 'malformed',
        inputTokens: usage ? usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens : 0,
        outputTokens: usage?.output_tokens ?? 0,
      };
    },
  };
}

function toBody(model: string, { system, text, image, schema, maxTokens, refused }: ModelRequest): object {
  const images = image ? [{ type: 'image', source: { type: 'base64', media_type: 'image/jpeg', data: image } }] : [];
  return {
    model,
    max_tokens: maxTokens,
    system: [{ type: 'text', text: system, cache_control: refused.has('cache') ? undefined : { type: 'ephemeral' } }],
    tools: [{ ...TOOL, input_schema: schema }],
    messages: [{ role: 'user', content: [...images, { type: 'text', text }] }],
  };
}
