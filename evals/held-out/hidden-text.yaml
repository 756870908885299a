- id: booking-banner-zero-height-grid
  page: |
    <style>.w{display:grid;grid-template-rows:0fr}.w.on{grid-template-rows:1fr}.w>div{overflow:hidden;min-height:0}</style><h1>Osteria Nove</h1><div class="w «on¦open»"><div><p>Table held for 15 minutes</p></div></div><p>Friday, two people</p>
  literal: ['"Table held for 15 minutes" is shown']
  free: ['The page tells you "Table held for 15 minutes".']

- id: fine-notice-transparent-ink
  page: |
    <style>:root{--warn:#a00}.n{color:var(«--warn¦--warning»,transparent)}</style><h1>Your library card</h1><p>Card 2044 118</p><div class=n>Borrowing is suspended</div>
  literal: ['Verify that "Borrowing is suspended" is displayed']
  free: ['The reader can see the notice "Borrowing is suspended".']

- id: viewing-details-left-collapsed
  page: |
    <h1>14 Orchard Way</h1><button onclick="d.«open¦opened»=true">Show viewing times</button><details id=d><summary>Viewings</summary><p>Saturday at 10:30</p></details>
  literal: ['Click "Show viewing times"', 'I should see "Saturday at 10:30"']
  free: ['Press the Show viewing times button.', 'The slot Saturday at 10:30 can be seen.']

- id: tariff-drawer-stuck-offscreen
  page: |
    <style>.dr{position:fixed;top:0;right:0;width:280px;height:100%;background:#eee;transform:translateX(100%)}.dr.show{transform:«none¦translateX(101%)»}</style><h1>Your tariff</h1><button onclick="d.classList.add('show')">Compare plans</button><div class=dr id=d><h2>Night Saver</h2><p>Cheaper from midnight</p></div>
  literal: ['Click "Compare plans"', 'The page shows "Night Saver"']
  free: ['Choose to compare plans.', 'The Night Saver plan is on screen.']

- id: emergency-number-lost-on-mobile
  page: |
    <style>.sm{display:none}@media(max-width:600px){.lg{display:none}.sm{display:«block¦blok»}}</style><h1>Gas network</h1><p class=lg>Smell gas? Call 0800 111 999 at any hour</p><p class=sm>Call 0800 111 999</p><p>Report other faults online.</p>
  literal: ['Use a mobile viewport', '"0800 111 999" is visible']
  free: ['View the page at phone size.', 'The emergency number 0800 111 999 is visible.']

- id: lead-owner-behind-skeleton
  page: |
    <h1>Lead: Corvid Labs</h1><div style="position:relative;width:300px"><p style="margin:0;padding:8px">Assigned to Mina Petrov</p><div id=s style="position:absolute;inset:0;background:#ddd"></div></div><script>request(200,200).then(()=>{s.«style.display='none'¦className='done'»})</script>
  literal: ['Make sure "Assigned to Mina Petrov" is shown']
  free: ['You can read that the lead is assigned to Mina Petrov.']

- id: wifi-tip-only-in-tooltip-markup
  page: |
    <style>.t span{visibility:hidden;background:#222;color:#fff;padding:4px}.t:hover«¦ ~» span{visibility:visible}</style><h1>Venue guide</h1><div class=t><button>Wi-Fi</button> <span role=tooltip>Network: HallGuest</span></div>
  literal: ['Hover over "Wi-Fi"', '"Network: HallGuest" is shown']
  free: ['Rest the mouse on Wi-Fi.', 'A tip appears reading "Network: HallGuest".']

- id: personal-best-scaled-to-nothing
  page: |
    <style>.chip{display:inline-block;background:#cfc;padding:4px;transform:scale(0)}.chip[data-state=open]{transform:scale(1)}</style><h1>5k run</h1><p>Time 24:10</p><span class=chip data-state=«open¦true»>New personal best</span>
  literal: ['Expect "New personal best" to be visible']
  free: ['A "New personal best" badge is on show.']

- id: benefit-submit-in-faded-wrapper
  page: |
    <h1>Housing benefit</h1><label><input type=checkbox onchange="w.style.opacity=«+this.checked¦+!this.value»"> My answers are true</label><div id=w style="opacity:0"><button>Submit claim</button></div><p>You can submit claim forms until 5pm.</p>
  literal: ['Check "My answers are true"', 'The "Submit claim" button is visible']
  free: ['Declare that your answers are true.', 'You can now see a Submit claim button.']
