import { AUDITS } from './audits.ts';
import { COLLECTIONS } from './collections.ts';
import { DEVICE } from './device.ts';
import { DOWNLOADS } from './downloads.ts';
import { EMAIL_ACTIONS, EMAIL_CHECKS } from './email.ts';
import { INPUT } from './input.ts';
import { NAVIGATION } from './navigation.ts';
import { NETWORK_ACTIONS, NETWORK_CHECKS } from './network.ts';
import { MENUS, POINTER } from './pointer.ts';
import { PRESENCE } from './presence.ts';
import { STATE_CHECKS } from './states.ts';
import { VALUES } from './values.ts';

/**
 * The first form that matches wins, so a table with words of its own goes before those that take any name or text.
 * Lead-ins, subjects, "verify that", "wait until" and the joining of clauses come with every table listed here.
 */
export const ACTIONS = [...NETWORK_ACTIONS, ...EMAIL_ACTIONS, ...DEVICE, ...NAVIGATION, ...MENUS, ...INPUT, ...POINTER];
export const CHECKS = [
  ...NETWORK_CHECKS,
  ...DOWNLOADS,
  ...EMAIL_CHECKS,
  ...AUDITS,
  ...COLLECTIONS,
  ...STATE_CHECKS,
  ...VALUES,
  ...PRESENCE,
];
