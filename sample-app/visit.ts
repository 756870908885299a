import type { Context, MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, getSignedCookie, setCookie, setSignedCookie } from 'hono/cookie';
import type { Bugs } from './bugs.ts';
import type { Copies } from './data/copies.ts';
import { type Data, findUser, type User } from './data/model.ts';
import type { Design } from './redesigns.ts';

export type Fields = Record<string, string>;

export interface Instance {
  bugs: Bugs;
  design: Design;
  copies: Copies;
  cookieSecret: string;
  startedAt: number;
}

export interface Env {
  Variables: Instance & {
    /** Shared with other visitors: change it only through `write`. */
    data: Data;
    user: User | undefined;
    /** The query and the posted form. */
    fields: Fields;
  };
}

export type Visit = Context<Env>;

// Who is signed on lives in the cookie alone, so signing off touches no other context that holds a copy of it.
const USER_COOKIE = 'carddemo_user';
const DATA_COOKIE = 'carddemo_data';
const NOTICE_COOKIE = 'carddemo_notice';
const COOKIE = { httpOnly: true, sameSite: 'Lax' } as const;

export function loadVisit(instance: Instance): MiddlewareHandler<Env> {
  return async (c, next) => {
    const data = instance.copies.read(getCookie(c, DATA_COOKIE));
    const userId = await getSignedCookie(c, instance.cookieSecret, USER_COOKIE);
    const posted = new URLSearchParams(c.req.method === 'POST' ? await c.req.text() : '');
    c.set('bugs', instance.bugs);
    c.set('design', instance.design);
    c.set('copies', instance.copies);
    c.set('cookieSecret', instance.cookieSecret);
    c.set('startedAt', instance.startedAt);
    c.set('data', data);
    c.set('user', userId ? findUser(data, userId) : undefined);
    c.set('fields', { ...c.req.query(), ...Object.fromEntries(posted) });
    c.header('Cache-Control', 'no-store');
    await next();
  };
}

export const field = (c: Visit, name: string): string => c.var.fields[name]?.trim() ?? '';

/** Applies a change to a new copy of this visitor's data, and points their cookie at it. */
export function write<T>(c: Visit, change: (data: Data) => T): T {
  const data = structuredClone(c.var.data);
  const result = change(data);
  setCookie(c, DATA_COOKIE, c.var.copies.keep(data), COOKIE);
  c.set('data', data);
  return result;
}

/** `write`, for new values in the one record that `find` picks. */
export function update<T extends object>(c: Visit, find: (data: Data) => T | undefined, changes: Partial<T>): void {
  write(c, (data) => Object.assign(find(data) ?? {}, changes));
}

export const isUnchanged = <T extends object>(record: T, changes: Partial<T>): boolean =>
  JSON.stringify({ ...record, ...changes }) === JSON.stringify(record);

export const signOn = (c: Visit, user: User): Promise<void> =>
  setSignedCookie(c, USER_COOKIE, user.id, c.var.cookieSecret, COOKIE);

export function signOff(c: Visit): void {
  deleteCookie(c, USER_COOKIE);
}

/** Redirects to a page that shows a success message once. */
export function redirectWithNotice(c: Visit, path: string, notice: string): Response {
  setCookie(c, NOTICE_COOKIE, notice, COOKIE);
  return c.redirect(path, 303);
}

export const takeNotice = (c: Visit): string | undefined =>
  getCookie(c, NOTICE_COOKIE) && deleteCookie(c, NOTICE_COOKIE);
