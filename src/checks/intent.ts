import { wholly } from '../sight/languages/index.ts';

/** A check that nothing changed looks just like a weak one. Only the test's words tell them apart. */

const UNCHANGED = /\b(still|remain(s|ed)?|stay(s|ed)?|unchanged|unaffected|keeps?|kept)\b/i;
const REFUSAL =
  /\b(cancel\w*|dismiss\w*|discard\w*|refus\w+|reject\w*|den(y|ies|ied)|prevent\w*|forbid\w*|ignor\w+|wrong|invalid|incorrect|unauthori[sz]ed|required|duplicate|an? (empty|blank)|cannot|can['’]t|nothing)\b/i;
/** "Does not delete" is a result. "Does not crash" is true of an app that does nothing. */
const INACTION =
  /(\bnot|n['’]t|\bnever) (be |get )?(sav|chang|creat|add|delet|remov|updat|submit|accept|allow|let|log|sign|open|see|pa[yi]|affect|sen[dt]|leav|clear|los[et])/i;
/** The words of a refusal, in a title about something that the app should do. */
const DEED =
  /^\W*(cancel|duplicate|dismiss|discard) (an?|one|my)\b|\b(all|only|with)( the)? required\b|\bkeeps? the (new|changed|edited)\b/gi;
const CALLS_OFF_A_RECORD =
  /^\W*cancel (\w+ )?(order|subscription|booking|reservation|appointment|membership|plan|account)\b/i;
const BACKS_OUT = /^\W*(cancel|no\b|dismiss|discard|keep|never ?mind|not now|stay|escape$)/i;
const MOVES_ON =
  /^\W*(close|ok(ay)?|done|got it|x|(go )?back( to .*)?|refresh|reload|f5|(sign|log) ?(out|off)|accept( all)?( cookies)?)\W*$|^[×✕]$/i;

/** Quoted words are the page's, not the author's. */
const ownWords = (text: string): string => text.replace(/"[^"]*"|“[^”]*”/g, ' ');

export const saysUnchanged = (line: string): boolean => UNCHANGED.test(ownWords(line));

/** The title says that the app should decline to do something. */
export const expectsRefusal = (title: string): boolean =>
  [REFUSAL, INACTION, UNCHANGED].some((words) => words.test(title.replace(DEED, ' ')));

/** A control that calls off what was begun. "Cancel order" changes something. */
export const backsOut = (name = ''): boolean => BACKS_OUT.test(name) && !CALLS_OFF_A_RECORD.test(name);

/** A control that leaves or redraws a view, and is not expected to change what the test is about. */
export const movesOn = (name = ''): boolean => MOVES_ON.test(name);

const PAGE_TURN = new RegExp(
  [wholly('nextPage').source, wholly('previousPage').source, '^(page )?\\d+$|^[‹›«»<>←→]$'].join('|'),
  'iu',
);
const PAGING =
  /\b(pagina\w+|paging|paged|pages|per page|page \d+|page size|(this|current|first|second|last|next|previous|each|one) page)\b/i;

/** The words are about one page of a list, and not all of it. */
export const speaksOfPages = (text: string): boolean => PAGING.test(text);

export const speaksOfScrolling = (line: string): boolean => /\bscroll/i.test(ownWords(line));

/** A control that shows another page of a list. */
export const turnsPage = (name = ''): boolean => PAGE_TURN.test(name);
