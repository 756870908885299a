import { dirname } from 'node:path';
import type { Settings } from '../config/settings.ts';
import type { Job } from '../program/job.ts';
import type { PlannedSuite, PlannedTest } from './planned.ts';

type JobParts = Pick<Job, 'id' | 'title' | 'lines' | 'variables' | 'browser'> & Partial<Job>;

function mailboxOf({ mailpitUrl, letterOpenerUrl }: Settings): Job['mailbox'] {
  if (mailpitUrl) return { kind: 'mailpit', url: mailpitUrl };
  return letterOpenerUrl ? { kind: 'letter-opener', url: letterOpenerUrl } : undefined;
}

/** A job of a suite: a test, or a routine such as its setup. */
export function buildJob(suite: PlannedSuite, settings: Settings, parts: JobParts): Job {
  return {
    url: suite.url,
    writtenUrl: suite.writtenUrl,
    allowedOrigins: suite.allowedOrigins,
    purpose: 'test',
    secrets: suite.secrets,
    folder: suite.file ? dirname(suite.file) : settings.workspace,
    frozen: settings.frozen,
    stepTimeoutMs: settings.stepTimeout * 1000,
    maxQuestions: settings.maxQuestions,
    maxTokens: settings.maxTokens,
    capture: {
      stepScreenshots: settings.screenshots,
      trace: settings.trace,
      video: settings.video,
      timeline: settings.timeline === 'off' ? undefined : settings.timeline,
    },
    mailbox: mailboxOf(settings),
    updateBaselines: settings.updateBaselines,
    ...parts,
    timeoutMs: parts.timeoutMs ?? settings.timeout * 1000,
  };
}

/** `captures` are what the setups before it remembered. */
export function testJob({ id, test, suite }: PlannedTest, settings: Settings, captures: Job['variables']): Job {
  const { title, lines, start, browser, timeoutMs } = test;
  const variables = { ...test.variables, ...captures };
  return buildJob(suite, settings, { id, title, lines, start, browser, timeoutMs, variables });
}
