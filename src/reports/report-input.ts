import type { Evidence, RunResult } from '../program/result.ts';

/** A test's evidence as a report sees it. */
export interface ReportedEvidence {
  evidence: Evidence;
  /** The attachments that exist, by name. */
  files: string[];
  /** The folder that holds them, relative to the report and with forward slashes. */
  path: string;
  /** The attempts that were retried, by their numbers. */
  retried?: Map<number, ReportedEvidence>;
}

export interface ReportInput {
  result: RunResult;
  evidence: Map<string, ReportedEvidence>;
}

export function urlOfPath(path: string): string {
  // Brackets would end a Markdown link.
  return path
    .split('/')
    .map((part) => encodeURIComponent(part).replaceAll('(', '%28').replaceAll(')', '%29'))
    .join('/');
}
