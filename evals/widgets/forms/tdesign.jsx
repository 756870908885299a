import 'tdesign-react/dist/tdesign.css';
import * as T from 'tdesign-react';
import english from 'tdesign-react/es/locale/en_US';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS, toNumber } from './shared/react.js';

// An item with no name leaves the value to the app, and its wrapper keeps the item from taking the control over.
const Field = ({ f, as: Control, ...more }) => (
  <T.Form.FormItem label={f.label} requiredMark={f.required} status={f.invalid ? 'error' : undefined} tips={f.error}>
    <div style={{ width: '100%' }}>
      <Control
        value={f.value ?? ''}
        onChange={(value) => f.set(value)}
        disabled={f.disabled}
        status={f.invalid ? 'error' : undefined}
        {...more}
      />
    </div>
  </T.Form.FormItem>
);
const optionsOf = ({ options }) => options.map((value) => ({ value, label: value }));
const Choice = ({ f, ...more }) => <Field f={f} as={T.Select} options={optionsOf(f)} {...more} />;

mount((f) => (
  <T.ConfigProvider globalConfig={english}>
    <T.Form labelAlign="top">
      <div className="page" style={{ fontFamily: 'sans-serif' }}>
        <Field f={f.name} as={T.Input} />
        <Field f={f.quantity} as={T.InputNumber} onChange={(value) => f.quantity.set(toNumber(value ?? null))} />
        <Choice f={f.country} />
        <Choice f={f.city} filterable />
        <Choice f={f.toppings} multiple />
        <T.Checkbox checked={f.terms.value} disabled={f.terms.disabled} onChange={(on) => f.terms.set(on)}>
          {f.terms.label}
        </T.Checkbox>
        <Field f={f.newsletter} as={T.Switch} />
        <Field f={f.delivery} as={T.Radio.Group} options={optionsOf(f.delivery)} />
        <Field f={f.volume} as={T.Slider} step={5} />
        <Field f={f.arrival} as={T.DatePicker} allowInput />
        <T.Tabs value={f.tab.value} onChange={(title) => f.tab.set(title)}>
          {TABS.map(({ title, text }) => (
            <T.Tabs.TabPanel key={title} value={title} label={title}>
              {text}
            </T.Tabs.TabPanel>
          ))}
        </T.Tabs>
        <T.Collapse value={f.sections.value} onChange={(open) => f.sections.set(open)}>
          {SECTIONS.map(({ title, text }) => (
            <T.Collapse.Panel key={title} value={title} header={title}>
              {text}
            </T.Collapse.Panel>
          ))}
        </T.Collapse>
        <T.Button disabled={f.dialog.disabled} onClick={() => f.dialog.set(true)}>
          {f.dialog.label}
        </T.Button>
        <T.Dropdown
          trigger="click"
          options={COMMANDS.map((value) => ({ value, content: value }))}
          onClick={({ value }) => f.command.set(value)}
        >
          <T.Button variant="outline">{f.command.label}</T.Button>
        </T.Dropdown>
        <T.Table
          size="small"
          rowKey="product"
          data={f.rows.value}
          columns={[
            { title: 'Product', colKey: 'product' },
            { title: 'Stock', colKey: 'stock' },
            { title: 'Status', colKey: 'status', cell: ({ row }) => <T.Tag>{row.status}</T.Tag> },
            {
              colKey: 'remove',
              cell: ({ row }) => <T.Button size="small" content="Remove" onClick={() => f.rows.remove(row)} />,
            },
          ]}
        />
      </div>
    </T.Form>
    <T.Dialog
      header={DIALOG.title}
      visible={f.dialog.value}
      cancelBtn={DIALOG.close}
      onClose={() => f.dialog.set(false)}
    >
      {DIALOG.text}
    </T.Dialog>
  </T.ConfigProvider>
));
