import { parseDate } from '@internationalized/date';
import * as A from 'react-aria-components';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS, toNumber } from './shared/react.js';

// The library has no looks of its own.
const STYLE = `
.react-aria-Label { display: block }
.react-aria-FieldError { display: block; color: #c00 }
.react-aria-Popover, .react-aria-Modal { background: #fff; border: 1px solid; padding: 8px }
.react-aria-ModalOverlay { position: fixed; inset: 0; background: #0008; display: grid; place-items: center }
.react-aria-Checkbox, .react-aria-Switch, .react-aria-Radio { display: flex; gap: 6px; position: relative }
.mark { width: 14px; height: 14px; border: 1px solid }
[data-selected] > .mark { background: #36c }
.react-aria-SliderTrack { height: 20px; background: #ddd }
.react-aria-SliderThumb { width: 20px; height: 20px; top: 50%; background: #36c }
.react-aria-DateInput { border: 1px solid; padding: 4px }
.react-aria-TabList { display: flex; gap: 12px }
[data-disabled] { color: #888 }`;

const common = (f) => ({
  isDisabled: f.disabled,
  isRequired: f.required,
  isInvalid: f.invalid,
  validationBehavior: 'aria',
});
const Field = ({ f, as: Root, children, ...more }) => (
  <Root {...common(f)} value={f.value} onChange={f.set} {...more}>
    <A.Label>{f.label}</A.Label>
    {children}
    <A.FieldError>{f.error}</A.FieldError>
  </Root>
);
const Options = ({ f }) => (
  <A.Popover>
    <A.ListBox>
      {f.options.map((o) => (
        <A.ListBoxItem key={o} id={o}>
          {o}
        </A.ListBoxItem>
      ))}
    </A.ListBox>
  </A.Popover>
);
const Select = ({ f, ...more }) => (
  <Field f={f} as={A.Select} {...more}>
    <A.Button>
      <A.SelectValue />
      <span aria-hidden="true">▼</span>
    </A.Button>
    <Options f={f} />
  </Field>
);
const Check = ({ f, as: Control }) => (
  <Control isSelected={f.value} onChange={f.set} isDisabled={f.disabled}>
    <div className="mark" />
    {f.label}
  </Control>
);

mount(
  (f) => (
    <div className="page">
      <style>{STYLE}</style>
      <Field f={f.name} as={A.TextField}>
        <A.Input />
      </Field>
      <Field
        f={f.quantity}
        as={A.NumberField}
        value={f.quantity.value ?? Number.NaN}
        onChange={(value) => f.quantity.set(toNumber(value))}
      >
        <A.Group>
          <A.Button slot="decrement">-</A.Button>
          <A.Input />
          <A.Button slot="increment">+</A.Button>
        </A.Group>
      </Field>
      <Select f={f.country} />
      <Field f={f.city} as={A.ComboBox}>
        <div>
          <A.Input />
          <A.Button>▼</A.Button>
        </div>
        <Options f={f.city} />
      </Field>
      <Select f={f.toppings} selectionMode="multiple" />
      <Check f={f.terms} as={A.Checkbox} />
      <Check f={f.newsletter} as={A.Switch} />
      <Field f={f.delivery} as={A.RadioGroup}>
        {f.delivery.options.map((o) => (
          <A.Radio key={o} value={o}>
            <div className="mark" />
            {o}
          </A.Radio>
        ))}
      </Field>
      <A.Slider step={5} value={f.volume.value} onChange={f.volume.set} isDisabled={f.volume.disabled}>
        <A.Label>{f.volume.label}</A.Label>
        <A.SliderOutput />
        <A.SliderTrack>
          <A.SliderThumb />
        </A.SliderTrack>
      </A.Slider>
      <Field
        f={f.arrival}
        as={A.DateField}
        value={f.arrival.value ? parseDate(f.arrival.value) : null}
        onChange={(day) => f.arrival.set(day?.toString())}
      >
        <A.DateInput>{(segment) => <A.DateSegment segment={segment} />}</A.DateInput>
      </Field>
      <A.Tabs selectedKey={f.tab.value} onSelectionChange={f.tab.set}>
        <A.TabList aria-label="Account">
          {TABS.map(({ title }) => (
            <A.Tab key={title} id={title}>
              {title}
            </A.Tab>
          ))}
        </A.TabList>
        {TABS.map(({ title, text }) => (
          <A.TabPanel key={title} id={title}>
            {text}
          </A.TabPanel>
        ))}
      </A.Tabs>
      <A.DisclosureGroup
        allowsMultipleExpanded
        expandedKeys={f.sections.value}
        onExpandedChange={(keys) => f.sections.set([...keys])}
      >
        {SECTIONS.map(({ title, text }) => (
          <A.Disclosure key={title} id={title}>
            <A.Heading>
              <A.Button slot="trigger">{title}</A.Button>
            </A.Heading>
            <A.DisclosurePanel>{text}</A.DisclosurePanel>
          </A.Disclosure>
        ))}
      </A.DisclosureGroup>
      <A.DialogTrigger isOpen={f.dialog.value} onOpenChange={f.dialog.set}>
        <A.Button isDisabled={f.dialog.disabled}>{f.dialog.label}</A.Button>
        <A.Modal>
          <A.Dialog>
            <A.Heading slot="title">{DIALOG.title}</A.Heading>
            <p>{DIALOG.text}</p>
            <A.Button slot="close">{DIALOG.close}</A.Button>
          </A.Dialog>
        </A.Modal>
      </A.DialogTrigger>
      <A.MenuTrigger>
        <A.Button>{f.command.label}</A.Button>
        <A.Popover>
          <A.Menu onAction={(key) => f.command.set(key)}>
            {COMMANDS.map((c) => (
              <A.MenuItem key={c} id={c}>
                {c}
              </A.MenuItem>
            ))}
          </A.Menu>
        </A.Popover>
      </A.MenuTrigger>
      <A.Table aria-label="Products">
        <A.TableHeader>
          <A.Column isRowHeader>Product</A.Column>
          <A.Column>Stock</A.Column>
          <A.Column>Status</A.Column>
          <A.Column />
        </A.TableHeader>
        <A.TableBody>
          {f.rows.value.map((r) => (
            <A.Row key={r.product}>
              <A.Cell>{r.product}</A.Cell>
              <A.Cell>{r.stock}</A.Cell>
              <A.Cell>{r.status}</A.Cell>
              <A.Cell>
                <A.Button onPress={() => f.rows.remove(r)}>Remove</A.Button>
              </A.Cell>
            </A.Row>
          ))}
        </A.TableBody>
      </A.Table>
    </div>
  ),
  { lacks: ['required country'], dateFormat: 'M/d/yyyy' },
);
