- id: invoice-tax-and-shipping-swapped
  page: |
    <h1>Invoices</h1><table class="table table-striped"><thead><tr><th>Invoice<th>Net<th>Tax<th>Freight</thead><tbody>
    <tr><td><a href="#i1">INV-2207</a><td>$310.00<td>$24.80<td>$9.00
    <tr><td><a href="#i2">INV-2208</a><td>$180.00<td>«$14.40¦$9.00»<td>«$9.00¦$14.40»</table>
  literal: ['Verify the "Tax" column of the "INV-2208" row is "$14.40"']
  free: [Invoice INV-2208 carries $14.40 of tax.]
- id: role-given-to-neighbour
  page: |
    <h2>Members</h2><table><tr><th>Name<th>Role<th>Actions</tr>
    <tr><td>Ingrid Holm<td>Viewer<td><button onclick="promote(1)">Promote</button>
    <tr><td>Tomas Reyes<td>Viewer<td><button onclick="promote(«2¦1»)">Promote</button></table>
    <script>const promote = (i) => { document.querySelector('table').rows[i].cells[1].textContent = 'Maintainer' }</script>
  literal: ['Click "Promote" in the "Tomas Reyes" row', 'The "Tomas Reyes" row should contain "Maintainer"']
  free: [Promote Tomas Reyes., Tomas Reyes is now a Maintainer.]
- id: postcode-filled-into-other-address
  page: |
    <form><div class="mb-3"><label for="b">Billing postcode</label><input id="b" value="«LS1 4AP¦M2 5DB»"></div>
    <div class="mb-3"><label for="d">Delivery postcode</label><input id="d" value="«M2 5DB¦LS1 4AP»"></div></form>
  literal: ['Check that the Delivery postcode field has the value "M2 5DB"']
  free: [The parcel is set to go to postcode M2 5DB.]
- id: next-route-only-in-query
  page: |
    <h1>Welcome back</h1><button onclick="history.pushState({}, '', '«/reports¦/login?next=/reports»')">Open reports</button>
  literal: [Click Open reports, 'The URL should be "/reports"']
  free: [Open the reports., The browser ends up at the path /reports.]
- id: heading-right-tab-title-stale
  page: |
    <h1>Shipments</h1><p>Nothing is in transit.</p><script>document.title = '«Shipments¦Returns» | Depot'</script>
  literal: ['Verify the page title contains "Shipments"']
  free: [The browser tab's title mentions Shipments.]
- id: assignee-and-reporter-swapped
  page: |
    <table class="issues"><thead><tr><th><input type="checkbox" aria-label="Select all"><th>Key<th><button>Reporter ▲</button><th><button>Assignee</button></thead>
    <tbody><tr><td><input type="checkbox" aria-label="Select"><td>OPS-71<td>«Mei Tan¦Omar Said»<td>«Omar Said¦Mei Tan»
    <tr><td><input type="checkbox" aria-label="Select"><td>OPS-72<td>Mei Tan<td>Omar Said</table>
  literal: ['The Assignee column of the OPS-71 row should be Omar Said']
  free: [OPS-71 is assigned to Omar Said.]
- id: wrong-preference-ticked
  page: |
    <fieldset><legend>Notify me by</legend><input type="checkbox" id="a" «¦checked»><label for="a">Email</label>
    <input type="checkbox" id="b" «checked¦»><label for="b">Text message</label>
    <input type="checkbox" id="c"><label for="c">Post</label></fieldset>
  literal: ['Verify that the "Text message" checkbox is checked']
  free: [Notifications by text message are switched on.]
- id: status-only-in-filter
  page: |
    <label>Filter <select><option>Dispatched<option>Packing<option>All</select></label>
    <table><caption>Recent orders</caption><tr><th>Order<th>State</tr><tr><td>A-5510<td>«Dispatched¦Packing»<tr><td>A-5511<td>Dispatched</table>
  literal: ['Check that the "A-5510" row contains "Dispatched"']
  free: [Order A-5510 has been dispatched.]
