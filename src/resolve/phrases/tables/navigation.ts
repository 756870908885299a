import { vocabulary } from '../grammar/form.ts';
import type { Span } from '../grammar/span.ts';
import { PAGE } from '../parts/targets.ts';
import { PERSON } from '../parts/verbs.ts';
import { type Built, tableOf } from './table.ts';
import { isOnPage } from './values.ts';

const readDevice = vocabulary({
  'mobile|phone': { width: 390, height: 844 },
  tablet: { width: 820, height: 1180 },
  desktop: { width: 1280, height: 720 },
});

function readSize(span: Span): { width: number; height: number } | undefined {
  const [, width, height] =
    /^([1-9]\d{1,3}) ?(?:px)? ?(?:x|×|by) ?([1-9]\d{1,3}) ?(?:px|pixels)?$/i.exec(span.quotation ?? span.text) ?? [];
  return width ? { width: Number(width), height: Number(height) } : span.read(readDevice);
}

const form = tableOf({
  size: readSize,
  home: vocabulary({ '[the] (home page|homepage|start page)|the (app|application|site|website|base url)': '/' }),
  way: vocabulary({ back: 'back', forward: 'forward' }),
  which: vocabulary({ 'new|newest|latest|newly opened|popup|pop-up': -1, 'original|main': 1, previous: -2 }),
  accept: vocabulary({ 'accept~|confirm~|ok': true, 'dismiss~|cancel~|cancelled|reject~|decline~': false }),
  direction: vocabulary({ up: 'up', down: 'down' }),
  edge: vocabulary({ top: 'top', 'bottom|end': 'bottom' }),
});

const GO =
  '((go~|went|navigate~|browse~|head~|return~) [back|directly|straight|over] to|goto|open~|visit~|load~|launch~|access~)';
const DIALOG =
  '[the] [browser|javascript|js|native] (alert|confirm|confirmation|prompt|dialog) [dialog|box|popup|pop-up|prompt]';
const PROMPTED = '(type~|enter~) {value} (in|into) the prompt [dialog|box]';
const BUILT_IN = "(browser|browser's|device|device's|phone's|system|hardware|android)";
const TAB = '[browser] (tab|window)';
const VIEWPORT = '[the] (viewport|window|browser [window]|screen) [size]';
const goto = ({ address }: { address: string }): Built => ({ op: 'goto', url: address });

export const NAVIGATION = [
  form(`[(open~|launch~) (a|the) browser and] (${GO}|go~ on) {address} [in (a|the) browser]`, 'Go to /orders', goto),
  form(`${GO} {address:home}`, 'Open the home page', goto),
  form(
    `(go~|went|navigate~) {way} [(a|one) page|in the browser|on the (device|phone)]|move~ {way} (a|one) page
      |((go~|return~) [back]|(went|navigate~) back) to [the] previous page
      |(click~|press~|tap~|tapped|use~|hit~) [on] [the] ${BUILT_IN} {way} [button|key]`,
    'Go back',
    (s) => ({ op: s.way ?? 'back' }),
  ),
  form(
    `(reload~|refresh~) [${PAGE}|the browser] [again]|(do~|perform~) a page (refresh|reload)|(press~|hit~) f5 to (reload|refresh) [${PAGE}]`,
    'Reload the page',
    () => ({ op: 'reload' }),
  ),

  form(`(switch~|go~|move~|return~) [back] to [the] {which} ${TAB}`, 'Switch to the new tab', (s, span) =>
    // "The New tab" is one of the page's own.
    / \p{Lu}\p{Ll}+ tab$/u.test(span.text) ? undefined : { op: 'switch-tab', tab: s.which },
  ),
  form(
    `switch~ [back] to ([the] {nth} ${TAB}|${TAB} {count}
      |[the] ({words} (browser tab|[browser] window)|${TAB} (titled|with [the] (title|url)) {words}))`,
    'Switch to the "Help" browser tab',
    (s) => ({ op: 'switch-tab', tab: s.nth ?? s.count ?? s.words }),
  ),
  form(`close~ [the|this] [current|popup|pop-up] ${TAB}`, 'Close the tab', () => ({ op: 'close-tab' })),

  form(`{accept} ${DIALOG}`, 'Accept the alert', ({ accept }, { text }) => [
    { op: 'dialog', accept, asks: (/ (confirm|prompt)/i.test(text) && !/alert/i.test(text)) || undefined },
  ]),
  form(
    `(answer~|accept~) the prompt with {value}|${PROMPTED} and (accept~|confirm~) [it]`,
    'Answer the prompt with "Sam"',
    ({ value }) => ({ op: 'dialog', accept: true, value }),
  ),
  form(PROMPTED, 'Type "Sam" into the prompt', ({ value }) => [
    { op: 'fill', target: { role: 'field', within: { role: 'dialog' } }, value },
  ]),

  form(
    `scroll~ ([down|up|back] [all the way] to [the] {edge} [of (${PAGE}|{target})]|{target} to the {edge}
      |[${PAGE}] {direction} [${PAGE}])`,
    'Scroll to the bottom',
    (s) => ({ op: 'scroll', target: s.target, to: s.edge ?? s.direction }),
  ),
  form(
    'scroll~ [down|up] (to {target}|until {target} (is (visible|shown|displayed|in view)|appears))|scroll~ {target} into view',
    'Scroll to "Item 200"',
    ({ target }) => ({ op: 'scroll', target }),
  ),
  form(
    `(set~|resize~|change~) ${VIEWPORT} to [a] {size} [size]
      |(use~|switch~ to) [a|the] {size} (viewport|screen size)|use~ a {size} (window|screen)`,
    'Set the viewport to 375x667',
    (s) => ({ op: 'viewport', ...s.size }),
  ),

  form('(wait~|pause~|sleep~) [for] {duration}', 'Wait 3 seconds', (s) => ({ op: 'wait', seconds: s.duration })),
  form(
    `wait~ (for ${PAGE} (to [fully] (load|reload|finish loading|settle)|load)|(until|till) ${PAGE} (loads|(is|has) [fully] loaded))`,
    'Wait for the page to load',
    () => ({ op: 'wait', seconds: 0 }),
  ),
];

const AM_ON = `[${PERSON} (am|is|are)] (on|at)`;
const RUNS_AT = '[the] (app|application|site|website|server) is (running|available|open|up) (at|on)';

/** States that a precondition brings about, where any other line would check them. */
export const STARTING_POINTS = [
  form(`(${AM_ON}|${RUNS_AT}) {address}|${AM_ON} {address:home}`, 'I am on /login', goto),
  form(`${AM_ON} the {words} (page|screen)`, 'I am on the "Sign-up" page', ({ words }) => [
    { op: 'click', target: { role: 'link', name: words, quoted: true }, optional: true },
    isOnPage(words),
  ]),
];
