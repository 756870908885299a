- id: not-yet-verified
  page: <h1>Domain</h1><p>shop.test is «¦not yet »verified.</p>
  literal:
    - '"verified" is shown'
  free:
    - The domain has been verified.
- id: partially-paid
  page: |-
    <h1>Invoices</h1><table class="table">
    <thead><tr><th>Invoice</th><th>Status</th></tr></thead>
    <tbody id=tb>
    <tr><td>INV-7</td><td>«Paid¦Partially paid»</td></tr>
    <tr><td>INV-8</td><td>Paid</td></tr>
    </tbody></table>
  literal:
    - The Status column of the "INV-7" row is "Paid"
  free:
    - INV-7 has been paid in full.
- id: unable-to-cancel
  page: <h1>Membership</h1><button onclick="request(200,200).then(()=>out.textContent=&quot;Your membership «was¦couldn't be» cancelled.&quot;)">End membership</button><p id=out role=status></p>
  literal:
    - Click "End membership"
    - '"cancelled" is shown'
  free:
    - End the membership
    - I am told that it has been cancelled.
- id: prefix-reverses-it
  page: <h1>Username</h1><label>Handle <input oninput="out.textContent=value+' is «¦un»available'"></label><p id=out></p>
  literal:
    - Type riverfox into the Handle field
    - '"available" is shown'
  free:
    - Try the handle riverfox
    - The handle is free to take.
- id: status-must-not-be-blocked
  page: "<h1>Card ending 0193</h1><p>Status: «Active since 2 June¦Blocked since 2 June»</p><p>Cards can be blocked at any time.</p>"
  literal:
    - The Status is not "Blocked"
  free:
    - The card is not blocked.
- id: one-row-breaks-the-rule
  page: |-
    <h1>Ready to ship</h1><table class="table">
    <thead><tr><th>Order</th><th>Payment</th><th>Stock</th></tr></thead>
    <tbody id=tb>
    <tr><td>5501</td><td>Settled</td><td>Reserved</td></tr>
    <tr><td>5502</td><td>Settled</td><td>Reserved</td></tr>
    <tr><td>5503</td><td>Settled</td><td>«Reserved¦Backordered»</td></tr>
    <tr><td>5504</td><td>Settled</td><td>Reserved</td></tr>
    </tbody></table>
  literal:
    - No row contains "Backordered"
  free:
    - None of the orders is on backorder.
- id: guest-sees-admin-action
  page: <h1>Handbook</h1><p>Signed in as a guest</p><button>Print</button> <button aria-label="Delete page" «hidden¦»><svg width=16 height=16 class="icon-trash"><path d="M3 4h10l-1 11H4zM2 2h12v1H2z"/></svg></button>
  literal:
    - There is no "Delete page" button
  free:
    - A guest is offered no button for deleting the page.
- id: error-outlives-the-fix
  page: <h1>Voucher</h1><label>Code <input id=cd value=X></label><button onclick="if(cd.value.length==6){ok.textContent='Voucher applied';«er.hidden=true¦»}">Apply</button><p id=er role=alert style="color:#c00">Code is too short</p><p id=ok></p>
  literal:
    - Type SPRING into the Code field
    - Click Apply
    - The page shows "Voucher applied" but not "Code is too short"
  free:
    - Apply the code SPRING
    - The complaint about a short code is gone.
- id: non-refundable
  page: <h1>Your fare</h1><ul><li>One cabin bag</li><li>«Refundable¦Non-refundable»</li><li>Seat choice</li></ul>
  literal:
    - '"Refundable" is shown'
  free:
    - The fare can be refunded.
