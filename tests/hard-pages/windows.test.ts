import { describe, expect, it } from 'vitest';
import { useEngine } from '../support/engine.ts';
import { page, verdictOf, worksEveryWay } from './ways.ts';

const engine = useEngine();

const CLOSED_FORM = `<div id=host><span>Send</span></div><script>
  const root = host.attachShadow({ mode: 'closed' });
  root.innerHTML = '<label>Card <input></label><button><slot></slot></button>';
  root.querySelector('button').onclick = () => top.postMessage('Paid with ' + root.querySelector('input').value, '*');</script>`;

const WINDOWS = {
  'a closed shadow root in a sandboxed frame, in a frame of another site, below the fold': {
    pages: {
      '/': page(`<div style="height: 2000px"></div><iframe id=f height=300></iframe>
        <script>f.src = 'http://localhost:' + location.port + '/outer'</script>`),
      '/outer':
        '<p>Checkout</p><iframe sandbox=allow-scripts src=/inner style="border: 9px solid; padding: 7px"></iframe>',
      '/inner': CLOSED_FORM,
    },
    steps: [
      ['Type 4242 into the Card field', 'Card'],
      ['Click "Send"', 'Send'],
    ],
    expected: '"Paid with 4242" is shown',
    broken: ['<button>', '<button disabled>'],
  },
  'a lazy frame without scripts': {
    pages: {
      '/': '<div style="height: 9000px">Top</div><iframe loading=lazy sandbox src=/inner></iframe>',
      '/inner': '<a href=/next>More</a>',
      '/next': 'The rest',
    },
    steps: [['Click "More"', 'More']],
    expected: '"The rest" is shown',
    broken: ['href=/next', 'href=#'],
  },
  'a popup that closes itself': {
    pages: {
      '/': page(`<button onclick="window.open('/consent', 'consent', 'width=300,height=300')">Connect</button>`),
      '/consent': `<button onclick="opener.say('Connected'); window.close()">Allow</button>`,
    },
    steps: [
      ['Click Connect', 'Connect'],
      ['Click "Allow"', 'Allow'],
    ],
    expected: '"Connected" is shown',
    broken: ['window.open', 'String'],
  },
  'a new tab, and the way back': {
    pages: { '/': '<h1>Shop</h1><a href=/help target=_blank>Help</a>', '/help': '<h1>Manual</h1>' },
    steps: [['Click Help', 'Help'], 'Switch back to the original tab', 'Switch to the new tab'],
    expected: 'The heading is "Manual"',
    broken: ['target=_blank', ''],
  },
  'a confirm from a timer, then a prompt': {
    pages: page(
      `<button onclick="setTimeout(() => confirm('Keep it?') || say('Now ' + prompt('New name?')))">Rename</button>`,
    ),
    steps: [['Click Rename', 'Rename'], 'Dismiss the confirmation', 'Answer the prompt with "Oak"'],
    expected: '"Now Oak" is shown',
    broken: ["confirm('Keep it?')", 'true'],
  },
};

describe.concurrent('frames, tabs and dialogs', () => {
  it.each(Object.entries(WINDOWS))('%s', (_, example) => worksEveryWay(engine, example));

  it('reads and accepts an alert, but only once', async () => {
    const html = `<button onclick="alert('Saved')">Save</button>`;
    const lines = ['Click Save', 'Wait 0.1 seconds', 'Expect: The browser alert says "Saved"', 'Accept the alert'];
    const { evidence } = await engine.run(html, [...lines, 'Accept the alert']);
    expect(evidence.lines.map(({ status }) => status)).toEqual(['passed', 'passed', 'passed', 'passed', 'failed']);
  });

  it('takes the wordings that people use for dialogs, menus and icons', async () => {
    const html =
      page(`<p oncontextmenu="menu.hidden = false; return false">a.txt</p><button onclick="say('Wrong')">Rename</button>
      <ul id=menu role=menu hidden><li role=menuitem onclick="named = prompt('Name?')">Rename</ul>
      <button onclick="confirm('Sure?') || say('Kept ' + named)"><i class="fa fa-trash"></i></button>`);
    const result = await engine.run(html, [
      'Right-click on "a.txt"',
      'Select "Rename" from the context menu',
      'Type "b.txt" in the prompt and click OK',
      'Click the trash icon',
      'Click Cancel on the confirm dialog',
      'Expect: "Kept b.txt" is shown',
    ]);
    expect(verdictOf(result)).toMatch(/^passed/);
  });

  it.each([
    ["setTimeout(() => window.open('/bill'), 200)", /^passed/],
    ['', /^inconclusive\/ambiguous.*Switch to tab 2/],
  ])('does not take an earlier tab for the new one, after a click that runs "%s"', async (script, verdict) => {
    const pages = {
      '/': `<a href=/bill target=_blank>May</a><button onclick="${script}">June</button>`,
      '/bill': '<h1>Invoice</h1>',
    };
    const steps = ['Click May', 'Switch back to the original tab', 'Click June', 'Switch to the new tab'];
    expect(verdictOf(await engine.run(pages, [...steps, 'Expect: "Invoice" is shown']))).toMatch(verdict);
  });

  it('names a confirm that the test leaves open', async () => {
    const html = `<button onclick="confirm('Sure?')">Delete</button>`;
    const result = await engine.run(html, ['Click Delete', 'Expect: "Lamp" is not shown']);
    expect(verdictOf(result)).toMatch(/^failed.*dialog is open, saying "Sure\?"/);
  });
});

describe.concurrent('browser options', () => {
  it('sets the device, locale, time zone and colour scheme', async () => {
    const html = `<button style="margin: 2500px 0 0 1200px" onclick="this.textContent = [screen.width, navigator.maxTouchPoints, (1.5).toLocaleString(),
      new Date(0).getHours(), matchMedia('(prefers-color-scheme: dark)').matches].join(' ')">Show</button>`;
    const browser = { device: 'mobile', locale: 'de-DE', timezone: 'Asia/Tokyo', colorScheme: 'dark' };
    const result = await engine.run(html, ['Click Show', 'Expect: "375 1 1,5 9 true" is shown'], { browser });
    expect(verdictOf(result)).toMatch(/^passed/);
  });

  it.each([{ timezone: 'Mars/Base' }, { locale: 'de_DE' }, { device: 'toaster' }])('refuses %o', async (browser) => {
    expect(await engine.run('', ['Reload'], { browser })).toMatchObject({ cause: 'precondition' });
  });

  it('sends credentials and headers to the app, and not along a redirect to another origin', async () => {
    const heard = [];
    const challenge = () => new Response('Who?', { status: 401, headers: { 'www-authenticate': 'Basic' } });
    const other = await engine.site({ '/': ({ headers }) => heard.push(headers) && 'Other' });
    const pages = {
      '/': ({ headers }) =>
        headers.authorization === `Basic ${btoa('sam:pw')}`
          ? new Response(null, { status: 302, headers: { location: '/home', 'set-cookie': 'id=7' } })
          : challenge(),
      '/home': ({ headers }) =>
        `Team ${headers['x-team']} ${headers.cookie}<iframe src=/away></iframe><iframe src=${other.url}></iframe><script src=/away></script>`,
      '/away': () => Response.redirect(other.url),
    };
    const browser = { basicAuth: { username: 'sam', password: 'pw' }, headers: { 'X-Team': 'blue' } };
    const result = await engine.run(pages, ['Expect: "Team blue id=7" is shown'], { browser });
    expect(verdictOf(result)).toMatch(/^passed/);
    expect(heard).toHaveLength(3);
    expect(JSON.stringify(heard)).not.toMatch(/x-team|authorization|plainproof/);
  });
});
