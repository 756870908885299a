import { type Box, type SourceElement, typedInto, type Widget } from './widget.ts';

/** By the class that a view reports to accessibility services, which is the framework's own for most subclasses. */
const ROLES: [RegExp, string][] = [
  [/(EditText|AutoCompleteTextView)$/, 'textbox'],
  [/RadioButton$/, 'radio'],
  [/(Switch|SwitchCompat|SwitchMaterial|ToggleButton)$/, 'switch'],
  [/CheckBox$/, 'checkbox'],
  [/Button$/, 'button'],
  [/Spinner$/, 'combobox'],
  [/(SeekBar|RatingBar)$/, 'slider'],
  [/ProgressBar$/, 'progressbar'],
  [/RadioGroup$/, 'radiogroup'],
  [/\$Tab$/, 'tab'],
  [/(RecyclerView|ListView|GridView)$/, 'list'],
  [/ImageView$/, 'img'],
  [/Toast$/, 'status'],
];

function boxOf(bounds = ''): Box | undefined {
  const [x, y, right, bottom] = bounds.match(/-?\d+/g)?.map(Number) ?? [];
  if (x === undefined || y === undefined || right === undefined || bottom === undefined) return undefined;
  return { x, y, width: right - x, height: bottom - y };
}

const classOf = (element?: SourceElement): string => element?.attributes.class ?? element?.name ?? '';
const firstText = ({ attributes, children }: SourceElement): string | undefined =>
  attributes.text || children.map(firstText).find(Boolean);

/** Reads an element of UiAutomator2's page source. */
export function readAndroid(element: SourceElement, parent?: SourceElement): Widget {
  const { attributes } = element;
  const on = (name: string): boolean => attributes[name] === 'true';
  const { text = '', hint, 'content-desc': description } = attributes;
  const kind = classOf(element);
  const id = attributes['resource-id']?.replace(/^.*:id\//, '') || undefined;
  const named = ROLES.find(([pattern]) => pattern.test(kind))?.[1];
  const isToggle = on('checkable') || ['radio', 'switch', 'checkbox'].includes(named ?? '');
  // A pager's other pages are other screens, not the rest of this one.
  const isPager = [kind, named === 'list' ? classOf(parent) : ''].some((each) => /ViewPager2?$/.test(each));
  const isTitle = on('heading') || id === 'alertTitle' || (/TextView$/.test(kind) && isToolbar(parent));
  const isMessage = id === 'snackbar_text' || id === 'textinput_error';
  let role = isPager ? undefined : named;
  if (isToggle && role !== 'radio' && role !== 'switch') role = 'checkbox';
  if (role === 'img' && on('clickable')) role = 'button';
  role ??= isMessage ? 'status' : isTitle ? 'heading' : undefined;

  // Flutter and Compose draw their own widgets, and give the words on them as a description.
  const drawsDescription = !text && /^android\.(view\.View|widget\.Button)$/.test(kind) && !isToggle;
  const node: Widget['node'] = {
    tag: kind.replace(/^.*[.$]/, ''),
    role,
    id,
    testId: id,
    classes: id,
    label: (!drawsDescription && description) || undefined,
    clickable: on('clickable') || on('long-clickable') || undefined,
    traits: id === 'textinput_error' ? ['error'] : role === 'status' ? ['toast'] : undefined,
    states: {
      disabled: attributes.enabled === 'false',
      focused: on('focused'),
      selected: on('selected'),
      ...(isToggle && { checked: on('checked') }),
      ...(on('content-invalid') && { invalid: true }),
    },
  };
  if (/Image(View|Button)$/.test(kind)) node.traits = ['picture'];
  if (role === 'textbox') Object.assign(node, typedInto(text, on('showing-hint') ? text : hint, on('password')));
  if (role === 'slider' || role === 'combobox') node.value = firstText(element);
  if (role === 'combobox' && node.value) node.chosen = [node.value];
  const holdsValue = ['textbox', 'slider', 'combobox', 'progressbar'].includes(role ?? '');
  const box = boxOf(attributes.bounds);
  const isAlert = id === 'parentPanel' || id === 'grant_dialog';
  return {
    node,
    text: holdsValue ? undefined : drawsDescription ? description : text,
    error: role === 'textbox' ? attributes.error : undefined,
    box,
    // A toast has no place of its own.
    isShown: attributes.displayed !== 'false' && (!box || role === 'status' || (box.width > 0 && box.height > 0)),
    part: isAlert ? 'alert' : role === 'progressbar' && !text ? 'spinner' : undefined,
    overflows: on('scrollable') && !isPager && !holdsValue ? 'surely' : undefined,
    owner: attributes.package,
    marks: ['class', 'bounds', 'resource-id', 'content-desc', ...(holdsValue ? [] : ['text'])],
  };
}

function isToolbar(element?: SourceElement): boolean {
  return (
    /Toolbar$/.test(classOf(element)) || /:id\/(toolbar|action_bar)$/.test(element?.attributes['resource-id'] ?? '')
  );
}
