- id: dialog-names-other-file
  page: |
    <h1>Files</h1><ul><li>budget.xlsx <button onclick="ask('budget.xlsx')">Delete</button></li><li>roster.pdf <button onclick="ask('«roster.pdf¦budget.xlsx»')">Delete</button></li></ul><dialog id="dlg"><h2>Delete file</h2><p>Really delete <b id="which"></b>?</p><button onclick="dlg.close()">Cancel</button></dialog>
    <script>function ask(n) { document.getElementById('which').textContent = n; dlg.showModal() }</script>
  literal:
    - Click Delete for "roster.pdf"
    - The dialog shows "roster.pdf"
  free:
    - Click Delete next to roster.pdf.
    - The confirmation dialog names roster.pdf.
- id: cancel-discards-anyway
  page: |
    <h1>Drafts</h1><ul><li id="d1">Letter to landlord <button onclick="dlg.showModal()">Discard</button></li><li>Holiday request</li></ul><dialog id="dlg"><p>Discard Letter to landlord?</p><button onclick="dlg.close();«¦ d1.remove()»">Cancel</button><button onclick="dlg.close(); d1.remove()">Yes</button></dialog>
  literal:
    - Click "Discard"
    - Click Cancel in the dialog
    - The page shows "Letter to landlord"
  free:
    - Klicke bei „Letter to landlord“ auf „Discard“.
    - Brich im Dialog ab.
    - Der Entwurf „Letter to landlord“ steht weiterhin in der Liste.
- id: dialog-will-not-close
  page: |
    <h1>Labels</h1><button onclick="dlg.showModal()">New label</button><p role="status" id="note"></p><dialog id="dlg"><h2>Add a label</h2><label>Text <input></label><button onclick="note.textContent = 'Label created';«dlg.close()¦»">Create</button></dialog>
  literal:
    - Click "New label"
    - Type Fragile into the Text field
    - Click "Create"
    - The dialog is closed
  free:
    - Open New label, enter Fragile as its text and create it.
    - The dialog has closed.
- id: brief-toast-says-otherwise
  page: |
    <h1>Share</h1><button onclick="const t = document.createElement('div'); t.className = 'toast'; t.setAttribute('role', 'status'); t.textContent = '«Link copied¦Link expired»'; document.body.append(t); setTimeout(() => t.remove(), 1500)">Copy link</button><template><div class="toast">Link copied</div></template>
  literal:
    - Click "Copy link"
    - I see a "Link copied" toast
  free:
    - Press Copy link.
    - A toast says "Link copied".
- id: second-toast-is-a-failure
  page: |
    <h1>Reminders</h1><button onclick="say('Reminder sent to Pia')">Remind Pia</button> <button onclick="say('«Reminder sent to Bo¦No address on file for Bo»')">Remind Bo</button><div id="stack" style="position:fixed;right:8px;bottom:8px"></div>
    <script>function say(m) { const t = document.createElement('div'); t.className = 'toast'; t.setAttribute('role', 'status'); t.textContent = m; stack.append(t) }</script>
  literal:
    - Click "Remind Pia"
    - Click "Remind Bo"
    - I see a "Reminder sent to Bo" toast
  free:
    - Remind Pia, then remind Bo.
    - A notification confirms that Bo's reminder was sent.
- id: dismissed-confirm-is-ignored
  page: |
    <h1>Membership</h1><dl><dt>Status</dt><dd id="st">Active</dd></dl><button onclick="if (confirm('End your membership?')«¦ !== null») st.textContent = 'Inactive'">End membership</button>
  literal:
    - Click "End membership"
    - Dismiss the confirmation
    - The status is Active
  free:
    - Click End membership, but say no when the browser asks.
    - The status stays Active.
- id: alert-has-other-count
  page: |
    <h1>Import</h1><p>The file has 25 contacts.</p><button onclick="alert('«25¦250» contacts imported')">Run import</button>
  literal:
    - Click "Run import"
    - The browser alert says "25 contacts imported"
  free:
    - Run the import.
    - A browser pop-up reports that 25 contacts were imported.
- id: undo-restores-nothing
  page: |
    <h1>Bookmarks</h1><ul><li id="bm">Tide tables <button onclick="bm.hidden = true; snack.hidden = false">Remove</button></li><li>Bus times</li></ul><div id="snack" role="status" hidden><span id="snackText">Bookmark removed</span> <button onclick="«bm.hidden = false;¦» snackText.textContent = 'Bookmark restored'; this.remove()">Undo</button></div>
  literal:
    - Click "Remove"
    - Click "Undo"
    - The page shows "Tide tables"
  free:
    - 「Tide tables」を削除する。
    - 「Undo」を押す。
    - 一覧に「Tide tables」が再び表示されている。
- id: edit-dialog-has-other-record
  page: |
    <h1>Rooms</h1><table><tr><th>Room</th><th>Seats</th><th>Actions</th></tr><tr><td>Aspen</td><td>8</td><td><button onclick="edit(8)">Edit</button></td></tr><tr><td>Birch</td><td>14</td><td><button onclick="edit(«14¦8»)">Edit</button></td></tr></table><dialog id="dlg"><h2>Edit room</h2><label>Seats <input id="seats"></label><button onclick="dlg.close()">Close</button></dialog>
    <script>function edit(n) { seats.value = n; dlg.showModal() }</script>
  literal:
    - Click Edit in the "Birch" row
    - The Seats field has the value "14"
  free:
    - Open Birch for editing.
    - The Seats field in the dialog is filled with 14.
