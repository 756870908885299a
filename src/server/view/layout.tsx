import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { Child } from 'hono/jsx';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { Document, renderPage } from '../../reports/pages/document.tsx';
import type { AccessEnv } from '../access/rights.ts';
import { ASSETS } from '../assets-path.ts';
import { inViewWords } from './view-words.ts';

const SECTIONS = { Runs: '/', Live: '/live', History: '/history', Suites: '/suites', Settings: '/settings' };

export type ViewContext = Context<AccessEnv>;

interface PageOptions {
  title: string;
  section?: keyof typeof SECTIONS;
  status?: ContentfulStatusCode;
}

export function page(c: ViewContext, { title, section, status }: PageOptions, content: Child): Response {
  const nav = (
    <nav aria-label="Sections">
      {Object.entries(SECTIONS).map(([name, href]) => (
        <a href={href} aria-current={name === section ? 'page' : undefined}>
          {name}
        </a>
      ))}
      {c.var.signedIn && <PostButton action="/sign-out" label="Sign out" />}
    </nav>
  );
  const document = (
    <Document title={title} assets={ASSETS} nav={nav}>
      {content}
    </Document>
  );
  return c.html(renderPage(document), status);
}

export function canRun(c: ViewContext): boolean {
  return c.var.rights?.includes('run') ?? true;
}

export function needRunRight(c: ViewContext): void {
  if (!canRun(c))
    throw new HTTPException(403, { message: 'Your account may look at suites, but not change or run them.' });
}

/** The text fields of a posted form. */
export async function formOf(c: ViewContext): Promise<Record<string, string | undefined>> {
  const fields = Object.entries(await c.req.parseBody());
  return Object.fromEntries(fields.flatMap(([name, value]) => (typeof value === 'string' ? [[name, value]] : [])));
}

export function PostButton({ action, label, kind }: { action: string; label: string; kind?: 'primary' | 'danger' }) {
  return (
    <form method="post" action={action}>
      <button type="submit" class={kind}>
        {label}
      </button>
    </form>
  );
}

export function Problem({ message }: { message?: string }) {
  return message ? (
    <p class="notice failed" role="alert">
      {inViewWords(message)}
    </p>
  ) : null;
}
