import type { Child, PropsWithChildren } from 'hono/jsx';
import { masked, money } from '../values.ts';
import { Actions } from './controls.tsx';
import { useLook } from './look.ts';

type Tone = 'good' | 'bad' | 'prompt' | 'card' | 'label' | 'muted';

export function Text({ tone, children }: PropsWithChildren<{ tone: Tone }>) {
  return <span class={useLook().named(tone)}>{children}</span>;
}

export const Amount = ({ cents }: { cents: number }) => <Text tone={cents < 0 ? 'bad' : 'good'}>{money(cents)}</Text>;

export const CardNumber = ({ number }: { number: string }) => <Text tone="card">{masked(number)}</Text>;

export function Status({ active }: { active: boolean }) {
  return <span class={useLook().named('badge', active ? 'good' : 'bad')}>{active ? 'Active' : 'Inactive'}</span>;
}

interface MessageProps {
  kind: 'error' | 'success' | 'info';
  text: string | undefined;
  invisible?: boolean;
}

export function Message({ kind, text, invisible }: MessageProps) {
  const { named } = useLook();
  return text ? (
    <div
      role={kind === 'error' ? 'alert' : 'status'}
      class={invisible ? named('message', kind, 'collapsed') : named('message', kind)}
    >
      {text}
    </div>
  ) : null;
}

/** Values beside their labels. */
export function Facts({ facts }: { facts: Record<string, Child> }) {
  const { restructured, library, named, ordered } = useLook();
  const [List, Term, Value] = restructured
    ? (['dl', 'dt', 'dd'] as const)
    : (['div', library ? 'p' : 'span', library ? 'p' : 'span'] as const);
  return (
    <List class={named('facts')}>
      {ordered(Object.entries(facts)).map(([label, value]) => (
        <div class={named('fact')}>
          <Term class={named('label')}>{library ? label : `${label}:`}</Term>{' '}
          <Value class={named('value')}>{value}</Value>
        </div>
      ))}
    </List>
  );
}

export function Panel({ title, children }: PropsWithChildren<{ title: string }>) {
  const { restructured, named } = useLook();
  return restructured ? (
    <div class={named('panel')}>
      <div>
        <h2>{title}</h2>
      </div>
      <div class={named('panel-body')}>{children}</div>
    </div>
  ) : (
    <section class={named('panel')}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export const Details = ({ title, facts }: { title: string; facts: Record<string, Child> }) => (
  <Panel title={title}>
    <Facts facts={facts} />
  </Panel>
);

export function Confirm({ title, yes, no, children }: PropsWithChildren<{ title: string; yes: Child; no: Child }>) {
  return (
    <div class={useLook().named('confirm')}>
      <h2>{title}</h2>
      {children}
      <Actions>
        {yes}
        {no}
      </Actions>
    </div>
  );
}
