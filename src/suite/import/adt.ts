import { draftSchema } from '../build-suite.ts';
import { fit } from '../fit.ts';
import type { Problem } from '../suite-error.ts';
import { firstOrigin, type Imported, NO_STEPS } from './imported.ts';

const padded = (number: number) => String(number).padStart(3, '0');

/** ADT's keys are other names for ours, so only its default ids and its empty cases need care. */
export function importAdt(data: unknown, problems: Problem[]): Imported {
  const draft = fit(draftSchema, data, problems) ?? {};
  const all = draft.modules?.flatMap((module) => module.tests ?? []) ?? [];
  const taken = new Set(all.map((test) => test.id));
  for (const [position, { tests = [] }] of (draft.modules ?? []).entries()) {
    let last = tests.reduce((most, test) => Math.max(most, Number(/TC(\d{1,9})$/.exec(test.id ?? '')?.[1] ?? 0)), 0);
    for (const test of tests) {
      while (!test.id) {
        const id = `MD${padded(position + 1)}-TC${padded(++last)}`;
        if (!taken.has(id)) test.id = id;
      }
      if (!test.steps?.length && !test.expected?.length) test.steps = [NO_STEPS];
    }
  }
  draft.url ??= firstOrigin(all.flatMap((test) => test.steps ?? []).filter((step) => typeof step === 'string'));
  return { draft, notes: [] };
}
