import type { PropsWithChildren } from 'hono/jsx';
import type { CheckEvidence, LineEvidence } from '../../program/result.ts';
import { describeDuration, describeUsage } from '../wording.ts';
import { ExpectedObserved, Facts } from './parts.tsx';
import { Requests, Text } from './requests.tsx';

const RESOLVERS: Record<NonNullable<LineEvidence['resolvedBy']>, string> = {
  recording: 'replayed',
  relocation: 'found again',
  phrases: 'built-in phrase',
  model: 'resolved by the model',
  suite: 'given by the suite',
};

const KINDS: Record<CheckEvidence['kind'], string> = {
  computed: 'Read from the page and compared by code',
  pinned: 'Compared with a text that a model approved',
  judged: "A model's opinion of a screenshot",
};

/** What happened on a line. `children` is its picture, and `page` the page's text after it. */
export function LineDetails({ line, page, children }: PropsWithChildren<{ line: LineEvidence; page?: string }>) {
  const { status, usage, messages, requests, consoleErrors } = line;
  if (status === 'not-run') return <p class="muted">This line did not run.</p>;
  return (
    <>
      <Facts
        items={[
          status,
          line.role === 'precondition' && 'precondition',
          line.resolvedBy && RESOLVERS[line.resolvedBy],
          usage && usage.modelCalls > 0 && describeUsage(usage),
          describeDuration(line.durationMs),
        ]}
      />
      {line.reading && <p class="muted">Read as: {line.reading}</p>}
      {line.actions.map((action) => (
        <p>{action}</p>
      ))}
      {line.checks.map((check) => (
        <Check check={check} />
      ))}
      {line.healed?.map(({ before, after }) => (
        <p>
          <span class="badge healed">healed</span> <del>{before}</del> → <ins>{after}</ins>
        </p>
      ))}
      {line.waivers?.map(({ words, why }) => (
        <p>
          <span class="badge skipped">not checked</span> {words} <small>{why}</small>
        </p>
      ))}
      {line.reasons?.map((reason) => (
        <p class="muted">
          <span class="badge">model</span> {reason}
        </p>
      ))}
      {messages && <h4>Messages</h4>}
      {messages?.map((message) => (
        <p class="message">{message}</p>
      ))}
      {children}
      {requests && <h4>{`Requests (${requests.length})`}</h4>}
      {requests && <Requests requests={requests} />}
      {consoleErrors && <h4>{`Console errors (${consoleErrors.length})`}</h4>}
      {consoleErrors?.map((error) => (
        <Text text={error} />
      ))}
      {page && (
        <details>
          <summary>The page as text {!children && line.url && <small>{`(${line.url})`}</small>}</summary>
          <Text text={page} />
        </details>
      )}
    </>
  );
}

function Check({ check: { kind, subject, expected, observed, held } }: { check: CheckEvidence }) {
  return (
    <>
      <p class="check">
        <span class={`badge ${held ? 'passed' : 'failed'}`} title={KINDS[kind]}>
          {kind}
        </span>{' '}
        {subject}
        {held && (
          <span class="muted">
            : expected to <code>{expected}</code>, observed <code>{observed}</code>
          </span>
        )}
      </p>
      {!held && <ExpectedObserved expected={`to ${expected}`} observed={observed} />}
    </>
  );
}
