import type { Program } from '../../../program/program.ts';
import { formsOf, vocabulary } from '../grammar/form.ts';
import { readTarget } from '../parts/targets.ts';

const form = formsOf<Program>()({
  target: readTarget,
  direction: vocabulary({
    'left|to the left': 'left',
    'right|to the right': 'right',
    'up|upwards': 'up',
    'down|downwards': 'down',
  }),
});

const PRESS = '(press~|tap~|tapped|hit~|use~)';
const APP = '[the] (app|application)';
const SYSTEM_ALERT = '[the] ((system|permission|permissions) (alert|dialog|prompt|popup|pop-up)|permission request)';

export const DEVICE = [
  form(
    '(long-press~|long press~|long-tap~|long tap~|(press~|tap~|touch~) and hold~) [on] {target}',
    'Long press "Milk"',
    ({ target }) => [{ op: 'long-press', target }],
  ),
  form('swipe~ [the screen] {direction} [on the screen]', 'Swipe left', ({ direction }) => [
    { op: 'swipe', direction },
  ]),
  form('swipe~ ({direction} (on|in|across) {target}|[on] {target} {direction})', 'Swipe left on "Milk"', (s) => [
    { op: 'swipe', direction: s.direction, target: s.target },
  ]),
  form(
    `${PRESS} [the] (device|device's|phone's|system|hardware|android) back [button|key]|navigate~ back on the (device|phone)`,
    'Press the device back button',
    () => [{ op: 'back' }],
  ),
  form('(hide~|dismiss~|close~) [the] [on-screen|soft|virtual] keyboard', 'Hide the keyboard', () => [
    { op: 'hide-keyboard' },
  ]),
  form(`(restart~|relaunch~|reopen~) ${APP}`, 'Restart the app', () => [{ op: 'restart' }]),
  form(`(accept~|allow~|grant~) (${SYSTEM_ALERT}|the permission)`, 'Allow the permission', () => [
    { op: 'dialog', accept: true },
  ]),
  form(`(dismiss~|deny~|decline~) (${SYSTEM_ALERT}|the permission)`, 'Dismiss the system alert', () => [
    { op: 'dialog', accept: false },
  ]),
];
