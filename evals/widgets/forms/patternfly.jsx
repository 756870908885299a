import '@patternfly/react-core/dist/styles/base.css';
import * as P from '@patternfly/react-core';
import { Table, Tbody, Td, Th, Thead, Tr } from '@patternfly/react-table';
import { useState } from 'react';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS, toggled, toNumber } from './shared/react.js';

const Field = ({ f, children, ...more }) => (
  <P.FormGroup label={f.label} fieldId={f.id} isRequired={f.required} {...more}>
    {children}
    {f.error && (
      <P.FormHelperText>
        <P.HelperText>
          <P.HelperTextItem variant="error">{f.error}</P.HelperTextItem>
        </P.HelperText>
      </P.FormHelperText>
    )}
  </P.FormGroup>
);
const Text = ({ f, parse = String, ...more }) => (
  <Field f={f}>
    <P.TextInput
      id={f.id}
      value={f.value ?? ''}
      isDisabled={f.disabled}
      isRequired={f.required}
      validated={f.invalid ? 'error' : 'default'}
      onChange={(_, value) => f.set(parse(value))}
      {...more}
    />
  </Field>
);

function Choice({ f, multiple, typeahead }) {
  const [isOpen, setOpen] = useState(false);
  const [query, setQuery] = useState();
  const chosen = [f.value ?? []].flat();
  const open = (wanted) => {
    setOpen(wanted);
    setQuery(undefined);
  };
  const choose = (_, value) => {
    f.set(multiple ? toggled(chosen, value) : value);
    open(Boolean(multiple));
  };
  const toggle = (ref) => (
    <P.MenuToggle
      ref={ref}
      id={typeahead ? undefined : f.id}
      variant={typeahead ? 'typeahead' : 'default'}
      isFullWidth
      isExpanded={isOpen}
      isDisabled={f.disabled}
      status={f.invalid ? 'danger' : undefined}
      onClick={() => open(!isOpen)}
    >
      {typeahead ? (
        <P.TextInputGroup isPlain isDisabled={f.disabled}>
          <P.TextInputGroupMain
            inputId={f.id}
            role="combobox"
            placeholder="Choose one"
            isExpanded={isOpen}
            value={query ?? f.value ?? ''}
            onClick={() => setOpen(true)}
            onChange={(_, text) => {
              setQuery(text);
              setOpen(true);
            }}
          />
        </P.TextInputGroup>
      ) : (
        chosen.join(', ') || 'Choose one'
      )}
    </P.MenuToggle>
  );
  return (
    <Field f={f}>
      <P.Select
        role={multiple ? 'menu' : 'listbox'}
        variant={typeahead ? 'typeahead' : 'default'}
        isOpen={isOpen}
        selected={f.value}
        onSelect={choose}
        onOpenChange={open}
        toggle={toggle}
      >
        <P.SelectList>
          {f.options
            .filter((o) => o.toLowerCase().includes(query?.toLowerCase() ?? ''))
            .map((o) => (
              <P.SelectOption key={o} value={o} hasCheckbox={multiple} isSelected={chosen.includes(o)}>
                {o}
              </P.SelectOption>
            ))}
        </P.SelectList>
      </P.Select>
    </Field>
  );
}

const Check = ({ f, as: Control }) => (
  <Control id={f.id} label={f.label} isChecked={f.value} isDisabled={f.disabled} onChange={(_, on) => f.set(on)} />
);

function Commands({ f }) {
  const [isOpen, setOpen] = useState(false);
  const toggle = (ref) => (
    <P.MenuToggle ref={ref} isExpanded={isOpen} onClick={() => setOpen(!isOpen)}>
      {f.label}
    </P.MenuToggle>
  );
  return (
    <P.Dropdown isOpen={isOpen} onOpenChange={setOpen} onSelect={() => setOpen(false)} toggle={toggle}>
      <P.DropdownList>
        {COMMANDS.map((c) => (
          <P.DropdownItem key={c} onClick={() => f.set(c)}>
            {c}
          </P.DropdownItem>
        ))}
      </P.DropdownList>
    </P.Dropdown>
  );
}

mount((f) => (
  <P.Form>
    <div className="page">
      <Text f={f.name} />
      <Text f={f.quantity} type="number" parse={toNumber} />
      <Choice f={f.country} />
      <Choice f={f.city} typeahead />
      <Choice f={f.toppings} multiple />
      <Check f={f.terms} as={P.Checkbox} />
      <Check f={f.newsletter} as={P.Switch} />
      <Field f={f.delivery} role="radiogroup" isInline>
        {f.delivery.options.map((o, at) => (
          <P.Radio
            key={o}
            id={`way-${at}`}
            name="delivery"
            label={o}
            isChecked={o === f.delivery.value}
            isDisabled={f.delivery.disabled}
            onChange={() => f.delivery.set(o)}
          />
        ))}
      </Field>
      <Field f={f.volume}>
        <P.Slider
          step={5}
          value={f.volume.value}
          isDisabled={f.volume.disabled}
          onChange={(_, to) => f.volume.set(to)}
        />
      </Field>
      <Field f={f.arrival}>
        <P.DatePicker
          inputProps={{ id: 'arrival' }}
          value={f.arrival.value}
          isDisabled={f.arrival.disabled}
          onChange={(_, text) => f.arrival.set(text)}
        />
      </Field>
      <div>
        <P.Tabs activeKey={f.tab.value} onSelect={(_, key) => f.tab.set(key)}>
          {TABS.map(({ title, text }) => (
            <P.Tab key={title} eventKey={title} title={<P.TabTitleText>{title}</P.TabTitleText>}>
              {text}
            </P.Tab>
          ))}
        </P.Tabs>
      </div>
      <P.Accordion asDefinitionList={false}>
        {SECTIONS.map(({ title, text }) => (
          <P.AccordionItem key={title} isExpanded={f.sections.value.includes(title)}>
            <P.AccordionToggle id={title} onClick={() => f.sections.set(toggled(f.sections.value, title))}>
              {title}
            </P.AccordionToggle>
            <P.AccordionContent>{text}</P.AccordionContent>
          </P.AccordionItem>
        ))}
      </P.Accordion>
      <P.Button isDisabled={f.dialog.disabled} onClick={() => f.dialog.set(true)}>
        {f.dialog.label}
      </P.Button>
      <P.Modal variant="small" isOpen={f.dialog.value} onClose={() => f.dialog.set(false)} aria-label={DIALOG.title}>
        <P.ModalHeader title={DIALOG.title} />
        <P.ModalBody>{DIALOG.text}</P.ModalBody>
        <P.ModalFooter>
          <P.Button onClick={() => f.dialog.set(false)}>{DIALOG.close}</P.Button>
        </P.ModalFooter>
      </P.Modal>
      <div>
        <Commands f={f.command} />
      </div>
      <Table variant="compact" gridBreakPoint="">
        <Thead>
          <Tr>
            {['Product', 'Stock', 'Status'].map((h) => (
              <Th key={h}>{h}</Th>
            ))}
            <Th screenReaderText="Row commands" />
          </Tr>
        </Thead>
        <Tbody>
          {f.rows.value.map((r) => (
            <Tr key={r.product}>
              <Td dataLabel="Product">{r.product}</Td>
              <Td dataLabel="Stock">{r.stock}</Td>
              <Td dataLabel="Status">
                <P.Label>{r.status}</P.Label>
              </Td>
              <Td>
                <P.Button variant="link" isInline onClick={() => f.rows.remove(r)}>
                  Remove
                </P.Button>
              </Td>
            </Tr>
          ))}
        </Tbody>
      </Table>
    </div>
  </P.Form>
));
