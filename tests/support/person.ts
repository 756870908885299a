import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { chromium, type Locator, type Page } from 'playwright-core';
import { startChromium } from './chromium-server.ts';

const BIN = fileURLToPath(new URL('../../dist/plainproof.js', import.meta.url));

/** Uses a page with the mouse and the keys alone. Locators only say where to point. */
export function personAt(page: Page) {
  return {
    page,
    async type(field: Locator, text: string) {
      await field.click();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.type(text);
    },
    /** A native dropdown jumps to the option whose first letters are typed. */
    async choose(dropdown: Locator, option: string) {
      await dropdown.focus();
      await page.keyboard.type(option);
    },
    /** Points at an element, and takes the first check on offer that matches. Gives all that were offered. */
    async check(element: Locator, wanted: RegExp) {
      await element.click({ modifiers: ['Alt'] });
      const choices = page.locator('plainproof-menu button');
      await choices.first().waitFor();
      const offered = await choices.allTextContents();
      if (!offered.some((line) => wanted.test(line)))
        throw new Error(`No check matches ${wanted}: ${offered.join(' | ')}`);
      await choices.filter({ hasText: wanted }).first().click();
      return offered;
    },
  };
}

export type Flow = (person: ReturnType<typeof personAt>, enter: (line: string) => void) => Promise<unknown>;

/** Runs `plainproof record` on a CDP browser while `flow` uses its page, and gives what the command printed. */
export async function record(
  place: { dir: string; env: NodeJS.ProcessEnv },
  args: string[],
  flow: Flow,
): Promise<string> {
  const { endpoint, stop } = await startChromium();
  const env = { ...place.env, PLAINPROOF_RUNTIME: 'cdp', PLAINPROOF_CDP_ENDPOINT: endpoint };
  const child = spawn(process.execPath, [BIN, 'record', ...args], { cwd: place.dir, env });
  const ended = once(child, 'close');
  let output = '';
  try {
    await new Promise<void>((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (text) => {
          output += text;
          if (output.includes('Alt+click')) resolve();
        });
      }
      void ended.then(() => reject(new Error(output)));
    });
    const browser = await chromium.connectOverCDP(endpoint);
    const page = browser
      .contexts()
      .flatMap((context) => context.pages())
      .find((each) => each.url().startsWith('http'));
    if (!page) throw new Error('The recorder has no page.');
    await flow(personAt(page), (line) => child.stdin.write(`${line}\n`));
    // The recorder has the page's last word before it hears that the page has closed.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
    for (const each of page.context().pages()) if (each.url().startsWith('http')) await each.close();
    await ended;
    await browser.close();
    return output;
  } catch (error) {
    throw new Error(`${String(error)}\n${output}`, { cause: error });
  } finally {
    child.kill();
    await stop();
  }
}
