import { expect, it } from 'vitest';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();
const failures = { capture: { timeline: 'failures' }, stepTimeoutMs: 300 };
const pictureOf = (result, line) =>
  result.attachments.find(({ name }) => name === result.evidence.lines[line - 1].screenshot)?.base64;
const json = (body, status) => Response.json(body, { status });

/** Where each kind of outline is in a picture, as [left, top], to within ten pixels. */
async function outlinesIn(base64) {
  const page = await engine.browser.newPage();
  const found = await page.evaluate(async (source) => {
    const image = await createImageBitmap(await (await fetch(`data:image/jpeg;base64,${source}`)).blob());
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    const corners = {};
    for (let at = 0; at < data.length; at += 4) {
      const leader = [0, 1, 2].find((part) =>
        [0, 1, 2].every((other) => other === part || data[at + part] > data[at + other] + 50),
      );
      const [x, y] = [(at / 4) % image.width, Math.floor(at / 4 / image.width)];
      const name = ['red', 'green', 'blue'][leader];
      if (name) corners[name] = [Math.min(x, corners[name]?.[0] ?? x), corners[name]?.[1] ?? y];
    }
    return corners;
  }, base64);
  await page.close();
  return Object.fromEntries(
    Object.entries(found).map(([name, corner]) => [name, corner.map((at) => Math.round((at + 5) / 20) * 20)]),
  );
}

const at = (left, top) => `style="position:absolute;margin:0;outline:0;left:${left}px;top:${top}px"`;
const blog = () => ({
  '/': `<button ${at(200, 100)} onclick="location='/new'">New post</button>`,
  '/new': `<h1 ${at(400, 40)}>Write</h1><input aria-label=Slug ${at(100, 200)}><p role=alert ${at(40, 500)}></p>
    <button ${at(300, 300)}>Publish</button><script>
    document.querySelector('button').onclick = async () => {
      const body = JSON.stringify({ slug: document.querySelector('input').value, pin: 'x1' });
      const post = (path) => fetch(path, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
      await Promise.all([fetch('/api/tags'), post('/api/posts'), post('/graphql')]);
      console.error('Publishing failed');
      document.querySelector('p').textContent = 'Something went wrong';
      setTimeout(() => document.querySelector('p').remove(), 200);
    }</script>`,
  '/api/tags': () => json([], 200),
  '/api/posts': () => json({ error: 'The slug is taken', access_token: 'Zx81kQ0pLm55TTa9' }, 409),
  '/graphql': () => json({ errors: [{ message: 'Duplicate key' }] }, 200),
});
const publish = ['Click "New post"', 'The heading is "Write"', 'Type hello into the Slug field', 'Click "Publish"'];

it('checks that read one page each have their own outline, and the scrolling that their own line needs', async () => {
  const page = `<h1 ${at(400, 40)}>Write</h1><button ${at(200, 100)}>Save</button><button ${at(100, 2000)}>Send</button>`;
  const checks = ['The heading is "Write"', 'The Save button is enabled', 'The Send button is enabled'];
  const result = await engine.run(page, [...checks, checks[1], '"Saved" is shown'], failures);
  const outlines = [];
  for (const line of [1, 2, 3, 4]) outlines.push((await outlinesIn(pictureOf(result, line))).green);
  expect(outlines).toEqual([
    [400, 40],
    [200, 100],
    [100, 700],
    [200, 100],
  ]);
});

it('a failure has each line with its element outlined, and the cause beside the line that met it', async () => {
  const result = await engine.run(blog(), [...publish, 'The heading is "Published"'], failures);
  const { lines, failedRequests, notes } = result.evidence;
  expect([result.status, notes]).toEqual(['failed', undefined]);
  expect(lines.map(({ drawn }) => drawn)).toEqual(['before', 'after', 'after', 'before', undefined]);
  const outlines = [];
  for (const line of [1, 2, 3, 4]) outlines.push(await outlinesIn(pictureOf(result, line)));
  expect(outlines).toEqual([{ blue: [200, 100] }, { green: [400, 40] }, { blue: [100, 200] }, { blue: [300, 300] }]);

  expect(lines.map(({ messages }) => messages)).toEqual([
    undefined,
    undefined,
    undefined,
    ['Something went wrong'],
    undefined,
  ]);
  expect(lines[3].consoleErrors).toContain('Publishing failed');
  expect(lines[3].requests.map(({ status, failed }) => [status, failed])).toEqual([
    [200, undefined],
    [409, true],
    [200, true],
  ]);
  expect(failedRequests).toMatchObject([
    {
      sent: '{"slug":"hello","pin":"{{hidden.value}}"}',
      body: '{"error":"The slug is taken","access_token":"{{hidden.access_token}}"}',
    },
    { body: expect.stringContaining('Duplicate key') },
  ]);
  // Drawing runs none of the app's scripts, and opens none of its pages.
  expect(result.site.requests.toSorted()).toEqual([
    'GET /',
    'GET /api/tags',
    'GET /new',
    'POST /api/posts',
    'POST /graphql',
  ]);
});

it('a pass has no timeline unless it is asked for, and a check that held is never outlined in red', async () => {
  const lines = publish.slice(0, 2);
  const plain = await engine.run(blog(), lines, failures);
  expect(plain.attachments.map(({ name }) => name)).toEqual(['final.jpg']);
  for (const capture of [{ timeline: 'all' }, { stepScreenshots: true }]) {
    const result = await engine.run(blog(), lines, { capture });
    expect(await outlinesIn(pictureOf(result, 2))).toEqual({ green: [400, 40] });
  }
});

it('a redrawn page looks as the real one did', async () => {
  const pages = {
    '/': `<link rel=stylesheet href=/site.css><style id=made></style><h1>Styled</h1><img src=/logo.svg><x-card>Slotted</x-card>
      <svg width=40 height=40><circle cx=20 cy=20 r=15 fill=teal /></svg><input><input type=checkbox><select><option>A<option>B</select>
      <div id=pane style="height:40px;overflow:hidden"><p>One<p>Two<p>Three</div><iframe src=/inner></iframe><dialog>Open</dialog><script>
      made.sheet.insertRule('h1 { background: gold }');
      customElements.define('x-card', class extends HTMLElement { connectedCallback() {
        this.attachShadow({ mode: 'closed' }).innerHTML = '<style>b { color: purple }</style><b><slot></slot></b>' } });
      const [field, box] = document.querySelectorAll('input');
      [field.value, box.checked, document.querySelector('select').value, pane.scrollTop] = ['Typed', true, 'B', 40];
      document.querySelector('dialog').showModal();
      document.activeElement.blur();</script>`,
    '/inner': '<h2>In a frame</h2>',
    '/site.css': () =>
      new Response(':not(:defined) { display: none } body { background: wheat } dialog { outline: 0 }', {
        headers: { 'content-type': 'text/css' },
      }),
    '/logo.svg': () =>
      new Response(
        '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="30"><rect width="30" height="30"/></svg>',
        { headers: { 'content-type': 'image/svg+xml' } },
      ),
  };
  const result = await engine.run(pages, ['Wait 1 second', 'The URL ends with /'], { capture: { timeline: 'all' } });
  expect(result.evidence.notes).toBeUndefined();
  expect(pictureOf(result, 2) === result.attachments.find(({ name }) => name === 'final.jpg').base64).toBe(true);
});

it('a page whose styles are gone gets no picture, and the evidence says so', async () => {
  let served = 0;
  const css = () =>
    new Response('p { margin: 0 }', {
      status: served++ ? 404 : 200,
      headers: { 'content-type': 'text/css', 'cache-control': 'no-store' },
    });
  const result = await engine.run(
    { '/': '<link rel=stylesheet href=/a.css><p>Hi', '/a.css': css },
    ['"Hi" is shown', '"Bye" is shown'],
    failures,
  );
  expect(result.evidence).toMatchObject({ notes: ['No picture could be drawn for step 1.'], failedRequests: [] });
});

it('a value that proves to be a secret later is painted over in the earlier pictures, frames included', async () => {
  const run = (value) => {
    const shown = `<p style="font-family:monospace;width:200px">${value}</p>`;
    const pages = {
      '/': `<h1>Start</h1>${shown}<iframe src=/inner></iframe><a href=/login>Next</a>`,
      '/inner': shown,
      '/login': '<label>Word <input type=password></label>',
    };
    const lines = ['The heading is "Start"', 'Click "Next"', `Type ${value} into the Word field`, '"Welcome" is shown'];
    return engine.run(pages, lines, failures);
  };
  const [one, other] = [await run('tulip-4821'), await run('daisy-9073')];
  expect(JSON.stringify(one.evidence)).not.toContain('tulip');
  for (const line of [1, 2, 3]) {
    expect(pictureOf(one, line)).toBeDefined();
    expect(pictureOf(one, line) === pictureOf(other, line)).toBe(true);
  }
});
