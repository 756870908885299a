import type { Audit } from '../../program/audit.ts';
import { conclude } from '../run-check.ts';
import type { Step } from '../step.ts';
import { cannotAudit } from './audits.ts';
import type { ServiceAttempt } from './services.ts';

const COMPARISONS: Record<Audit['is'], { words: string; holds: (seen: number, budget: number) => boolean }> = {
  less: { words: 'under ', holds: (seen, budget) => seen < budget },
  'at-most': { words: 'at most ', holds: (seen, budget) => seen <= budget },
  'at-least': { words: 'at least ', holds: (seen, budget) => seen >= budget },
  greater: { words: 'over ', holds: (seen, budget) => seen > budget },
  equals: { words: '', holds: (seen, budget) => seen === budget },
};

export async function checkAudit(attempt: ServiceAttempt, step: Step, { metric, is, value }: Audit): Promise<void> {
  const { services, clock, signal, secrets, attachments, job } = attempt;
  if (services.mocks.isInUse)
    throw cannotAudit("An audit loads the page in a browser of its own, where the test's mocks don't apply.");
  const kind = metric === 'accessibility' ? metric : 'performance';
  const { metrics, broken, report } = await clock.pausedFor(() => services.audits.measure(kind, signal));
  const base64 = Buffer.from(secrets.redactAs('name', report)).toString('base64');
  if (!attachments.some((attachment) => attachment.base64 === base64))
    attachments.push({
      name: `${kind}-line-${job.lines.indexOf(step.line) + 1}.txt`,
      contentType: 'text/plain',
      base64,
    });

  const subject = metric === 'accessibility' ? 'the accessibility score' : metric;
  const seen = metrics[metric];
  if (seen === undefined)
    throw cannotAudit(`The audit gave no figure for ${subject}, as happens on a page that paints nothing.`);
  const unit = metric === 'LCP' || metric === 'TTFB' ? ' ms' : '';
  conclude(attempt, step, {
    kind: 'computed',
    subject,
    expected: `be ${COMPARISONS[is].words}${value}${unit}`,
    observed: `${seen}${unit}${broken.length ? ` (${broken.join('; ')})` : ''}`,
    held: COMPARISONS[is].holds(seen, value),
  });
}
