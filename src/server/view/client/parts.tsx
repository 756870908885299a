/** @jsxImportSource preact */
import type { ComponentChildren } from 'preact';
import type { Reading } from '../../../runner/review-suite.ts';
import type { CallError } from './call.ts';

export function Trouble({ error }: { error?: CallError }) {
  if (!error) return null;
  return (
    <p class="notice failed" role="alert">
      {error.message}{' '}
      {error.status === 401 && (
        <a href="/sign-in" target="_blank" rel="noopener">
          Sign in in a new tab, then try again.
        </a>
      )}
    </p>
  );
}

export function Notes({ notes }: { notes: string[] }) {
  return (
    <>
      {notes.map((note) => (
        <p class="notice inconclusive">{note}</p>
      ))}
    </>
  );
}

interface IconButtonProps {
  label: string;
  onClick(): void;
  disabled?: boolean;
  children: ComponentChildren;
}

export function IconButton({ label, ...rest }: IconButtonProps) {
  return <button type="button" class="icon" aria-label={label} title={label} {...rest} />;
}

/** How a line is read, or that only a model can read it. */
export function ReadAs({ reading: { by, says }, hasModel }: { reading: Reading; hasModel: boolean }) {
  if (by !== 'model')
    return <span class="hint passed">{`${by === 'recording' ? 'Recorded' : 'Read'} as: ${says}`}</span>;
  if (hasModel) return <span class="hint running">Needs a model, which reads it on the first run.</span>;
  return (
    <span class="hint inconclusive">
      Needs a model, and none is set. Use a suggested wording, or choose a model in <SettingsLink />.
    </span>
  );
}

export function SettingsLink({ to = '' }: { to?: string }) {
  return (
    <a href={`/settings${to}`} target="_blank" rel="noopener">
      Settings
    </a>
  );
}
