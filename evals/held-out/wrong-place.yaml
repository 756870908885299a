- id: error-under-other-field
  page: |
    <h1>Register to vote</h1><form novalidate onsubmit="event.preventDefault();const i=«b¦a»;i.ariaInvalid=true;i.setAttribute('aria-describedby','e');i.insertAdjacentHTML('afterend','<p id=e class=error>This is required</p>')"><div><label for=a>First name</label><input id=a></div><div><label for=b>Last name</label><input id=b></div><button>Next</button></form>
  literal: ['Fill in "First name" with Asha', 'Click Next', 'The "Last name" field shows the error "This is required"']
  free: ['Give only the first name, Asha, and go on.', '"This is required" is shown against the last name.']

- id: supply-and-billing-swapped
  page: |
    <h1>Moving home</h1><h2>Supply address</h2><p>«8 Canal Row¦31 High Street»</p><p>Bath</p><h2>Billing address</h2><p>«31 High Street¦8 Canal Row»</p><p>Bath</p>
  literal: ['The "Supply address" section contains "8 Canal Row"']
  free: ['The supply address is 8 Canal Row.']

- id: dialog-names-other-tenant
  page: |
    <h1>Tenants</h1><table><tr><th>Name<th><tr><td>Greta Holm<td><button onclick="o(0)">End tenancy</button><tr><td>Sam Achebe<td><button onclick="o(«1¦0»)">End tenancy</button></table><div id=d role=dialog aria-modal=true hidden style="position:fixed;top:200px;left:200px;background:#fff;border:1px solid;padding:20px"><p id=p></p><button>Confirm</button></div><script>function o(i){p.textContent='Give notice to '+['Greta Holm','Sam Achebe'][i]+'?';d.hidden=false}</script>
  literal: ['Click "End tenancy" in the "Sam Achebe" row', '"Sam Achebe" is shown in the dialog']
  free: ['Start ending Sam Achebe''s tenancy.', 'The confirmation box names Sam Achebe.']

- id: sold-and-remaining-swapped
  page: |
    <h1>Ticket sales</h1><div style="display:flex;gap:40px"><div><div style="font-size:30px">«180¦70»</div><div>Sold</div></div><div><div style="font-size:30px">«70¦180»</div><div>Remaining</div></div><div><div style="font-size:30px">12</div><div>Refunded</div></div></div>
  literal: ['The "Remaining" is 70']
  free: ['70 tickets remain.']

- id: check-in-marks-row-above
  page: |
    <h1>Yoga register</h1><table><thead><tr><th>Member<th>Attendance<th></thead><tbody id=b><tr><td>Ana Costa<td>Expected<td><button>Check in</button><tr><td>Ben Tal<td>Expected<td><button>Check in</button><tr><td>Cy Moore<td>Expected<td><button>Check in</button></table><script>b.onclick=e=>b.rows[e.target.closest('tr').rowIndex-«1¦2»].cells[1].textContent='Present'</script>
  literal: ['Click "Check in" for Cy Moore', 'The "Cy Moore" row should contain "Present"']
  free: ['Check Cy Moore in.', 'Cy Moore is marked present.']

- id: edit-saves-to-other-phone
  page: |
    <h1>Contact</h1><section><h2>Work</h2><p id=w>555-0101</p><button onclick="e(«w¦h»)">Edit</button></section><section><h2>Home</h2><p id=h>555-0177</p><button onclick="e(h)">Edit</button></section><script>function e(p){const v=prompt('New number');if(v)p.textContent=v}</script>
  literal: ['In the Work section, click Edit', 'Answer the prompt with "555-0142"', 'The Work section shows "555-0142"']
  free: ['Edit the work number, answering the prompt with 555-0142.', 'The number under Work is now 555-0142.']

- id: dish-only-in-suggestions
  page: |
    <h1>Takeaway</h1><aside><h2>Your order</h2><ul><li>Spring Rolls<li>«Pad Thai¦Green Curry»</ul></aside><section><h2>Popular</h2><div>Pad Thai <button>Add</button></div></section>
  literal: ['Verify that "Pad Thai" is shown in the "Your order" section']
  free: ['Pad Thai is part of your order.']

- id: hint-on-wrong-input
  page: |
    <h1>Join the library</h1><div class=form-floating><label for=a>Card number</label><input id=a placeholder="«14 digits¦4 digits»"></div><div class=form-floating><label for=b>PIN</label><input id=b placeholder="«4 digits¦14 digits»"></div>
  literal: ['The PIN field has the placeholder "4 digits"']
  free: ['The PIN box has "4 digits" as its placeholder.']

- id: green-on-decline
  page: |
    <style>button{color:#fff;border:0;padding:8px}.g{background:#198754}.r{background:#dc3545}</style><h1>Offer on 3 Kiln Yard</h1><p>£289,000 from Mr Vance</p><button class="«g¦r»">Accept offer</button> <button class="«r¦g»">Decline offer</button>
  literal: ['The "Accept offer" button has a green background']
  free: ['The button that accepts the offer is green.']
