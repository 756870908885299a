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
- id: domain-not-yet-verified
  page: |
    <h1>Custom domain</h1><dl><dt>Domain</dt><dd>shop.example.test</dd><dt>Status</dt><dd>«¦<span>Not yet</span> »<strong>verified</strong></dd></dl>
  literal: [The Status is "Verified"]
  free: [The domain has been verified.]
- id: viewer-keeps-icon-only-delete
  page: |
    <h1>Q3 roadmap</h1><p>You have view-only access.</p><div role="toolbar"><button>Comment</button> <button aria-label="Print" title="Print">⎙</button> «¦<button aria-label="Delete" title="Delete"><svg width="14" height="14"><path d="M1 2h12v2H1zM3 5h8v9H3z"/></svg></button>»</div>
  literal: [There is no "Delete" button]
  free: [A viewer is offered no way to delete the document.]
- id: stale-validation-error-beside-success
  page: |
    <h1>Change username</h1><label>Username <input id="u" value="ab"></label> <span id="e" style="color:#c00">Username is too short</span><p><button onclick="«e.remove();¦»m.textContent='Username updated'">Update</button><p id="m"></p>
  literal: [Set Username to "abigail", Click Update, The page shows "Username updated" but not "Username is too short"]
  free: [Change the username to abigail and update., 'The update is confirmed, and the complaint about length has gone.']
- id: hide-closed-leaves-one-closed
  page: |
    <h1>Issues</h1><label><input type="checkbox" onchange="[...b.rows].forEach(r=>r.hidden=«/closed/i¦/Closed/».test(r.cells[1].textContent))"> Only open issues</label><table><thead><tr><th>Title<th>State<tbody id="b"><tr><td>Login loop<td>Open<tr><td>Broken footer<td>Closed<tr><td>Slow export<td style="text-transform:capitalize">closed<tr><td>Typo in mail<td>Open</table>
  literal: [Tick "Only open issues", No row contains "Closed"]
  free: [Limit the list to open issues., None of the issues listed is closed.]
- id: newsletter-pre-ticked-by-script
  page: |
    <h1>Checkout</h1><p><label><input type="checkbox" id="a"> Save my address</label><p><label><input type="checkbox" id="n" class="unchecked"> Send me offers</label><p>We never opt you in without asking.</p><script>«a¦n».checked=true</script>
  literal: [The "Send me offers" checkbox should not be checked]
  free: [The customer is not opted in to offers by default.]
- id: card-number-leaks-below-fold
  page: |
    <h1>Payment method</h1><p>Visa ending 4242</p><div style="height:1100px">Your card details are never shown in full.</div><footer>Last charge: <span>«•••• •••• ••••¦4000 0566 5566»</span> <span>4242</span></footer>
  literal: [The page does not contain "4000 0566 5566 4242" or "CVC"]
  free: [The full card number 4000 0566 5566 4242 appears nowhere on the page.]
- id: restocked-item-reads-unavailable
  page: |
    <h1>Branch stock</h1><table><thead><tr><th>Branch<th>Cordless drill<tbody><tr><td>Camden<td>Available<tr><td>Croydon<td>«Available¦No longer available»<tr><td>Ealing<td>Sold out</table>
  literal: [The "Croydon" row shows "Available"]
  free: [The drill can be had at the Croydon branch.]
- id: removed-sender-moves-to-bottom
  page: |
    <h1>Safe senders</h1><table><thead><tr><th>Address<th><tbody><tr><td>news@daily.test<td><button onclick="rm(this)">Remove</button><tr><td>mum@home.test<td><button onclick="rm(this)">Remove</button></table><p id="m"></p>
    <script>function rm(x){const r=x.closest('tr');m.textContent='Sender removed';«r.remove()¦r.parentNode.append(r)»}</script>
  literal: [Click Remove for "news@daily.test", '"news@daily.test" is no longer in the table']
  free: [Remove news@daily.test from the safe senders., That address isn't listed any more.]
- id: cancelled-plan-says-it-will-renew
  page: |
    <h1>Membership</h1><p id="s">Renews monthly</p><button onclick="s.innerHTML='Cancellation received. Your plan <b>«will not¦will»</b> renew on 1 June.';this.remove()">Cancel membership</button><p><small>Gift plans will not renew.</small></p>
  literal: [Click "Cancel membership", Assert that "Your plan will not renew" is shown]
  free: [Cancel the membership., The page confirms that your plan won't be renewed.]
- id: viewer-still-gets-revoke
  page: |
    <h1>API keys</h1><p>Signed in as a viewer</p><div>ci-runner <button>Copy</button>«¦<button aria-label=Revoke title=Revoke>🗑</button>»</div>
  literal: [There is no "Revoke" button]
  free: [A viewer is not offered any way to revoke the key.]
- id: late-parcel-left-in-view
  page: |
    <button onclick="a.remove();«b.remove()¦»">Hide delayed</button><table><tr><th>Parcel<th>State<tr id=a><td>P-11<td>Delayed<tr><td>P-12<td>On time<tr id=b><td>P-13<td><span class=chip>DELAYED</span></table>
  literal: [Click "Hide delayed", No row contains "Delayed"]
  free: [Hide the delayed parcels., None of the remaining parcels is delayed.]
- id: salary-leaks-in-directory
  page: |
    <h1>Staff directory</h1><div class=card><b>Omar Haddad</b><div>Analyst</div><div style="margin-top:1400px">Joined 2021«¦ · <span>Sal</span><span>ary</span> 58,000»</div></div>
  literal: [The page does not show "Salary" or "Bonus"]
  free: [Nothing about salary or bonus appears anywhere on the profile.]
- id: fixed-email-error-lingers
  page: |
    <label for=e>Email</label><input id=e value=ana aria-describedby=x oninput="«x.hidden=value.includes('@')¦x.style.color='#a55'»"><div id=x style="color:#c00">Enter a full address</div>
  literal: [Fill in Email with ana@school.test, '"Enter a full address" is no longer shown']
  free: [Correct the email to ana@school.test., The complaint about the address goes away.]
- id: travel-insurance-preticked
  page: |
    <h2>Extras</h2><label><input type=checkbox checked>Cabin bag</label><label><input type=checkbox id=i>Trip insurance</label><small> (not included by default)</small><script>i.checked=«false¦!!'false'»</script>
  literal: [The "Trip insurance" checkbox is not checked]
  free: [Trip insurance is not preselected.]
- id: story-stays-unpublished
  page: |
    <h1>Harbour strike</h1><p>Status: <span id=s>Draft</span></p><button onclick="s.textContent='«Published¦Unpublished»'">Go live</button><footer>Published stories appear on the home page.</footer>
  literal: [Press "Go live", The status is "Published"]
  free: [Make the story go live., Its status becomes published.]
- id: cancelled-visit-only-moved
  page: |
    <h1>Appointments</h1><table><thead><tr><th>Visit<th>Action<tbody id=b><tr id=r><td>Dental check<td><button onclick="«r.remove()¦b.append(r)»;m.textContent='Appointment cancelled'">Cancel</button><tr><td>Eye test<td><button>Cancel</button></table><p id=m role=status></p>
  literal: [Click Cancel in the "Dental check" row, There is no "Dental check" row]
  free: [Cancel the dental check., It disappears from the appointments table.]
- id: import-success-with-error
  page: |
    <h1>Import pupils</h1><button onclick="o.innerHTML='<p>Import finished</p>«¦<p>Error: 4 lines skipped</p>»'">Start import</button><div id=o></div>
  literal: [Click "Start import", The page shows "Import finished" but not "Error"]
  free: [Run the import., It finishes and no error is reported.]
- id: waitlist-entry-moves-to-bottom
  page: |
    <h1>Waiting list</h1><table><thead><tr><th>Name<th>Party<th></thead><tbody id=b><tr><td>Haddad<td>4<td><button>Seat</button><tr><td>Novak<td>2<td><button>Seat</button><tr><td>Ito<td>3<td><button>Seat</button></table><p id=m role=status></p><script>b.onclick=e=>{const r=e.target.closest('tr');«r.remove()¦b.append(r)»;m.textContent='Haddad seated'}</script>
  literal: ['Click Seat in the "Haddad" row', '"Haddad" is no longer in the table']
  free: ['Seat the Haddad party.', 'They are no longer in the waiting list table.']
