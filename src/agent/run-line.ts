import { ActionError } from '../drivers/action-error.ts';
import { maskPage } from '../evidence/mask-page.ts';
import type { Line } from '../program/job.ts';
import { changesPage, isCheck, type Op, type Program } from '../program/program.ts';
import type { Clause, Reading } from '../program/reading.ts';
import { isUnread, type RecordedLine } from '../program/recording.ts';
import type { LineEvidence } from '../program/result.ts';
import { describeTarget } from '../program/target.ts';
import type { Dialogue } from '../resolve/bind/asker.ts';
import { Binder, type StoppedOp } from '../resolve/bind/binder.ts';
import { Unresolved } from '../resolve/dialogue.ts';
import { readLines } from '../resolve/read/read-lines.ts';
import { sayProgram, sayReading } from '../resolve/read/sentence.ts';
import { phraseOf } from '../resolve/read/wanted.ts';
import { relocated } from '../resolve/relocation.ts';
import { pageKind } from '../sight/changing.ts';
import { hasState } from '../sight/read.ts';
import { type AskForLine, askFor } from './ask.ts';
import type { Attempt } from './attempt.ts';
import { Stop } from './ending.ts';
import { leaveField } from './leave-field.ts';
import { actionsKept, whyStale } from './old-entries.ts';
import { isQuotedIn } from './quoting.ts';
import type { RecordingUpdater, Resolved } from './recording-updater.ts';
import { runOp } from './run-op.ts';
import { type Step, Undecided } from './step.ts';

const NO_MODEL_ADVICE = 'Reword it as docs/phrases.md shows, or run it once with a model.';

/** An op that did not go through, with those that were to follow it. */
interface Halt {
  error: unknown;
  op: Op;
  rest: Program;
}

/** It did nothing and decided nothing, so another way may be tried. A check that failed never is. */
const isOpen = (error: unknown): error is Undecided | ActionError =>
  error instanceof Undecided ||
  (error instanceof ActionError && !error.about.acted && (error.kind === 'missing' || error.kind === 'ambiguous'));

const isVerdict = (error: unknown): boolean =>
  (error instanceof Stop && error.ending.status === 'failed') ||
  (error instanceof ActionError && (error.kind === 'blocked' || error.kind === 'missing'));

/** The recorded ops of each clause. Those of a clause that was left unfinished come last. */
const partsOf = ({ program, ends = [] }: RecordedLine): Program[] =>
  [...ends, program.length].map((end, at) => program.slice(ends[at - 1] ?? 0, end));

/** Runs one line: by its recording, by the grammar, or else clause by clause as a model read it. */
export class LineRun {
  /** What to record for the line. */
  resolved?: Resolved;
  private readonly ask?: AskForLine;
  private recorded?: RecordedLine;
  private done: Program = [];

  constructor(
    private readonly attempt: Attempt,
    private readonly updater: RecordingUpdater,
    private readonly index: number,
    private readonly line: Line,
    readonly evidence: LineEvidence,
  ) {
    this.ask = line.program || attempt.hooks.mayAsk?.(line) === false ? undefined : askFor(attempt, evidence);
    this.recorded = updater.recorded(index);
  }

  async run(): Promise<void> {
    const { line, recorded, ask } = this;
    if (line.program) return this.runWhole(line.program, 'suite');
    if (recorded && isUnread(recorded) && (ask || recorded.nextReading)) {
      const reading = await this.read();
      const kept = actionsKept(recorded.program, reading);
      return this.runReading(reading, kept, kept.length);
    }
    if (recorded && !recorded.reading) {
      const stale = isUnread(recorded) && whyStale(recorded.program, line);
      if (stale) {
        const reason = `The line's recording, from an earlier release, ${stale}. Run it once with a model.`;
        throw new Stop({ status: 'inconclusive', cause: 'stale-recording', reason });
      }
      return this.runWhole(recorded.program, 'recording');
    }
    const isRecorded = recorded?.program.length || recorded?.ends?.length;
    const phrase = isRecorded ? undefined : phraseOf(line);
    if (phrase) return this.runWhole(phrase, 'phrases');
    const reading = await this.read();
    const entry = isRecorded ? recorded : this.updater.shared(this.index, await this.page());
    return this.runReading(entry?.reading ?? reading, entry ? partsOf(entry) : [], entry?.ends?.length ?? 0);
  }

  private get wasRead(): boolean {
    return Array.isArray(this.updater.reading(this.index));
  }

  private async page(): Promise<string> {
    const { driver } = this.attempt;
    return pageKind((driver.latest ?? (await driver.sight())).url);
  }

  /** The line's reading. One question reads it and every later line that will need one. */
  private async read(): Promise<Reading> {
    const { updater, index, ask, attempt } = this;
    if (!updater.reading(index) && ask) {
      const [reads] = await readLines([updater.script(attempt, index)], ask);
      updater.noteReadings(reads);
    }
    const read = updater.reading(index);
    if (read instanceof Error) throw read;
    if (read) return read;
    attempt.variables.require(this.line.text, [this.line.captures ?? '']);
    const reason = `The line is not a built-in phrase and has no recording. ${NO_MODEL_ADVICE}`;
    throw new Stop({ status: 'inconclusive', cause: 'needs-model', reason });
  }

  /** Runs a program that stands for the whole line. If it gets stuck, a model reads the line and takes over. */
  private async runWhole(program: Program, by: Step['by']): Promise<void> {
    const { attempt, line, evidence, recorded } = this;
    evidence.reading = sayProgram(program);
    const capturing = program.flatMap((op) => ('as' in op ? op.as : []));
    attempt.variables.require(line.text, [...capturing, line.captures ?? '']);
    const halt = await this.runOps(program, by);
    if (!halt) {
      this.resolved = { by: by === 'recording' && recorded ? recorded.by : 'phrases', program: this.done };
      return;
    }
    const { error, op } = halt;
    if (this.skips(halt)) return;
    // The words may stand on a shape that takes the click, which a model can point at.
    const isCovered =
      by === 'phrases' &&
      this.wasRead &&
      error instanceof ActionError &&
      error.about.obstacle === 'covered' &&
      !error.about.acted;
    if (!isOpen(error) && !(isCovered && this.ask)) throw error;
    if (!this.ask) throw this.withoutModel(error, by);
    // The reading accounts for every check again.
    this.done = this.done.filter((done) => !isCheck(done));
    const stoppedOp = { op, message: error.message, isRecorded: by === 'recording' };
    const reading = await this.read();
    // When the grammar has done every step that the reading has, only its claims are left.
    const steps = reading.flatMap((clause) => ('steps' in clause ? clause.steps : []));
    const actions = reading.findLastIndex((clause) => 'steps' in clause) + 1;
    const isPlain = reading
      .slice(0, actions)
      .every((clause) => 'steps' in clause && !clause.goal && clause.steps.length);
    const hasActed = isCheck(op) && isPlain && steps.length === this.done.length && !halt.rest.some(changesPage);
    await this.runReading(reading, [], hasActed ? actions : 0, stoppedOp);
  }

  /** `parts` are the recorded ops of each clause, and the first `bound` of them are whole. */
  private async runReading(reading: Reading, parts: Program[], bound: number, takeover?: StoppedOp): Promise<void> {
    const { attempt, line, evidence } = this;
    evidence.reading = sayReading(reading);
    const capturing = reading.flatMap((clause) =>
      'steps' in clause ? clause.steps.map(({ value }) => value ?? '') : [],
    );
    attempt.variables.require(line.text, capturing);
    const page = await this.page();
    const inherited = [...this.done];
    const ends: number[] = [];
    // The page that the first claims spoke of is gone, and the grammar has checked them on it.
    const first = inherited.some(changesPage) ? reading.findIndex((clause) => 'steps' in clause) : 0;
    let stoppedOp = takeover;
    for (const [at, clause] of reading.entries()) {
      const isItsTurn = stoppedOp && 'steps' in clause !== isCheck(stoppedOp.op);
      const known = {
        ops: parts[at] ?? [],
        isWhole: at < bound,
        inherited,
        stoppedOp: isItsTurn ? stoppedOp : undefined,
      };
      const halt = at < first ? undefined : await this.runClause(clause, reading.slice(at + 1), known);
      if (isItsTurn) stoppedOp = undefined;
      if (halt && this.skips(halt)) return;
      if (halt && isVerdict(halt.error) && first <= 0) {
        // Recorded, so that a replay reaches the same verdict.
        const program = [...this.done, halt.op, ...halt.rest];
        const isWhole = !('steps' in clause) || (at < bound && evidence.resolvedBy !== 'model');
        this.resolved = {
          by: 'model',
          failed: true,
          page,
          reading,
          ends: isWhole ? [...ends, program.length] : ends,
          program,
        };
      }
      if (halt) throw isOpen(halt.error) ? this.withoutModel(halt.error, 'model') : halt.error;
      ends.push(this.done.length);
    }
    if (first <= 0) this.resolved = { by: 'model', page, reading, ends, program: this.done };
  }

  private async runClause(
    clause: Clause,
    later: Reading,
    known: { ops: Program; isWhole: boolean; inherited: Program; stoppedOp?: StoppedOp },
  ): Promise<Halt | undefined> {
    const { words: covers } = clause;
    const by = known.isWhole ? 'recording' : 'model';
    if ('check' in clause) return this.runOps([{ ...clause.check, covers }], by);
    if ('aside' in clause)
      return this.runOps([{ op: 'waive', why: this.line.role === 'expect' ? 'example' : 'context', covers }], by);
    const start = this.done.length;
    // What was missing on a broken app is looked for afresh, since it may be there now under any name.
    const lacked = this.ask ? known.ops.findIndex(({ op }) => op === 'missing') : -1;
    let halt = await this.runOps(lacked < 0 ? known.ops : known.ops.slice(0, lacked), 'recording');
    if (halt ? !isOpen(halt.error) || !this.ask : known.isWhole && lacked < 0) return halt;
    const isRecorded = this.recorded?.program.length !== 0 && this.recorded !== undefined && !this.recorded.failed;
    const stoppedOp =
      halt?.error instanceof Error ? { op: halt.op, message: halt.error.message, isRecorded } : known.stoppedOp;
    if ('is' in clause) this.done.length = start;
    const done = [...known.inherited, ...this.done.slice(start)];
    const binder = new Binder(clause, this.dialogue(later), done);
    if (stoppedOp && (stoppedOp.isRecorded || 'is' in clause)) binder.noteStopped(stoppedOp);
    const from = this.done.length;

    if ('is' in clause) {
      // Many forms complain only once a field is left, while a list of suggestions goes with the focus.
      if (clause.kind === 'message' || clause.is === 'means') await leaveField(this.attempt);
      halt = await this.runOps(await binder.checks(clause), 'model');
      if (halt?.op.op === 'missing' && halt.error instanceof Undecided) {
        binder.noteStopped({ op: halt.op, message: halt.error.message });
        halt = await this.runOps(await binder.checks(clause), 'model');
      }
    } else {
      halt = undefined;
      for (let op = await binder.next(clause), blocks = 0; op; op = await binder.next(clause)) {
        if (this.line.role === 'expect' && op.op !== 'remember' && op.op !== 'missing')
          throw new Unresolved('The model wanted to act for an expectation, which may only read.');
        halt = await this.runOps([op], 'model');
        if (!halt) done.push(...this.done.slice(-1));
        else if (this.mayTryAgain(halt, !binder.wasNamed, blocks)) {
          blocks += Number(!isOpen(halt.error));
          binder.noteStopped({ op, message: halt.error instanceof Error ? halt.error.message : '' });
          halt = undefined;
        } else break;
      }
    }
    const mended = this.done.slice(from).findLast(({ op }) => op === stoppedOp?.op.op);
    if (!halt && stoppedOp?.isRecorded && mended && mended.op !== 'judge') this.noteHealing(stoppedOp.op, mended);
    return halt;
  }

  /** A control that the engine chose, or one under a banner, says nothing of the app until a model has seen it. */
  private mayTryAgain({ error, op }: Halt, wasPointed: boolean, blocks: number): boolean {
    if (!(error instanceof ActionError) || !this.ask) return isOpen(error) && this.ask !== undefined;
    const { acted, node } = error.about;
    if (error.kind === 'blocked') return !acted && !blocks && !(wasPointed && node && hasState(node, 'disabled'));
    // Opening a dropdown that lacks the option has chosen nothing.
    return (op.op === 'select' && error.kind === 'missing' && !wasPointed) || isOpen(error);
  }

  private dialogue(later: Reading): Dialogue {
    const { attempt, updater, index } = this;
    const { driver, variables, secrets } = attempt;
    const lines = updater.lines.slice(0, index + 1);
    const testWords = variables.expand(lines.map(({ text }) => text).join('\n'));
    return {
      ask: this.ask,
      look: async (readiness) => ({
        sight: await (readiness === 'ready' ? driver.sight() : driver.look(readiness)),
        before: driver.before,
        earlierRoots: driver.earlierRoots,
        appeared: () => driver.appeared(),

        testWords,
        data: variables,
      }),
      picture: () => attempt.pictures.glance(),
      redact: secrets.redact,
      mask: (root) => maskPage(root, secrets),
      earlier: lines
        .slice(0, -1)
        .flatMap(({ text, role }) => (role === 'expect' ? [] : secrets.redactAs('author', variables.expand(text)))),
      done: this.evidence.actions,
      ahead: updater.ahead(index, later),
      early: updater.early,
    };
  }

  private async runOps(program: Program, source: Step['by']): Promise<Halt | undefined> {
    const { attempt, evidence, line, recorded } = this;
    const { job, variables, driver } = attempt;
    const ops = variables.portable(program);
    if ((ops.length || !evidence.resolvedBy) && evidence.resolvedBy !== 'model') evidence.resolvedBy = source;
    for (const [at, written] of ops.entries()) {
      attempt.signal.throwIfAborted();
      const healed =
        source === 'recording' && !job.frozen ? await relocated(written, driver, variables.expand) : undefined;
      if (healed) this.noteHealing(written, healed);
      const op = healed ?? written;
      const by = healed ? 'relocation' : source;
      const byAuthor = by === 'phrases' || by === 'suite' || (by === 'recording' && recorded?.by === 'phrases');
      const [canAsk, wasRead] = [this.ask !== undefined, this.wasRead];
      const step = { line, by, byAuthor, canAsk, wasRead, neverPassed: recorded?.failed, evidence };
      try {
        this.done.push(await runOp(attempt, step, op));
      } catch (error) {
        return { error, op, rest: ops.slice(at + 1) };
      }
    }
    return undefined;
  }

  /** An optional line is skipped when what it acts on is not there. */
  private skips({ error, op }: Halt): boolean {
    const isAbsent =
      op.op === 'missing' ? error instanceof Stop : error instanceof ActionError && isOpen(error) && !this.ask;
    if (this.line.optional && isAbsent) this.evidence.status = 'skipped';
    return this.evidence.status === 'skipped';
  }

  private withoutModel(error: Undecided | ActionError, by: Step['by']): Error {
    if (error instanceof Undecided)
      return new Stop({ status: 'inconclusive', cause: error.verdictCause, reason: error.message });
    const { target } = error.about;
    const isCertain = by !== 'phrases' || (target && isQuotedIn(this.attempt.variables.expand(this.line.text), target));
    if (error.kind !== 'missing' || isCertain) return error;
    return new Stop({
      status: 'inconclusive',
      cause: 'needs-model',
      reason: `${error.message} Put the exact name in quotes to make this a failure, or run the line once with a model.`,
    });
  }

  private noteHealing(before: Op, after: Op): void {
    const describe = (op: Op): string =>
      op.op === 'pin' ? `"${op.text}"` : 'target' in op ? describeTarget(op.target) : op.op;
    this.evidence.healed = [...(this.evidence.healed ?? []), { before: describe(before), after: describe(after) }];
    if (this.evidence.resolvedBy === 'recording') this.evidence.resolvedBy = 'relocation';
  }
}
