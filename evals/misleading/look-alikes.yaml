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
