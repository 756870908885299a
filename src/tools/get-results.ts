import { z } from 'zod';
import { UserError } from '../program/user-error.ts';
import { runIdArgument } from './arguments.ts';
import { readPart } from './parts.ts';
import { awaitProgress } from './progress-reply.ts';
import { defineTool } from './tool.ts';

export const getResults = defineTool({
  name: 'get_results',
  description:
    'Wait up to 45 s for a run (or other long work) to end or to have questions, then give its verdicts, failures first.',
  annotations: { readOnlyHint: true },
  input: z.strictObject({
    runId: runIdArgument.optional().describe('By default, the latest'),
    offset: z.number().int().min(0).optional().describe('nextOffset of the previous page'),
    compareWith: runIdArgument
      .optional()
      .describe('A runId or "previous": adds what is newly failing, fixed or slower'),
    part: z.string().optional().describe('nextPart of a long reply'),
    peek: z.boolean().optional().describe('No wait, no questions'),
  }),
  async handle({ runId, part, ...options }, context) {
    if (part) return readPart(part);
    const { service } = context;
    const id = runId ?? service.going.at(-1)?.id ?? (await service.store.ids())[0];
    if (id === undefined) throw new UserError('Nothing has been run yet. Call run_suite first.');
    return awaitProgress(id, context, options);
  },
});
