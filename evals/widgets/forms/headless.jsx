import * as H from '@headlessui/react';
import { useState } from 'react';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS, toggled, toNumber } from './shared/react.js';

// The library has no looks of its own. These follow its documentation's examples.
const CSS = `
  body { font: 14px sans-serif; color: #111827 }
  label, legend { display: block; margin-bottom: 4px; font-weight: 500 }
  [data-disabled] { cursor: not-allowed }
  .field[data-disabled], .line[data-disabled] { opacity: .5 }
  .line { display: flex; gap: 8px; align-items: center }
  .control { box-sizing: border-box; width: 100%; min-height: 36px; padding: 6px 32px 6px 12px; border: 1px solid #d1d5db;
    border-radius: 8px; background: #fff; color: inherit; font: inherit; text-align: left; position: relative }
  .control[data-invalid] { border-color: #ef4444 }
  .arrow { position: absolute; top: 10px; right: 10px; padding: 0; border: 0; background: none }
  .muted { color: #9ca3af }
  .problem { margin: 4px 0 0; color: #dc2626 }
  .popup { min-width: 200px; padding: 4px; border: 1px solid #e5e7eb; border-radius: 12px; background: #fff; z-index: 5 }
  .popup:empty { visibility: hidden }
  .entry { display: block; padding: 6px 12px; cursor: default }
  .entry[data-focus] { background: #e5e7eb }
  .entry[data-selected] { font-weight: 600 }
  .tick { display: block; width: 16px; height: 16px; border: 1px solid #9ca3af; border-radius: 4px }
  .round { border-radius: 50% }
  .track { width: 44px; height: 24px; border: 0; border-radius: 12px; background: #e5e7eb }
  .track span { display: block; width: 16px; height: 16px; border-radius: 50%; background: #fff; transition: translate .2s }
  .track[data-checked] span { translate: 16px }
  .tick[data-checked], .track[data-checked] { background: #2563eb }
  [role=tab][data-selected] { background: #2563eb; color: #fff }
  .veil { position: fixed; inset: 0; background: rgb(0 0 0 / 30%) }
  .centre { position: fixed; inset: 0; display: flex; align-items: center; justify-content: center }`;

const Arrow = (props) => (
  <svg width="14" height="14" viewBox="0 0 14 14" aria-hidden="true" {...props}>
    <path d="M2 4h10l-5 6z" />
  </svg>
);
const Field = ({ f, children }) => (
  <H.Field className="field" disabled={f.disabled}>
    <H.Label>{f.label + (f.required ? ' *' : '')}</H.Label>
    {children}
    {f.error && <H.Description className="problem">{f.error}</H.Description>}
  </H.Field>
);
const Text = ({ f, parse = String, ...more }) => (
  <Field f={f}>
    <H.Input
      className="control"
      invalid={f.invalid}
      value={f.value ?? ''}
      onChange={(e) => f.set(parse(e.target.value))}
      {...more}
    />
  </Field>
);
const List = ({ f, multiple }) => (
  <Field f={f}>
    <H.Listbox value={f.value} onChange={f.set} multiple={multiple} invalid={f.invalid}>
      <H.ListboxButton className="control">
        {[f.value ?? []].flat().join(', ') || <span className="muted">None yet</span>}
        <Arrow className="arrow" />
      </H.ListboxButton>
      <H.ListboxOptions anchor="bottom start" className="popup">
        {f.options.map((o) => (
          <H.ListboxOption key={o} value={o} className="entry">
            {o}
          </H.ListboxOption>
        ))}
      </H.ListboxOptions>
    </H.Listbox>
  </Field>
);
function Search({ f }) {
  const [query, setQuery] = useState('');
  return (
    <Field f={f}>
      <H.Combobox value={f.value} onChange={f.set} onClose={() => setQuery('')} invalid={f.invalid}>
        <div style={{ position: 'relative' }}>
          <H.ComboboxInput className="control" onChange={(e) => setQuery(e.target.value.toLowerCase())} />
          <H.ComboboxButton className="arrow">
            <Arrow />
          </H.ComboboxButton>
        </div>
        <H.ComboboxOptions anchor="bottom start" className="popup">
          {f.options
            .filter((o) => o.toLowerCase().includes(query))
            .map((o) => (
              <H.ComboboxOption key={o} value={o} className="entry">
                {o}
              </H.ComboboxOption>
            ))}
        </H.ComboboxOptions>
      </H.Combobox>
    </Field>
  );
}
const Check = ({ f, as: Control, ...more }) => (
  <H.Field className="line" disabled={f.disabled}>
    <Control checked={f.value} onChange={f.set} {...more} />
    <H.Label>{f.label}</H.Label>
  </H.Field>
);
const opened = [...window.given.state.sections];

mount(
  (f) => (
    <div className="page">
      <style>{CSS}</style>
      <Text f={f.name} />
      <Text f={f.quantity} type="number" parse={toNumber} />
      <List f={f.country} />
      <Search f={f.city} />
      <List f={f.toppings} multiple />
      <Check f={f.terms} as={H.Checkbox} className="tick" />
      <Check f={f.newsletter} as={H.Switch} className="track">
        <span />
      </Check>
      <H.Fieldset disabled={f.delivery.disabled}>
        <H.Legend>{f.delivery.label}</H.Legend>
        <H.RadioGroup value={f.delivery.value} onChange={f.delivery.set}>
          {f.delivery.options.map((o) => (
            <H.Field key={o} className="line">
              <H.Radio value={o} className="tick round" />
              <H.Label>{o}</H.Label>
            </H.Field>
          ))}
        </H.RadioGroup>
      </H.Fieldset>
      <Text f={f.arrival} type="date" />
      <H.TabGroup
        selectedIndex={TABS.findIndex(({ title }) => title === f.tab.value)}
        onChange={(at) => f.tab.set(TABS[at].title)}
      >
        <H.TabList>
          {TABS.map(({ title }) => (
            <H.Tab key={title}>{title}</H.Tab>
          ))}
        </H.TabList>
        <H.TabPanels>
          {TABS.map(({ title, text }) => (
            <H.TabPanel key={title}>{text}</H.TabPanel>
          ))}
        </H.TabPanels>
      </H.TabGroup>
      <div>
        {SECTIONS.map(({ title, text }) => (
          <H.Disclosure key={title} as="div" defaultOpen={opened.includes(title)}>
            <H.DisclosureButton onClick={() => f.sections.set(toggled(f.sections.value, title))}>
              {title}
            </H.DisclosureButton>
            <H.DisclosurePanel>{text}</H.DisclosurePanel>
          </H.Disclosure>
        ))}
      </div>
      <H.Button disabled={f.dialog.disabled} onClick={() => f.dialog.set(true)}>
        {f.dialog.label}
      </H.Button>
      <H.Dialog open={f.dialog.value} onClose={() => f.dialog.set(false)} style={{ position: 'relative', zIndex: 50 }}>
        <H.DialogBackdrop className="veil" />
        <div className="centre">
          <H.DialogPanel className="popup" style={{ padding: 24 }}>
            <H.DialogTitle>{DIALOG.title}</H.DialogTitle>
            <H.Description>{DIALOG.text}</H.Description>
            <H.CloseButton>{DIALOG.close}</H.CloseButton>
          </H.DialogPanel>
        </div>
      </H.Dialog>
      <H.Menu>
        <H.MenuButton>{f.command.label}</H.MenuButton>
        <H.MenuItems anchor="bottom start" className="popup">
          {COMMANDS.map((c) => (
            <H.MenuItem key={c} as="div" className="entry" onClick={() => f.command.set(c)}>
              {c}
            </H.MenuItem>
          ))}
        </H.MenuItems>
      </H.Menu>
    </div>
  ),
  { lacks: ['volume', 'rows'] },
);
