// Runs the misleading pages in Firefox, and in Chromium each that did not get its true verdict. It exits 1 on a difference.
import { Command } from 'commander';
import type { Browser } from 'playwright-core';
import { runJob } from '../src/agent/session/run-job.ts';
import type { DriverSource } from '../src/drivers/driver.ts';
import { launchBrowser } from '../src/drivers/playwright/browser.ts';
import { driversOn } from '../src/drivers/playwright/source.ts';
import { jobSchema } from '../src/program/job.ts';
import { loadPages, servePages } from './misleading.ts';

const HEARD = 'page close crash dialog console weberror request response requestfinished requestfailed framedetached';

const options = new Command()
  .option('--match <pattern>', 'only pages whose "kind name" matches', '')
  .option('--step-timeout <seconds>', 'as for plainproof run', Number, 2)
  .option('--parallel <n>', 'how many Firefoxes', Number, 2)
  .parse()
  .opts<{ match: string; stepTimeout: number; parallel: number }>();

/** A run gives each test a new context, which in Firefox costs thrice what one of these pages does. So one tab serves all. */
async function oneTab(browser: Browser): Promise<DriverSource> {
  const context = await browser.newContext();
  const tab = await context.newPage();
  const drivers = driversOn(context);
  return {
    async open(wanted) {
      for (const emitter of [context, tab]) for (const event of HEARD.split(' ')) emitter.removeAllListeners(event);
      for (const other of context.pages()) if (other !== tab) await other.close();
      await tab.evaluate('try { localStorage.clear(); sessionStorage.clear() } catch {}');
      await tab.mouse.move(0, 0);
      const driver = await drivers.open(wanted);
      // The probe is in place by now.
      Object.assign(context, { addInitScript: async () => {} });
      return driver;
    },
  };
}

const wanted = new RegExp(options.match);
const pages = (await loadPages('evals/misleading', 'literal')).filter(({ kind, name }) =>
  wanted.test(`${kind} ${name}`),
);
const app = await servePages(pages);

async function verdictOf({ id, lines }: (typeof pages)[number], drivers: DriverSource) {
  const job = jobSchema.parse({
    id,
    title: id,
    url: `${app.url}/${id}`,
    stepTimeoutMs: options.stepTimeout * 1000,
    lines: lines.map((text, at) => ({ text, role: at === lines.length - 1 ? 'expect' : 'step' })),
  });
  return (await runJob(job, drivers, { signal: new AbortController().signal })).verdict;
}

const chromium = await launchBrowser({ browserPath: process.env.PLAINPROOF_BROWSER_PATH });
const counts = { pages: pages.length, true: 0, asChromium: 0, unsupported: 0, different: 0 };
const waiting = [...pages];

async function work(): Promise<void> {
  const firefox = await launchBrowser({ browserName: 'firefox', firefoxPath: process.env.PLAINPROOF_FIREFOX_PATH });
  const drivers = await oneTab(firefox);
  for (let page = waiting.shift(); page; page = waiting.shift()) {
    const { status, cause, reason } = await verdictOf(page, drivers);
    if (status === page.truth) counts.true++;
    else if (cause === 'unsupported') counts.unsupported++;
    else {
      const other = await verdictOf(page, driversOn(chromium));
      counts[other.status === status ? 'asChromium' : 'different']++;
      if (other.status !== status || status !== 'inconclusive')
        console.log(`${page.kind} ${page.name}: ${status} in Firefox, ${other.status} in Chromium. ${reason}`);
    }
  }
  await firefox.close();
}

await Promise.all(Array.from({ length: options.parallel }, work));
await Promise.all([chromium.close(), app.close()]);
console.log(counts);
process.exitCode = counts.different ? 1 : 0;
