import { Hono } from 'hono';
import type { Child } from 'hono/jsx';
import { categoryName, typeName } from '../data/codes.ts';
import { newestFirst } from '../data/model.ts';
import { Actions, Form, Input, Live, Post, Select, Submit } from '../ui/controls.tsx';
import { CardNumber, Confirm, Facts, Message, Panel } from '../ui/display.tsx';
import { show } from '../ui/frame.tsx';
import { useLook } from '../ui/look.ts';
import { Table } from '../ui/table.tsx';
import { daysInMonth, isDate, money, sum, TODAY } from '../values.ts';
import { type Env, field, type Visit } from '../visit.ts';

type Period = Record<'reportType' | 'startDate' | 'endDate', string>;

const [year, month] = [TODAY.slice(0, 4), TODAY.slice(5, 7)];
const lastDay = daysInMonth(Number(year), Number(month));
const SET_PERIODS = {
  Monthly: { reportType: 'Monthly', startDate: `${year}-${month}-01`, endDate: `${year}-${month}-${lastDay}` },
  Yearly: { reportType: 'Yearly', startDate: `${year}-01-01`, endDate: `${year}-12-31` },
};

function chosenPeriod(c: Visit): Period {
  const reportType = field(c, 'reportType');
  if (reportType === 'Custom') return { reportType, startDate: field(c, 'startDate'), endDate: field(c, 'endDate') };
  return reportType === 'Yearly' ? SET_PERIODS.Yearly : SET_PERIODS.Monthly;
}

function page(c: Visit, result?: Child) {
  const period = chosenPeriod(c);
  const disabled = period.reportType !== 'Custom';
  return show(
    c,
    { codes: ['CRPT', 'CORPTGEC'], title: 'Reports', subtitle: 'List the transactions of a period' },
    <>
      <Form action="/reports" live>
        <div data-ranges={JSON.stringify(SET_PERIODS)}>
          <Select label="Report Type" name="reportType" values={period} options={['Monthly', 'Yearly', 'Custom']} />
          <Input label="Start Date" name="startDate" type="date" values={period} disabled={disabled} />
          <Input label="End Date" name="endDate" type="date" values={period} disabled={disabled} />
        </div>
        <Actions>
          <Submit label="Generate Report" />
        </Actions>
      </Form>
      <Live>{result}</Live>
    </>,
  );
}

const Question = ({ period }: { period: Period; c: Visit }) => (
  <Confirm
    title="Confirm Report"
    yes={<Post label="Yes, Generate" action="/reports/generate" fields={period} live />}
    no={<Post label="No, Cancel" action="/reports/cancel" live />}
  >
    <p>{`Generate a ${period.reportType} report from ${period.startDate} to ${period.endDate}?`}</p>
  </Confirm>
);

function Report({ period: { reportType, startDate, endDate }, c }: { period: Period; c: Visit }) {
  const { data, bugs } = c.var;
  const inPeriod = (date: string) =>
    date >= startDate && (bugs.has('report-end-date-excluded') ? date < endDate : date <= endDate);
  const rows = newestFirst(data.transactions.filter(({ date }) => inPeriod(date)));
  const counted = bugs.has('report-total-wrong') ? rows.slice(0, -1) : rows;
  return (
    <Panel title={`${reportType} Report`}>
      <Table
        rows={rows}
        columns={{
          'Tran ID': (row) => row.id,
          Card: (row) => <CardNumber number={row.cardNumber} />,
          Type: typeName,
          Category: categoryName,
          Amount: (row) => money(row.amount),
          Date: (row) => row.date,
          Merchant: (row) => row.merchant.name,
        }}
        empty="No transactions found for this period."
      />
      <div class={useLook().named('highlight')}>
        <Facts
          facts={{
            'Transaction Count': String(rows.length * (bugs.has('report-count-tenfold') ? 10 : 1)),
            'Total Amount': money(sum(counted.map(({ amount }) => amount))),
          }}
        />
      </div>
    </Panel>
  );
}

const whenValid = (Step: typeof Report) => (c: Visit) => {
  const period = chosenPeriod(c);
  const refuse = (error: string) => page(c, <Message kind="error" text={error} />);
  if (!isDate(period.startDate) || !isDate(period.endDate)) return refuse('Start Date and End Date are required');
  if (period.startDate > period.endDate) return refuse('Start Date must not be after End Date');
  return page(c, <Step period={period} c={c} />);
};

export const reports = new Hono<Env>()
  .get('/', (c) => page(c))
  .post('/', whenValid(Question))
  .post('/generate', whenValid(Report))
  .post('/cancel', (c) => page(c));
