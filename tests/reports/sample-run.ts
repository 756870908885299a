import type { Evidence, RunResult, TestResult } from '../../src/program/result.ts';

const usage = { modelCalls: 0, inputTokens: 0, outputTokens: 0 };

export const HOSTILE =
  '<img src=x onerror="document.title=\'hit\'"></script> **bold** [link](https://example.test) `code` a|b [[ATTACHMENT|x]] &amp; ]]> \u001b[31mred\u0007\n::error::x\n# heading';

export function sampleTest(id: string, fields: Partial<TestResult> = {}): TestResult {
  const names = { id, title: `Test ${id}`, module: 'Stock', suite: 'Shop' };
  return {
    ...names,
    status: 'passed',
    reason: 'Every check held.',
    healed: false,
    durationMs: 100.5,
    usage,
    ...fields,
  };
}

export function failedTest(id: string, fields: Partial<TestResult> = {}): TestResult {
  return sampleTest(id, {
    status: 'failed',
    cause: 'check',
    reason: 'The stock of Floor Lamp is 13, not 12.',
    line: 'Floor Lamp has 12 in stock',
    expected: '12',
    observed: '13',
    ...fields,
  });
}

export function sampleRun(tests: TestResult[], fields: Partial<RunResult> = {}): RunResult {
  const summary = { total: tests.length, passed: 0, failed: 0, inconclusive: 0, error: 0, skipped: 0, cancelled: 0 };
  for (const test of tests) summary[test.status]++;
  return {
    runId: 'run-1',
    state: 'finished',
    name: 'Shop',
    model: 'none',
    startedAt: '2026-03-04T10:00:00.000Z',
    durationMs: 1234.5,
    summary: { ...summary, flaky: tests.filter((test) => test.flaky).length },
    usage,
    tests,
    ...fields,
  };
}

export function sampleEvidence(text = 'Floor Lamp has 12 in stock'): Evidence {
  const check = { kind: 'computed', subject: text, expected: 'be 12', observed: text, held: false } as const;
  return {
    lines: [
      {
        text: 'Click Stock',
        role: 'step',
        status: 'passed',
        actions: [text],
        checks: [],
        healed: [{ before: 'the "Stock" link', after: 'the "Inventory" link' }],
        reasons: [text],
        page: text,
        durationMs: 20,
      },
      { text, role: 'expect', status: 'failed', actions: [], checks: [check], durationMs: 80 },
    ],
    consoleErrors: [text],
    failedRequests: [{ method: 'GET', url: '/api/stock', status: 500 }],
    screenshot: 'final.png',
  };
}

export const PIXEL_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
