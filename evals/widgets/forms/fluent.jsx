import * as F from '@fluentui/react-components';
import { useState } from 'react';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS, toNumber } from './shared/react.js';

const Field = ({ f, as: Control, ...more }) => (
  <F.Field label={f.label} required={f.required} validationMessage={f.error}>
    <Control value={f.value} onChange={(_, { value }) => f.set(value)} disabled={f.disabled} {...more} />
  </F.Field>
);
const Check = ({ f, as: Control }) => (
  <Control label={f.label} checked={f.value} disabled={f.disabled} onChange={(_, { checked }) => f.set(checked)} />
);

function Choice({ f, as = F.Dropdown, multiselect }) {
  const [query, setQuery] = useState();
  const chosen = [f.value ?? []].flat();
  const choose = (_, { selectedOptions }) => {
    f.set(multiselect ? selectedOptions : (selectedOptions[0] ?? null));
    setQuery(undefined);
  };
  return (
    <Field
      f={f}
      as={as}
      multiselect={multiselect}
      placeholder="Choose one"
      value={query ?? chosen.join(', ')}
      selectedOptions={chosen}
      onOptionSelect={choose}
      onChange={(e) => setQuery(e.target.value)}
      onBlur={() => setQuery(undefined)}
    >
      {f.options
        .filter((o) => o.toLowerCase().includes(query?.toLowerCase() ?? ''))
        .map((o) => (
          <F.Option key={o}>{o}</F.Option>
        ))}
    </Field>
  );
}

mount((f) => (
  <F.FluentProvider theme={F.webLightTheme}>
    <div className="page">
      <Field f={f.name} as={F.Input} />
      <Field
        f={f.quantity}
        as={F.SpinButton}
        onChange={(_, { value, displayValue }) => f.quantity.set(toNumber(value ?? displayValue))}
      />
      <Choice f={f.country} />
      <Choice f={f.city} as={F.Combobox} />
      <Choice f={f.toppings} multiselect />
      <Check f={f.terms} as={F.Checkbox} />
      <Check f={f.newsletter} as={F.Switch} />
      <Field f={f.delivery} as={F.RadioGroup} layout="horizontal" value={f.delivery.value ?? ''}>
        {f.delivery.options.map((o) => (
          <F.Radio key={o} value={o} label={o} />
        ))}
      </Field>
      <Field f={f.volume} as={F.Slider} step={5} />
      <Field f={f.arrival} as={F.Input} type="date" />
      <div>
        <F.TabList selectedValue={f.tab.value} onTabSelect={(_, { value }) => f.tab.set(value)}>
          {TABS.map(({ title }) => (
            <F.Tab key={title} value={title}>
              {title}
            </F.Tab>
          ))}
        </F.TabList>
        <div role="tabpanel">{TABS.find(({ title }) => title === f.tab.value).text}</div>
      </div>
      <F.Accordion
        multiple
        collapsible
        openItems={f.sections.value}
        onToggle={(_, { openItems }) => f.sections.set(openItems)}
      >
        {SECTIONS.map(({ title, text }) => (
          <F.AccordionItem key={title} value={title}>
            <F.AccordionHeader>{title}</F.AccordionHeader>
            <F.AccordionPanel>{text}</F.AccordionPanel>
          </F.AccordionItem>
        ))}
      </F.Accordion>
      <F.Dialog open={f.dialog.value} onOpenChange={(_, { open }) => f.dialog.set(open)}>
        <F.DialogTrigger disableButtonEnhancement>
          <F.Button disabled={f.dialog.disabled}>{f.dialog.label}</F.Button>
        </F.DialogTrigger>
        <F.DialogSurface>
          <F.DialogBody>
            <F.DialogTitle>{DIALOG.title}</F.DialogTitle>
            <F.DialogContent>{DIALOG.text}</F.DialogContent>
            <F.DialogActions>
              <F.DialogTrigger disableButtonEnhancement>
                <F.Button>{DIALOG.close}</F.Button>
              </F.DialogTrigger>
            </F.DialogActions>
          </F.DialogBody>
        </F.DialogSurface>
      </F.Dialog>
      <F.Menu>
        <F.MenuTrigger disableButtonEnhancement>
          <F.MenuButton>{f.command.label}</F.MenuButton>
        </F.MenuTrigger>
        <F.MenuPopover>
          <F.MenuList>
            {COMMANDS.map((c) => (
              <F.MenuItem key={c} onClick={() => f.command.set(c)}>
                {c}
              </F.MenuItem>
            ))}
          </F.MenuList>
        </F.MenuPopover>
      </F.Menu>
      <F.Table size="small">
        <F.TableHeader>
          <F.TableRow>
            {['Product', 'Stock', 'Status', ''].map((h) => (
              <F.TableHeaderCell key={h}>{h}</F.TableHeaderCell>
            ))}
          </F.TableRow>
        </F.TableHeader>
        <F.TableBody>
          {f.rows.value.map((r) => (
            <F.TableRow key={r.product}>
              <F.TableCell>
                <F.TableCellLayout>{r.product}</F.TableCellLayout>
              </F.TableCell>
              <F.TableCell>{r.stock}</F.TableCell>
              <F.TableCell>
                <F.Badge>{r.status}</F.Badge>
              </F.TableCell>
              <F.TableCell>
                <F.Button size="small" onClick={() => f.rows.remove(r)}>
                  Remove
                </F.Button>
              </F.TableCell>
            </F.TableRow>
          ))}
        </F.TableBody>
      </F.Table>
    </div>
  </F.FluentProvider>
));
