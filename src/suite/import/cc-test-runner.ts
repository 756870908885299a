import { z } from 'zod';
import { fit } from '../fit.ts';
import { lineOf, placedAt, placedList } from '../places.ts';
import type { Problem } from '../suite-error.ts';
import { firstOrigin, type Imported, NO_STEPS, unknownKeys } from './imported.ts';

const text = z.string().trim().min(1);
// `status` and `error` are results of an earlier run, and must not decide this one.
const stepSchema = z.looseObject({
  id: text.optional(),
  description: text,
  status: text.optional(),
  error: text.optional(),
});
const caseSchema = z.looseObject({ id: text.optional(), description: text.optional(), steps: z.array(stepSchema) });

export function importCcTestRunner(data: unknown, problems: Problem[]): Imported {
  const cases = fit(z.array(caseSchema), data, problems) ?? [];
  const tests = cases.map((each) => {
    const steps = placedList(each.steps.map((step) => [step.description, lineOf(step, 'description')]));
    return placedAt(lineOf(each, 'id'), {
      id: each.id,
      title: each.description,
      steps: steps.length > 0 ? steps : [NO_STEPS],
    });
  });
  const notes = cases.flatMap((each) => [
    ...unknownKeys(each, caseSchema.shape, `Test ${each.id}`),
    ...each.steps.flatMap((step) => unknownKeys(step, stepSchema.shape, `Test ${each.id}, step ${step.id}`)),
  ]);
  const url = firstOrigin(cases.flatMap((each) => each.steps.map((step) => step.description)));
  return { draft: { url, tests }, notes };
}
