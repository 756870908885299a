import { expect, test } from 'vitest';
import { loadSuites, parseSuite, suiteFromData } from '../../src/suite/load.ts';
import { suiteToAdt } from '../../src/suite/write.ts';
import { fixture, said, testsIn } from './read.ts';

const compiled = (data) => testsIn(suiteFromData(data));

test('lines get their roles and source lines, with flows written out', async () => {
  const [loaded] = await loadSuites([fixture('shop.yaml')]);
  expect(loaded.suite.url).toBe('http://localhost:3000');
  expect(testsIn(loaded)[0].lines).toEqual([
    { role: 'precondition', text: 'Type {{user}} into the Name field', sourceLine: 6 },
    { role: 'precondition', text: 'Press Enter', sourceLine: 7 },
    { role: 'step', text: 'Open the basket', sourceLine: 16 },
    { role: 'expect', text: 'The heading is "Basket"', sourceLine: 17 },
    { role: 'step', text: 'Pay order 00000000001', sourceLine: 18 },
    { role: 'expect', text: 'Total: 2.40', sourceLine: 19 },
  ]);
});

test('data rows become tests, and needs means all of them', () => {
  const tests = compiled([
    { id: 'buy', title: 'Buy {{item}} {{unique}}', data: [{ item: 'tea' }, { item: 7 }], steps: 'Buy {{item}}' },
    { id: 'all', needs: 'buy', steps: 'Go' },
    { id: 'one', needs: 'buy[2]', steps: 'Go' },
  ]);
  expect(tests).toMatchObject([
    { id: 'buy[1]', recordingKey: 'buy[1]', title: 'Buy tea {{unique}}', variables: { item: 'tea' } },
    { id: 'buy[2]', recordingKey: 'buy[2]', title: 'Buy 7 {{unique}}', variables: { item: '7' } },
    { needs: ['buy[1]', 'buy[2]'] },
    { needs: ['buy[2]'] },
  ]);
});

test('a step that resizes the window does not make the browser a phone', () => {
  const [resizing] = compiled({ modules: [{ tests: [{ steps: 'Use a mobile viewport' }] }] });
  expect(resizing.browser.device).toBeUndefined();
});

test('a test outranks its module, and a module its suite', () => {
  const tests = [{ steps: 'Go', variables: { c: '3' }, timeout: 2 }, { steps: 'In a Mobile Viewport, go' }];
  const [first, second] = compiled({
    variables: { a: '1', b: '1', c: '1' },
    timeout: 9,
    browser: { viewport: { width: 900, height: 600 }, headers: { A: '1' } },
    modules: [{ variables: { b: '2', c: '2' }, browser: { headers: { B: '2' } }, tests }],
  });
  expect(first).toMatchObject({
    variables: { a: '1', b: '2', c: '3' },
    timeoutMs: 2000,
    browser: { viewport: { width: 900 } },
  });
  expect(second.timeoutMs).toBe(9000);
  expect(second.browser).toEqual({ device: 'mobile', headers: { A: '1', B: '2' } });
});

test('different users never share a login', () => {
  const keys = compiled({
    variables: { user: '{{name}}', name: 'ada' },
    flows: { enter: ['Type {{user}} into Name'] },
    login: 'enter',
    tests: [
      {},
      { variables: { other: 'x' } },
      { variables: { name: 'bo' } },
      { login: { use: 'enter', with: { user: 'cy' } } },
      { login: false },
    ].map((each) => ({ ...each, steps: 'Go' })),
  }).map(({ login }) => login?.key);
  expect(keys).toEqual(['enter', 'enter', 'enter (name="bo")', 'enter (user="cy")', undefined]);
});

test('a flow passes its values on to the flows that it uses', () => {
  const [{ lines }] = compiled({
    flows: { inner: ['Go'], outer: [{ use: 'inner', with: { name: 'Dr {{name}}', city: '{{city}}' } }] },
    tests: [{ steps: [{ use: 'outer', with: { name: 'Ada' } }] }],
  });
  expect(lines[0].variables).toEqual({ name: 'Dr Ada' });
});

test('the ADT export keeps the order of checks, and names what it loses', async () => {
  const [{ suite }] = await loadSuites([fixture('shop.yaml')]);
  const text = suiteToAdt(suite);
  const back = await parseSuite(text, 'x.yaml');
  expect(text).toMatch(/^# ADT has no place for: tags\.\n/);
  expect(back.format).toBe('adt');
  expect(said(testsIn(back)[0])).toEqual([
    'precondition: Type ada into the Name field',
    'precondition: Press Enter',
    'step: Open the basket',
    'step: Verify: The heading is "Basket"',
    'step: Pay order 00000000001',
    'expect: Total: 2.40',
  ]);
});
