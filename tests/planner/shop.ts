import { startSite } from '../support/site.ts';

export const PASSWORD = 'hunter2-Secret';
export const SECRET_ENV = { PLAINPROOF_SECRET_PASSWORD: PASSWORD, PLAINPROOF_STEP_TIMEOUT: '1' };

const redirect = (location, headers = {}) => new Response(null, { status: 303, headers: { location, ...headers } });
const form = (message = '') => `<h1>Sign in</h1><p role=alert>${message}</p><form method=post action=/login>
  <label>Email <input name=email></label><label>Password <input type=password name=password></label>
  <button>Sign in</button></form>`;

/** A small shop behind a login. Its Lamp shows a shipping cost of $7.00. */
export async function startShop() {
  const notes = [];
  const member = (page) => (request) => {
    const user = /user=(\w+)/.exec(request.headers.cookie ?? '')?.[1];
    return user ? page({ ...request, user }) : redirect('/');
  };
  const site = await startSite({
    '/': form(),
    '/login': ({ body }) => {
      const { email, password } = Object.fromEntries(new URLSearchParams(body));
      if (!email || !password) return form('Fill in both fields');
      if (password !== PASSWORD) return form('Wrong email or password');
      return redirect('/home', { 'set-cookie': `user=${email}` });
    },
    '/home': member(
      ({
        user,
      }) => `<h1>Welcome ${user}</h1><p>Your key is ${PASSWORD}</p><nav><a href=/items>Items</a> <a href=/notes>Notes</a>
        <a href=/lookup>Lookup</a> ${user === 'root' ? '<a href=/staff>Staff</a>' : ''} <a href=/logout>Leave</a></nav>`,
    ),
    '/items': member(
      () => `<h1>Items</h1><table><tr><th>Item code<th>Name<th>
        <tr style="cursor:pointer" onclick="location='/item'"><td>L-1<td>Lamp<td><a href="/items/1/delete">x</a></table>
        <button onclick="fetch('/seen', {method: 'POST'})">Show more</button>`,
    ),
    '/item': member(() => '<h1>Lamp</h1><dl><dt>Shipping<dd>$7.00<dt>Price<dd>$1,020.50</dl>'),
    '/lookup': member(
      ({ url }) => `<h1>${url.searchParams.get('code') === 'L-1' ? 'Found Lamp' : 'Lookup'}</h1>
        <form><label>Item code <input name=code></label><button>Find</button></form>`,
    ),
    '/staff': member(() => '<h1>Staff</h1>'),
    '/notes': member(({ method, body }) => {
      if (method === 'POST') notes.push(new URLSearchParams(body).get('text'));
      return `<h1>Notes</h1><dl><dt>Count<dd>${notes.length}</dl><form method=post><label>Text <input name=text></label><button>Save</button></form>`;
    }),
    '/logout': () => redirect('/', { 'set-cookie': 'user=; max-age=0' }),
  });
  return { ...site, notes };
}

export const signIn = (password) => [
  'Type {{user}} into the "Email" field',
  `Type ${password} into the "Password" field`,
  'Click the "Sign in" button',
];

export const WRONG_PASSWORD = {
  title: 'A wrong password is refused',
  steps: signIn('"nope"'),
  expected: ['An error says "Wrong email or password"'],
  negative: true,
};
