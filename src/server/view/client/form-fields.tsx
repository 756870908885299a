/** @jsxImportSource preact */
import { createContext } from 'preact';
import { useContext, useId, useState } from 'preact/hooks';
import { isAlias, isMap, isScalar } from 'yaml';
import type { Review } from '../../../runner/review-suite.ts';
import { asList, insertItem, removeItem, removeKey, setText, swapItems } from '../../../suite/edit/edits.ts';
import { type Path, SuiteText } from '../../../suite/edit/suite-text.ts';
import { LineInput } from './line-input.tsx';
import { type Item, itemsOf, keyOf } from './outline.ts';
import { IconButton, ReadAs, SettingsLink } from './parts.tsx';

export interface Form {
  suite: SuiteText;
  review?: Review;
  hasModel: boolean;
  /** The ids that tests have in the saved file. */
  ids: string[];
  /** Typing, which the field itself can undo. */
  type(edited: SuiteText): void;
  /** Any other change. `focus` is a field's path, and `show` that of a test or module. */
  change(edited: SuiteText, after?: { focus?: Path; show?: Path }): void;
  show(path: Path): void;
}

const nothing = (): void => {};
export const FormContext = createContext<Form>({
  suite: new SuiteText(''),
  hasModel: false,
  ids: [],
  type: nothing,
  change: nothing,
  show: nothing,
});

const placeOf = (suite: SuiteText, path: Path) => ({ path: keyOf(path), line: suite.at(path)?.line ?? -1 });

/** What the form can't show as a field, such as an alias. */
function AsWritten({ path }: { path: Path }) {
  const { suite } = useContext(FormContext);
  const entry = suite.at(path);
  const lines = entry ? suite.lines.slice(entry.line, suite.endOf(entry)).map((line) => line.slice(entry.column)) : [];
  return (
    <div class="line-input">
      <code class="lines-kept">{lines.join('\n')}</code> <small class="own-line">Change this in the YAML tab.</small>
    </div>
  );
}

interface FieldProps {
  label: string;
  path: Path;
  placeholder?: string;
  /** Changes the suite first, when the value changes. */
  prepare?(): SuiteText;
  /** Its key stays while it is empty. */
  isKept?: boolean;
}

export function Field({ label, path, placeholder, prepare, isKept }: FieldProps) {
  const { suite, type } = useContext(FormContext);
  const { path: key, line } = placeOf(suite, path);
  const id = useId();
  const node = suite.at(path)?.node;
  const items = suite.itemsAt(path).map((each) => suite.textAt(each));
  if (node && (isMap(node) || items.includes(undefined))) return <AsWritten path={path} />;
  const write = (value: string): SuiteText => {
    const ready = prepare?.() ?? suite;
    // A list of words becomes one line, with commas.
    const bare = !node || isScalar(node) ? ready : removeKey(ready, path);
    return value || isKept ? setText(bare, path, value) : removeKey(bare, path);
  };
  const value = items.join(', ');
  const Control = value.includes('\n') ? 'textarea' : 'input';
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <Control
        id={id}
        value={value}
        placeholder={placeholder}
        data-path={key}
        data-line={line}
        onInput={({ currentTarget }: { currentTarget: { value: string } }) => type(write(currentTarget.value))}
      />
    </div>
  );
}

function About({ text }: { text: string }) {
  const { review, hasModel } = useContext(FormContext);
  const reading = review?.readings.find((each) => each.text === text.trim());
  const warnings = review?.warnings.filter((each) => each.text === text.trim()) ?? [];
  return (
    <>
      {reading && <ReadAs reading={reading} hasModel={hasModel} />}
      {[...new Map(warnings.map((warning) => [warning.message, warning.secret]))].map(([message, secret]) => (
        <span class="hint failed">
          {message}{' '}
          {secret && (
            <>
              Enter it in <SettingsLink to="#secrets" />.
            </>
          )}
        </span>
      ))}
    </>
  );
}

interface LinesProps {
  path: Path;
  /** What one of them is called, such as "Step". */
  noun: string;
  areChecks?: boolean;
}

function Line({ item, noun, areChecks }: Omit<LinesProps, 'path'> & { item: Item }) {
  const { suite, review, type, change } = useContext(FormContext);
  const { list, index } = item;
  const label = `${noun} ${index + 1}`;
  const hasAction = suite.at([...item.path, 'do']) !== undefined;
  const path = hasAction ? [...item.path, 'do'] : item.path;
  const text = suite.textAt(path);
  const node = suite.at(path)?.node;
  const flow = suite.textAt([...item.path, 'use']);
  const hasChecks = suite.at([...item.path, 'expect']) !== undefined;
  const others = suite.keysAt(item.path).filter((key) => !/^(do|use|expect(ed)?)$/i.test(key));
  if (item.path === list && isScalar(node) && node.type === 'BLOCK_LITERAL') {
    return (
      <div class="line-input">
        <p class="lines-kept">{text?.trimEnd()}</p>
        <button type="button" onClick={() => change(asList(suite, list), { focus: [...list, 0] })}>
          Edit line by line
        </button>
      </div>
    );
  }
  if (text === undefined && flow === undefined && !hasChecks) return <AsWritten path={item.path} />;
  const paste = (lines: string[]): void => {
    const edited = lines.reduce(
      (all, line, at) => insertItem(all, list, index + at, line),
      removeItem(suite, list, index),
    );
    change(edited, { focus: [...list, index + lines.length - 1] });
  };
  return (
    <div class="line-input">
      {flow !== undefined && <Field label={`${label} uses the flow`} path={[...item.path, 'use']} isKept />}
      {text !== undefined && (
        <LineInput
          label={label}
          value={text}
          place={placeOf(suite, path)}
          placeholder={areChecks ? 'Such as: "Welcome" is shown' : 'Such as: Click "Sign in"'}
          areChecks={areChecks}
          isRead={review?.readings.some((each) => each.text === text.trim() && each.by !== 'model')}
          expressions={review?.expressions}
          onInput={(value) => type(setText(suite, path, value))}
          onEnter={() => change(insertItem(suite, list, index + 1, ''), { focus: [...list, index + 1] })}
          onErase={
            hasAction ? undefined : () => change(removeItem(suite, list, index), { focus: [...list, index - 1] })
          }
          onLines={hasAction ? undefined : paste}
        >
          <About text={text} />
        </LineInput>
      )}
      {hasChecks && <Lines path={[...item.path, 'expect']} noun={`${label}, check`} areChecks />}
      {others.length > 0 && <small>{`It also has "${others.join('", "')}": see the YAML tab.`}</small>}
    </div>
  );
}

/** A list of steps or expectations. */
export function Lines({ path, noun, areChecks }: LinesProps) {
  const { suite, change } = useContext(FormContext);
  if (isAlias(suite.at(path)?.node)) return <AsWritten path={path} />;
  const items = itemsOf(suite, path);
  const name = noun.toLowerCase();
  const swap = (first: number, focus: number) => () =>
    change(swapItems(suite, path, first), { focus: [...path, focus] });
  return (
    <>
      <ol class="steps">
        {items.map((item, index) => (
          <li>
            <Line item={item} noun={noun} areChecks={areChecks} />
            <span class="order">
              <IconButton
                label={`Move ${name} ${index + 1} up`}
                disabled={index === 0}
                onClick={swap(index - 1, index - 1)}
              >
                ↑
              </IconButton>
              <IconButton
                label={`Move ${name} ${index + 1} down`}
                disabled={index === items.length - 1}
                onClick={swap(index, index + 1)}
              >
                ↓
              </IconButton>
              <IconButton
                label={`Delete ${name} ${index + 1}`}
                onClick={() => change(removeItem(suite, path, index), { focus: [...path, Math.max(index - 1, 0)] })}
              >
                ✕
              </IconButton>
            </span>
          </li>
        ))}
      </ol>
      <button
        type="button"
        class="add"
        onClick={() => change(insertItem(suite, path, items.length, ''), { focus: [...path, items.length] })}
      >
        {`Add ${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name.split(', ').at(-1)}`}
      </button>
    </>
  );
}

/** Asks for a name that is not taken. */
export function AddNamed({ noun, taken, onAdd }: { noun: string; taken: string[]; onAdd(name: string): void }) {
  const [name, setName] = useState('');
  const add = (event: Event): void => {
    event.preventDefault();
    if (name.trim() && !taken.includes(name.trim())) onAdd(name.trim());
    setName('');
  };
  return (
    <form class="actions" onSubmit={add}>
      <input
        aria-label={`Name of a new ${noun}`}
        placeholder={`Name of a new ${noun}`}
        value={name}
        required
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      <button type="submit">{`Add the ${noun}`}</button>
    </form>
  );
}

export function VariableFields({ owner }: { owner: Path }) {
  const { suite, change } = useContext(FormContext);
  const path = [...owner, 'variables'];
  if (isAlias(suite.at(path)?.node)) return <AsWritten path={path} />;
  const names = suite.keysAt(path);
  return (
    <>
      {names.map((name) => (
        <div class="pair">
          <Field label={`{{${name}}}`} path={[...path, name]} isKept />
          <IconButton label={`Delete the variable ${name}`} onClick={() => change(removeKey(suite, [...path, name]))}>
            ✕
          </IconButton>
        </div>
      ))}
      <AddNamed
        noun="variable"
        taken={names}
        onAdd={(name) => change(setText(suite, [...path, name], ''), { focus: [...path, name] })}
      />
    </>
  );
}
