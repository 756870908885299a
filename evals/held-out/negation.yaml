- id: domain-could-not-be-verified
  page: <h1>Custom domain</h1><button id=b>Check DNS</button><p id=m role=status></p><script>b.onclick=async()=>{await request(200,150);m.textContent='Your domain «is now¦could not be» verified'}</script>
  literal:
    - Click "Check DNS"
    - '"verified" is shown'
  free:
    - Run the DNS check.
    - A message confirms that the domain is verified.
- id: seat-no-longer-available
  page: <h1>Evening class</h1><table><thead><tr><th>Course<th>Places<tbody><tr><td>Pottery<td>«Available¦No longer available»<tr><td>Welding<td>Available</table>
  literal:
    - The "Pottery" row contains "Available"
  free:
    - Places on Pottery are available.
- id: viewer-sees-icon-delete
  page: <h1>Team wiki</h1><p>You have read-only access.</p><div role=toolbar><button>Print</button>«¦<button aria-label="Delete" title="Delete"><svg width=16 height=16><path d="M2 3h12v2H2zM4 6h8v9H4z"/></svg></button>»</div>
  literal:
    - There is no "Delete" button
  free:
    - A read-only visitor is not offered a delete button.
- id: allergen-far-down-menu
  page: <h1>Nut-free menu</h1><table><thead><tr><th>Dish<th>Made with<tbody id=t></table><script>t.innerHTML=Array.from({length:45},(_,i)=>'<tr><td>Dish '+(i+1)+'<td>'+(i==41?'Rice, «peas¦peanuts»':'Rice, beans')).join('')</script>
  literal:
    - No row contains "peanuts"
  free:
    - None of the dishes is made with peanuts.
- id: status-remark-still-suspended
  page: <h1>Driver account</h1><button id=b>Reinstate</button><dl><dt>Status</dt><dd id=s>Suspended</dd></dl><script>b.onclick=()=>s.textContent='«Active¦Suspended (appeal noted)»'</script>
  literal:
    - Click "Reinstate"
    - The status is not "Suspended"
  free:
    - Reinstate the driver.
    - The account is not suspended any more.
- id: opt-out-rechecks-itself
  page: <h1>Privacy</h1><label><input type=checkbox id=c checked> Share usage data</label><button id=b>Apply</button><p id=m role=status></p><script>b.onclick=async()=>{const v=String(c.checked);await request(200,200);c.checked=«v=='true'¦Boolean(v)»;m.textContent='Preferences updated'}</script>
  literal:
    - Untick "Share usage data"
    - Click "Apply"
    - The "Share usage data" checkbox is not checked
  free:
    - Opt out of sharing usage data and apply.
    - Share usage data is not ticked.
- id: blind-review-leaks-one
  page: "<h1>Blind review</h1><h2>Paper 88: Tidal turbines</h2><p>Authors withheld.</p><p>Attachment: manuscript (last edited by «an author¦<span>Ingrid</span> <span>Solberg</span>»)</p>"
  literal:
    - The page does not show "Tomas Weil" or "Ingrid Solberg"
  free:
    - Neither Tomas Weil nor Ingrid Solberg is named anywhere.
- id: success-beside-failure
  page: <h1>Payroll run</h1><button id=b>Run payroll</button><p id=m role=status></p><div id=e></div><script>b.onclick=async()=>{await request(200,100);m.textContent='Payroll complete';«¦e.innerHTML='<p role=alert style="color:#b00">2 payments failed</p>'»}</script>
  literal:
    - Click "Run payroll"
    - The page shows "Payroll complete" but not "failed"
  free:
    - Run the payroll.
    - It completes with no failure reported.
- id: absence-because-list-crashed
  page: <h1>Open incidents</h1><button id=b>Hide resolved</button><div id=w><table><thead><tr><th>Incident<th>State<tbody><tr><td>Slow login<td>Open<tr id=r><td>Disk full<td>Resolved</table></div><script>b.onclick=()=>{«r.remove()¦w.innerHTML='<p>Something went wrong.</p>'»}</script>
  literal:
    - Click "Hide resolved"
    - The table contains "Slow login" but not "Disk full"
  free:
    - Hide the resolved incidents.
    - Slow login remains in the table, while Disk full does not.
