import { existsSync, lstatSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../program/user-error.ts';

export const EVIDENCE_FOLDER = 'evidence';
export const JUNIT_MARK = '<!-- Written by plainproof -->\n';
const SHARD_FILE = 'shard.json';
/** In a test's folder, the names that were copied into it. */
const COPIES_FILE = '.copies';

const PAGE = /^<!doctype html><html lang="en">.*?<title>[^<]* · plainproof<\/title>/s;
const MARKDOWN = /^# .*\n\n.* · run \d{8}-\d{6}-\d{3}[a-f\d]{5}\n/;

/** Our files are known by what they hold, not by a list, so that a folder that was copied or half written is too. */
const SIGNS: Record<string, RegExp> = {
  'index.html': PAGE,
  'failures.md': MARKDOWN,
  'test-summary.md': MARKDOWN,
  'junit.xml':
    /<!-- Written by plainproof -->|<properties>\s*<property name="status" value="(passed|failed|inconclusive|error|skipped|cancelled)"\/>/,
  'ctrf-report.json': /"generatedBy": ?"plainproof"/,
  [SHARD_FILE]: /^\{"version":\d+,"index":\d+,"count":\d+,"plan":/,
};
const ASSETS = ['page.css', 'page.js'];

const entryAt = (path: string) => lstatSync(path, { throwIfNoEntry: false });
const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
const bears = (file: string, sign: RegExp): boolean =>
  Boolean(entryAt(file)?.isFile()) && sign.test(readFileSync(file, 'utf8'));

export function holdsShard(folder: string): boolean {
  return existsSync(join(folder, SHARD_FILE));
}

export function noteCopies(folder: string, names: string[]): void {
  writeFileSync(join(folder, COPIES_FILE), names.join('\n'));
}

/** Deletes the reports and evidence of earlier runs, and nothing else. */
export function clearOutFolder(folder: string, { keepShard = false } = {}): void {
  if (!isFolder(folder)) return;
  const evidence = join(folder, EVIDENCE_FOLDER);
  if (isFolder(evidence)) clearEvidence(evidence);
  for (const [name, sign] of Object.entries(SIGNS)) {
    if (!(keepShard && name === SHARD_FILE) && bears(join(folder, name), sign)) rmSync(join(folder, name));
  }
}

function clearEvidence(evidence: string): void {
  const names = readdirSync(evidence);
  const pages = names.filter((name) => /-[a-f\d]{8}\.html$/.test(name) && bears(join(evidence, name), PAGE));
  // The styles and the script are written with the pages, and only then.
  const assets = pages.length > 0 ? names.filter((name) => ASSETS.includes(name)) : [];
  for (const name of [...assets, ...pages]) rmSync(join(evidence, name));
  for (const name of names) {
    if (/-[a-f\d]{8}$/.test(name) && entryAt(join(evidence, name))?.isDirectory()) clearCopies(join(evidence, name));
  }
  if (names.length > 0 && entryAt(evidence)?.isDirectory()) removeIfEmpty(evidence);
}

/** What someone put beside the evidence stays. An upload may have dropped the hidden list; then all of it is ours. */
function clearCopies(folder: string): void {
  if (!bears(join(folder, 'evidence.json'), /^\{"version":\d+,.*"lines":/s)) return;
  const list = join(folder, COPIES_FILE);
  const copies = existsSync(list) ? [...readFileSync(list, 'utf8').split('\n'), COPIES_FILE] : undefined;
  for (const name of readdirSync(folder))
    if (copies?.includes(name) ?? true) rmSync(join(folder, name), { recursive: true });
  removeIfEmpty(folder);
}

function removeIfEmpty(folder: string): void {
  if (readdirSync(folder).length === 0) rmdirSync(folder);
}

/** Clears the folder, and throws a UserError if a report would then replace someone else's file. */
export function claimOutFolder(folder: string, { keepShard = false } = {}): void {
  clearOutFolder(folder, { keepShard });
  const evidence = join(folder, EVIDENCE_FOLDER);
  const reports = Object.keys(SIGNS).filter((name) => !(keepShard && name === SHARD_FILE));
  const files = [...reports.map((name) => join(folder, name)), ...ASSETS.map((name) => join(evidence, name))];
  const taken = [folder, evidence].find((path) => existsSync(path) && !isFolder(path)) ?? files.find(entryAt);
  if (taken) {
    throw new UserError(
      `${taken} was not written by plainproof, and is in the way of the reports. Give another --out, or move it.`,
    );
  }
}
