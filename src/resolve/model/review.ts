import { find } from '../../page/find.ts';
import { readPinned } from '../../page/pinned.ts';
import { type Sight, textOf } from '../../page/tree.ts';
import { isCheck, type Op, type Program } from '../../program/program.ts';
import { describeTarget } from '../../program/target.ts';
import type { Request } from '../rung.ts';
import { anchor, Refusal } from './anchor.ts';
import type { Answer } from './answer.ts';
import { faultInConduct, faultInRepair, markOptional, straysFrom } from './conduct.ts';
import { faultInCovers, faultInWhole } from './coverage.ts';
import { faultInCheck } from './grounding.ts';
import { faultInJudgement, faultInPin } from './rulings.ts';
import { expectationIn, isStatement } from './wording.ts';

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
  /** The recorded step that is being mended, and how many ops had run before it. */
  repair?: { setback: NonNullable<Request['setback']>; after: number };
}

const CHECK_ORDER: Record<string, number> = { pin: 1, judge: 2 };

/** The program that an answer amounts to. Throws a Refusal unless it is true to the line. */
export function review(answer: Answer, context: Review): Program {
  const { request, sight, data, testWords, pages, repair } = context;
  const { line, session, done } = request;
  // A check that the line did not ask for must not decide the verdict.
  const isAskedFor = (op: Op): boolean =>
    !isCheck(op) ||
    line.role !== 'step' ||
    expectationIn(line) !== '' ||
    isStatement('covers' in op ? (op.covers ?? '') : '');
  const anchored = answer.ops.filter(isAskedFor).map((op) => anchor(op, sight.root, line.text, data.expand(testWords)));
  const firstChange = anchored.findIndex((op) => !isCheck(op) && !['waive', 'remember', 'missing'].includes(op.op));
  const isOnThisPage = (index: number): boolean => firstChange < 0 || index < firstChange;

  const program = markOptional(anchored, line).map((op, index): Op => {
    if (op.op !== 'pin' && op.op !== 'judge') return data.generalise(op);
    if (!isOnThisPage(index))
      throw new Refusal(`A ${op.op} rules on the page that you see. Do the actions first, with "status":"look".`);
    if (op.op === 'judge') return op;
    const pinned = readPinned(session, sight, op.target);
    if (!pinned && op.holds) throw new Refusal("The engine can't find what the pin points at. Use its ref.");
    const pin = pinned
      ? { ...op, text: pinned.text }
      : { ...op, target: undefined, text: readPinned(session, sight, undefined)?.text };
    refuse(faultInPin(pin, pinned?.node, session.before ? textOf(session.before.root) : ''));
    return data.generalise(pin);
  });

  const whole = [...done, ...program];
  // Variables are compared both as written and as they stand now.
  const words = `${testWords}\n${data.expand(testWords)}`;
  program.forEach((op, index) => {
    refuse(faultInCovers(op, line));
    refuse(
      faultInConduct(op, {
        line,
        testWords: words,
        carriesSecret: data.carriesSecret,
        allowsAddress: (url) => session.options.origins.allows(data.address(data.expand(url))),
      }),
    );
    if (op.op === 'judge') refuse(faultInJudgement(op, context.sawScreenshot));
    if (op.op === 'check') {
      const root = isOnThisPage(index) ? sight.root : undefined;
      refuse(
        faultInCheck(
          { ...op, target: data.expand(op.target) },
          { line: line.text, testWords: words, root, program: whole, knowsVariable: data.knows },
        ),
      );
    }
    if (
      op.op === 'missing' &&
      isOnThisPage(index) &&
      find(sight.root, data.expand(op.target), { loose: !repair }).nodes.length
    ) {
      throw new Refusal(`The page has ${describeTarget(op.target)}, or something with those words in its name.`);
    }
    if (
      repair &&
      repair.setback.by !== 'phrases' &&
      'target' in op &&
      op.target?.row !== undefined &&
      straysFrom(repair.setback.op, op)
    ) {
      refuse(faultInRepair(repair.setback, []));
    }
  });
  if (answer.status === 'done') {
    refuse(faultInWhole(line, whole, pages.map(data.generalise)));
    if (repair) refuse(faultInRepair(repair.setback, whole.slice(repair.after)));
  }
  // What code can decide goes first, so that on replay it is decided before any model is needed.
  const lastAction = program.findLastIndex((op) => !isCheck(op) && op.op !== 'waive');
  const checks = program.slice(lastAction + 1).sort((a, b) => (CHECK_ORDER[a.op] ?? 0) - (CHECK_ORDER[b.op] ?? 0));
  return [...program.slice(0, lastAction + 1), ...checks];
}

function refuse(fault: string | undefined): void {
  if (fault) throw new Refusal(fault);
}
