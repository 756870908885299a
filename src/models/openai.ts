import { z } from 'zod';
import { type Adapter, type Completion, type Env, Fault, type ModelRequest, TOOL } from './adapter.ts';
import { postJson, readBaseUrl, readKey } from './http.ts';

const OPENAI_URL = 'https://api.openai.com/v1';

const count = z.number().catch(0);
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
  usage: z.object({ prompt_tokens: count, completion_tokens: count }).nullish(),
});

const STOPS: Record<string, Completion['stop']> = { length: 'truncated', content_filter: 'declined' };

const advice = {
  denied: 'Check OPENAI_API_KEY.',
  notFound: 'Check the model id and OPENAI_BASE_URL, which usually ends in /v1.',
};

export function openAiAdapter(model: string, env: Env): Adapter {
  const key = readKey(env, 'OPENAI_API_KEY');
  const url = readBaseUrl(env, 'OPENAI_BASE_URL', OPENAI_URL);
  const isOpenAi = url.href.startsWith(OPENAI_URL);
  if (isOpenAi && !key) {
    throw new Fault('fatal', 'needs a key. Set OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own.');
  }
  url.pathname = url.pathname.replace(/(\/chat\/completions)?\/*$/, '/chat/completions');
  const headers: Record<string, string> = key ? { authorization: `Bearer ${key}` } : {};
  return {
    extras: isOpenAi ? ['image'] : ['image', 'max_tokens'],
    async send(request, signal) {
      // OpenAI's newer models refuse the old name, and some other servers silently ignore the new one.
      const limit = isOpenAi || request.refused.has('max_tokens') ? 'max_completion_tokens' : 'max_tokens';
      const body = { model, [limit]: request.maxTokens, ...toChat(request) };
      const { choices, usage } = await postJson({ url, headers, replySchema, advice }, body, signal);
      const [{ message, finish_reason }] = choices;
      return {
        toolInputs: message.tool_calls?.map((call) => call.function.arguments) ?? [],
        text: message.content ?? '',
        stop: message.refusal ? 'declined' : (STOPS[finish_reason ?? ''] ?? 'done'),
        inputTokens: usage?.prompt_tokens ?? 0,
        outputTokens: usage?.completion_tokens ?? 0,
      };
    },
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
