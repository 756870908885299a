import { afterAll, beforeAll, expect } from 'vitest';
import { runJob } from '../../src/agent/session/run-job.ts';
import { launchBrowser } from '../../src/drivers/playwright/browser.ts';
import { driversOn, launchSource } from '../../src/drivers/playwright/source.ts';
import { firefoxForTests } from './firefox.ts';
import { jobOf } from './jobs.ts';
import { startSite } from './site.ts';

/** "Expect: …" and "Given: …" give a line its role. */
export function lineOf(line) {
  if (typeof line !== 'string') return { role: 'step', ...line };
  const [, role, text] = /^(?:(Expect|Given): )?(.*)$/s.exec(line);
  return { text, role: { Expect: 'expect', Given: 'precondition' }[role] ?? 'step' };
}

/** One real browser for a test file. Each run gets a site of its own, so tests can be concurrent. */
export function useEngine(browserName = process.env.PLAINPROOF_TEST_BROWSER) {
  const sites = [];
  const engine = {
    browser: undefined,
    drivers: undefined,
    async site(pages) {
      const site = await startSite(typeof pages === 'string' ? { '/': pages } : pages);
      sites.push(site);
      return site;
    },
    /** `pages` is HTML, pages by path, or a site. Gives the verdict's fields, with the outcome's and `site`. */
    async run(pages, lines, { ask, signal = new AbortController().signal, ...more } = {}) {
      const site = pages.requests ? pages : await engine.site(pages);
      const job = jobOf(site.url, [], { stepTimeoutMs: 1500, lines: lines.map(lineOf), ...more });
      const outcome = await runJob(job, engine.drivers, { signal, ask });
      return { ...outcome.verdict, ...outcome, site };
    },
    /** All but the last line must hold on the page, and the last must fail. */
    async expectLastToFail(page, lines, options = { stepTimeoutMs: 200 }) {
      const { status, line, reason } = await engine.run(`<!doctype html><meta charset=utf-8>${page}`, lines, options);
      expect({ status, line }, reason).toEqual({ status: 'failed', line: lines.at(-1) });
    },
  };
  beforeAll(async () => {
    if (browserName === 'firefox') {
      engine.drivers = await launchSource({ browserName, firefoxPath: await firefoxForTests() });
      return;
    }
    engine.browser = await launchBrowser({ browserPath: process.env.PLAINPROOF_BROWSER_PATH });
    engine.drivers = driversOn(engine.browser);
  });
  afterAll(async () => {
    await (engine.browser ?? engine.drivers)?.close();
    for (const site of sites) site.close();
  });
  return engine;
}
