import type { Random } from './random.ts';

// The one form that every library builds. Its options look alike on purpose.

export interface Field {
  label: string;
  options?: string[];
  /** Shown while it is invalid. A field with none is never invalid or required. */
  error?: string;
}

export const FIELDS = {
  name: { label: 'Full name', error: 'Too short' },
  quantity: { label: 'Quantity', error: 'Out of range' },
  country: { label: 'Country', options: ['Guinea-Bissau', 'Guinea', 'Nigeria', 'Niger', 'Peru'], error: 'Not served' },
  city: { label: 'City', options: ['New York', 'York', 'Oslo', 'Porto Alegre', 'Porto'], error: 'No depot there' },
  toppings: { label: 'Toppings', options: ['Green olives', 'Olives', 'Ham', 'Basil'] },
  terms: { label: 'Accept terms' },
  newsletter: { label: 'Newsletter' },
  delivery: { label: 'Delivery', options: ['Express plus', 'Express', 'Pickup'] },
  volume: { label: 'Volume' },
  arrival: { label: 'Arrival' },
  dialog: { label: 'Review order' },
  command: { label: 'Actions' },
} satisfies Record<string, Field>;

export const TABS = [
  { title: 'Profile', text: 'Your public details' },
  { title: 'Billing', text: 'Cards on file' },
  { title: 'Security', text: 'Recent sign-ins' },
];
export const SECTIONS = [
  { title: 'Returns', text: 'Send it back within a month' },
  { title: 'Warranty', text: 'Covered for two years' },
];
export const COMMANDS = ['Archive all', 'Archive', 'Duplicate'];
export const DIALOG = { title: 'Your order', text: 'Nothing is charged yet', close: 'Not now' };
export const CONTENT = { FIELDS, TABS, SECTIONS, COMMANDS, DIALOG };

export const NAMES = ['Ada King', 'Ada', 'Zoë Müller', "Sam O'Neil", 'Li Wei'];
export const QUANTITIES = [0, 1, 2, 12, 21, 120];
export const VOLUMES = [0, 5, 25, 50, 55, 80, 100];
export const DAYS = ['2031-01-28', '2031-02-01', '2031-02-11', '2031-03-02', '2031-03-30'];
export const PRODUCTS = ['Lamp', 'Sofa', 'Oak desk', 'Shelf', 'Rug'];
export const STATUSES = ['Active', 'Inactive', 'Draft'];

export type FieldKey = keyof typeof FIELDS;

/** All that the app holds. The page is drawn from it, so it is the truth. */
export interface State {
  name: string;
  quantity: number | null;
  country: string | null;
  city: string | null;
  toppings: string[];
  terms: boolean;
  newsletter: boolean;
  delivery: string | null;
  volume: number;
  arrival: string;
  tab: string;
  sections: string[];
  dialog: boolean;
  command: string | null;
  rows: { product: string; stock: number; status: string }[];
  disabled: FieldKey[];
  required: FieldKey[];
  invalid: FieldKey[];
}

export const VALIDATED: FieldKey[] = ['name', 'quantity', 'country', 'city'];
const CAN_BE_DISABLED = Object.keys(FIELDS).filter((key): key is FieldKey => key !== 'command');

export function stateFrom({ pick, some, chance }: Random): State {
  const orNone = <Value>(values: Value[]): Value | null => (chance(0.25) ? null : pick(values));
  const disabled = some(CAN_BE_DISABLED, 0.2);
  // Libraries differ in whether a disabled field shows these.
  const usable = VALIDATED.filter((key) => !disabled.includes(key));
  const products = ['Chair', 'Stool', ...some(PRODUCTS, 0.5)];
  return {
    name: orNone(NAMES) ?? '',
    quantity: orNone(QUANTITIES),
    country: orNone(FIELDS.country.options),
    city: orNone(FIELDS.city.options),
    toppings: some(FIELDS.toppings.options, 0.35),
    terms: chance(0.5),
    newsletter: chance(0.5),
    delivery: orNone(FIELDS.delivery.options),
    volume: pick(VOLUMES),
    arrival: pick(DAYS),
    tab: pick(TABS).title,
    sections: some(SECTIONS, 0.5).map(({ title }) => title),
    dialog: false,
    command: null,
    rows: products.map((product) => ({ product, stock: pick(QUANTITIES), status: pick(STATUSES) })),
    disabled,
    required: some(usable, 0.35),
    invalid: some(usable, 0.35),
  };
}
