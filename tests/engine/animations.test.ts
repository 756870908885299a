import { describe, expect, it } from 'vitest';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();
const STYLE = '<style>@keyframes in { from { opacity: 0 } } @keyframes out { to { opacity: 0 } }</style>';
/** Notes each animation that is taken to its end, by its element's id. */
const SPY = `<p id=log></p><script>
  const note = (word) => log.append(word + ' ');
  const { finish } = Animation.prototype;
  Animation.prototype.finish = function () { note('finished-' + this.effect.target.id); finish.call(this) };
</script>`;

async function expectToPass(page, lines) {
  const { status, reason } = await engine.run(STYLE + SPY + page, lines, { stepTimeoutMs: 10_000 });
  expect(status, reason).toBe('passed');
}

describe.concurrent('a short animation', () => {
  it('is finished once, and the app hears of its start and its end', () =>
    // It keeps starting again, so that a slow machine still meets it.
    expectToPass(
      `<button onclick="panel.hidden = false">Open</button>
      <div id=panel hidden style="animation: in 600ms" onanimationstart="note('start')" onanimationend="note('end');
        if (!/finished.*end start end/.test(log.textContent)) this.hidden = true, this.offsetTop, this.hidden = false;
        else note('Hurried ' + log.textContent.match(/finished/g).length + ' time')"><button>Close</button></div>`,
      ['Click Open', '"Hurried 1 time" is shown'],
    ));

  it('does not overtake a timer', () =>
    expectToPass(
      `<button onclick="panel.hidden = false; setTimeout(note, 200, 'timer')">Open</button>
      <div id=panel hidden style="animation: in 600ms" onanimationend="note(log.textContent.includes('timer') && 'Ordered')"><button>Close</button></div>`,
      ['Click Open', '"Ordered" is shown'],
    ));

  it('leaves a toast its time, and the work its state', () =>
    expectToPass(
      `<button id=send onclick="disabled = true; textContent = 'Sending…'; bar.hidden = false">Send</button>
      <hr id=bar hidden style="animation: in 500ms" onanimationend="send.disabled = false; send.textContent = 'Send'; toast.hidden = false">
      <div id=toast role=status hidden style="animation: out 300ms 5s forwards">Sent <button onclick="note('Undone')">Undo</button></div>`,
      ['Click Send', 'The "Sending…" button is disabled', '"Sent" is shown', 'Click Undo', '"Undone" is shown'],
    ));

  it('is left alone when it moves only words', () =>
    expectToPass(
      `<button onclick="tip.hidden = false">Copy</button><p id=tip hidden style="animation: in 600ms" onanimationend="note('end')">Copied</p>`,
      ['Click Copy', '"end" is shown', '"finished-tip" is not shown'],
    ));
});
