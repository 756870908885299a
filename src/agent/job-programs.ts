import type { Job } from '../program/job.ts';
import type { Program } from '../program/program.ts';
import { isBound, isUnread } from '../program/recording.ts';
import { phraseOf } from '../resolve/read/wanted.ts';
import type { Attempt } from './attempt.ts';
import { whyStale } from './old-entries.ts';
import { secretsOf } from './passwords.ts';
import type { RecordingUpdater } from './recording-updater.ts';
import { openRecording } from './stored-recording.ts';
import { Variables } from './variables.ts';

/** What is known of a job's lines before it runs. */
export function preview(job: Job): Pick<Attempt, 'job' | 'variables' | 'secrets'> & { updater: RecordingUpdater } {
  const secrets = secretsOf(job);
  const data = { job, secrets, variables: new Variables(job, secrets) };
  return { ...data, updater: openRecording(job.lines, job.recording ?? [], data) };
}

/** What each line of a job resolves to with no page and no model. Nothing, for a line that would need a model. */
export function programsOf(job: Job): (Program | undefined)[] {
  const { updater, variables } = preview(job);
  return job.lines.map((line, index) => {
    const entry = updater.recorded(index);
    const isWhole =
      entry && isBound(entry) && !entry.nextReading && !(isUnread(entry) && whyStale(entry.program, line));
    const known = line.waive ? [] : (line.program ?? (isWhole ? entry.program : phraseOf(line)));
    return known && variables.portable(known);
  });
}
