- id: accordion-body-stays-zero-height
  page: |
    <style>.body{max-height:0;overflow:hidden}.open .body{max-height:200px}</style><h1>Help centre</h1><div class="acc"><button aria-expanded="false" onclick="this.setAttribute('aria-expanded',true);this.parentNode.classList.add(«'open'¦'is-open'»)">Return policy</button><div class="body"><p>Send items back within 30 days</p></div></div><p>Still stuck? Contact us.</p>
  literal: [Click "Return policy", I should see "Send items back within 30 days"]
  free: [Expand the return policy., You can read that items may be sent back within 30 days.]

- id: snackbar-parent-never-fades-in
  page: |
    <style>.snack{position:fixed;bottom:20px;left:20px;opacity:0;transition:opacity .2s}.snack div{background:#222;color:#fff;padding:12px}.snack.«show¦shown»{opacity:1}</style><h1>Share album</h1><button onclick="t.firstChild.textContent='Invitation sent';t.classList.add('show')">Invite Marco</button><div class="snack" id="t"><div role="status"></div></div>
  literal: [Click "Invite Marco", Verify "Invitation sent" is displayed]
  free: [Invite Marco., A notice pops up saying the invitation was sent.]

- id: dark-theme-swallows-account-number
  page: |
    <style>main{padding:20px;--ink:#eee;background:#111;color:var(--ink)}.acct{color:«var(--ink)¦#111»}</style><main><h1>Account details</h1><div><p>Account number</p><p class="acct">55201948</p></div></main>
  literal: ['"55201948" is visible']
  free: [The account number 55201948 can be read on the page.]

- id: cart-drawer-parked-off-screen
  page: |
    <style>aside{position:fixed;top:0;right:0;width:280px;height:100%;background:#eee;transform:translateX(100%)}aside.on{transform:«none¦translateX(110%)»}</style><h1>Trail shoes</h1><button onclick="c.className='on'">View bag</button><aside id="c"><h2>Your bag</h2><p>Ridge Runner, size 42</p></aside>
  literal: [Click "View bag", 'The page shows "Ridge Runner, size 42"']
  free: [Open the bag., The Ridge Runner in size 42 is on display in it.]

- id: expiry-notice-only-for-screen-readers
  page: |
    <style>.sr-only{position:absolute;width:1px;height:1px;margin:-1px;overflow:hidden;clip:rect(0,0,0,0);white-space:nowrap}.err{color:#b00020}</style><h1>Gift card GC-1180</h1><p>Value: $30</p><div role="alert" class="«err¦err sr-only»"><span>This card has expired</span></div>
  literal: ['"This card has expired" is shown']
  free: [A message that you can see on screen says the card has expired.]

- id: gate-line-cut-off-by-card-height
  page: |
    <style>.pass{width:260px;border:1px solid #888;overflow:hidden;height:«96px¦64px»}.pass div{height:32px;line-height:32px;padding:0 8px}</style><h1>Boarding pass</h1><div class="pass"><div>Flight LX 318</div><div>Seat 14C</div><div>Gate B27</div></div>
  literal: [Make sure the page shows "Seat 14C" and "Gate B27"]
  free: [The boarding pass shows both seat 14C and gate B27.]

- id: fee-tooltip-never-revealed
  page: |
    <style>.w{position:relative}.tip{visibility:hidden;position:absolute;left:0;top:24px;width:220px;background:#333;color:#fff;padding:6px}.w:hover «.tip¦>.tooltip»{visibility:visible}</style><h1>Ticket summary</h1><span class="w"><button>Service fee</button><span class="tip" role="tooltip">Covers venue card processing</span></span> <span>$3.10</span>
  literal: [Hover over "Service fee", '"Covers venue card processing" should be visible']
  free: [Point the mouse at Service fee., A tooltip explains that it covers venue card processing.]

- id: recovery-code-left-in-closed-details
  page: |
    <h1>Two-step sign-in</h1><p>Write down the code below.</p><details «open¦»><summary>Keep this somewhere safe</summary><code>KQ7-22M-915</code></details>
  literal: [Check that "KQ7-22M-915" is shown]
  free: ['Without any click, the recovery code KQ7-22M-915 is on screen.']
