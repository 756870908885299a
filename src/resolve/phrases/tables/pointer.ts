import type { Program } from '../../../program/program.ts';
import type { Target } from '../../../program/target.ts';
import { formsOf, vocabulary } from '../grammar/form.ts';
import { allOf } from '../grammar/list.ts';
import type { Span } from '../grammar/span.ts';
import { readKey, readObviousKey } from '../parts/keys.ts';
import { looksNamed, readName, readNumber } from '../parts/literals.ts';
import { readField, readTarget } from '../parts/targets.ts';

/** The object of "click". Its "on" and "again" may belong to the name, as in On Hold and Try again. */
function readClicked(span: Span): Target | undefined {
  const from = span.length > 1 && span.key(0) === 'on' ? 1 : 0;
  const to = span.length - (span.length > from + 1 && span.key(-1) === 'again' ? 1 : 0);
  const named = span.slice(from, to).read(readTarget);
  // Most menus are built of links and buttons.
  const found = named?.role === 'menuitem' && named.name ? { ...named, role: undefined } : named;
  const target =
    found?.column && found.row === undefined && !found.name && !found.role
      ? { role: 'columnheader', name: found.column, within: found.within, whole: found.whole }
      : found;
  if (!target || span.hasQuotes || to - from === span.length) return target;
  if (span.text.startsWith('On')) return { ...target, whole: span.text };
  return { ...target, whole: to < span.length ? span.slice(from).text : (target.whole ?? span.text) };
}

/** "The Done column" of a board is no column of a table. */
function readDropPlace(span: Span): Target | undefined {
  const target = span.read(readTarget);
  return target?.column && target.row === undefined ? { name: target.column, within: target.within } : target;
}

function readPosition(span: Span): { x: number; y: number } | undefined {
  const [, x, y] =
    /^\(?(\d{1,2}|100)%(?: across| from the left)?(?:, ?| and )(\d{1,2}|100)%(?: down| from the top)?\)?$/i.exec(
      span.text,
    ) ?? [];
  return x ? { x: Number(x) / 100, y: Number(y) / 100 } : undefined;
}

const ARROWS = ['>', '->', '>>', '→', '»', '›'];

/** `Settings > Users`, with or without quotes around each entry. */
function readMenuPath(span: Span): string[] | undefined {
  const arrows = span.tokens.flatMap(({ key }, at) => (ARROWS.includes(key) ? at : []));
  const entries = [-1, ...arrows].map((at, index) => span.slice(at + 1, arrows[index]).read(readName)?.name);
  return arrows.length && entries.every((entry) => entry !== undefined) ? entries : undefined;
}

const form = formsOf<Program>()({
  path: readMenuPath,
  target: readTarget,
  onto: readDropPlace,
  clicked: readClicked,
  quotedTargets: allOf((span) => (span.hasQuotes ? span.read(readClicked) : undefined)),
  field: readField,
  key: readKey,
  obviousKey: readObviousKey,
  number: readNumber,
  times: vocabulary({ once: 1, twice: 2 }),
  answer: vocabulary({ ok: 'OK', cancel: 'Cancel' }),
  position: readPosition,
  spot: vocabulary({
    'centre|center|middle': { x: 0.5, y: 0.5 },
    '(top left|top-left) [corner]': { x: 0.05, y: 0.05 },
    '(top right|top-right) [corner]': { x: 0.95, y: 0.05 },
    '(bottom left|bottom-left) [corner]': { x: 0.05, y: 0.95 },
    '(bottom right|bottom-right) [corner]': { x: 0.95, y: 0.95 },
  }),
});

const CLICK = '(click~|tap~|tapped|press~|hit~|push~|left-click~)';
const PRESS = '(press~|hit~|push~)';
const TIMES = '({times}|{number} times)';

function repeat(op: Program[number], times = 1): Program | undefined {
  return Number.isInteger(times) && times >= 1 && times <= 20 ? Array.from({ length: times }, () => op) : undefined;
}

export const MENUS = [
  form(
    `(${CLICK} [on]|select~|choose~|open~|(go~|went|navigate~) to) [the menu] {path} [(from|in) the menu]`,
    'Go to Settings > Users',
    ({ path }) => (/ (from|in) the menu$/.test(path.at(-1) ?? '') ? undefined : [{ op: 'menu', path }]),
  ),
];

export const POINTER = [
  form(
    `(${PRESS} [the] {obviousKey}|(${PRESS}|tap~) [the] ({key} key|key {key})) [on the keyboard|again|${TIMES}]`,
    'Press Enter',
    (s) => repeat({ op: 'press', key: s.obviousKey ?? s.key }, s.times ?? s.number),
  ),
  form(`${PRESS} [the] ({obviousKey}|{key} key) (in|on|inside) {field}`, 'Press Escape in the Search field', (s) => [
    { op: 'press', key: s.obviousKey ?? s.key, target: s.field },
  ]),
  form('(double-click~|double click~|doubleclick~|double-tap~) {clicked}', 'Double-click "Report"', (s) => [
    { op: 'click', target: s.clicked, how: 'double' },
  ]),
  form('(right-click~|right click~|rightclick~) {clicked}', 'Right-click the "Lamp" row', (s) => [
    { op: 'click', target: s.clicked, how: 'right' },
  ]),
  form(`${CLICK} [on|in|at] the {spot} of {target}`, 'Click the centre of the "Map" image', (s) => [
    { op: 'click', target: s.target, at: s.spot },
  ]),
  form(`${CLICK} {clicked} at {position}`, 'Click "Map" at 25%, 75%', (s) => [
    { op: 'click', target: s.clicked, at: s.position },
  ]),
  form(
    `${CLICK} [on] [the] {answer} [button] (on|in) the [browser] (alert|confirm|prompt) [dialog|box|popup]`,
    'Click OK on the alert',
    ({ answer }) => [{ op: 'click', target: { name: answer, within: { role: 'dialog' } } }],
  ),
  form(
    `(${CLICK}|select~|choose~|pick~) {clicked} (from|in|on) the (context|right-click) menu`,
    'Click Rename in the context menu',
    ({ clicked }) => (clicked.within ? undefined : [{ op: 'click', target: { ...clicked, within: { role: 'menu' } } }]),
  ),
  form(`${CLICK} {clicked} ${TIMES}`, 'Click Add 3 times', (s) =>
    repeat({ op: 'click', target: s.clicked }, s.times ?? s.number),
  ),
  form('(click~ (in|into|inside)|focus~ [on]) {field}', 'Click into the Name field', (s, span) =>
    s.field.quoted || /\b(field|box|input)$/.test(span.text) ? [{ op: 'click', target: s.field }] : undefined,
  ),
  form('click~ (at|in|to) {target}', 'Click at "Details"', ({ target }, span) =>
    /^\S+ (at|in|to) /.test(span.text) && (target.quoted || (span.key(2) === 'the' && target.role && target.name))
      ? [{ op: 'click', target }]
      : undefined,
  ),
  form(`${CLICK} {clicked}`, 'Click the Save button', (s, span) =>
    // These words say why a key is pressed.
    /^(press|hit)\w* (enter|tab|esc|escape|space|f\d+) to /i.test(span.text) ||
    // One also hits an endpoint and pushes a change.
    (/^(hit|push)/.test(span.key(0)) && !s.clicked.role && span.length > 2 && !looksNamed(span))
      ? undefined
      : [{ op: 'click', target: s.clicked }],
  ),
  form(`${CLICK} {quotedTargets}`, 'Click "Edit" and "Save"', (s) =>
    s.quotedTargets.map((target) => ({ op: 'click', target })),
  ),
  form('follow~ {target}', 'Follow the Help link', ({ target }) =>
    target.name ? [{ op: 'click', target: { role: 'link', ...target } }] : undefined,
  ),
  form('(switch~ to|select~|choose~|activate~) {target}', 'Switch to the Text tab', ({ target }) =>
    ['tab', 'button', 'link', 'menuitem'].includes(target.role ?? '') && target.name
      ? [{ op: 'click', target }]
      : undefined,
  ),
  form('(open~|(go~|went|navigate~) to) {target}', 'Open Bill-Pay', ({ target }, span) =>
    // "The login page" and "a new tab" describe places, not things to click.
    target.name &&
    (target.quoted || !/\b(page|screen|view|browser|window|list|form|url|app|application|new tab)$/.test(span.text)) &&
    !['dialog', 'form', 'table', 'list'].includes(target.role ?? '')
      ? [{ op: 'click', target }]
      : undefined,
  ),
  form(
    '(hover~ [the (mouse|cursor|pointer)] [over|on]|mouse over|mouseover|move~ the (mouse|cursor|pointer) (over|to|onto)) {target}',
    'Hover over Products',
    ({ target }) => [{ op: 'hover', target }],
  ),
  form(
    '(drag~|dragged) [and drop~] {target} (and drop~ it (on|onto|in|into)|onto|into|on to|over) {onto}',
    'Drag "Task 1" onto "Done"',
    (s) => [{ op: 'drag', target: s.target, onto: s.onto }],
  ),
  form('(drag~|dragged) [and drop~] {target} (to|on) {onto}', 'Drag Task 1 to Done', ({ target, onto }) =>
    target.role === 'slider' ? undefined : [{ op: 'drag', target, onto }],
  ),
];
