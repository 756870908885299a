import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { z } from 'zod';
import { describeIssues } from '../../config/setting-values.ts';
import { messageOf, UserError } from '../../program/user-error.ts';
import { FieldError } from '../../runner/change-settings.ts';
import { SuiteError } from '../../suite/suite-error.ts';
import { ASSETS } from '../assets-path.ts';
import type { ClientPages, Refusal } from './client-data.ts';
import { inViewWords } from './view-words.ts';

/** A part of a page that client/main.tsx draws. */
export function ClientPage<Name extends keyof ClientPages>({ name, data }: { name: Name; data: ClientPages[Name] }) {
  // As ASCII, the data passes the page's filter of unprintable characters whole.
  const json = JSON.stringify(data).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return (
    <>
      <div id="client" data-page={name} data-json={json} />
      <noscript>
        <p class="notice inconclusive">This page needs JavaScript.</p>
      </noscript>
      <script type="module" src={`${ASSETS}-client.js`} />
    </>
  );
}

/** A route that those parts call, with JSON both ways. */
export function action<Body>(schema: z.ZodType<Body>, perform: (body: Body, c: Context) => Promise<object>) {
  return async (c: Context): Promise<Response> => {
    try {
      // What is not JSON fits no schema either.
      const { data, error } = schema.safeParse(await c.req.json().catch(() => undefined));
      if (error) throw new UserError(describeIssues(error));
      return c.json(await perform(data, c));
    } catch (error) {
      const isRefusal = error instanceof UserError || error instanceof SuiteError;
      const status = error instanceof HTTPException ? error.status : isRefusal ? 422 : 500;
      if (status === 500) console.error(error);
      const refusal: Refusal = { problem: inViewWords(messageOf(error)) };
      if (error instanceof FieldError) refusal.fields = error.fields;
      return c.json(refusal, status);
    }
  };
}
