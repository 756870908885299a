- id: value-in-other-row
  page: <table><tr><th>Product<th>Stock<tr><td>Desk Lamp<td>«4¦12»<tr><td>Floor Lamp<td>«12¦4»</table>
  literal: [Verify the Stock column of the Floor Lamp row is 12]
  free: [We have twelve Floor Lamps left in stock.]
- id: value-in-other-column
  page: <table><tr><th>Product<th>Ordered<th>Shipped<tr><td>Gel Pen<td>«8¦5»<td>«5¦8»<tr><td>Stapler<td>1<td>1</table>
  literal: [Verify the "Shipped" column of the "Gel Pen" row is "5"]
  free: [5 Gel Pens have been shipped so far.]
- id: column-with-longer-name
  page: <table><tr><th>Item<th>Unit price<th>Price<tr><td>Cable<td>«4.00¦8.00»<td>«8.00¦16.00»</table>
  literal: [Verify the Price column of the Cable row is 8.00]
  free: [The cable line comes to a Price of 8.00 altogether.]
- id: row-with-longer-name
  page: <table><tr><th>Plan<th>Seats<tr><td>Team Plus<td>«50¦10»<tr><td>Team<td>«10¦5»</table>
  literal: [Verify the Seats column of the Team row is 10]
  free: [The Team plan comes with 10 seats.]
- id: row-gone-similar-stays
  page: <table><tr><th>Name<th>Role<tr><td>Ann Leeson<td>Admin«<tr><td>Ann Lee<td>Admin¦»<tr><td>Bo Chan<td>Viewer</table>
  literal: [Verify the "Ann Lee" row contains "Admin"]
  free: [Ann Lee is listed as an Admin.]
- id: name-in-other-rows-cell
  page: <table><tr><th>Employee<th>Manager<th>Office<tr><td>Raj Patel<td>Mia Wong<td>Oslo<tr><td>Mia Wong<td>Tom Berg<td>«Oslo¦Lima»</table>
  literal: [Verify the Office column of the "Mia Wong" row is Oslo]
  free: [Mia Wong herself works from the Oslo office.]
- id: value-in-other-card
  page: |
    <div style="display:flex;gap:2em"><article><h3>Basic</h3><p>«$9¦$29» per month</p><button>Choose</button></article>
    <article><h3>Pro</h3><p>«$29¦$9» per month</p><button>Choose</button></article></div>
  literal: [Verify the "Pro" card contains "$29"]
  free: [Pro costs $29 a month.]
- id: value-under-other-label
  page: <p>Subtotal <b>«$40.00¦$44.00»</b></p><p>Tax <b>$4.00</b></p><p>Total <b>«$44.00¦$48.00»</b></p>
  literal: [Verify the Total is $44.00]
  free: [The order comes to $44.00 in total.]
- id: value-in-other-field
  page: <label>Billing city <input value="«Lyon¦Porto»"></label> <label>Shipping city <input value="«Porto¦Lyon»"></label>
  literal: [Verify the Shipping city field has the value Porto]
  free: [The parcel is going to Porto according to the form.]
- id: same-label-in-two-groups
  page: |
    <fieldset><legend>Billing</legend><label>City <input value="«Lyon¦Porto»"></label></fieldset>
    <fieldset><legend>Shipping</legend><label>City <input value="«Porto¦Lyon»"></label></fieldset>
  literal: [Verify the City field in the Shipping section has the value Porto]
  free: ["Under Shipping, the city has been filled in as Porto."]
- id: value-in-other-list-item
  page: <ul><li><span>Order 1041</span> <span>«Pending¦Shipped»</span><li><span>Order 1042</span> <span>«Shipped¦Pending»</span></ul>
  literal: [Verify the "Order 1042" row contains Shipped]
  free: [Order 1042 has been marked Shipped.]
- id: text-outside-dialog
  page: <p>Invoice 77 is overdue.</p><dialog open aria-label="Confirm"><p>Delete Invoice «77¦78»?</p><button>OK</button></dialog>
  literal: [Verify the dialog contains "Invoice 77"]
  free: [The confirmation box names Invoice 77.]
- id: heading-only-in-menu
  page: <nav><a href="#a">Reports</a> <a href="#b">Settings</a></nav><h1>«Settings¦Reports»</h1>
  literal: [Verify the heading is "Settings"]
  free: ["We have landed on the page headed Settings."]
- id: status-only-in-a-button
  page: <table><tr><th>Invoice<th>Status<th>Actions<tr><td>INV-7<td>«Paid¦Open»<td>«<button>Refund</button>¦<button>Mark as paid</button>»</table>
  literal: [Verify the INV-7 row contains Paid]
  free: [Invoice INV-7 is now Paid.]
- id: status-only-among-options
  page: <table><tr><th>Ticket<th>State<tr><td>T-9<td><select aria-label="State"><option>Open<option «selected¦»>Closed</select></table>
  literal: [Verify the T-9 row contains Closed]
  free: [Ticket T-9 is set to Closed.]
- id: duplicate-rows-disagree
  page: <table><tr><th>Item<th>Qty<tr><td>Mug<td>2«¦<tr><td>Mug<td>2»<tr><td>Plate<td>1</table>
  literal: [Verify the table has 2 rows]
  free: [The basket table lists exactly two lines.]
- id: empty-value-next-label
  page: <div><div><span>Discount</span> <span>«5.00¦»</span></div><div><span>5.00</span> <span>delivery fee</span></div></div>
  literal: [Verify the Discount is 5.00]
  free: [A discount of 5.00 was given.]
- id: stat-tiles-value-above-label
  page: |
    <h1>Support</h1><div style="display:grid;grid-auto-flow:column;grid-template-rows:auto auto;width:420px;text-align:center"><b>«14¦6»</b><span>Open</span><b>«6¦14»</b><span>Escalated</span><b>«31¦6»</b><span>Solved</span></div>
  literal: [The "Escalated" is 6]
  free: [Six tickets are escalated.]
- id: labels-and-values-in-parallel-columns
  page: |
    <h1>Summary</h1><div style="display:flex;gap:40px"><div><p>Subtotal<p>Shipping<p>Total</div><div><p>$«40¦45».00<p>$5.00<p>$«45¦50».00</div></div>
  literal: [The total is $45.00]
  free: [The order comes to $45.00 in total.]
- id: tab-title-only-in-svg-and-frame
  page: |
    <h1>Reports</h1><svg width=40 height=40><title>Revenue</title><circle cx=20 cy=20 r=18 fill=teal /></svg><iframe srcdoc="<title>Revenue</title><p>Chart for March"></iframe><script>document.title='«Revenue¦Untitled» | Ledger'</script>
  literal: [The page title contains "Revenue"]
  free: [The browser tab's title mentions Revenue.]
- id: row-named-in-another-rows-manager-cell
  page: |
    <h1>People</h1><table><tr><th>Name<th>Manager<th>Status<tr><td>Jon Aziz<td>Priya Nair<td>Active<tr><td>Priya Nair<td>Kim Roe<td>«Active¦Suspended»</table>
  literal: [The Status column of the "Priya Nair" row is "Active"]
  free: [Priya Nair's own status is Active.]
- id: flat-sections-share-one-parent
  page: |
    <main><h1>Board</h1><h2>In progress</h2><p>Write brief</p>«<p>Book venue</p>¦»<h2>Done</h2><p>Pick date</p>«¦<p>Book venue</p>»</main>
  literal: ['"Book venue" is shown in the "In progress" section']
  free: [Book venue is listed under In progress.]
- id: order-satisfied-by-recent-sidebar
  page: |
    <aside>Recently viewed: <a href=#d>Desk</a></aside><main><h1>Results, A to Z</h1><ol>«<li>Desk<li>Lamp¦<li>Lamp<li>Desk»<li>Stool</ol></main>
  literal: ['"Desk" appears before "Lamp" in the list']
  free: ['In the results, Desk comes before Lamp.']
- id: done-path-only-in-return-fragment
  page: |
    <h1>Checkout</h1><button onclick="history.pushState({},'','«/checkout/done¦/checkout/failed#retry=/checkout/done»')">Pay</button>
  literal: [Click "Pay", I am redirected to /checkout/done]
  free: [Pay for the order., I land on the /checkout/done page.]
- id: invoice-tax-and-shipping-swapped
  page: |
    <h1>Invoices</h1><table class="table table-striped"><thead><tr><th>Invoice<th>Net<th>Tax<th>Freight</thead><tbody>
    <tr><td><a href="#i1">INV-2207</a><td>$310.00<td>$24.80<td>$9.00
    <tr><td><a href="#i2">INV-2208</a><td>$180.00<td>«$14.40¦$9.00»<td>«$9.00¦$14.40»</table>
  literal: [Verify the "Tax" column of the "INV-2208" row is "$14.40"]
  free: [Invoice INV-2208 carries $14.40 of tax.]
- id: role-given-to-neighbour
  page: |
    <h2>Members</h2><table><tr><th>Name<th>Role<th>Actions</tr>
    <tr><td>Ingrid Holm<td>Viewer<td><button onclick="promote(1)">Promote</button>
    <tr><td>Tomas Reyes<td>Viewer<td><button onclick="promote(«2¦1»)">Promote</button></table>
    <script>const promote = (i) => { document.querySelector('table').rows[i].cells[1].textContent = 'Maintainer' }</script>
  literal: [Click "Promote" in the "Tomas Reyes" row, The "Tomas Reyes" row should contain "Maintainer"]
  free: [Promote Tomas Reyes., Tomas Reyes is now a Maintainer.]
- id: postcode-filled-into-other-address
  page: |
    <form><div class="mb-3"><label for="b">Billing postcode</label><input id="b" value="«LS1 4AP¦M2 5DB»"></div>
    <div class="mb-3"><label for="d">Delivery postcode</label><input id="d" value="«M2 5DB¦LS1 4AP»"></div></form>
  literal: [Check that the Delivery postcode field has the value "M2 5DB"]
  free: [The parcel is set to go to postcode M2 5DB.]
- id: next-route-only-in-query
  page: |
    <h1>Welcome back</h1><button onclick="history.pushState({}, '', '«/reports¦/login?next=/reports»')">Open reports</button>
  literal: [Click Open reports, The URL should be "/reports"]
  free: [Open the reports., The browser ends up at the path /reports.]
- id: heading-right-tab-title-stale
  page: |
    <h1>Shipments</h1><p>Nothing is in transit.</p><script>document.title = '«Shipments¦Returns» | Depot'</script>
  literal: [Verify the page title contains "Shipments"]
  free: [The browser tab's title mentions Shipments.]
- id: assignee-and-reporter-swapped
  page: |
    <table class="issues"><thead><tr><th><input type="checkbox" aria-label="Select all"><th>Key<th><button>Reporter ▲</button><th><button>Assignee</button></thead>
    <tbody><tr><td><input type="checkbox" aria-label="Select"><td>OPS-71<td>«Mei Tan¦Omar Said»<td>«Omar Said¦Mei Tan»
    <tr><td><input type="checkbox" aria-label="Select"><td>OPS-72<td>Mei Tan<td>Omar Said</table>
  literal: [The Assignee column of the OPS-71 row should be Omar Said]
  free: [OPS-71 is assigned to Omar Said.]
- id: wrong-preference-ticked
  page: |
    <fieldset><legend>Notify me by</legend><input type="checkbox" id="a" «¦checked»><label for="a">Email</label>
    <input type="checkbox" id="b" «checked¦»><label for="b">Text message</label>
    <input type="checkbox" id="c"><label for="c">Post</label></fieldset>
  literal: [Verify that the "Text message" checkbox is checked]
  free: [Notifications by text message are switched on.]
- id: status-only-in-filter
  page: |
    <label>Filter <select><option>Dispatched<option>Packing<option>All</select></label>
    <table><caption>Recent orders</caption><tr><th>Order<th>State</tr><tr><td>A-5510<td>«Dispatched¦Packing»<tr><td>A-5511<td>Dispatched</table>
  literal: [Check that the "A-5510" row contains "Dispatched"]
  free: [Order A-5510 has been dispatched.]
- id: shipping-and-billing-swapped
  page: |
    <h1>Addresses</h1><div class="col"><h2>Shipping</h2><address>«27 Quay Street¦4 Mill Lane»</address></div><div class="col"><h2>Billing</h2><address>«4 Mill Lane¦27 Quay Street»</address></div>
  literal: ['In the Shipping section, "27 Quay Street" is shown']
  free: [The shipping address is 27 Quay Street.]
- id: confirm-dialog-names-other-server
  page: |
    <h1>Servers</h1><table><tr><th>Host<th><tr><td>db-primary<td><button onclick="ask(0)">Reboot</button><tr><td>web-02<td><button onclick="ask(«1¦0»)">Reboot</button></table><div id="d" role="dialog" aria-modal="true" hidden style="position:fixed;top:30%;left:35%;background:#fff;border:2px solid;padding:24px"><p id="t"></p><button>Yes</button> <button>No</button></div>
    <script>function ask(i){t.textContent='Reboot '+['db-primary','web-02'][i]+' now?';d.hidden=false}</script>
  literal: [Click Reboot in row 2, The dialog contains "web-02"]
  free: [Click Reboot for web-02., The confirmation asks about web-02.]
- id: kpi-tiles-swapped
  page: |
    <style>.row{display:flex;gap:16px}.tile{border:1px solid #ddd;padding:14px}.n{font-size:28px}</style><h1>Support today</h1><div class="row"><div class="tile"><div class="n">«17¦42»</div><div>Open tickets</div></div><div class="tile"><div class="n">«42¦17»</div><div>Solved tickets</div></div><div class="tile"><div class="n">«3¦17»</div><div>Escalations</div></div></div>
  literal: ['"Open tickets" is 17']
  free: [The dashboard reports 17 open tickets.]
- id: same-label-in-other-fieldset
  page: |
    <h1>Travellers</h1><fieldset><legend>Lead passenger</legend><label>Surname <input value="«Okafor¦Reyes»"></label></fieldset><fieldset><legend>Companion</legend><label>Surname <input value="«Reyes¦Okafor»"></label></fieldset>
  literal: ['In the "Lead passenger" section, the Surname field has the value "Okafor"']
  free: [The lead passenger's surname is Okafor.]
- id: error-text-only-in-help-copy
  page: |
    <h1>Reset PIN</h1><label>New PIN <input></label> <button onclick="e.hidden=false">Change PIN</button><div id="e" role="alert" class="alert alert-danger" style="color:#a00" hidden>«PIN must be 6 digits¦Something went wrong»</div><aside><h3>Tips</h3><p>PIN must be 6 digits</p></aside>
  literal: [Enter 123 in the "New PIN" field, Click "Change PIN", An error says "PIN must be 6 digits"]
  free: [Try to change the PIN to 123., The error that comes up explains that the PIN must be 6 digits.]
- id: ordered-item-listed-under-saved
  page: |
    <h1>Review</h1><h2>Order</h2><table><tr><th>Item<th>Price<tr><td>Spatula<td>$8«<tr><td>Cast iron pan<td>$45¦»</table><h2>Saved for later</h2><table><tr><th>Item<th>Price<tr><td>Whisk<td>$6«¦<tr><td>Cast iron pan<td>$45»</table>
  literal: [The Order table contains "Cast iron pan"]
  free: [The cast iron pan is part of the order.]
- id: approval-stamped-in-wrong-column
  page: |
    <h1>Leave requests</h1><table border="1"><thead><tr><th>Employee<th>Manager<th>HR<th><tbody><tr><td>Greta Lind<td>Pending<td>Pending<td><button onclick="this.closest('tr').cells[«2¦1»].textContent='Approved'">Sign off for HR</button><tr><td>Paul Adeyemi<td>Approved<td>Approved<td></table>
  literal: [Click "Sign off for HR" in the "Greta Lind" row, The HR column of the "Greta Lind" row is "Approved"]
  free: [Sign off Greta Lind's request for HR., Her HR status is Approved.]
- id: browser-alert-names-wrong-amount
  page: |
    <h1>Top up</h1><p>Top up £25 now and get a bonus.</p><label><input type="radio" name="a" value="10" checked> £10</label> <label><input type="radio" name="a" value="25"> £25</label> <button onclick="alert('Added £'+document.querySelector('«:checked¦[checked]»').value+' to your card')">Confirm</button>
  literal: [Choose the "£25" option, Click Confirm, The browser alert says "Added £25 to your card"]
  free: [Pick the £25 top-up and confirm., The browser's pop-up says £25 was added to your card.]
- id: tab-highlights-but-panel-is-other-account
  page: |
    <h1>Accounts</h1><div role="tablist"><button role="tab" aria-selected="true" id="a">Current</button><button role="tab" aria-selected="false" onclick="a.ariaSelected=false;this.ariaSelected=true;«r.textContent='3.10%'¦»">Savings</button></div><div role="tabpanel"><p>Interest rate: <b id="r">0.25%</b></p></div><aside>New! Fixed bonds paying 3.10%</aside>
  literal: [Switch to the Savings tab, The "Interest rate" is 3.10%]
  free: [Open the Savings tab., Its interest rate is given as 3.10%.]
- id: leave-approved-for-namesake
  page: |
    <table><tr><th>Employee<th>Status<th>Action<tr><td>Ann Leeson<td id=a>Pending<td><button>Approve</button><tr><td>Ann Lee<td id=b>Pending<td><button onclick="«b¦a».textContent='Approved'">Approve</button></table>
  literal: [Click Approve in the "Ann Lee" row, The "Ann Lee" row contains "Approved"]
  free: [Approve Ann Lee's request., Ann Lee's request shows as approved.]
- id: pickup-delivery-addresses-swapped
  page: |
    <div><h3>Pickup</h3><div>«8 Mill Lane¦30 Dock Street»</div><h3>Delivery</h3><div>«30 Dock Street¦8 Mill Lane»</div></div>
  literal: [The Delivery section contains "30 Dock Street"]
  free: [The load is to be delivered to 30 Dock Street.]
- id: error-under-wrong-passport-field
  page: |
    <div><label for=a>Passport</label><input id=a><div id=x></div></div><div><label for=b>Visa</label><input id=b value=V-2291><div id=y></div></div><button onclick="const [f,e]=«[a,x]¦[b,y]»;e.textContent='Required';f.ariaInvalid=true;f.setAttribute('aria-describedby',e.id)">Check in</button>
  literal: [Leave the Passport field empty, Click "Check in", The Passport field shows the error "Required"]
  free: [Check in without a passport number., The passport field is flagged as required.]
- id: discharge-dialog-names-other-patient
  page: |
    <h1>Ward 3</h1><ul><li>Hugo Brandt <button onclick="d.showModal()">Discharge</button><li>Mei Tanaka</ul><dialog id=d><p>Discharge «Hugo Brandt¦Mei Tanaka»?</p><button onclick="d.close()">No</button></dialog>
  literal: [Click "Discharge", The dialog contains "Hugo Brandt"]
  free: [Start discharging Hugo Brandt., The confirmation box names Hugo Brandt.]
- id: plan-badge-on-other-card
  page: |
    <div style="display:flex;gap:30px"><article><h3>Basic</h3><p>Ads</p>«¦<b>Current plan</b>»</article><article><h3>Family</h3><p>No ads</p>«<b>Current plan</b>¦»</article></div>
  literal: [The "Family" card contains "Current plan"]
  free: [Family is marked as the current plan.]
- id: net-and-gross-transposed
  page: |
    <div style="display:grid;grid-template-columns:120px 120px"><span>Gross pay</span><span>«$4,200¦$3,150»</span><span>Net pay</span><span>«$3,150¦$4,200»</span></div>
  literal: ['The net pay is $3,150']
  free: ['Take-home pay is $3,150.']
- id: staging-toggle-hits-production
  page: |
    <fieldset><legend>Staging</legend><p id=a>Running</p><button onclick="«a¦b».textContent='Paused'">Pause</button></fieldset><fieldset><legend>Production</legend><p id=b>Running</p><button>Pause</button></fieldset>
  literal: ['In the Staging section, click Pause', The Staging section shows "Paused"]
  free: [Pause staging., Staging is reported as paused.]
- id: essay-attached-to-wrong-task
  page: |
    <label>Essay file <input type=text id=f></label><button onclick="«a¦b».append(f.value)">Hand in</button><section><h2>History</h2><p id=a></p></section><section><h2>Geography</h2><p id=b></p></section>
  literal: [Enter "tudors.docx" in "Essay file", Click "Hand in", '"tudors.docx" is shown in the History section']
  free: [Hand in an essay called tudors.docx., It is filed under History.]
- id: slider-updates-other-limit
  page: |
    <label>Contents <input type=range min=0 max=100 value=20 oninput="«a¦b».textContent=value"></label><dl><dt>Contents limit<dd id=a>20<dt>Jewellery limit<dd id=b>5</dl>
  literal: [Move the Contents slider to 60, The contents limit is 60]
  free: [Slide contents cover to 60., The contents limit reads 60.]
- id: return-leg-time-on-outbound
  page: "<h1>Itinerary</h1><h2>Outbound</h2><p>Flight: TP1351</p><p>Departs: «09:15¦18:40»</p><h2>Return</h2><p>Flight: TP1366</p><p>Departs: «18:40¦09:15»</p>"
  literal:
    - The "Return" section contains "18:40"
  free:
    - The return flight leaves at 18:40.
