import type { Op, OpOf } from '../../../program/program.ts';
import type { Target } from '../../../program/target.ts';
import { readerOf, refine, vocabulary } from '../grammar/form.ts';
import { allOf } from '../grammar/list.ts';
import type { Reader, Span } from '../grammar/span.ts';
import { readKey, readObviousKey } from '../parts/keys.ts';
import { looksNamed, readName } from '../parts/literals.ts';
import { hasRole } from '../parts/roles.ts';
import { readTarget, withRole } from '../parts/targets.ts';
import { withHeader, withoutMenuRole } from '../parts/things.ts';
import { tableOf } from './table.ts';

/** The object of "click". Its "on" and "again" may belong to the name, as in On Hold and Try again. */
function readClicked(span: Span): Target | undefined {
  const from = span.length > 1 && span.key(0) === 'on' ? 1 : 0;
  const to = span.length - (span.length > from + 1 && span.key(-1) === 'again' ? 1 : 0);
  const named = span.slice(from, to).read(readTarget);
  const target = named && withHeader(withoutMenuRole(named));
  if (!target || span.hasQuotes || to - from === span.length) return target;
  if (span.text.startsWith('On')) return { ...target, whole: span.text };
  return { ...target, whole: to < span.length ? span.slice(from).text : (target.whole ?? span.text) };
}

const POSITION = /^\(?(\d\d?|100)%(?: across| from the left)?(?:, ?| and )(\d\d?|100)%(?: down| from the top)?\)?$/i;

function readPosition({ text }: Span): { x: number; y: number } | undefined {
  const [, x, y] = POSITION.exec(text) ?? [];
  return x ? { x: Number(x) / 100, y: Number(y) / 100 } : undefined;
}

/** `Settings > Users`, with or without quotes around each entry. */
const readMenuPath: Reader<string[]> = readerOf(
  { first: readName, last: readName, path: (span: Span) => span.read(readMenuPath) },
  '{first} (>|->|>>|→|»|›) ({path}|{last})',
  (s) => [s.first.name, ...(s.path ?? [s.last.name])],
);

const form = tableOf({
  path: readMenuPath,
  // "The Done column" of a board is no column of a table.
  onto: refine(readTarget, (to): Target => (withHeader(to) === to ? to : { name: to.column, within: to.within })),
  clicked: readClicked,
  several: allOf(refine(readClicked, (target, span) => span.hasQuotes && { target })),
  key: readKey,
  obviousKey: readObviousKey,
  how: vocabulary({
    'double-click~|double click~|doubleclick~|double-tap~': 'double',
    'right-click~|right click~|rightclick~': 'right',
  }),
  times: vocabulary({ once: 1, twice: 2 }),
  answer: vocabulary({ ok: 'OK', cancel: 'Cancel' }),
  position: readPosition,
  control: refine(withRole('tab', 'button', 'link', 'menuitem'), (control) => Boolean(control.name) && control),
  at: vocabulary({
    'centre|center|middle': { x: 0.5, y: 0.5 },
    '(top left|top-left) [corner]': { x: 0.05, y: 0.05 },
    '(top right|top-right) [corner]': { x: 0.95, y: 0.05 },
    '(bottom left|bottom-left) [corner]': { x: 0.05, y: 0.95 },
    '(bottom right|bottom-right) [corner]': { x: 0.95, y: 0.95 },
  }),
});

const CLICK = '(click~|tap~|tapped|press~|hit~|push~|left-click~)';
const PRESS = '(press~|hit~|push~)';
const OPEN = '(open~|(go~|went|navigate~) to)';
const HOVER =
  '(hover~ [the (mouse|cursor|pointer)] [over|on]|mouse over|mouseover|move~ the (mouse|cursor|pointer) (over|to|onto))';
const DRAG = '(drag~|dragged) [and drop~] {target}';
const PLACE = /\b(page|screen|view|browser|window|list|form|url|app|application|new tab)$/;
const TIMES = '({count:times}|{count} times)';

type Click = Pick<OpOf<'click'>, 'target' | 'how' | 'at'>;
const click = ({ target, how, at }: Click): Op => ({ op: 'click', target, how, at });
const drag = ({ target, onto }: { target: Target; onto: Target }): Op => ({ op: 'drag', target, onto });
const repeat = (op: Op, times = 1) => times <= 20 && Array.from({ length: times }, () => op);

export const MENUS = [
  form(
    `(${CLICK} [on]|select~|choose~|${OPEN}) [the menu] {path} [(from|in) the menu]`,
    'Go to Settings > Users',
    ({ path }) => !/ (from|in) the menu$/.test(path.at(-1) ?? '') && { op: 'menu', path },
  ),
];

export const POINTER = [
  form(
    `(${PRESS} [the] {key:obviousKey}|(${PRESS}|tap~) [the] ({key} key|key {key})) [on the keyboard|again|${TIMES}|(in|on|inside) {field}]`,
    'Press Escape in the Search field',
    (s) => repeat({ op: 'press', key: s.key, target: s.field }, s.count),
  ),
  form('{how} {target:clicked}', 'Double-click "Report"', click),
  form(`${CLICK} [on|in|at] the {at} of {target}`, 'Click the centre of the "Map" image', click),
  form(`${CLICK} {target:clicked} at {at:position}`, 'Click "Map" at 25%, 75%', click),
  form(
    `${CLICK} [on] [the] {answer} [button] (on|in) the [browser] (alert|confirm|prompt) [dialog|box|popup]`,
    'Click OK on the alert',
    ({ answer }) => click({ target: { name: answer, within: { role: 'dialog' } } }),
  ),
  form(
    `(${CLICK}|select~|choose~|pick~) {clicked} (from|in|on) the (context|right-click) menu`,
    'Click Rename in the context menu',
    ({ clicked }) => !clicked.within && click({ target: { ...clicked, within: { role: 'menu' } } }),
  ),
  form(`${CLICK} {target:clicked} ${TIMES}`, 'Click Add 3 times', (s) => repeat(click(s), s.count)),
  form('(click~ (in|into|inside)|focus~ [on]) {target:field}', 'Click into the Name field', (s, span) =>
    s.target.quoted || /\b(field|box|input)$/.test(span.text) ? click(s) : undefined,
  ),
  form('click~ (at|in|to) {target}', 'Click at "Details"', ({ target }, span) => {
    const isNamed = target.quoted || (span.key(2) === 'the' && target.role && target.name);
    return isNamed && !looksNamed(span.slice(1, 2)) && click({ target });
  }),
  form(`${CLICK} {target:clicked}`, 'Click the Save button', (s, span) => {
    const saysWhyKeyIsPressed = /^(press|hit)\w* (enter|tab|esc|escape|space|f\d+) to /i.test(span.text);
    // One also hits an endpoint and pushes a change.
    const isFigure = /^(hit|push)/.test(span.key(0)) && !s.target.role && span.length > 2 && !looksNamed(span);
    return !saysWhyKeyIsPressed && !isFigure && click(s);
  }),
  form(`${CLICK} {several}`, 'Click "Edit" and "Save"', (s) => s.several.map(click)),
  form('follow~ {target}', 'Follow the Help link', ({ target }) =>
    target.name ? click({ target: { ...target, role: target.role ?? 'link' } }) : undefined,
  ),
  form('(switch~ to|select~|choose~|activate~) {target:control}', 'Select the Text tab', click),
  form(`${OPEN} {target}`, 'Open Bill-Pay', ({ target }, span) => {
    // "The login page" and "a new tab" describe places, not things to click.
    const isPlace = !target.quoted && PLACE.test(span.text);
    return target.name && !isPlace && !hasRole(target, 'dialog', 'form', 'table', 'list') && click({ target });
  }),
  form(`${HOVER} {target}`, 'Hover over Products', ({ target }) => ({ op: 'hover', target })),
  form(`${DRAG} (and drop~ it (on|onto|in|into)|onto|into|on to|over) {onto}`, 'Drag "Task 1" onto "Done"', drag),
  form(`${DRAG} (to|on) {onto}`, 'Drag Task 1 to Done', (s) => s.target.role !== 'slider' && drag(s)),
];
