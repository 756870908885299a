import type { RawNode } from '../../../sight/node.ts';
import { type Area, EVERYWHERE, isEmpty, union } from './areas.ts';
import { isRed } from './colour.ts';
import { asCover, drawnCovers, isBackdrop } from './covers.ts';
import { describe } from './describe.ts';
import { readChoices, readShownChoices } from './dropdowns.ts';
import { asCodeEditor, asSections, codeEditorsIn, readRichText } from './editors.ts';
import { elementOf, hasListener, keyOf, renderedChildren, shadowOf } from './elements.ts';
import { noteIfWatched, watchOver } from './feeds.ts';
import { generatedText, generatingElements, takesGeneratedText } from './generated.ts';
import { joinSplitRows, markGrid } from './grids.ts';
import { type DrawnText, markHiddenWords, type PlacedCover } from './hidden-words.ts';
import { inkOf } from './ink.ts';
import { cutTail, distortionOf } from './legibility.ts';
import { tiedLabelsOf } from './names.ts';
import { arrange, joinLetters } from './order.ts';
import { isShape, markPicture, nameLonePicture, spokenText, titleOf } from './pictures.ts';
import { MAX_ELEMENTS } from './protocol.ts';
import { isDrawnDisabled, isEditor, isNativeField, tidy } from './semantics.ts';
import { areDrawnApart } from './spacing.ts';
import { fieldBehind, isHiddenThumb } from './stand-ins.ts';
import { type Style, styleOf } from './style.ts';
import { isScroller, type Surroundings } from './surroundings.ts';
import { addTrait } from './traits.ts';
import { asDropdown, markUnselected } from './unmarked.ts';
import { markVirtual } from './virtual.ts';
import { enter, enterAncestors, leavingIn, letIn, placeOfText, sightOfBox } from './visibility.ts';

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
/** Any but the space that binds the thousands of a number. */
const SPACES = /(?!(?<=\d)[\u00a0\u2009\u202f]\d)\s+/g;

const DRAWN_FIELDS = new Set(['checkbox', 'combobox', 'radio', 'slider', 'switch']);

let remaining = 0;
let generating = new Set<Element>();
let leaving = new Set<Element>();
const dropdowns = new Map<HTMLInputElement, RawNode>();
let codeEditors = new Map<Element, Element>();
const backdrops = new Set<RawNode>();
const covers: PlacedCover[] = [];
const texts: DrawnText[] = [];
/** The number of the last text that lies in a layer below zero. */
let lastSunk = -1;
/** Nodes of no size, which don't show that their parent is in sight. */
const blanks = new Set<RawNode>();
/** The texts so far, in order. A hole stands for the edge of a box, which parts words anyway. */
const flow: (Text | undefined)[] = [];
let moving = new Set<Element>();

export function snapshot(element: Element): { node?: RawNode; oversized: boolean } {
  // Counting is quick, but misses shadow roots, so the walk counts too.
  if (element.getElementsByTagName('*').length > MAX_ELEMENTS) return { oversized: true };
  remaining = MAX_ELEMENTS;
  generating = generatingElements();
  leaving = new Set(leavingIn(document));
  codeEditors = new Map(codeEditorsIn(element));
  moving = new Set(
    document
      .getAnimations()
      .flatMap(
        ({ effect, playState }) => (playState === 'running' && effect instanceof KeyframeEffect && effect.target) || [],
      ),
  );
  const parent = enterAncestors(element);
  const node = parent === false ? undefined : visit(element, parent, false);
  if (node && element === document.body) node.watched ??= watchOver(undefined);
  markHiddenWords(texts, covers.splice(0));
  const textHolders = new Set(dropdowns.size ? texts.map(({ around }) => around.element) : []);
  for (const [input, held] of dropdowns) readChoices(input, held, textHolders);
  backdrops.clear();
  dropdowns.clear();
  blanks.clear();
  texts.length = 0;
  lastSunk = -1;
  flow.length = 0;
  return { node, oversized: remaining < 0 };
}

function visit(element: Element, parent: Surroundings | undefined, parentPoints: boolean): RawNode | undefined {
  if (UNRENDERED.has(element.localName) || --remaining < 0 || leaving.has(element)) return undefined;
  noteIfWatched(element, parent?.pane);
  const shadow = shadowOf(element);
  if (shadow) {
    for (const part of leavingIn(shadow)) leaving.add(part);
    for (const [box, catcher] of codeEditorsIn(shadow)) codeEditors.set(box, catcher);
  }
  const shape = isShape(element);
  if (!shape && element.localName === 'path') return undefined;
  const style = styleOf(element);
  const around = enter(element, style, parent);
  if (!around) return standIn(element, style, parent);
  if (moving.has(element) || (shadow && element.getAnimations().length)) letIn(around);

  // What is itself out of sight may hold something that is not, such as a toast that is fixed to the window.
  const visible = style.visibility === 'visible' && (around.area === EVERYWHERE || !isEmpty(around.inside));
  const node = visible ? nodeFor(element) : { key: keyOf(element), tag: 'span', children: [] };
  node.gap = gapOf(element, style);
  const { cursor } = style.computed;
  const points = cursor === 'pointer';
  if (visible) describeLooks(node, around, cursor, points && !parentPoints);
  if (shape) addTrait(node, 'shape');
  const isIcon = visible && isLigature(element, style);
  if (isIcon)
    Object.assign(node, {
      traits: ['picture'],
      role: node.role ?? 'img',
      label: node.label ?? tidy(element.textContent),
    });
  if (node.gap) flow.push(undefined);
  const firstText = texts.length;
  const holdsSomething = !isIcon && !OPAQUE.has(element.localName) && addContent(node, around, visible, points);
  if (node.gap) flow.push(undefined);
  const cover = visible && asCover(around, lastSunk >= firstText);
  // A drawing's figures may lie over its own text.
  if (cover) covers.push(element instanceof SVGElement ? cover : { ...cover, holds: [firstText, texts.length] });
  if (node.scrolls) node.watched = watchOver(element);
  if (holdsSomething) return node;
  const sight = visible && sightOfBox(around);
  if (sight === 'blank') blanks.add(node);
  return sight ? node : standIn(element, style, parent);
}

function nodeFor(element: Element): RawNode {
  const node = describe(element);
  const mayShowChoice = node.role === 'combobox' || (node.value === '' && /^(text|search)$/.test(node.inputType ?? ''));
  if (mayShowChoice && element instanceof HTMLInputElement) dropdowns.set(element, node);
  return node;
}

const ignoresPointer = (around?: Surroundings): boolean => around?.style.computed.pointerEvents === 'none';

function describeLooks(node: RawNode, around: Surroundings, cursor: string, beginsToPoint: boolean): void {
  const { element, style } = around;
  if (beginsToPoint || hasListener(element, 'click') || element.getAttribute('draggable') === 'true')
    node.clickable = true;
  if (element instanceof SVGElement && element.firstElementChild) node.label ??= titleOf(element);
  if (around.pane === element || (!around.parent?.parent && isScroller(element, style))) node.scrolls = true;
  if (style.position === 'absolute') node.floats = true;
  const isDrawnField = node.role !== undefined && DRAWN_FIELDS.has(node.role) && !isNativeField(element);
  // A slider's thumb may leave the pointer to its track.
  const mayIgnore = node.role === 'button' || node.role === 'link' || (isDrawnField && ignoresPointer(around.parent));
  if (mayIgnore && ignoresPointer(around)) node.states = { ...node.states, inert: true };
  if (isDrawnField && cursor === 'not-allowed' && !node.states?.readonly) addTrait(node, 'styled disabled');
  if (isDrawnDisabled(element, cursor)) node.states = { ...node.states, disabled: true };
  if (node.role === 'slider' && node.value === undefined) node.unknown = 'no figure';
  const isCustom = node.tag.includes('-') && shadowOf(element) !== undefined;
  if (!node.role && (isCustom || element.getAttribute('tabindex') === '0')) addTrait(node, 'unmarked control');
  if (generating.has(element) && element.textContent.trim()) covers.push(...drawnCovers(around));
  if (style.position === 'fixed') addTrait(node, 'layer');
  if (isBackdrop(element, style)) {
    backdrops.add(node);
    addTrait(node, 'backdrop');
  }
}

/** Gives a node its text and its children. Says whether any of that is in sight. */
function addContent(node: RawNode, around: Surroundings, visible: boolean, points: boolean): boolean {
  const { element, style } = around;
  const spaced = (text: string): string =>
    text.replace(SPACES, (space) => (space.includes('\n') && /^pre/.test(style.computed.whiteSpace) ? '\n' : ' '));
  const children = renderedChildren(element);
  let place: Area | undefined;
  let hasText = false;
  for (const child of children) {
    if (!(child instanceof Text) || !child.data.trim()) continue;
    hasText = true;
    const own = visible ? placeOfText(child, around) : undefined;
    place = place && own ? union(place, own) : (place ?? own);
  }
  const ink = place && inkOf(around, place);
  const readable = ink !== undefined;
  const tails: string[] = [];
  let holdsSomething = readable;
  let spoken = '';
  const start = flow.length;
  for (const child of children) {
    const next = flow.length;
    if (child instanceof Text) {
      const text = spaced(child.data);
      if (text && (readable || !text.trim())) {
        node.children.push(text);
        flow.push(child);
      }
      const tail = readable && around.overflows && cutTail(child, around.inside);
      if (tail) tails.push(spaced(tail));
    } else if (child instanceof Element) {
      const childNode = visit(child, around, points);
      if (childNode) node.children.push(childNode);
      else spoken += spokenText(child);
      holdsSomething ||= childNode !== undefined && !blanks.has(childNode);
      if (childNode && backdrops.size) markDialog(childNode, node);
    }
    if (next > start && areDrawnApart(flow[next - 1], flow[next])) node.children.splice(-1, 0, ' ');
  }
  if (readable && place) {
    if (around.sunk) lastSunk = texts.length;
    texts.push({ around, place, node });
    if (!node.role && isRed(style.computed.color)) addTrait(node, 'error');
    const why = distortionOf(style, around) ?? (ink === 'in doubt' ? ink : undefined);
    if (why || tails.length) node.unreadable = why ? { why } : { why: 'cut off', tails };
  }
  if (!visible) return holdsSomething;
  const isStyled = node.classes !== undefined || /^(s|del|strike|span)$/.test(node.tag);
  if (isStyled && node.children.length && style.computed.textDecorationLine === 'line-through') node.struck = true;
  // A badge may get all its words from a style sheet, which may be one that can't be read.
  const mayGenerate = generating.has(element) || (!element.firstChild && node.classes);
  if (mayGenerate && takesGeneratedText(element, node)) {
    const [before, after] = [generatedText(element, '::before'), generatedText(element, '::after')];
    node.children = [before, ...node.children, after].filter(Boolean);
  }
  markPicture(element, node, style);
  // Words may be pushed out of their box to leave its picture.
  if (hasText && !readable && node.traits?.includes('picture')) spoken ||= tidy(element.textContent);
  if (spoken) nameLonePicture(node, spoken);
  recogniseWhole(node, around);
  return holdsSomething;
}

/** What an element turns out to be, once its parts are known. */
function recogniseWhole(node: RawNode, around: Surroundings): void {
  const { element, style, pane } = around;
  arrange(node, style);
  joinLetters(node);
  joinSplitRows(node);
  markGrid(node, style.computed);
  markVirtual(element, node, pane);
  if (!node.role && node.gap && node.children.length > 1) asDropdown(node, around);
  if (node.role === 'listbox') markUnselected(element, node);
  const catcher = codeEditors.get(element);
  if (catcher) asCodeEditor(node, element, catcher);
  else if (node.role === 'combobox' && !node.inputType && !isEditor(element)) readShownChoices(element, node);
  else if (node.role === 'button' && node.label && servesAsDropdown(element)) readShownChoices(element, node);
  else if (node.role === 'group') asSections(element, node);
  else if (node.role === 'textbox' && isEditor(element) && element.role !== 'spinbutton') readRichText(element, node);
}

const servesAsDropdown = (button: Element): boolean =>
  button.ariaHasPopup === 'listbox' || (button.ariaExpanded !== null && tiedLabelsOf(button).length > 0);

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

/** A hidden field that something in sight stands for. */
function standIn(element: Element, style: Style, parent: Surroundings | undefined): RawNode | undefined {
  if (isHiddenThumb(element, style) && parent && sightOfBox(parent))
    return { ...describe(element), states: { disabled: true } };
  const field = fieldBehind(element, style);
  if (!field || (parent && !sightOfBox(parent))) return undefined;
  return Object.assign(nodeFor(field), field.matches('[type=file]') && { unseen: true });
}

function gapOf(element: Element, { display }: Style): RawNode['gap'] {
  if (element.localName === 'br') return '\n';
  if (display === 'inline' || display === 'contents' || display === 'ruby') return undefined;
  return display.startsWith('inline') || display === 'table-cell' ? ' ' : '\n';
}

export function rawText(node: RawNode | string): string {
  if (typeof node === 'string') return node;
  return `${node.gap ?? ''}${node.children.map(rawText).join('')}${node.gap ?? ''}`;
}
