import { Hono } from 'hono';
import { type Card, cardsOf, findAccount, findCard } from '../data/model.ts';
import { Actions, Form, Go, Input, Select, Submit } from '../ui/controls.tsx';
import { CardNumber, Details, Message, Status } from '../ui/display.tsx';
import { show } from '../ui/frame.tsx';
import { Table } from '../ui/table.tsx';
import { daysInMonth, isBetween, masked, money } from '../values.ts';
import { type Env, type Fields, field, isUnchanged, redirectWithNotice, update, type Visit } from '../visit.ts';
import { AccountSearch } from './account-search.tsx';
import { NO_CHANGE, notFound } from './refusals.tsx';

const codes = ['CCVW', 'COCRDLSC'] as const;

function list(c: Visit) {
  const { data, bugs } = c.var;
  const id = field(c, 'accountId');
  return show(
    c,
    { codes, title: 'Cards', subtitle: 'Search and view credit cards' },
    <AccountSearch c={c}>
      <Table
        rows={id && !bugs.has('card-search-unfiltered') ? cardsOf(data, id) : data.cards}
        columns={{
          'Card Number': (card) => <CardNumber number={card.number} />,
          'Account ID': (card) => card.accountId,
          'Embossed Name': (card) => card.name,
          Expiration: (card) => card.expires,
          Status: (card) => <Status active={card.active} />,
        }}
        open={(card) => `/cards/${card.number}`}
        empty="No cards found."
      />
    </AccountSearch>,
  );
}

function details(c: Visit, card: Card) {
  const account = findAccount(c.var.data, card.accountId);
  if (!account) return notFound(c, 'Account ID');
  return show(
    c,
    { codes, title: 'Card Details' },
    <>
      <Details
        title="Card Information"
        facts={{
          'Card Number': <CardNumber number={card.number} />,
          'Account ID': card.accountId,
          'Embossed Name': card.name,
          'Expiration Date': card.expires,
          Status: <Status active={card.active} />,
          CVV: '***',
        }}
      />
      <Details
        title="Account Information"
        facts={{
          'Customer Name': account.customer,
          'Account Status': <Status active={account.active} />,
          'Current Balance': money(account.balance),
          'Credit Limit': money(account.limit),
        }}
      />
      <Actions>
        <Go label="Edit Card" to={`/cards/${card.number}/edit`} />
        <Go label="Back" to={`/cards?accountId=${card.accountId}`} />
      </Actions>
    </>,
  );
}

function form(c: Visit, card: Card, error?: string) {
  const values: Fields = {
    name: card.name,
    status: card.active ? 'Y' : 'N',
    month: card.expires.slice(5, 7),
    year: card.expires.slice(0, 4),
    ...c.var.fields,
    number: masked(card.number),
  };
  return show(
    c,
    { codes, title: 'Edit Card' },
    <Form action={`/cards/${card.number}/edit`}>
      <Message kind="error" text={error} invisible={c.var.bugs.has('card-error-hidden')} />
      <Input label="Card Number" name="number" values={values} readonly />
      <Input label="Embossed Name" name="name" values={values} maxlength={50} />
      <Select label="Active Status" name="status" values={values} options={['', 'Y', 'N']} />
      <Input label="Expiration Month" name="month" values={values} maxlength={2} />
      <Input label="Expiration Year" name="year" values={values} maxlength={4} />
      <Actions>
        <Submit label="Update Card" />
        <Go label="Back" to={`/cards/${card.number}`} />
      </Actions>
    </Form>,
  );
}

function save(c: Visit, card: Card) {
  const { bugs } = c.var;
  const refuse = (error: string) => form(c, card, error);
  const [name, status, month, year] = [field(c, 'name'), field(c, 'status'), field(c, 'month'), field(c, 'year')];
  const lastMonth = bugs.has('card-month-13-accepted') ? 13 : 12;
  if (!name) return refuse('Name can NOT be empty');
  if (!isBetween(month, 1, lastMonth)) return refuse('Card expiry month must be between 1 and 12');
  if (!isBetween(year, 1950, 2099)) return refuse('Card expiry year must be between 1950 and 2099');
  if (status !== 'Y' && status !== 'N') return refuse('Card Status must be YES or NO');

  const lastDay = bugs.has('card-expiry-day-reset') ? 1 : daysInMonth(Number(year), Number(month));
  const day = String(Math.min(Number(card.expires.slice(8)), lastDay));
  const changes = {
    name,
    active: status === 'Y',
    expires: `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`,
  };
  if (isUnchanged(card, changes)) return refuse(NO_CHANGE);
  if (bugs.has('card-status-not-saved')) changes.active = card.active;
  update(c, (data) => findCard(data, card.number), changes);
  return redirectWithNotice(c, `/cards/${card.number}`, 'Card updated successfully');
}

const withCard = (handler: typeof details) => (c: Visit) => {
  const card = findCard(c.var.data, c.req.param('number') ?? '');
  return card ? handler(c, card) : notFound(c, 'Card Number');
};

export const cards = new Hono<Env>()
  .get('/', list)
  .get('/:number', withCard(details))
  .get('/:number/edit', withCard(form))
  .post('/:number/edit', withCard(save));
