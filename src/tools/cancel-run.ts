import { z } from 'zod';
import { runIdArgument } from './arguments.ts';
import { awaitProgress } from './progress-reply.ts';
import { defineTool } from './tool.ts';
import { trySteps } from './try-steps.ts';

export const cancelRun = defineTool({
  name: 'cancel_run',
  description: 'Stop a run or other long work. Finished tests keep their verdicts, and teardowns still run.',
  annotations: { destructiveHint: false, idempotentHint: true },
  input: z.strictObject({ runId: runIdArgument }),
  async handle({ runId }, context) {
    const session = context.service.sessions.find(runId);
    if (session) return trySteps.call({ sessionId: session.id, close: true }, context);
    const wasGoing = await context.service.cancel(runId);
    return awaitProgress(runId, context, { notes: wasGoing ? [] : ['It had already ended.'] });
  },
});
