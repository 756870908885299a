import type { ComputedCheck } from '../program/check.ts';
import { describeTarget, type Target } from '../program/target.ts';
import { type Found, find } from '../sight/find.ts';
import { coreName, nameKey } from '../sight/names.ts';
import { missingMessage } from '../sight/nearest.ts';
import { says } from '../sight/text.ts';
import { descendants, is, isControl, lineage, type PageNode, type Sight, textOf } from '../sight/tree.ts';
import { doubtAboutMissing } from '../sight/unmarked-control.ts';
import type { Past } from './past.ts';
import { decided, type Fails, isHeld, listed, quote, type Result, unknown } from './result.ts';

/** What a claim is about. With no target, that is the page. */
export interface Subject {
  target?: Target;
  /** The claim is about every match of the target, and there must be at least one. */
  every: boolean;
  not: boolean;
}

/** What stands for a subject on the page. */
export interface Witnesses {
  nodes: PageNode[];
  /** Messages that have appeared since the last action, if the subject is one. */
  messages: string[];
  /** The nodes are parts of one thing, such as a tab and its panel. */
  either?: boolean;
}

export interface Search {
  /** Part of a name is enough, as it is to break an absence. */
  loose?: boolean;
  /** The claim may be about any of several tables or lists. */
  anyList?: boolean;
  /** What to read in place of what was found, if anything. */
  instead?(found: Found): Found | undefined;
  also?: PageNode[];
}

/** A fingerprint picks one of several like elements, so a claim about them all does without it. */
export const allOf = (target: Target | undefined): Target | undefined =>
  (target?.name ?? target?.label) === undefined ? target : { ...target, seen: undefined };

export const subjectOf = ({ target, every = false, not = false }: ComputedCheck): Subject => ({
  target: every ? allOf(target) : target,
  every,
  not,
});

export const describeSubject = ({ target, every }: Subject): string =>
  `${every ? 'each of ' : ''}${describeTarget(target)}`;

export const missing = (root: PageNode, target: Target): Fails => ({
  status: 'fails',
  observed: missingMessage(root, target),
  nodes: [],
  missing: target,
});

/** A toast that a model pointed at may have gone by the time that it is read. */
function speaksOfMessages({ role, within, row, label, seen }: Target, nodes: PageNode[]): boolean {
  if (within) return false;
  const wasToast = role === 'status' || role === 'alert' || /toast|snack/i.test(`${seen?.classes} ${seen?.trail}`);
  return role === 'message' || (wasToast && !nodes.some(textOf) && row === undefined && label === undefined);
}

/** Gives a result when the place to look in is missing or unclear. There may be no witness in it. */
export function search({ target }: Subject, { root }: Sight, past: Past, how: Search = {}): Witnesses | Result {
  const direct: Found = target ? find(root, target, { loose: how.loose, withOptions: true }) : { nodes: [root] };
  const found = how.instead?.(direct) ?? direct;
  if (found.unapplied !== undefined) return unknown(`${quote(found.unapplied)} is not a valid selector`);
  if (target?.copies && found.unclear) return unknown('the text has changed since a model read it');
  if (found.missingScope) return missing(root, found.missingScope);
  if (found.unclear && !how.anyList)
    return unknown('there are several tables or lists, and the line does not say which');
  const isOnlyLabel = (node: PageNode): boolean => !isControl(node) && lineage(node).some((link) => is(link, 'label'));
  const doubt = target && found.nodes.every(isOnlyLabel) && doubtAboutMissing(root, target);
  if (doubt) return unknown(doubt);
  const nodes = [...found.nodes, ...(how.also ?? [])];
  const appeared = target && speaksOfMessages(target, nodes) ? past.appeared : [];
  const messages = appeared.flatMap(({ message, text }) =>
    message && (!target?.name || says(text, target.name)) ? text : [],
  );
  return { nodes, messages, either: found.either };
}

/** As `search`, for a claim that needs something to read. */
export function witnessesOf(subject: Subject, sight: Sight, past: Past, how?: Search): Witnesses | Result {
  const { target, not } = subject;
  const found = search(subject, sight, past, how);
  if ('status' in found || !target) return found;
  const isName = (node: PageNode): boolean =>
    !descendants(node).some(isControl) && nameKey(coreName(textOf(node))) === nameKey(target.name ?? '');
  if (/^(dropdown|combobox)$/.test(target.role ?? '') && found.nodes.length && found.nodes.every(isName))
    return unknown('only its name was found, and nothing that marks a dropdown');
  if (found.nodes.length || found.messages.length) return found;
  return not && target.role === 'message' ? decided(true, 'no message') : missing(sight.root, target);
}

export interface Reader {
  node(node: PageNode): Result;
  /** Reads the text of a message that has gone. */
  gone?(text: string): Result;
  /** One match of a kind is enough, as in "the Status column contains". */
  anyOfKind?: boolean;
}

/** Reads each witness, and puts the results together. */
export function readEach(subject: Subject, found: Witnesses | Result, reader: Reader): Result {
  if ('status' in found) return found;
  const { nodes, messages, either } = found;
  const readGone = reader.gone ?? ((text: string) => unknown(`the message ${quote(text)} has gone`));
  const each = (messages.length ? nodes.filter(textOf) : nodes).map(
    (node): Result => ({ ...reader.node(node), nodes: [node] }),
  );
  const needsOne = meansAny(subject.target, reader.anyOfKind);
  if (either && !subject.not) return each.find(isHeld) ?? combine(subject, each, needsOne);
  const gone = messages.filter((text) => !nodes.some((node) => says(textOf(node), text)));
  return combine(subject, [...each, ...gone.map(readGone)], needsOne);
}

/** Whether the line speaks of any one of its matches, as in "a message says". */
function meansAny(target: Target | undefined, anyOfKind = false): boolean {
  if (target?.copies) return true;
  if (!target || target.label !== undefined || target.row !== undefined || target.name !== undefined) return false;
  return anyOfKind || ['heading', 'main heading', 'message'].includes(target.role ?? '');
}

const tell = (results: Result[]): string =>
  listed([...new Set(results.map((result) => (result.status === 'unknown' ? result.reason : result.observed)))]);
const nodesOf = (results: Result[]): PageNode[] => results.flatMap(({ nodes }) => nodes);

function combine({ every, not }: Subject, each: Result[], needsOne: boolean): Result {
  const [holding, others] = [each.filter(isHeld), each.filter((result) => !isHeld(result))];
  const report = (held: boolean, shown: Result[]): Result => decided(held, tell(shown), nodesOf(shown));
  if (!others.length) return report(true, each);
  if (needsOne && holding.length && !every && !not) return report(true, holding);
  if (others.every(({ status }) => status === 'unknown')) return unknown(tell(others), nodesOf(others));
  if (!holding.length || every || not) return report(false, others);
  return unknown(`it has ${each.length} matches that differ: ${tell(each)}`, nodesOf(each));
}
