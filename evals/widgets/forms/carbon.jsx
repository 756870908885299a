import '@carbon/styles/css/styles.css';
import * as C from '@carbon/react';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS, toggled, toNumber } from './shared/react.js';

const common = (f) => ({ id: f.id, disabled: f.disabled, invalid: f.invalid, invalidText: f.error });
const choice = (f) => ({ ...common(f), titleText: f.label, items: f.options, itemToString: (o) => o ?? '' });
const single = (f) => ({
  ...choice(f),
  selectedItem: f.value,
  onChange: ({ selectedItem }) => f.set(selectedItem ?? null),
});

mount(
  (f) => (
    <div className="page">
      <C.TextInput
        {...common(f.name)}
        labelText={f.name.label}
        required={f.name.required}
        value={f.name.value}
        onChange={(e) => f.name.set(e.target.value)}
      />
      <C.NumberInput
        {...common(f.quantity)}
        label={f.quantity.label}
        required={f.quantity.required}
        allowEmpty
        value={f.quantity.value ?? ''}
        onChange={(_, { value }) => f.quantity.set(toNumber(value))}
      />
      <C.Dropdown {...single(f.country)} label="Choose an option" />
      <C.ComboBox {...single(f.city)} required={f.city.required} />
      <C.MultiSelect
        {...choice(f.toppings)}
        label={f.toppings.value.join(', ') || 'Choose an option'}
        selectedItems={f.toppings.value}
        onChange={({ selectedItems }) => f.toppings.set(selectedItems)}
      />
      <C.Checkbox
        {...common(f.terms)}
        labelText={f.terms.label}
        checked={f.terms.value}
        onChange={(_, { checked }) => f.terms.set(checked)}
      />
      <C.Toggle
        id="newsletter"
        labelText={f.newsletter.label}
        disabled={f.newsletter.disabled}
        toggled={f.newsletter.value}
        onToggle={f.newsletter.set}
      />
      <C.RadioButtonGroup
        name="delivery"
        legendText={f.delivery.label}
        disabled={f.delivery.disabled}
        valueSelected={f.delivery.value ?? undefined}
        onChange={f.delivery.set}
      >
        {f.delivery.options.map((o) => (
          <C.RadioButton key={o} value={o} labelText={o} />
        ))}
      </C.RadioButtonGroup>
      <C.Slider
        id="volume"
        labelText={f.volume.label}
        disabled={f.volume.disabled}
        min={0}
        max={100}
        step={5}
        value={f.volume.value}
        onChange={({ value }) => f.volume.set(value)}
      />
      <C.DatePicker
        datePickerType="single"
        dateFormat="Y-m-d"
        value={f.arrival.value}
        onChange={(_, text) => f.arrival.set(text)}
      >
        <C.DatePickerInput id="arrival" labelText={f.arrival.label} disabled={f.arrival.disabled} pattern=".*" />
      </C.DatePicker>
      <div>
        <C.Tabs
          selectedIndex={TABS.findIndex(({ title }) => title === f.tab.value)}
          onChange={({ selectedIndex }) => f.tab.set(TABS[selectedIndex].title)}
        >
          <C.TabList aria-label="Account">
            {TABS.map(({ title }) => (
              <C.Tab key={title}>{title}</C.Tab>
            ))}
          </C.TabList>
          <C.TabPanels>
            {TABS.map(({ title, text }) => (
              <C.TabPanel key={title}>{text}</C.TabPanel>
            ))}
          </C.TabPanels>
        </C.Tabs>
      </div>
      <C.Accordion>
        {SECTIONS.map(({ title, text }) => (
          <C.AccordionItem
            key={title}
            title={title}
            open={f.sections.value.includes(title)}
            onHeadingClick={() => f.sections.set(toggled(f.sections.value, title))}
          >
            {text}
          </C.AccordionItem>
        ))}
      </C.Accordion>
      <C.Button disabled={f.dialog.disabled} onClick={() => f.dialog.set(true)}>
        {f.dialog.label}
      </C.Button>
      <C.Modal
        open={f.dialog.value}
        modalHeading={DIALOG.title}
        primaryButtonText="Pay"
        secondaryButtonText={DIALOG.close}
        onRequestClose={() => f.dialog.set(false)}
      >
        {DIALOG.text}
      </C.Modal>
      <C.MenuButton label={f.command.label}>
        {COMMANDS.map((c) => (
          <C.MenuItem key={c} label={c} onClick={() => f.command.set(c)} />
        ))}
      </C.MenuButton>
      <C.Table size="sm">
        <C.TableHead>
          <C.TableRow>
            {['Product', 'Stock', 'Status', ''].map((h) => (
              <C.TableHeader key={h}>{h}</C.TableHeader>
            ))}
          </C.TableRow>
        </C.TableHead>
        <C.TableBody>
          {f.rows.value.map((r) => (
            <C.TableRow key={r.product}>
              <C.TableCell>{r.product}</C.TableCell>
              <C.TableCell>{r.stock}</C.TableCell>
              <C.TableCell>
                <C.Tag>{r.status}</C.Tag>
              </C.TableCell>
              <C.TableCell>
                <C.Button size="sm" kind="ghost" onClick={() => f.rows.remove(r)}>
                  Remove
                </C.Button>
              </C.TableCell>
            </C.TableRow>
          ))}
        </C.TableBody>
      </C.Table>
    </div>
  ),
  { lacks: ['required country'] },
);
