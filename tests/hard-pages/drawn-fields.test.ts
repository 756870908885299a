import { describe, expect, test } from 'vitest';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();
const { expectLastToFail } = engine;

const UNSEEN = 'position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)';
const wrapped = (html, depth) => `${'<div>'.repeat(depth)}${html}${'</div>'.repeat(depth)}`;
const dropdown = (content, more = '') =>
  `<p id=l>Fruit</p><div role=combobox tabindex=0 aria-labelledby=l ${more}>${content}</div>`;
const slider = (more = '') =>
  `<div role=slider tabindex=0 aria-valuenow=30 style="width:20px;height:20px;${more}"></div>`;

async function expectUnknown(page, line) {
  const { status, reason } = await engine.run(`<meta charset=utf-8>${page}`, [line], { stepTimeoutMs: 100 });
  expect(status, reason).toBe('inconclusive');
}

describe.concurrent('a dropdown with no input', () => {
  test.each([
    ['its own mark', dropdown('Any fruit', 'data-placeholder')],
    ["a part's mark", dropdown('<span data-placeholder=true>Any fruit</span>')],
    ['its words', dropdown('Choose a fruit')],
  ])('is empty while it shows a prompt, by %s', (_, page) =>
    expectLastToFail(page, ['The Fruit dropdown is empty', 'The Fruit dropdown is not empty']),
  );

  test('may be a button that is labelled by its value too', () =>
    expectLastToFail(
      `<div><span id=l onclick="0">Fruit</span><button disabled aria-haspopup=listbox aria-labelledby="v l"><span id=v>Fig and Plum</span> ▼</button>
       <select multiple hidden><option selected>Fig<option>Pear<option selected>Plum</select><p class=error>Sold out</p></div>`,
      [
        '"Plum" is selected in the Fruit dropdown',
        '"Pear" is not selected in the Fruit dropdown',
        'The Fruit dropdown is invalid',
        'The Fruit dropdown is enabled',
      ],
    ));

  test.each(['3 selected', '<div>Fig</div><div>+2</div>', 'Fig and Plum'])('that shows %s may hold Plum', (shown) =>
    expectUnknown(dropdown(shown), '"Plum" is not selected in the Fruit dropdown'),
  );
});

describe.concurrent('a drawn field', () => {
  test('shows its choices in a box that lies far out from its input', () =>
    expectLastToFail(
      `<label for=f>Fruit</label><div style="border:1px solid"><b>Fig</b>${wrapped('<input id=f role=combobox style="border:0">', 5)}</div>`,
      ['"Fig" is selected in the Fruit dropdown', 'The Fruit dropdown is empty'],
    ));

  test('may keep its checkbox in a wrapper that is out of sight', () =>
    expectLastToFail(`<label><span style="${UNSEEN}"><input type=checkbox></span>Gift wrap</label>`, [
      'Tick the "Gift wrap" checkbox',
      'The "Gift wrap" checkbox is unchecked',
    ]));

  test('is named without the words that tell its state', () =>
    expectLastToFail(
      `<button role=switch aria-checked=false>Sound <span aria-hidden=true>Off</span></button>
       <label>Music <input type=checkbox role=switch checked><span aria-hidden=true>On</span></label>`,
      ['The "Music" switch is on', 'The "Sound" switch is on'],
    ));

  test('is named across wrappers that hold nothing else, and not by its scale', () =>
    expectLastToFail(`<div><p>Bass</p>${wrapped(`<p>0</p><p>100</p>${slider()}`, 6)}</div>`, [
      'The Bass slider has the value "30"',
      'The Bass slider is disabled',
    ]));

  test.each(['pointer-events:none', 'cursor:not-allowed'])('is disabled by %s', (style) =>
    expectLastToFail(`<p>Bass</p><div style="${style}">${slider()}</div>`, ['The Bass slider is enabled']),
  );

  test('is required by an asterisk that a style sheet draws', () =>
    expectLastToFail(
      '<style>.must::before { content: "*" }</style><label class=must for=a>Town</label><input id=a><label for=b>Street</label><input id=b>',
      ['The Street field is not required', 'The Town field is not required'],
    ));

  test('is invalid by red words beside it, but not by a red link', () =>
    expectLastToFail(
      `<div><label for=a>Town</label><div>${wrapped('<input id=a>', 6)}<p style="color:#c22">Unknown</p></div></div>
       <div><label for=b>Street</label><input id=b><a href=#x style="color:#c22"><b>Remove</b></a></div>`,
      ['The Street field is valid', 'The Town field shows the error "Unknown"', 'The Town field is valid'],
    ));

  test('has sections that are each labelled by themselves and by the date', () => {
    const section = (name, value) =>
      `<span id=${name} role=spinbutton contenteditable aria-label="${name}," aria-labelledby="${name} l" onfocus="getSelection().selectAllChildren(this)">${value}</span>`;
    const sections = [section('day', 11), section('month', 12), section('year', 2030)].join('/');
    return expectLastToFail(`<p id=l>Due</p><div role=group aria-labelledby=l>${sections}</div>`, [
      'Set Due to 2031-10-28',
      'The Due field has the value "28/10/2031"',
      'The Due field is empty',
    ]);
  });
});

describe.concurrent('a day that the picker rewrites during the typing', () => {
  const picker = (script) => `<label>Due <input value=2030-12-11 onkeydown="0" oninput="${script}"></label>`;

  test('is typed again', () =>
    expectLastToFail(picker("if (!window.once) { once = true; value = '' }"), [
      'Set Due to 2031-10-28',
      'The Due field has the value "2031-10-28"',
      'The Due field is empty',
    ]));

  test('is never taken to be set while it stays garbled', () =>
    expectUnknown(picker("value = value.replace('2031-', '20/31/')"), 'Set Due to 2031-10-28'));
});

test('the empty holder of a closed dialog is no dialog', () =>
  expectLastToFail('<p>Shop</p><div class=dialog><div hidden>Sure?</div></div>', ['A dialog is shown']));

describe.concurrent('a state with two marks', () => {
  test.each([
    ['ARIA', 'event.preventDefault(); ariaChecked = false'],
    ['native', ''],
  ])('is that of the %s mark, when the app keeps up only that', (_, script) =>
    expectLastToFail(
      `<label><input type=checkbox role=switch checked aria-checked=true onclick="${script}">Sound</label>`,
      ['Turn off the Sound switch', 'The Sound switch is on'],
    ),
  );

  test('is unknown while neither has changed', () =>
    expectUnknown('<label><input type=checkbox aria-checked=true>Sound</label>', 'The Sound checkbox is checked'));

  test('is what a summary says, while its details still close', () =>
    expectLastToFail('<details open><summary aria-expanded=false>More</summary></details>', ['"More" is expanded']));
});

test('an option that was chosen already is not taken back', () =>
  expectLastToFail(
    `<label>Fruit <input id=f role=combobox value=Fig onclick="fruits.hidden = false"></label><script>held = 'Fig'</script>
     <div id=fruits role=listbox hidden onclick="f.value = held = held ? '' : 'Fig'; hidden = true"><p role=option>Fig</p></div>`,
    ['Select Fig from the Fruit dropdown', 'The Fruit dropdown is empty'],
  ));

test('an empty number field does not hold zero', () =>
  expectLastToFail('<label>Count <input type=number></label>', [
    'The Count field does not have the value "0"',
    'The Count field has the value "0"',
  ]));

test('a disabled slider may have no thumb', () =>
  expectLastToFail(
    '<p>Bass</p><div style="height:8px"><div role=slider data-disabled aria-valuenow=30 style="display:none;position:absolute"></div></div>',
    ['The Bass slider is disabled', 'The Bass slider is enabled'],
  ));

test('a dialog that is restyled as it closes has not appeared again', () =>
  expectLastToFail(
    `<button onclick="box.hidden = false; setTimeout(() => box.animate({ visibility: 'visible' }, { fill: 'both' }), 100)">Open</button>
     <div id=box hidden style="position:fixed;top:50px;visibility:hidden"><p>All packed</p>
     <button onclick="box.className = 'leaving'; setTimeout(() => box.remove(), 150)">Done</button></div>`,
    ['Click Open', 'Click Done', '"All packed" is shown'],
  ));

test('a radio button goes by its own label, though its markup points at another', () =>
  expectLastToFail(
    `<label><input type=radio name=r aria-labelledby="Fast one" checked><span id="Fast one">Fast one</span></label>
     <label><input type=radio name=r aria-labelledby=Fast><span id=Fast>Fast</span></label>`,
    ['The "Fast one" radio button is selected', 'The "Fast" radio button is selected'],
  ));

test('a dropdown may shrink its input to a dot', () =>
  expectLastToFail(
    `<div style="border:1px solid"><b>Fig</b><input role=combobox aria-label=Fruit disabled style="position:absolute;width:1px;height:1px;border:0;padding:0"></div>`,
    ['"Fig" is selected in the Fruit dropdown', 'The Fruit dropdown is enabled'],
  ));

test('a list that stays open is closed when it is in the way of a later step', () =>
  expectLastToFail(
    `<body onkeydown="if (event.key === 'Escape') { fruits.hidden = true; f.ariaExpanded = false }"><label>Note <input></label>
     <div id=f role=combobox aria-label=Fruit onclick="fruits.hidden = false; ariaExpanded = true">Fig</div>
     <div id=fruits role=listbox hidden style="position:absolute;width:300px;height:200px;background:#eee" onclick="f.append(', Plum')"><p role=option>Plum</p></div>
     <button onclick="this.remove()">Save</button>`,
    [
      'Select Plum from the Fruit dropdown',
      'Type "Hi" into the Note field',
      'Click Save',
      'The "Save" button is shown',
    ],
  ));

test('a see-through slider counts only where something is drawn for it', () =>
  expectLastToFail(
    `<div style="display:grid"><input type=range aria-label=Bass style="grid-area:1/1;opacity:0"><div style="grid-area:1/1;background:#ccc;pointer-events:none"></div></div>
     <div><input type=range aria-label=Treble style="opacity:0"></div>`,
    ['Move the Bass slider to 80', 'The Bass slider has the value "80"', 'The "Treble" slider is shown'],
  ));

test('a section that takes only arrow keys, as a slider does, is not set by typing', () =>
  expectUnknown(
    `<div role=group aria-label=Due><span role=spinbutton tabindex=0 aria-label=Day aria-valuenow=11>11</span>
     <span role=spinbutton tabindex=0 aria-label=Month aria-valuenow=12>12</span></div>`,
    'Set "Day" to 28',
  ));
