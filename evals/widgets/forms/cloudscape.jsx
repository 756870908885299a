import '@cloudscape-design/global-styles/index.css';
import * as C from '@cloudscape-design/components';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS, toggled, toNumber } from './shared/react.js';

const optionOf = (value) => ({ value, label: value });
const Field = ({ f, as: Control, ...more }) => (
  <C.FormField label={f.label + (f.required ? ' *' : '')} errorText={f.error}>
    <Control
      value={f.value}
      onChange={({ detail }) => f.set(detail.value)}
      disabled={f.disabled}
      ariaRequired={f.required}
      {...more}
    />
  </C.FormField>
);
const Choice = ({ f, ...more }) => (
  <Field
    f={f}
    as={C.Select}
    placeholder="Choose an option"
    options={f.options.map(optionOf)}
    selectedOption={f.value ? optionOf(f.value) : null}
    onChange={({ detail }) => f.set(detail.selectedOption.value)}
    {...more}
  />
);
const Check = ({ f, as: Control }) => (
  <Control checked={f.value} disabled={f.disabled} onChange={({ detail }) => f.set(detail.checked)}>
    {f.label}
  </Control>
);

mount(
  (f) => (
    <div className="page">
      <Field f={f.name} as={C.Input} />
      <Field
        f={f.quantity}
        as={C.Input}
        type="number"
        value={String(f.quantity.value ?? '')}
        onChange={({ detail }) => f.quantity.set(toNumber(detail.value))}
      />
      <Choice f={f.country} />
      <Choice f={f.city} filteringType="auto" />
      <Field
        f={f.toppings}
        as={C.Multiselect}
        placeholder="Choose options"
        options={f.toppings.options.map(optionOf)}
        selectedOptions={f.toppings.value.map(optionOf)}
        deselectAriaLabel={({ label }) => `Remove ${label}`}
        onChange={({ detail }) => f.toppings.set(detail.selectedOptions.map(({ value }) => value))}
      />
      <Check f={f.terms} as={C.Checkbox} />
      <Check f={f.newsletter} as={C.Toggle} />
      <Field
        f={f.delivery}
        as={C.RadioGroup}
        items={f.delivery.options.map((o) => ({ ...optionOf(o), disabled: f.delivery.disabled }))}
      />
      <Field f={f.volume} as={C.Slider} min={0} max={100} step={5} />
      <Field
        f={f.arrival}
        as={C.DatePicker}
        placeholder="YYYY/MM/DD"
        openCalendarAriaLabel={() => 'Choose date'}
        i18nStrings={{ nextMonthAriaLabel: 'Next month', previousMonthAriaLabel: 'Previous month' }}
      />
      <C.Tabs
        activeTabId={f.tab.value}
        onChange={({ detail }) => f.tab.set(detail.activeTabId)}
        tabs={TABS.map(({ title, text }) => ({ id: title, label: title, content: text }))}
      />
      <div>
        {SECTIONS.map(({ title, text }) => (
          <C.ExpandableSection
            key={title}
            headerText={title}
            expanded={f.sections.value.includes(title)}
            onChange={() => f.sections.set(toggled(f.sections.value, title))}
          >
            {text}
          </C.ExpandableSection>
        ))}
      </div>
      <C.Button disabled={f.dialog.disabled} onClick={() => f.dialog.set(true)}>
        {f.dialog.label}
      </C.Button>
      <C.Modal
        visible={f.dialog.value}
        header={DIALOG.title}
        onDismiss={() => f.dialog.set(false)}
        footer={<C.Button onClick={() => f.dialog.set(false)}>{DIALOG.close}</C.Button>}
      >
        {DIALOG.text}
      </C.Modal>
      <C.ButtonDropdown
        items={COMMANDS.map((text) => ({ id: text, text }))}
        onItemClick={({ detail }) => f.command.set(detail.id)}
      >
        {f.command.label}
      </C.ButtonDropdown>
      <C.Table
        variant="embedded"
        trackBy="product"
        items={f.rows.value}
        columnDefinitions={[
          { id: 'product', header: 'Product', cell: (r) => r.product, isRowHeader: true },
          { id: 'stock', header: 'Stock', cell: (r) => r.stock },
          { id: 'status', header: 'Status', cell: (r) => <C.Badge>{r.status}</C.Badge> },
          {
            id: 'remove',
            cell: (r) => (
              <C.Button variant="inline-link" onClick={() => f.rows.remove(r)}>
                Remove
              </C.Button>
            ),
          },
        ]}
      />
    </div>
  ),
  { dateFormat: 'yyyy/MM/dd' },
);
