import { describe, expect, test } from 'vitest';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();
const { expectLastToFail } = engine;

const ARROW = '<svg width=12 height=12><path d="M0 0H12L6 9Z"/></svg>';

describe.concurrent('a control is read', () => {
  test('as a dropdown, if it is a labelled box that ends in an arrow', () =>
    expectLastToFail(
      `<div><label>Country</label><div tabindex=0 style="display:flex;width:200px;cursor:pointer" onclick="list.hidden = false">
       <div id=shown style="flex:1">Peru</div>${ARROW}</div></div>
       <div id=list hidden onclick="shown.textContent = event.target.textContent; this.hidden = true"><p>Niger</p><p>Chad</p></div>`,
      [
        '"Peru" is selected in the "Country" dropdown',
        'Select "Chad" from the "Country" dropdown',
        'The "Country" dropdown is empty',
      ],
    ));

  test('by the role, the state and the label that a custom element keeps to itself', () =>
    expectLastToFail(
      `<x-tick id=gift style="display:inline-block;width:16px;height:16px;border:1px solid"></x-tick><label for=gift>Gift wrap</label>
       <script>customElements.define('x-tick', class extends HTMLElement {
         static formAssociated = true;
         own = Object.assign(this.attachInternals(), { role: 'checkbox', ariaChecked: 'false' });
         connectedCallback() { this.onclick = () => this.own.ariaChecked = 'true' }
       })</script>`,
      ['Tick "Gift wrap"', 'The "Gift wrap" checkbox is unchecked'],
    ));

  test('as selected, if it alone is styled as active', () =>
    expectLastToFail(
      '<div style="cursor:pointer"><div class="tab" onclick="0">Profile</div><div class="tab tab--active" onclick="0">Billing</div></div>',
      ['The "Profile" tab is not selected', 'The "Billing" tab is not selected'],
    ));

  test('as not selected, in a list whose options are all alike', () =>
    expectLastToFail('<ul role=listbox tabindex=0><li role=option>Owl<li role=option>Cat</ul>', [
      'The "Owl" option is not selected',
      'The "Cat" option is selected',
    ]));

  test('by the label before it, whatever stock name it has, and by all that a screen reader says', () =>
    expectLastToFail(
      `<div><label>Volume *</label><input type=range aria-label="Value" value=30></div><button><img alt=Starred width=9 height=9> Inbox</button>`,
      [
        'The "Starred Inbox" button is enabled',
        'The "Volume" slider has the value "30"',
        'The "Volume" slider has the value "3"',
      ],
    ));

  test('by the choice that it shows, though its hidden search has that as its hint', () =>
    expectLastToFail(
      '<div role=combobox><input aria-label=City placeholder=York style="opacity:0;position:absolute"><span>York</span></div>',
      ['The "City" dropdown has the value "York"', 'The "City" dropdown is empty'],
    ));

  test('by choices that only commas part', () =>
    expectLastToFail('<div role=combobox aria-label=Toppings><span>Ham</span><span>,</span><span>Basil</span></div>', [
      '"Basil" is selected in the "Toppings" dropdown',
      '"Ham" is not selected in the "Toppings" dropdown',
    ]));
});

describe.concurrent('what a control does not mark is unknown:', () => {
  test.each([
    [
      'its kind',
      '<div><span>Alerts</span> <span tabindex=0 style="cursor:pointer">◐</span></div>',
      'The "Alerts" switch is not shown',
    ],
    [
      'which tab is open',
      '<p><b onclick="0">Profile</b> <b onclick="0" style="color:blue">Billing</b><p><input type=radio checked>',
      'The "Billing" tab is not selected',
    ],
    ['what a red frame means', '<label>Name <input style="border:1px solid red"></label>', 'The "Name" field is valid'],
    [
      'the choices behind a count',
      '<div role=combobox aria-label=Toppings><p>Filter</p><p>2</p></div>',
      '"Ham" is not selected in the "Toppings" dropdown',
    ],
    [
      'words over an empty input',
      '<div style="position:relative"><input aria-label=City style="border:0"><span style="position:absolute;left:2px">Porto</span></div>',
      'The "City" field is empty',
    ],
  ])('%s', async (_, page, line) => {
    const result = await engine.run(`<meta charset=utf-8>${page}`, [line], { stepTimeoutMs: 100 });
    expect(result.status, result.reason).toBe('inconclusive');
  });
});

test('a day that a picker takes only from its calendar is picked there', () =>
  expectLastToFail(
    `<label>Arrival <input id=f value=2031-01-05 onfocus="month.hidden = false" onblur="this.value = kept; month.hidden = true"></label>
     <div id=month hidden onmousedown="event.preventDefault()"><button>‹</button> January 2031 <button>›</button><p>
     ${Array.from({ length: 31 }, (_, at) => `<button onclick="kept = f.value = '2031-01-${at + 1}'">${at + 1}</button>`).join('')}</div>
     <script>let kept = f.value</script>`,
    ['Set "Arrival" to 2031-01-28', 'The "Arrival" field has the value "2031-01-05"'],
  ));

describe('a picker that previews a typed day, and stays open when it is left', () => {
  const picker = (heading: string, onKey = ''): string =>
    `<label>Arrival <input id=f oninput="month.hidden = false" onclick="month.hidden = false" onkeydown="${onKey}"></label><p id=kept>No day</p>
     <div id=month hidden>${heading}<p>${Array.from({ length: 31 }, (_, at) => `<button onclick="keep(${at + 1})">${at + 1}</button>`).join('')}</div>
     <script>function keep(day) { kept.textContent = 'Booked ' + (f.value = '2031-01-' + day); month.hidden = true }</script>`;
  const HEADING = '<button>‹</button> January 2031 <button>›</button>';

  test.each([
    ['is given the day in its calendar', picker(HEADING), 'passed'],
    [
      'is closed, to see the day go',
      picker(HEADING, "if (event.key == 'Escape') { month.hidden = true; f.value = '' }"),
      'passed',
    ],
    ["is unknown, if its calendar can't be read", picker(''), 'inconclusive'],
  ])('%s', async (_, page, status) => {
    const lines = ['Set "Arrival" to 2031-01-28', '"Booked 2031-01-28" is shown'];
    const result = await engine.run(`<meta charset=utf-8>${page}`, lines);
    expect(result.status, result.reason).toBe(status);
  });
});
