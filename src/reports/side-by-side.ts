import { idWithoutBrowser } from '../program/browser-names.ts';
import type { TestResult } from '../program/result.ts';
import { groupBy } from './group-by.ts';
import { count } from './wording.ts';

/** One test, with its result in each of the run's browsers. */
export interface Row extends Pick<TestResult, 'id' | 'title' | 'module' | 'suite' | 'tags'> {
  /** In the order of the browsers. A test may not have run in one, or not yet. */
  results: (TestResult | undefined)[];
  differs: boolean;
}

export interface SideBySide {
  browsers: string[];
  rows: Row[];
}

/** Nothing, for a run in one browser. */
export function sideBySide(tests: TestResult[]): SideBySide | undefined {
  const browsers = [...new Set(tests.flatMap(({ browser }) => browser ?? []))];
  if (browsers.length < 2) return undefined;
  const rows = [...groupBy(tests, idWithoutBrowser)].flatMap(([id, own]): Row[] => {
    const results = browsers.map((browser) => own.find((test) => test.browser === browser));
    const differs = new Set(own.map(({ status }) => status)).size > 1;
    return own
      .slice(0, 1)
      .map(({ title, module, suite, tags }) => ({ id, title, module, suite, tags, results, differs }));
  });
  return { browsers, rows };
}

export function describeBrowsers({ browsers, rows }: SideBySide): string {
  const scores = browsers.map((browser, at) => {
    const own = rows.flatMap(({ results }) => results[at] ?? []);
    return `${own.filter(({ status }) => status === 'passed').length} of ${own.length} passed in ${browser}`;
  });
  const differing = rows.filter(({ differs }) => differs).length;
  return `${scores.join(', ')}. The browsers differ on ${differing ? count(differing, 'test') : 'no test'}.`;
}
