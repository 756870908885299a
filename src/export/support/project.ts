import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { TestInfo } from '@playwright/test';
import type { Job, Outcome } from '../../program/job.ts';
import { PLAN_FILE, type Plan } from '../plan.ts';

const SECRET_VARIABLE = 'PLAINPROOF_SECRET_';

/** This code runs from support/ in an exported project. */
const root = join(dirname(fileURLToPath(import.meta.url)), '..');
/** Not among the test results, which are often published. */
const capturesFile = join(root, '.auth/captures.json');

/** What a setup remembered, and which of that is secret. */
type Captures = Pick<Outcome, 'captures' | 'hidden'>;
const captures = new Map<string, Captures>();

export const plan: Plan = JSON.parse(readFileSync(join(root, PLAN_FILE), 'utf8'));

/** What every job takes from the project and the environment. */
export function commonParts(url: string): Partial<Job> {
  const { env } = process;
  const secrets = Object.entries(env).flatMap(([name, value]) =>
    name.startsWith(SECRET_VARIABLE) && value ? [[name.slice(SECRET_VARIABLE.length), value]] : [],
  );
  const letters = env.PLAINPROOF_LETTER_OPENER_URL;
  const mailpit = env.PLAINPROOF_MAILPIT_URL;
  return {
    url,
    writtenUrl: plan.writtenUrl === url ? undefined : plan.writtenUrl,
    allowedOrigins: plan.allowedOrigins,
    stepTimeoutMs: Number(env.PLAINPROOF_STEP_TIMEOUT) * 1000 || plan.stepTimeoutMs,
    secrets: Object.fromEntries(secrets),
    folder: join(root, 'files'),
    mailbox: mailpit
      ? { kind: 'mailpit', url: mailpit }
      : letters
        ? { kind: 'letter-opener', url: letters }
        : undefined,
    frozen: true,
  };
}

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { mode: 0o600 });
}

export function keepCaptures(id: string, values: Captures): void {
  if (id === plan.suiteSetup) write(capturesFile, JSON.stringify(values));
  else captures.set(id, values);
}

export function capturesOf(id: string): Captures | undefined {
  if (id !== plan.suiteSetup) return captures.get(id);
  return existsSync(capturesFile) ? JSON.parse(readFileSync(capturesFile, 'utf8')) : undefined;
}

/** Playwright starts a new process after each failure, and empties this folder before each run. */
const markOf = (id: string, { project }: TestInfo): string =>
  join(project.outputDir, '.verdicts', Buffer.from(id).toString('hex').slice(0, 200));

export const markEnded = (id: string, passed: boolean, info: TestInfo): void => write(markOf(id, info), String(passed));

/** Nothing, for a test that has not ended in this run. */
export function hasPassed(id: string, info: TestInfo): boolean | undefined {
  return existsSync(markOf(id, info)) ? readFileSync(markOf(id, info), 'utf8') === 'true' : undefined;
}
