import { hasWords, humanise, normalise, undecorated } from './text.ts';
import { descendants, is, isElement, isField, isPressable, isToggle, type PageNode, textOf } from './tree.ts';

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

/** The words that stand next to a field, for pages that don't tie labels to inputs. */
function nearbyLabel(field: PageNode): string | undefined {
  // In "Phone [+47 ▾] [        ]", the words name the box.
  const takesPrefix = field.role === 'textbox' && !field.hints;
  const scan = (node: PageNode, direction: 1 | -1): string | undefined | false => {
    const siblings = node.parent?.children ?? [];
    for (let at = siblings.indexOf(node) + direction; at >= 0 && at < siblings.length; at += direction) {
      const sibling = siblings[at] ?? '';
      // An editor's toolbar stands between it and its label.
      if (isElement(sibling) && (sibling.role === 'toolbar' || is(sibling, 'toolbar')) && !field.inputType) continue;
      if (isElement(sibling) && takesPrefix && isBareDropdown(sibling)) continue;
      if (isElement(sibling) && descendants(sibling).some((part) => isField(part) || part.role === 'button'))
        return false;
      const lines = (isElement(sibling) ? textOf(sibling) : sibling.trim()).split('\n');
      const text = direction < 0 ? lines.at(-1) : lines[0];
      if (text && /[\p{L}\p{N}]/u.test(text)) return text.length <= 80 && text;
    }
    return undefined;
  };
  let node: PageNode | undefined = field;
  for (let depth = 0; node?.parent && depth < 4 && node.role !== 'row'; depth++, node = node.parent) {
    const after = isToggle(field) && node.role !== 'cell' ? scan(node, 1) : undefined;
    const found = after || scan(node, -1);
    if (found !== undefined) return found || undefined;
  }
  return undefined;
}

function iconName(node: PageNode): string | undefined {
  for (const part of descendants(node)) {
    const named = part.label ?? part.hints?.[0] ?? part.icon;
    if (named) return named;
  }
  return undefined;
}

/** What a person would call the element. */
export function nameOf(node: PageNode): string {
  if (isField(node)) {
    const own = isToggle(node) ? textOf(node) : '';
    return node.label ?? (own || nearbyLabel(node)) ?? node.hints?.[0] ?? humanise(node.formName ?? node.id ?? '');
  }
  const text = textOf(node);
  if (/[\p{L}\p{N}]/u.test(text) && (isPressable(node) || !node.label)) return text;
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

/** Whether a separate part of the element, such as the subject line of a listed message, is exactly this name. */
function hasPart(node: PageNode, key: string): boolean {
  const parts = descendants(node).slice(1);
  const withoutBadge = node.children.filter((child) => !isElement(child) || !/^\d+\+?$/.test(textOf(child)));
  const rest = withoutBadge.map((child) => (isElement(child) ? textOf(child) : child)).join(' ');
  return nameKey(rest) === key || parts.some((part) => part.gap === '\n' && nameKey(textOf(part)) === key);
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
      !field && !/[\p{L}\p{N}]/u.test(text) && isPressable(node) && iconName(node),
    ].filter(isShortText);
    if (hints.some((hint) => nameKey(hint) === key)) return 2;
    if (names.some((name) => nameKey(coreName(name)) === key)) return 3;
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
