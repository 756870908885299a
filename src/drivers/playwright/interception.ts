import { randomUUID } from 'node:crypto';
import type { Browser, BrowserContext, CDPSession } from 'playwright-core';
import type { Origins } from '../origins.ts';

interface Guard {
  origins: Origins;
  onStopped(address: string): void;
}

/** By Chromium's id for a context. */
type Guards = Map<string | undefined, Guard>;

const guardsByBrowser = new WeakMap<Browser, Promise<Guards>>();

async function stopNavigations(cdp: CDPSession): Promise<Guards> {
  const guards: Guards = new Map();
  const guardAgainst = async (address: string, targetId: string): Promise<Guard | undefined> => {
    if ([...guards.values()].every(({ origins }) => origins.allows(address))) return undefined;
    // A frame may come from anywhere. It is no target, or none of this type.
    const { targetInfo } = (await cdp.send('Target.getTargetInfo', { targetId }).catch(() => undefined)) ?? {};
    const guard = targetInfo?.type === 'page' ? guards.get(targetInfo.browserContextId) : undefined;
    return guard?.origins.allows(address) ? undefined : guard;
  };
  cdp.on('Fetch.requestPaused', async ({ requestId, request, frameId }) => {
    const guard = await guardAgainst(request.url, frameId);
    guard?.onStopped(request.url);
    const answer = guard
      ? cdp.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' })
      : cdp.send('Fetch.continueRequest', { requestId });
    // The tab may have closed, and its request with it.
    await answer.catch(() => {});
  });
  await cdp.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }] });
  return guards;
}

/**
 * Stops navigations off the allowed origins before they are sent. It listens on the browser, since a new tab's first
 * request is out before the tab can be reached. Playwright's routing would see no redirects, and turns off the cache.
 */
export async function guardContext(
  context: BrowserContext,
  tab: CDPSession,
  origins: Origins,
  onStopped: Guard['onStopped'],
): Promise<void> {
  const browser = context.browser();
  if (browser && !guardsByBrowser.has(browser))
    guardsByBrowser.set(browser, browser.newBrowserCDPSession().then(stopNavigations));
  // A browser service may keep its browser to itself, and then the first tab is all that can be guarded.
  const shared = browser && (await guardsByBrowser.get(browser)?.catch(() => undefined));
  const guards = shared ?? (await stopNavigations(tab));
  const { browserContextId } = (await tab.send('Target.getTargetInfo')).targetInfo;
  guards.set(browserContextId, { origins, onStopped });
  context.once('close', () => guards.delete(browserContextId));
}

/**
 * Adds headers to requests for the allowed origins. Playwright carries a route's headers along redirects, wherever
 * those lead, so the route adds only a mark, which is exchanged for the headers at each hop.
 */
export async function sendHeaders(
  context: BrowserContext,
  origins: Origins,
  headers: Record<string, string>,
): Promise<void> {
  const mark = `x-plainproof-${randomUUID()}`;
  const own = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
  // Without Chromium's protocol, the route adds the headers itself.
  const cdp = await context
    .browser()
    ?.newBrowserCDPSession()
    .catch(() => undefined);
  cdp?.on('Fetch.requestPaused', ({ requestId, request }) => {
    const sent = Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value] as const);
    const { [mark]: isOurs, ...others } = Object.fromEntries(sent);
    const all = Object.entries(origins.allows(request.url) ? { ...others, ...own } : others);
    const changed = isOurs ? all.map(([name, value]) => ({ name, value })) : undefined;
    // The tab may have closed, and its request with it.
    cdp.send('Fetch.continueRequest', { requestId, headers: changed }).catch(() => {});
  });
  await cdp?.send('Fetch.enable');
  // The browser may have gone already.
  context.once('close', () => cdp?.detach().catch(() => {}));
  await context.route(
    (url) => origins.allows(url.href),
    (route) => route.fallback({ headers: { ...route.request().headers(), ...(cdp ? { [mark]: '1' } : own) } }),
  );
}
