import { vocabulary } from '../grammar/form.ts';
import type { Reader } from '../grammar/span.ts';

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

const MODAL = '(should|must|shall|will|to|needs to|has to|ought to)';

/** Every way to affirm or deny a verb, given its plain forms and the forms that agree with a subject. */
function moods(plain: string, agreeing: string, mood: Mood = {}): Record<string, Mood> {
  return {
    [`[also|now] (${agreeing})|${MODAL} [also|now|then] (${plain})|(does|do) (${plain})`]: mood,
    [`still (${agreeing})|${MODAL} still (${plain})`]: { ...mood, now: true },
    [`((${MODAL}|does|do) not|not to) (${plain})`]: { ...mood, not: true },
    [`no longer (${agreeing})|${MODAL} no longer (${plain})|still (does|do) not (${plain})`]: {
      ...mood,
      not: true,
      now: true,
    },
  };
}

/** A reader for a verb in all its moods. */
export function verb(plain: string, agreeing: string): Reader<Mood> {
  return vocabulary(moods(plain, `${plain}|${agreeing}`));
}

function being(is: string, mood: Mood): Record<string, Mood> {
  return {
    [`${is} [now|also|currently]`]: mood,
    [`${is} still`]: { ...mood, now: true },
    [`${is} not`]: { ...mood, not: true },
    [`${is} (no longer|still not)`]: { ...mood, not: true, now: true },
  };
}

export const readBe = vocabulary<Mood>({
  ...being('(is|am)', {}),
  ...being('are', { plural: true }),
  ...moods('be|become', 'becomes|become'),
  [`remains|remain|stays|stay|${MODAL} (remain|stay)`]: { now: true },
});

export const readShows = vocabulary<Mood>({
  ...moods('show|display|say|list', 'shows|displays|says|lists|show|display|is (showing|displaying)'),
  ...moods('read', 'reads', { exact: true }),
  ...moods('contain|include', 'contains|includes|contain|include', { contains: true }),
  ...moods('have', 'has|have', { vague: true }),
});

export const readHas = verb('have', 'has');

export const readSees = vocabulary<Mood>({
  ...moods('see|be able to see', 'see|sees|can see'),
  'can still see': { now: true },
  'can not see': { not: true },
  'can no longer see': { not: true, now: true },
});

export const PERSON = '(i|we|you|he|she|they|[the|a] (user|visitor|customer|admin))';

/** Joins two parts of one verb, as in "is not" and "hidden". Declines a double negative. */
export function combine(first: Mood, second: Mood): Mood | undefined {
  return first.not && second.not ? undefined : { ...first, ...second };
}
