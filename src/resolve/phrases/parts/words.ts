/** Word classes that tell literal text from a description, and a name from a sentence. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export const NEGATIONS = wordSet('not no never neither nor none without except excluding nothing');

/** Conditions, and verbs that make the words around them a statement. */
export const CLAUSE_WORDS = wordSet(`if unless when whenever while until till once whether because otherwise else then
  but or either after before twice thrice times only instead whichever where which whose that ; .
  is are was were be been should must shall will can does has shows displays exists contains includes says reads appears
  disappears equals becomes remains stays`);

/** Verbs that start another step when they follow "and" or a comma. */
export const STEP_VERBS =
  wordSet(`click tap press hit type enter fill select choose pick tick untick check uncheck verify
  assert ensure expect confirm accept dismiss wait open navigate hover scroll drag upload submit see observe make note
  remember clear reload refresh set search`);

/** No subject of a check starts with one of these. */
export const COMMANDS = wordSet(
  'click tap press hit hover navigate verify assert ensure expect wait observe choose untick enter fill locate',
);

/** Words that tie a text to something else: a place, a manner, a time. */
export const STRUCTURE =
  wordSet(`in inside within into on onto at for from with under above below beside next near between behind = over as by than like and , & + / - – — > plus also again anymore still yet anywhere everywhere correctly
  successfully properly e.g. e.g i.e. i.e etc`);

export const LINKS = wordSet('of to');

export const DETERMINERS = wordSet(`a an the any some your my his her their its our this that these those each every all
  both another other several many few more fewer less most same one two three four five six seven eight nine ten no
  exactly at only just about around approximately`);

export const PRONOUNS =
  wordSet(`it them this that these those there here i you we he she they everything something anything
  nothing anywhere somewhere everywhere outside away what whatever`);

/** Adjectives that describe a value without giving it. */
export const QUALITIES = wordSet(`valid invalid wrong random correct incorrect appropriate proper existing non-existent
  nonexistent non-existing unknown unique duplicate empty blank long short very negative positive non-numeric numeric
  special malformed different expected matching current previous original updated today today's tomorrow tomorrow's
  yesterday yesterday's whitespace`);

/** What an element is said to be. None of these is a value, in any letter case. */
export const STATE_WORDS =
  wordSet(`shown displayed visible present listed showing there seen hidden absent invisible missing
  gone removed still now available`);

/** Nouns that name a kind of thing on a page. */
export const PAGE_NOUNS =
  wordSet(`message messages error errors warning warnings alert alerts notification notifications
  toast banner confirmation page pages screen screens view form forms list lists table tables grid dialog modal popup
  pop-up window panel section menu bar sidebar header footer button buttons link links field fields box checkbox dropdown
  icon icons image images logo spinner indicator loader chart tooltip row rows column columns heading label labels text
  content contents details data information info results result options option item items entry entries record records
  value values prompt tab tabs layout art element elements`);

/** Nouns that end the name of an element, so that words after them are no part of it. */
export const ELEMENT_NOUNS = wordSet('button link field row column dropdown checkbox toggle panel dialog page');

export const DESCRIBED_NOUNS = wordSet('icon icons fields inputs boxes checkboxes buttons links');

/** Words put before a name to say what it is, as in "Order 1042", which a page may well show without them. */
export const INTRODUCERS = wordSet(`user customer member employee contact account product item order invoice ticket task
  project file record entry booking transaction deleted removed note assertion test now`);

/** What a person clears by other means than emptying a field. */
export const STORES = wordSet('cookies cache storage session history cart basket filters selection');

/** Nouns that name a kind of thing to type. */
export const INPUT_NOUNS =
  wordSet(`credentials username password email e-mail address name number amount date time code id
  characters chars letters digits spaces space symbols string words value values text details data information query term
  keyword`);
