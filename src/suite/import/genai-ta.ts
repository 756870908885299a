import { z } from 'zod';
import { fit } from '../fit.ts';
import { lineOf, placedAt, placedList } from '../places.ts';
import type { Step } from '../schema.ts';
import { type Problem, SuiteError } from '../suite-error.ts';
import { type Imported, unknownKeys } from './imported.ts';

const payloadSchema = z.looseObject({
  id: z.string().trim().min(1).optional(),
  url: z.string().optional(),
  testCases: z.array(z.string().trim().min(1)),
  // It only helps that tool find elements.
  setIds: z.boolean().optional(),
});

/** The goals share one browser, each going on from the last, so they are the steps of one test. */
export function importGenaiTa(data: unknown, problems: Problem[]): Imported {
  const payload = fit(payloadSchema, data, problems);
  if (!payload) throw new SuiteError(problems);
  const toStep = (goal: string): Step =>
    goal.toLowerCase() === 'solve-captcha' ? { do: goal, unsupported: 'plainproof does not solve captchas' } : goal;
  const steps = placedList(payload.testCases.map((goal, index) => [toStep(goal), lineOf(payload.testCases, index)]));
  const test = placedAt(lineOf(payload), { id: payload.id, steps });
  const captchas = steps.some((step) => typeof step !== 'string') ? ['solve-captcha is not supported.'] : [];
  return {
    draft: placedAt(lineOf(payload, 'url'), { url: payload.url, tests: [test] }),
    notes: [...captchas, ...unknownKeys(payload, payloadSchema.shape, 'The payload')],
  };
}
