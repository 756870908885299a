/** @jsxImportSource preact */
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Path } from '../../../suite/edit/suite-text.ts';
import type { EditorData } from '../client-data.ts';
import { runTests, withPath } from './call.ts';
import { Field, type Form, FormContext } from './form-fields.tsx';
import { forForm, keyOf, partAt, testsOf, textAfterEdit } from './outline.ts';
import { Notes, Trouble } from './parts.tsx';
import { SuiteForm } from './suite-form.tsx';
import { useDraft } from './use-draft.ts';

type Tab = 'Form' | 'YAML';
const MOST_MARKS = 20;

export function Editor({ data }: { data: EditorData }) {
  const work = useDraft(data);
  const { draft, saved, conflict } = work;
  // An empty form is not wrong until someone has typed in it, or tried to save it.
  const review = saved.opened || saved.isImport || work.isChanged || work.error ? work.review : undefined;
  const suite = useMemo(() => forForm(draft.text), [draft.text]);
  /** The form's index for a line of the file, which counts from 1. */
  const formLine = (line: number): number => line - 1 + suite.lines.length - draft.text.split('\n').length;
  const [chosenTab, setTab] = useState<Tab>('Form');
  const tab = suite.isYaml ? chosenTab : 'YAML';
  const [shown, setShown] = useState<Path>(() => testsOf(suite)[0]?.path ?? []);
  const [target, setTarget] = useState<{ path?: Path; line?: number }>();
  const [undoable, setUndoable] = useState<{ text: string; shown: Path }[]>([]);
  const yaml = useRef<HTMLTextAreaElement>(null);
  const test = tab === 'Form' ? testsOf(suite).findIndex(({ path }) => keyOf(path) === keyOf(shown)) : -1;
  // The address of a new suite is asked for at once, since nothing runs without it.
  const [asksAddress] = useState(!data.opened && !suite.textAt(['url']));

  function goTo(line: number): void {
    setShown(partAt(suite, formLine(line)));
    setTarget({ line });
  }
  useEffect(() => void (data.line && goTo(data.line)), []);

  useLayoutEffect(() => {
    const { path, line } = target ?? {};
    const fields = [...document.querySelectorAll<HTMLInputElement>('[data-path]')];
    const field = fields.find(({ dataset }) =>
      line ? Number(dataset.line) === formLine(line) : dataset.path === keyOf(path ?? []),
    );
    if (field) {
      field.closest('details')?.setAttribute('open', '');
      field.focus();
      if (['title', 'name'].includes(String(path?.at(-1)))) field.select();
      else field.setSelectionRange(field.value.length, field.value.length);
    } else if (line && yaml.current) selectLine(yaml.current, line);
    else if (line) {
      setTab('YAML');
      setTarget({ line });
    }
  }, [target]);

  const form: Form = {
    suite,
    review,
    ids: saved.ids,
    hasModel: data.hasModel,
    show: setShown,
    type: (edited) => work.update({ text: textAfterEdit(draft.text, edited) }),
    change(edited, { focus, show = shown } = {}) {
      setUndoable([...undoable.slice(-99), { text: draft.text, shown }]);
      form.type(edited);
      setShown(show);
      setTarget({ path: focus });
    },
  };

  /** An undo can be undone too, by Redo, so that nothing typed since is lost. */
  const [redoable, setRedoable] = useState<typeof undoable>([]);
  function step(from: typeof undoable, setFrom: typeof setUndoable, setTo: typeof setUndoable): void {
    const state = from.at(-1);
    if (!state) return;
    setFrom(from.slice(0, -1));
    setTo((states) => [...states, { text: draft.text, shown }]);
    work.update({ text: state.text });
    setShown(state.shown);
  }

  async function saveAndRun(): Promise<void> {
    const reply = await work.save();
    if (reply) runTests(reply.path, reply.ids[test]);
  }

  const marks = [
    ...(review?.problems ?? []).map(({ line, cause, fix }) => ({ line, message: `${cause} ${fix}` })),
    ...(review?.warnings ?? []),
  ];
  const unread = data.hasModel ? [] : (review?.readings.filter(({ by }) => by === 'model') ?? []);
  if (tab === 'YAML') marks.push(...unread.map(({ line, text }) => ({ line, message: `Needs a model: ${text}` })));
  const isRefused = work.error?.status === 422 && Boolean(review?.problems.length);
  const list = marks.length > 0 && (
    <ul class={`notice marks ${review?.problems.length ? 'failed' : 'inconclusive'}`} aria-label="To mend before a run">
      {marks.slice(0, MOST_MARKS).map(({ line, message }) => (
        <li>
          {line && <button type="button" class="link" onClick={() => goTo(line)}>{`Line ${line}`}</button>} {message}
        </li>
      ))}
    </ul>
  );
  const markedLines = [...marks.slice(0, MOST_MARKS), ...unread.slice(0, MOST_MARKS)].flatMap(({ line }) => line ?? []);

  return (
    <FormContext.Provider value={form}>
      <div class="heading">
        <div>
          <p class="crumbs">
            <a href="/suites">Suites</a> /{' '}
            {saved.opened ? <a href={withPath('view', saved.path)}>{saved.path}</a> : 'New'}
          </p>
          <h1>{suite.textAt(['name']) || draft.path || 'New suite'}</h1>
        </div>
        <div class="actions">
          <small role="status">{work.isChanged || !draft.opened ? 'Not saved yet' : 'Saved'}</small>
          <button type="button" disabled={!undoable.length} onClick={() => step(undoable, setUndoable, setRedoable)}>
            Undo
          </button>
          <button type="button" hidden={!redoable.length} onClick={() => step(redoable, setRedoable, setUndoable)}>
            Redo
          </button>
          <button type="button" onClick={saveAndRun}>
            {test < 0 ? 'Save and run all' : 'Save and run this test'}
          </button>
          <button type="button" class="primary" onClick={() => work.save()}>
            Save
          </button>
        </div>
      </div>
      {work.isRestored && (
        <p class="notice running">
          Your unsaved changes are back.{' '}
          <button type="button" class="link" onClick={work.discard}>
            Discard them
          </button>
        </p>
      )}
      {work.orphans.map((orphan) => (
        <p class="notice running">
          {`This browser has unsaved changes to ${orphan.path}. `}
          <button type="button" class="link" onClick={() => work.adopt(orphan)}>
            Open them
          </button>
        </p>
      ))}
      {conflict && (
        <div class="notice inconclusive" role="alert">
          <p>{`The file was ${conflict.conflict} since you opened it. Your text is still here.`}</p>
          <div class="actions">
            <button type="button" onClick={() => work.save({ opened: conflict.opened })}>
              {conflict.opened ? 'Replace it with mine' : 'Save it again'}
            </button>
            <button type="button" onClick={work.keepBoth}>
              Give mine another name
            </button>
          </div>
        </div>
      )}
      {isRefused ? (
        <div role="alert">
          <p>
            <strong>It can't be saved until this is mended. Your text is kept in this browser.</strong>
          </p>
          {list}
        </div>
      ) : (
        <Trouble error={work.error} />
      )}
      <Notes notes={saved.notes} />
      {(!draft.opened || asksAddress) && (
        <div class="card form columns-of spaced">
          {asksAddress && suite.isYaml && (
            <Field label="The app's address" path={['url']} placeholder="http://localhost:3000" />
          )}
          {!draft.opened && (
            <label>
              File
              <input value={draft.path} onInput={({ currentTarget }) => work.update({ path: currentTarget.value })} />
            </label>
          )}
        </div>
      )}
      <div class="tabs">
        {(['Form', 'YAML'] as const).map((name) => (
          <button
            type="button"
            aria-pressed={name === tab}
            disabled={name === 'Form' && !suite.isYaml}
            onClick={() => setTab(name)}
          >
            {name}
          </button>
        ))}
        {!suite.isYaml && <small>The form is back once the YAML can be read.</small>}
      </div>
      {tab === 'Form' ? (
        <SuiteForm shown={shown} marked={markedLines.map((line) => keyOf(partAt(suite, formLine(line))))} />
      ) : (
        <textarea
          ref={yaml}
          class="yaml"
          aria-label="Suite"
          rows={22}
          wrap="off"
          spellcheck={false}
          value={draft.text}
          onInput={({ currentTarget }) => {
            setTab('YAML');
            work.update({ text: currentTarget.value });
          }}
        />
      )}
      {!isRefused && list}
    </FormContext.Provider>
  );
}

function selectLine(field: HTMLTextAreaElement, line: number): void {
  const lines = field.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  field.focus();
  field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  field.scrollTop = (line - 5) * Number.parseFloat(getComputedStyle(field).lineHeight);
}
