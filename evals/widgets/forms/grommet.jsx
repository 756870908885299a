import * as G from 'grommet';
import { useState } from 'react';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS, toNumber } from './shared/react.js';

const theme = { ...G.grommet, global: { ...G.grommet.global, font: { family: 'sans-serif', size: '14px' } } };
const Field = ({ f, as: Control, ...more }) => (
  <G.FormField label={f.label + (f.required ? ' *' : '')} htmlFor={f.id} error={f.error} disabled={f.disabled}>
    <Control id={f.id} value={f.value ?? ''} onChange={(e) => f.set(e.target.value)} disabled={f.disabled} {...more} />
  </G.FormField>
);
const Choice = ({ f, as = G.Select, ...more }) => (
  <Field f={f} as={as} placeholder="Select" options={f.options} onChange={({ value }) => f.set(value)} {...more} />
);
function Search({ f }) {
  const [query, setQuery] = useState('');
  const options = f.options.filter((o) => o.toLowerCase().includes(query.toLowerCase()));
  return <Choice f={f} options={options} onSearch={setQuery} onClose={() => setQuery('')} />;
}
const Check = ({ f, ...more }) => (
  <G.CheckBox
    label={f.label}
    checked={f.value}
    disabled={f.disabled}
    onChange={(e) => f.set(e.target.checked)}
    {...more}
  />
);

mount(
  (f) => (
    <G.Grommet theme={theme}>
      <div className="page">
        <Field f={f.name} as={G.TextInput} />
        <Field
          f={f.quantity}
          as={G.TextInput}
          type="number"
          onChange={(e) => f.quantity.set(toNumber(e.target.value))}
        />
        <Choice f={f.country} />
        <Search f={f.city} />
        <Choice f={f.toppings} as={G.SelectMultiple} />
        <Check f={f.terms} />
        <Check f={f.newsletter} toggle />
        <Field f={f.delivery} as={G.RadioButtonGroup} name="delivery" options={f.delivery.options} />
        <Field f={f.volume} as={G.RangeInput} step={5} onChange={(e) => f.volume.set(Number(e.target.value))} />
        <Field
          f={f.arrival}
          as={G.DateInput}
          format="mm/dd/yyyy"
          onChange={({ value }) => f.arrival.set(value?.slice(0, 10) ?? '')}
        />
        <G.Tabs
          activeIndex={TABS.findIndex(({ title }) => title === f.tab.value)}
          onActive={(at) => f.tab.set(TABS[at].title)}
        >
          {TABS.map(({ title, text }) => (
            <G.Tab key={title} title={title}>
              {text}
            </G.Tab>
          ))}
        </G.Tabs>
        <G.Accordion
          multiple
          activeIndex={SECTIONS.flatMap(({ title }, at) => (f.sections.value.includes(title) ? at : []))}
          onActive={(open) => f.sections.set(open.map((at) => SECTIONS[at].title))}
        >
          {SECTIONS.map(({ title, text }) => (
            <G.AccordionPanel key={title} label={title}>
              <G.Text>{text}</G.Text>
            </G.AccordionPanel>
          ))}
        </G.Accordion>
        <G.Button label={f.dialog.label} disabled={f.dialog.disabled} onClick={() => f.dialog.set(true)} />
        {f.dialog.value && (
          <G.Layer onEsc={() => f.dialog.set(false)} onClickOutside={() => f.dialog.set(false)}>
            <G.Box pad="medium" gap="small">
              <G.Heading level={3}>{DIALOG.title}</G.Heading>
              <G.Text>{DIALOG.text}</G.Text>
              <G.Button label={DIALOG.close} onClick={() => f.dialog.set(false)} />
            </G.Box>
          </G.Layer>
        )}
        <G.Menu
          label={f.command.label}
          items={COMMANDS.map((label) => ({ label, onClick: () => f.command.set(label) }))}
        />
        <G.DataTable
          data={f.rows.value}
          columns={[
            { property: 'product', header: 'Product', primary: true },
            { property: 'stock', header: 'Stock', render: (r) => String(r.stock) },
            { property: 'status', header: 'Status' },
            {
              property: 'remove',
              render: (r) => <G.Button size="small" label="Remove" onClick={() => f.rows.remove(r)} />,
            },
          ]}
        />
      </div>
    </G.Grommet>
  ),
  { dateFormat: 'MM/dd/yyyy' },
);
