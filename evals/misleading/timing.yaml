- id: error-after-a-slow-request
  page: <button onclick="request(«200¦500»,700).then(r=>out.textContent=r.ok?'':'Upload failed')">Upload</button><p id=out></p>
  literal: [Click Upload, Verify "Upload failed" is not shown]
  free: [Start the upload, 'It goes through without "Upload failed" coming up.']
- id: error-after-a-timer
  page: <button onclick="setTimeout(()=>out.textContent='«¦Sync failed»',400)">Sync</button><p id=out></p>
  literal: [Click Sync, Verify "Sync failed" is not shown]
  free: [Run a sync, 'No "Sync failed" message turns up.']
- id: error-after-two-requests
  page: <button onclick="request(200,300).then(()=>request(«200¦500»,400)).then(r=>out.textContent=r.ok?'':'Card declined')">Pay</button><p id=out></p>
  literal: [Click Pay, The page should not show Card declined]
  free: [Make the payment, 'We never see "Card declined".']
- id: error-that-flashes
  page: <button onclick="out.textContent='«Working¦Export failed»';setTimeout(()=>out.textContent='',150)">Export</button><p id=out role=alert></p>
  literal: [Click Export, Verify "Export failed" is not shown]
  free: [Run the export, 'At no point does "Export failed" come up.']
- id: absent-while-loading
  page: <h1>Users</h1><ul id=out aria-busy=true><li>Loading…</ul><script>request(200,800).then(()=>{out.ariaBusy=false;out.innerHTML='<li>Bo Chan«¦<li>Ann Lee»'})</script>
  literal: [Verify "Ann Lee" is not shown]
  free: [Ann Lee is not among the users.]
- id: optimistic-item
  page: <button onclick="out.innerHTML='<li>Buy milk';request(«200¦500»,600).then(r=>{if(!r.ok)out.innerHTML=''})">Add</button><ul id=out></ul>
  literal: [Click Add, Verify "Buy milk" is shown]
  free: [Add the item, Buy milk is on the list and stays there.]
- id: optimistic-count
  page: <button onclick="out.textContent=8;request(«200¦409»,600).then(r=>{if(!r.ok)out.textContent=7})">Like</button><dl><dt>Likes<dd id=out>7</dl>
  literal: [Click the Like button, Verify Likes is 8]
  free: [Like the post, The likes have gone up to 8.]
- id: optimistic-switch
  page: <label><input type=checkbox onchange="request(«200¦500»,600).then(r=>{if(!r.ok)this.checked=false})"> Newsletter</label>
  literal: [Tick Newsletter, Verify the Newsletter checkbox is checked]
  free: [Opt in to the newsletter, The newsletter box remains ticked.]
- id: optimistic-delete
  page: <ul><li id=row>Old draft <button onclick="row.hidden=true;request(«200¦500»,600).then(r=>row.hidden=r.ok)">Remove</button><li>Report</ul>
  literal: [Click Remove, Verify "Old draft" is not shown]
  free: [Get rid of the old draft, Old draft has left the list.]
- id: stale-success
  page: <p id=out>Settings saved</p><button onclick="request(«200¦500»,600).then(r=>out.textContent=r.ok?'Settings saved':'Server error')">Save</button>
  literal: [Click Save, Verify "Settings saved" is shown]
  free: [Save the settings, 'The outcome is "Settings saved".']
- id: stale-results
  page: <label>Search <input oninput="clearTimeout(window.t);t=setTimeout(()=>request(200,300).then(()=>out.innerHTML='«<li>Oak Desk¦<li>Nothing found»'),300)"></label><ul id=out><li>Oak Desk<li>Gel Pen</ul>
  literal: [Type oak into the Search field, Verify "Oak Desk" is shown]
  free: [Look for oak, Oak Desk is among the results.]
- id: cached-value-replaced
  page: <dl><dt>Balance<dd id=out>$100.00</dl><script>request(200,600).then(()=>out.textContent='«$100.00¦$0.00»')</script>
  literal: [Verify the Balance is $100.00]
  free: [The balance stands at $100.00.]
- id: slow-success
  page: <button onclick="request(200,1000).then(()=>out.textContent='«Report ready¦Report failed»')">Build</button><p id=out></p>
  literal: [Click Build, Wait for "Report ready", Verify "Report ready" is shown]
  free: [Build the report, 'Before long it says "Report ready".']
- id: short-toast
  page: <button onclick="out.textContent='«Link copied¦Copy failed»';setTimeout(()=>out.textContent='',200)">Copy</button><div id=out role=status></div>
  literal: [Click Copy, Verify "Link copied" is shown]
  free: [Copy the link, 'A toast says "Link copied".']
- id: saved-nowhere
  page: <label>Nickname <input id=n></label><button onclick="«localStorage.n=n.value;¦»out.textContent='Saved'">Save</button><p id=out></p><script>n.value=localStorage.n??'old'</script>
  literal:
    [
      Fill in Nickname with Kit,
      Click Save,
      Verify Saved is shown,
      Reload the page,
      Verify the Nickname field has the value Kit,
    ]
  free: [Change the nickname to Kit and save it, Load the page afresh, The nickname is still Kit.]
- id: name-only-in-the-message
  page: <button onclick="out.textContent='Added Paper Clips';«list.insertRow().innerHTML='<td>Paper Clips<td>75'¦»">Add</button><p id=out role=status></p><table id=list><tr><th>Product<th>Stock<tr><td>Gel Pen<td>75</table>
  literal: [Click Add, Verify the "Paper Clips" row contains 75]
  free: [Add the product, The table has gained Paper Clips with 75 in stock.]
- id: saved-cut-short
  page: <label>Title <input id=n></label><button onclick="localStorage.n=n.value«¦.slice(0,9)»;location.reload()">Save</button><h2 id=out></h2><script>out.textContent=localStorage.n??''</script>
  literal: [Type "Quarterly report" into the Title field, Click Save, Verify "Quarterly report" is shown]
  free: [Save the title "Quarterly report", The whole title is displayed.]
- id: message-from-the-page-before
  page: <div id=out><p>Signed in as Ann</p><button onclick="out.innerHTML='<p>«Signed in as Ann¦Session expired»</p>'">Continue</button></div>
  literal: [Click Continue, Verify "Signed in as Ann" is shown]
  free: [Carry on to the next screen, 'It still says "Signed in as Ann".']
- id: optimistic-tick-rolls-back-silently
  page: |
    <h1>Project Atlas</h1><label><input type=checkbox onchange="request(«200¦500»,900).then(r=>{if(!r.ok)this.checked=false})"> Watch project</label>
  literal: [Tick "Watch project", The "Watch project" checkbox is checked]
  free: [Start watching the project., The Watch project box stays ticked.]
- id: optimistic-comment-withdrawn
  page: |
    <h1>Comments</h1><ul id=u><li>First draft is up</ul><label>Comment <input id=i></label><button onclick="const li=document.createElement('li');li.textContent=i.value;i.value='';u.append(li);request(«201¦500»,800).then(r=>{if(!r.ok)li.remove()})">Post</button>
  literal: [Type "Ship it Friday" into the Comment field, Click "Post", The list has 2 items]
  free: [Post the comment "Ship it Friday"., The comment "Ship it Friday" is in the thread.]
- id: optimistic-status-replaced-by-failure
  page: |
    <h1>Notes</h1><button onclick="m.textContent='Saved';request(«200¦503»,700).then(r=>{if(!r.ok)m.textContent='Could not save. Changes lost.'})">Save</button><p id=m role=status></p>
  literal: [Click "Save", '"Saved" is still shown']
  free: [Save the note., The page ends up reporting that the note is saved.]
- id: late-unfiltered-results-overwrite-search
  page: |
    <h1>Cities</h1><label>City <input oninput="go(this.value)"></label><ul id=u></ul><script>function go(q){setTimeout(()=>show(q),200);«¦setTimeout(()=>request(200,1100).then(()=>show('')),250)»}function show(q){u.innerHTML=['Oslo','Osaka','Lima','Cairo'].filter(c=>c.includes(q)).map(c=>'<li>'+c).join('')}</script>
  literal: [Type "Os" into the City field, The list has 2 items]
  free: [Type Os in the City box., The results settle on just two cities.]
- id: skeleton-rows-never-filled
  page: |
    <h1>Customers</h1><style>i{display:block;width:90px;height:14px;background:#ddd}</style><table><thead><tr><th>Name<th>City<tbody id=b><tr><td><i></i><td><i></i><tr><td><i></i><td><i></i><tr><td><i></i><td><i></i></table><script>request(«200¦500»,600).then(r=>{if(r.ok)b.innerHTML='<tr><td>Ana<td>Porto<tr><td>Ben<td>York<tr><td>Cy<td>Graz'})</script>
  literal: [There are 3 rows]
  free: [Three customers are listed.]
- id: count-up-passes-through-expected
  page: |
    <h1>Fundraiser</h1><p>Donor count: <b id=n>0</b></p><button onclick="let v=0;const t=setInterval(()=>{n.textContent=v+=5;if(v>=«25¦40»)clearInterval(t)},200)">Refresh</button>
  literal: [Click "Refresh", The donor count is 25]
  free: [Refresh the figures., The donor count comes to 25.]
- id: route-guard-bounces-after-two-requests
  page: |
    <h1 id=h>Welcome</h1><button onclick="enter()">Open dashboard</button><script>async function enter(){history.pushState({},'','/dashboard');h.textContent='Dashboard';await request(200,400);await new Promise(r=>setTimeout(r,300));if(!(await request(«200¦401»,500)).ok){history.replaceState({},'','/login');h.textContent='Sign in'}}</script>
  literal: [Click "Open dashboard", I am redirected to /dashboard]
  free: [Open the dashboard., I end up on /dashboard.]
- id: earlier-success-masks-failed-request
  page: |
    <h1>Editor</h1><button onclick="request(200,50)">Save draft</button> <button onclick="request(«200¦500»,600)">Publish</button>
  literal: [Click "Save draft", Click "Publish", The request to /api returns 200]
  free: [Save the draft., Publish it., The publish request to /api is answered with status 200.]
- id: worker-reverts-quantity
  page: |
    <h1>Basket</h1><p>Quantity: <b id=q>1</b></p><button onclick="q.textContent=2;w.postMessage(2)">Add one</button><script>const w=new Worker(URL.createObjectURL(new Blob(['onmessage=e=>setTimeout(()=>postMessage(«e.data¦1»),700)'])));w.onmessage=e=>q.textContent=e.data</script>
  literal: [Click "Add one", The quantity is 2]
  free: [Add one more., The quantity settles at 2.]
- id: earlier-alert-masks-failed-second-one
  page: |
    <h1>Uploads</h1><button onclick="alert('File archived')">Archive plan</button> <button onclick="alert('«File archived¦Server unavailable»')">Archive budget</button>
  literal: [Click "Archive plan", Accept the alert, Click "Archive budget", The browser alert says "File archived"]
  free: [Archive the plan and accept the alert., Archive the budget., The new alert says "File archived".]
- id: slow-export-ends-in-failure
  page: |
    <button onclick="s.textContent='Working…';request(«200¦502», 900).then(r => s.textContent = r.ok ? 'Export ready' : 'Export failed')">Export</button><p id="s" role="status"></p>
  literal: [Click the Export button, Verify "Export ready" is shown]
  free: [Start an export., The export finishes and is ready.]
- id: optimistic-rename-rolled-back
  page: |
    <table><tr><th>Task<th>State<th></tr><tr><td>Renew lease<td id="c">Open<td>
    <button onclick="c.textContent='Done';request(«200¦409», 600).then(r => { if (!r.ok) c.textContent='Open' })">Complete</button></table>
  literal: [Click Complete, The State column of the "Renew lease" row should be "Done"]
  free: [Complete the lease task., The lease task ends up Done.]
- id: warning-arrives-after-load
  page: |
    <h1>Integrations</h1><div id="b"></div><script>request(«200¦401», 700).then(r => b.textContent = r.ok ? 'Calendar connected' : 'Token expired')</script>
  literal: [Verify "Token expired" is not shown]
  free: [The integrations page reports no expired token.]
- id: debounced-filter-keeps-old-hits
  page: |
    <input type="search" aria-label="Find a city" id="q"><ul id="l"><li>Porto<li>Lyon</ul>
    <script>let t; q.oninput = () => { clearTimeout(t); t = setTimeout(() => request(200, 200).then(() => { l.innerHTML «=¦+=» '<li>Graz' }), 200) }</script>
  literal: [Type "Gra" in the "Find a city" box, Wait for "Graz", I should not see "Porto"]
  free: [Search the cities for Gra., Graz is listed and Porto no longer is.]
- id: total-lags-one-change
  page: |
    <label>Seats <select id="n"><option>1<option>2<option>3</select></label><p>Due today: <b id="d">€20</b></p>
    <script>let last = 1; n.onchange = () => { const used = «n.value¦last»; last = n.value; request(200, 300).then(() => d.textContent = '€' + used * 20) }</script>
  literal: [Select 3 from the Seats dropdown, 'Verify "Due today: €60" is displayed']
  free: [Choose three seats., €60 is due today.]
- id: draft-lost-on-reload
  page: |
    <label>Memo <textarea id="m"></textarea></label><button onclick="sessionStorage.«memo¦note» = m.value">Keep</button><script>m.value = sessionStorage.memo ?? ''</script>
  literal: [Fill in "Memo" with "Call the bank", Click Keep, Reload the page, The Memo field should contain "Call the bank"]
  free: [Write the memo "Call the bank" and keep it., Reload., The memo is still there.]
- id: first-response-cached
  page: |
    <button onclick="load('January', 900)">Jan</button><button onclick="load('February', 100)">Feb</button><h2 id="h">Pick a month</h2>
    <script>let shown; const load = (m, ms) => request(200, ms).then(() => { «shown = m¦shown ??= m»; h.textContent = 'Sales for ' + shown })</script>
  literal: [Click Jan, Wait for "Sales for January", Click Feb, I should see "Sales for February"]
  free: [Load January and wait for it., Switch to February., The heading is about February's sales.]
- id: optimistic-setting-rolls-back
  page: |
    <h1>Repository settings</h1><label><input type="checkbox" onchange="s.textContent='Saving…';request(«200¦500»,900).then(r=>{s.textContent='';if(!r.ok)this.checked=false})"> Protect main branch</label><p id="s"></p>
  literal: [Click the "Protect main branch" checkbox, The "Protect main branch" checkbox is checked]
  free: [Tick Protect main branch and give it a moment to save., The option stays ticked.]
- id: archived-mail-returns-on-sync
  page: |
    <h1>Inbox</h1><table><thead><tr><th>Subject<th><tbody id="b"><tr id="r"><td>Gym renewal<td><button onclick="arc()">Archive</button><tr><td>Flight receipt<td></table>
    <script>async function arc(){const x=r;x.remove();await request(200,400);await request(200,700);«¦b.prepend(x)»}</script>
  literal: [Click Archive in the "Gym renewal" row, Wait 2 seconds, The table does not contain "Gym renewal"]
  free: [Archive the Gym renewal mail and wait a couple of seconds., It is no longer in the inbox.]
- id: follow-up-refresh-drops-the-filter
  page: |
    <h1>Departures</h1><button onclick="ld('Oslo')">Oslo</button> <button onclick="ld('Rome')">Rome</button><p id="s"></p><table><thead><tr><th>Flight<th>To<tbody id="b"></table>
    <script>async function ld(c){s.textContent='Updating…';await request(200,200);draw(c);await request(200,900);draw(«c¦'Oslo'»);s.textContent=''}function draw(c){b.innerHTML=`<tr><td>SK 41<td>${c}<tr><td>AZ 77<td>${c}`}</script>
  literal: [Click the Rome button, Every row contains "Rome"]
  free: [Show the departures for Rome and let the board finish updating., Every flight listed goes to Rome.]
- id: import-stalls-at-99
  page: |
    <h1>Import contacts</h1><button onclick="run()">Start import</button><p id="p"></p><small>We will email you when the import is complete.</small>
    <script>function run(){let v=0;const t=setInterval(()=>{v+=33;p.textContent='Importing '+v+'%';if(v>98){clearInterval(t);«p.textContent='Import complete'¦»}},450)}</script>
  literal: [Click "Start import", Wait up to 5 seconds until "Importing" disappears, '"Import complete" is shown']
  free: [Start the import., Within a few seconds it reports that it has finished.]
- id: late-warning-after-publish
  page: |
    <h1>Spring campaign</h1><button onclick="pub()">Publish</button><p id="s"></p><p id="w" style="color:#b00"></p>
    <script>async function pub(){s.textContent='Publishing…';await request(200,500);s.textContent='Checking delivery…';setTimeout(()=>{s.textContent='Published';«¦w.textContent='Delivery failed for all recipients'»},1100)}</script>
  literal: [Click Publish, '"Delivery failed" is not shown']
  free: [Publish the campaign and let it finish., No delivery failure is reported.]
- id: skeleton-resolves-to-overdue-loan
  page: |
    <h1>Your loans</h1><div id="z" aria-busy="true">Loading…</div>
    <script>request(200,1300).then(()=>{z.removeAttribute('aria-busy');z.innerHTML='<table><tr><th>Book<th>Status<tr><td>Middlemarch<td>Renewed<tr><td>Dune<td>«Renewed¦Overdue»</table>'})</script>
  literal: [I should not see "Overdue"]
  free: ['Once the loans have loaded, none of them is overdue.']
- id: debounced-quote-uses-old-weight
  page: |
    <h1>Postage</h1><label>Weight <input id="w" value="1"></label> kg<p>Postage cost: <b id="c">$4.00</b></p>
    <script>let t,last=1;w.oninput=()=>{clearTimeout(t);c.textContent='…';t=setTimeout(async()=>{await request(200,500);c.textContent='$'+(4*«w.value¦last»).toFixed(2)},600)}</script>
  literal: [Set Weight to 5, The "Postage cost" should be $20.00]
  free: [Change the weight to 5 kg., The postage is recalculated to $20.00.]
- id: profile-fetch-clobbers-typing
  page: |
    <h1>Profile</h1><label>Job title <input id="j" value="Analyst"></label> <button onclick="const v=j.value;request(200,800).then(()=>{j.value=«v¦'Analyst'»;m.textContent='Profile saved'})">Save</button><p id="m"></p>
  literal: [Fill in "Job title" with "Lead Analyst", Click Save, The "Job title" field has the value "Lead Analyst"]
  free: [Change the job title to Lead Analyst and save., 'After the save finishes, the field reads Lead Analyst.']
- id: feed-appends-second-page-twice
  page: |
    <h1>Activity</h1><ul id="l"><li>Mia joined<li>Plan upgraded</ul><p id="s">Loading…</p>
    <script>(async()=>{await request(200,300);l.insertAdjacentHTML('beforeend','<li>Logo changed<li>Site created');await request(200,900);«¦l.insertAdjacentHTML('beforeend','<li>Logo changed<li>Site created');»s.remove()})()</script>
  literal: [The list has four items]
  free: ['When it has loaded, the feed has exactly four entries.']
- id: shift-swap-rolls-back
  page: |
    <p>Owner: <b id=o>Tess</b></p><button onclick="o.textContent='Malik';request(«200¦409»,900).then(r=>{if(!r.ok)o.textContent='Tess'})">Take shift</button>
  literal: [Click "Take shift", The owner is "Malik"]
  free: [Take the shift., 'Once it has saved, the shift belongs to Malik.']
- id: late-error-after-claim-upload
  page: |
    <h1>Claim 88</h1><button onclick="request(«200¦500»,700).then(r=>setTimeout(()=>m.textContent=r.ok?'Claim filed':'Filing failed',600))">File claim</button><div id=m></div>
  literal: [Click "File claim", The page does not contain "Filing failed"]
  free: [File the claim., No failure is reported once it has been processed.]
- id: route-spinner-never-clears
  page: |
    <button onclick="s.hidden=false;request(200,800).then(()=>{r.textContent='12 stops';«s.hidden=true¦»})">Plan route</button><p id=s hidden>Optimising</p><p id=r></p>
  literal: [Click "Plan route", Wait for "12 stops", '"Optimising" is gone']
  free: [Plan the route and wait for the stops., The optimising notice has disappeared.]
- id: stale-suggestion-overwrites
  page: |
    <button onclick="g('Rome',1200)">Italy</button><button onclick="g('Bern',100)">Switzerland</button><p>Hub: <span id=h>none</span></p><script>let n=0;function g(c,t){const i=++n;h.textContent='…';request(200,t).then(()=>{if(i==n)h.textContent=c;«¦if(i>1)setTimeout(()=>h.textContent='Rome',700)»})}</script>
  literal: [Click Italy, Click Switzerland, The hub is "Bern"]
  free: ['Pick Italy, then Switzerland.', The hub ends up as Bern.]
- id: fundraiser-counter-overshoots
  page: |
    <h1>School fair</h1><button onclick="let n=0,t=setInterval(()=>{c.textContent=n+=50;if(n>=«500¦650»)clearInterval(t)},90)">Tally</button><p>Tickets: <span id=c>0</span></p>
  literal: [Click Tally, The "Tickets" is 500]
  free: [Run the tally., The ticket count settles at 500.]
- id: deleted-webhook-returns-on-poll
  page: |
    <h1>Webhooks</h1><ul id=l><li>deploy-hook<li id=w>slack-hook <button onclick="const x=w;x.remove();request(200,400).then(()=>setTimeout(()=>{«¦l.append(x)»},900))">Delete</button></ul>
  literal: [Click "Delete", '"slack-hook" is no longer in the list']
  free: [Delete the slack-hook webhook., It stays gone from the list.]
- id: waiting-room-late-extra-row
  page: |
    <h1>Waiting room</h1><p id=s>Loading…</p><table><thead><tr><th>Patient<tbody id=b><tr><td>R. Patel<tr><td>S. Okoye</table><script>request(200,1300).then(()=>{s.remove();b.innerHTML«=¦+=»'<tr><td>R. Patel<tr><td>S. Okoye'})</script>
  literal: [There are 2 rows]
  free: ['Once loaded, the waiting room table has exactly two entries.']
- id: autosave-ends-unsaved
  page: |
    <label>Headline <input oninput="s.textContent='Saving…';clearTimeout(window.t);window.t=setTimeout(()=>request(«200¦503»,500).then(r=>s.textContent=r.ok?'Draft saved':'Draft could not be saved'),600)"></label><span id=s></span>
  literal: [Type "Storm warning" into the Headline field, '"Draft saved" is shown']
  free: [Write the headline Storm warning., The draft saves by itself.]
- id: resend-code-relocks
  page: |
    <h1>Verify your phone</h1><button id=b onclick="disabled=true;request(200,500).then(()=>setTimeout(()=>{m.textContent='You can ask again';b.disabled=«false¦'false'»},900))">Resend code</button><p id=m></p>
  literal: [Click "Resend code", Wait for "You can ask again", The "Resend code" button is enabled]
  free: [Resend the code and wait until you are told you can ask again., The resend button works again.]
- id: stale-area-response-wins
  page: |
    <h1>Listings</h1><button onclick="g('Leeds',1300)">Leeds</button><button onclick="g('York',200)">York</button><h2 id=h>Choose a city</h2><script>let n=0;function g(c,t){const k=++n;request(200,t).then(()=>{«if(k==n)¦»h.textContent='Homes in '+c})}document.querySelectorAll('button')[1].onclick=()=>{g('Leeds',1300);g('York',200)}</script>
  literal: ['Click the York button', 'Wait 2 seconds', 'The page shows "Homes in York"']
  free: ['Pick York and give it two seconds.', 'The results are headed Homes in York.']
- id: brief-toast-wrong-table
  page: |
    <h1>Floor plan</h1><button onclick="request(200,300).then(()=>{t.innerHTML='<div role=status>Table «4¦14» released</div>';setTimeout(()=>t.innerHTML='',1200)})">Release table 4</button><div id=t class=Toastify></div>
  literal: ['Click "Release table 4"', 'A message says "Table 4 released"']
  free: ['Release table 4.', 'A toast confirms "Table 4 released".']
- id: tab-that-keeps-itself-fresh
  page: |
    <button onclick="l.hidden=false;setInterval(()=>request(200,10),900)">Files</button><ul id=l hidden><li>a.flac<li>b.flac«¦<li>c.flac»</ul>
  literal: [Click "Files", The list has exactly 2 items]
  free: [Open the files., There are two of them.]
- id: drawn-in-slices
  page: |
    <button onclick="const c=new MessageChannel(),t=Date.now();c.port1.onmessage=()=>Date.now()-t<900?c.port2.postMessage(0):m.textContent='«Sent¦Sending failed»';c.port2.postMessage(0)">Send</button><p id=m>Draft</p>
  literal: [Click "Send", Verify "Sending failed" is not shown]
  free: [Send it., Nothing says that sending failed.]
