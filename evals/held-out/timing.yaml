- id: optimistic-rsvp-rolled-back
  page: "<h1>Summer picnic</h1><p>Your reply: <b id=s>Undecided</b></p><button id=b>Count me in</button><script>b.onclick=async()=>{s.textContent='Going';const r=await request(«200¦409»,900);if(r.status!=200)s.textContent='Undecided'}</script>"
  literal:
    - Click "Count me in"
    - The "Your reply" is "Going"
  free:
    - Click Count me in.
    - Once it has been saved, my reply is Going.
- id: slow-answer-overwrites-newer
  page: "<h1>Forecast</h1><button id=a>Load forecast</button><p>City: <b id=c>None</b></p><script>a.onclick=()=>{let done=false;request(200,1100).then(()=>{if(«!done¦true»)c.textContent='Oslo'});request(200,150).then(()=>{done=true;c.textContent='Lisbon'})}</script>"
  literal:
    - Click "Load forecast"
    - The city is "Lisbon"
  free:
    - Load the forecast.
    - The city it settles on is Lisbon.
- id: late-virus-scan-error
  page: <h1>Evidence upload</h1><button id=b>Submit evidence</button><p id=m></p><p role=alert id=e></p><script>b.onclick=async()=>{await request(202,200);m.textContent='File received';setTimeout(()=>{«m.textContent='File received and scanned'¦e.textContent='Scan failed'»},1200)}</script>
  literal:
    - Click "Submit evidence"
    - '"Scan failed" is not shown'
  free:
    - Submit the evidence.
    - No scan failure is reported.
- id: archived-thread-returns
  page: <h1>Conversations</h1><ul id=l><li id=x>Boiler repair <button id=b>Archive</button></li><li>Garden fence</li></ul><script>const el=x;b.onclick=async()=>{el.remove();await request(200,300);await request(200,700);«¦l.prepend(el)»}</script>
  literal:
    - Click "Archive"
    - '"Boiler repair" is no longer shown'
  free:
    - Archive the Boiler repair conversation.
    - It stays out of the list.
- id: count-up-passes-target
  page: "<h1>Petition</h1><button id=b>Count signatures</button><p>Signatures: <b id=n>0</b></p><script>b.onclick=()=>{let v=0;const t=setInterval(()=>{n.textContent=v+=50;if(v>=«300¦450»)clearInterval(t)},110)}</script>"
  literal:
    - Click "Count signatures"
    - The "Signatures" is 300
  free:
    - Count the signatures.
    - The count ends at 300.
- id: export-stuck-preparing
  page: <h1>Tax documents</h1><button id=b>Prepare statement</button><p id=m role=status></p><script>b.onclick=async()=>{m.textContent='Getting your statement ready…';await request(200,1400);«m.textContent='Your statement is ready'¦»}</script>
  literal:
    - Click "Prepare statement"
    - '"Your statement is ready" is shown'
  free:
    - Prepare the statement.
    - I am told that the statement has finished and is ready.
- id: debounce-truncates-note
  page: <h1>Field notes</h1><label>Note <input id=i></label><p id=m role=status></p><script>let t;i.oninput=()=>{clearTimeout(t);t=setTimeout(async()=>{const v=i.value;await request(200,400);i.value=v«¦.slice(0,12)»;m.textContent='Autosaved'},600)}</script>
  literal:
    - Type "Two kestrels near the barn" into the "Note" field
    - The "Note" field has the value "Two kestrels near the barn"
  free:
    - Write the note "Two kestrels near the barn" and let it autosave.
    - The field still holds "Two kestrels near the barn".
- id: second-batch-breaks-filter
  page: <h1>Departures</h1><button id=b>Only on-time trains</button><table><thead><tr><th>To<th>Status<tbody id=t></table><script>b.onclick=async()=>{await request(200,150);t.innerHTML='<tr><td>York<td>On time<tr><td>Hull<td>On time';await request(200,1000);t.insertAdjacentHTML('beforeend','<tr><td>Derby<td>«On time¦Delayed»')}</script>
  literal:
    - Click "Only on-time trains"
    - Every row contains "On time"
  free:
    - Show only the on-time trains.
    - All the trains listed are on time.
- id: consent-dialog-reopens
  page: <h1>Patient portal</h1><button id=o>Review terms</button><dialog id=d><p>Updated terms of use</p><button id=a>Agree</button></dialog><script>o.onclick=()=>d.showModal();a.onclick=async()=>{d.close();const r=await request(«204¦401»,800);if(r.status>299)d.showModal()}</script>
  literal:
    - Click "Review terms"
    - Click "Agree"
    - The dialog is closed
  free:
    - Review the terms and agree to them.
    - The terms dialog goes away and stays away.
