import { randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { z } from 'zod';
import { hasCode } from '../program/files.ts';
import { type RunResult, runResultSchema } from '../program/result.ts';

export const RUN_VERSION = 1;
export const RUN_FILE = 'run.json';
/** A finished run without its tests, so that lists need not read them. */
export const OVERVIEW_FILE = 'overview.json';
/** Left in a run's folder by another process, to ask the owner to stop. */
export const CANCEL_FILE = 'cancel.request';
export const EVIDENCE_FILE = 'evidence.json';
export const attemptFolder = (attempt: number): string => `attempt-${attempt}`;

const ownerSchema = z.object({ pid: z.number().int().positive(), host: z.string() });
type Owner = z.infer<typeof ownerSchema>;

export const runFileSchema = z.object({ version: z.literal(RUN_VERSION), owner: ownerSchema, result: runResultSchema });
export type RunFile = z.infer<typeof runFileSchema>;

export const overviewFileSchema = z.object({
  version: z.literal(RUN_VERSION),
  result: runResultSchema.omit({ tests: true }),
});
export type RunOverview = Omit<RunResult, 'tests'>;

export const RUN_ID = /^\d{8}-\d{6}-\d{3}[a-f\d]{5}$/;

let lastStart = 0;

/** Such as 20261225-195232-041c9f2e: the time in UTC, so that ids sort by age, and a random end. */
export function newRunId(): string {
  lastStart = Math.max(Date.now(), lastStart + 1);
  const digits = new Date(lastStart).toISOString().replace(/\D/g, '');
  return `${digits.slice(0, 8)}-${digits.slice(8, 14)}-${digits.slice(14)}${randomBytes(3).toString('hex').slice(1)}`;
}

export function isOver(state: RunResult['state']): boolean {
  return state !== 'running' && state !== 'waiting';
}

export function thisProcess(): Owner {
  return { pid: process.pid, host: hostname() };
}

const SILENCE_ELSEWHERE_MS = 60_000;
/** Here a live process id is the better sign; only a long silence shows that another process has taken the id. */
const SILENCE_HERE_MS = 600_000;

export function isDead(owner: Owner, heartbeatMs: number): boolean {
  const silence = Date.now() - heartbeatMs;
  if (owner.host !== hostname()) return silence > SILENCE_ELSEWHERE_MS;
  try {
    process.kill(owner.pid, 0);
  } catch (error) {
    if (hasCode(error, 'ESRCH')) return true;
  }
  return silence > SILENCE_HERE_MS;
}
