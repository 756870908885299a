import type { STATES } from '../../../program/check.ts';
import { type Target, usesSelector } from '../../../program/target.ts';
import { oneOf, refine, vocabulary } from '../grammar/form.ts';
import { allOf } from '../grammar/list.ts';
import type { Span } from '../grammar/span.ts';
import { FIELDS, hasRole, TOGGLES } from '../parts/roles.ts';
import { check, readHolder, stateCheck } from '../parts/subjects.ts';
import { readTarget } from '../parts/targets.ts';
import { leavesPlaceOpen, readThings } from '../parts/things.ts';
import { combine, type Mood } from '../parts/verbs.ts';
import { COMMANDS } from '../parts/words.ts';
import { type Built, tableOf } from './table.ts';

interface State {
  value: (typeof STATES)[number];
  not?: boolean;
  /** The roles that it can be said of. Of anything else, "is required" or "is on" means something different. */
  roles?: string[];
}

const INPUTS = [...FIELDS, 'checkbox', 'radio'];

const readState = vocabulary<State>({
  'visible|shown|displayed|present': { value: 'visible' },
  'enabled|clickable': { value: 'enabled' },
  'disabled|(greyed|grayed) out': { value: 'disabled' },
  'checked|ticked': { value: 'checked' },
  'unchecked|unticked': { value: 'checked', not: true },
  '[turned|switched] on': { value: 'checked', roles: TOGGLES },
  '[turned|switched] off': { value: 'checked', not: true, roles: TOGGLES },
  'selected|chosen|picked': { value: 'selected' },
  'unselected|deselected': { value: 'selected', not: true },
  active: { value: 'selected', roles: ['tab'] },
  'focused|focussed|in focus': { value: 'focused' },
  expanded: { value: 'expanded' },
  collapsed: { value: 'expanded', not: true },
  editable: { value: 'editable' },
  'read-only|readonly|read only': { value: 'editable', not: true },
  'required|mandatory': { value: 'required', roles: INPUTS },
  optional: { value: 'required', not: true, roles: INPUTS },
  '[marked [as]] invalid': { value: 'invalid', roles: INPUTS },
  valid: { value: 'invalid', not: true, roles: INPUTS },
  masked: { value: 'masked' },
  unmasked: { value: 'masked', not: true },
});

function hasState(found: Target, state: State, mood: Mood): Built {
  const sum = combine(mood, state.not ? { not: true } : {});
  if (!sum || (state.roles && !hasRole(found, ...state.roles))) return undefined;
  // An enabled toggle may be one that is on.
  if (found.role === 'switch' && ['enabled', 'disabled'].includes(state.value)) return undefined;
  const value = state.value === 'selected' && hasRole(found, ...TOGGLES) ? 'checked' : state.value;
  // "The Terms box" is a checkbox, and "the Express option" may be a radio button.
  const role = value === 'checked' && hasRole(found, 'field', 'option') ? undefined : found.role;
  const isIdentified = found.name || usesSelector(found) || (found.row !== undefined && !found.role);
  return stateCheck({ ...found, role: role ?? (isIdentified ? undefined : 'checkbox') }, value, sum);
}

function haveStates({ elements, states, mood }: { elements: Target[]; states: State[]; mood: Mood }): Built {
  if (states.every(({ value }) => value === 'visible') || (mood.not && states.length > 1)) return undefined;
  return !leavesPlaceOpen(elements) && elements.map((target) => states.map((state) => hasState(target, state, mood)));
}

const readElement = refine(
  readTarget,
  (target, span) => !COMMANDS.has(span.key(0)) && !(target.column && !target.role) && target,
);
const readShared = refine(readThings, ({ items, joiner }) => {
  const elements = items.flatMap((thing) => ('element' in thing ? thing.element : []));
  return joiner !== 'or' && elements.length > 1 && elements.length === items.length && elements;
});

const COLOURS = /^(red|green|blue|yellow|orange|purple|pink|black|white|grey|gray|cyan|magenta|brown|teal)$/;

/** Something with a colour: quoted words are a text, and others an element or a labelled value. */
function readColoured(span: Span): Target | undefined {
  if (/^the (error|success|warning)? ?(message|error|alert)$/i.test(span.text)) return { role: 'message' };
  return span.read(span.hasQuotes ? readElement : readHolder);
}

const form = tableOf({
  element: readElement,
  single: refine(readElement, (element) => [element]),
  elements: refine(oneOf([readShared, allOf(readElement)]), (elements) => elements.length > 1 && elements),
  states: allOf(readState),
  coloured: readColoured,
  colour: ({ text, word }: Span) => (COLOURS.test(text) || /^#([\da-f]{3}){1,2}$/i.test(word) ? word : undefined),
});

const COLOUR = '(colour|color)';

export const STATE_CHECKS = [
  form('{elements:single} {be} {states}', 'The Save button is disabled', (s) => !s.be.plural && haveStates(s)),
  form('[both] {elements} {be} [both|all] {states}', '"Save" and "Cancel" are enabled', haveStates),
  form('{element} {has} [the] focus|[the] focus {be} (on|in) {element}', 'The Name field has focus', (s) =>
    hasState(s.element, { value: 'focused' }, s.mood),
  ),
  form('{element} ({be} {open}|{opens}|{closes})', 'The dialog is closed', ({ element, mood }) => {
    const mayBeDescribed = element.name && !element.quoted && mood.not;
    return element.role === 'dialog' && !mayBeDescribed && stateCheck(element, 'visible', mood);
  }),
  form(
    `[the] ([page] background [${COLOUR}]|background [${COLOUR}] of {coloured}) {be} {colour}|([the] page|{coloured}) {has} a {colour} background`,
    'The Save button has a green background',
    (s) => check({ read: 'background', target: s.coloured }, 'equals', s.colour, s.mood),
  ),
  form(
    `[the] [text|font] ${COLOUR} of {coloured} {be} {colour}|{coloured} ({be} [shown|displayed] in {colour}|{has} {colour} text)`,
    '"Overdue" is shown in red',
    (s) => check({ read: 'colour', target: s.coloured }, 'equals', s.colour, s.mood),
  ),
  form('{coloured} {be} {colour}', 'The error message is red', ({ coloured: target, colour, be }) => {
    // A red button has a red background, and "the Colour field is red" gives a value.
    const isUnclear = target.label || target.column || target.row !== undefined || hasRole(target, 'button', ...INPUTS);
    return !isUnclear && check({ read: 'colour', target }, 'equals', colour, be);
  }),
];
