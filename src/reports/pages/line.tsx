import type { CheckEvidence, LineEvidence } from '../../program/result.ts';
import { describeDuration, describeUsage } from '../wording.ts';
import { ExpectedObserved, Facts, Picture } from './parts.tsx';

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

export function Line({ line, position, picture }: { line: LineEvidence; position: number; picture?: string }) {
  const { status, usage } = line;
  return (
    <li id={`line-${position}`} class={status}>
      <span class="position">{position}</span>
      <div>
        <div class="line-heading">
          <strong>{line.text}</strong>
          <Facts
            items={[
              status !== 'passed' && status.replace('-', ' '),
              line.role === 'precondition' && 'precondition',
              line.resolvedBy && RESOLVERS[line.resolvedBy],
              usage && usage.modelCalls > 0 && describeUsage(usage),
              status !== 'not-run' && describeDuration(line.durationMs),
            ]}
          />
        </div>
        {line.reading && <p class="muted">Read as: {line.reading}</p>}
        {line.actions.map((action) => (
          <p class="muted">{action}</p>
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
        {line.page && (
          <details>
            <summary>Page text {line.url && <small>{`of ${line.url}`}</small>}</summary>
            <pre>{line.page}</pre>
          </details>
        )}
      </div>
      {picture && <Picture url={picture} alt={`The page after step ${position}`} />}
    </li>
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
