import type { RunRequest, Service } from '../runner/service.ts';
import type { Work } from '../runner/work.ts';
import { clipStrings } from './bounds.ts';

const MAX_TEXT = 600;

/** Begins a proof. Its report lists the tests that are not sound. */
export function startProof(service: Service, { settings = {}, ...request }: RunRequest): Work {
  return service.startWork('proof', settings, async (within) => {
    const { describeProof, describeSummary, proveSuites } = await import('../planner/prove/prove-suites.ts');
    let unsubscribe = (): void => {};
    const result = await proveSuites(service, { ...request, within }, (run) => {
      unsubscribe = service.events.subscribe((event) => event.type === 'progress' && within.tell(event.message), {
        runId: run.id,
      });
    }).finally(() => unsubscribe());

    const { summary, note, report } = result;
    const found = result.tests.filter(({ status }) => status === 'weak' || status === 'unproved');
    const tests = clipStrings(found, MAX_TEXT);
    const next = summary.weak
      ? 'Reword the weak lines as suggested, with save_suite, then prove them again.'
      : 'Tell the user the outcome: only "sound" is proved.';
    return {
      text: [describeSummary(summary), ...tests.map(describeProof), note].join('\n'),
      data: { summary, tests, note, report, next },
    };
  });
}
