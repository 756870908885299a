import '@radix-ui/themes/styles.css';
import * as R from '@radix-ui/themes';
import { Accordion } from 'radix-ui';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS, toNumber } from './shared/react.js';

const Labelled = ({ f, children }) => (
  <R.Flex direction="column" gap="1">
    <R.Text as="label" htmlFor={f.id}>
      {f.label}
    </R.Text>
    {children}
    {f.error && <R.Text color="red">{f.error}</R.Text>}
  </R.Flex>
);
const Field = ({ f, parse = String, type }) => (
  <Labelled f={f}>
    <R.TextField.Root
      id={f.id}
      type={type}
      value={f.value ?? ''}
      onChange={(e) => f.set(parse(e.target.value))}
      disabled={f.disabled}
      required={f.required}
      aria-invalid={f.invalid}
    />
  </Labelled>
);
const Check = ({ f, as: Control }) => (
  <R.Text as="label">
    <R.Flex gap="2">
      <Control checked={f.value} disabled={f.disabled} onCheckedChange={f.set} />
      {f.label}
    </R.Flex>
  </R.Text>
);

mount(
  (f) => (
    <R.Theme>
      <form className="page" onSubmit={(e) => e.preventDefault()} noValidate>
        <Field f={f.name} />
        <Field f={f.quantity} type="number" parse={toNumber} />
        <Labelled f={f.country}>
          <R.Select.Root
            value={f.country.value ?? ''}
            onValueChange={f.country.set}
            disabled={f.country.disabled}
            required={f.country.required}
          >
            <R.Select.Trigger id="country" placeholder="Choose one" aria-invalid={f.country.invalid} />
            <R.Select.Content>
              {f.country.options.map((o) => (
                <R.Select.Item key={o} value={o}>
                  {o}
                </R.Select.Item>
              ))}
            </R.Select.Content>
          </R.Select.Root>
        </Labelled>
        <Check f={f.terms} as={R.Checkbox} />
        <Check f={f.newsletter} as={R.Switch} />
        <Labelled f={f.delivery}>
          <R.RadioGroup.Root value={f.delivery.value} onValueChange={f.delivery.set} disabled={f.delivery.disabled}>
            {f.delivery.options.map((o) => (
              <R.RadioGroup.Item key={o} value={o}>
                {o}
              </R.RadioGroup.Item>
            ))}
          </R.RadioGroup.Root>
        </Labelled>
        <Labelled f={f.volume}>
          <R.Slider
            step={5}
            value={[f.volume.value]}
            onValueChange={([value]) => f.volume.set(value)}
            disabled={f.volume.disabled}
          />
        </Labelled>
        <Field f={f.arrival} type="date" />
        <R.Tabs.Root value={f.tab.value} onValueChange={f.tab.set}>
          <R.Tabs.List>
            {TABS.map(({ title }) => (
              <R.Tabs.Trigger key={title} value={title}>
                {title}
              </R.Tabs.Trigger>
            ))}
          </R.Tabs.List>
          {TABS.map(({ title, text }) => (
            <R.Tabs.Content key={title} value={title}>
              {text}
            </R.Tabs.Content>
          ))}
        </R.Tabs.Root>
        <Accordion.Root type="multiple" value={f.sections.value} onValueChange={f.sections.set}>
          {SECTIONS.map(({ title, text }) => (
            <Accordion.Item key={title} value={title}>
              <Accordion.Header>
                <Accordion.Trigger>{title}</Accordion.Trigger>
              </Accordion.Header>
              <Accordion.Content>{text}</Accordion.Content>
            </Accordion.Item>
          ))}
        </Accordion.Root>
        <R.Dialog.Root open={f.dialog.value} onOpenChange={f.dialog.set}>
          <R.Dialog.Trigger>
            <R.Button disabled={f.dialog.disabled}>{f.dialog.label}</R.Button>
          </R.Dialog.Trigger>
          <R.Dialog.Content>
            <R.Dialog.Title>{DIALOG.title}</R.Dialog.Title>
            <R.Dialog.Description>{DIALOG.text}</R.Dialog.Description>
            <R.Dialog.Close>
              <R.Button>{DIALOG.close}</R.Button>
            </R.Dialog.Close>
          </R.Dialog.Content>
        </R.Dialog.Root>
        <R.DropdownMenu.Root>
          <R.DropdownMenu.Trigger>
            <R.Button>
              {f.command.label}
              <R.DropdownMenu.TriggerIcon />
            </R.Button>
          </R.DropdownMenu.Trigger>
          <R.DropdownMenu.Content>
            {COMMANDS.map((c) => (
              <R.DropdownMenu.Item key={c} onSelect={() => f.command.set(c)}>
                {c}
              </R.DropdownMenu.Item>
            ))}
          </R.DropdownMenu.Content>
        </R.DropdownMenu.Root>
        <R.Table.Root>
          <R.Table.Header>
            <R.Table.Row>
              {['Product', 'Stock', 'Status', ''].map((h) => (
                <R.Table.ColumnHeaderCell key={h}>{h}</R.Table.ColumnHeaderCell>
              ))}
            </R.Table.Row>
          </R.Table.Header>
          <R.Table.Body>
            {f.rows.value.map((r) => (
              <R.Table.Row key={r.product}>
                <R.Table.RowHeaderCell>{r.product}</R.Table.RowHeaderCell>
                <R.Table.Cell>{r.stock}</R.Table.Cell>
                <R.Table.Cell>
                  <R.Badge>{r.status}</R.Badge>
                </R.Table.Cell>
                <R.Table.Cell>
                  <R.Button onClick={() => f.rows.remove(r)}>Remove</R.Button>
                </R.Table.Cell>
              </R.Table.Row>
            ))}
          </R.Table.Body>
        </R.Table.Root>
      </form>
    </R.Theme>
  ),
  { lacks: ['city', 'toppings'] },
);
