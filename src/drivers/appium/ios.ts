import { type Box, overlapOf, type SourceElement, typedInto, type Widget } from './widget.ts';

const ROLES: Record<string, string | undefined> = {
  Button: 'button',
  Link: 'link',
  Switch: 'switch',
  Toggle: 'switch',
  CheckBox: 'checkbox',
  RadioButton: 'radio',
  Slider: 'slider',
  Image: 'img',
  Icon: 'button',
  Table: 'list',
  CollectionView: 'list',
  Cell: 'listitem',
  MenuItem: 'menuitem',
  TabBar: 'tablist',
  SegmentedControl: 'tablist',
  Alert: 'dialog',
  Sheet: 'dialog',
  ActivityIndicator: 'progressbar',
  ProgressIndicator: 'progressbar',
};
const FIELDS = ['TextField', 'SecureTextField', 'SearchField', 'TextView', 'PickerWheel'];
const PANES = ['Table', 'CollectionView', 'ScrollView', 'WebView'];
const PARTS: Record<string, Widget['part']> = {
  Keyboard: 'keyboard',
  Alert: 'alert',
  ActivityIndicator: 'spinner',
  StatusBar: 'system',
};
/** Only a device that speaks English is understood. Any other's bars are read as text. */
const SCROLL_BAR = /^(Vertical|Horizontal) scroll bar, (\d+) pages?$/;

const typeOf = (element?: SourceElement): string =>
  (element?.attributes.type ?? element?.name ?? '').replace('XCUIElementType', '');

function boxOf({ attributes }: SourceElement): Box | undefined {
  const [x = 0, y = 0, width = 0, height = 0] = ['x', 'y', 'width', 'height'].map((key) => Number(attributes[key]));
  return Number.isNaN(x + y + width + height) ? undefined : { x, y, width, height };
}

function overflowOf(pane: SourceElement): Widget['overflows'] {
  const frame = boxOf(pane);
  const hasMore = (element: SourceElement): boolean => {
    const { label, visible } = element.attributes;
    const pages = SCROLL_BAR.exec(label ?? '')?.[2];
    if (pages) return Number(pages) > 1;
    const box = boxOf(element);
    const isBeyond = label && frame && box?.height && !overlapOf(frame, box);
    return Boolean(isBeyond) || (typeOf(element) === 'Cell' && visible === 'false') || element.children.some(hasMore);
  };
  if (pane.children.some(hasMore)) return 'surely';
  // To pull a pane that fits could only close the sheet that it is on.
  const bars = pane.children.flatMap(({ attributes }) => SCROLL_BAR.exec(attributes.label ?? '')?.[1] ?? []);
  return bars.includes('Vertical') && bars.includes('Horizontal') ? undefined : 'maybe';
}

/** Reads an element of XCUITest's page source. */
export function readIos(element: SourceElement, parent?: SourceElement): Widget {
  const { attributes } = element;
  const { name, label, value, placeholderValue, traits = '' } = attributes;
  const type = typeOf(element);
  const isField = FIELDS.includes(type);
  const isTitle =
    /\bHeader\b/.test(traits) || (typeOf(parent) === 'NavigationBar' && !ROLES[type] && !isField && !!label);
  const isTab = type === 'Button' && ROLES[typeOf(parent)] === 'tablist';
  const role = isTab
    ? 'tab'
    : (ROLES[type] ?? (isTitle ? 'heading' : /\bButton\b/.test(traits) ? 'button' : undefined));
  const isToggle = ['switch', 'checkbox', 'radio'].includes(role ?? '');
  const isPressable = role === 'button' || role === 'tab';
  const drawsLabel = ['StaticText', 'Button', 'Link', 'Cell', 'Other', 'MenuItem', 'Icon'].includes(type);
  // `name` is the identifier that a developer gave, or else the label again.
  const id = name && name !== label && type !== 'NavigationBar' ? name : undefined;
  const node: Widget['node'] = {
    tag: type,
    role,
    id,
    testId: id,
    label: (!drawsLabel && type !== 'Application' && label) || undefined,
    clickable: type === 'Cell' || (type === 'Other' && attributes.accessible === 'true' && !isTitle) || undefined,
    traits: type === 'Image' ? ['picture'] : undefined,
    states: {
      disabled: attributes.enabled === 'false',
      ...(attributes.focused === 'true' && { focused: true }),
      ...(isToggle && /^[01]$/.test(value ?? '') && { checked: value === '1' }),
      ...((isTab || /\bSelected\b/.test(traits)) && { selected: value === '1' || /\bSelected\b/.test(traits) }),
    },
  };
  if (isField) Object.assign(node, typedInto(value ?? '', placeholderValue, type === 'SecureTextField'));
  if (type === 'SearchField') node.role = 'searchbox';
  if (role === 'slider') node.value = value;
  // A row of settings gives its detail as its value.
  const detail = !isPressable && value !== label && type === 'Cell' ? value : undefined;
  const words = type === 'StaticText' ? (value ?? label) : [label, detail].filter(Boolean).join('\n');
  const box = boxOf(element);
  return {
    node,
    text: drawsLabel ? words : undefined,
    isSummary: true,
    box,
    isShown: attributes.visible !== 'false' && box?.width !== 0 && box?.height !== 0,
    part: SCROLL_BAR.test(label ?? '') ? 'system' : PARTS[type],
    overflows: PANES.includes(type) && typeOf(parent) !== 'WebView' ? overflowOf(element) : undefined,
    owner: attributes.bundleId,
    marks: ['type', 'x', 'y', 'width', 'height', ...(isField ? [] : ['label'])],
  };
}
