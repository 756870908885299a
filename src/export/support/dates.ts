export { relativeDate } from '../../agent/dates.ts';
