import { ActionError } from '../../drivers/action-error.ts';
import { withElement } from '../../drivers/actions/locate.ts';
import type { OpOf } from '../../program/program.ts';
import { describeTarget } from '../../program/target.ts';
import { find } from '../../sight/find.ts';
import { conclude } from '../run-check.ts';
import type { Step } from '../step.ts';
import { compareImages, type Difference } from './images.ts';
import { pollOffClock, waitMs } from './poll.ts';
import type { ServiceAttempt } from './services.ts';

async function picture({ driver, pictures }: ServiceAttempt, { target, ignore }: OpOf<'baseline'>): Promise<string> {
  const { root } = await driver.look('settled');
  const located = target && (await withElement(driver, target, async () => undefined));
  const png = await pictures.take({
    kind: 'still',
    of: located?.node,
    hidden: ignore && find(root, ignore).nodes,
  });
  if (!png) throw new ActionError('browser', 'The page could not be pictured.');
  return png;
}

export async function checkBaseline(attempt: ServiceAttempt, step: Step, written: OpOf<'baseline'>): Promise<void> {
  const { job, services, variables, attachments } = attempt;
  // The name stays as written, so that no secret and no {{unique}} gets into a file's name.
  const name = services.baselines.nameFor(written.name);
  const file = `${name}.png`;
  const check = variables.expand(written);
  const baseline = job.baselines?.[file];
  const attach = (suffix: string, base64: string): string => {
    attachments.push({ name: `${name}-${suffix}.png`, contentType: 'image/png', base64 });
    return `${name}-${suffix}.png`;
  };

  let png = '';
  let difference: Difference | undefined;
  const held = await pollOffClock(attempt, waitMs(attempt, undefined), async () => {
    const previous = png;
    png = await picture(attempt, check);
    const isStill = png === previous;
    if (!baseline) return isStill ? false : undefined;
    if (!isStill) difference = await compareImages(baseline, png, !check.tolerance);
    return (difference?.isSameSize && difference.percentage <= (check.tolerance ?? 0)) || undefined;
  });

  if (!baseline || !difference || (!held && job.updateBaselines && !job.frozen)) {
    services.baselines.offer(file, png);
    step.evidence.status = 'inconclusive';
    step.evidence.actions.push(`Took the screenshot ${attach('new', png)}, which has not been compared with anything`);
    return;
  }
  const pictures = held ? [] : [attach('expected', baseline), attach('actual', png), attach('diff', difference.diff())];
  conclude(attempt, step, {
    kind: 'computed',
    subject: describeTarget(check.target),
    expected: `look like its baseline ${file}${check.tolerance ? `, within ${check.tolerance}%` : ''}`,
    observed: `${difference.summary}${held ? '' : ` (${pictures.join(', ')}; --update-baselines accepts the change)`}`,
    held: held === true,
  });
}
