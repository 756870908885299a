const keys = new WeakMap<Node, number>();
const elements = new Map<number, WeakRef<Element>>();
const closedRoots = new WeakMap<Element, ShadowRoot>();
const listening = new WeakSet<EventTarget>();
let lastKey = 0;

export function keyOf(node: Node): number {
  let key = keys.get(node);
  if (key === undefined) {
    key = ++lastKey;
    keys.set(node, key);
    if (node instanceof Element) elements.set(key, new WeakRef(node));
  }
  return key;
}

export function elementOf(key: number): Element | undefined {
  const element = elements.get(key)?.deref();
  return element?.isConnected ? element : undefined;
}

export function shadowOf(element: Element): ShadowRoot | undefined {
  return element.shadowRoot ?? closedRoots.get(element);
}

/** The parent as rendered, across slots and shadow roots. */
export function parentOf(element: Element): Element | undefined {
  const parent = element.assignedSlot ?? element.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : undefined;
}

export function lineage(element: Element): Element[] {
  const chain: Element[] = [];
  for (let link: Element | undefined = element; link; link = parentOf(link)) chain.push(link);
  return chain;
}

export function renderedChildren(element: Element): Iterable<Node> {
  if (element instanceof HTMLSlotElement && element.assignedNodes().length) return element.assignedNodes();
  if (element instanceof HTMLDetailsElement && !element.open) return element.querySelectorAll(':scope > summary');
  return (shadowOf(element) ?? element).childNodes;
}

export function hasClickListener(element: Element): boolean {
  return listening.has(element) || (element instanceof HTMLElement && element.onclick !== null);
}

/** Closed shadow roots and click listeners can be seen only as they are made. */
export function watchElements(onShadowRoot: (root: ShadowRoot) => void): void {
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (init) {
    const root = attachShadow.call(this, init);
    closedRoots.set(this, root);
    onShadowRoot(root);
    return root;
  };
  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (...args) {
    if (args[0] === 'click' && this instanceof Element) listening.add(this);
    addEventListener.apply(this, args);
  };
}
