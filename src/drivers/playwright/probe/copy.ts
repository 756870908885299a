import type { CopiedElement, CopiedNode, CopiedPage, CopiedState, CopyUpdate } from './copy-format.ts';
import { documentId, knownKeyOf, shadowOf } from './elements.ts';

const MAX_ELEMENTS = 20_000;
const MAX_LENGTH = 4_000_000;
/** They draw nothing, and would run or fetch something. */
const LEFT_OUT = new Set(['script', 'noscript', 'template', 'meta', 'base', 'title', 'source', 'track', 'embed']);
const FETCHING = /^(on.*|src|srcset|srcdoc|data|ping|autoplay|autofocus|sandbox|csp|nonce|is)$/;

const scrolled = new WeakSet<EventTarget>();
const styleNumbers = new WeakMap<object, number>();
let styleCount = 0;
let unsent: string[] = [];
let lastPage: string | undefined;

/** Asking every element how far it is scrolled would cost more than the rest of a copy. */
export function watchScrolling(): void {
  addEventListener('scroll', ({ target }) => target && scrolled.add(target), { capture: true, passive: true });
}

export function copyPage(): CopyUpdate {
  const fits = document.getElementsByTagName('*').length <= MAX_ELEMENTS;
  const root = fits && document.documentElement && copyOf(document.documentElement);
  if (root) root[3].push(...adoptedBy(document));
  const copied =
    root && ({ base: document.baseURI, hasQuirks: document.compatMode !== 'CSS1Compat', root } satisfies CopiedPage);
  const whole = copied ? JSON.stringify(copied) : '';
  const page = whole.length > MAX_LENGTH ? '' : whole;
  const update = { documentId, page: page === lastPage ? undefined : page, styles: unsent };
  [lastPage, unsent] = [page, []];
  return update;
}

function childrenOf(parent: Node): CopiedNode[] {
  const children: CopiedNode[] = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) {
    const copy = child instanceof Text ? child.data : child instanceof Element && copyOf(child);
    if (copy) children.push(copy);
  }
  return children;
}

function copyOf(element: Element): CopiedElement | undefined {
  const tag = element.localName;
  if (LEFT_OUT.has(tag)) return undefined;
  if (element instanceof HTMLLinkElement)
    return element.sheet && !element.sheet.disabled
      ? [tag, 0, ['rel', 'stylesheet', 'href', element.href, 'media', element.media], []]
      : undefined;
  if (element instanceof HTMLStyleElement)
    return element.sheet ? [tag, 0, ['media', element.media], [], { css: cssOf(element.sheet, element) }] : undefined;
  const attributes: string[] = [];
  for (const name of element.getAttributeNames())
    if (!FETCHING.test(name)) attributes.push(name, element.getAttribute(name) ?? '');
  // One pixel is a counter, which must not count again.
  if (element instanceof HTMLImageElement && (!element.complete || element.naturalWidth > 1))
    attributes.push('src', element.currentSrc || element.src);
  const copy: CopiedElement = [tag, knownKeyOf(element) ?? 0, attributes, childrenOf(element)];
  const state = stateOf(element);
  if (Object.keys(state).length) copy.push(state);
  return copy;
}

function stateOf(element: Element): CopiedState {
  const state: CopiedState = {};
  if (element instanceof SVGElement) state.svg = true;
  else if (element instanceof HTMLInputElement && /^(checkbox|radio)$/.test(element.type)) state.on = element.checked;
  else if (element instanceof HTMLInputElement && element.type !== 'file') state.value = element.value;
  else if (element instanceof HTMLTextAreaElement) state.value = element.value;
  else if (element instanceof HTMLOptionElement) state.on = element.selected;
  if (element instanceof HTMLDialogElement && element.matches(':modal')) state.lifted = 'modal';
  else if (element.hasAttribute('popover') && element.matches(':popover-open')) state.lifted = 'popover';
  if (element === document.documentElement) state.scroll = [scrollX, scrollY];
  else if (scrolled.has(element)) state.scroll = [element.scrollLeft, element.scrollTop];
  if (element === document.activeElement) state.focused = true;
  const shadow = shadowOf(element);
  if (shadow) state.shadow = [...childrenOf(shadow), ...adoptedBy(shadow)];
  return state;
}

const adoptedBy = ({ adoptedStyleSheets }: DocumentOrShadowRoot): CopiedElement[] =>
  adoptedStyleSheets.map((sheet) => ['style', 0, [], [], { css: cssOf(sheet) }]);

/** Each text is sent once. A sheet that a script fills has none of its own, so it goes rule by rule. */
function cssOf(sheet: CSSStyleSheet, element?: Element): number[] {
  const numberOf = (owner: object, text: () => string): number => {
    if (!styleNumbers.has(owner)) {
      unsent.push(text());
      styleNumbers.set(owner, styleCount++);
    }
    return styleNumbers.get(owner) ?? 0;
  };
  if (styleNumbers.has(sheet) || element?.textContent.trim())
    return [numberOf(sheet, () => element?.textContent ?? '')];
  return Array.from(sheet.cssRules, (rule) => numberOf(rule, () => rule.cssText));
}
