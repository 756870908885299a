import { z } from 'zod';

const READS = new Set(['GET', 'HEAD', 'OPTIONS']);
const RENEWS_LOGIN = /\/((auth|oauth2?|jwt|token|session)\/(refresh|token)|refresh[_-]?token)\/?$/i;
const SIGNS_IN_OR_OUT = /\/(log|sign)[_-]?(in|on|out|off)(\.\w+)?\/?$/i;

/** What a job that must change nothing may still send, and must not even fetch. Each entry is a `patternOf`. */
export const readOnlySchema = z.object({ signIns: z.array(z.string()), avoided: z.array(z.string()) });
export type ReadOnly = z.infer<typeof readOnlySchema>;

export const heldRequestSchema = z.object({ method: z.string(), url: z.string(), isPage: z.boolean() });
export type HeldRequest = z.infer<typeof heldRequestSchema>;
export type OutgoingRequest = HeldRequest & { body?: string; isData?: boolean };

const graphqlSchema = z.object({ query: z.string().regex(/^\s*(query\b|\{)(?![\s\S]*\bmutation\b)/) });

/** An address without what merely tells one record, page or order from another. */
export function patternOf(address: string): string {
  const { origin, pathname, searchParams, hash } = new URL(address);
  const general = (path: string): string => path.replace(/[^/]*\d[^/]*/g, '*');
  const namesPage = (key: string, value: string): boolean =>
    /^(page|view|tab|action|screen|route|module|section|do|p|r)$/i.test(key) && !/\d/.test(value);
  const query = [...searchParams].map(([key, value]) => (namesPage(key, value) ? `${key}=${value}` : key));
  return `${origin}${general(pathname)}?${query.sort().join('&')}${/^#[/!]/.test(hash) ? general(hash) : ''}`;
}

function isGraphqlQuery(body = ''): boolean {
  try {
    return graphqlSchema.safeParse(JSON.parse(body)).success;
  } catch {
    // What is not JSON is no query.
    return false;
  }
}

export function mayWrite({ method, url, body }: Omit<OutgoingRequest, 'isPage'>): boolean {
  if (READS.has(method)) return false;
  return method !== 'POST' || !(RENEWS_LOGIN.test(new URL(url).pathname) || isGraphqlQuery(body));
}

export function breaksReadOnly(request: OutgoingRequest, { signIns, avoided }: ReadOnly): boolean {
  const pattern = patternOf(request.url);
  if (!mayWrite(request)) return avoided.includes(pattern);
  const signsIn = request.method === 'POST' && signIns.includes(pattern.replace(/\?.*/, ''));
  return !signsIn && !SIGNS_IN_OR_OUT.test(new URL(request.url).pathname);
}
