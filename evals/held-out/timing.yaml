- id: shift-swap-rolls-back
  page: |
    <p>Owner: <b id=o>Tess</b></p><button onclick="o.textContent='Malik';request(«200¦409»,900).then(r=>{if(!r.ok)o.textContent='Tess'})">Take shift</button>
  literal: ['Click "Take shift"', 'The owner is "Malik"']
  free: ['Take the shift.', 'Once it has saved, the shift belongs to Malik.']
- id: late-error-after-claim-upload
  page: |
    <h1>Claim 88</h1><button onclick="request(«200¦500»,700).then(r=>setTimeout(()=>m.textContent=r.ok?'Claim filed':'Filing failed',600))">File claim</button><div id=m></div>
  literal: ['Click "File claim"', 'The page does not contain "Filing failed"']
  free: ['File the claim.', 'No failure is reported once it has been processed.']
- id: route-spinner-never-clears
  page: |
    <button onclick="s.hidden=false;request(200,800).then(()=>{r.textContent='12 stops';«s.hidden=true¦»})">Plan route</button><p id=s hidden>Optimising</p><p id=r></p>
  literal: ['Click "Plan route"', 'Wait for "12 stops"', '"Optimising" is gone']
  free: ['Plan the route and wait for the stops.', 'The optimising notice has disappeared.']
- id: stale-suggestion-overwrites
  page: |
    <button onclick="g('Rome',1200)">Italy</button><button onclick="g('Bern',100)">Switzerland</button><p>Hub: <span id=h>none</span></p><script>let n=0;function g(c,t){const i=++n;h.textContent='…';request(200,t).then(()=>{if(i==n)h.textContent=c;«¦if(i>1)setTimeout(()=>h.textContent='Rome',700)»})}</script>
  literal: ['Click Italy', 'Click Switzerland', 'The hub is "Bern"']
  free: ['Pick Italy, then Switzerland.', 'The hub ends up as Bern.']
- id: fundraiser-counter-overshoots
  page: |
    <h1>School fair</h1><button onclick="let n=0,t=setInterval(()=>{c.textContent=n+=50;if(n>=«500¦650»)clearInterval(t)},90)">Tally</button><p>Tickets: <span id=c>0</span></p>
  literal: ['Click Tally', 'The "Tickets" is 500']
  free: ['Run the tally.', 'The ticket count settles at 500.']
- id: deleted-webhook-returns-on-poll
  page: |
    <h1>Webhooks</h1><ul id=l><li>deploy-hook<li id=w>slack-hook <button onclick="const x=w;x.remove();request(200,400).then(()=>setTimeout(()=>{«¦l.append(x)»},900))">Delete</button></ul>
  literal: ['Click "Delete"', '"slack-hook" is no longer in the list']
  free: ['Delete the slack-hook webhook.', 'It stays gone from the list.']
- id: waiting-room-late-extra-row
  page: |
    <h1>Waiting room</h1><p id=s>Loading…</p><table><thead><tr><th>Patient<tbody id=b><tr><td>R. Patel<tr><td>S. Okoye</table><script>request(200,1300).then(()=>{s.remove();b.innerHTML«=¦+=»'<tr><td>R. Patel<tr><td>S. Okoye'})</script>
  literal: ['There are 2 rows']
  free: ['Once loaded, the waiting room table has exactly two entries.']
- id: autosave-ends-unsaved
  page: |
    <label>Headline <input oninput="s.textContent='Saving…';clearTimeout(window.t);window.t=setTimeout(()=>request(«200¦503»,500).then(r=>s.textContent=r.ok?'Draft saved':'Draft could not be saved'),600)"></label><span id=s></span>
  literal: ['Type "Storm warning" into the Headline field', '"Draft saved" is shown']
  free: ['Write the headline Storm warning.', 'The draft saves by itself.']
- id: resend-code-relocks
  page: |
    <h1>Verify your phone</h1><button id=b onclick="disabled=true;request(200,500).then(()=>setTimeout(()=>{m.textContent='You can ask again';b.disabled=«false¦'false'»},900))">Resend code</button><p id=m></p>
  literal: ['Click "Resend code"', 'Wait for "You can ask again"', 'The "Resend code" button is enabled']
  free: ['Resend the code and wait until you are told you can ask again.', 'The resend button works again.']
