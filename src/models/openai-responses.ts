import { z } from 'zod';
import { type Completion, Fault, type ModelRequest, TOOL } from './adapter.ts';
import { postJson, type Server, tokenCount } from './http.ts';

const replySchema = z.object({
  status: z.string().nullish(),
  incomplete_details: z.object({ reason: z.string().nullish() }).nullish(),
  error: z.object({ code: z.string().nullish(), message: z.string() }).nullish(),
  output: z.array(
    z.object({
      type: z.string(),
      arguments: z.unknown().optional(),
      content: z.array(z.object({ type: z.string(), text: z.string().optional() })).nullish(),
    }),
  ),
  usage: z.object({ input_tokens: tokenCount, output_tokens: tokenCount }).nullish(),
});

const STOPS: Record<string, Completion['stop']> = {
  completed: 'done',
  max_output_tokens: 'truncated',
  content_filter: 'declined',
};

export async function sendResponse(
  server: Server,
  model: string,
  request: ModelRequest,
  signal: AbortSignal,
): Promise<Completion> {
  const reply = await postJson(server, toBody(model, request), replySchema, signal);
  const { status, incomplete_details, error, output, usage } = reply;
  if (error) {
    const kind = error.code === 'rate_limit_exceeded' ? 'throttled' : 'unavailable';
    throw new Fault(kind, 'could not finish its reply.', { detail: error.message });
  }
  const parts = output.flatMap((item) => (item.type === 'message' ? (item.content ?? []) : []));
  const ending = STOPS[incomplete_details?.reason ?? status ?? 'completed'] ?? 'malformed';
  return {
    toolInputs: output.filter((item) => item.type === 'function_call').map((item) => item.arguments),
    text: parts.map((part) => part.text ?? '').join(''),
    stop: parts.some((part) => part.type === 'refusal') ? 'declined' : ending,
    inputTokens: usage?.input_tokens ?? 0,
    outputTokens: usage?.output_tokens ?? 0,
  };
}

function toBody(model: string, { system, text, image, schema, maxTokens }: ModelRequest): object {
  const images = image ? [{ type: 'input_image', image_url: `data:image/jpeg;base64,${image}`, detail: 'auto' }] : [];
  return {
    model,
    instructions: system,
    input: [{ role: 'user', content: [...images, { type: 'input_text', text }] }],
    // A strict tool would need every key of the answer.
    tools: [{ type: 'function', ...TOOL, parameters: schema, strict: false }],
    max_output_tokens: maxTokens,
    // This API keeps what it is sent, the app's pages included, unless it is told not to.
    store: false,
  };
}
