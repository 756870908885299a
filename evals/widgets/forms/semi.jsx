import * as S from '@douyinfe/semi-ui';
import english from '@douyinfe/semi-ui/lib/es/locale/source/en_GB';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS, toNumber } from './shared/react.js';

const Field = ({ f, as: Control, ...more }) => (
  <S.Form.Slot label={{ text: f.label, name: f.id, required: f.required }} error={f.error && { error: f.error }}>
    <Control
      id={f.id}
      value={f.value ?? undefined}
      onChange={f.set}
      disabled={f.disabled}
      validateStatus={f.invalid ? 'error' : undefined}
      {...more}
    />
  </S.Form.Slot>
);
const Choice = ({ f, ...more }) => (
  <Field
    f={f}
    as={S.Select}
    style={{ width: '100%' }}
    placeholder="Choose one"
    optionList={f.options.map((value) => ({ value, label: value }))}
    {...more}
  />
);

mount((f) => (
  <S.LocaleProvider locale={english}>
    <div className="page">
      <Field f={f.name} as={S.Input} />
      <Field f={f.quantity} as={S.InputNumber} onChange={(value) => f.quantity.set(toNumber(value))} />
      <Choice f={f.country} />
      <Choice f={f.city} filter />
      <Choice f={f.toppings} multiple />
      <S.Checkbox checked={f.terms.value} disabled={f.terms.disabled} onChange={(e) => f.terms.set(e.target.checked)}>
        {f.terms.label}
      </S.Checkbox>
      <Field f={f.newsletter} as={S.Switch} checked={f.newsletter.value} />
      <Field
        f={f.delivery}
        as={S.RadioGroup}
        options={f.delivery.options}
        onChange={(e) => f.delivery.set(e.target.value)}
      />
      <Field f={f.volume} as={S.Slider} step={5} />
      <Field f={f.arrival} as={S.DatePicker} onChange={(_, text) => f.arrival.set(text)} />
      <S.Tabs activeKey={f.tab.value} onChange={f.tab.set}>
        {TABS.map(({ title, text }) => (
          <S.TabPane key={title} tab={title} itemKey={title}>
            {text}
          </S.TabPane>
        ))}
      </S.Tabs>
      <S.Collapse activeKey={f.sections.value} onChange={f.sections.set}>
        {SECTIONS.map(({ title, text }) => (
          <S.Collapse.Panel key={title} header={title} itemKey={title}>
            {text}
          </S.Collapse.Panel>
        ))}
      </S.Collapse>
      <S.Button disabled={f.dialog.disabled} onClick={() => f.dialog.set(true)}>
        {f.dialog.label}
      </S.Button>
      <S.Modal
        title={DIALOG.title}
        visible={f.dialog.value}
        cancelText={DIALOG.close}
        onCancel={() => f.dialog.set(false)}
      >
        {DIALOG.text}
      </S.Modal>
      <S.Dropdown
        trigger="click"
        clickToHide
        menu={COMMANDS.map((name) => ({ node: 'item', name, onClick: () => f.command.set(name) }))}
      >
        <S.Button>{f.command.label}</S.Button>
      </S.Dropdown>
      <S.Table
        size="small"
        rowKey="product"
        dataSource={f.rows.value}
        pagination={false}
        columns={[
          { title: 'Product', dataIndex: 'product' },
          { title: 'Stock', dataIndex: 'stock' },
          { title: 'Status', dataIndex: 'status', render: (status) => <S.Tag>{status}</S.Tag> },
          { dataIndex: 'remove', render: (_, r) => <S.Button onClick={() => f.rows.remove(r)}>Remove</S.Button> },
        ]}
      />
    </div>
  </S.LocaleProvider>
));
