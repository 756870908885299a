import type { Program } from '../../../program/program.ts';
import type { Target } from '../../../program/target.ts';
import { firstOf, formsOf, vocabulary } from '../grammar/form.ts';
import { allOf } from '../grammar/list.ts';
import type { Span } from '../grammar/span.ts';
import { readQuotation } from '../parts/literals.ts';
import { readSubject } from '../parts/subjects.ts';
import { PAGE, readScope, readTarget } from '../parts/targets.ts';
import { checksOf, readThings, type Things } from '../parts/things.ts';
import { combine, type Mood, PERSON, readBe, readSees, readShows, verb } from '../parts/verbs.ts';

/** Where a text is looked for: a part of the page, or an element named with its noun. */
function readPlace(span: Span): Target | undefined {
  const target = span.read(readScope) ?? span.read(readTarget);
  // In `"Paid" in "Billing"`, the second text names a part of the page.
  if (target?.name && !target.role && !span.read(readScope))
    return span.quotation === undefined ? undefined : { within: target };
  return target?.role === 'dropdown' ? undefined : target;
}

/** The subject of "shows". */
function readShower(span: Span): Target | undefined {
  const subject = span.read(readSubject);
  return subject?.read === 'text' ? subject.target : undefined;
}

/** What may follow "no". "No results" could be a text that is shown, so a text must be quoted. */
function readDenied(span: Span): Things | undefined {
  const things = span.read(readThings) ?? span.read(readUnnamed);
  return things?.items.every((thing) => 'element' in thing || ('text' in thing && thing.text.quoted))
    ? things
    : undefined;
}

const readUnnamed = vocabulary<Things>({
  'dialog|modal|popup': { items: [{ element: { role: 'dialog' } }] },
  table: { items: [{ element: { role: 'table' } }] },
});

const readers = {
  things: readThings,
  others: readThings,
  denied: readDenied,
  place: readPlace,
  shower: readShower,
  quotation: readQuotation,
  be: readBe,
  shows: readShows,
  sees: readSees,
  appears: verb('appear|show up|exist|be seen', 'appears|shows up|exists|(has|have) appeared|can be seen'),
  disappears: verb('disappear|vanish|go away', 'disappears|vanishes|goes away|(has|have) (disappeared|gone|vanished)'),
  shown: vocabulary<Mood>({
    '[being|getting] (shown|displayed)|visible|present|listed|showing|there|seen': {},
    'hidden|absent|invisible|missing': { not: true },
    'gone|removed': { not: true, now: true },
  }),
  not: vocabulary<Mood>({ not: { not: true } }),
  later: vocabulary<Mood>({ 'anymore|any more|any longer|now': { now: true }, again: {} }),
};

const IN = '(in|inside|within|on)';
const ANYWHERE = `[anywhere|somewhere] (on|in|from) ${PAGE}|anywhere`;
const WHERE = `[${ANYWHERE}|(${IN}|from) {place}] [{later}]`;
const BUT_NOT = '[,] (but|and) (not|no|[it|i] (does|do|should|must) not (show|display|contain|include|see|have))';
const NOT: Mood = { not: true };

function checks(things: Things, moods: (Mood | undefined)[], place?: Target): Program | undefined {
  const mood = moods.reduce<Mood | undefined>((sum, part) => sum && combine(sum, part ?? {}), {});
  return mood && checksOf(things, mood, place);
}

/** As the subject, `"A" and "B" are not shown` denies each, while `"A" or "B" is not shown` is unclear. */
function subjectChecks(things: Things, moods: (Mood | undefined)[], place?: Target): Program | undefined {
  if (things.items.length === 1 || !moods.some((mood) => mood?.not)) return checks(things, moods, place);
  const isList = !things.unsplit || moods.some((mood) => mood?.plural);
  return things.joiner === 'or' || !isList ? undefined : checks({ ...things, joiner: 'or' }, moods, place);
}

function both(first: Program | undefined, second: Program | undefined): Program | undefined {
  return first && second && [...first, ...second];
}

const pairForm = formsOf<{ things: Things; place: Target }>()(readers);
const PAIRS = [
  pairForm(`{things} ${IN} {place}`, '"Paid" in the first row', ({ things, place }) => ({ things, place })),
];
const form = formsOf<Program>()({ ...readers, pairs: allOf((span) => firstOf(PAIRS, span)) });

const VIEWER = `([${PERSON}] {sees}|(${PAGE}|it|[the] (app|application|system)|the (site|page (text|body|content))) {shows} [:])`;

export const PRESENCE = [
  form(`${VIEWER} {things} ${BUT_NOT} {others}`, 'The page shows "Paid" but not "Due"', (s) =>
    (s.sees ?? s.shows).not ? undefined : both(checks(s.things, [s.sees, s.shows]), checks(s.others, [NOT])),
  ),
  form(`${VIEWER} (no|neither) {denied} ${WHERE}`, 'I see no Delete button', (s) =>
    checks(s.denied, [s.sees, s.shows, NOT, s.later], s.place),
  ),
  form(`${VIEWER} {pairs}`, 'I see "Paid" in the first row and "Due" in the last row', (s) => {
    const parts = s.pairs.map(({ things, place }) => checks(things, [s.sees, s.shows], place));
    return parts.length > 1 && (s.sees ?? s.shows).not ? undefined : parts.reduce(both);
  }),
  form(`${VIEWER} [both] {things} [displayed|shown] ${WHERE}`, 'I should see "Welcome"', (s) =>
    checks(s.things, [s.sees, s.shows, s.later], s.place),
  ),

  form(`there {be} (no|neither) {denied} [{shown}] ${WHERE}`, 'There is no "Save" button', (s) =>
    checks(s.denied, [{ ...s.be, plural: false }, NOT, s.shown, s.later], s.place),
  ),
  form(`there {be} {things} [{shown}] ${WHERE}`, 'There are 3 rows', (s) =>
    s.things.items.some((thing) => 'text' in thing && thing.text.plainWords)
      ? undefined
      : checks(s.things, [s.be, s.shown, s.later], s.place),
  ),
  form(`(no|neither) {denied} ({be} {shown}|{appears}) ${WHERE}`, 'Neither "Due" nor "Late" is shown', (s) =>
    checks(s.denied, [NOT, s.be, s.shown, s.appears, s.later], s.place),
  ),
  form(`[both] {things} ({be} [both|all] {shown}|{appears}) ${WHERE}`, '"Saved" is shown', (s) =>
    subjectChecks(s.things, [s.be, s.shown, s.appears, s.later], s.place),
  ),
  form(`{quotation} (should|must) [{not}] (display|show) ${WHERE}`, '"Saved" should display', (s) =>
    s.quotation.trim()
      ? checks({ items: [{ text: { value: s.quotation, quoted: true } }] }, [s.not, s.later], s.place)
      : undefined,
  ),
  form('{things} {be} {shown} [,] (but|and|while) {others} (is|are) not', '"Paid" is shown but "Due" is not', (s) =>
    s.be.not || s.shown.not ? undefined : both(checks(s.things, [s.be]), subjectChecks(s.others, [NOT])),
  ),
  form(`{things} {disappears} ${WHERE}`, '"Loading" disappears', (s) =>
    subjectChecks(s.things, [s.disappears, { not: true, now: true }], s.place),
  ),
  form(`{things} {be} (${ANYWHERE}|${IN} {place}) [{later}]`, '"Lamp" is no longer in the table', (s) =>
    subjectChecks(s.things, [s.be, s.later], s.place),
  ),
  form(
    '[the|a|an] [error|success|warning|confirmation] (message|error) {be} (shown|displayed) (:|saying|reading|with the text) {quotation}',
    'An error is shown saying "No such user"',
    (s) =>
      s.quotation.trim() ? checks({ items: [{ text: { value: s.quotation, quoted: true } }] }, [s.be]) : undefined,
  ),

  form(`{shower} {shows} {things} ${BUT_NOT} {others}`, 'The dialog shows "Paid" but not "Due"', (s) =>
    s.shows.not ? undefined : both(checks(s.things, [s.shows], s.shower), checks(s.others, [NOT], s.shower)),
  ),
  form('{shower} {shows} (no|neither) {denied}', 'The "Lamp" row has no Delete button', (s) =>
    checks(s.denied, [s.shows, NOT], s.shower),
  ),
  form('{shower} {shows} [:] [both] {things} [{later}]', 'The "Lamp" row contains "12" and "Active"', (s) =>
    s.shows.vague && s.shower.label ? undefined : checks(s.things, [s.shows, s.later], s.shower),
  ),
];

/** Checks with their "is" left out. Only a "verify" before them tells them from the end of another clause. */
export const CLIPPED = [
  form(`{things} [{not}] (shown|displayed|visible|present) ${WHERE}`, '"Saved" not displayed', (s) =>
    s.things.items.every((thing) => ('text' in thing ? thing.text.quoted : 'element' in thing && thing.element.quoted))
      ? subjectChecks(s.things, [s.not, s.later], s.place)
      : undefined,
  ),
];
