import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it } from 'vitest';
import { createLocalRuntime } from '../../src/runtimes/local.ts';
import { useEngine } from '../support/engine.ts';
import { jobOf } from '../support/jobs.ts';
import { verdictOf } from './ways.ts';

const engine = useEngine();

describe.concurrent('the origin guard', () => {
  async function leaveBy(html, isAllowed = false) {
    const other = await engine.site('<p>Go</p>');
    const pages = { '/': html.replace('OTHER', other.url), '/away': () => Response.redirect(other.url) };
    const allowedOrigins = isAllowed ? [other.url] : [];
    const result = await engine.run(pages, ['Click "Go"', 'Expect: "Go" is shown'], { allowedOrigins });
    return { verdict: verdictOf(result), requests: other.requests };
  }

  it.each([
    '<a href=OTHER>Go</a>',
    '<a href=/away>Go</a>',
    '<a href=OTHER target=_blank>Go</a>',
    '<a href=/away target=_blank>Go</a>',
    `<button onclick="location = 'OTHER'">Go</button>`,
    `<button onclick="window.open('OTHER')">Go</button>`,
    `<button onclick="window.open().location = 'OTHER'">Go</button>`,
    '<form method=post action=OTHER><button>Go</button></form>',
    '<form method=post action=OTHER target=_blank><button>Go</button></form>',
    '<iframe srcdoc="<a href=OTHER target=_top>Go</a>"></iframe>',
  ])('stops %s', async (html) => {
    expect(await leaveBy(html)).toEqual({ verdict: expect.stringMatching(/^inconclusive\/origin/), requests: [] });
  });

  it('lets a popup reach an allowed origin', async () => {
    const result = await leaveBy('<a href=/away target=_blank>Go</a>', true);
    expect(result).toEqual({ verdict: expect.stringMatching(/^passed/), requests: ['GET /'] });
  });

  it('lets the page handle a link that it does not follow', async () => {
    const result = await leaveBy('<a href=OTHER onclick="return false">Go</a>');
    expect(result).toEqual({ verdict: expect.stringMatching(/^passed/), requests: [] });
  });
});

describe.concurrent('saved logins', () => {
  it.each([
    ['a cookie', 'document.cookie'],
    ['localStorage', 'localStorage.token'],
    ['sessionStorage', 'sessionStorage.token'],
  ])('reuses one kept in %s, and signs in again once it is refused', async (_, store) => {
    let valid = 0;
    // One address serves both states, and the signed-out one asks for no password.
    const site = await engine.site({
      '/': `<body><script>
        const show = async () => {
          const { ok } = await fetch('/me?' + ${store});
          document.body.innerHTML = ok ? 'Welcome' : '<button onclick="enter()">Continue</button>';
        };
        enter = async () => { ${store} = await (await fetch('/login')).text(); show() };
        ${store} ? show() : document.write('<button onclick="enter()">Continue</button>');</script>`,
      '/login': () => new Response(`token=${++valid}`),
      '/me': ({ url }) => new Response('', { status: url.search === `?token=${valid}` ? 200 : 401 }),
    });
    const lines = [{ text: 'Click Continue', role: 'step' }];
    const { login: saved } = await engine.run(site, lines, { purpose: 'routine', saveLogin: true });
    const run = async () =>
      verdictOf(await engine.run(site, ['Expect: "Welcome" is shown'], { login: { saved, lines } }));

    expect([await run(), valid]).toEqual([expect.stringMatching(/^passed/), 1]);
    valid = 10;
    expect([await run(), valid]).toEqual([expect.stringMatching(/^passed/), 11]);
  });
});

it('goes through a proxy, with its password', async () => {
  const site = await engine.site('Direct');
  const proxy = createServer(({ headers, url }, response) => {
    const isKnown = headers['proxy-authorization'] === `Basic ${btoa('sam:p@ss')}`;
    response.writeHead(isKnown ? 200 : 407, { 'proxy-authenticate': 'Basic', 'content-type': 'text/html' });
    response.end(`Proxied ${url}`);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const runtime = createLocalRuntime({
    browserPath: process.env.PLAINPROOF_BROWSER_PATH,
    proxy: `http://sam:p%40ss@127.0.0.1:${proxy.address().port}`,
  });
  const job = jobOf(site.url, [`Verify that "Proxied ${site.url}/" is shown`]);
  const { verdict } = await runtime.run(job, { signal: new AbortController().signal });
  await runtime.close();
  proxy.close();
  expect([verdict.status, site.requests]).toEqual(['passed', []]);
});

it('keeps every browser feature that Playwright switches on', async () => {
  const cdp = await engine.browser.newBrowserCDPSession();
  const { commandLine } = await cdp.send('SystemInfo.getInfo');
  const [playwrights, ours] = [...commandLine.matchAll(/--enable-features=(\S+)/g)].map(([, list]) => list.split(','));
  expect(ours).toEqual(expect.arrayContaining(playwrights));
});
