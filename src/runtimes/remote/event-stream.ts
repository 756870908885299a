import { EventSourceParserStream } from 'eventsource-parser/stream';

/** The JSON of each server-sent event, unchecked. */
export async function* readMessages(body: ReadableStream): AsyncIterable<unknown> {
  const reader = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield JSON.parse(next.value.data);
}
