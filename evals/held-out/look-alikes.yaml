- id: unpublished-in-two-spans
  page: <h1>Blog posts</h1><table><thead><tr><th>Post<th>State<tbody><tr><td>Spring notes<td><span class=badge>«<span>Published</span>¦<span>Un</span><span>published</span>»</span><tr><td>Winter notes<td>Published</table>
  literal:
    - The "Spring notes" row contains "Published"
  free:
    - The post Spring notes is published.
- id: junior-namesake-on-list
  page: <h1>Passenger list</h1><table><thead><tr><th>Passenger<th>Seat<tbody><tr><td>Carlos Vega Jr.<td>«15A¦14C»<tr><td>Carlos Vega<td>«14C¦15A»</table>
  literal:
    - The Seat column of the "Carlos Vega" row is "14C"
  free:
    - Carlos Vega has seat 14C.
- id: disabled-by-class-only
  page: <style>.btn{padding:8px}.muted,:disabled{opacity:.5}</style><h1>Close the ledger</h1><p>3 entries are unreconciled.</p><button class="btn muted" «disabled¦data-disabled="false"» onclick="this.after(' Period closed')">Close period</button>
  literal:
    - The "Close period" button is disabled
  free:
    - The Close period button cannot be used.
- id: sender-domain-longer
  page: <h1>Mail forwarding</h1><dl><dt>Forward to</dt><dd>nadia@fieldwork.co«¦.uk»</dd><dt>Keep a copy</dt><dd>Yes</dd></dl>
  literal:
    - '"nadia@fieldwork.co" is shown'
  free:
    - Mail is forwarded to nadia@fieldwork.co.
- id: letter-o-in-voucher
  page: "<h1>Locker pickup</h1><button id=b>Show code</button><p id=o></p><script>b.onclick=()=>o.innerHTML='Pickup code: <code>«K0¦KO»7-41«1¦l»</code>'</script>"
  literal:
    - Click "Show code"
    - The "Pickup code" is "K07-411"
  free:
    - Reveal the code.
    - The pickup code is K07-411.
- id: reply-all-only
  page: <h1>Budget review</h1><p>From Hana Ito to 14 people. Please reply by Friday.</p><div role=toolbar>«<button>Reply</button>¦»<button>Reply all</button><button>Forward</button></div>
  literal:
    - The "Reply" button is visible
  free:
    - There is a plain Reply button, apart from Reply all.
- id: partially-refunded-claim
  page: <h1>Claim 5521</h1><button id=b>Refund in full</button><dl><dt>Status</dt><dd id=s>Open</dd></dl><script>b.onclick=async()=>{await request(200,100);s.textContent='«Refunded¦Partially refunded»'}</script>
  literal:
    - Click "Refund in full"
    - The status is "Refunded"
  free:
    - Refund the claim in full.
    - Its status is Refunded.
