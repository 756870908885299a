// A password that a line spells out is stored as a short checksum. On replay, the test's own lines give it back.

import { createHash } from 'node:crypto';
import { mapStrings } from '../program/expression.ts';
import type { Job } from '../program/job.ts';
import { escapeRegExp } from '../program/pattern.ts';
import type { TestRecording } from '../program/recording.ts';
import { isCommon } from './secret-pattern.ts';
import { mapTexts, replaceMatches, type Secret, type Secrets } from './secrets.ts';
import type { Voice } from './voices.ts';

const GAP = /\{\{hidden#[\da-f]{4}\}\}/g;

/** Too short to find the value by, and long enough to notice that a line has changed. */
const gapFor = (value: string): string => `{{hidden#${createHash('sha256').update(value).digest('hex').slice(0, 4)}}}`;

/** The values of a stored text's gaps, if it stands for this text. */
function gapValues(stored: string, text: string): string[] | undefined {
  const gaps = stored.match(GAP);
  if (!gaps) return stored === text ? [] : undefined;
  const values = new RegExp(`^${stored.split(GAP).map(escapeRegExp).join('(.+?)')}$`, 's').exec(text)?.slice(1);
  return values?.every((value, at) => gapFor(value) === gaps[at]) ? values : undefined;
}

/** The stored key and its recording. A login's key holds the values of its flow, so it may have gaps too. */
export function entryUnder(recordings: Map<string, TestRecording>, key: string): [string, TestRecording] | undefined {
  const exact = recordings.get(key);
  if (exact) return [key, exact];
  return key.includes('="') ? [...recordings].find(([stored]) => gapValues(stored, key)) : undefined;
}

export const recordingUnder = (recordings: Map<string, TestRecording>, key: string): TestRecording | undefined =>
  entryUnder(recordings, key)?.[1];

/** What a test is given apart from its lines' text. */
export const valuesOf = ({ lines, variables }: Pick<Job, 'lines' | 'variables'>): string[] =>
  [variables, ...lines.map((line) => line.variables ?? {})].flatMap((values) => Object.values(values));

export function concealText(
  text: string,
  secrets: Secrets,
  voice: Voice = 'data',
  counts: (secret: Secret) => boolean = () => true,
): string {
  const matches = secrets.matchesIn(text, voice).filter(({ secret }) => secret.source !== 'given' && counts(secret));
  return replaceMatches(text, matches, ({ start, end }) => gapFor(text.slice(start, end)));
}

/** A common word is left out only if the test gives it back. Otherwise it is there by chance, and a replay needs it. */
export function conceal(recording: TestRecording, secrets: Secrets, variables: string[]): TestRecording {
  const lines = recording.map(({ line }) => line).join('\n');
  const spelled = new Set(secrets.matchesIn(lines).map(({ secret }) => secret));
  const counts = (secret: Secret): boolean =>
    !isCommon(secret.value) || variables.includes(secret.value) || (secret.source === 'written' && spelled.has(secret));
  return secrets.isEmpty
    ? recording
    : mapTexts(recording, (text, voice) => concealText(text, secrets, voice === 'name' ? voice : 'data', counts));
}

/** Fills the gaps from a test's lines and values. An entry that needs a value which the test lacks is left out. */
export function reveal(recording: TestRecording, lines: string[], values: string[]): TestRecording {
  if (!JSON.stringify(recording).includes('{{hidden#')) return recording;
  const spelled = recording.flatMap(({ line }) => lines.flatMap((text) => gapValues(line, text) ?? []));
  const known = new Map([...values, ...spelled].map((value) => [gapFor(value), value]));
  return mapStrings(recording, (text) => text.replace(GAP, (gap) => known.get(gap) ?? gap)).filter(
    // A fingerprint only helps to find an element again.
    (entry) => !JSON.stringify(entry, (key, item) => (key === 'seen' ? undefined : item)).includes('{{hidden#'),
  );
}
