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

const CONTRACTIONS = new Map([
  ...'is are was were does do did has have should must could'
    .split(' ')
    .map((verb) => [`${verb}n't`, `${verb} not`] as const),
  ["can't", 'can not'],
  ['cannot', 'can not'],
  ["won't", 'will not'],
  ["i'm", 'i am'],
  ["i've", 'i have'],
  ["you're", 'you are'],
  ["we're", 'we are'],
  ["there's", 'there is'],
  ["it's", 'it is'],
]);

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
    const lower = text.toLowerCase().replaceAll('’', "'");
    const kind = match.groups?.mark ? 'mark' : 'word';
    for (const key of CONTRACTIONS.get(lower)?.split(' ') ?? [lower]) tokens.push({ kind, text, key, ...place });
  }
  return tokens;
}
