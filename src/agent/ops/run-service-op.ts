import type { OpOf } from '../../program/program.ts';
import type { Step } from '../step.ts';
import { checkAudit } from './check-audit.ts';
import { checkBaseline } from './check-baseline.ts';
import { checkConsole } from './console.ts';
import { checkDownload } from './downloads.ts';
import { checkEmail, followEmailLink, rememberEmailCode } from './email.ts';
import { callApi, checkReply, rememberReply } from './reply.ts';
import { checkRequest } from './requests.ts';
import type { ServiceAttempt } from './services.ts';

async function addMock({ services }: ServiceAttempt, step: Step, op: OpOf<'mock' | 'block'>): Promise<void> {
  step.evidence.actions.push(await services.mocks.add(op));
}

const RUNNERS = {
  mock: addMock,
  block: addMock,
  request: checkRequest,
  call: callApi,
  reply: checkReply,
  'remember-reply': rememberReply,
  download: checkDownload,
  'clean-console': checkConsole,
  email: checkEmail,
  'email-link': followEmailLink,
  'email-code': rememberEmailCode,
  audit: checkAudit,
  baseline: checkBaseline,
};
type Name = keyof typeof RUNNERS;
type Runners = { [Key in Name]: (attempt: ServiceAttempt, step: Step, op: OpOf<Key>) => Promise<void> };

/** Runs an op that is about more than the page. It is recorded as it was written. */
export async function runServiceOp<Key extends Name>(
  attempt: ServiceAttempt,
  step: Step,
  op: OpOf<Key> & { op: Key },
): Promise<void> {
  const runners: Runners = RUNNERS;
  attempt.variables.require(JSON.stringify(op));
  await runners[op.op as Key](attempt, step, op);
}
