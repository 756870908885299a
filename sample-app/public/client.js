const clock = document.querySelector('time');
const clockOffset = Date.parse(`1970-01-01T${clock.textContent}Z`) - Date.now();
setInterval(() => {
  clock.textContent = new Date(Date.now() + clockOffset).toISOString().slice(11, 19);
}, 1000);

document.addEventListener('click', ({ target }) => {
  const opener = target.closest('[data-href]');
  if (opener && !opener.disabled) location.assign(opener.dataset.href);
});

document.addEventListener('keydown', (event) => {
  if (event.key === 'Enter' && event.target.matches('[data-href][tabindex]')) event.target.click();
  const shortcut = /^F\d$/.test(event.key) && document.querySelector(`[aria-keyshortcuts="${event.key}"]`);
  if (!shortcut) return;
  event.preventDefault();
  shortcut.click();
});

// Monthly and yearly reports have set dates; a custom one starts from whatever dates are there.
document.addEventListener('change', ({ target }) => {
  if (target.name !== 'reportType') return;
  const range = JSON.parse(target.closest('[data-ranges]').dataset.ranges)[target.value];
  for (const name of ['startDate', 'endDate']) {
    target.form.elements[name].disabled = Boolean(range);
    if (range) target.form.elements[name].value = range[name];
  }
});

document.addEventListener('submit', async (event) => {
  const form = event.target;
  if (!form.hasAttribute('data-fetch')) return;
  event.preventDefault();
  const body = new URLSearchParams(new FormData(form));
  const region = document.querySelector('[aria-live]');
  region.textContent = 'Processing...';
  region.ariaBusy = 'true';
  try {
    const response = await fetch(form.action, { method: 'POST', body });
    const page = new DOMParser().parseFromString(await response.text(), 'text/html');
    if (response.redirected) location.assign(response.url);
    else region.replaceChildren(...page.querySelector('[aria-live]').childNodes);
  } catch {
    region.textContent = 'The request failed. Please try again.';
  }
  region.ariaBusy = null;
});
