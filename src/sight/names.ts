import { stableId } from './changing.ts';
import { hasWords, humanise, normalise, undecorated } from './text.ts';
import {
  descendants,
  elementsOf,
  is,
  isControl,
  isElement,
  isField,
  isMessage,
  isPressable,
  isToggle,
  type PageNode,
  textOf,
  textWithout,
} from './tree.ts';

const MAX_NAME_LENGTH = 200;
/** A box that says "Search by email" is no Email field. */
const SEARCHED_BY = /(?<=^(search|filter|find)\b.*) by .*/;

/** "Confirm password" is not the Password field. */
const ANOTHER_FIELD = /\b(confirm\w*|repeat|re-?(type|enter)|again|verify|extension|on (the )?card)\b/i;

/** A native dropdown with no label of its own, or a wrapper that holds nothing else. */
export function isBareDropdown(node: PageNode): boolean {
  const [only, ...others] = descendants(node).filter(isField);
  return only?.options !== undefined && !only.label && !others.length && !textOf(node);
}

const isOnlyPressable = (node: PageNode): boolean =>
  isPressable(node) ||
  (descendants(node).some(isPressable) &&
    !descendants(node).some(isField) &&
    !/\p{L}/u.test(textWithout(node, isPressable)));

function endsInLabel(siblings: (PageNode | string)[]): boolean {
  const last = siblings.filter(isElement).findLast((sibling) => !isOnlyPressable(sibling));
  return last !== undefined && is(last, 'label') && !descendants(last).some(isField);
}

/** The words that stand next to a field, for pages that don't tie labels to inputs. */
function nearbyLabel(field: PageNode): string | undefined {
  if (field.role === 'spinbutton') return undefined;
  // In "Phone [+47 ▾] [        ]", the words name the box.
  const takesPrefix = field.role === 'textbox' && !field.hints;
  const scan = (node: PageNode, direction: 1 | -1): string | undefined | false => {
    const siblings = node.parent?.children ?? [];
    for (let at = siblings.indexOf(node) + direction; at >= 0 && at < siblings.length; at += direction) {
      const sibling = siblings[at] ?? '';
      // An editor's toolbar stands between it and its label.
      if (isElement(sibling) && (sibling.role === 'toolbar' || is(sibling, 'toolbar')) && !field.inputType) continue;
      // Nor are an editor's line numbers, its hint or its buttons its label.
      if (isElement(sibling) && field.entry && !descendants(sibling).some((part) => isField(part) && !part.options)) {
        const words = sibling.floats ? '' : textWithout(sibling, isControl).split('\n').at(-1);
        if (words && /\p{L}/u.test(words)) return words.length <= 80 && words;
        continue;
      }
      // A "Help" link or button between a label and its field is no name.
      if (direction < 0 && isElement(sibling) && isOnlyPressable(sibling) && endsInLabel(siblings.slice(0, at)))
        continue;
      // Nor does a number field's minus button part it from its label.
      if (
        field.inputType === 'number' &&
        isElement(sibling) &&
        isOnlyPressable(sibling) &&
        !/\p{L}/u.test(textOf(sibling))
      )
        continue;
      if (isElement(sibling) && takesPrefix && isBareDropdown(sibling)) continue;
      if (isElement(sibling) && descendants(sibling).some((part) => isField(part) || part.role === 'button'))
        return false;
      if (isElement(sibling) && isMessage(sibling)) continue;
      const lines = (isElement(sibling) ? textOf(sibling) : sibling.trim()).split('\n');
      // A drawn dropdown that shows words goes by them, sooner than by the end of the block before it.
      if (lines.length > 1 && field.role === 'combobox' && !field.inputType && textOf(field)) return false;
      const text = direction < 0 ? lines.at(-1) : lines[0];
      // The figures by a slider are its scale or its value.
      if (text && (field.role === 'slider' ? /\p{L}/u : /[\p{L}\p{N}]/u).test(text)) return text.length <= 80 && text;
    }
    return undefined;
  };
  let depth = 0;
  for (let node = field; node.parent && depth < (field.entry ? 8 : 4) && node.role !== 'row'; node = node.parent) {
    // A wrapper that holds nothing else takes the field no further from its label.
    if (elementsOf(node.parent).length > 1) depth++;
    // The entry before it in a list is another record, unless it is there to be a label.
    if (node.role === 'listitem' && !isToggle(field) && textOf(node)) return undefined;
    const after = isToggle(field) && node.role !== 'cell' ? scan(node, 1) : undefined;
    const found = after || scan(node, -1);
    if (found !== undefined) return found || undefined;
  }
  return undefined;
}

/** The words that open a group of toggles, or stand just before it. */
export function labelBefore(group: PageNode, members: PageNode[]): string | undefined {
  const holdsOne = (child: PageNode | string): boolean =>
    isElement(child) && descendants(child).some((part) => members.includes(part));
  const opening = group.children.slice(0, Math.max(group.children.findIndex(holdsOne), 0));
  const [words] = textOf({ ...group, shownText: undefined, children: opening }).split('\n');
  const isOwn = words && !members.some((member) => nameOf(member) === words);
  return isOwn ? words : nearbyLabel(group);
}

function iconName(node: PageNode): string | undefined {
  for (const part of descendants(node)) {
    const named = part.label ?? part.hints?.[0];
    if (named) return named;
  }
  return undefined;
}

/** What an icon set calls the picture that an element shows. */
export const iconOf = (node: PageNode): string | undefined => descendants(node).find(({ icon }) => icon)?.icon;

/** What a person would call the element. */
export function nameOf(node: PageNode): string {
  if (isField(node)) {
    const own = isToggle(node) ? textOf(node) : '';
    return (
      node.label ?? (own || nearbyLabel(node)) ?? node.hints?.[0] ?? humanise(node.formName ?? stableId(node.id) ?? '')
    );
  }
  const text = textOf(node);
  if (/[\p{L}\p{N}]/u.test(text) && (isPressable(node) || !node.label))
    return node.role === 'menuitem' ? withoutShortcut(node) : text;
  return node.label ?? iconName(node) ?? text;
}

/** "Sign-on", "sign on" and "Signon:" are one name. */
export function nameKey(name: string): string {
  return undecorated(normalise(name)).replace(/(?<=\p{L})[- ](?=\p{L})/gu, '');
}

/** The name without a key hint, a menu number, a count or a "required" note. */
export function coreName(name: string): string {
  return normalise(name)
    .replace(
      /^(f\d{1,2}|pf\d{1,2}|enter|esc) ?= ?|^\d{1,2}[.)] |^go to (?=(the )?(next|previous|first|last) page$)/,
      '',
    )
    .replace(/ ?\((\d+|required|optional|(ctrl|alt|cmd)\+\w|f\d{1,2})\)\W*$/, '');
}

const CHORD = /((Ctrl|Strg|Alt|Cmd|Shift|Meta) ?\+|[⌘⇧⌥⌃]).{1,16}$/;
const KEY = /^(F\d\d?|Del|Entf|Delete|Backspace|Esc|Enter|Ins|[⌫⌦↵⏎])$/;

/** A menu item may end in the keys that do the same. */
export function withoutShortcut(node: PageNode): string {
  const text = textOf(node);
  if (text.length > MAX_NAME_LENGTH) return text;
  const last = node.role === 'menuitem' ? descendants(node).findLast(textOf) : undefined;
  const keys = last && last !== node && KEY.test(textOf(last)) ? textOf(last) : (CHORD.exec(text)?.[0] ?? '');
  return (text.endsWith(keys) && text.slice(0, text.length - keys.length).trim()) || text;
}

/** Whether a separate part of the element, such as the subject line of a listed message, is exactly this name. */
function hasPart(node: PageNode, key: string): boolean {
  const parts = descendants(node).slice(1);
  const withoutBadge = node.children.filter((child) => !isElement(child) || !/^\d+\+?$/.test(textOf(child)));
  const rest = withoutBadge.map((child) => (isElement(child) ? textOf(child) : child)).join(' ');
  // A header is called by its sorting link, whatever count stands beside that.
  const isApart = (part: PageNode): boolean => part.gap === '\n' || (!isPressable(node) && isPressable(part));
  return nameKey(rest) === key || parts.some((part) => isApart(part) && nameKey(textOf(part)) === key);
}

/** A branch of a tree or a nested list is called by the words that come before its own items. */
function branchName({ role, children }: PageNode): string | undefined {
  if (role !== 'treeitem' && role !== 'listitem' && role !== 'menuitem') return undefined;
  const end = children.findIndex((child) => isElement(child) && ['list', 'group', 'menu'].includes(child.role ?? ''));
  const own = children.slice(0, Math.max(0, end));
  return own.every((child) => !isElement(child) || !textOf(child))
    ? own.filter((child) => !isElement(child)).join('')
    : undefined;
}

/** Lower is closer. Part of a name is no match, except for a field: "Delete" must never find "Delete all". */
export function nameMatcher(wanted: string): (node: PageNode) => number | undefined {
  const exact = normalise(wanted);
  const key = nameKey(wanted);
  return (node) => {
    const field = isField(node);
    const text = field && !isToggle(node) ? '' : textOf(node);
    const names = [node.label, text, field && !node.label && nearbyLabel(node)].filter(isShortText);
    // Words that only stand beside a field lose to the link that they belong to.
    if (names.some((name) => normalise(name) === exact)) return field && !node.label && !text ? 0.5 : 0;
    if (names.some((name) => nameKey(name) === key)) return 1;
    const hints = [
      ...(node.hints ?? []),
      !field &&
        !/[\p{L}\p{N}]/u.test(text) &&
        (isPressable(node) || is(node, 'picture')) &&
        (iconName(node) ?? iconOf(node)),
      // An editor's own label is often its library's: "Editor content".
      node.entry && node.label && nearbyLabel(node),
    ].filter(isShortText);
    if (hints.some((hint) => nameKey(hint) === key)) return 2;
    if (names.some((name) => nameKey(coreName(name)) === key)) return 3;
    if (isPressable(node) && nameKey(withoutShortcut(node)) === key) return 3;
    if (nameKey(branchName(node) ?? '') === key && key) return 3;
    const composite = isPressable(node) || node.role === 'columnheader' || is(node, 'header cell');
    if (composite && text.length < 1000 && hasPart(node, key)) return 4;
    if (!field) return undefined;
    if (!node.inputType && node.role === 'combobox' && nameKey(node.value ?? textOf(node)) === key) return 4;
    const words = undecorated(exact);
    const isOther = (name: string): boolean => ANOTHER_FIELD.test(name) && !ANOTHER_FIELD.test(wanted);
    const spoken = [...names, ...hints].filter((name) => !isOther(name)).map((name) => undecorated(normalise(name)));
    if ([node.formName, node.id].some((given) => given && nameKey(humanise(given)) === key)) return 5;
    if (isToggle(node)) return undefined;
    return spoken.some((name) => name.startsWith(words) && hasWords(name, words)) ||
      hints.some((hint) => !isOther(hint) && hasWords(normalise(hint).replace(SEARCHED_BY, ''), words))
      ? 6
      : undefined;
  };
}

function isShortText(text: string | false | undefined): text is string {
  return typeof text === 'string' && text.length > 0 && text.length <= MAX_NAME_LENGTH;
}

/** The items of the lowest rank. */
export function closest<Item>(items: Item[], rank: (item: Item) => number | undefined): Item[] {
  let best = Number.POSITIVE_INFINITY;
  let found: Item[] = [];
  for (const item of items) {
    const value = rank(item);
    if (value === undefined || value > best) continue;
    if (value < best) found = [];
    best = value;
    found.push(item);
  }
  return found;
}
