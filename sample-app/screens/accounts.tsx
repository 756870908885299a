import { Hono } from 'hono';
import { type Account, findAccount } from '../data/model.ts';
import { Actions, Form, Go, Input, Select, Submit } from '../ui/controls.tsx';
import { Details, Message, Status } from '../ui/display.tsx';
import { show } from '../ui/frame.tsx';
import { Table } from '../ui/table.tsx';
import { isDate, money, parseCents } from '../values.ts';
import { type Env, type Fields, field, redirectWithNotice, update, type Visit } from '../visit.ts';
import { AccountSearch } from './account-search.tsx';
import { ADMIN_ONLY, notFound } from './refusals.tsx';

const codes = ['CAVW', 'COACTVWC'] as const;

function list(c: Visit) {
  const id = field(c, 'accountId');
  const dropped = c.var.bugs.has('account-row-missing') ? '00000000003' : undefined;
  return show(
    c,
    { codes, title: 'Accounts', subtitle: 'Search and view credit card accounts' },
    <AccountSearch c={c}>
      <Table
        rows={c.var.data.accounts.filter((account) => (id ? account.id === id : account.id !== dropped))}
        columns={{
          'Account ID': (account) => account.id,
          Status: (account) => <Status active={account.active} />,
          'Current Balance': (account) => money(account.balance),
          'Credit Limit': (account) => money(account.limit),
          'Open Date': (account) => account.opened,
        }}
        open={(account) => `/accounts/${account.id}`}
        empty="No accounts found."
      />
    </AccountSearch>,
  );
}

function details(c: Visit, account: Account) {
  const { bugs } = c.var;
  const swapped = bugs.has('cycle-totals-swapped');
  return show(
    c,
    { codes, title: 'Account Details' },
    <>
      <Details
        title="Account Information"
        facts={{
          'Account ID': account.id,
          Status: <Status active={account.active} />,
          'Open Date': account.opened,
          'Expiration Date': account.expires,
          'Reissue Date': account.reissued,
          'Group ID': account.group,
        }}
      />
      <Details
        title="Financial Information"
        facts={{
          'Current Balance': money(account.balance),
          'Credit Limit': money(account.limit),
          'Cash Credit Limit': money(account.cashLimit),
          'Current Cycle Credit': money(swapped ? account.cycleDebit : account.cycleCredit),
          'Current Cycle Debit': money(swapped ? account.cycleCredit : account.cycleDebit),
        }}
      />
      <Details title="Customer Information" facts={{ 'Customer Name': account.customer, 'FICO Score': account.fico }} />
      <Actions>
        <Go label="Edit Account" to={`/accounts/${account.id}/edit`} />
        <Go label="Back to Accounts" to="/accounts" />
        {!bugs.has('view-cards-missing') && <Go label="View Cards" to={`/cards?accountId=${account.id}`} />}
        <Go label="View Transactions" to={`/transactions?accountId=${account.id}`} />
      </Actions>
    </>,
  );
}

function form(c: Visit, account: Account, error?: string) {
  const values: Fields = {
    status: account.active ? 'Y' : 'N',
    limit: (account.limit / 100).toFixed(2),
    cashLimit: (account.cashLimit / 100).toFixed(2),
    expires: account.expires,
    group: account.group,
    ...c.var.fields,
  };
  return show(
    c,
    { codes, title: 'Edit Account', subtitle: `Account ${account.id}` },
    <Form action={`/accounts/${account.id}/edit`}>
      <Message kind="error" text={error} />
      <Select label="Status" name="status" values={values} options={['Y', 'N']} />
      <Input label="Credit Limit" name="limit" values={values} />
      <Input label="Cash Credit Limit" name="cashLimit" values={values} />
      <Input label="Expiration Date" name="expires" values={values} maxlength={10} />
      <Input label="Group ID" name="group" values={values} maxlength={10} />
      <Actions>
        <Submit label="Update Account" />
        <Go label="Back" to={`/accounts/${account.id}`} />
      </Actions>
    </Form>,
  );
}

function save(c: Visit, account: Account) {
  const { user, bugs } = c.var;
  const refuse = (error: string) => form(c, account, error);
  if (!user?.admin && !bugs.has('account-update-unguarded')) {
    c.status(403);
    return refuse(ADMIN_ONLY);
  }
  const least = bugs.has('negative-limit-accepted') ? -Infinity : 0;
  const limit = parseCents(field(c, 'limit'));
  const cashLimit = parseCents(field(c, 'cashLimit'));
  const status = field(c, 'status');
  const expires = field(c, 'expires');
  if (status !== 'Y' && status !== 'N') return refuse('Account Status must be Y or N');
  if (limit === undefined || limit < least) return refuse('Credit Limit must be a number, zero or more');
  if (cashLimit === undefined || cashLimit < least) return refuse('Cash Credit Limit must be a number, zero or more');
  if (!isDate(expires)) return refuse('Expiration Date must be a valid date (YYYY-MM-DD)');

  const changes = { active: status === 'Y', limit, cashLimit, expires, group: field(c, 'group').toUpperCase() };
  if (!bugs.has('account-save-lost')) update(c, (data) => findAccount(data, account.id), changes);
  return redirectWithNotice(c, `/accounts/${account.id}`, 'Account updated successfully');
}

const withAccount = (handler: typeof details) => (c: Visit) => {
  const account = findAccount(c.var.data, c.req.param('id') ?? '');
  return account ? handler(c, account) : notFound(c, 'Account ID');
};

export const accounts = new Hono<Env>()
  .get('/', list)
  .get('/:id', withAccount(details))
  .get('/:id/edit', withAccount(form))
  .post('/:id/edit', withAccount(save));
