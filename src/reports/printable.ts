/**
 * Controls other than tab and line ends, characters that XML forbids, and text direction overrides. Whole pages go
 * through it, and it is three times as fast with ranges as with Unicode properties.
 */
const UNPRINTABLE = /[^\t\n -~\u00A0-\u2029\u202F-\u2065\u206A-\uFFFD]/g;
const CONTROL_PICTURES = 0x2400;

/** Shows control characters (escape becomes ␛), so that a title or a page can't drive a terminal or break XML. */
export function printable(text: string): string {
  return text
    .toWellFormed()
    .replace(/\r\n?/g, '\n')
    .replace(UNPRINTABLE, (character) => {
      const code = character.charCodeAt(0);
      return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : '\uFFFD';
    });
}

export function oneLine(text: string, maxLength = 1000): string {
  const line = printable(text).replace(/\s+/g, ' ').trim();
  return line.length > maxLength ? printable(`${line.slice(0, maxLength - 1)}…`) : line;
}
