import { ActionError } from '../../drivers/action-error.ts';
import { clip } from '../../program/clip.ts';
import { BudgetError } from '../../program/job.ts';
import { ModelError, type Question, type Reply } from '../../program/question.ts';
import { textOf } from '../../sight/tree.ts';
import type { Resolver } from '../resolver.ts';
import { Refusal } from './anchor.ts';
import { ANSWER_JSON_SCHEMA, readAnswer } from './answer.ts';
import { INSTRUCTIONS } from './instructions.ts';
import { isAboutLooks } from './opinions.ts';
import { questionText, type TestSoFar } from './question.ts';
import { type Data, type Review, review } from './review.ts';

const MAX_REFUSALS = 4;
const MAX_LOOKS_AT_ONE_PAGE = 5;

/** A model gave no answer that was true to the line. */
export class Unresolved extends Error {}

export interface Dialogue {
  test: TestSoFar;
  data: Data;
  ask: (question: Question) => Promise<Reply>;
  screenshot: () => Promise<string | undefined>;
}

/** The model's resolver for one line. It is asked again for as long as the line is unfinished. */
export function byModel({ test, data, ask, screenshot }: Dialogue): Resolver {
  const testWords = test.redact(
    [test.title, ...test.lines.slice(0, test.index + 1).map(({ text }) => text)].join('\n'),
  );
  const pages: string[] = [];
  const looksAt = new Map<string, number>();
  let repair: Review['repair'];
  let search: string | undefined;
  let wantsPicture = isAboutLooks(test.lines[test.index]?.text ?? '');

  return async (given) => {
    // The answer is held to the line as the model saw it, with any secret that it spells out replaced.
    const request = { ...given, line: { ...given.line, text: test.redact(given.line.text) } };
    const { driver, unresolved, done } = request;
    if (unresolved && unresolved.by !== 'model') repair = { unresolved, after: done.length };
    wantsPicture ||= unresolved?.op.op === 'judge';
    let feedback = unresolved?.message;
    let malformed = 0;
    for (let refusals = 0; refusals < MAX_REFUSALS; refusals++) {
      const sight = await driver.look('ready');
      const text = questionText(test, request, sight, { feedback, search });
      pages.push(textOf(sight.root));
      // Progress is told by the page, not by the actions: four clicks on Next are no loop. Clocks are left out.
      const page = text.slice(text.indexOf('<page')).replace(/\[f?[\d.]+ ?|\d\d?:\d\d(:\d\d)?/g, '');
      if (!refusals) looksAt.set(page, (looksAt.get(page) ?? 0) + 1);
      if ((looksAt.get(page) ?? 0) > MAX_LOOKS_AT_ONE_PAGE)
        throw new BudgetError('The model went in circles: the page was the same again and again.');

      const image = wantsPicture ? await screenshot() : undefined;
      const reply = await ask({ instructions: INSTRUCTIONS, text, image, answerSchema: ANSWER_JSON_SCHEMA });
      const answer = readAnswer(reply.answer);
      try {
        if (typeof answer === 'string') {
          malformed++;
          throw new Refusal(answer);
        }
        if (answer.status === 'unsure')
          throw new Unresolved(
            `The model could not put the line to the engine: ${clip(answer.reason ?? 'it gave no reason', 300)}`,
          );
        if (answer.status === 'needs') {
          const name = answer.needs?.trim().replace(/\W+/g, '_') || 'value';
          throw new ActionError(
            'precondition',
            `The test needs "${name}" and does not give it. Supply it with --var ${name}=… or as {{secret.${name.toUpperCase()}}}, and use it in the line.`,
          );
        }
        const sawScreenshot = image !== undefined && !reply.imageUnseen;
        const reviewed = review(answer, {
          request,
          sight,
          data,
          testWords,
          pages,
          sawScreenshot,
          repair,
          wasRefused: refusals > 0,
        });
        search = answer.search;
        wantsPicture = answer.screenshot ?? false;
        return { by: 'model', ...reviewed, reason: answer.reason };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        feedback = `Your last answer was refused, and none of it was run. ${error.message} It was: ${JSON.stringify(reply.answer)?.slice(0, 1500)}`;
        if (refusals < MAX_REFUSALS - 1) continue;
        if (malformed === MAX_REFUSALS)
          throw new ModelError(`The model's answers were malformed: ${error.message.replace(/\s+/g, ' ')}`);
        throw new Unresolved(`The model's answers were refused. The last time: ${error.message}`);
      }
    }
    return undefined;
  };
}
