import type { RawNode } from '../../../sight/node.ts';
import { asCover, type Cover, effectOf, isBackdrop } from './covers.ts';
import { readChoices, readNativeChoices } from './dropdowns.ts';
import { asCodeEditor, asSections, codeEditorsIn, readRichText } from './editors.ts';
import { effectOfPress } from './effects.ts';
import { elementOf, hasListener, keyOf, renderedChildren, shadowOf } from './elements.ts';
import { generatedText, generatingElements, takesGeneratedText } from './generated.ts';
import { joinSplitRows, markGrid } from './grids.ts';
import { cutTail, distortionOf } from './legibility.ts';
import { arrange, joinLetters } from './order.ts';
import { isShape, markPicture, nameLonePicture, spokenText, titleOf } from './pictures.ts';
import { MAX_ELEMENTS } from './protocol.ts';
import { destinationOf, fieldValue, isEditor, isNativeField, namesOf, roleOf, statesOf, tidy } from './semantics.ts';
import { fieldBehind } from './stand-ins.ts';
import { type Style, styleOf } from './style.ts';
import { addTrait, meaningOf } from './traits.ts';
import { markVirtual } from './virtual.ts';
import {
  isConcealed,
  isScroller,
  leavingIn,
  type Surroundings,
  showsText,
  surroundingsIn,
  surroundingsOf,
  TOP,
} from './visibility.ts';

const UNRENDERED = new Set([
  'script',
  'style',
  'head',
  'template',
  'noscript',
  'datalist',
  'defs',
  'title',
  'desc',
  'rt',
]);
const OPAQUE = new Set(['select', 'textarea', 'iframe', 'canvas', 'video', 'audio', 'progress', 'meter']);
const BUTTON_WORDS: Record<string, string> = { submit: 'Submit', reset: 'Reset', button: '' };
/** Any but the space that binds the thousands of a number. */
const SPACES = /(?!(?<=\d)[\u00a0\u2009\u202f]\d)\s+/g;

const MAX_COVERS = 20;

let remaining = 0;
let generating = new Set<Element>();
let leaving = new Set<Element>();
const dropdowns = new Map<HTMLInputElement, RawNode>();
let codeEditors = new Map<Element, Element>();
const backdrops = new Set<RawNode>();
const covers: Cover[] = [];
const textHolders = new Map<Element, RawNode>();

export function snapshot(element: Element): { node?: RawNode; oversized: boolean } {
  // Counting is quick, but misses shadow roots, so the walk counts too.
  if (element.getElementsByTagName('*').length > MAX_ELEMENTS) return { oversized: true };
  remaining = MAX_ELEMENTS;
  generating = generatingElements();
  leaving = new Set(leavingIn(document));
  codeEditors = new Map(codeEditorsIn(element));
  const around = surroundingsOf(element);
  const node = around && visit(element, around, false);
  for (const cover of covers.splice(0).slice(-MAX_COVERS)) {
    for (const [holder, held] of textHolders) {
      const why = effectOf(cover, holder);
      if (why) held.unreadable = { why };
    }
  }
  for (const [input, held] of dropdowns) readChoices(input, held, textHolders);
  backdrops.clear();
  dropdowns.clear();
  textHolders.clear();
  return { node, oversized: remaining < 0 };
}

function visit(element: Element, around: Surroundings, parentPoints: boolean): RawNode | undefined {
  if (UNRENDERED.has(element.localName) || --remaining < 0 || leaving.has(element)) return undefined;
  for (const part of leavingIn(shadowOf(element))) leaving.add(part);
  for (const [box, catcher] of codeEditorsIn(shadowOf(element))) codeEditors.set(box, catcher);
  const shape = isShape(element);
  if (!shape && element.localName === 'path') return undefined;
  const style = styleOf(element);
  if (isConcealed(element, style, around)) return standIn(element, style) ?? escapees(element, style);

  const points = style.computed.cursor === 'pointer';
  const visible = style.visibility === 'visible';
  const node = visible ? describe(element) : { key: keyOf(element), tag: 'span', children: [] };
  node.gap = gapOf(element, style);
  if (
    visible &&
    ((points && !parentPoints) || hasListener(element, 'click') || element.getAttribute('draggable') === 'true')
  ) {
    node.clickable = true;
  }
  if (shape) addTrait(node, 'shape');
  if (element instanceof SVGElement && element.firstElementChild) node.label ??= titleOf(element);
  if (isScroller(element, style)) node.scrolls = true;
  if (style.position === 'absolute') node.floats = true;
  if (/^(button|link)$/.test(node.role ?? '') && style.computed.pointerEvents === 'none')
    node.states = { ...node.states, inert: true };
  const cover = asCover(element, style);
  if (cover) covers.push(cover);
  if (isBackdrop(element, style)) backdrops.add(node);
  if (OPAQUE.has(element.localName)) return visible ? node : undefined;

  if (visible && isLigature(element, style))
    return { ...node, traits: ['picture'], role: node.role ?? 'img', label: node.label ?? tidy(element.textContent) };

  const inside = surroundingsIn(element, style, around);
  const tails: string[] = [];
  const spaced = (text: string): string =>
    text.replace(SPACES, (space) => (space.includes('\n') && /^pre/.test(style.computed.whiteSpace) ? '\n' : ' '));
  let readable: boolean | undefined;
  let spoken = '';
  for (const child of renderedChildren(element)) {
    if (child instanceof Text) {
      const text = spaced(child.data);
      if (text !== ' ') readable ??= showsText(element, style, inside);
      if (text === ' ' || (text && readable)) node.children.push(text);
      const tail = readable && inside.overflows && inside.clip && cutTail(child, inside.clip);
      if (tail) tails.push(spaced(tail));
    } else if (child instanceof Element) {
      const childNode = visit(child, inside, points);
      if (childNode) node.children.push(childNode);
      else spoken += spokenText(child);
      if (childNode && backdrops.size) markDialog(childNode, node);
    }
  }
  if (readable) {
    textHolders.set(element, node);
    const why = distortionOf(style, inside);
    if (why || tails.length) node.unreadable = why ? { why } : { why: 'cut off', tails };
  }
  const isStyled = node.classes !== undefined || /^(s|del|strike|span)$/.test(node.tag);
  if (isStyled && node.children.length && style.computed.textDecorationLine === 'line-through') node.struck = true;
  // A badge may get all its words from a style sheet, which may be one that can't be read.
  const mayGenerate = generating.has(element) || (!element.firstChild && node.classes);
  if (visible && mayGenerate && takesGeneratedText(element, node)) {
    const [before, after] = [generatedText(element, '::before'), generatedText(element, '::after')];
    node.children = [before, ...node.children, after].filter(Boolean);
  }
  if (visible) markPicture(element, node, style);
  // Words may be pushed out of their box to leave its picture.
  if (readable === false && node.traits?.includes('picture')) spoken ||= tidy(element.textContent);
  if (spoken) nameLonePicture(node, spoken);
  arrange(node, style);
  joinLetters(node);
  joinSplitRows(node);
  markGrid(node, style.computed);
  markVirtual(element, node, inside.pane);
  const catcher = codeEditors.get(element);
  if (catcher) asCodeEditor(node, element, catcher);
  else if (node.role === 'group') asSections(element, node);
  else if (node.role === 'textbox' && isEditor(element) && element.role !== 'spinbutton') readRichText(element, node);
  return visible || node.children.length ? node : standIn(element, style);
}

/** An icon font draws a word, such as "done", as a picture. */
function isLigature(element: Element, style: Style): boolean {
  return (
    !element.firstElementChild &&
    /^\s*[a-z\d_]+\s*$/.test(element.textContent) &&
    /^"?material (icons|symbols)/i.test(style.computed.fontFamily)
  );
}

/** What lies in or on a backdrop is a dialog, whatever its markup. */
function markDialog(node: RawNode, parent: RawNode): void {
  const previous = parent.children.findLast((child) => typeof child !== 'string' && child !== node);
  const liesOnOne = typeof previous === 'object' && backdrops.has(previous) && !rawText(previous).trim();
  const isLifted = (): boolean => getComputedStyle(elementOf(node.key) ?? document.body).position !== 'static';
  if ((backdrops.has(node) || (liesOnOne && isLifted())) && !node.role && rawText(node).trim())
    node.states = { ...node.states, modal: true };
}

/** A box of no size hides its content, but not a toast that is fixed to the window from inside it. */
function escapees(element: Element, style: Style): RawNode | undefined {
  const isBox = style.display !== 'none' && style.overflow !== 'visible' && style.opacity === '1';
  if (!isBox || style.computed.transform !== 'none' || style.computed.clipPath !== 'none') return undefined;
  const children = [...element.children].flatMap((child) =>
    style.position !== 'absolute' && getComputedStyle(child).position === 'fixed'
      ? (visit(child, TOP, false) ?? [])
      : [],
  );
  return children.length ? { key: keyOf(element), tag: 'div', children } : undefined;
}

function standIn(element: Element, style: Style): RawNode | undefined {
  const field = fieldBehind(element, style);
  return field && Object.assign(describe(field), field.type === 'file' && { unseen: true });
}

function gapOf(element: Element, { display }: Style): RawNode['gap'] {
  if (element.localName === 'br') return '\n';
  if (display === 'inline' || display === 'contents' || display === 'ruby') return undefined;
  return display.startsWith('inline') || display === 'table-cell' ? ' ' : '\n';
}

function describe(element: Element): RawNode {
  const role = roleOf(element);
  const node: RawNode = { key: keyOf(element), tag: element.localName, role, children: [] };
  if (!element.hasAttributes() && !isNativeField(element) && role !== 'button' && role !== 'textbox')
    return Object.assign(node, meaningOf(node));

  const attribute = (name: string): string | undefined => element.getAttribute(name) || undefined;
  Object.assign(node, namesOf(element, role));
  node.id = attribute('id');
  node.testId =
    attribute('data-testid') ??
    attribute('data-test-id') ??
    attribute('data-test') ??
    attribute('data-cy') ??
    attribute('data-qa');
  node.classes = attribute('class');
  Object.assign(node, meaningOf(node));
  if (/^(?!false)./.test(attribute('aria-haspopup') ?? '')) addTrait(node, 'opener');
  node.formName = attribute('name');
  node.href = destinationOf(element);
  node.effect = effectOfPress(element);
  node.value = fieldValue(element);
  node.states = statesOf(element);
  if (/polite|assertive/.test(attribute('aria-live') ?? '')) node.live = true;
  if (role && /^(table|row|listitem|option|article|treeitem)$/.test(role)) {
    node.total = Number(attribute('aria-rowcount') ?? attribute('aria-setsize')) || undefined;
    node.position = Number(attribute('aria-rowindex') ?? attribute('aria-posinset')) || undefined;
  }
  if (element instanceof HTMLInputElement) {
    if (element.validity.badInput) node.unknown = `text that a ${element.type} field rejects`;
    node.inputType = element.type;
    if (role === 'combobox' || (/^(text|search)$/.test(element.type) && !element.value)) dropdowns.set(element, node);
    if (element.maxLength === 1) node.oneCharacter = true;
    if (element.type in BUTTON_WORDS) node.children.push(element.value || (BUTTON_WORDS[element.type] ?? ''));
  } else if (element instanceof HTMLSelectElement) {
    node.options = [...element.options]
      .filter((option) => !option.disabled && !option.hidden)
      .map((o) => tidy(o.label));
    readNativeChoices(element, node);
  } else if (role === 'button' && node.label && attribute('aria-haspopup') === 'listbox') {
    node.chosen = [tidy(element.textContent)];
  } else if (element instanceof HTMLTableCellElement) {
    if (element.colSpan > 1) node.colSpan = element.colSpan;
    if (element.rowSpan > 1) node.rowSpan = element.rowSpan;
  } else if (element instanceof HTMLImageElement) {
    if (element.complete && !element.naturalWidth) node.unseen = true;
  } else if (element instanceof HTMLIFrameElement) {
    node.scriptless = element.hasAttribute('sandbox') && !element.sandbox.contains('allow-scripts');
    // All of the page counts as shown, so a frame that waits to be scrolled to is loaded now.
    if (element.loading === 'lazy') {
      element.loading = 'eager';
      node.states = { busy: true };
    }
  }
  return node;
}

export function rawText(node: RawNode | string): string {
  if (typeof node === 'string') return node;
  return `${node.gap ?? ''}${node.children.map(rawText).join('')}${node.gap ?? ''}`;
}
