- id: postcode-loses-zero
  page: |
    <h1>Delivery details</h1><label for="zip">Postcode</label><input id="zip" placeholder="04109"><button onclick="zip.value = «zip.value.trim()¦Number(zip.value)»; note.textContent = 'Details saved'">Save</button><p role="status" id="note"></p>
  literal:
    - Type 04109 into the Postcode field
    - Click "Save"
    - The Postcode field has the value "04109"
  free:
    - Enter the postcode 04109 and save.
    - The postcode box still reads exactly 04109.
- id: placeholder-poses-as-value
  page: |
    <h1>Edit workspace</h1><form><p><label>Workspace name <input «value¦placeholder»="Blue Heron"></label></p><p><label>Billing name <input value="Blue Heron"></label></p></form>
  literal:
    - The "Workspace name" field has the value "Blue Heron"
  free:
    - The Workspace name field is prefilled with the value Blue Heron.
- id: error-under-other-field
  page: |
    <h1>Bank account</h1><form novalidate onsubmit="event.preventDefault(); const f = «iban¦bic»; f.setAttribute('aria-invalid', 'true'); document.getElementById(f.id + 'Err').textContent = 'Too short'">
    <div><label for="iban">IBAN</label><input id="iban" aria-describedby="ibanErr"><p class="error" id="ibanErr"></p></div>
    <div><label for="bic">BIC</label><input id="bic" value="TESTDEFFXXX" aria-describedby="bicErr"><p class="error" id="bicErr"></p></div><button>Continue</button></form>
  literal:
    - Type DE12 into the IBAN field
    - Click "Continue"
    - IBAN shows the error "Too short"
  free:
    - Put DE12 in as the IBAN and continue.
    - The IBAN field is flagged with "Too short".
- id: reset-keeps-one-field
  page: |
    <h1>Find a patient</h1><p><label>Surname <input id="sur"></label></p><p><label>Ward <input id="ward"></label></p><button onclick="sur.value = '';«ward.value = '';¦» note.textContent = 'Filters cleared'">Clear filters</button><p id="note" role="status"></p>
  literal:
    - Type Okafor into the Surname field
    - Type 7B into the Ward field
    - Click "Clear filters"
    - The Ward field is empty
  free:
    - Escribe Okafor en "Surname" y 7B en "Ward".
    - Pulsa "Clear filters".
    - El campo "Ward" queda vacío.
- id: consent-enables-wrong-button
  page: |
    <h1>Sign the lease</h1><label><input type="checkbox" onchange="«signBtn¦signLater».disabled = !this.checked"> I have read the lease</label><p><button id="signLater" disabled>Sign later</button> <button id="signBtn" disabled>Sign</button></p>
  literal:
    - Tick the "I have read the lease" checkbox
    - The "Sign" button is enabled
  free:
    - Confirm that you have read the lease by ticking its box.
    - The Sign button can now be used.
- id: copy-address-from-old-record
  page: |
    <h1>Checkout</h1><fieldset><legend>Shipping</legend><label>City <input id="shipCity" value="Ghent"></label></fieldset><label><input type="checkbox" onchange="billCity.value = shipCity.«value¦defaultValue»"> Same as shipping</label><fieldset><legend>Billing</legend><label>City <input id="billCity"></label></fieldset>
  literal:
    - In the Shipping section, type Leuven into the City field
    - Tick the "Same as shipping" checkbox
    - In the Billing section, the City field has the value "Leuven"
  free:
    - Change the shipping city to Leuven.
    - Tick Same as shipping.
    - The billing city is Leuven.
- id: select-resets-on-change
  page: |
    <h1>Meeting room</h1><p><label>Floor <select id="floorBox"><option>Ground</option><option>First</option><option>Second</option></select></label></p><p><label><input type="checkbox" onchange="«void 0¦floorBox.selectedIndex = 0»"> Projector</label></p>
  literal:
    - Select Second from the Floor dropdown
    - Tick the Projector checkbox
    - '"Second" is selected in the Floor dropdown'
  free:
    - Choose Second as the floor, then tick Projector.
    - The floor is still set to Second.
- id: select-all-misses-last
  page: |
    <h1>Export</h1><button onclick="[...document.querySelectorAll('input')].slice(0, «3¦2»).forEach((c) => c.checked = true); note.textContent = '3 selected'">Select all</button><p><label><input type="checkbox"> Contacts</label><label><input type="checkbox"> Notes</label><label><input type="checkbox"> Attachments</label></p><p id="note">0 selected</p>
  literal:
    - Click "Select all"
    - The Attachments checkbox is checked
  free:
    - 「Select all」をクリックする。
    - 「Attachments」にチェックが入っている。
- id: review-step-shows-old-name
  page: |
    <h1>Register a pet</h1><div id="stepA"><label>Pet name <input id="pet" value="Biscuit"></label><button onclick="petOut.textContent = pet.«value¦defaultValue»; stepA.hidden = true; stepB.hidden = false">Next</button></div><div id="stepB" hidden><h2>Review</h2><dl><dt>Name</dt><dd id="petOut"></dd><dt>Species</dt><dd>Cat</dd></dl></div>
  literal:
    - Type Marzipan into the "Pet name" field
    - Click "Next"
    - The page shows "Marzipan"
  free:
    - Change the pet's name to Marzipan and go to the next step.
    - The review gives the name as Marzipan.
