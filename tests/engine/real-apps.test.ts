import { expect, it } from 'vitest';
import { useEngine } from '../support/engine.ts';

// Habits of real apps that once gave a wrong verdict.

const engine = useEngine();
const note = (request) => new Response('', { status: request.method === 'DELETE' ? 200 : 404 });
const deleting = (path) => ({
  '/': `<h1>Notes</h1><p id=p>Cake</p><p>No notes found</p><button id=b>Delete</button><script>
    b.onclick = () => fetch('/notes/1', { method: 'DELETE' }).then(() => fetch('${path}')).then(() => p.remove())</script>`,
  '/notes/1': note,
  '/notes': note,
});
const DELETE = ['Click "Delete"', '"Cake" is not shown'];

it.concurrent.each([
  [
    'a path goes on in the page that its first link opens',
    { '/': '<a href=/orders>Orders</a>', '/orders': '<a href=/rows>Content</a>', '/rows': '<h1>Rows</h1>' },
    ['Go to Orders > Content', '"Rows" is shown'],
    'passed',
  ],
  [
    'a click on an item of a tree lands on its link',
    `<ul role=tree><li role=treeitem><a href=# onclick="o.textContent='Open'">Events</a></ul><p id=o></p>`,
    ['Click "Events"', '"Open" is shown'],
    'passed',
  ],
  [
    'a tab may be larger than the empty link in it',
    `<div title=Files style="width:40px;height:40px" onclick="o.textContent='Open'"><a href=#f></a></div><p id=o></p>`,
    ['Click "Files"', '"Open" is shown'],
    'passed',
  ],
  ['an app may ask again for what it has deleted', deleting('/notes/1'), DELETE, 'passed'],
  ['but its list must still arrive', deleting('/notes'), DELETE, 'inconclusive'],
  [
    'the menu is not "the list"',
    '<nav><ul><li><a href=/>Home</a></ul></nav><table><tr><th>Name<tr><td>Cake</table>',
    ['The list does not contain "Cake"'],
    'failed',
  ],
  ['a search box is not "the editor"', '<input aria-label=Search>', ['The editor is shown'], 'inconclusive'],
])('%s', async (_, pages, lines, status) => {
  const result = await engine.run(pages, lines, { stepTimeoutMs: 1000 });
  expect(result.status, result.reason).toBe(status);
});
