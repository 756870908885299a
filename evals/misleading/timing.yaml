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
