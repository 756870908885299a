import type { Job, Outcome } from '../../program/job.ts';
import { findWeaknesses } from './find-weaknesses.ts';
import { rehearsalOf } from './rehearsal.ts';
import type { Weakness } from './weakness.ts';

export interface Proof {
  /** `unproved`: the test did not pass, so there is nothing to prove. */
  status: 'sound' | 'weak' | 'unproved';
  weaknesses: Weakness[];
  /** Of the test's one real run, with its verdict, evidence and recording. */
  outcome: Outcome;
}

/** Runs a test for real, once, and finds the checks that could not have failed. Some tests are rehearsed first. */
export async function proveJob(job: Job, perform: (job: Job) => Promise<Outcome>): Promise<Proof> {
  const rehearsal = rehearsalOf(job);
  // It goes first: afterwards, an app that keeps its data would still show what the real run had saved.
  const rehearsed = rehearsal && (await perform(rehearsal.job));
  const outcome = await perform({ ...job, trial: 'observe' });
  if (outcome.verdict.status !== 'passed' || !outcome.trial) return { status: 'unproved', weaknesses: [], outcome };

  const passedWithout = rehearsed?.verdict.status === 'passed' && !rehearsed.trial?.heldBack;
  const weaknesses = findWeaknesses(job, outcome.trial, passedWithout ? rehearsal?.line : undefined);
  return { status: weaknesses.length ? 'weak' : 'sound', weaknesses, outcome };
}
