import type { STATES } from '../../../program/check.ts';
import type { Program } from '../../../program/program.ts';
import { type Target, usesSelector } from '../../../program/target.ts';
import { formsOf, vocabulary } from '../grammar/form.ts';
import { allOf } from '../grammar/list.ts';
import type { Span } from '../grammar/span.ts';
import { readHolder } from '../parts/subjects.ts';
import { readTarget } from '../parts/targets.ts';
import { leavesPlaceOpen, readThings } from '../parts/things.ts';
import { combine, type Mood, readBe, readHas, verb } from '../parts/verbs.ts';
import { COMMANDS } from '../parts/words.ts';

interface State {
  value: (typeof STATES)[number];
  not?: boolean;
  /** The roles that it can be said of. Of anything else, "is required" or "is on" means something different. */
  roles?: string[];
}

const FIELDS = ['field', 'dropdown', 'searchbox', 'checkbox', 'radio', 'slider'];
const TOGGLES = ['checkbox', 'switch', 'radio'];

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
  'required|mandatory': { value: 'required', roles: FIELDS },
  optional: { value: 'required', not: true, roles: FIELDS },
  '[marked [as]] invalid': { value: 'invalid', roles: FIELDS },
  valid: { value: 'invalid', not: true, roles: FIELDS },
  masked: { value: 'masked' },
  unmasked: { value: 'masked', not: true },
});

function stateChecks(targets: Target[], states: State[], mood: Mood): Program | undefined {
  if (states.every(({ value }) => value === 'visible') || (mood.not && states.length > 1)) return undefined;
  const program: Program = [];
  for (const found of targets) {
    for (const state of states) {
      const sum = combine(mood, state.not ? { not: true } : {});
      if (!sum || (state.roles && !state.roles.includes(found.role ?? ''))) return undefined;
      // An enabled toggle may be one that is on.
      if (found.role === 'switch' && ['enabled', 'disabled'].includes(state.value)) return undefined;
      const value = state.value === 'selected' && TOGGLES.includes(found.role ?? '') ? 'checked' : state.value;
      // "The Terms box" is a checkbox, and "the Express option" may be a radio button.
      const role = value === 'checked' && (found.role === 'field' || found.role === 'option') ? undefined : found.role;
      const target = {
        ...found,
        role:
          role ??
          (found.name || usesSelector(found) || (found.row !== undefined && !found.role) ? undefined : 'checkbox'),
      };
      program.push({ op: 'check', read: 'state', target, is: 'equals', value, not: sum.not, now: sum.now });
    }
  }
  return program;
}

function readElement(span: Span): Target | undefined {
  const target = COMMANDS.has(span.key(0)) ? undefined : span.read(readTarget);
  return target?.column && !target.role ? undefined : target;
}

const readEach = allOf(readElement);

function readElements(span: Span): Target[] | undefined {
  const things = span.read(readThings);
  const elements = things?.items.flatMap((thing) => ('element' in thing ? [thing.element] : [])) ?? [];
  return things?.joiner !== 'or' && elements.length > 1 && elements.length === things?.items.length
    ? elements
    : span.read(readEach);
}

const readColourName = vocabulary({
  'red|green|blue|yellow|orange|purple|pink|black|white|grey|gray|cyan|magenta|brown|teal': true,
});

function readColour(span: Span): string | undefined {
  const text = span.quotation ?? span.text;
  return /^#([\da-f]{3}|[\da-f]{6})$/i.test(text) || (span.read(readColourName) && text === text.toLowerCase())
    ? text
    : undefined;
}

/** Something with a colour: quoted words are a text, and others an element or a labelled value. */
function readColoured(span: Span): Target | undefined {
  if (/^the (error|success|warning)? ?(message|error|alert)$/i.test(span.text)) return { role: 'message' };
  return span.hasQuotes ? span.read(readElement) : span.read(readHolder);
}

const form = formsOf<Program>()({
  element: readElement,
  elements: readElements,
  states: allOf(readState),
  coloured: readColoured,
  colour: readColour,
  be: readBe,
  has: readHas,
  opens: verb('open', 'opens'),
  closes: verb('close', 'closes'),
});

const COLOUR = '(colour|color)';

function colourCheck(
  read: 'colour' | 'background',
  target: Target | undefined,
  value: string,
  { not, now }: Mood,
): Program {
  return [{ op: 'check', read, target, is: 'equals', value, not, now }];
}

function dialogCheck(target: Target, mood: Mood | undefined): Program | undefined {
  if (!mood || target.role !== 'dialog' || (target.name && !target.quoted && mood.not)) return undefined;
  return [{ op: 'check', read: 'state', target, is: 'equals', value: 'visible', not: mood.not, now: mood.now }];
}

export const STATE_CHECKS = [
  form('{element} {be} {states}', 'The Save button is disabled', (s) =>
    s.be.plural ? undefined : stateChecks([s.element], s.states, s.be),
  ),
  form('[both] {elements} {be} [both|all] {states}', '"Save" and "Cancel" are enabled', (s) =>
    s.elements.length > 1 && !leavesPlaceOpen(s.elements) ? stateChecks(s.elements, s.states, s.be) : undefined,
  ),
  form('{element} {has} [the] focus|[the] focus {be} (on|in) {element}', 'The Name field has focus', (s) =>
    stateChecks([s.element], [{ value: 'focused' }], s.has ?? s.be),
  ),
  form('{element} ({be} open|{opens})', 'The dialog is open', (s) => dialogCheck(s.element, s.be ?? s.opens)),
  form('{element} ({be} (closed|dismissed)|{closes})', 'The dialog closes', (s) =>
    dialogCheck(s.element, combine(s.be ?? s.closes, { not: true, now: true })),
  ),
  form(
    `[the] [page] background [${COLOUR}] {be} {colour}|[the] page {has} a {colour} background`,
    'The background is black',
    (s) => colourCheck('background', undefined, s.colour, s.be ?? s.has),
  ),
  form(
    `[the] background [${COLOUR}] of {coloured} {be} {colour}|{coloured} {has} a {colour} background`,
    'The Save button has a green background',
    (s) => colourCheck('background', s.coloured, s.colour, s.be ?? s.has),
  ),
  form(
    `[the] [text|font] ${COLOUR} of {coloured} {be} {colour}|{coloured} {be} [shown|displayed] in {colour}|{coloured} {has} {colour} text`,
    '"Overdue" is shown in red',
    (s) => colourCheck('colour', s.coloured, s.colour, s.be ?? s.has),
  ),
  form('{coloured} {be} {colour}', 'The error message is red', ({ coloured, colour, be }) =>
    // A red button has a red background, and "the Colour field is red" gives a value.
    coloured.label ||
    coloured.column ||
    coloured.row !== undefined ||
    ['button', ...FIELDS].includes(coloured.role ?? '')
      ? undefined
      : colourCheck('colour', coloured, colour, be),
  ),
];
