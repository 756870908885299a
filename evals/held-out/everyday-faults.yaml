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
