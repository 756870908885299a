import type { Program } from '../../../program/program.ts';
import { type Target, usesSelector } from '../../../program/target.ts';
import { firstOf, formsOf, vocabulary } from '../grammar/form.ts';
import { allOf } from '../grammar/list.ts';
import type { Reader, Span } from '../grammar/span.ts';
import { looksNamed, readOrdinal, readQuotation, readValue, readWords } from '../parts/literals.ts';
import { readSubject } from '../parts/subjects.ts';
import { readField, readTarget } from '../parts/targets.ts';
import { STATE_WORDS, STORES } from '../parts/words.ts';

interface Entry {
  target: Target;
  value: string;
}

/** A value that can't be mistaken for the words around it. */
function readObviousValue(span: Span): string | undefined {
  return span.quotation ?? (span.length === 1 && /[\d@{]/.test(span.text) ? span.read(readValue) : undefined);
}

/** A field named before its value, with no word between them. */
function readLeadingField(span: Span): Target | undefined {
  const field = span.read(readField);
  return field?.quoted ||
    !/\b(valid|invalid|wrong|text|value|word|in|into|as|with|to|of|for|and)$|^(valid|invalid|wrong)\b/i.test(
      field?.name ?? '',
    )
    ? field
    : undefined;
}

const entryForm = formsOf<Entry>()({
  value: readValue,
  obvious: readObviousValue,
  quotation: readQuotation,
  field: readField,
  leading: readLeadingField,
  // Of two bare quotations, either may be the field.
  unquoted: (span: Span) => (span.quotation === undefined ? span.read(readLeadingField) : undefined),
  named: (span: Span) => (/ (field|box|input)$/i.test(span.text) ? span.read(readField) : undefined),
});

/** `Enter reference as "K7"` gives the field first, and `Enter K7 as the reference` the value. */
const mayEndInValue = (span: Span): boolean =>
  span.key(-2) === 'as' && span.slice(span.length - 1).read(readObviousValue) !== undefined;

function entries(...patterns: string[]): Reader<Entry[]> {
  const forms = patterns.map((pattern) =>
    entryForm(pattern, pattern, (s, span) =>
      pattern.startsWith('{value}') && mayEndInValue(span)
        ? undefined
        : { target: s.field ?? s.leading ?? s.unquoted ?? s.named, value: s.value ?? s.obvious ?? s.quotation },
    ),
  );
  return allOf((span) => {
    const entry = firstOf(forms, span);
    return entry && !namesItsField(entry, span) ? entry : undefined;
  });
}

/** "Enter Username in the Username field" gives no value. */
function namesItsField({ target: { name }, value }: Entry, span: Span): boolean {
  const isQuoted = span.tokens.some((token) => token.kind === 'quoted' && token.text === value);
  return !isQuoted && (value === name || value === name?.toLowerCase());
}

/** "The second option" and "any option" are not the text of one. */
function describesOption(span: Span): boolean {
  return span.tokens.some(
    ({ key }, at) =>
      at > 0 && key === 'option' && (span.key(at - 1) === 'any' || span.slice(at - 1, at).read(readOrdinal)),
  );
}

function readFile(span: Span): string | undefined {
  const text = span.quotation?.trim() ?? (span.length === 1 && !span.hasQuotes ? span.text : '');
  return /\.\w{1,8}$|\{\{/.test(text) ? text : undefined;
}

/** "The Terms box" is a checkbox when it is ticked. */
function readTickable(span: Span): Target | undefined {
  const target = span.read(readTarget);
  if (!target) return undefined;
  if (target.role === 'field' || (!target.role && !target.name && !target.column && !usesSelector(target)))
    return { ...target, role: 'checkbox' };
  if (target.role === 'option') return { ...target, role: undefined };
  return ['checkbox', 'radio', 'switch', undefined].includes(target.role) && !target.column ? target : undefined;
}

/** In "as the secret key", the agent reads the mark from the line, so that it holds for a model's lines too. */
export function readVariableName(span: Span): string | undefined {
  if (span.length > 1 && /^((a|the) )?secret( variable| called| named)? \S+$/i.test(span.text))
    return readVariableName(span.slice(span.length - 1));
  return /^(?:\{\{\s*)?([\p{L}_][\p{L}\p{N}_]*)(?:\s*\}\})?$/u.exec(span.quotation ?? span.text)?.[1];
}

const form = formsOf<Program>()({
  typed: entries(
    '{value} (into|in to) {field}',
    '{value} (in|inside|on) {field}',
    '{value} (as|for) [a|an|my|your] {field}',
    '{leading} [:|=] {quotation}',
    '{unquoted} as {obvious}',
    '{field} (:|=) {value}',
    '{quotation} to {named}',
  ),
  filled: entries(
    '{field} with {value}',
    '{field} (:|=) {value}',
    '{value} (for|in|into|as) {field}',
    '{leading} {quotation}',
    '{unquoted} as {obvious}',
  ),
  settings: entries('{field} to {value}'),
  choices: entries(
    '[the] [option] {quotation} [option] (from|in|for|on|as the) {field}',
    '[the] option {value} (from|in|for) {field}',
    '[the] {value} option (from|in|for) {field}',
    '{value} (from|in|as|for) {field}',
    '{unquoted} as {obvious}',
  ),
  value: readValue,
  obvious: readObviousValue,
  quotation: readQuotation,
  field: readField,
  fields: allOf(readField),
  target: readTarget,
  box: readTickable,
  state: vocabulary({ on: 'tick', off: 'untick' }),
  boxes: allOf((span) => (span.hasQuotes ? span.read(readTickable) : undefined)),
  files: allOf(readFile),
  fileNames: allOf(readWords),
  subject: readSubject,
  variable: readVariableName,
});

const TYPE = '(type~ [in]|enter~|input~|write~|put~|key~ in|insert~|paste~|provide~)';
const SELECT = '(select~|choose~|chose|pick~)';
const fills = (list: Entry[]): Program => list.map((entry) => ({ op: 'fill', ...entry }));
const isToggle = ({ role }: Target) => role === 'checkbox' || role === 'switch';

export const INPUT = [
  form(`${TYPE} {typed}`, 'Type admin into the Username field', (s) => fills(s.typed)),
  form(`(in|into|for) {field} [,] ${TYPE} {value}`, 'In the Name field, type Sam', (s) =>
    fills([{ target: s.field, value: s.value }]),
  ),
  form('type~ [in] {obvious}|enter~ {quotation}', 'Type "hello"', (s) => [
    { op: 'fill', value: s.obvious ?? s.quotation },
  ]),
  form('fill~ {field} in with {value}', 'Fill "Email" in with sam@example.test', (s) =>
    fills([{ target: s.field, value: s.value }]),
  ),
  form('(fill~ [in|out|up]|populate~|complete~) {filled}', 'Fill in Email with sam@example.test', (s) =>
    fills(s.filled),
  ),
  form('(set~|change~|update~) [the value of] {settings}', 'Set Quantity to 3', (s, span) =>
    / to (un)?(checked|ticked)$/.test(span.text) ? undefined : fills(s.settings),
  ),
  form('(move~|slide~|drag~) {field} to {obvious}', 'Move the Volume slider to 80', (s) =>
    s.field.role === 'slider' ? fills([{ target: s.field, value: s.obvious }]) : undefined,
  ),
  form(
    'replace~ [the (text|value|contents) (in|of)] {field} with {value}',
    'Replace the text in Name with Sam',
    (s, span) =>
      /\b(field|box|input|text|value|contents)\b/.test(span.text)
        ? fills([{ target: s.field, value: s.value }])
        : undefined,
  ),
  form(
    '(clear~ [out]|empty~|erase~) [the (text|value|contents) (in|of|from)] {field}',
    'Clear the Name field',
    (s, span) => (STORES.has(span.tokens.at(-1)?.text ?? '') ? undefined : fills([{ target: s.field, value: '' }])),
  ),
  form(
    '(delete~|remove~) the (text|value|contents) (in|of|from) {field}',
    'Delete the text in the Name field',
    (s, span) => (/\b(field|box|input)$/.test(span.text) ? fills([{ target: s.field, value: '' }]) : undefined),
  ),
  form('clear~ {field} and (type~|enter~) {value}', 'Clear the Name field and type Sam', (s) =>
    fills([{ target: s.field, value: s.value }]),
  ),
  form('(leave~|keep~) {fields} (empty|blank)', 'Leave the Password field empty', (s) =>
    fills(s.fields.map((target) => ({ target, value: '' }))),
  ),
  form('search~ for {value} [(in|using) {field}]|search~ {quotation}', 'Search for lamp', (s) => {
    if (s.field && !/search/i.test(`${s.field.role} ${s.field.name}`)) return undefined;
    const target = s.field ?? { role: 'searchbox' };
    return [
      { op: 'fill', target, value: s.value ?? s.quotation },
      { op: 'press', key: 'Enter' },
    ];
  }),

  form('(tick~|check~) [off] ({box}|{boxes})', 'Tick the Terms checkbox', (s, span) => {
    // "Check the balance" asks for a look.
    const isLook =
      span.key(0).startsWith('check') && s.box && !s.box.role && (!/^\S+ \p{Lu}/u.test(span.text) || span.length > 7);
    const isRow =
      span.key(0).startsWith('check') && !/box/i.test(span.text) && (s.boxes ?? [s.box]).some((box) => !box.name);
    const isField = /\b(field|input)$/i.test(span.text);
    const last = span.tokens.at(-1)?.text ?? '';
    const isStatement = span.key(0).startsWith('check') && (STATE_WORDS.has(last) || last === 'text');
    return isLook || isRow || isField || isStatement
      ? undefined
      : (s.boxes ?? [s.box]).map((target) => ({ op: 'tick', target }));
  }),
  form('(untick~|uncheck~|un-check~|deselect~|unselect~) ({box}|{boxes})', 'Uncheck "Remember me"', (s) =>
    (s.boxes ?? [s.box]).map((target) => ({ op: 'untick', target })),
  ),
  form(`(${SELECT}|enable~|mark~) {target}`, 'Select the Terms checkbox', ({ target }) =>
    isToggle(target) ? [{ op: 'tick', target }] : undefined,
  ),
  form('(clear~|disable~) {target}', 'Disable the Alerts toggle', ({ target }) =>
    isToggle(target) ? [{ op: 'untick', target }] : undefined,
  ),
  form('(turn~|switch~|toggle~) ({state} {box}|{box} {state})', 'Turn on Dark mode', ({ state, box }, span) =>
    // "I have turned off animations" tells of a setting, which need not be on this page.
    /ed$/.test(span.key(0)) && !box.role && !looksNamed(span) ? undefined : [{ op: state, target: box }],
  ),

  form(
    `${SELECT} {value} (from|in) [the] (list|suggestions|options|dropdown|drop-down) [list|menu]`,
    'Pick Paris from the suggestions',
    ({ value }) => [{ op: 'select', value }],
  ),
  form(`${SELECT} the (file|files) {files} [(in|for) {target}]`, 'Choose the file "photo.png"', (s, span) =>
    // With no field named, it may be a file in a list.
    s.target?.role === 'field' || /^choose/i.test(span.text)
      ? [{ op: 'upload', target: s.target, files: s.files }]
      : undefined,
  ),
  form(`${SELECT} {choices}`, 'Select France from the Country dropdown', (s, span) =>
    /(context|right-click) menu$/i.test(span.text) || describesOption(span)
      ? undefined
      : s.choices.map((entry) => ({ op: 'select', ...entry })),
  ),
  form(
    '(click~|tap~) [on] [the] [option] {value} [option] (in|from) {field}',
    'Click "Acme" in the Customer dropdown',
    (s) =>
      s.field.role === 'dropdown' && s.field.name ? [{ op: 'select', target: s.field, value: s.value }] : undefined,
  ),
  form(`(in|from|for) {field} [,] ${SELECT} {value}`, 'From the Country dropdown, choose France', (s) => [
    { op: 'select', target: s.field, value: s.value },
  ]),
  form(`${SELECT} {target}`, 'Choose the Express option', ({ target }, span) => {
    const { role, name, row, nth, within } = target;
    if (role === 'radio' && (name || row !== undefined || nth || within)) return [{ op: 'tick', target }];
    if (!name || row !== undefined || nth || within) return undefined;
    const isChoice =
      role === 'option' ||
      (!role &&
        span.slice(1).read(readValue) === name &&
        (target.quoted || !/ (from|in|as|for|and) |,|^all\b/i.test(name)));
    return isChoice ? [{ op: 'select', value: name }] : undefined;
  }),

  form(
    '(upload~|attach~) [the|a] ([file|files|image|document] {files} [file]|(file|files) {fileNames}) [(to|in|into|as|using|with|via|through) {target}]',
    'Upload "photo.png" to the Avatar field',
    (s) => [{ op: 'upload', target: s.target, files: s.files ?? s.fileNames }],
  ),
  form(
    '(remember~|store~|save~|capture~|note~ [down]|record~|read) {subject} (as [[the|a] variable]|(in|into) [the|a] variable) {variable}',
    'Remember the "Balance" as before',
    ({ subject, variable }, span) =>
      // "Save the report as PDF" is something to do in the app.
      span.key(0).startsWith('save') && subject.target?.label && !/\b(variable|value|text)\b|\{\{/.test(span.text)
        ? undefined
        : [{ op: 'remember', as: variable, ...subject }],
  ),
];
