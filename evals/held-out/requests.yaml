- id: optimistic-comment-rolled-back
  page: <h1>Discussion</h1><ul id=ul><li>Looks good to me</li></ul><label>Comment <input id=cm></label><button onclick="const li=document.createElement('li');li.textContent=cm.value;cm.value='';ul.append(li);request(«201¦503»,1200).then(r=>r.ok||li.remove())">Post</button>
  literal:
    - Type "Ship it on Friday" into the Comment field
    - Click Post
    - Wait 2 seconds
    - '"Ship it on Friday" is still shown'
  free:
    - Post the comment "Ship it on Friday"
    - My comment stays in the discussion.
- id: late-warning
  page: <h1>Import</h1><button onclick="out.textContent='Checking…';request(200,2200).then(()=>out.textContent='«Check finished¦Check finished. Duplicate rows found»')">Check file</button><p id=out></p>
  literal:
    - Click "Check file"
    - '"Duplicate rows" is not shown'
  free:
    - Check the file
    - No duplicates are reported.
- id: older-response-wins
  page: |-
    <h1>Exchange</h1><p>Rate: <span id=out>none</span></p>
    <script>let last;function rate(t,ms){last=t;request(200,ms).then(()=>{«if(last==t)¦»out.textContent=t})}function both(){rate('USD 1.08',1500);rate('JPY 163.20',100)}</script><button onclick="both()">Use my home currency</button>
  literal:
    - Click "Use my home currency"
    - Wait 2 seconds
    - The Rate is "JPY 163.20"
  free:
    - Switch to my home currency and give it 2 seconds
    - The rate shown is JPY 163.20.
- id: skeleton-then-blocked-user
  page: |-
    <h1>Active members</h1><div id=box aria-busy=true><div class=skeleton style="height:60px;background:#eee"></div></div>
    <script>request(200,1800).then(()=>{box.ariaBusy=false;box.innerHTML='<ul><li>Ana Ruiz<li>«Joel Kim¦Victor Stahl»<li>Wen Li</ul>'})</script>
  literal:
    - '"Victor Stahl" is not shown'
  free:
    - Victor Stahl is not among the active members.
- id: button-never-recovers
  page: <h1>Verify</h1><button onclick="this.disabled=true;request(429,600).then(()=>{out.textContent='Too many attempts';«this.disabled=false¦»})">Resend code</button><p id=out role=alert></p>
  literal:
    - Click "Resend code"
    - Wait for "Too many attempts"
    - The "Resend code" button is enabled
  free:
    - Ask for the code again
    - Wait until it complains of too many attempts
    - The resend button can be used again.
- id: job-ends-badly
  page: |-
    <h1>Deployments</h1><button onclick="go()">Deploy</button><p>Status: <span id=out>Idle</span></p><p>Previous run: Succeeded</p>
    <script>async function go(){for(const s of['Queued','Building','«Succeeded¦Failed»']){await request(200,600);out.textContent=s}}</script>
  literal:
    - Click Deploy
    - The Status is "Succeeded"
  free:
    - Start a deployment
    - This deployment ends up succeeding.
- id: server-price-replaces-estimate
  page: "<h1>Quote</h1><button onclick=\"out.textContent='$135.00';request(200,900).then(()=>out.textContent='«$135.00¦$150.00»')\">Apply voucher</button><p>Total: <b id=out>$150.00</b></p>"
  literal:
    - Click "Apply voucher"
    - Wait 2 seconds
    - The total is $135.00
  free:
    - Apply the voucher
    - The total ends up at $135.00.
- id: save-answers-with-error
  page: <h1>Note</h1><button onclick="request(«201¦500»,300).then(r=>out.textContent=r.ok?'Note stored':'Try again later')">Store</button><p id=out></p>
  literal:
    - Click Store
    - The POST /api request returns 201
  free:
    - Store the note
    - The POST to /api comes back with status 201.
- id: debounced-search-misses-case
  page: <h1>Recipes</h1><label>Search <input type=search oninput="clearTimeout(window.t);t=setTimeout(()=>request(200,300).then(()=>{for(const li of ul.children)li.hidden=!li.textContent«.toLowerCase()¦».includes(value)}),400)"></label><ul id=ul><li>Lentil soup</li><li>Red lentil dal</li><li>Apple pie</li></ul>
  literal:
    - Type lentil into the Search field
    - The page shows "Lentil soup" but not "Apple pie"
  free:
    - Look for lentil
    - The results are Lentil soup and Red lentil dal, nothing else.
