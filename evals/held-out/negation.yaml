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
