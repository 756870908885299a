import type { Run } from '../../runner/run.ts';
import type { Service } from '../../runner/service.ts';
import { forEachModule } from '../for-each-module.ts';
import { proveSuites } from '../prove/prove-suites.ts';
import { type Draft, hasFreeWording } from './draft.ts';
import type { Generation } from './generation.ts';
import { repairModule } from './repair-module.ts';

const MAX_REPAIR_ROUNDS = 2;

const needsRepair = ({ result, decision, weakness, isWeaknessAccepted }: Draft): boolean =>
  !decision && (result?.status !== 'passed' || (!!weakness && !isWeaknessAccepted));

/** Runs and proves the drafts, which records them, and has those that fail or are weak repaired. */
export async function verify(generation: Generation, service: Service): Promise<void> {
  const { request, work } = generation;
  const mayRun = ({ test, decision }: Draft): boolean =>
    (request.allowWrites || !test.writes) && decision?.action !== 'once';
  let hasRepeated = false;
  for (let round = 0; ; ) {
    const drafts = generation.kept.filter(mayRun);
    if (!drafts.length) return;
    const isFirst = round === 0 && !hasRepeated;
    // Only free wording gets a model. Elsewhere it would work around a wrong name, which is better repaired.
    const unresolved = drafts.filter(({ test, result }) => !result && hasFreeWording(test));
    if (work.ask && unresolved.length) await runDrafts(generation, service, unresolved, work.model);
    await runDrafts(generation, service, drafts, 'none');
    if (isFirst) for (const draft of drafts) draft.passedFirstRun = draft.hasPassed ?? false;
    await generation.save();
    if (!work.ask || round === MAX_REPAIR_ROUNDS) return;

    const faulty = drafts.filter(needsRepair);
    if (faulty.length) {
      work.tell(`Repairing ${faulty.length} of ${drafts.length} tests (round ${++round})`);
      await forEachModule(generation, (module) => {
        const own = faulty.filter((draft) => draft.module === module.name);
        return repairModule(generation, module, own, service.store);
      });
    }
    // A test that changes data may pass only once, and it takes a second run to show that.
    const mustRepeat = isFirst && drafts.some(({ test }) => test.writes);
    if (!mustRepeat && generation.kept.filter(mayRun).every(({ result }) => result)) return;
    hasRepeated = true;
  }
}

async function runDrafts(generation: Generation, service: Service, drafts: Draft[], model: string): Promise<void> {
  const { work, request } = generation;
  const suites = request.file.loaded ? [request.file.loaded] : [];
  const trial = { suites, only: drafts.map(({ id }) => id), within: work, settings: { model } };
  const relayProgress = (run: Run): void => {
    const relay = () => work.tell(`Running the drafts: ${run.progress}`);
    void run.done.then(service.events.subscribe(({ type }) => type === 'progress' && relay(), { runId: run.id }));
    relay();
  };
  const { runId, tests: proofs } = await proveSuites(service, trial, relayProgress);
  const result = await service.result(runId);
  generation.spend(result.usage);
  generation.lastRun = result;
  for (const draft of drafts) {
    const test = result.tests.find(({ id, status }) => id === draft.id && status !== 'cancelled');
    if (!test) continue;
    const weaknesses = proofs.find(({ id }) => id === draft.id)?.weaknesses ?? [];
    draft.weakness = weaknesses.map(({ line, reason, suggestion }) => `${line}: ${reason} ${suggestion}`).join(' ');
    draft.result = { ...test, runId };
    draft.hasPassed ||= test.status === 'passed';
    if (test.status === 'passed') draft.decision = undefined;
  }
  work.signal.throwIfAborted();
  const errors = result.tests.filter(({ status }) => status === 'error');
  const outage = errors.find(({ cause }) => cause === 'model' || errors.length === drafts.length);
  if (outage) throw new Error(outage.reason);
}
