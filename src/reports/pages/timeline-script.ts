/** Runs in the browser. It shows one step of a timeline at a time, and keeps its number in the address. */
export const TIMELINE_SCRIPT = `
(() => {
  const timeline = document.querySelector('[data-timeline]');
  if (!timeline) return;
  const list = timeline.querySelector('nav');
  const links = [...list.querySelectorAll('a')];
  const panes = [...timeline.querySelectorAll('.pane')];
  const indexIn = (hash) => panes.findIndex((pane) => '#' + pane.id === hash);
  let shown;

  function show(wanted) {
    shown = Math.max(0, Math.min(wanted, panes.length - 1));
    panes.forEach((pane, index) => {
      pane.hidden = index !== shown;
      links[index].ariaCurrent = index === shown ? 'step' : null;
      links[index].tabIndex = index === shown ? 0 : -1;
      if (Math.abs(index - shown) <= 2) pane.querySelector('img')?.setAttribute('loading', 'eager');
    });
    list.scrollTop = links[shown].offsetTop - list.clientHeight / 2;
  }

  function go(wanted, focus = () => links[shown]) {
    show(wanted);
    history.replaceState(null, '', '#' + panes[shown].id);
    focus().focus({ preventScroll: true });
    timeline.scrollIntoView();
  }

  timeline.classList.add('is-stepping');
  for (const control of timeline.querySelectorAll('[data-step], .keys')) control.hidden = false;
  const linked = indexIn(location.hash);
  show(linked < 0 ? timeline.dataset.timeline - 1 : linked);
  if (linked >= 0) addEventListener('load', () => go(shown));
  addEventListener('hashchange', () => indexIn(location.hash) >= 0 && go(indexIn(location.hash)));

  document.addEventListener('click', (event) => {
    const step = event.target.closest('[data-step]')?.dataset.step;
    if (step) return go(shown + Number(step), () => panes[shown].querySelector('[data-step="' + step + '"]'));
    const index = indexIn(event.target.closest('a')?.getAttribute('href'));
    if (index < 0 || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(index);
  });

  document.addEventListener('keydown', (event) => {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (altKey || ctrlKey || metaKey || shiftKey || target.closest('input, select, textarea, video, pre')) return;
    // Outside the list, these keys go on scrolling the page.
    const inList = list.contains(target) && { ArrowUp: shown - 1, ArrowDown: shown + 1, Home: 0, End: panes.length };
    const wanted = { ArrowLeft: shown - 1, ArrowRight: shown + 1, ...inList }[key];
    if (wanted === undefined) return;
    event.preventDefault();
    go(wanted);
  });
})();
`;
