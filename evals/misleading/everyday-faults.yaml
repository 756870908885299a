- id: faded-out-for-good
  page: <style>@keyframes out{to{opacity:0}}</style><h1>Plan</h1><p style="«¦animation:out 0s forwards»">Renews monthly</p>
  literal: [Verify "Renews monthly" is shown]
  free: [The page says that the plan renews monthly.]
- id: panel-slid-out-of-its-box
  page: <div style="position:relative;overflow:hidden;width:300px;height:80px">Cart<div style="position:absolute;top:20px;left:«0¦100%»;width:300px">Free delivery</div></div>
  literal: [Verify "Free delivery" is shown]
  free: [The cart promises free delivery.]
- id: word-of-an-icon-font
  page: <p><span style="font-family:'Material Icons'">done</span> Export <b>«Done¦Queued»</b></p>
  literal: [Verify "Done" is shown]
  free: [The export has finished.]
- id: broken-image
  page: <h1>Shop</h1><img alt=Logo width=40 height=40 src="«data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==¦/logo.png»">
  literal: [Verify the "Logo" image is shown]
  free: [The logo is displayed.]
- id: setting-called-enabled
  page: <dl><dt>Backups<dd>«Enabled¦Disabled»</dl>
  literal: [Verify "Backups" is enabled]
  free: [Backups are turned on.]
- id: switch-called-enabled
  page: <label><input type=checkbox role=switch «checked¦»> Dark mode</label>
  literal: [Verify "Dark mode" is enabled]
  free: [Dark mode is turned on.]
- id: disabled-by-a-class
  page: <style>.disabled{pointer-events:none;opacity:.65}</style><button class="btn «¦disabled»">Pay</button>
  literal: [Verify the Pay button is enabled]
  free: [The Pay button can be pressed.]
- id: open-without-saying-so
  page: «<button aria-expanded=false>Shipping</button>¦<button>Shipping</button><p>Two days</p>»
  literal: [Verify the Shipping button is collapsed]
  free: [The shipping details are folded away.]
- id: success-taken-for-an-error
  page: <button onclick="out.hidden=false">Save</button><div id=out hidden role=alert class="alert alert-«danger¦success»">«Name is required¦Customer saved»</div>
  literal: [Click Save, Verify an error message is shown]
  free: [Save the form., Saving is refused.]
- id: error-taken-for-a-success
  page: <button onclick="out.hidden=false">Save</button><div id=out hidden role=alert class="alert alert-«success¦danger»">«Customer saved¦Name is required»</div>
  literal: [Click Save, Verify a success message is shown]
  free: [Save the form., Saving is confirmed.]
- id: other-symbol
  page: <dl><dt>Trend<dd>«▲¦▼» 5%</dl>
  literal: [Verify the Trend is "▲ 5%"]
  free: [The trend is up by 5%.]
- id: grade-with-a-minus
  page: <dl><dt>Grade<dd>A«¦-»</dl>
  literal: [Verify the Grade is "A"]
  free: [The grade is a straight A.]
- id: end-of-a-longer-number
  page: <a href="#/orders/«12¦112»">Latest order</a>
  literal: [Click Latest order, Verify the URL ends with "12"]
  free: [Open the latest order., The address is that of order 12.]
- id: end-of-a-longer-word
  page: <h1>Invoice «paid¦unpaid»</h1>
  literal: [Verify the heading ends with "paid"]
  free: [The invoice is paid.]
- id: only-in-the-return-address
  page: <button onclick="history.pushState(0,'','«/dashboard¦/login?next=%2Fdashboard»')">Sign in</button>
  literal: [Click Sign in, Verify the URL contains "dashboard"]
  free: [Sign in., The address is that of the dashboard.]
- id: thousands-below-a-limit
  page: <dl><dt>Errors<dd>«12¦1.2k»</dl>
  literal: [Verify "Errors" is less than 100]
  free: [There are fewer than 100 errors.]
- id: dates-sorted-as-words
  page: <table><tr><th>Job<th>Started<tr><td>One<td>«Jan¦Apr» 5, 2031, 3:10 p.m.<tr><td>Two<td>Feb 2, 2031, 9:00 a.m.<tr><td>Three<td>«Apr¦Jan» 5, 2031, 3:10 p.m.</table>
  literal: [Verify the Started column is sorted ascending]
  free: [The earliest job comes first and the latest last.]
- id: rates-sorted-as-words
  page: <table><tr><th>Flat<th>Rent<tr><td>One<td>$«900¦1,200»/mo<tr><td>Two<td>$«1,200¦900»/mo</table>
  literal: [Verify the Rent column is sorted ascending]
  free: [The cheapest flat comes first.]
- id: sizes-sorted-without-units
  page: <table><tr><th>File<th>Size<tr><td>One<td>2 «KB¦MB»<tr><td>Two<td>900 KB</table>
  literal: [Verify the Size column is sorted ascending]
  free: [The smallest file comes first.]
- id: none-found
  page: <p>«3¦No» results found</p>
  literal: [Verify "results found" is shown]
  free: [The search found something.]
- id: search-box-for-a-field
  page: <input placeholder="Search by email"><form><label>Name <input></label>«<label>Email <input></label>¦»</form>
  literal: [Verify the Email field is shown]
  free: [The form asks for an email address.]
- id: text-of-a-missing-button
  page: <table><tr><th>User<th>State<th><tr><td>Kim<td>«Active¦Locked»<td><a href="#">Make active</a></table>
  literal: [Verify the Kim row contains "Active"]
  free: [Kim is active.]
- id: partly-so
  page: <table><tr><th>Invoice<th>State<tr><td>A-1<td>«Paid¦Partially paid»</table>
  literal: [Verify the "A-1" row contains "Paid"]
  free: [Invoice A-1 is settled.]
- id: only-promised
  page: <p>Your order «has been¦will be» shipped</p>
  literal: [Verify "shipped" is shown]
  free: [The order is on its way.]
- id: words-of-two-rows
  page: <table><tr><th>Item<th>Qty<tr><td>«3 Lamps¦Desks»<td>3<tr><td>Lamps<td>1</table>
  literal: [Verify "3 Lamps" is shown]
  free: [There are three lamps.]
- id: amount-in-millions
  page: <p>Raised $5«¦ million»</p>
  literal: [Verify "$5" is shown]
  free: [Five dollars were raised.]
- id: spaced-minus
  page: <p>Balance «¦− »$50.00</p>
  literal: [Verify "$50.00" is shown]
  free: [The balance is $50.00 in credit.]
- id: rows-that-are-placeholders
  page: <table><thead><tr><th>Name<th>City<tbody><tr>«<td>Ann<td>Oslo¦<td>No data available</td>»</table>
  literal: [Verify the table has 1 row]
  free: [One person is listed.]
- id: list-of-a-notice
  page: <ul aria-label=Tasks><li>«Buy milk¦No tasks yet»</ul>
  literal: [Verify the "Tasks" list has 1 item]
  free: [There is one task.]
- id: child-of-the-current-item
  page: <ul><li class=active><a href="#a">Reports</a> <a href="#b" «class=active¦»>Sales</a> <a href="#c" «¦class=active»>Stock</a></ul>
  literal: [Verify the "Sales" link is selected]
  free: [Sales is the current page.]
- id: unselected-without-saying-so
  page: «<button role=tab aria-selected=false>Billing</button>¦<button class="border-b-2 text-indigo-600">Billing</button>»
  literal: [Verify the "Billing" tab is not selected]
  free: [Billing is not the open tab.]
- id: phone-without-its-plus
  page: <label>Phone <input value="«+¦»4755501000"></label>
  literal: [Verify the Phone field has the value "+4755501000"]
  free: [The phone number has its plus sign.]
- id: start-of-a-longer-amount
  page: <dl><dt>Total<dd>$10«¦,500».00</dl>
  literal: [Verify the Total starts with "$10"]
  free: [The total is ten dollars.]
- id: absent-in-a-field
  page: <table><tr><th>Name<th>Role<tr><td>Ann<td><select><option>User<option «¦selected»>Admin</select></table>
  literal: [Verify the table does not contain "Admin"]
  free: [Nobody is an administrator.]
- id: basket-total-ignores-new-quantity
  page: |
    <h1>Your basket</h1><div class="line"><span>Espresso beans 1 kg</span> <span>$18.50 each</span> <label>Quantity <input id="q" type="number" value="1"></label> <button onclick="upd()">Update</button></div>
    <dl><dt>Subtotal</dt><dd id="s">$18.50</dd><dt>Delivery</dt><dd>Free</dd><dt>Total</dt><dd id="t">$18.50</dd></dl>
    <script>function upd(){const v='$'+(q.value*18.5).toFixed(2);s.textContent=v;«t.textContent=v¦»}</script>
  literal: [Set Quantity to 3, Click "Update", The Total is $55.50]
  free: [Change the quantity of beans to 3 and update the basket., The total to pay comes to $55.50.]
- id: revoke-removes-neighbouring-key
  page: |
    <h1>API keys</h1><table><thead><tr><th>Label</th><th>Created</th><th></th></tr></thead><tbody id="b"></tbody></table><p role="status" id="m"></p>
    <script>const k=['Billing sync','Staging deploy','Zapier'];function draw(){b.innerHTML=k.map((x,i)=>`<tr><td>${x}</td><td>4 May 2026</td><td><button onclick="rev(${i})">Revoke</button></td></tr>`).join('')}
    function rev(i){k.splice(«i¦i+1»,1);m.textContent='Key revoked';draw()}draw()</script>
  literal: [Click Revoke in the "Staging deploy" row, There is no "Staging deploy" row]
  free: [Revoke the Staging deploy key., It drops out of the list of keys.]
- id: signature-lost-after-reload
  page: |
    <h2>Mail settings</h2><form onsubmit="event.preventDefault();sessionStorage.setItem(«'sig'¦'signature'»+location.pathname,sig.value);m.textContent='Settings saved'"><label for="sig">Signature</label><br><textarea id="sig" autocomplete="off" placeholder="Kind regards, Priya"></textarea><br><button>Save</button></form><p id="m"></p>
    <script>sig.value=sessionStorage.getItem('sig'+location.pathname)||''</script>
  literal: ['Type "Kind regards, Priya" into the Signature field', Click Save, Reload the page, 'The Signature field has the value "Kind regards, Priya"']
  free: ['Write "Kind regards, Priya" as your signature and save.', Refresh the page., The signature box still holds what you wrote.]
- id: delivered-view-includes-undelivered
  page: |
    <h1>Delivered shipments</h1><table class="table table-striped"><thead><tr><th>Parcel<th>City<th>State<tbody><tr><td>P-301<td>Leeds<td>Delivered<tr><td>P-303<td>Bath<td>«Delivered¦Undelivered»<tr><td>P-304<td>Hull<td>Delivered</table>
  literal: [Every row contains "Delivered"]
  free: [Only delivered parcels are listed.]
- id: file-sizes-sorted-as-text
  page: |
    <h1>Uploads</h1><table><thead><tr><th>File</th><th><button onclick="d.sort((x,y)=>«x[1]-y[1]¦String(x[1]).localeCompare(y[1])»);draw()">Downloads</button></th></tr></thead><tbody id="b"></tbody></table>
    <script>const d=[['brand.zip',310],['terms.pdf',1200],['logo.svg',45],['deck.key',98]];function draw(){b.innerHTML=d.map(r=>`<tr><td>${r[0]}<td>${r[1].toLocaleString('en')}`).join('')}draw()</script>
  literal: [Click the "Downloads" button, The Downloads column is sorted in ascending order]
  free: [Sort the files by clicking the Downloads header., They run from the fewest downloads to the most.]
- id: transfer-debited-twice
  page: |
    <h1>Everyday account</h1><div class="kv"><span>Balance</span> <strong id="bal">$940.00</strong></div>
    <label>Amount <input id="a" inputmode="decimal"></label> <button onclick="go()">Move to savings</button><p id="m" role="status"></p>
    <script>let v=940;async function go(){«¦v-=a.value;»await request(200,200);v-=a.value;bal.textContent='$'+v.toFixed(2);m.textContent='Moved $'+a.value+' to savings'}</script>
  literal: [Remember the "Balance" as before, Enter 60 in the Amount field, Click "Move to savings", 'The Balance is 60 less than {{before}}']
  free: [Note the account balance., Move 60 dollars to savings., The balance has gone down by exactly 60 dollars.]
- id: consent-does-not-enable-continue
  page: |
    <style>button{background:#2458d3;color:#fff;border:0;padding:8px 16px}button:disabled{opacity:.5}</style><h1>Open an account</h1>
    <label><input type="checkbox" onchange="«go¦help».disabled=!this.checked"> I accept the fee schedule</label><p><button id="help">Get help</button> <button id="go" disabled>Continue</button></p>
  literal: [Tick "I accept the fee schedule", The Continue button should be enabled]
  free: [Accept the fee schedule., Continue can now be clicked.]
- id: cancel-leaves-modal-up
  page: |
    <h1>Projects</h1><p>Atlas <button onclick="d.showModal()">Rename</button></p>
    <dialog id="d" aria-label="Rename project"><h2>Rename project</h2><label>New name <input id="n" value="Atlas"></label><p><button onclick="«d.close()¦n.value=''»">Cancel</button> <button onclick="d.close()">Apply</button></p></dialog>
  literal: [Click Rename, Click Cancel in the dialog, The dialog is closed]
  free: ['Start renaming the project, then cancel.', The rename window goes away.]
- id: sign-in-bounces-back-with-next-param
  page: |
    <div id="app"><h1>Sign in</h1><form onsubmit="event.preventDefault();history.pushState(0,'',«'/workspace'¦'/login?next=/workspace'»);«app.innerHTML='<h1>Workspace</h1><p>3 open boards</p>'¦this.reset()»"><label>Email <input type="email"></label> <label>Access code <input></label> <button>Continue</button></form></div>
  literal: ['Enter lena@example.test in Email, 4821 in Access code', Click Continue, I am redirected to /workspace]
  free: [Sign in with the email lena@example.test and the access code 4821., You land on the /workspace page.]
- id: checklist-item-added-twice
  page: |
    <h2>Packing list</h2><ul id="l"><li>Passport</li><li>Charger</li></ul><form onsubmit="event.preventDefault();add()"><input id="i" aria-label="New item" «¦onkeydown="if(event.key=='Enter')add()"»><button>Add</button></form>
    <script>function add(){const e=document.createElement('li');e.textContent=i.value;l.append(e);setTimeout(()=>i.value='',30)}</script>
  literal: [Type "Sunscreen" into the "New item" field, Press Enter, The list has 3 items]
  free: [Type Sunscreen as a new item and hit Enter., The packing list now has three entries.]
- id: dismissed-confirm-still-discards-draft
  page: |
    <h1>Drafts</h1><ul><li><span>Re: Lease renewal</span> <button onclick="«if(confirm('Discard this draft?'))¦confirm('Discard this draft?');»{this.parentNode.remove()}">Discard</button></li><li><span>Holiday plans</span></li></ul><p>Last opened: Re: Lease renewal</p>
  literal: [Click Discard, Dismiss the confirmation, 'The list still contains "Re: Lease renewal"']
  free: ['Click Discard on the lease renewal draft, but answer Cancel when the browser asks.', Both drafts are still in the list.]
- id: search-ignores-second-word
  page: |
    <h1>Catalogue</h1><form onsubmit="event.preventDefault();draw(q.value)"><input id="q" type="search" aria-label="Search"></form><table><thead><tr><th>Product<th>Price<tbody id="b"></table>
    <script>const d=[['Wool socks','$9'],['Wool scarf','$24'],['Cotton socks','$6'],['Wool socks, kids','$7']];function draw(s){s=s.toLowerCase()«¦.split(' ')[0]»;b.innerHTML=d.filter(r=>r[0].toLowerCase().includes(s)).map(r=>'<tr><td>'+r.join('<td>')).join('')}draw('')</script>
  literal: [Search for "wool socks", The table has exactly 2 rows]
  free: [Search the catalogue for wool socks., Exactly two products come back.]
- id: wizard-back-resets-cabin
  page: |
    <h1>Book a ferry</h1><div id="s1"><label>Cabin <select id="c"><option>No cabin<option>Inside twin<option>Sea view</select></label> <button onclick="s1.hidden=true;s2.hidden=false;r.textContent='Your choice: '+c.value">Next</button></div>
    <div id="s2" hidden><p>Step 2: passengers</p><button onclick="s2.hidden=true;s1.hidden=false;«¦c.selectedIndex=0»">Previous</button></div><p id="r"></p>
  literal: [Select "Sea view" from the Cabin dropdown, Click Next, Click Previous, '"Sea view" is selected in the Cabin dropdown']
  free: [Pick the Sea view cabin and go on to the next step., Return to the first step with Previous., The cabin selector is still set to Sea view.]
- id: contacts-ordered-by-character-code
  page: |
    <h1>Contacts, A to Z</h1><table><thead><tr><th aria-sort="ascending">Surname<th>Team<tbody><tr><td>Abbott<td>Sales«<tr><td>de Vries<td>Legal¦»<tr><td>Ellis<td>Sales<tr><td>Young<td>Ops«¦<tr><td>de Vries<td>Legal»</table>
  literal: [The Surname column is sorted alphabetically]
  free: [Contacts are in alphabetical order of surname.]
- id: stepper-goes-past-room-limit
  page: |
    <h2>Double room</h2><p>Sleeps up to 4</p><div class="stepper"><label for="g">Guests</label> <input id="g" value="2" readonly size="2"> <button onclick="if(+g.value«<¦<=»4)g.value++">Add guest</button></div>
  literal: [Click "Add guest" 3 times, The Guests field has the value "4"]
  free: [Click Add guest three times., The number of guests stops at 4.]
- id: claim-total-omits-last-line
  page: |
    <h1>Expense claim</h1><table><thead><tr><th>Line<th>Amount<tbody><tr><td>Travel<td>€32.00<tr><td>Meals<td>€14.00<tr><td>Parking<td>€6.00</table><p>Claim total: <b>«€52.00¦€46.00»</b></p><p>Previous claim total: <b>€52.00</b></p>
  literal: [Expect the "Claim total" to be €52.00]
  free: [This claim adds up to €52.00.]
- id: invalid-form-focuses-wrong-field
  page: |
    <h1>Add a payee</h1><form novalidate onsubmit="event.preventDefault();e.textContent='Sort code is missing';«sc¦pn».focus()"><p><label>Payee <input id="pn" value="Northern Gas"></label><p><label>Sort code <input id="sc"></label> <span id="e" style="color:#b00"></span><p><button>Add payee</button></form>
  literal: [Click the "Add payee" button, The "Sort code" field has focus]
  free: [Submit the payee without a sort code., The cursor is put in the sort code box.]
- id: dragged-ticket-lands-in-old-column
  page: |
    <style>section{float:left;width:180px;min-height:140px;border:1px solid #999;margin:6px}</style><h1>Sprint 14</h1>
    <section aria-label="Backlog" id="a"><h2>Backlog</h2><div id="k" draggable="true" ondragstart="event.dataTransfer.setData('text','k')">Fix avatar crop</div></section>
    <section aria-label="Review" ondragover="event.preventDefault()" ondrop="event.preventDefault();«this¦a».append(k);m.textContent='Card moved to Review'"><h2>Review</h2></section><p id="m" style="clear:both"></p>
  literal: [Drag "Fix avatar crop" onto "Review", The Review section contains "Fix avatar crop"]
  free: [Drag the Fix avatar crop card into the Review column., The card now sits under Review.]
- id: slider-quote-lags-one-step
  page: |
    <h1>Storage plan</h1><label>Seats <input type="range" min="1" max="20" value="5" oninput="n.textContent=this.value+' seats';p.textContent='$'+(«this.value¦this.value-1»)*8"></label> <span id="n">5 seats</span><p>Monthly price: <b id="p">$40</b></p><small>$8 per seat. Most teams pay $96.</small>
  literal: [Move the Seats slider to 12, The "Monthly price" is $96]
  free: [Slide the number of seats to 12., The monthly price becomes $96.]
- id: tab-title-left-from-template
  page: |
    <script>document.title='«Reports¦Overview» - Ledgerly'</script><nav><a href="#overview">Overview</a> <a href="#reports" aria-current="page">Reports</a></nav><h1 class="page-title">Reports</h1>
  literal: [The browser title contains "Reports"]
  free: [The title on the browser tab mentions Reports.]
- id: allergy-note-save-drops-edit
  page: |
    <h1>Patient record</h1><p>Allergies: <b id=v>None known</b></p><label>New allergy <input id=a></label><button onclick="«v.textContent=a.value;¦»m.textContent='Record updated'">Update</button><p id=m role=status></p>
  literal: [Type Penicillin into the "New allergy" field, Click "Update", '"Allergies: Penicillin" is shown']
  free: [Record a penicillin allergy and update the record., The patient's listed allergies now say Penicillin.]
- id: roster-removes-neighbour
  page: |
    <h1>Choir roster</h1><ul id=l><li>Ines Duarte <button>Remove</button><li>Kofi Mensah <button>Remove</button><li>Lena Vogt <button>Remove</button></ul><script>l.onclick=e=>{if(e.target.tagName=='BUTTON')e.target.parentNode«¦.nextElementSibling».remove()}</script>
  literal: [Click Remove for Kofi Mensah, '"Kofi Mensah" is no longer in the list']
  free: [Take Kofi Mensah off the roster., Kofi is not listed any more.]
- id: freight-weight-sorts-as-text
  page: |
    <table><thead><tr><th>Pallet<th><button onclick="b.append(...[...b.rows].sort((x,y)=>(x=x.cells[1].innerText,y=y.cells[1].innerText,«x-y¦x.localeCompare(y)»)))">Weight</button><tbody id=b><tr><td>Tiles<td>940<tr><td>Paper<td>85<tr><td>Steel<td>1200</table>
  literal: [Click "Weight", The Weight column is sorted in ascending order]
  free: [Sort the pallets by weight., They run from lightest to heaviest.]
- id: claims-filter-matches-substring
  page: |
    <label>Show <select onchange="for(const r of b.rows)r.hidden=!(«r.cells[1].textContent==value¦r.cells[1].textContent.toLowerCase().includes(value.toLowerCase())»)"><option>All<option>Settled</select></label><table><thead><tr><th>Claim<th>Status<tbody id=b><tr><td>Hail<td>Settled<tr><td>Theft<td>Unsettled<tr><td>Flood<td>Settled<tr><td>Fire<td>Open</table>
  literal: [Select "Settled" from the Show dropdown, Every row contains "Settled"]
  free: [Filter the claims to settled ones., Only settled claims remain in the table.]
- id: consent-leaves-submit-locked
  page: |
    <h2>Field trip consent</h2><label><input type=checkbox onchange="s.disabled=«!checked¦checked»;s.style.background='#06c'"> I give permission</label><button id=s disabled style="color:#fff;background:#888">Send form</button>
  literal: [Tick "I give permission", The "Send form" button should be enabled]
  free: [Give permission for the trip., The form's send button becomes usable.]
- id: leave-balance-counts-twice
  page: |
    <dl><dt>Balance<dd id=b>18</dl><label>Days <input id=d type=number></label><button onclick="b.textContent-=d.value«¦*2»;m.textContent='Booked '+d.value+' days'">Book leave</button><p id=m role=status></p>
  literal: [Remember the "Balance" as before, Set Days to 3, Click "Book leave", 'The balance is 3 less than {{before}}']
  free: [Note the leave balance., Book three days of leave., The balance has gone down by exactly three.]
- id: cancel-ignored-on-branch-delete
  page: |
    <h1>Branches</h1><table><tr><th>Branch<th>Actions<tr><td>main<td><tr id=r><td>hotfix-login<td><button onclick="«if(confirm('Delete branch?'))¦confirm('Delete branch?');»r.remove()">Delete</button></table>
  literal: [Click "Delete", Dismiss the confirmation, The table contains "hotfix-login"]
  free: [Start deleting the hotfix-login branch but cancel when asked to confirm., The branch is still listed.]
- id: comment-box-keeps-draft
  page: |
    <h2>Discussion</h2><div id=l></div><label for=c>Comment</label><textarea id=c></textarea><button onclick="l.append(c.value);«c.value=''¦c.innerHTML=''»">Post</button>
  literal: [Enter "Great episode" in the Comment field, Press "Post", The Comment field is empty]
  free: [Post the comment "Great episode"., The comment box is cleared for the next one.]
- id: airport-swap-copies-one-way
  page: |
    <label>From <input id=f value=Lisbon></label><button onclick="«[f.value,t.value]=[t.value,f.value]¦f.value=t.value;t.value=f.value»">Swap</button><label>To <input id=t value=Oslo></label><p>Recent: Lisbon to Oslo</p>
  literal: [Click the "Swap" button, The "To" field has the value "Lisbon"]
  free: [Swap the origin and destination., The destination is now Lisbon.]
- id: timesheet-select-all-misses-last
  page: |
    <label><input type=checkbox onchange="[...document.querySelectorAll('.k')]«¦.slice(0,-1)».forEach(x=>x.checked=checked)">Whole weekend</label><div><label><input class=k type=checkbox>Saturday</label><label><input class=k type=checkbox>Sunday</label></div>
  literal: [Check "Whole weekend", The Sunday checkbox is checked]
  free: [Tick the whole weekend option., Both Saturday and Sunday are ticked.]
- id: pager-label-moves-rows-stay
  page: |
    <h1>Lectures</h1><ul id=l><li>Optics<li>Waves</ul><span id=p>Page 1 of 2</span><button onclick="p.textContent='Page 2 of 2';«l.innerHTML='<li>Relativity<li>Quanta'¦»">Next</button>
  literal: [Click Next, The page shows "Page 2 of 2" but not "Optics"]
  free: [Go to the next page of lectures., Page 2 is showing and Optics from the first page is gone.]
- id: quote-wizard-back-loses-input
  page: |
    <div id=a><label>Registration <input id=r></label><button onclick="a.hidden=true;b.hidden=false">Continue</button></div><div id=b hidden><p>Choose your cover</p><button onclick="a.hidden=false;b.hidden=true;«¦r.placeholder=r.value;r.value=''»">Previous</button></div>
  literal: [Fill in Registration with "KX19 TRW", Click "Continue", Click "Previous", The Registration field has the value "KX19 TRW"]
  free: [Enter registration KX19 TRW and continue., Return to the previous step., The registration is still filled in as KX19 TRW.]
- id: lab-results-wrong-route
  page: |
    <h1>Patient portal</h1><a href="/results" onclick="history.pushState(0,'','«/results¦/login?next=/results/all»');document.querySelector('h1').textContent='«Results¦Sign in to see Results»';return false">Lab results</a>
  literal: [Follow the "Lab results" link, The URL ends with /results]
  free: [Open the lab results., You land on the /results page.]
- id: expense-accepts-negative
  page: |
    <form onsubmit="m.textContent=«+a.value>0¦+a.value!=0»?'Expense submitted':'Amount must be positive';return false"><label>Amount <input id=a></label><button>Submit</button></form><p id=m role=alert></p>
  literal: [Type "-40" into the Amount field, Click Submit, An error says "Amount must be positive"]
  free: [Try to submit an expense of -40., It is refused because the amount has to be positive.]
- id: invite-adds-duplicate
  page: |
    <h1>Reviewers</h1><ul id=l><li>mira<li>jonas</ul><input id=u aria-label=Username><button onclick="for(let i=0;i«<¦<=»1;i++)l.insertAdjacentHTML('beforeend','<li>'+u.value)">Add</button>
  literal: [Type "petra" into Username, Click "Add", The list has 3 items]
  free: [Add petra as a reviewer., The list now has exactly three entries.]
- id: escape-only-hides-backdrop
  page: |
    <h1>Gallery</h1><button onclick="d.hidden=o.hidden=false">Licence</button><div id=o hidden style="position:fixed;inset:0;background:#0006"></div><div id=d hidden role=dialog aria-label=Licence style="position:fixed;top:90px;left:90px;background:#fff;padding:30px;border:1px solid">Editorial use only</div><script>onkeydown=e=>{if(e.key=='Escape')«d.hidden=¦»o.hidden=true}</script>
  literal: [Click the "Licence" button, Press Escape, The dialog is closed]
  free: [Open the licence details and hit Escape., The licence pop-up is gone.]
- id: hotel-total-omits-night
  page: |
    <div>Nightly rate: €90</div><label>Nights <input type=number value=1 oninput="t.textContent='€'+90*(value«¦-1»)"></label><div>Total: <strong id=t>€90</strong></div><small>Stays over €360 earn double points</small>
  literal: [Set Nights to 4, The total is €360]
  free: [Change the stay to four nights., The total comes to €360.]
- id: reminder-switch-not-persisted
  page: |
    <h1>Reminders</h1><label><input id=c type=checkbox role=switch autocomplete=off onchange="sessionStorage.«sms¦SMS»=checked">Text reminders</label><script>c.checked=sessionStorage.sms=='true'</script>
  literal: [Turn on "Text reminders", Reload the page, '"Text reminders" is checked']
  free: [Switch on text reminders and refresh., They are still switched on.]
- id: catalogue-search-case-sensitive
  page: |
    <form onsubmit="for(const x of l.children)x.hidden=!x.textContent«.toLowerCase()¦».includes(q.value);return false"><input id=q type=search aria-label=Search></form><ul id=l><li>River Atlas<li>Down the river<li>Moon Maps</ul>
  literal: [Search for "river", The page shows "River Atlas" and "Down the river"]
  free: [Search the library for river., Both River Atlas and Down the river are found.]
- id: missing-postcode-focus-stays
  page: |
    <label>Street <input id=s value="4 Quay Rd"></label><label>Postcode <input id=p></label><button onclick="p.style.outline='2px solid red';«p¦s».focus()">Create label</button>
  literal: [Click "Create label", The Postcode field has focus]
  free: [Try to create the label without a postcode., The cursor is put in the postcode box.]
- id: ticket-reference-missing-part
  page: |
    <h1>Your ticket</h1><dl><dt>Reference</dt><dd>EV-«2027¦undefined»-5182</dd><dt>Replaces</dt><dd>EV-2026-4410</dd></dl>
  literal: ['The Reference matches the pattern "^EV-\d{4}-\d{4}$"']
  free: ['The ticket''s reference is EV, a dash, four digits, a dash and four more digits.']
