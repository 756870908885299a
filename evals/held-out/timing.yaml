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
