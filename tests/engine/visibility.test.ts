import { expect, test } from 'vitest';
import { compareWithPixels } from '../../evals/visibility/compare.ts';
import { casesFor } from '../../evals/visibility/recipes.ts';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();

/** Kinds that a small sample seldom has. */
const KEPT = [
  '<div style="color:#246;background:#246;height:6px"><div style="position:absolute;top:4px">@</div></div>',
  '<div style="height:20px;overflow:auto;position:relative"><div style="position:absolute;top:0;width:200px;height:300px;background:#ccc"></div></div>@',
  '<div style="color:#246;background:#246"><div style="display:flex;width:200px;overflow-x:auto"><div style="flex:none;width:500px"></div>@</div></div>',
  '<div style="background:linear-gradient(#ccc, #999)"><div style="position:relative;z-index:-1">@</div></div>',
  '<div style="contain:layout;height:0"><div style="height:300px"></div>@</div>',
  '<div style="position:relative;color:#fff">@<svg style="position:absolute;inset:0"></svg></div>',
  '<div style="width:300px;color:#ededed;mask-image:linear-gradient(to right, transparent, #000)">@</div>',
  '<div style="text-indent:-5000px;height:50px;overflow:auto">@</div>',
  '<div style="text-indent:-5000px;height:50px;overflow:hidden">@</div>',
  '<div style="height:50px;overflow:auto"><p style="text-indent:-5000px">@</p></div>',
  '<div style="position:relative;color:#246;background:#246">@<div style="position:absolute;inset:0;background:#0005"></div></div>',
  '<div style="position:relative;color:#eee">@<div style="position:absolute;inset:0;background:#246;opacity:.6"></div></div>',
  '<div style="height:60px;overflow:scroll"><div style="height:300px"></div>@</div><div style="height:60px;background:#246;position:relative;top:-40px"></div>',
  '<div style="transform:rotateY(180deg)"><div style="width:280px;clip-path:circle(90px at 0 0)">@</div></div>',
].map((html) => ({ kinds: [], html: html.replace('@', '<span id="text">@</span>') }));

test('text is shown just when changing it changes the picture', async () => {
  const verdicts = await compareWithPixels(engine.browser, [...casesFor(1, 98), ...KEPT]);
  expect(verdicts.filter(({ outcome }) => outcome.startsWith('false'))).toEqual([]);
  const shown = verdicts.filter(({ isShown }) => isShown).length / verdicts.length;
  expect(Math.min(shown, 1 - shown), 'the sample has enough of both').toBeGreaterThan(0.25);
});
