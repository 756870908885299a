import { z } from 'zod';

const NAMES = ['chromium', 'firefox', 'webkit'] as const;
const name = z.enum(NAMES);
export type BrowserName = z.infer<typeof name>;
/** The first is the one that records, and the one for work that opens a single browser. */
export type BrowserNames = [BrowserName, ...BrowserName[]];

function asList(given: unknown): unknown {
  const parts = [given].flat();
  if (!parts.every((part) => typeof part === 'string')) return given;
  return [...new Set(parts.flatMap((part) => part.toLowerCase().match(/[^\s,]+/g) ?? []))];
}

/** One name, a list, or names with commas between them. */
export const browserNamesSchema = z
  .preprocess(
    asList,
    z.union([name, z.array(name).nonempty()], { error: `Give ${NAMES.join(', ')}, or several of them` }),
  )
  .transform((names) => [names].flat() as BrowserNames);

/** A run over several browsers has each test once for each, under this id. */
export const idOn = (id: string, browser: string): string => `${id}@${browser}`;

export function idWithoutBrowser({ id, browser }: { id: string; browser?: string }): string {
  return browser && id.endsWith(idOn('', browser)) ? id.slice(0, -idOn('', browser).length) : id;
}

/** Tells apart what is kept for each browser. Chromium's has the plain key. */
export const keyOn = (key: string, browser = 'chromium'): string => (browser === 'chromium' ? key : idOn(key, browser));
