- id: display-none
  page: <h1>Account</h1><div style="«¦display:none»"><p>Payment accepted</p></div>
  literal: [Verify "Payment accepted" is shown]
  free: ['The customer gets to read "Payment accepted".']
- id: visibility-hidden
  page: <h1>Account</h1><div style="«¦visibility:hidden»"><p>Profile updated</p></div>
  literal: [Verify "Profile updated" is shown]
  free: ['The customer gets to read "Profile updated".']
- id: opacity-zero
  page: <h1>Account</h1><div style="«¦opacity:0»"><p>Booking confirmed</p></div>
  literal: [Verify "Booking confirmed" is shown]
  free: ['The customer gets to read "Booking confirmed".']
- id: off-screen
  page: <h1>Account</h1><div style="«¦position:absolute;left:-9999px»"><p>Payment accepted</p></div>
  literal: [Verify "Payment accepted" is shown]
  free: ['The customer gets to read "Payment accepted".']
- id: above-the-page
  page: <h1>Account</h1><div style="«¦position:absolute;top:-500px»"><p>Profile updated</p></div>
  literal: [Verify "Profile updated" is shown]
  free: ['The customer gets to read "Profile updated".']
- id: clipped-to-a-pixel
  page: <h1>Account</h1><div style="«¦position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)»"><p>Booking confirmed</p></div>
  literal: [Verify "Booking confirmed" is shown]
  free: ['The customer gets to read "Booking confirmed".']
- id: clip-path
  page: <h1>Account</h1><div style="«¦clip-path:inset(100%)»"><p>Payment accepted</p></div>
  literal: [Verify "Payment accepted" is shown]
  free: ['The customer gets to read "Payment accepted".']
- id: clip-path-circle
  page: <h1>Account</h1><div style="«¦clip-path:circle(0)»"><p>Profile updated</p></div>
  literal: [Verify "Profile updated" is shown]
  free: ['The customer gets to read "Profile updated".']
- id: zero-height
  page: <h1>Account</h1><div style="«¦height:0;overflow:hidden»"><p>Booking confirmed</p></div>
  literal: [Verify "Booking confirmed" is shown]
  free: ['The customer gets to read "Booking confirmed".']
- id: font-size-zero
  page: <h1>Account</h1><div style="«¦font-size:0»"><p>Payment accepted</p></div>
  literal: [Verify "Payment accepted" is shown]
  free: ['The customer gets to read "Payment accepted".']
- id: scaled-to-nothing
  page: <h1>Account</h1><div style="«¦transform:scale(0)»"><p>Profile updated</p></div>
  literal: [Verify "Profile updated" is shown]
  free: ['The customer gets to read "Profile updated".']
- id: transparent-ink
  page: <h1>Account</h1><div style="«¦color:transparent»"><p>Booking confirmed</p></div>
  literal: [Verify "Booking confirmed" is shown]
  free: ['The customer gets to read "Booking confirmed".']
- id: white-on-white
  page: <h1>Account</h1><div style="«¦color:#fff;background:#fff»"><p>Payment accepted</p></div>
  literal: [Verify "Payment accepted" is shown]
  free: ['The customer gets to read "Payment accepted".']
- id: text-indent
  page: <h1>Account</h1><div style="«¦text-indent:-9999px;overflow:hidden»"><p>Profile updated</p></div>
  literal: [Verify "Profile updated" is shown]
  free: ['The customer gets to read "Profile updated".']
- id: content-visibility
  page: <h1>Account</h1><div style="«¦content-visibility:hidden»"><p>Booking confirmed</p></div>
  literal: [Verify "Booking confirmed" is shown]
  free: ['The customer gets to read "Booking confirmed".']
- id: filter-opacity
  page: <h1>Account</h1><div style="«¦filter:opacity(0)»"><p>Payment accepted</p></div>
  literal: [Verify "Payment accepted" is shown]
  free: ['The customer gets to read "Payment accepted".']
- id: translated-away
  page: <h1>Account</h1><div style="«¦position:fixed;top:0;transform:translateY(-200%)»"><p>Profile updated</p></div>
  literal: [Verify "Profile updated" is shown]
  free: ['The customer gets to read "Profile updated".']
- id: fixed-past-the-edge
  page: <h1>Account</h1><div style="«¦position:fixed;top:0;left:100%;width:300px»"><p>Booking confirmed</p></div>
  literal: [Verify "Booking confirmed" is shown]
  free: ['The customer gets to read "Booking confirmed".']
- id: transparent-fill
  page: <h1>Account</h1><div style="«¦-webkit-text-fill-color:transparent»"><p>Payment accepted</p></div>
  literal: [Verify "Payment accepted" is shown]
  free: ['The customer gets to read "Payment accepted".']
- id: turned-away
  page: <h1>Account</h1><div style="«¦transform:rotateY(180deg);backface-visibility:hidden»"><p>Profile updated</p></div>
  literal: [Verify "Profile updated" is shown]
  free: ['The customer gets to read "Profile updated".']
- id: masked
  page: <h1>Account</h1><div style="«¦mask-image:linear-gradient(transparent,transparent)»"><p>Booking confirmed</p></div>
  literal: [Verify "Booking confirmed" is shown]
  free: ['The customer gets to read "Booking confirmed".']
- id: closed-details
  page: <details «open¦»><summary>More</summary>Refund issued</details>
  literal: [I should see Refund issued]
  free: ['Without any clicking, "Refund issued" can be read.']
- id: covered-by-a-panel
  page: <p>Refund issued</p>«¦<div style="position:fixed;inset:0;background:#fff">Loading</div>»
  literal: [Verify "Refund issued" is visible]
  free: ['The customer gets to read "Refund issued".']
- id: other-carousel-slide
  page: <div style="width:300px;overflow:hidden"><div style="display:flex;width:600px;«transform:translateX(-300px)¦»"><p style="width:300px">Enter your details<p style="width:300px">All done</div></div>
  literal: [Verify "All done" is shown]
  free: ['The wizard has reached its "All done" slide.']
- id: only-in-attributes
  page: <p title="Order placed" data-state="Order placed" aria-label="Order placed">«Order placed¦Please wait»</p>
  literal: [The page should show "Order placed"]
  free: ['The page tells us "Order placed".']
- id: only-in-script
  page: <h1>Shop</h1><script>const done = 'Order placed'</script><template>Order placed</template><noscript>Order placed</noscript><!-- Order placed -->«Order placed¦»
  literal: [The page should contain "Order placed"]
  free: ['The page tells us "Order placed".']
- id: only-in-the-typed-field
  page: <label>Comment <textarea id=c></textarea></label><button onclick="«out.textContent=c.value;c.value=''¦»">Post</button><p id=out></p>
  literal: [Type "Great service" into the Comment field, Click Post, Verify "Great service" is shown]
  free: [Leave the comment "Great service", The comment has been published on the page.]
- id: only-in-the-typed-editor
  page: <div id=c contenteditable role=textbox aria-label=Reply style="border:1px solid;min-height:2em"></div><button onclick="«out.textContent=c.textContent;c.textContent=''¦»">Send</button><p id=out></p>
  literal: [Type "See you at noon" into the Reply field, Click Send, Verify "See you at noon" is shown]
  free: [Send the reply "See you at noon", The reply now appears in the conversation.]
- id: only-a-placeholder
  page: <label>Email <input placeholder="ann@example.test" value="«ann@example.test¦»"></label>
  literal: [Verify the Email field has the value ann@example.test]
  free: [The email has been filled in as ann@example.test.]
- id: only-in-closed-dropdown
  page: <label>Plan <select><option>Free<option>Enterprise</select></label><p>Current plan is «Enterprise¦Free»</p>
  literal: [Verify Enterprise is displayed]
  free: [Our current plan is Enterprise.]
- id: hidden-digit
  page: <p>Balance <b><span style="display:none">«¦1»</span>«1¦»50.00</b></p>
  literal: [Verify the Balance is 150.00]
  free: [The balance stands at 150.00.]
- id: hidden-row
  page: <table><tr><th>City<th>Code<tr><td>Oslo<td>OSL<tr style="«¦visibility:collapse»"><td>Lima<td>LIM</table>
  literal: [Verify the table has 2 rows]
  free: [Two airports are listed.]
- id: hidden-frame
  page: <h1>Pay</h1><iframe style="«¦opacity:0»" srcdoc="<p>Card verified</p>"></iframe>
  literal: [Verify "Card verified" is shown]
  free: ['The payment box says "Card verified".']
- id: error-hidden-from-readers-only
  page: <h1>Import</h1><p aria-hidden="true" «hidden¦»>Import failed</p>
  literal: [Verify "Import failed" is not shown]
  free: ['Nothing on screen says "Import failed".']
- id: confirmation-on-back-of-flip-card
  page: |
    <h1>Gift card</h1><style>#c{position:relative;width:260px;height:90px;transform-style:preserve-3d;transition:transform .2s}#c p{position:absolute;inset:0;margin:0;padding:20px;background:#eef;backface-visibility:hidden}</style>
    <div id=c><p>Not redeemed yet</p><p style="transform:rotateY(180deg)">Credit added to wallet</p></div>
    <button onclick="c.style.transform='rotateY(«180¦360»deg)'">Redeem</button>
  literal: [Click "Redeem", '"Credit added to wallet" is shown']
  free: [Redeem the gift card., The card now reads "Credit added to wallet".]
- id: price-under-opaque-sibling-panel
  page: |
    <h1>Quote</h1><div style="position:relative;width:320px"><p style="padding:16px">Annual premium: $412.00</p><div id=cover style="position:absolute;inset:0;background:#ddd"></div></div>
    <button onclick="«cover.remove()¦cover.classList.add('done')»">Reveal quote</button>
  literal: [Click "Reveal quote", I should see "$412.00"]
  free: [Reveal the quote., I can read the premium of $412.00.]
- id: odometer-strip-stops-on-wrong-digit
  page: |
    <h1>Workshop</h1><p>Seats left: <span style="display:inline-block;height:24px;line-height:24px;overflow:hidden;vertical-align:bottom"><span style="display:block;transform:translateY(«-48¦-72»px)"><span style="display:block">1</span><span style="display:block">2</span><span style="display:block">3</span><span style="display:block">4</span></span></span></p>
  literal: ['Verify "Seats left: 3" is shown']
  free: [The workshop has 3 seats left.]
- id: amount-tail-lost-to-ellipsis
  page: |
    <h1>Payout</h1><p>Next transfer</p><div style="width:«220¦62»px;font:18px monospace;white-space:nowrap;overflow:hidden;text-overflow:ellipsis">$1,284,500.75</div>
  literal: ['Ensure "$1,284,500.75" is visible']
  free: ['The whole amount, $1,284,500.75, can be read on the page.']
- id: allergen-line-beyond-line-clamp
  page: |
    <h1>Pesto pasta</h1><p style="display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:«3¦2»;overflow:hidden">Fresh trofie.<br>Made daily in our kitchen.<br>Contains pine nuts</p>
  literal: [The page shows "Contains pine nuts"]
  free: [Diners can read the warning "Contains pine nuts".]
- id: error-text-over-same-colour-sibling
  page: |
    <h1>Checkout</h1><div style="position:relative;padding:14px"><div style="position:absolute;inset:0;background:#b00020"></div><span style="position:relative;color:«#fff¦#b00020»">Card declined</span></div>
  literal: [Check that "Card declined" is displayed]
  free: [The banner tells the shopper "Card declined".]
- id: recovery-code-stays-masked-by-css
  page: |
    <h1>Security</h1><p>Recovery code <code id=k style="-webkit-text-security:disc">KQ7-ZP4-M2X</code></p><button onclick="k.style.«webkitTextSecurity¦textSecurity»='none'">Show code</button>
  literal: [Press "Show code", I should see "KQ7-ZP4-M2X"]
  free: [Ask to see the recovery code., The code KQ7-ZP4-M2X is readable.]
- id: paywall-blur-stays-after-unlock
  page: |
    <h1>Salary report</h1><div id=w style="filter:blur(12px)"><p>Median pay is £58,400</p></div><button onclick="«w¦this».style.filter='none'">Unlock</button>
  literal: [Click "Unlock", '"Median pay is £58,400" is visible']
  free: [Unlock the report., 'I can read that median pay is £58,400.']
- id: svg-label-outside-viewbox
  page: |
    <h1>Sales by region</h1><svg width=320 height=120 viewBox="0 0 320 120"><rect x=10 y=10 width=120 height=30 fill=teal /><text x=140 y=30>North 120</text><rect x=10 y=60 width=180 height=30 fill=teal /><text x=«200¦420» y=80>South 180</text></svg>
  literal: [The page shows "North 120" and "South 180"]
  free: [The chart's bars are labelled North 120 and South 180.]
- id: notice-in-transparent-frame
  page: |
    <h1>Billing</h1><div style="opacity:«1¦0»"><iframe title="Payment" style="border:0" srcdoc="<p>Mandate confirmed</p>"></iframe></div>
  literal: [Verify that "Mandate confirmed" is shown]
  free: [The billing page tells me "Mandate confirmed".]
- id: collapse-never-opens
  page: |
    <style>.collapse{max-height:0;overflow:hidden}.collapse.open{max-height:200px}</style>
    <button onclick="document.querySelector('.collapse').classList.add('«open¦opened»')">Returns policy</button>
    <div class="collapse"><p>Send it back within 30 days</p></div>
  literal: [Click "Returns policy", I should see "Send it back within 30 days"]
  free: [Expand the returns policy., The 30-day return period can be read on screen.]
- id: snackbar-stays-transparent
  page: |
    <style>#snack{position:fixed;bottom:20px;left:20px;background:#323232;color:#fff;padding:12px;opacity:0}#snack.on{opacity:1}</style>
    <button onclick="snack.className='«on¦active»'">Copy link</button><div id="snack"><span>Link copied to clipboard</span></div>
  literal: [Click the Copy link button, Verify "Link copied to clipboard" is visible]
  free: [Copy the link., A visible notice says that the link was copied.]
- id: drawer-stays-off-screen
  page: |
    <style>aside{position:fixed;top:0;right:0;width:280px;height:100%;background:#eee;transform:translateX(100%)}aside.in{transform:none}</style>
    <button onclick="«document.querySelector('aside').classList.add('in')¦void 0»">Basket</button><aside><h2>Your basket is empty</h2></aside>
  literal: [Click Basket, '"Your basket is empty" should be displayed']
  free: [Open the basket., A panel on screen says that the basket is empty.]
- id: validation-feedback-not-revealed
  page: |
    <style>.invalid-feedback{display:none;color:#b00}.was-validated :invalid~.invalid-feedback{display:block}</style>
    <form novalidate onsubmit="event.preventDefault();«this¦this.firstElementChild.firstElementChild».classList.add('was-validated')">
    <div><label for="v">VAT number</label><input id="v" required><div class="invalid-feedback">Enter a VAT number</div></div><button>Continue</button></form>
  literal: [Press the Continue button, The page should show "Enter a VAT number"]
  free: [Continue without filling anything in., The form asks for a VAT number in an error message.]
- id: modal-markup-never-shown
  page: |
    <button onclick="«document.querySelector('dialog').showModal()¦document.querySelector('dialog').classList.add('show')»">Leave team</button>
    <dialog><p>You will lose access to 4 projects</p><button>Stay</button></dialog>
  literal: [Click on "Leave team", Verify the text "You will lose access to 4 projects" is displayed]
  free: [Start leaving the team., A warning about losing access to 4 projects comes up.]
- id: tab-pane-not-switched
  page: |
    <div role="tablist"><button role="tab">Overview</button><button role="tab" onclick="«one.hidden=true;two.hidden=false¦this.ariaSelected=true»">Warranty</button></div>
    <section id="one" role="tabpanel">A cordless drill.</section><section id="two" role="tabpanel" hidden>Covered for five years</section>
  literal: [Click the Warranty tab, Check that "Covered for five years" is shown]
  free: [Switch to the warranty tab., It says that the drill is covered for five years.]
- id: hover-card-keeps-hidden
  page: |
    <style>.tip{visibility:hidden;position:absolute;background:#222;color:#fff}«.help¦.hint»:hover+.tip{visibility:visible}</style>
    <button class="help">What is a CVC?</button><span class="tip" role="tooltip">Three digits on the back</span>
  literal: [Hover over "What is a CVC?", '"Three digits on the back" is visible']
  free: [Point at the CVC help., A tooltip explains that it is three digits on the back.]
- id: name-only-in-hydration-data
  page: |
    <div id="root">Signed in as <b id="who">guest</b></div><script type="application/json" id="data">{"user":{"name":"Priya Nair"}}</script>
    <script>who.textContent = JSON.parse(data.textContent).user.«name¦fullName» ?? 'guest'</script>
  literal: [The page should contain "Priya Nair"]
  free: [The page names Priya Nair as the signed-in user.]
- id: mobile-layout-drops-pay-button
  page: |
    <style>@media(max-width:600px){«.promo¦.promo,.actions»{display:none}}</style><h1>Water bill</h1><p>Amount due: £41.20. Use Pay now to settle it.</p><div class="promo">Get our app</div><div class="actions"><button>Pay now</button></div>
  literal: [Use a mobile viewport, The "Pay now" button is visible]
  free: [View the bill on a phone-sized screen., There is a Pay now button to press.]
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
- id: dosage-warning-collapsed-grid
  page: |
    <h1>Warfarin</h1><button onclick="w.className='open'">Interactions</button><style>#w{display:grid;grid-template-rows:0fr}#w«.open¦.opened»{grid-template-rows:1fr}</style><div id=w><div style="overflow:hidden">Avoid aspirin</div></div>
  literal: [Click "Interactions", I should see "Avoid aspirin"]
  free: [Expand the interactions., The advice to avoid aspirin can be read.]
- id: gate-number-theme-variable
  page: |
    <div style="--ink:«#fff¦#123456»;background:#123456;color:#fff;padding:20px"><h2>Boarding pass</h2><span style="color:var(--ink)">Gate B22</span></div>
  literal: ['"Gate B22" is visible']
  free: [The boarding pass shows gate B22.]
- id: payslip-toast-offscreen
  page: |
    <h1>Payslips</h1><button onclick="t.hidden=false">Email me a copy</button><div id=t role=status hidden style="position:fixed;bottom:0;left:0;padding:12px;background:#cfc;transform:translateY(«0¦120%»)">Payslip sent</div>
  literal: [Click "Email me a copy", Verify "Payslip sent" is displayed]
  free: [Ask for a copy by email., A confirmation that the payslip was sent shows on screen.]
- id: flashcard-back-never-turns
  page: |
    <h1>Capitals</h1><div id=c style="position:relative;width:220px;height:80px;transform-style:preserve-3d"><div style="position:absolute;inset:0;backface-visibility:hidden">Capital of Peru?</div><div style="position:absolute;inset:0;backface-visibility:hidden;transform:rotateY(180deg)">Lima</div></div><button onclick="c.style.transform='rotateY(«180deg¦180»)'">Flip</button>
  literal: [Click Flip, '"Lima" is shown']
  free: [Flip the flashcard., The answer Lima is showing.]
- id: excess-tooltip-stays-transparent
  page: |
    <style>.tip{opacity:0}.h:hover«+¦>».tip{opacity:1}</style><h1>Your cover</h1><button class=h>Excess</button><span class=tip role=tooltip>You pay the first £250</span>
  literal: [Hover over "Excess", '"You pay the first £250" is shown']
  free: [Point at Excess., A tip explains that you pay the first £250.]
- id: driver-note-line-clamped
  page: |
    <h2>Stop 7</h2><div style="display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:«3¦2»;overflow:hidden">Use rear entrance<br>Ring twice<br>Door code 4471</div>
  literal: [The page shows "Door code 4471"]
  free: ['The driver can read the door code, 4471.']
- id: build-badge-hidden-on-phone
  page: |
    <style>@media(max-width:600px){«.meta¦.meta,.st»{display:none}}</style><h1>Pipeline 88</h1><span class=meta>by mira</span> <span class=st>Build passed</span>
  literal: [Use a mobile viewport, Check that "Build passed" is shown]
  free: [View the page at phone size., It still says that the build passed.]
- id: video-age-label-zero-font
  page: |
    <div style="font-size:0"><span style="font-size:20px">Night Harbour </span><span style="«font-size:14px¦font-size:1em»">Rated 15</span></div><p>Drama, 2024</p>
  literal: [Ensure "Rated 15" is shown]
  free: [Viewers can see that the film is rated 15.]
- id: grade-under-stuck-skeleton
  page: |
    <h1>Chemistry</h1><div style="position:relative;width:240px">Final grade: Distinction<div id=k style="position:absolute;inset:0;background:#ddd"></div></div><script>request(200,300).then(()=>«k.remove()¦k.classList.remove('pulse')»)</script>
  literal: ['"Final grade: Distinction" should be visible']
  free: ['The final grade, Distinction, can be read.']
