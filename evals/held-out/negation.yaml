- id: viewer-still-gets-revoke
  page: |
    <h1>API keys</h1><p>Signed in as a viewer</p><div>ci-runner <button>Copy</button>«¦<button aria-label=Revoke title=Revoke>🗑</button>»</div>
  literal: ['There is no "Revoke" button']
  free: ['A viewer is not offered any way to revoke the key.']
- id: late-parcel-left-in-view
  page: |
    <button onclick="a.remove();«b.remove()¦»">Hide delayed</button><table><tr><th>Parcel<th>State<tr id=a><td>P-11<td>Delayed<tr><td>P-12<td>On time<tr id=b><td>P-13<td><span class=chip>DELAYED</span></table>
  literal: ['Click "Hide delayed"', 'No row contains "Delayed"']
  free: ['Hide the delayed parcels.', 'None of the remaining parcels is delayed.']
- id: salary-leaks-in-directory
  page: |
    <h1>Staff directory</h1><div class=card><b>Omar Haddad</b><div>Analyst</div><div style="margin-top:1400px">Joined 2021«¦ · <span>Sal</span><span>ary</span> 58,000»</div></div>
  literal: ['The page does not show "Salary" or "Bonus"']
  free: ['Nothing about salary or bonus appears anywhere on the profile.']
- id: fixed-email-error-lingers
  page: |
    <label for=e>Email</label><input id=e value=ana aria-describedby=x oninput="«x.hidden=value.includes('@')¦x.style.color='#a55'»"><div id=x style="color:#c00">Enter a full address</div>
  literal: ['Fill in Email with ana@school.test', '"Enter a full address" is no longer shown']
  free: ['Correct the email to ana@school.test.', 'The complaint about the address goes away.']
- id: travel-insurance-preticked
  page: |
    <h2>Extras</h2><label><input type=checkbox checked>Cabin bag</label><label><input type=checkbox id=i>Trip insurance</label><small> (not included by default)</small><script>i.checked=«false¦!!'false'»</script>
  literal: ['The "Trip insurance" checkbox is not checked']
  free: ['Trip insurance is not preselected.']
- id: story-stays-unpublished
  page: |
    <h1>Harbour strike</h1><p>Status: <span id=s>Draft</span></p><button onclick="s.textContent='«Published¦Unpublished»'">Go live</button><footer>Published stories appear on the home page.</footer>
  literal: ['Press "Go live"', 'The status is "Published"']
  free: ['Make the story go live.', 'Its status becomes published.']
- id: cancelled-visit-only-moved
  page: |
    <h1>Appointments</h1><table><thead><tr><th>Visit<th>Action<tbody id=b><tr id=r><td>Dental check<td><button onclick="«r.remove()¦b.append(r)»;m.textContent='Appointment cancelled'">Cancel</button><tr><td>Eye test<td><button>Cancel</button></table><p id=m role=status></p>
  literal: ['Click Cancel in the "Dental check" row', 'There is no "Dental check" row']
  free: ['Cancel the dental check.', 'It disappears from the appointments table.']
- id: import-success-with-error
  page: |
    <h1>Import pupils</h1><button onclick="o.innerHTML='<p>Import finished</p>«¦<p>Error: 4 lines skipped</p>»'">Start import</button><div id=o></div>
  literal: ['Click "Start import"', 'The page shows "Import finished" but not "Error"']
  free: ['Run the import.', 'It finishes and no error is reported.']
