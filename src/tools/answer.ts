import { z } from 'zod';
import { clip } from '../program/clip.ts';
import { isUnderWay } from '../reports/wording.ts';
import type { AnswerReceipt } from '../runner/question-queue.ts';
import { runIdArgument } from './arguments.ts';
import { awaitProgress } from './progress-reply.ts';
import { defineTool } from './tool.ts';

const WHY_UNUSED: Record<Exclude<AnswerReceipt, 'accepted'>, string> = {
  'already-answered': 'it was already answered, and the first answer stands',
  expired: 'it had expired',
  withdrawn: 'its test had ended',
  unknown: 'there is no such question',
};

export const answer = defineTool({
  name: 'answer',
  description:
    'Answer the open questions of a run or session, all in one call. Each answer is a JSON object shaped as the ' +
    "question's instructions say. Then waits like get_results, and returns the next questions or the verdicts.",
  input: z.strictObject({
    runId: runIdArgument,
    answers: z.array(z.object({ id: z.string().describe('Such as q1'), answer: z.looseObject({}) })).max(200),
  }),
  async handle({ runId, answers }, context) {
    const { service } = context;
    const work = service.find(runId) ?? service.sessions.find(runId)?.work;
    if (!work) {
      const why = isUnderWay(await service.result(runId)) ? 'another process owns this run' : 'the run has ended';
      return awaitProgress(runId, context, { notes: [`No answer was used: ${why}.`] });
    }
    const answered = work.questions.open.filter((question) => answers.some(({ id }) => id === question.id));
    const [known, ...others] = new Set(answered.map(({ instructions }) => instructions));
    const notes = answers.flatMap(({ id, answer }) => {
      const receipt = work.questions.answer(id, answer);
      return receipt === 'accepted' ? [] : `The answer to ${clip(id, 20)} was not used: ${WHY_UNUSED[receipt]}.`;
    });
    return awaitProgress(runId, context, { known: others.length ? undefined : known, notes });
  },
});
