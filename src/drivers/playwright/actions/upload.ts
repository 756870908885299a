import { setTimeout as sleep } from 'node:timers/promises';
import type { Target } from '../../../program/target.ts';
import { descendants, has, lineage, type PageNode, type Sight } from '../../../sight/tree.ts';
import { ActionError } from '../../action-error.ts';
import { elementHandle } from '../probe-client.ts';
import type { Session } from '../session.ts';
import { type Located, pickOne, withElement } from './locate.ts';
import { click } from './pointer.ts';

export interface UploadFile {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

const ONE_FILE = 'it takes only one file';

function pickInput(sight: Sight, target: Target | undefined): PageNode | ActionError {
  if (!target) return pickOne(sight, { role: 'file' });
  const tries = [{ ...target, role: 'file' }, target, { ...target, role: undefined }].map((attempt) =>
    pickOne(sight, attempt),
  );
  return tries.find((found) => !(found instanceof ActionError)) ?? pickOne(sight, target);
}

/** Sets a file input, or presses the styled button that stands for one and answers the file chooser. */
export function upload(session: Session, target: Target | undefined, files: UploadFile[]): Promise<Located> {
  return withElement(
    session,
    (sight) => pickInput(sight, target),
    async (node) => {
      const holder = lineage(node).find(({ tag }) => tag === 'label') ?? node;
      const input = descendants(holder).find(({ role }) => role === 'file');
      if (input) {
        if (has(input, 'disabled')) return { obstacle: 'it is disabled' };
        const element = await elementHandle(input);
        if (files.length > 1 && (await element.getAttribute('multiple')) === null) return { obstacle: ONE_FILE };
        session.beginAction();
        await session.responsive(element.setInputFiles(files));
        return undefined;
      }
      const opening = session.page
        .waitForEvent('filechooser', { timeout: session.navigationTimeoutMs })
        .catch(() => undefined);
      const obstacle = await click(session, node);
      if (obstacle) return obstacle;
      await session.look('ready');
      const chooser = await Promise.race([opening, sleep(session.options.stepTimeoutMs, undefined, { ref: false })]);
      if (!chooser) throw new ActionError('blocked', 'The click opened no file chooser.', { node, acted: true });
      if (files.length > 1 && !chooser.isMultiple())
        throw new ActionError('blocked', `Could not upload: ${ONE_FILE}.`, { node, acted: true });
      session.beginAction();
      await session.responsive(chooser.setFiles(files));
      return undefined;
    },
  );
}
