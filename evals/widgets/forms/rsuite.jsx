import 'rsuite/dist/rsuite.min.css';
import * as R from 'rsuite';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS, toggled, toNumber } from './shared/react.js';

const Field = ({ f, as, ...more }) => (
  <R.Form.Group controlId={f.id}>
    <R.Form.Label>{f.label + (f.required ? ' *' : '')}</R.Form.Label>
    <R.Form.Control
      name={f.id}
      accepter={as}
      value={f.value}
      onChange={(value) => f.set(value)}
      disabled={f.disabled}
      errorMessage={f.error}
      {...more}
    />
  </R.Form.Group>
);
const Choice = ({ f, ...more }) => (
  <Field f={f} block placeholder="Choose one" data={f.options.map((value) => ({ value, label: value }))} {...more} />
);
const dayOf = (date) => (date && !Number.isNaN(date.getTime()) ? date.toLocaleDateString('sv') : '');
const { Column, HeaderCell, Cell } = R.Table;

mount((f) => (
  <R.Form fluid>
    <div className="page" style={{ width: '100%', boxSizing: 'border-box', rowGap: 30 }}>
      <Field f={f.name} as={R.Input} />
      <Field
        f={f.quantity}
        as={R.NumberInput}
        value={f.quantity.value ?? ''}
        onChange={(value) => f.quantity.set(toNumber(value))}
      />
      <Choice f={f.country} as={R.SelectPicker} searchable={false} />
      <Choice f={f.city} as={R.InputPicker} />
      <Choice f={f.toppings} as={R.CheckPicker} searchable={false} />
      <R.Checkbox checked={f.terms.value} disabled={f.terms.disabled} onChange={(_, on) => f.terms.set(on)}>
        {f.terms.label}
      </R.Checkbox>
      <R.Toggle checked={f.newsletter.value} disabled={f.newsletter.disabled} onChange={(on) => f.newsletter.set(on)}>
        {f.newsletter.label}
      </R.Toggle>
      <Field f={f.delivery} as={R.RadioGroup} inline>
        {f.delivery.options.map((o) => (
          <R.Radio key={o} value={o}>
            {o}
          </R.Radio>
        ))}
      </Field>
      <Field f={f.volume} as={R.Slider} step={5} style={{ width: 300 }} />
      <Field
        f={f.arrival}
        as={R.DatePicker}
        format="yyyy-MM-dd"
        oneTap
        value={f.arrival.value ? new Date(`${f.arrival.value}T00:00`) : null}
        onChange={(date) => dayOf(date) && f.arrival.set(dayOf(date))}
      />
      <R.Tabs activeKey={f.tab.value} onSelect={(key) => f.tab.set(key)}>
        {TABS.map(({ title, text }) => (
          <R.Tabs.Tab key={title} eventKey={title} title={title}>
            {text}
          </R.Tabs.Tab>
        ))}
      </R.Tabs>
      <div>
        {SECTIONS.map(({ title, text }) => (
          <R.Panel
            key={title}
            header={title}
            collapsible
            expanded={f.sections.value.includes(title)}
            onSelect={() => f.sections.set(toggled(f.sections.value, title))}
          >
            {text}
          </R.Panel>
        ))}
      </div>
      <R.Button disabled={f.dialog.disabled} onClick={() => f.dialog.set(true)}>
        {f.dialog.label}
      </R.Button>
      <R.Modal open={f.dialog.value} onClose={() => f.dialog.set(false)}>
        <R.Modal.Header>
          <R.Modal.Title>{DIALOG.title}</R.Modal.Title>
        </R.Modal.Header>
        <R.Modal.Body>{DIALOG.text}</R.Modal.Body>
        <R.Modal.Footer>
          <R.Button onClick={() => f.dialog.set(false)}>{DIALOG.close}</R.Button>
        </R.Modal.Footer>
      </R.Modal>
      <R.Dropdown title={f.command.label}>
        {COMMANDS.map((c) => (
          <R.Dropdown.Item key={c} onSelect={() => f.command.set(c)}>
            {c}
          </R.Dropdown.Item>
        ))}
      </R.Dropdown>
      <R.Table autoHeight width={380} rowKey="product" data={f.rows.value}>
        {['Product', 'Stock', 'Status'].map((title) => (
          <Column key={title} width={90}>
            <HeaderCell>{title}</HeaderCell>
            <Cell dataKey={title.toLowerCase()} />
          </Column>
        ))}
        <Column width={100}>
          <HeaderCell />
          <Cell>
            {(r) => (
              <R.Button size="xs" onClick={() => f.rows.remove(r)}>
                Remove
              </R.Button>
            )}
          </Cell>
        </Column>
      </R.Table>
    </div>
  </R.Form>
));
