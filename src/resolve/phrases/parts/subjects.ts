import type { ComputedCheck } from '../../../program/check.ts';
import type { Target } from '../../../program/target.ts';
import { firstOf, formsOf, vocabulary } from '../grammar/form.ts';
import type { Span } from '../grammar/span.ts';
import { readName } from './literals.ts';
import { isFieldRole, readPluralRole } from './roles.ts';
import { readContainer, readField, readTarget } from './targets.ts';
import { COMMANDS, wordSet } from './words.ts';

/** What a check or a capture reads. */
export type Subject = Pick<ComputedCheck, 'read' | 'target' | 'name'>;

const readAttribute = vocabulary({
  href: 'href',
  'placeholder [text]': 'placeholder',
  'alt text': 'alt',
  'maxlength|(max|maximum) length': 'maxlength',
});

function readVariable(span: Span): string | undefined {
  return /^\{\{\s*([\p{L}_][\p{L}\p{N}_.-]*)\s*\}\}$/u.exec(span.quotation ?? span.text)?.[1];
}

/** Words for the page or the person, which are never the label of a value. */
const NOT_LABELS = wordSet('page screen app application site system browser');

/** An element whose text is meant. A bare name is the label beside that text. */
export function readHolder(span: Span): Target | undefined {
  const target = span.read(readTarget);
  if (!target || COMMANDS.has(span.key(0)) || span.key(0) === 'i') return undefined;
  // "The header" may be the page's banner or its heading.
  if (target.role === 'banner') return undefined;
  if (target.role || !target.name || span.read(readContainer)) return target;
  const { name, ...rest } = target;
  if (!target.quoted && NOT_LABELS.has(span.key(-1))) return undefined;
  return target.row !== undefined && !target.nth
    ? { row: target.row, within: target.within, column: name, whole: target.whole }
    : { label: name, ...rest };
}

function contentOf(target: Target): Subject {
  return { read: isFieldRole(target.role) ? 'value' : 'text', target };
}

const form = formsOf<Subject>()({
  holder: readHolder,
  target: readTarget,
  field: readField,
  name: readName,
  attribute: readAttribute,
  variable: readVariable,
  role: readPluralRole,
});

const SUBJECTS = [
  form('heading', 'heading', () => ({ read: 'text', target: { role: 'heading' } })),
  form(
    "[the] [current] [page|page's|browser] (url|path|address bar)|[the] (page|current) address|[the] (url|address) of [the] page",
    'the URL',
    () => ({ read: 'url' }),
  ),
  form(
    "[the] [page|page's|browser|tab|browser tab|window|document] title|[the] title of [the] (page|tab)",
    'the page title',
    // With a capital and no "page", it is a label.
    (_, span) => (/^the Title$/i.test(span.text) && span.text.endsWith('Title') ? undefined : { read: 'title' }),
  ),
  form(
    '[the|a] ((browser|javascript|js|native) (alert|dialog|confirm|confirmation|prompt)|(confirm|alert|prompt) (dialog|box)) [text|message]',
    'the browser alert',
    () => ({ read: 'dialog' }),
  ),
  form(
    `[the|a|an] ([error|success|warning|confirmation|validation|status|alert|toast|flash] message|error|warning|alert|toast|notification) [text]`,
    'the error message',
    () => ({ read: 'text', target: { role: 'message' } }),
  ),
  form('[the] [variable|value of] {variable}', '{{before}}', ({ variable }) => ({ read: 'variable', name: variable })),
  form('[the] (number|count) of {role} [(in|of) {target}]', 'the number of rows', ({ role, target }) => ({
    read: 'count',
    target: { role, within: target?.role === 'table' && !target.name && !target.nth ? undefined : target },
  })),
  form('[the] row count', 'the row count', () => ({ read: 'count', target: { role: 'row' } })),
  form('[the] {name} attribute of {target}', 'the href attribute of the Help link', (s) => ({
    read: 'attribute',
    name: s.name.name,
    target: s.target,
  })),
  form('[the] {attribute} (of|in|for) {target}', 'the placeholder of the Name field', (s) => ({
    read: 'attribute',
    name: s.attribute,
    target: s.target,
  })),
  form('[the] selected (option|value) (of|in) {field}', 'the selected option in Country', ({ field }) => ({
    read: 'value',
    target: field,
  })),
  form('[the] (value|text|content|contents) (of|in) {holder}', 'the value of the Name field', ({ holder }) =>
    contentOf(holder),
  ),
  form('[the] value (under|beside|next to) {holder}', 'the value beside "Total"', ({ holder }) =>
    holder.label && holder.quoted ? contentOf(holder) : undefined,
  ),
  form('{holder} (value|text)', 'the Name field value', ({ holder }) =>
    holder.role || holder.quoted ? contentOf(holder) : undefined,
  ),
  form("[the] {name} (field's|input's|box's) (value|text)", "the Name field's value", ({ name }) =>
    contentOf({ role: 'field', ...name }),
  ),
  form('[the] {name} [column|cell] (of|for) {holder}', 'the Stock of "Lamp"', ({ name, holder }) =>
    holder.label && holder.quoted ? { read: 'text', target: { row: [holder.label], column: name.name } } : undefined,
  ),
  form('{holder}', 'the balance', ({ holder }) => contentOf(holder)),
];

export function readSubject(span: Span): Subject | undefined {
  return firstOf(SUBJECTS, span);
}
