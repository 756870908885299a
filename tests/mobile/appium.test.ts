import { expect, test } from 'vitest';
import { createProject, runCli } from '../support/cli.ts';
import { startAppium } from './appium-server.ts';
import { android, view } from './screens.ts';

const text = (words, top) => view('TextView', [top, top + 20], { text: words });
const row = (name, price, top) => view('LinearLayout', [top, top + 40], {}, text(name, top), text(price, top + 20));

// The fake driver types only into a MockInputField, and opens the alert that `showAlert` names.
const APP = android(
  view('TextView', [0, 20], { text: 'Basket', heading: true }),
  view('EditText', [20, 60], { tag: 'MockInputField', hint: 'Coupon', text: 'Coupon' }),
  view('ListView', [60, 140], {}, row('Milk', '$2.00', 60), row('Tea', '$4.50', 100)),
  view('Switch', [140, 160], { text: 'Gift wrap', checkable: true, checked: true }),
  view('Button', [160, 180], { text: 'Pay', enabled: false }),
  view('Button', [180, 200], { text: 'Empty basket', clickable: true, showAlert: 'sure' }),
  '<alert id="sure" text="Remove everything?" displayed="false"/>',
);

const CASES = {
  shown: [
    'passed',
    'Type "SAVE5" into the Coupon field',
    'Swipe up',
    'Verify the "Basket" heading is shown',
    'Verify "Coffee" is not shown',
  ],
  states: ['passed', 'Verify the "Pay" button is disabled', 'Verify "Gift wrap" is checked'],
  rows: ['passed', 'Verify the list has 2 items', 'Verify the "Tea" row contains "$4.50"'],
  alert: [
    'passed',
    'Tap "Empty basket"',
    'Verify the alert says "Remove everything?"',
    'Accept the system alert',
    'Verify "Milk" is shown',
  ],
  'wrong-row': ['failed', 'Verify the "Milk" row contains "$4.50"'],
  'wrong-absence': ['failed', 'Verify "Tea" is not shown'],
  'wrong-state': ['failed', 'Verify "Gift wrap" is not checked'],
  'wrong-alert': ['failed', 'Tap "Empty basket"', 'Verify the alert says "Saved"'],
  disabled: ['failed', 'Tap "Pay"', 'Verify "Basket" is shown'],
  hover: ['inconclusive', 'Hover over "Milk"', 'Verify "Milk" is shown'],
};

test('a suite gets its true verdicts through a real Appium server, and replays', { timeout: 300_000 }, async () => {
  const tests = Object.entries(CASES).map(([id, [, ...steps]]) => ({ id, steps }));
  const project = createProject({
    'builds/shop.apk': APP,
    'shop.yaml': { name: 'Shop', url: 'android:builds/shop.apk', tests },
    'plainproof.yaml': {
      appiumUrl: await startAppium(),
      appiumCapabilities: { platformName: 'Fake', 'appium:automationName': 'Fake' },
    },
  });
  for (const more of [[], ['--frozen']]) {
    const { json, stderr } = await runCli(project, [
      'run',
      'shop.yaml',
      '--runtime',
      'appium',
      '--step-timeout',
      '0.4',
      '--json',
      ...more,
    ]);
    expect(json?.tests, stderr).toHaveLength(tests.length);
    for (const { id, status, reason } of json.tests) expect.soft(status, `${id}: ${reason}`).toBe(CASES[id][0]);
    expect(project.read('shop.yaml.recording.json')).toContain('Empty basket');
  }
});
