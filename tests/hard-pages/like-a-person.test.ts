import { describe, expect, it } from 'vitest';
import { useEngine } from '../support/engine.ts';
import { page, verdictOf } from './ways.ts';

const engine = useEngine();

/** Runs steps, and gives the verdict, the evidence of their inputs, and what the page last said. */
async function play(html, lines, stepTimeoutMs = 1500) {
  const remember = 'Remember the text of "Said" as said';
  const report = `<dl><dt>Said<dd>${page('</dl>')}`;
  const result = await engine.run(report + html, [...lines, remember], { purpose: 'routine', stepTimeoutMs });
  const told = result.evidence.lines.slice(0, -1).flatMap(({ actions }) => actions);
  const said = result.captures.said ?? /Said\s+(.*)/.exec(result.evidence.lines.findLast(({ page }) => page).page)[1];
  return { verdict: verdictOf(result), told, said };
}
const passing = expect.stringMatching(/^passed/);
const menu = (...path) => ({ text: path.join(' > '), program: [{ op: 'menu', path }] });

describe.concurrent('a click', () => {
  const CARD =
    '<style>.card { position: relative; width: 300px } .wide::after { content: ""; position: absolute; inset: 0 }</style>';
  const LAYER = 'style="position: absolute; inset: 0"';
  const BRANCH = (role) => `<ul onclick="say(event.target.closest('li').firstChild.textContent)">
    <li ${role}>Trips<ul>${['Oslo', 'Lima', 'Kyiv', 'Pune'].map((city) => `<li ${role}>${city}</li>`).join('')}</ul></ul>`;

  it.each([
    ['a branch of a tree', BRANCH('role=treeitem'), 'Trips'],
    ['a branch of a plain list', BRANCH(''), 'Trips'],
    [
      'words under a stretched link',
      `<div class=card><h2>Trips</h2><a class=wide href=# onclick="say('Opened')">More</a></div>`,
      'Opened',
    ],
    [
      'words under an empty link',
      `<div class=card><p>Trips</p><a ${LAYER} href=# onclick="say('Opened')"></a></div>`,
      'Opened',
    ],
    [
      'words under the sheen of their card',
      `<div class="card wide" onclick="say('Opened')"><p>Trips</p></div>`,
      'Opened',
    ],
    [
      'a drawn button under the clear one',
      `<span style="position: relative; display: inline-block"><button>Trips</button><span ${LAYER} onclick="say('Opened')"></span></span>`,
      'Opened',
    ],
  ])('reaches %s', async (_, html, said) => {
    expect(await play(CARD + html, ['Click "Trips"'])).toMatchObject({ verdict: passing, said });
  });

  it.each([
    [
      "a button under another's stretched link",
      `<div class=card><button>Trips</button><a class=wide href=# onclick="say('Wrong')">More</a></div>`,
      /^failed/,
    ],
    [
      'a button under a clear one of another name',
      `<span style="position: relative; display: inline-block"><button>Trips</button><span ${LAYER} aria-label=Delete onclick="say('Wrong')"></span></span>`,
      /^failed/,
    ],
    [
      'the only button of a toolbar of that name',
      `<span role=toolbar aria-label=Trips><button onclick="say('Wrong')">Delete all</button></span>`,
      /^inconclusive/,
    ],
  ])('is not made on %s', async (_, html, verdict) => {
    expect(await play(CARD + html, ['Click "Trips"'], 200)).toEqual({
      verdict: expect.stringMatching(verdict),
      told: [],
      said: 'Nothing yet',
    });
  });
});

describe.concurrent('choosing', () => {
  const WIPE = `<button onclick="say('Wiped')">Delete all</button>`;
  const FILES = `<ul onclick="say(event.target.textContent)"><li>a.md<li>b.md</ul>`;

  it.each([
    ['under a toolbar', `<div role=toolbar aria-label=Files style="cursor: pointer">${WIPE}</div>${FILES}`],
    ['under a heading', `<h2>Files</h2>${WIPE}${FILES}`],
    [
      'in a named section with a filter',
      `<section aria-label=Files><input aria-label=Filter>${WIPE}${FILES}</section>`,
    ],
  ])('takes the item of a list %s', async (_, html) => {
    expect(await play(html, ['Select b.md in Files'])).toMatchObject({ verdict: passing, said: 'b.md' });
  });

  it.each([`<div role=toolbar aria-label=Files>${WIPE}</div>`, `<p><span>Files</span> ${WIPE}</p>`])(
    'tries no button in %s',
    async (html) => {
      expect(await play(html, ['Select b.md in Files'], 200)).toEqual({
        verdict: expect.stringMatching(/^inconclusive/),
        told: [],
        said: 'Nothing yet',
      });
    },
  );

  const TAGS = (
    closing,
  ) => `<button role=combobox aria-label=Tags aria-expanded=false onclick="list.hidden = false; this.ariaExpanded = true" ${closing}>Pick</button>
    <ul id=list role=listbox hidden style="position: absolute; background: white; margin: 0; width: 300px" onmousedown="return false" onclick="event.target.ariaSelected = event.target.ariaSelected != 'true'">
    <li role=option aria-selected=true>Red<li role=option>Green<li role=option>Blue</ul>
    <p><button onclick="say([...list.querySelectorAll('[aria-selected=true]')].map((o) => o.textContent).join())">Save</button>`;

  it('keeps what is chosen already, closes its own list, and tells every input', async () => {
    const html = TAGS(`onkeydown="if (event.key == 'Escape') { list.hidden = true; this.ariaExpanded = false }"`);
    const { said, told } = await play(html, ['Select Red and Blue from Tags', 'Click Save']);
    expect(said).toBe('Red,Blue');
    expect(told[0]).toMatch(/^Chose "Red and Blue".*\(clicked "Tags", clicked "Red".*, clicked "Blue"\)$/);
    expect(told[1]).toBe('Clicked "Save" (pressed Escape, clicked "Save")');
  });

  it("does not blame the app when its own list won't close", async () => {
    expect((await play(TAGS(''), ['Select Blue from Tags', 'Click Save'], 300)).verdict).toMatch(
      /^inconclusive.*would not close/,
    );
  });

  it('tells the inputs of a choice that could not be made', async () => {
    expect(await play(TAGS(''), ['Select Pink from Tags'], 200)).toMatchObject({
      verdict: expect.stringMatching(/^failed.*no option "Pink"/),
      told: ['Got only part of the way: clicked "Tags", pressed Escape, left "Tags"'],
    });
  });

  const RADIOS = ['Open', 'Closed']
    .map((name) => `<label><input type=radio name=a onchange="say('${name}')">${name}</label>`)
    .join('');
  it.each([
    `<fieldset><legend>Access</legend>${RADIOS}</fieldset>`,
    `<div><p>Access</p><div>${RADIOS}</div></div>`,
    `<div role=group aria-label=Access onclick="say(event.target.textContent)"><button>Open</button><button>Closed</button></div>`,
  ])('sets %s', async (html) => {
    expect(await play(html, ['Set Access to Closed'])).toMatchObject({ verdict: passing, said: 'Closed' });
  });

  const ELSEWHERE = `<p><a href=# onclick="say('Wrong')">Users</a></p>`;
  const USERS = `<a href=# onclick="say('Users page')">Users</a>`;
  it.each([
    ['a click', `<button onclick="sub.hidden = false">Admin</button><div id=sub hidden>${USERS}</div>`],
    [
      'hovering, and closes on a click',
      `<div onmouseenter="sub.hidden = false"><button onclick="sub.hidden = true">Admin</button><div id=sub hidden>${USERS}</div></div>`,
    ],
    [
      'nothing, being open',
      `<ul><li><button onclick="sub.hidden = true">Admin</button><ul id=sub><li>${USERS}</ul></ul>`,
    ],
  ])('follows a menu that opens on %s', async (_, html) => {
    expect(await play(ELSEWHERE + html, [menu('Admin', 'Users')])).toMatchObject({
      verdict: passing,
      said: 'Users page',
    });
  });

  it('does not take a link elsewhere for an entry that the menu lacks', async () => {
    const { verdict, said } = await play(`${ELSEWHERE}<button>Admin</button>`, [menu('Admin', 'Users')], 200);
    expect([verdict, said]).toEqual([expect.not.stringMatching(/^passed/), 'Nothing yet']);
  });

  it('takes an entry of a context menu without its shortcut', async () => {
    const html = `<p oncontextmenu="m.hidden = false; return false">a.md</p>
      <ul id=m role=menu hidden><li role=menuitem onclick="say('Copied')">Copy <kbd>Ctrl+C</kbd><li role=menuitem>Copy path</ul>`;
    expect((await play(html, ['Right-click "a.md" and choose "Copy"'])).said).toBe('Copied');
  });
});

describe.concurrent('typing', () => {
  const EMAIL = `<label>Email <input onblur="note.textContent = this.value.includes('@') ? '' : 'Not an address'"
    onkeydown="event.key == 'Enter' && say('Sent ' + this.value)"></label><p id=note></p>`;

  it('is finished before a check, and a key still goes to its field', async () => {
    const lines = ['Type nope into Email', 'Expect: "Not an address" is shown', 'Press Enter'];
    expect(await play(EMAIL, lines)).toEqual({
      verdict: passing,
      said: 'Sent nope',
      told: ['Typed "nope" into the "Email" field', 'Left "Email" before the next check', 'Pressed Enter'],
    });
  });

  it('does not let the absence of an error pass before the field is left', async () => {
    expect((await play(EMAIL, ['Type nope into Email', 'Expect: "Not an address" is not shown'], 200)).verdict).toMatch(
      /^failed/,
    );
  });

  it('keeps suggestions open, for an absence too', async () => {
    const html = `<label>City <input oninput="found.innerHTML = '<li>Paris<li>Parma'" onblur="found.innerHTML = ''"></label><ul id=found></ul>`;
    const lines = [
      'Type Par into City',
      'Expect: "Oslo" is not shown',
      'Expect: "Paris" is shown',
      'Expect: "Parma" is not shown',
    ];
    expect(await engine.run(html, lines, { stepTimeoutMs: 200 })).toMatchObject({
      status: 'failed',
      line: '"Parma" is not shown',
    });
  });

  it('leaves a field with suggestions for a message that is not among them', async () => {
    const html = `<label>City <input oninput="found.innerHTML = '<li>Paris'" onblur="say('Pick a city')"></label><ul id=found></ul>`;
    expect((await play(html, ['Type Par into City', 'Expect: "Pick a city" is shown'])).verdict).toMatch(/^passed/);
  });

  it.each([
    ['on a timer', 'setTimeout(start, 900)', ['Type Ada into Name', 'Click Join']],
    [
      'when nothing foretold it',
      'onmousemove = () => { onmousemove = null; start() }',
      ['Type Ada into Name', 'Hover over Join', 'Click Join'],
    ],
  ])('outlasts a page that starts %s', async (_, starting, lines) => {
    const html = `<div id=app><label>Name <input></label><button>Join</button></div><script>
      function start() { app.innerHTML += ''; app.lastChild.onclick = () => say('Hello ' + app.querySelector('input').value) }
      ${starting}</script>`;
    expect((await play(html, lines)).said).toBe('Hello Ada');
  });

  it("does not undo the app's own clearing of a field", async () => {
    const html = `<label>Code <input id=f oninput="setTimeout(() => (f.value = ''), 50)"></label><button onclick="say('Got ' + f.value + '.')">Go</button>`;
    expect((await play(html, ['Type 77 into Code', 'Click Go'])).said).toBe('Got .');
  });

  it('closes the calendar that it brought up', async () => {
    const days = Array.from({ length: 30 }, (_, day) => `<span>${day + 1}</span>`).join(' ');
    const html = `<label>Day <input id=f onfocus="cal.hidden = false" onkeydown="cal.hidden = event.key == 'Escape'"></label>
      <div id=cal hidden style="position: absolute; background: white; width: 300px; height: 200px"><button>‹</button> June 2031 <button>›</button><p>${days}</div>
      <p><button onclick="say('Booked ' + f.value)">Book</button>`;
    expect((await play(html, ['Type 2031-06-04 into Day', 'Click Book'])).said).toBe('Booked 2031-06-04');
  });

  it('replaces the code of an editor that closes brackets', async () => {
    const html = `<div style="position: relative; width: 300px; height: 60px"><textarea id=keys aria-label=Formula style="position: absolute; width: 1px; height: 1px; opacity: 0"></textarea><pre id=code>old()</pre></div><script>
      let all = false;
      const put = (text) => { say(code.textContent = (all ? '' : code.textContent) + text); all = false };
      keys.onkeydown = ({ key, ctrlKey, metaKey }) => (key == 'a' && (ctrlKey || metaKey) ? (all = true) : key == 'Backspace' && put(''));
      keys.oninput = () => { put(keys.value.replace('(', '()')); keys.value = '' };
      keys.onpaste = (event) => { put(event.clipboardData.getData('text/plain')); return false };</script>`;
    expect((await play(html, ['Type "max(a)" into the Formula editor'])).said).toBe('max(a)');
  });

  const section = (name, size) => `<span role=spinbutton tabindex=0 aria-label=${name} onfocus="this.keys = ''"
    onkeydown="this.textContent = (this.keys += event.key).slice(-${size}); say(parentNode.textContent)">--</span>`;
  it.each([
    [
      '2031-03-14',
      `<div role=group aria-label=Due>${section('Tag', 2)}.${section('Monat', 2)}.${section('Jahr', 4)}</div>`,
      '14.03.2031',
    ],
    ['"2:05 PM"', `<div role=group aria-label=Due>${section('Hours', 2)}:${section('Minutes', 2)}</div>`, '14:05'],
    [
      '2031-03-14',
      `<fieldset oninput="say([...elements].map((f) => f.value).join(' '))"><legend>Due</legend>
      <label>Day <input></label><label>Month <select><option>February<option>March</select></label><label>Year <input></label></fieldset>`,
      '14 March 2031',
    ],
  ])('sets %s a section at a time (%#)', async (value, html, said) => {
    expect(await play(html, [`Set Due to ${value}`])).toMatchObject({ verdict: passing, said });
  });
});

describe.concurrent('a slider that commits on release', () => {
  it.each([
    ["the browser's", `<input type=range aria-label=Level max=1000 onpointerup="say('At ' + this.value)">`, 737],
    [
      'a drawn one that takes no keys',
      `<div style="width: 400px; position: relative"><div role=slider aria-label=Level aria-valuenow=10 style="position: relative; left: 40px; width: 16px; height: 16px"
      onpointerdown="this.setPointerCapture(event.pointerId)" onpointerup="say('At ' + this.ariaValueNow)"
      onpointermove="if (event.buttons) this.style.left = 4 * (this.ariaValueNow = Math.round((event.clientX - 16) / 4)) + 'px'"></div></div>`,
      73,
    ],
  ])('is let go: %s', async (_, html, value) => {
    expect(await play(html, [`Move the Level slider to ${value}`])).toMatchObject({
      verdict: passing,
      said: `At ${value}`,
    });
  });
});

it('a page that is cut off half-way is an error, not a page with less on it', async () => {
  const site = await engine.site({ '/': 'Home', '/cut': { cutAfter: `<h1>Orders</h1>${' '.repeat(2000)}` } });
  const result = await engine.run(site, ['Go to /cut', 'Expect: "Lamp" is not shown']);
  expect(verdictOf(result)).toMatch(/^error\/target-down.*broke off/);
});
