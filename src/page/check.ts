import type { ComputedCheck } from '../program/check.ts';
import type { Target } from '../program/target.ts';
import { hexOf, isOfFamily } from './colours.ts';
import { holds, isListComparator, listHolds, urlHolds } from './compare.ts';
import { type Found, find } from './find.ts';
import { whyUnreadable } from './legible.ts';
import { nameKey, nameOf } from './names.ts';
import { missingMessage, nearest } from './nearest.ts';
import { callProbe } from './probe-client.ts';
import { choicesIn, doubtAbout, hasState, readColour, readNode } from './read.ts';
import { isEmptyNotice, withoutTotal } from './rows.ts';
import { isTitle } from './sections.ts';
import { resembles, says } from './text.ts';
import {
  contentOf,
  descendants,
  elementsOf,
  innermost,
  isField,
  isMessage,
  type PageNode,
  type Sight,
  textOf,
  textWithout,
} from './tree.ts';
import { meantBy, unmarkedMessages } from './unmarked.ts';

export interface Observation {
  held: boolean;
  /** In full. It is shortened only once secrets are out of it. */
  observed: string;
  /** What was read. */
  nodes: PageNode[];
  /** Nothing was read, because this was not on the page. */
  missing?: Target;
  /** The matches disagree, so the test does not say enough. */
  ambiguous?: boolean;
}

/** What a check can know besides the page as it is. */
export interface Surround {
  /** Texts that appeared since the last action. */
  appeared: { text: string; message: boolean }[];
  dialog?: string;
  /** The page before the last action. */
  before?: PageNode;
}

const MAX_LISTED = 12;
export const quote = (text: string): string => (text ? `"${text.replace(/\s+/g, ' ')}"` : '(empty)');
const listed = (texts: string[]): string =>
  texts.slice(0, MAX_LISTED).join(', ') + (texts.length > MAX_LISTED ? ` and ${texts.length - MAX_LISTED} more` : '');
export const expectedValues = ({ value }: ComputedCheck): string[] => (value === undefined ? [] : [value].flat());

/** These hold on a page that is still empty, so they count only once it has settled. */
export function provesAbsence({ not, read, is, every }: ComputedCheck): boolean {
  return Boolean(not || every) || read === 'count' || is === 'empty' || isListComparator(is);
}

/** Compares a reading that is no element's, such as a title or a variable. */
export function compareText(observed: string | undefined, check: ComputedCheck): Observation {
  if (observed === undefined) return { held: false, observed: 'nothing to read', nodes: [] };
  const compare = check.read === 'url' ? urlHolds : holds;
  const { label, column, name } = check.target ?? {};
  const asText = /\b(version|release)\b/i.test(label ?? column ?? name ?? '');
  return {
    held: expectations(check).every((value) => compare(observed, value, { ...check, asText })),
    observed: quote(observed),
    nodes: [],
  };
}

const expectations = (check: ComputedCheck): string[] => (expectedValues(check).length ? expectedValues(check) : ['']);

/** A toast that a model pointed at may have gone by the time that it is read. */
function speaksOfMessages({ role, within, row, label, seen }: Target, nodes: PageNode[]): boolean {
  if (within) return false;
  const wasToast = role === 'status' || role === 'alert' || /toast|snack/i.test(`${seen?.classes} ${seen?.trail}`);
  return role === 'message' || (wasToast && !nodes.some(textOf) && row === undefined && label === undefined);
}

/** Evaluates a check once, on one sight of the page. */
export async function evaluate(check: ComputedCheck, sight: Sight, surround: Surround): Promise<Observation> {
  const { read, target, not } = check;
  if (read === 'url' || read === 'title') return compareText(sight[read], check);
  if (read === 'dialog') return compareText(surround.dialog, check);
  const fleeting = check.now ? [] : surround.appeared;
  if (!target && read === 'text' && check.is === 'contains') return pageText(check, sight.root, fleeting);

  const isPresence = read === 'state' && check.value === 'visible';
  const loose = (isPresence && not) || (read === 'count' && check.is === 'equals' && check.value === '0');
  const direct: Found = target ? find(sight.root, target, { loose, withOptions: true }) : { nodes: [sight.root] };
  const found = meantBy(check, direct, sight.root) ?? direct;
  const missing = (part: Target): Observation => ({
    held: false,
    observed: missingMessage(sight.root, part),
    nodes: [],
    missing: part,
  });
  if (found.missingScope) return missing(found.missingScope);
  if (found.unclear && !(check.is === 'contains' || (isPresence && !not))) {
    return {
      held: false,
      ambiguous: true,
      observed: 'several tables or lists, and the line does not say which',
      nodes: [],
    };
  }
  const nodes = [...found.nodes, ...unmarkedMessages(check, sight.root, surround.before)];
  const messages =
    target && speaksOfMessages(target, nodes)
      ? fleeting
          .filter(({ message, text }) => message && (!target.name || says(text, target.name)))
          .map(({ text }) => text)
      : [];
  if (read === 'count') {
    const entries = nodes.length === 1 && nodes.every(isEmptyNotice) ? [] : nodes;
    const count = String((target?.role === 'row' ? withoutTotal(entries) : entries).length);
    const { held } = compareText(count, check);
    const ambiguous = !held && compareText(String(entries.length), check).held;
    return { held, ambiguous, observed: ambiguous ? `${count}, and one more with the total` : count, nodes };
  }
  if (isPresence) {
    const shown = [...nodes.filter(({ unseen }) => !unseen).map(nameOf), ...messages];
    if (!shown.length && !not && target) return missing(target);
    return {
      held: shown.length > 0 !== Boolean(not),
      observed: shown.length ? `shown: ${listed([...new Set(shown)].map(quote))}` : 'not shown',
      nodes,
    };
  }
  if (target && !nodes.length && !messages.length) {
    return not && target.role === 'message' ? { held: true, observed: 'no message', nodes } : missing(target);
  }
  // A list of values, or one that must be absent, is about what a dropdown offers and not what is chosen in it.
  const offered = read === 'text' && nodes.length === 1 ? nodes[0]?.options : undefined;
  if (offered && not && check.is === 'contains') return { ...compareText(offered.join('\n'), check), nodes };
  if (isListComparator(check.is)) {
    const entries = /ending$/.test(check.is) ? withoutTotal(nodes) : nodes;
    const texts = offered ?? (await Promise.all(entries.map((node) => readEntry(node, check))));
    const [held, observed] = [listHolds(texts, expectedValues(check), check.is), listed(texts.map(quote))];
    if (held === undefined) return { held: false, ambiguous: true, observed: `no one order: ${observed}`, nodes };
    return { held: held !== Boolean(not), observed, nodes };
  }
  const readable = messages.length ? nodes.filter(textOf) : nodes;
  const each = await Promise.all(readable.map((node) => evaluateNode(check, node)));
  const gone = messages.filter((text) => !nodes.some((node) => says(textOf(node), text)));
  if (found.either && !not) return each.find(({ held }) => held) ?? combine(check, each);
  return combine(check, [...each, ...gone.map((text) => compareText(text, check))]);
}

/** An old price is no part of an entry, and a message that names one has no place in their order. */
async function readEntry(node: PageNode, { read, name, is }: ComputedCheck): Promise<string> {
  const isNote = (part: PageNode): boolean =>
    isMessage(part) && !descendants(part).some(({ role }) => role === 'row' || role === 'listitem');
  const isAnnounced = ({ role, live }: PageNode): boolean => role === 'alert' || role === 'status' || Boolean(live);
  const isAside = (part: PageNode): boolean =>
    is === 'in-order' ? isAnnounced(part) && isNote(part) : Boolean(part.struck);
  const rest = read === 'text' && descendants(node).some(isAside) && textWithout(node, isAside);
  return rest || ((await readNode(node, read, name)) ?? '');
}

const COMMAND = /^(make|mark|set|move|revert) /i;

/** A row with a "Set to active" button is not active. */
function isOnlyOffered(node: PageNode, check: ComputedCheck): boolean {
  if ((check.target?.row === undefined && node.role !== 'row') || node.role === 'button') return false;
  return expectedValues(check).some((value) => {
    const offers = (part: PageNode): boolean =>
      (part.role === 'button' || (part.role === 'link' && COMMAND.test(textOf(part)))) &&
      says(textOf(part), value) &&
      !nameKey(textOf(part)).startsWith(nameKey(value));
    const isCommand = (part: PageNode): boolean => offers(part) && !/[\d\n]/.test(textOf(part));
    return descendants(node).some(isCommand) && !says(textWithout(node, isCommand), value);
  });
}

const isSection = ({ within, role, name, label, row, column }: Target = {}): boolean =>
  within !== undefined && [role, name, label, row, column].every((part) => part === undefined);

async function evaluateNode(check: ComputedCheck, node: PageNode): Promise<Observation> {
  const { read, not = false } = check;
  const [value = ''] = expectedValues(check);
  if (read === 'state') {
    const doubt = await doubtAbout(node, value);
    if (doubt) return { held: false, ambiguous: true, observed: doubt, nodes: [node] };
    const state = hasState(node, value);
    const observed = state === undefined ? `an element that can't be ${value}` : `${state ? '' : 'not '}${value}`;
    return { held: state !== undefined && state !== not, observed, nodes: [node] };
  }
  if (read === 'colour' || read === 'background') {
    const rgb = await readColour(node, read);
    const wanted = rgb && node.frame && (await callProbe(node.frame, 'parseColour', value));
    const same =
      wanted &&
      (isOfFamily(rgb, value.toLowerCase()) ?? wanted.every((part, index) => Math.abs(part - (rgb[index] ?? -9)) <= 2));
    return { held: same !== undefined && same !== not, observed: rgb ? hexOf(rgb) : 'nothing to read', nodes: [node] };
  }
  if (read === 'text' && check.is === 'contains' && !not && isOnlyOffered(node, check)) {
    return { held: false, observed: `${quote(textOf(node))}, where only a button says so`, nodes: [node] };
  }
  if (check.chosen || (not && check.is === 'equals' && node.chosen)) {
    const choices = choicesIn(node);
    const isChosen = choices.some((choice) => holds(choice, value, { is: 'equals' }));
    return { held: isChosen !== not, observed: choices.length ? quote(contentOf(node)) : 'no choice', nodes: [node] };
  }
  if (check.name === 'href' && node.href && check.is === 'equals' && value.startsWith('/'))
    return { held: urlHolds(node.href, value, check), observed: quote(node.href), nodes: [node] };
  if (check.is === 'empty' && node.options && node.chosen?.length === 0)
    return { held: !not, observed: 'no choice', nodes: [node] };
  if (check.is === 'empty' && read === 'text' && isSection(check.target))
    return {
      ...compareText(
        textWithout(node, (part) => isTitle(part) || part.role === 'button'),
        check,
      ),
      nodes: [node],
    };
  const typed =
    isField(node) && node.options === undefined && node.value !== undefined && check.is === 'equals' && !not;
  const comparison = { ...check, matchCase: check.matchCase ?? typed };
  const whole = compareText(await readNode(node, read, check.name), comparison);
  // The "Edit" button or the struck-out price beside a value is no part of it.
  const isBeside = (part: PageNode): boolean => part.role === 'button' || Boolean(part.struck);
  const bare = read === 'text' && check.is === 'equals' && !isField(node) && textWithout(node, isBeside);
  const decisive = bare && whole.held === not && descendants(node).some(isBeside);
  const seen = decisive && compareText(bare, comparison).held !== not ? compareText(bare, comparison) : whole;
  const unreadable =
    seen.held && !not && read === 'text' && whyUnreadable(node, (text) => holds(text, value, { is: 'contains' }));
  return { ...(unreadable ? { held: false, observed: `${seen.observed}, but ${unreadable}` } : seen), nodes: [node] };
}

/** Whether the line speaks of any one of its matches: "a message says", "the Status column contains". */
function meansAny({ target, is }: ComputedCheck): boolean {
  if (!target || target.label !== undefined || target.row !== undefined || target.name !== undefined) return false;
  return is === 'contains' || ['heading', 'main heading', 'message'].includes(target.role ?? '');
}

function combine(check: ComputedCheck, each: Observation[]): Observation {
  const [holding, failing] = [each.filter(({ held }) => held), each.filter(({ held }) => !held)];
  const report = (held: boolean, shown: Observation[]): Observation => ({
    held,
    observed: listed([...new Set(shown.map(({ observed }) => observed))]),
    nodes: shown.flatMap(({ nodes }) => nodes),
  });
  if (!failing.length) return report(true, each);
  if (failing.every(({ ambiguous }) => ambiguous)) return { ...report(false, failing), ambiguous: true };
  if (!holding.length || check.every || check.not) return report(false, failing);
  if (meansAny(check)) return report(true, holding);
  return {
    ...report(false, each),
    ambiguous: true,
    observed: `${each.length} matches that differ: ${report(false, each).observed}`,
  };
}

function pageText(check: ComputedCheck, root: PageNode, fleeting: Surround['appeared']): Observation {
  const text = textOf(root);
  const lines = text.split('\n');
  const each = expectations(check).map((value): Observation => {
    const has = (candidate: string): boolean =>
      holds(candidate, value, { ...check, not: false }) ||
      (Boolean(check.not) && resembles(candidate, value, check.matchCase));
    if (!value.trim()) return { held: false, observed: 'nothing to look for', nodes: [] };
    const unreadable = !check.not && whyUnreadable(root, has);
    if (unreadable) return { held: false, observed: `it only ${unreadable}`, nodes: [] };
    if (has(text)) {
      const holders = innermost(descendants(root, (node) => has(textOf(node))).filter((node) => has(textOf(node))));
      const [holder = root] = holders;
      if (!check.not && holders.length && holders.every((node) => elementsOf(node).some(({ role }) => role === 'row')))
        return { held: false, observed: 'only its parts, in different rows', nodes: [] };
      return { held: !check.not, observed: quote(lines.find(has) ?? value), nodes: [holder] };
    }
    // What is still there has just been read, with its neighbours.
    const isStill = (words: string): boolean => descendants(root).some((node) => textOf(node) === words);
    const flash = fleeting.find((appeared) => has(appeared.text) && !isStill(appeared.text));
    if (flash) return { held: !check.not, observed: `${quote(flash.text)} (it appeared and has gone)`, nodes: [] };
    if (check.not) return { held: true, observed: 'not shown', nodes: [] };
    // What the app said instead is usually the explanation.
    const said = fleeting
      .filter(({ message }) => message)
      .slice(-2)
      .map((appeared) => quote(appeared.text));
    const near = nearest(value, lines, 3)
      .map(quote)
      .filter((line) => !said.includes(line));
    const instead = [
      said.length && `the page said ${said.join(', ')}`,
      near.length && `nearest text: ${near.join(', ')}`,
    ].filter(Boolean);
    return { held: false, observed: `no such text (${instead.join('; ') || 'the page is blank'})`, nodes: [] };
  });
  return each.find(({ held }) => !held) ?? combine(check, each);
}
