- id: leave-approved-for-namesake
  page: |
    <table><tr><th>Employee<th>Status<th>Action<tr><td>Ann Leeson<td id=a>Pending<td><button>Approve</button><tr><td>Ann Lee<td id=b>Pending<td><button onclick="«b¦a».textContent='Approved'">Approve</button></table>
  literal: ['Click Approve in the "Ann Lee" row', 'The "Ann Lee" row contains "Approved"']
  free: ['Approve Ann Lee''s request.', 'Ann Lee''s request shows as approved.']
- id: pickup-delivery-addresses-swapped
  page: |
    <div><h3>Pickup</h3><div>«8 Mill Lane¦30 Dock Street»</div><h3>Delivery</h3><div>«30 Dock Street¦8 Mill Lane»</div></div>
  literal: ['The Delivery section contains "30 Dock Street"']
  free: ['The load is to be delivered to 30 Dock Street.']
- id: error-under-wrong-passport-field
  page: |
    <div><label for=a>Passport</label><input id=a><div id=x></div></div><div><label for=b>Visa</label><input id=b value=V-2291><div id=y></div></div><button onclick="const [f,e]=«[a,x]¦[b,y]»;e.textContent='Required';f.ariaInvalid=true;f.setAttribute('aria-describedby',e.id)">Check in</button>
  literal: ['Leave the Passport field empty', 'Click "Check in"', 'The Passport field shows the error "Required"']
  free: ['Check in without a passport number.', 'The passport field is flagged as required.']
- id: discharge-dialog-names-other-patient
  page: |
    <h1>Ward 3</h1><ul><li>Hugo Brandt <button onclick="d.showModal()">Discharge</button><li>Mei Tanaka</ul><dialog id=d><p>Discharge «Hugo Brandt¦Mei Tanaka»?</p><button onclick="d.close()">No</button></dialog>
  literal: ['Click "Discharge"', 'The dialog contains "Hugo Brandt"']
  free: ['Start discharging Hugo Brandt.', 'The confirmation box names Hugo Brandt.']
- id: plan-badge-on-other-card
  page: |
    <div style="display:flex;gap:30px"><article><h3>Basic</h3><p>Ads</p>«¦<b>Current plan</b>»</article><article><h3>Family</h3><p>No ads</p>«<b>Current plan</b>¦»</article></div>
  literal: ['The "Family" card contains "Current plan"']
  free: ['Family is marked as the current plan.']
- id: net-and-gross-transposed
  page: |
    <div style="display:grid;grid-template-columns:120px 120px"><span>Gross pay</span><span>«$4,200¦$3,150»</span><span>Net pay</span><span>«$3,150¦$4,200»</span></div>
  literal: ['The net pay is $3,150']
  free: ['Take-home pay is $3,150.']
- id: staging-toggle-hits-production
  page: |
    <fieldset><legend>Staging</legend><p id=a>Running</p><button onclick="«a¦b».textContent='Paused'">Pause</button></fieldset><fieldset><legend>Production</legend><p id=b>Running</p><button>Pause</button></fieldset>
  literal: ['In the Staging section, click Pause', 'The Staging section shows "Paused"']
  free: ['Pause staging.', 'Staging is reported as paused.']
- id: essay-attached-to-wrong-task
  page: |
    <label>Essay file <input type=text id=f></label><button onclick="«a¦b».append(f.value)">Hand in</button><section><h2>History</h2><p id=a></p></section><section><h2>Geography</h2><p id=b></p></section>
  literal: ['Enter "tudors.docx" in "Essay file"', 'Click "Hand in"', '"tudors.docx" is shown in the History section']
  free: ['Hand in an essay called tudors.docx.', 'It is filed under History.']
- id: slider-updates-other-limit
  page: |
    <label>Contents <input type=range min=0 max=100 value=20 oninput="«a¦b».textContent=value"></label><dl><dt>Contents limit<dd id=a>20<dt>Jewellery limit<dd id=b>5</dl>
  literal: ['Move the Contents slider to 60', 'The contents limit is 60']
  free: ['Slide contents cover to 60.', 'The contents limit reads 60.']
