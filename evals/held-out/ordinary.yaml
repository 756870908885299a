- id: price-in-pieces
  page: '<h1>Pro plan</h1><p>Price: <span>$</span><span style="font-size:32px">24</span><span>.99</span></p>'
  literal:
    - '"$24.99" is shown'
  free:
    - The plan costs $24.99.
- id: highlighted-match
  page: <h1>Results</h1><ul><li><mark>Sun</mark>flower seeds</li><li><mark>Sun</mark>screen</li></ul>
  literal:
    - '"Sunflower seeds" is shown'
  free:
    - Sunflower seeds are among the results.
- id: styled-checkbox
  page: <style>.box input{position:absolute;opacity:0}.box span:before{content:'';display:inline-block;width:14px;height:14px;border:1px solid;margin-right:6px}.box :checked+span:before{background:#06c}</style><label class=box><input type=checkbox><span>Gift wrap</span></label>
  literal:
    - Tick "Gift wrap"
    - The "Gift wrap" checkbox is checked
  free:
    - Ask for gift wrap
    - Gift wrap is ticked.
- id: total-row-is-not-data
  page: <h1>Hours</h1><table><thead><tr><th>Project<th>Hours</thead><tbody><tr><td>Atlas<td>21<tr><td>Beacon<td>9<tr><td>Comet<td>4</tbody><tfoot><tr><th>Total<td>34</tfoot></table>
  literal:
    - The Hours column is sorted in descending order
  free:
    - The projects are ordered from most hours to fewest.
- id: hidden-error-template
  page: <h1>Sign in</h1><button onclick="request(200,300).then(()=>out.textContent='Welcome back')">Use passkey</button><p id=out></p><div class="alert d-none" style="display:none">Sign-in failed</div><template><p>Sign-in failed</p></template>
  literal:
    - Click "Use passkey"
    - The page shows "Welcome back" but not "Sign-in failed"
  free:
    - Sign in with the passkey
    - I am welcomed back, with no word of a failure.
- id: tab-with-count
  page: <h1>Issues</h1><div role=tablist><button role=tab aria-selected=true id=t1>Open <span class=badge>12</span></button><button role=tab aria-selected=false onclick="this.ariaSelected=true;t1.ariaSelected=false;pn.textContent='Typo on the pricing page'">Closed <span class=badge>1</span></button></div><div role=tabpanel id=pn>Slow start-up</div>
  literal:
    - Switch to the Closed tab
    - '"Typo on the pricing page" is shown'
  free:
    - Look at the closed issues
    - The typo on the pricing page is listed.
- id: retry-succeeds
  page: <h1>Backup</h1><button onclick="out.textContent='Saving…';request(503,200).then(()=>request(200,700)).then(()=>out.textContent='Backup complete')">Back up now</button><p id=out role=status></p>
  literal:
    - Click "Back up now"
    - '"Backup complete" is shown'
  free:
    - Run a backup
    - The backup is reported as complete.
- id: slow-report
  page: "<h1>Report</h1><button onclick=\"out.textContent='Loading…';request(200,3200).then(()=>out.textContent='Visitors: 8,214')\">Generate</button><p id=out></p>"
  literal:
    - Click Generate
    - The Visitors is 8214
  free:
    - Generate the report
    - It counts 8214 visitors.
- id: sticky-bar-over-far-button
  page: <header style="position:fixed;top:0;left:0;right:0;height:70px;background:#223;color:#fff">Policies</header><div style="height:2400px"></div><button onclick="out.textContent='Thanks for agreeing'">Agree</button><p id=out></p><div style="height:900px"></div>
  literal:
    - Click Agree
    - '"Thanks for agreeing" is shown'
  free:
    - Agree to the policies
    - I am thanked for it.
- id: input-formats-itself
  page: <h1>Payment</h1><label>Expiry <input inputmode=numeric oninput="const d=value.replace(/\D/g,'');value=d.length>2?d.slice(0,2)+'/'+d.slice(2,4):d"></label>
  literal:
    - Type 0931 into the Expiry field
    - The Expiry field has the value "09/31"
  free:
    - Key in 0931 as the expiry
    - The field shows it as 09/31.
- id: form-in-a-frame
  page: "<h1>Support</h1><iframe title=Chat width=420 height=140 srcdoc=\"<label>Question <input id=q></label><button onclick='o.textContent=&quot;You asked: &quot;+q.value'>Ask</button><p id=o></p>\"></iframe>"
  literal:
    - Type "Where is my parcel" into the Question field
    - Click Ask
    - '"You asked: Where is my parcel" is shown'
  free:
    - Ask "Where is my parcel" in the chat
    - The chat repeats my question.
- id: icon-font-in-button
  page: <h1>Contacts</h1><button onclick="out.textContent='New contact form'"><span class=material-icons aria-hidden=true>add</span> Create <kbd>C</kbd></button><h2 id=out></h2>
  literal:
    - Click Create
    - '"New contact form" is shown'
  free:
    - Create a contact
    - The form for a new contact comes up.
- id: negation-in-other-sentence
  page: <h1>Thank you</h1><p>You do not need to do anything else. Your order is confirmed.</p>
  literal:
    - '"confirmed" is shown'
  free:
    - The order has been confirmed.
- id: row-menu-in-a-portal
  page: |-
    <h1>Projects</h1><table class="table">
    <thead><tr><th>Project</th><th>State</th><th></th></tr></thead>
    <tbody id=tb>
    <tr><td>Orion</td><td>Running</td><td><button aria-label=Actions aria-haspopup=menu onclick="cur=this.closest('tr');mn.hidden=false">⋯</button></td></tr>
    <tr><td>Lyra</td><td>Running</td><td><button aria-label=Actions aria-haspopup=menu onclick="cur=this.closest('tr');mn.hidden=false">⋯</button></td></tr>
    </tbody></table>
    <div id=mn role=menu hidden style="position:fixed;left:240px;top:120px;background:#fff;border:1px solid"><button role=menuitem onclick="cur.cells[1].textContent='Paused';mn.hidden=true">Pause</button></div><script>let cur</script>
  literal:
    - Click Actions in the "Lyra" row
    - Click Pause
    - The State column of the "Lyra" row is "Paused"
  free:
    - Pause Lyra from its actions menu
    - Lyra is paused while Orion keeps running.
- id: clock-keeps-ticking
  page: "<h1>Auction</h1><p>Ends in <span id=cl>900</span> s</p><p>Highest bid: <b id=out>$60</b></p><button onclick=\"request(200,200).then(()=>out.textContent='$65')\">Raise bid</button><script>setInterval(()=>cl.textContent--,1000)</script>"
  literal:
    - Click "Raise bid"
    - The "Highest bid" is $65
  free:
    - Raise the bid
    - The top bid is now $65.
- id: button-redrawn-by-framework
  page: "<h1>Seats</h1><div id=app></div><script>let n=1;function draw(){app.innerHTML='<p>Seats: <b>'+n+'</b></p><button onclick=\"n++;draw()\">Add seat</button>'}draw()</script>"
  literal:
    - Click "Add seat" 3 times
    - The Seats is 4
  free:
    - Add three more seats
    - That makes 4 seats.
- id: sizes-in-mixed-units
  page: |-
    <h1>Uploads</h1><table class="table">
    <thead><tr><th>File</th><th>Size</th></tr></thead>
    <tbody id=tb>
    <tr><td>icon.svg</td><td>900 B</td></tr>
    <tr><td>cv.pdf</td><td>84 KB</td></tr>
    <tr><td>talk.mp3</td><td>12 MB</td></tr>
    <tr><td>film.mov</td><td>1.4 GB</td></tr>
    </tbody></table>
  literal:
    - The Size column is sorted in ascending order
  free:
    - The files go from smallest to largest.
- id: empty-state-after-last-delete
  page: <h1>Reminders</h1><ul><li>Water the ferns <button onclick="const li=this.parentNode;li.style.transition='opacity .4s';li.style.opacity=0;setTimeout(()=>{li.remove();out.textContent='Nothing to do'},450)">Done</button></li></ul><p id=out></p>
  literal:
    - Click Done
    - '"Water the ferns" is not shown'
  free:
    - Mark the fern reminder as done
    - It disappears, and the page says that there is nothing to do.
- id: web-component-field
  page: <h1>Library</h1><x-field></x-field><p id=out></p><script>customElements.define('x-field',class extends HTMLElement{connectedCallback(){const r=this.attachShadow({mode:'open'});r.innerHTML='<label for=i>Card number</label> <input id=i>';r.lastChild.onkeydown=e=>{if(e.key=='Enter')out.textContent='Loans for card '+e.target.value}}})</script>
  literal:
    - Type 55012 into the "Card number" field
    - Press Enter
    - '"Loans for card 55012" is shown'
  free:
    - Enter the card number 55012 and hit Enter
    - The loans for card 55012 come up.
- id: tooltip-on-hover
  page: <style>.tip{display:none}button:hover+.tip{display:block}</style><h1>Fees</h1><button>Service fee</button><div class=tip role=tooltip>Covers support and insurance</div>
  literal:
    - Hover over "Service fee"
    - '"Covers support and insurance" is shown'
  free:
    - Point at Service fee
    - A tooltip explains that it covers support and insurance.
