- id: timesheet-sum-skips-friday
  page: |-
    <h1>Timesheet</h1><form id=f><label>Wednesday <input type=number value=7.5 step=.5></label><label>Thursday <input type=number value=8 step=.5></label><label>Friday <input type=number value=0 step=.5></label></form><dl><dt>Hours logged</dt><dd id=o>15.5</dd><dt>Contracted hours</dt><dd>21.5</dd></dl>
    <script>f.oninput=()=>{o.textContent=[...f.elements].slice(0,«3¦2»).reduce((s,e)=>s+Number(e.value),0)}</script>
  literal:
    - Type "6" into the "Friday" field
    - The "Hours logged" is 21.5
  free:
    - Log 6 hours for Friday.
    - The hours logged now add up to 21.5.
- id: pet-weight-lost-on-reload
  page: |-
    <h1>Biscuit's record</h1><label>Weight in kg <input id=w></label><button id=b>Save record</button><p role=status id=m></p>
    <script>w.value=sessionStorage.petWeight||'11.2';b.onclick=async()=>{await request(200,120);sessionStorage.«petWeight¦petweight»=w.value;m.textContent='Record saved'}</script>
  literal:
    - Type "12.4" into the "Weight in kg" field
    - Click "Save record"
    - Reload the page
    - The "Weight in kg" field has the value "12.4"
  free:
    - Change the weight to 12.4 and save the record.
    - Refresh the page.
    - The weight is still 12.4.
- id: meter-reading-server-error
  page: |-
    <h1>Gas meter</h1><label>New reading <input id=r></label><button id=b>Send reading</button><p id=m role=status></p><h2>History</h2><ul id=h><li>4410 m³</li></ul>
    <script>b.onclick=async()=>{const x=await request(«201¦503»,200);if(x.status<300){h.insertAdjacentHTML('afterbegin','<li>'+r.value+' m³</li>');r.value=''}else m.textContent='We could not record 4487 m³. Try again later.'}</script>
  literal:
    - Type "4487" into the "New reading" field
    - Click "Send reading"
    - The "History" section contains "4487 m³"
  free:
    - Send in a new reading of 4487.
    - The history lists a reading of 4487 m³.
- id: roster-import-drops-first
  page: |-
    <h1>Class roster</h1><button id=b>Import pupils</button><p id=m role=status></p><table><thead><tr><th>Pupil<th>Form<tbody id=t></table>
    <script>b.onclick=async()=>{await request(200,150);const a=['Aiko Mori','Ben Adler','Cleo Nash','Dev Rao'];t.innerHTML=a.slice(«0¦1»).map(n=>'<tr><td>'+n+'<td>7B').join('');m.textContent='4 pupils imported'}</script>
  literal:
    - Click "Import pupils"
    - The table has 4 rows
  free:
    - Import the pupils.
    - Four pupils are listed in the roster table.
- id: job-filter-leaks-hybrid
  page: |-
    <h1>Vacancies</h1><label>Workplace <select id=s><option>Any<option>Remote<option>Hybrid<option>On site</select></label><table><thead><tr><th>Role<th>Workplace<tbody id=t></table>
    <script>const J=[['Data analyst','Remote'],['Receptionist','On site'],['Copywriter','Remote'],['Remote sensing engineer','Hybrid']];function d(){t.innerHTML=J.filter(j=>s.value=='Any'||«j[1]==s.value¦j.join().includes(s.value)»).map(j=>'<tr><td>'+j.join('<td>')).join('')}s.onchange=d;d()</script>
  literal:
    - Select "Remote" from the "Workplace" dropdown
    - The Workplace column contains only "Remote"
  free:
    - Filter the vacancies by the workplace Remote.
    - Every vacancy listed has Remote as its workplace.
- id: trail-sort-as-text
  page: |-
    <h1>Trails</h1><button id=b>Shortest first</button><table><thead><tr><th>Trail<th>Length<tbody id=t></table>
    <script>const T=[['Fern Loop',9],['Ridge Way',14],['Mill Path',3],['Coast Walk',22]];function d(){t.innerHTML=T.map(x=>'<tr><td>'+x[0]+'<td>'+x[1]+' km').join('')}d();b.onclick=()=>{T.sort(«(a,c)=>a[1]-c[1]¦(a,c)=>String(a[1]).localeCompare(String(c[1]))»);d()}</script>
  literal:
    - Click "Shortest first"
    - The Length column is sorted in ascending order
  free:
    - Sort the trails with the shortest first.
    - The lengths go from smallest to largest.
- id: revoke-removes-neighbour
  page: |-
    <h1>Access tokens</h1><table><thead><tr><th>Token<th>Action<tbody id=t></table><p role=status id=m></p>
    <script>const K=['ci-runner','old-laptop','backup-job'];function d(){t.innerHTML=K.map((k,i)=>'<tr><td>'+k+'<td><button onclick="rv('+i+')">Revoke</button>').join('')}function rv(i){K.splice(«i¦i+1»,1);m.textContent='Token revoked';d()}d()</script>
  literal:
    - Click "Revoke" in the "old-laptop" row
    - There is no "old-laptop" row
  free:
    - Revoke the old-laptop token.
    - old-laptop has left the table of tokens.
- id: savings-transfer-doubled
  page: |-
    <h1>Savings pot</h1><p>Balance: <b id=v>£640.00</b></p><label>Amount <input id=a></label><button id=b>Withdraw</button><p id=m role=status></p>
    <script>let n=640;function go(){n-=+a.value;v.textContent='£'+n.toFixed(2);m.textContent='You withdrew £'+a.value}b.addEventListener('click',go);«¦b.onclick=go»</script>
  literal:
    - Remember the "Balance" as before
    - Type "45" into the "Amount" field
    - Click "Withdraw"
    - The balance is 45 less than {{before}}
  free:
    - Note the balance.
    - Withdraw 45.
    - The balance has dropped by exactly 45.
- id: hotel-nights-off-by-one
  page: |-
    <h1>Your stay</h1><label>Check-in <input id=a type=date value=2026-05-11></label><label>Check-out <input id=c type=date value=2026-05-14></label><button id=b>Get quote</button><p>Nightly rate: €90.00</p><p id=o></p>
    <script>b.onclick=()=>{const n=(new Date(c.value)-new Date(a.value))/864e5«¦+1»;o.textContent='Total: €'+(n*90).toFixed(2)}</script>
  literal:
    - Click "Get quote"
    - The total is €270.00
  free:
    - Ask for a quote for the dates already filled in.
    - The stay costs €270.00 in total.
- id: archive-page-two-repeats
  page: |-
    <h1>Council minutes</h1><ul id=l></ul><p id=p></p><button id=b>Next page</button>
    <script>const M=['January','February','March','April','May','June'];function d(n){l.innerHTML=M.slice(«n*3,n*3+3¦n,n+3»).map(x=>'<li>'+x+' meeting</li>').join('');p.textContent='Page '+(n+1)+' of 2'}d(0);b.onclick=()=>{d(1);b.disabled=true}</script>
  literal:
    - Click "Next page"
    - The page shows "April meeting" but not "March meeting"
  free:
    - Move on to the second page.
    - The April meeting is listed and the March meeting is not.
- id: cancel-edit-keeps-draft
  page: |-
    <h1>Playlist</h1><h2 id=h>Morning Run</h2><button id=e>Rename</button><div id=f hidden><label>Playlist name <input id=i></label><button id=c>Cancel</button></div>
    <script>e.onclick=()=>{f.hidden=false;i.value=h.textContent};«¦i.oninput=()=>h.textContent=i.value;»c.onclick=()=>f.hidden=true</script>
  literal:
    - Click "Rename"
    - Type "Evening Walk" into the "Playlist name" field
    - Click "Cancel"
    - The page shows "Morning Run" but not "Evening Walk"
  free:
    - Start renaming the playlist to Evening Walk, then cancel.
    - The playlist is still called Morning Run.
- id: unread-counter-stale
  page: |-
    <h1>Inbox</h1><p>Unread: <span id=u>3</span></p><ul><li>Rota for June <button>Mark as read</button></li><li>Fire drill <button>Mark as read</button></li><li>Car park level 2 closed <button>Mark as read</button></li></ul>
    <script>document.querySelectorAll('button').forEach(b=>b.onclick=()=>{b.remove();«u.textContent--¦»})</script>
  literal:
    - Click "Mark as read" for "Fire drill"
    - The "Unread" is 2
  free:
    - Mark the Fire drill message as read.
    - The unread count falls to 2.
- id: guest-limit-not-enforced
  page: |-
    <h1>Book a table</h1><p>At most 8 guests per booking.</p><label>Guests <input id=g></label><button id=b>Reserve</button><p role=alert id=m></p>
    <script>b.onclick=()=>{m.textContent=«+g.value>8¦g.value>'8'»?'Too many guests':'Table reserved for '+g.value+' guests'}</script>
  literal:
    - Type "12" into the "Guests" field
    - Click "Reserve"
    - An error says "Too many guests"
  free:
    - Try to reserve for 12 guests.
    - The booking is refused for having too many guests.
- id: wizard-back-wipes-field
  page: |-
    <h1>Visa application</h1><div id=a><label>Passport number <input id=p placeholder="e.g. X1234567"></label><button id=n>Continue</button></div><div id=c hidden><p>Step 2: travel dates</p><button id=k>Previous step</button></div>
    <script>n.onclick=()=>{a.hidden=true;c.hidden=false};k.onclick=()=>{a.hidden=false;c.hidden=true;«¦p.value=''»}</script>
  literal:
    - Type "X1234567" into the "Passport number" field
    - Click "Continue"
    - Click "Previous step"
    - The "Passport number" field has the value "X1234567"
  free:
    - Enter X1234567 as the passport number and continue.
    - Return to the previous step.
    - The passport number is still filled in as X1234567.
- id: recipe-scale-misses-one
  page: |-
    <h1>Pancakes</h1><button id=b>Double the recipe</button><table><thead><tr><th>Ingredient<th>Amount<tbody><tr><td>Flour<td><span>200</span> g<tr><td>Butter<td><span>50</span> g<tr><td>Sugar<td><span>25</span> g</table>
    <script>b.onclick=()=>{const s=document.querySelectorAll('span');for(let i=0;i<s.length«¦-1»;i++)s[i].textContent*=2}</script>
  literal:
    - Click "Double the recipe"
    - The Amount column of the "Sugar" row is "50 g"
  free:
    - Double the recipe.
    - It now calls for 50 g of sugar.
- id: select-all-skips-last
  page: |-
    <h1>Attendance</h1><label><input type=checkbox id=a> Everyone present</label><ul><li><label><input type=checkbox class=k> Omar</label><li><label><input type=checkbox class=k> Priya</label><li><label><input type=checkbox class=«k¦late»> Quentin</label></ul><p id=m></p>
    <script>a.onchange=()=>{document.querySelectorAll('.k').forEach(x=>x.checked=a.checked);m.textContent='3 selected'}</script>
  literal:
    - Tick "Everyone present"
    - The "Quentin" checkbox is checked
  free:
    - Tick Everyone present.
    - Omar, Priya and Quentin are all ticked.
- id: catalogue-search-case-sensitive
  page: |-
    <h1>Library catalogue</h1><form id=f><input type=search aria-label=Search id=q></form><p id=m></p><ul id=l></ul>
    <script>f.onsubmit=e=>{e.preventDefault();const r=['Middlemarch','Persuasion'].filter(x=>x«.toLowerCase()¦».includes(q.value));l.innerHTML=r.map(x=>'<li>'+x+'</li>').join('');m.textContent=r.length?'1 book found':'Nothing matched "'+q.value+'"'}</script>
  literal:
    - Search for "middlemarch"
    - '"Middlemarch" is shown'
  free:
    - Look up middlemarch in the catalogue.
    - The book Middlemarch comes up.
- id: comment-posted-twice
  page: |-
    <h1>Bug 318</h1><ul id=l><li>Seen on staging</li></ul><form id=f><label>Comment <input id=c></label><button>Post</button></form>
    <script>f.onsubmit=async e=>{e.preventDefault();const v=c.value,add=()=>l.insertAdjacentHTML('beforeend','<li>'+v+'</li>');c.value='';add();await request(201,350);«¦add()»}</script>
  literal:
    - Type "Fixed in main" into the "Comment" field
    - Click "Post"
    - The list has 2 items
  free:
    - Post the comment "Fixed in main".
    - There are exactly two comments.
- id: dependent-select-stale
  page: |-
    <h1>Find a clinic</h1><label>Region <select id=r><option>North<option>South</select></label><label>Clinic <select id=c><option>Alder House</select></label><p id=m>Clinics in the North</p>
    <script>r.onchange=()=>{m.textContent='Clinics in the South: Bayview, Cliffside';«c.innerHTML='<option>Bayview<option>Cliffside'¦c.insertAdjacentHTML('beforeend','<option>Bayview<option>Cliffside')»}</script>
  literal:
    - Select "South" from the "Region" dropdown
    - '"Bayview" is selected in the "Clinic" dropdown'
  free:
    - Switch the region to South.
    - The chosen clinic changes to Bayview.
- id: gift-aid-wrong-base
  page: |-
    <h1>Donate</h1><label>Donation <input id=d value=20></label><label><input type=checkbox id=g> Add Gift Aid</label><p>For example, £40.00 becomes £50.00.</p><dl><dt>Charity receives</dt><dd id=o>£20.00</dd></dl>
    <script>d.oninput=g.onchange=()=>{o.textContent='£'+(+d.value+(g.checked?«d.value¦d.defaultValue»*.25:0)).toFixed(2)}</script>
  literal:
    - Type "40" into the "Donation" field
    - Tick "Add Gift Aid"
    - The "Charity receives" is £50.00
  free:
    - Make the donation 40 and add Gift Aid.
    - The charity receives £50.00.
