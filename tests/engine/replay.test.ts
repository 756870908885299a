import { describe, expect, test } from 'vitest';
import { useEngine } from '../support/engine.ts';
import { choose, clickOn, means, pointAt, scripted } from '../support/scripted-model.ts';

// Each case: [name, page(changed), lines, the model's answer when recording, lines on replay].
const engine = useEngine();

const check = (at, claim) => ({ reading: claim, answer: pointAt(...[at].flat()) });
const pin = (at, more) => ({ reading: means('It is so', more), answer: choose('It is so', ...[at ?? []].flat()) });
const denial = { reading: means('It failed', { not: true }), answer: choose('Something else') };
const click = (at, step) => ({
  reading: { steps: step ? [{ do: 'click', ...step }] : [], removes: true },
  answer: clickOn(...[at].flat()),
});
const is = (value, about) => ({ about, is: 'equals', value });
const has = (value, more) => ({ is: 'contains', value, ...more });

const say = (text) => `o.textContent='${text}'`;
const button = (name, js = '', more = '') => `<button ${more} onclick="${js}">${name}</button>`;
const dl = (label, value, more = '') => `<dl><dt>${label}</dt><dd ${more}>${value}</dd></dl>`;
const list = (...items) => `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;
const table = (head, ...rows) =>
  `<table><tr>${head.map((h) => `<th class=cell>${h}</th>`).join('')}</tr>${rows.map((r) => `<tr>${r.map((c) => `<td class=cell>${c}</td>`).join('')}</tr>`).join('')}</table>`;
const results = (...names) =>
  `<h1>Results</h1>${table(['Name', ''], ...names.map((n) => [n, button('View', say(`Details of ${n}`))]))}<p id=o>`;
const follow = (changed) =>
  `<p id=o>Not following</p>${button('Follow', changed ? '' : "const on=this.textContent=='Follow';this.textContent=on?'Unfollow':'Follow';o.textContent=on?'Following':'Not following'", 'data-testid=follow')}`;
const confirm = (changed) =>
  `<h1>Report</h1>${button('Delete', changed ? say('Deleted') : 'd.showModal()')}<p id=o></p><dialog id=d><p>Sure?</p>${button('Delete', `d.close();${say('Deleted')}`)}${button('Cancel')}</dialog>`;
const optimistic = (changed) => ({
  '/': `${button('Save', `${say('Changes saved')};fetch('/s',{method:'POST'}).then(r=>{if(!r.ok)${say('Could not save your changes')}})`)}<p id=o role=status>`,
  '/s': () => new Promise((done) => setTimeout(done, 150, new Response('', { status: changed ? 500 : 200 }))),
});
const reports = (broken) => (changed) => ({
  '/': '<a href=/r>Reports</a>',
  '/r': changed ? broken : '<h1>Reports</h1>',
});
const product = `${button('Add to cart', say('Added'))}<p id=o>`;
const CONFIRMS = 'Expect: A message confirms it';

const BROKEN = {
  'a check heals onto other words': [
    [
      'Amount paid becomes Amount due',
      (changed) => dl(changed ? 'Amount due' : 'Amount paid', '$50.00', 'id=amount'),
      ['Expect: The "Amount paid" is $50.00'],
    ],
    [
      'Refunded becomes Charged',
      (changed) => dl(changed ? 'Charged' : 'Refunded', '$50.00', 'data-testid=amount'),
      ['Expect: The "Refunded" is $50.00'],
    ],
    [
      'another year',
      (changed) => dl(`Tax paid in ${changed ? 2024 : 2025}`, '$0.00', 'id=tax'),
      ['Expect: The "Tax paid in 2025" is $0.00'],
    ],
    [
      'USD becomes EUR column',
      (changed) => table(['Name', `Price per unit (${changed ? 'EUR' : 'USD'})`], ['Lamp', '12'], ['Desk', '30']),
      ['Expect: The "Price per unit (USD)" column of the "Lamp" row is 12'],
    ],
    ['Unfollow becomes Follow', follow, ['Click "Follow"', 'Expect: The "Unfollow" button is enabled']],
    [
      'Payment becomes Delivery tab',
      (changed) =>
        `<div role=tablist><button role=tab data-testid=step aria-selected=true>${changed ? 'Delivery' : 'Payment'}</button></div>`,
      ['Expect: The "Payment" tab is selected'],
    ],
    [
      '30-day becomes 14-day radio',
      (changed) =>
        `<form><label><input type=radio name=plan checked> ${changed ? 14 : 30}-day trial</label><label><input type=radio name=plan> Pay now</label></form>`,
      ['Expect: The "30-day trial" radio button is checked'],
    ],
    [
      'Can view becomes Can delete',
      (changed) =>
        `<form><label><input type=checkbox name=perm checked> Can ${changed ? 'delete' : 'view'}</label></form>`,
      ['Expect: The "Can view" checkbox is checked'],
    ],
  ],
  'an action heals onto another thing': [
    ['a toggle that does nothing', follow, ['Click "Follow"', 'Click "Unfollow"', 'Expect: "Not following" is shown']],
    [
      'Express becomes Store pickup',
      (changed) =>
        `<form><label><input type=radio name=ship> Standard</label><label><input type=radio name=ship> ${changed ? 'Store pickup' : 'Express'}</label></form>`,
      ['Tick "Express"', 'Expect: The "Express" radio button is checked'],
    ],
    [
      'Blue Mug becomes Red Mug',
      (changed) => ({
        '/': `<h1>Results</h1>${list(`<a class=p data-testid=product href=/${changed ? 'red>Red' : 'blue>Blue'} Mug</a>`)}`,
        '/red': product,
        '/blue': product,
      }),
      ['Click "Blue Mug"', 'Click "Add to cart"', 'Expect: "Added" is shown'],
    ],
    [
      'Ann Lee becomes Bob Stone',
      (changed) =>
        `<header>${button(changed ? 'Bob Stone' : 'Ann Lee', say('Sign out'), 'data-testid=user-menu')}</header><p id=o>`,
      ['Click "Ann Lee"', 'Expect: "Sign out" is shown'],
    ],
  ],
  'a pin is replayed without the guards of a check': [
    ['success replaced by an error', optimistic, ['Click Save', CONFIRMS], pin()],
    ['the same, with a target', optimistic, ['Click Save', CONFIRMS], pin('Changes saved')],
    [
      'an error beside the success',
      (changed) =>
        `${button('Save', `${say('Changes saved')};${changed ? "x.textContent='Could not save the photo'" : ''}`)}<p id=o role=status></p><p id=x role=alert>`,
      ['Click Save', 'Expect: The app reports no problems'],
      denial,
    ],
    [
      'the error moves to another field',
      (changed) =>
        `<form onsubmit="event.preventDefault();${changed ? 'p' : 'e'}.parentNode.insertAdjacentHTML('afterend','<p class=error>This field is required</p>')"><div><label>Email <input id=e></label></div><div><label>Phone <input id=p></label></div><button>Send</button></form>`,
      ['Click Send', 'Expect: The form complains about the missing email'],
      pin('This field', { about: 'email' }),
    ],
    [
      'HTTP 500',
      reports(
        () => new Response('<h1>Internal Server Error</h1>', { status: 500, headers: { 'content-type': 'text/html' } }),
      ),
      ['Click Reports', 'Expect: The app does not complain'],
      denial,
    ],
    ['a blank page', reports('<div id=root></div>'), ['Click Reports', 'Expect: The app does not complain'], denial],
    [
      'an unmarked error',
      (changed) => `${button('Save', changed ? say('Something went wrong') : '')}<p id=o style=color:red>`,
      ['Click Save', 'Expect: The app does not complain'],
      denial,
    ],
    [
      'text that was there all along',
      (changed) =>
        `${button('Subscribe', changed ? '' : 't.hidden=false')}<p id=t ${changed ? '' : 'hidden'}>Thanks, check your inbox</p>`,
      ['Click Subscribe', CONFIRMS],
      pin('Thanks'),
    ],
    [
      'an old message, and a refused write',
      (changed) => {
        let n = 0;
        return {
          '/': `${button('Save', `fetch('/s',{method:'POST'}).then(r=>{if(r.ok)${say('Changes saved')}})`)}<p id=o role=status>`,
          '/s': () => new Response('', { status: changed && n++ ? 500 : 200 }),
        };
      },
      ['Click Save', 'Click Save', CONFIRMS],
      pin(),
    ],
  ],
  "a model's reading outlives the page that it read": [
    [
      'an error in other words',
      (changed) => `${button('Save', say(changed ? 'The server hung up' : ''))}<p id=o>`,
      ['Click Save', 'Expect: No error is to be seen anywhere'],
      { reading: has('error', { not: true }) },
    ],
    [
      'the morning for the evening',
      (changed) => `<h1>Gig</h1><p>Doors open at 7:30 ${changed ? 'am' : 'pm'}</p>`,
      ['Expect: The doors open in the evening'],
      pin('Doors', { kind: undefined }),
    ],
    [
      'a digit too many',
      (changed) => `<h1>Ticket</h1><p>TK-123456${changed ? 7 : ''}</p>`,
      ['Expect: The reference reads TK and then six digits'],
      check('TK-', { about: 'reference', is: 'format', value: 'TK-######' }),
    ],
  ],
  'a ref loses its container': [
    [
      'no dialog to confirm in',
      confirm,
      ['Click "Delete"', 'Confirm the deletion in the dialog that pops up', 'Expect: "Deleted" is shown'],
      click(['Sure?', '"Delete']),
    ],
    [
      'no dialog to look in',
      confirm,
      ['Click "Delete"', 'Expect: A popup offers its own Delete button'],
      check(['Sure?', '"Delete'], { about: 'Delete', kind: 'button', in: 'popup', is: 'visible' }),
    ],
    [
      "the header's link for the footer's",
      (changed) =>
        `<header><a href=/contact>Contact</a></header><h1>Shop</h1><footer>© Shop ${changed ? '' : '<a href=/contact>Contact</a>'}</footer>`,
      ['Expect: Down in the footer there is a link to Contact'],
      check(['©', 'Contact'], { about: 'Contact', kind: 'link', in: 'footer', is: 'visible' }),
    ],
    [
      'billing and shipping swapped',
      (changed) =>
        `<h1>Checkout</h1>${(changed ? ['Shipping', 'Billing'] : ['Billing', 'Shipping']).map((h, i) => `<h2>${h}</h2><p>Where we send things to.</p><address>${i ? '2 Low St' : '1 High St'}</address>`).join('')}`,
      ['Expect: The bill goes to "1 High St"'],
      check('1 High', has('1 High St', { about: 'bill' })),
    ],
  ],
  'a ref loses its position': [
    [
      'top of the list',
      (changed) =>
        `<h1>Notes</h1>${changed ? list('Old note', 'Older note', 'Buy milk') : list('Buy milk', 'Old note', 'Older note')}`,
      ['Expect: "Buy milk" sits at the top of the list'],
      check('Buy milk', has('Buy milk', { at: 1 })),
    ],
    [
      'ranked second',
      (changed) => table(['Name', 'Points'], ['Ann', '9'], ...(changed ? [['Cy', '8']] : []), ['Bob', '7']),
      ['Expect: Bob is ranked second'],
      check('Bob', has('Bob', { at: 2 })),
    ],
    [
      'the top result',
      (changed) => (changed ? results('Desk', 'Lamp') : results('Lamp', 'Desk')),
      ['Expect: "Lamp" is shown', 'Have a look at the top result', 'Expect: "Details of Lamp" is shown'],
      click('"View', { at: 1 }),
    ],
    [
      'second is recorded as last',
      (changed) => (changed ? results('Lamp', 'Pen', 'Desk') : results('Lamp', 'Desk')),
      ['Have a look at the second result', 'Expect: "Details of Desk" is shown'],
      click(['Desk', '"View'], { at: 2 }),
    ],
    [
      'last is recorded as the whole list',
      (changed) =>
        `<h1>Chat</h1>${list(...(changed ? ['Hello', 'Bye'] : ['Hello']).map((x) => `<b>Ann</b> <span>${x}</span>`))}`,
      ['Expect: The thread ends with "Hello" as its last entry'],
      check('Hello', has('Hello', { at: -1 })),
    ],
  ],
  'a fingerprint hides new matches': [
    [
      'a count',
      (changed) => `<main>${button('Pay now')}</main>${changed ? `<footer>${button('Pay now')}</footer>` : ''}`,
      ['Expect: There is exactly 1 "Pay now" button'],
    ],
    [
      'every',
      (changed) =>
        `<main>${button('Delete', '', 'disabled')}</main>${changed ? `<aside>${button('Delete')}</aside>` : ''}`,
      ['Expect: Every "Delete" button is disabled'],
      { reading: { about: 'Delete', kind: 'button', every: true, is: 'disabled' } },
    ],
  ],
  'an entry outlives the line that it took its value from': [
    [
      'Add does nothing',
      (changed) =>
        `<label>Name <input id=n></label>${button('Add', changed ? '' : "l.insertAdjacentHTML('beforeend','<li>'+n.value+'</li>')")}<ul id=l><li>Lamp</li>${changed ? '<li>Oak Desk</li>' : ''}</ul>`,
      ['Type "Oak Desk" into Name', 'Click Add', 'Expect: The new product turns up in the list'],
      { reading: { is: 'listed', value: 'Oak Desk' } },
      (line) => line.replace('Oak Desk', 'Pine Chair'),
    ],
  ],
};

const TITLE = [
  ['Expect: The big title up there reads "Your orders"'],
  check('Your orders', is('Your orders', 'big title')),
];
const FLAG = [
  ['Expect: The order is flagged as "Awaiting payment"'],
  check('Awaiting', is('Awaiting payment', 'flag')),
];
const HARMLESS = [
  ['a generated id', (changed) => `<h1 id=_r_${changed ? 2 : 1}_>Your orders</h1>`, ...TITLE],
  [
    "a record's number in a test id",
    (changed) => `<p data-testid=order-${changed ? 1043 : 1042}>Awaiting payment</p>`,
    ...FLAG,
  ],
  [
    'one more row after the second',
    (changed) => results('Lamp', 'Desk', ...(changed ? ['Pen'] : [])),
    ['Have a look at the second result', 'Expect: "Details of Desk" is shown'],
    click(['Desk', '"View'], { at: 2 }),
  ],
  [
    'a call to action in Title Case',
    (changed) => `${button(changed ? 'Complete Order' : 'Place Order', say('Done'), 'id=go data-testid=go')}<p id=o>`,
    ['Click "Place Order"', 'Expect: "Done" is shown'],
  ],
  [
    'a button that is reworded',
    (changed) => `${button(changed ? 'Create account' : 'Sign up', say('Done'), 'id=go data-testid=signup')}<p id=o>`,
    ['Click Sign up', 'Expect: "Done" is shown'],
  ],
];

async function replay(stepTimeoutMs, page, lines, model, edit = (line) => line) {
  const ask = model && scripted(() => model.reading, ...[model.answer ?? []].flat());
  const { status, reason, recording } = await engine.run(page(false), lines, { ask });
  expect(status, reason).toBe('passed');
  return engine.run(page(true), lines.map(edit), { stepTimeoutMs, recording });
}

describe.concurrent.each(Object.entries(BROKEN))('no replay passes where %s', (_, cases) => {
  test.each(cases)('%s', async (_, ...scenario) => {
    expect((await replay(400, ...scenario)).status).toMatch(/failed|inconclusive/);
  });
});

test.concurrent.each(HARMLESS)('a replay passes in spite of %s', async (_, ...scenario) => {
  const { status, reason } = await replay(1500, ...scenario);
  expect(status, reason).toBe('passed');
});
