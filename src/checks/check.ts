import type { ComputedCheck } from '../program/check.ts';
import type { Target } from '../program/target.ts';
import { type Found, find } from '../sight/find.ts';
import { whyUnreadable } from '../sight/legible.ts';
import { nameOf } from '../sight/names.ts';
import { missingMessage, nearest } from '../sight/nearest.ts';
import { readNode } from '../sight/read.ts';
import { countOf, textsIn, withoutTotal } from '../sight/rows.ts';
import { resembles, says } from '../sight/text.ts';
import {
  descendants,
  elementsOf,
  innermost,
  isMessage,
  type PageNode,
  type Sight,
  textOf,
  textWithout,
} from '../sight/tree.ts';
import { evaluateNode } from './check-node.ts';
import { holds } from './compare.ts';
import { isListComparator, listHolds } from './lists.ts';
import { compareText, expectations, expectedValues, isAboutVersions, type Observation, quote } from './observation.ts';
import { meantBy, unmarkedMessages } from './unmarked.ts';

/** What a check can know besides the page as it is. */
export interface Surround {
  /** Texts that appeared since the last action. */
  appeared: { text: string; message: boolean }[];
  dialog?: string;
  /** The message of an alert that no line has accepted yet. */
  alert?: string;
  /** The page before the last action. */
  before?: PageNode;
}

const MAX_LISTED = 12;
const listed = (texts: string[]): string =>
  texts.slice(0, MAX_LISTED).join(', ') + (texts.length > MAX_LISTED ? ` and ${texts.length - MAX_LISTED} more` : '');

/** These hold on a page that is still empty, so they count only once it has settled. */
export function provesAbsence({ not, read, is, every }: ComputedCheck): boolean {
  return Boolean(not || every) || read === 'count' || is === 'empty' || isListComparator(is);
}

/** A toast that a model pointed at may have gone by the time that it is read. */
function speaksOfMessages({ role, within, row, label, seen }: Target, nodes: PageNode[]): boolean {
  if (within) return false;
  const wasToast = role === 'status' || role === 'alert' || /toast|snack/i.test(`${seen?.classes} ${seen?.trail}`);
  return role === 'message' || (wasToast && !nodes.some(textOf) && row === undefined && label === undefined);
}

/** Evaluates a check once, on one sight of the page. */
export function evaluate(check: ComputedCheck, sight: Sight, surround: Surround): Observation {
  const { read, not } = check;
  // A fingerprint picks one of several, and these checks are about them all.
  const isOfAll = (read === 'count' || check.every) && (check.target?.name ?? check.target?.label) !== undefined;
  const target = isOfAll ? { ...check.target, seen: undefined } : check.target;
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
    const count = String(countOf(nodes, target));
    const { held } = compareText(count, check);
    const ambiguous = !held && compareText(String(countOf(nodes)), check).held;
    return { held, ambiguous, observed: ambiguous ? `${count}, and one more with the total` : count, nodes };
  }
  if (isPresence) {
    const isAnyDialog = target?.role === 'dialog' && target.name === undefined && !check.now;
    const alerts = isAnyDialog && surround.alert !== undefined ? [surround.alert] : [];
    const shown = [...nodes.filter(({ unseen }) => !unseen).map(nameOf), ...messages, ...alerts];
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
    const texts = offered ?? entries.map((node) => readEntry(node, check));
    const piecesAt = (at: number): string[] =>
      check.is === 'only' && !offered && entries[at] ? textsIn(entries[at]) : [];
    const list = texts.map((text, at) => ({ text, pieces: piecesAt(at) }));
    const held = listHolds(list, expectedValues(check), { ...check, asText: isAboutVersions(check) });
    const observed = listed(texts.map(quote));
    const doubt = check.is === 'only' ? 'entries that say more than that' : 'no one order';
    if (held === undefined) return { held: false, ambiguous: true, observed: `${doubt}: ${observed}`, nodes };
    return { held: held !== Boolean(not), observed, nodes };
  }
  const readable = messages.length ? nodes.filter(textOf) : nodes;
  const each = readable.map((node) => evaluateNode(check, node));
  const gone = messages.filter((text) => !nodes.some((node) => says(textOf(node), text)));
  if (found.either && !not) return each.find(({ held }) => held) ?? combine(check, each);
  return combine(check, [...each, ...gone.map((text) => compareText(text, check))]);
}

/** An old price is no part of an entry, and a message that names one has no place in their order. */
function readEntry(node: PageNode, check: ComputedCheck): string {
  const { read, name, is } = check;
  const isNote = (part: PageNode): boolean =>
    isMessage(part) && !descendants(part).some(({ role }) => role === 'row' || role === 'listitem');
  const isAnnounced = ({ role, live }: PageNode): boolean => role === 'alert' || role === 'status' || Boolean(live);
  const isAside = (part: PageNode): boolean =>
    is === 'in-order' ? isAnnounced(part) && isNote(part) : Boolean(part.struck);
  if (is === 'in-order' && read === 'text') {
    // A footer's links repeat the words of the page.
    const body = textWithout(node, (part) => isAside(part) || part.role === 'contentinfo');
    if (expectedValues(check).every((value) => says(body, value))) return body;
  }
  const rest = read === 'text' && descendants(node).some(isAside) && textWithout(node, isAside);
  return rest || (readNode(node, read, name) ?? '');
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
    const transient = fleeting.find((appeared) => has(appeared.text) && !isStill(appeared.text));
    if (transient)
      return { held: !check.not, observed: `${quote(transient.text)} (it appeared and has gone)`, nodes: [] };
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
