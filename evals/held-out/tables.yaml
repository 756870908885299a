- id: shipment-state-of-neighbour
  page: |
    <h1>Shipments</h1><table><thead><tr><th>Shipment</th><th>Carrier</th><th>Status</th></tr></thead><tbody>
    <tr><td>SH-2041</td><td>Nordpost</td><td><span class="badge">«Delivered¦In transit»</span></td></tr>
    <tr><td>SH-20410</td><td>Nordpost</td><td><span class="badge">Delivered</span></td></tr>
    <tr><td>SH-2042</td><td>Aerolink</td><td><span class="badge">Returned</span></td></tr></tbody></table>
  literal:
    - The Status column of the "SH-2041" row is "Delivered"
  free:
    - Shipment SH-2041 has the status Delivered.
- id: reserved-and-available-swapped
  page: |
    <h1>Warehouse</h1><table><thead><tr><th><input type="checkbox" aria-label="Select all"></th><th>Part</th><th>Reserved</th><th>Available</th></tr></thead><tbody>
    <tr><td><input type="checkbox" aria-label="Select"></td><td>Brake cable</td><td>«6¦41»</td><td>«41¦6»</td></tr>
    <tr><td><input type="checkbox" aria-label="Select"></td><td>Chain guard</td><td>2</td><td>41</td></tr></tbody></table>
  literal:
    - The "Brake cable" row has 41 in the Available column
  free:
    - Vom Teil „Brake cable“ sind 41 Stück verfügbar.
- id: fees-sorted-as-text
  page: |
    <h1>Courses</h1><table><thead><tr><th>Course</th><th id="feeHead"><button onclick="sortFees()">Fee</button></th></tr></thead><tbody id="courses">
    <tr><td>Welding</td><td>$310</td></tr><tr><td>Pottery</td><td>$85</td></tr><tr><td>Sailing</td><td>$1200</td></tr><tr><td>Baking</td><td>$140</td></tr></tbody></table>
    <script>function sortFees() { const fee = (r) => r.cells[1].textContent.slice(1); courses.append(...[...courses.rows].sort((a, b) => «fee(a) - fee(b)¦fee(a).localeCompare(fee(b))»)); feeHead.setAttribute('aria-sort', 'ascending') }</script>
  literal:
    - Click the "Fee" button
    - The Fee column is sorted in ascending order
  free:
    - Click the Fee heading to sort the courses.
    - The fees run from lowest to highest.
- id: filter-lets-unverified-through
  page: |
    <h1>Vendors</h1><label><input type="checkbox" onchange="for (const r of vendors.rows) r.hidden = this.checked && !«/^verified/i¦/verified/i».test(r.cells[1].textContent)"> Verified only</label>
    <table><thead><tr><th>Vendor</th><th>Status</th></tr></thead><tbody id="vendors"><tr><td>Alder Foods</td><td>Verified</td></tr><tr><td>Brisk Tools</td><td>Blocked</td></tr><tr><td>Corva Paper</td><td>Unverified</td></tr><tr><td>Dune Glass</td><td>Verified</td></tr></tbody></table>
  literal:
    - Tick the "Verified only" checkbox
    - Every row has "Verified" in the Status column
  free:
    - Tick Verified only.
    - All vendors left in the table have the status Verified.
- id: unpair-takes-next-device
  page: |
    <h1>Devices</h1><table><thead><tr><th>Device</th><th>Last seen</th><th>Actions</th></tr></thead><tbody>
    <tr><td>Lobby kiosk</td><td>Monday</td><td><button onclick="drop(this)">Unpair</button></td></tr>
    <tr><td>Dock scanner</td><td>Tuesday</td><td><button onclick="drop(this)">Unpair</button></td></tr>
    <tr><td>Office printer</td><td>Friday</td><td><button onclick="drop(this)">Unpair</button></td></tr></tbody></table><p role="status" id="note"></p>
    <script>function drop(b) { const r = b.closest('tr'); «r¦(r.nextElementSibling || r)».remove(); note.textContent = 'Device unpaired' }</script>
  literal:
    - Click Unpair in the "Dock scanner" row
    - '"Dock scanner" is no longer in the table'
  free:
    - Unpair the Dock scanner.
    - The Dock scanner has gone from the table.
- id: grouped-headings
  page: |
    <h1>Clinic visits</h1><table border="1"><thead><tr><th rowspan="2">Clinic</th><th colspan="2">Appointments</th><th rowspan="2">Staff</th></tr><tr><th>Booked</th><th>Missed</th></tr></thead><tbody>
    <tr><th scope="row">Eastgate</th><td>212</td><td>«9¦14»</td><td>«14¦9»</td></tr><tr><th scope="row">Millbrook</th><td>180</td><td>9</td><td>11</td></tr></tbody></table>
  literal:
    - The Missed column of the "Eastgate" row is 9
  free:
    - Eastgate had 9 missed appointments.
- id: drawn-grid-owner
  page: |
    <style>[role=row]{display:grid;grid-template-columns:200px 140px 140px}</style><h1>Pull requests</h1><div role="grid" aria-label="Pull requests">
    <div role="row"><div role="columnheader">Title</div><div role="columnheader">Author</div><div role="columnheader">Reviewer</div></div>
    <div role="row"><div role="gridcell">Cache thumbnails</div><div role="gridcell">«Jonas¦Amara»</div><div role="gridcell">«Amara¦Jonas»</div></div>
    <div role="row"><div role="gridcell">Trim log output</div><div role="gridcell">Petra</div><div role="gridcell">Amara</div></div></div>
  literal:
    - The Reviewer column of the "Cache thumbnails" row is "Amara"
  free:
    - 「Cache thumbnails」のレビュアーは Amara である。
- id: same-name-in-two-tables
  page: |
    <h1>Timesheets</h1><section><h2>Last week</h2><table><tr><th>Person</th><th>Hours</th></tr><tr><td>Rui Costa</td><td>38</td></tr><tr><td>Mia Holm</td><td>30</td></tr></table></section>
    <section><h2>This week</h2><table><tr><th>Person</th><th>Hours</th></tr><tr><td>Rui Costa</td><td>«38¦28»</td></tr><tr><td>Mia Holm</td><td>38</td></tr></table></section>
  literal:
    - In the "This week" section, the Hours column of the "Rui Costa" row is 38
  free:
    - Rui Costa has 38 hours for this week.
- id: inspections-across-years
  page: |
    <h1>Inspections</h1><table><thead><tr><th>Site</th><th>Date ▼</th></tr></thead><tbody><tr><td>Boiler room</td><td>4 Mar 2031</td></tr><tr><td>Roof</td><td>19 Jan 2031</td></tr><tr><td>Lift shaft</td><td>8 Jan «2031¦2032»</td></tr><tr><td>Cellar</td><td>27 Nov 2030</td></tr></tbody></table>
  literal:
    - The Date column is sorted in descending order
  free:
    - The inspections are listed by date, newest first.
