- id: collapse-never-opens
  page: |
    <style>.collapse{max-height:0;overflow:hidden}.collapse.open{max-height:200px}</style>
    <button onclick="document.querySelector('.collapse').classList.add('«open¦opened»')">Returns policy</button>
    <div class="collapse"><p>Send it back within 30 days</p></div>
  literal: ['Click "Returns policy"', 'I should see "Send it back within 30 days"']
  free: [Expand the returns policy., The 30-day return period can be read on screen.]
- id: snackbar-stays-transparent
  page: |
    <style>#snack{position:fixed;bottom:20px;left:20px;background:#323232;color:#fff;padding:12px;opacity:0}#snack.on{opacity:1}</style>
    <button onclick="snack.className='«on¦active»'">Copy link</button><div id="snack"><span>Link copied to clipboard</span></div>
  literal: [Click the Copy link button, 'Verify "Link copied to clipboard" is visible']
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
  literal: [Press the Continue button, 'The page should show "Enter a VAT number"']
  free: [Continue without filling anything in., The form asks for a VAT number in an error message.]
- id: modal-markup-never-shown
  page: |
    <button onclick="«document.querySelector('dialog').showModal()¦document.querySelector('dialog').classList.add('show')»">Leave team</button>
    <dialog><p>You will lose access to 4 projects</p><button>Stay</button></dialog>
  literal: ['Click on "Leave team"', 'Verify the text "You will lose access to 4 projects" is displayed']
  free: [Start leaving the team., A warning about losing access to 4 projects comes up.]
- id: tab-pane-not-switched
  page: |
    <div role="tablist"><button role="tab">Overview</button><button role="tab" onclick="«one.hidden=true;two.hidden=false¦this.ariaSelected=true»">Warranty</button></div>
    <section id="one" role="tabpanel">A cordless drill.</section><section id="two" role="tabpanel" hidden>Covered for five years</section>
  literal: [Click the Warranty tab, 'Check that "Covered for five years" is shown']
  free: [Switch to the warranty tab., It says that the drill is covered for five years.]
- id: hover-card-keeps-hidden
  page: |
    <style>.tip{visibility:hidden;position:absolute;background:#222;color:#fff}«.help¦.hint»:hover+.tip{visibility:visible}</style>
    <button class="help">What is a CVC?</button><span class="tip" role="tooltip">Three digits on the back</span>
  literal: ['Hover over "What is a CVC?"', '"Three digits on the back" is visible']
  free: [Point at the CVC help., A tooltip explains that it is three digits on the back.]
- id: name-only-in-hydration-data
  page: |
    <div id="root">Signed in as <b id="who">guest</b></div><script type="application/json" id="data">{"user":{"name":"Priya Nair"}}</script>
    <script>who.textContent = JSON.parse(data.textContent).user.«name¦fullName» ?? 'guest'</script>
  literal: ['The page should contain "Priya Nair"']
  free: [The page names Priya Nair as the signed-in user.]
