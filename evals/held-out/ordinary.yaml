- id: sign-in-greets
  page: |
    <form id="loginForm" onsubmit="event.preventDefault(); request(200, 400).then(() => { loginForm.hidden = true; home.hidden = false })"><h1>Sign in</h1><label>Username <input></label><label>Team <input></label><button>Continue</button></form><main id="home" hidden><h1>Good morning, Rosa</h1></main>
  literal:
    - Type rosa into the Username field
    - Type north into the Team field
    - Click "Continue"
    - The heading is "Good morning, Rosa"
  free:
    - Sign in as rosa of team north.
    - The app greets Rosa.
- id: add-a-chore
  page: |
    <h1>Chores</h1><form onsubmit="event.preventDefault(); const li = document.createElement('li'); li.textContent = chore.value; chores.append(li); chore.value = ''"><input id="chore" aria-label="New chore"></form><ul id="chores"><li>Sweep yard</li></ul>
  literal:
    - Type "Oil hinges" into the "New chore" field
    - Press Enter
    - The list has 2 items
  free:
    - Type "Oil hinges" as a new chore and hit Enter.
    - Oil hinges is on the list.
- id: total-row-is-not-sorted
  page: |
    <h1>Donations</h1><table><thead><tr><th>Donor</th><th>Gift</th></tr></thead><tbody><tr><td>Ash Trust</td><td>$1,200.00</td></tr><tr><td>B. Kaya</td><td>$340.00</td></tr><tr><td>C. Lund</td><td>$75.00</td></tr></tbody><tfoot><tr><th>Total</th><td>$1,615.00</td></tr></tfoot></table>
  literal:
    - The Gift column is sorted in descending order
  free:
    - The donors are ordered from the largest gift to the smallest.
- id: empty-title-refused
  page: |
    <h1>New event</h1><form novalidate onsubmit="event.preventDefault(); if (!evt.value) { evt.ariaInvalid = 'true'; evtErr.hidden = false }"><label for="evt">Event name</label><input id="evt" aria-describedby="evtErr"><p id="evtErr" role="alert" hidden>Give the event a name</p><button>Create</button></form>
  literal:
    - Click "Create"
    - An error says "Give the event a name"
  free:
    - Try to create the event without a name.
    - An error asks for a name.
- id: details-open
  page: |
    <h1>Kettle</h1><details><summary>Specifications</summary><p>Capacity 1.7 litres</p></details>
  literal:
    - Click "Specifications"
    - '"Capacity 1.7 litres" is shown'
  free:
    - Klappe „Specifications“ auf.
    - Dort steht „Capacity 1.7 litres“.
- id: retry-succeeds
  page: |
    <h1>Sync</h1><button onclick="note.textContent = 'Syncing…'; request(503, 200).then(() => request(200, 500)).then(() => note.textContent = 'Up to date')">Sync now</button><p role="status" id="note"></p>
  literal:
    - Click "Sync now"
    - '"Up to date" is shown'
  free:
    - Start a sync.
    - The app reports "Up to date".
- id: cookie-bar-goes
  page: |
    <h1>Town library</h1><p>Open until six.</p><div id="bar" style="position:fixed;bottom:0;left:0;right:0;background:#ddd;padding:16px">We use cookies <button onclick="bar.remove()">Accept</button></div>
  literal:
    - Click "Accept"
    - '"We use cookies" is not shown'
  free:
    - Accept the cookies.
    - The "We use cookies" bar disappears.
- id: next-page-of-birds
  page: |
    <h1>Sightings</h1><ul id="birds"><li>Avocet</li><li>Bittern</li></ul><nav aria-label="Pages"><span id="pg">Page 1 of 2</span> <button onclick="request(200, 300).then(() => { birds.innerHTML = '<li>Curlew</li><li>Dunlin</li>'; pg.textContent = 'Page 2 of 2'; this.disabled = true })">Next</button></nav>
  literal:
    - Click "Next"
    - The page shows "Dunlin"
  free:
    - Turn to the second page.
    - Dunlin is listed.
- id: price-in-pieces
  page: |
    <h1>Camping stove</h1><dl><dt>Price</dt><dd><span>$</span><span>54</span><span>.90</span></dd><dt>Weight</dt><dd>410 g</dd></dl>
  literal:
    - The price is $54.90
  free:
    - The stove costs $54.90.
- id: language-switch
  page: |
    <h1 id="hello">Welcome</h1><label>Language <select onchange="hello.textContent = this.value"><option value="Welcome">English</option><option value="Bienvenido">Español</option></select></label>
  literal:
    - Select Español from the Language dropdown
    - The heading is "Bienvenido"
  free:
    - Cambia el idioma a Español.
    - El título dice "Bienvenido".
- id: hover-tip
  page: |
    <style>.tip{display:none}button:hover+.tip,button:focus+.tip{display:block}</style><h1>Payroll</h1><button aria-describedby="tip1">Net pay</button><div class="tip" role="tooltip" id="tip1">After tax and pension</div>
  literal:
    - Hover over "Net pay"
    - '"After tax and pension" is shown'
  free:
    - Point the mouse at Net pay.
    - A tooltip says "After tax and pension".
- id: letters-counted
  page: |
    <h1>Short bio</h1><label>Bio <textarea oninput="left1.textContent = (80 - this.value.length) + ' characters left'"></textarea></label><p id="left1">80 characters left</p>
  literal:
    - Type "Beekeeper" into the Bio field
    - '"71 characters left" is shown'
  free:
    - Write Beekeeper in the bio.
    - The counter says 71 characters are left.
- id: escape-closes-help
  page: |
    <h1>Editor</h1><button onclick="dlg.showModal()">Shortcuts</button><dialog id="dlg"><h2>Keyboard help</h2><p>Press B for bold.</p><button onclick="dlg.close()">Close</button></dialog>
  literal:
    - Click "Shortcuts"
    - Press Escape
    - The dialog is closed
  free:
    - Open Shortcuts, then hit Escape.
    - The dialog is no longer open.
- id: prompt-names-folder
  page: |
    <h1>Folders</h1><ul id="dirs"><li>Receipts</li></ul><button onclick="const n = prompt('Folder name'); if (n) { const li = document.createElement('li'); li.textContent = n; dirs.append(li) }">New folder</button>
  literal:
    - Click "New folder"
    - Answer the prompt with "Warranties"
    - The page shows "Warranties"
  free:
    - Click New folder and answer the prompt with Warranties.
    - A folder called Warranties is listed.
- id: nothing-found
  page: |
    <h1>Lost property</h1><form onsubmit="event.preventDefault(); request(200, 400).then(() => found.innerHTML = '<p>No items match your search</p>')"><input type="search" aria-label="Search"></form><div id="found"><ul><li>Red umbrella</li><li>Bike helmet</li></ul></div>
  literal:
    - Search for trombone
    - The page shows "No items match your search" but not "Red umbrella"
  free:
    - Search for a trombone.
    - The page says that nothing matches.
- id: extra-field-appears
  page: |
    <h1>Registration</h1><label><input type="checkbox" onchange="firm.hidden = !this.checked"> Business customer</label><p id="firm" hidden><label>VAT number <input required></label></p>
  literal:
    - Tick the "Business customer" checkbox
    - The "VAT number" field is required
  free:
    - 「Business customer」にチェックを入れる。
    - 「VAT number」の入力欄が表示される。
- id: hash-route-changes
  page: |
    <nav><a href="#/rota">Rota</a> <a href="#/swaps">Swaps</a></nav><h1 id="view">Rota</h1><script>onhashchange = () => view.textContent = location.hash === '#/swaps' ? 'Shift swaps' : 'Rota'</script>
  literal:
    - Follow the Swaps link
    - The heading is "Shift swaps"
  free:
    - Open Swaps from the menu.
    - You land on the Shift swaps page.
- id: unused-error-in-markup
  page: |
    <h1>Display name</h1><label>Name <input value="Sol"></label><button onclick="request(200, 300).then(() => good.hidden = false)">Update</button><p id="good" role="status" hidden>Name updated</p><p role="alert" style="display:none">Update failed</p>
  literal:
    - Type Soledad into the Name field
    - Click "Update"
    - The page shows "Name updated" but not "Update failed"
  free:
    - Change the name to Soledad and update.
    - '"Name updated" appears, and "Update failed" does not.'
- id: all-under-the-limit
  page: |
    <h1>Hand luggage</h1><table><thead><tr><th>Passenger</th><th>Kilos</th></tr></thead><tbody><tr><td>E. Braun</td><td>7.5</td></tr><tr><td>F. Silva</td><td>9.9</td></tr><tr><td>G. Adeyemi</td><td>4</td></tr></tbody></table>
  literal:
    - Every value in the Kilos column is less than 10
  free:
    - Every passenger's bag weighs under 10 kilos.
- id: lend-a-book
  page: |
    <h1>Catalogue</h1><table><thead><tr><th>Title</th><th>Status</th><th>Actions</th></tr></thead><tbody><tr><td>Salt Roads</td><td>On shelf</td><td><button onclick="lend(this)">Lend</button></td></tr><tr><td>The Quiet Mill</td><td>On shelf</td><td><button onclick="lend(this)">Lend</button></td></tr></tbody></table>
    <script>function lend(b) { request(200, 600).then(() => { b.closest('tr').cells[1].textContent = 'On loan'; b.disabled = true }) }</script>
  literal:
    - Click Lend in the "The Quiet Mill" row
    - The Status column of the "The Quiet Mill" row is "On loan"
  free:
    - Lend out The Quiet Mill.
    - That book is now On loan.
