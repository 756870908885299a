- id: drawn-dropdown-off-by-one
  page: |
    <h1>New ticket</h1><span id="lbl">Queue</span> <button role="combobox" id="cb" aria-labelledby="lbl" aria-controls="opts" aria-expanded="false" onclick="opts.hidden = false; this.ariaExpanded = 'true'">Choose</button>
    <ul role="listbox" id="opts" hidden onclick="const o = event.target.closest('li'); if (o) { cb.textContent = «o¦(o.nextElementSibling || o)».textContent; this.hidden = true; cb.ariaExpanded = 'false' }"><li role="option">Sales</li><li role="option">Hardware</li><li role="option">Hardware returns</li></ul>
  literal:
    - Select "Hardware" from the Queue dropdown
    - Queue is set to "Hardware"
  free:
    - Pick the Hardware queue.
    - The Queue dropdown shows exactly Hardware.
- id: suggestion-fills-other-town
  page: |
    <h1>Plan a trip</h1><label>Town <input id="town" role="combobox" aria-controls="hints" aria-autocomplete="list" oninput="hints.hidden = false"></label>
    <ul id="hints" role="listbox" hidden><li role="option" onclick="take('Newport')">Newport</li><li role="option" onclick="take('«Newbury¦Newport»')">Newbury</li></ul>
    <script>function take(t) { town.value = t; hints.hidden = true }</script>
  literal:
    - Type New into the Town field
    - Pick Newbury from the suggestions
    - The Town field has the value "Newbury"
  free:
    - Type New as the town and take the suggestion Newbury.
    - The town box reads Newbury.
- id: radio-cards-price-stale
  page: |
    <h1>Postage</h1><fieldset><legend>Speed</legend><label><input type="radio" name="sp" checked onchange="cost.textContent = '$3.50'"> Economy</label><label><input type="radio" name="sp" onchange="cost.textContent = '«$11.90¦$3.50»'"> Overnight</label></fieldset><p>Overnight parcels cost $11.90.</p><dl><dt>Total</dt><dd id="cost">$3.50</dd></dl>
  literal:
    - Choose the Overnight option
    - The total is $11.90
  free:
    - Switch the postage to Overnight.
    - The total becomes $11.90.
- id: chip-removes-its-neighbour
  page: |
    <h1>Article tags</h1><ul id="chips"><li>Travel <button aria-label="Remove Travel" onclick="this.parentNode.remove()">×</button></li><li>Winter <button aria-label="Remove Winter" onclick="«this.parentNode¦chips.firstElementChild».remove()">×</button></li><li>Rail <button aria-label="Remove Rail" onclick="this.parentNode.remove()">×</button></li></ul>
  literal:
    - Click "Remove Winter"
    - The page shows "Travel" but not "Winter"
  free:
    - Take the Winter tag off.
    - Travel is still there, and Winter is not.
- id: slider-label-one-off
  page: |
    <h1>Thermostat</h1><label>Target <input type="range" min="10" max="30" value="18" oninput="deg.textContent = (+this.value«¦ + 1») + ' degrees'"></label><p>Heating to <b id="deg">18 degrees</b></p>
  literal:
    - Move the Target slider to 22
    - '"Heating to 22 degrees" is shown'
  free:
    - Stelle den Regler „Target“ auf 22.
    - Die Seite zeigt „Heating to 22 degrees“.
- id: row-menu-duplicates-other
  page: |
    <h1>Templates</h1><ul id="tpls"><li>Welcome mail <button onclick="popUp('Welcome mail')">More</button></li><li>Dunning letter <button onclick="popUp('Dunning letter')">More</button></li></ul><div role="menu" id="pop" hidden><button role="menuitem" onclick="const li = document.createElement('li'); li.textContent = 'Copy of ' + «chosen¦'Welcome mail'»; tpls.append(li); pop.hidden = true">Duplicate</button></div>
    <script>let chosen; function popUp(n) { chosen = n; pop.hidden = false }</script>
  literal:
    - Click More for "Dunning letter"
    - Click "Duplicate"
    - '"Copy of Dunning letter" is shown'
  free:
    - Open the More menu of Dunning letter and choose Duplicate.
    - The list gains "Copy of Dunning letter".
- id: date-slips-a-day
  page: |
    <h1>Leave request</h1><label>First day <input type="date" id="day"></label><button onclick="out.textContent = new Date(day.value).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', year: 'numeric', timeZone: '«UTC¦America/Denver»' }); summary.hidden = false">Submit</button><p id="summary" hidden>Leave begins on <b id="out"></b></p>
  literal:
    - Set "First day" to 2031-08-12
    - Click "Submit"
    - '"12 August 2031" is shown'
  free:
    - Request leave with 12 August 2031 as the first day and submit.
    - The page says that leave begins on 12 August 2031.
- id: shadow-counter-stuck
  page: |
    <h1>Seed shop</h1><div id="widget"></div><p>Order 2 packets for free delivery.</p>
    <script>const root = widget.attachShadow({ mode: 'open' }); root.innerHTML = '<button>Add packet</button><dl><dt>Packets</dt><dd>0</dd></dl>'; let count = 0; root.querySelector('button').onclick = () => root.querySelector('dd').textContent = «++count¦count++»</script>
  literal:
    - Click "Add packet" 2 times
    - The Packets is 2
  free:
    - Add two packets.
    - The packet count is 2.
- id: frame-shows-other-outcome
  page: |
    <h1>Parcel tracking</h1><p>Steps: Packed, Dispatched, Arrived</p><iframe title="Tracker" width="420" height="160" srcdoc="<dl><dt>Parcel</dt><dd>PX-881</dd><dt>Status</dt><dd>«Dispatched¦Packed»</dd></dl>"></iframe>
  literal:
    - The status is Dispatched
  free:
    - El estado del paquete es "Dispatched".
