import { describe, expect, it } from 'vitest';
import { useEngine } from '../support/engine.ts';
import { verdictOf } from './ways.ts';

const engine = useEngine();
const SAVE = `<button id=save onclick="hit('save')">Save</button>`;
const FAR = '<div style="height: 3000px"></div>';
const OVERLAY = `<div id=veil style="position: fixed; inset: 0" onclick="hit('veil')"></div>`;

/** Every click that the page handled, as its server heard of it. */
async function clicksOn(html, lines = ['Click "Save"'], stepTimeoutMs = 5000) {
  const counter = `<script>hit = (what) => fetch('/hit?' + what)</script>`;
  const result = await engine.run({ '/': counter + html, '/hit': '' }, lines, { purpose: 'routine', stepTimeoutMs });
  return { verdict: verdictOf(result), hits: result.site.requests.flatMap((request) => request.split('?')[1] ?? []) };
}

describe.concurrent('no click is lost or doubled', () => {
  it.each([
    ['far below the fold, with smooth scrolling', `<style>html { scroll-behavior: smooth }</style>${FAR}${SAVE}${FAR}`],
    [
      'while the page scrolls itself',
      `${FAR}${SAVE}${FAR}<script>scrollTo({ top: 2900, behavior: 'smooth' })</script>`,
    ],
    [
      'under a tall sticky header',
      `<div style="position: sticky; top: 0; height: 60vh" onclick="hit('header')"></div>${FAR}${SAVE}${FAR}`,
    ],
    ['under an overlay that goes', `${SAVE}${OVERLAY}<script>setTimeout(() => veil.remove(), 900)</script>`],
    ['sliding in', `${SAVE}<script>save.animate({ translate: ['600px', '0'] }, 700)</script>`],
    [
      'pulsing for ever',
      `${SAVE}<script>save.animate({ scale: [1, 1.2] }, { duration: 500, iterations: Infinity })</script>`,
    ],
    [
      'replaced as the pointer comes',
      `<div onpointermove="this.onpointermove = null; this.innerHTML += ''">${SAVE}</div>`,
    ],
    ['replaced while held down', `<div onmousedown="this.onmousedown = null; this.innerHTML += ''">${SAVE}</div>`],
    [
      'when Delete takes its place as the pointer comes',
      `<div onpointermove="this.onpointermove = null; other.hidden = false"><button id=other hidden onclick="hit('delete')">Delete all</button>${SAVE}</div>`,
    ],
    [
      'pushed away by the message of the field that loses the focus',
      `<input id=f onblur="note.hidden = false"><p id=note hidden style="height: 60px">Required</p><div>${SAVE}</div><script>f.focus()</script>`,
    ],
    ['that removes itself', `<button onclick="hit('save'); this.remove()">Save</button>`],
    ['that acts on the way down', `<button onmousedown="hit('save'); this.style.marginTop = '90px'">Save</button>`],
  ])('a button %s', async (_, html) => {
    expect(await clicksOn(html)).toEqual({ verdict: expect.stringMatching(/^passed/), hits: ['save'] });
  });

  it.each(['button', 'span'])('a row with a Delete %s in its middle', async (tag) => {
    const remove = `<${tag} onclick="event.stopPropagation(); hit('delete')">Delete</${tag}>`;
    const html = `<table width=600><tr onclick="hit('row')"><td width=33%>Lamp<td align=center>${remove}<td width=33%>12</table>`;
    expect((await clicksOn(html, ['Click the "Lamp" row'])).hits).toEqual(['row']);
  });

  it('fails, with no click, under an overlay that stays', async () => {
    expect(await clicksOn(`${FAR}${SAVE}${OVERLAY}`, undefined, 300)).toEqual({
      verdict: expect.stringMatching(/^failed\/blocked-control.*covered by <div#veil>/),
      hits: [],
    });
  });
});

describe.concurrent('waiting', () => {
  const late = (html) => () => new Promise((resolve) => setTimeout(resolve, 2000, html));

  it.each([
    ['page', `<button onclick="location = '/two'">Next</button>`],
    [
      'fetch',
      `<button onclick="fetch('/two').then((r) => r.text()).then((html) => document.body.innerHTML = html)">Next</button>`,
    ],
  ])('does not outrun a slow %s that has the same button', async (_, first) => {
    const pages = { '/': first, '/two': late(`<button onclick="location = '/three'">Next</button>`), '/three': 'End' };
    const lines = ['Click Next', 'Click Next', 'Expect: "End" is shown'];
    const { status, site } = await engine.run(pages, lines, { stepTimeoutMs: 5000 });
    expect([status, ...site.requests]).toEqual(['passed', 'GET /', 'GET /two', 'GET /three']);
  });

  it('does not take a run of pages for a poll', async () => {
    const pages = {
      '/': `<button onclick="load()">Load</button><script>async function load() {
        for (const n of [1, 2, 3, 4]) document.body.append(await (await fetch('/list?page=' + n)).text(), ' ');
      }</script>`,
      '/list': ({ url }) =>
        new Promise((resolve) => setTimeout(resolve, 300, new Response(`Part ${url.search.at(-1)}`))),
    };
    const result = await engine.run(pages, ['Click Load', 'Expect: "Part 4" is not shown'], { stepTimeoutMs: 2500 });
    expect(verdictOf(result)).toMatch(/^failed\/check/);
  });

  it("waits as long as it says, past the test's own limit", async () => {
    const times = [];
    const pages = { '/': () => times.push(performance.now()) && 'Ready' };
    const lines = ['Wait 7 seconds', 'Reload the page', 'Expect: "Ready" is shown'];
    const { status, evidence } = await engine.run(pages, lines, { timeoutMs: 6500 });
    const reported = Number(/Waited ([\d.]+) s/.exec(evidence.lines[0].actions[0])[1]);
    expect(status).toBe('passed');
    expect(reported).toBeGreaterThanOrEqual(7);
    expect(reported).toBeLessThanOrEqual((times[1] - times[0]) / 1000 + 0.05);
  });
});
