/** Controls other than tab and line ends, lone surrogates, characters that XML forbids, and text direction overrides. */
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Cs}\uFFFE\uFFFF\u202A-\u202E\u2066-\u2069]/gu;
const CONTROL_PICTURES = 0x2400;

/** Shows control characters (escape becomes ␛), so that a title or a page can't drive a terminal or break XML. */
export function printable(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : '\uFFFD';
  });
}

export function oneLine(text: string, maxLength = 1000): string {
  const line = printable(text).replace(/\s+/g, ' ').trim();
  return line.length > maxLength ? printable(`${line.slice(0, maxLength - 1)}…`) : line;
}
