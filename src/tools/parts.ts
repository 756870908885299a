import { randomBytes } from 'node:crypto';
import { UserError } from '../program/user-error.ts';
import { greatest, jsonBytes, type ToolReply } from './reply.ts';

const REPLIES_KEPT = 50;
/** Small fields of the data, such as `state` and `summary`, are repeated in each part. */
const FIELD_BYTES = 200;
const FIELDS_BYTES = 600;
/** The keys around a part, and the sentence that asks for the one after it. */
const FRAME_BYTES = 250;

const kept = new Map<string, ToolReply[]>();

/** Cuts a reply's text into parts that fit, and gives the first. `readPart` gives the others. */
export function inParts(reply: ToolReply, room: number): ToolReply {
  const id = randomBytes(4).toString('hex');
  const fields = smallFields(reply.data);
  const whole = [...(reply.notes ?? []), reply.text].join('\n');
  const pieces = cut(whole, room - jsonBytes(fields) - jsonBytes(reply.next) - FRAME_BYTES);
  const partAt = (text: string, index: number): ToolReply => {
    const nextPart = index + 1 < pieces.length ? `${id}-${index + 2}` : undefined;
    const readOn = `This is part ${index + 1} of ${pieces.length}. Before anything else, call get_results with {"part":"${nextPart}"}.`;
    return { next: nextPart ? readOn : reply.next, text, data: { ...fields, nextPart, text } };
  };
  kept.set(id, pieces.map(partAt));
  for (const old of [...kept.keys()].slice(0, -REPLIES_KEPT)) kept.delete(old);
  return { ...partAt(pieces[0] ?? '', 0), images: reply.images };
}

export function readPart(name: string): ToolReply {
  const [id = '', number] = name.split('-');
  const part = kept.get(id)?.[Number(number) - 1];
  if (!part) throw new UserError('That part is not kept. Call get_results with the runId, or get_evidence, again.');
  return part;
}

function smallFields(data: ToolReply['data']): ToolReply['data'] {
  const small = Object.entries(data).filter(([key, value]) => key !== 'next' && jsonBytes(value) <= FIELD_BYTES);
  const first = (count: number) => Object.fromEntries(small.slice(0, count));
  return first(greatest(0, small.length, (count) => jsonBytes(first(count)) <= FIELDS_BYTES));
}

/** The pieces, joined, are the text. A last section that fits in one piece stays in one. */
function cut(text: string, bytes: number): string[] {
  const pieces: string[] = [];
  const isSmall = (piece: string) => piece.length <= bytes && jsonBytes(piece) <= bytes;
  let rest = text;
  while (!isSmall(rest)) {
    const most = greatest(2, Math.min(rest.length, bytes), (length) => isSmall(rest.slice(0, length)));
    const head = rest.slice(0, most).replace(/\p{Cs}$/u, '');
    const section = head.lastIndexOf('\n=== ') + 1;
    const line = head.lastIndexOf('\n') + 1;
    const plainEnd = line > head.length / 2 ? line : head.length;
    const end = section > 0 && isSmall(rest.slice(section)) ? section : plainEnd;
    pieces.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return [...pieces, rest];
}
