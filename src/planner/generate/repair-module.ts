import { z } from 'zod';
import { clip } from '../../program/clip.ts';
import type { RunStore } from '../../store/run-store.ts';
import { converse } from './dialogue.ts';
import { type Draft, faultOf, isQuoteOf, writtenTestSchema } from './draft.ts';
import type { Generation, PlannedModule } from './generation.ts';
import { REPAIR } from './instructions.ts';
import { hidesBug } from './repair-guard.ts';
import { documentsOf } from './write-module.ts';

const repairSchema = z.object({
  id: z.string(),
  action: z.enum(['mend', 'bug', 'once', 'keep', 'drop']),
  why: z.string().default(''),
  test: writtenTestSchema.optional(),
  quote: z.string().max(1000).optional(),
});

/** Puts a module's failing and weak drafts to the model, as many in a question as fit. */
export async function repairModule(
  generation: Generation,
  module: PlannedModule,
  drafts: Draft[],
  store: RunStore,
): Promise<void> {
  const pages = new Map<Draft, string>();
  for (const draft of drafts) {
    const stored = draft.result && (await store.readEvidence(draft.result.runId, draft.id));
    const page = stored?.evidence.lines.findLast((line) => line.page)?.page;
    if (page) pages.set(draft, generation.library.addTry(`where ${draft.id} ended`, page));
  }
  const waiting = [...drafts];
  while (waiting.length) {
    let batch: Draft[] | undefined;
    const fault = await converse(generation, {
      instructions: REPAIR,
      shape: { repairs: z.array(repairSchema).optional() },
      text(room) {
        let left = room;
        const fitting = waiting.findIndex((draft, index) => {
          left -= describe(draft).length;
          return left < 0 && index > 0;
        });
        batch ??= waiting.splice(0, fitting < 0 ? waiting.length : fitting);
        return [`Repair these tests of "${module.name}".`, ...batch.map(describe)].join('\n');
      },
      documents() {
        const own = documentsOf(generation, module);
        const spec = own.filter((id) => id.startsWith('s')).slice(0, 2);
        return [...(batch ?? []).flatMap((draft) => pages.get(draft) ?? []), ...spec, ...own];
      },
      accept({ repairs = [] }) {
        const faults = new Map<Draft, string>();
        for (const draft of batch ?? []) {
          const repair = repairs.find(({ id }) => id === draft.id);
          const problem = repair ? apply(generation, draft, repair) : 'it got no repair';
          if (problem) faults.set(draft, `${draft.id}: ${problem}.`);
        }
        batch = [...faults.keys()];
        return [...faults.values()].join(' ') || undefined;
      },
    });
    if (fault) generation.notes.add(`A repair was refused. ${clip(fault, 400)}`);
  }
}

function describe({ id, test, result, hasPassed, weakness }: Draft): string {
  const failure = result && result.status !== 'passed' ? result : undefined;
  const facts = [
    `* id ${id}: ${JSON.stringify(test)}`,
    failure && hasPassed && 'It passed in an earlier run, so it relies on data that runs or other tests change.',
    failure && `${failure.status} at: ${failure.line ?? 'the start'}`,
    failure && clip(failure.reason, 600),
    failure?.observed && `Observed: ${clip(failure.observed, 300)}`,
    !failure && weakness && `It passes, but is weak: ${clip(weakness, 900)}`,
  ];
  return facts.filter(Boolean).join('\n  ');
}

/** Gives the reason for refusing a repair, if there is one. */
function apply(generation: Generation, draft: Draft, repair: z.infer<typeof repairSchema>): string | undefined {
  const { request, accounts } = generation;
  const { action, test, quote = draft.test.quote } = repair;
  const why = clip(repair.why, 400);
  if (action === 'mend') {
    if (!test) return '"mend" needs the whole "test"';
    const backing = [test.quote, quote, draft.test.quote].find((words) => isQuoteOf(request.spec, words));
    const mended = generation.vetted({ ...test, quote: backing, writes: test.writes ?? draft.test.writes });
    const hidden = hidesBug(draft, mended, request.spec);
    const fault =
      faultOf(mended, request, accounts) ??
      (hidden && `${hidden}. Answer "bug" if the app is wrong, or work the value out from a remembered one`);
    if (!fault) Object.assign(draft, { test: mended, result: undefined, hasPassed: false, weakness: undefined });
    return fault;
  }
  if (action === 'keep') {
    draft.isWeaknessAccepted = draft.result?.status === 'passed';
    return draft.isWeaknessAccepted ? undefined : 'only a test that passes can be kept';
  }
  if (action !== 'drop' && draft.result?.status === 'passed') return 'it passes, so mend, keep or drop it';
  if (action === 'once' && !draft.hasPassed) return 'it has never passed';
  if (action === 'bug') {
    if (draft.result?.status !== 'failed') return 'it was not decided, so it shows no bug; mend it or drop it';
    if (request.spec && !isQuoteOf(request.spec, quote)) return 'its "quote" is not in the specification';
    if (request.spec) draft.test = { ...draft.test, quote };
  }
  draft.decision = { action, why };
  return undefined;
}
