import type { OpOf, Program } from '../../../program/program.ts';
import { detailsOf, merge } from '../grammar/details.ts';
import { formsOf } from '../grammar/form.ts';
import type { Span } from '../grammar/span.ts';
import { readWords } from '../parts/literals.ts';
import { readBe } from '../parts/verbs.ts';

type Fields = Partial<OpOf<'download'>>;

function readFileName(span: Span): string | undefined {
  const text = span.quotation ?? (span.length === 1 && !span.hasQuotes ? span.text : '');
  return /^[^/]+\.[a-z\d]{1,5}$/i.test(text) ? text : undefined;
}

const pieces = {
  words: readWords,
  file: readFileName,
  kind: (span: Span) => /^\.?(csv|pdf|zip|json|xml|xlsx|docx|txt|png|ics)$/i.exec(span.text)?.[1]?.toLowerCase(),
};

const detail = formsOf<Fields>()(pieces);
const NAME = '[with a|with the|its|whose] (name|filename|file name)';
const readDetails = detailsOf([
  detail(`([is|should be] (named|called)|${NAME} [is|should be]) ({file}|{words})`, 'named "a.csv"', (s) => ({
    name: s.file ?? s.words,
  })),
  detail(`${NAME} (contains|containing) {words}`, 'name contains "a"', (s) => ({ name: `*${s.words}*` })),
  detail(`${NAME} (starts|starting) with {words}`, 'name starts with "a"', (s) => ({ name: `${s.words}*` })),
  detail(`${NAME} (ends|ending) (with|in) {words}`, 'name ends with "a"', (s) => ({ name: `*${s.words}` })),
  detail(
    '[that|which|it] (contains|containing|includes|should (contain|include)) [the text] {words}',
    'containing "a"',
    (s) => ({ contains: s.words }),
  ),
  detail('[that|which|it] (does|should) not (contain|include) [the text] {words}', 'does not contain "a"', (s) => ({
    lacks: s.words,
  })),
]);

const form = formsOf<Program>()({ ...pieces, be: readBe, before: readDetails, after: readDetails });

function download(
  s: { file?: string; kind?: string; before?: Fields; after?: Fields },
  not?: boolean,
): Program | undefined {
  const named = merge({ name: s.file ?? (s.kind && `*.${s.kind}`) }, s.before);
  const fields = named && merge(named, s.after);
  // That no file with such content came would be true of a file that could not be read.
  return fields && !(not && (fields.contains ?? fields.lacks)) ? [{ ...fields, op: 'download', not }] : undefined;
}

const DOWNLOADED = '(({be}|was|gets|has been) downloaded|downloads)';

export const DOWNLOADS = [
  form(
    `[a|an|the] (file [{file}]|{file} [file]|{kind} [file]) [{before}] ${DOWNLOADED} [{after}]`,
    'A file named "orders.csv" is downloaded',
    (s) => download(s, s.be?.not),
  ),
  form(
    '(a|the) download (starts|begins|completes|finishes|is (started|triggered|complete))|the download to (finish|complete)',
    'A download starts',
    () => download({}),
  ),
  form(`(no (file|{kind} [file])|nothing) ${DOWNLOADED}|no download (starts|begins)`, 'No file is downloaded', (s) =>
    s.be?.not ? undefined : download(s, true),
  ),
  form(
    "[the] (downloaded (file|file's|{kind} [file]|[file] {file})|download) {after}",
    'The downloaded file contains "Oak Desk"',
    (s) => download(s),
  ),
];
