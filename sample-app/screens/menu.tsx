import { Hono } from 'hono';
import { Actions, Form, Go, Input, Submit } from '../ui/controls.tsx';
import { Message } from '../ui/display.tsx';
import { show } from '../ui/frame.tsx';
import { useLook } from '../ui/look.ts';
import { type Env, field, type Visit } from '../visit.ts';

type Option = [label: string, path: string];

const OPTIONS: Option[] = [
  ['01. Account View', '/accounts'],
  ['02. Account Update', '/accounts'],
  ['03. Credit Card List', '/cards'],
  ['04. Credit Card View', '/cards'],
  ['05. Credit Card Update', '/cards'],
  ['06. Transaction List', '/transactions'],
  ['07. Transaction View', '/transactions'],
  ['08. Transaction Add', '/transactions/add'],
  ['09. Transaction Reports', '/reports'],
  ['10. Bill Payment', '/billing'],
];

const ADMIN_OPTIONS: Option[] = [
  ['11. User List (Security)', '/users'],
  ['12. User Add (Security)', '/users/add'],
  ['13. Batch Operations', '/batch'],
];

function optionsFor({ var: { user, bugs } }: Visit): Option[] {
  const options = user?.admin ? [...OPTIONS, ...ADMIN_OPTIONS] : OPTIONS;
  return bugs.has('menu-option-misrouted') ? options.with(9, ['10. Bill Payment', '/reports']) : options;
}

function Menu({ options, error }: { options: Option[]; error?: string }) {
  const { named } = useLook();
  return (
    <>
      <ul class={named('options')}>
        {options.map(([label, to]) => (
          <li>
            <Go as="link" label={label} to={to} />
          </li>
        ))}
      </ul>
      <Form action="/menu">
        <div class={named('highlight')}>
          <Input label="Please select an option :" name="option" maxlength={2} autofocus />
        </div>
        <Actions>
          <Submit label="ENTER=Continue" />
        </Actions>
      </Form>
      <Message kind="error" text={error} />
    </>
  );
}

function page(c: Visit, error?: string) {
  const title = c.var.user?.admin ? 'Admin Menu' : 'Main Menu';
  return show(c, { codes: ['CM00', 'COMEN01C'], title }, <Menu options={optionsFor(c)} error={error} />);
}

export const menu = new Hono<Env>()
  .get('/', (c) => page(c))
  .post('/', (c) => {
    const chosen = optionsFor(c).find(([label]) => label.startsWith(`${field(c, 'option').padStart(2, '0')}.`));
    return chosen ? c.redirect(chosen[1], 303) : page(c, 'Please enter a valid option number.');
  });
