import {
  Button,
  Checkbox,
  Collapse,
  DatePicker,
  Dropdown,
  Form,
  Input,
  InputNumber,
  Modal,
  Radio,
  Select,
  Slider,
  Switch,
  Table,
  Tabs,
  Tag,
} from 'antd';
import dayjs from 'dayjs';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS } from './shared/react.js';

const Field = ({ f, as: Control, ...more }) => (
  <Form.Item
    label={f.label}
    htmlFor={f.id}
    required={f.required}
    validateStatus={f.invalid ? 'error' : ''}
    help={f.error}
  >
    <Control id={f.id} value={f.value} onChange={f.set} disabled={f.disabled} {...more} />
  </Form.Item>
);
const Choice = ({ f, ...more }) => (
  <Field f={f} as={Select} placeholder="Choose one" options={f.options.map((value) => ({ value }))} {...more} />
);
const panels = (list) => list.map(({ title, text }) => ({ key: title, label: title, children: text }));

mount((f) => (
  <Form layout="vertical" className="page" style={{ padding: 24 }}>
    <Field f={f.name} as={Input} onChange={(e) => f.name.set(e.target.value)} />
    <Field f={f.quantity} as={InputNumber} />
    <Choice f={f.country} />
    <Choice f={f.city} showSearch />
    <Choice f={f.toppings} mode="multiple" />
    <Checkbox checked={f.terms.value} disabled={f.terms.disabled} onChange={(e) => f.terms.set(e.target.checked)}>
      {f.terms.label}
    </Checkbox>
    <Field f={f.newsletter} as={Switch} />
    <Field
      f={f.delivery}
      as={Radio.Group}
      options={f.delivery.options}
      onChange={(e) => f.delivery.set(e.target.value)}
    />
    <Field f={f.volume} as={Slider} step={5} />
    <Field
      f={f.arrival}
      as={DatePicker}
      value={f.arrival.value && dayjs(f.arrival.value)}
      onChange={(_, text) => f.arrival.set(text)}
    />
    <Tabs activeKey={f.tab.value} onChange={f.tab.set} items={panels(TABS)} />
    <Collapse activeKey={f.sections.value} onChange={f.sections.set} items={panels(SECTIONS)} />
    <Button disabled={f.dialog.disabled} onClick={() => f.dialog.set(true)}>
      {f.dialog.label}
    </Button>
    <Modal title={DIALOG.title} open={f.dialog.value} cancelText={DIALOG.close} onCancel={() => f.dialog.set(false)}>
      {DIALOG.text}
    </Modal>
    <Dropdown
      trigger={['click']}
      menu={{ items: COMMANDS.map((key) => ({ key, label: key })), onClick: ({ key }) => f.command.set(key) }}
    >
      <Button>{f.command.label}</Button>
    </Dropdown>
    <Table
      size="small"
      rowKey="product"
      dataSource={f.rows.value}
      pagination={false}
      columns={[
        { title: 'Product', dataIndex: 'product' },
        { title: 'Stock', dataIndex: 'stock' },
        { title: 'Status', render: (r) => <Tag>{r.status}</Tag> },
        { render: (r) => <Button onClick={() => f.rows.remove(r)}>Remove</Button> },
      ]}
    />
  </Form>
));
