export interface ToolImage {
  /** In base64. */
  data: string;
  mimeType: string;
}

/** Some hosts show only the text and some only the data, so each is enough by itself. */
export interface ToolReply {
  /** What to call next. It leads both forms, so that a host that shows only the start still shows it. */
  next: string;
  /** What the caller must know before the rest. */
  notes?: string[];
  text: string;
  data: Record<string, unknown>;
  images?: ToolImage[];
  /** Send it in one piece, however long it is. */
  whole?: boolean;
}

export type Content = Pick<ToolReply, 'text' | 'data'>;

/** The two forms of a reply, as they are sent. */
export function render({ next, notes = [], text, data }: ToolReply): Content {
  const { next: _, ...rest } = data;
  const allNotes = [...notes, ...(Array.isArray(data.notes) ? data.notes : [])];
  return {
    text: [`Next: ${next}`, ...notes, text].join('\n'),
    data: { next, ...rest, ...(notes.length > 0 && { notes: allNotes }) },
  };
}

export function jsonBytes(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value) ?? '');
}

/** Hosts measure the text and the data each by itself, and pictures apart. */
export function fits(reply: ToolReply, room: number): boolean {
  const { text, data } = render(reply);
  return Buffer.byteLength(text) <= room && jsonBytes(data) <= room;
}

/** The greatest count up to `most` that is accepted, or else `least`. */
export function greatest(least: number, most: number, accepts: (count: number) => boolean): number {
  if (most <= least || accepts(most)) return Math.max(least, most);
  let [low, high] = [least, most];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (accepts(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** The reply with as many of `total` items as fit. There is always one, so that paging moves on. */
export function fill(room: number, total: number, build: (count: number) => ToolReply): ToolReply {
  return build(greatest(Math.min(1, total), total, (count) => fits(build(count), room)));
}
