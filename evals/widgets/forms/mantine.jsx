import '@mantine/core/styles.css';
import * as M from '@mantine/core';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS, toNumber } from './shared/react.js';

const common = (f) => ({
  label: f.label,
  value: f.value,
  onChange: f.set,
  disabled: f.disabled,
  required: f.required,
  error: f.error,
});
const Check = ({ f, as: Control }) => (
  <Control label={f.label} checked={f.value} disabled={f.disabled} onChange={(e) => f.set(e.currentTarget.checked)} />
);

mount((f) => (
  <M.MantineProvider>
    <div className="page">
      <M.TextInput {...common(f.name)} onChange={(e) => f.name.set(e.target.value)} />
      <M.NumberInput
        {...common(f.quantity)}
        value={f.quantity.value ?? ''}
        onChange={(value) => f.quantity.set(toNumber(value))}
      />
      <M.Select {...common(f.country)} data={f.country.options} placeholder="Choose one" />
      <M.Select {...common(f.city)} data={f.city.options} searchable />
      <M.MultiSelect {...common(f.toppings)} data={f.toppings.options} />
      <Check f={f.terms} as={M.Checkbox} />
      <Check f={f.newsletter} as={M.Switch} />
      <M.Radio.Group label={f.delivery.label} value={f.delivery.value} onChange={f.delivery.set}>
        <M.Group>
          {f.delivery.options.map((o) => (
            <M.Radio key={o} value={o} label={o} disabled={f.delivery.disabled} />
          ))}
        </M.Group>
      </M.Radio.Group>
      <div>
        <M.Text>{f.volume.label}</M.Text>
        <M.Slider step={5} value={f.volume.value} onChange={f.volume.set} disabled={f.volume.disabled} />
      </div>
      <M.TextInput {...common(f.arrival)} type="date" onChange={(e) => f.arrival.set(e.target.value)} />
      <M.Tabs value={f.tab.value} onChange={f.tab.set}>
        <M.Tabs.List>
          {TABS.map(({ title }) => (
            <M.Tabs.Tab key={title} value={title}>
              {title}
            </M.Tabs.Tab>
          ))}
        </M.Tabs.List>
        {TABS.map(({ title, text }) => (
          <M.Tabs.Panel key={title} value={title}>
            {text}
          </M.Tabs.Panel>
        ))}
      </M.Tabs>
      <M.Accordion multiple value={f.sections.value} onChange={f.sections.set}>
        {SECTIONS.map(({ title, text }) => (
          <M.Accordion.Item key={title} value={title}>
            <M.Accordion.Control>{title}</M.Accordion.Control>
            <M.Accordion.Panel>{text}</M.Accordion.Panel>
          </M.Accordion.Item>
        ))}
      </M.Accordion>
      <M.Button disabled={f.dialog.disabled} onClick={() => f.dialog.set(true)}>
        {f.dialog.label}
      </M.Button>
      <M.Modal title={DIALOG.title} opened={f.dialog.value} onClose={() => f.dialog.set(false)}>
        <p>{DIALOG.text}</p>
        <M.Button onClick={() => f.dialog.set(false)}>{DIALOG.close}</M.Button>
      </M.Modal>
      <M.Menu>
        <M.Menu.Target>
          <M.Button>{f.command.label}</M.Button>
        </M.Menu.Target>
        <M.Menu.Dropdown>
          {COMMANDS.map((c) => (
            <M.Menu.Item key={c} onClick={() => f.command.set(c)}>
              {c}
            </M.Menu.Item>
          ))}
        </M.Menu.Dropdown>
      </M.Menu>
      <M.Table
        data={{
          head: ['Product', 'Stock', 'Status', ''],
          body: f.rows.value.map((r) => [
            r.product,
            r.stock,
            <M.Badge key="status">{r.status}</M.Badge>,
            <M.Button key="remove" onClick={() => f.rows.remove(r)}>
              Remove
            </M.Button>,
          ]),
        }}
      />
    </div>
  </M.MantineProvider>
));
