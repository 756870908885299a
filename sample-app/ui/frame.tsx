import { readFileSync } from 'node:fs';
import { html, raw } from 'hono/html';
import type { Child, PropsWithChildren } from 'hono/jsx';
import { TODAY } from '../values.ts';
import { takeNotice, type Visit } from '../visit.ts';
import { Go, Post } from './controls.tsx';
import { Message, Text } from './display.tsx';
import { DesignContext, useLook } from './look.ts';

export interface Screen {
  /** The mainframe's transaction and program codes. */
  codes: readonly [string, string];
  title: string;
  subtitle?: string;
}

const asset = (name: string): string => readFileSync(new URL(`../public/${name}`, import.meta.url), 'utf8');
const TERMINAL_STYLE = asset('terminal.css');
const LIBRARY_STYLE = asset('library.css');
const SCRIPT = asset('client.js');

const LINKS = {
  Menu: '/menu',
  Accounts: '/accounts',
  Cards: '/cards',
  Transactions: '/transactions',
  'Bill-Pay': '/billing',
  Reports: '/reports',
};
const ADMIN_LINKS = { ...LINKS, Users: '/users', Batch: '/batch' };

const Item = ({ label, children }: PropsWithChildren<{ label: string }>) => (
  <div>
    <Text tone="label">{`${label}:`}</Text> <span>{children}</span>
  </div>
);

function Header({ c, screen }: { c: Visit; screen: Screen }) {
  const { user, startedAt } = c.var;
  const { named, ordered } = useLook();
  const now = new Date(Date.parse(`${TODAY}T09:00:00Z`) + Date.now() - startedAt).toISOString().slice(11, 19);
  const blocks = [
    <div>
      <Item label="Tran">{screen.codes[0]}</Item>
      <Item label="Prog">{screen.codes[1]}</Item>
    </div>,
    <div class={named('brand')}>
      <div>AWS Mainframe Modernization</div>
      <div>CardDemo</div>
    </div>,
    <div>
      <Item label="SysID">AWSA</Item>
      {user && (
        <div>
          <span>{user.id}</span>{' '}
          <span class={named('badge', user.admin ? 'prompt' : 'good')}>{user.admin ? 'ADMIN' : 'USER'}</span>
        </div>
      )}
    </div>,
    <div>
      <Item label="Date">{TODAY}</Item>
      <Item label="Time">
        <time>{now}</time>
      </Item>
    </div>,
  ];
  return <header>{ordered(blocks)}</header>;
}

function Navigation({ c }: { c: Visit }) {
  const { restructured, library, ordered } = useLook();
  const links = Object.entries(c.var.user?.admin || c.var.bugs.has('admin-links-for-all') ? ADMIN_LINKS : LINKS);
  const items = ordered([
    ...links.map(([label, to]) => <Go as="link" label={label} to={to} />),
    <Post label="F3=Signoff" action="/signoff" />,
  ]);
  if (!restructured && !library) return <nav>{items}</nav>;
  return (
    <nav aria-label="Main">
      <ul>
        {items.map((item) => (
          <li>{item}</li>
        ))}
      </ul>
    </nav>
  );
}

function Frame({ c, screen, notice, children }: PropsWithChildren<{ c: Visit; screen: Screen; notice?: string }>) {
  const { restructured, library, named } = useLook();
  const style = (library ? TERMINAL_STYLE + LIBRARY_STYLE : TERMINAL_STYLE).replace(
    /\.([a-z][a-z-]*)/g,
    (_, name: string) => `.${named(name)}`,
  );
  const navigation = c.var.user && <Navigation c={c} />;
  const main = (
    <main>
      <h1>{screen.title}</h1>
      {screen.subtitle && <p class={named('muted')}>{screen.subtitle}</p>}
      <Message kind="success" text={notice} />
      {restructured ? <div class={named('content')}>{children}</div> : children}
    </main>
  );
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${screen.title} - CardDemo`}</title>
        <link rel="icon" href="data:," />
        <style>{raw(style)}</style>
        <script type="module">{raw(SCRIPT)}</script>
      </head>
      <body>
        <Header c={c} screen={screen} />
        {!library && navigation}
        {library || restructured ? (
          <div class={named('shell')}>
            {main}
            {library && navigation && <aside>{navigation}</aside>}
          </div>
        ) : (
          main
        )}
        <footer>
          {c.var.user ? 'ENTER=Continue  F3=Exit  F7=Backward  F8=Forward' : 'Credit Card Demo Application'}
        </footer>
      </body>
    </html>
  );
}

export function show(c: Visit, screen: Screen, content: Child): Response | Promise<Response> {
  const page = (
    <DesignContext.Provider value={c.var.design}>
      <Frame c={c} screen={screen} notice={takeNotice(c)}>
        {content}
      </Frame>
    </DesignContext.Provider>
  );
  return c.html(html`<!doctype html>${page}`);
}
