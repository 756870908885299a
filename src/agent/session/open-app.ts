import { ActionError } from '../../drivers/action-error.ts';
import type { Job } from '../../program/job.ts';
import { Stop } from '../ending.ts';
import { resumeLogin } from '../login.ts';
import type { ServiceAttempt } from '../ops/services.ts';
import { openRecording } from '../stored-recording.ts';
import { playLine } from './play-line.ts';

const GATEWAY_ERRORS = new Set([502, 503, 504]);

/** Opens the page that the test starts on, signed in if it asks for that. */
export async function openApp(attempt: ServiceAttempt): Promise<void> {
  const { job, driver, services } = attempt;
  await services.beforeOpening();
  if (!job.login) return open(attempt, job.start ?? job.url);
  if (!(await resumeLogin(driver, job.login.saved))) await signIn(attempt, job.login);
  if (job.start) await open(attempt, job.start);
}

async function open({ driver, variables }: ServiceAttempt, written: string): Promise<void> {
  variables.require(written);
  await driver.act({ do: 'open', address: variables.address(variables.expand(variables.portable(written))) });
  const { status = 200, url } = await driver.look('ready');
  if (GATEWAY_ERRORS.has(status)) throw new ActionError('target-down', `${url} answered with HTTP ${status}.`);
}

async function signIn(attempt: ServiceAttempt, { lines, recording = [] }: NonNullable<Job['login']>): Promise<void> {
  await open(attempt, attempt.job.url);
  const updater = openRecording(lines, recording, attempt);
  for (const [index, line] of lines.entries()) {
    const { ending } = await playLine(attempt, { line, index, updater });
    if (!ending) continue;
    const reason = `The login failed at "${ending.line}". ${ending.reason}`;
    throw new Stop(ending.status === 'failed' ? { status: 'inconclusive', cause: 'precondition', reason } : ending);
  }
}
