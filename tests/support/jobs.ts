import { type Job, jobSchema } from '../../src/program/job.ts';

/** A job whose lines are all steps. */
export function jobOf(url: string, lines: string[], more: Partial<Job> = {}): Job {
  return jobSchema.parse({
    id: 'T-1',
    title: 'A test',
    url,
    lines: lines.map((text) => ({ text, role: 'step' })),
    ...more,
  });
}
