import { wholly } from './languages/index.ts';
import { coreName, nameKey, nameOf } from './names.ts';
import { isTitle } from './sections.ts';
import {
  descendants,
  holdsValue,
  is,
  isMessage,
  isPressable,
  lineage,
  type PageNode,
  textOf,
  textWithout,
} from './tree.ts';

// A dropdown may draw its choices outside itself: as tags below it, or in a box that it only lies on.

const MAX_WRAPPERS = 10;
const MAX_WORDS = 4;
const PROMPT = wholly('prompts');

/** The largest part of the page that is about this field alone. */
export function placeOf(field: PageNode): PageNode {
  const isAnother = (part: PageNode): boolean =>
    part !== field && (part.role === 'heading' || (holdsValue(part) && part.role !== 'listbox' && !part.unknown));
  const isShared = (link: PageNode): boolean =>
    !link.parent ||
    is(link, 'form') ||
    /^(row|listitem|dialog|main)$/.test(link.role ?? '') ||
    descendants(link, (part) => part !== field && part.role !== 'listbox').some(isAnother);
  const wrappers = lineage(field).slice(1, MAX_WRAPPERS);
  const end = wrappers.findIndex(isShared);
  return (end < 0 ? wrappers.at(-1) : wrappers[end - 1]) ?? field;
}

/** Short lines in a field's place that are not its own content, its name, a prompt, a message or an open list. */
export function wordsBeside(field: PageNode): string[] {
  const place = placeOf(field);
  const names = [field.label ?? nameOf(field), ...(field.hints ?? [])].map((name) => nameKey(coreName(name)));
  const isName = (line: string): boolean => names.includes(nameKey(coreName(line)));
  const isKnown = (part: PageNode): boolean =>
    part === field ||
    (!lineage(field).includes(part) &&
      (isMessage(part) ||
        is(part, 'error') ||
        (part.role === 'listbox' && part.chosen !== undefined) ||
        (isTitle(part) && !isPressable(part) && isName(textOf(part)))));
  const lines = place === field ? [] : textWithout(place, isKnown).split('\n');
  return lines
    .slice(lines.findIndex(isName) + 1)
    .map((line) => line.replace(/ ?[×✕✖⨯]$/, ''))
    .filter((line) => /[\p{L}\p{N}]/u.test(line) && !PROMPT.test(line) && !asksForChoice(line) && !isName(line));
}

/** Of those, what reads as a value and not as a sentence of help. */
export const valuesBeside = (field: PageNode): string[] =>
  wordsBeside(field).filter((line) => line.split(' ').length <= MAX_WORDS && !/[.:?!]$/.test(line));

export const asksForChoice = (text: string): boolean => text.includes(' ') && PROMPT.test(text.split(' ')[0] ?? '');
