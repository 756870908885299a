import type { TestResult } from '../../program/result.ts';
import type { Standing, SuiteHistory } from '../../reports/history.ts';
import { Time } from '../../reports/pages/parts.tsx';
import { runUrl } from '../../reports/view-urls.ts';
import { count, describeDuration } from '../../reports/wording.ts';

const total = (of: (test: TestResult) => number) => (standing: Standing) =>
  standing.ran.reduce((sum, test) => sum + of(test), 0);

export function Plots({ history: { standings, isPartial } }: { history: SuiteHistory }) {
  const { passing = 0, known = 0, ran = [] } = standings.at(-1) ?? {};
  const ofLatest = `of the ${count(ran.length, 'test')} in the latest run`;
  return (
    <div class="plots">
      <Plot
        title="Pass rate"
        figure={isPartial ? `${passing} of ${known}` : undefined}
        detail={
          isPartial
            ? 'The whole suite has not been run here'
            : `${passing} of ${count(known, 'test')} passed when last run`
        }
        standings={standings}
        measure={(standing) => (100 * standing.passing) / standing.known}
        describe={(rate) => `${Math.floor(rate)}%`}
        top={100}
      />
      <Plot
        title="Test time"
        detail={ofLatest}
        standings={standings}
        measure={total((test) => test.durationMs)}
        describe={describeDuration}
      />
      <Plot
        title="Tokens"
        detail={ofLatest}
        standings={standings}
        measure={total(({ usage }) => usage.inputTokens + usage.outputTokens)}
        describe={(tokens) => count(tokens, 'token')}
      />
    </div>
  );
}

interface PlotProps {
  title: string;
  /** In place of the last value. */
  figure?: string;
  /** What the last value is of. */
  detail: string;
  standings: Standing[];
  measure: (standing: Standing) => number;
  describe: (value: number) => string;
  /** A fixed top of the scale. What a run falls short of it is shown in red. */
  top?: number;
}

function Plot({ title, figure, detail, standings, measure, describe, top }: PlotProps) {
  const values = standings.map(measure);
  const latest = standings.at(-1);
  const highest = top ?? Math.max(...values);
  return (
    <figure class="card plot">
      <figcaption>
        <span class="muted">{title}</span> <strong>{figure ?? describe(values.at(-1) ?? 0)}</strong>{' '}
        <small>{detail}</small>
      </figcaption>
      <small>{describe(highest)}</small>
      <div class="columns">
        {standings.map((standing) => {
          const label = `${describe(measure(standing))} after ${standing.runId}, which ran ${count(standing.ran.length, 'test')}`;
          return (
            <a href={runUrl(standing.runId)} class={top ? 'shortfall' : undefined} tabindex={-1} title={label}>
              <span
                class={top ? 'passed' : 'running'}
                style={`height:${(100 * measure(standing)) / (highest || 1)}%`}
              />
            </a>
          );
        })}
      </div>
      <small>
        <span>{count(standings.length, 'run')}</span>
        {latest && <Time at={latest.at} />}
      </small>
    </figure>
  );
}
