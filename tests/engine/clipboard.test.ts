import { describe, expect, it } from 'vitest';
import { TestSession } from '../../src/agent/session/test-session.ts';
import { driversOn } from '../../src/drivers/playwright/source.ts';
import { lineOf, useEngine } from '../support/engine.ts';
import { jobOf } from '../support/jobs.ts';

const engine = useEngine();
const PAGE = `<label>Name <input></label><label>Target <input onpaste="heard.textContent = 'Heard ' + event.clipboardData.getData('text/plain') + '.'"></label>
  <p id=heard></p><p id=rich><b>Bold</b> words</p>
  <div contenteditable role=textbox aria-label=Notes oninput="heard.textContent = this.querySelector('b') ? 'Still bold' : 'Plain'" style="min-height: 20px"></div>
  <button onclick="getSelection().selectAllChildren(rich); document.execCommand('copy')">Selection</button>
  <button onclick="navigator.clipboard.writeText('Code').then(() => heard.textContent = 'Copied')">Write</button>
  <button onclick="navigator.clipboard.write([new ClipboardItem({ 'text/plain': 'Item' })]).then(() => heard.textContent = 'Copied')">Items</button>
  <button onclick="this.oncopy = (event) => { event.stopPropagation(); event.clipboardData.setData('text/plain', 'Link'); return false };
    getSelection().selectAllChildren(this); document.execCommand('copy')">Share</button>`;
const cut = (text) => [`Type "${text}" into the Name field`, 'Press Ctrl+a', 'Press Ctrl+x'];
const PASTE = ['Click the Target field', 'Press Ctrl+v'];
const pasted = (text) => [...PASTE, `The Target field has the value "${text}"`, `"Heard ${text}." is shown`];

describe('while another test copies, a test pastes', () => {
  it.each([
    ['nothing, if it has copied nothing', [], [...PASTE, 'The Target field is empty', '"Heard ." is shown']],
    ['what it cut, even on its next page', [...cut('Ann'), 'Reload'], pasted('Ann')],
    ['what its page put on the clipboard', ['Click Share'], pasted('Link')],
    ['the text that its page wrote', ['Click Write', '"Copied" is shown'], pasted('Code')],
    ['the item that its page wrote', ['Click Items', '"Copied" is shown'], pasted('Item')],
    ['its markup', ['Click Selection'], ['Click the Notes field', 'Press Ctrl+v', '"Still bold" is shown']],
  ])('%s', async (_, before, after) => {
    const { url } = await engine.site(PAGE);
    const open = () =>
      TestSession.open(jobOf(url, []), driversOn(engine.browser, {}), { signal: new AbortController().signal });
    const [own, other] = await Promise.all([open(), open()]);
    const play = async (session, lines) => {
      for (const line of lines) expect((await session.run(lineOf(line))).ending).toBeUndefined();
    };
    await play(own, before);
    await play(other, cut('Bob'));
    await play(own, after);
    await play(other, pasted('Bob'));
    await Promise.all([own.close(), other.close()]);
  });
});
