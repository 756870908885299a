import { z } from 'zod';

/** The wire formats of the model APIs. Requests are read strictly: a key that is not listed is refused. */

export const MODEL_KEY = 'sk-fake-7f3a9c41d2e8';
export const TOKENS = { fresh: 70, cacheRead: 20, cacheWrite: 10, output: 5 };

const text = z
  .string()
  .regex(/\S/)
  .refine((value) => !/\p{Cs}/u.test(value), 'holds half a surrogate pair');
const limit = z.int().positive();
const jpeg = z.base64().startsWith('/9j/');
const absent = z.never().optional();
const objectSchema = z.looseObject({ type: z.literal('object'), anyOf: absent, oneOf: absent, allOf: absent });
/** Nova takes no other key at the top of a tool's schema. */
const novaSchema = z.strictObject({
  type: z.literal('object'),
  properties: z.looseObject({}),
  required: z.array(text).optional(),
});
const OUTPUT_LIMITS = [
  [/nova-pro/, 10_000],
  [/claude-3-5/, 8192],
  [/gpt-4o/, 16_384],
];
function checkOutputLimit(model, asked, wording) {
  const most = OUTPUT_LIMITS.find(([name]) => name.test(model))?.[1];
  if (asked > most) throw new Error(wording(most));
}
const tool = { name: z.literal('answer'), description: text };
const user = (content) => z.strictObject({ role: z.literal('user'), content });
const blocks = (...kinds) => z.array(z.union(kinds)).min(1);
const joinText = (parts) => parts.map((part) => part.text ?? '').join('');

const bedrockBody = z.strictObject({
  system: blocks(
    z.strictObject({ text }),
    z.strictObject({ cachePoint: z.strictObject({ type: z.literal('default') }) }),
  ),
  messages: z.tuple([
    user(
      blocks(
        z.strictObject({ text }),
        z.strictObject({
          image: z.strictObject({ format: z.literal('jpeg'), source: z.strictObject({ bytes: jpeg }) }),
        }),
      ),
    ),
  ]),
  toolConfig: z.strictObject({
    tools: z.tuple([
      z.strictObject({ toolSpec: z.strictObject({ ...tool, inputSchema: z.strictObject({ json: objectSchema }) }) }),
    ]),
  }),
  inferenceConfig: z.strictObject({ maxTokens: limit }),
});

/** Only Nova takes sampling parameters here: current Claude models refuse them. */
const novaBody = bedrockBody.extend({
  inferenceConfig: z.strictObject({ maxTokens: limit, temperature: z.number().min(0).max(1).optional() }),
  additionalModelRequestFields: z.strictObject({ inferenceConfig: z.strictObject({ topK: limit }) }).optional(),
});

const bedrock = {
  path: /^\/model\/([^/:]+)\/converse$/,
  env: (url) => ({
    AWS_ENDPOINT_URL_BEDROCK_RUNTIME: url,
    AWS_REGION: 'us-east-1',
    AWS_ACCESS_KEY_ID: 'test-key',
    AWS_SECRET_ACCESS_KEY: MODEL_KEY,
    AWS_EC2_METADATA_DISABLED: 'true',
  }),
  authorized: ({ authorization }) =>
    authorization === `Bearer ${MODEL_KEY}` ||
    /^AWS4-HMAC-SHA256 Credential=[^/]+\/\d{8}\/[a-z0-9-]+\/bedrock\/aws4_request, .*Signature=\w{64}$/.test(
      authorization,
    ),
  read(json, path) {
    const model = decodeURIComponent(path.split('/')[2]);
    const isNova = model.includes('amazon.nova');
    const { system, messages, toolConfig, inferenceConfig } = (isNova ? novaBody : bedrockBody).parse(json);
    if (isNova) novaSchema.parse(toolConfig.tools[0].toolSpec.inputSchema.json);
    checkOutputLimit(
      model,
      inferenceConfig.maxTokens,
      (most) => `The maximum tokens you requested exceeds the model limit of ${most}.`,
    );
    return {
      model,
      instructions: joinText(system),
      text: joinText(messages[0].content),
      image: messages[0].content.find((block) => block.image)?.image.source.bytes,
      schema: toolConfig.tools[0].toolSpec.inputSchema.json,
      maxTokens: inferenceConfig.maxTokens,
      cached: system.some((block) => block.cachePoint),
    };
  },
  reply: ({ inputs, words, stop }) => ({
    output: {
      message: {
        role: 'assistant',
        content: [
          { reasoningContent: { reasoningText: { text: 'Perhaps {"not": "this"}', signature: 'c2ln' } } },
          ...(words ? [{ text: words }] : []),
          ...inputs.map((input, index) => ({ toolUse: { toolUseId: `t${index}`, name: 'answer', input } })),
        ],
      },
    },
    stopReason: { tool: 'tool_use', end: 'end_turn', cut: 'max_tokens', declined: 'content_filtered' }[stop] ?? stop,
    usage: {
      inputTokens: TOKENS.fresh,
      cacheReadInputTokens: TOKENS.cacheRead,
      cacheWriteInputTokens: TOKENS.cacheWrite,
      outputTokens: TOKENS.output,
    },
  }),
  error(status, message) {
    const names = {
      400: 'Validation',
      403: 'AccessDenied',
      404: 'ResourceNotFound',
      424: 'ModelError',
      429: 'Throttling',
    };
    return { headers: { 'x-amzn-errortype': `${names[status] ?? 'InternalServer'}Exception` }, body: { message } };
  },
  refusals: {
    cache: [403, 'You invoked an unsupported model or your request did not allow prompt caching.'],
    image: [400, "This model doesn't support the image content block that you provided."],
  },
};

const anthropicText = z.strictObject({ type: z.literal('text'), text });
const anthropicBody = z.strictObject({
  model: text,
  max_tokens: limit,
  system: blocks(anthropicText.extend({ cache_control: z.strictObject({ type: z.literal('ephemeral') }).optional() })),
  tools: z.tuple([z.strictObject({ ...tool, input_schema: objectSchema })]),
  messages: z.tuple([
    user(
      blocks(
        anthropicText,
        z.strictObject({
          type: z.literal('image'),
          source: z.strictObject({ type: z.literal('base64'), media_type: z.literal('image/jpeg'), data: jpeg }),
        }),
      ),
    ),
  ]),
});

const anthropic = {
  path: /^\/v1\/messages$/,
  env: (url) => ({ ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: MODEL_KEY }),
  authorized: (headers) => headers['x-api-key'] === MODEL_KEY && headers['anthropic-version'] === '2023-06-01',
  read(json) {
    const { model, max_tokens, system, tools, messages } = anthropicBody.parse(json);
    checkOutputLimit(
      model,
      max_tokens,
      (most) =>
        `max_tokens: ${max_tokens} > ${most}, which is the maximum allowed number of output tokens for ${model}`,
    );
    return {
      model,
      instructions: joinText(system),
      text: joinText(messages[0].content),
      image: messages[0].content.find((block) => block.source)?.source.data,
      schema: tools[0].input_schema,
      maxTokens: max_tokens,
      cached: system.some((block) => block.cache_control),
    };
  },
  reply: ({ inputs, words, stop }) => ({
    type: 'message',
    role: 'assistant',
    content: [
      { type: 'thinking', thinking: 'Perhaps {"not": "this"}', signature: 'c2ln' },
      ...(words ? [{ type: 'text', text: words }] : []),
      ...inputs.map((input, index) => ({ type: 'tool_use', id: `t${index}`, name: 'answer', input })),
    ],
    stop_reason: { tool: 'tool_use', end: 'end_turn', cut: 'max_tokens', declined: 'refusal' }[stop] ?? stop,
    usage: {
      input_tokens: TOKENS.fresh,
      cache_read_input_tokens: TOKENS.cacheRead,
      cache_creation_input_tokens: TOKENS.cacheWrite,
      output_tokens: TOKENS.output,
    },
  }),
  error: (_status, message) => ({ body: { type: 'error', error: { type: 'api_error', message } } }),
  refusals: {
    cache: [400, 'system.0.cache_control: Extra inputs are not permitted'],
    image: [400, 'This model does not support image input.'],
  },
};

const dataUrl = z.templateLiteral(['data:image/jpeg;base64,/9j/', z.string()]);
const openAiParts = blocks(
  z.strictObject({ type: z.literal('text'), text }),
  z.strictObject({ type: z.literal('image_url'), image_url: z.strictObject({ url: dataUrl }) }),
);
const openAiBody = z.strictObject({
  model: text,
  max_tokens: limit.optional(),
  max_completion_tokens: limit.optional(),
  tools: z.tuple([
    z.strictObject({ type: z.literal('function'), function: z.strictObject({ ...tool, parameters: objectSchema }) }),
  ]),
  messages: z.tuple([z.strictObject({ role: z.literal('system'), content: text }), user(z.union([text, openAiParts]))]),
});

const openai = {
  path: /^\/v1\/chat\/completions$/,
  env: (url) => ({ OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: MODEL_KEY }),
  authorized: ({ authorization }) => authorization === undefined || authorization === `Bearer ${MODEL_KEY}`,
  read(json) {
    const { model, max_tokens, max_completion_tokens, tools, messages } = openAiBody.parse(json);
    if (model.startsWith('gpt-5.6')) {
      throw new Error(
        `Function tools with reasoning_effort are not supported for ${model} in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.`,
      );
    }
    checkOutputLimit(
      model,
      max_tokens,
      (most) => `max_tokens is too large: ${max_tokens}. This model supports at most ${most} completion tokens.`,
    );
    const { content } = messages[1];
    const parts = typeof content === 'string' ? [{ text: content }] : content;
    return {
      model,
      instructions: messages[0].content,
      text: joinText(parts),
      image: parts.find((part) => part.image_url)?.image_url.url.split(',')[1],
      schema: tools[0].function.parameters,
      maxTokens: max_tokens ?? max_completion_tokens,
      oldLimitName: max_tokens !== undefined,
    };
  },
  reply({ inputs, words, stop }) {
    const calls = inputs.map((input, index) => ({
      id: `t${index}`,
      type: 'function',
      function: { name: 'answer', arguments: typeof input === 'string' ? input : JSON.stringify(input) },
    }));
    return {
      choices: [
        {
          message: { role: 'assistant', content: words ?? null, tool_calls: calls.length ? calls : undefined },
          finish_reason: { tool: 'tool_calls', end: 'stop', cut: 'length', declined: 'content_filter' }[stop],
        },
      ],
      usage: {
        prompt_tokens: TOKENS.fresh + TOKENS.cacheRead + TOKENS.cacheWrite,
        prompt_tokens_details: { cached_tokens: TOKENS.cacheRead },
        completion_tokens: TOKENS.output,
      },
    };
  },
  error: (_status, message) => ({ body: { error: { message, type: 'invalid_request_error' } } }),
  refusals: {
    image: [500, 'image input is not supported - hint: if this is unexpected, you may need to provide the mmproj'],
    max_tokens: [400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."],
  },
};

const responsesBody = z.strictObject({
  model: text,
  instructions: text,
  max_output_tokens: limit.min(16),
  // Left out, these two are on: the request would be kept, and every key of the schema required.
  store: z.literal(false),
  tools: z.tuple([
    z.strictObject({ type: z.literal('function'), ...tool, parameters: objectSchema, strict: z.literal(false) }),
  ]),
  input: z.tuple([
    user(
      blocks(
        z.strictObject({ type: z.literal('input_text'), text }),
        z.strictObject({ type: z.literal('input_image'), image_url: dataUrl, detail: z.enum(['low', 'high', 'auto']) }),
      ),
    ),
  ]),
});

/** OpenAI's newer API. The `openai` fake serves it too. */
const responses = {
  ...openai,
  provider: 'openai',
  path: /^\/v1\/responses$/,
  env: (url) => ({ OPENAI_BASE_URL: `${url}/v1/responses`, OPENAI_API_KEY: MODEL_KEY }),
  read(json) {
    const { model, instructions, max_output_tokens, tools, input } = responsesBody.parse(json);
    return {
      model,
      instructions,
      text: joinText(input[0].content),
      image: input[0].content.find((part) => part.image_url)?.image_url.split(',')[1],
      schema: tools[0].parameters,
      maxTokens: max_output_tokens,
    };
  },
  reply({ inputs, words, stop }) {
    const reason = { cut: 'max_output_tokens', declined: 'content_filter' }[stop];
    return {
      object: 'response',
      status: reason ? 'incomplete' : ({ tool: 'completed', end: 'completed' }[stop] ?? stop),
      incomplete_details: reason ? { reason } : null,
      error: stop === 'failed' ? { code: 'server_error', message: 'Something went wrong' } : null,
      output: [
        { type: 'reasoning', summary: [], content: [{ type: 'reasoning_text', text: 'Perhaps {"not": "this"}' }] },
        ...(words ? [{ type: 'message', role: 'assistant', content: [{ type: 'output_text', text: words }] }] : []),
        ...inputs.map((input, index) => ({
          type: 'function_call',
          call_id: `t${index}`,
          name: 'answer',
          arguments: typeof input === 'string' ? input : JSON.stringify(input),
        })),
      ],
      usage: { input_tokens: TOKENS.fresh + TOKENS.cacheRead + TOKENS.cacheWrite, output_tokens: TOKENS.output },
    };
  },
};

export const MODEL_APIS = { bedrock, anthropic, openai, responses };
