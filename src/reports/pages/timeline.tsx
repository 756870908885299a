import type { LineEvidence } from '../../program/result.ts';
import { count, describeDuration } from '../wording.ts';
import { LineDetails } from './line.tsx';
import { Picture } from './parts.tsx';

export interface TimelineProps {
  lines: LineEvidence[];
  /** The page when the test ended, which is the picture of the last line that ran, if that has none. */
  lastPicture?: string;
  pictureUrl: (name?: string) => string | undefined;
  /** Where the test can be taken up, just before a line. */
  continueUrl?: (position: number) => string;
}

/** A list of the lines, and a pane for each. The page's script shows one pane at a time. */
export function Timeline({ lines, lastPicture, pictureUrl, continueUrl }: TimelineProps) {
  const last = lines.findLastIndex(({ status }) => status !== 'not-run');
  const pictures = lines.map(
    (line, index) => pictureUrl(line.screenshot) ?? (index === last ? lastPicture : undefined),
  );
  return (
    <div class="timeline card" data-timeline={Math.max(last, 0) + 1}>
      <nav aria-label="Steps">
        <ol class="lines">
          {lines.map((line, index) => (
            <li class={line.status}>
              <a href={`#line-${index + 1}`}>
                <span class="position">{index + 1}</span>
                <span class="words">
                  {line.text}
                  <Signs line={line} />
                </span>
                {line.status !== 'not-run' && <small>{describeDuration(line.durationMs)}</small>}
              </a>
            </li>
          ))}
        </ol>
        <p class="keys" hidden>
          <kbd>←</kbd> <kbd>→</kbd> step through the lines
        </p>
      </nav>
      <div class="panes">
        {lines.map((line, index) => {
          const position = index + 1;
          const picture = pictures[index];
          const when = line.drawn === 'before' ? `as step ${position} acted` : `after step ${position}`;
          return (
            <section id={`line-${position}`} class={`pane ${line.status}`} aria-label={`Step ${position}`}>
              <div class="heading">
                <h3>
                  <span class="position">{position}</span> {line.text}
                </h3>
                <div class="actions">
                  <button type="button" data-step="-1" aria-label="Previous step" hidden>
                    ←
                  </button>
                  <button type="button" data-step="1" aria-label="Next step" hidden>
                    →
                  </button>
                  {continueUrl && index <= last && (
                    <a class="button" href={continueUrl(position)}>
                      Continue from this line
                    </a>
                  )}
                </div>
              </div>
              <LineDetails line={line} page={lines.slice(0, position).findLast(({ page }) => page)?.page}>
                {picture && (
                  <figure class="window">
                    <figcaption>
                      <span>{line.drawn !== 'before' && line.url}</span>
                      <span>{`The page ${when}${line.drawn ? ', redrawn' : ''}`}</span>
                    </figcaption>
                    <Picture url={picture} alt={`The page ${when}`} />
                  </figure>
                )}
              </LineDetails>
            </section>
          );
        })}
      </div>
    </div>
  );
}

/** What makes a line worth opening. */
function Signs({
  line: { status, requests = [], consoleErrors = [], messages = [], healed, resolvedBy },
}: {
  line: LineEvidence;
}) {
  const failures = requests.filter(({ failed }) => failed).length;
  const signs: [tone: string, words: string | false | undefined][] = [
    [status, status !== 'passed' && status.replace('-', ' ')],
    ['failed', failures > 0 && count(failures, 'failed request')],
    ['inconclusive', consoleErrors.length > 0 && count(consoleErrors.length, 'console error')],
    ['running', messages.length > 0 && count(messages.length, 'message')],
    ['healed', healed && 'healed'],
    ['skipped', resolvedBy === 'model' && 'by the model'],
  ];
  return <span class="signs">{signs.map(([tone, words]) => words && <span class={tone}>{words}</span>)}</span>;
}
