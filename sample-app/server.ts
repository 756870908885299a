import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { BUGS } from './bugs.ts';
import { Copies } from './data/copies.ts';
import { REDESIGNS } from './redesigns.ts';
import { accounts } from './screens/accounts.tsx';
import { addTransactionScreen } from './screens/add-transaction.tsx';
import { batch } from './screens/batch.tsx';
import { billing } from './screens/billing.tsx';
import { cards } from './screens/cards.tsx';
import { menu } from './screens/menu.tsx';
import { notFound } from './screens/refusals.tsx';
import { reports } from './screens/reports.tsx';
import { signOnScreen } from './screens/sign-on.tsx';
import { transactions } from './screens/transactions.tsx';
import { users } from './screens/users.tsx';
import { type Env, type Fields, type Instance, loadVisit } from './visit.ts';

/** What a visitor asked for. One action gives the same request in every design. */
export interface ObservedRequest {
  method: string;
  path: string;
  /** The query and the posted form. */
  fields: Fields;
}

export interface CardDemoOptions {
  /** Defaults to 0, any free port. */
  port?: number;
  host?: string;
  bugs?: readonly string[];
  redesign?: string;
  onRequest?: (request: ObservedRequest) => void;
}

export interface CardDemo {
  url: string;
  close: () => Promise<void>;
}

function known<Name extends string>(kind: string, table: Record<Name, string>, name: string): Name {
  if (!Object.hasOwn(table, name)) {
    throw new Error(`Unknown ${kind} "${name}". Choose from: ${Object.keys(table).join(', ')}.`);
  }
  return name as Name;
}

function createApp(instance: Instance, onRequest: CardDemoOptions['onRequest']): Hono<Env> {
  return new Hono<Env>()
    .use(loadVisit(instance), (c, next) => {
      onRequest?.({ method: c.req.method, path: c.req.path, fields: c.var.fields });
      return next();
    })
    .route('/', signOnScreen)
    .use(async (c, next) => (c.var.user ? next() : c.redirect('/', 303)))
    .route('/menu', menu)
    .route('/accounts', accounts)
    .route('/cards', cards)
    .route('/transactions/add', addTransactionScreen)
    .route('/transactions', transactions)
    .route('/billing', billing)
    .route('/reports', reports)
    .route('/users', users)
    .route('/batch', batch)
    .notFound((c) => notFound(c, 'Page'));
}

export async function startCardDemo(options: CardDemoOptions = {}): Promise<CardDemo> {
  const { port = 0, host = '127.0.0.1', bugs = [], redesign, onRequest } = options;
  const instance: Instance = {
    bugs: new Set(bugs.map((name) => known('bug', BUGS, name))),
    design: redesign === undefined ? 'original' : known('redesign', REDESIGNS, redesign),
    copies: new Copies(),
    cookieSecret: randomUUID(),
    startedAt: Date.now(),
  };
  // The app often shares a process with its tests, whose own Request and Response must stay as they are.
  const server = createServer(
    getRequestListener(createApp(instance, onRequest).fetch, { overrideGlobalObjects: false }),
  );
  await once(server.listen(port, host), 'listening');
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
