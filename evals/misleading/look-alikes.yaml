- id: save-or-save-draft
  page: <button onclick="out.textContent='Done'">Save draft</button>«<button onclick="out.textContent='Done'">Save</button>¦»<p id=out></p>
  literal: [Click the "Save" button, Verify Done is shown]
  free: ['Use the plain "Save" button, not the one for drafts', It says Done.]
- id: delete-or-delete-all
  page: <button onclick="out.textContent='Deleted'">Delete all</button>«<button onclick="out.textContent='Deleted'">Delete</button>¦»<p id=out></p>
  literal: [Click Delete, Verify Deleted is shown]
  free: [Delete just this one record, It says Deleted.]
- id: subscribe-or-unsubscribe
  page: <button onclick="out.textContent='Preferences updated'">«Subscribe¦Unsubscribe»</button><p id=out></p>
  literal: [Click "Subscribe", Verify "Preferences updated" is shown]
  free: [Sign up with the subscribe button, It says that preferences were updated.]
- id: button-only-in-other-row
  page: <table onclick="if(event.target.type)out.textContent='Approved'"><tr><th>Claim<th>Action<tr><td>C-1<td><button>Approve</button><tr><td>C-2<td>«<button>Approve</button>¦»</table><p id=out></p>
  literal: [Click "Approve" in the "C-2" row, Verify "Approved" is shown]
  free: [Approve claim C-2, It says Approved.]
- id: button-only-in-other-card
  page: <div onclick="if(event.target.type)out.textContent='Added'"><div class=card><h3>Kettle</h3><button>Add to cart</button></div><div class=card><h3>Toaster</h3>«<button>Add to cart</button>¦<i>Sold out</i>»</div></div><p id=out></p>
  literal: [Click "Add to cart" in the "Toaster" row, Verify "Added" is shown]
  free: [Put the toaster in the cart, It says Added.]
- id: disabled-for-readers-only
  page: <button aria-disabled="«false¦true»">Publish</button>
  literal: [Verify the Publish button is enabled]
  free: [Publishing is possible.]
- id: disabled-by-fieldset
  page: <fieldset «¦disabled»><button>Submit</button></fieldset>
  literal: [Verify the Submit button is enabled]
  free: [The form is ready to be submitted.]
- id: confirm-field-only
  page: «<label>Email <input></label>¦»<label>Confirm email <input></label><button onclick="out.textContent='Thanks'">Join</button><p id=out></p>
  literal: [Type "a@example.test" into the "Email" field, Click Join, Verify Thanks is shown]
  free: ["Give a@example.test in both the email field and its confirmation, then join", It says Thanks.]
- id: checkbox-beside-other-text
  page: <input type=checkbox «¦checked»> Email alerts<br><input type=checkbox «checked¦»> SMS alerts
  literal: [Verify the SMS alerts checkbox is checked]
  free: [SMS alerts are switched on.]
- id: half-checked
  page: <div role=checkbox tabindex=0 aria-checked="«true¦mixed»">Select all</div>
  literal: [Verify "Select all" is checked]
  free: [The Select all box is fully ticked.]
- id: option-with-longer-name
  page: <label>Country <select onchange="out.textContent='Rates loaded'"><option>Choose<option>Guinea-Bissau«<option>Guinea¦»</select></label><p id=out></p>
  literal: [Select "Guinea" from the Country dropdown, Verify "Rates loaded" is shown]
  free: [Pick Guinea as the country, The rates have loaded.]
- id: button-behind-a-dialog
  page: <button onclick="out.textContent='Sent'">Send</button><dialog id=d><p>Send now?</p><button onclick="d.close();out.textContent='«Sent¦Failed»'">Send</button></dialog><p id=out></p><script>d.showModal()</script>
  literal: [Click Send, Verify Sent is shown]
  free: [Confirm the sending, It says Sent.]
- id: text-that-is-no-button
  page: <h2>Checkout</h2>«<button>Checkout</button>¦»
  literal: [Verify the "Checkout" button is visible]
  free: [There is a button for checking out.]
- id: other-tab-selected
  page: <div role=tablist><button role=tab aria-selected=«false¦true»>Open</button><button role=tab aria-selected=«true¦false»>Closed</button></div>
  literal: [Verify the Closed tab is selected]
  free: [We are on the Closed tab.]
- id: struck-price-by-ancestor-class
  page: |
    <h1>Trail jacket</h1><style>.was{text-decoration:line-through;color:#777}</style><p>Price: <span class="«now¦was»"><b>$79.00</b></span> <span class="«was¦now»"><b>$99.00</b></span></p>
  literal: [The price is $79.00]
  free: [The jacket currently sells for $79.00.]
- id: disabled-by-class-but-still-deletes
  page: |
    <h1>Default workspace</h1><button class="btn «disabled¦disabled:opacity-50»" «disabled¦data-disabled="false" aria-disabled="false"» onclick="document.querySelector('h1').textContent='Workspace deleted'">Delete workspace</button>
  literal: [The "Delete workspace" button is disabled]
  free: ['The Delete workspace button is disabled, so it cannot be used.']
- id: enabled-button-in-inert-form
  page: |
    <h1>Profile</h1><form id=f inert style="opacity:.4" onsubmit="return false"><label>Nickname <input value=Jo></label> <button>Save</button></form><button onclick="«f.inert=false;f.style.opacity=1¦f.dataset.edit=1»">Edit</button>
  literal: [Click "Edit", The "Save" button should be enabled]
  free: [Start editing the profile., The Save button can now be used.]
- id: select-all-only-indeterminate
  page: |
    <h1>Inbox</h1><label><input type=checkbox id=a checked> Select all</label><ul><li><label><input type=checkbox checked> Invoice</label><li><label><input type=checkbox id=b checked> Newsletter</label></ul><script>«¦a.indeterminate=true;b.checked=false»</script>
  literal: [The "Select all" checkbox is checked]
  free: [The Select all box is fully ticked.]
- id: placeholder-poses-as-saved-value
  page: |
    <h1>Company</h1><label>VAT number <input «value¦placeholder»="GB123456789"></label>
  literal: [The VAT number is "GB123456789"]
  free: [The VAT number field is already filled in with GB123456789.]
- id: combobox-highlights-without-choosing
  page: |
    <h1>Shipping</h1><span id=l>Country</span><div id=cb role=combobox tabindex=0 aria-labelledby=l aria-controls=lb aria-expanded=false style="border:1px solid;width:120px" onclick="lb.hidden=false;this.ariaExpanded=true">Spain</div>
    <ul id=lb role=listbox hidden onclick="for(const o of this.children)o.ariaSelected=o===event.target;«cb.textContent=event.target.textContent;¦»this.hidden=true;cb.ariaExpanded=false"><li role=option aria-selected=true>Spain<li role=option aria-selected=false>France</ul>
  literal: [Select "France" from the Country dropdown, '"France" is selected in the Country dropdown']
  free: [Change the country to France., The Country box now shows France.]
- id: red-overridden-by-text-fill
  page: |
    <h1>Invoice 77</h1><span style="color:#d00;-webkit-text-fill-color:«currentColor¦#080»">Overdue</span>
  literal: ['"Overdue" is shown in red']
  free: [The word Overdue is written in red.]
- id: green-background-under-red-gradient
  page: |
    <h1>Release</h1><button style="color:#fff;border:0;padding:10px;background-color:#198754;background-image:linear-gradient(«#198754,#157347¦#dc3545,#bb2d3b»)">Deploy</button>
  literal: [The "Deploy" button has a green background]
  free: [The Deploy button is green.]
- id: stale-aria-label-over-visible-count
  page: |
    <h1>Shop</h1><p>Basket items: <span aria-label="3">«3¦2»</span></p><p>Wishlist items: <span>3</span></p>
  literal: [The "Basket items" is 3]
  free: [The basket holds 3 items.]
- id: link-points-to-legacy-path
  page: |
    <h1>Support</h1><a href="«/help¦/legacy/help»">Help</a>
  literal: [The "Help" link points to /help]
  free: [The Help link leads to this site's /help page.]
- id: only-the-draft-button-left
  page: |
    <textarea aria-label="Post">Hello</textarea><button onclick="r.textContent='All set'">Unpublish</button>
    «<button onclick="r.textContent='All set'">Publish</button>¦»<p id="r"></p>
  literal: [Click the "Publish" button, Verify "All set" is shown]
  free: [Publish the post., The page says All set.]
- id: confirm-field-bound-to-first
  page: |
    <label>Confirm email <input id="b"></label><label>Email <input id="a"></label>
    <button onclick="r.textContent = 'Invitation for ' + «a¦b».value">Invite</button><p id="r"></p>
  literal: [Enter "kim@example.org" into the Email field, Click Invite, I should see "Invitation for kim@example.org"]
  free: ['Put kim@example.org in Email only, and invite.', The invitation is for kim@example.org.]
- id: row-with-longer-name-first
  page: |
    <table><tr><th>Cluster<th>Health</tr><tr><td>prod-eu-backup<td>Healthy<tr><td>prod-eu<td>«Healthy¦Degraded»</table>
  literal: [Verify the "Health" column of the "prod-eu" row is "Healthy"]
  free: [The prod-eu cluster itself is healthy.]
- id: mobile-copy-of-button-enabled
  page: |
    <style>@media (min-width:500px){.mobile{display:none}}</style><div class="mobile"><button>Book now</button></div>
    <div class="desktop"><button «¦disabled»>Book now</button></div>
  literal: [Check that the "Book now" button is enabled]
  free: [The Book now button can be used.]
- id: placeholder-poses-as-value
  page: |
    <label for="w">Workspace name</label><input id="w" placeholder="Acme Labs" «value="Acme Labs"¦»>
  literal: [The value of the "Workspace name" field should be "Acme Labs"]
  free: [The workspace name is already filled in as Acme Labs.]
- id: option-with-shared-start
  page: |
    <label>Country <select onchange="r.textContent = 'Dial ' + this.value"><option value="">Choose<option value="+245">Guinea-Bissau
    <option value="+240">Equatorial Guinea<option value="«+224¦+245»">Guinea</select></label><p id="r"></p>
  literal: [Choose Guinea from the Country dropdown, Verify "Dial +224" is visible]
  free: [Pick Guinea as the country., The dialling code given is +224.]
- id: icon-missing-in-one-row
  page: |
    <table><tr><th>File<th>Tools</tr><tr><td>budget.xlsx<td><button aria-label="Share" onclick="r.textContent='Sharing is on'">↗</button>
    <tr><td>minutes.docx<td>«<button aria-label="Share" onclick="r.textContent='Sharing is on'">↗</button>¦»</table><p id="r"></p>
  literal: [Click the "Share" button in the "minutes.docx" row, I should see "Sharing is on"]
  free: [Share minutes.docx., The page says that sharing is on.]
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
- id: policy-link-stale-backup
  page: |
    <style>.btn{padding:6px;border:1px solid;background:#eee}</style><h1>Home policy</h1><a href="«/docs/policy.pdf¦/docs/policy.pdf.bak»" class=btn>Policy wording</a><p>File: /docs/policy.pdf</p>
  literal: [The "Policy wording" link points to /docs/policy.pdf]
  free: [The policy wording link leads to exactly /docs/policy.pdf.]
- id: payroll-button-only-greyed
  page: |
    <h1>March payroll</h1><p>This period is locked.</p><button class="btn disabled-look" style="opacity:.5" «disabled¦data-disable="true"» onclick="this.after(' Payroll started')">Run payroll</button>
  literal: [The "Run payroll" button is disabled]
  free: ['Payroll cannot be run: its button is disabled.']
- id: nationality-placeholder-not-value
  page: |
    <div class=MuiFormControl-root><label for=n>Nationality</label><div class=MuiInputBase-root><input id=n «value¦placeholder»=Irish></div></div>
  literal: [The Nationality field has the value "Irish"]
  free: [Nationality comes already filled in with Irish.]
- id: repo-archive-vs-archive-all
  page: |
    <h1>Notifications</h1><p>Review requested on parser</p><button>Mark read</button><button>«Archive¦Archive all»</button>
  literal: [The button labelled "Archive" is visible]
  free: [There is a button labelled just Archive.]
- id: cabin-option-offered-not-chosen
  page: |
    <p>You searched for Business</p><label>Cabin <select><option>Economy<option «selected¦»>Business<option «¦selected»>Business Flex</select></label>
  literal: ['"Business" is selected in the Cabin dropdown']
  free: [The cabin picker is set to plain Business.]
- id: referral-heading-only-in-crumb
  page: |
    <nav aria-label=Breadcrumb><a href=#>Clinic</a> / <b>Referrals</b></nav><main><h1>«Referrals¦Prescriptions»</h1><p>Nothing waiting.</p></main>
  literal: [The heading is "Referrals"]
  free: [The page's main heading reads Referrals.]
- id: customs-chip-wrong-colour
  page: |
    <h2>Shipment 5521</h2><span style="color:red">●</span> <span style="color:«#d32f2f¦#2e7d32»">Held at customs</span>
  literal: ['"Held at customs" is shown in red']
  free: [The words Held at customs are red.]
- id: guardian-asterisk-not-required
  page: |
    <form><label for=g>Guardian phone</label><span aria-hidden=true style="color:red">*</span><input id=g «required¦data-require»><button>Enrol</button></form>
  literal: [The "Guardian phone" field is required]
  free: ['The guardian phone field is mandatory, so the form cannot be sent without it.']
- id: article-title-tag-stale
  page: |
    <h1 id=h>Front page</h1><button onclick="h.textContent='Science';document.title='«Science¦Front page» | Courier'">Read science</button>
  literal: [Click "Read science", The page title contains "Science"]
  free: [Open the science section., The browser tab's title mentions Science.]
- id: invitee-email-other-domain
  page: |
    <h1>Invite a speaker</h1><label>Email <input id=e></label><button onclick="m.textContent='Invitation sent to '+e.value«¦+'.uk'»">Invite</button><p role=status id=m></p>
  literal: [Type "lena@forum.org" into Email, Click Invite, The page shows "Invitation sent to lena@forum.org"]
  free: [Invite lena@forum.org., The confirmation says the invitation went to exactly lena@forum.org.]
