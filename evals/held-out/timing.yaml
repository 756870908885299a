- id: optimistic-guest-rolled-back
  page: |
    <h1>Guest list</h1><label>Guest <input id=g></label><button onclick="const i=document.createElement('li');i.textContent=g.value;g.value='';l.append(i);request(«200¦409»,900).then(r=>r.ok||i.remove())">Add</button><ul id=l><li>Noor Aziz</ul>
  literal: ['Type "Colm Byrne" into the Guest field', 'Click Add', 'The list contains "Colm Byrne"']
  free: ['Add Colm Byrne as a guest.', 'He stays on the guest list once saving has finished.']

- id: late-payment-failure-banner
  page: |
    <h1>Pay your bill</h1><button onclick="m.textContent='Thank you';request(«200¦402»,700).then(r=>setTimeout(()=>{if(!r.ok)e.textContent='Payment declined'},700))">Pay now</button><p id=m></p><div id=e role=alert></div>
  literal: ['Click "Pay now"', 'The page does not contain "Payment declined"']
  free: ['Pay the bill.', 'No "Payment declined" message comes up.']

- id: stale-area-response-wins
  page: |
    <h1>Listings</h1><button onclick="g('Leeds',1300)">Leeds</button><button onclick="g('York',200)">York</button><h2 id=h>Choose a city</h2><script>let n=0;function g(c,t){const k=++n;request(200,t).then(()=>{«if(k==n)¦»h.textContent='Homes in '+c})}document.querySelectorAll('button')[1].onclick=()=>{g('Leeds',1300);g('York',200)}</script>
  literal: ['Click the York button', 'Wait 2 seconds', 'The page shows "Homes in York"']
  free: ['Pick York and give it two seconds.', 'The results are headed Homes in York.']

- id: steps-counter-overshoots
  page: |
    <h1>Today</h1><button onclick="let v=0;const t=setInterval(()=>{v+=500;s.textContent=v;if(v«>=¦>»6000)clearInterval(t)},70)">Sync watch</button><p>Step count: <b id=s>0</b></p>
  literal: ['Click "Sync watch"', 'The step count is 6000']
  free: ['Sync the watch.', 'The step count settles at 6000.']

- id: certificate-spinner-never-ends
  page: |
    <h1>Birth certificate</h1><button onclick="s.hidden=false;request(200,1100).then(()=>{k.hidden=false;s.hidden=«true¦false»})">Prepare copy</button><p id=s hidden>Preparing your copy</p><a id=k hidden href=#c>Open copy</a>
  literal: ['Click "Prepare copy"', 'Wait for "Open copy"', '"Preparing your copy" is no longer shown']
  free: ['Ask for a copy to be prepared and wait for the Open copy link.', 'The "Preparing your copy" note has gone.']

- id: archived-lead-returns-on-refresh
  page: |
    <h1>Leads</h1><ul id=l><li><span>Garnet Co</span> <button>Archive</button><li><span>Ibis Print</span> <button>Archive</button></ul><script>l.onclick=e=>{const old=l.innerHTML;e.target.parentNode.remove();const now=l.innerHTML;request(200,400).then(()=>request(200,900)).then(()=>l.innerHTML=«now¦old»)}</script>
  literal: ['Click Archive for Ibis Print', 'I should not see "Ibis Print"']
  free: ['Archive Ibis Print.', 'It leaves the list and does not come back.']

- id: brief-toast-wrong-table
  page: |
    <h1>Floor plan</h1><button onclick="request(200,300).then(()=>{t.innerHTML='<div role=status>Table «4¦14» released</div>';setTimeout(()=>t.innerHTML='',1200)})">Release table 4</button><div id=t class=Toastify></div>
  literal: ['Click "Release table 4"', 'A message says "Table 4 released"']
  free: ['Release table 4.', 'A toast confirms "Table 4 released".']

- id: late-page-adds-extra-row
  page: |
    <h1>Today's viewings</h1><table><thead><tr><th>Time<th>Client</thead><tbody id=b><tr><td>09:00<td>Ms Kaur<tr><td>11:00<td>Mr Dunn</table><p id=s>Loading…</p><script>request(200,1200).then(()=>{b.innerHTML«=¦+=»'<tr><td>09:00<td>Ms Kaur<tr><td>11:00<td>Mr Dunn';s.remove()})</script>
  literal: ['There are 2 rows']
  free: ['Once loaded, the table holds exactly two viewings.']

- id: debounced-format-eats-digit
  page: |
    <h1>Direct debit</h1><label>Sort code <input id=s oninput="clearTimeout(window.t);window.t=setTimeout(()=>s.value=s.value.replace(/\D/g,'').slice(0,«6¦5»),800)"></label><p>Six digits, such as 204511</p>
  literal: ['Type 204511 into the "Sort code" field', 'The "Sort code" field has the value "204511"']
  free: ['Type 204511 as the sort code.', 'A moment later the box still holds 204511.']
