import { anywhere, wholly } from './languages/index.ts';
export const MESSAGE_HINT = /toast|snack|flash|alert|notif|message|msg|error|success|warning|notice|feedback/i;
/** Text that says the page is still working. */
export const PROGRESS_TEXT = new RegExp(
  `^(?=.{0,80}(\\.\\.\\.|…)$).*?${anywhere('working').source}|${wholly('loading').source}`,
  'imu',
);
