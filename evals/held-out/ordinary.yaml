- id: floating-label-sign-in
  page: <style>.ff{position:relative;margin:12px}.ff input{padding:20px 8px 6px}.ff label{position:absolute;left:8px;top:3px;font-size:12px;pointer-events:none}</style><form id=f><h1>Staff portal</h1><div class=ff><input id=u placeholder=" "><label for=u>Staff ID</label></div><button type=submit><span>Sign in</span></button></form><script>f.onsubmit=async e=>{e.preventDefault();const v=u.value;await request(200,250);f.outerHTML='<h1>Welcome back, '+v+'</h1>'}</script>
  literal:
    - Type "jpark" into the "Staff ID" field
    - Click "Sign in"
    - The heading is "Welcome back, jpark"
  free:
    - Sign in with the staff ID jpark.
    - The page welcomes jpark back.
- id: portal-listbox-select
  page: <h1>Account</h1><span id=l>Time zone</span> <button id=b role=combobox aria-labelledby=l aria-haspopup=listbox aria-expanded=false aria-controls=p>London</button><div id=p role=listbox hidden><div role=option>London</div><div role=option>Nairobi</div><div role=option>Tokyo</div></div><script>b.onclick=()=>{p.hidden=false;b.ariaExpanded='true'};p.onclick=e=>{b.textContent=e.target.textContent;e.target.ariaSelected='true';p.hidden=true;b.ariaExpanded='false'}</script>
  literal:
    - Select "Nairobi" from the "Time zone" dropdown
    - '"Nairobi" is selected in the "Time zone" dropdown'
  free:
    - Change the time zone to Nairobi.
    - The time zone picker shows Nairobi.
- id: switch-button-alerts
  page: <h1>Alerts</h1><div><label for=s>Frost warnings</label> <button id=s role=switch aria-checked=false data-state=unchecked style="width:44px;height:24px;border-radius:12px"><span></span></button></div><script>s.onclick=()=>{s.ariaChecked=String(s.ariaChecked!='true');s.style.background=s.ariaChecked=='true'?'green':''}</script>
  literal:
    - Turn on "Frost warnings"
    - The "Frost warnings" switch is checked
  free:
    - Enable frost warnings.
    - Frost warnings are switched on.
- id: tabs-with-count-pills
  page: <h1>Repository</h1><div role=tablist><button role=tab aria-selected=true>Overview</button><button role=tab aria-selected=false>Releases <span class=pill>2</span></button></div><div role=tabpanel>A tiny parser.</div><div role=tabpanel hidden><ul><li>Aurora</li><li>Borealis</li></ul></div><script>const T=[...document.querySelectorAll('[role=tab]')],P=document.querySelectorAll('[role=tabpanel]');T.forEach(t=>t.onclick=()=>T.forEach((x,i)=>{x.ariaSelected=String(x==t);P[i].hidden=x!=t}))</script>
  literal:
    - Switch to the "Releases" tab
    - The page shows "Borealis" but not "A tiny parser"
  free:
    - Look at the releases tab.
    - Aurora and Borealis are both listed.
- id: styled-checkbox-enables-button
  page: <style>.sr{position:absolute;opacity:0;width:1px;height:1px}.box{display:inline-block;width:16px;height:16px;border:2px solid}.sr:checked+.box{background:#06c}</style><h1>Climbing waiver</h1><label><input class=sr type=checkbox onchange="b.disabled=!this.checked"><span class=box></span><span>I understand the risks</span></label><button id=b disabled>Continue</button>
  literal:
    - Tick "I understand the risks"
    - The "Continue" button is enabled
  free:
    - Confirm that I understand the risks.
    - Continue can now be pressed.
- id: toast-that-fades
  page: <h1>Share album</h1><button id=b><svg aria-hidden=true width=12 height=12><circle cx=6 cy=6 r=5 /></svg> Send invite</button><ol id=t aria-live=polite style="position:fixed;top:8px;right:8px"></ol><script>b.onclick=async()=>{await request(200,150);t.innerHTML='<li role=status><div>Invitation sent</div></li>';setTimeout(()=>t.innerHTML='',1800)}</script>
  literal:
    - Click "Send invite"
    - '"Invitation sent" is shown'
  free:
    - Send the invite.
    - A notification confirms that it was sent.
- id: kebab-menu-in-row
  page: <h1>Surveys</h1><table><thead><tr><th>Survey<th>State<th><tbody><tr><td>Exit poll<td>Live<td><button aria-label="More actions">⋮</button><tr><td>Canteen<td>Live<td><button aria-label="More actions">⋮</button></table><div id=m role=menu hidden><button role=menuitem>Pause</button></div><script>let row;document.querySelectorAll('td button').forEach(b=>b.onclick=()=>{row=b.closest('tr');m.hidden=false});m.onclick=()=>{row.cells[1].textContent='Paused';m.hidden=true}</script>
  literal:
    - Click "More actions" in the "Canteen" row
    - Click "Pause"
    - The State column of the "Canteen" row is "Paused"
  free:
    - Pause the Canteen survey from its actions menu.
    - Canteen is now Paused.
- id: details-opening-hours
  page: <h1>Town museum</h1><details><summary>Opening hours</summary><p>Closed on Mondays</p></details><details><summary>Access</summary><p>Step-free entrance</p></details>
  literal:
    - Click "Opening hours"
    - '"Closed on Mondays" is shown'
  free:
    - Expand the opening hours.
    - They say that the museum is closed on Mondays.
- id: range-with-output
  page: '<h1>Mortgage calculator</h1><label for=r>Years</label><input id=r type=range min=5 max=35 value=25 oninput="o.value=this.value*12"><p>Payments: <output id=o>300</output></p>'
  literal:
    - Move the "Years" slider to 20
    - The "Payments" is 240
  free:
    - Slide the term to 20 years.
    - There are 240 payments.
- id: radio-cards-delivery
  page: <h1>Send a parcel</h1><fieldset><legend>Speed</legend><label style="display:block;border:1px solid;padding:8px"><input type=radio name=s value=3.20 checked> Economy</label><label style="display:block;border:1px solid;padding:8px"><input type=radio name=s value=7.85> Next day</label></fieldset><div style="display:flex;justify-content:space-between;width:240px"><span>Postage</span><span id=o>£3.20</span></div><script>onchange=e=>o.textContent='£'+e.target.value</script>
  literal:
    - Choose the "Next day" option
    - The postage is £7.85
  free:
    - Pick next-day speed.
    - Postage costs £7.85.
- id: chips-on-enter
  page: <h1>Photo details</h1><ul id=l aria-label=Keywords><li>coast</li></ul><input id=i aria-label="New keyword"><script>i.onkeydown=e=>{if(e.key=='Enter'){l.insertAdjacentHTML('beforeend','<li><span>'+i.value+'</span><button aria-label=Remove>×</button></li>');i.value=''}}</script>
  literal:
    - Type "puffin" into the "New keyword" field
    - Press Enter
    - '"puffin" is shown'
    - The list has 2 items
  free:
    - Add the keyword puffin by typing it and pressing Enter.
    - The keywords are coast and puffin.
- id: native-confirm-leave-group
  page: <h1>Groups</h1><ul><li>Chess club <button onclick="if(confirm('Leave this group?'))this.parentNode.remove()">Leave</button></li><li>Choir</li></ul>
  literal:
    - Click "Leave"
    - Accept the confirmation
    - '"Chess club" is no longer shown'
  free:
    - Leave the Chess club and confirm when asked.
    - Chess club is gone from my groups.
- id: sortable-header-arrows
  page: <h1>Rainfall</h1><table><thead><tr><th>Station<th id=h aria-sort=none><button id=b>Millimetres <span aria-hidden=true>↕</span></button><tbody id=t><tr><td>Kew<td>622<tr><td>Seathwaite<td>3,552<tr><td>Cardiff<td>1,152</table><script>b.onclick=()=>{const v=r=>+r.cells[1].textContent.replace(',','');t.append(...[...t.rows].sort((a,c)=>v(c)-v(a)));h.ariaSort='descending'}</script>
  literal:
    - Click "Millimetres"
    - The Millimetres column is sorted in descending order
  free:
    - Click the Millimetres heading.
    - The stations run from the most millimetres to the fewest.
- id: div-modal-adds-room
  page: <h1>Rooms</h1><ul id=l><li>Atrium</li></ul><button onclick="m.hidden=false">New room</button><div id=m hidden style="position:fixed;inset:0;background:#0007"><div role=dialog aria-modal=true aria-labelledby=h style="background:#fff;margin:80px auto;width:320px;padding:20px"><h2 id=h>Add a room</h2><label>Room name <input id=i></label><button id=b>Create</button></div></div><script>b.onclick=async()=>{await request(201,200);l.insertAdjacentHTML('beforeend','<li>'+i.value+'</li>');m.hidden=true}</script>
  literal:
    - Click "New room"
    - Type "Boathouse" into the "Room name" field
    - Click "Create" in the dialog
    - The dialog is closed
    - '"Boathouse" is shown'
  free:
    - Create a new room called Boathouse.
    - Boathouse is in the list of rooms.
- id: autocomplete-airport
  page: <h1>Flights</h1><label for=i>Destination</label><input id=i role=combobox aria-autocomplete=list aria-controls=l><ul id=l role=listbox></ul><script>i.oninput=async()=>{await request(200,250);l.innerHTML='<li role=option><b>Val</b>encia</li><li role=option><b>Val</b>letta</li>'};l.onclick=e=>{i.value=e.target.closest('li').textContent;l.innerHTML=''}</script>
  literal:
    - Type "Val" into the "Destination" field
    - Click "Valletta"
    - The "Destination" field has the value "Valletta"
  free:
    - Type Val as the destination and pick Valletta from the suggestions.
    - The destination is Valletta.
- id: slotted-web-component-button
  page: "<h1>Plant care</h1><ui-button id=b>Log watering</ui-button><p>Waterings: <span id=n>4</span></p><script>customElements.define('ui-button',class extends HTMLElement{constructor(){super();this.attachShadow({mode:'open'}).innerHTML='<button part=base><slot></slot></button>'}});b.onclick=()=>n.textContent++</script>"
  literal:
    - Click "Log watering"
    - The "Waterings" is 5
  free:
    - Log one watering.
    - The number of waterings is 5.
- id: hover-tooltip-definition
  page: <style>.w{position:relative}[role=tooltip]{position:absolute;top:26px;left:0;width:200px;visibility:hidden;background:#222;color:#fff}.w:hover [role=tooltip]{visibility:visible}</style><h1>Policy</h1><span class=w><button aria-describedby=t>Excess</button><span id=t role=tooltip>The part you pay yourself</span></span>
  literal:
    - Hover over "Excess"
    - '"The part you pay yourself" is shown'
  free:
    - Point the mouse at Excess.
    - A tooltip explains that it is the part you pay yourself.
- id: textarea-character-counter
  page: <h1>Feedback</h1><label for=t>Message <span aria-hidden=true>*</span></label><textarea id=t required maxlength=200 oninput="c.textContent=200-this.value.length"></textarea><small><span id=c>200</span> characters left</small>
  literal:
    - Type "Great service" into the "Message" field
    - '"187 characters left" is shown'
  free:
    - Write "Great service" as the message.
    - 187 characters are left.
- id: load-more-episodes
  page: <header><nav><ul><li><a href="#a">Shows</a><li><a href="#b">About</a></ul></nav></header><main><h1>Episodes</h1><ul id=l><li>Bees<li>Moss<li>Tides</ul><button id=b>Load more</button></main><script>b.onclick=async()=>{b.disabled=true;b.textContent='Loading…';await request(200,600);l.insertAdjacentHTML('beforeend','<li>Owls<li>Fog');b.remove()}</script>
  literal:
    - Click "Load more"
    - The list has 5 items
  free:
    - Load more episodes.
    - Five episodes are listed.
- id: hash-router-title
  page: <nav><a href="#/home">Home</a> <a href="#/tides">Tide tables</a></nav><main><h1 id=h>Harbour office</h1></main><script>onhashchange=()=>{h.textContent='Tide tables';document.title='Tide tables | Harbour office'}</script>
  literal:
    - Click the "Tide tables" link
    - The page title contains "Tide tables"
  free:
    - Follow the link to the tide tables.
    - The browser tab's title mentions Tide tables.
- id: inline-error-on-blur
  page: <h1>Join the library</h1><div class=form-group><label for=e>Email address</label><input id=e aria-describedby=x><p id=x class=helper></p></div><label>Town <input></label><script>e.onblur=()=>{if(!e.value.includes('@')){e.ariaInvalid='true';x.textContent='Include an @ sign'}}</script>
  literal:
    - Type "marta" into the "Email address" field
    - Press Tab
    - The "Email address" field shows the error "Include an @ sign"
  free:
    - Enter marta as the email address and tab away.
    - The field complains that it needs an @ sign.
- id: contenteditable-minutes
  page: "<h1>Meeting notes</h1><div id=e contenteditable role=textbox aria-label=Notes style=\"border:1px solid;min-height:60px\"></div><button onclick=\"o.textContent='Words: '+e.innerText.trim().split(/\\s+/).length\">Count words</button><p id=o></p>"
  literal:
    - Type "Roof repairs approved" into the "Notes" field
    - Click "Count words"
    - The "Words" is 3
  free:
    - Write "Roof repairs approved" in the notes and count the words.
    - The count is 3.
- id: invoice-with-footer-total
  page: <h1>Garage invoice</h1><table><caption>Work done</caption><thead><tr><th>Job<th>Cost<tbody><tr><td>Brake pads<td>$140.00<tr><td>Oil change<td>$65.50<tr><td>Labour<td>$1,020.00<tfoot><tr><th scope=row>Total<td><strong>$1,225.50</strong></table>
  literal:
    - The total is $1,225.50
  free:
    - The invoice comes to $1,225.50 in all.
- id: icon-stepper-tickets
  page: <h1>Zoo tickets</h1><label for=n>Children</label><button aria-label="Fewer children" onclick="n.stepDown()">−</button><input id=n type=number value=0 min=0><button aria-label="More children" onclick="n.stepUp()">+</button>
  literal:
    - Click "More children" 3 times
    - The "Children" field has the value "3"
  free:
    - Press the plus button three times.
    - The number of children is 3.
- id: debounced-directory-search
  page: <h1>Directory</h1><input id=q type=search placeholder="Search people"><table><thead><tr><th>Name<th>Team<tbody id=t><tr><td>Noor Aziz<td>Legal<tr><td>Piet Smit<td>Design<tr><td>Yuki Ono<td>Legal</table><script>let k;q.oninput=()=>{clearTimeout(k);k=setTimeout(()=>[...t.rows].forEach(r=>r.hidden=!r.textContent.toLowerCase().includes(q.value.toLowerCase())),350)}</script>
  literal:
    - Search for "legal"
    - The table has 2 rows
  free:
    - Search the directory for legal.
    - Only Noor Aziz and Yuki Ono are listed.
- id: drawer-slides-in
  page: <style>#d{position:fixed;top:0;right:0;width:260px;height:100%;background:#eee;transform:translateX(100%);visibility:hidden;transition:.3s}#d.o{transform:none;visibility:visible}</style><h1>Fleet</h1><button onclick="d.className='o'">Van 12 details</button><aside id=d><h2>Van 12</h2><dl><div><dt>Mileage</dt><dd>48,210</dd></div><div><dt>Driver</dt><dd>Sol Reyes</dd></div></dl></aside>
  literal:
    - Click "Van 12 details"
    - The mileage is 48210
  free:
    - Open the details of Van 12.
    - Its driver is Sol Reyes.
- id: embedded-poll-frame
  page: <h1>Local news</h1><iframe title=Poll width=400 height=180 srcdoc="<label><input type=radio name=v> Keep the lido</label><label><input type=radio name=v> Build a gym</label><button onclick='document.body.innerHTML=&quot;<p>Thanks for voting</p>&quot;'>Vote</button>"></iframe>
  literal:
    - Choose the "Keep the lido" option
    - Click "Vote"
    - '"Thanks for voting" is shown'
  free:
    - Vote to keep the lido.
    - The poll thanks me for voting.
- id: double-click-rename-sheet
  page: <h1>Workbook</h1><div id=w><span id=s tabindex=0>Sheet1</span></div><script>s.ondblclick=()=>{w.innerHTML='<input aria-label="Sheet name" value=Sheet1>';const i=w.firstChild;i.select();i.focus();i.onkeydown=e=>{if(e.key=='Enter')w.textContent=i.value}}</script>
  literal:
    - Double-click "Sheet1"
    - Type "Forecast" into the "Sheet name" field
    - Press Enter
    - The page shows "Forecast" but not "Sheet1"
  free:
    - Double-click Sheet1, change its name to Forecast and press Enter.
    - The sheet is called Forecast.
- id: uppercase-status-pill
  page: <style>.pill{text-transform:uppercase;font-size:11px;border-radius:9px;padding:2px 8px;background:#fee;color:#c00}.pill:before{content:'';display:inline-block;width:6px;height:6px;background:currentColor;margin-right:4px}</style><h1>My loans</h1><table><thead><tr><th>Book<th>Status<tbody><tr><td><div><a href="#d">Dune</a></div><small>Frank Herbert</small><td><span class=pill>overdue</span><tr><td><div><a href="#e">Emma</a></div><small>Jane Austen</small><td>On loan</table>
  literal:
    - The "Dune" row contains "Overdue"
  free:
    - Dune is marked as overdue.
- id: cookie-bar-then-subscribe
  page: <div id=c role=region aria-label=Cookies style="position:fixed;bottom:0;left:0;right:0;padding:16px;background:#eee">We use cookies. <button onclick="c.remove()">Reject all</button></div><h1>Allotment news</h1><form id=f><label>Frequency <select id=s><optgroup label=Often><option>Daily<option>Weekly</optgroup><option>Monthly</select></label><input type=submit value=Subscribe></form><div id=o></div><script>f.onsubmit=async e=>{e.preventDefault();await request(200,300);o.innerHTML='<div class="alert alert-success" role=alert><strong>Done!</strong> You chose the '+s.value.toLowerCase()+' digest.</div>'}</script>
  literal:
    - Click "Reject all" if present
    - Select "Monthly" from the "Frequency" dropdown
    - Click "Subscribe"
    - '"You chose the monthly digest" is shown'
  free:
    - Reject the cookies.
    - Subscribe with a monthly frequency.
    - A message confirms the monthly digest.
