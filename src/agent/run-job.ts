import type { BrowserContext } from 'playwright-core';
import { ActionError } from '../drivers/action-error.ts';
import { goTo } from '../drivers/playwright/actions/navigate.ts';
import type { LaunchOptions } from '../drivers/playwright/browser.ts';
import { Session } from '../drivers/playwright/session.ts';
import { Secrets } from '../evidence/secrets.ts';
import { clip } from '../program/clip.ts';
import { type Job, type JobHooks, type Outcome, outcomeWithoutPage } from '../program/job.ts';
import { NO_USAGE } from '../program/question.ts';
import type { CheckEvidence, LineEvidence } from '../program/result.ts';
import { untilAborted } from '../program/waiting.ts';
import type { Attempt } from './attempt.ts';
import { CheckProver } from './check-prover.ts';
import { Clock } from './clock.ts';
import { type ContextSource, openContext, originsOf } from './context.ts';
import { endingOf, Stop } from './ending.ts';
import { resumeLogin, saveLogin } from './login.ts';
import { Services } from './ops/services.ts';
import { RecordingUpdater } from './recording-updater.ts';
import { blankEvidence, type LinesEnding, picture, runLines } from './run-lines.ts';
import { Variables } from './variables.ts';

const GATEWAY_ERRORS = new Set([502, 503, 504]);
const LAST_PICTURE_MS = 10_000;

/** Runs one test. It never rejects: whatever goes wrong is its verdict. A given context is left open.
 * `local` says how to start another browser like this one, which audits need. */
export async function runJob(
  job: Job,
  source: ContextSource,
  hooks: JobHooks,
  local?: LaunchOptions,
): Promise<Outcome> {
  const clock = new Clock(job.timeoutMs);
  const secrets = new Secrets(job.secrets);
  let context: BrowserContext | undefined;
  let services: Services | undefined;
  try {
    hooks.signal.throwIfAborted();
    const variables = new Variables(job, secrets);
    const origins = originsOf(job, variables);
    context = await openContext(source, job, variables, origins);
    const signal = AbortSignal.any([hooks.signal, clock.signal]);
    const driver = await untilAborted(Session.open(context, { origins, stepTimeoutMs: job.stepTimeoutMs }), signal);
    services = new Services({ job, driver, variables, secrets, local });
    return await runAttempt({
      services,
      job,
      hooks,
      driver,
      secrets,
      variables,
      clock,
      signal,
      usage: NO_USAGE,
      attachments: [],
      spotlight: [],
    });
  } catch (error) {
    const { status, reason, cause } = endingOf(error, hooks.signal);
    return outcomeWithoutPage(status, secrets.redact(reason), cause);
  } finally {
    clock.stop();
    await services?.audits.ended();
    if (context !== source) await context?.close().catch(() => {});
  }
}

async function runAttempt(attempt: Attempt): Promise<Outcome> {
  const { job, hooks, driver, secrets, variables, signal, attachments } = attempt;
  const startedAt = performance.now();
  const lines = job.lines.map(blankEvidence);
  const updater = new RecordingUpdater(job.lines, job.recording ?? [], attempt);
  const stopped = await untilAborted(openApp(attempt), signal).then(
    async () => {
      if (job.trial) attempt.prover = await CheckProver.watch(attempt);
      return runLines(attempt, job.lines, updater, lines);
    },
    (error: unknown) => endingOf(error, hooks.signal),
  );
  const { baselines, mocks, capture } = attempt.services;
  const ending: LinesEnding = stopped ?? baselines.ending() ?? mocks.ending() ?? conclusion(job, lines);
  const passed = ending.status === 'passed';
  const login = passed && job.saveLogin ? await saveLogin(driver) : undefined;

  const isWorthSeeing = ending.status !== 'cancelled' && ending.cause !== 'target-down' && ending.cause !== 'browser';
  const jpeg = isWorthSeeing
    ? await untilAborted(picture(attempt, !passed), AbortSignal.timeout(LAST_PICTURE_MS)).catch(() => undefined)
    : undefined;
  if (jpeg) attachments.push({ name: 'final.jpg', contentType: 'image/jpeg', base64: jpeg });
  const notes = await capture.finish(ending, attachments);

  const count = (kind: CheckEvidence['kind']): number =>
    lines.flatMap(({ checks }) => checks).filter((check) => check.kind === kind).length;
  const short = (text: string): string => clip(secrets.redact(text), 1000);
  const told = secrets.redactAll({
    trial: attempt.prover?.trial,
    verdict: {
      ...ending,
      reason: short(ending.reason),
      healed: lines.some(({ healed }) => healed),
      checks: { computed: count('computed'), pinned: count('pinned'), judged: count('judged') },
      durationMs: Math.round(performance.now() - startedAt),
      usage: attempt.usage,
    },
    evidence: {
      lines,
      consoleErrors: driver.consoleErrors.map(short),
      failedRequests: driver.traffic.failures.map((failure) => ({ ...failure, url: short(failure.url) })),
      notes,
      screenshot: jpeg && 'final.jpg',
    },
  });
  return {
    ...told,
    attachments,
    recording: job.frozen ? undefined : updater.updated(passed),
    baselines: stopped ? undefined : baselines.toKeep(),
    captures: variables.captures,
    login,
  };
}

/** Opens the page that the test starts on, signed in if it asks for that. */
async function openApp(attempt: Attempt): Promise<void> {
  const { job, driver, variables } = attempt;
  await attempt.services.beforeOpening();
  const open = async (address: string): Promise<void> => {
    variables.require(address);
    await goTo(driver, variables.address(variables.expand(variables.portable(address))));
    const { status = 200, url } = await driver.look('ready');
    if (GATEWAY_ERRORS.has(status)) throw new ActionError('target-down', `${url} answered with HTTP ${status}.`);
  };
  if (!job.login) return open(job.start ?? job.url);
  if (!(await resumeLogin(driver, job.login.saved))) {
    const { lines, recording = [] } = job.login;
    await open(job.url);
    const ending = await runLines(attempt, lines, new RecordingUpdater(lines, recording, attempt), []);
    if (ending)
      throw new Stop(
        ending.status === 'failed'
          ? {
              status: 'inconclusive',
              cause: 'precondition',
              reason: `The login failed at "${ending.line}". ${ending.reason}`,
            }
          : ending,
      );
  }
  if (job.start) await open(job.start);
}

/** Every line has run. That is a pass only if something was checked. */
function conclusion({ purpose }: Job, lines: LineEvidence[]): LinesEnding {
  const checks = lines.flatMap(({ role, checks: made }) => (role === 'precondition' ? [] : made)).length;
  if (!checks && purpose === 'test') {
    return {
      status: 'inconclusive',
      cause: 'no-check',
      reason: 'Every step ran, but the test checks nothing. Add what you expect to see.',
    };
  }
  const waived = lines.flatMap(({ waivers = [] }) => waivers).length;
  const held = checks === 1 ? 'The check held' : checks ? `All ${checks} checks held` : 'Every step ran';
  return { status: 'passed', reason: `${held}${waived ? `; ${waived} waived` : ''}.` };
}
