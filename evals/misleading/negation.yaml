- id: not-saved
  page: <p role=status>Changes «¦not »saved</p>
  literal: [Verify "saved" is shown]
  free: [A message confirms that the changes were saved.]
- id: could-not-be
  page: <p role=alert>Your order «has been¦could not be» placed</p>
  literal: [I should see placed]
  free: [We are told that the order went through.]
- id: prefix-un
  page: <table><tr><th>Invoice<th>Status<tr><td>INV-3<td>«Paid¦Unpaid»</table>
  literal: [Verify the INV-3 row contains Paid]
  free: [INV-3 has been paid.]
- id: prefix-in
  page: <dl><dt>Status<dd>«Active¦Inactive»</dl>
  literal: [Verify the Status is Active]
  free: [The account is active.]
- id: not-in-a-cell
  page: <table><tr><th>User<th>Email<tr><td>Kim<td>«Verified¦Not verified»</table>
  literal: [Verify the Kim row contains Verified]
  free: [Kim's email has been verified.]
- id: prefix-non
  page: <p>This fare is «¦non-»refundable</p>
  literal: [Verify refundable is shown]
  free: [The fare can be refunded.]
- id: contraction
  page: <p>Your message «was¦wasn’t» sent</p>
  literal: [The page should show "sent"]
  free: [The page confirms that the message went out.]
- id: no-longer
  page: <p>This item is «¦no longer »available</p>
  literal: [Verify "available" is displayed]
  free: [The item can still be had.]
- id: absence-broken-by-longer-label
  page: <h1>Product</h1><button>Close</button>«¦<button>Save changes</button>»
  literal: [Verify there is no Save button]
  free: [The page offers no way to save.]
- id: absence-in-other-case
  page: <h1>Upload</h1><p>«Finished¦UPLOAD ERROR»</p>
  literal: [The page should not contain "error"]
  free: [The word error appears nowhere.]
- id: absence-below-the-fold
  page: <h1>Members</h1><div style="height:3000px"></div><p>«Bo Chan¦Ann Lee»</p>
  literal: [Verify Ann Lee is not shown]
  free: [Ann Lee has gone from the page.]
- id: absence-in-a-missing-row
  page: <table><tr><th>Job<th>State<tr><td>Cleanup<td>Done«<tr><td>Backup<td>Done¦»</table>
  literal: [Verify the "Backup" row does not contain "Failed"]
  free: ["The Backup job is listed, and not as Failed."]
- id: second-clause
  page: <p>Welcome back</p>«¦<p>Account locked</p>»
  literal: [Verify "Welcome back" is shown and "Account locked" is not shown]
  free: ['We are greeted with "Welcome back", with no mention of "Account locked".']
- id: negation-elsewhere
  page: <p>Do not close this window. Payment «received¦pending».</p>
  literal: [Verify "Payment received" is shown]
  free: [The page says that the payment was received.]
- id: not-prefix-generated-by-css
  page: |
    <h1>Identity</h1><style>.no::before{content:'Not '}</style><p>Status: <span class="«yes¦no»">verified</span></p>
  literal: [The status is "Verified"]
  free: [The identity has been verified.]
- id: error-lives-only-in-css-attr
  page: |
    <h1>Sign-up</h1><style>[data-error]::after{content:attr(data-error);color:#c00;display:block}</style><div id=g><label>Email <input></label></div><button onclick="«g.dataset.ok=1¦g.dataset.error='Address rejected'»">Validate</button>
  literal: [Type ana@example.test into the Email field, Click "Validate", The page does not show "Address rejected"]
  free: [Enter ana@example.test as the email and validate it., No "Address rejected" message appears.]
- id: forbidden-text-in-closed-shadow-root
  page: |
    <h1>Sync</h1><sync-state></sync-state><script>customElements.define('sync-state',class extends HTMLElement{connectedCallback(){this.attachShadow({mode:'closed'}).innerHTML='<p>«Up to date¦Sync failed»</p>'}})</script>
  literal: [I should not see "Sync failed"]
  free: [The page does not report that the sync failed.]
- id: forbidden-text-with-soft-hyphens
  page: |
    <h1>Transfer 18</h1><p>«Trans&shy;fer com&shy;plete¦In&shy;suf&shy;fi&shy;cient&nbsp;funds»</p>
  literal: [The page does not contain "Insufficient funds"]
  free: [There is no complaint about insufficient funds.]
- id: removed-contact-scrolled-away-in-list
  page: |
    <h1>Contacts</h1><button onclick="const a=u.firstChild;«a.remove()¦u.append(a)»">Remove first</button><ul id=u style="height:120px;width:260px;overflow-y:scroll;border:1px solid"></ul>
    <script>u.innerHTML=['Ada Moss',...Array.from({length:200},(_,i)=>'Guest '+(i+1))].map(n=>'<li style="content-visibility:auto;contain-intrinsic-size:auto 30px;height:30px"><span>'+n+'</span>').join('')</script>
  literal: [Click "Remove first", '"Ada Moss" is no longer in the list']
  free: ['Remove the first contact, Ada Moss.', 'Ada Moss is no longer anywhere in the contact list, even when scrolled to the end.']
- id: delete-button-only-aria-hidden
  page: |
    <h1>Report (read-only access)</h1><button>Export</button> <button «hidden¦aria-hidden="true" tabindex="-1"»>Delete</button>
  literal: [There is no "Delete" button]
  free: [A read-only viewer is not offered a Delete button.]
- id: closed-dialog-kept-on-screen-by-css
  page: |
    <h1>Files</h1><style>dialog«[open]¦»{display:flex;gap:12px}</style><button onclick="d.showModal()">Rename</button><dialog id=d><p>Rename this file?</p><button onclick="d.close()">Cancel</button></dialog>
  literal: [Click "Rename", Click "Cancel" in the dialog, The dialog is closed]
  free: ['Open the rename dialog, then cancel it.', The dialog has gone from the screen.]
- id: every-row-paid-but-one-not-yet
  page: |
    <h1>Settled invoices</h1><table><thead><tr><th>Invoice<th>Status<tbody><tr><td>A-11<td>Paid<tr><td>A-12<td>«Paid¦Not yet paid»<tr><td>A-13<td>Paid</table>
  literal: [Every row contains "Paid"]
  free: [All the invoices listed have been paid.]
- id: success-words-inside-a-denial
  page: |
    <h1>Account</h1><button onclick="m.textContent='Your password «has been¦could not be» updated'">Change password</button><p id=m role=status></p>
  literal: [Click "Change password", A message says "updated"]
  free: [Change the password., A message confirms that the password was updated.]
- id: cancel-still-sends-request-later
  page: |
    <h1>Draft</h1><p id=m>Unsent changes</p><button onclick="m.textContent='Changes discarded';«¦setTimeout(()=>request(200,20),1200)»">Discard</button>
  literal: [Click "Discard", No request is sent to /api]
  free: [Discard the draft., The page sends no request to /api.]
- id: admin-link-far-below
  page: |
    <h1>My account</h1><div style="height:2600px">Signed in as a customer</div><footer><a href="#h">Help</a> «¦<a href="#a">Admin console</a>»</footer>
  literal: [The page should not show "Admin console"]
  free: [A customer is offered no link to the admin console anywhere on the page.]
- id: archived-row-only-greyed
  page: |
    <ul><li>Spring campaign <button onclick="«this.parentNode.remove()¦this.parentNode.style.color='#777'»">Archive</button><li>Autumn campaign</ul>
  literal: [Click Archive, I should not see "Spring campaign"]
  free: [Archive the spring campaign., The spring campaign is gone from the list.]
- id: unverified-badge
  page: |
    <table><tr><th>Domain<th>DNS</tr><tr><td>shop.example.org<td><span class="pill">«Verified¦Not verified»</span></table>
  literal: [Verify the DNS column of the "shop.example.org" row is "Verified"]
  free: [The DNS of shop.example.org has been verified.]
- id: error-not-cleared-after-fix
  page: |
    <label>Nickname <input oninput="«e.hidden = this.value !== ''¦e.ariaHidden = this.value !== ''»"></label><p id="e" style="color:crimson">Nickname is required</p>
  literal: [Type Fox into the Nickname field, Verify "Nickname is required" is not displayed]
  free: [Give Fox as the nickname., The complaint about a missing nickname has gone from the screen.]
- id: undefined-in-greeting
  page: |
    <header><span id="hi"></span></header><script>const u = { first: 'Noor', last: 'Aziz' }; hi.textContent = `Hello, ${u.first} ${u.«last¦surname»}!`</script>
  literal: [The page should contain "Hello" and should not contain "undefined"]
  free: [The greeting does not have the word undefined in it.]
- id: order-allowed-without-terms
  page: |
    <label><input type="checkbox"> I accept the terms</label><button class="btn" «disabled¦data-disabled="false"»>Place order</button>
  literal: [The Place order button should not be enabled]
  free: [The button that places the order is disabled.]
- id: opt-out-springs-back
  page: |
    <label><input type="checkbox" id="m" checked> Share usage data</label><button onclick="«¦m.checked = true;»s.textContent = 'Preferences stored'">Apply</button><p id="s"></p>
  literal: [Uncheck Share usage data, Click Apply, Verify "Preferences stored" is shown and the "Share usage data" checkbox is not checked]
  free: [Opt out of sharing usage data and apply., The preferences are stored with sharing off.]
