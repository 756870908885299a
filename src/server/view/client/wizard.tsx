/** @jsxImportSource preact */
import { useEffect, useState } from 'preact/hooks';
import type { Reading } from '../../../runner/review-suite.ts';
import type { WizardData } from '../client-data.ts';
import { call, runTests, withPath } from './call.ts';
import { LineInput } from './line-input.tsx';
import { IconButton, Notes, ReadAs, Trouble } from './parts.tsx';
import { type Session, useSession } from './use-session.ts';
import { Screen } from './wizard-screen.tsx';

const READ_PAUSE_MS = 200;

interface Saved {
  path: string;
  testId: string;
  notes: string[];
}

export function Wizard({ data }: { data: WizardData }) {
  const session = useSession(data);
  const { test, doing } = session;
  const { suite, line } = data.start;
  const [saved, setSaved] = useState<Saved>();

  // Another site can link here, and opening runs steps. So only a link of the view's own opens at once.
  const isOurLink = document.referrer.startsWith(`${location.origin}/`);
  useEffect(() => void (isOurLink && !test.id && (suite || data.start.url) && session.open()), []);

  async function finish(): Promise<void> {
    if (test.lines.length && !session.isSaved && !confirm('These steps are not saved. Discard them?')) return;
    await session.finish();
    location.assign(saved ? withPath('view', saved.path) : '/suites');
  }

  const open = (event: Event): void => {
    event.preventDefault();
    void session.open();
  };

  return (
    <>
      <div class="heading">
        <div>
          <p class="crumbs">
            <a href="/suites">Suites</a> / {suite ? <a href={withPath('view', suite)}>{suite}</a> : 'Wizard'}
          </p>
          <h1>{suite ? 'Continue a test' : 'Record a test'}</h1>
        </div>
        {test.id && (
          <div class="actions">
            <button type="button" onClick={open}>
              Restart and replay
            </button>
            <button type="button" onClick={finish}>
              Finish
            </button>
          </div>
        )}
      </div>
      <Trouble error={session.error} />
      {!test.id && (
        <form class="card form narrow" onSubmit={open}>
          {suite ? (
            <p>{`The test runs ${line ? `up to line ${line}` : 'to its end'}, and you go on from there.`}</p>
          ) : (
            <>
              <label>
                The app's address
                <input
                  value={test.url}
                  placeholder="http://localhost:3000"
                  required
                  onInput={({ currentTarget }) => session.update({ url: currentTarget.value })}
                />
              </label>
              <p class="muted">
                The app opens beside your steps. Click through it, point at what should be there, and save.
              </p>
            </>
          )}
          <div class="actions spaced">
            <button type="submit" class="primary">
              Open the app
            </button>
            <small role="status">{doing}</small>
          </div>
        </form>
      )}
      {test.id && !session.isOpen && !doing && (
        <p class="notice inconclusive" role="alert">
          The browser has closed, and your steps are kept. "Restart and replay" opens it again and runs them.
        </p>
      )}
      {test.id && (
        <div class="wizard">
          <Screen session={session} />
          <div>
            <Steps session={session} hasModel={data.hasModel} />
            <SaveForm session={session} suites={data.suites} saved={saved} onSaved={setSaved} />
          </div>
        </div>
      )}
    </>
  );
}

function Steps({ session, hasModel }: { session: Session; hasModel: boolean }) {
  const { test, stopped, doing } = session;
  const { lines, pending, typed } = test;
  const [reading, setReading] = useState<Reading>();
  useEffect(() => {
    // Running the step says what is wrong.
    const read = () => call<Reading>('/wizard/read', { text: typed }).then(setReading, () => {});
    const timer = typed.trim() ? setTimeout(read, READ_PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [typed]);
  const current = reading?.text === typed ? reading : undefined;

  async function run(): Promise<void> {
    if (!typed.trim() || doing) return;
    // The field is free for the next step at once. One that does not pass comes back to be mended.
    session.update({ typed: '' });
    const isKept = await session.send(`Running: ${typed}`, 'run', { lines: [typed] });
    if (!isKept) session.giveBack(typed);
  }

  return (
    <section class="card form" aria-label="Steps">
      <div class="heading toolbar">
        <h2>Steps</h2>
        <button
          type="button"
          disabled={!lines.length}
          title="Forgets the last step. The page stays as it is."
          onClick={() => session.send('Undoing…', 'undo')}
        >
          Undo
        </button>
      </div>
      {lines.length === 0 && <p class="muted">None yet. Click in the page, or type a step below.</p>}
      <ol class="kept" aria-label="Kept steps">
        {lines.map((line) => (
          <li>{line.replace(/\{\{hidden\.[^{}]+\}\}/g, '••••••')}</li>
        ))}
      </ol>
      <div class="next-step">
        <LineInput
          label="Next step"
          placeholder={'Such as: Click "Sign in"'}
          value={typed}
          isRead={current?.by === 'phrases'}
          expressions={['unique', 'today']}
          onInput={(value) => session.update({ typed: value })}
          onEnter={run}
          onLines={(pasted) => session.update({ pending: [...pending, ...pasted] })}
        >
          {current && <ReadAs reading={current} hasModel={hasModel} />}
        </LineInput>
        <button type="button" onClick={run} aria-label="Run the step">
          Run
        </button>
      </div>
      <small role="status" class="own-line doing">
        {doing}
      </small>
      {stopped && !doing && (
        <p class={`notice ${stopped.status}`} role="alert">
          <strong>{`Not kept: ${stopped.line}`}</strong>
          {`\n${stopped.reason}`}
        </p>
      )}
      {pending.length > 0 && (
        <>
          <h2>Not run yet</h2>
          <ol class="steps" start={lines.length + 1}>
            {pending.map((line, index) => (
              <li>
                <LineInput
                  label={`Waiting step ${index + 1}`}
                  value={line}
                  isRead
                  onInput={(value) => session.update({ pending: pending.with(index, value) })}
                  onEnter={() => session.play(pending.slice(0, index + 1), pending.slice(index + 1))}
                />
                <IconButton
                  label={`Delete waiting step ${index + 1}`}
                  onClick={() => session.update({ pending: pending.toSpliced(index, 1) })}
                >
                  ✕
                </IconButton>
              </li>
            ))}
          </ol>
          <div class="actions">
            <button type="button" onClick={() => session.play(pending.slice(0, 1), pending.slice(1))}>
              Run the next
            </button>
            <button type="button" onClick={() => session.play(pending)}>
              Run the rest
            </button>
          </div>
        </>
      )}
    </section>
  );
}

interface SaveFormProps {
  session: Session;
  suites: string[];
  saved?: Saved;
  onSaved(saved: Saved): void;
}

function SaveForm({ session, suites, saved, onSaved }: SaveFormProps) {
  const { title, path, lines, pending } = session.test;
  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const reply = await session.perform('Saving…', () => session.ask<Saved>('save', { title, path }));
    if (!reply) return;
    session.update({ savedLines: JSON.stringify(lines) });
    onSaved(reply);
  }
  return (
    <form class="card form spaced" onSubmit={save} aria-label="Save">
      <label>
        Title
        <input
          value={title}
          required
          placeholder="What the test shows"
          onInput={({ currentTarget }) => session.update({ title: currentTarget.value })}
        />
      </label>
      <label>
        Suite file <small>The test is added to it.</small>
        <input
          value={path}
          list="suites"
          required
          onInput={({ currentTarget }) => session.update({ path: currentTarget.value })}
        />
      </label>
      <datalist id="suites">
        {suites.map((each) => (
          <option value={each} />
        ))}
      </datalist>
      {lines.length > 0 && !session.hasCheck && (
        <p class="hint inconclusive">It checks nothing yet, so it can't pass. Use "Add a check".</p>
      )}
      {pending.length > 0 && <p class="hint inconclusive">Steps that are not run yet are not saved.</p>}
      <button type="submit" class="primary" disabled={!lines.length}>
        Save the test
      </button>
      {saved && session.isSaved && (
        <div role="status">
          <p class="notice passed">
            Saved in <a href={withPath('view', saved.path)}>{saved.path}</a>.{' '}
            <button
              type="button"
              class="link"
              onClick={() => session.finish().then(() => runTests(saved.path, saved.testId))}
            >
              Finish and run it
            </button>
          </p>
          <Notes notes={saved.notes} />
        </div>
      )}
    </form>
  );
}
