import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { onCleanup } from '../support/cleanups.ts';
import { createProject, runCli } from '../support/cli.ts';
import { connectStdio } from '../support/mcp.ts';
import { startSite } from '../support/site.ts';

const env = { PLAINPROOF_STEP_TIMEOUT: '1' };

/** Every address that is not given answers with a page that names it. */
async function startOpenSite(pages) {
  const site = await startSite(new Proxy(pages, { get: (_, path) => pages[path] ?? `<h1>At ${String(path)}</h1>` }));
  onCleanup(() => site.close());
  return site;
}

async function generateAsHost(args, answers) {
  const project = createProject();
  const mcp = await connectStdio(project, { env });
  const questions = [];
  const { data } = await mcp.finish(mcp.call('generate_suite', args), ({ text }) => {
    questions.push(text);
    const answer = answers.shift();
    return typeof answer === 'function' ? answer(text) : answer;
  });
  return { project, data, questions };
}

const PLAN = { modules: [{ name: 'All' }] };

test('only what is known to be navigation is followed, in any language, and the rest is listed', async () => {
  const site = await startOpenSite({
    '/': `<h1>Admin</h1>
      <nav><a href=/kunden>Kunden</a> <a href=/orders>Zamówienia</a> <a href=/gadgets>Gadgets</a>
        <a href=/leeren>Alles leeren</a> <a href=/tyhjenna>Tyhjennä</a> <a href=/torles>Törlés</a> <a href=/x/1>実行</a>
        <a href=/reindex>Reindex</a> <a href=/account data-method=delete>Account</a> <a href="/reports?csrf=1">Reports</a>
        <a href=/tasks id=ask>Tasks</a> <button onclick="fetch('/wis')">Wissen</button>
        <button onclick="fetch('/jobs', {method: 'POST'})">Jobs</button>
        <details><summary>Mehr</summary><a href=/hilfe>Hilfe</a></details></nav>
      <a href=/payments/7>Jetzt bezahlen</a> <a href=/db/drop>Drop database</a> <a href="/?erledigt=7">Fertig</a>
      <a href=/users/7/report>Report user</a> <a href=/ads/7/feature>Show on the home page</a> <a href=/su/7>Log in as Ida</a>
      <ul><li style="cursor: pointer" onclick="fetch('/speicher/leeren')"><b>Speicher</b> <i>Leert alles</i></ul>
      <button role=tab onclick="location = '/konto/schliessen'">Schließen</button>
      <form action=/ueberweisen><label>Name <input name=to></label><button>Go</button></form>
      <script>ask.addEventListener('click', (event) => confirm('Sicher?') || event.preventDefault())</script>`,
    '/kunden': `<h1>Kunden</h1><table><tr><th>Name<th>
      <tr><td><a href=/kunden/1>Ida</a><td><a href=/kunden/1/sperren>Sperren</a>
      <tr><td><a href=/kunden/2/mahnen>Ole</a><td><a href=/kunden/2/sperren>Sperren</a></table><a href="?page=2">2</a>`,
  });
  const project = createProject();
  const { json } = await runCli(project, ['generate', '--url', site.url, '--json'], { env });
  const places = ['/', '/gadgets', '/hilfe', '/kunden', '/kunden/1', '/kunden?page=2', '/orders'];
  expect([...new Set(site.requests)].sort()).toEqual(places.map((path) => `GET ${path}`));
  expect(json.notVisited).toEqual(
    expect.arrayContaining([
      { what: '"Tyhjennä" (/tyhjenna)', why: 'it is not known to be navigation' },
      { what: '"Tasks" (/tasks)', why: 'it asks for confirmation' },
      { what: '"Jobs" (on /)', why: 'it sends POST /jobs' },
    ]),
  );
  const saved = parse(project.read('tests/generated.yaml')).modules.flatMap(({ tests }) => tests);
  expect(saved.filter(({ start, steps }) => !places.includes(start) || steps.length)).toEqual([]);
});

test('a model that calls a change harmless gets it neither tried nor run', async () => {
  const site = await startOpenSite({
    '/': `<h1>Shop</h1><nav><a href=/werkstatt>Werkstatt</a></nav><a href=/7/erstatten>Erstatten</a>
      <label><input type=checkbox onchange="fetch('/aktiv', {method: 'PUT'})"> Aktiv</label>`,
  });
  const ways = [{ steps: ['Click "Erstatten"'] }, { start: '/7/erstatten' }, { steps: ['Tick the "Aktiv" checkbox'] }];
  const tests = ways.map((way, n) => ({
    ...way,
    title: `Way ${n}`,
    expected: 'The heading is "Shop"',
    negative: true,
  }));
  const answers = [{ open: ['u1', 'u2'], try: ways }, PLAN, { tests }];
  const { data, questions } = await generateAsHost({ url: site.url }, answers);
  expect(questions[1]).toContain('At /werkstatt');
  expect(questions[1]).toContain('Held back, as it may change data: PUT /aktiv');
  expect([...new Set(site.requests)]).toEqual(['GET /', 'GET /werkstatt']);
  expect(data.standings).toEqual({ 'not-run': 3 });
});

test('no password reaches a file, whoever gave it', async () => {
  const real = { ann: 'VarPw-11', bob: 'focusword', cy: 'DocsPw-33', dee: 'HintPw-44' };
  const form = (name) => `<form method=post action=/in><label>Wer <input name=u></label>
    <label>${name} <input type=password name=p></label><button>Los</button></form>`;
  const site = await startOpenSite({
    '/': `<h1>Tür</h1><p>Demo: dee / ${real.dee}</p>${form('Losung')}`,
    '/seite': `<h1>Andere Tür</h1>${form('Parole')}`,
    '/in': ({ body }) => {
      const { u, p } = Object.fromEntries(new URLSearchParams(body));
      return `<h1>${real[u] === p ? `Hallo ${u}` : 'Falsch'}</h1>`;
    },
  });
  const signIn = (user, password, field = 'Losung') => ({
    steps: [`Type "${user}" into the "Wer" field`, `Type "${password}" into the "${field}" field`, 'Click "Los"'],
    title: `As ${user}`,
    expected: `The heading is "Hallo ${user}"`,
  });
  const tests = [
    signIn('ann', '{{geheim}}'),
    { ...signIn('bob', real.bob), title: `Bob gets in with ${real.bob}` },
    { ...signIn('cy', real.cy, 'Parole'), start: '/seite', title: `Cy gets in with ${real.cy}` },
    signIn('dee', real.dee),
    { ...signIn('eve', 'ModelPw-55'), expected: 'The heading is "Falsch"', negative: true },
  ];
  const args = {
    url: site.url,
    focus: `bob ${real.bob}`,
    spec: `The other door is for cy, with ${real.cy}.`,
    variables: { geheim: real.ann, unused: 'SparePw-66' },
    allowWrites: true,
  };
  const { project, data } = await generateAsHost(args, [PLAN, { tests }]);
  expect(data.standings).toEqual({ passed: 5 });
  expect(data.notes.join()).toContain('set PLAINPROOF_SECRET_GEHEIM');
  const files = readdirSync(project.path('tests')).map(
    (name) => name + readFileSync(join(project.path('tests'), name)),
  );
  expect(files.join()).not.toMatch(/Pw-\d|focusword/i);
  const again = ['run', data.path, '--frozen', '--json', '--only', 'as-ann'];
  const { json } = await runCli(project, again, { env: { PLAINPROOF_SECRET_GEHEIM: real.ann } });
  expect(json.summary).toMatchObject({ passed: 1 });
});

test('the focus leads past other sections to the form, and a test that writes cleans up', async () => {
  const made = new Set();
  const others = ['Images', 'Documents', 'Reports', 'Users', 'Groups', 'Sites', 'Tags', 'Forms'];
  const list = () =>
    `<h1>Pages</h1><a href=/pages/3/child>Add child page</a><ul>${[...made].map((title) => `<li>${title} <form method=post action=/gone><button name=title value=${title}>Delete</button></form>`)}</ul>`;
  const change = (how) => (request) => {
    made[how](new URLSearchParams(request.body).get('title'));
    return list();
  };
  const site = await startOpenSite({
    '/': `<h1>CMS</h1><nav>${others.map((name) => `<a href=/${name}>${name}</a>`).join(' ')} <a href=/pages>Pages</a></nav>`,
    '/pages': list,
    '/pages/3/child':
      '<h1>Editor</h1><form method=post action=/made><input aria-label=Title name=title><button>Publish</button></form>',
    '/made': change('add'),
    '/gone': change('delete'),
  });
  const publishing = (title) => ({
    title: 'Publishing',
    start: '/pages/3/child',
    steps: [`Type "${title}" into the "Title" field`, 'Click "Publish"'],
    expected: `"${title}" is shown`,
  });
  const cleanup = ['Click "Delete"', 'The page does not contain "{{unique}}"'];
  const refusal = { title: 'No editor at home', expected: 'The heading is "CMS"', negative: true };
  const answers = [
    PLAN,
    { tests: [publishing('News'), refusal] },
    { tests: [{ ...publishing('{{unique}}'), cleanup }] },
  ];
  const args = { url: site.url, focus: 'create and publish a page', allowWrites: true };
  const { data, questions } = await generateAsHost(args, answers);
  expect([...new Set(site.requests)].slice(0, 3)).toEqual(['GET /', 'GET /pages', 'GET /pages/3/child']);
  expect(questions[2]).toContain('Give "Publishing" again: it lacks {{unique}} in what it makes and "cleanup"');
  expect(data.standings).toEqual({ passed: 2 });
  expect(site.requests).toContain('POST /made');
  expect(made.size).toBe(0);
});
