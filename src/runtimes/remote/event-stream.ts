import type { Readable } from 'node:stream';
import { createParser } from 'eventsource-parser';

/** The JSON of each server-sent event, unchecked. */
export async function* readMessages(body: Readable): AsyncIterable<unknown> {
  const events: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(data) });
  for await (const text of body.setEncoding('utf8')) {
    parser.feed(text);
    for (const data of events.splice(0)) yield JSON.parse(data);
  }
}
