import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { mapStrings } from '../program/expression.ts';
import { mapTexts, type Secrets } from './secrets.ts';
import { FrameHistory, type Redact, type StoredNode, scrubDom } from './trace-dom.ts';

/** The version of Playwright's trace format whose every field was gone through. */
const KNOWN_VERSION = 10;
const REMOVED = '[removed]';
const SHORTEST_CREDENTIAL = 8;
const HARMLESS_HEADER =
  /^(accept.*|content-(type|length|language)|cache-control|date|expires|last-modified|vary|host|origin|referer|location|user-agent|server|connection|access-control-.*|sec-(fetch|ch)-.*)$/i;
const CREDENTIAL_HEADER = /authorization|cookie|token|key|secret|csrf|session/i;

interface Pair {
  name: string;
  value: string;
}
interface Stylesheet {
  url: string;
  file?: string;
  /** It is as it was this many snapshots ago. */
  ref?: number;
}
interface Snapshot {
  callId: string;
  phase: string;
  frameId: string;
  html: StoredNode;
  resourceOverrides: Stylesheet[];
}
interface Exchange {
  request: { headers: Pair[]; cookies: Pair[] };
  response: { headers: Pair[]; cookies: Pair[]; content: { mimeType: string; size: number; _file?: string } };
  _resourceType?: string;
}
type TraceEvent =
  | { type: 'context-options'; version: number; options: { viewport?: object } }
  | { type: 'before'; callId: string; startTime: number; method: string; title?: string }
  | { type: 'after'; endTime: number }
  | { type: 'frame-snapshot'; snapshot: Snapshot }
  | { type: 'console'; messageType: string; text: string }
  | { type: 'event'; method: string };

interface TracedLine {
  callId: string;
  title?: string;
  startTime: number;
  endTime: number;
  before: Snapshot[];
  after: Snapshot[];
}

export interface Scrubbing {
  secrets: Secrets;
  /** Values to remove besides those that the trace's own headers give away. */
  credentials: string[];
  /** Shown on the last line. */
  failure?: string;
}

function redactor({ secrets, credentials }: Scrubbing, exchanges: Exchange[]): Redact {
  const sent = exchanges
    .flatMap(({ request, response }) => [request, response])
    .flatMap(({ headers, cookies }) => [
      ...cookies,
      ...headers.filter(({ name }) => CREDENTIAL_HEADER.test(name) && !HARMLESS_HEADER.test(name)),
    ])
    .map(({ value }) => value.replace(/^\w+ /, ''));
  const values = [...new Set([...credentials, ...sent].flatMap((value) => [value, encodeURIComponent(value)]))]
    .filter(({ length }) => length >= SHORTEST_CREDENTIAL)
    .sort((a, b) => b.length - a.length);
  return (text, voice = 'data') => {
    // No one can tell what a picture shows.
    const unpictured = secrets.hasOwn ? text.replace(/data:image\/[^")]*/gi, 'data:,') : text;
    return values.reduce((rest, value) => rest.replaceAll(value, REMOVED), secrets.redactAs(voice, unpictured));
  };
}

/** The test's lines, each with the snapshots of every frame at its start and at its end. */
function linesOf(events: TraceEvent[]): TracedLine[] {
  const frames = new Map<string, { dom: FrameHistory; sheets: Stylesheet[][] }>();
  const lines: TracedLine[] = [];
  const latest = new Map<string, Snapshot>();
  for (const event of events) {
    const line = lines.at(-1);
    if (event.type === 'before' && event.method === 'tracingGroup') {
      const { callId, title, startTime } = event;
      const now = [...latest.values()];
      lines.push({ callId, title, startTime, endTime: startTime, before: now, after: now });
    } else if (event.type === 'after' && line) line.endTime = event.endTime;
    else if (event.type === 'frame-snapshot') {
      const { frameId, html, resourceOverrides } = event.snapshot;
      const frame = frames.get(frameId) ?? { dom: new FrameHistory(), sheets: [] };
      frames.set(frameId, frame);
      const sheets = resourceOverrides.flatMap((sheet) =>
        sheet.ref ? (frame.sheets.at(-sheet.ref)?.find(({ url }) => url === sheet.url) ?? []) : sheet,
      );
      frame.sheets.push(sheets);
      latest.set(frameId, { ...event.snapshot, html: frame.dom.add(html), resourceOverrides: sheets });
      if (line) line.after = [...latest.values()];
    }
  }
  return lines;
}

/**
 * A new trace of only what is known to be safe: the test's lines with the page around each, the console and the list
 * of requests. Playwright's own calls are left out, as their arguments and results hold all that was typed and read.
 */
export function scrubTrace(archive: Uint8Array, scrubbing: Scrubbing): Buffer {
  const files = unzipSync(archive);
  const read = <Entry>(name: string): Entry[] =>
    strFromU8(files[name] ?? new Uint8Array())
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  const events = read<TraceEvent>('trace.trace');
  const [opening] = events;
  if (opening?.type !== 'context-options' || opening.version !== KNOWN_VERSION)
    throw new Error("this Playwright's traces are in a form that can't be cleared of secrets");
  const exchanges = read<{ snapshot: Exchange }>('trace.network').map(({ snapshot }) => snapshot);
  const redact = redactor(scrubbing, exchanges);

  const kept: Record<string, Uint8Array> = {};
  const keep = (file: string | undefined, isText: boolean): string | undefined => {
    const bytes = file && files[file];
    if (!file || !bytes) return undefined;
    kept[file] ??= isText ? strToU8(redact(strFromU8(bytes), 'name')) : bytes;
    return file;
  };
  const harmless = (headers: Pair[]): Pair[] =>
    headers.map(({ name, value }) => ({ name, value: HARMLESS_HEADER.test(name) ? value : REMOVED }));
  const network = exchanges.map(({ request, response, _resourceType: kind, ...rest }) => {
    const { mimeType, size, _file } = response.content;
    const isKept = kind === 'stylesheet' || kind === 'font' || (kind === 'image' && !scrubbing.secrets.hasOwn);
    const content = {
      mimeType,
      size,
      _file: isKept ? keep(_file, /^text|svg/.test(mimeType) || kind === 'stylesheet') : undefined,
    };
    const snapshot = {
      ...rest,
      _resourceType: kind,
      _webSocketMessages: undefined,
      request: { ...request, headers: harmless(request.headers), cookies: [], postData: undefined },
      response: { ...response, headers: harmless(response.headers), cookies: [], content },
    };
    return { type: 'resource-snapshot', snapshot: mapStrings(snapshot, redact) };
  });

  const lines = linesOf(events).flatMap(({ callId, title = '', startTime, endTime, ...pages }, index, all) => {
    const shown = (phase: 'before' | 'after'): object[] =>
      pages[phase].map(({ html, resourceOverrides, ...rest }) => ({
        type: 'frame-snapshot',
        snapshot: {
          ...mapStrings(
            { ...rest, resourceOverrides: resourceOverrides.filter(({ file }) => keep(file, true)) },
            redact,
          ),
          callId,
          phase,
          html: scrubDom(new FrameHistory().add(html), redact),
        },
      }));
    const message = index === all.length - 1 ? scrubbing.failure : undefined;
    return [
      // The viewer would read braces as a template.
      {
        type: 'before',
        callId,
        startTime,
        title: redact(title, 'author').replace(/\{+/g, '‹').replace(/\}+/g, '›'),
        class: 'Page',
        method: 'line',
        params: {},
      },
      ...shown('before'),
      { type: 'after', callId, endTime, error: message && { name: 'Error', message: redact(message, 'ours') } },
      ...shown('after'),
    ];
  });
  const told = events.flatMap((event): object[] => {
    if (event.type === 'console' && event.messageType !== 'debug') return [{ ...event, args: [] }];
    return event.type === 'event' && /^page(Error|Closed)?$/.test(event.method) ? [event] : [];
  });

  const write = (entries: object[]): Uint8Array =>
    strToU8(entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
  const header = { ...opening, options: { viewport: opening.options.viewport } };
  return Buffer.from(
    zipSync({
      'trace.trace': write([header, ...mapTexts(told, (text) => redact(text)), ...lines]),
      'trace.network': write(network),
      ...kept,
    }),
  );
}
