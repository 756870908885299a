import { Hono } from 'hono';
import { addTransaction, type Card, cardsOf, findAccount, findCard, type NewTransaction } from '../data/model.ts';
import { Actions, Form, Input, Post, Submit } from '../ui/controls.tsx';
import { CardNumber, Confirm, Facts, Message } from '../ui/display.tsx';
import { show } from '../ui/frame.tsx';
import { isDate, money, parseCents } from '../values.ts';
import { type Env, type Fields, field, redirectWithNotice, type Visit, write } from '../visit.ts';

const SCREEN = { codes: ['CTAD', 'COTRNADC'], title: 'Add Transaction' } as const;

const REQUIRED = [
  { label: 'Type Code', name: 'type', maxlength: 2 },
  { label: 'Category Code', name: 'category', maxlength: 4 },
  { label: 'Source', name: 'source', maxlength: 10 },
  { label: 'Amount', name: 'amount', maxlength: 14 },
  { label: 'Description', name: 'description', maxlength: 100 },
  { label: 'Merchant ID', name: 'merchantId', maxlength: 10 },
  { label: 'Merchant Name', name: 'merchantName', maxlength: 50 },
  { label: 'Merchant City', name: 'merchantCity', maxlength: 50 },
  { label: 'Merchant ZIP', name: 'merchantZip', maxlength: 10 },
  { label: 'Original Date', name: 'date', type: 'date' },
  { label: 'Processing Date', name: 'processed', type: 'date' },
] as const;

function form(c: Visit, values: Fields, error?: string) {
  return show(
    c,
    SCREEN,
    <Form action="/transactions/add">
      <Message kind="error" text={error} />
      <Input label="Account ID" name="accountId" values={values} maxlength={11} />
      <Input label="Card Number" name="cardNumber" values={values} maxlength={16} />
      {REQUIRED.map((input) => (
        <Input {...input} values={values} />
      ))}
      <Actions>
        <Submit label="Review Transaction" />
      </Actions>
    </Form>,
  );
}

/** The card that the form names, directly or through its account; or else what is wrong. */
function chosenCard(c: Visit): Card | string {
  const { data } = c.var;
  const accountId = field(c, 'accountId');
  const cardNumber = field(c, 'cardNumber');
  if (!accountId && !cardNumber) return 'Account ID or Card Number is required';
  if (accountId && !findAccount(data, accountId)) return 'Account ID NOT found';
  const card = cardNumber ? findCard(data, cardNumber) : cardsOf(data, accountId)[0];
  if (!card) return 'Card Number NOT found';
  return accountId && card.accountId !== accountId ? 'Card Number does not match the Account ID' : card;
}

/** The transaction that the form describes, or else what is wrong. */
function entered(c: Visit, card: Card): NewTransaction | string {
  const missing = REQUIRED.find(({ name }) => !field(c, name));
  if (missing) return `${missing.label} is required`;
  const amount = parseCents(field(c, 'amount'));
  if (!/^\d+$/.test(field(c, 'type'))) return 'Type Code must be numeric';
  if (!/^\d+$/.test(field(c, 'category'))) return 'Category Code must be numeric';
  if (amount === undefined) return 'Amount must be numeric';
  if (!isDate(field(c, 'date'))) return 'Original Date must be a valid date';
  if (!isDate(field(c, 'processed'))) return 'Processing Date must be a valid date';
  return {
    cardNumber: card.number,
    type: field(c, 'type').padStart(2, '0'),
    category: field(c, 'category').padStart(4, '0'),
    source: field(c, 'source'),
    description: field(c, 'description'),
    amount,
    merchant: {
      id: field(c, 'merchantId'),
      name: field(c, 'merchantName'),
      city: field(c, 'merchantCity'),
      zip: field(c, 'merchantZip'),
    },
    date: field(c, 'date'),
    processed: field(c, 'processed'),
  };
}

function review(c: Visit, transaction: NewTransaction, card: Card) {
  const { fields } = c.var;
  return show(
    c,
    SCREEN,
    <Confirm
      title="Confirm Transaction"
      yes={<Post label="Yes, Submit" action="/transactions/add/submit" fields={fields} />}
      no={<Post label="No, Go Back" action="/transactions/add/back" fields={fields} />}
    >
      <Facts
        facts={{
          'Account ID': card.accountId,
          'Card Number': <CardNumber number={card.number} />,
          ...Object.fromEntries(REQUIRED.map(({ label, name }) => [label, field(c, name)])),
          Amount: money(transaction.amount),
        }}
      />
    </Confirm>,
  );
}

function submit(c: Visit, transaction: NewTransaction) {
  const { bugs } = c.var;
  if (bugs.has('amount-loses-cents')) transaction.amount -= transaction.amount % 100;
  const id = write(c, (data) => addTransaction(data, transaction));
  if (bugs.has('transaction-saved-twice')) write(c, (data) => addTransaction(data, transaction));
  return redirectWithNotice(c, '/transactions/add', `Transaction created. ID: ${id}`);
}

const whenValid = (handler: typeof review) => (c: Visit) => {
  const card = chosenCard(c);
  if (typeof card === 'string') return form(c, c.var.fields, card);
  const transaction = entered(c, card);
  return typeof transaction === 'string' ? form(c, c.var.fields, transaction) : handler(c, transaction, card);
};

export const addTransactionScreen = new Hono<Env>()
  .get('/', (c) => form(c, {}))
  .post('/', whenValid(review))
  .post('/back', (c) => form(c, c.var.bugs.has('go-back-clears-form') ? {} : c.var.fields))
  .post('/submit', whenValid(submit));
