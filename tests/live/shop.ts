import { onCleanup } from '../support/cleanups.ts';
import { startSite } from '../support/site.ts';

export const PASSWORD = 'tr0ub4dor-3';

const SIGN_IN = `<title>Sign in</title><h1>Welcome</h1><form method="post" action="/login">
  <p><label>Name <input name="name"></label><p><label>Password <input name="password" type="password"></label>
  <p><button>Sign in</button></form>`;

const SHOP = `<title>Shop</title><h1>Shop</h1><p>Everything here is made by hand, and sent within the week.</p>
  <p id="cart">Cart: empty</p><div role="status"></div>
  <table><tr><th>Item<th>Price<th></tr>
    <tr><td>Lamp<td>$12<td><button onclick="add('Lamp')">Add</button></tr>
    <tr><td>Desk<td>$90<td><button onclick="add('Desk')">Add</button></tr></table>
  <p><button onclick="fetch('/pay', {method: 'POST'}).then(() => console.error('No till'))">Pay</button>
  <script>function add(item) {
    cart.textContent = 'Cart: ' + item;
    document.querySelector('[role=status]').textContent = item + ' added';
  }</script>`;

export async function startShop(password = PASSWORD) {
  const site = await startSite({
    '/': SIGN_IN,
    '/login': ({ body }) =>
      new URLSearchParams(body).get('password') === password
        ? new Response(null, { status: 303, headers: { location: '/shop', 'set-cookie': 'in=1' } })
        : SIGN_IN,
    '/shop': ({ headers }) => (headers.cookie ? SHOP : SIGN_IN),
    '/open': SHOP,
    '/pay': () => new Response('', { status: 500 }),
    '/seed': '<h1>Seeded</h1>',
    '/wipe': '<h1>Wiped</h1>',
  });
  onCleanup(site.close);
  return site;
}
