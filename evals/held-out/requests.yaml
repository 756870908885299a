- id: optimistic-status-rolled-back
  page: |
    <h1>Expense 318</h1><dl><dt>Status</dt><dd id="st">Waiting</dd></dl><button onclick="st.textContent = 'Approved'; request(«200¦409», 900).then((r) => { if (!r.ok) st.textContent = 'Waiting' })">Approve</button>
  literal:
    - Click "Approve"
    - The status is Approved
  free:
    - Approve the expense.
    - Its status ends up as Approved.
- id: deleted-row-comes-back
  page: |
    <h1>Webhooks</h1><table><tr><th>Name</th><th>Actions</th></tr><tr id="hook"><td>Stock sync</td><td><button onclick="hook.hidden = true; request(«204¦500», 1200).then((r) => hook.hidden = r.ok)">Delete</button></td></tr><tr><td>Chat relay</td><td>Built in</td></tr></table>
  literal:
    - Click Delete in the "Stock sync" row
    - '"Stock sync" is no longer in the table'
  free:
    - Delete the Stock sync webhook.
    - Stock sync is not listed any more.
- id: error-after-second-request
  page: |
    <h1>Photo book</h1><button onclick="order()">Order</button><p role="status" id="note"></p>
    <script>async function order() { note.textContent = 'Working…'; await request(200, 500); const r = await request(«200¦402», 900); note.textContent = r.ok ? 'Thank you' : 'Card declined' }</script>
  literal:
    - Click "Order"
    - The page does not show "Card declined"
  free:
    - Order the photo book.
    - No "Card declined" message comes up.
- id: slow-report-fails
  page: |
    <h1>Reports</h1><button onclick="note.textContent = 'Generating…'; request(«200¦503», 2500).then((r) => note.textContent = r.ok ? 'Report ready' : 'Report not ready. Try again.')">Generate</button><p role="status" id="note"></p>
  literal:
    - Click "Generate"
    - '"Report ready" is shown'
  free:
    - Genera el informe.
    - Aparece un mensaje de que el informe está listo.
- id: late-list-has-banned-entry
  page: |
    <h1>Active drivers</h1><div id="holder">Loading…</div>
    <script>request(200, 1300).then(() => holder.innerHTML = '<ul><li>Carla Ruiz</li><li>«Dev Patel¦Ewan Frost»</li><li>Fumi Ono</li></ul>')</script>
  literal:
    - The page does not show "Ewan Frost"
  free:
    - Ewan Frost is not among the active drivers.
- id: slow-answer-overwrites-newer
  page: |
    <h1>Forecast</h1><button onclick="both()">Show Bergen</button><dl><dt>City</dt><dd id="city">Oslo</dd></dl>
    <script>function both() { request(200, 200).then(() => city.textContent = 'Bergen'); request(200, 1100).then(() => city.textContent = '«Bergen¦Oslo»') }</script>
  literal:
    - Click "Show Bergen"
    - The City is "Bergen"
  free:
    - Click Show Bergen.
    - Once everything has loaded, the city is Bergen.
- id: switch-snaps-back
  page: |
    <h1>Security</h1><label><input type="checkbox" role="switch" onchange="request(«200¦403», 800).then((r) => { if (!r.ok) this.checked = false })"> Login alerts</label>
  literal:
    - Click "Login alerts"
    - The "Login alerts" toggle is checked
  free:
    - Schalte „Login alerts“ ein.
    - Der Schalter bleibt eingeschaltet.
- id: button-stays-locked
  page: |
    <h1>Feedback</h1><button onclick="this.disabled = true; request(200, 700).then(() => { note.textContent = 'Thanks for writing';«this.disabled = false¦» })">Send</button><p role="status" id="note"></p>
  literal:
    - Click "Send"
    - Wait for "Thanks for writing"
    - The "Send" button is enabled
  free:
    - Send the feedback and wait for "Thanks for writing".
    - The Send button is usable again.
- id: server-corrects-the-bid
  page: |
    <h1>Lot 62</h1><dl><dt>Your bid</dt><dd id="bidOut">$200</dd></dl><label>Amount <input id="amt"></label><button onclick="bidOut.textContent = '$' + amt.value; request(200, 1000).then(() => bidOut.textContent = '$' + «amt.value¦amt.value * 10»)">Place bid</button>
  literal:
    - Type 260 into the Amount field
    - Click "Place bid"
    - The "Your bid" is $260
  free:
    - Place a bid of 260.
    - Your bid stands at $260.
