- id: aria-grid
  page: |
    <style>[role=row]{display:flex}[role=row]>*{width:8em}</style><div role=grid><div role=row><div role=columnheader>Host</div><div role=columnheader>CPU</div><div role=columnheader>Disk</div></div>
    <div role=row><div role=gridcell>web-1</div><div role=gridcell>«40%¦75%»</div><div role=gridcell>«75%¦40%»</div></div></div>
  literal: [Verify the CPU column of the web-1 row is 40%]
  free: [web-1 is using 40% of its CPU.]
- id: flex-rows
  page: |
    <style>.r{display:flex}.r>*{width:8em}</style><div><div class=r><b>Name</b><b>Won</b><b>Lost</b></div>
    <div class=r><div>Lions</div><div>«9¦3»</div><div>«3¦9»</div></div><div class=r><div>Bears</div><div>9</div><div>4</div></div></div>
  literal: [Verify the Won column of the Lions row is 9]
  free: [The Lions have won 9 games.]
- id: flat-css-grid
  page: <div style="display:grid;grid-template-columns:repeat(3,8em)"><b>Room</b><b>Beds</b><b>Floor</b><span>Aspen</span><span>«2¦4»</span><span>«4¦2»</span><span>Birch</span><span>2</span><span>1</span></div>
  literal: [Verify the Beds column of the Aspen row is 2]
  free: [The Aspen room has 2 beds.]
- id: flat-css-grid-row
  page: <div style="display:grid;grid-template-columns:repeat(2,8em)"><b>Flight</b><b>Status</b><span>BA117</span><span>«Boarding¦Delayed»</span><span>LH400</span><span>«Delayed¦Boarding»</span></div>
  literal: [Verify the BA117 row contains Boarding]
  free: [BA117 is boarding.]
- id: definition-list
  page: <dl><dt>Created by<dd>«Ann¦Bo»<dt>Assigned to<dd>«Bo¦Ann»<dt>Reviewer<dd>Bo</dl>
  literal: [Verify "Assigned to" is "Bo"]
  free: [The task is Bo's to do.]
- id: stat-cards-label-first
  page: <div style="display:flex;gap:2em"><div><p>Open</p><h2>«14¦31»</h2></div><div><p>Closed</p><h2>«31¦14»</h2></div></div>
  literal: [Verify Open is 14]
  free: [14 tickets are open.]
- id: stat-cards-value-first
  page: <div style="display:flex;gap:2em"><div><h2>«120¦45»</h2><p>Orders</p></div><div><h2>«45¦120»</h2><p>Returns</p></div></div>
  literal: [Verify Orders is 120]
  free: [The dashboard counts 120 orders.]
- id: stat-card-with-trend
  page: <div><div><span>Revenue</span><svg width=10 height=10></svg></div><div>«$8,200¦$7,100»</div><small>was «$7,100¦$8,200» last month</small></div>
  literal: ["Verify the Revenue is $8,200"]
  free: ["Revenue now stands at $8,200."]
- id: labels-above-values
  page: <div style="display:grid;grid-template-columns:8em 8em"><b>Check-in</b><b>Check-out</b><span>«3 May¦7 May»</span><span>«7 May¦3 May»</span></div>
  literal: [Verify "Check-out" is "7 May"]
  free: [The guests leave on 7 May.]
- id: key-value-table
  page: <table><tr><th>Weight<td>«2 kg¦3 kg»<th>Limit<td>«3 kg¦2 kg»<tr><th>Colour<td>Red<th>Size<td>M</table>
  literal: [Verify the Weight is 2 kg]
  free: [It weighs 2 kg.]
- id: nested-table
  page: <table><tr><th>Order<th>Qty<th>Lines<tr><td>SO-1<td>«5¦2»<td><table><tr><th>Part<th>Qty<tr><td>Nut<td>«2¦5»<tr><td>Bolt<td>3</table></table>
  literal: [Verify the Qty column of the SO-1 row is 5]
  free: [Order SO-1 has an overall quantity of 5.]
- id: layout-table-around
  page: <table><tr><td>Menu<td><table><tr><th>Name<th>State<tr><td>Alpha<td>«Running¦Stopped»<tr><td>Beta<td>«Stopped¦Running»</table></table>
  literal: [Verify the Alpha row contains Running]
  free: [Alpha is running.]
- id: grouped-headers
  page: <table><thead><tr><th rowspan=2>Region<th colspan=2>2030<th colspan=2>2031<tr><th>Sales<th>Cost<th>Sales<th>Cost<tbody><tr><td>North<td>«10¦30»<td>5<td>«30¦10»<td>6</table>
  literal: [Verify the "2031 Sales" column of the North row is 30]
  free: [North had sales of 30 in 2031.]
- id: spanning-cell
  page: <table><tr><th>Team<th>Member<th>Hours<th>Leave<tr><td rowspan=2>Core<td>Ann<td>30<td>1<tr><td>Bo<td>«20¦8»<td>«8¦20»</table>
  literal: [Verify the Hours column of the Bo row is 20]
  free: [Bo has worked 20 hours.]
- id: spanning-footer
  page: <table><thead><tr><th>Item<th>Note<th>Net<th>Gross<tbody><tr><td>Tea<td>Green<td>10<td>12<tfoot><tr><td colspan=2>Total<td>«10¦12»<td>«12¦14»</table>
  literal: [Verify the Gross column of the Total row is 12]
  free: [The gross total is 12.]
- id: split-header
  page: <style>td,th{width:8em;text-align:left}</style><div><div><table><thead><tr><th>Name<th>Age<th>Score</table></div><div style="overflow:auto;max-height:200px"><table><tr><td>Ida<td>«31¦88»<td>«88¦31»<tr><td>Jon<td>40<td>70</table></div></div>
  literal: [Verify the Score column of the Ida row is 88]
  free: [Ida scored 88.]
- id: hidden-column
  page: <table><tr><th>Name<th hidden>Id<th>Level<th>Badges<tr><td>Ida<td hidden>3<td>«3¦4»<td>3</table>
  literal: [Verify the Level column of the Ida row is 3]
  free: [Ida has reached level 3.]
- id: two-tables-named
  page: <h2>Current</h2><table><tr><th>Item<th>Price<tr><td>Tea<td>«4¦3»</table><h2>Archived</h2><table><tr><th>Item<th>Price<tr><td>Tea<td>«3¦4»</table>
  literal: [Verify the Price column of the Tea row in the Current table is 4]
  free: [The current price of tea is 4.]
- id: two-tables-counted
  page: <table><caption>Open</caption><tr><th>Id<tr><td>1<tr><td>2«¦<tr><td>3»</table><table><caption>Done</caption><tr><th>Id<tr><td>8«¦<tr><td>9»</table>
  literal: [Verify the "Open" table has 2 rows]
  free: [Two tickets are open.]
- id: two-tables-one-column
  page: <table><tr><th>Product<th>Sold<tr><td>Tea<td>9</table><br><table><tr><th>Product<th>Stock<tr><td>Tea<td>«9¦2»</table>
  literal: [Verify the Stock column of the Tea row is 9]
  free: [There are 9 of tea in stock.]
- id: empty-state-row
  page: <table><thead><tr><th>Name<th>City<tbody><tr>«<td>Ann<td>Oslo¦<td colspan=2>No records found»</table>
  literal: [Verify the table has 1 row]
  free: [The search found exactly one record.]
- id: icon-cell
  page: <table><tr><th>Feature<th>Included<tr><td>Backups<td><svg role=img aria-label="«Yes¦No»" width=12 height=12><circle cx=6 cy=6 r=5 /></svg><tr><td>Support<td>Yes</table>
  literal: [Verify the Included column of the Backups row is Yes]
  free: [Backups are included.]
- id: headers-in-plain-cells
  page: <table><tr><td><b>Code</b><td><b>Debit</b><td><b>Credit</b><tr><td>A10<td>«50¦0»<td>«0¦50»</table>
  literal: [Verify the Debit column of the A10 row is 50]
  free: [A10 was debited 50.]
- id: rowspan-shifts-cells-left
  page: |
    <h1>Stock</h1><table border=1><tr><th>Site<th>Item<th>On hand<th>Reserved<tr><td rowspan=2>Leeds<td>Bolts<td>40<td>5<tr><td>Washers<td>«12¦30»<td>«30¦12»</table>
  literal: [The "On hand" column of the "Washers" row is 12]
  free: [There are 12 washers on hand.]
- id: frozen-column-in-separate-table
  page: |
    <h1>Payroll</h1><style>td,th{height:24px}</style><div style="display:flex"><table><tr><th>Employee<tr><td>Mira Shah<tr><td>Leo Kent</table><table><tr><th>Hours<th>Rate<tr><td>«38¦21»<td>$30<tr><td>«21¦38»<td>$30</table></div>
  literal: [The Hours column of the "Mira Shah" row is 38]
  free: [Mira Shah worked 38 hours.]
- id: empty-state-row-counted-as-one
  page: |
    <h1>Webhooks</h1><table><thead><tr><th>Name<th>Event<tbody id=b></table><button onclick="b.innerHTML='«<tr><td>Billing<td>invoice.paid¦<tr><td colspan=2>Nothing here yet»'">Add webhook</button>
  literal: [Click "Add webhook", The table has 1 row]
  free: [Add a webhook., The table lists exactly one webhook.]
- id: grid-rows-positioned-by-transform
  page: |
    <h1>Cheapest first</h1><style>[role=row]{position:absolute;display:flex}[role=row]>*{width:120px}</style><div role=grid style="position:relative;height:130px"><div role=row><b role=columnheader>Item</b><b role=columnheader>Price</b></div>
    <div role=row style="transform:translateY(«30¦90»px)"><span role=gridcell>Mug</span><span role=gridcell>$8</span></div><div role=row style="transform:translateY(«60¦30»px)"><span role=gridcell>Lamp</span><span role=gridcell>$35</span></div><div role=row style="transform:translateY(«90¦60»px)"><span role=gridcell>Desk</span><span role=gridcell>$210</span></div></div>
  literal: [The Price column is sorted in ascending order]
  free: ['Reading down the grid, prices go from low to high.']
- id: file-sizes-sorted-without-units
  page: |
    <h1>Files</h1><table><tr><th>File<th>Size</tr>«<tr><td>notes.txt<td>900 KB<tr><td>photo.jpg<td>15 MB<tr><td>film.mov<td>2 GB¦<tr><td>film.mov<td>2 GB<tr><td>photo.jpg<td>15 MB<tr><td>notes.txt<td>900 KB»</table>
  literal: [The Size column is sorted in ascending order]
  free: [The files are listed from smallest to largest.]
- id: clock-times-sorted-without-meridiem
  page: |
    <h1>Today's departures</h1><table><tr><th>Train<th>Departs<tr><td>Coast<td>8:15 AM<tr><td>Valley<td>9:40 «AM¦PM»<tr><td>Airport<td>11:05 AM</table>
  literal: [Verify the Departs column is sorted in ascending order]
  free: [Today's trains are listed from earliest to latest.]
- id: row-match-in-unselected-option
  page: |
    <h1>Team</h1><table><tr><th>Name<th>Role<tr><td>Omar Diaz<td><select aria-label=Role><option «¦selected»>Viewer<option «selected¦»>Admin</select><tr><td>Bea Lund<td><select aria-label=Role><option>Viewer<option selected>Admin</select></table>
  literal: [The Role column of the "Omar Diaz" row is "Admin"]
  free: [Omar Diaz's role is set to Admin.]
- id: nested-line-item-has-wanted-status
  page: |
    <h1>Orders</h1><table border=1><tr><th>Order<th>Lines<th>Status<tr><td>SO-81<td><table><tr><th>Item<th>Status<tr><td>Cable<td>Shipped<tr><td>Router<td>«Shipped¦Waiting»</table><td>«Shipped¦Open»</table>
  literal: [The Status column of the "SO-81" row is "Shipped"]
  free: [Order SO-81 as a whole has the status Shipped.]
- id: hidden-cell-shifts-visible-columns
  page: |
    <h1>Stock</h1><table border=1><tr><th>Item<th hidden>Cost<th>Price<th>Units<tr><td>Kettle<td «hidden¦»>$11<td «¦hidden»>$25<td>6</table>
  literal: [The Price column of the "Kettle" row is $25]
  free: [The table gives the kettle's price as $25.]
- id: two-level-header-values-swapped
  page: |
    <h1>Results</h1><table border=1><thead><tr><th rowspan=2>Region<th colspan=2>Budget<th colspan=2>Actual<tr><th>Units<th>Cost<th>Units<th>Revenue<tbody><tr><td>West<td>90<td>$«400¦520»<td>85<td>$«520¦400»</table>
  literal: [The Revenue column of the "West" row is $520]
  free: [The West region's actual revenue is $520.]
- id: second-tbody-breaks-every-row
  page: |
    <h1>Filter: Open</h1><table><thead><tr><th>Ticket<th>State<tbody><tr><td>Login loop<td>Open<tr><td>Slow export<td>Open<tbody><tr><td>Open file button broken<td>«Open¦Closed»</table>
  literal: [The State column contains only "Open"]
  free: [Only tickets whose state is Open are listed.]
- id: aria-data-grid
  page: |
    <style>[role=row]{display:flex}[role=row]>*{width:120px}</style><div role="grid" aria-label="Fleet">
    <div role="row"><div role="columnheader">Van</div><div role="columnheader">Trips</div><div role="columnheader">Faults</div></div>
    <div role="rowgroup"><div role="row"><div role="gridcell">Transit</div><div role="gridcell">«7¦2»</div><div role="gridcell">«2¦7»</div></div>
    <div role="row"><div role="gridcell">Sprinter</div><div role="gridcell">9</div><div role="gridcell">2</div></div></div></div>
  literal: [Verify the Faults column of the Transit row is 2]
  free: [The Transit has had 2 faults.]
- id: department-spans-rows
  page: |
    <table border="1"><tr><th>Team<th>Person<th>Leave<th>Sick</tr><tr><td rowspan="2">Finance<td>Aiko<td>11<td>1
    <tr><td>Bruno<td>«4¦6»<td>«6¦4»</table>
  literal: [The "Leave" column of the "Bruno" row should be "4"]
  free: [Bruno's leave is 4.]
- id: sticky-header-in-own-table
  page: |
    <style>table{table-layout:fixed;width:450px}th,td{text-align:left}</style><div class="el-table"><div class="el-table__header-wrapper"><table><thead><tr><th>Part<th>Reserved<th>Free</thead></table></div>
    <div class="el-table__body-wrapper"><table><tbody><tr><td>Hinge<td>«30¦85»<td>«85¦30»<tr><td>Bracket<td>5<td>60</table></div></div>
  literal: [Check that the Free column of the Hinge row is 85]
  free: [85 hinges are free.]
- id: web-component-banner
  page: |
    <plan-banner><span slot="«plan¦tier»">Business plan</span></plan-banner><script>customElements.define('plan-banner', class extends HTMLElement {
    connectedCallback() { this.attachShadow({ mode: 'open' }).innerHTML = '<p>You are on the <slot name="plan">Starter plan</slot></p>' } })</script>
  literal: [Verify "Business plan" is displayed]
  free: [The banner says that the account is on the Business plan.]
- id: payment-frame-reports-decline
  page: |
    <h1>Checkout</h1><iframe title="Card payment" width="420" height="120" srcdoc="<p>«Card accepted¦Card declined»</p>"></iframe>
  literal: [I should not see "Card declined"]
  free: [Nothing on the checkout says that the card was declined.]
- id: editable-cells
  page: |
    <table><tr><th>Project<th>Hours</tr><tr><td>Atlas<td><input aria-label="Hours" type="number" value="6"><tr><td>Borealis<td><input id="b" aria-label="Hours" type="number" value="6"></table>
    <script>«¦b.value = 0»</script>
  literal: [Verify the Hours column of the Borealis row is "6"]
  free: [Six hours are entered for Borealis.]
- id: custom-listbox
  page: |
    <span id="l">Priority</span><div role="combobox" tabindex="0" aria-labelledby="l" aria-controls="m" aria-expanded="false" id="c" onclick="m.hidden=false;this.ariaExpanded=true">Normal</div>
    <p id="r"></p><ul role="listbox" id="m" hidden onclick="c.textContent=event.target.textContent;this.hidden=true;c.ariaExpanded=false;r.textContent='Reply within '+event.target.dataset.h+' hours'">
    <li role="option" data-h="48">Normal<li role="option" data-h="«4¦48»">Urgent</ul>
  literal: [Select "Urgent" from the "Priority" dropdown, The page should show "Reply within 4 hours"]
  free: [Make the priority urgent., A reply is promised within 4 hours.]
- id: two-level-header
  page: |
    <table border="1"><thead><tr><th rowspan="2">Store<th colspan="2">Orders<th rowspan="2">Staff<tr><th>Online<th>Counter</thead>
    <tbody><tr><th scope="row">Leeds<td>«14¦21»<td>33<td>«21¦14»</table>
  literal: [The Staff column of the Leeds row is 21]
  free: [The Leeds store has 21 staff.]
- id: aria-grid-columns-shifted
  page: |
    <style>[role=row]{display:grid;grid-template-columns:repeat(3,130px)}</style><h1>Warehouse</h1><div role="grid" aria-label="Stock"><div role="row"><div role="columnheader">Item</div><div role="columnheader">On hand</div><div role="columnheader">Reserved</div></div><div role="row"><div role="gridcell">Hinge</div><div role="gridcell">80</div><div role="gridcell">5</div></div><div role="row"><div role="gridcell">Bracket</div><div role="gridcell">«34¦6»</div><div role="gridcell">«6¦34»</div></div></div>
  literal: [The "On hand" column of the "Bracket" row is 34]
  free: [There are 34 brackets on hand.]
- id: rowspan-rota-wrong-nurse
  page: |
    <h1>Ward rota</h1><table border="1"><thead><tr><th>Day<th>Shift<th>Nurse<th>Backup<tbody><tr><td rowspan="2">Monday<td>Early<td>Amara<td>Joel<tr><td>Night<td>«Tomas¦Ines»<td>«Ines¦Tomas»</table>
  literal: [The Nurse column of the "Night" row is "Tomas"]
  free: [Tomas is the nurse on Monday's night shift.]
- id: shadow-dom-cart-badge-stuck
  page: |
    <shop-bar></shop-bar><h1>Linen apron</h1><p>1 colour, ships in 1 day</p><button onclick="document.querySelector('shop-bar').bump()">Add to cart</button>
    <script>customElements.define('shop-bar',class extends HTMLElement{n=0;connectedCallback(){this.attachShadow({mode:'open'});this.draw()}draw(){this.shadowRoot.innerHTML='<header>Items in cart: <b>'+this.n+'</b></header>'}bump(){«this.n++;this.draw()¦this.draw();this.n++»}})</script>
  literal: [Click "Add to cart", '"Items in cart" is 1']
  free: [Put the apron in the cart., The header counts one item in the cart.]
- id: iframe-payment-declined
  page: |
    <h1>Pay for order 7731</h1><p>You will get a receipt once the payment is approved.</p><iframe title="Card payment" width="400" height="140" srcdoc="<button onclick=&quot;r.textContent='Payment «approved¦declined»'&quot;>Pay $20</button><p id=r></p>"></iframe>
  literal: [Click "Pay $20", '"Payment approved" is shown']
  free: [Pay the $20 in the card form., The payment is approved.]
- id: css-reverses-leaderboard
  page: |
    <h1>Top sellers</h1><div style="display:flex;flex-direction:«column¦column-reverse»"><div class="r">Kettle, 410 sold</div><div class="r">Toaster, 265 sold</div><div class="r">Blender, 90 sold</div></div>
  literal: ['"Kettle" appears before "Blender"']
  free: [The kettle is listed above the blender.]
- id: count-matches-only-the-other-table
  page: |
    <h1>Team</h1><p>3 admin seats</p><table><caption>Admins</caption><thead><tr><th>Name<th>Joined<tbody><tr><td>Yuki<td>2021<tr><td>Omar<td>2023<tr><td>Bea<td>2024«¦<tr><td>Bea<td>2024»</table><table><caption>Guests</caption><thead><tr><th>Name<th>Joined<tbody><tr><td>Lars<td>2025<tr><td>Mina<td>2025<tr><td>Cho<td>2026</table>
  literal: [The Admins table has 3 rows]
  free: [The Admins table has exactly three entries.]
- id: custom-combobox-keeps-old-priority
  page: |
    <h1>Ticket 882</h1><span id="l">Priority</span> <div id="c" role="combobox" tabindex="0" aria-labelledby="l" aria-controls="o" aria-expanded="false" style="border:1px solid;width:120px" onclick="o.hidden=false;this.setAttribute('aria-expanded',true)">Low</div>
    <ul id="o" role="listbox" hidden onclick="const v=event.target.textContent;«c.textContent=v;¦»o.hidden=true;c.setAttribute('aria-expanded',false);m.textContent='You picked '+v"><li role="option">Low<li role="option">Normal<li role="option">Urgent</ul><p id="m"></p>
  literal: [Select Urgent from the Priority dropdown, '"Urgent" is selected in the Priority dropdown']
  free: [Set the priority to Urgent., The priority selector itself now shows Urgent.]
- id: div-cards-badge-on-neighbour
  page: |
    <style>.g{display:flex;gap:12px}.c{border:1px solid #ccc;padding:12px}</style><h1>Headphones</h1><div class="g"><div class="c"><div><div class="n">Aria Mini</div></div><div><span>$59</span> «¦<span>Free shipping</span>»</div><button>Buy</button></div><div class="c"><div><div class="n">Aria Studio</div></div><div><span>$149</span> «<span>Free shipping</span>¦»</div><button>Buy</button></div><div class="c"><div><div class="n">Bolt Sport</div></div><div><span>$89</span> <span>Free shipping</span></div><button>Buy</button></div></div>
  literal: [The "Aria Studio" card contains "Free shipping"]
  free: [The Aria Studio is marked as shipping for free.]
- id: split-header-table-extra-owner
  page: |
    <style>table{table-layout:fixed;width:360px;text-align:left}</style><h1>Deals</h1><button onclick="[...b.rows].filter(r=>!«/^(Ana|Raj)$/¦/^(Ana|Raj)/».test(r.cells[1].textContent)).forEach(r=>r.remove())">My team</button><div class="el-table"><div class="el-table__header-wrapper"><table><thead><tr><th>Deal<th>Owner</table></div><div class="el-table__body-wrapper"><table><tbody id="b"><tr><td>Fleet renewal<td>Ana<tr><td>Kiosk pilot<td>Anatol<tr><td>Data audit<td>Raj<tr><td>Print run<td>Mo</table></div></div>
  literal: [Click "My team", The Owner column contains only "Ana" and "Raj"]
  free: [Narrow the deals to My team., The only owners left are Ana and Raj.]
- id: rota-rowspan-shifts-cell
  page: |
    <table border=1><tr><th>Ward<th>Nurse<th>Shift<th>Backup<tr><td rowspan=2>Maple<td>Ada<td>Day<td>Night<tr><td>Bruno<td>«Night¦Day»<td>«Day¦Night»</table>
  literal: [The Shift column of the "Bruno" row is "Night"]
  free: [Bruno's own shift is the night one.]
- id: aria-grid-stock-bin
  page: |
    <style>[role=row]{display:flex}[role=row]>*{width:110px}</style><div role=grid aria-label=Stock><div role=row><div role=columnheader>Item</div><div role=columnheader>Reserved</div><div role=columnheader>Free</div></div><div role=row><div role=gridcell>Shrink wrap</div><div role=gridcell>«6¦14»</div><div role=gridcell>«14¦6»</div></div></div>
  literal: [The Free column of the "Shrink wrap" row is 14]
  free: [Fourteen units of shrink wrap are free.]
- id: shadow-seat-counter
  page: |
    <h1>Workspace</h1><seat-box></seat-box><script>customElements.define('seat-box',class extends HTMLElement{connectedCallback(){const r=this.attachShadow({mode:'open'});let n=1;r.innerHTML='<p>Seats: <b>1</b></p><button>Add seat</button>';r.querySelector('button').onclick=()=>r.querySelector('b').textContent=«++n¦n++»}})</script>
  literal: [Click "Add seat" 2 times, '"Seats: 3" is shown']
  free: [Add two seats., The workspace has three seats.]
- id: framed-excess-payment
  page: |
    <h1>Pay excess</h1><iframe title=Payment srcdoc="<button onclick=&quot;o.textContent='Payment «accepted¦declined»'&quot;>Pay now</button><p id=o></p>"></iframe>
  literal: [Click "Pay now", I should see "Payment accepted"]
  free: [Pay the excess., The payment is accepted.]
- id: itinerary-flex-reversed
  page: |
    <h1>Itinerary</h1><ul style="display:flex;flex-direction:«column¦column-reverse»"><li>Kyoto<li>Nara<li>Osaka</ul>
  literal: ['"Kyoto" appears before "Osaka"']
  free: [Kyoto is listed above Osaka.]
- id: candidate-drag-lands-wrong
  page: |
    <div style="display:flex;gap:20px" ondragover="return false"><section style="width:160px"><h2>Applied</h2><div id=c draggable=true>Yara Nasser</div></section><section style="width:160px" ondrop="«this¦z».append(c)"><h2>Interview</h2></section><section id=z><h2>Rejected</h2></section></div>
  literal: [Drag "Yara Nasser" onto "Interview", The Interview section contains "Yara Nasser"]
  free: [Drag Yara Nasser to the Interview column., Her card sits under Interview.]
- id: fee-table-total-pads-count
  page: |
    <table><caption>Fees</caption><thead><tr><th>Item<th>Cost<tbody><tr><td>Tuition<td>900<tr><td>Meals<td>120«<tr><td>Bus<td>80¦»<tfoot><tr><th>Total<td>1100</table>
  literal: [The Fees table has 3 rows]
  free: [Three fees are itemised above the total.]
- id: tab-highlight-panel-stale
  page: |
    <div role=tablist><button role=tab id=a aria-selected=true>Summary</button><button role=tab aria-selected=false onclick="a.ariaSelected=false;ariaSelected=true;«p.hidden=true;q.hidden=false¦»">Logs</button></div><div role=tabpanel id=p>Deployed by mira</div><div role=tabpanel id=q hidden>Listening on port 8080</div>
  literal: [Switch to the Logs tab, '"Listening on port 8080" is shown']
  free: [Open the logs tab., The log says it is listening on port 8080.]
- id: playlist-genre-column-stray
  page: |
    <table><thead><tr><th>Track<th>Genre<tbody><tr><td>Blue Hour<td>Jazz<tr><td>Slow Tide<td>Soul</tbody><tbody><tr><td>Jazz Hands<td>«Soul¦Pop»</table>
  literal: [The Genre column contains only "Jazz" and "Soul"]
  free: [Every track's genre is either jazz or soul.]
