import type { OpOf } from '../../../program/program.ts';
import { refine, shaped } from '../grammar/form.ts';
import { detailsOf, merge } from '../grammar/list.ts';
import type { Span } from '../grammar/span.ts';
import { readWords } from '../parts/literals.ts';
import { type Built, type Read, tableOf } from './table.ts';

const readFileName = shaped(/^[^/]+\.[a-z\d]{1,5}$/i);
const glob = (before: string, after: string) => refine(readWords, (words) => before + words + after);

const NAME = '[with a|with the|its|whose] (name|filename|file name)';
const readDetails = detailsOf<Partial<OpOf<'download'>>>(
  { file: readFileName, words: readWords, part: glob('*', '*'), start: glob('', '*'), end: glob('*', '') },
  `([is|should be] (named|called)|${NAME} [is|should be]) ({name:file}|{name:words})`,
  `${NAME} (contains|containing) {name:part}`,
  `${NAME} ((starts|starting) with {name:start}|(ends|ending) (with|in) {name:end})`,
  '[that|which|it] (contains|containing|includes|should (contain|include)) [the text] {contains:words}',
  '[that|which|it] (does|should) not (contain|include) [the text] {lacks:words}',
);

const slots = {
  file: readFileName,
  kind: (span: Span) => /^\.?(csv|pdf|zip|json|xml|xlsx|docx|txt|png|ics)$/i.exec(span.text)?.[1]?.toLowerCase(),
  before: readDetails,
  after: readDetails,
};
const form = tableOf(slots);

function download({ file, kind, before, after, mood: { not } }: Read<typeof slots>): Built {
  const fields = merge({ name: file ?? (kind && `*.${kind}`) }, before, after);
  // That no file with such content came would be true of a file that could not be read.
  return fields && !(not && (fields.contains ?? fields.lacks)) && { ...fields, op: 'download', not };
}

const DOWNLOADED = '(({be}|was|gets|has been) downloaded|downloads)';

export const DOWNLOADS = [
  form(
    `[a|an|the] (file [{file}]|{file} [file]|{kind} [file]) [{before}] ${DOWNLOADED} [{after}]`,
    'A file named "orders.csv" is downloaded',
    download,
  ),
  form(
    `({no} (file|{kind} [file])|{nothing}) ${DOWNLOADED}|{no} download (starts|begins)`,
    'No file is downloaded',
    download,
  ),
  form(
    '(a|the) download (starts|begins|completes|finishes|is (started|triggered|complete))|the download to (finish|complete)',
    'A download starts',
    download,
  ),
  form(
    "[the] (downloaded (file|file's|{kind} [file]|[file] {file})|download) {after}",
    'The downloaded file contains "Oak Desk"',
    download,
  ),
];
