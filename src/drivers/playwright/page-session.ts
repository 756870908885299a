import type { CDPSession, Page } from 'playwright-core';
import { shortenSends } from './direct.ts';

const sessions = new WeakMap<Page, Promise<CDPSession>>();

/** Chromium's own protocol for a tab. It has one session for its whole life, since each adds to every navigation. */
export function sessionOf(page: Page): Promise<CDPSession> {
  const session = sessions.get(page) ?? page.context().newCDPSession(page).then(shortenSends);
  sessions.set(page, session);
  return session;
}
