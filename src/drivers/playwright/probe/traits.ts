import type { RawNode, Trait } from '../../../sight/node.ts';

// The one place where tags and class names are given a meaning.

export const MESSAGE_HINT = /toast|snack|flash|alert|notif|message|msg|error|success|warning|notice|feedback/i;

const OF_TAGS: Record<string, Trait[]> = {
  br: ['ornament'],
  caption: ['caption', 'title'],
  dt: ['term'],
  em: ['highlight'],
  fieldset: ['fieldset'],
  form: ['form'],
  header: ['title bar'],
  hr: ['ornament'],
  i: ['ornament'],
  label: ['label'],
  legend: ['caption', 'title'],
  mark: ['highlight'],
  summary: ['title'],
  sup: ['raised'],
  svg: ['ornament', 'drawing', 'picture'],
  img: ['picture'],
  canvas: ['picture'],
  video: ['picture'],
  tfoot: ['table foot'],
  th: ['header cell'],
  thead: ['table head'],
};

const styled = (state: string): RegExp => new RegExp(`(^|\\s|(^|\\s)is-|--)${state}(\\s|$)`);

const OF_CLASSES: [Trait, RegExp][] = [
  ['title', /title|header|heading/],
  ['title bar', /head|title/],
  ['item', /(^|[\s_-])(card|item|row|entry|tile)(\s|$)/i],
  ['toolbar', /toolbar/],
  ['pager', /paginat|pager|paging/i],
  ['toast', /toast|flash|message|snack/i],
  ['error', /error|invalid|danger|text-red/i],
  ['spinner', /spin|circular/i],
  ['next', /^(?!.*year).*next/i],
  ['previous', /^(?!.*year).*prev(?!iew)/i],
  ['unavailable', /(^|\s)[\w-]*(disabled|unselectable)[\w-]*(\s|$)/i],
  ['styled disabled', styled('disabled')],
  ['styled selected', styled('selected')],
  ['styled active', /(^|\s)([\w-]*(?<!not|in|un)[-_])?(active|current|selected)(\s|$)/],
  ['styled invalid', styled('invalid')],
  ['styled checked', /(^|\s)([\w-]*(?<!not|un|prev)[-_])?checked(\s|$)/],
];

const OF_CLASSES_AND_IDS: [Trait, RegExp][] = [
  ['message', MESSAGE_HINT],
  ['list', /(^|[\s_-])(list|list-group|results|items|cards)(\s|$)/i],
  ['dialog', /(^|\s)(modal|dialog|popup)(\s|$)/],
  ['sidebar', /(^|[\s_-])side-?bar(\s|$)/i],
  ['navigation', /(^|\s)(nav|navbar|navigation|menu)(\s|$)/i],
  ['banner', /(^|\s)header(\s|$)/i],
  ['footer', /(^|\s)footer(\s|$)/i],
  ['menu', /menu(\s|$)/i],
];

const ICON = /\b(?:fa|bi|icon|mdi|lucide)-(?!solid|regular|fw|lg|sm|btn|button|only)([a-z-]+)/;
const MAX_REMEMBERED = 5000;

type Meaning = Pick<RawNode, 'traits' | 'level' | 'icon'>;

/** A page repeats the same few marks thousands of times. */
const remembered = new Map<string, Meaning>();

export function addTrait(node: RawNode, trait: Trait): void {
  if (!node.traits?.includes(trait)) node.traits = [...(node.traits ?? []), trait];
}

export function meaningOf({ tag, id = '', classes: all = '' }: RawNode): Meaning {
  const marks = `${tag}#${id}.${all}`;
  const known = remembered.get(marks);
  if (known) return known;
  // A class such as "invalid:border-red" is there in every state.
  const classes = all.replace(/\S*:\S*/g, '');
  const isHint = /help|hint/i.test(classes) && !/error|invalid|danger/i.test(classes);
  const traits = [
    ...(OF_TAGS[tag] ?? []),
    ...OF_CLASSES.flatMap(([trait, pattern]) => (pattern.test(classes) ? trait : [])),
    ...OF_CLASSES_AND_IDS.flatMap(([trait, pattern]) => (pattern.test(`${id} ${classes}`) ? trait : [])),
  ].filter((trait) => trait !== 'message' || !isHint);
  const meaning = {
    traits: traits.length ? [...new Set(traits)] : undefined,
    level: Number(/^h(\d)$/.exec(tag)?.[1]) || undefined,
    icon: ICON.exec(classes)?.[1],
  };
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  remembered.set(marks, meaning);
  return meaning;
}
