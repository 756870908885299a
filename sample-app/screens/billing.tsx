import { Hono } from 'hono';
import type { Child } from 'hono/jsx';
import { bankTransaction } from '../data/codes.ts';
import { type Account, addTransaction, findAccount } from '../data/model.ts';
import { Actions, Form, Input, Live, Post, Submit } from '../ui/controls.tsx';
import { Confirm, Details, Message } from '../ui/display.tsx';
import { show } from '../ui/frame.tsx';
import { money } from '../values.ts';
import { type Env, field, update, type Visit, write } from '../visit.ts';

function page(c: Visit, result?: Child) {
  return show(
    c,
    { codes: ['CBIL', 'COBILLPC'], title: 'Bill Payment', subtitle: 'Pay what an account owes' },
    <>
      <Form action="/billing" live>
        <Input label="Account ID" name="accountId" values={c.var.fields} maxlength={11} />
        <Actions>
          <Submit label="Look Up" />
        </Actions>
      </Form>
      <Live>{result}</Live>
    </>,
  );
}

const Summary = ({ account }: { account: Account }) => (
  <Details
    title="Account Information"
    facts={{ 'Account ID': account.id, 'Customer Name': account.customer, 'Current Balance': money(account.balance) }}
  />
);

const offer = (account: Account) => (
  <>
    <Summary account={account} />
    <Actions>
      <Post label="Pay Full Balance" action="/billing/confirm" fields={{ accountId: account.id }} live />
      <span>{`Payment amount: ${money(account.balance)}`}</span>
    </Actions>
  </>
);

const confirm = (account: Account) => (
  <>
    <Summary account={account} />
    <Confirm
      title="Confirm Payment"
      yes={<Post label="Yes, Pay Now" action="/billing/pay" fields={{ accountId: account.id }} live />}
      no={<Post label="No, Cancel" action="/billing/cancel" fields={{ accountId: account.id }} live />}
    >
      <p>{`Are you sure you want to pay ${money(account.balance)} for account ${account.id}?`}</p>
    </Confirm>
  </>
);

function pay(account: Account, c: Visit) {
  const { bugs, data } = c.var;
  const payment = bankTransaction(data, account.id, {
    type: '02',
    description: 'Bill payment',
    amount: account.balance,
  });
  const id = write(c, (copy) =>
    addTransaction(bugs.has('payment-not-recorded') ? structuredClone(copy) : copy, payment),
  );
  if (!bugs.has('payment-leaves-balance')) {
    const paid = { balance: 0, categoryBalances: {}, cycleCredit: account.cycleCredit + account.balance };
    update(c, (copy) => findAccount(copy, account.id), paid);
  }
  return (
    <Message kind="success" text={`Payment successful. Transaction ID: ${id}. Amount: ${money(account.balance)}`} />
  );
}

function cancel(account: Account, c: Visit) {
  if (c.var.bugs.has('cancel-pays')) pay(account, c);
  return offer(account);
}

const whenOwing = (step: (account: Account, c: Visit) => Child) => (c: Visit) => {
  const id = field(c, 'accountId');
  const account = findAccount(c.var.data, id);
  if (!account) return page(c, <Message kind="error" text={id ? 'Account ID NOT found' : 'Account ID is required'} />);
  if (account.balance > 0) return page(c, step(account, c));
  return page(
    c,
    <>
      <Summary account={account} />
      <Message kind="info" text={`You have nothing to pay. Your current balance is ${money(account.balance)}.`} />
    </>,
  );
};

export const billing = new Hono<Env>()
  .get('/', (c) => page(c))
  .post('/', whenOwing(offer))
  .post('/confirm', whenOwing(confirm))
  .post('/pay', whenOwing(pay))
  .post('/cancel', whenOwing(cancel));
