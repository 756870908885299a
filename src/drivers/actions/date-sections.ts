import { monthNumber } from '../../sight/languages/index.ts';
import { nameOf } from '../../sight/names.ts';
import { descendants, has, isField, lineage, outermost, type PageNode, textOf } from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import { DISABLED_CONTROL, type Obstacle } from '../obstacle.ts';
import type { Actor } from './actor.ts';
import { dayOf, timeOf } from './day.ts';
import { again } from './popups.ts';

/** In the order to fill them: a day may be refused until its month and year are known. */
const PARTS = ['year', 'month', 'day', 'hour', 'minute', 'second', 'dayPeriod'] as const;
type Part = (typeof PARTS)[number];
type Section = { part: Part; node: PageNode };

const LOCALES = ['en', 'de', 'es', 'fr', 'it', 'nl', 'pt', 'ja', 'zh', 'ko'];
const PROMPTS: Partial<Record<string, Part>> = { yyyy: 'year', mm: 'month', dd: 'day', meridiem: 'dayPeriod' };

let namesOfParts: Map<string, Part> | undefined;

function partOf(node: PageNode): Part | undefined {
  namesOfParts ??= new Map(
    LOCALES.flatMap((locale) => {
      const names = new Intl.DisplayNames(locale, { type: 'dateTimeField' });
      return PARTS.map((part) => [(names.of(part) ?? part).toLowerCase(), part] as const);
    }),
  );
  // "Hours", or "month, Start date".
  const names = [nameOf(node), ...(node.hints ?? [])].map((name) => name.toLowerCase().split(/[,:] ?| /)[0] ?? '');
  const parts = names.flatMap(
    (name) => namesOfParts?.get(name) ?? namesOfParts?.get(name.replace(/[sn]$/, '')) ?? PROMPTS[name] ?? [],
  );
  // A drawn section may go by the label of its whole date, and have its own name only as a hint.
  return node.role === 'spinbutton' && node.label === lineage(node).find(({ entry }) => entry)?.label
    ? (parts[1] ?? parts[0])
    : parts[0];
}

/** The parts of a date or a time that is entered a part at a time. None, for any other element. */
export function sectionsOf(holder: PageNode): Section[] {
  const inner = descendants(holder).slice(1);
  const drawn = inner.filter(({ role }) => role === 'spinbutton');
  const fields = drawn.length ? drawn : outermost(inner.filter(isField));
  if (fields.length < 2) return [];
  const sections = fields.flatMap((node) => {
    const part = partOf(node);
    return part ? { part, node } : [];
  });
  const isOneDate = new Set(sections.map(({ part }) => part)).size === sections.length;
  return sections.length > 1 && isOneDate ? sections : [];
}

/** What goes into each section. Nothing, when the value is not a whole date or time for them. */
function valuesFor(sections: Section[], value: string): Map<Part, string> | undefined {
  const parts = sections.map(({ part }) => part);
  const [, dayText = value, timeText = ''] =
    /^(.*?)[ T,]*(\d\d?(?::\d\d){1,2} ?(?:[ap]m)?|\d\d? ?[ap]m)$/i.exec(value) ?? [];
  const values = new Map<Part, string>();
  const two = (amount: number): string => String(amount).padStart(2, '0');
  const order = parts.filter((part) => PARTS.indexOf(part) < 3);
  const numbers = /^[\d/. -]+$/.test(dayText) ? (dayText.match(/\d+/g) ?? []) : [];
  const fits = (part: Part, at: number): boolean =>
    part === 'year' ? numbers[at]?.length === 4 : Number(numbers[at]) <= (part === 'month' ? 12 : 31);
  const iso = /^(\d{4})-(\d\d)(?:-(\d\d))?$/.exec(dayText)?.slice(1);
  if (iso) for (const [at, part] of PARTS.slice(0, 3).entries()) values.set(part, iso[at] ?? '');
  // 03/04/2031 is typed in the order that the field shows.
  else if (numbers.length === order.length && order.every(fits))
    for (const [at, part] of order.entries()) values.set(part, two(Number(numbers[at])));
  else {
    const date = dayOf(dayText);
    if (date)
      values
        .set('year', two(date.getUTCFullYear()))
        .set('month', two(date.getUTCMonth() + 1))
        .set('day', two(date.getUTCDate()));
  }
  const time = timeOf(timeText);
  if (time) {
    values.set('hour', two(parts.includes('dayPeriod') ? time.hour % 12 || 12 : time.hour));
    values
      .set('minute', two(time.minute))
      .set('second', two(time.second ?? 0))
      .set('dayPeriod', time.hour < 12 ? 'A' : 'P');
  }
  return parts.every((part) => values.get(part)) ? values : undefined;
}

function shows(node: PageNode | undefined, wanted: string): boolean {
  const readings = node ? [node.value ?? '', textOf(node)] : [];
  return readings.some((text) =>
    /\d/.test(wanted)
      ? (monthNumber(text) ?? Number(/\d+/.exec(text)?.[0])) === Number(wanted)
      : text.toUpperCase().includes(wanted),
  );
}

async function enter(actor: Actor, { part, node }: Section, text: string): Promise<Obstacle | undefined> {
  if (node.options) {
    const option = node.options.find((label) => shows({ ...node, value: label, children: [] }, text));
    return option ? actor.try({ do: 'choose', node, option }) : { obstacle: 'refuses', why: `it has no such ${part}` };
  }
  if (node.inputType) return actor.try({ do: 'type', node, text });
  return fillSection(actor, node, text);
}

async function fillSection(actor: Actor, node: PageNode, text: string): Promise<Obstacle | undefined> {
  const obstacle = await actor.try({ do: 'click', node });
  if (obstacle || text) return obstacle ?? actor.try({ do: 'keys', text });
  for (const _digit of textOf(node).match(/\d|[ap]m/gi) ?? []) await actor.send({ do: 'press', key: 'Backspace' });
  return undefined;
}

const MAX_ARROW_PRESSES = 120;

/** One section by itself, confirmed: it may answer only to the arrow keys. */
export async function setSection(actor: Actor, node: PageNode, text: string): Promise<Obstacle | undefined> {
  const obstacle = await fillSection(actor, node, text);
  let now = obstacle ? undefined : again(node, await actor.driver.look('ready'));
  const offBy = (section: PageNode | undefined): number => Number(text) - Number(section?.value);
  for (let left = offBy(now); now && left && Math.abs(left) <= MAX_ARROW_PRESSES; ) {
    await actor.send({ do: 'press', key: left > 0 ? 'ArrowUp' : 'ArrowDown', node });
    now = again(node, await actor.driver.look('ready'));
    left = Math.abs(offBy(now)) < Math.abs(left) ? offBy(now) : 0;
  }
  if (now && !shows(now, text))
    throw new ActionError('ambiguous', `"${text}" was typed into "${nameOf(node)}", but did not stay.`, { node });
  return obstacle;
}

/** Clicks each section and types into it, as a person does, and confirms them all. */
export async function fillSections(actor: Actor, sections: Section[], value: string): Promise<Obstacle | undefined> {
  if (sections.some(({ node }) => has(node, 'disabled'))) return DISABLED_CONTROL;
  if (sections.every(({ node }) => has(node, 'readonly'))) return { obstacle: 'refuses', why: 'it is read-only' };
  const values = value ? valuesFor(sections, value) : new Map<Part, string>();
  if (!values)
    return {
      obstacle: 'wrong-kind',
      why: `"${value}" does not give its ${sections.map(({ part }) => part).join(', ')}`,
    };
  for (const section of sections.toSorted((a, b) => PARTS.indexOf(a.part) - PARTS.indexOf(b.part))) {
    const obstacle = await enter(actor, section, values.get(section.part) ?? '');
    if (obstacle) return obstacle;
  }
  const sight = await actor.driver.look('ready');
  const wrong = sections.find(
    ({ part, node }) => value && again(node, sight) && !shows(again(node, sight), values.get(part) ?? ''),
  );
  if (wrong)
    throw new ActionError('ambiguous', `The ${wrong.part} of "${value}" was typed, but did not stay.`, {
      node: wrong.node,
    });
  return undefined;
}
