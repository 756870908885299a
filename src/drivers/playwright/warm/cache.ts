import type { CDPSession, Page, Request, Response } from 'playwright-core';

const CODE_TYPES = new Set(['script', 'stylesheet', 'font']);
/** The renderer keeps no copy of these beside the browser's. */
const DATA_TYPES = new Set(['document', 'fetch', 'xhr', 'eventsource', 'ping']);
const NAMED_BY_CONTENT = /[-._/](?=\d*[a-f])(?=[a-f]*\d)[\da-f]{8,}(\.\w+)+$/;
const VARIES_HARMLESSLY = /^(\s*(accept|accept-encoding|origin)\s*(,|$))*$/i;
/** Beyond this, loading the app's files again costs less. */
const MAX_EVICTIONS = 100;

/** Whether the server has said that every visitor gets this file, or will be asked again for each. */
async function isSameForAll(response: Response | undefined): Promise<boolean> {
  const type = response?.request().resourceType() ?? '';
  if (!response || ![200, 304].includes(response.status()) || !(CODE_TYPES.has(type) || type === 'image')) return false;
  const { 'cache-control': control = '', vary = '', etag, 'set-cookie': cookie } = await response.allHeaders();
  const says = (directive: string): boolean =>
    control
      .toLowerCase()
      .split(/\s*,\s*/)
      .includes(directive);
  if (cookie !== undefined || /private/i.test(control) || !VARIES_HARMLESSLY.test(vary)) return false;
  if (says('no-cache') || says('max-age=0')) return etag !== undefined && !/stale-/i.test(control);
  // An image with such a name may be a record's, and change with it.
  const isNamedByContent = CODE_TYPES.has(type) && NAMED_BY_CONTENT.test(new URL(response.url()).pathname);
  return isNamedByContent || (says('public') && says('immutable'));
}

/** Takes all that a test loaded out of the cache, except the app's own files. The tab must be empty. */
export async function forgetAnswers(
  page: Page,
  cdp: CDPSession,
  exchanges: [Request, Response | undefined][],
): Promise<void> {
  const reads = exchanges.filter(([request]) => request.method() === 'GET');
  const mayStay = await Promise.all(reads.map(([, response]) => isSameForAll(response)));
  const unwanted = reads.filter((_, index) => !mayStay[index]);
  const stored = unwanted.filter(([, response]) => !/no-store/i.test(response?.headers()['cache-control'] ?? ''));
  const addresses = [...new Set(stored.map(([request]) => request.url()))];
  if (addresses.length > MAX_EVICTIONS || !(await evict(page, cdp, addresses)))
    await cdp.send('Network.clearBrowserCache');
  if (unwanted.every(([request]) => DATA_TYPES.has(request.resourceType()))) return;
  // Switching the cache off empties the renderer's part of it.
  await Promise.all([
    cdp.send('Network.enable'),
    cdp.send('Network.setCacheDisabled', { cacheDisabled: true }),
    cdp.send('Network.setCacheDisabled', { cacheDisabled: false }),
    cdp.send('Network.disable'),
  ]);
}

/**
 * The browser has no call that drops one entry. But it drops an entry before it reloads it, and a tab that is offline
 * gets no further, so no server hears of this. True if each reload got exactly that far.
 */
async function evict(page: Page, cdp: CDPSession, addresses: string[]): Promise<boolean> {
  if (!addresses.length) return true;
  const left = new Set(addresses);
  const note = (request: Request): boolean =>
    request.failure()?.errorText === 'net::ERR_INTERNET_DISCONNECTED' && left.delete(request.url());
  page.on('requestfailed', note);
  await page.context().setOffline(true);
  // The network's process answers this only once it has gone offline.
  await cdp.send('Network.getCookies', { urls: addresses.slice(0, 1) });
  const reload = "(address) => fetch(address, { cache: 'reload', mode: 'no-cors', credentials: 'include' })";
  const expression = `Promise.allSettled(${JSON.stringify(addresses)}.map(${reload}))`;
  await cdp.send('Runtime.evaluate', { expression, awaitPromise: true });
  await page.context().setOffline(false);
  page.off('requestfailed', note);
  return left.size === 0;
}
