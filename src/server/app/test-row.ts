import { messageOf } from '../../program/user-error.ts';
import { describeCause, reasonBeyondFacts, shownStatus } from '../../reports/wording.ts';
import { element, present } from './element.ts';
import type { ShownEvidence, ShownTest } from './run-state.ts';

/** One test. Its steps and picture are fetched when it is first opened. */
export function testRow(test: ShownTest, open: boolean, evidenceOf: () => Promise<ShownEvidence>): HTMLElement {
  const status = shownStatus(test);
  const hasPassed = test.status === 'passed';
  const evidence = element('div', { className: 'evidence' });
  const row = element(
    'details',
    { open },
    element(
      'summary',
      {},
      element('span', { className: `badge ${status}` }, status),
      element('span', { className: 'title' }, test.title),
      element(
        'span',
        { className: 'muted' },
        [test.module, test.healed && 'healed', test.weak && 'weak'].filter(Boolean).join(', '),
      ),
    ),
    test.line && element('p', {}, `${describeCause(test)}: `, element('i', {}, test.line)),
    (test.expected !== undefined || test.observed !== undefined) &&
      element('dl', {}, fact('Expected', test.expected), fact('Observed', test.observed)),
    !hasPassed && element('p', { className: 'muted' }, reasonBeyondFacts(test)),
    evidence,
  );
  let isLoaded = false;
  row.addEventListener('toggle', async () => {
    if (!row.open || isLoaded) return;
    isLoaded = true;
    try {
      evidence.replaceChildren(...evidenceParts(await evidenceOf(), test));
    } catch (error) {
      isLoaded = false;
      evidence.replaceChildren(element('p', { className: 'muted' }, `No evidence to show: ${messageOf(error)}`));
    }
  });
  return row;
}

function fact(label: string, value = ''): HTMLElement {
  return element('div', { className: label.toLowerCase() }, element('dt', {}, label), element('dd', {}, value));
}

function evidenceParts({ lines, picture }: ShownEvidence, test: ShownTest): (Node | string)[] {
  const steps = lines.map(({ number, text, status }) => {
    const word = status !== 'passed' && element('span', { className: 'muted' }, ` (${status.replace('-', ' ')})`);
    return element('li', { value: number, className: status }, text, word);
  });
  const image = picture && element('img', { src: picture, alt: `The page at the end of "${test.title}"` });
  return present([image, steps.length > 0 && element('ol', {}, ...steps)]);
}
