import { describe, expect, it } from 'vitest';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();
const quick = { stepTimeoutMs: 300 };
const status =
  (code, body = '') =>
  () =>
    new Response(body, { status: code, headers: { 'content-type': 'text/html' } });
const api = {
  '/ok': '{}',
  '/down': status(500),
  '/refused': status(422),
  '/api/me': status(401),
  '/collect': status(500),
};
const button = (script, more = '') =>
  `<h1>Recipes</h1><p>Soup</p><button id=b onclick="${script}">Publish</button><p id=out role=status></p>${more}`;

const cases = (table) =>
  it.concurrent.each(table)('%s', async (_, page, lines, expected, options = {}) => {
    const pages = { ...api, ...(typeof page === 'string' ? { '/': page } : { '/': '<h1>Home</h1>', ...page }) };
    const result = await engine.run(pages, lines, { ...quick, ...options });
    expect([result.status, result.cause].join(' '), result.reason).toContain(expected);
  });

const noCake = '"Cake" is not shown';
const publish = ['Click "Publish"', noCake];
const post = (path) => `fetch('${path}', { method: 'POST' })`;

describe('an absence proves nothing', () => {
  const fault = 'inconclusive app-fault';
  cases([
    ['on a 404 page', { '/x': status(404, '<h1>Nope</h1>') }, ['Go to /x', noCake], fault],
    ['on a page that says it is broken', '<h1>Something went wrong</h1><a href=/>Home</a>', [noCake], fault],
    ['in a frame with nothing in it', '<nav><a href=/>Home</a></nav><main style="height:9em"></main>', [noCake], fault],
    ['when the data did not come', `<h1>Recipes</h1><script>fetch('/down')</script>`, [noCake], fault],
    ['when the save broke', button(post('/down')), publish, fault],
    ['when the save was refused in silence', button(post('/refused')), publish, fault],
    ['when the click threw', button('missing()'), publish, fault],
    [
      'while a job is polled without end',
      button(`out.textContent = 'Job queued'; setInterval(() => fetch('/ok'), 800)`),
      publish,
      'inconclusive budget',
    ],
    ['before a slow timer', button(`setTimeout(() => out.textContent = 'Cake', 4000)`), publish, 'failed'],
    [
      'before the timer of an earlier action',
      button(`setTimeout(() => out.textContent = 'Cake', 4000)`, '<button>Close</button>'),
      ['Click "Publish"', 'Click "Close"', noCake],
      'failed',
    ],
    [
      'before a timer like one that the page set as it opened',
      button(
        `later(() => out.textContent = 'Cake')`,
        '<script>const later = (f) => setTimeout(f, 3400); later(() => {})</script>',
      ),
      publish,
      'failed',
    ],
    [
      'before a timer of the page that was opened',
      button('', `<script>setTimeout(() => out.textContent = 'Cake', 4000)</script>`),
      [noCake],
      'failed',
    ],
    [
      'before a timer takes back what a message said was done',
      button(
        `c.hidden = true; out.textContent = 'Removed'; setTimeout(() => c.hidden = false, 4000)`,
        '<p id=c>Cake</p>',
      ),
      publish,
      'failed',
    ],
    [
      'before a slow animation ends',
      button(`b.animate({ color: 'red' }, 4000).onfinish = () => out.textContent = 'Cake'`),
      publish,
      'failed',
    ],
    [
      "before a worker's slow reply",
      button(
        'w.postMessage(0)',
        `<script>const w = new Worker(URL.createObjectURL(new Blob(['onmessage = () => setTimeout(() => postMessage(0), 3000)'])));
        w.onmessage = () => out.textContent = 'Cake'</script>`,
      ),
      publish,
      'failed',
    ],
    [
      "before the page's own poll tells how a job ended",
      button(
        `out.textContent = 'Job queued'; left = 4`,
        `<script>let left = -1; setInterval(() => --left || (out.textContent = 'Cake'), 900)</script>`,
      ),
      publish,
      'failed',
    ],
    [
      "before the job's own page has polled it to the end",
      {
        '/': '<form action=/job><button>Publish</button></form>',
        '/job': `<h1>Job</h1><p id=out>Job queued</p><script>let n = 0; setInterval(() => fetch('/ok').then(() => ++n < 6 || (out.textContent = 'Cake')), 900)</script>`,
      },
      publish,
      'failed',
    ],
    [
      'before a poll has ended',
      button(
        `let n = 0; const ask = () => fetch('/ok').then(() => ++n < 5 ? setTimeout(ask, 900) : out.textContent = 'Cake'); ask()`,
      ),
      publish,
      'failed',
    ],
  ]);
});

describe('an absence holds', () => {
  const refuse = `${post('/refused')}.then(() => out.textContent = 'That title is taken')`;
  cases(
    [
      ['after a refusal with its message', button(refuse), publish, 'passed'],
      [
        'on an error page that the test has checked',
        { '/x': status(404, '<h1>Nope</h1>') },
        ['Go to /x', '"Nope" is shown', noCake],
        'passed',
      ],
      [
        'on a refusal that the title expects',
        { '/x': status(403, '<h1>Nope</h1>') },
        ['Go to /x', noCake],
        'passed',
        { title: 'A guest cannot see cakes' },
      ],
      [
        'after a fault whose message the test has checked',
        button(`${post('/down')}.then(() => out.textContent = 'Publishing failed')`),
        ['Click "Publish"', '"Publishing failed" is shown', noCake],
        'passed',
      ],
      [
        'when only analytics failed, or nobody is signed in',
        button(post('/collect'), `<script>fetch('/api/me')</script>`),
        publish,
        'passed',
      ],
      ['when a second try succeeded', button(`fetch('/flaky').then(() => fetch('/flaky'))`), publish, 'passed'],
    ].map(([name, page, ...rest]) => {
      let tries = 0;
      return [
        name,
        {
          '/flaky': () => new Response('', { status: tries++ ? 200 : 503 }),
          ...(typeof page === 'string' ? { '/': page } : page),
        },
        ...rest,
      ];
    }),
  );

  it.concurrent("without waiting for the page's own polls and clocks", async () => {
    const own = `<script>setInterval(() => fetch('/ok'), 700); (function ask() { fetch('/ok').then(() => setTimeout(ask, 600)) })();
      let idle; const wake = () => { clearTimeout(idle); idle = setTimeout(() => out.textContent = 'Cake', 9000) }; wake(); onpointerdown = wake</script>`;
    const result = await engine.run({ ...api, '/': button(`out.textContent = 'Done'`, own) }, publish, quick);
    expect(result.status, result.reason).toBe('passed');
  });
});

describe('a message', () => {
  const page = (again) =>
    `<h1>Profile</h1><button onclick="out.textContent = 'Profile updated'">First</button><button onclick="${again}">Second</button><p id=out role=status></p>`;
  const lines = (last = 'A message says "Profile updated"') => ['Click "First"', 'Click "Second"', last];
  cases([
    ['that is left over fails an action that did nothing', page(''), lines(), 'failed'],
    [
      'that is left over is not the text of a later action',
      page(post('/ok')),
      lines('"Profile updated" is shown'),
      'inconclusive',
    ],
    ['that is put up again counts', page(`out.textContent = 'Profile updated'`), lines(), 'passed'],
    ['may be said to be there still', page(''), lines('"Profile updated" is still shown'), 'passed'],
  ]);
});

describe('a state that lasts only during the work', () => {
  const work = button(
    `b.disabled = true; out.textContent = 'Placing it…'; ${post('/ok')}.then(() => { b.disabled = false; out.textContent = 'Live' })`,
  );
  const disabled = 'The "Publish" button is disabled';
  cases([
    [
      'can be checked, and then what follows',
      work,
      ['Click "Publish"', disabled, '"Placing it…" is shown', '"Live" is shown', 'The "Publish" button is enabled'],
      'passed',
    ],
    ['is over once the test has seen the end', work, ['Click "Publish"', '"Live" is shown', disabled], 'failed'],
    ['is not one that stays', work, ['Click "Publish"', 'The "Publish" button stays disabled'], 'failed'],
    [
      'is in doubt when nothing told of work',
      button('b.disabled = true; setTimeout(() => b.disabled = false, 100)'),
      ['Click "Publish"', disabled],
      'inconclusive',
    ],
  ]);
});

describe('a passing test is weak', () => {
  const page = button(`out.textContent = 'Live'`, '<button>Cancel</button><ul><li>Stew</ul>');
  it.concurrent.each([
    [['Click "Publish"', 'The heading is "Recipes"', noCake], true],
    [['The heading is "Recipes"', 'Click "Publish"'], true],
    [['The list has at least 0 items'], true],
    [['Click "Publish"', 'The heading is "Recipes"', '"Live" is shown'], undefined],
    [['Go to /', 'The heading is "Recipes"', noCake], undefined],
    [['Click "Publish"', '"Soup" is still shown'], undefined],
    [['Click "Cancel"', '"Soup" is shown'], undefined],
  ])('%j: %s', async (lines, weak) => {
    const result = await engine.run(page, lines, quick);
    expect([result.status, result.weak], result.reason).toEqual(['passed', weak]);
  });
});
