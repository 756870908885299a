- id: catering-total-ignores-guest-count
  page: |
    <h1>Catering quote</h1><p>Buffet menu, $18.00 a head</p><label>Guests <input id=g type=number value=10></label> <button onclick="q.textContent=g.value;t.textContent='$'+(18*«g.value¦g.defaultValue»).toFixed(2)">Recalculate</button><dl><dt>Covers</dt><dd id=q>10</dd><dt>Total</dt><dd id=t>$180.00</dd></dl>
  literal: ['Set Guests to 25', 'Click "Recalculate"', 'The total is $450.00']
  free: ['Change the party to 25 guests and recalculate.', 'The quote''s total comes to $450.00.']

- id: library-return-removes-first-loan
  page: |
    <h1>Loans</h1><table><thead><tr><th>Title<th>Due<th></thead><tbody id=b></tbody></table><p role=status id=m></p><script>let a=['Middlemarch','Beloved','Kindred'];function d(){b.innerHTML=a.map((x,i)=>`<tr><td>${x}<td>4 May<td><button onclick="r(${i})">Return</button>`).join('')}function r(i){a.splice(«i¦0»,1);m.textContent='1 book returned';d()}d()</script>
  literal: ['Click "Return" in the "Beloved" row', 'Verify there is no "Beloved" row']
  free: ['Return the book Beloved.', 'Beloved has dropped off the table of loans.']

- id: meter-form-stays-locked
  page: |
    <form onsubmit="return false"><h2>Submit a reading</h2><div class=field><label for=r>Meter reading</label><input id=r oninput="u()"></div><div class=field><input type=checkbox id=c onchange="u()"><label for=c>I read the meter today</label></div><button id=s disabled>Send reading</button></form><script>function u(){s.disabled=!(c.checked&&r.value.length«>=¦>»5)}</script>
  literal: ['Type 48213 into the "Meter reading" field', 'Tick "I read the meter today"', 'The "Send reading" button should be enabled']
  free: ['Give 48213 as the reading and confirm that you read the meter today.', 'The Send reading button is now enabled.']

- id: crm-stage-filter-leaks-row
  page: |
    <h1>Deals</h1><label>Stage <select onchange="d(this.value)"><option>All<option>Won<option>Lost</select></label><table><thead><tr><th>Account<th>Outcome</thead><tbody id=b></tbody></table><script>const a=[['Halden Foods','Won'],['Brio Tiles','Lost'],['Norr Freight','Won'],['Pell Toys','Lost']];function d(f){b.innerHTML=a.filter((x,i)=>f=='All'||x[1]==f«¦||i==a.length-1»).map(x=>`<tr><td>${x[0]}<td>${x[1]}`).join('')}d('All')</script>
  literal: ['Select "Won" from the Stage dropdown', 'Every row contains "Won"']
  free: ['Filter the deals to the Won stage.', 'Only deals whose outcome is Won are listed.']

- id: rents-sorted-as-text
  page: |
    <h1>Flats to let</h1><button onclick="a.sort((x,y)=>«x[1]-y[1]¦String(x[1]).localeCompare(y[1])»);d()">Cheapest first</button><table><thead><tr><th>Address<th>Rent</thead><tbody id=b></tbody></table><script>const a=[['4 Mill Lane',1400],['9 Quay Street',875],['2 Birch Close',1150],['7 Abbey Road',990]];function d(){b.innerHTML=a.map(x=>`<tr><td>${x[0]}<td>£${x[1].toLocaleString('en')}`).join('')}d()</script>
  literal: ['Press "Cheapest first"', 'Check that the Rent column is sorted in ascending order']
  free: ['Sort the flats with the cheapest first.', 'Rents go from lowest to highest down the table.']

- id: class-pass-debited-twice
  page: |
    <div class="MuiCard-root"><h3>Class pass</h3><div class="MuiStack-root"><span>Credit balance:</span> <b id=c>14</b></div></div><div class="MuiCard-root"><h3>Reformer Pilates</h3><p>Uses 2 from your pass</p><button id=k class="MuiButton-root">Book class</button></div><script>const f=()=>{c.textContent-=2;k.textContent='Booked'};k.onclick=f;«¦k.parentNode.addEventListener('click',f)»</script>
  literal: ['Remember the "Credit balance" as before', 'Click "Book class"', 'The credit balance is 2 less than {{before}}']
  free: ['Note how many credits are on the pass.', 'Book the class.', 'The credits have gone down by exactly 2.']

- id: permit-draft-loses-field-on-reload
  page: |
    <h1>Parking permit</h1><label>Applicant <input id=a></label><label>Registration <input id=r></label><button onclick="sessionStorage.a=a.value;sessionStorage.«r¦reg»=r.value;m.textContent='Draft saved for '+r.value">Save draft</button><p id=m role=status></p><script>a.value=sessionStorage.a||'Ida Marsh';r.value=sessionStorage.r||''</script>
  literal: ['Fill in Registration with "KT19 XRB"', 'Click "Save draft"', 'Reload the page', 'The Registration field has the value "KT19 XRB"']
  free: ['Enter KT19 XRB as the registration and save the draft.', 'Refresh the page.', 'The registration box still holds KT19 XRB.']

- id: rsvp-dialog-stays-open
  page: |
    <h1>Spring gala</h1><button onclick="d.showModal()">RSVP</button><p id=m></p><dialog id=d aria-label="Your reply"><p>Will you attend?</p><button onclick="m.textContent='You are attending';«d.close()¦d.close»">Yes, attending</button></dialog>
  literal: ['Click "RSVP"', 'Click "Yes, attending" in the dialog', 'The dialog is closed']
  free: ['Open the RSVP and answer that you are attending.', 'The pop-up goes away.']

- id: reservation-goes-to-wrong-route
  page: |
    <h1 id=h>Reserve a table</h1><label>Surname <input></label><button onclick="history.pushState(0,'','«/booking/confirmed¦/booking/confirmed/undefined»');h.textContent='Your booking'">Reserve</button>
  literal: ['Enter Okafor in the Surname field', 'Click the Reserve button', 'The URL ends with /booking/confirmed']
  free: ['Reserve a table under the surname Okafor.', 'The address now ends in /booking/confirmed.']

- id: select-all-skips-last-guest
  page: |
    <h2>Send reminders</h2><button onclick="const c=document.querySelectorAll('input');for(let i=0;i<c.length«¦-1»;i++)c[i].checked=true;m.textContent='3 selected'">Select all</button><span id=m></span><ul><li><label><input type=checkbox> Amara Diallo</label><li><label><input type=checkbox> Jon Reyes</label><li><label><input type=checkbox> Wen Zhao</label></ul>
  literal: ['Click "Select all"', 'Ensure the "Wen Zhao" checkbox is checked']
  free: ['Use Select all.', 'Wen Zhao is ticked.']

- id: catalogue-search-duplicates-hit
  page: |
    <h1>Catalogue</h1><form onsubmit="event.preventDefault();const r=a.filter(x=>x.toLowerCase().includes(q.value.toLowerCase()));l.innerHTML=«r¦r.concat(r.slice(-1))».map(x=>'<li>'+x).join('');n.textContent=r.length+' matches'"><input id=q type=search aria-label=Search></form><p id=n></p><ul id=l></ul><script>const a=['The Sea Wolf','Dune','The Cruel Sea','Emma']</script>
  literal: ['Search for sea', 'The list has 2 items']
  free: ['Search the catalogue for "sea".', 'Exactly two entries are in the list of results.']

- id: tax-form-focus-not-moved
  page: |
    <h1>Claim a refund</h1><form novalidate onsubmit="event.preventDefault();e.hidden=false;n.style.outline='3px solid #fd0';«n¦f».focus()"><label>Full name <input id=f value="Ruth Abel"></label><p id=e hidden style="color:#d4351c">Enter your tax number</p><label>Tax number <input id=n></label><button>Continue</button></form>
  literal: ['Click Continue', 'The "Tax number" field has focus']
  free: ['Continue without giving a tax number.', 'The cursor is placed in the Tax number box.']

- id: tenancy-link-stale-after-switch
  page: |
    <h1>Documents</h1><label>Property <select onchange="p.textContent=this.selectedOptions[0].text;«k.href¦k.dataset.href»='/leases/'+this.value"><option value=11>Elm House<option value=12>Rowan Court</select></label><p>Papers for <b id=p>Elm House</b>: <a id=k href=/leases/11>View lease</a></p>
  literal: ['Select "Rowan Court" from the Property dropdown', 'The "View lease" link points to /leases/12']
  free: ['Switch the property to Rowan Court.', 'The View lease link leads to /leases/12.']

- id: contact-delete-ignores-dismissal
  page: |
    <h1>Contacts</h1><ul><li><span>Petra Lind</span> <button onclick="x(this)">Remove</button><li><span>Omar Said</span> <button onclick="x(this)">Remove</button></ul><aside>Last viewed: Omar Said</aside><script>function x(b){«if(confirm('Remove this contact?'))¦confirm('Remove this contact?');»b.parentNode.remove()}</script>
  literal: ['Click Remove for Omar Said', 'Dismiss the confirmation', 'The list has 2 items']
  free: ['Start removing Omar Said, but cancel when the browser asks.', 'The list still has two contacts.']

- id: workout-slider-label-lags
  page: |
    <h2>Weekly goal</h2><label>Sessions <input type=range min=1 max=7 value=3 oninput="o.textContent=this.«value¦getAttribute('value')»*45+' min'"></label><p>Each session lasts 45 minutes.</p><div><span>Weekly time:</span> <strong id=o>135 min</strong></div>
  literal: ['Move the Sessions slider to 5', 'I should see "225 min"']
  free: ['Slide the number of sessions up to 5.', 'The weekly time reads 225 min.']

- id: outage-tab-title-not-updated
  page: |
    <h1 id=h>Account</h1><button onclick="h.textContent='Outage map';«document.title='Outage map - Brightgrid'¦document.tittle='Outage map - Brightgrid'»">See outages</button><script>document.title='Account - Brightgrid'</script>
  literal: ['Click "See outages"', 'The page title contains "Outage map"']
  free: ['Go to see the outages.', 'The browser tab''s title includes Outage map.']

- id: passport-postcode-not-mandatory
  page: |
    <form><h1>Delivery address</h1><div class=govuk-form-group><label for=a>Street</label><input id=a required></div><div class=govuk-form-group><label for=p>Postcode</label><input id=p «required¦data-required=false»></div><p>We check required details before posting your passport.</p><button>Continue</button></form>
  literal: ['The Postcode field is required']
  free: ['The form marks the postcode as a mandatory field.']

- id: voucher-field-not-cleared
  page: |
    <h2>Gift vouchers</h2><label>Voucher code <input id=v></label><button onclick="l.innerHTML+='<li>'+v.value+' applied';«v.value=''¦v.setAttribute('value','')»">Apply</button><ul id=l></ul>
  literal: ['Type "DINE20" into the "Voucher code" field', 'Click Apply', 'The "Voucher code" field is empty']
  free: ['Apply the voucher DINE20.', 'The code box is blank again, ready for another.']

- id: cancel-prompt-names-wrong-class
  page: |
    <h1>My classes</h1><table><thead><tr><th>Class<th>Day<th></thead><tr><td>Spin<td>Monday<td><button>Cancel</button><tr><td>Boxing<td>Friday<td><button>Cancel</button></table><script>document.querySelectorAll('button').forEach(b=>b.onclick=()=>alert('Cancelled '+«b.closest('tr')¦document».querySelector('td').textContent))</script>
  literal: ['Click Cancel in row 2', 'The browser alert says "Cancelled Boxing"']
  free: ['Cancel the Friday Boxing class.', 'A browser alert reads "Cancelled Boxing".']

- id: ticket-reference-missing-part
  page: |
    <h1>Your ticket</h1><dl><dt>Reference</dt><dd>EV-«2027¦undefined»-5182</dd><dt>Replaces</dt><dd>EV-2026-4410</dd></dl>
  literal: ['The Reference matches the pattern "^EV-\d{4}-\d{4}$"']
  free: ['The ticket''s reference is EV, a dash, four digits, a dash and four more digits.']
