import { readPinned } from '../../checks/pinned.ts';
import { expectedValues } from '../../checks/relation.ts';
import { amidOf } from '../../checks/remarks.ts';
import type { PinnedCheck } from '../../program/check.ts';
import { isCheck, type Op, type Program } from '../../program/program.ts';
import { describeTarget } from '../../program/target.ts';
import { find } from '../../sight/find.ts';
import { mentions, resembles } from '../../sight/text.ts';
import { type Sight, textOf } from '../../sight/tree.ts';
import type { Proposal, Request } from '../resolver.ts';
import { faultInAction, faultInRepair, markOptional, straysFrom } from './action-policy.ts';
import { anchor, Refusal } from './anchor.ts';
import type { Answer } from './answer.ts';
import { faultInCovers, faultInWhole } from './coverage.ts';
import { withEdges } from './formats.ts';
import { literalsIn } from './ground.ts';
import { faultInCheck } from './grounding.ts';
import { faultInJudgement, faultInPin } from './opinions.ts';
import { DENIAL, expectationIn, isStatement } from './wording.ts';

/** How a test's variables and secrets bear on an answer. */
export interface Data {
  expand<Value>(value: Value): Value;
  /** Turns the values of variables back into their expressions, so that a recording freezes no data. */
  generalise<Value>(value: Value): Value;
  knows(name: string): boolean;
  carriesSecret(text: string): boolean;
  address(url: string): string;
}

export interface Review {
  request: Request;
  sight: Sight;
  data: Data;
  testWords: string;
  /** The text of each page seen for this line. */
  pages: string[];
  sawScreenshot: boolean;
  /** The answer before this one was refused. */
  wasRefused: boolean;
  /** The recorded step that is being mended, and how many ops had run before it. */
  repair?: { unresolved: NonNullable<Request['unresolved']>; after: number };
}

const CHECK_ORDER: Record<string, number> = { pin: 1, judge: 2 };

const ENDED =
  /\b(gone|(goes|went) away|disappear\w*|vanish\w*|no longer|any ?more|cleared|clears|dismissed|closed|closes)\b/i;

const isOpinion = (op: Op): boolean => isCheck(op) || op.op === 'missing';
const changesPage = (op: Op): boolean => !isOpinion(op) && op.op !== 'waive' && op.op !== 'remember';

/** The program that an answer amounts to. Throws a Refusal unless it is true to the line. */
export function review(answer: Answer, context: Review): Pick<Proposal, 'program' | 'more'> {
  const { request, sight, data, testWords, pages, repair } = context;
  const { line, done } = request;
  // A check that the line did not ask for must not decide the verdict.
  const isAskedFor = (op: Op): boolean =>
    !isCheck(op) ||
    line.role !== 'step' ||
    expectationIn(line) !== '' ||
    isStatement('covers' in op ? (op.covers ?? '') : '');
  const asked = answer.ops.filter(isAskedFor);
  // A check is reviewed on the page that it will read, so one that follows an action waits for the next question.
  const cut = asked.findIndex((op, index) => readsPage(op) && asked.slice(0, index).some(changesPage));
  const more = answer.status === 'look' || cut >= 0;
  const anchored = (cut < 0 ? asked : asked.slice(0, cut)).map((op) =>
    anchor(op, sight.root, line.text, data.expand(testWords)),
  );
  const program = markOptional(anchored, line, more).map((op) =>
    data.generalise(withAmid(op.op === 'pin' ? withText(op, context) : inItsTense(op), context)),
  );

  const whole = [...done, ...program];
  for (const op of program) refuse(faultInOp(op, whole, context));
  if (!more) {
    refuse(faultInWhole(line, whole, [...pages, ...pages.map(data.generalise)], data.expand));
    if (repair) refuse(faultInRepair(repair.unresolved, whole.slice(repair.after)));
  }
  // What code can decide goes first, so that on replay it is decided before any model is needed.
  const lastAction = program.findLastIndex((op) => !isCheck(op) && op.op !== 'waive');
  const checks = program.slice(lastAction + 1).sort((a, b) => (CHECK_ORDER[a.op] ?? 0) - (CHECK_ORDER[b.op] ?? 0));
  return { program: [...program.slice(0, lastAction + 1), ...checks].map(withEdges), more };
}

/** What "has gone" is allowed to have been there. */
function inItsTense(op: Op): Op {
  const isOver = op.op === 'check' && op.not && ENDED.test(op.covers ?? '');
  return isOver ? { ...op, now: true } : op;
}

/** Whether it denies something whose wording on the page is a guess. */
function isParaphrasedDenial(op: Op, { request: { driver } }: Review): boolean {
  if (op.op === 'pin') return op.holds && (DENIAL.test(op.covers ?? '') || ENDED.test(op.covers ?? ''));
  if (op.op !== 'check' || !op.not || !['text', 'state'].includes(op.read)) return false;
  const { role, name, label, row, column } = op.target ?? {};
  const isMessageOrPage = [undefined, 'message', 'alert', 'status'].includes(role) && !label && !row && !column;
  const words = op.read === 'text' ? expectedValues(op) : [name ?? ''];
  const isKnown = (text: string): boolean =>
    text !== '' &&
    (literalsIn(op.covers ?? '').some((literal) => mentions(text, literal)) ||
      driver.earlierTexts.some((page) => mentions(page, text)));
  return isMessageOrPage && (op.read === 'text' || role !== undefined) && !words.every(isKnown);
}

function withAmid(op: Op, context: Review): Op {
  return (op.op === 'pin' || op.op === 'check') && isParaphrasedDenial(op, context)
    ? { ...op, amid: amidOf(context.sight.root, context.request.driver) }
    : op;
}

function readsPage(op: Op): boolean {
  if (op.op === 'check') return op.read !== 'url' && op.read !== 'title';
  return op.op === 'pin' || op.op === 'judge' || op.op === 'missing';
}

/** The engine, not the model, says what text a pin is about. */
function withText(op: PinnedCheck, { request: { driver }, sight }: Review): PinnedCheck {
  const pinned = readPinned(driver, sight, op.target);
  if (!pinned && op.holds) throw new Refusal("The engine can't find what the pin points at. Use its ref.");
  const pin = pinned
    ? { ...op, text: pinned.text }
    : { ...op, target: undefined, text: readPinned(driver, sight, undefined)?.text };
  const textBefore = driver.before ? textOf(driver.before.root) : '';
  refuse(faultInPin(pin, pinned?.node, textBefore));
  return { ...pin, isNew: Boolean(pin.holds && pin.text && textBefore && !textBefore.includes(pin.text)) || undefined };
}

function faultInOp(op: Op, program: Program, context: Review): string | undefined {
  const { request, sight, data, repair } = context;
  const { line, driver } = request;
  // Variables are compared both as written and as they stand now.
  const testWords = `${context.testWords}\n${data.expand(context.testWords)}`;
  const allowsAddress = (url: string): boolean => driver.options.origins.allows(data.address(data.expand(url)));
  const fault =
    faultInCovers(op, line) ?? faultInAction(op, { line, testWords, carriesSecret: data.carriesSecret, allowsAddress });
  if (fault) return fault;
  if (op.op === 'judge') return faultInJudgement(op, context.sawScreenshot);
  if (op.op === 'check') {
    // What was read off this very page would be compared with itself.
    const justRead = program
      .slice(program.findLastIndex(changesPage) + 1)
      .flatMap((other) => (other.op === 'remember' ? other.as : []));
    const knowsVariable = (name: string): boolean => data.knows(name) && !justRead.includes(name);
    const wasShown = (text: string): boolean =>
      [...driver.earlierTexts, ...context.pages].some((page) => resembles(page, data.expand(text)));
    const ground = {
      line: line.text,
      testWords,
      root: sight.root,
      before: driver.before?.root,
      program,
      knowsVariable,
      wasShown,
    };
    return faultInCheck({ ...op, target: data.expand(op.target) }, ground);
  }
  if (
    op.op === 'missing' &&
    find(sight.root, data.expand(op.target), { loose: !repair && !context.wasRefused }).nodes.length
  ) {
    return `The page has ${describeTarget(op.target)}, or something with those words in its name. If that is another control, answer the same again.`;
  }
  const actsOnRecord = 'target' in op && op.target?.row !== undefined;
  return repair && actsOnRecord && straysFrom(repair.unresolved.op, op)
    ? faultInRepair(repair.unresolved, [])
    : undefined;
}

function refuse(fault: string | undefined): void {
  if (fault) throw new Refusal(fault);
}
