export type Row = Record<string, unknown> & { id: number };
export type Data = Record<string, Row[]>;

const table = (fields: string[], rows: unknown[][]): Row[] =>
  rows.map((values, at) => ({ ...Object.fromEntries(fields.map((field, n) => [field, values[n]])), id: at + 1 }));

export const HELPDESK: Data = {
  tickets: table(
    ['subject', 'priority', 'agent', 'status'],
    [
      ['Printer jams', 'Low', 'Ada Park', 'Open'],
      ['VPN drops', 'High', 'Ben Osei', 'Open'],
      ['Laptop request', 'Normal', 'Cleo Marsh', 'Open'],
      ['Mailbox full', 'Normal', 'Ada Park', 'Closed'],
      ['Badge lost', 'High', 'Ben Osei', 'Closed'],
      ['Monitor flickers', 'Low', 'Cleo Marsh', 'Open'],
      ['Printer toner', 'Low', 'Ben Osei', 'Closed'],
      ['Slow wifi', 'Normal', 'Ada Park', 'Open'],
    ],
  ),
  replies: table(['ticket', 'text'], [[2, 'It happens every hour']]),
  customers: table(
    ['name', 'city', 'plan'],
    [
      ['Harbor Bakery', 'Chicago', 'Basic'],
      ['Skyline Travel', 'Denver', 'Plus'],
      ['Oak Joinery', 'Leeds', 'Basic'],
      ['Blue Cycles', 'Ghent', 'Plus'],
      ['Maple Dental', 'Ottawa', 'Plus'],
      ['Acorn Books', 'Bristol', 'Basic'],
      ['Tidal Foods', 'Bergen', 'Basic'],
    ],
  ),
  settings: table(['team', 'alerts'], [['Support', false]]),
};

export const STOCKROOM: Data = {
  products: table(
    ['name', 'category', 'stock', 'shelf'],
    [
      ['Oak Desk', 'Office', 7, 'A1'],
      ['Floor Lamp', 'Lighting', 12, 'B4'],
      ['Wall Lamp', 'Lighting', 3, 'B5'],
      ['Filing Cabinet', 'Storage', 9, 'C2'],
      ['Swivel Chair', 'Office', 2, 'A3'],
      ['Bookcase', 'Storage', 15, 'C1'],
      ['Whiteboard', 'Office', 6, 'A7'],
      ['Crate', 'Storage', 40, 'C9'],
    ],
  ),
  orders: table(
    ['number', 'customer', 'status'],
    [
      ['SO-101', 'Harbor Bakery', 'Waiting'],
      ['SO-102', 'Skyline Travel', 'Waiting'],
      ['SO-103', 'Blue Cycles', 'Shipped'],
      ['SO-104', 'Acorn Books', 'Waiting'],
    ],
  ),
  settings: table(['warehouse', 'delivery'], [['North', 'Standard']]),
};
