import * as C from '@chakra-ui/react';
import { useState } from 'react';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS, toNumber } from './shared/react.js';

const Field = ({ f, children, hasOwnLabel }) => (
  <C.Field.Root disabled={f.disabled} required={f.required} invalid={f.invalid}>
    {!hasOwnLabel && (
      <C.Field.Label>
        {f.label}
        <C.Field.RequiredIndicator />
      </C.Field.Label>
    )}
    {children}
    <C.Field.ErrorText>{f.error}</C.Field.ErrorText>
  </C.Field.Root>
);
const Floating = ({ as: Kind, children }) => (
  <C.Portal>
    <Kind.Positioner>
      <Kind.Content>{children}</Kind.Content>
    </Kind.Positioner>
  </C.Portal>
);
const listOf = (value) => [value ?? []].flat();

function Select({ f, multiple }) {
  const [collection] = useState(() => C.createListCollection({ items: f.options }));
  return (
    <Field f={f}>
      <C.Select.Root
        collection={collection}
        multiple={multiple}
        value={listOf(f.value)}
        onValueChange={({ value }) => f.set(multiple ? value : (value[0] ?? null))}
      >
        <C.Select.HiddenSelect />
        <C.Select.Control>
          <C.Select.Trigger>
            <C.Select.ValueText placeholder="Choose one" />
          </C.Select.Trigger>
          <C.Select.IndicatorGroup>
            <C.Select.Indicator />
          </C.Select.IndicatorGroup>
        </C.Select.Control>
        <Floating as={C.Select}>
          {f.options.map((o) => (
            <C.Select.Item key={o} item={o}>
              {o}
              <C.Select.ItemIndicator />
            </C.Select.Item>
          ))}
        </Floating>
      </C.Select.Root>
    </Field>
  );
}

function Search({ f }) {
  const { contains } = C.useFilter({ sensitivity: 'base' });
  const { collection, filter } = C.useListCollection({ initialItems: f.options, filter: contains });
  return (
    <Field f={f}>
      <C.Combobox.Root
        collection={collection}
        value={listOf(f.value)}
        onValueChange={({ value }) => f.set(value[0] ?? null)}
        onInputValueChange={(e) => filter(e.inputValue)}
      >
        <C.Combobox.Control>
          <C.Combobox.Input placeholder="Type to search" />
          <C.Combobox.IndicatorGroup>
            <C.Combobox.ClearTrigger />
            <C.Combobox.Trigger />
          </C.Combobox.IndicatorGroup>
        </C.Combobox.Control>
        <Floating as={C.Combobox}>
          <C.Combobox.Empty>No items found</C.Combobox.Empty>
          {collection.items.map((o) => (
            <C.Combobox.Item key={o} item={o}>
              {o}
              <C.Combobox.ItemIndicator />
            </C.Combobox.Item>
          ))}
        </Floating>
      </C.Combobox.Root>
    </Field>
  );
}

const Check = ({ f, as: Kind }) => (
  <Kind.Root checked={f.value} disabled={f.disabled} onCheckedChange={(e) => f.set(e.checked)}>
    <Kind.HiddenInput />
    <Kind.Control />
    <Kind.Label>{f.label}</Kind.Label>
  </Kind.Root>
);

mount((f) => (
  <C.ChakraProvider value={C.defaultSystem}>
    <div className="page">
      <Field f={f.name}>
        <C.Input value={f.name.value} onChange={(e) => f.name.set(e.target.value)} />
      </Field>
      <Field f={f.quantity}>
        <C.NumberInput.Root
          value={String(f.quantity.value ?? '')}
          onValueChange={(e) => f.quantity.set(toNumber(e.value))}
        >
          <C.NumberInput.Control />
          <C.NumberInput.Input />
        </C.NumberInput.Root>
      </Field>
      <Select f={f.country} />
      <Search f={f.city} />
      <Select f={f.toppings} multiple />
      <Check f={f.terms} as={C.Checkbox} />
      <Check f={f.newsletter} as={C.Switch} />
      <C.Fieldset.Root>
        <C.Fieldset.Legend>{f.delivery.label}</C.Fieldset.Legend>
        <C.RadioGroup.Root
          value={f.delivery.value}
          disabled={f.delivery.disabled}
          onValueChange={(e) => f.delivery.set(e.value)}
        >
          <C.HStack gap="4">
            {f.delivery.options.map((o) => (
              <C.RadioGroup.Item key={o} value={o}>
                <C.RadioGroup.ItemHiddenInput />
                <C.RadioGroup.ItemIndicator />
                <C.RadioGroup.ItemText>{o}</C.RadioGroup.ItemText>
              </C.RadioGroup.Item>
            ))}
          </C.HStack>
        </C.RadioGroup.Root>
      </C.Fieldset.Root>
      <C.Slider.Root
        step={5}
        value={[f.volume.value]}
        disabled={f.volume.disabled}
        onValueChange={(e) => f.volume.set(e.value[0])}
      >
        <C.Slider.Label>{f.volume.label}</C.Slider.Label>
        <C.Slider.Control>
          <C.Slider.Track>
            <C.Slider.Range />
          </C.Slider.Track>
          <C.Slider.Thumbs />
        </C.Slider.Control>
      </C.Slider.Root>
      <Field f={f.arrival}>
        <C.Input type="date" value={f.arrival.value} onChange={(e) => f.arrival.set(e.target.value)} />
      </Field>
      <C.Tabs.Root value={f.tab.value} onValueChange={(e) => f.tab.set(e.value)}>
        <C.Tabs.List>
          {TABS.map(({ title }) => (
            <C.Tabs.Trigger key={title} value={title}>
              {title}
            </C.Tabs.Trigger>
          ))}
        </C.Tabs.List>
        {TABS.map(({ title, text }) => (
          <C.Tabs.Content key={title} value={title}>
            {text}
          </C.Tabs.Content>
        ))}
      </C.Tabs.Root>
      <C.Accordion.Root multiple value={f.sections.value} onValueChange={(e) => f.sections.set(e.value)}>
        {SECTIONS.map(({ title, text }) => (
          <C.Accordion.Item key={title} value={title}>
            <C.Accordion.ItemTrigger>
              <C.Span flex="1">{title}</C.Span>
              <C.Accordion.ItemIndicator />
            </C.Accordion.ItemTrigger>
            <C.Accordion.ItemContent>
              <C.Accordion.ItemBody>{text}</C.Accordion.ItemBody>
            </C.Accordion.ItemContent>
          </C.Accordion.Item>
        ))}
      </C.Accordion.Root>
      <C.Dialog.Root open={f.dialog.value} onOpenChange={(e) => f.dialog.set(e.open)}>
        <C.Dialog.Trigger asChild>
          <C.Button disabled={f.dialog.disabled}>{f.dialog.label}</C.Button>
        </C.Dialog.Trigger>
        <C.Portal>
          <C.Dialog.Backdrop />
          <C.Dialog.Positioner>
            <C.Dialog.Content>
              <C.Dialog.Header>
                <C.Dialog.Title>{DIALOG.title}</C.Dialog.Title>
              </C.Dialog.Header>
              <C.Dialog.Body>{DIALOG.text}</C.Dialog.Body>
              <C.Dialog.Footer>
                <C.Dialog.ActionTrigger asChild>
                  <C.Button>{DIALOG.close}</C.Button>
                </C.Dialog.ActionTrigger>
              </C.Dialog.Footer>
            </C.Dialog.Content>
          </C.Dialog.Positioner>
        </C.Portal>
      </C.Dialog.Root>
      <C.Menu.Root onSelect={(e) => f.command.set(e.value)}>
        <C.Menu.Trigger asChild>
          <C.Button>{f.command.label}</C.Button>
        </C.Menu.Trigger>
        <Floating as={C.Menu}>
          {COMMANDS.map((c) => (
            <C.Menu.Item key={c} value={c}>
              {c}
            </C.Menu.Item>
          ))}
        </Floating>
      </C.Menu.Root>
      <C.Table.Root size="sm">
        <C.Table.Header>
          <C.Table.Row>
            {['Product', 'Stock', 'Status', ''].map((h) => (
              <C.Table.ColumnHeader key={h}>{h}</C.Table.ColumnHeader>
            ))}
          </C.Table.Row>
        </C.Table.Header>
        <C.Table.Body>
          {f.rows.value.map((r) => (
            <C.Table.Row key={r.product}>
              <C.Table.Cell>{r.product}</C.Table.Cell>
              <C.Table.Cell>{r.stock}</C.Table.Cell>
              <C.Table.Cell>
                <C.Badge>{r.status}</C.Badge>
              </C.Table.Cell>
              <C.Table.Cell>
                <C.Button onClick={() => f.rows.remove(r)}>Remove</C.Button>
              </C.Table.Cell>
            </C.Table.Row>
          ))}
        </C.Table.Body>
      </C.Table.Root>
    </div>
  </C.ChakraProvider>
));
