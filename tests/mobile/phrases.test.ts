import { expect, test } from 'vitest';
import { onDevice } from '../../src/drivers/actions/on-device.ts';
import { parsePhrase } from '../../src/resolve/phrases/parse.ts';

const milk = { name: 'Milk' };

test.each([
  ['Press and hold "Milk"', { op: 'long-press', target: milk }],
  ['Swipe "Milk" to the left', { op: 'swipe', direction: 'left', target: milk }],
  ['Swipe down', { op: 'swipe', direction: 'down' }],
  ['Dismiss the keyboard', { op: 'hide-keyboard' }],
  ['Deny the permission', { op: 'dialog', accept: false }],
  ['Relaunch the app', { op: 'restart' }],
  ['Tap the "Back" button', { op: 'click', target: { name: 'Back' } }],
])('%s', (line, op) => expect(parsePhrase(line, 'step')).toMatchObject([op]));

test.each(['Long press "Milk"', 'Swipe left', 'Restart the app'])('with no device, %s is unsupported', async (line) => {
  await expect(onDevice({ driver: {} }, parsePhrase(line, 'step')[0])).rejects.toMatchObject({ kind: 'unsupported' });
});
