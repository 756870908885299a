/**
 * The words of one language that no markup can stand in for. Each entry is a regular expression, matched in any letter
 * case. A page's `lang` is often wrong, so the words of all languages count on every page.
 */
export interface Language {
  /** They deny what follows. */
  denials: string[];
  /** They deny what stands before them. */
  denialsAfter: string[];
  /** They may stand between a denial and what it denies: "not yet paid". */
  denialFillers: string[];
  /** Joined to the front of a word: "non-refundable". */
  denialPrefixes: string[];
  /** They deny within a sentence, but may also stand alone, as a cell or a name does. */
  looseDenials: string[];
  /** They start a new clause, which a denial before them does not reach. */
  conjunctions: string[];
  /** They say that work has begun and is not over: "Export queued". */
  underWay: string[];
  /** What stands on a page in place of the app's own content. */
  errorPages: string[];
  /** They make a bare figure a fall or a debt: "down 4%". */
  negatives: string[];
  /** A whole line that says the page is at work. */
  loading: string[];
  /** A line says so too if it has these and ends in an ellipsis: "Saving…". */
  working: string[];
  /** A whole text that stands where a list's entries would. */
  emptyNotices: string[];
  success: string[];
  failure: string[];
  /** The first cell of a row that sums the others up. */
  totals: string[];
  /** A whole text that asks for a choice. */
  prompts: string[];
  /** A whole text that stands for choices which a dropdown has no room to show. */
  choiceCounts: string[];
  /** The word before the last entry of a list. */
  and: string[];
  /** The whole name of a control that adds entries to a list. */
  more: string[];
  /** The whole name of a control that turns a list's page. */
  nextPage: string[];
  previousPage: string[];
  /** The word in "1–10 of 200" and "page 1 of 20". */
  outOf: string[];
  /** Times that are told from now, and so change by themselves. */
  relativeTimes: string[];
  /** January to December, in full and then as they are shortened. */
  months: string[];
}
