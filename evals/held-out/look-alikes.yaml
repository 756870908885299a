- id: membership-reactivated-or-deactivated
  page: |
    <h1>Member: Tess Obi</h1><div role=alert class="alert alert-success">Membership «activated¦deactivated»</div><p>Members can be activated at the front desk.</p>
  literal: ['A message says "Membership activated"']
  free: ['A message says that the membership was activated.']

- id: refund-button-reach
  page: |
    <h1>Order 5531</h1><p>Two tickets for Jazz Night. Choose Refund to send the money back.</p><div class=btn-group><button>Resend</button><button>«Refund¦Refund policy»</button></div>
  literal: ['The "Refund" button is visible']
  free: ['There is a button called just "Refund".']

- id: annexe-row-has-the-status
  page: |
    <table><caption>Units</caption><tr><th>Unit<th>Status<tr><td>Cedar Lodge Annexe<td>«Let¦Vacant»<tr><td>Cedar Lodge<td>«Vacant¦Let»<tr><td>Pine Lodge<td>Let</table>
  literal: ['The "Cedar Lodge" row contains "Vacant"']
  free: ['Cedar Lodge itself is listed as vacant.']

- id: country-near-namesake-selected
  page: |
    <h1>Visa application</h1><label>Nationality <select><option>Equatorial Guinea<option «selected¦»>Guinea<option «¦selected»>Guinea-Bissau</select></label><p>Passport on file: Guinea</p>
  literal: ['"Guinea" is selected in the Nationality dropdown']
  free: ['Nationality is set to Guinea.']

- id: placeholder-poses-as-value
  page: |
    <h1>Edit contact</h1><div class=ant-form-item><label for=j>Job title</label><span class=ant-input-wrapper><input id=j «value¦placeholder»="Head of Sales"></span></div>
  literal: ['The "Job title" field has the value "Head of Sales"']
  free: ['The Job title field is filled in with Head of Sales as its actual value.']

- id: overdue-chip-wrong-colour
  page: |
    <style>.tag{font-weight:700}.bad{color:#d32f2f}.ok{color:#2e7d32}</style><h1>Water bills</h1><div>March <span class="tag «bad¦ok»">Overdue</span></div><div>February <span class="tag bad">Disputed</span></div>
  literal: ['"Overdue" is shown in red']
  free: ['The word Overdue is written in red.']

- id: heading-is-breadcrumb-only
  page: |
    <nav aria-label=Breadcrumb><a href=#>Home</a> / <span>Dinner menu</span></nav><h1>«Dinner¦Lunch» menu</h1><p>Served in the main room.</p>
  literal: ['The heading is "Dinner menu"']
  free: ['The page''s main heading reads Dinner menu.']

- id: greyed-renew-still-live
  page: |
    <style>.dis{opacity:.5}</style><h1>The Overstory</h1><p>Online renewal is disabled: another reader is waiting.</p><button class=dis «disabled¦data-disabled=false» onclick="this.after(' Renewed')">Renew</button><button disabled>Renew all</button>
  literal: ['The Renew button must be disabled']
  free: ['The Renew button for this book is disabled.']

