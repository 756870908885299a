import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createSecureServer } from 'node:http2';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runJob } from '../../src/agent/session/run-job.ts';
import { driversOn } from '../../src/drivers/playwright/source.ts';
import { useEngine } from '../support/engine.ts';
import { jobOf } from '../support/jobs.ts';

const engine = useEngine();
const YEAR = 'max-age=31536000';
const answer = (body, type, headers, status = 200) =>
  new Response(body, { status, headers: { 'content-type': type, 'access-control-allow-origin': '*', ...headers } });
const html = (body, headers) => answer(`<!doctype html>${body}`, 'text/html', headers);
const script = (body, headers) => answer(body, 'text/javascript', headers);
/** The page says "Done" once its script is through. */
const doing = (code) =>
  `<h1>App</h1><p id=out></p><script>(async () => { ${code}; out.textContent = 'Done' })().catch((error) => out.textContent = error)</script>`;
const DONE = '"Done" is shown';

/** Runs tests one after another, as a suite does, and tells whose tab each one got. */
function suiteOn(site, contexts = engine.browser) {
  const source = driversOn(contexts, {});
  const pages = [];
  const drivers = {
    async open(options) {
      const driver = await source.open(options);
      pages.push(driver.page);
      return driver;
    },
  };
  return async (start, lines, more = {}, status = 'passed') => {
    const job = jobOf(site.url, lines, { start, stepTimeoutMs: 20_000, ...more });
    const outcome = await runJob(job, drivers, { signal: new AbortController().signal });
    expect(outcome.verdict.status, outcome.verdict.reason).toBe(status);
    return { ...outcome, isReused: pages.at(-1) === pages.at(-2) };
  };
}

const PLANT = `
  document.cookie = 'plain=1; max-age=999';
  document.cookie = 'parted=1; Secure; SameSite=None; Partitioned';
  await fetch('/sign-in');
  await fetch(OTHER + '/sign-in', { mode: 'no-cors', credentials: 'include' });
  localStorage.kept = sessionStorage.kept = window.name = 'planted';
  const opening = indexedDB.open('kept');
  await new Promise((resolve) => opening.onsuccess = resolve);
  window.database = opening.result;
  await (await caches.open('kept')).put('/kept', new Response('planted'));
  await (await navigator.storage.getDirectory()).getFileHandle('kept', { create: true });
  await (await (await navigator.storageBuckets.open('kept')).caches.open('kept')).put('/kept', new Response('planted'));
  await new Promise((resolve) => navigator.locks.request('kept', () => new Promise(resolve)));
  history.pushState('planted', '', '/find');
  history.pushState('planted', '', '/further');
  const save = () => {
    localStorage.late = sessionStorage.late = window.name = document.cookie = 'late';
    navigator.sendBeacon('/sign-in-late');
  };
  for (const type of ['beforeunload', 'pagehide', 'unload', 'visibilitychange']) addEventListener(type, save);
  setInterval(() => localStorage.ticks = Date.now(), 1);
  scrollTo(0, 50)`;

const FIND = `
  const keys = async (keys) => Array.fromAsync(await keys);
  await new Promise((resolve) => setTimeout(resolve, 300));
  await fetch(OTHER + '/tell', { mode: 'no-cors', credentials: 'include' });
  await fetch('/tell', { method: 'POST', body: JSON.stringify({
    cookies: document.cookie,
    local: { ...localStorage },
    session: { ...sessionStorage },
    databases: await indexedDB.databases(),
    caches: await caches.keys(),
    files: await keys((await navigator.storage.getDirectory()).keys()),
    buckets: await navigator.storageBuckets.keys(),
    locks: (await navigator.locks.query()).held,
    workers: (await navigator.serviceWorker.getRegistrations()).length,
    permission: Notification.permission,
    name, opener, referrer: document.referrer,
    history: [history.length, history.state, navigation.entries().length, navigation.canGoBack, navigation.activation?.from],
    hovered: document.querySelectorAll(':hover').length,
    focus: [document.hasFocus(), document.activeElement.localName],
    window: [innerWidth, innerHeight, scrollY, navigator.onLine, document.visibilityState],
    isPolicyKept: await fetch('data:,').then(() => false, () => true),
  }) })`;

describe('a tab that is used again', () => {
  it.each([undefined, 'all'])('holds nothing of the test before, whose timeline was %s', async (timeline) => {
    const told = [];
    const pages = {
      '/sign-in': () => html('', { 'set-cookie': 'session=1; HttpOnly' }),
      '/sign-in-late': () => sleep(100, html('', { 'set-cookie': 'late=1' })),
      '/tell': ({ body, headers }) => String(told.push([body && JSON.parse(body), headers.cookie])),
    };
    const [site, other] = [await engine.site(pages), await engine.site(pages)];
    const form = `<script>OTHER = '${other.url}'</script><label>Name <input></label><button style="width: 100%; height: 900px">Go</button>`;
    pages['/plant'] = form + doing(PLANT);
    pages['/find'] = ({ headers }) => {
      told.push(headers);
      return html(form + doing(FIND), { 'content-security-policy': `connect-src 'self' ${other.url}` });
    };
    const run = suiteOn(site);

    await run('/find', [DONE]);
    const inFreshContext = told.splice(0);
    const paste = ['Click the Name field', 'Press Ctrl+v'];
    const copy = ['Press Ctrl+a', 'Press Ctrl+x', ...paste, 'The Name field has the value "Ann"'];
    const plant = [DONE, 'Type "Ann" into the Name field', ...copy, 'Click Go', 'Press Shift+Tab', DONE];
    expect(await run('/plant', plant, { capture: { timeline } })).toMatchObject({ isReused: true });
    const next = await run('/find', [DONE, ...paste, 'The Name field is empty']);

    expect(next.isReused).toBe(true);
    expect(told).toEqual(inFreshContext);
    expect(site.requests).not.toContain('POST /sign-in-late');
    expect(next.evidence).toMatchObject({ failedRequests: [] });
  });

  it("draws a failed test's earlier pages as they were, with secrets painted over, and serves the next test", async () => {
    const policy = { 'content-security-policy': "default-src 'self'; report-uri /report" };
    const forVisitor = (body, type) => (request) =>
      request.headers.cookie ? answer(body, type, { 'cache-control': 'no-store' }) : answer('', type, {}, 403);
    let shown = 'tulip-4821';
    const site = await engine.site({
      '/': () =>
        html(
          `<link rel=stylesheet href=/a.css><script src=/a.3f2a1b9c.js></script><h1>App</h1><img src=/a.svg><p>${shown}</p><a href=/next>Next</a>`,
          {
            ...policy,
            'set-cookie': 'visitor=1; SameSite=Strict',
          },
        ),
      '/next': '<label>Word <input type=password></label>',
      '/a.css': forVisitor('body { background: wheat } p { font-family: monospace; width: 200px }', 'text/css'),
      '/a.svg': forVisitor(
        '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="30"><rect width="30" height="30"/></svg>',
        'image/svg+xml',
      ),
      '/a.3f2a1b9c.js': () => script('', { 'cache-control': YEAR }),
    });
    const run = suiteOn(site);
    const more = { capture: { timeline: 'failures' }, stepTimeoutMs: 1000 };
    const picture = ({ attachments }, name) => attachments.find((each) => each.name === name).base64;
    const fail = (...lines) => run('/', ['The URL ends with /', ...lines, 'The title is "None"'], more, 'failed');

    const plain = await fail();
    expect(plain.evidence.notes).toBeUndefined();
    expect(picture(plain, 'line-1.jpg') === picture(plain, 'final.jpg')).toBe(true);
    const masked = [];
    for (shown of ['tulip-4821', 'daisy-9073']) {
      const outcome = await fail('Click "Next"', `Type ${shown} into the Word field`);
      expect(outcome.isReused).toBe(true);
      masked.push(picture(outcome, 'line-1.jpg'));
    }
    expect([masked[0] === masked[1], masked[0] === picture(plain, 'line-1.jpg')]).toEqual([true, false]);
    expect(site.requests.filter((request) => /\.js|report/.test(request))).toEqual(['GET /a.3f2a1b9c.js']);
  });

  it("keeps the app's own files, and asks again for all else", async () => {
    const cached = { 'cache-control': YEAR };
    const forAll = { 'cache-control': `public, ${YEAR}, immutable` };
    const image = (headers) => answer('<svg xmlns="http://www.w3.org/2000/svg"/>', 'image/svg+xml', headers);
    const kept = {
      '/main.3f2a1b9c.js': () => script('', cached),
      '/vendor.js': () => script('', forAll),
      '/logo.svg': () => image(forAll),
    };
    const asked = {
      '/me.js': () => script('', cached),
      '/old.js': () => script('', { 'last-modified': new Date(0).toUTCString() }),
      '/private.3f2a1b9c.js': () => script('', { 'cache-control': `private, ${YEAR}` }),
      '/varied.js': () => script('', { ...forAll, vary: 'user-agent' }),
      '/visitor.js': () => script('', { ...forAll, 'set-cookie': `visitor=${randomUUID()}` }),
      '/moved.js': () => answer('', 'text/plain', { ...forAll, location: '/vendor.js' }, 301),
      '/avatar.3f2a1b9c.svg': () => image(cached),
      '/api': () => answer('1', 'application/json', forAll),
      '/tagged': ({ headers }) =>
        answer('1', 'application/json', { etag: '"1"' }, headers['if-none-match'] ? 500 : 200),
      '/start': () => answer('', 'text/plain', { ...cached, location: '/page' }, 301),
    };
    const other = await engine.site({ '/api': asked['/api'] });
    const tags = Object.keys({ ...kept, ...asked }).map((path) =>
      path.endsWith('.js') ? `<script src=${path}></script>` : path.endsWith('.svg') ? `<img src=${path}>` : '',
    );
    const load = `for (const path of ['/api', '/tagged', '${other.url}/api']) await (await fetch(path)).json();
      await Promise.all([...document.images].map((image) => image.decode()))`;
    const policy = { 'content-security-policy': `connect-src 'self' ${other.url}/api; report-uri /report` };
    asked['/page'] = () => html(tags.join('') + doing(load), { ...cached, ...policy });
    const site = await engine.site({ ...kept, ...asked });
    const run = suiteOn(site);

    await run('/start', [DONE]);
    for (let round = 0; round < 2; round++) {
      expect(other.requests.splice(0)).toEqual(['GET /api']);
      site.requests.length = 0;
      const { isReused, evidence } = await run('/start', [DONE]);
      expect({ isReused, failed: evidence.failedRequests }).toEqual({ isReused: true, failed: [] });
      expect(site.requests.sort()).toEqual(
        Object.keys(asked)
          .map((path) => `GET ${path}`)
          .sort(),
      );
    }
  });

  it('takes a saved login, and gives it up again', async () => {
    const site = await engine.site({
      '/': doing(
        `document.cookie = 'a=1'; localStorage.b = 2; sessionStorage.c = 3; history.replaceState(null, '', '/home')`,
      ),
      '/home': doing(
        `document.body.append('Holds ' + [document.cookie, localStorage.b, sessionStorage.c].join('') + '.')`,
      ),
    });
    const run = suiteOn(site);
    const { login: saved } = await run('/', [DONE], { saveLogin: true });
    const login = { saved, lines: [] };
    expect(await run(undefined, ['"Holds a=123." is shown'], { login })).toMatchObject({ isReused: true });
    expect(await run('/home', ['"Holds ." is shown'])).toMatchObject({ isReused: true });
  });

  it('is given up after early hints, even those of a redirect', async () => {
    const making = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout -';
    const pem = execFileSync('openssl', making.split(' '), { stdio: 'pipe' });
    const server = createSecureServer({ key: pem, cert: pem }, ({ url }, response) => {
      if (url !== '/hinted') return response.writeHead(200, { 'content-type': 'text/html' }).end(doing(''));
      response.writeEarlyHints({ link: '</unused.js>; rel=preload; as=script' });
      setTimeout(() => response.writeHead(302, { location: '/' }).end(), 100);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const contexts = { newContext: (options) => engine.browser.newContext({ ...options, ignoreHTTPSErrors: true }) };
    const run = suiteOn({ url: `https://127.0.0.1:${server.address().port}` }, contexts);
    await run('/', [DONE]);
    expect(await run('/hinted', [DONE])).toMatchObject({ isReused: true });
    expect(await run('/', [DONE])).toMatchObject({ isReused: false });
  });

  it('still keeps to the origins of the test that has it', async () => {
    const other = await engine.site('Elsewhere');
    const run = suiteOn(await engine.site(`<a href=${other.url}>Leave</a>`));
    await run('/', ['"Leave" is shown'], { allowedOrigins: [other.url] });
    const { isReused, verdict } = await run('/', ['Click Leave'], {}, 'inconclusive');
    expect([isReused, verdict.cause, other.requests]).toEqual([true, 'origin', []]);
  });
});

describe.concurrent('the next test gets a fresh context after', () => {
  const CASES = {
    'anything but a plain test': { isReused: true },
    'anything but a plain read from another origin': { code: 'await fetch(OTHER).catch(() => {})', isReused: true },
    'a preflight for a header': { code: `await fetch(OTHER, { headers: { 'x-role': 'a' } }).catch(() => {})` },
    'a preflight for a value': { code: `await fetch(OTHER, { headers: { accept: 'a:b' } }).catch(() => {})` },
    'a preflight for a method': { code: `await fetch(OTHER, { method: 'PUT' }).catch(() => {})` },
    'a frame': { code: `document.body.append(Object.assign(document.createElement('iframe'), { src: OTHER }))` },
    'another origin': { lines: ['Go to OTHER/blank', 'Go to /'] },
    'another tab': { code: `open('/blank').close()` },
    'a worker': { code: `await new Promise((resolve) => new Worker('/worker.js').onmessage = resolve)` },
    'a shared worker': { code: `new SharedWorker('data:text/javascript,')` },
    'a service worker': { code: `navigator.serviceWorker.register('/worker.js')` },
    'a question about a permission': { code: 'Notification.requestPermission()' },
    'a beacon with no answer yet': { code: `navigator.sendBeacon('/never')` },
    'a beacon from a page that was left': {
      code: `onpagehide = () => navigator.sendBeacon('/never')`,
      lines: ['Go to /'],
    },
    'a request that is put off': { code: `fetchLater('/never')` },
    'a page that was loaded ahead': {
      body: '<script type=speculationrules>{"prefetch":[{"urls":["/blank"]}]}</script>',
    },
    'HTTP authentication': {
      code: `const call = new XMLHttpRequest(); call.open('GET', '/guarded', false, 'ann', 'secret'); call.send()`,
    },
    'HTTPS beside HTTP': { code: `await fetch(OTHER.replace('http', 'https')).catch(() => {})` },
    'a wish for client hints': { headers: { 'accept-ch': 'sec-ch-ua-model' } },
    'a download': { body: '<a href=/blank download>Save</a>', lines: ['Click Save'] },
    'a mock': { lines: ['Mock GET /api to return []'] },
    'a resize': { lines: ['Resize the window to 800x600'] },
    'a drag': { body: '<p draggable=true>Card</p><p>Bin</p>', lines: ['Drag "Card" to "Bin"'] },
    'an open dialog': { body: `<button onclick="confirm('Done')">Ask</button>`, lines: ['Click Ask'] },
    'a test that was cut off': {
      code: 'setInterval(() => {}, 100)',
      lines: ['Click Nothing'],
      job: { timeoutMs: 5000 },
      status: 'inconclusive',
    },
    'other secrets': { job: { secrets: { TOKEN: 'another' } } },
    'other settings': { job: { browser: { locale: 'de-DE' } } },
    'extra headers': { job: { browser: { headers: { 'x-role': 'admin' } } }, isSameNext: true },
    'a trace': { job: { capture: { trace: true } }, isSameNext: true },
  };

  it.each(Object.keys(CASES))('%s', async (name) => {
    const { code = '', body = '', headers, lines = [], job, status, isSameNext, isReused = false } = CASES[name];
    const other = await engine.site({ '/': 'Other', '/blank': 'Other' });
    const site = await engine.site({
      '/': doing(''),
      '/case': () => html(body + doing(`const OTHER = '${other.url}'; ${code}`), headers),
      '/blank': 'Blank',
      '/worker.js': () => script('self.postMessage?.(1)'),
      '/never': () => new Promise(() => {}),
      '/guarded': (request) =>
        request.headers.authorization ? 'In' : answer('', 'text/plain', { 'www-authenticate': 'Basic' }, 401),
    });
    const run = suiteOn(site);
    await run('/case', [DONE, ...lines.map((line) => line.replace('OTHER', other.url)), DONE], job, status);
    expect(await run('/', [DONE], isSameNext ? job : {})).toMatchObject({ isReused });
  });
});
