import { z } from 'zod';
import { describeIssues } from '../../config/setting-values.ts';
import { clip } from '../../program/clip.ts';
import { converse } from './dialogue.ts';
import { faultOf, untidinessOf, writtenTestSchema } from './draft.ts';
import type { Generation, PlannedModule } from './generation.ts';
import { WRITE } from './instructions.ts';

const MAX_TESTS = 15;
const SHORT_SPEC_PARTS = 3;

/** One bad test does not cost the others, so each is checked by itself. */
const shape = { tests: z.array(z.union([writtenTestSchema, z.looseObject({})])).optional() };

/** The module's own documents, with the specification first. A short one is always shown whole. */
export function documentsOf({ library }: Generation, { documents }: PlannedModule): string[] {
  const parts = library.specParts.map(({ id }) => id);
  const own = documents.filter((id) => parts.includes(id));
  const pages = documents.length > own.length ? documents : library.variedPages.map(({ id }) => id);
  return [
    ...(own.length ? own : parts.slice(0, SHORT_SPEC_PARTS)),
    ...pages,
    ...(parts.length <= SHORT_SPEC_PARTS ? parts : []),
  ];
}

/** Has the model write a module's tests. A second question asks only for what the first answer lacked. */
export async function writeModule(generation: Generation, module: PlannedModule): Promise<void> {
  const { request, modules } = generation;
  const own = () => generation.drafts.filter((draft) => draft.module === module.name).map(({ test }) => test);
  const others = modules.filter((other) => other !== module);
  const existing = (request.file.existing?.modules ?? []).toSorted(
    (a, b) => Number(b.name === module.name) - Number(a.name === module.name),
  );
  let answers = 0;
  const untidy = new Set<string>();
  const fault = await converse(generation, {
    instructions: WRITE,
    shape,
    text() {
      const titles = [...own(), ...existing.flatMap(({ tests }) => tests)].map(({ title }) => title);
      const share = Math.floor(2000 / (others.length || 1));
      return [
        `Write the module "${module.name}": ${clip(module.scope, 1000)}`,
        ...others.map(({ name, scope }) => clip(`Others write "${name}": ${scope}`, share)),
        ...(titles.length ? [`The suite has these tests; do not repeat them: ${clip(titles.join('; '), 2000)}`] : []),
      ].join('\n');
    },
    documents: () => documentsOf(generation, module),
    accept({ tests }) {
      if (!tests) return 'Give "tests".';
      const faults = tests.slice(0, MAX_TESTS - own().length + untidy.size).flatMap((given) => {
        const parsed = writtenTestSchema.safeParse(given);
        const problem = parsed.success
          ? faultOf(parsed.data, request, generation.accounts)
          : describeIssues(parsed.error);
        if (parsed.success && !problem) generation.add(module.name, parsed.data, untidy.has(parsed.data.title));
        return problem ? `"${given.title}" was refused: ${problem}.` : [];
      });
      const lacksNegative = !existing.length && !own().some(({ negative }) => negative);
      if (answers++ === 0) {
        if (lacksNegative) faults.push('Add a negative case, marked "negative".');
        for (const test of own().filter(untidinessOf)) {
          untidy.add(test.title);
          faults.push(
            `Give "${test.title}" again: ${untidinessOf(test)}. If that can't be helped, say why in "leaves".`,
          );
        }
      }
      return faults.length ? `${faults.join(' ')} The other tests are kept; give only these and new ones.` : undefined;
    },
  });
  if (fault) generation.notes.add(`The module "${module.name}" may lack tests: ${clip(fault, 300)}`);
}
