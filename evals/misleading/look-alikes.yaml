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
