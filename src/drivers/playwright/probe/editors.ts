import type { RawNode } from '../../../sight/node.ts';
import { elementOf, keyOf, lineage } from './elements.ts';
import { namesOf, wordsAround } from './names.ts';
import { statesOf, tidy } from './semantics.ts';
import { TRANSPARENT } from './style.ts';
import { leavesRoom } from './virtual.ts';

// Fields that are built of other elements. Each becomes one node, whose value is what a person sees in it.

const MIN_BOX = { width: 60, height: 14 };
const MAX_DEPTH = 4;
const ONLY_A_PART = 'more lines than are drawn';

const partsOf = (node: RawNode): RawNode[] => [
  node,
  ...node.children.flatMap((child) => (typeof child === 'string' ? [] : partsOf(child))),
];

function textOf(node: RawNode | string, omits: (part: RawNode) => boolean): string {
  if (typeof node === 'string') return node;
  if (omits(node)) return '';
  return `${node.gap ?? ''}${node.children.map((child) => textOf(child, omits)).join('')}${node.gap ?? ''}`;
}

const tidyLines = (text: string): string => text.split('\n').map(tidy).filter(Boolean).join('\n');

/** It takes the keys of a code editor, which draws the text itself. */
function catchesKeys(element: Element): boolean {
  if (!element.checkVisibility({ visibilityProperty: true })) return false;
  if (Reflect.get(element, 'editContext')) return true;
  if (element.matches('[aria-hidden=true], [tabindex="-1"]') || !element.parentElement) return false;
  const { color, opacity, position } = getComputedStyle(element);
  const isTiny = (box: Element): boolean => box.clientWidth <= 3 || box.clientHeight <= 3;
  const isUnseen = isTiny(element) || isTiny(element.parentElement) || color === TRANSPARENT || opacity === '0';
  // One that lies over a coloured copy of its text holds that text, like any other field.
  const isWhole =
    element.clientWidth > MIN_BOX.width && element.clientHeight > MIN_BOX.height * 2 && !isTiny(element.parentElement);
  return position === 'absolute' && isUnseen && !isWhole;
}

/** The element that takes the keys of each code editor, by the box that the editor draws in. */
export function codeEditorsIn(root: ParentNode | undefined): [box: Element, catcher: Element][] {
  const candidates = [...(root?.querySelectorAll('textarea, [role=textbox]:not([contenteditable])') ?? [])];
  return candidates.filter(catchesKeys).flatMap((catcher) => {
    const box = lineage(catcher)
      .slice(0, MAX_DEPTH)
      .find(
        (link) =>
          link.clientWidth >= MIN_BOX.width &&
          link.clientHeight >= MIN_BOX.height &&
          (link === catcher ? link.textContent !== '' && !(link instanceof HTMLTextAreaElement) : true),
      );
    const isOwn = box && box !== document.body && (box === catcher || getComputedStyle(box).position !== 'static');
    return isOwn && !box.querySelector('label, h1, h2, h3') ? [[box, catcher]] : [];
  });
}

/** Line numbers, hints and pop-ups are no part of the code. */
function isBesideCode(part: RawNode): boolean {
  if (part.role && /button|listbox|menu|tooltip|alert|status|dialog|textbox/.test(part.role)) return true;
  if (part.live || /gutter|line-?number|placeholder|widget/i.test(part.classes ?? '')) return true;
  const element = elementOf(part.key);
  return element !== undefined && /^\d+$/.test(element.textContent) && getComputedStyle(element).cursor === 'default';
}

function hasUndrawnLines(editor: RawNode, box: Element): boolean {
  return partsOf(editor).some((part) => {
    if (part.virtual) return true;
    const lines = part.children.flatMap(
      (line) => (typeof line !== 'string' && line.floats && elementOf(line.key)) || [],
    );
    const [list, first, last] = [elementOf(part.key), lines[0], lines.at(-1)];
    if (!list || !first || !last || lines.length < 3 || !list.textContent.trim()) return false;
    const [all, view] = [list.getBoundingClientRect(), box.getBoundingClientRect()];
    // Room to scroll past the end is no undrawn line, so the drawn ones must reach the edge.
    const end = last.getBoundingClientRect();
    return all.top < view.top - end.height || (end.bottom >= view.bottom && leavesRoom(list, first, last, box));
  });
}

export function asCodeEditor(node: RawNode, box: Element, catcher: Element): void {
  const key = keyOf(catcher);
  const drawn = node.children.filter(
    (child) => typeof child === 'string' || !partsOf(child).some((part) => part.key === key),
  );
  const editor: RawNode = {
    ...(catcher === box ? node : { key, tag: catcher.localName, gap: '\n' }),
    ...namesOf(catcher, 'textbox', wordsAround(box)),
    role: 'textbox',
    entry: 'code',
    box: node.key,
    states: statesOf(catcher),
    value: tidyLines(drawn.map((part) => textOf(part, isBesideCode)).join('')),
    children: drawn,
  };
  if (hasUndrawnLines(editor, box)) editor.unknown = ONLY_A_PART;
  // Its parts are its content, and no controls or lists of the page.
  editor.children = [editor.value ?? ''];
  Object.assign(node, catcher === box ? editor : { role: undefined, children: [editor] });
}

export function readRichText(element: HTMLElement, node: RawNode): void {
  node.entry = /mono|courier|consolas|menlo/i.test(getComputedStyle(element).fontFamily) ? 'code' : 'rich';
  const hint = element.querySelector('[contenteditable=false]:is([aria-hidden=true], [class*=placeholder])');
  if (hint && tidy(hint.textContent) === tidy(node.value)) node.value = '';
  const parts = partsOf(node);
  if (parts.some(({ virtual }) => virtual)) node.unknown = ONLY_A_PART;
  else if (!node.value && [...element.querySelectorAll('img, svg, video')].some(({ clientWidth }) => clientWidth > 1))
    node.unknown = 'a picture';
}

/** A date or a time that is typed a section at a time. */
export function asSections(group: Element, node: RawNode): void {
  const sections = [...group.querySelectorAll('[role=spinbutton]:not(input)')];
  if (sections.length < 2 || partsOf(node).some(({ entry }) => entry === 'sections')) return;
  const keys = new Set(sections.map(keyOf));
  const isBeside = (part: RawNode): boolean =>
    part.role === 'button' ||
    part.role === 'dialog' ||
    Boolean(part.traits?.some((trait) => /label|caption/.test(trait)));
  const holds = (part: RawNode): boolean => partsOf(part).filter(({ key }) => keys.has(key)).length === keys.size;
  const inner = partsOf(node).findLast(holds);
  if (!inner) return;
  for (const part of partsOf(inner)) if (keys.has(part.key)) part.role = 'spinbutton';
  const copy = [...group.querySelectorAll('input')].find((input) => input.ariaHidden || input.type === 'hidden');
  const { label, hints } = namesOf(
    group,
    'textbox',
    [...(copy?.labels ?? [])].map((each) => tidy(each.textContent)),
  );
  const text = textOf(inner, isBeside).replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const value = /\d/.test(text) ? tidy(text).replace(/ ?([-/.:]) ?/g, '$1') : '';
  const states = partsOf(node).reduce((all, part) => (keys.has(part.key) ? Object.assign(all, part.states) : all), {});
  Object.assign(node, {
    role: 'textbox',
    entry: 'sections',
    label,
    hints,
    value,
    states: { ...states, ...node.states },
  });
}
