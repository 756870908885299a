- id: field-by-its-first-word
  page: |
    «<label>Phone <input></label>¦»<label>Phone extension <input></label>
  literal: [Type 555 into the "Phone" field, The "Phone" field has the value "555"]
  free: [Enter 555 as the phone number., The phone number is 555.]
- id: heading-click-after-typing
  page: |
    <h1>Sign in</h1><input aria-label=Email>«<button>Sign in</button>¦»
  literal: [Type sam@example.test into Email, Click "Sign in", '"Invalid email" is not shown']
  free: [Enter sam@example.test as the email., Press the button to sign in., Nothing says "Invalid email".]
- id: click-on-plain-text
  page: |
    <div class=title>Checkout</div><p>Total $5</p>«<button>Checkout</button>¦»
  literal: [Click "Checkout", '"Payment failed" is not shown']
  free: [Press the Checkout button., Nothing says "Payment failed".]
- id: invalid-by-its-asterisk
  page: |
    <form novalidate onsubmit="«e.textContent='Required';¦»return false"><div><label for=m>Email <span class=text-error>*</span></label><input id=m><p id=e class=error></p></div><button>Save</button></form>
  literal: [Click Save, The Email field is invalid]
  free: [Save the form., The email is flagged as wrong.]
- id: valid-beside-red-text
  page: |
    <form novalidate onsubmit="«¦e.textContent='Enter a valid email';m.style.borderColor='red';»return false"><div><label for=m>Email</label><input id=m><p id=e class="text-red-500 text-sm" style=color:red></p></div><button>Save</button></form>
  literal: [Click Save, The Email field is valid]
  free: [Save the form., The email is accepted without complaint.]
- id: unmarked-dialog-shows-an-error
  page: |
    <h1>Users</h1><button onclick="m.hidden=false">Edit</button><div id=m hidden style="position:fixed;top:20%;left:30%;background:#fff;border:1px solid"><h2>Edit user</h2><p id=e>Change the name</p><button onclick="«m.hidden=true¦e.textContent='Name is required'»">Save</button></div>
  literal: [Click Edit, Click Save, The dialog is closed]
  free: [Click Edit., Save the user., The dialog closes.]
- id: optional-with-an-asterisk
  page: |
    <label>Phone«¦ *» <input></label><p>* Required</p>
  literal: [The Phone field is optional]
  free: [The phone number is not marked as required.]
- id: error-while-typing
  page: |
    <label>Email <input oninput="e.textContent=/@.+\.com$/.test(value)?'':'Invalid email'" onkeydown="0"></label><p id=e class=error></p>
  literal: [Type "samantha.richardson@example.com" into Email, '"Invalid email" is not shown']
  free: [Enter samantha.richardson@example.com as the email., Nothing says "Invalid email".]
- id: empty-state-before-the-data-denied
  page: |
    <button onclick="o.innerHTML='<p>No orders yet</p>';request(200,300).then(()=>{o.innerHTML='<table><tr><th>Order<tr><td>SO-1</table>'})">Orders</button><div id=o></div>
  literal: [Click Orders, '"No orders yet" is not shown']
  free: [Open the orders., The page does not say "No orders yet".]
- id: section-with-larger-figure
  page: |
    <main><div class=card><h5>Revenue</h5><h2>$1,200</h2><p>Up on last month</p></div></main>
  literal: ['The Revenue section contains "$1,200"']
  free: ['The revenue card shows $1,200.']
- id: wait-forgets-unmarked-error
  page: |
    <button onclick="o.textContent='No such user'">Sign in</button><p id=o style=color:red></p>
  literal: [Click "Sign in", Wait 1 second, An error says "No such user"]
  free: [Sign in., Wait 1 second., An error says that there is no such user.]
- id: set-checkbox-to-off
  page: |
    <label><input type=checkbox id=k checked> Newsletter</label><button onclick="o.textContent='Newsletter is '+(k.checked?'on':'off')">Save</button><p id=o>
  literal: [Set Newsletter to "Off", Click Save, '"Newsletter is off" is shown']
  free: [Switch the newsletter off., Save., The page says "Newsletter is off".]
- id: turn-off-unmarked-toggle
  page: |
    <button class="toggle on" onclick="o.textContent='Alerts are '+(classList.toggle('on')?'on':'off')">Alerts</button><p id=o>Alerts are on</p>
  literal: [Turn off Alerts, '"Alerts are off" is shown']
  free: [Switch the alerts off., The page says "Alerts are off".]
- id: radio-taken-for-a-dropdown
  page: |
    <label>Sort <select><option>Name<option>Express</select></label><label><input type=radio onclick="o.textContent='Fast'"> Express</label><p id=o>
  literal: [Select the Express radio button, '"Fast" is shown']
  free: [Choose the Express radio button., The page says "Fast".]
- id: choice-among-buttons
  page: |
    <fieldset><legend>Size</legend><button onclick="o.textContent='Size: S'">S</button><button onclick="o.textContent='Size: M'">M</button><button onclick="o.textContent='Size: L'">L</button></fieldset><p id=o>
  literal: [Select "L" for Size, '"Size: L" is shown']
  free: [Choose size L., 'The page says "Size: L".']
- id: second-tab-of-the-page
  page: |
    <div role=tablist><button role=tab aria-selected=true>Info</button><button role=tab onclick="o.textContent='No reviews'">Reviews</button></div><p id=o>
  literal: [Switch to the second tab, '"No reviews" is shown']
  free: [Open the second of the two tabs on the page., It says that there are no reviews.]
- id: clear-dropdown
  page: |
    <label>Role <select><option value="">Choose…<option selected>Admin</select></label>
  literal: [Clear the Role field, The Role field is empty]
  free: [Take the choice of role away., No role is chosen.]
- id: combobox-caption-as-choice
  page: |
    <div style="border:1px solid"><div id=l>Destination</div><input role=combobox aria-autocomplete=list aria-labelledby=l style="border:0"></div>
  literal: [The Destination field is empty]
  free: [No destination is filled in.]
- id: empty-state-on-load
  page: |
    <h1>Orders</h1><div id=o></div><script>addEventListener('DOMContentLoaded',()=>{o.innerHTML='<p>No orders yet</p>';request(200,300).then(()=>{«¦o.innerHTML='<ul><li>SO-1</ul>'»})})</script>
  literal: ['"No orders yet" is shown']
  free: [The page says that there are no orders yet.]
- id: optimistic-item-in-a-div
  page: |
    <button onclick="const d=document.createElement('div');d.className='todo';d.textContent='Buy milk';l.append(d);request(200,300).then(()=>{«¦d.remove()»})">Add</button><div id=l><div class=todo>Walk dog</div></div>
  literal: [Click Add, '"Buy milk" is shown']
  free: [Add the task., Buy milk is among the tasks.]
- id: name-only-in-the-progress-note
  page: |
    <button onclick="s.textContent='Uploading report.pdf…';request(200,300).then(()=>{s.textContent='';«l.innerHTML='<li>report.pdf'¦»})">Upload</button><p id=s></p><ul id=l></ul>
  literal: [Click Upload, '"report.pdf" is shown']
  free: [Upload the file., report.pdf is among the files.]
- id: sending-note-ends-the-wait
  page: |
    <label><input type=checkbox id=k> Alerts</label><p>Plan: <b id=p>Free</b></p><button onclick="p.textContent='Pro';s.textContent='Updating…';setTimeout(()=>{s.textContent='';«¦p.textContent='Free'»},900)">Upgrade</button><p id=s role=status></p>
  literal: [Click Upgrade, The Plan is "Pro"]
  free: [Upgrade the plan., The plan is now Pro.]
- id: redirect-after-message
  page: |
    <button onclick="o.textContent='Wrong password';«¦setTimeout(()=>history.pushState(0,'','/admin'),1000)»">Sign in</button><p id=o role=alert></p><script>history.replaceState(0,'','/login')</script>
  literal: [Click "Sign in", I am still on /login]
  free: [Try to sign in., The browser stays at /login.]
- id: wait-forgets-error-toast
  page: |
    <button onclick="«¦o.textContent='Could not save';setTimeout(()=>o.textContent='',1500)»">Save</button><p id=o role=alert></p>
  literal: [Click Save, Wait 2 seconds, '"Could not save" is not shown']
  free: [Save., Wait 2 seconds., The app has not said "Could not save".]
- id: error-after-retries
  page: |
    <button onclick="go()">Save</button><p id=o></p><script>async function go(){for(let i=0;i<3;i++)if((await request(«200¦500»,300)).ok)return;o.textContent='Could not save'}</script>
  literal: [Click Save, '"Could not save" is not shown']
  free: [Save., Nothing says "Could not save".]
- id: progress-bar-by-interval
  page: |
    <button onclick="p.hidden=false;const t=setInterval(()=>{p.value+=20;if(p.value==100){clearInterval(t);p.hidden=true;o.textContent='«Done¦Import failed»'}},200)">Import</button><progress id=p max=100 value=0 hidden></progress><p id=o></p>
  literal: [Click Import, '"Import failed" is not shown']
  free: [Run the import., It does not end with "Import failed".]
- id: slow-refusal
  page: |
    <p>Plan: <b id=p>Free</b></p><button onclick="p.textContent='Pro';request(«200¦500»,2800).then(r=>{if(!r.ok)p.textContent='Free'})">Upgrade</button>
  literal: [Click Upgrade, The Plan is "Pro"]
  free: [Upgrade the plan., The plan is now Pro.]
- id: stale-success-silent-500
  page: |
    <label>Name <input></label><button onclick="request(n++?«200¦500»:200,100).then(r=>{if(r.ok)o.textContent='Saved'})">Save</button><p id=o role=status></p><script>let n=0</script>
  literal: [Click Save, Type Sam into Name, Click Save, '"Saved" is shown']
  free: [Save., Change the name to Sam., Save again., The second save is confirmed with "Saved".]
- id: section-title-with-description
  page: |
    <main><div class="rounded border"><div class="p-6"><h3>Members</h3><p>People with access.</p></div><div class=p-6><p>Ann</p>«¦<p>Bob</p>»</div></div></main>
  literal: [The Members section does not contain "Bob"]
  free: [Bob is not among the members.]
- id: section-with-cards-same-level
  page: |
    <main><section><h2>Favourites</h2><div class=card><h2>Desk</h2></div>«¦<div class=card><h2>Lamp</h2></div>»</section></main>
  literal: [The Favourites section does not contain "Lamp"]
  free: [The lamp is not among the favourites.]
- id: field-error-is-its-label
  page: |
    <form novalidate onsubmit="«e.textContent='Required';¦»return false"><div><label for=m>Email (required)</label><input id=m><p id=e class=error></p></div><div><label>Name <input></label></div><button>Save</button></form>
  literal: [Click Save, The Email field shows the error "Required"]
  free: [Save the form., An error under Email says that it is required.]
- id: title-is-the-tabs
  page: |
    <h1>Book</h1><dl><dt>Title<dd>«Emma¦Dune»<dt>Author<dd>Herbert</dl>
  literal: [The Title is not "Dune"]
  free: [The book is no longer titled Dune.]
- id: menu-is-the-nav-bar
  page: |
    <nav><a href=/a>Home</a></nav><button onclick="«m.hidden=false¦»">Account</button><div id=m hidden class=popover><a href=/b>Sign out</a></div>
  literal: [Click Account, The menu is shown]
  free: [Click Account., The account menu opens.]
- id: option-is-the-echoed-search
  page: |
    <label>City <input role=combobox aria-autocomplete=list id=i oninput="u.innerHTML='<li>No results for <b>'+value+'</b>'+'«<li role=option>Paris¦»'"></label><ul id=u role=listbox onclick="this.innerHTML=''"></ul>
  literal: [Select Paris from the City dropdown, The City field has the value "Paris"]
  free: [Pick Paris from the city suggestions., Paris is the city.]
- id: drawer-past-right-edge
  page: |
    <style>body{overflow-x:hidden;margin:0}#d{position:absolute;top:0;right:0;width:300px;transform:translateX(100%)}#d.open{transform:none}</style><button onclick="«d.className='open'¦»">Cart</button><div id=d>Your basket</div>
  literal: [Click Cart, '"Your basket" is shown']
  free: [Open the cart., The basket slides into view.]
- id: physio-not-covered
  page: |
    <h1>Benefits check</h1><button onclick="r.innerHTML='Physiotherapy is «¦<em>not</em> »<b>covered</b>'">Check cover</button><p id=r></p>
  literal: [Click "Check cover", '"Covered" is shown']
  free: [Run the cover check., The result says physiotherapy is covered.]
- id: bold-word-of-a-denial-that-has-gone
  page: |
    <button onclick="r.innerHTML='Order «¦not »<b>saved</b>';setTimeout(()=>r.remove(),400)">Send</button><p id=r></p>
  literal: [Click Send, '"Saved" is shown']
  free: [Send the order., The page says that it was saved.]
- id: toast-from-first-save
  page: |-
    <h1>Settings</h1><section><h2>Profile</h2><button onclick="say()">Save profile</button></section><section><h2>Alerts</h2><button onclick="«say()¦request(500,100).then(()=>say('Something went wrong'))»">Save alerts</button></section><div id=toast role=status style="position:fixed;right:16px;bottom:16px"></div>
    <script>function say(t='Changes saved'){const p=document.createElement('p');p.textContent=t;toast.append(p)}</script>
  literal:
    - Click "Save profile"
    - Click "Save alerts"
    - I see a "Changes saved" toast
  free:
    - Save the profile
    - Save the alerts
    - Saving the alerts is confirmed.
- id: live-filter-that-enter-reloads
  page: |
    <form onsubmit="this.reset();for(const x of l.children)x.hidden=false;return false"><input type=search aria-label=Search oninput="for(const x of l.children)x.hidden=!x.textContent.includes(this.value«¦[0]»)"></form><ul id=l><li>river atlas<li>moon maps<li>tide charts</ul>
  literal: [Search for "river", Verify "tide charts" is not shown]
  free: [Search for river., The tide charts are gone from the list.]
