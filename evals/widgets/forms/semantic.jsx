import 'semantic-ui-css/semantic.min.css';
import * as S from 'semantic-ui-react';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS, toggled, toNumber } from './shared/react.js';

const Field = ({ f, as: Control, parse = (value) => value, ...more }) => (
  <Control
    id={f.id}
    label={f.label}
    value={f.value ?? ''}
    onChange={(_, { value }) => f.set(parse(value))}
    disabled={f.disabled}
    required={f.required}
    error={f.error}
    {...more}
  />
);
const Choice = ({ f, ...more }) => (
  <Field
    f={f}
    as={S.Form.Select}
    placeholder={f.label}
    options={f.options.map((text) => ({ key: text, text, value: text }))}
    {...more}
  />
);
const Check = ({ f, ...more }) => (
  <S.Form.Checkbox
    label={f.label}
    checked={f.value}
    disabled={f.disabled}
    onChange={(_, { checked }) => f.set(checked)}
    {...more}
  />
);

mount(
  (f) => (
    <S.Form as="div" className="page">
      <Field f={f.name} as={S.Form.Input} />
      <Field f={f.quantity} as={S.Form.Input} type="number" parse={toNumber} />
      <Choice f={f.country} />
      <Choice f={f.city} search />
      <Choice f={f.toppings} multiple />
      <Check f={f.terms} />
      <Check f={f.newsletter} toggle />
      <S.Form.Group grouped>
        {/* biome-ignore lint/a11y/noLabelWithoutControl: as in the library's own example */}
        <label>{f.delivery.label}</label>
        {f.delivery.options.map((o) => (
          <S.Form.Radio
            key={o}
            label={o}
            checked={o === f.delivery.value}
            disabled={f.delivery.disabled}
            onChange={() => f.delivery.set(o)}
          />
        ))}
      </S.Form.Group>
      <Field f={f.arrival} as={S.Form.Input} type="date" />
      <S.Tab
        activeIndex={TABS.findIndex(({ title }) => title === f.tab.value)}
        onTabChange={(_, { activeIndex }) => f.tab.set(TABS[activeIndex].title)}
        panes={TABS.map(({ title, text }) => ({ menuItem: title, render: () => <S.Tab.Pane>{text}</S.Tab.Pane> }))}
      />
      <S.Accordion
        styled
        exclusive={false}
        activeIndex={SECTIONS.flatMap(({ title }, at) => (f.sections.value.includes(title) ? at : []))}
        onTitleClick={(_, { index }) => f.sections.set(toggled(f.sections.value, SECTIONS[index].title))}
        panels={SECTIONS.map(({ title, text }) => ({ key: title, title, content: text }))}
      />
      <S.Button disabled={f.dialog.disabled} onClick={() => f.dialog.set(true)}>
        {f.dialog.label}
      </S.Button>
      <S.Modal open={f.dialog.value} onClose={() => f.dialog.set(false)}>
        <S.Modal.Header>{DIALOG.title}</S.Modal.Header>
        <S.Modal.Content>{DIALOG.text}</S.Modal.Content>
        <S.Modal.Actions>
          <S.Button onClick={() => f.dialog.set(false)}>{DIALOG.close}</S.Button>
        </S.Modal.Actions>
      </S.Modal>
      <S.Dropdown text={f.command.label}>
        <S.Dropdown.Menu>
          {COMMANDS.map((c) => (
            <S.Dropdown.Item key={c} text={c} onClick={() => f.command.set(c)} />
          ))}
        </S.Dropdown.Menu>
      </S.Dropdown>
      <S.Table
        compact
        headerRow={['Product', 'Stock', 'Status', { key: 'remove' }]}
        tableData={f.rows.value}
        renderBodyRow={(r) => ({
          key: r.product,
          cells: [
            r.product,
            String(r.stock),
            { key: 'status', content: <S.Label>{r.status}</S.Label> },
            { key: 'remove', content: <S.Button size="mini" content="Remove" onClick={() => f.rows.remove(r)} /> },
          ],
        })}
      />
    </S.Form>
  ),
  { lacks: ['volume'] },
);
