import '@blueprintjs/core/lib/css/blueprint.css';
import '@blueprintjs/select/lib/css/blueprint-select.css';
import * as B from '@blueprintjs/core';
import { MultiSelect, Suggest } from '@blueprintjs/select';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS, toggled, toNumber } from './shared/react.js';

const intentOf = (f) => (f.invalid ? 'danger' : 'none');
const Field = ({ f, children }) => (
  <B.FormGroup
    label={f.label}
    labelFor={f.id}
    labelInfo={f.required && '(required)'}
    helperText={f.error}
    intent={intentOf(f)}
    disabled={f.disabled}
  >
    {children}
  </B.FormGroup>
);
const Input = ({ f, type }) => (
  <Field f={f}>
    <B.InputGroup
      id={f.id}
      type={type}
      value={f.value}
      onValueChange={f.set}
      intent={intentOf(f)}
      disabled={f.disabled}
    />
  </Field>
);
const Check = ({ f, as: Control }) => (
  <Control label={f.label} checked={f.value} disabled={f.disabled} onChange={(e) => f.set(e.target.checked)} />
);
const listing = (f) => ({
  items: f.options,
  disabled: f.disabled,
  itemPredicate: (query, o) => o.toLowerCase().includes(query.toLowerCase()),
  itemRenderer: (o, { handleClick, modifiers }) => (
    <B.MenuItem
      key={o}
      text={o}
      roleStructure="listoption"
      active={modifiers.active}
      selected={[f.value].flat().includes(o)}
      onClick={handleClick}
      shouldDismissPopover={false}
    />
  ),
  noResults: <B.MenuItem disabled text="No results." roleStructure="listoption" />,
});

mount((f) => (
  <div className="page">
    <Input f={f.name} />
    <Field f={f.quantity}>
      <B.NumericInput
        id="quantity"
        value={f.quantity.value ?? ''}
        onValueChange={(_, text) => f.quantity.set(toNumber(text))}
        intent={intentOf(f.quantity)}
        disabled={f.quantity.disabled}
      />
    </Field>
    <Field f={f.country}>
      <B.HTMLSelect
        id="country"
        value={f.country.value ?? ''}
        options={[{ label: 'Choose one', value: '' }, ...f.country.options]}
        onChange={(e) => f.country.set(e.target.value || null)}
        disabled={f.country.disabled}
      />
    </Field>
    <Field f={f.city}>
      <Suggest
        {...listing(f.city)}
        selectedItem={f.city.value}
        onItemSelect={f.city.set}
        inputValueRenderer={String}
        inputProps={{ id: 'city', intent: intentOf(f.city) }}
      />
    </Field>
    <Field f={f.toppings}>
      <MultiSelect
        {...listing(f.toppings)}
        resetOnSelect
        selectedItems={f.toppings.value}
        tagRenderer={String}
        tagInputProps={{ inputProps: { id: 'toppings' } }}
        onItemSelect={(o) => f.toppings.set(toggled(f.toppings.value, o))}
        onRemove={(o) => f.toppings.set(toggled(f.toppings.value, o))}
      />
    </Field>
    <Check f={f.terms} as={B.Checkbox} />
    <Check f={f.newsletter} as={B.Switch} />
    <B.RadioGroup
      inline
      label={f.delivery.label}
      selectedValue={f.delivery.value ?? undefined}
      disabled={f.delivery.disabled}
      onChange={(e) => f.delivery.set(e.currentTarget.value)}
      options={f.delivery.options.map((value) => ({ value }))}
    />
    <Field f={f.volume}>
      <B.Slider
        max={100}
        stepSize={5}
        labelStepSize={25}
        value={f.volume.value}
        onChange={f.volume.set}
        disabled={f.volume.disabled}
      />
    </Field>
    <Input f={f.arrival} type="date" />
    <B.Tabs id="tabs" selectedTabId={f.tab.value} onChange={f.tab.set}>
      {TABS.map(({ title, text }) => (
        <B.Tab key={title} id={title} title={title} panel={<p>{text}</p>} />
      ))}
    </B.Tabs>
    <div>
      {SECTIONS.map(({ title, text }) => (
        <B.Section
          key={title}
          title={title}
          collapsible
          collapseProps={{
            isOpen: f.sections.value.includes(title),
            onToggle: () => f.sections.set(toggled(f.sections.value, title)),
          }}
        >
          <B.SectionCard>{text}</B.SectionCard>
        </B.Section>
      ))}
    </div>
    <B.Button text={f.dialog.label} disabled={f.dialog.disabled} onClick={() => f.dialog.set(true)} />
    <B.Dialog title={DIALOG.title} isOpen={f.dialog.value} onClose={() => f.dialog.set(false)}>
      <B.DialogBody>{DIALOG.text}</B.DialogBody>
      <B.DialogFooter actions={<B.Button text={DIALOG.close} onClick={() => f.dialog.set(false)} />} />
    </B.Dialog>
    <B.Popover
      content={
        <B.Menu>
          {COMMANDS.map((c) => (
            <B.MenuItem key={c} text={c} onClick={() => f.command.set(c)} />
          ))}
        </B.Menu>
      }
    >
      <B.Button text={f.command.label} endIcon="caret-down" />
    </B.Popover>
    <B.HTMLTable compact>
      <thead>
        <tr>
          <th>Product</th>
          <th>Stock</th>
          <th>Status</th>
          <th />
        </tr>
      </thead>
      <tbody>
        {f.rows.value.map((r) => (
          <tr key={r.product}>
            <td>{r.product}</td>
            <td>{r.stock}</td>
            <td>
              <B.Tag>{r.status}</B.Tag>
            </td>
            <td>
              <B.Button text="Remove" onClick={() => f.rows.remove(r)} />
            </td>
          </tr>
        ))}
      </tbody>
    </B.HTMLTable>
  </div>
));
