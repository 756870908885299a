import { setTimeout as sleep } from 'node:timers/promises';
import { has, type PageNode } from '../../../sight/tree.ts';
import { ActionError } from '../../action-error.ts';
import type { Receipt, UploadFile } from '../../input.ts';
import { DISABLED_CONTROL } from '../../obstacle.ts';
import { elementHandle } from '../probe-client.ts';
import type { Session } from '../session.ts';
import { click } from './pointer.ts';

const ONE_FILE = 'it takes only one file';

/** Sets a file input, or presses the styled button that stands for one and answers the file chooser. */
export async function upload(session: Session, node: PageNode, files: UploadFile[]): Promise<Receipt> {
  if (node.role === 'file') {
    if (has(node, 'disabled')) return DISABLED_CONTROL;
    const element = await elementHandle(node);
    if (files.length > 1 && (await element.getAttribute('multiple')) === null)
      return { obstacle: 'refuses', why: ONE_FILE };
    session.beginAction();
    await session.responsive(element.setInputFiles(files));
    return {};
  }
  // That none opens is reported below.
  const opening = session.page
    .waitForEvent('filechooser', { timeout: session.navigationTimeoutMs })
    .catch(() => undefined);
  // The click goes straight to Chromium, and would overtake the listener that Playwright is still setting up.
  await session.responsive(session.page.evaluate('0'));
  const clicked = await click(session, node);
  if (clicked.obstacle) return clicked;
  await session.look('ready');
  const chooser = await Promise.race([opening, sleep(session.options.stepTimeoutMs, undefined, { ref: false })]);
  if (!chooser) throw new ActionError('blocked', 'The click opened no file chooser.', { node, acted: true });
  if (files.length > 1 && !chooser.isMultiple())
    throw new ActionError('blocked', `Could not upload: ${ONE_FILE}.`, { node, acted: true });
  session.beginAction();
  await session.responsive(chooser.setFiles(files));
  return {};
}
