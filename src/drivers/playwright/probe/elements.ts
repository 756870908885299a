const keys = new WeakMap<Node, number>();
const elements = new Map<number, WeakRef<Element>>();
const closedRoots = new WeakMap<Element, ShadowRoot>();
const internals = new WeakMap<Element, ElementInternals>();
const LISTENED = {
  click: ['click'],
  press: ['mousedown', 'pointerdown'],
  keys: ['keydown', 'keypress'],
  'other press': ['mouseup', 'pointerup', 'dblclick', 'contextmenu', 'touchstart', 'touchend'],
  typing: ['input', 'beforeinput', 'change', 'keyup', 'blur', 'focusout'],
  wheel: ['wheel'],
  scroll: ['scroll', 'scrollend'],
};
const WATCHED_EVENTS = new Set(Object.values(LISTENED).flat());
const listeners = new WeakMap<EventTarget, Set<string>>();
const watchers = new WeakMap<Element, Set<IntersectionObserver>>();
const watched = new WeakMap<IntersectionObserver, WeakRef<Element>[]>();
let lastKey = 0;

/** The tree in which an element's ids and hit tests count. */
export function treeOf(element: Element): ShadowRoot | Document {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? root : document;
}

export function keyOf(node: Node): number {
  let key = keys.get(node);
  if (key === undefined) {
    key = ++lastKey;
    keys.set(node, key);
    if (node instanceof Element) elements.set(key, new WeakRef(node));
  }
  return key;
}

export const knownKeyOf = (node: Node): number | undefined => keys.get(node);

export function elementOf(key: number): Element | undefined {
  const element = elements.get(key)?.deref();
  return element?.isConnected ? element : undefined;
}

export function shadowOf(element: Element): ShadowRoot | undefined {
  return element.shadowRoot ?? closedRoots.get(element);
}

/** A custom element may keep its role, its states and its labels here, and none in its attributes. */
export const internalsOf = (element: Element): ElementInternals | undefined => internals.get(element);

function closedSlotOf(element: Element): HTMLSlotElement | undefined {
  const root = element.parentElement && shadowOf(element.parentElement);
  if (root?.mode !== 'closed') return undefined;
  return [...root.querySelectorAll('slot')].find(({ name }) => name === element.slot);
}

/** The parent as rendered, across slots and shadow roots. */
export function parentOf(element: Element): Element | undefined {
  const parent = element.assignedSlot ?? closedSlotOf(element) ?? element.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : undefined;
}

export function lineage(element: Element): Element[] {
  const chain: Element[] = [];
  for (let link: Element | undefined = element; link; link = parentOf(link)) chain.push(link);
  return chain;
}

export function renderedChildren(element: Element): Node[] {
  if (element instanceof HTMLSlotElement && element.assignedNodes().length) return element.assignedNodes();
  if (element instanceof HTMLDetailsElement && !element.open)
    return [...element.querySelectorAll(':scope > summary:first-of-type')];
  // Stepping along is several times quicker than the iterator of `childNodes`.
  const children: Node[] = [];
  for (let child = (shadowOf(element) ?? element).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

export function hasListener(element: EventTarget, kind: keyof typeof LISTENED): boolean {
  const added = listeners.get(element);
  return LISTENED[kind].some((type) => added?.has(type) || Reflect.get(element, `on${type}`));
}

/** React listens at the root for all, and keeps each element's handlers on it. Too slow to ask of a whole page. */
export function handles(element: Element, kind: keyof typeof LISTENED): boolean {
  const props = Object.entries(element).find(([name]) => name.startsWith('__reactProps'))?.[1] ?? {};
  const isHandler = (name: string): boolean => LISTENED[kind].some((type) => name.toLowerCase() === `on${type}`);
  return hasListener(element, kind) || Object.keys(props).some((name) => props[name] && isHandler(name));
}

export function elementAt(x: number, y: number): Element | undefined {
  let hit = document.elementFromPoint(x, y);
  for (;;) {
    const inner = hit && shadowOf(hit)?.elementFromPoint(x, y);
    if (!inner || inner === hit) return hit ?? undefined;
    hit = inner;
  }
}

/** A label that is tied to nothing, straight after a toggle, is that toggle's. */
export function labelAfter(element: Element): Element | undefined {
  const next = element.nextElementSibling;
  const isToggle = element.matches('input:is([type=checkbox], [type=radio])');
  return isToggle && next instanceof HTMLLabelElement && !next.control ? next : undefined;
}

/** Whether a press on `hit` is a press on the element. */
export function reaches(hit: Element | undefined, element: Element): boolean {
  if (!hit) return false;
  // Slotted text is reported as its shadow host.
  const root = element.getRootNode();
  if (root instanceof ShadowRoot && root.host === hit && element.querySelector('slot')) return true;
  // A caption may let the pointer through to what it captions. A control that does so is switched off.
  const isCaption = !element.matches('a, button, input, select, [role]') && !hasListener(element, 'click');
  if (isCaption && hit === element.parentElement && getComputedStyle(element).pointerEvents === 'none')
    return getComputedStyle(hit).cursor === 'pointer' || hasListener(hit, 'click');
  return lineage(hit).some(
    (link) =>
      link === element ||
      link === labelAfter(element) ||
      (link instanceof HTMLLabelElement && link.control === element),
  );
}

/** The page has asked to be told when it comes into view. */
export const isWatchedForSight = (element: Element): boolean => Boolean(watchers.get(element)?.size);

/** Closed shadow roots, listeners, observers and kinds of canvas can be seen only as they are made. */
export function watchElements(onShadowRoot: (root: ShadowRoot) => void): void {
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (init) {
    const root = attachShadow.call(this, init);
    closedRoots.set(this, root);
    onShadowRoot(root);
    return root;
  };
  const { attachInternals } = HTMLElement.prototype;
  HTMLElement.prototype.attachInternals = function () {
    const own = attachInternals.call(this);
    internals.set(this, own);
    return own;
  };
  watchObservers();
  watchCanvases();
  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (...args) {
    // A call with no receiver listens on the window.
    const target = this ?? window;
    const [type, , options] = args;
    // A framework catches every scroll at its root, whether or not anything wants it.
    const isCatchAll = LISTENED.scroll.includes(type) && (typeof options === 'object' ? options?.capture : options);
    if (WATCHED_EVENTS.has(type) && !isCatchAll)
      listeners.set(target, (listeners.get(target) ?? new Set<string>()).add(type));
    addEventListener.apply(this, args);
  };
}

const flatCanvases = new WeakMap<HTMLCanvasElement, boolean>();

/** A canvas that is drawn in three dimensions reads as blank between its frames. */
export const isUnreadCanvas = (canvas: HTMLCanvasElement): boolean => flatCanvases.get(canvas) === false;

function watchCanvases(): void {
  HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype.getContext, {
    apply(getContext, canvas: HTMLCanvasElement, args: unknown[]): unknown {
      const context: unknown = Reflect.apply(getContext, canvas, args);
      if (context) flatCanvases.set(canvas, args[0] === '2d');
      return context;
    },
  });
}

function watchObservers(): void {
  const { observe, unobserve, disconnect } = IntersectionObserver.prototype;
  IntersectionObserver.prototype.observe = function (element) {
    observe.call(this, element);
    watchers.set(element, (watchers.get(element) ?? new Set()).add(this));
    if (!watched.has(this)) watched.set(this, []);
    watched.get(this)?.push(new WeakRef(element));
  };
  IntersectionObserver.prototype.unobserve = function (element) {
    unobserve.call(this, element);
    watchers.get(element)?.delete(this);
  };
  IntersectionObserver.prototype.disconnect = function () {
    disconnect.call(this);
    for (const element of watched.get(this)?.splice(0) ?? [])
      watchers.get(element.deref() ?? document.body)?.delete(this);
  };
}

/** Keys start again in each document, so this tells whose they are. */
export const documentId = Math.random();
