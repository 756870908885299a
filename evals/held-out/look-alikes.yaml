- id: only-the-draft-button-left
  page: |
    <textarea aria-label="Post">Hello</textarea><button onclick="r.textContent='All set'">Unpublish</button>
    «<button onclick="r.textContent='All set'">Publish</button>¦»<p id="r"></p>
  literal: ['Click the "Publish" button', 'Verify "All set" is shown']
  free: [Publish the post., The page says All set.]
- id: confirm-field-bound-to-first
  page: |
    <label>Confirm email <input id="b"></label><label>Email <input id="a"></label>
    <button onclick="r.textContent = 'Invitation for ' + «a¦b».value">Invite</button><p id="r"></p>
  literal: ['Enter "kim@example.org" into the Email field', Click Invite, 'I should see "Invitation for kim@example.org"']
  free: ['Put kim@example.org in Email only, and invite.', The invitation is for kim@example.org.]
- id: row-with-longer-name-first
  page: |
    <table><tr><th>Cluster<th>Health</tr><tr><td>prod-eu-backup<td>Healthy<tr><td>prod-eu<td>«Healthy¦Degraded»</table>
  literal: ['Verify the "Health" column of the "prod-eu" row is "Healthy"']
  free: [The prod-eu cluster itself is healthy.]
- id: mobile-copy-of-button-enabled
  page: |
    <style>@media (min-width:500px){.mobile{display:none}}</style><div class="mobile"><button>Book now</button></div>
    <div class="desktop"><button «¦disabled»>Book now</button></div>
  literal: ['Check that the "Book now" button is enabled']
  free: [The Book now button can be used.]
- id: placeholder-poses-as-value
  page: |
    <label for="w">Workspace name</label><input id="w" placeholder="Acme Labs" «value="Acme Labs"¦»>
  literal: ['The value of the "Workspace name" field should be "Acme Labs"']
  free: [The workspace name is already filled in as Acme Labs.]
- id: option-with-shared-start
  page: |
    <label>Country <select onchange="r.textContent = 'Dial ' + this.value"><option value="">Choose<option value="+245">Guinea-Bissau
    <option value="+240">Equatorial Guinea<option value="«+224¦+245»">Guinea</select></label><p id="r"></p>
  literal: [Choose Guinea from the Country dropdown, 'Verify "Dial +224" is visible']
  free: [Pick Guinea as the country., The dialling code given is +224.]
- id: icon-missing-in-one-row
  page: |
    <table><tr><th>File<th>Tools</tr><tr><td>budget.xlsx<td><button aria-label="Share" onclick="r.textContent='Sharing is on'">↗</button>
    <tr><td>minutes.docx<td>«<button aria-label="Share" onclick="r.textContent='Sharing is on'">↗</button>¦»</table><p id="r"></p>
  literal: ['Click the "Share" button in the "minutes.docx" row', 'I should see "Sharing is on"']
  free: [Share minutes.docx., The page says that sharing is on.]
