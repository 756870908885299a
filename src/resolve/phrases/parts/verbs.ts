import { vocabulary } from '../grammar/form.ts';

/** What the verb of a check adds to it. */
export interface Mood {
  not?: boolean;
  now?: boolean;
  plural?: boolean;
  /** Its object is literal text, as with "contains". */
  contains?: boolean;
  /** Its object is all of the text, as with "reads". */
  exact?: boolean;
  /** Its object may be a quality rather than text, as with "has". */
  vague?: boolean;
}

export const PERSON = '(i|we|you|he|she|they|[the|a] (user|visitor|customer|admin))';
const MODAL = '(should|must|shall|will|to|needs to|has to|ought to)';
const GONE: Mood = { not: true, now: true };

/** Every way to affirm or deny a verb, given its plain forms and the forms that agree with a subject. */
function moods(plain: string, agreeing: string, mood: Mood = {}): Record<string, Mood> {
  const affirmed = {
    [`[also|now] (${agreeing})|${MODAL} [also|now|then] (${plain})|(does|do) (${plain})`]: mood,
    [`still (${agreeing})|${MODAL} still (${plain})`]: { ...mood, now: true },
  };
  const denied = {
    [`((${MODAL}|does|do) not|not to) (${plain})`]: { ...mood, not: true },
    [`no longer (${agreeing})|${MODAL} no longer (${plain})|still (does|do) not (${plain})`]: { ...mood, ...GONE },
  };
  // "Does not disappear" is a double negative.
  return mood.not ? affirmed : { ...affirmed, ...denied };
}

const verb = (plain: string, agreeing: string, mood?: Mood) => vocabulary(moods(plain, `${plain}|${agreeing}`, mood));

const being = (is: string, mood: Mood): Record<string, Mood> => ({
  [`${is} [now|also|currently]`]: mood,
  [`${is} still`]: { ...mood, now: true },
  [`${is} not`]: { ...mood, not: true },
  [`${is} (no longer|still not)`]: { ...mood, ...GONE },
});

/** The slots whose words affirm or deny a check. */
export const MOODS = {
  be: vocabulary<Mood>({
    ...being('(is|am)', {}),
    ...being('are', { plural: true }),
    ...moods('be|become', 'becomes|become'),
    [`remains|remain|stays|stay|${MODAL} (remain|stay)`]: { now: true },
  }),
  shows: vocabulary<Mood>({
    ...moods('show|display|say|list', 'shows|displays|says|lists|show|display|is (showing|displaying)'),
    ...moods('read', 'reads', { exact: true }),
    ...moods('contain|include', 'contains|includes|contain|include', { contains: true }),
    ...moods('have', 'has|have', { vague: true }),
  }),
  sees: vocabulary<Mood>({
    ...moods('see|be able to see', 'see|sees|can see'),
    'can still see': { now: true },
    'can not see': { not: true },
    'can no longer see': GONE,
  }),
  has: verb('have', 'has'),
  equals: verb('equal|change to', 'equals|changes to'),
  starts: verb('(start|begin) with', '(starts|begins) with'),
  ends: verb('end (with|in)', 'ends (with|in)'),
  matches: verb('match', 'matches'),
  lands: verb('(land|end up|arrive) (on|at)', '(lands|ends up|arrives) (on|at)'),
  moves: verb('(navigate|redirect) to', '(navigates|redirects) to'),
  leads: verb('(point|link|lead|go) to', '(points|links|leads|goes) to'),
  comes: verb('appear|come', 'appears|comes'),
  appears: verb('appear|show up|exist|be seen', 'appears|shows up|exists|(has|have) appeared|can be seen'),
  goes: verb('disappear|vanish|go away', 'disappears|vanishes|goes away|(has|have) (disappeared|gone|vanished)', GONE),
  opens: verb('open', 'opens'),
  closes: verb('close', 'closes', GONE),
  open: vocabulary<Mood>({ open: {}, 'closed|dismissed': GONE }),
  shown: vocabulary<Mood>({
    '[being|getting] (shown|displayed)|visible|present|listed|showing|there|seen': {},
    'hidden|absent|invisible|missing': { not: true },
    'gone|removed': GONE,
  }),
  not: vocabulary<Mood>({ not: { not: true } }),
  /** "There are no" denies each thing, whatever the number of its verb. */
  no: vocabulary<Mood>({ 'no|neither': { not: true, plural: false } }),
  nothing: vocabulary<Mood>({ nothing: { not: true } }),
  later: vocabulary<Mood>({ 'anymore|any more|any longer|now': { now: true }, again: {} }),
};

/** Joins the parts of one verb, as in "is not" and "hidden". Declines a double negative. */
export function combine(...parts: (Mood | undefined)[]): Mood | undefined {
  return parts.filter((part) => part?.not).length > 1 ? undefined : Object.assign({}, ...parts);
}
