import { describe, expect, test } from 'vitest';
import { parsePhrase } from '../../src/resolve/phrases/parse.ts';

const quoted = (name, role?) => ({ name, role, quoted: true });
const field = (name) => ({ role: 'field', name });
const button = (name) => ({ role: 'button', name });
const click = (target, more?) => ({ op: 'click', target, ...more });
const fill = (target, value) => ({ op: 'fill', target, value });
const press = (key) => ({ op: 'press', key });
const goto = (url) => ({ op: 'goto', url });
const check = (read, target, is, value?, more?) => ({ op: 'check', read, target, is, value, ...more });
const shown = (value, more?) => check('text', undefined, 'contains', value, more);
const state = (target, value, more?) => check('state', target, 'equals', value, more);
const not = { not: true };
const gone = { not: true, now: true };
const lamp = { row: ['Lamp'] };

/** Wordings separated by ` | `, then the program that each must give. `whole` has a test of its own. */
const ACTIONS = [
  ['Select the Express radio button', { op: 'tick', target: { role: 'radio', name: 'Express' } }],
  ['goto /a | Go on /a | Head over to /a', goto('/a')],
  ['Do a page refresh | Press F5 to refresh the page | Reload the page again', { op: 'reload' }],
  ['Click [Save] | Click **Save**', click({ name: 'Save' })],
  ['Click to the Save button | Click in the button Save', click(button('Save'))],
  ['Wait for "A" and go to /b', shown('A', { wait: true }), goto('/b')],
  ['Click the To Do button', click(button('To Do'))],
  ["Click Edit in Lamp's row | Click Edit in row Lamp", click({ name: 'Edit', ...lamp })],
  ["Click Edit in the Macy's row", click({ name: 'Edit', row: ["Macy's"] })],
  [
    'Type 5 into the Notes text area | Input "5" to the Notes input | Fill up Notes with 5 | Enter value 5 in Notes',
    fill(field('Notes'), '5'),
  ],
  ['Type "Name" into Name', fill(field('Name'), 'Name')],
  ['Delete the contents of the Name field', fill(field('Name'), '')],
  [
    'Select Paid from the Status drop down list | Select Paid from the Status dropdown menu',
    { op: 'select', target: { role: 'dropdown', name: 'Status' }, value: 'Paid' },
  ],
  ['Type 5 in Qty & click Add', fill(field('Qty'), '5'), click({ name: 'Add' })],
  [
    'Go to /a?b=1 | open "/a?b=1" | Navigate to the /a?b=1 page. | When I visit /a?b=1 | Given I am on /a?b=1',
    goto('/a?b=1'),
  ],
  ['Open example.com/a | Open a browser and go to https://example.com/a', goto('https://example.com/a')],
  ['Open localhost:3000', goto('http://localhost:3000')],
  ['Go to {{ url }}', goto('{{ url }}')],
  ['Go to the home page | Open the app', goto('/')],
  ['Go back | Navigate back to the previous page | Click the browser back button', { op: 'back' }],
  ['Go forward', { op: 'forward' }],
  ['Refresh | Reload the page | The user refreshes the page', { op: 'reload' }],
  [
    'Click Save | Press Save | tap on Save | 2) Please click Save. | Step 3: The user clicks Save | And I click on Save | Open Save',
    click({ name: 'Save' }),
  ],
  [
    'Click "Save" | Press “Save” | Hit \'Save\' | Click ‘Save’ | Click « Save » | Click 「Save」 | Click `Save` again',
    click(quoted('Save')),
  ],
  [
    'Click the Save button | click Save button | Click the button labelled Save | Next, click the button Save',
    click(button('Save')),
  ],
  ['Hit Log in | Click on Log in', click({ name: 'Log in' })],
  ...[
    'Terms and Conditions',
    'Back to Accounts',
    'No, Go Back',
    'Yes, I’m sure',
    'Delete',
    '保存',
    'ENTER=Sign-on',
  ].map((name) => [`Press ${name}`, click({ name })]),
  [
    'Click Edit in the Lamp row | Click Edit for Lamp | Click Edit next to "Lamp" | In the "Lamp" row, click Edit',
    click({ name: 'Edit', ...lamp }),
  ],
  ['Click the "Lamp" row | Click the row containing Lamp', click(lamp)],
  ['Click the last Edit link', click({ role: 'link', name: 'Edit', nth: -1 })],
  ['Click the Last Name column header', click({ role: 'columnheader', name: 'Last Name' })],
  ['Click OK in the dialog | In the modal, click OK', click({ name: 'OK', within: { role: 'dialog' } })],
  [
    'Click "OK" if present | If "OK" is shown, click it | If "OK" appears, click "OK" | Click "OK" if it appears',
    click(quoted('OK'), { optional: true }),
  ],
  ['Double-click "A" | double click on "A"', click(quoted('A'), { how: 'double' })],
  ['Right-click the "Lamp" row', click(lamp, { how: 'right' })],
  ['Click "Map" at 25%, 75%', click(quoted('Map'), { at: { x: 0.25, y: 0.75 } })],
  ['Hover over Help | Move the mouse over Help', { op: 'hover', target: { name: 'Help' } }],
  ['Drag "A" onto "B" | Drag and drop "A" to "B"', { op: 'drag', target: quoted('A'), onto: quoted('B') }],
  [
    'Type Sam into Name | Enter "Sam" in the Name field | Fill in Name with Sam | Set Name to Sam | Enter Name = Sam | In the Name box, type Sam | Clear the Name field and type Sam',
    fill(field('Name'), 'Sam'),
  ],
  ...['a@b.test', '$1,250.50', '{{today + 3}}', "O'Brien", 'Paper Clips'].map((value) => [
    `Enter ${value} in Name`,
    fill(field('Name'), value),
  ]),
  ...['Start Date', 'Alt Text', 'First name'].map((name) => [`Type 1 into the ${name} field`, fill(field(name), '1')]),
  ['Type the word password into Name', fill(field('Name'), 'password')],
  ['Type 5 into the Qty field in the "Lamp" row', fill({ ...field('Qty'), ...lamp }, '5')],
  ['Clear Name | Leave the Name field empty', fill(field('Name'), '')],
  ['Move the Volume slider to 80', fill({ role: 'slider', name: 'Volume' }, '80')],
  [
    'Enter admin in Username, secret in Password, then press Enter | Enter Username "admin" and Password "secret". Press Enter.',
    fill(field('Username'), 'admin'),
    fill(field('Password'), 'secret'),
    press('Enter'),
  ],
  ['Search for lamp | Type lamp in the search box and hit return', fill({ role: 'searchbox' }, 'lamp'), press('Enter')],
  ['Check Remember me | Tick Remember me', { op: 'tick', target: { name: 'Remember me' } }],
  ['Check the Terms box | Select the Terms checkbox', { op: 'tick', target: { role: 'checkbox', name: 'Terms' } }],
  ['Uncheck "Terms" | Turn off "Terms"', { op: 'untick', target: quoted('Terms') }],
  [
    'Select Paid from Status | Choose the option Paid from Status | Select Paid from the Status list | Pick "Paid" in Status',
    { op: 'select', target: field('Status'), value: 'Paid' },
  ],
  ['Choose the Express option | Select "Express"', { op: 'select', value: 'Express' }],
  ['Press the Tab key twice', press('Tab'), press('Tab')],
  ['Press Ctrl+A', press('Control+a')],
  ['Press the Delete key', press('Delete')],
  ['Upload a.png and "b c.png"', { op: 'upload', files: ['a.png', 'b c.png'] }],
  ['Dismiss the confirm dialog', { op: 'dialog', accept: false, asks: true }],
  ['Answer the prompt with "Sam"', { op: 'dialog', accept: true, value: 'Sam' }],
  ['Switch to the new tab', { op: 'switch-tab', tab: -1 }],
  ['Switch to the New tab', click({ role: 'tab', name: 'New' })],
  ['Close the current tab', { op: 'close-tab' }],
  ['Scroll to the bottom of the page', { op: 'scroll', to: 'bottom' }],
  ['Resize the window to 375 x 667', { op: 'viewport', width: 375, height: 667 }],
  ['Wait three seconds | Wait for 3s | Pause for 3000 ms', { op: 'wait', seconds: 3 }],
  ['Wait for the page to load', { op: 'wait', seconds: 0 }],
  [
    'Remember the "Balance" as before',
    { op: 'remember', as: 'before', read: 'text', target: { label: 'Balance', quoted: true } },
  ],
];

const CHECKS = [
  [
    'Assert "A" visible | Check "A" displayed | Check for "A" | "A" should display | System displays the message "A" | Test that "A" is getting displayed',
    shown('A'),
  ],
  ['Verify "A" not displayed | "A" should not show | Verify, "A" is not shown', shown('A', not)],
  [
    'Verify "A" and "B" are not displayed | Then verify "A", "B" are not shown | Verify "A" and "B" not displayed',
    shown('A', not),
    shown('B', not),
  ],
  ...['Order 1042', 'User Bob', "Bob's email", 'Bob listed', '[Delete]', 'Out of stock'].map((text) => [
    `I should not see ${text}`,
    shown(text, { not: true, tentative: true }),
  ]),
  ['Wait for "A" and "B" to disappear', shown('A', { ...gone, wait: true }), shown('B', { ...gone, wait: true })],
  ['Verify the text "A" and the text "B" should not be shown', shown('A', not), shown('B', not)],
  [
    'Verify "A" and "B" are in the Lamp row',
    check('text', lamp, 'contains', 'A'),
    check('text', lamp, 'contains', 'B'),
  ],
  ['Verify "A" and the Save button is disabled', shown('A'), state(button('Save'), 'disabled')],
  ['I should see Order 1042', shown('Order 1042')],
  ['The Stock column for "Lamp" is 12', check('text', { ...lamp, column: 'Stock' }, 'equals', '12')],
  ["The Name field's value is Sam", check('value', field('Name'), 'equals', 'Sam')],
  ['The Name field does not contain the value "Sam"', check('value', field('Name'), 'contains', 'Sam', not)],
  ['URL = /a | The page redirects to /a', check('url', undefined, 'equals', '/a')],
  ['Title of the page contains Shop', check('title', undefined, 'contains', 'Shop')],
  [
    '"Oak Desk" is shown | Verify that Oak Desk is displayed on the page. | Then I should see "Oak Desk" | Check Oak Desk is visible | The page must contain the text Oak Desk | Expect "Oak Desk" to be visible | Make sure the message "Oak Desk" appears',
    shown('Oak Desk'),
  ],
  [
    '"Oak Desk" isn\'t shown | Oak Desk is NOT visible | I don’t see Oak Desk | The page should not contain "Oak Desk" | "Oak Desk" is hidden | Assert there is no text "Oak Desk"',
    shown('Oak Desk', not),
  ],
  ['"A" is gone | "A" disappears | "A" is no longer shown | "A" is not visible anymore', shown('A', gone)],
  ['"A" is still shown', shown('A', { now: true })],
  ['Saved is displayed', shown('Saved', { tentative: true })],
  ['The page shows Terms and Conditions', shown('Terms and Conditions', { tentative: true })],
  ['I should not see Log in', shown('Log in', not)],
  ['The page contains 2 results', shown('2 results', { tentative: true })],
  ['The page contains pending', shown('pending')],
  ['The page shows No results found', shown('No results found')],
  ['"A", "B" and "C" are shown | The page shows "A", "B", and "C"', shown('A'), shown('B'), shown('C')],
  [
    'The page shows "A" but not "B" | "A" is shown and "B" is not | The page contains "A" and does not contain "B"',
    shown('A'),
    shown('B', not),
  ],
  [
    'The page does not show "A" or "B" | Neither "A" nor "B" is shown | "A" and "B" are not shown',
    shown('A', not),
    shown('B', not),
  ],
  [
    'The "Lamp" row contains "A" and "B" | I see "A" and "B" in the Lamp row',
    check('text', lamp, 'contains', 'A'),
    check('text', lamp, 'contains', 'B'),
  ],
  ['Wait for "A" | Wait until "A" is shown | Wait for "A" to appear', shown('A', { wait: true })],
  [
    'Wait up to 30 seconds for "A" and "B" | Wait up to 30s until "A" is shown and "B" is shown',
    shown('A', { wait: 30 }),
    shown('B', { wait: 30 }),
  ],
  [
    'There is no Save button | The Save button is NOT displayed | I see no Save button',
    state(button('Save'), 'visible', not),
  ],
  ['There is no "Lamp" row | No row contains "Lamp"', state(lamp, 'visible', not)],
  ['The Save button should be disabled', state(button('Save'), 'disabled')],
  [
    'The Terms checkbox is unchecked | Check that the Terms checkbox is not ticked',
    state({ role: 'checkbox', name: 'Terms' }, 'checked', not),
  ],
  [
    'The heading is "Bill Payment" | The heading reads Bill Payment',
    check('text', { role: 'heading' }, 'equals', 'Bill Payment'),
  ],
  ['The balance is $0.00 | The balance should equal $0.00', check('text', { label: 'balance' }, 'equals', '$0.00')],
  ['The status is paid', check('text', { label: 'status' }, 'equals', 'paid', { tentative: true })],
  [
    'The "Days left" is 12 | The value under "Days left" is 12',
    check('text', { label: 'Days left', quoted: true }, 'equals', '12'),
  ],
  ['The total is no more than ten', check('text', { label: 'total' }, 'at-most', '10')],
  [
    'The Name field has the value "Sam" | The value of the Name field is Sam',
    check('value', field('Name'), 'equals', 'Sam'),
  ],
  ['The Name field is not empty', check('value', field('Name'), 'empty', undefined, not)],
  [
    'The Stock column of the "Lamp" row is 12 | The Lamp row has 12 in the Stock column | In the "Lamp" row, the Stock is 12 | In the Lamp row the Stock column is 12 | The Lamp row has a Stock of 12',
    check('text', { ...lamp, column: 'Stock' }, 'equals', '12'),
  ],
  [
    'The Balance is {{before}} - 20 | The Balance is 20 less than {{before}} | The Balance equals {{before}} minus 20',
    check('text', { label: 'Balance' }, 'equals', '{{before - 20}}'),
  ],
  ['The Billing section shows "A"', check('text', { within: { name: 'Billing' } }, 'contains', 'A')],
  [
    'There are 3 rows | The table has three rows | The table has exactly 3 rows | Exactly 3 rows are shown',
    check('count', { role: 'row' }, 'equals', '3'),
  ],
  [
    'The Orders table has at least 2 rows',
    check('count', { role: 'row', within: { role: 'table', name: 'Orders' } }, 'at-least', '2'),
  ],
  ['The error message is "X"', check('text', { role: 'message' }, 'equals', 'X')],
  ['An error says "X"', check('text', { role: 'message' }, 'contains', 'X')],
  ['The browser alert says "X"', check('dialog', undefined, 'contains', 'X')],
  ['The URL is /a | I should be redirected to /a', check('url', undefined, 'equals', '/a')],
  ['The page title does not contain Error', check('title', undefined, 'contains', 'Error', not)],
  ['{{before}} is 5', check('variable', undefined, 'equals', '5', { name: 'before' })],
  [
    'The Help link points to /help',
    check('attribute', { role: 'link', name: 'Help' }, 'equals', '/help', { name: 'href' }),
  ],
  ['"Late" is shown in red', check('colour', quoted('Late'), 'equals', 'red')],
  ['The table is sorted by Price, descending', check('text', { column: 'Price' }, 'descending')],
  ['Every row contains "Paid"', check('text', { role: 'row' }, 'contains', 'Paid', { every: true })],
  ['Only SO-1 and SO-4 are listed', check('text', { role: 'row' }, 'only', ['SO-1', 'SO-4'])],
  ['"A" appears before "B" | "B" is listed after "A"', check('text', undefined, 'in-order', ['A', 'B'])],
];

const cases = (table) =>
  table.flatMap(([wordings, ...program]) => wordings.split(' | ').map((line) => [line, program]));
const parse = (line, role) =>
  JSON.parse(JSON.stringify(parsePhrase(line, role) ?? null, (key, value) => (key === 'whole' ? undefined : value)));

describe('actions', () => {
  test.each(cases(ACTIONS))('%s', (line, program) => {
    expect(parse(line, 'step')).toEqual(program);
  });

  test('are no expectations', () => {
    expect(cases(ACTIONS).filter(([line]) => !line.startsWith('Given') && parsePhrase(line, 'expect'))).toEqual([]);
  });
});

describe('checks', () => {
  test.each(cases(CHECKS))('%s', (line, program) => {
    expect(parse(line, 'step')).toEqual(program);
    expect(parse(line, 'expect')).toEqual(program);
  });
});

test.each([
  ['Click New tab', { role: 'tab', name: 'New', whole: 'New tab' }],
  ['Click On Hold', { name: 'Hold', whole: 'On Hold' }],
  ['Click The Hobbit', { name: 'Hobbit', whole: 'The Hobbit' }],
  ['Click Try again', { name: 'Try', whole: 'Try again' }],
  ['Click on Request for Quote', { name: 'Request', row: ['Quote'], whole: 'Request for Quote' }],
])('%s keeps all its words as one name too', (line, target) => {
  expect(parsePhrase(line, 'step')).toStrictEqual([{ op: 'click', target }]);
});

test('being on a page is brought about by a precondition and checked by an expectation', () => {
  expect(parsePhrase('The application is running at http://localhost:8020', 'precondition')).toEqual([
    goto('http://localhost:8020'),
  ]);
  expect(parsePhrase('I am on /a', 'precondition')).toEqual([goto('/a')]);
  expect(parsePhrase('I am on /a', 'expect')).toEqual([check('url', undefined, 'equals', '/a')]);
});
