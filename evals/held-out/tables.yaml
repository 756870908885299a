- id: refund-lands-on-neighbour
  page: |-
    <h1>Payments</h1>
    <table class="table">
    <thead><tr><th>Payment</th><th>Payer</th><th>State</th><th></th></tr></thead>
    <tbody id=tb>
    <tr><td>P-301</td><td>Ada Voss</td><td>Captured</td><td><button onclick="refund(this)">Refund</button></td></tr>
    <tr><td>P-302</td><td>Ben Okoro</td><td>Captured</td><td><button onclick="refund(this)">Refund</button></td></tr>
    <tr><td>P-303</td><td>Cleo Marsh</td><td>Captured</td><td><button onclick="refund(this)">Refund</button></td></tr>
    </tbody></table>
    <script>function refund(b){const i=b.closest('tr').«sectionRowIndex¦rowIndex»;request(200,200).then(()=>tb.rows[i].cells[2].textContent='Refunded')}</script>
  literal:
    - Click Refund in the "P-302" row
    - The State column of the "P-302" row is "Refunded"
  free:
    - Refund Ben Okoro's payment
    - Ben Okoro's payment is marked as refunded.
- id: weights-sorted-as-text
  page: |-
    <h1>Parcels</h1>
    <table class="table">
    <thead><tr><th>Parcel</th><th><button onclick="order()">Weight</button></th></tr></thead>
    <tbody id=tb>
    <tr><td>Books</td><td>12 kg</td></tr>
    <tr><td>Shoes</td><td>2 kg</td></tr>
    <tr><td>Piano</td><td>210 kg</td></tr>
    <tr><td>Chair</td><td>9 kg</td></tr>
    </tbody></table>
    <script>function order(){const v=r=>r.cells[1].textContent;tb.append(...[...tb.rows].sort((a,b)=>«parseInt(v(a))-parseInt(v(b))¦v(a)<v(b)?-1:1»))}</script>
  literal:
    - Click "Weight"
    - The Weight column is sorted in ascending order
  free:
    - Sort the parcels by weight
    - They run from the lightest to the heaviest.
- id: filter-matches-substring
  page: |-
    <h1>Devices</h1><label>Link <select onchange="for(const r of tb.rows){const t=r.cells[1].textContent.toLowerCase();r.hidden=value!='Any'&&!«t.startsWith¦t.includes»(value.toLowerCase())}"><option>Any<option>Connected<option>Disconnected</select></label>
    <table class="table">
    <thead><tr><th>Device</th><th>Link</th></tr></thead>
    <tbody id=tb>
    <tr><td>Printer</td><td>Connected</td></tr>
    <tr><td>Scanner</td><td>Disconnected</td></tr>
    <tr><td>Router</td><td>Connected</td></tr>
    </tbody></table>
  literal:
    - Select Connected from the Link dropdown
    - Every row contains "Connected"
  free:
    - Filter the devices by Connected
    - Only connected devices are left.
- id: grouped-header
  page: <h1>Beds</h1><table border=1><thead><tr><th rowspan=2>Ward<th colspan=2>Today<th rowspan=2>Waiting</tr><tr><th>Free<th>Taken</tr></thead><tbody><tr><th scope=row>North<td>«4¦17»<td>«17¦4»<td>4</tr><tr><th scope=row>South<td>6<td>11<td>0</tr></tbody></table>
  literal:
    - The Free column of the "North" row is 4
  free:
    - North ward has 4 free beds today.
- id: aria-grid-of-divs
  page: |-
    <style>[role=row]{display:flex}[role=row]>div{width:140px;padding:6px;border-bottom:1px solid #ddd}</style><h1>Tickets</h1>
    <div role=grid aria-label=Tickets class="MuiDataGrid-root"><div role=row><div role=columnheader>Ticket</div><div role=columnheader>Reporter</div><div role=columnheader>Assignee</div></div>
    <div role=rowgroup><div role=row><div role=gridcell>VPN drops</div><div role=gridcell>«Omar¦Lotte»</div><div role=gridcell>«Lotte¦Omar»</div></div><div role=row><div role=gridcell>New laptop</div><div role=gridcell>Sven</div><div role=gridcell>Lotte</div></div></div></div>
  literal:
    - The Assignee column of the "VPN drops" row is "Lotte"
  free:
    - The VPN ticket is assigned to Lotte.
- id: row-added-twice
  page: |-
    <h1>Guests</h1><form onsubmit="event.preventDefault();add()"><label>Guest <input id=guest></label> <button «¦onclick="add()"»>Add</button></form>
    <table class="table">
    <thead><tr><th>Name</th><th>Seats</th></tr></thead>
    <tbody id=tb>
    <tr><td>Ida</td><td>2</td></tr>
    <tr><td>Raul</td><td>1</td></tr>
    </tbody></table>
    <script>function add(){const r=tb.insertRow();r.insertCell().textContent=guest.value;r.insertCell().textContent=1}</script>
  literal:
    - Type Noor into the Guest field
    - Click Add
    - There are 3 rows
  free:
    - Add Noor as a guest
    - The table now lists three guests.
- id: dates-sorted-by-day-of-month
  page: |-
    <h1>Renewals</h1>
    <table class="table">
    <thead><tr><th>Domain</th><th>Expires</th></tr></thead>
    <tbody id=tb>
    <tr><td>«alpha.test¦gamma.test»</td><td>«28 Jan 2031¦3 Mar 2031»</td></tr>
    <tr><td>beta.test</td><td>14 Feb 2031</td></tr>
    <tr><td>«gamma.test¦alpha.test»</td><td>«3 Mar 2031¦28 Jan 2031»</td></tr>
    </tbody></table>
  literal:
    - The Expires column is sorted in ascending order
  free:
    - The domains are listed by expiry date, soonest first.
- id: select-all-misses-last
  page: |-
    <h1>Drafts</h1><label><input type=checkbox onchange="const b=tb.querySelectorAll('input');for(let i=0;i<b.length«¦-1»;i++)b[i].checked=checked"> Select all</label>
    <table class="table">
    <thead><tr><th></th><th>Draft</th></tr></thead>
    <tbody id=tb>
    <tr><td><input type=checkbox aria-label="Spring sale"></td><td>Spring sale</td></tr>
    <tr><td><input type=checkbox aria-label="Price update"></td><td>Price update</td></tr>
    <tr><td><input type=checkbox aria-label="Holiday hours"></td><td>Holiday hours</td></tr>
    </tbody></table>
  literal:
    - Tick the "Select all" checkbox
    - The "Holiday hours" checkbox is checked
  free:
    - Select all drafts
    - Holiday hours is ticked too.
- id: deleted-row-returns-on-refresh
  page: |-
    <h1>API keys</h1><button onclick="request(200,300).then(()=>draw(saved))">Refresh</button>
    <table><thead><tr><th>Key<th>Scope<th></tr></thead><tbody id=tb></tbody></table>
    <script>let saved=['staging','mobile','billing'];function draw(a){tb.innerHTML=a.map(n=>'<tr><td>'+n+'<td>read<td><button onclick="revoke(this)">Revoke</button>').join('')}
    function revoke(b){const r=b.closest('tr');«saved=saved.filter(n=>n!=r.cells[0].textContent);¦»r.remove()}draw(saved)</script>
  literal:
    - Click Revoke in the "mobile" row
    - Click Refresh
    - There is no "mobile" row
  free:
    - Revoke the mobile key
    - Refresh the list
    - The mobile key is not listed.
