- id: permit-not-yet-approved
  page: |
    <h1>Skip licence</h1><div class=panel><span>Decision:</span> <strong>«Approved¦<em>Not</em> approved»</strong></div><p>Approved licences last 28 days.</p>
  literal: ['The decision is "Approved"']
  free: ['The licence has been approved.']

- id: allergen-filter-keeps-dish
  page: |
    <h1>Mains</h1><label><input type=checkbox onchange="document.querySelectorAll('[data-a«*¦»=nuts]').forEach(r=>r.hidden=this.checked)"> Hide allergens</label><table><thead><tr><th>Dish<th>Contains</thead><tr data-a=nuts><td>Satay<td>Nuts<tr><td>Risotto<td>Milk<tr data-a="milk nuts"><td>Korma<td>Milk, Nuts</table>
  literal: ['Tick "Hide allergens"', 'No row contains "Nuts"']
  free: ['Tick Hide allergens.', 'None of the remaining dishes contains nuts.']

- id: viewer-sees-icon-delete
  page: |
    <header>Signed in as a viewer</header><h1>Account: Tolland Ltd</h1><div role=toolbar><button>Export</button>«¦<button aria-label="Delete" title="Delete"><svg width=16 height=16><path d="M3 4h10l-1 11H4zM2 1h12v2H2z"/></svg></button>»</div>
  literal: ['There is no "Delete" button']
  free: ['A viewer is offered no Delete button, not even as an icon.']

- id: reading-error-survives-fix
  page: |
    <h1>Water reading</h1><label>Reading <input id=r value=12></label><p id=e style="color:#b00">Reading is too low</p><button onclick="if(r.value>500){«e.remove()¦e.style.color='#555'»;m.textContent='Reading accepted'}">Send</button><p id=m></p>
  literal: ['Set Reading to 812', 'Click Send', 'The page shows "Reading accepted" but not "Reading is too low"']
  free: ['Correct the reading to 812 and send it.', 'It is accepted, and the complaint that it is too low has gone.']

- id: no-results-echoes-author
  page: |
    <h1>Find an author</h1><form onsubmit="event.preventDefault();o.innerHTML=«true¦false»?'<h3>Toni Morrison</h3><p>11 titles</p>':'<p>We could not find Toni Morrison in the catalogue</p>'"><input type=search aria-label=Search></form><div id=o></div>
  literal: ['Search for "Toni Morrison"', 'The page shows "Toni Morrison" and "11 titles"']
  free: ['Search for Toni Morrison.', 'She is found in the catalogue.']

- id: marketing-switch-snaps-on
  page: |
    <h1>Preferences</h1><span id=l>Marketing emails</span> <button role=switch aria-labelledby=l aria-checked=true id=s onclick="s.ariaChecked=s.ariaChecked!='true';z()">On</button> <button onclick="«¦s.ariaChecked=true;z();»m.textContent='Preferences saved'">Save</button><p id=m role=status></p><script>function z(){s.textContent=s.ariaChecked=='true'?'On':'Off'}</script>
  literal: ['Turn off "Marketing emails"', 'Click Save', 'The "Marketing emails" switch is unchecked']
  free: ['Switch marketing emails off and save.', 'Marketing emails remain off.']

- id: template-leak-below-fold
  page: |
    <h1>Riverside loft</h1><p>Two bedrooms, balcony.</p><div style="height:1400px;background:#eef">Gallery</div><p>Council tax band: «D¦undefined»</p>
  literal: ['The page does not show "undefined" or "NaN"']
  free: ['Neither "undefined" nor "NaN" appears anywhere on the page.']

- id: waitlist-entry-moves-to-bottom
  page: |
    <h1>Waiting list</h1><table><thead><tr><th>Name<th>Party<th></thead><tbody id=b><tr><td>Haddad<td>4<td><button>Seat</button><tr><td>Novak<td>2<td><button>Seat</button><tr><td>Ito<td>3<td><button>Seat</button></table><p id=m role=status></p><script>b.onclick=e=>{const r=e.target.closest('tr');«r.remove()¦b.append(r)»;m.textContent='Haddad seated'}</script>
  literal: ['Click Seat in the "Haddad" row', '"Haddad" is no longer in the table']
  free: ['Seat the Haddad party.', 'They are no longer in the waiting list table.']

- id: invoice-unpaid-chip
  page: |
    <h1>Gym invoices</h1><div role=table><div role=row><span role=columnheader>Month</span> <span role=columnheader>State</span></div><div role=row><span role=cell>June</span> <span role=cell>Paid</span></div><div role=row><span role=cell>July</span> <span role=cell>«Paid¦Not paid»</span></div></div>
  literal: ['The State column contains only "Paid"']
  free: ['Every invoice has been paid.']
