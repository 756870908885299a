import { ActionError } from '../drivers/action-error.ts';
import { maskPage } from '../evidence/mask-page.ts';
import { BudgetError, type Line } from '../program/job.ts';
import { isCheck, type Op, type Program } from '../program/program.ts';
import { addUsage, ModelError, NO_USAGE, type Question, type Reply } from '../program/question.ts';
import type { RecordedLine } from '../program/recording.ts';
import type { LineEvidence } from '../program/result.ts';
import { describeTarget } from '../program/target.ts';
import { ENGINE_KEYS } from '../resolve/model/answer.ts';
import { byModel } from '../resolve/model/model-resolver.ts';
import { byRelocation } from '../resolve/relocation.ts';
import {
  fromPhrases,
  fromRecording,
  fromSuite,
  type Proposal,
  type Request,
  type Resolver,
} from '../resolve/resolver.ts';
import type { Attempt } from './attempt.ts';
import { Stop } from './ending.ts';
import { isQuotedIn } from './quoting.ts';
import { runOp } from './run-op.ts';
import { Undecided } from './step.ts';

const NO_MODEL_ADVICE = 'Reword it as docs/phrases.md shows, or run it once with a model.';

/** One line's way down the resolvers and through its program. */
export class LineRun {
  /** What to record for the line, once it is known whole. */
  resolved?: Pick<RecordedLine, 'by' | 'program' | 'failed'>;
  private readonly request: Request;
  private readonly model?: Resolver;
  private usedModel = false;

  constructor(
    private readonly attempt: Attempt,
    private readonly lines: Line[],
    private readonly index: number,
    line: Line,
    recorded: RecordedLine | undefined,
    readonly evidence: LineEvidence,
  ) {
    const { job, hooks, driver, secrets, variables } = attempt;
    this.request = { line, driver, recorded, done: [], sentences: evidence.actions, rest: [] };
    if (!hooks.ask || job.frozen || line.program) return;
    this.model = byModel({
      test: {
        title: job.title,
        lines: this.lines,
        index: this.index,
        redact: secrets.redact,
        mask: (root) => maskPage(root, secrets),
        get variables() {
          return variables.listed();
        },
      },
      data: variables,
      ask: (question) => this.ask(question),
      screenshot: () => attempt.pictures.glance(),
    });
  }

  async run(): Promise<void> {
    const { request, attempt } = this;
    const first = await this.firstProposal();
    const capturing = first?.program.flatMap((op) => ('as' in op ? op.as : [])) ?? [];
    attempt.variables.require(request.line.text, [...capturing, request.line.captures ?? '']);
    let proposal = first ?? (await this.model?.(request));
    if (!proposal)
      throw new Stop({
        status: 'inconclusive',
        cause: 'needs-model',
        reason: `The line is not a built-in phrase and has no recording. ${NO_MODEL_ADVICE}`,
      });
    while (proposal) proposal = await this.runProposal(proposal);
    this.resolved = { by: this.usedModel ? 'model' : (request.recorded?.by ?? 'phrases'), program: request.done };
  }

  private async firstProposal(): Promise<Proposal | undefined> {
    for (const resolver of [fromSuite, fromRecording, fromPhrases]) {
      const proposal = await resolver(this.request);
      if (proposal) return proposal;
    }
    return undefined;
  }

  /** Gives the next proposal, when the line needs one. */
  private async runProposal(proposal: Proposal): Promise<Proposal | undefined> {
    const { request, attempt, evidence } = this;
    const { job, variables } = attempt;
    this.usedModel ||= proposal.by === 'model';
    evidence.resolvedBy = proposal.by;
    if (proposal.reason) evidence.reasons = [...(evidence.reasons ?? []), proposal.reason];
    request.rest = variables.portable(proposal.program);
    request.unresolved = undefined;

    for (let op = request.rest[0]; op; op = request.rest[0]) {
      attempt.signal.throwIfAborted();
      const moved =
        proposal.by === 'recording' && !job.frozen ? await byRelocation(variables.expand)(request) : undefined;
      const [healed] = moved?.program ?? [];
      if (healed) this.noteHealing(op, healed);
      const by = moved?.by ?? proposal.by;
      const byAuthor = by === 'phrases' || by === 'suite' || (by === 'recording' && request.recorded?.by === 'phrases');
      try {
        request.done.push(
          await runOp(
            attempt,
            {
              line: request.line,
              by,
              byAuthor,
              canAsk: this.model !== undefined,
              neverPassed: request.recorded?.failed,
              evidence,
            },
            healed ?? op,
          ),
        );
        request.rest = request.rest.slice(1);
      } catch (error) {
        return this.recover(error, healed ?? op, proposal);
      }
    }
    return proposal.more ? this.model?.(request) : undefined;
  }

  /** A check that failed stays failed. Only an op that did and decided nothing goes on to a model. */
  private async recover(error: unknown, op: Op, { by, more }: Proposal): Promise<Proposal | undefined> {
    const { request, model } = this;
    const isOpen =
      error instanceof ActionError && !error.about.acted && (error.kind === 'missing' || error.kind === 'ambiguous');
    const isCovered =
      error instanceof ActionError &&
      error.kind === 'blocked' &&
      by === 'model' &&
      ['covered', 'gone', 'dialog'].includes(error.about.obstacle ?? '');
    if (request.line.optional && (op.op === 'missing' ? error instanceof Stop : isOpen && !model)) return this.skip();
    if (!(error instanceof Undecided || isOpen || isCovered)) {
      // Recorded, so that a replay reaches the same verdict.
      const isVerdict =
        (error instanceof Stop && error.ending.status === 'failed') ||
        (error instanceof ActionError && error.kind === 'blocked');
      const isWhole = !more || op.op === 'missing';
      const unfinished: Program = isWhole ? [] : [{ op: 'judge', holds: false, covers: request.line.text }];
      if (isVerdict && this.usedModel)
        this.resolved = { by: 'model', failed: true, program: [...request.done, ...request.rest, ...unfinished] };
      throw error;
    }
    if (!model) throw this.withoutModel(error, by);

    // Phrases' checks say nothing about which words they cover, so the model accounts for all of them again.
    request.done = request.done.filter((done) => !isCheck(done) || ('covers' in done && done.covers !== undefined));
    request.unresolved = {
      op,
      by,
      message: `${by === 'model' ? 'Your op' : "The engine's own first try"} was not done, nor any after it: ${JSON.stringify(op, (key, value) => (ENGINE_KEYS.has(key) ? undefined : value))}. ${error.message}`,
    };
    const next = await model(request);
    const mends = by === 'recording' && op.op !== 'judge' && !request.recorded?.failed;
    const replacement = next?.program.findLast((candidate) => candidate.op === op.op);
    if (mends && next && !next.program.some((candidate) => candidate.op === 'missing'))
      this.noteHealing(op, replacement ?? next.program[0] ?? op);
    return next;
  }

  private withoutModel(error: Undecided | ActionError, by: Proposal['by']): Error {
    if (error instanceof Undecided)
      return new Stop({ status: 'inconclusive', cause: error.verdictCause, reason: error.message });
    const { target } = error.about;
    const isCertain =
      by !== 'phrases' || (target && isQuotedIn(this.attempt.variables.expand(this.request.line.text), target));
    if (error.kind !== 'missing' || isCertain) return error;
    return new Stop({
      status: 'inconclusive',
      cause: 'needs-model',
      reason: `${error.message} Put the exact name in quotes to make this a failure, or run the line once with a model.`,
    });
  }

  private skip(): undefined {
    this.evidence.status = 'skipped';
    return undefined;
  }

  private noteHealing(before: Op, after: Op): void {
    const describe = (op: Op): string =>
      op.op === 'pin' ? `"${op.text}"` : 'target' in op ? describeTarget(op.target) : op.op;
    this.evidence.healed = [...(this.evidence.healed ?? []), { before: describe(before), after: describe(after) }];
    if (this.evidence.resolvedBy === 'recording') this.evidence.resolvedBy = 'relocation';
  }

  private async ask(question: Question): Promise<Reply> {
    const { attempt, evidence } = this;
    const { job, hooks, clock, signal, usage } = attempt;
    const { ask } = hooks;
    if (!ask) throw new ModelError('There is no model.');
    if (usage.modelCalls >= job.maxQuestions)
      throw new BudgetError(`The test used up its ${job.maxQuestions} questions.`);
    if (usage.inputTokens + usage.outputTokens >= job.maxTokens)
      throw new BudgetError(`The test used up its ${job.maxTokens} tokens.`);
    const spend = (spent: Reply['usage']): void => {
      attempt.usage = addUsage(attempt.usage, spent);
      evidence.usage = addUsage(evidence.usage ?? NO_USAGE, spent);
    };
    try {
      const reply = await clock.pausedFor(() => ask(question, signal));
      spend(reply.usage);
      return reply;
    } catch (error) {
      if (error instanceof ModelError) spend(error.usage);
      throw error;
    }
  }
}
