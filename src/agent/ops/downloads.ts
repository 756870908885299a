import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { text as readText } from 'node:stream/consumers';
import { holds } from '../../checks/compare.ts';
import { type Download, need } from '../../drivers/capabilities.ts';
import { clip } from '../../program/clip.ts';
import type { OpOf } from '../../program/program.ts';
import { Stop } from '../ending.ts';
import { conclude } from '../run-check.ts';
import type { Step } from '../step.ts';
import { readJson } from './json.ts';
import { pollOffClock, waitMs, watchFor } from './poll.ts';
import type { ServiceAttempt } from './services.ts';
import { fitsGlob } from './url-pattern.ts';

const MAX_BYTES = 20_000_000;

async function textOf(download: Download): Promise<string> {
  const { name } = download;
  const refuse = (why: string): Stop =>
    new Stop({
      status: 'inconclusive',
      cause: 'unsupported',
      reason: `The content of "${name}" can't be checked: ${why}.`,
    });
  const path = await download.path();
  if (!path) throw refuse('the file is out of reach, as it is on a remote browser');
  const { size } = await stat(path);
  if (size > MAX_BYTES) throw refuse(`it is larger than ${MAX_BYTES / 1e6} MB`);
  const bytes = await readFile(path);
  const text = new TextDecoder().decode(bytes);
  if (!isUtf8(bytes) || text.includes('\0') || text.startsWith('%PDF')) throw refuse('it is not a UTF-8 text file');
  return text;
}

const SIGNATURES: [ending: RegExp, start: RegExp][] = [
  [/\.pdf$/i, /%PDF-/],
  [/\.(zip|xlsx|docx|pptx)$/i, /^PK/],
  [/\.png$/i, /^.PNG/],
  [/\.(csv|json|txt|ics)$/i, /^(?!\s*<(!doctype html|html))/i],
];

/** Why it is not the file that its name promises, as when an error page was saved in its place. */
async function flawIn(download: Download): Promise<string | undefined> {
  const failure = await download.failure();
  if (failure) return `broke off (${failure})`;
  const [, signature] = SIGNATURES.find(([ending]) => ending.test(download.name)) ?? [];
  const path = signature && (await download.path());
  if (!path) return undefined;
  const start = await readText(createReadStream(path, { end: 1023, encoding: 'latin1' }));
  if (signature.test(start)) return undefined;
  return start ? 'holds another kind of content' : 'is empty';
}

/** In "Desk,12,3" there is no number "12,3", so a CSV file is searched cell by cell as well, and JSON without its escapes. */
async function readingsOf(name: string, text: string): Promise<string[]> {
  if (/\.json$/i.test(name)) return [text, JSON.stringify(readJson(text), null, 1) ?? ''];
  if (!/\.csv$/i.test(name)) return [text];
  const { parse } = await import('csv-parse/sync');
  const rows: string[][] = parse(text, { relax_column_count: true, relax_quotes: true, skip_records_with_error: true });
  return [text, rows.map((cells) => cells.join(' | ')).join('\n')];
}

export async function checkDownload(attempt: ServiceAttempt, step: Step, written: OpOf<'download'>): Promise<void> {
  need(attempt.driver.downloads, 'see downloads');
  const { effects } = attempt.services;
  const { name, contains, lacks, not, wait } = attempt.variables.expand(written);
  const find = (): Download | undefined =>
    (name === undefined ? effects.downloadInHand : undefined) ??
    effects.downloads.findLast((file) => name === undefined || fitsGlob(name.toLowerCase(), file.name.toLowerCase()));
  // A report takes a while to make, but once a file has come there is little reason to wait for another.
  if (!not) await pollOffClock(attempt, waitMs(attempt, wait ?? true), () => effects.downloads[0]);
  const download = await (not
    ? watchFor(attempt, wait, find)
    : pollOffClock(attempt, effects.downloads.length ? waitMs(attempt, wait) : 0, find));
  const failure = not || !download ? undefined : await flawIn(download);
  effects.downloadInHand = download ?? effects.downloadInHand;
  const names = (download ? [download] : effects.downloads).map((file) => `"${file.name}"`).join(', ');
  conclude(attempt, step, {
    kind: 'computed',
    subject: name === undefined ? 'a file' : `a file named "${name}"`,
    expected: not ? 'not be downloaded' : 'be downloaded',
    observed: failure ? `${names}, which ${failure}` : names || 'no download since the last action',
    held: not ? !download : download !== undefined && !failure,
  });
  if (!download || (contains ?? lacks) === undefined) return;

  const text = await textOf(download);
  const readings = await readingsOf(download.name, text);
  const observed = text ? `"${clip(attempt.secrets.redact(text.slice(0, 10_000)), 400)}"` : 'an empty file';
  const check = { kind: 'computed', subject: `the file ${names}`, observed } as const;
  if (contains !== undefined) {
    const held = readings.some((reading) => holds(reading, contains, { is: 'contains' }));
    conclude(attempt, step, { ...check, expected: `contain "${contains}"`, held });
  }
  if (lacks !== undefined) {
    const held =
      text.trim() !== '' && readings.every((reading) => holds(reading, lacks, { is: 'contains', not: true }));
    conclude(attempt, step, { ...check, expected: `not contain "${lacks}"`, held });
  }
}
