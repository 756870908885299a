import type { Browser, Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { evaluate } from '../../src/checks/evaluate.ts';
import { callProbe, snapshotFrames } from '../../src/drivers/playwright/probe-client.ts';
import { probeSource } from '../../src/drivers/playwright/probe-source.ts';
import { type Case, STYLES } from './recipes.ts';

// Each case has a frame of its own, so that it has its own window to be fixed to and scrolled in.

const [WIDTH, HEIGHT, COLUMNS, ROWS] = [320, 180, 5, 5];
/** A smaller change in a colour's level is not seen. */
const FAINTEST = 8;

export type Outcome = 'right' | 'false pass' | 'false alarm' | 'inconclusive';

export interface Verdict extends Case {
  line: 'is shown' | 'is not shown';
  isShown: boolean;
  outcome: Outcome;
}

const wordFor = (index: number): string => `Wq${String.fromCharCode(97 + index)}xk`;

function blankPage(): string {
  const css = `body{margin:0;display:flex;flex-wrap:wrap}iframe{border:0;width:${WIDTH}px;height:${HEIGHT}px}`;
  const frame = `<iframe srcdoc="<!doctype html><style>${STYLES.replaceAll('"', '&quot;')}</style>"></iframe>`;
  return `<!doctype html><style>${css}</style>${frame.repeat(COLUMNS * ROWS)}`;
}

/** Runs a function's source on each frame's window. */
async function inEachFrame(page: Page, source: string): Promise<void> {
  await page.evaluate(`Array.from(window).forEach(${source})`);
}

/** As a person can: only what has a scrollbar moves. */
const SCROLL_TO_TEXT = `(window) => {
  const { document, innerWidth, innerHeight } = window;
  const text = document.getElementById('text');
  const range = document.createRange();
  range.selectNodeContents(text);
  const centre = (pane, view, { overflowX, overflowY }) => {
    const { left, top, width, height } = range.getClientRects()[0] ?? text.getBoundingClientRect();
    pane.scrollBy(
      /auto|scroll/.test(overflowX) ? left + width / 2 - view.left - view.width / 2 : 0,
      /auto|scroll/.test(overflowY) ? top + height / 2 - view.top - view.height / 2 : 0,
    );
  };
  for (let pane = text.parentElement; pane !== document.body; pane = pane.parentElement)
    centre(pane, pane.getBoundingClientRect(), getComputedStyle(pane));
  centre(window, new DOMRect(0, 0, innerWidth, innerHeight), { overflowX: 'auto', overflowY: 'auto' });
}`;

/** Waits for each picture, and draws those of the canvases. */
const LOAD_PICTURES = `({ document }) => Promise.all([...document.querySelectorAll('img, video, canvas, [style*=url]')].map(async (holder) => {
  const picture = document.createElement('img');
  picture.src = holder.dataset.picture ?? holder.poster ?? holder.src ?? holder.style.backgroundImage.slice(5, -2);
  await Promise.all([picture.decode(), holder.decode?.()]);
  holder.getContext?.('2d').drawImage(picture, 0, 0, holder.width, holder.height);
}))`;

const FLIP_CASE = `({ document }) => {
  const text = document.getElementById('text').firstChild;
  text.data = [...text.data].map((c) => (c === c.toUpperCase() ? c.toLowerCase() : c.toUpperCase())).join('');
}`;

/** For each frame, whether changing its text changes the picture. */
async function textShows(page: Page, cases: Case[]): Promise<boolean[]> {
  const before = PNG.sync.read(await page.screenshot());
  await inEachFrame(page, FLIP_CASE);
  const after = PNG.sync.read(await page.screenshot());
  return cases.map((_, index) => {
    const [left, top] = [(index % COLUMNS) * WIDTH, Math.floor(index / COLUMNS) * HEIGHT];
    for (let y = top; y < top + HEIGHT; y++) {
      const start = (y * before.width + left) * 4;
      for (let at = start; at < start + WIDTH * 4; at++)
        if (Math.abs((before.data[at] ?? 0) - (after.data[at] ?? 0)) > FAINTEST) return true;
    }
    return false;
  });
}

async function judgeBatch(page: Page, cases: Case[]): Promise<Verdict[]> {
  const bodies = JSON.stringify(cases.map(({ html }, index) => html.replace('@', wordFor(index))));
  await inEachFrame(
    page,
    `(window, at) => { window.document.body.setHTMLUnsafe(${bodies}[at] ?? '<p id=text>-'); window.scrollTo(0, 0) }`,
  );
  await page.evaluate(`Promise.all(Array.from(window).map(${LOAD_PICTURES}))`);
  await callProbe(page.mainFrame(), 'painted');
  const { url, title, root } = await snapshotFrames(page.mainFrame(), 'none');
  const unscrolled = await textShows(page, cases);
  await inEachFrame(page, SCROLL_TO_TEXT);
  const scrolled = await textShows(page, cases);
  return cases.flatMap((each, index) => {
    const isShown = Boolean(unscrolled[index] || scrolled[index]);
    return [false, true].map((not): Verdict => {
      const check = { op: 'check', read: 'text', is: 'contains', value: wordFor(index), not } as const;
      const { status } = evaluate(check, { url, title, root, settled: true });
      const wrong = status === 'holds' ? 'false pass' : 'false alarm';
      const isRight = (status === 'holds') === (isShown !== not);
      const outcome = status === 'unknown' ? 'inconclusive' : isRight ? 'right' : wrong;
      return { ...each, line: not ? 'is not shown' : 'is shown', isShown, outcome };
    });
  });
}

/** Two verdicts for each case, "is shown" and "is not shown", held against the pixels. */
export async function compareWithPixels(browser: Browser, cases: Case[]): Promise<Verdict[]> {
  const context = await browser.newContext({ viewport: { width: WIDTH * COLUMNS, height: HEIGHT * ROWS } });
  try {
    await context.addInitScript(probeSource());
    const page = await context.newPage();
    await page.setContent(blankPage());
    const verdicts: Verdict[] = [];
    for (let from = 0; from < cases.length; from += COLUMNS * ROWS)
      verdicts.push(...(await judgeBatch(page, cases.slice(from, from + COLUMNS * ROWS))));
    return verdicts;
  } finally {
    await context.close();
  }
}
