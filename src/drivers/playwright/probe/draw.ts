import type { CopiedNode, CopiedPage, Drawing } from './copy-format.ts';

const LOAD_MS = 3000;
/** A longer animation is a toast's whole life, and a shorter one is its way in. */
const ENTRANCE_MS = 1000;
const NO_CANVAS = 'repeating-linear-gradient(45deg, #8882 0 8px, transparent 8px 16px)';

/** The copy that the tab shows, as long as only its outlines need to change. Checks in a row read the same page. */
let standing: { likeness: string; elements: Map<number, Element> } | undefined;
const outlines: Animation[] = [];

const likenessOf = ({ page, styles, frames }: Drawing): string =>
  JSON.stringify([innerWidth, innerHeight, page, styles, frames]);

/** Replaces this tab's content with a copy. False when a style sheet is missing, as the picture would then mislead. */
export async function draw(drawing: Drawing, colour: string): Promise<boolean> {
  for (const old of outlines.splice(0)) old.cancel();
  if (standing?.likeness === likenessOf(drawing)) {
    outline(drawing, standing.elements, colour);
    return true;
  }
  standing = undefined;
  const late = new Promise<void>((resolve) => setTimeout(resolve, LOAD_MS));
  return drawIn(document, drawing, colour, late);
}

async function drawIn(target: Document, drawing: Drawing, colour: string, late: Promise<void>): Promise<boolean> {
  const { base, hasQuirks, root }: CopiedPage = JSON.parse(drawing.page);
  const loads: Promise<boolean>[] = [];
  const whenAttached: (() => void)[] = [];
  const whenStyled: (() => void)[] = [];
  const elements = new Map<number, Element>();
  const loaded = (element: Element): Promise<boolean> =>
    new Promise((resolve) => {
      element.addEventListener('load', () => resolve(true));
      element.addEventListener('error', () => resolve(false));
      void late.then(() => resolve(false));
    });

  const build = (copy: CopiedNode): Node => {
    if (typeof copy === 'string') return target.createTextNode(copy);
    const [tag, key, attributes, children, { svg, value, on, scroll, focused, lifted, shadow, css } = {}] = copy;
    const element = svg ? target.createElementNS('http://www.w3.org/2000/svg', tag) : target.createElement(tag);
    for (let at = 0; at < attributes.length; at += 2) setAttribute(element, attributes[at], attributes[at + 1]);
    for (const child of children) element.append(build(child));
    if (css) element.textContent = css.map((number) => drawing.styles[number]).join('\n');
    if (shadow) element.attachShadow({ mode: 'open' }).append(...shadow.map(build));
    if (!svg && tag.includes('-')) define(target, tag);
    if (value !== undefined) Object.assign(element, { value });
    if (on !== undefined) whenAttached.push(() => Reflect.set(element, tag === 'option' ? 'selected' : 'checked', on));
    if (tag === 'canvas') element.style.background = NO_CANVAS;
    if (tag === 'link') loads.push(loaded(element));
    if (tag === 'img' && element.matches('[src]:not([loading=lazy])')) loads.push(loaded(element).then(() => true));
    if (lifted) whenAttached.push(() => lift(element, lifted));
    if (focused) whenStyled.push(() => element.focus({ preventScroll: true }));
    if (scroll) whenStyled.push(() => element.scrollTo({ left: scroll[0], top: scroll[1], behavior: 'instant' }));
    if (key) elements.set(key, element);
    const frame = drawing.frames[key];
    if (frame)
      whenAttached.push(() => {
        const inner = (element as HTMLIFrameElement).contentDocument;
        if (inner) loads.push(drawIn(inner, frame, colour, late));
      });
    return element;
  };

  // Only the parser can choose the mode.
  target.open();
  target.write(hasQuirks ? '<html>' : '<!doctype html>');
  target.close();
  const top = build(root);
  top.insertBefore(Object.assign(target.createElement('base'), { href: base }), top.firstChild);
  target.documentElement.replaceWith(top);
  for (const finish of whenAttached) finish();
  if ((await Promise.all(loads)).includes(false)) return false;
  for (const animation of target.getAnimations()) stop(animation);
  for (const finish of whenStyled) finish();
  await Promise.race([target.fonts.ready, late]);
  if (target === document && !Object.keys(drawing.frames).length)
    standing = { likeness: likenessOf(drawing), elements };
  outline(drawing, elements, colour);
  return true;
}

function outline({ outlined }: Drawing, elements: Map<number, Element>, colour: string): void {
  const look = { outline: `3px solid ${colour}`, outlineOffset: '2px' };
  for (const element of outlined.flatMap((key) => elements.get(key) ?? [])) {
    const place = (): string => JSON.stringify(element.getBoundingClientRect());
    const before = place();
    element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    if (place() !== before) standing = undefined;
    outlines.push(element.animate([look, look], { fill: 'both' }));
  }
}

function setAttribute(element: Element, name = '', value = ''): void {
  // The parser takes names that the DOM refuses, such as @click. No style depends on those.
  if (/^[a-z_][\w:.-]*$/i.test(name)) element.setAttribute(name === 'xlink:href' ? 'href' : name, value);
}

/** Pages hide their custom elements until those are defined. */
function define({ defaultView: view }: Document, tag: string): void {
  if (view && !view.customElements.get(tag)) view.customElements.define(tag, class extends view.HTMLElement {});
}

function lift(element: Element, how: 'modal' | 'popover'): void {
  element.removeAttribute('open');
  if (how === 'modal') (element as HTMLDialogElement).showModal();
  else (element as HTMLElement).showPopover();
}

function stop(animation: Animation): void {
  const length = Number(animation.effect?.getComputedTiming().endTime);
  animation.pause();
  if (Number.isFinite(length)) animation.currentTime = length > ENTRANCE_MS ? length / 2 : length;
}
