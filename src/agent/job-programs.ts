import { Secrets } from '../evidence/secrets.ts';
import type { Job } from '../program/job.ts';
import type { Program } from '../program/program.ts';
import { parsePhrase } from '../resolve/phrases/parse.ts';
import { openRecording } from './stored-recording.ts';
import { Variables } from './variables.ts';

/** What each line of a job resolves to with no page and no model. Nothing, for a line that would need a model. */
export function programsOf(job: Job): (Program | undefined)[] {
  const secrets = new Secrets(job.secrets);
  const variables = new Variables(job, secrets);
  const updater = openRecording(job.lines, job.recording ?? [], { job, variables, secrets });
  return job.lines.map(({ text, role, program, waive }, index) => {
    const known = waive ? [] : (program ?? updater.recorded(index)?.program ?? parsePhrase(text, role));
    return known && variables.portable(known);
  });
}
