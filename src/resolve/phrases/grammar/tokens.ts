export interface Token {
  kind: 'word' | 'quoted' | 'mark';
  /** As written, without its quotes. */
  text: string;
  /** What a pattern's word is compared with: lower case, and empty for quoted text. */
  key: string;
  start: number;
  end: number;
  /** It opens a sentence, so its capital letter says nothing. */
  opens: boolean;
}

const QUOTED = [
  /"[^"]*"/,
  /“[^”]*”|„[^“”]*[“”]|«[^»]*»|「[^」]*」|『[^』]*』|`[^`]*`/,
  // An apostrophe inside a word does not close the quote.
  /['‘].*?['’](?![\p{L}\p{N}])/u,
].map((quote) => quote.source);
/** Punctuation is a token only before a space or the end, which keeps $1,250.50 and a@b.test whole. */
const MARK = /(?:[,;:]|(?<!\.|\b(?:Mrs?|Ms|Dr))\.)(?=\s|$)|[,:](?=["“])|(?<=["”])[,;]/.source;
const WORD = `(?:\\{\\{[^{}]*\\}\\}|(?!${MARK})\\S)+`;
const TOKEN = new RegExp(`(?<quoted>${QUOTED.join('|')})|(?<mark>${MARK})|${WORD}`, 'gu');

const spelledOut = (word: string): string =>
  word
    .replace(/^can('t|not)$/, 'can not')
    .replace(/^won't$/, 'will not')
    .replace(/^([a-z]+)n't$/, '$1 not')
    .replace(/^i'm$/, 'i am')
    .replace(/^i've$/, 'i have')
    .replace(/^(you|we)'re$/, '$1 are')
    .replace(/^(there|it)'s$/, '$1 is');

export function tokenize(line: string): Token[] {
  const tokens: Token[] = [];
  for (const match of line.matchAll(TOKEN)) {
    const [text] = match;
    const place = { start: match.index, end: match.index + text.length, opens: (tokens.at(-1)?.key ?? '.') === '.' };
    if (match.groups?.quoted) {
      const inner = text.slice(1, -1);
      tokens.push({ kind: 'quoted', text: text.startsWith('«') ? inner.trim() : inner, key: '', ...place });
      continue;
    }
    const lower = text.toLowerCase();
    const keys = /\s/.test(text) ? [lower] : spelledOut(lower.replaceAll('’', "'")).split(' ');
    for (const key of keys) tokens.push({ kind: match.groups?.mark ? 'mark' : 'word', text, key, ...place });
  }
  return tokens;
}
