import type { Refusal } from '../client-data.ts';

export class CallError extends Error {
  /** `status` is 0 when the server was not reached. */
  constructor(
    message: string,
    readonly status: number,
    readonly fields: string[] = [],
  ) {
    super(message);
  }
}

/** Posts to one of the view's actions. Rejects only with a CallError. */
export async function call<Reply>(path: string, body: object = {}): Promise<Reply> {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  try {
    const response = await fetch(path, request);
    if (response.ok) return await response.json();
    const { status, headers } = response;
    if (status === 401) throw new CallError('You are signed out. What you typed is still here.', status);
    const isJson = headers.get('content-type')?.startsWith('application/json');
    const { problem, fields }: Refusal = isJson ? await response.json() : { problem: await response.text() };
    throw new CallError(problem, status, fields);
  } catch (error) {
    if (error instanceof CallError) throw error;
    throw new CallError('The server does not answer. What you typed is still here: try again once it is back.', 0);
  }
}

export const withPath = (page: string, path: string): string => `/suites/${page}?${new URLSearchParams({ path })}`;

/** Leaves for the page of a new run. */
export function runTests(path: string, only?: string): void {
  const form = Object.assign(document.createElement('form'), { method: 'post', action: withPath('run', path) });
  if (only) form.append(Object.assign(document.createElement('input'), { type: 'hidden', name: 'only', value: only }));
  document.body.appendChild(form).submit();
}
