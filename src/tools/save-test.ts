import { relative } from 'node:path';
import { z } from 'zod';
import { UserError } from '../program/user-error.ts';
import { defineTool } from './tool.ts';

export const saveTest = defineTool({
  name: 'save_test',
  description:
    "Add a try_steps session's kept steps, which should include a check, to a suite as one test, with their " +
    'recording. Makes the file if need be. Passwords become secrets. Runs nothing.',
  input: z.strictObject({
    sessionId: z.string().trim(),
    path: z.string().min(1).describe('Such as tests/shop.yaml'),
    title: z.string().trim().min(1),
    module: z.string().trim().min(1).optional(),
  }),
  async handle({ sessionId, ...request }, { service }) {
    const session = service.sessions.get(sessionId);
    if (session.work.questions.open.length)
      throw new UserError(
        'A step is waiting for your answer. Call try_steps with the sessionId alone to see its question.',
      );
    const { file, testId, lines, notes } = await session.save(request);
    const run = { suite: relative(service.workspace.root, file), only: [testId] };
    const closing = session.isOpen ? ' The session ends by itself when idle, or by try_steps with close.' : '';
    return {
      next: `Nothing. To run the test, call run_suite with ${JSON.stringify(run)}.${closing}`,
      notes,
      text: [`Saved ${testId} in ${file}:`, ...lines.map((line) => `- ${line}`)].join('\n'),
      data: { path: file, testId, steps: lines },
    };
  },
});
