import * as B from '@base-ui/react';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS } from './shared/react.js';

// The library has no looks of its own.
const STYLES = `body { font: 15px sans-serif }
.field { display: grid; gap: 4px } .problem { color: #c00 }
.box { border: 1px solid #999; padding: 6px; background: #fff; min-height: 18px; text-align: left }
.mark { display: inline-block; width: 16px; height: 16px; border: 1px solid #555; margin-right: 6px }
.mark[data-checked], .thumb { background: #246 } .thumb { width: 16px; height: 16px }
.track { height: 4px; background: #ccc; margin: 10px 0 } [role=tab][data-active] { font-weight: bold }
.veil { position: fixed; inset: 0; background: #0005 } .sheet { position: fixed; top: 30%; left: 40%; padding: 24px }`;

const Field = ({ f, children, nativeLabel = true }) => (
  <B.Field.Root className="field" disabled={f.disabled} invalid={f.invalid}>
    <B.Field.Label nativeLabel={nativeLabel} render={nativeLabel ? undefined : <div />}>
      {f.label}
    </B.Field.Label>
    {children}
    <B.Field.Error className="problem" match={f.invalid}>
      {f.error}
    </B.Field.Error>
  </B.Field.Root>
);
const Popup = ({ of: Kit, children }) => (
  <Kit.Portal>
    <Kit.Positioner>
      <Kit.Popup className="box">{children}</Kit.Popup>
    </Kit.Positioner>
  </Kit.Portal>
);
const Choice = ({ f, multiple }) => (
  <Field f={f} nativeLabel={false}>
    <B.Select.Root multiple={multiple} required={f.required} value={f.value} onValueChange={f.set}>
      <B.Select.Trigger className="box">
        <B.Select.Value placeholder="Choose one" />
      </B.Select.Trigger>
      <Popup of={B.Select}>
        {f.options.map((o) => (
          <B.Select.Item key={o} value={o}>
            <B.Select.ItemText>{o}</B.Select.ItemText>
          </B.Select.Item>
        ))}
      </Popup>
    </B.Select.Root>
  </Field>
);
const Check = ({ f, as: Control }) => (
  <B.Field.Root disabled={f.disabled}>
    <B.Field.Label>
      <Control className="mark" checked={f.value} onCheckedChange={f.set} />
      {f.label}
    </B.Field.Label>
  </B.Field.Root>
);

mount(
  (f) => (
    <div className="page">
      <style>{STYLES}</style>
      <Field f={f.name}>
        <B.Input className="box" required={f.name.required} value={f.name.value} onValueChange={f.name.set} />
      </Field>
      <Field f={f.quantity}>
        <B.NumberField.Root required={f.quantity.required} value={f.quantity.value} onValueChange={f.quantity.set}>
          <B.NumberField.Group>
            <B.NumberField.Decrement>−</B.NumberField.Decrement>
            <B.NumberField.Input className="box" />
            <B.NumberField.Increment>+</B.NumberField.Increment>
          </B.NumberField.Group>
        </B.NumberField.Root>
      </Field>
      <Choice f={f.country} />
      <Field f={f.city}>
        <B.Combobox.Root
          items={f.city.options}
          required={f.city.required}
          value={f.city.value}
          onValueChange={f.city.set}
        >
          <B.Combobox.Input className="box" />
          <Popup of={B.Combobox}>
            <B.Combobox.List>
              {(o) => (
                <B.Combobox.Item key={o} value={o}>
                  {o}
                </B.Combobox.Item>
              )}
            </B.Combobox.List>
          </Popup>
        </B.Combobox.Root>
      </Field>
      <Choice f={f.toppings} multiple />
      <Check f={f.terms} as={B.Checkbox.Root} />
      <Check f={f.newsletter} as={B.Switch.Root} />
      <B.Fieldset.Root
        render={<B.RadioGroup disabled={f.delivery.disabled} value={f.delivery.value} onValueChange={f.delivery.set} />}
      >
        <B.Fieldset.Legend>{f.delivery.label}</B.Fieldset.Legend>
        {f.delivery.options.map((o) => (
          // biome-ignore lint/a11y/noLabelWithoutControl: the radio button draws an input
          <label key={o}>
            <B.Radio.Root className="mark" value={o} />
            {o}
          </label>
        ))}
      </B.Fieldset.Root>
      <Field f={f.volume}>
        <B.Slider.Root step={5} value={f.volume.value} onValueChange={f.volume.set}>
          <B.Slider.Control>
            <B.Slider.Track className="track">
              <B.Slider.Thumb className="thumb" />
            </B.Slider.Track>
          </B.Slider.Control>
        </B.Slider.Root>
      </Field>
      <Field f={f.arrival}>
        <B.Input className="box" type="date" value={f.arrival.value} onValueChange={f.arrival.set} />
      </Field>
      <B.Tabs.Root value={f.tab.value} onValueChange={f.tab.set}>
        <B.Tabs.List>
          {TABS.map(({ title }) => (
            <B.Tabs.Tab key={title} value={title}>
              {title}
            </B.Tabs.Tab>
          ))}
        </B.Tabs.List>
        {TABS.map(({ title, text }) => (
          <B.Tabs.Panel key={title} value={title}>
            {text}
          </B.Tabs.Panel>
        ))}
      </B.Tabs.Root>
      <B.Accordion.Root multiple value={f.sections.value} onValueChange={f.sections.set}>
        {SECTIONS.map(({ title, text }) => (
          <B.Accordion.Item key={title} value={title}>
            <B.Accordion.Header>
              <B.Accordion.Trigger>{title}</B.Accordion.Trigger>
            </B.Accordion.Header>
            <B.Accordion.Panel>{text}</B.Accordion.Panel>
          </B.Accordion.Item>
        ))}
      </B.Accordion.Root>
      <B.Dialog.Root open={f.dialog.value} onOpenChange={f.dialog.set}>
        <B.Dialog.Trigger disabled={f.dialog.disabled}>{f.dialog.label}</B.Dialog.Trigger>
        <B.Dialog.Portal>
          <B.Dialog.Backdrop className="veil" />
          <B.Dialog.Popup className="box sheet">
            <B.Dialog.Title>{DIALOG.title}</B.Dialog.Title>
            <B.Dialog.Description>{DIALOG.text}</B.Dialog.Description>
            <B.Dialog.Close>{DIALOG.close}</B.Dialog.Close>
          </B.Dialog.Popup>
        </B.Dialog.Portal>
      </B.Dialog.Root>
      <B.Menu.Root>
        <B.Menu.Trigger>{f.command.label}</B.Menu.Trigger>
        <Popup of={B.Menu}>
          {COMMANDS.map((c) => (
            <B.Menu.Item key={c} onClick={() => f.command.set(c)}>
              {c}
            </B.Menu.Item>
          ))}
        </Popup>
      </B.Menu.Root>
    </div>
  ),
  { lacks: ['rows'] },
);
