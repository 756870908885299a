import type { Child } from 'hono/jsx';
import type { Fields } from '../visit.ts';
import { Go } from './controls.tsx';
import { Message } from './display.tsx';
import { useLook } from './look.ts';

const PAGE_SIZE = 10;

interface TableProps<Row> {
  rows: Row[];
  columns: Record<string, (row: Row) => Child>;
  /** Shown in place of a table without rows. */
  empty?: string;
  /** The page that a click on a row opens. */
  open?: (row: Row) => string;
}

const NATIVE = { tags: ['table', 'thead', 'tbody', 'tr', 'th', 'td'], roles: {} } as const;
const ARIA = {
  tags: ['div', 'div', 'div', 'div', 'div', 'div'],
  roles: { grid: 'grid', group: 'rowgroup', row: 'row', header: 'columnheader', cell: 'gridcell' },
} as const;

export function Table<Row>({ rows, columns, empty, open }: TableProps<Row>) {
  const { restructured, library, named } = useLook();
  if (rows.length === 0) return <Message kind="info" text={empty} />;
  const [Grid, Head, Body, Line, Header, Cell] = (library ? ARIA : NATIVE).tags;
  const roles: Partial<typeof ARIA.roles> = (library ? ARIA : NATIVE).roles;
  const given = Object.entries(columns);
  const shown = restructured ? [...given.slice(0, 1), ...given.slice(1).reverse()] : given;
  const grid = (
    <Grid role={roles.grid} class={named('grid')}>
      <Head role={roles.group} class={named('grid-group')}>
        <Line role={roles.row} class={named('grid-row')}>
          {shown.map(([heading]) => (
            <Header role={roles.header} class={named('grid-header')}>
              {heading}
            </Header>
          ))}
        </Line>
      </Head>
      <Body role={roles.group} class={named('grid-group')}>
        {rows.map((row) => (
          <Line role={roles.row} class={named('grid-row')} data-href={open?.(row)} tabindex={open && 0}>
            {shown.map(([, cell]) => (
              <Cell role={roles.cell} class={named('grid-cell')}>
                {restructured ? <div>{cell(row)}</div> : cell(row)}
              </Cell>
            ))}
          </Line>
        ))}
      </Body>
    </Grid>
  );
  return restructured ? <div class={named('scroller')}>{grid}</div> : grid;
}

export function withQuery(path: string, fields: Fields): string {
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
  return query.size > 0 ? `${path}?${query}` : path;
}

interface PagedProps<Row> extends TableProps<Row> {
  path: string;
  /** The page's query, which paging keeps. */
  fields: Fields;
  startLate?: boolean;
}

export function PagedTable<Row>({ path, fields, startLate, rows, ...table }: PagedProps<Row>) {
  const { named } = useLook();
  const pages = Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
  const page = Math.min(pages, Math.max(1, Math.trunc(Number(fields.page)) || 1));
  const start = (page - 1) * PAGE_SIZE + (startLate && page > 1 ? 1 : 0);
  const pathOf = (number: number) => withQuery(path, { ...fields, page: String(number) });
  return (
    <>
      <Table rows={rows.slice(start, start + PAGE_SIZE)} {...table} />
      {pages > 1 && (
        <div class={named('actions')}>
          <Go label="F7=Backward" to={pathOf(page - 1)} disabled={page === 1} />
          <span>{`Page ${page} of ${pages}`}</span>
          <Go label="F8=Forward" to={pathOf(page + 1)} disabled={page === pages} />
        </div>
      )}
    </>
  );
}
