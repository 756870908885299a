import type { Server, ServerName } from './servers.ts';

/** Ten actions on CardDemo, from opening it to saving an account. */
export const FLOW: ({ click: string } | { fill: string; value: string })[] = [
  { fill: 'User ID', value: 'ADMIN001' },
  { fill: 'Password', value: 'PASSWORD' },
  { click: 'ENTER=Sign-on' },
  { click: 'Accounts' },
  { click: '00000000001' },
  { click: 'Edit Account' },
  { fill: 'Credit Limit', value: '6200' },
  { fill: 'Group ID', value: 'PREMIUM' },
  { click: 'Update Account' },
];
export const OUTCOME = 'Account updated successfully';

export function flowTest(title: string): { title: string; module: string; steps: string[] } {
  const steps = FLOW.map((step) =>
    'click' in step ? `Click "${step.click}"` : `Type "${step.value}" into the "${step.fill}" field`,
  );
  return { title, module: title, steps: [...steps, `"${OUTCOME}" is shown`] };
}

export async function runTests(server: Server, url: string, tests: unknown[]): Promise<void> {
  let { text, data } = await server.call('run_suite', { url, tests, model: 'none' });
  while (data?.state === 'running') ({ text, data } = await server.call('get_results', { runId: data.runId }));
  if (!JSON.stringify(data).includes(`"passed":${tests.length},`)) throw new Error(text);
}

/** The same flow in free wording. A script answers, so this shows its cost and no model's skill. */
export async function runFreeWorded(server: Server, url: string, model: 'host' | 'none'): Promise<void> {
  const steps = [
    'Sign on as ADMIN001 with the password PASSWORD',
    'Bring up account 00000000001 for editing',
    'Raise its credit limit to 6200, move it to the group PREMIUM and save',
  ];
  const expected = 'A message confirms the change';
  const planned = FLOW.map((step) =>
    'click' in step ? { do: 'click', on: [step.click] } : { do: 'fill', on: [step.fill], value: step.value },
  );
  const clauses = [
    { steps: [...planned.slice(0, 2), { do: 'submit', on: ['Sign on'] }], goal: true },
    { steps: [{ do: 'click', on: ['Accounts'] }, planned[4], { do: 'click', on: ['Edit Account'] }] },
    { steps: [...planned.slice(6, 8), { do: 'submit', on: ['Save', 'Update Account'] }] },
    { kind: 'message', is: 'means', value: 'The change was made', or: ['The change was refused'] },
  ];
  const answers = [
    { lines: clauses.map((clause, at) => ({ n: at + 1, clauses: [clause] })) },
    { answers: [{ n: 1, choice: 'a' }] },
  ];
  let { text, data } = await server.call('run_suite', { url, tests: [{ title: 'Free', steps, expected }], model });
  const runId = data?.runId;
  for (const [index, answer] of model === 'host' ? answers.entries() : [])
    ({ text, data } = await server.call('answer', { runId, answers: [{ id: `q${index + 1}`, answer }] }));
  if (!JSON.stringify(data).includes('"passed":1,')) throw new Error(text);
}

interface Driver {
  open(url: string): Promise<unknown>;
  look(): Promise<string>;
  click(ref: string): Promise<unknown>;
  fill(ref: string, value: string): Promise<unknown>;
  ref: RegExp;
}

function driverOf(name: ServerName, { call }: Server): Driver {
  if (name === '@playwright/mcp') {
    return {
      open: (url) => call('browser_navigate', { url }),
      look: async () => (await call('browser_snapshot', {})).text,
      click: (target) => call('browser_click', { target }),
      fill: (target, text) => call('browser_type', { target, text }),
      ref: /\[ref=(\w+)\]/,
    };
  }
  const pageId = 1;
  return {
    open: (url) => call('navigate_page', { pageId, url }),
    look: async () => (await call('take_snapshot', { pageId })).text,
    click: (uid) => call('click', { pageId, uid }),
    fill: (uid, value) => call('fill', { pageId, uid, value }),
    ref: /uid=(\w+)/,
  };
}

/** The line of a peer's snapshot that has the step's element. */
export function lineOf(step: (typeof FLOW)[number], lines: string[]): string | undefined {
  if ('click' in step) {
    const named = lines.filter((text) => text.toLowerCase().includes(`"${step.click.toLowerCase()}"`));
    return named.find((text) => /\b(link|button) "/.test(text)) ?? named.at(-1);
  }
  const label = lines.findIndex((text) => new RegExp(`(: "?|")${step.fill}\\W*("|$)`, 'i').test(text));
  return label < 0 ? undefined : lines.slice(label).find((text) => /\b(textbox|spinbutton)\b/.test(text));
}

/** As the thriftiest agent would drive a peer: one snapshot for each page, and no time to think. */
export async function driveFlow(name: ServerName, server: Server, url: string): Promise<void> {
  const driver = driverOf(name, server);
  let page = '';
  const findIn = async (locate: (lines: string[]) => string | undefined): Promise<string> => {
    for (let tries = 0; tries < 20; tries++) {
      const found = locate(page.split('\n'));
      if (found) return found;
      page = await driver.look();
    }
    throw new Error(`${name} lost its way on:\n${page}`);
  };
  await driver.open(url);
  for (const step of FLOW) {
    const line = await findIn((lines) => lineOf(step, lines));
    const ref = driver.ref.exec(line)?.[1] ?? '';
    await ('click' in step ? driver.click(ref) : driver.fill(ref, step.value));
    if ('click' in step) page = '';
  }
  await findIn((lines) => lines.find((text) => text.includes(OUTCOME)));
}
