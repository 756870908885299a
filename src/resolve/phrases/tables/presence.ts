import type { Target } from '../../../program/target.ts';
import { readerOf, refine } from '../grammar/form.ts';
import { allOf } from '../grammar/list.ts';
import type { Span } from '../grammar/span.ts';
import { readSubject } from '../parts/subjects.ts';
import { PAGE, readScope, readTarget } from '../parts/targets.ts';
import { checksOf, readThings, type Things, textCheck } from '../parts/things.ts';
import { type Mood, PERSON } from '../parts/verbs.ts';
import { type Built, tableOf } from './table.ts';

/** Where a text is looked for: a part of the page, or an element named with its noun. */
function readPlace(span: Span): Target | undefined {
  const target = span.read(readScope) ?? span.read(readTarget);
  // In `"Paid" in "Billing"`, the second text names a part of the page.
  if (target?.name && !target.role && !span.read(readScope))
    return span.quotation === undefined ? undefined : { within: target };
  return target?.role === 'dropdown' ? undefined : target;
}

/** What may follow "no". "No results" could be a text that is shown, so a text must be quoted. */
const readDenied = refine(
  readThings,
  (things) => things.items.every((thing) => 'element' in thing || ('text' in thing && thing.text.quoted)) && things,
);

const IN = '(in|inside|within|on)';

const form = tableOf({
  others: readThings,
  denied: readDenied,
  place: readPlace,
  pairs: allOf(readerOf({ things: readThings, place: readPlace }, `{things} ${IN} {place}`, (pair) => pair)),
  shower: refine(readSubject, ({ read, target }) => read === 'text' && target),
});

const ANYWHERE = `[anywhere|somewhere] (on|in|from) ${PAGE}|anywhere`;
const WHERE = `[${ANYWHERE}|(${IN}|from) {place}] [{later}]`;
const BUT_NOT = '[,] (but|and) (not|no|[it|i] (does|do|should|must) not (show|display|contain|include|see|have))';
const VIEWER = `([${PERSON}] {sees}|(${PAGE}|it|[the] (app|application|system)|the (site|page (text|body|content))) {shows} [:])`;

/** Things, what is said of them, and where. */
type Said = { things: Things; mood: Mood; place?: Target };

const seen = ({ things, mood, place }: Said): Built =>
  // `The email contains "A" and "B"` is about a message, not about a label on the page.
  !(place?.label === 'email' && (mood.contains || things.items.length > 1)) && checksOf(things, mood, place);

const seenButNot = (s: Said & { others: Things }): Built =>
  !s.mood.not && [seen(s), checksOf(s.others, { not: true }, s.place)];

/** As the subject, `"A" and "B" are not shown` denies each, while `"A" or "B" is not shown` is unclear. */
function stated({ things, mood, place }: Said): Built {
  if (things.items.length === 1 || !mood.not) return checksOf(things, mood, place);
  const isList = things.joiner !== 'or' && (!things.unsplit || mood.plural);
  return isList && checksOf({ ...things, joiner: 'or' }, mood, place);
}

export const PRESENCE = [
  form(`${VIEWER} {things} ${BUT_NOT} {others}`, 'The page shows "Paid" but not "Due"', seenButNot),
  form(`${VIEWER} {no} {things:denied} ${WHERE}`, 'I see no Delete button', seen),
  form(`${VIEWER} {pairs}`, 'I see "Paid" in the first row and "Due" in the last row', ({ pairs, mood }) =>
    pairs.length > 1 && mood.not ? undefined : pairs.map((pair) => seen({ ...pair, mood })),
  ),
  form(`${VIEWER} [both] {things} [displayed|shown] ${WHERE}`, 'I should see "Welcome"', seen),

  form(`there {be} {no} {things:denied} [{shown}] ${WHERE}`, 'There is no "Save" button', seen),
  form(`there {be} {things} [{shown}] ${WHERE}`, 'There are 3 rows', (s) =>
    s.things.items.some((thing) => 'text' in thing && thing.text.plainWords) ? undefined : seen(s),
  ),
  form(`{no} {things:denied} ({be} {shown}|{appears}) ${WHERE}`, 'Neither "Due" nor "Late" is shown', seen),
  form(`[both] {things} ({be} [both|all] {shown}|{appears}|{goes}) ${WHERE}`, '"Saved" is shown', stated),
  form(`{quoted} (should|must) [{not}] (display|show) ${WHERE}`, '"Saved" should display', (s) =>
    textCheck(s.quoted, s.mood, s.place),
  ),
  form('{things} {be} {shown} [,] (but|and|while) {others} (is|are) not', '"Paid" is shown but "Due" is not', (s) =>
    s.mood.not ? undefined : [seen(s), stated({ things: s.others, mood: { not: true } })],
  ),
  form(`{things} {be} (${ANYWHERE}|${IN} {place}) [{later}]`, '"Lamp" is no longer in the table', stated),
  form(
    '[the|a|an] [error|success|warning|confirmation] (message|error) {be} (shown|displayed) (:|saying|reading|with the text) {quoted}',
    'An error is shown saying "No such user"',
    (s, span) => textCheck({ ...s.quoted, isMessage: !/^((the|an?) )?message /i.test(span.text) }, s.mood),
  ),

  form(`{place:shower} {shows} {things} ${BUT_NOT} {others}`, 'The dialog shows "Paid" but not "Due"', seenButNot),
  form('{place:shower} {shows} {no} {things:denied}', 'The "Lamp" row has no Delete button', seen),
  form('{place:shower} {shows} [:] [both] {things} [{later}]', 'The "Lamp" row contains "12" and "Active"', (s) =>
    s.shows.vague && s.place.label ? undefined : seen(s),
  ),
];

/** Checks with their "is" left out. Only a "verify" before them tells them from the end of another clause. */
export const CLIPPED = [
  form(`{things} [{not}] (shown|displayed|visible|present) ${WHERE}`, '"Saved" not displayed', (s) =>
    s.things.items.every((thing) => ('text' in thing ? thing.text.quoted : 'element' in thing && thing.element.quoted))
      ? stated(s)
      : undefined,
  ),
];
