import type { Frame } from 'playwright-core';
import type { PageNode } from '../../sight/tree.ts';
import type { PictureOptions } from '../driver.ts';
import { OUTLINES } from '../outlines.ts';
import { callProbe, elementHandle, frameOf } from './probe-client.ts';
import type { Session } from './session.ts';

const QUALITY = 60;
const TIMEOUT_MS = 10_000;
const STILL = { animations: 'disabled', caret: 'hide', scale: 'css', timeout: 30_000 } as const;

type Take = () => Promise<string | undefined>;

export const screenshot = (session: Session, options: PictureOptions): Promise<string | undefined> =>
  pictureOf(session, options, () => (options.kind === 'still' ? still(session, options.of) : capture(session)));

export const videoFrame = (session: Session, options: PictureOptions): Promise<string | undefined> =>
  pictureOf(session, options, async () => {
    const cdp = await session.tabs.cdp();
    if (cdp)
      return (await session.responsive(cdp.send('Page.captureScreenshot', { format: 'webp', quality: 70 })))?.data;
    return (await session.page.screenshot({ type: 'webp', quality: 70, timeout: TIMEOUT_MS })).toString('base64');
  });

async function still({ page }: Session, node: PageNode | undefined): Promise<string> {
  const image = node ? (await elementHandle(node)).screenshot(STILL) : page.screenshot({ ...STILL, fullPage: true });
  return (await image).toString('base64');
}

/** Secrets are looked for once the tab's turn has come, so that none can appear during the wait. */
function pictureOf(session: Session, options: PictureOptions, take: Take): Promise<string | undefined> {
  const masked: Take = () => whileMasked(session, options, take);
  return session.drawnArea?.whileWhole(masked) ?? masked();
}

/** Takes a picture with secrets painted over. Nothing, when the page can't be pictured safely. */
async function whileMasked(
  session: Session,
  { masks, outlined = [], tone = 'failed', hidden = [] }: PictureOptions,
  take: Take,
): Promise<string | undefined> {
  if (session.dialogs.open) return undefined;
  try {
    const masked = [...hidden, ...(masks ? masks((await session.look('none')).root) : [])];
    const frames = [...new Set([...masked, ...outlined].flatMap((node) => frameOf(node) ?? []))].filter(
      (frame) => !frame.isDetached(),
    );
    const keysIn = (frame: Frame, nodes: PageNode[]): number[] =>
      nodes.filter((node) => frameOf(node) === frame).map(({ key }) => key);
    await session.responsive(
      Promise.all(
        frames.map((frame) =>
          callProbe(frame, 'decorate', keysIn(frame, masked), keysIn(frame, outlined), OUTLINES[tone]),
        ),
      ),
    );
    const image = await take();
    await session.responsive(Promise.all(frames.map((frame) => callProbe(frame, 'decorate', [], []))));
    return image;
  } catch {
    // Evidence that can't be had changes no verdict.
    return undefined;
  }
}

async function capture(session: Session): Promise<string | undefined> {
  const cdp = await session.tabs.cdp();
  // Chromium's own call costs a third less than Playwright's, which is left for when it fails.
  const direct = await session.responsive(
    cdp
      ?.send('Page.captureScreenshot', { format: 'jpeg', quality: QUALITY, optimizeForSpeed: true })
      .catch(() => undefined) ?? Promise.resolve(undefined),
  );
  return (
    direct?.data ??
    (await session.page.screenshot({ type: 'jpeg', quality: QUALITY, scale: 'css', timeout: TIMEOUT_MS })).toString(
      'base64',
    )
  );
}
