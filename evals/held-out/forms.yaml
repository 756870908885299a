- id: error-under-other-field
  page: |-
    <h1>Delivery</h1><form novalidate onsubmit="event.preventDefault();const f=«zip¦tel»;f.setAttribute('aria-invalid',true);f.nextElementSibling.textContent='This field is required'">
    <div class=mb-3><label for=tel>Phone</label><input id=tel value="0113 496 0000"><div class=invalid-feedback style="color:#dc3545"></div></div>
    <div class=mb-3><label for=zip>Postcode</label><input id=zip><div class=invalid-feedback style="color:#dc3545"></div></div><button>Continue</button></form>
  literal:
    - Click Continue
    - The Postcode field shows the error "This field is required"
  free:
    - Continue without a postcode
    - The postcode field is flagged as required.
- id: form-wiped-after-refusal
  page: <h1>Apply</h1><form onsubmit="event.preventDefault();request(422,250).then(()=>{msg.textContent='Please attach a CV';«¦this.reset()»})"><label>Motivation <textarea></textarea></label><button>Send</button></form><p id=msg role=alert></p>
  literal:
    - Type "I love maps" into the Motivation field
    - Click Send
    - Wait for "Please attach a CV"
    - The Motivation field has the value "I love maps"
  free:
    - Write "I love maps" as the motivation and send the form
    - Wait until it asks for a CV
    - My motivation text is still in its box.
- id: switch-springs-back
  page: |-
    <h1>Privacy</h1><span id=lab>Share usage data</span> <button role=switch aria-labelledby=lab aria-checked=true style="width:44px;height:22px;background:green" onclick="flip(this,false);request(«200¦500»,500).then(r=>r.ok||flip(this,true))"></button>
    <script>function flip(b,on){b.setAttribute('aria-checked',on);b.style.background=on?'green':'silver'}</script>
  literal:
    - Click "Share usage data"
    - Wait 1 second
    - The "Share usage data" switch is unchecked
  free:
    - Click the switch for sharing usage data, to opt out
    - Sharing stays switched off.
- id: placeholder-poses-as-value
  page: <h1>Company</h1><label>VAT number <input «value¦placeholder»="GB123456789"></label>
  literal:
    - The "VAT number" field has the value "GB123456789"
  free:
    - The VAT number has been prefilled with GB123456789.
- id: dependent-select-keeps-old-options
  page: <h1>Store finder</h1><label>Country <select onchange="request(200,300).then(()=>{«town.innerHTML='<option>Lisbon<option>Porto'¦town.innerHTML+='<option>Lisbon<option>Porto'»})"><option>Spain<option>Portugal</select></label> <label>City <select id=town><option>Madrid<option>Seville</select></label>
  literal:
    - Select Portugal from the Country dropdown
    - '"Lisbon" is selected in the City dropdown'
  free:
    - Change the country to Portugal
    - The chosen city becomes Lisbon.
- id: maxlength-cuts-iban
  page: <h1>Payout</h1><label>IBAN <input size=30 maxlength=«34¦20» id=iban></label><button onclick="out.textContent='Payouts go to '+iban.value">Save</button><p id=out></p>
  literal:
    - Type DE89370400440532013000 into the IBAN field
    - Click Save
    - '"Payouts go to DE89370400440532013000" is shown'
  free:
    - Save DE89370400440532013000 as the IBAN
    - The confirmation names the account DE89370400440532013000.
- id: fieldset-left-enabled
  page: <h1>Checkout</h1><label><input type=checkbox onchange="«fs.disabled=checked¦fs.className='is-disabled'»"> Collect in store</label><fieldset id=fs><legend>Courier</legend><label>Drop-off note <input></label></fieldset>
  literal:
    - Tick "Collect in store"
    - The "Drop-off note" field is disabled
  free:
    - Choose to collect in store
    - The drop-off note can no longer be typed into.
- id: combobox-picks-highlighted
  page: |-
    <h1>Meeting</h1><span id=lab>Time zone</span><div id=cb role=combobox tabindex=0 aria-labelledby=lab aria-expanded=false aria-controls=lb style="border:1px solid;width:160px;padding:4px" onclick="lb.hidden=false;this.ariaExpanded=true">London</div>
    <ul id=lb role=listbox hidden onclick="cb.textContent=«event.target¦this.children[1]».textContent;this.hidden=true;cb.ariaExpanded=false"><li role=option>London<li role=option>Lagos<li role=option>Lima</ul>
  literal:
    - Select Lima from the "Time zone" dropdown
    - '"Lima" is selected in the "Time zone" dropdown'
  free:
    - Pick Lima as the time zone
    - The time zone reads Lima.
- id: radio-ignored-in-summary
  page: <h1>Subscribe</h1><form onsubmit="event.preventDefault();out.textContent='You will be billed '+this.querySelector('input«:checked¦»').value"><fieldset><legend>Billing</legend><label><input type=radio name=b value=monthly checked> Monthly</label><label><input type=radio name=b value=yearly> Yearly</label></fieldset><button>Review</button></form><p id=out></p>
  literal:
    - Choose the Yearly option
    - Click Review
    - '"You will be billed yearly" is shown'
  free:
    - Go for yearly billing and review it
    - The summary says that I will pay once a year.
