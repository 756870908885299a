import { conceal, reveal, valuesOf } from '../evidence/mask-recording.ts';
import type { Line } from '../program/job.ts';
import type { TestRecording } from '../program/recording.ts';
import type { Attempt } from './attempt.ts';
import { RecordingUpdater } from './recording-updater.ts';

type Data = Pick<Attempt, 'job' | 'variables' | 'secrets'>;

/** Its keys are masked of given secrets alone, since the hidden ones differ from run to run. */
export function openRecording(
  lines: Line[],
  stored: TestRecording,
  { job, variables, secrets }: Data,
): RecordingUpdater {
  for (const { text } of lines) secrets.noteNearMisses(text);
  const { given } = secrets;
  const texts = lines.map(({ text }) => given.redact(variables.portable(text)));
  const values = [...valuesOf({ ...job, lines }), ...secrets.all.map(({ value }) => value)];
  const shared = reveal(job.shared ?? [], texts, values);
  return new RecordingUpdater(lines, reveal(stored, texts, values), { variables, secrets: given }, shared);
}

/** The recording as it may be stored. */
export function sealRecording(recording: TestRecording, { job, variables, secrets }: Data): TestRecording {
  return conceal(secrets.given.redactAll(variables.withoutHidden(recording)), secrets, valuesOf(job));
}
