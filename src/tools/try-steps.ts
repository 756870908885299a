import { z } from 'zod';
import { UserError } from '../program/user-error.ts';
import { modelUnderHost, urlArgument } from './arguments.ts';
import { awaitSession, beginCall } from './session-reply.ts';
import { defineTool } from './tool.ts';

const MAX_STEPS = 100;

export const trySteps = defineTool({
  name: 'try_steps',
  description:
    'Look at a live page and try plain-English steps in a browser that stays open. Open with url, then go on with ' +
    'sessionId. With no steps it shows the page. Give many steps in a call, with names as the page shows them: ' +
    'Type "ann" into the "Email" field; Select "Red" from "Colour"; Tick "Terms"; Click "Save"; Verify "Saved" is ' +
    'shown; Reload the page. They stop at the first that does not pass: mend it and go on. Steps that pass are kept ' +
    'for save_test. Replies show what changed, messages, console errors and failed requests.',
  input: z.strictObject({
    url: urlArgument.describe('Opens a session here'),
    suite: z.string().optional().describe('With testId: opens a session in that test, logged in'),
    testId: z.string().optional(),
    untilLine: z.number().int().min(0).optional().describe("Run the test's first n lines. By default, all"),
    sessionId: z.string().trim().optional(),
    steps: z
      .preprocess((steps) => (typeof steps === 'string' ? [steps] : steps), z.array(z.string()).max(MAX_STEPS))
      .optional(),
    undo: z.number().int().min(0).optional().describe('First forget the last n kept steps. The page stays as it is'),
    wholePage: z.boolean().optional(),
    picture: z.boolean().optional(),
    close: z.boolean().optional(),
  }),
  async handle({ sessionId, steps = [], undo, wholePage, picture, close, ...start }, context) {
    const { sessions, settings } = context.service;
    if (sessionId && Object.keys(start).length)
      throw new UserError(
        'Give sessionId to go on, or url or suite to open a session, not both. The step "Go to /path" opens another page.',
      );
    if (!sessionId && (undo || (close && !start.url && !start.suite)))
      throw new UserError('Give the sessionId of the session that this is for.');
    const session = sessionId
      ? sessions.get(sessionId)
      : await sessions.open({ ...start, settings: { model: modelUnderHost(undefined, settings) } });

    const changes = steps.length > 0 || Boolean(undo);
    // A caller that sends something else in place of an answer has given up on that step.
    if (changes && session.work.questions.open.length) session.interrupt();
    if (close && !changes && sessionId && !wholePage && !picture) await session.close();
    const page = wholePage ? 'whole' : changes || close ? undefined : 'short';
    beginCall(session, { page, picture, close }, async (results) => {
      const begun = sessionId ? [] : await session.opened;
      results.push(...begun);
      if (begun.some(({ status }) => status !== 'passed' && status !== 'skipped')) {
        results.push(...session.skip(steps));
        return;
      }
      if (undo) await session.undo(undo);
      if (steps.length) await session.run(steps, (result) => results.push(result));
    });
    return awaitSession(session, context);
  },
});
