import '@arco-design/web-react/dist/css/arco.css';
import * as A from '@arco-design/web-react';
import english from '@arco-design/web-react/es/locale/en-US';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS } from './shared/react.js';

const Field = ({ f, as: Control, ...more }) => (
  <A.Form.Item label={f.label} required={f.required} validateStatus={f.invalid ? 'error' : undefined} help={f.error}>
    <Control value={f.value ?? undefined} onChange={(value) => f.set(value ?? null)} disabled={f.disabled} {...more} />
  </A.Form.Item>
);
const Choice = ({ f, ...more }) => <Field f={f} as={A.Select} placeholder="Choose one" options={f.options} {...more} />;

mount((f) => (
  <A.ConfigProvider locale={english}>
    <A.Form layout="vertical">
      <div className="page">
        <Field f={f.name} as={A.Input} />
        <Field f={f.quantity} as={A.InputNumber} />
        <Choice f={f.country} />
        <Choice f={f.city} showSearch />
        <Choice f={f.toppings} mode="multiple" />
        <A.Checkbox checked={f.terms.value} disabled={f.terms.disabled} onChange={(on) => f.terms.set(on)}>
          {f.terms.label}
        </A.Checkbox>
        <Field f={f.newsletter} as={A.Switch} checked={f.newsletter.value} />
        <Field f={f.delivery} as={A.Radio.Group} options={f.delivery.options} />
        <Field f={f.volume} as={A.Slider} step={5} />
        <Field f={f.arrival} as={A.DatePicker} />
        <A.Tabs activeTab={f.tab.value} onChange={f.tab.set}>
          {TABS.map(({ title, text }) => (
            <A.Tabs.TabPane key={title} title={title}>
              {text}
            </A.Tabs.TabPane>
          ))}
        </A.Tabs>
        <A.Collapse activeKey={f.sections.value} onChange={(_, open) => f.sections.set(open)}>
          {SECTIONS.map(({ title, text }) => (
            <A.Collapse.Item key={title} name={title} header={title}>
              {text}
            </A.Collapse.Item>
          ))}
        </A.Collapse>
        <A.Button disabled={f.dialog.disabled} onClick={() => f.dialog.set(true)}>
          {f.dialog.label}
        </A.Button>
        <A.Modal
          title={DIALOG.title}
          visible={f.dialog.value}
          cancelText={DIALOG.close}
          onCancel={() => f.dialog.set(false)}
        >
          {DIALOG.text}
        </A.Modal>
        <A.Dropdown
          trigger="click"
          droplist={
            <A.Menu onClickMenuItem={(key) => f.command.set(key)}>
              {COMMANDS.map((c) => (
                <A.Menu.Item key={c}>{c}</A.Menu.Item>
              ))}
            </A.Menu>
          }
        >
          <A.Button>{f.command.label}</A.Button>
        </A.Dropdown>
        <A.Table
          size="small"
          rowKey="product"
          data={f.rows.value}
          pagination={false}
          columns={[
            { title: 'Product', dataIndex: 'product' },
            { title: 'Stock', dataIndex: 'stock' },
            { title: 'Status', dataIndex: 'status', render: (status) => <A.Tag>{status}</A.Tag> },
            { dataIndex: 'remove', render: (_, r) => <A.Button onClick={() => f.rows.remove(r)}>Remove</A.Button> },
          ]}
        />
      </div>
    </A.Form>
  </A.ConfigProvider>
));
