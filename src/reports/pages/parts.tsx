import type { Child } from 'hono/jsx';
import type { Ending } from '../../program/result.ts';
import { describeTallies, endedTests, type RunOverview, reasonBeyondFacts, tallies } from '../wording.ts';

export function Badge({ status, label = status }: { status: string; label?: string }) {
  return <span class={`badge ${status}`}>{label}</span>;
}

/** UTC, until the page's script puts it in the reader's time zone. */
export function Time({ at }: { at: string }) {
  return <time datetime={at}>{`${at.slice(0, 16).replace('T', ' ')} UTC`}</time>;
}

export function Facts({ items }: { items: Child[] }) {
  return (
    <p class="facts">
      {items.filter(Boolean).map((item) => (
        <span>{item}</span>
      ))}
    </p>
  );
}

export function StatusBar({ run }: { run: RunOverview }) {
  const toCome = run.summary.total - endedTests(run);
  return (
    <div class="bar" role="img" aria-label={describeTallies(run) || 'No test has ended'}>
      {tallies(run).map(([status, tests]) => (
        <span class={status} style={`flex:${tests}`} />
      ))}
      {toCome > 0 && <span style={`flex:${toCome}`} />}
    </div>
  );
}

export function ExpectedObserved({ expected, observed }: { expected?: string; observed?: string }) {
  if (expected === undefined && observed === undefined) return null;
  return (
    <dl class="versus">
      <div class="passed">
        <dt>Expected</dt>
        <dd>{expected || <i>nothing</i>}</dd>
      </div>
      <div class="failed">
        <dt>Observed</dt>
        <dd>{observed || <i>nothing</i>}</dd>
      </div>
    </dl>
  );
}

export function Explanation({ test }: { test: Ending }) {
  const reason = reasonBeyondFacts(test);
  return (
    <>
      {test.line && <blockquote>{test.line}</blockquote>}
      {reason && <p>{reason}</p>}
      <ExpectedObserved expected={test.expected} observed={test.observed} />
    </>
  );
}

export function Picture({ url, alt, link = url }: { url: string; alt: string; link?: string }) {
  return (
    <a class="picture" href={link}>
      <img src={url} alt={alt} loading="lazy" />
    </a>
  );
}
