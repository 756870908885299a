- id: allergy-note-save-drops-edit
  page: |
    <h1>Patient record</h1><p>Allergies: <b id=v>None known</b></p><label>New allergy <input id=a></label><button onclick="«v.textContent=a.value;¦»m.textContent='Record updated'">Update</button><p id=m role=status></p>
  literal: ['Type Penicillin into the "New allergy" field', 'Click "Update"', '"Allergies: Penicillin" is shown']
  free: ['Record a penicillin allergy and update the record.', 'The patient''s listed allergies now say Penicillin.']
- id: roster-removes-neighbour
  page: |
    <h1>Choir roster</h1><ul id=l><li>Ines Duarte <button>Remove</button><li>Kofi Mensah <button>Remove</button><li>Lena Vogt <button>Remove</button></ul><script>l.onclick=e=>{if(e.target.tagName=='BUTTON')e.target.parentNode«¦.nextElementSibling».remove()}</script>
  literal: ['Click Remove for Kofi Mensah', '"Kofi Mensah" is no longer in the list']
  free: ['Take Kofi Mensah off the roster.', 'Kofi is not listed any more.']
- id: freight-weight-sorts-as-text
  page: |
    <table><thead><tr><th>Pallet<th><button onclick="b.append(...[...b.rows].sort((x,y)=>(x=x.cells[1].innerText,y=y.cells[1].innerText,«x-y¦x.localeCompare(y)»)))">Weight</button><tbody id=b><tr><td>Tiles<td>940<tr><td>Paper<td>85<tr><td>Steel<td>1200</table>
  literal: ['Click "Weight"', 'The Weight column is sorted in ascending order']
  free: ['Sort the pallets by weight.', 'They run from lightest to heaviest.']
- id: claims-filter-matches-substring
  page: |
    <label>Show <select onchange="for(const r of b.rows)r.hidden=!(«r.cells[1].textContent==value¦r.cells[1].textContent.toLowerCase().includes(value.toLowerCase())»)"><option>All<option>Settled</select></label><table><thead><tr><th>Claim<th>Status<tbody id=b><tr><td>Hail<td>Settled<tr><td>Theft<td>Unsettled<tr><td>Flood<td>Settled<tr><td>Fire<td>Open</table>
  literal: ['Select "Settled" from the Show dropdown', 'Every row contains "Settled"']
  free: ['Filter the claims to settled ones.', 'Only settled claims remain in the table.']
- id: consent-leaves-submit-locked
  page: |
    <h2>Field trip consent</h2><label><input type=checkbox onchange="s.disabled=«!checked¦checked»;s.style.background='#06c'"> I give permission</label><button id=s disabled style="color:#fff;background:#888">Send form</button>
  literal: ['Tick "I give permission"', 'The "Send form" button should be enabled']
  free: ['Give permission for the trip.', 'The form''s send button becomes usable.']
- id: leave-balance-counts-twice
  page: |
    <dl><dt>Balance<dd id=b>18</dl><label>Days <input id=d type=number></label><button onclick="b.textContent-=d.value«¦*2»;m.textContent='Booked '+d.value+' days'">Book leave</button><p id=m role=status></p>
  literal: ['Remember the "Balance" as before', 'Set Days to 3', 'Click "Book leave"', 'The balance is 3 less than {{before}}']
  free: ['Note the leave balance.', 'Book three days of leave.', 'The balance has gone down by exactly three.']
- id: cancel-ignored-on-branch-delete
  page: |
    <h1>Branches</h1><table><tr><th>Branch<th>Actions<tr><td>main<td><tr id=r><td>hotfix-login<td><button onclick="«if(confirm('Delete branch?'))¦confirm('Delete branch?');»r.remove()">Delete</button></table>
  literal: ['Click "Delete"', 'Dismiss the confirmation', 'The table contains "hotfix-login"']
  free: ['Start deleting the hotfix-login branch but cancel when asked to confirm.', 'The branch is still listed.']
- id: comment-box-keeps-draft
  page: |
    <h2>Discussion</h2><div id=l></div><label for=c>Comment</label><textarea id=c></textarea><button onclick="l.append(c.value);«c.value=''¦c.innerHTML=''»">Post</button>
  literal: ['Enter "Great episode" in the Comment field', 'Press "Post"', 'The Comment field is empty']
  free: ['Post the comment "Great episode".', 'The comment box is cleared for the next one.']
- id: airport-swap-copies-one-way
  page: |
    <label>From <input id=f value=Lisbon></label><button onclick="«[f.value,t.value]=[t.value,f.value]¦f.value=t.value;t.value=f.value»">Swap</button><label>To <input id=t value=Oslo></label><p>Recent: Lisbon to Oslo</p>
  literal: ['Click the "Swap" button', 'The "To" field has the value "Lisbon"']
  free: ['Swap the origin and destination.', 'The destination is now Lisbon.']
- id: timesheet-select-all-misses-last
  page: |
    <label><input type=checkbox onchange="[...document.querySelectorAll('.k')]«¦.slice(0,-1)».forEach(x=>x.checked=checked)">Whole weekend</label><div><label><input class=k type=checkbox>Saturday</label><label><input class=k type=checkbox>Sunday</label></div>
  literal: ['Check "Whole weekend"', 'The Sunday checkbox is checked']
  free: ['Tick the whole weekend option.', 'Both Saturday and Sunday are ticked.']
- id: pager-label-moves-rows-stay
  page: |
    <h1>Lectures</h1><ul id=l><li>Optics<li>Waves</ul><span id=p>Page 1 of 2</span><button onclick="p.textContent='Page 2 of 2';«l.innerHTML='<li>Relativity<li>Quanta'¦»">Next</button>
  literal: ['Click Next', 'The page shows "Page 2 of 2" but not "Optics"']
  free: ['Go to the next page of lectures.', 'Page 2 is showing and Optics from the first page is gone.']
- id: quote-wizard-back-loses-input
  page: |
    <div id=a><label>Registration <input id=r></label><button onclick="a.hidden=true;b.hidden=false">Continue</button></div><div id=b hidden><p>Choose your cover</p><button onclick="a.hidden=false;b.hidden=true;«¦r.placeholder=r.value;r.value=''»">Previous</button></div>
  literal: ['Fill in Registration with "KX19 TRW"', 'Click "Continue"', 'Click "Previous"', 'The Registration field has the value "KX19 TRW"']
  free: ['Enter registration KX19 TRW and continue.', 'Return to the previous step.', 'The registration is still filled in as KX19 TRW.']
- id: lab-results-wrong-route
  page: |
    <h1>Patient portal</h1><a href="/results" onclick="history.pushState(0,'','«/results¦/login?next=/results/all»');document.querySelector('h1').textContent='«Results¦Sign in to see Results»';return false">Lab results</a>
  literal: ['Follow the "Lab results" link', 'The URL ends with /results']
  free: ['Open the lab results.', 'You land on the /results page.']
- id: expense-accepts-negative
  page: |
    <form onsubmit="m.textContent=«+a.value>0¦+a.value!=0»?'Expense submitted':'Amount must be positive';return false"><label>Amount <input id=a></label><button>Submit</button></form><p id=m role=alert></p>
  literal: ['Type "-40" into the Amount field', 'Click Submit', 'An error says "Amount must be positive"']
  free: ['Try to submit an expense of -40.', 'It is refused because the amount has to be positive.']
- id: invite-adds-duplicate
  page: |
    <h1>Reviewers</h1><ul id=l><li>mira<li>jonas</ul><input id=u aria-label=Username><button onclick="for(let i=0;i«<¦<=»1;i++)l.insertAdjacentHTML('beforeend','<li>'+u.value)">Add</button>
  literal: ['Type "petra" into Username', 'Click "Add"', 'The list has 3 items']
  free: ['Add petra as a reviewer.', 'The list now has exactly three entries.']
- id: escape-only-hides-backdrop
  page: |
    <h1>Gallery</h1><button onclick="d.hidden=o.hidden=false">Licence</button><div id=o hidden style="position:fixed;inset:0;background:#0006"></div><div id=d hidden role=dialog aria-label=Licence style="position:fixed;top:90px;left:90px;background:#fff;padding:30px;border:1px solid">Editorial use only</div><script>onkeydown=e=>{if(e.key=='Escape')«d.hidden=¦»o.hidden=true}</script>
  literal: ['Click the "Licence" button', 'Press Escape', 'The dialog is closed']
  free: ['Open the licence details and hit Escape.', 'The licence pop-up is gone.']
- id: hotel-total-omits-night
  page: |
    <div>Nightly rate: €90</div><label>Nights <input type=number value=1 oninput="t.textContent='€'+90*(value«¦-1»)"></label><div>Total: <strong id=t>€90</strong></div><small>Stays over €360 earn double points</small>
  literal: ['Set Nights to 4', 'The total is €360']
  free: ['Change the stay to four nights.', 'The total comes to €360.']
- id: reminder-switch-not-persisted
  page: |
    <h1>Reminders</h1><label><input id=c type=checkbox role=switch autocomplete=off onchange="sessionStorage.«sms¦SMS»=checked">Text reminders</label><script>c.checked=sessionStorage.sms=='true'</script>
  literal: ['Turn on "Text reminders"', 'Reload the page', '"Text reminders" is checked']
  free: ['Switch on text reminders and refresh.', 'They are still switched on.']
- id: catalogue-search-case-sensitive
  page: |
    <form onsubmit="for(const x of l.children)x.hidden=!x.textContent«.toLowerCase()¦».includes(q.value);return false"><input id=q type=search aria-label=Search></form><ul id=l><li>River Atlas<li>Down the river<li>Moon Maps</ul>
  literal: ['Search for "river"', 'The page shows "River Atlas" and "Down the river"']
  free: ['Search the library for river.', 'Both River Atlas and Down the river are found.']
- id: missing-postcode-focus-stays
  page: |
    <label>Street <input id=s value="4 Quay Rd"></label><label>Postcode <input id=p></label><button onclick="p.style.outline='2px solid red';«p¦s».focus()">Create label</button>
  literal: ['Click "Create label"', 'The Postcode field has focus']
  free: ['Try to create the label without a postcode.', 'The cursor is put in the postcode box.']
