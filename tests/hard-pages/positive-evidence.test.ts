import { describe, expect, test } from 'vitest';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();

const statusOf = async (page: string, lines: string[], stepTimeoutMs = 100): Promise<string> => {
  const { status, line, reason } = await engine.run(`<!doctype html><meta charset=utf-8>${page}`, lines, {
    stepTimeoutMs,
  });
  return `${status}${status === 'passed' ? '' : ` at ${line}: ${reason}`}`;
};

const TAGS = `<div><label id=l>Toppings</label><div role=combobox aria-labelledby=l tabindex=0>Choose one</div>
  <ul><li>Ham <button aria-label="Remove Ham">×</button></ul></div>`;

describe.concurrent('a line is unknown, where all that speaks for it is a missing mark:', () => {
  test.each([
    ['a choice that is drawn below its dropdown', TAGS, '"Ham" is not selected in the "Toppings" dropdown'],
    ['a dropdown with tags below it', TAGS, 'The "Toppings" dropdown is empty'],
    [
      'a hint that is only pale',
      '<div role=combobox aria-label=City tabindex=0><span style="color:#aaa">Anywhere</span></div>',
      'The "City" dropdown is not empty',
    ],
    [
      'a button that shows only its name',
      '<button>Toppings</button>',
      '"Ham" is not selected in the "Toppings" dropdown',
    ],
    [
      'a hint that is the name of its dropdown',
      '<div><label>Toppings</label><div role=listbox aria-expanded=false tabindex=0><div role=alert>Toppings</div></div></div>',
      'The "Toppings" dropdown is not empty',
    ],
    [
      'choices that run together',
      '<div role=combobox aria-label=Toppings><a>Green olives</a> <a>Olives</a></div>',
      '"Olives" is not selected in the "Toppings" dropdown',
    ],
    ['a switch with no state', '<button role=switch aria-label=Alerts>◐</button>', 'The "Alerts" switch is off'],
    [
      'a slider with no figure',
      '<div role=slider aria-label=Volume tabindex=0 style="width:20px;height:20px"></div>',
      'The "Volume" slider does not have the value "5"',
    ],
    [
      'a faded dropdown',
      '<div style="opacity:.4"><div role=combobox aria-label=City>Oslo</div></div>',
      'The "City" dropdown is enabled',
    ],
    [
      'a field whose wrapper says that it is required',
      '<div data-required><label>Name <input></label></div>',
      'The "Name" field is not required',
    ],
    [
      'a field in a pink glow',
      '<div style="box-shadow:0 0 0 2px #f14668"><input aria-label=Name></div>',
      'The "Name" field is valid',
    ],
  ])('%s', async (_, page, line) => {
    expect(await statusOf(page, [line])).toMatch(/^inconclusive/);
  });
});

describe.concurrent('a line fails on', () => {
  test.each([
    [
      'an asterisk that is drawn outside the label',
      '<style>.head::after { content: "*" }</style><div><div class=head><label for=n>Name</label></div><input id=n></div>',
      'The "Name" field is not required',
    ],
    [
      'a class for a state that the field is not in',
      '<div><button role=combobox aria-label=City class="aria-invalid:border-red-500">Oslo</button></div>',
      'The "City" dropdown is invalid',
    ],
    ['the empty holder of a dialog', '<p>Orders</p><div role=dialog style="height:9px"></div>', 'A dialog is shown'],
    [
      'words that have faded out, while another transition runs',
      `<p>Orders</p><p id=old style="opacity:0;transition:visibility 0s 9s">Gone</p><script>old.offsetWidth; old.style.visibility = 'hidden'</script>`,
      '"Gone" is shown',
    ],
    [
      'a dialog whose backdrop lies in a fixed layer',
      `<p>Orders</p><div style="position:fixed;inset:0"><div style="position:absolute;inset:0;background:#0008"></div>
       <div style="position:absolute;top:40%;background:#fff">Your order <button>Close</button></div></div>`,
      'No dialog is shown',
    ],
    ['a drawn button that is off', '<div disabled style="cursor:not-allowed">Send</div>', 'Click "Send"'],
  ])('%s', async (_, page, line) => {
    expect(await statusOf(page, [line])).toMatch(/^failed/);
  });
});

describe.concurrent('an action', () => {
  const dropdown = (onChoice: string): string =>
    `<div role=combobox id=box aria-label=City tabindex=0 onclick="list.hidden = false">Oslo</div>
     <div role=listbox id=list hidden onclick="this.hidden = true; ${onChoice}"><p role=option>Oslo<p role=option>Porto<p role=option>York</div>`;

  test.each([
    ['that leaves the old choice fails', dropdown(''), 'failed'],
    ['that leaves only a prompt is unknown', dropdown('').replace('Oslo', 'Go to'), 'inconclusive'],
    ['that chooses another option is unknown', dropdown("box.textContent = 'York'"), 'inconclusive'],
    ['whose choice is shown in short passes', dropdown("box.textContent = 'OPO'"), 'passed'],
  ])('%s', async (_, page, status) => {
    const lines = ['Select "Porto" from the "City" dropdown', 'The "City" dropdown is shown'];
    expect(await statusOf(page, lines, 300)).toMatch(new RegExp(`^${status}`));
  });

  test('closes a list that lacks the option', async () => {
    const page = `${dropdown('')}<script>onkeydown = ({ key }) => { if (key === 'Escape') { list.hidden = true; fetch('/closed') } }</script>`;
    const { status, site } = await engine.run(page, ['Select "Rome" from the "City" dropdown'], { stepTimeoutMs: 300 });
    expect(status).toBe('failed');
    expect(JSON.stringify(site.requests)).toContain('/closed');
  });

  test('chooses again what its click took back', async () => {
    const page = `<div><label id=l>Toppings</label><div role=combobox aria-labelledby=l tabindex=0 onclick="list.hidden = false">Choose one</div>
      <p id=tag>Ham</p></div><div role=listbox id=list hidden onclick="this.hidden = true; tag.hidden = !tag.hidden"><p role=option>Ham</div>`;
    expect(await statusOf(page, ['Select "Ham" from the "Toppings" dropdown', '"Ham" is shown'], 1000)).toBe('passed');
  });

  test('that turns on a button with no state is unknown', async () => {
    expect(await statusOf('<button onclick="0">Alerts</button>', ['Turn on "Alerts"', '"Alerts" is shown'])).toMatch(
      /^inconclusive/,
    );
  });

  test('picks a day that is only previewed, from a calendar that was open already', async () => {
    const days = Array.from({ length: 31 }, (_, at) => `<button onclick="keep(${at + 1})">${at + 1}</button>`);
    const page = `<label>Arrival <input id=f value=2031-01-05 onclick="month.hidden = false"></label><p id=kept>No day</p>
      <div id=month hidden style="position:fixed;top:90px"><button>‹</button> January 2031 <button>›</button><p>${days.join('')}</div>
      <script>function keep(day) { kept.textContent = 'Booked ' + (f.value = '2031-01-' + day); month.hidden = true }</script>`;
    const lines = ['Click the "Arrival" field', 'Set "Arrival" to 2031-01-28', '"Booked 2031-01-28" is shown'];
    expect(await statusOf(page, lines, 1000)).toBe('passed');
  });
});

test('a day is picked, if its picker opens only on a click and keeps unread text', async () => {
  const days = Array.from({ length: 31 }, (_, at) => `<button onclick="keep(${at + 1})">${at + 1}</button>`);
  const page = `<label>Arrival <input id=f value=2031-01-05 aria-haspopup=dialog onclick="month.hidden = false"></label><p id=kept>No day</p>
    <div id=month hidden><button>‹</button> January 2031 <button>›</button><p>${days.join('')}</div>
    <script>function keep(day) { kept.textContent = 'Booked ' + (f.value = '2031-01-' + day); month.hidden = true }</script>`;
  expect(await statusOf(page, ['Set "Arrival" to 2031-01-28', '"Booked 2031-01-28" is shown'], 1000)).toBe('passed');
});

test('radio buttons with no name, under labels that are tied to nothing, are one field', async () => {
  const radio = (
    name: string,
  ): string => `<div style="position:relative" onclick="for (const r of document.querySelectorAll('input')) r.checked = this.contains(r)">
    <input type=radio style="position:absolute;opacity:0;z-index:-1"><label style="display:block">${name}</label></div>`;
  const page = `<div><label>Delivery</label>${radio('Express plus')}${radio('Express')}</div>`;
  expect(await statusOf(page, ['Select "Express" from "Delivery"', '"Express" is selected in "Delivery"'], 1000)).toBe(
    'passed',
  );
});

test.each([
  ['its own', '<label id=l>City</label><button aria-haspopup=listbox aria-labelledby=l>Oslo</button>'],
  [
    'that of its input',
    '<label for=i>City</label><button aria-haspopup=listbox aria-label=Select><input id=i readonly inert value=Oslo></button>',
  ],
])('a button that serves as a dropdown is read, with a label that is %s', async (_, page) => {
  const lines = ['The "City" dropdown is not empty', '"York" is not selected in the "City" dropdown'];
  expect(await statusOf(`<div>${page}</div>`, lines)).toBe('passed');
});

test('a link between a label and its field does not name the field', async () => {
  const page = '<div><label>Folder Type</label><a href=/help>Help</a><select><option>Send only</select></div>';
  expect(
    await statusOf(page, ['"Send only" is selected in the "Folder Type" dropdown', 'The "Help" field is not shown']),
  ).toBe('passed');
});

test('a form whose last part is a grid that watches for its own sight is no endless feed', async () => {
  const page = `<div><div class=field>Name</div><div class=field>City</div>
    <div class=grid id=grid style="height:30px;overflow:hidden"><div id=rows style="height:90px">All the products that are in stock, with their prices</div></div></div>
    <script>new IntersectionObserver(() => {}).observe(grid); grid.onwheel = () => {}; grid.onscroll = () => { grid.scrollTop = 0 }</script>`;
  expect(await statusOf(page, ['"Sold out" is not shown'])).toBe('passed');
});
