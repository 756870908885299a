import type { Page } from 'playwright-core';
import type { PageNode } from '../../../sight/tree.ts';
import { ActionError } from '../../action-error.ts';
import type { Point } from '../probe/protocol.ts';
import { elementHandle, frameOf } from '../probe-client.ts';

/** In the page, before the press. Gives what plays the drag once the pointer has arrived. */
function prepare(source: Element, from: Point) {
  let press: Event | undefined;
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  let path: EventTarget[] = [source];
  addEventListener(
    'mousedown',
    (event) => {
      press = event;
      path = event.composedPath();
    },
    options,
  );
  addEventListener(
    'dragstart',
    (event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    options,
  );
  return {
    /** Whether the browser would have begun a drag. */
    async play(to: Point | undefined): Promise<boolean> {
      stop.abort();
      const held = path.find((link) => link instanceof HTMLElement && link.draggable);
      if (!held || press?.defaultPrevented) return false;
      if (!to) return true;
      const about = { dataTransfer: new DataTransfer(), bubbles: true, cancelable: true, composed: true, view: window };
      let over: Element | undefined;
      for (const type of ['dragstart', 'drag', 'dragenter', 'dragover', 'dragover', 'drop', 'dragend']) {
        const isSource = ['dragstart', 'drag', 'dragend'].includes(type);
        const { x, y } = type === 'dragstart' ? from : to;
        if (type === 'dragenter' || type === 'dragover') {
          over = document.elementFromPoint(x, y) ?? undefined;
          while (over?.shadowRoot) {
            const inner: Element | null = over.shadowRoot.elementFromPoint(x, y);
            if (!inner || inner === over) break;
            over = inner;
          }
        }
        const isUnclaimed = (isSource ? held : over)?.dispatchEvent(
          new DragEvent(type, { ...about, clientX: x, clientY: y }),
        );
        if (type === 'dragstart' && !isUnclaimed) break;
        // A place takes a drop only by cancelling its last dragover.
        if (type === 'dragover' && isUnclaimed) over = undefined;
        await new Promise(requestAnimationFrame);
      }
      return true;
    },
  };
}

/**
 * Firefox's input can't carry out the browser's own drag and drop, so its events are played in the page. Call it
 * before the press, and what it gives before the release. A drag that follows the pointer is left alone.
 */
export async function standInForDrag(page: Page, source: PageNode, from: Point): Promise<(to: Point) => Promise<void>> {
  const prepared = await (await elementHandle(source)).evaluateHandle(prepare, from);
  return async (to) => {
    const isInFrame = frameOf(source) !== page.mainFrame();
    const isNative = await prepared.evaluate((drag, point) => drag.play(point), isInFrame ? undefined : to);
    if (!isNative || !isInFrame) return;
    await page.mouse.up();
    throw new ActionError('unsupported', "Firefox can't be made to drag and drop inside a frame.", { acted: true });
  };
}
