import { afterAll, beforeAll, expect } from 'vitest';
import { runJob } from '../../src/agent/session/run-job.ts';
import { launchBrowser } from '../../src/drivers/playwright/browser.ts';
import { driversOn } from '../../src/drivers/playwright/source.ts';
import { jobOf } from './jobs.ts';
import { startSite } from './site.ts';

/** "Expect: …" and "Given: …" give a line its role. */
export function lineOf(line) {
  if (typeof line !== 'string') return { role: 'step', ...line };
  const [, role, text] = /^(?:(Expect|Given): )?(.*)$/s.exec(line);
  return { text, role: { Expect: 'expect', Given: 'precondition' }[role] ?? 'step' };
}

/** The ref of the first element in a question's page view whose line holds the words. */
export function refOf(question, words) {
  const view = question.text.slice(question.text.indexOf('<page'));
  const at = view.indexOf(words);
  if (at < 0) throw new Error(`"${words}" is not in the view:\n${view}`);
  return [...view.slice(0, at + 1).matchAll(/\[([\w.]+)/g)].at(-1)[1];
}

/** A model that gives these answers in turn, and then the last one for ever. An answer may be a function of the question. */
export function scripted(...answers) {
  const questions = [];
  const ask = async (question) => {
    const next = answers[Math.min(questions.push(question), answers.length) - 1];
    const answer = typeof next === 'function' ? await next(question) : next;
    return {
      answer: Array.isArray(answer) ? { ops: answer, status: 'done' } : answer,
      usage: { modelCalls: 1, inputTokens: 10, outputTokens: 1 },
    };
  };
  return Object.assign(ask, { questions });
}

/** One real browser for a test file. Each run gets a site of its own, so tests can be concurrent. */
export function useEngine() {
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
    engine.browser = await launchBrowser({ browserPath: process.env.PLAINPROOF_BROWSER_PATH });
    engine.drivers = driversOn(engine.browser);
  });
  afterAll(async () => {
    await engine.browser?.close();
    for (const site of sites) site.close();
  });
  return engine;
}
