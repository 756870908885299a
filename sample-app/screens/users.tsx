import { Hono } from 'hono';
import { findUser, type User } from '../data/model.ts';
import { Actions, Form, Go, Input, Post, Select, Submit } from '../ui/controls.tsx';
import { Confirm, Message } from '../ui/display.tsx';
import { show } from '../ui/frame.tsx';
import { PagedTable } from '../ui/table.tsx';
import { type Env, field, isUnchanged, redirectWithNotice, update, type Visit, write } from '../visit.ts';
import { adminOnly, NO_CHANGE, notFound } from './refusals.tsx';

const codes = ['CUSR', 'COUSRLSC'] as const;
const LABELS = { userId: 'User ID', password: 'Password', firstName: 'First Name', lastName: 'Last Name' };

const userType = (user: User): string => (user.admin ? 'Admin' : 'User');

function list(c: Visit) {
  const { data, fields, bugs } = c.var;
  const deletable = (user: User) => !(bugs.has('delete-button-missing') && user.id === 'USER0002');
  return show(
    c,
    { codes, title: 'Users', subtitle: 'Manage who can sign on' },
    <>
      <Actions>
        <Go label="Add User" to="/users/add" />
      </Actions>
      <PagedTable
        path="/users"
        fields={fields}
        rows={data.users}
        columns={{
          'User ID': (user) => user.id,
          'First Name': (user) => user.firstName,
          'Last Name': (user) => user.lastName,
          'User Type': userType,
          Actions: (user) => (
            <Actions>
              <Go as="link" label="Edit" to={`/users/${user.id}/edit`} />
              {deletable(user) && <Go label="Delete" to={`/users/${user.id}/delete`} />}
            </Actions>
          ),
        }}
      />
    </>,
  );
}

function form(c: Visit, user?: User, error?: string) {
  const saved = user && { userId: user.id, firstName: user.firstName, lastName: user.lastName, type: userType(user) };
  const values = { ...saved, ...c.var.fields };
  return show(
    c,
    user
      ? { codes, title: 'Edit User', subtitle: 'Leave the password blank to keep it' }
      : { codes, title: 'Add User' },
    <Form action={c.req.path}>
      <Message kind="error" text={error} />
      <Input label={LABELS.userId} name="userId" values={values} maxlength={8} readonly={Boolean(user)} />
      <Input label={LABELS.password} name="password" type="password" maxlength={8} />
      <Input label={LABELS.firstName} name="firstName" values={values} maxlength={20} />
      <Input label={LABELS.lastName} name="lastName" values={values} maxlength={20} />
      <Select label="User Type" name="type" values={values} options={['User', 'Admin']} />
      <Actions>
        <Submit label={user ? 'Update User' : 'Create User'} />
        <Go label="Back" to="/users" />
      </Actions>
    </Form>,
  );
}

function missing(c: Visit, names: (keyof typeof LABELS)[]): string | undefined {
  const name = names.find((candidate) => !field(c, candidate));
  return name && `${LABELS[name]} is required`;
}

const entered = (c: Visit): Omit<User, 'id'> => ({
  password: field(c, 'password').toUpperCase(),
  firstName: field(c, 'firstName'),
  lastName: field(c, 'lastName'),
  admin: field(c, 'type') === 'Admin',
});

function create(c: Visit) {
  const id = field(c, 'userId').toUpperCase();
  const refuse = (error: string) => form(c, undefined, error);
  const error = missing(c, ['userId', 'password', 'firstName', 'lastName']);
  if (error) return refuse(error);
  if (!/^[A-Z0-9]{1,8}$/.test(id)) return refuse('User ID must be up to 8 letters or digits');
  if (findUser(c.var.data, id) && !c.var.bugs.has('duplicate-user-accepted')) return refuse('User ID already exists');
  write(c, (data) => {
    data.users = [...data.users, { id, ...entered(c) }].sort((a, b) => a.id.localeCompare(b.id));
  });
  return redirectWithNotice(c, '/users', `User ${id} created successfully`);
}

function save(c: Visit, user: User) {
  const error = missing(c, ['firstName', 'lastName']);
  if (error) return form(c, user, error);
  const typed = entered(c);
  const changes = { ...typed, password: typed.password || user.password };
  if (isUnchanged(user, changes)) return form(c, user, NO_CHANGE);
  update(c, (data) => findUser(data, user.id), c.var.bugs.has('blank-password-saved') ? typed : changes);
  return redirectWithNotice(c, '/users', `User ${user.id} updated successfully`);
}

function confirmDelete(c: Visit, user: User, error?: string) {
  return show(
    c,
    { codes, title: 'Delete User' },
    <Confirm
      title="Confirm Deletion"
      yes={<Post label="Yes, Delete" action={c.req.path} />}
      no={<Go label="No, Cancel" to="/users" />}
    >
      <p>{`Are you sure you want to delete user ${user.id}?`}</p>
      <Message kind="error" text={error} />
    </Confirm>,
  );
}

function remove(c: Visit, user: User) {
  if (user.id === c.var.user?.id) return confirmDelete(c, user, 'You cannot delete your own user');
  const index = c.var.data.users.indexOf(user) - (c.var.bugs.has('wrong-user-deleted') ? 1 : 0);
  write(c, (data) => data.users.splice(index, 1));
  return redirectWithNotice(c, '/users', `User ${user.id} deleted successfully`);
}

const withUser = (handler: typeof save) => (c: Visit) => {
  const user = findUser(c.var.data, c.req.param('id') ?? '');
  return user ? handler(c, user) : notFound(c, 'User ID');
};

export const users = new Hono<Env>()
  .use(async (c, next) =>
    c.var.user?.admin || c.var.bugs.has('users-unguarded') ? next() : adminOnly(c, { codes, title: 'Users' }),
  )
  .get('/', list)
  .get('/add', (c) => form(c))
  .post('/add', create)
  .get('/:id/edit', withUser(form))
  .post('/:id/edit', withUser(save))
  .get('/:id/delete', withUser(confirmDelete))
  .post('/:id/delete', withUser(remove));
