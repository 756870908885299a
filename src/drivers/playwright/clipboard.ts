import type { BrowserContext, Page } from 'playwright-core';
import { z } from 'zod';
import { sessionOf } from './page-session.ts';
import { COPY_MARK, type Copied } from './probe/protocol.ts';
import { callProbe } from './probe-client.ts';

const PASTE_KEY = /\+(v|KeyV|Insert|Numpad0)$|^Paste$/i;
const copiedSchema = z.record(z.string(), z.string());

const allowed = new WeakSet<BrowserContext>();

/** Chrome lets a click copy, but its headless shell refuses. Playwright's own call would deny all other permissions. */
export async function allowCopying(page: Page): Promise<void> {
  if (allowed.has(page.context())) return;
  allowed.add(page.context());
  const cdp = await sessionOf(page);
  const { browserContextId } = (await cdp.send('Target.getTargetInfo')).targetInfo;
  const permission = { name: 'clipboard-write' };
  // A browser that takes no such call keeps its own default.
  await cdp.send('Browser.setPermission', { permission, setting: 'granted', browserContextId }).catch(() => {});
}

/** All contexts of a browser have one clipboard. So each test keeps what it has copied, and pastes nothing else. */
export class Clipboard {
  private copied = '{}';

  constructor(context: BrowserContext) {
    context.on('console', (message) => {
      if (message.text().startsWith(COPY_MARK)) this.copied = message.text().slice(COPY_MARK.length);
    });
  }

  async beforePress(page: Page, key: string): Promise<void> {
    if (!PASTE_KEY.test(key)) return;
    const own: Copied = copiedSchema.parse(JSON.parse(this.copied));
    // A frame that has no document yet, or has gone, takes no paste.
    const frames = page.frames().filter((frame) => frame.url());
    await Promise.all(frames.map((frame) => callProbe(frame, 'expectPaste', own).catch(() => {})));
  }
}
