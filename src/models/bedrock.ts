import {
  BedrockRuntimeClient,
  ConverseCommand,
  type ConverseCommandInput,
  type ConverseCommandOutput,
  type ToolInputSchema,
} from '@aws-sdk/client-bedrock-runtime';
import { UndiciHttpHandler } from '@smithy/undici-http-handler';
import { z } from 'zod';
import { type Adapter, type Completion, type Env, Fault, httpFault, type ModelRequest, TOOL } from './adapter.ts';
import { createDispatcher } from './dispatcher.ts';

/** After any other reason, such as `malformed_tool_use`, the reply is not a whole answer. */
const STOPS: Record<string, Completion['stop']> = {
  end_turn: 'done',
  tool_use: 'done',
  stop_sequence: 'done',
  max_tokens: 'truncated',
  guardrail_intervened: 'declined',
  content_filtered: 'declined',
  model_context_window_exceeded: 'context-full',
};

const advice = {
  denied: 'Check the AWS credentials, and that they allow bedrock:InvokeModel on this model.',
  notFound: 'Check the model id and the region.',
};

const NOT_A_REPLY = "sent something that is not a model's reply.";

const responseSchema = z.object({ statusCode: z.number(), headers: z.record(z.string(), z.string()) });

export async function bedrockAdapter(modelId: string, region: string | undefined, env: Env): Promise<Adapter> {
  const regionOfArn = /^arn:[^:]+:bedrock:([^:]+):/.exec(modelId)?.[1];
  const client = new BedrockRuntimeClient({
    region: region || regionOfArn || env.AWS_REGION || env.AWS_DEFAULT_REGION || undefined,
    endpoint: env.AWS_ENDPOINT_URL_BEDROCK_RUNTIME || undefined,
    // The SDK's own retries are over in a second, and would go uncounted.
    maxAttempts: 1,
    // The default speaks only HTTP/2, which many gateways do not, and knows no proxies.
    requestHandler: new UndiciHttpHandler({ dispatcher: createDispatcher(env) }),
  });
  await client.config.region().catch(() => {
    throw new Fault('fatal', 'needs a region. Set AWS_REGION.');
  });
  return {
    extras: ['cache', 'image'],
    send: (request, abortSignal) =>
      client.send(new ConverseCommand(toInput(modelId, request)), { abortSignal }).then(toCompletion, throwFault),
  };
}

function toInput(modelId: string, request: ModelRequest): ConverseCommandInput {
  const { system, text, image, schema, maxTokens, refused } = request;
  const images = image ? [{ image: { format: 'jpeg' as const, source: { bytes: Buffer.from(image, 'base64') } } }] : [];
  // AWS advises greedy decoding for Nova's tool calls. Newer Claude models refuse any sampling parameter.
  const isNova = modelId.includes('amazon.nova');
  return {
    modelId,
    system: refused.has('cache') ? [{ text: system }] : [{ text: system }, { cachePoint: { type: 'default' } }],
    messages: [{ role: 'user', content: [...images, { text }] }],
    toolConfig: { tools: [{ toolSpec: { ...TOOL, inputSchema: { json: schema } as ToolInputSchema } }] },
    inferenceConfig: { maxTokens, temperature: isNova ? 0 : undefined },
    additionalModelRequestFields: isNova ? { inferenceConfig: { topK: 1 } } : undefined,
  };
}

function toCompletion({ output, stopReason, usage }: ConverseCommandOutput): Completion {
  if (!stopReason) throw new Fault('unavailable', NOT_A_REPLY);
  const content = output?.message?.content ?? [];
  return {
    toolInputs: content.flatMap((block) => (block.toolUse ? [block.toolUse.input] : [])),
    text: content.map((block) => block.text ?? '').join(''),
    stop: STOPS[stopReason] ?? 'malformed',
    inputTokens: (usage?.inputTokens ?? 0) + (usage?.cacheReadInputTokens ?? 0) + (usage?.cacheWriteInputTokens ?? 0),
    outputTokens: usage?.outputTokens ?? 0,
  };
}

function throwFault(error: Error & { $response?: unknown; code?: string }): never {
  // Later lines of a signature error quote the request's headers, session token included.
  const detail = error.message.split('\n')[0] || (error.code ?? error.name);
  if (/^(Credentials|Token)ProviderError$/.test(error.name)) {
    throw new Fault('fatal', `needs AWS credentials (${detail}). Set AWS_PROFILE or AWS_BEARER_TOKEN_BEDROCK.`);
  }
  if (error.name === 'ModelErrorException') {
    throw new Fault('unreadable', 'gave a tool call that was malformed or too long (HTTP 424).', { detail });
  }
  const response = responseSchema.safeParse(error.$response).data;
  if (!response) throw new Fault('unavailable', `could not be reached (${detail}).`);
  if (response.statusCode < 300) throw new Fault('unavailable', NOT_A_REPLY);
  throw httpFault(response.statusCode, detail, response.headers['retry-after'], advice);
}
