- id: export-button-is-only-export-all
  page: |
    <h1>Contacts</h1><p>2 contacts selected. Choose Export selected to download just these.</p><div role="toolbar"><button>«Export selected¦Export all»</button> <button>Merge selected</button></div>
  literal: [There is an "Export selected" button]
  free: [The toolbar offers a button for exporting just the selected contacts.]

- id: suspend-hits-namesake
  page: |
    <h1>Members</h1><table><thead><tr><th>Name<th>Access<th><tbody><tr><td>Dan Whitford Jr.<td id="a">Active<td><button onclick="a.textContent='Suspended'">Suspend</button><tr><td>Dan Whitford<td id="b">Active<td><button onclick="«b¦a».textContent='Suspended'">Suspend</button></table>
  literal: [Click Suspend in the "Dan Whitford" row, The "Dan Whitford" row contains "Suspended"]
  free: [Suspend Dan Whitford (not Dan Whitford Jr.)., His access now reads Suspended.]

- id: grey-send-button-still-live
  page: |
    <style>.btn{padding:8px 14px;border:0;background:#ccc;color:#777}</style><h1>New message</h1><label>To <input id="to" value="ops@example.test" oninput="s.className='btn btn-disabled';«s.disabled=!this.value¦»"></label> <button id="s" onclick="m.textContent='Message sent'">Send</button><p id="m"></p>
  literal: [Clear the To field, The Send button is disabled]
  free: [Remove the recipient., 'The Send button is disabled, so that pressing it does nothing.']

- id: saved-address-is-just-a-placeholder
  page: |
    <h1>Edit delivery address</h1><div class="MuiFormControl-root"><label for=":r3:">Postcode</label><div class="MuiInputBase-root"><input id=":r3:" «value¦placeholder»="EH6 4QT"></div></div><p>On file: 9 Shore Road, EH6 4QT</p>
  literal: [The Postcode field has the value "EH6 4QT"]
  free: ['The postcode box comes already filled in with EH6 4QT, as a real value and not a grey hint.']

- id: invoice-link-text-right-target-wrong
  page: |
    <h1>Billing history</h1><p>Latest: <a href="/invoices/«2207¦22070»">Invoice 2207</a></p><p>Earlier: <a href="/invoices/2206">Invoice 2206</a></p><p><a href="/invoices/2207">Print latest</a></p>
  literal: [The "Invoice 2207" link points to /invoices/2207]
  free: [The Invoice 2207 link leads to /invoices/2207.]

- id: heading-stale-while-breadcrumb-moves
  page: |
    <nav aria-label="Breadcrumb">Admin / <b id="c">Users</b></nav><a href="#" onclick="c.textContent='Audit log';«h.textContent='Audit log';¦»p.textContent='No events today';return false">Audit log</a><h1 id="h">Users</h1><p id="p">14 people</p>
  literal: [Click the "Audit log" link, The heading is "Audit log"]
  free: [Go to the audit log., The main heading of the page reads Audit log.]

- id: marketing-switch-flips-sibling
  page: |
    <style>[role=switch]{width:44px;height:22px;border-radius:11px;background:#bbb;border:0}[aria-checked=true]{background:#1a7f37}</style><h1>Alerts</h1><p><span id="l1">SMS alerts</span> <button role="switch" id="a" aria-labelledby="l1" aria-checked="false"></button><p><span id="l2">SMS alerts for sign-ins</span> <button role="switch" id="b" aria-labelledby="l2" aria-checked="false"></button><p><button onclick="«a¦b».setAttribute('aria-checked',true)">Use recommended</button>
  literal: [Click "Use recommended", The "SMS alerts" switch is on]
  free: [Apply the recommended settings., The switch named just "SMS alerts" is turned on.]

- id: failed-build-badge-painted-green
  page: |
    <style>.badge{font-weight:700;padding:2px 8px}.bad{color:#d1242f}.ok{color:#1a7f37}</style><h1>Pipelines</h1><p>main <span class="badge ok">Passing</span></p><p>release-4 <span class="badge «bad¦ok»">Failing</span> <button class="bad">Abort</button></p>
  literal: ['"Failing" is shown in red']
  free: [The word Failing is written in red.]

- id: asterisk-without-required
  page: |
    <h1>Supplier details</h1><form onsubmit="event.preventDefault();m.textContent='Supplier created'"><p><label>Company <input required value="Brightwell Ltd"></label><p><label>VAT number <input «required¦data-required="false"»></label><p><small>Company and VAT number are printed on invoices where required.</small><p><button>Create</button></form><p id="m"></p>
  literal: [The "VAT number" field is required]
  free: [The VAT number is a mandatory field.]
