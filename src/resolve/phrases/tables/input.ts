import type { Op } from '../../../program/program.ts';
import { type Target, usesSelector } from '../../../program/target.ts';
import { oneOf, readerOf, refine, shaped, vocabulary } from '../grammar/form.ts';
import { allOf } from '../grammar/list.ts';
import type { Reader, Span } from '../grammar/span.ts';
import { looksNamed, readOrdinal, readValue, readWords } from '../parts/literals.ts';
import { hasRole, TOGGLES } from '../parts/roles.ts';
import { readField, readTarget, withRole } from '../parts/targets.ts';
import { STATE_WORDS, STORES } from '../parts/words.ts';
import { SLOTS, tableOf } from './table.ts';

const NO_FIELD_NAME =
  /\b(valid|invalid|wrong|text|value|word|in|into|as|with|to|of|for|and)$|^(valid|invalid|wrong)\b/i;

/** A field named before its value, with no word between them. */
const readLeading = refine(readField, (field) => (field.quoted || !NO_FIELD_NAME.test(field.name ?? '')) && field);

const pieces = {
  ...SLOTS,
  // A value that can't be mistaken for the words around it.
  obvious: refine(readValue, (value, span) => span.length === 1 && (span.hasQuotes || /[\d@{]/.test(value)) && value),
  leading: readLeading,
  // Of two bare quotations, either may be the field.
  unquoted: refine(readLeading, (field, span) => span.quotation === undefined && field),
  named: refine(readField, (field, span) => / (field|box|input)$/i.test(span.text) && field),
};
type Entry = { field?: Target; value?: string };

/** With no value, it empties the field. */
const fill = ({ field, value = '' }: Entry): Op => ({ op: 'fill', target: field, value });
const select = ({ field, value = '' }: Entry): Op => ({ op: 'select', target: field, value });

/** "Enter Username in the Username field" gives no value. */
function namesItsField({ field, value }: Entry, span: Span): boolean {
  const isQuoted = span.tokens.some((token) => token.kind === 'quoted' && token.text === value);
  return !isQuoted && (value === field?.name || value === field?.name?.toLowerCase());
}

/** A reader for a list of fields with their values. */
function entries(...patterns: string[]): Reader<Entry[]> {
  const readEntry = readerOf(pieces, patterns.join('|'), (entry, span) => {
    // `Enter reference as "K7"` gives the field first, and `Enter K7 as the reference` the value.
    const last = span.key(-2) === 'as' ? span.slice(-1).read(pieces.obvious) : undefined;
    return (last === undefined || last === entry.value) && entry;
  });
  return allOf(refine(readEntry, (entry, span) => !namesItsField(entry, span) && entry));
}

/** "The second option" and "any option" are not the text of one. */
const describesOption = (span: Span): boolean =>
  span.tokens.some(
    ({ key }, at) => span.key(at + 1) === 'option' && (key === 'any' || span.slice(at, at + 1).read(readOrdinal)),
  );

/** "The Terms box" is a checkbox when it is ticked. */
const readBox = refine(readTarget, (target): Target | false => {
  if (target.role === 'field' || (!target.role && !target.name && !target.column && !usesSelector(target)))
    return { ...target, role: 'checkbox' };
  if (target.role === 'option') return { ...target, role: undefined };
  return hasRole(target, '', ...TOGGLES) && !target.column && target;
});

/** "Check the balance", `Check the text "Saved"` and "Check Welcome displayed" ask for a look. */
function asksForLook(boxes: Target[], span: Span): boolean {
  const isNamed = span.hasQuotes
    ? !/^\S+ (the )?text /i.test(span.text)
    : /^\S+ \p{Lu}/u.test(span.text) && span.length <= 7;
  const isPlain = !isNamed && boxes.some((box) => !box.role);
  const isRow = !/box/i.test(span.text) && boxes.some((box) => !box.name);
  const last = span.slice(-1).text;
  return span.key(0).startsWith('check') && (isPlain || isRow || STATE_WORDS.has(last) || last === 'text');
}

const form = tableOf({
  ...pieces,
  typed: entries(
    '{value} (into|in to) {field}',
    '{value} (in|inside|on) {field}',
    '{value} (as|for) [a|an|my|your] {field}',
    '{field:leading} [:|=] {value:quotation}',
    '{field:unquoted} as {value:obvious}',
    '{field} (:|=) {value}',
    '{value:quotation} to {field:named}',
  ),
  filled: entries(
    '{field} with {value}',
    '{field} (:|=) {value}',
    '{value} (for|in|into|as) {field}',
    '{field:leading} {value:quotation}',
    '{field:unquoted} as {value:obvious}',
  ),
  settings: entries('{field} to {value}'),
  choices: entries(
    '[the] [option] {value:quotation} [option] (from|in|for|on|as the) {field}',
    '[the] (option {value}|{value} option) (from|in|for) {field}',
    '{value} (from|in|as|for) {field}',
    '{field:unquoted} as {value:obvious}',
  ),
  fields: allOf(readField),
  box: readBox,
  boxes: oneOf([refine(readBox, (box) => [box]), allOf(refine(readBox, (box, span) => span.hasQuotes && box))]),
  toggle: withRole('checkbox', 'switch'),
  slider: withRole('slider'),
  dropdown: refine(withRole('dropdown'), (dropdown) => dropdown.name !== undefined && dropdown),
  ticks: vocabulary({ '(tick~|check~) [off]': 'tick', 'untick~|uncheck~|un-check~|deselect~|unselect~': 'untick' }),
  sets: vocabulary({ 'select~|choose~|chose|pick~|enable~|mark~': 'tick', 'clear~|disable~': 'untick' }),
  state: vocabulary({ on: 'tick', off: 'untick' }),
  files: allOf(shaped(/^\s*(?<value>.*?(\.\w{1,8}|\{\{.*?))\s*$/)),
  fileNames: allOf(readWords),
});

const TYPE = '(type~ [in]|enter~|input~|write~|put~|key~ in|insert~|paste~|provide~)';
const SELECT = '(select~|choose~|chose|pick~)';
const CONTENTS = 'the (text|value|contents) (in|of|from)';
const OPTIONS = '[the] (list|suggestions|options|dropdown|drop-down) [list|menu]';
const upload = ({ target, files }: { target?: Target; files: string[] }): Op => ({ op: 'upload', target, files });

export const INPUT = [
  form(`${TYPE} {typed}`, 'Type admin into the Username field', (s) => s.typed.map(fill)),
  form(`(in|into|for) {field} [,] ${TYPE} {value}`, 'In the Name field, type Sam', fill),
  form('type~ [in] {value:obvious}|enter~ {value:quotation}', 'Type "hello"', fill),
  form('fill~ {field} in with {value}', 'Fill "Email" in with sam@example.test', fill),
  form('(fill~ [in|out|up]|populate~|complete~) {filled}', 'Fill in Email with sam@example.test', (s) =>
    s.filled.map(fill),
  ),
  form('(set~|change~|update~) [the value of] {settings}', 'Set Quantity to 3', (s, span) =>
    / to (un)?(checked|ticked)$/.test(span.text) ? undefined : s.settings.map(fill),
  ),
  form('(move~|slide~|drag~) {field:slider} to {value:obvious}', 'Move the Volume slider to 80', fill),
  form(`replace~ (${CONTENTS} {field}|{field:named}) with {value}`, 'Replace the text in Name with Sam', fill),
  form(`(clear~ [out]|empty~|erase~) [${CONTENTS}] {field}`, 'Clear the Name field', (s, span) =>
    STORES.has(span.slice(-1).text) ? undefined : fill(s),
  ),
  form(`(delete~|remove~) ${CONTENTS} {field:named}`, 'Delete the text in the Name field', fill),
  form('clear~ {field} and (type~|enter~) {value}', 'Clear the Name field and type Sam', fill),
  form('(leave~|keep~) {fields} (empty|blank)', 'Leave Notes empty', (s) => s.fields.map((field) => fill({ field }))),
  form('search~ for {value} [(in|using) {field}]|search~ {value:quotation}', 'Search for lamp', (s) => {
    const field = s.field ?? { role: 'searchbox' };
    return /search/i.test(`${field.role} ${field.name}`) && [fill({ ...s, field }), { op: 'press', key: 'Enter' }];
  }),

  form('{ticks} {boxes}', 'Tick the Terms checkbox', ({ ticks: op, boxes }, span) => {
    const isField = op === 'tick' && /\b(field|input)$/i.test(span.text);
    return !isField && !asksForLook(boxes, span) && boxes.map((target) => ({ op, target }));
  }),
  form('{sets} {toggle}', 'Disable the Alerts toggle', (s) => ({ op: s.sets, target: s.toggle })),
  form('(turn~|switch~|toggle~) ({state} {box}|{box} {state})', 'Turn on Dark mode', ({ state, box }, span) =>
    // "I have turned off animations" tells of a setting, which need not be on this page.
    /ed$/.test(span.key(0)) && !box.role && !looksNamed(span) ? undefined : { op: state, target: box },
  ),

  form(`${SELECT} {value} (from|in) ${OPTIONS}`, 'Pick Paris from the suggestions', select),
  form(`${SELECT} the (file|files) {files} [(in|for) {target}]`, 'Choose the file "photo.png"', (s, span) =>
    // With no field named, it may be a file in a list.
    s.target?.role === 'field' || /^choose/i.test(span.text) ? upload(s) : undefined,
  ),
  form(`${SELECT} {choices}`, 'Select France from the Country dropdown', (s, span) =>
    /(context|right-click) menu$/i.test(span.text) || describesOption(span) ? undefined : s.choices.map(select),
  ),
  form(
    '(click~|tap~) [on] [the] [option] {value} [option] (in|from) {field:dropdown}',
    'Click "A" in the Size dropdown',
    select,
  ),
  form(`(in|from|for) {field} [,] ${SELECT} {value}`, 'From the Country dropdown, choose France', select),
  form(`${SELECT} {target}`, 'Choose the Express option', ({ target }, span) => {
    const { role, name, row, nth, within, column, quoted } = target;
    const isPlaced = [row, nth, within, column].some((part) => part !== undefined);
    if (role === 'radio') return (name || isPlaced) && { op: 'tick', target };
    const isValue = !role && span.slice(1).read(readValue) === name;
    const isChoice = role === 'option' || (isValue && (quoted || !/ (from|in|as|for|and) |,|^all\b/i.test(name ?? '')));
    return name && isChoice && !isPlaced && select({ value: name });
  }),

  form(
    '(upload~|attach~) [the|a] ([file|files|image|document] {files} [file]|(file|files) {files:fileNames}) [(to|in|into|as|using|with|via|through) {target}]',
    'Upload "photo.png" to the Avatar field',
    upload,
  ),
  form(
    '(remember~|store~|save~|capture~|note~ [down]|record~|read) {subject} (as [[the|a] variable]|(in|into) [the|a] variable) {variable}',
    'Remember the "Balance" as before',
    ({ subject, variable }, span) =>
      // "Save the report as PDF" is something to do in the app.
      span.key(0).startsWith('save') && subject.target?.label && !/\b(variable|value|text)\b|\{\{/.test(span.text)
        ? undefined
        : { op: 'remember', as: variable, ...subject },
  ),
];
