import type { Job, Outcome } from '../../program/job.ts';
import type { Run } from '../../runner/run.ts';
import type { Service } from '../../runner/service.ts';
import { proveSuites } from '../prove/prove-suites.ts';
import { type Draft, hasFreeWording, linesOf } from './draft.ts';
import { forEachModule } from './for-each-module.ts';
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
    let drafts = generation.kept.filter(mayRun);
    if (!drafts.length) return;
    const isFirst = round === 0 && !hasRepeated;
    // Only free wording gets a model. Elsewhere it would work around a wrong name, which is better repaired.
    const unresolved = drafts.filter(({ test, result }) => !result && hasFreeWording(test));
    if (work.ask && unresolved.length) await runDrafts(generation, service, unresolved, work.model);
    await runDrafts(generation, service, drafts.filter(mayRun), 'none');
    drafts = drafts.filter(mayRun);
    if (isFirst) for (const draft of drafts) draft.passedFirstRun = draft.hasPassed ?? false;
    await generation.save();
    if (!work.ask || round === MAX_REPAIR_ROUNDS) return;

    const faulty = drafts.filter(needsRepair);
    if (faulty.length) {
      generation.tell(`Repairing ${faulty.length} of ${drafts.length} tests (round ${++round})`);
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
  if (!drafts.length) return;
  const { work, request, safety } = generation;
  const { passwords, variables, secrets, allowWrites, file } = request;
  const writers = new Set<string>();
  const around = async (job: Job, perform: (job: Job) => Promise<Outcome>): Promise<Outcome> => {
    const outcome = await perform(allowWrites ? job : { ...job, readOnly: safety.readOnly });
    if (safety.blamed(outcome.heldBack)) writers.add(job.id);
    return outcome;
  };
  const trial = {
    suites: file.loaded ? [file.loaded] : [],
    only: drafts.map(({ id }) => id),
    within: work,
    settings: { model, variables },
    around,
  };
  const relayProgress = (run: Run): void => {
    const relay = () => generation.tell(`Running the drafts: ${run.progress}`);
    void run.done.then(service.events.subscribe(({ type }) => type === 'progress' && relay(), { runId: run.id }));
    relay();
  };
  let started: Run | undefined;
  const { runId, tests: proofs } = await proveSuites(service, trial, (run) => {
    // Some of these are in no environment. The run has not yet begun its first job.
    for (const { suite } of run.tests) Object.assign(suite.secrets, secrets.values);
    relayProgress(run);
    started = run;
  });
  passwords.learnFrom(started?.secrets.hidden);
  const result = await service.result(runId);
  generation.spend(result.usage);
  generation.lastRun = result;
  for (const draft of drafts) {
    const test = result.tests.find(({ id, status }) => id === draft.id && status !== 'cancelled');
    if (!test) continue;
    if (writers.has(draft.id)) {
      Object.assign(draft, { test: { ...draft.test, writes: true }, result: undefined });
      continue;
    }
    // Cleaning up is not what a test is there to show.
    const found = proofs.find(({ id }) => id === draft.id)?.weaknesses ?? [];
    const weaknesses = found.filter(
      ({ line }) => [...draft.test.steps, ...draft.test.expected].includes(line) || !draft.test.cleanup?.includes(line),
    );
    draft.weakness = weaknesses.map(({ line, reason, suggestion }) => `${line}: ${reason} ${suggestion}`).join(' ');
    draft.result = { ...test, runId };
    draft.hasPassed ||= test.status === 'passed';
    if (test.status === 'passed') draft.decision = undefined;
  }
  const exposed = drafts.filter((draft) => {
    const lines = linesOf(draft.test).join();
    generation.revise(draft, generation.vetted(draft.test));
    return linesOf(draft.test).join() !== lines;
  });
  work.signal.throwIfAborted();
  if (exposed.length) {
    // The run has shown a field to be for a password. Running the mended lines replaces their recordings too.
    await generation.save();
    return runDrafts(
      generation,
      service,
      exposed.filter(({ id }) => !writers.has(id)),
      model,
    );
  }
  const errors = result.tests.filter(({ status }) => status === 'error');
  const outage = errors.find(({ cause }) => cause === 'model' || errors.length === drafts.length);
  if (outage) throw new Error(outage.reason);
}
