import { raw } from 'hono/html';
import type { Child, PropsWithChildren } from 'hono/jsx';
import { printable } from '../printable.ts';
import { SCRIPT } from './script.ts';
import { STYLES } from './styles.ts';

const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="4" fill="#2457d6"/><path d="m4 8.5 3 3 5-7" fill="none" stroke="#fff" stroke-width="2"/></svg>',
)}`;

interface DocumentProps {
  title: string;
  /** The address of the styles and the script, without .css and .js. When left out they go in the page. */
  assets?: string;
  nav?: Child;
}

export function Document({ title, assets, nav, children }: PropsWithChildren<DocumentProps>) {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · plainproof`}</title>
        <link rel="icon" href={ICON} />
        {assets ? <link rel="stylesheet" href={`${assets}.css`} /> : <style>{raw(STYLES)}</style>}
      </head>
      <body>
        <a class="skip" href="#main">
          Skip to the content
        </a>
        <header class="top">
          <span class="brand">plainproof</span>
          {nav}
        </header>
        <main id="main">{children}</main>
        {assets ? <script src={`${assets}.js`} /> : <script>{raw(SCRIPT)}</script>}
      </body>
    </html>
  );
}

export function renderPage(page: Child): string {
  return printable(`<!doctype html>${page}`);
}
