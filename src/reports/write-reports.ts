import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { cp, mkdir, readdir } from 'node:fs/promises';
import { join, relative, resolve, sep } from 'node:path';
import pLimit from 'p-limit';
import type { Evidence, RunResult, TestResult } from '../program/result.ts';
import { attemptFolder } from '../store/run-file.ts';
import { attachmentsIn } from '../store/run-store.ts';
import { ctrfReport } from './ctrf.ts';
import { junitReport } from './junit.ts';
import { failuresMarkdown, summaryMarkdown } from './markdown.ts';
import { claimOutFolder, EVIDENCE_FOLDER, JUNIT_MARK, noteCopies } from './out-folder.ts';
import type { ReportedEvidence, ReportInput } from './report-input.ts';
import { staticPages } from './static-pages.tsx';

const OPEN_FILES = 16;

type Files = Iterable<[path: string, content: string]>;

const FORMATS = {
  ctrf: (input) => [['ctrf-report.json', ctrfReport(input)]],
  junit: (input, outDir) => [['junit.xml', junitReport(input, outDir) + JUNIT_MARK]],
  summary: (input) => [['test-summary.md', summaryMarkdown(input.result)]],
  failures: (input) => [['failures.md', failuresMarkdown(input)]],
  html: (input) => staticPages(input, EVIDENCE_FOLDER, fileNameOf),
} satisfies Record<string, (input: ReportInput, outDir: string) => Files>;

interface ReportOptions {
  result: RunResult;
  evidenceOf: (testId: string, attempt?: number) => Promise<{ evidence: Evidence; folder: string } | undefined>;
  outDir: string;
  /** All of them, when left out. */
  formats?: (keyof typeof FORMATS)[];
  /** Point at the evidence where it lies. Otherwise it is copied, so that `outDir` can be moved. */
  linkEvidence?: boolean;
}

/** Runs of one server may share a folder. */
const inTurn = pLimit(1);

/** Gives the path of `index.html`. An earlier run's reports go; anyone else's files stay, and one in the way is an error. */
export function writeReports(options: ReportOptions): Promise<string> {
  return options.linkEvidence ? writeAll(options) : inTurn(writeAll, options);
}

async function writeAll(options: ReportOptions): Promise<string> {
  const { result, outDir, formats } = options;
  const limit = pLimit(OPEN_FILES);
  claimOutFolder(outDir, { keepShard: true });
  await mkdir(join(outDir, EVIDENCE_FOLDER), { recursive: true });

  const evidence = new Map<string, ReportedEvidence>();
  await limit.map(result.tests, async (test) => {
    const reported = await gatherEvidence(test, options);
    if (reported) evidence.set(test.id, reported);
  });

  const writers = formats?.map((format) => FORMATS[format]) ?? Object.values(FORMATS);
  // Each page is let go before the next is made.
  for (const write of writers)
    for (const [path, content] of write({ result, evidence }, outDir))
      writeFileSync(join(outDir, path), content, { flag: 'wx' });
  return resolve(outDir, 'index.html');
}

async function gatherEvidence(
  { id: testId, attempts = 1 }: TestResult,
  { evidenceOf, outDir, linkEvidence }: ReportOptions,
): Promise<ReportedEvidence | undefined> {
  const stored = await evidenceOf(testId);
  if (!stored) return undefined;
  const folder = linkEvidence ? stored.folder : copiedEvidenceFolder(outDir, testId);
  if (!linkEvidence) {
    await cp(stored.folder, folder, { recursive: true, force: false });
    noteCopies(folder, await readdir(stored.folder));
  }
  const path = relative(outDir, folder).replaceAll(sep, '/');
  const retried = new Map<number, ReportedEvidence>();
  for (let attempt = 1; attempt < attempts; attempt++) {
    const earlier = await evidenceOf(testId, attempt);
    if (!earlier) continue;
    const files = await attachmentsIn(earlier.folder);
    retried.set(attempt, { evidence: earlier.evidence, files, path: `${path}/${attemptFolder(attempt)}` });
  }
  return { evidence: stored.evidence, files: await attachmentsIn(stored.folder), path, retried };
}

export function copiedEvidenceFolder(outDir: string, testId: string): string {
  return join(outDir, EVIDENCE_FOLDER, fileNameOf(testId));
}

/** The hash keeps apart ids that differ only in letter case or in what a file name can't hold. */
function fileNameOf(testId: string): string {
  const hash = createHash('sha256').update(testId).digest('hex').slice(0, 8);
  return `${testId.replace(/[^\w-]+/g, '_').slice(0, 60)}-${hash}`;
}
