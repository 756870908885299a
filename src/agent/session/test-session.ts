import { createHash } from 'node:crypto';
import { ActionError } from '../../drivers/action-error.ts';
import { Actor } from '../../drivers/actions/actor.ts';
import type { Driver, DriverSource } from '../../drivers/driver.ts';
import { holdBack } from '../../drivers/hold-back.ts';
import { Pictures } from '../../evidence/pictures.ts';
import { noteCookies, watchCredentials } from '../../evidence/received.ts';
import type { Secrets } from '../../evidence/secrets.ts';
import { Timeline } from '../../evidence/timeline.ts';
import type { Job, JobHooks, Line, Outcome } from '../../program/job.ts';
import { nativeAppAt } from '../../program/native-app.ts';
import { type Ask, NO_USAGE } from '../../program/question.ts';
import { breaksReadOnly, type HeldRequest } from '../../program/read-only.ts';
import type { TestRecording } from '../../program/recording.ts';
import type { LineEvidence } from '../../program/result.ts';
import { untilAborted } from '../../program/waiting.ts';
import { CheckHistory } from '../check-history.ts';
import { CheckProver } from '../check-prover.ts';
import { Clock } from '../clock.ts';
import { endingOf } from '../ending.ts';
import { runServiceOp } from '../ops/run-service-op.ts';
import { type ServiceAttempt, Services } from '../ops/services.ts';
import { foresee, secretsOf } from '../passwords.ts';
import type { RecordingUpdater } from '../recording-updater.ts';
import { openRecording, sealRecording } from '../stored-recording.ts';
import { Variables } from '../variables.ts';
import { WeakTestWatch } from '../weak-test.ts';
import { openApp } from './open-app.ts';
import { addressesIn, originsOf } from './origins.ts';
import { outcomeOf } from './outcome.ts';
import { blankEvidence, type LinesEnding, type PlayedLine, playLine } from './play-line.ts';

export interface SessionOptions {
  /** No line but the job's will run, so nothing is kept ready for others, such as the bodies of responses. */
  hasAllLines?: boolean;
  /** Called once the driver has been given back. */
  afterClose?: () => Promise<void>;
}

/** What came of one line, with secrets masked. */
export interface LineResult {
  evidence: LineEvidence;
  /** Why it did not pass. */
  ending?: LinesEnding;
}

/**
 * One test, run a line at a time. The job's lines are only a hint of what is to come: any line can run next. A line
 * that does not pass leaves the test once another is run, and the session goes on from the page as it then is.
 */
export class TestSession {
  /** Why the last line did not pass or, before any line, why the app did not open. */
  ending?: LinesEnding;
  /** The attempt's job lists the lines of these, and after them those that are expected. */
  private readonly played: PlayedLine[] = [];
  private updater: RecordingUpdater;
  private readonly startedAt = performance.now();
  private turn: Promise<unknown> = Promise.resolve();
  private heldBack?: HeldRequest[];
  private closing?: Promise<Outcome>;

  private constructor(
    private readonly attempt: ServiceAttempt,
    private readonly afterClose: SessionOptions['afterClose'],
  ) {
    this.updater = this.updaterFor(attempt.job.lines);
  }

  /** Rejects when there is no browser to be had. An app that does not open is the session's `ending`. */
  static async open(
    given: Job,
    drivers: DriverSource,
    hooks: JobHooks,
    { hasAllLines = false, afterClose }: SessionOptions = {},
  ): Promise<TestSession> {
    hooks.signal.throwIfAborted();
    const job = { ...given, lines: [...given.lines] };
    const secrets = secretsOf(job);
    const variables = new Variables(job, secrets);
    const clock = new Clock(job.timeoutMs);
    const signal = AbortSignal.any([hooks.signal, clock.signal]);
    const driver = await clock.runningFor(() => openDriver(drivers, job, variables, signal, hasAllLines));
    watchCredentials(driver, secrets);
    const parts = { job, driver, variables, secrets, pictures: new Pictures(driver, secrets) };
    const attempt: ServiceAttempt = {
      ...parts,
      hooks: { ...hooks, ask: hooks.ask && masking(hooks.ask, driver, secrets) },
      clock,
      signal,
      timeline: new Timeline(parts),
      actor: new Actor(driver),
      services: new Services({ ...parts, hasAllLines }),
      runServiceOp: (step, op) => runServiceOp(attempt, step, op),
      history: new CheckHistory(driver, job, (url) => attempt.services.mocks.hasSpoiled(url)),
      usage: NO_USAGE,
      attachments: [],
      spotlight: [],
    };
    const session = new TestSession(attempt, afterClose);
    try {
      const { readOnly } = job;
      session.heldBack = readOnly && (await holdBack(driver, (request) => breaksReadOnly(request, readOnly)));
      await clock.runningFor(() => untilAborted(openApp(attempt), signal));
      if (job.purpose === 'test') attempt.weakness = new WeakTestWatch(job.title);
      if (job.trial) attempt.prover = await CheckProver.watch(attempt);
    } catch (error) {
      session.ending = endingOf(error, hooks.signal);
    }
    return session;
  }

  /** For looking at the page. What it gives is not masked. */
  get driver(): Driver {
    return this.attempt.driver;
  }

  get secrets(): Secrets {
    return this.attempt.secrets;
  }

  /** The lines that have passed, in order. */
  get lines(): Line[] {
    return this.played.flatMap(({ line, ending }) => (ending ? [] : line));
  }

  /** The recording of those lines. */
  recording(): TestRecording {
    return sealRecording(this.updaterFor(this.lines).updated(true) ?? this.attempt.job.recording ?? [], this.attempt);
  }

  /** Says which lines are to run next, in place of any that were expected. They share one time limit. */
  expect(lines: Line[]): void {
    const { job, driver, variables, clock, secrets } = this.attempt;
    this.dropFailedLine();
    job.lines.splice(this.played.length, job.lines.length, ...lines);
    for (const { name, value, source } of foresee({ ...job, lines })) secrets.hide(name, value, source);
    if (!job.onlyOrigins) driver.options.origins.add(addressesIn(lines, variables));
    this.updater = this.updaterFor(job.lines);
    clock.reset();
  }

  /** Takes the last lines that passed out of the test. The page stays as it is. */
  undo(count: number): void {
    this.dropFailedLine();
    this.played.length = Math.max(0, this.played.length - count);
    this.expect([]);
  }

  /** Runs one line, after any that is under way. Aborting `signal` cancels only this one. */
  run(line: Line, signal?: AbortSignal): Promise<LineResult> {
    if (this.closing) return Promise.reject(new Error('The session is closed.'));
    return this.inTurn(() => this.play(line, signal));
  }

  /** Ends the test and gives back its browser. The verdict is the last line's, if that did not pass. */
  close(): Promise<Outcome> {
    const { attempt, played, startedAt } = this;
    this.closing ??= this.inTurn(async () => {
      try {
        const lines = attempt.job.lines.map((line, index) => played[index]?.evidence ?? blankEvidence(line));
        const stopped = this.ending ?? (played.length < lines.length ? UNFINISHED : undefined);
        const outcome = await outcomeOf(attempt, { lines, stopped, updater: this.updater, startedAt });
        return { ...outcome, heldBack: this.heldBack };
      } finally {
        await attempt.services.audits.ended();
        const isOrderly = !attempt.signal.aborted && (!this.ending || this.ending.status === 'failed');
        await attempt.driver.close({ isOrderly });
        await this.afterClose?.();
      }
    });
    return this.closing;
  }

  private async play(line: Line, signal: AbortSignal | undefined): Promise<LineResult> {
    const { attempt, played } = this;
    const { job, hooks, clock, secrets } = attempt;
    // A line that was cancelled or ran out of time may still have its hand on the page.
    await played.at(-1)?.stopped;
    const ahead = job.lines.slice(played.length);
    if (this.ending || ahead[0] !== line) this.expect(ahead[0] === line ? ahead : [line]);
    const cancel = signal ? AbortSignal.any([hooks.signal, signal]) : hooks.signal;
    attempt.signal = AbortSignal.any([cancel, clock.signal]);
    const place = { line, index: played.length, updater: this.updater };
    const result = await clock.runningFor(() => playLine(attempt, place, cancel));
    const { evidence, ending } = result;
    if (!ending && evidence.page === played.findLast((earlier) => earlier.evidence.page)?.evidence.page)
      evidence.page = undefined;
    played.push(result);
    this.ending = ending;
    return secrets.redactResult({ evidence, ending });
  }

  private dropFailedLine(): void {
    if (this.played.at(-1)?.ending) this.played.pop();
    if (this.ending) this.attempt.driver.recover();
    this.ending = undefined;
  }

  private updaterFor(lines: Line[]): RecordingUpdater {
    const updater = openRecording(lines, this.attempt.job.recording ?? [], this.attempt);
    for (const [index, { resolved }] of this.played.slice(0, lines.length).entries()) updater.note(index, resolved);
    return updater;
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.turn.then(work);
    // Its own caller hears of a failure.
    this.turn = done.catch(() => {});
    return done;
  }
}

const UNFINISHED: LinesEnding = { status: 'cancelled', reason: 'The test was closed before its last line.' };

/** Whoever words a question masks its data. This is the last guard, for what can't be there by chance. */
function masking(ask: Ask, driver: Driver, secrets: Secrets): Ask {
  return async (question, signal) => {
    await noteCookies(driver, secrets);
    return ask({ ...question, text: secrets.redactAs('name', question.text) }, signal);
  };
}

/** The same for the tests of one suite. A trace or a video is of one test alone. */
function kindOf({ url, folder, secrets, onlyOrigins, capture }: Job): string | undefined {
  if (capture.trace || capture.video) return undefined;
  return createHash('sha256')
    .update(JSON.stringify([url, folder, secrets, onlyOrigins]))
    .digest('hex');
}

async function openDriver(
  drivers: DriverSource,
  job: Job,
  variables: Variables,
  signal: AbortSignal,
  hasAllLines: boolean,
): Promise<Driver> {
  const { url, stepTimeoutMs } = job;
  if (nativeAppAt(url) && !drivers.opensApps)
    throw new ActionError('unsupported', `${url} is a native app. Run it with --runtime appium or device-farm.`);
  variables.require(JSON.stringify(job.browser));
  const browser = variables.expand(job.browser);
  const opening = drivers.open({
    url,
    stepTimeoutMs,
    browser,
    origins: originsOf(job, variables),
    isConfined: !!job.readOnly,
    kind: hasAllLines ? kindOf(job) : undefined,
  });
  return untilAborted(opening, signal).catch((error: unknown) => {
    // One that opens too late is given back, and one that never opens has been reported.
    opening.then((driver) => driver.close()).catch(() => {});
    throw error;
  });
}
