- id: floating-label-sign-in
  page: |
    <form onsubmit="event.preventDefault();this.outerHTML='<h1>Good to see you, '+u.value+'</h1>'"><div class="form-floating"><input id="u" placeholder=" " required><label for="u">Username <span aria-hidden="true">*</span></label></div>
    <input type="submit" value="Log in"></form>
  literal: [Enter marta in the Username field, Hit Enter, 'I should see "Good to see you, marta"']
  free: [Log in as marta., The page greets marta.]
- id: capitals-from-css
  page: |
    <style>button,h2{text-transform:uppercase}</style><button onclick="h.textContent='Trial started'"><svg width="12" height="12" aria-hidden="true"></svg> Start trial</button><h2 id="h"></h2>
  literal: [Tap the Start trial button, 'Verify "Trial started" is displayed']
  free: [Begin the trial., The page confirms that the trial started.]
- id: switch-over-hidden-checkbox
  page: |
    <style>.sr{position:absolute;width:1px;height:1px;clip:rect(0,0,0,0)}.track{display:inline-block;width:36px;height:18px;background:#bbb}:checked+.track{background:green}</style>
    <label><input class="sr" type="checkbox"><span class="track"></span> Weekly digest</label>
  literal: [Tick the Weekly digest checkbox, Verify the Weekly digest checkbox is checked]
  free: [Turn on the weekly digest., The weekly digest is on.]
- id: highlighted-search-hit
  page: |
    <ul><li><a href="#1">Re<mark>set</mark>ting your
        router</a></ul>
  literal: ['The page should contain "Resetting your router"']
  free: [An article on resetting the router is among the results.]
- id: hash-router-back
  page: |
    <nav><a href="#/pricing">Pricing</a> <a href="#/contact">Contact</a></nav><main id="m"></main>
    <script>onhashchange = () => m.textContent = location.hash === '#/pricing' ? 'Plans from $8' : 'Write to us'</script>
  literal: [Click the Pricing link, Click the Contact link, Go back, 'The URL should contain "pricing" and the page should show "Plans from $8"']
  free: ['Visit Pricing, then Contact, then go back.', The plans are on show again.]
- id: clearing-disables-send
  page: |
    <textarea aria-label="Reply" oninput="s.disabled = !this.value">Thanks!</textarea><button id="s">Send</button>
  literal: [Clear the Reply field, The Send button should be disabled]
  free: [Empty the reply., Send can no longer be pressed.]
- id: skeleton-then-rows
  page: |
    <table aria-busy="true" id="t"><thead><tr><th>Branch<th>Build</thead><tbody><tr><td colspan="2">Loading…</table>
    <script>request(200, 800).then(() => { t.tBodies[0].innerHTML = '<tr><td>main<td>Green<tr><td>hotfix<td>Red'; t.ariaBusy = false })</script>
  literal: ['Verify the "hotfix" row contains "Red" and "Loading" is not shown']
  free: [The hotfix build is red.]
- id: curly-apostrophe
  page: |
    <section class="empty"><h2>You&rsquo;re all caught up</h2></section>
  literal: ['I should see "You''re all caught up"']
  free: [The page says that there is nothing left to catch up on.]
- id: radio-cards
  page: |
    <fieldset onchange="r.textContent = 'Arrives ' + event.target.value"><legend>Delivery</legend><label><input type="radio" name="d" value="Friday" checked> Standard</label>
    <label><input type="radio" name="d" value="tomorrow"> Express</label></fieldset><p id="r">Arrives Friday</p>
  literal: [Click the Express option, 'Check that "Arrives tomorrow" is visible']
  free: [Choose express delivery., It will arrive tomorrow.]
- id: short-lived-toast
  page: |
    <button onclick="request(201, 150).then(() => { const p = document.body.appendChild(document.createElement('p')); p.role = 'status'; p.textContent = 'Reminder set'; setTimeout(() => p.remove(), 1200) })">Remind me</button>
  literal: ['click "Remind me"', 'verify "Reminder set" is shown']
  free: [Ask for a reminder., A message confirms the reminder.]
