import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { ActionError, firstLine } from '../action-error.ts';
import type { DriverOptions } from '../driver.ts';
import { governIfFirefox } from './firefox/rules.ts';
import { sendHeaders } from './interception.ts';
import { loadPlaywright } from './load.ts';

export type ContextSource = Pick<Browser, 'newContext'> | BrowserContext;

const DEVICES: Record<string, BrowserContextOptions> = {
  desktop: {},
  mobile: { viewport: { width: 375, height: 812 }, isMobile: true, hasTouch: true },
  tablet: { viewport: { width: 820, height: 1180 }, isMobile: true, hasTouch: true },
};

function deviceOptions(name: string): BrowserContextOptions {
  const { devices } = loadPlaywright();
  const known = Object.entries({ ...devices, ...DEVICES }).find(
    ([device]) => device.toLowerCase() === name.toLowerCase(),
  );
  if (!known)
    throw new ActionError(
      'precondition',
      `There is no device called "${name}". Use mobile, tablet or a Playwright device name, such as "Pixel 7".`,
    );
  return known[1];
}

export function contextOptions({ url, browser = {}, isConfined }: DriverOptions): BrowserContextOptions {
  const { device, viewport, locale, timezone, colorScheme, basicAuth } = browser;
  try {
    if (locale || timezone) new Intl.DateTimeFormat(locale, { timeZone: timezone }).format();
  } catch (error) {
    throw new ActionError(
      'precondition',
      `${firstLine(error)}. A locale is like de-DE, and a time zone like Europe/Berlin.`,
    );
  }
  const base = device ? deviceOptions(device) : {};
  const httpCredentials = basicAuth && { ...basicAuth, origin: new URL(url).origin };
  return {
    ...base,
    viewport: viewport ?? base.viewport,
    locale,
    timezoneId: timezone,
    colorScheme,
    httpCredentials,
    ...(isConfined && { serviceWorkers: 'block', acceptDownloads: false }),
  };
}

/** A fresh context for the test or, from a service that offers only one, that one. */
export async function openContext(source: ContextSource, wanted: DriverOptions): Promise<BrowserContext> {
  const { origins, browser = {} } = wanted;
  const options = contextOptions(wanted);
  const context = 'newContext' in source ? await source.newContext(options) : await adapt(source, options);
  const { headers } = browser;
  if (await governIfFirefox(context, options, origins, headers)) return context;
  if (headers) await sendHeaders(context, origins, headers);
  return context;
}

/** Applies what can still be set on a context that exists already. */
async function adapt(context: BrowserContext, options: BrowserContextOptions): Promise<BrowserContext> {
  const { viewport, colorScheme, locale, timezoneId, httpCredentials, hasTouch, userAgent } = options;
  const page = context.pages()[0] ?? (await context.newPage());
  await page.setViewportSize(viewport ?? { width: 1280, height: 720 });
  if (colorScheme) await page.emulateMedia({ colorScheme });
  if (httpCredentials) await context.setHTTPCredentials(httpCredentials);
  if (!locale && !timezoneId && !hasTouch && !userAgent) return context;
  const cdp = await context.newCDPSession(page);
  if (timezoneId) await cdp.send('Emulation.setTimezoneOverride', { timezoneId });
  if (hasTouch) await cdp.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  if (locale) await cdp.send('Emulation.setLocaleOverride', { locale });
  if (locale || userAgent)
    await cdp.send('Emulation.setUserAgentOverride', { userAgent: userAgent ?? '', acceptLanguage: locale });
  return context;
}
