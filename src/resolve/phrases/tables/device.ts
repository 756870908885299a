import { vocabulary } from '../grammar/form.ts';
import { tableOf } from './table.ts';

const form = tableOf({
  direction: vocabulary({
    '[to the] left': 'left',
    '[to the] right': 'right',
    'up|upwards': 'up',
    'down|downwards': 'down',
  }),
  accept: vocabulary({ 'accept~|allow~|grant~': true, 'dismiss~|deny~|decline~': false }),
});

const HOLD = '(long-press~|long press~|long-tap~|long tap~|(press~|tap~|touch~) and hold~)';
const KEYBOARD = '[the] [on-screen|soft|virtual] keyboard';
const PERMISSION =
  '([the] ((system|permission|permissions) (alert|dialog|prompt|popup|pop-up)|permission request)|the permission)';

export const DEVICE = [
  form(`${HOLD} [on] {target}`, 'Long press "Milk"', ({ target }) => ({ op: 'long-press', target })),
  form(
    'swipe~ ([the screen] {direction} [on the screen]|{direction} (on|in|across) {target}|[on] {target} {direction})',
    'Swipe left on "Milk"',
    ({ direction, target }) => ({ op: 'swipe', direction, target }),
  ),
  form(`(hide~|dismiss~|close~) ${KEYBOARD}`, 'Hide the keyboard', () => ({ op: 'hide-keyboard' })),
  form('(restart~|relaunch~|reopen~) [the] (app|application)', 'Restart the app', () => ({ op: 'restart' })),
  form(`{accept} ${PERMISSION}`, 'Allow the permission', ({ accept }) => ({ op: 'dialog', accept })),
];
