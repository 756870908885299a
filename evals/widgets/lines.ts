import { format, parseISO } from 'date-fns';
import * as form from './form.ts';
import type { Random } from './random.ts';
import { type Check, either } from './tester.ts';

// Literal lines about each widget, made from the app's state and never from the page.

const { FIELDS } = form;

export interface Situation {
  state: form.State;
  random: Random;
  /** How the library shows a day. */
  dateFormat: string;
}

/** A line, and how it changes the state. */
export type Action = [line: string, change: Partial<form.State>];

export interface Widget {
  /** What a line calls it, if it is a field. */
  subject?: string;
  checks(now: Situation): Check[];
  action(now: Situation): Action;
  /** An action that can't be done, even when it is enabled. */
  impossible?: string;
}

const shown = (text: string, isTrue: boolean): Check[] =>
  either(`"${text}" is shown`, `"${text}" is not shown`, isTrue);
const emptiness = (subject: string, isEmpty: boolean): Check[] =>
  either(`${subject} is empty`, `${subject} is not empty`, isEmpty);

const anotherOf = <Value>(values: Value[], held: unknown, { pick }: Random): Value =>
  pick(values.filter((value) => value !== held));

/** About the value that it holds, and about one that it doesn't. */
function values(subject: string, held: string | number | null, all: (string | number)[], random: Random): Check[] {
  return [...(held === null || held === '' ? [] : [held]), anotherOf(all, held, random)].flatMap((value) =>
    either(`${subject} has the value "${value}"`, `${subject} does not have the value "${value}"`, value === held),
  );
}

function choices(place: string, held: string[], all: string[], { pick }: Random): Check[] {
  return [...held.slice(-1), pick(all)].flatMap((option) =>
    either(`"${option}" is selected in ${place}`, `"${option}" is not selected in ${place}`, held.includes(option)),
  );
}

function typed(key: 'name' | 'quantity', all: (string | number)[], none: '' | null): Widget {
  const { label } = FIELDS[key];
  const subject = `the "${label}" field`;
  return {
    subject,
    checks: ({ state, random }) => [
      ...values(subject, state[key], all, random),
      ...emptiness(subject, state[key] === none),
    ],
    action({ state, random }) {
      if (state[key] !== none && random.chance(0.25)) return [`Clear ${subject}`, { [key]: none }];
      const value = anotherOf(all, state[key], random);
      return [random.pick([`Type "${value}" into ${subject}`, `Set "${label}" to "${value}"`]), { [key]: value }];
    },
  };
}

function dropdown(key: 'country' | 'city'): Widget {
  const { label, options } = FIELDS[key];
  const subject = `the "${label}" dropdown`;
  return {
    subject,
    checks: ({ state: { [key]: held }, random }) => [
      ...choices(subject, held ? [held] : [], options, random),
      ...values(subject, held, options, random),
      ...emptiness(subject, !held),
    ],
    action({ random }) {
      const option = random.pick(options);
      return [`Select "${option}" from ${random.pick([subject, `"${label}"`])}`, { [key]: option }];
    },
    impossible: `Select "Atlantis" from ${subject}`,
  };
}

function toggle(key: 'terms' | 'newsletter', noun: string, states: string[], verbs: string[]): Widget {
  const subject = `the "${FIELDS[key].label}" ${noun}`;
  return {
    subject,
    checks: ({ state }) => either(`${subject} is ${states[0]}`, `${subject} is ${states[1]}`, state[key]),
    action({ state, random }) {
      const wanted = random.chance(0.8) !== state[key];
      return [`${verbs[wanted ? 0 : 1]} ${subject}`, { [key]: wanted }];
    },
  };
}

const toppings: Widget = {
  subject: 'the "Toppings" dropdown',
  checks: ({ state, random }) => [
    ...choices('the "Toppings" dropdown', state.toppings, FIELDS.toppings.options, random),
    ...emptiness('the "Toppings" dropdown', !state.toppings.length),
  ],
  action({ state, random }) {
    const option = random.pick(FIELDS.toppings.options);
    return [`Select "${option}" from the "Toppings" dropdown`, { toppings: [...new Set([...state.toppings, option])] }];
  },
  impossible: 'Select "Pineapple" from the "Toppings" dropdown',
};

const delivery: Widget = {
  subject: 'the "Pickup" radio button',
  checks({ state: { delivery: held }, random }) {
    const { options } = FIELDS.delivery;
    const option = random.pick(options);
    const button = `the "${option}" radio button`;
    return [
      ...either(`${button} is selected`, `${button} is not selected`, option === held),
      ...choices('"Delivery"', held ? [held] : [], options, random),
    ];
  },
  action({ state, random }) {
    const option = anotherOf(FIELDS.delivery.options, state.delivery, random);
    const lines = [`Choose the "${option}" radio button`, `Select "${option}" from "Delivery"`];
    return [random.pick([...lines, `Set "Delivery" to "${option}"`]), { delivery: option }];
  },
  impossible: 'Select "Drone" from "Delivery"',
};

const volume: Widget = {
  subject: 'the "Volume" slider',
  checks: ({ state, random }) => values('the "Volume" slider', state.volume, form.VOLUMES, random),
  action({ state, random }) {
    const value = anotherOf(form.VOLUMES, state.volume, random);
    return [`Move the "Volume" slider to ${value}`, { volume: value }];
  },
};

const arrival: Widget = {
  subject: 'the "Arrival" field',
  checks({ state, random, dateFormat }) {
    const asShown = (day: string): string => format(parseISO(day), dateFormat);
    return [
      ...values('the "Arrival" field', asShown(state.arrival), form.DAYS.map(asShown), random),
      ...emptiness('the "Arrival" field', false),
    ];
  },
  action({ state, random }) {
    const day = anotherOf(form.DAYS, state.arrival, random);
    return [`Set "Arrival" to ${day}`, { arrival: day }];
  },
};

const tab: Widget = {
  checks: ({ state }) =>
    form.TABS.flatMap(({ title, text }) => [
      ...either(`the "${title}" tab is selected`, `the "${title}" tab is not selected`, state.tab === title),
      ...shown(text, state.tab === title),
    ]),
  action({ state, random }) {
    const { title } = random.pick(form.TABS.filter((each) => each.title !== state.tab));
    return [`${random.pick(['Click', 'Switch to'])} the "${title}" tab`, { tab: title }];
  },
};

const sections: Widget = {
  checks: ({ state }) =>
    form.SECTIONS.flatMap(({ title, text }) => [
      ...either(`"${title}" is expanded`, `"${title}" is collapsed`, state.sections.includes(title)),
      ...shown(text, state.sections.includes(title)),
    ]),
  action({ state, random }) {
    const { title } = random.pick(form.SECTIONS);
    const others = state.sections.filter((open) => open !== title);
    return [`Click "${title}"`, { sections: state.sections.includes(title) ? others : [...others, title] }];
  },
};

const dialog: Widget = {
  subject: 'the "Review order" button',
  checks: ({ state }) => [
    ...either('a dialog is shown', 'no dialog is shown', state.dialog),
    ...shown(form.DIALOG.text, state.dialog),
    ...(state.dialog ? [form.DIALOG.text, 'Newsletter'] : []).map(
      (text): Check => [`the dialog contains "${text}"`, text === form.DIALOG.text],
    ),
  ],
  action: ({ state }) =>
    state.dialog
      ? [`Click "${form.DIALOG.close}" in the dialog`, { dialog: false }]
      : ['Click the "Review order" button', { dialog: true }],
};

const command: Widget = {
  checks: () => shown('Duplicate', false),
  action({ state, random }) {
    const entry = anotherOf(form.COMMANDS, state.command, random);
    const lines = [`Click "Actions", then click "${entry}"`, `Go to Actions > ${entry}`];
    return [random.pick([...lines, `Select "${entry}" from the "Actions" menu`]), { command: entry }];
  },
  impossible: 'Go to Actions > Rename',
};

const rows: Widget = {
  checks({ state, random: { pick } }) {
    const { product, stock, status } = pick(state.rows);
    const cell = (column: string, held: unknown, value: string | number): Check => [
      `the "${column}" column of the "${product}" row is "${value}"`,
      value === held,
    ];
    const other = pick(form.PRODUCTS);
    const count = state.rows.length;
    const isListed = state.rows.some((row) => row.product === other);
    return [
      ...[stock, pick(form.QUANTITIES)].map((value) => cell('Stock', stock, value)),
      ...[status, pick(form.STATUSES)].map((value) => cell('Status', status, value)),
      ...[count, count + 1].map((value): Check => [`the table has ${value} rows`, value === count]),
      ...either(`the "${other}" row is shown`, `there is no "${other}" row`, isListed),
      ['no row contains "Draft"', state.rows.every((row) => row.status !== 'Draft')],
    ];
  },
  action({ state, random }) {
    const row = random.pick(state.rows);
    return [`Click "Remove" in the "${row.product}" row`, { rows: state.rows.filter((other) => other !== row) }];
  },
  impossible: 'Click "Remove" in the "Piano" row',
};

export const WIDGETS: Record<string, Widget> = {
  name: typed('name', form.NAMES, ''),
  quantity: typed('quantity', form.QUANTITIES, null),
  country: dropdown('country'),
  city: dropdown('city'),
  toppings,
  terms: toggle('terms', 'checkbox', ['checked', 'unchecked'], ['Tick', 'Untick']),
  // "The switch is disabled" may mean that it is off, so the grammar declines it.
  newsletter: { ...toggle('newsletter', 'switch', ['on', 'off'], ['Turn on', 'Turn off']), subject: undefined },
  delivery,
  volume,
  arrival,
  tab,
  sections,
  dialog,
  command,
  rows,
};

/** Whether a field is disabled, required or invalid, as far as the library can show that. */
export function stateChecks(key: string, state: form.State, lacks: string[]): Check[] {
  const subject = WIDGETS[key]?.subject;
  if (!subject || state.dialog) return [];
  const isAmong = (keys: string[]): boolean => keys.includes(key);
  const shows = (flag: string): boolean =>
    isAmong(form.VALIDATED) && !lacks.includes(flag) && !lacks.includes(`${flag} ${key}`);
  const fields: Record<string, form.Field> = FIELDS;
  const error: Check = [`${subject} shows the error "${fields[key]?.error}"`, isAmong(state.invalid)];
  return [
    ...either(`${subject} is disabled`, `${subject} is enabled`, isAmong(state.disabled)),
    ...(shows('required')
      ? either(`${subject} is required`, `${subject} is not required`, isAmong(state.required))
      : []),
    ...(shows('invalid')
      ? [...either(`${subject} is invalid`, `${subject} is valid`, isAmong(state.invalid)), error]
      : []),
  ];
}
