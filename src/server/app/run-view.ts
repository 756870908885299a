import {
  describeDuration,
  describeTallies,
  endedTests,
  headline,
  isUnderWay,
  statusOfRun,
  tallies,
} from '../../reports/wording.ts';
import { type Child, element, present } from './element.ts';
import type { Actions, ShownTest, Standing } from './run-state.ts';
import { testRow } from './test-row.ts';

/** Each open test holds a picture, and the chat should not have to scroll past many. */
const OPENED_AT_FIRST = 1;
const ROWS_AT_FIRST = 8;

/** Draws a run. Rows are kept between drawings, so what a person has opened stays open. */
export class RunView {
  private readonly head = element('header', { role: 'status' });
  private readonly list = element('section', { ariaLabel: 'Tests' });
  private readonly foot = element('footer', {});
  private readonly problem = element('p', { className: 'problem', role: 'alert' });
  private readonly rows = new Map<string, HTMLElement>();
  private showsAll = false;

  constructor(
    root: HTMLElement,
    private readonly actions: Actions,
  ) {
    root.append(this.head, this.problem, this.list, this.foot);
  }

  /** In place of a run: it has not begun, or there is none. */
  say(title: string, detail?: string): void {
    this.head.replaceChildren(element('h1', {}, title), element('p', { className: 'muted' }, detail));
    for (const part of [this.list, this.foot, this.problem]) part.replaceChildren();
  }

  warn(message: string): void {
    this.problem.textContent = message;
  }

  show(standing: Standing, detail?: string): void {
    const { runId, tests, nextOffset, link, warnings = [] } = standing;
    this.problem.replaceChildren();
    this.head.replaceChildren(...present(headOf(standing, detail)));

    const shown = this.showsAll ? tests : tests.slice(0, ROWS_AT_FIRST);
    const rows = shown.map((test, index) => this.rowOf(runId, test, index));
    // Putting back the same rows would take the focus from them.
    const isSame = rows.length === this.list.children.length && rows.every((row, at) => row === this.list.children[at]);
    if (!isSame) this.list.replaceChildren(...rows);

    const showMore = () => {
      this.showsAll = true;
      if (shown.length < tests.length) this.show(standing, detail);
      else this.actions.showMore();
    };
    const { openLink } = this.actions;
    const hasMore = standing.summary !== undefined && (shown.length < tests.length || nextOffset !== undefined);
    this.foot.replaceChildren(
      ...present([
        ...warnings.map((warning) => element('p', { className: 'muted' }, `Warning: ${warning}`)),
        hasMore && element('button', { onclick: showMore }, 'Show more tests'),
        link && openLink && element('button', { onclick: () => openLink(link) }, 'Open the full report'),
      ]),
    );
  }

  private rowOf(runId: string, test: ShownTest, index: number): HTMLElement {
    const key = JSON.stringify([runId, test.id, test.status]);
    const open = index < OPENED_AT_FIRST && test.status !== 'passed' && test.status !== 'skipped';
    const row = this.rows.get(key) ?? testRow(test, open, () => this.actions.evidenceOf(runId, test.id));
    this.rows.set(key, row);
    return row;
  }
}

function headOf(standing: Standing, detail: string | undefined): Child[] {
  const { state, summary, kind = 'run', name, url, durationMs, progress, failure } = standing;
  const waiting = state === 'waiting' && element('p', { className: 'muted' }, 'Waiting for the assistant to answer.');
  if (!summary) {
    return [
      element('h1', {}, `The ${kind} is ${state}`),
      element('p', { className: 'muted' }, progress ?? failure ?? detail),
      isUnderWay(standing) && element('progress', {}),
      waiting,
    ];
  }
  const run = { state, summary };
  const facts = [name, url, describeTallies(run), durationMs !== undefined && describeDuration(durationMs)];
  const shares = tallies(run).map(([status, tests]) => {
    const share = element('span', { className: status });
    share.style.width = `${(100 * tests) / summary.total}%`;
    return share;
  });
  const meter = { ariaLabel: 'Tests done', ariaValueNow: `${endedTests(run)}`, ariaValueMax: `${summary.total}` };
  return [
    element('h1', { className: statusOfRun(run) }, headline(run)),
    element('p', { className: 'muted' }, facts.filter(Boolean).join(' · ')),
    element('div', { className: 'bar', role: 'progressbar', ...meter }, ...shares),
    waiting,
  ];
}
