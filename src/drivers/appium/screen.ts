import { DOMParser, type Element } from '@xmldom/xmldom';
import type { Platform } from '../../program/native-app.ts';
import { descendants, elementsOf, isControl, type PageNode, textOf } from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import { readAndroid } from './android.ts';
import { readIos } from './ios.ts';
import { type Box, centreOf, holdsPoint, overlapOf, type SourceElement, type Widget } from './widget.ts';

/** Where a node is, which the sight has no need to know. */
export interface Place extends Pick<Widget, 'box' | 'overflows' | 'owner'> {
  /** It matches `count` elements, of which this is the one at `index`. */
  finder: { xpath: string; index: number; count: number };
}

export interface Screen {
  platform: Platform;
  root: PageNode;
  /** By ref. */
  places: Map<string, Place>;
  /** The window that the source describes. On Android, others may show around it. */
  window?: Box;
  keyboard?: Box;
  alert?: PageNode;
  /** A spinner is turning. */
  isBusy: boolean;
}

/** A platform gives its elements no lasting identity, so one is known by its place in the tree. */
export class Keys {
  private readonly keys = new Map<string, number>();

  of(identity: string): number {
    const key = this.keys.get(identity) ?? this.keys.size + 1;
    this.keys.set(identity, key);
    return key;
  }
}

interface Read extends Widget {
  finder: Place['finder'];
  children: Read[];
}

function toSource({ tagName, attributes, childNodes }: Element): SourceElement {
  return {
    name: tagName,
    attributes: Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
    children: [...childNodes].filter((child): child is Element => child.nodeType === child.ELEMENT_NODE).map(toSource),
  };
}

function parse(xml: string): SourceElement {
  try {
    // Only what ends the parsing matters, and that is thrown.
    const { documentElement } = new DOMParser({ onError() {} }).parseFromString(xml.trim(), 'text/xml');
    if (documentElement && /^(hierarchy|AppiumAUT|XCUIElementType\w+)$/.test(documentElement.tagName))
      return toSource(documentElement);
  } catch {
    // The parser's message may quote the screen, secrets and all.
  }
  throw new ActionError('browser', "The page source is neither UiAutomator2's nor XCUITest's, or it is cut short.");
}

function readAll(tops: SourceElement[], platform: Platform): Read[] {
  const twins = new Map<string, Place['finder'][]>();
  const visit = (element: SourceElement, parent?: SourceElement): Read => {
    const widget = (platform === 'ios' ? readIos : readAndroid)(element, parent);
    const tests = widget.marks.flatMap((name) => {
      const value = element.attributes[name];
      // XPath has no way to escape a quote. A mark that is left out only makes the count differ.
      return value && !/["\n]/.test(value) ? `[@${name}="${value}"]` : [];
    });
    const xpath = `//*${tests.join('')}`;
    const same = twins.get(xpath) ?? [];
    const finder = { xpath, index: same.length, count: 0 };
    twins.set(xpath, [...same, finder]);
    return { ...widget, finder, children: element.children.map((child) => visit(child, element)) };
  };
  const read = tops.map((top) => visit(top));
  for (const same of twins.values()) for (const finder of same) finder.count = same.length;
  return read;
}

const everyOf = (widgets: Read[]): Read[] => widgets.flatMap((widget) => [widget, ...everyOf(widget.children)]);
const firstWords = ({ text, children }: Read): string | undefined => text || children.map(firstWords).find(Boolean);

/** It is there only for the layout. */
const isBare = (node: PageNode): boolean =>
  !node.role &&
  !node.label &&
  !node.clickable &&
  !node.scrolls &&
  node.children.every((part) => typeof part !== 'string');

function adopt(node: PageNode, children: PageNode['children']): PageNode {
  node.children = children;
  for (const child of elementsOf(node)) child.parent = node;
  return node;
}

/** Turns a page source into the tree of a sight. `withHidden` keeps what the platform calls invisible, for masking. */
export function readScreen(xml: string, keys = new Keys(), withHidden = false): Screen {
  const source = parse(xml);
  const platform = source.name === 'hierarchy' ? 'android' : 'ios';
  const tops = readAll(source.name.startsWith('XCUI') ? [source] : source.children, platform);
  const shown = everyOf(tops).filter(({ isShown }) => isShown);
  const window = tops.find(({ box }) => box?.width)?.box;
  const keyboard = shown.find(({ part }) => part === 'keyboard')?.box;
  const places = new Map<string, Place>();
  let alert: PageNode | undefined;

  const make = (identity: string, parts: Widget['node'], children: PageNode['children']): PageNode => {
    const key = keys.of(identity);
    return adopt({ ...parts, key, ref: String(key), gap: '\n', children: [] }, children);
  };

  const buildAll = (widgets: Read[], within: string, isReused: boolean): PageNode[] => {
    const seen = new Map<string, number>();
    return widgets.flatMap((widget) => {
      // A list uses the same views for other entries as it scrolls.
      const kind = `${widget.node.tag}#${widget.node.id}${isReused ? firstWords(widget) : ''}`;
      seen.set(kind, (seen.get(kind) ?? 0) + 1);
      return build(widget, `${keys.of(within)}/${kind}/${seen.get(kind)}`);
    });
  };

  const build = (widget: Read, identity: string): PageNode[] => {
    const { node: parts, box, part, overflows, owner, finder, error } = widget;
    if (part === 'keyboard' || (part === 'system' && !withHidden)) return [];
    const isList = parts.role === 'list';
    let inner = parts.chosen && !withHidden ? [] : buildAll(widget.children, identity, isList);
    const isCovered = Boolean(keyboard && box && holdsPoint(keyboard, centreOf(box)) && !widget.isShown);
    const isOutside = platform === 'ios' && window && box && !overlapOf(window, box);
    // iOS calls many a container invisible while its children show.
    const isGone = !withHidden && (isOutside || !(widget.isShown || isCovered));
    if (isGone && !inner.length) return [];

    for (let [only] = inner; overflows && !isList && only && inner.length === 1 && isBare(only); [only] = inner)
      inner = elementsOf(only);
    if (isList) inner = inner.map((entry) => asEntry(entry, platform, make));
    const isRepeated = widget.isSummary && !withHidden && inner.some((child) => textOf(child));
    const text = isGone || isRepeated ? undefined : widget.text?.trim();
    const node = make(identity, parts, [...(text ? [text] : []), ...inner]);
    if (isRepeated && isControl(node) && widget.text) node.label ??= widget.text;
    if (isCovered && text) node.unreadable = { why: 'covered' };
    if (part === 'spinner') node.traits = ['spinner'];
    if (part === 'alert') alert = Object.assign(node, { role: 'dialog' });
    // What is scrolled away is not in the source. A form's parts are not records, as those of a `virtual` list are.
    if (overflows) Object.assign(node, { scrolls: true }, isList ? { virtual: true } : { role: 'feed' });
    places.set(node.ref, { box, overflows, owner, finder });
    if (error) {
      const complaint = make(`${identity}/error`, { tag: 'Error', role: 'alert', traits: ['error'] }, [error]);
      return [node, complaint];
    }
    return isBare(node) && (!inner.length || (inner.length === 1 && !node.id)) ? inner : [node];
  };

  const root = make('', { tag: 'Screen' }, buildAll(tops, '', false));
  // Text that was read while the tree grew may be out of date.
  for (const node of descendants(root)) node.shownText = undefined;
  return { platform, root, places, window, keyboard, alert, isBusy: shown.some(({ part }) => part === 'spinner') };
}

/** On iOS the entries are the cells, and what stands between them heads a section. */
function asEntry(
  node: PageNode,
  platform: Platform,
  make: (identity: string, parts: Widget['node'], children: PageNode[]) => PageNode,
): PageNode {
  if (node.role === 'listitem' || node.role === 'heading') return node;
  if (platform === 'ios') return Object.assign(node, { role: node.role ?? 'group' });
  if (!node.role) return Object.assign(node, { role: 'listitem' });
  return make(`${node.ref}/entry`, { tag: 'Entry', role: 'listitem' }, [node]);
}
