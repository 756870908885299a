import '@shopify/polaris/build/esm/styles.css';
import * as P from '@shopify/polaris';
import english from '@shopify/polaris/locales/en.json';
import { useState } from 'react';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS, toggled, toNumber } from './shared/react.js';

const propsOf = (f) => ({ label: f.label, disabled: f.disabled, error: f.error, requiredIndicator: f.required });
const Text = ({ f, parse = String, ...more }) => (
  <P.TextField
    {...propsOf(f)}
    autoComplete="off"
    value={String(f.value ?? '')}
    onChange={(text) => f.set(parse(text))}
    {...more}
  />
);
function Search({ f, multiple }) {
  const [query, setQuery] = useState(null);
  const options = f.options.filter((o) => o.toLowerCase().includes(query?.toLowerCase() ?? ''));
  const choose = (option) => {
    f.set(multiple ? toggled(f.value, option) : option);
    setQuery(null);
  };
  const field = (
    <P.Combobox.TextField
      {...propsOf(f)}
      autoComplete="off"
      placeholder="Search"
      value={query ?? (multiple ? '' : (f.value ?? ''))}
      onChange={setQuery}
    />
  );
  return (
    <P.BlockStack gap="200">
      <P.Combobox allowMultiple={multiple} activator={field}>
        {options.length > 0 ? (
          <P.Listbox onSelect={choose}>
            {options.map((o) => (
              <P.Listbox.Option key={o} value={o} selected={[f.value].flat().includes(o)}>
                {o}
              </P.Listbox.Option>
            ))}
          </P.Listbox>
        ) : null}
      </P.Combobox>
      {multiple && (
        <P.InlineStack gap="100">
          {f.value.map((o) => (
            <P.Tag key={o} disabled={f.disabled} onRemove={() => choose(o)}>
              {o}
            </P.Tag>
          ))}
        </P.InlineStack>
      )}
    </P.BlockStack>
  );
}
function Menu({ f }) {
  const [isOpen, setOpen] = useState(false);
  const button = (
    <P.Button disclosure onClick={() => setOpen(!isOpen)}>
      {f.label}
    </P.Button>
  );
  return (
    <P.Popover active={isOpen} activator={button} autofocusTarget="first-node" onClose={() => setOpen(false)}>
      <P.ActionList
        actionRole="menuitem"
        onActionAnyItem={() => setOpen(false)}
        items={COMMANDS.map((content) => ({ content, onAction: () => f.set(content) }))}
      />
    </P.Popover>
  );
}

mount(
  (f) => (
    <P.AppProvider i18n={english}>
      <div className="page">
        <Text f={f.name} />
        <Text f={f.quantity} type="number" parse={toNumber} />
        <P.Select
          {...propsOf(f.country)}
          placeholder="Select"
          options={f.country.options}
          value={f.country.value ?? ''}
          onChange={(value) => f.country.set(value)}
        />
        <Search f={f.city} />
        <Search f={f.toppings} multiple />
        <P.Checkbox {...propsOf(f.terms)} checked={f.terms.value} onChange={(on) => f.terms.set(on)} />
        <P.ChoiceList
          title={f.delivery.label}
          disabled={f.delivery.disabled}
          choices={f.delivery.options.map((value) => ({ value, label: value }))}
          selected={[f.delivery.value]}
          onChange={([value]) => f.delivery.set(value)}
        />
        <P.RangeSlider
          {...propsOf(f.volume)}
          output
          step={5}
          value={f.volume.value}
          onChange={(value) => f.volume.set(value)}
        />
        <Text f={f.arrival} type="date" />
        <P.Tabs
          tabs={TABS.map(({ title }) => ({ id: title, content: title, panelID: `${title}-panel` }))}
          selected={TABS.findIndex(({ title }) => title === f.tab.value)}
          onSelect={(at) => f.tab.set(TABS[at].title)}
        >
          {TABS.find(({ title }) => title === f.tab.value).text}
        </P.Tabs>
        <div>
          {SECTIONS.map(({ title, text }) => (
            <div key={title}>
              <P.Button
                ariaControls={title}
                ariaExpanded={f.sections.value.includes(title)}
                onClick={() => f.sections.set(toggled(f.sections.value, title))}
              >
                {title}
              </P.Button>
              <P.Collapsible id={title} open={f.sections.value.includes(title)}>
                {text}
              </P.Collapsible>
            </div>
          ))}
        </div>
        <P.Button disabled={f.dialog.disabled} onClick={() => f.dialog.set(true)}>
          {f.dialog.label}
        </P.Button>
        <P.Modal
          open={f.dialog.value}
          title={DIALOG.title}
          onClose={() => f.dialog.set(false)}
          secondaryActions={[{ content: DIALOG.close, onAction: () => f.dialog.set(false) }]}
        >
          <P.Modal.Section>{DIALOG.text}</P.Modal.Section>
        </P.Modal>
        <Menu f={f.command} />
        <P.DataTable
          columnContentTypes={['text', 'numeric', 'text', 'text']}
          headings={['Product', 'Stock', 'Status', '']}
          rows={f.rows.value.map((r) => [
            r.product,
            r.stock,
            <P.Badge key="status">{r.status}</P.Badge>,
            <P.Button key="remove" size="micro" onClick={() => f.rows.remove(r)}>
              Remove
            </P.Button>,
          ])}
        />
      </div>
    </P.AppProvider>
  ),
  { lacks: ['newsletter'] },
);
