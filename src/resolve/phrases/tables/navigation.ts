import type { Program } from '../../../program/program.ts';
import { formsOf, vocabulary } from '../grammar/form.ts';
import type { Span } from '../grammar/span.ts';
import { readAddress } from '../parts/addresses.ts';
import { readDuration, readNumber, readOrdinal, readQuotation, readValue } from '../parts/literals.ts';
import { PAGE, readTarget } from '../parts/targets.ts';
import { PERSON } from '../parts/verbs.ts';
import { isOnPage } from './values.ts';

function readSize(span: Span): { width: number; height: number } | undefined {
  const [, width, height] =
    /^([1-9]\d{1,3}) ?(?:px)? ?(?:x|×|by) ?([1-9]\d{1,3}) ?(?:px|pixels)?$/i.exec(span.quotation ?? span.text) ?? [];
  return width ? { width: Number(width), height: Number(height) } : undefined;
}

const form = formsOf<Program>()({
  address: readAddress,
  target: readTarget,
  quotation: readQuotation,
  value: readValue,
  nth: readOrdinal,
  number: readNumber,
  duration: readDuration,
  size: readSize,
  device: vocabulary({
    'mobile|phone': { width: 390, height: 844 },
    tablet: { width: 820, height: 1180 },
    desktop: { width: 1280, height: 720 },
  }),
  direction: vocabulary({ up: 'up', down: 'down' }),
  edge: vocabulary({ top: 'top', 'bottom|end': 'bottom' }),
});

const GO =
  '((go~|went|navigate~|browse~|head~|return~) [back|directly|straight|over] to|goto|open~|visit~|load~|launch~|access~)';
const HOME = '([the] (home page|homepage|start page)|the (app|application|site|website|base url))';
const DIALOG =
  '[the] [browser|javascript|js|native] (alert|confirm|confirmation|prompt|dialog) [dialog|box|popup|pop-up|prompt]';
const asks = ({ text }: Span): true | undefined =>
  (/ (confirm|prompt)/i.test(text) && !/alert/i.test(text)) || undefined;
const TAB = '[browser] (tab|window)';
const VIEWPORT = '[the] (viewport|window|browser [window]|screen) [size]';

export const NAVIGATION = [
  form(`[(open~|launch~) (a|the) browser and] (${GO}|go~ on) {address} [in (a|the) browser]`, 'Go to /orders', (s) => [
    { op: 'goto', url: s.address },
  ]),
  form(`${GO} ${HOME}`, 'Open the home page', () => [{ op: 'goto', url: '/' }]),
  form(
    `(go~|went|navigate~) back [(a|one) page|to the previous page|in the browser]|(go~|return~) [back] to [the] previous page
      |(click~|press~|use~|hit~) [on] [the] (browser|browser's) back [button]`,
    'Go back',
    () => [{ op: 'back' }],
  ),
  form(
    `(go~|went|navigate~) forward [(a|one) page|in the browser]|move~ forward (a|one) page|(click~|press~|use~|hit~) [on] [the] (browser|browser's) forward [button]`,
    'Go forward',
    () => [{ op: 'forward' }],
  ),
  form(
    `(reload~|refresh~) [${PAGE}|the browser] [again]|(do~|perform~) a page (refresh|reload)|(press~|hit~) f5 to (reload|refresh) [${PAGE}]`,
    'Reload the page',
    () => [{ op: 'reload' }],
  ),

  form(
    `(switch~|go~|move~) to [the] (new|newest|latest|newly opened|popup|pop-up) ${TAB}`,
    'Switch to the new tab',
    (_, span) =>
      // "The New tab" is one of the page's own.
      /\b(New|Newest|Latest) tab/.test(span.text) ? undefined : [{ op: 'switch-tab', tab: -1 }],
  ),
  form(`(switch~|go~|return~) [back] to [the] (original|main) ${TAB}`, 'Switch back to the original tab', (_, span) =>
    /\b(Main|Original) tab/.test(span.text) ? undefined : [{ op: 'switch-tab', tab: 1 }],
  ),
  form(`switch~ [back] to the previous ${TAB}`, 'Switch to the previous tab', (_, span) =>
    /\bPrevious tab/.test(span.text) ? undefined : [{ op: 'switch-tab', tab: -2 }],
  ),
  form(`switch~ [back] to [the] {nth} ${TAB}`, 'Switch to the second tab', ({ nth }) => [
    { op: 'switch-tab', tab: nth },
  ]),
  form(`switch~ [back] to ${TAB} {number}`, 'Switch to tab 2', ({ number }) =>
    Number.isInteger(number) && number > 0 ? [{ op: 'switch-tab', tab: number }] : undefined,
  ),
  form(
    `switch~ [back] to [the] ({quotation} (browser tab|[browser] window)|${TAB} (titled|with [the] (title|url)) {quotation})`,
    'Switch to the "Help" browser tab',
    (s) => [{ op: 'switch-tab', tab: s.quotation }],
  ),
  form(`close~ [the|this] [current|popup|pop-up] ${TAB}`, 'Close the tab', () => [{ op: 'close-tab' }]),

  form(`(accept~|confirm~|ok) ${DIALOG}`, 'Accept the alert', (_, span) => [
    { op: 'dialog', accept: true, asks: asks(span) },
  ]),
  form(`(dismiss~|cancel~|cancelled|reject~|decline~) ${DIALOG}`, 'Dismiss the confirmation', (_, span) => [
    { op: 'dialog', accept: false, asks: asks(span) },
  ]),
  form(
    '(answer~|accept~) the prompt with {value}|(type~|enter~) {value} (in|into) the prompt [dialog|box] and (accept~|confirm~) [it]',
    'Answer the prompt with "Sam"',
    ({ value }) => [{ op: 'dialog', accept: true, value }],
  ),
  form('(type~|enter~) {value} (in|into) the prompt [dialog|box]', 'Type "Sam" into the prompt', ({ value }) => [
    { op: 'fill', target: { role: 'field', within: { role: 'dialog' } }, value },
  ]),

  form(`scroll~ [down|up|back] [all the way] to [the] {edge} [of ${PAGE}]`, 'Scroll to the bottom', ({ edge }) => [
    { op: 'scroll', to: edge },
  ]),
  form(
    'scroll~ [down|up|back] to the {edge} of {target}|scroll~ {target} to the {edge}',
    'Scroll to the top of the Orders list',
    (s) => [{ op: 'scroll', target: s.target, to: s.edge }],
  ),
  form(`scroll~ [${PAGE}] {direction} [${PAGE}]`, 'Scroll down', ({ direction }) => [{ op: 'scroll', to: direction }]),
  form(
    'scroll~ [down|up] (to {target}|until {target} (is (visible|shown|displayed|in view)|appears))|scroll~ {target} into view',
    'Scroll to "Item 200"',
    ({ target }) => [{ op: 'scroll', target }],
  ),

  form(
    `(set~|resize~|change~) ${VIEWPORT} to {size}|use~ a {size} (viewport|window|screen)`,
    'Set the viewport to 375x667',
    (s) => [{ op: 'viewport', ...s.size }],
  ),
  form(
    `(use~|switch~ to) [a|the] {device} (viewport|screen size)|(set~|resize~|change~) ${VIEWPORT} to [a] {device} [size]`,
    'Use a mobile viewport',
    (s) => [{ op: 'viewport', ...s.device }],
  ),

  form('(wait~|pause~|sleep~) [for] {duration}', 'Wait 3 seconds', (s) => [{ op: 'wait', seconds: s.duration }]),
  form(
    `wait~ (for ${PAGE} (to [fully] (load|reload|finish loading|settle)|load)|(until|till) ${PAGE} (loads|(is|has) [fully] loaded))`,
    'Wait for the page to load',
    () => [{ op: 'wait', seconds: 0 }],
  ),
];

/** States that a precondition brings about, where any other line would check them. */
export const STARTING_POINTS = [
  form(
    '[the] (app|application|site|website|server) is (running|available|open|up) (at|on) {address}',
    'The application is running at http://localhost:8020',
    (s) => [{ op: 'goto', url: s.address }],
  ),
  form(`[${PERSON} (am|is|are)] (on|at) {address}`, 'I am on /login', (s) => [{ op: 'goto', url: s.address }]),
  form(
    `[${PERSON} (am|is|are)] (on|at) the {quotation} (page|screen)`,
    'I am on the "Sign-up" page',
    ({ quotation }) => [
      { op: 'click', target: { role: 'link', name: quotation, quoted: true }, optional: true },
      ...isOnPage(quotation),
    ],
  ),
  form(`[${PERSON} (am|is|are)] (on|at) ${HOME}`, 'The user is on the home page', () => [{ op: 'goto', url: '/' }]),
];
