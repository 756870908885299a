/** @jsxImportSource preact */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Changeable } from '../../../runner/change-settings.ts';
import type { Finding } from '../../../runner/doctor.ts';
import type { SecretState, SettingsData } from '../client-data.ts';
import { type CallError, call } from './call.ts';
import { Notes, Trouble } from './parts.tsx';

const PROVIDERS = {
  none: 'None: literal and recorded steps only',
  anthropic: 'Anthropic',
  openai: 'OpenAI, or a compatible server',
  bedrock: 'Amazon Bedrock',
  host: 'The assistant, under MCP only',
};

export function Settings({ data: first }: { data: SettingsData }) {
  const [data, setData] = useState(first);
  /** Only what was touched is sent. */
  const [typed, setTyped] = useState<Partial<Record<Changeable, string>>>({});
  const [entered, setEntered] = useState<Record<string, string | null>>({});
  const [added, setAdded] = useState({ name: '', value: '' });
  const [error, setError] = useState<CallError>();
  const [notes, setNotes] = useState<string[]>();
  const [findings, setFindings] = useState<Finding[]>();
  const [doing, setDoing] = useState<string>();
  const values = { ...data.values, ...typed };
  const settings = Object.fromEntries(
    Object.entries(typed).filter(([key, value]) => data.values[key as Changeable] !== value),
  );
  const fresh = added.name || added.value ? { [`PLAINPROOF_SECRET_${added.name.trim()}`]: added.value } : {};
  const secrets = Object.fromEntries(Object.entries({ ...entered, ...fresh }).filter(([, value]) => value !== ''));
  const isChanged = Object.keys({ ...settings, ...secrets }).length > 0;
  const isWrong = (name: string): boolean => error?.fields.includes(name) ?? false;
  useLayoutEffect(() => document.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [error]);
  useLayoutEffect(() => document.querySelector('[aria-label=Checks]')?.scrollIntoView({ block: 'center' }), [findings]);

  async function save(): Promise<boolean> {
    setError(undefined);
    setFindings(undefined);
    const reply = await call<{ data: SettingsData; notes: string[] }>('/settings/save', { settings, secrets }).catch(
      setError,
    );
    if (!reply) return false;
    setData(reply.data);
    setNotes(reply.notes);
    setTyped({});
    setEntered({});
    setAdded({ name: '', value: '' });
    return true;
  }

  async function check(): Promise<void> {
    if (isChanged && !(await save())) return;
    setFindings(undefined);
    setFindings((await call<{ findings: Finding[] }>('/settings/check').catch(setError))?.findings);
  }

  const whileDoing = (label: string, task: () => Promise<unknown>) => async (event: Event) => {
    event.preventDefault();
    if (doing) return;
    setDoing(label);
    await task();
    setDoing(undefined);
  };

  function field(key: Changeable, about?: string, placeholder?: string) {
    const Control = key === 'remoteOrigins' || key === 'workerUrls' ? 'textarea' : 'input';
    return (
      <label for={key}>
        {data.labels[key]} <small>{about}</small>
        <Control
          id={key}
          value={values[key]}
          placeholder={placeholder}
          aria-invalid={isWrong(key)}
          onInput={({ currentTarget }: { currentTarget: { value: string } }) =>
            setTyped({ ...typed, [key]: currentTarget.value })
          }
        />
      </label>
    );
  }

  /** One that the server asks for again is shown even where it is not otherwise needed. */
  function secret({ variable, label, isSet, isFixed, usedBy }: SecretState, isNeeded = true) {
    if (!isNeeded && !isWrong(variable) && !Object.hasOwn(entered, variable)) return null;
    const isRemoved = entered[variable] === null;
    const enter = (value: string | null): void => setEntered({ ...entered, [variable]: value });
    const about = [isFixed && 'Set outside this page.', usedBy.length && `Used by ${usedBy.slice(0, 3).join(', ')}.`];
    return (
      <div class="pair" key={variable}>
        <label>
          {label}{' '}
          <span class={`badge ${isSet ? 'passed' : usedBy.length ? 'failed' : 'skipped'}`}>
            {isSet ? 'set' : 'not set'}
          </span>{' '}
          <small>{about.filter(Boolean).join(' ')}</small>
          <input
            type="password"
            autocomplete="new-password"
            value={entered[variable] ?? ''}
            placeholder={isRemoved ? 'Removed when you save' : isSet ? 'Never shown. Type to enter it again' : ''}
            aria-invalid={isWrong(variable)}
            onInput={({ currentTarget }) => enter(currentTarget.value)}
          />
        </label>
        {isSet && !isFixed && (
          <button
            type="button"
            aria-label={`${isRemoved ? 'Keep' : 'Remove'} ${label}`}
            onClick={() => enter(isRemoved ? '' : null)}
          >
            {isRemoved ? 'Keep' : 'Remove'}
          </button>
        )}
      </div>
    );
  }

  const group = (legend: string, children: ComponentChildren) => (
    <fieldset class="card form" id={legend.toLowerCase()} disabled={!data.canChange}>
      <legend>{legend}</legend>
      {children}
    </fieldset>
  );
  const [, provider = 'none', modelId] = /^(\w+)(?::(.*))?$/s.exec(values.model) ?? [];
  const { keys } = data;
  const { runtime } = values;
  const problems = findings?.filter(({ ok }) => !ok).length;
  const isSaved = notes !== undefined && !isChanged;

  return (
    <form class="setup" onSubmit={whileDoing('Saving…', save)}>
      {!data.canChange && <p class="notice skipped">Your account may look at these settings, but not change them.</p>}
      {findings && (
        <table class="card headless runs spaced" aria-label="Checks">
          <tbody>
            {findings
              .toSorted((a, b) => Number(a.ok) - Number(b.ok))
              .map(({ name, ok, detail }) => (
                <tr>
                  <td>
                    <span class={`badge ${ok ? 'passed' : 'failed'}`}>{ok ? 'ok' : 'problem'}</span>
                  </td>
                  <td>
                    <strong>{name}</strong> {detail}
                  </td>
                </tr>
              ))}
          </tbody>
        </table>
      )}
      <div class="columns-of">
        {group(
          'Target',
          <>
            {field('url', 'When empty, each suite uses its own.', 'http://localhost:3000')}
            {field(
              'remoteOrigins',
              `One to a line. ${data.isConfined ? 'Tests open no other.' : 'They apply once the server has sign-in.'} By default, only the app's.`,
            )}
          </>,
        )}
        {group(
          'Secrets',
          <>
            <p class="muted">{'A step uses one as {{secret.NAME}}. It is never shown again, and stays out of git.'}</p>
            {data.secrets.map((each) => secret(each))}
            <div class="pair">
              <label>
                New secret's name
                <input
                  value={added.name}
                  placeholder="PASSWORD"
                  pattern="\s*\w+\s*"
                  title="Letters, digits and _"
                  required={added.value !== ''}
                  onInput={({ currentTarget }) => setAdded({ ...added, name: currentTarget.value })}
                />
              </label>
              <label>
                Its value
                <input
                  type="password"
                  autocomplete="new-password"
                  value={added.value}
                  required={added.name !== ''}
                  onInput={({ currentTarget }) => setAdded({ ...added, value: currentTarget.value })}
                />
              </label>
            </div>
          </>,
        )}
        {group(
          'Model',
          <>
            <label>
              Provider <small>A model reads steps in free wording.</small>
              <select
                value={provider}
                onChange={({ currentTarget: { value } }) =>
                  setTyped({ ...typed, model: ['none', 'host'].includes(value) ? value : `${value}:` })
                }
              >
                {Object.entries(PROVIDERS).map(([value, label]) => (
                  <option value={value}>{label}</option>
                ))}
              </select>
            </label>
            {modelId !== undefined && (
              <label>
                Model id
                <input
                  value={modelId}
                  required
                  aria-invalid={isWrong('model')}
                  onInput={({ currentTarget }) => setTyped({ ...typed, model: `${provider}:${currentTarget.value}` })}
                />
              </label>
            )}
            {secret(keys.ANTHROPIC_API_KEY, provider === 'anthropic')}
            {secret(keys.OPENAI_API_KEY, provider === 'openai')}
            {secret(keys.OPENAI_BASE_URL, provider === 'openai')}
            {secret(keys.AWS_BEARER_TOKEN_BEDROCK, provider === 'bedrock')}
          </>,
        )}
        {group(
          'Browsers',
          <>
            <label>
              Runtime <small>Where the browsers run.</small>
              <select
                value={runtime}
                onChange={({ currentTarget }) => setTyped({ ...typed, runtime: currentTarget.value })}
              >
                {data.runtimes.map((name) => (
                  <option value={name}>{name}</option>
                ))}
              </select>
            </label>
            {secret(keys.PLAINPROOF_CDP_ENDPOINT, runtime === 'cdp')}
            {runtime === 'agentcore-runtime' && field('agentcoreRuntimeArn')}
            {runtime === 'worker' && field('workerUrls', 'One to a line.')}
            {secret(keys.PLAINPROOF_WORKER_TOKEN, runtime === 'worker')}
          </>,
        )}
      </div>
      {group(
        'AWS regions',
        <div class="columns-of">
          {(['bedrockRegion', 'agentcoreRegion', 's3Region'] as const).map((key) =>
            field(key, undefined, "The server's own"),
          )}
        </div>,
      )}
      <div class="save-bar">
        <Trouble error={error} />
        {isSaved && <Notes notes={notes} />}
        <div class="actions">
          {data.canChange && (
            <button type="submit" class="primary">
              Save
            </button>
          )}
          {data.canCheck && (
            <button type="button" onClick={whileDoing('Checking, for up to 30 seconds…', check)}>
              {isChanged ? 'Save and check the setup' : 'Check the setup'}
            </button>
          )}
          <small role="status">
            {doing ??
              (isChanged
                ? 'Not saved yet'
                : findings
                  ? `${problems || 'No'} ${problems === 1 ? 'problem' : 'problems'} found`
                  : isSaved && 'Saved, and in effect')}
          </small>
        </div>
      </div>
    </form>
  );
}
