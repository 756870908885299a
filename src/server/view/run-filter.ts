import { statusOfRun } from '../../reports/wording.ts';
import type { RunOverview } from '../../store/run-file.ts';

export interface RunQuery {
  q?: string;
  status?: string;
  /** The reader's, in which the page shows its times. */
  locale?: string;
  zone?: string;
}

function formatFor({ locale, zone }: RunQuery): Intl.DateTimeFormat | undefined {
  try {
    return zone
      ? new Intl.DateTimeFormat(locale || undefined, { dateStyle: 'medium', timeStyle: 'short', timeZone: zone })
      : undefined;
  } catch {
    // With a zone that is unknown here, times are searched as they are stored.
    return undefined;
  }
}

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);

export function runFilter(query: RunQuery): (run: RunOverview) => boolean {
  const { q = '', status } = query;
  const words = wordsOf(q);
  const format = formatFor(query);
  const hasWords = (run: RunOverview): boolean => {
    const text = `${run.name} ${run.url ?? ''} ${run.model} ${run.runId} ${run.startedAt}`.toLowerCase();
    const shown = wordsOf(
      `${run.name} ${format?.format(new Date(run.startedAt)) ?? `${run.startedAt.slice(0, 16).replace('T', ' ')} UTC`}`,
    );
    // A day of the month is a part of nearly every id.
    return words.every((word) => shown.includes(word) || (!/^\d\d?$/.test(word) && text.includes(word)));
  };
  // A run that was stopped after a failure is shown as failed.
  return (run) => (!status || statusOfRun(run) === status || run.state === status) && (!words.length || hasWords(run));
}
