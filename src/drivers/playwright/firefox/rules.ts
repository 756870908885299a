import type { Browser, BrowserContext, BrowserContextOptions, Request } from 'playwright-core';
import { ActionError } from '../../action-error.ts';
import type { Origins } from '../../origins.ts';

/** Playwright has no request bodies from Firefox, so the relay adds this header, which names one. No server gets it. */
export const BODY_HEADER = 'x-plainproof-body';

/** What the relay does with the requests of one test. */
export interface Rules {
  origins: Origins;
  /** For the allowed origins only. Their names are in lower case. */
  headers: Map<string, string>;
  onStopped?(address: string): void;
  bodies: Map<string, Buffer>;
}

export interface Firefox {
  /** Whether it can be told a colour scheme, which releases up to 157 can't. */
  readonly emulatesMedia: boolean;
  /** It runs one test at a time, whose rules these are from now on. */
  follow(rules: Rules): void;
}

export const firefoxes = new WeakMap<Browser, Firefox>();
const rulesByContext = new WeakMap<BrowserContext, Rules>();

/** Nothing, in another browser. */
export const firefoxRules = (context: BrowserContext): Rules | undefined => rulesByContext.get(context);

/** Puts a context of Firefox under the test's rules, and says whether it was one. */
export async function governIfFirefox(
  context: BrowserContext,
  { hasTouch, isMobile, colorScheme }: BrowserContextOptions,
  origins: Origins,
  headers: Record<string, string> = {},
): Promise<boolean> {
  const browser = context.browser();
  const firefox = browser && firefoxes.get(browser);
  if (!firefox) return false;
  const lack =
    ((hasTouch || isMobile) && "Firefox can't act as a touch device. Give a viewport in place of the device") ||
    (colorScheme === 'dark' &&
      !firefox.emulatesMedia &&
      "This Firefox can't be set to a dark colour scheme. Leave that out");
  if (lack) {
    await context.close();
    throw new ActionError('unsupported', `${lack}, or run the test in Chromium.`);
  }
  const named = Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value] as const);
  const rules = { origins, headers: new Map(named), bodies: new Map() };
  rulesByContext.set(context, rules);
  firefox.follow(rules);
  return true;
}

/** The body of a request, in any browser. */
export function sentBody(request: Request): Buffer | undefined {
  const id = request.headers()[BODY_HEADER];
  if (id === undefined) return request.postDataBuffer() ?? undefined;
  return firefoxRules(request.frame().page().context())?.bodies.get(id);
}

export function sentHeaders(request: Request): Record<string, string> {
  const { [BODY_HEADER]: _id, ...headers } = request.headers();
  return headers;
}
