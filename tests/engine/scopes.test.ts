import { expect, test } from 'vitest';
import { loadPages } from '../../evals/misleading.ts';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();
const pages = (await loadPages('evals/misleading', 'literal')).filter(({ kind }) => kind === 'scopes');

/** Nothing on these pages settles the line, so a model or the author must. */
const UNDECIDED = [
  /^(toggle-on-by-a-class|dropdown-lists-more-than-its-choice|error-beside-a-field) /,
  /^(total-row-counted|line-total-for-the-total|filter-for-the-value|cookie-banner-for-the-dialog) \(broken/,
  /^action-in-a-row-that-mentions-the-key \(broken/,
];

test.concurrent.each(pages)('a line is held to the part of the page that it names: $name', async (page) => {
  const { status, reason } = await engine.run(page.html, page.lines, { stepTimeoutMs: 50 });
  expect(status, reason).toBe(UNDECIDED.some((names) => names.test(page.name)) ? 'inconclusive' : page.truth);
});
