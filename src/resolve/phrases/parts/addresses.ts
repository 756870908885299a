import { readerOf } from '../grammar/form.ts';
import type { Span } from '../grammar/span.ts';

const PATH_OR_URL = /^(\.{0,2}\/|https?:\/\/|\?\w|#\/|\{\{[^{}]+\}\}(\/|\?|$))/i;
const LOCAL_HOST = /^(localhost|\d{1,3}(\.\d{1,3}){3}|[a-z][\w.-]*(?=:\d))(:\d+)?([/?#]|$)/i;
/** Only well-known endings, since library.db and report.pdf are links. */
const HOST = /^([a-z\d-]+\.)+(com|org|net|io|dev|app|test|local|example|edu|gov|co|uk|de|fr|ai)([/?#]|$)/i;
const PAGE_FILE = /^[\w/-]+\.(html?|php|aspx?|jsp)([?#]|$)/i;

function readBareAddress({ word: text }: Span): string | undefined {
  if (PATH_OR_URL.test(text)) return text;
  if (/\s/.test(text)) return undefined;
  if (LOCAL_HOST.test(text)) return `http://${text}`;
  if (HOST.test(text)) return `https://${text}`;
  return PAGE_FILE.test(text) || /^[a-z][\w/-]*\/$/.test(text) ? text : undefined;
}

/** A path or URL, with the scheme that a bare host lacks. */
export const readAddress = readerOf(
  { address: readBareAddress },
  '[the] ([url|address|path|page|site|website|app|application] [at] [:] {address}|{address} (page|url|path))',
  (s) => s.address,
);
