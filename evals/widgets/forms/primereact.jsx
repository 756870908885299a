import 'primereact/resources/themes/lara-light-blue/theme.css';
import { Accordion, AccordionTab } from 'primereact/accordion';
import { Button } from 'primereact/button';
import { Calendar } from 'primereact/calendar';
import { Checkbox } from 'primereact/checkbox';
import { Column } from 'primereact/column';
import { DataTable } from 'primereact/datatable';
import { Dialog } from 'primereact/dialog';
import { Dropdown } from 'primereact/dropdown';
import { InputNumber } from 'primereact/inputnumber';
import { InputSwitch } from 'primereact/inputswitch';
import { InputText } from 'primereact/inputtext';
import { Menu } from 'primereact/menu';
import { MultiSelect } from 'primereact/multiselect';
import { RadioButton } from 'primereact/radiobutton';
import { Slider } from 'primereact/slider';
import { TabPanel, TabView } from 'primereact/tabview';
import { createRef } from 'react';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS } from './shared/react.js';

const Field = ({ f, as: Control, ...more }) => (
  <div style={{ display: 'grid', gap: 4 }}>
    <label htmlFor={f.id}>
      {f.label}
      {f.required && ' *'}
    </label>
    <Control
      inputId={f.id}
      value={f.value}
      options={f.options}
      onChange={(e) => f.set(e.value)}
      disabled={f.disabled}
      invalid={f.invalid}
      {...more}
    />
    {f.error && <small className="p-error">{f.error}</small>}
  </div>
);
const Check = ({ id, label, as: Control, ...more }) => (
  <div>
    <Control inputId={id} {...more} /> <label htmlFor={id}>{label}</label>
  </div>
);
const menu = createRef();
const titles = (list) => list.map(({ title }) => title);
const days = new Map();
const dayOf = (text) => days.get(text) ?? days.set(text, text && new Date(`${text}T00:00`)).get(text);

mount((f) => (
  <div className="page">
    <Field f={f.name} as={InputText} id="name" inputId={undefined} onChange={(e) => f.name.set(e.target.value)} />
    <Field f={f.quantity} as={InputNumber} onChange={undefined} onValueChange={(e) => f.quantity.set(e.value)} />
    <Field f={f.country} as={Dropdown} placeholder="Select a Country" />
    <Field f={f.city} as={Dropdown} filter placeholder="Select a City" />
    <Field f={f.toppings} as={MultiSelect} display="chip" placeholder="Select Toppings" />
    <Check
      as={Checkbox}
      id="terms"
      label={f.terms.label}
      checked={f.terms.value}
      disabled={f.terms.disabled}
      onChange={(e) => f.terms.set(e.checked)}
    />
    <Check
      as={InputSwitch}
      id="newsletter"
      label={f.newsletter.label}
      checked={f.newsletter.value}
      disabled={f.newsletter.disabled}
      onChange={(e) => f.newsletter.set(e.value)}
    />
    <fieldset>
      <legend>{f.delivery.label}</legend>
      {f.delivery.options.map((o) => (
        <Check
          key={o}
          as={RadioButton}
          id={o}
          name="delivery"
          label={o}
          checked={f.delivery.value === o}
          disabled={f.delivery.disabled}
          onChange={() => f.delivery.set(o)}
        />
      ))}
    </fieldset>
    <Field f={f.volume} as={Slider} step={5} />
    <Field
      f={f.arrival}
      as={Calendar}
      dateFormat="yy-mm-dd"
      value={dayOf(f.arrival.value)}
      onChange={(e) => f.arrival.set(e.value?.toLocaleDateString('sv') ?? null)}
    />
    <TabView activeIndex={titles(TABS).indexOf(f.tab.value)} onTabChange={(e) => f.tab.set(TABS[e.index].title)}>
      {TABS.map(({ title, text }) => (
        <TabPanel key={title} header={title}>
          {text}
        </TabPanel>
      ))}
    </TabView>
    <Accordion
      multiple
      activeIndex={f.sections.value.map((title) => titles(SECTIONS).indexOf(title))}
      onTabChange={(e) => f.sections.set(e.index.map((at) => SECTIONS[at].title))}
    >
      {SECTIONS.map(({ title, text }) => (
        <AccordionTab key={title} header={title}>
          {text}
        </AccordionTab>
      ))}
    </Accordion>
    <Button label={f.dialog.label} disabled={f.dialog.disabled} onClick={() => f.dialog.set(true)} />
    <Dialog
      header={DIALOG.title}
      visible={f.dialog.value}
      onHide={() => f.dialog.set(false)}
      footer={<Button label={DIALOG.close} onClick={() => f.dialog.set(false)} />}
    >
      {DIALOG.text}
    </Dialog>
    <Menu popup ref={menu} model={COMMANDS.map((label) => ({ label, command: () => f.command.set(label) }))} />
    <Button label={f.command.label} aria-haspopup onClick={(e) => menu.current.toggle(e)} />
    <DataTable size="small" value={f.rows.value} dataKey="product">
      <Column field="product" header="Product" sortable />
      <Column field="stock" header="Stock" sortable />
      <Column field="status" header="Status" />
      <Column body={(r) => <Button label="Remove" onClick={() => f.rows.remove(r)} />} />
    </DataTable>
  </div>
));
