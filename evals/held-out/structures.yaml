- id: rowspan-shifts-room
  page: <h1>Conference timetable</h1><table border=1><thead><tr><th>Day<th>Talk<th>Room<th>Overflow<tbody><tr><td rowspan=2>Monday<td>Keynote<td>Hall A<td>Hall D<tr><td>Soil health<td>«Hall B¦Hall C»<td>«Hall C¦Hall B»</table>
  literal:
    - The Room column of the "Soil health" row is "Hall B"
  free:
    - The room for the Soil health talk is Hall B.
- id: aria-grid-pod-restarts
  page: <style>[role=row]{display:grid;grid-template-columns:repeat(3,130px)}</style><h1>Workloads</h1><div role=grid aria-label=Pods><div role=row><div role=columnheader>Pod</div><div role=columnheader>Restarts</div><div role=columnheader>Warnings</div></div><div role=row><div role=gridcell>billing</div><div role=gridcell>«0¦6»</div><div role=gridcell>0</div></div><div role=row><div role=gridcell>search</div><div role=gridcell>0</div><div role=gridcell>2</div></div></div>
  literal:
    - The Restarts column of the "billing" row is 0
  free:
    - The billing pod has had 0 restarts.
- id: shadow-stepper-stale-label
  page: "<h1>Thermostat</h1><heat-dial></heat-dial><script>customElements.define('heat-dial',class extends HTMLElement{connectedCallback(){const r=this.attachShadow({mode:'open'});r.innerHTML='<p>Target: <b>19</b></p><p>Outside: 20</p><button>Warmer</button>';let n=19;r.querySelector('button').onclick=()=>{r.querySelector('b').textContent=«++n¦n++»;this.setAttribute('value',n)}}})</script>"
  literal:
    - Click "Warmer"
    - The "Target" is 20
  free:
    - Press Warmer once.
    - The target goes up to 20.
- id: framed-signature-refused
  page: <h1>Sign the lease</h1><iframe title="Signing" width=420 height=160 srcdoc="<button onclick='o.textContent=&quot;«Signature recorded¦Session expired»&quot;'>Sign now</button><p id=o role=status></p>"></iframe>
  literal:
    - Click "Sign now"
    - '"Signature recorded" is shown'
  free:
    - Press Sign now in the signing panel.
    - The panel confirms that the signature was recorded.
- id: dialog-names-previous-file
  page: <h1>Files</h1><ul><li>Budget.xlsx <button>Trash</button></li><li>Contract.pdf <button>Trash</button></li></ul><dialog id=d><p id=q></p><button onclick="d.close()">Keep it</button></dialog><script>document.querySelectorAll('li button').forEach((b,i)=>b.onclick=()=>{q.textContent='Move '+['Budget.xlsx','Contract.pdf'][«i¦0»]+' to the bin?';d.showModal()})</script>
  literal:
    - Click the second "Trash" button
    - The dialog contains "Contract.pdf"
  free:
    - Click Trash next to Contract.pdf.
    - The dialog asks about Contract.pdf.
- id: reversed-flex-leaderboard
  page: <h1>Leaderboard</h1><ul style="display:flex;flex-direction:«column¦column-reverse»;list-style:none"><li>Otters, 91 points</li><li>Herons, 77 points</li><li>Badgers, 60 points</li></ul>
  literal:
    - '"Otters" appears before "Badgers"'
  free:
    - The Otters are listed above the Badgers.
- id: twin-fieldsets-copy
  page: <h1>Removal quote</h1><fieldset><legend>Collection</legend><label>Postcode <input id=a></label></fieldset><fieldset><legend>Delivery</legend><label>Postcode <input id=c></label></fieldset><button onclick="«c¦a».value='LS6 2QT'">Deliver to my saved address</button>
  literal:
    - Click "Deliver to my saved address"
    - The "Postcode" field in the Delivery section has the value "LS6 2QT"
  free:
    - Click "Deliver to my saved address".
    - The delivery postcode is filled in as LS6 2QT.
- id: empty-state-counted-as-row
  page: <h1>Next of kin</h1><table><thead><tr><th>Name<th>Phone<tbody id=t></table><button id=b>Load contacts</button><script>b.onclick=async()=>{await request(200,120);t.innerHTML='«<tr><td>Ruth Okafor<td>555-0142¦<tr><td colspan=2>No contacts to display»'}</script>
  literal:
    - Click "Load contacts"
    - The table has 1 row
  free:
    - Load the contacts.
    - The table holds one contact.
- id: transposed-plan-matrix
  page: <h1>Cover levels</h1><table><thead><tr><th>Benefit<th>Bronze<th>Silver<th>Gold<tbody><tr><th scope=row>Dental<td>No<td>«Yes¦No»<td>Yes<tr><th scope=row>Optical<td>No<td>Yes<td>Yes</table>
  literal:
    - The Silver column of the "Dental" row is "Yes"
  free:
    - Silver cover includes dental.
