import { anywhere, wholly } from './languages/index.ts';
/** Text that says the page is still working. */
export const PROGRESS_TEXT = new RegExp(
  `^(?=.{0,80}(\\.\\.\\.|…)$).*?${anywhere('working').source}|${wholly('loading').source}`,
  'imu',
);

/** Text that stands only until something is done, such as "Placing your order…". */
export const isPassing = (text: string): boolean =>
  PROGRESS_TEXT.test(text) || /^\W*\p{L}+ing\b.{0,40}(\.\.\.|…)$/u.test(text);
