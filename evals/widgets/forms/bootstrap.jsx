import 'bootstrap/dist/css/bootstrap.min.css';
import { Accordion, Button, Dropdown, Form, Modal, Tab, Table, Tabs } from 'react-bootstrap';
import { COMMANDS, DIALOG, mount, SECTIONS, TABS, toNumber } from './shared/react.js';

const Field = ({ f, as: Control = Form.Control, parse = String, ...more }) => (
  <Form.Group controlId={f.id}>
    <Form.Label>{f.label}</Form.Label>
    <Control
      value={f.value ?? ''}
      onChange={(e) => f.set(parse(e.target.value))}
      disabled={f.disabled}
      required={f.required}
      isInvalid={f.invalid}
      {...more}
    />
    <Form.Control.Feedback type="invalid">{f.error}</Form.Control.Feedback>
  </Form.Group>
);
const Check = ({ f, type }) => (
  <Form.Check
    type={type}
    id={f.id}
    label={f.label}
    checked={f.value}
    disabled={f.disabled}
    onChange={(e) => f.set(e.target.checked)}
  />
);

mount(
  (f) => (
    <div className="page">
      <Field f={f.name} />
      <Field f={f.quantity} type="number" parse={toNumber} />
      <Field f={f.country} as={Form.Select} parse={(text) => text || null}>
        <option value="">Choose one</option>
        {f.country.options.map((o) => (
          <option key={o}>{o}</option>
        ))}
      </Field>
      <Check f={f.terms} type="checkbox" />
      <Check f={f.newsletter} type="switch" />
      <fieldset>
        <legend>{f.delivery.label}</legend>
        {f.delivery.options.map((o) => (
          <Form.Check
            key={o}
            type="radio"
            name="delivery"
            id={o}
            label={o}
            disabled={f.delivery.disabled}
            checked={f.delivery.value === o}
            onChange={() => f.delivery.set(o)}
          />
        ))}
      </fieldset>
      <Field f={f.volume} as={Form.Range} parse={Number} step={5} />
      <Field f={f.arrival} type="date" />
      <div>
        <Tabs activeKey={f.tab.value} onSelect={f.tab.set}>
          {TABS.map(({ title, text }) => (
            <Tab key={title} eventKey={title} title={title}>
              {text}
            </Tab>
          ))}
        </Tabs>
      </div>
      <Accordion alwaysOpen activeKey={f.sections.value} onSelect={f.sections.set}>
        {SECTIONS.map(({ title, text }) => (
          <Accordion.Item key={title} eventKey={title}>
            <Accordion.Header>{title}</Accordion.Header>
            <Accordion.Body>{text}</Accordion.Body>
          </Accordion.Item>
        ))}
      </Accordion>
      <Button disabled={f.dialog.disabled} onClick={() => f.dialog.set(true)}>
        {f.dialog.label}
      </Button>
      <Modal show={f.dialog.value} onHide={() => f.dialog.set(false)}>
        <Modal.Header>
          <Modal.Title>{DIALOG.title}</Modal.Title>
        </Modal.Header>
        <Modal.Body>{DIALOG.text}</Modal.Body>
        <Modal.Footer>
          <Button onClick={() => f.dialog.set(false)}>{DIALOG.close}</Button>
        </Modal.Footer>
      </Modal>
      <Dropdown onSelect={f.command.set}>
        <Dropdown.Toggle>{f.command.label}</Dropdown.Toggle>
        <Dropdown.Menu>
          {COMMANDS.map((c) => (
            <Dropdown.Item key={c} eventKey={c}>
              {c}
            </Dropdown.Item>
          ))}
        </Dropdown.Menu>
      </Dropdown>
      <Table>
        <thead>
          <tr>
            <th>Product</th>
            <th>Stock</th>
            <th>Status</th>
            <th />
          </tr>
        </thead>
        <tbody>
          {f.rows.value.map((r) => (
            <tr key={r.product}>
              <td>{r.product}</td>
              <td>{r.stock}</td>
              <td>{r.status}</td>
              <td>
                <Button onClick={() => f.rows.remove(r)}>Remove</Button>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  ),
  { lacks: ['city', 'toppings'] },
);
