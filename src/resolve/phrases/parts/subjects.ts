import type { ComputedCheck } from '../../../program/check.ts';
import type { Target } from '../../../program/target.ts';
import { formsOf, oneOf, refine, vocabulary } from '../grammar/form.ts';
import { readName, readVariable } from './literals.ts';
import { FIELDS, hasRole, readPluralRole } from './roles.ts';
import { narrowing, readContainer, readField, readTarget } from './targets.ts';
import type { Mood } from './verbs.ts';
import { COMMANDS, wordSet } from './words.ts';

/** What a check or a capture reads. */
export type Subject = Pick<ComputedCheck, 'read' | 'target' | 'name'>;

export const textOf = (target?: Target): Subject => ({ read: 'text', target });
export const valueIn = (target: Target): Subject => ({ read: 'value', target });
export const countOf = (target: Target): Subject => ({ read: 'count', target });
export const attributeOf = (target: Target, name: string): Subject => ({ read: 'attribute', name, target });

export function check(subject: Subject, is: string, value: ComputedCheck['value'], mood: Mood = {}): ComputedCheck {
  return { op: 'check', ...subject, is, value, not: mood.not, now: mood.now };
}

export const stateCheck = (target: Target, state: string, mood: Mood): ComputedCheck =>
  check({ read: 'state', target }, 'equals', state, mood);

export const readAttribute = vocabulary({
  href: 'href',
  'placeholder [text]': 'placeholder',
  'alt text': 'alt',
  'maxlength|(max|maximum) length': 'maxlength',
});

/** Words for the page or the person, which are never the label of a value. */
const NOT_LABELS = wordSet('page screen app application site system browser');

/** An element whose text is meant. A bare name is the label beside that text. */
export const readHolder = refine(readTarget, (target, span): Target | undefined => {
  // "The header" may be the page's banner or its heading.
  if (COMMANDS.has(span.key(0)) || span.key(0) === 'i' || target.role === 'banner') return undefined;
  if (target.role || !target.name || span.read(readContainer)) return target;
  const { name, ...rest } = target;
  if (!target.quoted && NOT_LABELS.has(span.key(-1))) return undefined;
  if (target.row === undefined || target.nth) return { label: name, ...rest };
  return target.column ? undefined : { row: target.row, within: target.within, column: name, whole: target.whole };
});

const contentOf = ({ holder }: { holder: Target }): Subject => (hasRole(holder, ...FIELDS) ? valueIn : textOf)(holder);

const NOTICE =
  '([error|success|warning|confirmation|validation|status|alert|toast|flash] message|error|warning|alert|toast|notification)';
const DIALOG =
  '((browser|javascript|js|native) (alert|dialog|confirm|confirmation|prompt)|(confirm|alert|prompt) (dialog|box))';

const form = formsOf<Subject>()({
  fixed: vocabulary<Subject>({
    heading: textOf({ role: 'heading' }),
    "[the] [current] [page|page's|browser] (url|path|address bar)": { read: 'url' },
    '[the] ((page|current) address|(url|address) of [the] page)': { read: 'url' },
    "[the] ([page|page's|browser|tab|browser tab|window|document] title|title of [the] (page|tab))": { read: 'title' },
    [`[the|a] ${DIALOG} [text|message]`]: { read: 'dialog' },
    [`[the|a|an] ${NOTICE} [text]`]: textOf({ role: 'message' }),
    '[the] row count': countOf({ role: 'row' }),
  }),
  holder: readHolder,
  named: refine(readHolder, (holder) => Boolean(holder.role || holder.quoted) && holder),
  label: refine(readHolder, (holder) => Boolean(holder.label && holder.quoted) && holder),
  target: readTarget,
  field: readField,
  name: readName,
  attribute: readAttribute,
  variable: readVariable,
  role: readPluralRole,
});

export const readSubject = oneOf([
  // With a capital and no "page", "the Title" is a label.
  form('{fixed}', 'the page title', ({ fixed }, span) => !/^[Tt]he Title$/.test(span.text) && fixed),
  form('[the] [variable|value of] {variable}', '{{before}}', ({ variable }) => ({ read: 'variable', name: variable })),
  form('[the] (number|count) of {role} [(in|of) {target}]', 'the number of rows', ({ role, target }) =>
    countOf({ role, within: narrowing(target) }),
  ),
  form('[the] ({attribute} (of|in|for)|{name} attribute of) {target}', 'the placeholder of Name', (s) =>
    attributeOf(s.target, s.attribute ?? s.name.name),
  ),
  form('[the] selected (option|value) (of|in) {field}', 'the selected option in Size', (s) => valueIn(s.field)),
  form('[the] (value|text|content|contents) (of|in) {holder}', 'the value of the Name field', contentOf),
  form('[the] value (under|beside|next to) {holder:label}', 'the value beside "Total"', contentOf),
  form('{holder:named} (value|text)', 'the Name field value', contentOf),
  form("[the] {name} (field's|input's|box's) (value|text)", "the Name field's value", ({ name }) =>
    valueIn({ role: 'field', ...name }),
  ),
  form('[the] {name} [column|cell] (of|for) {holder:label}', 'the Stock of "Lamp"', ({ name, holder }) =>
    holder.label && !holder.nth ? textOf({ row: [holder.label], column: name.name, within: holder.within }) : undefined,
  ),
  form('{holder}', 'the balance', contentOf),
]);
