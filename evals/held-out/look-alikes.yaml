- id: longer-name-has-the-role
  page: |-
    <h1>Access</h1><table class="table">
    <thead><tr><th>User</th><th>Role</th></tr></thead>
    <tbody id=tb>
    <tr><td>Sam Leeson</td><td>«Viewer¦Owner»</td></tr>
    <tr><td>Sam Lee</td><td>«Owner¦Viewer»</td></tr>
    <tr><td>Pam Lee</td><td>Editor</td></tr>
    </tbody></table>
  literal:
    - The Role column of the "Sam Lee" row is "Owner"
  free:
    - Sam Lee is the owner.
- id: only-longer-button-left
  page: <h1>New post</h1><label>Headline <input></label><button>Publish later</button>«<button>Publish</button>¦»<button>Discard</button>
  literal:
    - The "Publish" button is visible
  free:
    - Besides Publish later, there is a plain Publish button.
- id: copy-deleted-in-its-place
  page: |-
    <h1>Files</h1><ul><li><span>budget.xlsx.bak</span> <button onclick="del('budget.xlsx.bak')">Delete</button></li><li><span>budget.xlsx</span> <button onclick="del('budget.xlsx')">Delete</button></li><li><span>notes.txt</span> <button onclick="del('notes.txt')">Delete</button></li></ul>
    <script>function del(n){[...document.querySelectorAll('li')].find(l=>l.firstChild.textContent«==n¦.startsWith(n)»).remove()}</script>
  literal:
    - Click the second Delete button
    - '"budget.xlsx.bak" is shown'
  free:
    - Delete budget.xlsx
    - The backup, budget.xlsx.bak, is still there.
- id: address-with-other-ending
  page: <h1>Check your inbox</h1><p>We sent a link to <b>lea@shop.test«¦.example»</b></p>
  literal:
    - '"lea@shop.test" is shown'
  free:
    - The link was sent to lea@shop.test.
- id: heading-only-in-menu
  page: <nav><a href="#i" onclick="hd.textContent='«Invoices¦Invoice templates»'">Invoices</a> <a href="#c">Clients</a></nav><main><h1 id=hd>Dashboard</h1></main>
  literal:
    - Click the "Invoices" link
    - The heading is "Invoices"
  free:
    - Go to Invoices
    - The page that opens is headed just "Invoices".
- id: target-only-in-query
  page: <h1 id=hd>Sign in</h1><button onclick="history.pushState(0,'','«/reports¦/signin?return=/reports»');«hd.textContent='Reports'¦»">Continue</button>
  literal:
    - Click Continue
    - I am redirected to /reports
  free:
    - Continue
    - I land on /reports.
- id: id-is-a-prefix
  page: |-
    <h1>Builds</h1><table class="table">
    <thead><tr><th>Build</th><th>Result</th></tr></thead>
    <tbody id=tb>
    <tr><td>#1204</td><td>«Failed¦Passed»</td></tr>
    <tr><td>#120</td><td>«Passed¦Failed»</td></tr>
    <tr><td>#12</td><td>Passed</td></tr>
    </tbody></table>
  literal:
    - The "#120" row contains "Passed"
  free:
    - "Build #120 passed."
- id: same-label-two-travellers
  page: <h1>Travellers</h1><fieldset><legend>Adult</legend><label>Surname <input id=a value=Novak></label></fieldset><fieldset><legend>Child</legend><label>Surname <input id=b></label></fieldset><button onclick="«b.value=a.value¦b.placeholder=a.name»">Copy to child</button>
  literal:
    - Click "Copy to child"
    - In the Child section, the Surname field has the value "Novak"
  free:
    - Copy the surname to the child
    - The child's surname is Novak.
- id: link-to-old-path
  page: <h1>Welcome</h1><p>Read the <a href="«/terms¦/terms-old»">Terms</a> and the <a href="/terms">Legal overview</a>.</p>
  literal:
    - The "Terms" link points to /terms
  free:
    - The Terms link leads to /terms.
