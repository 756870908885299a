- id: publish-only-schedules
  page: |
    <h1>Spring catalogue</h1><dl><dt>Status</dt><dd id="st">Draft</dd></dl><button onclick="st.textContent = '«Scheduled¦Published»'">Publish later</button> <button onclick="st.textContent = '«Published¦Scheduled»'">Publish</button>
  literal:
    - Click "Publish"
    - The status is Published
  free:
    - Click the Publish button.
    - The status turns to Published.
- id: only-archive-all-is-left
  page: |
    <h1>Inbox</h1><div role="toolbar"><button>Reply</button>«<button>Archive</button>¦»<button>Archive all</button></div><p>Lunch on Thursday?</p>
  literal:
    - The "Archive" button is shown
  free:
    - There is a button named just "Archive".
- id: second-save-belongs-elsewhere
  page: |
    <h1>Settings</h1><section><h2>Profile</h2><label>Nickname <input value="kit"></label><button onclick="note.textContent = 'Profile updated'">Save</button></section><section><h2>Alerts</h2><label>Pager <input value="4410"></label><button onclick="note.textContent = '«Alerts¦Profile» updated'">Save</button></section><p role="status" id="note"></p>
  literal:
    - In the Alerts section, click Save
    - '"Alerts updated" is shown'
  free:
    - Save the Alerts section.
    - A message reads "Alerts updated".
- id: privacy-link-goes-to-old-copy
  page: |
    <h1>Create account</h1><p>Read our <a href="/legal/privacy«¦-2019»">Privacy notice</a> and <a href="/legal/terms">Terms</a>.</p><footer><a href="/legal/privacy">Legal</a></footer>
  literal:
    - The "Privacy notice" link points to /legal/privacy
  free:
    - The Privacy notice link leads to /legal/privacy.
- id: namesake-is-promoted
  page: |
    <h1>Staff</h1><table><thead><tr><th>Name</th><th>Role</th><th>Actions</th></tr></thead><tbody><tr><td>Ann Leeson</td><td id="roleA">Clerk</td><td><button onclick="roleA.textContent = 'Manager'">Promote</button></td></tr><tr><td>Ann Lee</td><td id="roleB">Clerk</td><td><button onclick="«roleB¦roleA».textContent = 'Manager'">Promote</button></td></tr></tbody></table>
  literal:
    - Click Promote in the "Ann Lee" row
    - The Role column of the "Ann Lee" row is "Manager"
  free:
    - Asciende a Ann Lee con "Promote".
    - Ann Lee tiene ahora el rol Manager.
- id: heading-only-in-menu
  page: |
    <nav><a href="#" onclick="main1.textContent = 'Overview'">Overview</a> <a href="#payouts" onclick="this.setAttribute('aria-current', 'page'); main1.textContent = '«Payouts¦Payments»'">Payouts</a></nav><main><h1 id="main1">Overview</h1><p>Updated daily.</p></main>
  literal:
    - Click the "Payouts" link
    - The heading is "Payouts"
  free:
    - Go to Payouts through the menu.
    - The main heading says Payouts.
- id: locked-button-still-works
  page: |
    <h1>Closed period</h1><p>Entries in a closed period are locked.</p><button disabled>Post all entries</button> <button «disabled¦data-disabled="false"»>Post entry</button>
  literal:
    - The "Post entry" button is disabled
  free:
    - The Post entry button cannot be used.
- id: icon-buttons-crossed
  page: |
    <h1>Guests</h1><label>Adults <input id="adults" value="2" readonly></label><button aria-label="Add adult" onclick="adults.value++">+</button><br><label>Children <input id="kids" value="1" readonly></label><button aria-label="Add child" onclick="«kids¦adults».value++">+</button>
  literal:
    - Click "Add child"
    - The Children field has the value "2"
  free:
    - Add one child with its plus button.
    - The number of children is 2.
- id: backup-field-has-the-value
  page: |
    <h1>Contact details</h1><p><label>Backup email <input value="«old¦team»@example.test"></label></p><p><label>Email <input value="«team¦old»@example.test"></label></p>
  literal:
    - The Email field has the value "team@example.test"
  free:
    - The Email field holds team@example.test.
