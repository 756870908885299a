import { Hono } from 'hono';
import { findUser } from '../data/model.ts';
import { Actions, Form, Submit } from '../ui/controls.tsx';
import { Message, Text } from '../ui/display.tsx';
import { show } from '../ui/frame.tsx';
import { useLook } from '../ui/look.ts';
import { type Env, field, signOff, signOn, type Visit } from '../visit.ts';

const BANKNOTE = `+==========================================+
| (1)      CARDDEMO  RESERVE  NOTE     (1) |
|                  .----.                  |
|   $$$           ( o  o )           $$$   |
|   $$$            \\ -- /            $$$   |
|                  /|__|\\                  |
| (1)            ONE DOLLAR            (1) |
+==========================================+`;

/** As on the original screen, nothing but position ties the label to its input. */
function LooseField({ label, ...input }: { label: string; name: string; type: string; value?: string }) {
  const { named, worded, restructured, library } = useLook();
  const control = <input maxlength={8} {...input} />;
  return (
    <div class={named('field')}>
      <span class={named('label')}>{`${worded(label)}:`}</span>
      {restructured || library ? <div class={named('control')}>{control}</div> : control}
    </div>
  );
}

function form(c: Visit, error?: string) {
  c.set('user', undefined);
  return show(
    c,
    { codes: ['CC00', 'COSGN00C'], title: 'Sign-on' },
    <>
      <pre aria-hidden="true">{BANKNOTE}</pre>
      <Text tone="prompt">Type your User ID and Password, then press ENTER:</Text>
      <Form action="/">
        <LooseField label="User ID" name="userId" type="text" value={field(c, 'userId')} />
        <LooseField label="Password" name="password" type="password" />
        <Actions>
          <Submit label="ENTER=Sign-on" />
        </Actions>
      </Form>
      <Message kind="error" text={error} />
    </>,
  );
}

export const signOnScreen = new Hono<Env>()
  .get('/', (c) => form(c))
  .post('/', async (c) => {
    const { data, bugs } = c.var;
    const password = field(c, 'password').toUpperCase();
    if (!field(c, 'userId') || !password) return form(c, 'Please enter both User ID and Password.');
    const user = findUser(data, field(c, 'userId'));
    if (!user || (user.password !== password && !bugs.has('any-password'))) {
      return form(c, bugs.has('generic-login-error') ? 'Login failed' : 'Invalid User ID or Password.');
    }
    await signOn(c, user);
    return c.redirect('/menu', 303);
  })
  .post('/signoff', (c) => {
    if (!c.var.bugs.has('signoff-keeps-session')) signOff(c);
    return c.redirect('/', 303);
  });
