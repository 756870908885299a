import type { DriverSource } from '../../drivers/driver.ts';
import { type Job, type JobHooks, type Outcome, outcomeWithoutPage } from '../../program/job.ts';
import { endingOf } from '../ending.ts';
import { secretsOf } from '../passwords.ts';
import { TestSession } from './test-session.ts';

/** Runs one test. It never rejects: whatever goes wrong is its verdict. */
export async function runJob(job: Job, drivers: DriverSource, hooks: JobHooks): Promise<Outcome> {
  try {
    const session = await TestSession.open(job, drivers, hooks, { hasAllLines: true });
    for (const line of job.lines) if (!session.ending) await session.run(line);
    return await session.close();
  } catch (error) {
    const { status, reason, cause } = endingOf(error, hooks.signal);
    return outcomeWithoutPage(status, secretsOf(job).redactMessage(reason), cause);
  }
}
