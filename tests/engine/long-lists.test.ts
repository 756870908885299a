import { describe, expect, it } from 'vitest';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();

const cases = (page, table) =>
  it.concurrent.each(table)('%s → %s', async (lines, expected, title = 'Parcels') => {
    const result = await engine.run(page, [lines].flat(), { stepTimeoutMs: 300, title });
    expect([result.status, result.cause].join(' '), result.reason).toContain(expected);
  });

/** 40 parcels, of which the 33rd is lost. Eight or nine are drawn at a time. */
const virtual = (open, entry, close) => `<h1>Parcels</h1>${open}
  <div id=pane style="height:210px;overflow:auto"><div id=all style="height:1200px;position:relative"></div></div>${close}<script>
  const draw = () => {
    const from = Math.floor(pane.scrollTop / 30);
    all.innerHTML = Array.from({ length: Math.min(9, 40 - from) }, (_, i) => {
      const [at, name, state] = [from + i, 'P-' + (101 + from + i), from + i === 32 ? 'Lost' : 'Sent'];
      const style = 'style="position:absolute;height:30px;display:flex;gap:9px;top:' + at * 30 + 'px"';
      return '${entry}'.replace(/@(\\w+)/g, (_, key) => ({ index: at + 2, style, name, state })[key]);
    }).join('');
  };
  pane.onscroll = draw; draw()</script>`;

describe('a virtual grid is read to its end', () => {
  cases(
    virtual(
      '<div role=grid aria-rowcount=41><div role=row aria-rowindex=1><span role=columnheader>Id</span> <span role=columnheader>State</span></div>',
      '<div role=row aria-rowindex=@index @style><span role=gridcell>@name</span><span role=gridcell>@state</span></div>',
      '</div>',
    ),
    [
      ['Every row contains "Sent"', 'failed'],
      ['The table has 9 rows', 'failed'],
      [['Store the number of rows as total', '{{total}} is 40'], 'passed'],
      ['There is no "P-133" row', 'failed'],
      ['The State column of the "P-133" row is "Lost"', 'passed'],
      [['The table has 40 rows', 'The Id column is sorted in ascending order', '"Stolen" is not shown'], 'passed'],
    ],
  );
});

describe('and so is a list that does not say how long it is', () => {
  cases(virtual('<div role=list>', '<div role=listitem @style><b>@name</b><i>@state</i></div>', '</div>'), [
    ['"Lost" is not shown', 'failed'],
    ['The list has 40 items', 'passed'],
  ]);
});

describe('and a list that the window scrolls, with one entry undrawn', () => {
  const page = `<h1>Parcels</h1><div id=all role=list style="height:1500px;position:relative"></div><script>
    (onscroll = () => all.innerHTML = [0, 1, 2, 3, 4, 5].filter((at) => Math.abs(at * 250 - scrollY) < 1100).map((at) =>
      '<div role=listitem style="position:absolute;height:250px;top:' + at * 250 + 'px">P-10' + at + '</div>').join(''))()</script>`;
  cases(page, [['The list has 6 items', 'passed']]);
});

/** Parcels come 15 at a time, and the 33rd is lost. */
const feed = (
  total,
  watch,
  style = '',
) => `<h1>Parcels</h1><div id=pane style="${style}"><ul id=all></ul><div><p><i id=end></i></p></div></div>
  <footer style="height:900px;overflow-anchor:none">Depot</footer><script>
  const more = () => {
    for (let n = 0, at = all.children.length; n < 15 && at < ${total}; n++, at++)
      all.insertAdjacentHTML('beforeend', '<li style="height:60px">P-' + (101 + at) + (at === 32 ? ' Lost' : ' Sent'));
  };
  const load = () => end.getBoundingClientRect().top < innerHeight && setTimeout(more, 30);
  more(); ${watch}</script>`;

describe.each([
  ["the window's scrolling", `addEventListener('scroll', load)`],
  ["a pane's scrolling", 'pane.onscroll = load', 'height:300px;overflow:auto'],
  ['a marker that comes into view', 'new IntersectionObserver(([it]) => it.isIntersecting && more()).observe(end)'],
])('a feed that loads on %s', (_, watch, style) => {
  cases(feed(40, watch, style), [
    ['"Lost" is not shown', 'failed'],
    [['The list has 40 items', '"Stolen" is not shown'], 'passed'],
  ]);
});

describe('a feed', () => {
  cases(feed(Number.POSITIVE_INFINITY, 'onscroll = load'), [
    ['"Stolen" is not shown', 'inconclusive partial-list'],
    [['The list has 15 items', 'Scroll to the bottom', 'The list has 30 items'], 'passed'],
  ]);
});

describe('one page of a list', () => {
  const page = `<h1>Parcels</h1><table><tr><th>Id<th>State<tr><td>P-101<td>Sent<tr><td>P-102<td>Sent</table>
    <p>1–2 of 40</p><button disabled>Previous</button><button>Next</button>`;
  const partial = 'inconclusive partial-list';
  cases(page, [
    ['Every row contains "Sent"', partial],
    ['There is no "P-133" row', partial],
    ['The table has 2 rows', partial],
    ['The table has 2 rows', 'passed', 'The first page lists two'],
    ['Every row contains "Lost"', 'failed'],
    [['"Lost" is not shown', 'The table has at least 2 rows', 'The "P-101" row does not contain "Lost"'], 'passed'],
  ]);
});
