import { availableParallelism } from 'node:os';
import jpeg from 'jpeg-js';
import { expect, it } from 'vitest';
import { TestSession } from '../../src/agent/session/test-session.ts';
import { driversOn } from '../../src/drivers/playwright/source.ts';
import { lineOf, useEngine } from '../support/engine.ts';
import { jobOf } from '../support/jobs.ts';

const engine = useEngine();
const CORNER = 'position:fixed;right:0;bottom:0;border:0';
const BUTTON = `<button style="${CORNER}" onclick="this.textContent = 'Pressed'">Press</button>`;

async function open(pages) {
  const { url } = await engine.site(pages);
  const session = await TestSession.open(jobOf(url, []), driversOn(engine.browser, {}), {
    signal: new AbortController().signal,
  });
  const run = async (...lines) => {
    for (const line of lines) expect((await session.run(lineOf(line))).ending).toBeUndefined();
  };
  const drawnWidth = async () => {
    const { data } = await (await session.driver.tabs.cdp()).send('Page.captureScreenshot', { format: 'jpeg' });
    return jpeg.decode(Buffer.from(data, 'base64')).width;
  };
  return { session, run, drawnWidth };
}

it('a page of which one pixel is drawn keeps its size and takes input, and its picture is whole', async () => {
  const { session, run, drawnWidth } = await open({
    '/': `<body style="background:#00f">${BUTTON}<p id=out></p><script>
      const sizes = [innerWidth, outerWidth, visualViewport.width, innerHeight, visualViewport.height];
      out.textContent = 'Size ' + sizes.join(' ');
      onresize = visualViewport.onresize = () => out.textContent = 'Resized';</script>`,
  });
  const sameSize = '"Size 1280 1280 1280 720 720" is shown';
  await run('Click "Press"', '"Pressed" is shown', sameSize);
  expect(await drawnWidth()).toBe(1);

  const picture = jpeg.decode(Buffer.from(await session.driver.picture({}), 'base64'));
  const [red, , blue] = picture.data.subarray((600 * 1280 + 1000) * 4);
  expect([picture.width, picture.height, red < 20, blue > 230]).toEqual([1280, 720, true, true]);
  expect(await drawnWidth()).toBe(1);
  await run('Press Escape', sameSize);
  await session.close();
});

it('pictures that never come hold up no other', async () => {
  const { session } = await open({ '/': BUTTON });
  const { drawnArea } = session.driver;
  for (let core = 0; core < availableParallelism(); core++) void drawnArea.whileWhole(() => new Promise(() => {}));
  expect(jpeg.decode(Buffer.from(await session.driver.picture({}), 'base64')).width).toBe(1280);
  await session.close();
});

it('all is drawn again once there is a frame, so that the pointer finds its way in', async () => {
  const { session, run, drawnWidth } = await open({
    '/': `<button onclick="this.outerHTML = '<iframe sandbox=allow-scripts src=/inner style=${CORNER}></iframe>'">Open</button>`,
    '/inner': BUTTON,
  });
  expect(await drawnWidth()).toBe(1);
  await run('Click "Open"', 'Click "Press"', '"Pressed" is shown');
  expect(await drawnWidth()).toBe(1280);
  await session.close();
});
