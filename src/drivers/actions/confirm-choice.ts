import { wordsBeside } from '../../sight/beside-field.ts';
import { nameOf } from '../../sight/names.ts';
import { normalise } from '../../sight/text.ts';
import {
  contains,
  contentOf,
  descendants,
  has,
  holdsValue,
  type PageNode,
  type Sight,
  textOf,
} from '../../sight/tree.ts';
import type { Actor } from './actor.ts';
import { SEPARATOR } from './choices.ts';
import { again, refsIn } from './popups.ts';

/** An option that was clicked, and the page with its dropdown closed and open. */
interface Clicked {
  field: PageNode;
  option: PageNode;
  value: string;
  closed: Sight;
  open: Sight;
}

const shownBy = (field: PageNode): string[] =>
  [...(field.chosen ?? [contentOf(field)]), ...wordsBeside(field)]
    .flatMap((text) => [text, ...text.split(SEPARATOR)])
    .map((text) => normalise(text))
    .filter(Boolean);

const linesOf = ({ root }: Sight): string[] =>
  textOf(root)
    .split('\n')
    .map((text) => normalise(text));
const isMarked = (option: PageNode): boolean =>
  descendants(option).some((part) => has(part, 'selected') || has(part, 'checked'));

/** A click on an option is a choice only if something shows it: the dropdown, its open list, or the app's answer. */
export async function confirmChoice(
  { driver }: Actor,
  { field, option, value, closed, open }: Clicked,
): Promise<'chosen' | 'taken back' | 'refused' | undefined> {
  if (!holdsValue(field)) return 'chosen';
  const names = [value, nameOf(option)].map((text) => normalise(text));
  const before = shownBy(field);
  const known = refsIn(closed);
  const offered = descendants(open.root).flatMap((node) =>
    node.role === 'option' || (!known.has(node.ref) && !contains(field, node)) ? normalise(nameOf(node)) : [],
  );
  return driver.until((sight, isLast) => {
    const now = again(field, sight);
    if (!now || sight.url !== closed.url || sight.dialog) return 'chosen';
    const [shown, listed] = [shownBy(now), again(option, sight)];
    if (shown.some((text) => names.includes(text)) || (listed && isMarked(listed))) return 'chosen';
    const hasChanged = String(shown) !== String(before);
    // Choosing what is chosen may take it back.
    if (
      hasChanged &&
      (before.some((text) => names.includes(text)) || (isMarked(option) && !listed && isFewer(shown, before)))
    )
      return 'taken back';
    if (shown.some((text) => offered.includes(text) && !before.includes(text))) return undefined;
    // It may show a choice in short, or hand it to another part of the page.
    if (hasChanged || (isMarked(option) && !before.some((text) => offered.includes(text)))) return 'chosen';
    const [was, is] = [new Set(linesOf(closed)), new Set(linesOf(sight))];
    const listedLines = listed ? linesOf(open) : [];
    const isNews = (line: string): boolean => !was.has(line) && !listedLines.includes(line);
    if ([...is].some(isNews) || [...was].some((line) => !is.has(line))) return 'chosen';
    return isLast && !listed && shown.some((text) => offered.includes(text)) ? 'refused' : undefined;
  });
}

/** "2 selected" after "3 selected", or nothing after something. */
function isFewer(shown: string[], before: string[]): boolean {
  const countOf = (texts: string[]): number => Number(/^\d+(?= \p{L})/u.exec(texts[0] ?? '')?.[0] ?? texts.length);
  return countOf(shown) < countOf(before);
}
