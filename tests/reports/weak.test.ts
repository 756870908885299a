import { expect, test } from 'vitest';
import { testRow } from '../../src/cli/result-text.ts';
import { summaryMarkdown } from '../../src/reports/markdown.ts';
import { runPages } from '../../src/tools/results-page.ts';
import { sampleRun, sampleTest } from './sample-run.ts';

const weak = sampleTest('idle', { weak: true, reason: 'It held before.' });
const run = sampleRun([sampleTest('sound'), weak]);

test('a weak pass is told with its reason, and ahead of the other passes', () => {
  expect(testRow(weak, { isTTY: false })).toMatch(/weak\): It held before\./);
  expect(summaryMarkdown(run).match(/passed, weak/g)).toHaveLength(1);
  const { text, data } = runPages(run, 0).build(2);
  expect(text).toMatch(/PASSED \(weak\) idle.*\n {2}Reason: It held before\./);
  expect(data.tests.map(({ id, weak: isWeak }) => [id, isWeak])).toEqual([
    ['idle', true],
    ['sound', undefined],
  ]);
});
