- id: slow-export-ends-in-failure
  page: |
    <button onclick="s.textContent='Working…';request(«200¦502», 900).then(r => s.textContent = r.ok ? 'Export ready' : 'Export failed')">Export</button><p id="s" role="status"></p>
  literal: [Click the Export button, 'Verify "Export ready" is shown']
  free: [Start an export., The export finishes and is ready.]
- id: optimistic-rename-rolled-back
  page: |
    <table><tr><th>Task<th>State<th></tr><tr><td>Renew lease<td id="c">Open<td>
    <button onclick="c.textContent='Done';request(«200¦409», 600).then(r => { if (!r.ok) c.textContent='Open' })">Complete</button></table>
  literal: [Click Complete, 'The State column of the "Renew lease" row should be "Done"']
  free: [Complete the lease task., The lease task ends up Done.]
- id: warning-arrives-after-load
  page: |
    <h1>Integrations</h1><div id="b"></div><script>request(«200¦401», 700).then(r => b.textContent = r.ok ? 'Calendar connected' : 'Token expired')</script>
  literal: ['Verify "Token expired" is not shown']
  free: [The integrations page reports no expired token.]
- id: debounced-filter-keeps-old-hits
  page: |
    <input type="search" aria-label="Find a city" id="q"><ul id="l"><li>Porto<li>Lyon</ul>
    <script>let t; q.oninput = () => { clearTimeout(t); t = setTimeout(() => request(200, 200).then(() => { l.innerHTML «=¦+=» '<li>Graz' }), 200) }</script>
  literal: ['Type "Gra" in the "Find a city" box', 'Wait for "Graz"', 'I should not see "Porto"']
  free: [Search the cities for Gra., Graz is listed and Porto no longer is.]
- id: total-lags-one-change
  page: |
    <label>Seats <select id="n"><option>1<option>2<option>3</select></label><p>Due today: <b id="d">€20</b></p>
    <script>let last = 1; n.onchange = () => { const used = «n.value¦last»; last = n.value; request(200, 300).then(() => d.textContent = '€' + used * 20) }</script>
  literal: [Select 3 from the Seats dropdown, 'Verify "Due today: €60" is displayed']
  free: [Choose three seats., €60 is due today.]
- id: draft-lost-on-reload
  page: |
    <label>Memo <textarea id="m"></textarea></label><button onclick="sessionStorage.«memo¦note» = m.value">Keep</button><script>m.value = sessionStorage.memo ?? ''</script>
  literal: ['Fill in "Memo" with "Call the bank"', Click Keep, Reload the page, 'The Memo field should contain "Call the bank"']
  free: [Write the memo "Call the bank" and keep it., Reload., The memo is still there.]
- id: first-response-cached
  page: |
    <button onclick="load('January', 900)">Jan</button><button onclick="load('February', 100)">Feb</button><h2 id="h">Pick a month</h2>
    <script>let shown; const load = (m, ms) => request(200, ms).then(() => { «shown = m¦shown ??= m»; h.textContent = 'Sales for ' + shown })</script>
  literal: [Click Jan, 'Wait for "Sales for January"', Click Feb, 'I should see "Sales for February"']
  free: [Load January and wait for it., Switch to February., The heading is about February's sales.]
