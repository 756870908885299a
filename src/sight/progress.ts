import { anywhere, wholly } from './languages/index.ts';
/** Text that says the page is still working. */
export const PROGRESS_TEXT = new RegExp(
  `^(?=.{0,80}(\\.\\.\\.|…)$).*?${anywhere('working').source}|${wholly('loading').source}`,
  'imu',
);
