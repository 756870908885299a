import { isMap, parseDocument } from 'yaml';
import { parseConfigFile, plain } from './config-file.ts';

/** A config file's text with some settings changed, or if undefined removed. Its comments stay. */
export function withSettings(text: string, values: Record<string, unknown>, file: string): string {
  const document = parseDocument(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
  for (const [key, value] of Object.entries(values)) {
    const keys = isMap(document.contents) ? document.contents.items.map((item) => String(item.key)) : [];
    const written = keys.find((each) => plain(each) === plain(key));
    if (value === undefined && written) document.delete(written);
    if (value === undefined) continue;
    if (!isMap(document.contents)) document.contents = null;
    document.set(written ?? key, value);
  }
  // A file that was emptied holds {}, which would put all later settings on one line.
  if (isMap(document.contents)) document.contents.flow = false;
  const changed = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  parseConfigFile(changed, file);
  return text.includes('\r\n') ? changed.replaceAll('\n', '\r\n') : changed;
}
