import type { ComputedCheck } from '../program/check.ts';
import type { Target } from '../program/target.ts';
import { hexOf, isOfFamily, parseColour } from '../sight/colours.ts';
import { whyUnreadable } from '../sight/legible.ts';
import { nameKey } from '../sight/names.ts';
import { choicesIn, doubtAbout, hasState, readColour, readNode } from '../sight/read.ts';
import { EMPTY_NOTICE, textsIn } from '../sight/rows.ts';
import { isTitle } from '../sight/sections.ts';
import { says } from '../sight/text.ts';
import {
  contentOf,
  descendants,
  isField,
  isMessage,
  lineage,
  type PageNode,
  textOf,
  textWithout,
} from '../sight/tree.ts';
import { urlHolds } from './addresses.ts';
import { holds } from './compare.ts';
import { compareText, expectedValues, type Observation, quote } from './observation.ts';

type Finding = Omit<Observation, 'nodes'>;

const COMMAND = /^(make|mark|set|move|revert) /i;
const PROMPT = /^\W*(please )?(select|choose|pick)( (an?|one|your)\b.*)?\W*$/i;

/** What a check says of one of the elements that it found. */
export function evaluateNode(check: ComputedCheck, node: PageNode): Observation {
  const [value = ''] = expectedValues(check);
  return { ...findingOf(check, node, value), nodes: [node] };
}

function findingOf(check: ComputedCheck, node: PageNode, value: string): Finding {
  const { read, is, not, name } = check;
  if (read === 'state') return ofState(node, value, Boolean(not));
  if (read === 'colour' || read === 'background') return ofColour(node, read, value, Boolean(not));
  if (check.chosen || (not && is === 'equals' && node.chosen)) return ofChoice(node, value, Boolean(not));
  if (name === 'href' && node.href && is === 'equals' && value.startsWith('/'))
    return ofLink(node, value, Boolean(not));
  return is === 'empty' ? ofEmptiness(check, node) : ofContent(check, node, value);
}

function ofState(node: PageNode, value: string, not: boolean): Finding {
  const doubt = doubtAbout(node, value);
  if (doubt) return { held: false, ambiguous: true, observed: doubt };
  const state = hasState(node, value);
  const observed = state === undefined ? `an element that can't be ${value}` : `${state ? '' : 'not '}${value}`;
  return { held: state !== undefined && state !== not, observed };
}

function ofColour(node: PageNode, read: 'colour' | 'background', value: string, not: boolean): Finding {
  const rgb = readColour(node, read);
  const isExactly = (seen: number[]): boolean | undefined =>
    parseColour(value)?.every((part, index) => Math.abs(part - (seen[index] ?? -9)) <= 2);
  const same = rgb && (isOfFamily(rgb, value.toLowerCase()) ?? isExactly(rgb));
  return { held: same !== undefined && same !== not, observed: rgb ? hexOf(rgb) : 'nothing to read' };
}

function ofChoice(node: PageNode, value: string, not: boolean): Finding {
  const choices = choicesIn(node);
  const fits = (choice: string): boolean => holds(choice, value, { is: 'equals', not });
  return {
    held: not ? choices.every(fits) : choices.some(fits),
    observed: choices.length ? quote(contentOf(node)) : 'no choice',
  };
}

/** A path is one of this site's. */
function ofLink(node: PageNode, path: string, not: boolean): Finding {
  const { href = '' } = node;
  const address = lineage(node)
    .map(({ document }) => document?.url)
    .find((url) => url?.startsWith('http'));
  const isHere = href.startsWith(`${new URL(address ?? href).origin}/`);
  return { held: (isHere && urlHolds(href, path, { is: 'equals' })) !== not, observed: quote(href) };
}

const isSection = ({ within, role, name, label, row, column }: Target = {}): boolean =>
  within !== undefined && [role, name, label, row, column].every((part) => part === undefined);

function ofEmptiness(check: ComputedCheck, node: PageNode): Finding {
  if (node.options && (node.chosen?.length === 0 || PROMPT.test(node.value ?? '')))
    return { held: !check.not, observed: 'no choice' };
  const text =
    check.read === 'text' && isSection(check.target)
      ? textWithout(node, (part) => isTitle(part) || part.role === 'button')
      : readNode(node, check.read, check.name);
  if (!text?.trim()) return compareText(text, check);
  // Elsewhere a dash stands for no value.
  if (isField(node)) return { held: Boolean(check.not), observed: quote(text) };
  if (!EMPTY_NOTICE.test(text) || isMessage(node)) return compareText(text, check);
  // As a value, "No threats found" may be a result or stand for none.
  return check.target?.label === undefined && check.target?.column === undefined
    ? { held: !check.not, observed: quote(text) }
    : { held: false, ambiguous: true, observed: quote(text) };
}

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

/** The texts that "is" may speak of, besides the whole. */
function partsOf(node: PageNode, { target }: ComputedCheck, value: string): string[] {
  // The "Edit" button or the struck-out price beside a value is no part of it.
  const isBeside = (part: PageNode): boolean => part.role === 'button' || Boolean(part.struck);
  const aside = descendants(node).filter(isBeside).map(textOf);
  const { row, column, label, name } = target ?? {};
  // A row that the line has named already is not what its "Draft" link offers to make it.
  const offered = Array.isArray(row)
    ? descendants(node).flatMap((part) => (part.role === 'link' ? textOf(part) : []))
    : [];
  // A row "is" what one of its cells says, though a bare number could be in any of them.
  const isRow = row !== undefined && [column, label, name].every((part) => part === undefined) && /\p{L}/u.test(value);
  return [
    ...(aside.length ? [textWithout(node, isBeside)] : []),
    ...(isRow ? textsIn(node).filter((text) => ![...aside, ...offered].includes(text)) : []),
  ].filter(Boolean);
}

function ofContent(check: ComputedCheck, node: PageNode, value: string): Finding {
  const { read, is, not = false } = check;
  if (read === 'text' && is === 'contains' && !not && isOnlyOffered(node, check))
    return { held: false, observed: `${quote(textOf(node))}, where only a button says so` };
  const isTyped = isField(node) && node.options === undefined && node.value !== undefined && is === 'equals' && !not;
  const comparison = { ...check, matchCase: check.matchCase ?? isTyped };
  const whole = compareText(readNode(node, read, check.name), comparison);
  const parts =
    read === 'text' && is === 'equals' && !isField(node) && whole.held === not ? partsOf(node, check, value) : [];
  const seen = parts.map((part) => compareText(part, comparison)).find(({ held }) => held !== not) ?? whole;
  const unreadable =
    seen.held && !not && read === 'text' && whyUnreadable(node, (text) => holds(text, value, { is: 'contains' }));
  return unreadable ? { held: false, observed: `${seen.observed}, but ${unreadable}` } : seen;
}
