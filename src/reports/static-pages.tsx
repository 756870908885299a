import { Document, renderPage } from './pages/document.tsx';
import { RunPage } from './pages/run-page.tsx';
import { SCRIPT } from './pages/script.ts';
import { STYLES } from './pages/styles.ts';
import { TestPage } from './pages/test-page.tsx';
import { type ReportInput, urlOfPath } from './report-input.ts';
import { headline, shownStatus } from './wording.ts';

/** `index.html` holds its own styles, so that it reads well alone. The pages of tests, in `folder`, share theirs. */
export function* staticPages(
  { result, evidence }: ReportInput,
  folder: string,
  fileNameOf: (testId: string) => string,
): Generator<[path: string, content: string]> {
  const pictureOf = (testId: string) => {
    const reported = evidence.get(testId);
    const name = reported?.evidence.screenshot;
    return name && reported.files.includes(name) ? urlOfPath(`${reported.path}/${name}`) : undefined;
  };
  yield [
    'index.html',
    renderPage(
      <Document title={`${result.name}: ${headline(result)}`}>
        <RunPage result={result} testUrl={(id) => `${folder}/${fileNameOf(id)}.html`} pictureOf={pictureOf} />
      </Document>,
    ),
  ];
  for (const test of result.tests) {
    const last = evidence.get(test.id);
    const pageOf = (attempt?: number) => `${fileNameOf(attempt ? `${test.id} attempt ${attempt}` : test.id)}.html`;
    for (const [attempt, reported] of [[undefined, last] as const, ...(last?.retried ?? [])]) {
      const fileUrl = (name: string) => urlOfPath(`../${reported?.path}/${name}`);
      const links = { runUrl: '../index.html', fileUrl, attemptUrl: pageOf };
      yield [
        `${folder}/${pageOf(attempt)}`,
        renderPage(
          <Document title={`${test.title}: ${shownStatus(test)}`} assets="page">
            <TestPage run={result} test={test} attempt={attempt} {...reported} {...links} />
          </Document>,
        ),
      ];
    }
  }
  if (result.tests.length === 0) return;
  yield [`${folder}/page.css`, STYLES];
  yield [`${folder}/page.js`, SCRIPT];
}
