import { Hono } from 'hono';
import type { Child } from 'hono/jsx';
import { chargeInterest, postQueue } from '../data/batch-jobs.ts';
import { Actions, Live, Post } from '../ui/controls.tsx';
import { CardNumber, Facts, Message, Panel } from '../ui/display.tsx';
import { show } from '../ui/frame.tsx';
import { Table } from '../ui/table.tsx';
import { money, sum } from '../values.ts';
import { type Env, type Visit, write } from '../visit.ts';
import { adminOnly } from './refusals.tsx';

const SCREEN = { codes: ['CBAT', 'COBATCHC'], title: 'Batch Operations' } as const;

function page(c: Visit, result?: Child) {
  return show(
    c,
    { ...SCREEN, subtitle: 'Post the daily queue, or charge a month of interest' },
    <>
      <Actions>
        <Post label="Run Post Transactions" action="/batch/post" live />
        <Post label="Run Calculate Interest" action="/batch/interest" live />
      </Actions>
      <Live>{result}</Live>
    </>,
  );
}

function runPosting(c: Visit) {
  const { processed, rejected } = write(c, (data) => postQueue(data, c.var.bugs));
  return page(
    c,
    <Panel title="Posting Results">
      <Message kind="success" text="Transaction posting completed" />
      <Facts facts={{ Processed: processed, Posted: processed - rejected.length, Rejected: rejected.length }} />
      <Table
        rows={rejected}
        columns={{
          Description: (row) => row.description,
          Card: (row) => <CardNumber number={row.cardNumber} />,
          Amount: (row) => money(row.amount),
          Code: (row) => row.code,
          Reason: (row) => row.reason,
        }}
      />
    </Panel>,
  );
}

function runInterest(c: Visit) {
  const charges = write(c, chargeInterest);
  const total = c.var.bugs.has('interest-total-zero') ? 0 : sum(charges.map(({ interest }) => interest));
  return page(
    c,
    <Panel title="Interest Results">
      <Message kind="success" text="Interest calculation completed" />
      <Facts facts={{ 'Accounts Charged': charges.length, 'Total Interest': money(total) }} />
      <Table
        rows={charges}
        columns={{ 'Account ID': (row) => row.accountId, Interest: (row) => money(row.interest) }}
      />
    </Panel>,
  );
}

export const batch = new Hono<Env>()
  .use(async (c, next) => (c.var.user?.admin ? next() : adminOnly(c, SCREEN)))
  .get('/', (c) => page(c))
  .post('/post', runPosting)
  .post('/interest', runInterest);
