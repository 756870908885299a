import { z } from 'zod';
import { type Completion, type ModelRequest, TOOL } from './adapter.ts';
import { postJson, type Server, tokenCount } from './http.ts';

const partsSchema = z
  .array(z.object({ text: z.string().optional() }))
  .transform((parts) => parts.map((part) => part.text ?? '').join(''));
const choiceSchema = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({
    content: z.union([z.string(), partsSchema]).nullish(),
    refusal: z.string().nullish(),
    tool_calls: z.array(z.object({ function: z.object({ arguments: z.unknown().optional() }) })).nullish(),
  }),
});
const replySchema = z.object({
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: z.object({ prompt_tokens: tokenCount, completion_tokens: tokenCount }).nullish(),
});

const STOPS: Record<string, Completion['stop']> = {
  length: 'truncated',
  content_filter: 'declined',
  error: 'malformed',
};

export async function sendChat(
  server: Server,
  model: string,
  request: ModelRequest,
  signal: AbortSignal,
): Promise<Completion> {
  // OpenAI's models, behind a gateway, refuse the old name, and some other servers silently ignore the new one.
  const limit = request.refused.has('max_tokens') ? 'max_completion_tokens' : 'max_tokens';
  const body = { model, [limit]: request.maxTokens, ...toChat(request) };
  const { choices, usage } = await postJson(server, body, replySchema, signal);
  const [{ message, finish_reason }] = choices;
  return {
    toolInputs: message.tool_calls?.map((call) => call.function.arguments) ?? [],
    text: message.content ?? '',
    stop: message.refusal ? 'declined' : (STOPS[finish_reason ?? ''] ?? 'done'),
    inputTokens: usage?.prompt_tokens ?? 0,
    outputTokens: usage?.completion_tokens ?? 0,
  };
}

function toChat({ system, text, image, schema }: ModelRequest): object {
  const withImage = image && [
    { type: 'image_url', image_url: { url: `data:image/jpeg;base64,${image}` } },
    { type: 'text', text },
  ];
  return {
    tools: [{ type: 'function', function: { ...TOOL, parameters: schema } }],
    messages: [
      { role: 'system', content: system },
      { role: 'user', content: withImage || text },
    ],
  };
}
