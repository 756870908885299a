/** The floor for memory: one bare browser takes eight contexts through the flow, and draws one pixel of each. */
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { loadPagesOnly } from './floor.ts';

/** Long enough for the memory to be read with all eight open. */
const HOLD_MS = 600;

const browser = await chromium.launch({ executablePath: process.env.PLAINPROOF_BROWSER_PATH });
await Promise.all(
  Array.from({ length: 8 }, async () => {
    const page = await browser.newPage();
    await (await page.context().newCDPSession(page)).send('Emulation.setVisibleSize', { width: 1, height: 1 });
    await loadPagesOnly(page, process.argv[2] ?? '');
  }),
);
await sleep(HOLD_MS);
await browser.close();
