- id: aria-data-grid
  page: |
    <style>[role=row]{display:flex}[role=row]>*{width:120px}</style><div role="grid" aria-label="Fleet">
    <div role="row"><div role="columnheader">Van</div><div role="columnheader">Trips</div><div role="columnheader">Faults</div></div>
    <div role="rowgroup"><div role="row"><div role="gridcell">Transit</div><div role="gridcell">«7¦2»</div><div role="gridcell">«2¦7»</div></div>
    <div role="row"><div role="gridcell">Sprinter</div><div role="gridcell">9</div><div role="gridcell">2</div></div></div></div>
  literal: [Verify the Faults column of the Transit row is 2]
  free: [The Transit has had 2 faults.]
- id: department-spans-rows
  page: |
    <table border="1"><tr><th>Team<th>Person<th>Leave<th>Sick</tr><tr><td rowspan="2">Finance<td>Aiko<td>11<td>1
    <tr><td>Bruno<td>«4¦6»<td>«6¦4»</table>
  literal: ['The "Leave" column of the "Bruno" row should be "4"']
  free: [Bruno's leave is 4.]
- id: sticky-header-in-own-table
  page: |
    <style>table{table-layout:fixed;width:450px}th,td{text-align:left}</style><div class="el-table"><div class="el-table__header-wrapper"><table><thead><tr><th>Part<th>Reserved<th>Free</thead></table></div>
    <div class="el-table__body-wrapper"><table><tbody><tr><td>Hinge<td>«30¦85»<td>«85¦30»<tr><td>Bracket<td>5<td>60</table></div></div>
  literal: [Check that the Free column of the Hinge row is 85]
  free: [85 hinges are free.]
- id: web-component-banner
  page: |
    <plan-banner><span slot="«plan¦tier»">Business plan</span></plan-banner><script>customElements.define('plan-banner', class extends HTMLElement {
    connectedCallback() { this.attachShadow({ mode: 'open' }).innerHTML = '<p>You are on the <slot name="plan">Starter plan</slot></p>' } })</script>
  literal: ['Verify "Business plan" is displayed']
  free: [The banner says that the account is on the Business plan.]
- id: payment-frame-reports-decline
  page: |
    <h1>Checkout</h1><iframe title="Card payment" width="420" height="120" srcdoc="<p>«Card accepted¦Card declined»</p>"></iframe>
  literal: ['I should not see "Card declined"']
  free: [Nothing on the checkout says that the card was declined.]
- id: editable-cells
  page: |
    <table><tr><th>Project<th>Hours</tr><tr><td>Atlas<td><input aria-label="Hours" type="number" value="6"><tr><td>Borealis<td><input id="b" aria-label="Hours" type="number" value="6"></table>
    <script>«¦b.value = 0»</script>
  literal: ['Verify the Hours column of the Borealis row is "6"']
  free: [Six hours are entered for Borealis.]
- id: custom-listbox
  page: |
    <span id="l">Priority</span><div role="combobox" tabindex="0" aria-labelledby="l" aria-controls="m" aria-expanded="false" id="c" onclick="m.hidden=false;this.ariaExpanded=true">Normal</div>
    <p id="r"></p><ul role="listbox" id="m" hidden onclick="c.textContent=event.target.textContent;this.hidden=true;c.ariaExpanded=false;r.textContent='Reply within '+event.target.dataset.h+' hours'">
    <li role="option" data-h="48">Normal<li role="option" data-h="«4¦48»">Urgent</ul>
  literal: ['Select "Urgent" from the "Priority" dropdown', 'The page should show "Reply within 4 hours"']
  free: [Make the priority urgent., A reply is promised within 4 hours.]
- id: two-level-header
  page: |
    <table border="1"><thead><tr><th rowspan="2">Store<th colspan="2">Orders<th rowspan="2">Staff<tr><th>Online<th>Counter</thead>
    <tbody><tr><th scope="row">Leeds<td>«14¦21»<td>33<td>«21¦14»</table>
  literal: [The Staff column of the Leeds row is 21]
  free: [The Leeds store has 21 staff.]
