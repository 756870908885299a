import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { ActionError, firstLine } from '../drivers/action-error.ts';
import { Origins } from '../drivers/origins.ts';
import { sendHeaders } from '../drivers/playwright/interception.ts';
import { loadPlaywright } from '../drivers/playwright/load.ts';
import type { BrowserOptions } from '../program/browser-options.ts';
import type { Job } from '../program/job.ts';
import type { Variables } from './variables.ts';

export type ContextSource = Pick<Browser, 'newContext'> | BrowserContext;

const DEVICES: Record<string, BrowserContextOptions> = {
  desktop: {},
  mobile: { viewport: { width: 375, height: 812 }, isMobile: true, hasTouch: true },
  tablet: { viewport: { width: 820, height: 1180 }, isMobile: true, hasTouch: true },
};

/** The app's origin, the suite's other ones, and those that the test's own lines say to open. */
export function originsOf(job: Job, variables: Variables): Origins {
  if (job.onlyOrigins) return new Origins(job.onlyOrigins, true);
  const lines = [...job.lines, ...(job.login?.lines ?? [])];
  const written = variables.expand(
    variables.portable(
      lines.flatMap(({ text, program, variables: given }) => [text, JSON.stringify([program, given])]),
    ),
  );
  const spelled = written.flatMap(
    (text) =>
      text.match(
        /https?:\/\/[^\s"'“”<>)\]\\]+|(?<=\b(?:to|open|visit) ["']?)(?:localhost|[\w-]+(?:\.[\w-]+)+)(?::\d+)?(?=[/\s"']|\.?$)/gi,
      ) ?? [],
  );
  const addresses = [
    job.start ?? '',
    ...job.allowedOrigins,
    ...spelled.map((address) => address.replace(/[.,;]$/, '')),
  ];
  return new Origins([
    job.url,
    ...addresses.map((address) => variables.address(variables.expand(variables.portable(address)))),
  ]);
}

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

export function contextOptions(
  { device, viewport, locale, timezone, colorScheme, basicAuth }: BrowserOptions,
  url: string,
): BrowserContextOptions {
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
  return { ...base, viewport: viewport ?? base.viewport, locale, timezoneId: timezone, colorScheme, httpCredentials };
}

/** A fresh context for the test or, from a service that offers only one, that one. */
export async function openContext(
  source: ContextSource,
  job: Job,
  variables: Variables,
  origins: Origins,
): Promise<BrowserContext> {
  variables.require(JSON.stringify(job.browser));
  const browser = variables.expand(job.browser);
  const options = contextOptions(browser, job.url);
  const context = 'newContext' in source ? await source.newContext(options) : await adapt(source, options);
  const { headers } = browser;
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
