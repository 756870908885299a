import type { Context, Next } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { UserError } from '../../program/user-error.ts';
import { Document, renderPage } from '../../reports/pages/document.tsx';
import { SuiteError } from '../../suite/suite-error.ts';
import { ASSETS } from '../assets-path.ts';
import { Problem, page, type ViewContext } from './layout.tsx';

const titleOf = (status: number): string => (status === 404 ? 'Not found' : 'That did not work');

function Trouble({ status, message }: { status: number; message: string }) {
  return (
    <section class="card trouble">
      <h1>{titleOf(status)}</h1>
      <Problem message={message} />
      {status === 500 && <p>This is a fault in plainproof. The server's log has the details.</p>}
      <p class="actions">
        <button type="button" class="primary" data-back hidden>
          Go back
        </button>
        <a class="button" href="/">
          Runs
        </a>
        <a class="button" href="/suites">
          Suites
        </a>
      </p>
    </section>
  );
}

export function errorPage(error: Error, c: ViewContext): Response {
  const isRefusal = error instanceof UserError || error instanceof SuiteError;
  const status = error instanceof HTTPException ? error.status : isRefusal ? 400 : 500;
  if (status === 500) console.error(error);
  return page(c, { title: titleOf(status), status }, <Trouble status={status} message={error.message} />);
}

/** What guards refuse in plain text, for programs, reaches a browser as a page. */
export async function refusalsAsPages(c: Context, next: Next): Promise<void> {
  await next();
  const { status, headers } = c.res;
  const isBare = status >= 400 && headers.get('content-type')?.startsWith('text/plain');
  if (!isBare || !c.req.header('accept')?.includes('text/html')) return;
  // A request that was refused before it got a policy would be refused the styles too.
  const assets = headers.has('content-security-policy') ? ASSETS : undefined;
  const document = (
    <Document title={titleOf(status)} assets={assets}>
      <Trouble status={status} message={await c.res.text()} />
    </Document>
  );
  c.res = new Response(renderPage(document), { status });
  c.res.headers.set('content-type', 'text/html; charset=utf-8');
}
