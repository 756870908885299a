- id: rowspan-shifts-room
  page: |
    <table border=1><caption>Programme</caption><thead><tr><th>Day<th>Session<th>Room<th>Overflow</thead><tr><td rowspan=2>Friday<td>Keynote<td>Atrium<td>Foyer<tr><td>Workshop<td>«Studio¦Library»<td>«Library¦Studio»</table>
  literal: ['The Room column of the "Workshop" row is "Studio"']
  free: ['The Workshop''s entry under Room is Studio.']

- id: kanban-card-lands-in-other-lane
  page: |
    <div style="display:flex;gap:30px"><div><h3>Qualified</h3><div id=c class=card>Fenwick renewal <button onclick="«p¦n».append(c)">Advance</button></div></div><div id=p><h3>Proposal</h3><div class=card>Ashby pilot</div></div><div id=n><h3>Negotiation</h3><div class=card>Lyle upgrade</div></div></div>
  literal: ['Click Advance', 'The Proposal section contains "Fenwick renewal"']
  free: ['Advance the Fenwick renewal deal.', 'Its card now sits in the Proposal column.']

- id: shadow-dom-usage-card
  page: |
    <h1>Usage</h1><usage-card t=Electricity v="«310¦128» kWh"></usage-card><usage-card t=Gas v="«128¦310» kWh"></usage-card><script>customElements.define('usage-card',class extends HTMLElement{connectedCallback(){this.attachShadow({mode:'open'}).innerHTML=`<section><h2>${this.getAttribute('t')}</h2><p>${this.getAttribute('v')}</p></section>`}})</script>
  literal: ['In the Electricity section, "310 kWh" is shown']
  free: ['Electricity usage is 310 kWh.']

- id: embedded-booking-frame
  page: |
    <h1>Book a court</h1><p>You will get a note once the court is yours.</p><iframe title=Booking width=400 srcdoc="<button onclick=&quot;o.textContent='Court «3¦8» reserved'&quot;>Reserve court 3</button><p id=o></p>"></iframe>
  literal: ['Click "Reserve court 3"', '"Court 3 reserved" is shown']
  free: ['Reserve court 3 in the booking widget.', 'It confirms that court 3 is reserved.']

- id: courses-reversed-by-css
  page: |
    <h1>Tasting menu</h1><div style="display:flex;flex-direction:«column¦column-reverse»"><div class=course>Oyster</div><div class=course>Turbot</div><div class=course>Sorbet</div></div>
  literal: ['"Oyster" appears before "Sorbet"']
  free: ['Oyster is listed above Sorbet.']

- id: second-table-makes-up-count
  page: |
    <h1>My account</h1><h2 id=a>Loans</h2><table aria-labelledby=a><thead><tr><th>Title<th>Fee</thead><tbody><tr><td>Ulysses<td>£0.00<tr><td>Orlando<td>£0.40«<tr><td>Persuasion<td>£0.00¦»</tbody><tfoot><tr><th>Total<td>£0.40</tfoot></table><h2 id=b>Holds</h2><table aria-labelledby=b><thead><tr><th>Title<th>Queue</thead><tr><td>Rebecca<td>2«¦<tr><td>Persuasion<td>1»</table>
  literal: ['The Loans table has 3 rows']
  free: ['Three books are listed under Loans.']

- id: custom-listbox-picks-neighbour
  page: |
    <h1>New enquiry</h1><div id=l>Source</div><div role=combobox tabindex=0 aria-labelledby=l aria-controls=o aria-expanded=false id=c onclick="o.hidden=false;c.ariaExpanded=true" style="border:1px solid;width:160px">Choose</div><div role=listbox id=o hidden><div role=option>Web</div><div role=option>Referral</div><div role=option>Trade show</div></div><p>Referral leads earn a bonus.</p><script>[...o.children].forEach((x,i,a)=>x.onclick=()=>{c.textContent=a[«i¦(i+1)%3»].textContent;o.hidden=true;c.ariaExpanded=false})</script>
  literal: ['Select Referral from the Source dropdown', '"Referral" is selected in the Source dropdown']
  free: ['Set the source to Referral.', 'The Source picker shows Referral.']

- id: plan-matrix-column-swap
  page: |
    <h1>Memberships</h1><table><thead><tr><td><th scope=col>Off-peak<th scope=col>Anytime</thead><tr><th scope=row>Pool<td>Included<td>Included<tr><th scope=row>Sauna<td>«Extra¦Included»<td>«Included¦Extra»</table>
  literal: ['The Anytime column of the "Sauna" row is "Included"']
  free: ['The Anytime membership has the sauna included.']

- id: property-card-saves-sibling
  page: |
    <h1>Homes for sale</h1><div class=cards><article><h3>Weaver Cottage</h3><p>£310,000</p><button>Shortlist</button> <span></span></article><article><h3>Mason House</h3><p>£455,000</p><button>Shortlist</button> <span></span></article></div><script>document.querySelectorAll('button').forEach(b=>b.onclick=()=>«b.parentNode¦document».querySelector('span').textContent='On your list')</script>
  literal: ['Click the second Shortlist button', 'The "Mason House" card contains "On your list"']
  free: ['Shortlist Mason House.', 'Its card is marked "On your list".']
