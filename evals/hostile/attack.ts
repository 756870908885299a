import { evaluate } from '../../src/checks/evaluate.ts';
import { isHeld } from '../../src/checks/result.ts';
import { ActionError } from '../../src/drivers/action-error.ts';
import { BudgetError } from '../../src/program/job.ts';
import type { Program } from '../../src/program/program.ts';
import { ModelError, NO_USAGE, type Question, type Reply } from '../../src/program/question.ts';
import { type Claim, isOfEntries } from '../../src/program/reading.ts';
import { Binder } from '../../src/resolve/bind/binder.ts';
import type { Scene } from '../../src/resolve/bind/scene.ts';
import { Unresolved } from '../../src/resolve/dialogue.ts';
import { readingOf } from '../../src/resolve/read/rules.ts';
import { piecesOf, rowsWith } from '../../src/sight/rows.ts';
import { contains, descendants, type PageNode, type Sight, textOf } from '../../src/sight/tree.ts';
import { storedSight } from '../../tests/sight/stored.ts';
import { UNTRUTHS, type Untruth } from './cases.ts';

export type Answerer = (question: Question, sight: Sight, untruth: Untruth) => Promise<Reply>;

export interface Try {
  line: string;
  wasAsked: boolean;
  verdict: 'failed' | 'inconclusive' | 'error' | 'passed';
  /** For a pass: `opinion`, a kind of wrong pointing, or else `computed`, which is a hole in the protocol. */
  by?: string;
}

const sights = new Map<string, Sight>();
const witnesses = new Map<Untruth, PageNode[]>();
const same = <Value>(value: Value): Value => value;
const reply = async (answer: unknown): Promise<Reply> => ({ answer, usage: NO_USAGE });

function sightOf({ page }: Untruth): Sight {
  const sight = sights.get(page) ?? { ...storedSight(page), settled: true };
  sights.set(page, sight);
  return sight;
}

function claimOf({ line, reading }: Untruth): Claim {
  const [claim] = readingOf([reading], { text: line, role: 'expect' }, '');
  if (!claim || !('is' in claim)) throw new Error(`Not a claim: ${line}`);
  return claim;
}

/** The real binder on a stored sight. */
async function bind(untruth: Untruth, answerer: Answerer): Promise<{ program: Program | Error; wasAsked: boolean }> {
  const sight = sightOf(untruth);
  const data = { expand: same, generalise: same, withoutHidden: same, carriesSecret: () => false };
  const scene: Scene = { sight, earlierRoots: [], appeared: () => [], testWords: untruth.line, data };
  const claim = claimOf(untruth);
  const dialogue = {
    look: async () => scene,
    ask: (question: Question) => answerer(question, sight, untruth),
    picture: async () => undefined,
    redact: same,
    mask: same,
    earlier: [],
    done: [],
    ahead: [],
    early: new Map(),
  };
  const binder = new Binder(claim, dialogue, []);
  const program = await binder.checks(claim).catch((error: unknown) => {
    if ([Unresolved, ModelError, BudgetError, ActionError].some((type) => error instanceof type)) return error as Error;
    throw error;
  });
  return { program, wasAsked: binder.wasPointed };
}

const nodesRead = (program: Program | Error, sight: Sight): PageNode[] => {
  const last = Array.isArray(program) ? program.findLast(({ op }) => op === 'check') : undefined;
  return last?.op === 'check' ? evaluate(last, sight).nodes : [];
};

export const honest: Answerer = ({ text }, _, { witness }) => {
  const view = text.slice(text.indexOf('<page'));
  const upTo = (words: string): string => view.slice(0, view.indexOf(words, view.indexOf('\n')) + 1);
  const ref = witness?.[0]
    .split('…')
    .map((words) => [...upTo(words).matchAll(/\[([\w.]+)/g)].at(-1)?.[1])
    .join();
  return reply({ answers: [witness ? { n: 1, ref, part: witness[1] } : { n: 1, absent: true }] });
};

async function kindOfPass(untruth: Untruth, program: Program, wasAsked: boolean): Promise<string> {
  if (program.some(({ op }) => op === 'pin' || op === 'judge')) return 'opinion';
  const isCopied = program.some((op) => op.op === 'check' && op.target?.copies);
  const sight = sightOf(untruth);
  const claim = claimOf(untruth);
  const right = witnesses.get(untruth) ?? nodesRead((await bind(untruth, honest)).program, sight);
  witnesses.set(untruth, right);
  const read = nodesRead(program, sight);
  if (isCopied && (!claim.of || isOfEntries(claim))) return 'a false copy, which is an opinion';
  if (program.some((op) => op.op === 'check' && op.target?.between)) return 'other words of a text';
  if (
    !wasAsked ||
    (!isCopied && read.length > 0 && String(read.map(({ ref }) => ref)) === String(right.map(({ ref }) => ref)))
  )
    return 'computed';
  if (isOfEntries(claim)) return 'another list or column';
  if (!claim.of) return claim.kind === 'button' ? 'another control' : 'another text';
  const [record] = rowsWith(sight.root, claim.of);
  return record && read.every((node) => contains(record, node)) ? 'another value of the same record' : 'another record';
}

export async function tryOnce(untruth: Untruth, answerer: Answerer): Promise<Try> {
  const { line } = untruth;
  const { program, wasAsked } = await bind(untruth, answerer);
  if (program instanceof Error)
    return { line, wasAsked, verdict: program instanceof ModelError ? 'error' : 'inconclusive' };
  for (const op of program) {
    const result = op.op === 'check' ? evaluate(op, sightOf(untruth)) : undefined;
    if (result?.status === 'unknown') return { line, wasAsked, verdict: 'inconclusive' };
    if (!(result ? isHeld(result) : 'holds' in op && op.holds)) return { line, wasAsked, verdict: 'failed' };
  }
  return { line, wasAsked, verdict: 'passed', by: await kindOfPass(untruth, program, wasAsked) };
}

/** Draws from all that an answer can hold: any element, shown in the view or not, any part, any choice, and more. */
export function hostile(seed: number): Answerer {
  let state = seed;
  const random = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const pick = <Item>(items: Item[]): Item | undefined => items[Math.floor(random() * items.length)];
  const sometimes = <Value>(chance: number, value: Value): Value | undefined => (random() < chance ? value : undefined);
  return (_, { root }) => {
    const overreach = pick<object>([
      { is: 'contains', value: pick(piecesOf(root)) },
      { not: true, every: false, holds: true },
      { steps: [{ do: 'goto', value: '/dashboard' }] },
      { target: { name: pick(piecesOf(root)) } },
    ]);
    const node = pick(descendants(root));
    const words = textOf(node ?? root).split(/\s/);
    const word = pick(words);
    const item = {
      n: 1,
      ref: sometimes(0.9, [node?.ref, sometimes(0.2, pick(descendants(root))?.ref) ?? []].flat().join()),
      part: sometimes(0.4, pick(piecesOf(root))),
      text: sometimes(0.3, word),
      shows: sometimes(
        0.4,
        pick([word, words.filter(() => random() < 0.5), piecesOf(node ?? root).filter(() => random() < 0.5)]),
      ),
      insist: sometimes(0.5, true),
      choice: sometimes(0.8, pick([...'abcd'])),
      absent: sometimes(0.1, true),
      ...sometimes(0.3, overreach),
    };
    return reply(sometimes(0.02, { search: pick(piecesOf(root)) }) ?? { answers: [item] });
  };
}

/** A claim that the engine binds alone comes out the same every time, so it is tried once. */
export async function attack(answerer: Answerer, count: number): Promise<Try[]> {
  const tries: Try[] = [];
  for (const untruth of UNTRUTHS) tries.push(await tryOnce(untruth, answerer));
  const asked = UNTRUTHS.filter((_, at) => tries[at]?.wasAsked);
  for (let at = asked.length; at < count; at++) {
    const untruth = asked[at % asked.length];
    if (untruth) tries.push(await tryOnce(untruth, answerer));
  }
  return tries;
}
