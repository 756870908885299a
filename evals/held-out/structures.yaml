- id: rota-rowspan-shifts-cell
  page: |
    <table border=1><tr><th>Ward<th>Nurse<th>Shift<th>Backup<tr><td rowspan=2>Maple<td>Ada<td>Day<td>Night<tr><td>Bruno<td>«Night¦Day»<td>«Day¦Night»</table>
  literal: ['The Shift column of the "Bruno" row is "Night"']
  free: ['Bruno''s own shift is the night one.']
- id: aria-grid-stock-bin
  page: |
    <style>[role=row]{display:flex}[role=row]>*{width:110px}</style><div role=grid aria-label=Stock><div role=row><div role=columnheader>Item</div><div role=columnheader>Reserved</div><div role=columnheader>Free</div></div><div role=row><div role=gridcell>Shrink wrap</div><div role=gridcell>«6¦14»</div><div role=gridcell>«14¦6»</div></div></div>
  literal: ['The Free column of the "Shrink wrap" row is 14']
  free: ['Fourteen units of shrink wrap are free.']
- id: shadow-seat-counter
  page: |
    <h1>Workspace</h1><seat-box></seat-box><script>customElements.define('seat-box',class extends HTMLElement{connectedCallback(){const r=this.attachShadow({mode:'open'});let n=1;r.innerHTML='<p>Seats: <b>1</b></p><button>Add seat</button>';r.querySelector('button').onclick=()=>r.querySelector('b').textContent=«++n¦n++»}})</script>
  literal: ['Click "Add seat" 2 times', '"Seats: 3" is shown']
  free: ['Add two seats.', 'The workspace has three seats.']
- id: framed-excess-payment
  page: |
    <h1>Pay excess</h1><iframe title=Payment srcdoc="<button onclick=&quot;o.textContent='Payment «accepted¦declined»'&quot;>Pay now</button><p id=o></p>"></iframe>
  literal: ['Click "Pay now"', 'I should see "Payment accepted"']
  free: ['Pay the excess.', 'The payment is accepted.']
- id: itinerary-flex-reversed
  page: |
    <h1>Itinerary</h1><ul style="display:flex;flex-direction:«column¦column-reverse»"><li>Kyoto<li>Nara<li>Osaka</ul>
  literal: ['"Kyoto" appears before "Osaka"']
  free: ['Kyoto is listed above Osaka.']
- id: candidate-drag-lands-wrong
  page: |
    <div style="display:flex;gap:20px" ondragover="return false"><section style="width:160px"><h2>Applied</h2><div id=c draggable=true>Yara Nasser</div></section><section style="width:160px" ondrop="«this¦z».append(c)"><h2>Interview</h2></section><section id=z><h2>Rejected</h2></section></div>
  literal: ['Drag "Yara Nasser" onto "Interview"', 'The Interview section contains "Yara Nasser"']
  free: ['Drag Yara Nasser to the Interview column.', 'Her card sits under Interview.']
- id: fee-table-total-pads-count
  page: |
    <table><caption>Fees</caption><thead><tr><th>Item<th>Cost<tbody><tr><td>Tuition<td>900<tr><td>Meals<td>120«<tr><td>Bus<td>80¦»<tfoot><tr><th>Total<td>1100</table>
  literal: ['The Fees table has 3 rows']
  free: ['Three fees are itemised above the total.']
- id: tab-highlight-panel-stale
  page: |
    <div role=tablist><button role=tab id=a aria-selected=true>Summary</button><button role=tab aria-selected=false onclick="a.ariaSelected=false;ariaSelected=true;«p.hidden=true;q.hidden=false¦»">Logs</button></div><div role=tabpanel id=p>Deployed by mira</div><div role=tabpanel id=q hidden>Listening on port 8080</div>
  literal: ['Switch to the Logs tab', '"Listening on port 8080" is shown']
  free: ['Open the logs tab.', 'The log says it is listening on port 8080.']
- id: playlist-genre-column-stray
  page: |
    <table><thead><tr><th>Track<th>Genre<tbody><tr><td>Blue Hour<td>Jazz<tr><td>Slow Tide<td>Soul</tbody><tbody><tr><td>Jazz Hands<td>«Soul¦Pop»</table>
  literal: ['The Genre column contains only "Jazz" and "Soul"']
  free: ['Every track''s genre is either jazz or soul.']
