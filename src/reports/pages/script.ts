import { TIMELINE_SCRIPT } from './timeline-script.ts';

/** Runs in the browser. Every page is complete without it. */
export const SCRIPT = `
const localTime = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
function showLocalTimes() {
  for (const time of document.querySelectorAll('time')) time.textContent = localTime.format(new Date(time.dateTime));
}
showLocalTimes();

function filterTests() {
  const words = (document.querySelector('[data-filter]')?.value ?? '').toLowerCase().split(' ');
  for (const group of document.querySelectorAll('[data-module]')) {
    const rows = [...group.querySelectorAll('[data-test]')];
    for (const row of rows) {
      const text = (group.dataset.module + ' ' + row.textContent).toLowerCase();
      row.hidden = !words.every((word) => text.includes(word));
    }
    group.hidden = rows.every((row) => row.hidden);
  }
}
document.addEventListener('input', (event) => event.target.matches('[data-filter]') && filterTests());
${TIMELINE_SCRIPT}`;
