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
