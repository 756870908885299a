import { Hono } from 'hono';
import { categoryName, typeName } from '../data/codes.ts';
import { findCard, newestFirst, type Transaction } from '../data/model.ts';
import { Actions, Form, Go, Input, Submit } from '../ui/controls.tsx';
import { Amount, CardNumber, Details, Text } from '../ui/display.tsx';
import { show } from '../ui/frame.tsx';
import { PagedTable, withQuery } from '../ui/table.tsx';
import { masked, money } from '../values.ts';
import { type Env, field, type Visit } from '../visit.ts';
import { notFound } from './refusals.tsx';

const codes = ['CT00', 'COTRNLSC'] as const;

function matching(c: Visit): Transaction[] {
  const { data, bugs } = c.var;
  const accountId = field(c, 'accountId');
  const cardNumber = accountId && bugs.has('account-filter-wins') ? '' : field(c, 'cardNumber');
  return data.transactions.filter((transaction) => {
    if (cardNumber) return transaction.cardNumber === cardNumber;
    return !accountId || findCard(data, transaction.cardNumber)?.accountId === accountId;
  });
}

function list(c: Visit) {
  const { fields, bugs } = c.var;
  return show(
    c,
    { codes, title: 'Transactions', subtitle: 'Search and view card activity' },
    <>
      <Form action="/transactions" method="get">
        <Input label="Account ID" name="accountId" values={fields} maxlength={11} />
        <Input label="Card Number" name="cardNumber" values={fields} maxlength={16} />
        <Actions>
          <Submit label="Search" />
          <Go label="Add Transaction" to="/transactions/add" />
        </Actions>
      </Form>
      <PagedTable
        path="/transactions"
        fields={fields}
        startLate={bugs.has('paging-skips-row')}
        rows={newestFirst(matching(c))}
        columns={{
          'Tran ID': (row) => row.id,
          Card: (row) => <CardNumber number={row.cardNumber} />,
          Type: typeName,
          Amount: (row) => money(row.amount),
          Date: (row) => row.date,
          Description: (row) => row.description,
        }}
        open={(row) => withQuery(`/transactions/${row.id}`, fields)}
        empty="No transactions found."
      />
    </>,
  );
}

function details(c: Visit) {
  const { data, bugs, fields } = c.var;
  const transaction = data.transactions.find(({ id }) => id === c.req.param('id'));
  if (!transaction) return notFound(c, 'Transaction ID');
  const { cardNumber, merchant } = transaction;
  return show(
    c,
    { codes, title: 'Transaction Details' },
    <>
      <Details
        title="Transaction Information"
        facts={{
          'Transaction ID': transaction.id,
          'Card Number': <Text tone="card">{bugs.has('card-number-unmasked') ? cardNumber : masked(cardNumber)}</Text>,
          'Type Code': transaction.type,
          'Type Description': typeName(transaction),
          'Category Code': transaction.category,
          'Category Description': categoryName(transaction),
          Source: transaction.source,
          Description: transaction.description,
          Amount: <Amount cents={transaction.amount} />,
        }}
      />
      <Details
        title="Merchant Information"
        facts={{
          'Merchant ID': merchant.id,
          'Merchant Name': merchant.name,
          'Merchant City': merchant.city,
          'Merchant ZIP': merchant.zip,
        }}
      />
      <Details
        title="Timestamps"
        facts={{ 'Original Date': transaction.date, 'Processing Date': transaction.processed }}
      />
      <Actions>
        <Go label="Back" to={withQuery('/transactions', fields)} />
      </Actions>
    </>,
  );
}

export const transactions = new Hono<Env>().get('/', list).get('/:id', details);
