import { describe, expect, it } from 'vitest';
import { useEngine } from '../support/engine.ts';
import { clickOn, scripted } from '../support/scripted-model.ts';

const engine = useEngine();
const quick = { stepTimeoutMs: 600 };
const button = (name, does, more = '') =>
  `<button ${more} onclick="fetch('/did?${does}'); out.textContent = 'Done'">${name}</button>`;
const page = (html) => ({ '/': `<h1>App</h1>${html}<p id=out></p>`, '/did': '' });
const pressed = ({ site }) =>
  site.requests.filter((request) => request.includes('did')).map((request) => request.split('?')[1]);

async function replay(before, after, line, options = {}) {
  const lines = [line, '"Done" is shown'];
  const { recording, status } = await engine.run(page(before), lines);
  expect(status).toBe('passed');
  return engine.run(page(after), lines, { ...quick, recording, ...options });
}

describe('relocation', () => {
  it.concurrent('needs nothing for a new wrapper', async () => {
    const result = await replay(
      button('Save', 'save'),
      `<div><section>${button('Save', 'save')}</section></div>`,
      'Click Save',
    );
    expect(result).toMatchObject({ status: 'passed', healed: false, recording: undefined });
  });

  it.concurrent('follows a renamed control, reports it and saves it', async () => {
    const result = await replay(
      button('Log in', 'in') + button('Help', 'help'),
      button('Help', 'help') + button('Sign in', 'in'),
      'Click "Log in"',
    );
    expect([result.status, result.healed, pressed(result)]).toEqual(['passed', true, ['in']]);
    expect(result.evidence.lines[0]).toMatchObject({
      resolvedBy: 'relocation',
      healed: [{ before: '"Log in"', after: '"Sign in"' }],
    });
    expect(result.recording[0].program[0].target.name).toBe('Sign in');
  });

  it.concurrent('saves nothing when the test then fails, and does nothing when frozen', async () => {
    const failing = await replay(button('Log in', 'in'), '<button>Sign in</button>', 'Click "Log in"');
    expect(failing).toMatchObject({ status: 'failed', cause: 'check', recording: undefined });
    const frozen = await replay(button('Log in', 'in'), button('Sign in', 'in'), 'Click "Log in"', { frozen: true });
    expect([frozen.cause, pressed(frozen)]).toEqual(['missing-control', []]);
  });

  const rows = (...names) =>
    `<ul>${names.map((name) => `<li><b>${name.replace('!', '')}</b> ${name.endsWith('!') ? '' : button('Delete', name)}</li>`).join('')}</ul>`;
  const cards = (...names) => rows(...names).replace(/<(\/?)(ul|li)>/g, '<$1div>');

  it.concurrent.each([
    [
      'another meaning in the same place',
      button('Save', 'a', 'id=main'),
      button('Delete', 'b', 'id=main'),
      'Click Save',
    ],
    [
      'a neighbour that was there before',
      button('Save', 'a') + button('Submit', 'b'),
      button('Submit', 'b'),
      'Click Save',
    ],
    ['a wider reach', button('Delete', 'a', 'id=d'), button('Delete all', 'b', 'id=d'), 'Click Delete'],
    ['another number', button('Edit 7', 'a'), button('Edit 70', 'b'), 'Click Edit 7'],
    ['another thing', button('Edit account', 'a'), button('Edit customer', 'b'), 'Click Edit account'],
    ['two close candidates', button('Save', 'a'), button('Submit', 'b') + button('Apply', 'c'), 'Click Save'],
    ['the next row', rows('Ann', 'Bob'), rows('Bob'), 'Click Delete in the Ann row'],
    ["the next row's button", rows('Ann', 'Bob'), rows('Ann!', 'Bob'), 'Click Delete in the Ann row'],
    ["the next card's button", cards('Ann', 'Bob'), cards('Ann!', 'Bob'), 'Click Delete in the Ann row'],
    ['a row with a longer name', rows('Ann', 'Ann Lee'), rows('Ann Lee'), 'Click Delete in the Ann row'],
  ])('never takes %s', async (_, before, after, line) => {
    const result = await replay(before, after, line);
    expect([result.status, result.cause, pressed(result), result.recording]).toEqual([
      'failed',
      'missing-control',
      [],
      undefined,
    ]);
  });

  it.concurrent('never changes the words of an expectation', async () => {
    const result = await replay(
      `${button('Log in', 'in')}Done`,
      `${button('Sign in', 'in')}Done`,
      'The "Log in" button is visible',
    );
    expect(result).toMatchObject({ status: 'failed', healed: false });
  });

  it.concurrent('ties a control to its record even when there was only one', async () => {
    const table = (name) =>
      `<table><tr><th>Name</th><th></th></tr><tr><td>${name}</td><td>${button('Delete', name)}</td></tr></table>`;
    const lines = ['Get rid of Ann', '"Done" is shown'];
    const { recording } = await engine.run(page(table('Ann')), lines, {
      ask: scripted({ [lines[0]]: { steps: [], removes: true } }, clickOn('"Delete')),
    });
    const result = await engine.run(page(table('Bob')), lines, { ...quick, recording });
    expect([result.status, pressed(result)]).toEqual(['failed', []]);
  });

  it.concurrent('lets a model mend what relocation cannot, but not take the neighbour', async () => {
    const choose = (words) => ({
      ask: scripted({}, clickOn(`"${words}`)),
    });
    const mended = await replay(button('Save', 'a'), button('Make it so', 'a'), 'Click Save', choose('Make it so'));
    expect([mended.status, mended.healed]).toEqual(['passed', true]);
    const strayed = await replay(rows('Ann', 'Bob'), rows('Bob'), 'Click Delete in the Ann row', choose('Delete'));
    expect([strayed.status, pressed(strayed)]).toEqual(['inconclusive', []]);
  });
});
