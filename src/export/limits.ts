import { programsOf } from '../agent/job-programs.ts';
import { jobSchema } from '../program/job.ts';
import { isCheck, type Op } from '../program/program.ts';
import type { PlannedJob } from './plan.ts';

const UNAVAILABLE: Partial<Record<Op['op'], string>> = {
  judge: 'It takes a model to judge.',
  audit: 'An audit needs a browser of its own.',
  baseline: 'Screenshot baselines are not exported.',
};

/** What is known beforehand to fail in a project with no model, and what is left to do by hand. */
export function notesOn(
  owner: string,
  { lines, recording, purpose }: PlannedJob,
  url = 'http://app.invalid',
): string[] {
  const programs = programsOf(jobSchema.parse({ id: owner, title: owner, url, lines, recording }));
  const failures = lines.flatMap(({ text, unsupported }, index) => {
    const ops = programs[index];
    const reasons = ops?.flatMap(({ op }) => UNAVAILABLE[op] ?? []) ?? [
      'It has no recording. Run the suite once with a model, and export again.',
    ];
    const reason = unsupported ?? reasons[0];
    return reason ? `"${text}": ${reason}` : [];
  });
  const checks = lines.some(({ role }, index) => role !== 'precondition' && (programs[index]?.some(isCheck) ?? true));
  if (purpose === 'test' && !checks) failures.push('It checks nothing.');
  const uploads = programs.flat().flatMap((op) => (op?.op === 'upload' ? op.files : []));
  return [
    ...failures.map((failure) => `${owner} will fail. ${failure}`),
    ...uploads.map((name) => `Copy ${name} into files/, for ${owner} to upload.`),
  ];
}
