/** Runs in the browser, after the report's script. It draws the tiles, and keeps the page's results up to date. */
export const LIVE_SCRIPT = `
const tiles = document.querySelector('[data-events]');
const shownTiles = new Map();
let source;
let retry;
let refreshing = Promise.resolve();

function showTiles(browsers) {
  for (const [key, tile] of shownTiles) {
    if (browsers.some((browser) => browser.key === key)) continue;
    tile.remove();
    shownTiles.delete(key);
  }
  for (const { key, title, line } of browsers) {
    if (!shownTiles.has(key)) {
      shownTiles.set(key, tiles.appendChild(document.querySelector('template').content.firstElementChild.cloneNode(true)));
    }
    shownTiles.get(key).querySelector('strong').textContent = title;
    shownTiles.get(key).querySelector('small').textContent = line ?? 'Starting';
  }
}

function showFrame({ key, jpeg }) {
  const image = shownTiles.get(key)?.querySelector('img');
  if (image) Object.assign(image, { src: 'data:image/jpeg;base64,' + jpeg, hidden: false });
}

// A fold's own words change as results come, so it is known by the first link of its card.
const placeOf = (fold) => fold.matches('details') && (fold.closest('section')?.querySelector('a')?.href ?? fold.firstChild.textContent);

function showGone(isGone) {
  const notice = document.querySelector('[data-gone]');
  if (notice) notice.hidden = !isGone;
  if (isGone) showTiles([]);
}

async function refresh() {
  const response = await fetch(location.href);
  if (!response.ok && response.status !== 404) return;
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  const before = document.querySelector('main');
  const after = page.querySelector('main');
  const focusable = (main) => [...main.querySelectorAll('a, button, input, summary')];
  const focused = focusable(before).includes(document.activeElement) ? document.activeElement : null;
  const focusedPart = focused?.matches('summary') && placeOf(focused.parentNode);
  const filter = after.querySelector('[data-filter]');
  const place = after.querySelector('[data-events]');
  if (place) place.replaceWith(tiles);
  else source.close();
  const opened = new Set([...before.querySelectorAll('details[open]')].map(placeOf));
  for (const details of after.querySelectorAll('details')) details.open ||= opened.has(placeOf(details));
  const [typed, { scrollX, scrollY }] = [before.querySelector('[data-filter]'), window];
  if (filter && typed) filter.replaceWith(typed);
  before.replaceWith(after);
  scrollTo(scrollX, scrollY);
  const isFocused = (element) => element.isEqualNode(focused) || (focusedPart && placeOf(element.parentNode) === focusedPart);
  focusable(after).find(isFocused)?.focus({ preventScroll: true });
  document.title = page.title;
  showLocalTimes();
  filterTests();
}

// Browsers capture frames only while a stream is open, so a hidden tab closes its own.
function watch() {
  source?.close();
  clearTimeout(retry);
  if (document.hidden || !tiles.isConnected) return;
  source = new EventSource(tiles.dataset.events);
  source.addEventListener('open', () => showGone(false));
  source.addEventListener('error', () => {
    showGone(true);
    // A browser gives up for good when a proxy answers in the server's place.
    source.close();
    retry = setTimeout(watch, 2000);
  });
  source.addEventListener('tiles', (event) => showTiles(JSON.parse(event.data)));
  source.addEventListener('frame', (event) => showFrame(JSON.parse(event.data)));
  source.addEventListener('progress', () => {
    // The next event tries again, and the event source reports a server that has gone.
    refreshing = refreshing.then(refresh).catch(() => {});
  });
}
for (const field of document.querySelectorAll('[data-reader]')) field.value = localTime.resolvedOptions()[field.dataset.reader];
for (const button of document.querySelectorAll('[data-back]')) {
  button.hidden = history.length < 2;
  button.addEventListener('click', () => history.back());
}
if (tiles) {
  watch();
  document.addEventListener('visibilitychange', watch);
}
`;
