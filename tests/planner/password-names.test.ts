import { expect, test } from 'vitest';
import { isPasswordName, mentionsPassword } from '../../src/evidence/credentials.ts';

test.each([
  [
    ['Password', 'adminPassword', 'pass', 'user_pwd', 'adminPin', 'Pass code', 'Password again', 'Kennwort'],
    true,
    true,
  ],
  [['PASSWORD_ADMIN', 'adminPass', 'newpassword', 'Password hint', 'Boarding pass'], true, false],
  [['Passport', 'Passenger', 'Shipping', 'user'], false, false],
])('%j: may be a password: %s; is one: %s', (names, mayBe, is) => {
  for (const name of names) expect([mentionsPassword(name), isPasswordName(name)], name).toEqual([mayBe, is]);
});
