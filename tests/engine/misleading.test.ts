import { afterAll, expect, test } from 'vitest';
import { loadPages, servePages } from '../../evals/misleading.ts';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();
const pages = (await loadPages('evals/misleading', 'literal')).filter(({ kind }) =>
  ['scopes', 'reactions'].includes(kind),
);
const app = await servePages(pages);
afterAll(app.close);

/** Nothing on these pages settles the line, so a model or the author must. */
const UNDECIDED = [
  /^(toggle-on-by-a-class|dropdown-lists-more-than-its-choice|error-beside-a-field) /,
  /^(total-row-counted|line-total-for-the-total|filter-for-the-value|cookie-banner-for-the-dialog) \(broken/,
  /^(turn-off-unmarked-toggle|second-tab-of-the-page|menu-is-the-nav-bar) /,
  /^(unmarked-dialog-shows-an-error|stale-success-silent-500|heading-click-after-typing) \(broken/,
  /^(action-in-a-row-that-mentions-the-key|toast-from-first-save) \(broken/,
];

test.concurrent.each(pages)('$kind: $name', async (page) => {
  const { status, reason } = await engine.run({ url: `${app.url}/${page.id}`, requests: [] }, page.lines, {
    stepTimeoutMs: page.kind === 'scopes' ? 50 : 2000,
  });
  expect(status, reason).toBe(UNDECIDED.some((names) => names.test(page.name)) ? 'inconclusive' : page.truth);
});
