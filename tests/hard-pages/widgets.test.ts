import { describe, expect, it } from 'vitest';
import { useEngine } from '../support/engine.ts';
import { page, verdictOf, worksEveryWay } from './ways.ts';

const engine = useEngine();
const files = { 'a.txt': btoa('hello'), 'b.txt': btoa('again') };

const CALENDAR = `<label>Arrival <input id=day readonly onclick="draw()"></label><div id=cal></div><script>
  let month = 10;
  function draw() {
    const title = new Date(2030, month).toLocaleString('en', { month: 'long', year: 'numeric' });
    const days = Array.from({ length: 42 }, (_, i) => new Date(2030, month, i - 4));
    cal.innerHTML = '<button onclick="month--; draw()">‹</button><b>' + title + '</b><button onclick="month++; draw()">›</button><div>' +
      days.map((d) => '<button onclick="day.value = \\'' + d.toDateString() + '\\'; cal.innerHTML = \\'\\'">' + d.getDate() + '</button>').join('') + '</div>';
  }</script>`;

const WIDGETS = {
  'a dropdown made of divs, with the same word elsewhere': {
    pages: page(`<a href=/wrong>France</a><div id=l>Country</div>
      <div role=combobox aria-labelledby=l tabindex=0 onclick="list.hidden = false">Choose</div>
      <div id=list hidden onclick="say('Ships to ' + event.target.textContent); this.hidden = true"><div>Spain</div><div>France</div></div>`),
    steps: [['Select France from the Country dropdown', 'combobox']],
    expected: '"Ships to France" is shown',
    broken: ['<div>France</div>', ''],
  },
  'an autocomplete that answers late': {
    pages:
      page(`<label>City <input onkeyup="setTimeout(() => { found.innerHTML = '<li>Paris Nord</li><li>Paris</li>' }, 200)"></label>
      <ul id=found onclick="say('Going to ' + event.target.textContent + '!')"></ul>`),
    steps: [['Choose "Paris" in the City field', 'City']],
    expected: '"Going to Paris!" is shown',
    broken: ['<li>Paris</li>', ''],
  },
  'a read-only field with a calendar': {
    pages: CALENDAR,
    steps: [['Set Arrival to 2031-01-28', 'Arrival']],
    expected: 'The Arrival field has the value "Tue Jan 28 2031"',
    broken: ['month++;', ''],
  },
  'a mask that works on keys': {
    pages: `<label>Phone <input onkeypress="event.preventDefault(); this.value += (this.value.length == 3 ? '-' : '') + event.key"></label>`,
    steps: [['Type 5551234 into the Phone field', 'Phone']],
    expected: 'The Phone field has the value "555-1234"',
    broken: ['<input', '<input readonly'],
  },
  'boxes for one digit each': {
    pages:
      page(`<fieldset oninput="say('Code ' + [...this.elements].map((box) => box.value).join(''))"><legend>Code</legend>
      ${[1, 2, 3, 4].map((n) => `<input maxlength=1 aria-label="Digit ${n}">`).join('')}</fieldset>`),
    steps: [['Enter 4821 in the Code field', 'Digit 1']],
    expected: '"Code 4821" is shown',
    broken: ['aria-label="Digit 3"', 'aria-label="Digit 3" disabled'],
  },
  'a rich-text editor written into a frame': {
    pages:
      page(`<label for=notes>Notes</label><textarea id=notes hidden></textarea><div><div><button>Bold</button></div><iframe id=f></iframe></div><script>
      const inner = f.contentDocument;
      inner.write('<body contenteditable><p>Old text</p>');
      inner.close();
      inner.body.oninput = () => say('Draft: ' + inner.body.innerText.trim() + '.');</script>`),
    steps: [['Type "Dear Sam" into the Notes editor', 'textbox']],
    expected: '"Draft: Dear Sam." is shown',
    broken: [' contenteditable', ''],
  },
  'a CSS hover menu, a double click and a right click': {
    pages: page(`<style>li ul { display: none } li:hover ul { display: block }</style>
      <ul><li><a href=#>Products</a><ul><li><button ondblclick="this.textContent = 'Opened'" oncontextmenu="say('Menu of ' + this.textContent)">Lamps</button></ul></ul>`),
    steps: [
      ['Hover over Products', 'Products'],
      ['Double-click "Lamps"', 'Lamps'],
      ['Right-click "Opened"', 'Opened'],
    ],
    expected: '"Menu of Opened" is shown',
    broken: ['li:hover', 'li:target'],
  },
  'an HTML5 drag to a column named by its heading': {
    pages:
      page(`<div><h2>To do</h2><p draggable=true ondragstart="event.dataTransfer.setData('text', 'Task 1')">Task 1</p></div>
      <div><h2>Done</h2><ul style="height: 80px" ondragover="event.preventDefault()" ondrop="say('Finished ' + event.dataTransfer.getData('text'))"></ul></div>`),
    steps: [['Drag "Task 1" to the Done column', 'Task 1', 'Done']],
    expected: '"Finished Task 1" is shown',
    broken: ['ondragover', 'data-off'],
  },
  'a pointer drag to a place below the fold': {
    pages: page(
      `<button onpointerdown="held = true">Box</button><button style="display: block; margin-top: 2000px" onpointerup="window.held && say('Dropped')">Bin</button>`,
    ),
    steps: [['Drag "Box" onto "Bin"', 'Box', 'Bin']],
    expected: '"Dropped" is shown',
    broken: ['held = true', ''],
  },
  'native and drawn sliders': {
    pages:
      page(`<label>Volume <input id=v type=range></label><div role=slider aria-label=Bass aria-valuenow=2 tabindex=0
      onkeydown="this.ariaValueNow -= event.key == 'ArrowRight' ? -1 : 1; say('Mix ' + v.value + '/' + this.ariaValueNow)">o</div>`),
    steps: [
      ['Move the Volume slider to 80', 'range'],
      ['Set the Bass slider to 5', 'Bass'],
    ],
    expected: '"Mix 80/5" is shown',
    broken: ['? -1 : 1', '? 0 : 0'],
  },
  'a virtual list that reuses its rows': {
    pages:
      page(`<div id=pane style="height: 300px; overflow: auto" onscroll="draw()"><div style="height: 1800px; position: relative">${'<button style="position: absolute" onclick="pick(this)"></button>'.repeat(12)}</div></div><script>
      const draw = () => pane.querySelectorAll('button').forEach((row, i) => {
        const n = Math.min(59, Math.floor(pane.scrollTop / 30) + i);
        row.style.top = n * 30 + 'px';
        row.textContent = 'Item ' + n;
      });
      const pick = (row) => say('Opened ' + row.textContent);
      draw();</script>`),
    steps: ['Scroll to "Item 43"', ['Click "Item 43"', 'Item 43']],
    expected: '"Opened Item 43" is shown',
    broken: ['Math.min(59', 'Math.min(30'],
  },
  'an unlabelled field, an icon button and a canvas': {
    pages:
      page(`<div>Nickname</div><div><input id=n></div><button onclick="kept = n.value"><i class="fa fa-save"></i></button>
      <canvas width=200 height=100 onclick="say(kept + ' at ' + event.offsetX + ',' + event.offsetY)"></canvas>`),
    steps: [
      ['Type Sam into Nickname', 'textbox'],
      ['Click the Save button', 'button'],
      ['Click the canvas at 25%, 75%', 'canvas'],
    ],
    expected: '"Sam at 50,75" is shown',
    broken: ['<button', '<button disabled'],
  },
  'an upload behind a styled button': {
    pages: page(
      `<input id=f type=file hidden onchange="this.files[0].text().then((text) => say('Read ' + text))"><button onclick="f.click()">Add photo</button>`,
    ),
    steps: [['Upload "a.txt" using the "Add photo" button', 'Add photo']],
    expected: '"Read hello" is shown',
    broken: ['f.click()', ''],
    files,
  },
};

describe.concurrent('widgets', () => {
  it.each(Object.entries(WIDGETS))('%s', (_, widget) => worksEveryWay(engine, widget));

  it('fills fields whose value a framework controls', async () => {
    const html =
      page(`<label>Day <input type=date></label><label>Hour <input type=time></label><label>Name <input></label><script>
      const state = {};
      const native = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
      for (const field of document.querySelectorAll('input')) {
        let tracked = '';
        Object.defineProperty(field, 'value', { get: native.get, set(value) { tracked = value; native.set.call(this, value) } });
        field.oninput = () => { if (field.value !== tracked) state[field.type] = field.value; say(Object.values(state).join(' ')) };
      }</script>`);
    const lines = ['Set Day to 25/12/2030', 'Set Hour to "2:30 PM"', 'Type Sam into Name'];
    const result = await engine.run(html, [...lines, 'Expect: "2030-12-25 14:30 Sam" is shown']);
    expect(verdictOf(result)).toMatch(/^passed/);
  });

  it('tells what a field made of the typing', async () => {
    const html = `<label>Age <input oninput="this.value = this.value.replace(/\\D/g, '')"></label>`;
    const { evidence } = await engine.run(html, ['Type "4x2" into Age']);
    expect(evidence.lines[0].actions).toEqual(['Typed "4x2" into the "Age" field, which then held "42"']);
  });

  it.each([
    ['<label>Day <input type=date></label>', 'Set Day to 01/02/2030', /^inconclusive.*two different days/],
    ['<label>Day <input type=date></label>', 'Set Day to 2030-02-30', /^failed.*does not take that value/],
    [
      '<input aria-label=Name><div style="position: fixed; inset: 0">Pay</div>',
      'Type Sam into Name',
      /^failed.*covered/,
    ],
    ['<input aria-label=Name onfocus="queueMicrotask(() => this.blur())">', 'Type Sam into Name', /^failed.*focus/],
    ['<label><input type=checkbox onclick="return false"> Terms</label>', 'Tick Terms', /^failed.*stayed unticked/],
    [
      '<button role=combobox aria-label=Size onclick="sizes.hidden = false"></button><ul id=sizes hidden><li role=option>Large</ul>',
      'Select Large from Size',
      /^failed.*was not chosen/,
    ],
    ['<input type=file disabled>', 'Upload a.txt', /^failed.*disabled/],
    ['<input type=file>', 'Upload a.txt and b.txt', /^failed.*only one file/],
    ['<p>Hello</p>', 'Go forward', /^failed.*no page to go forward/],
  ])('does not pass over an action that did nothing: %s, %s', async (html, line, verdict) => {
    expect(verdictOf(await engine.run(html, [line], { files, stepTimeoutMs: 200 }))).toMatch(verdict);
  });
});
