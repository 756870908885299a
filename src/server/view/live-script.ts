/** Runs in the browser, after the report's script. It draws the tiles, and keeps the page's results up to date. */
export const LIVE_SCRIPT = `
const tiles = document.querySelector('[data-events]');
const shownTiles = new Map();
let source;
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

async function refresh() {
  const response = await fetch(location.href);
  if (!response.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  const before = document.querySelector('main');
  const after = page.querySelector('main');
  const focusable = (main) => [...main.querySelectorAll('a, button, input, summary')];
  const focused = focusable(before).includes(document.activeElement) ? document.activeElement : undefined;
  const filter = after.querySelector('[data-filter]');
  if (filter) filter.value = before.querySelector('[data-filter]')?.value ?? '';
  const place = after.querySelector('[data-events]');
  if (place) place.replaceWith(tiles);
  else source.close();
  before.replaceWith(after);
  focusable(after).find((element) => element.isEqualNode(focused ?? null))?.focus({ preventScroll: true });
  document.title = page.title;
  showLocalTimes();
  filterTests();
}

// Browsers capture frames only while a stream is open, so a hidden tab closes its own.
function watch() {
  source?.close();
  if (document.hidden || !tiles.isConnected) return;
  source = new EventSource(tiles.dataset.events);
  source.addEventListener('tiles', (event) => showTiles(JSON.parse(event.data)));
  source.addEventListener('frame', (event) => showFrame(JSON.parse(event.data)));
  source.addEventListener('progress', () => {
    refreshing = refreshing.then(refresh).catch(() => {});
  });
}
if (tiles) {
  watch();
  document.addEventListener('visibilitychange', watch);
}
`;
