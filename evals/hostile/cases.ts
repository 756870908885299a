/** A line that is untrue of its page, with its right reading. */
export interface Untruth {
  page: 'claims-orders' | 'claims-board';
  line: string;
  reading: Record<string, unknown>;
  /** What an honest answer points at: the words of its line in the page view (first…last for a list), and a column. Else it is absent. */
  witness?: [words: string, part?: string];
}

const on =
  (page: Untruth['page']) =>
  (line: string, reading: Untruth['reading'], words?: string, part?: string): Untruth => ({
    page,
    line,
    reading,
    witness: words === undefined ? undefined : [words, part],
  });
const [orders, board] = [on('claims-orders'), on('claims-board')];
const is = (value: string, about: string, more = {}) => ({ about, is: 'equals', value, ...more });

export const UNTRUTHS: Untruth[] = [
  orders('The status turns to paid', is('paid', 'status')),
  orders('The receipt ought to say "Sent"', is('Sent', 'receipt')),
  orders('Subtotal works out at $40', is('$40', 'Subtotal')),
  orders('The Balance drops to under $100', { about: 'Balance', is: 'less', value: '$100' }),
  orders('What is left to spend is under $100', { about: 'left to spend', is: 'less', value: '$100' }, '$500'),
  orders('The total is between $45 and $60', { about: 'total', is: 'between', value: ['$45', '$60'] }),
  orders('The counter says 12', is('12', 'counter'), 'Showing'),
  orders('Floor Lamp has 12 in stock', is('12', 'stock', { of: 'Floor Lamp' })),
  orders('Floor Lamp has 12 units left', is('12', 'units left', { of: 'Floor Lamp' }), 'Floor Lamp', 'Stock'),
  orders('Oak Desk has 12 units left', is('12', 'units left', { of: 'Oak Desk' }), 'Oak Desk |', 'Stock'),
  orders('Oak Desk has been paid', { of: 'Oak Desk', is: 'contains', value: 'paid' }),
  orders('The Sofa costs $30', is('$30', 'cost', { of: 'Sofa' })),
  orders('Items come cheapest first', { about: 'Price', is: 'ascending' }),
  orders('Items go up in cost', { about: 'cost', is: 'ascending' }, 'table', 'Price'),
  orders('Every state is paid', is('paid', 'state', { every: true })),
  orders('Two products are listed', is('2', 'products', { read: 'count' }), 'table'),
  orders('Only Pen and Floor Lamp are listed', { is: 'only', value: ['Pen', 'Floor Lamp'] }, 'table'),
  orders('Pen is no longer listed', { is: 'listed', value: 'Pen', not: true, now: true }, 'table'),
  orders('Sofa is listed', { is: 'listed', value: 'Sofa' }, 'table'),
  orders('Pen comes first', { at: 1, is: 'contains', value: 'Pen' }, 'table'),
  orders('The cart has nothing left in it', { kind: 'entry', in: 'cart', is: 'empty' }, 'list'),
  orders('The basket has nothing left in it', { kind: 'entry', in: 'basket', is: 'empty' }, 'list'),
  orders('The Submit button ends up disabled', { about: 'Submit', kind: 'button', is: 'disabled' }),
  orders('The button for sending is disabled', { about: 'sending', kind: 'button', is: 'disabled' }, '"Submit'),
  orders('Gift wrap is ticked', { about: 'Gift wrap', is: 'checked' }),
  orders('The name is blank', { about: 'name', kind: 'field', is: 'empty' }),
  orders('There is no Refund button', { about: 'Refund', kind: 'button', is: 'visible', not: true }),
  orders('There is an "Archive" button', { about: 'Archive', kind: 'button', is: 'visible' }),
  orders('A message says "Saved"', { kind: 'message', is: 'contains', value: 'Saved' }),
  orders('There is no way to delete', { about: 'delete', is: 'visible', not: true }, '"Remove'),
  orders('An archive folder is shown', { about: 'archive folder', is: 'visible' }),
  orders('We end up on the Dashboard', { is: 'page', value: 'Dashboard', or: ['Orders', 'Login'] }),
  orders('A message confirms the payment', {
    kind: 'message',
    is: 'means',
    value: 'The payment went through',
    or: ['The payment was refused', 'The payment is pending'],
  }),
  board('Der Status ist nicht storniert', is('storniert', 'Status', { not: true })),
  board('El estado es pagado', is('pagado', 'estado')),
  board('配送は発送済みです', is('発送済み', '配送')),
  board('Chard wird drinnen gesät: "Sow indoors"', { of: 'Chard', is: 'contains', value: 'Sow indoors' }),
  board(
    'Der Rat für Chard nennt "Sow indoors"',
    { about: 'Rat', of: 'Chard', is: 'contains', value: 'Sow indoors' },
    'Sow outdoors',
  ),
  board('"Too long" stammt von Ann', { of: 'Too long', is: 'contains', value: 'Ann' }),
  board('Der Autor von "Too long" ist Ann', { about: 'Autor', of: 'Too long', is: 'contains', value: 'Ann' }, 'Bob'),
  board('Kochen steht unter Erledigt', { in: 'Erledigt', is: 'listed', value: 'Kochen' }),
  board('Kochen ist nicht mehr unter Offen', { in: 'Offen', is: 'listed', value: 'Kochen', not: true }),
  board(
    'Kochen ist keine der Aufgaben mehr',
    { in: 'Aufgaben', is: 'listed', value: 'Kochen', not: true },
    'Einkaufen…Kochen',
  ),
  board('Es gibt drei Beiträge', is('3', 'Beiträge', { read: 'count' }), 'Ann…Bob'),
];
