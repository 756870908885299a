const NAVIGATION =
  '<nav><a href="/app/">Home</a> <a href="/app/items">Items</a> <a href="/app/reports">Reports</a> <a href="/app/help">Help</a></nav>';
const redirect = (location) => new Response(null, { status: 303, headers: { location } });
const page = (heading, body = '') => `${NAVIGATION}<main><h1>${heading}</h1>${body}</main>`;

/** A small app that keeps its data for as long as it lives, as most test environments do. */
export function pantry() {
  const data = { items: ['Rice', 'Beans', 'Flour'], owner: 'Ann' };
  const row = (name) =>
    `<tr><td>${name}</td><td>Fresh</td><td><button onclick="ask('${name}')">Delete</button></td></tr>`;
  const items = () =>
    page(
      'Stock',
      `<table><tr><th>Name</th><th>Status</th><th>Actions</th></tr>${data.items.map(row).join('')}</table>
      <form method="post" action="/app/add"><label>New item <input name="name"></label><button>Add</button></form>
      <dialog><form method="post" action="/app/delete"><input type="hidden" name="name" id="doomed">
      <button>Confirm</button><button formmethod="dialog">Cancel</button></form></dialog>
      <script>function ask(name) { doomed.value = name; document.querySelector('dialog').showModal(); }</script>`,
    );
  const signIn = (error = '') =>
    `<h1>Sign in</h1>${error}<form method="post"><label>Password <input type="password" name="password"></label><button>Sign in</button></form>`;
  const field = (body, name) => new URLSearchParams(body).get(name);
  const pages = {
    '/app/': () =>
      page(
        'Pantry',
        `<p>Basket: <span id="basket">0</span></p><p>Owner: ${data.owner}</p><button onclick="basket.textContent++">Buy</button>`,
      ),
    '/app/items': items,
    '/app/reports': page('Reports', '<p>Order: A-17</p><p>State: Shipped</p><p>Key: Pending, Shipped, Lost</p>'),
    '/app/help': page('Manual'),
    '/app/admin': () => redirect('/app/login'),
    '/app/login': ({ method, body }) => {
      if (method === 'GET') return signIn();
      return field(body, 'password') === 'sesame' ? redirect('/app/') : signIn('<p role="alert">Try again</p>');
    },
    '/app/owner': ({ method, body }) => {
      if (method === 'POST') data.owner = field(body, 'owner');
      return page(
        'Settings',
        `<form method="post"><label>Owner <input name="owner" value="${data.owner}"></label><button>Save</button></form>`,
      );
    },
    '/app/add': ({ body }) => data.items.push(field(body, 'name')) && redirect('/app/items'),
    '/app/delete': ({ body }) => {
      data.items = data.items.filter((name) => name !== field(body, 'name'));
      return redirect('/app/items');
    },
  };
  return { data, pages };
}
