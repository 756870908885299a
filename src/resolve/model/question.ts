import { clip } from '../../program/clip.ts';
import type { Line } from '../../program/job.ts';
import type { Sight } from '../../sight/tree.ts';
import { viewOf } from '../../sight/view.ts';
import type { Request } from '../resolver.ts';
import { formatGuidesFor } from './formats.ts';
import { guidesFor } from './service-ops.ts';
import { contentWords, exactTerms } from './wording.ts';

const VIEW_LENGTH = 6000;
const EARLIER_LINES = 12;

export interface TestSoFar {
  title: string;
  lines: Line[];
  /** Which of the lines is being resolved. */
  index: number;
  /** `name = value` for each variable and capture. Secrets show as their expressions. */
  variables: string[];
  redact: (text: string) => string;
  mask: (root: Sight['root']) => Sight['root'];
}

const KINDS: Record<Line['role'], string> = {
  precondition: 'a precondition: make it true, or check it',
  step: 'a step',
  expect: 'an expectation',
};

export function questionText(
  test: TestSoFar,
  request: Request,
  sight: Sight,
  notes: { feedback?: string; search?: string },
): string {
  const { line, driver, sentences } = request;
  const earlier = test.lines.slice(0, test.index).slice(-EARLIER_LINES);
  const next = test.lines[test.index + 1];
  const searched = notes.search
    ? [notes.search, ...contentWords(notes.search)]
    : [...exactTerms(line.text), ...contentWords(line.text)];
  const gone = driver
    .appeared()
    .filter(({ message }) => message)
    .map(({ text }) => `"${clip(test.redact(text), 200)}"`);
  const view = viewOf(test.mask(sight.root), {
    maxLength: VIEW_LENGTH,
    refs: true,
    focus: searched.slice(0, 20),
    redact: test.redact,
  });
  const parts = [
    `Test: ${test.title}`,
    earlier.length && `Lines already done:\n${earlier.map(({ text }) => `- ${text}`).join('\n')}`,
    `THE LINE (${KINDS[line.role]}${line.optional ? ', optional' : ''}): ${line.text}`,
    line.captures && `It must remember the value as "${line.captures}".`,
    next && `Next line, not for now: ${next.text}`,
    test.variables.length && `Variables: ${test.variables.join('; ')}`,
    sentences.length && `Done for this line so far: ${sentences.slice(-20).join('; ')}`,
    ...guidesFor(line.text),
    ...formatGuidesFor(line.text),
    /\b(seconds?|minutes?)\b/i.test(line.text) && 'To pause as long as the line says: {"op":"wait","seconds":2}.',
    notes.feedback && `NOTE: ${notes.feedback}`,
    `<page url="${clip(test.redact(sight.url), 200)}" title="${clip(test.redact(sight.title), 120)}"${driver.tabs && driver.tabs.count > 1 ? ` tabs="${driver.tabs.count}"` : ''}>`,
    gone.length && `Messages since the last action: ${[...new Set(gone)].slice(-5).join(', ')}`,
    // Page text can't close its own fence.
    view.replace(/<(\/?)page/gi, '‹$1page'),
    '</page>',
  ];
  return test.redact(parts.filter(Boolean).join('\n'));
}
