import type { PropsWithChildren } from 'hono/jsx';
import { Actions, Form, Input, Submit } from '../ui/controls.tsx';
import { Message } from '../ui/display.tsx';
import { field, type Visit } from '../visit.ts';

/** A search by account id, above its results. Only an admin gets results without giving an id. */
export function AccountSearch({ c, children }: PropsWithChildren<{ c: Visit }>) {
  const { user, fields } = c.var;
  const allowed = user?.admin || field(c, 'accountId') !== '';
  return (
    <>
      <Form action={c.req.path} method="get">
        <Input label="Account ID" name="accountId" values={fields} maxlength={11} />
        <Actions>
          <Submit label="Search" />
        </Actions>
      </Form>
      {allowed ? children : 'accountId' in fields && <Message kind="error" text="Account ID is required" />}
    </>
  );
}
