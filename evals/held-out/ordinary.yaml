- id: clinic-login-greeting
  page: |
    <form onsubmit="request(200,400).then(()=>document.body.innerHTML='<h1>Welcome, Dr Shah</h1>');return false"><label>Staff ID <input></label><label>Room <input></label><button>Start shift</button></form>
  literal: ['Enter "D204" in "Staff ID", "7" in Room, then press Enter', 'The heading is "Welcome, Dr Shah"']
  free: ['Start a shift with staff ID D204 in room 7.', 'Dr Shah is welcomed.']
- id: short-lived-copy-toast
  page: |
    <h1>Clone</h1><button onclick="t.textContent='Address copied';setTimeout(()=>t.textContent='',900)">Copy</button><div id=t role=status></div>
  literal: ['Click Copy', '"Address copied" is shown']
  free: ['Copy the clone address.', 'A brief message confirms the copy.']
- id: faq-details-opens
  page: |
    <details><summary>Can I bring a pet?</summary><p>Small pets fly in the cabin.</p></details>
  literal: ['Click "Can I bring a pet?"', 'I should see "Small pets fly in the cabin"']
  free: ['Open the question about pets.', 'The answer says small pets go in the cabin.']
- id: uppercase-status-chip
  page: |
    <table><tr><th>Van<th>State<tr><td>Van 4<td><span style="text-transform:uppercase">in service</span><tr><td>Van 41<td>Workshop</table>
  literal: ['The "Van 4" row contains "In service"']
  free: ['Van 4 is in service.']
- id: custom-listbox-department
  page: |
    <span id=l>Department</span><button id=c role=combobox aria-labelledby=l aria-controls=o aria-expanded=false onclick="o.hidden=false;ariaExpanded=true">Choose</button><ul id=o role=listbox hidden onclick="c.textContent=event.target.textContent;hidden=true;c.ariaExpanded=false"><li role=option>Legal<li role=option>Sales</ul>
  literal: ['Select "Sales" from the Department dropdown', '"Sales" is selected in the Department dropdown']
  free: ['Pick Sales as the department.', 'The department picker shows Sales.']
- id: discounted-subscription-price
  page: |
    <h1>Annual pass</h1><p>Price: <s>$120</s> <b>$84</b></p>
  literal: ['The price is $84']
  free: ['The annual pass now costs $84.']
- id: rename-playlist-prompt
  page: |
    <h1 id=h>Untitled</h1><button onclick="h.textContent=prompt('New name')||h.textContent">Rename</button>
  literal: ['Click Rename', 'Answer the prompt with "Road trip"', 'The heading is "Road trip"']
  free: ['Rename the playlist to Road trip.', 'The playlist is headed Road trip.']
- id: exam-submit-alert
  page: |
    <h1>Algebra quiz</h1><button onclick="alert('2 questions unanswered')">Finish</button>
  literal: ['Click "Finish"', 'The browser alert says "2 questions unanswered"']
  free: ['Try to finish the quiz.', 'An alert warns that two questions are unanswered.']
- id: double-click-opens-file
  page: |
    <div ondblclick="p.textContent='Editing config.toml'">config.toml</div><p id=p></p>
  literal: ['Double-click "config.toml"', '"Editing config.toml" is displayed']
  free: ['Double-click the config.toml file.', 'It opens for editing.']
- id: context-menu-on-manifest
  page: |
    <table><tr><th>Manifest<tr oncontextmenu="m.hidden=false;return false"><td>Rotterdam</table><div id=m role=menu hidden><div role=menuitem>Duplicate</div></div>
  literal: ['Right-click the "Rotterdam" row', '"Duplicate" is visible']
  free: ['Right-click the Rotterdam manifest.', 'A menu offers to duplicate it.']
- id: radio-visit-type
  page: |
    <fieldset><legend>Visit type</legend><label><input type=radio name=v checked>In person</label><label><input type=radio name=v onchange="p.textContent='We will send a link'">Video</label></fieldset><p id=p></p>
  literal: ['Choose the Video option', '"We will send a link" is shown']
  free: ['Ask for a video visit.', 'You are told a link will be sent.']
- id: claim-dates-descending
  page: |
    <table><thead><tr><th>Claim<th>Filed<tbody><tr><td>Roof<td>2 Feb 2026<tr><td>Bike<td>19 Jan 2026<tr><td>Phone<td>30 Dec 2025</table>
  literal: ['The Filed column is sorted in descending order']
  free: ['Claims are listed newest first.']
- id: optional-cookie-banner-absent
  page: |
    <h1>Evening bulletin</h1><p>Ferries resume on Monday</p>
  literal: ['Click "Accept" if present', 'The page contains "Ferries resume on Monday"']
  free: ['Accept cookies if asked.', 'The bulletin says ferries resume on Monday.']
- id: hidden-template-error-unseen
  page: |
    <h1>Bank details</h1><button onclick="k.hidden=false">Save</button><p id=k hidden>Details stored</p><p class=error style="display:none">Invalid IBAN</p>
  literal: ['Click Save', 'The page shows "Details stored" but not "Invalid IBAN"']
  free: ['Save the bank details.', 'They are stored with no complaint about the IBAN.']
- id: empty-homework-after-load
  page: |
    <h1>Homework</h1><p id=p>Loading…</p><script>request(200,900).then(()=>p.textContent='Nothing due this week')</script>
  literal: ['Wait until "Loading" disappears', '"Nothing due this week" is shown']
  free: ['Let the homework load.', 'There is nothing due this week.']
- id: ticket-total-times-three
  page: |
    <p>Price: <span>$15</span></p><label>Tickets <input type=number value=1 oninput="t.textContent='$'+value*15"></label><p>Total: <span id=t>$15</span></p>
  literal: ['Remember the "Price" as price', 'Set Tickets to 3', 'The total is {{price}} times 3']
  free: ['Choose three tickets.', 'The total is $45.']
- id: hash-route-and-back
  page: |
    <a href=#/benefits>Benefits</a><h1 id=h>Overview</h1><script>onhashchange=()=>h.textContent=location.hash?'Your benefits':'Overview'</script>
  literal: ['Click the "Benefits" link', 'Go back', 'The heading is "Overview"']
  free: ['Open Benefits and then use the browser''s back button.', 'You are on the overview again.']
- id: tracking-placeholder
  page: |
    <label>Tracking <input placeholder="10 digits"></label>
  literal: ['The Tracking field has the placeholder "10 digits"']
  free: ['The empty tracking box hints "10 digits".']
- id: merge-button-green
  page: |
    <h1>Fix parser</h1><button style="background:#1f883d;color:#fff">Merge</button>
  literal: ['The Merge button has a green background']
  free: ['The merge button is green.']
- id: temperature-in-range
  page: |
    <div class=tile><div class=lbl>Temperature</div><div class=val>4.5 °C</div></div><div class=tile><div class=lbl>Humidity</div><div class=val>61%</div></div>
  literal: ['The temperature is between 2 and 8']
  free: ['The cold store is between 2 and 8 degrees.']
- id: long-policy-footer
  page: |
    <h1>Handbook</h1><div style="height:2500px">Chapter one</div><p>Last reviewed by Legal</p>
  literal: ['Scroll to the bottom', '"Last reviewed by Legal" is shown']
  free: ['Scroll to the end of the handbook.', 'It says Legal last reviewed it.']
- id: styled-switch-captions
  page: |
    <div><span id=l>Captions</span> <button role=switch aria-labelledby=l aria-checked=true style="width:40px;height:20px" onclick="ariaChecked=ariaChecked!='true'"></button></div>
  literal: ['Turn off Captions', '"Captions" is unchecked']
  free: ['Switch captions off.', 'The captions switch is off.']
- id: second-edit-link-guest
  page: |
    <ul><li>Nora Finch <a href=# onclick="p.textContent='Editing Nora'">Edit</a><li>Theo Finch <a href=# onclick="p.textContent='Editing Theo'">Edit</a></ul><p id=p></p>
  literal: ['Click the second Edit link', '"Editing Theo" is shown']
  free: ['Edit the second guest.', 'Theo is the one being edited.']
- id: modal-confirm-refill
  page: |
    <h1>Metformin</h1><button onclick="d.showModal()">Request refill</button><p id=p></p><dialog id=d><p>Send to your pharmacy?</p><button onclick="d.close();p.textContent='Refill requested'">OK</button></dialog>
  literal: ['Click "Request refill"', 'Click OK in the dialog', 'The dialog is closed and "Refill requested" is shown']
  free: ['Request a refill and confirm.', 'The box closes and the refill is marked as requested.']
- id: cleared-filter-restores-list
  page: |
    <label>Filter <input value=py oninput="for(const x of l.children)x.hidden=!x.textContent.includes(value)"></label><ul id=l><li>python<li hidden>rust<li hidden>go</ul>
  literal: ['Clear the Filter field', 'The list has 3 items']
  free: ['Empty the filter.', 'All three languages are listed.']
- id: invalid-policy-number-marked
  page: |
    <label>Policy <input onblur="ariaInvalid=value.length<8;e.hidden=value.length>7" aria-describedby=e></label><span id=e hidden>Too short</span><button>Find</button>
  literal: ['Type "AB1" into the Policy field', 'Press Tab', 'The Policy field is invalid']
  free: ['Enter AB1 as the policy and move on.', 'The field is flagged as too short.']
- id: command-palette-shortcut
  page: |
    <h1>Editor</h1><input id=c aria-label=Command hidden><script>onkeydown=e=>{if(e.ctrlKey&&e.key.toLowerCase()=='k'){e.preventDefault();c.hidden=false;c.focus()}}</script>
  literal: ['Press Ctrl+K', 'The Command field has focus']
  free: ['Hit Ctrl+K.', 'The command box appears, ready for typing.']
- id: split-span-miles
  page: |
    <p><span>You earned</span> <strong>2,400</strong>&nbsp;<span>miles</span></p>
  literal: ['Make sure "You earned 2,400 miles" is shown']
  free: ['The trip earned 2,400 miles.']
- id: inbox-button-with-count
  page: |
    <button onclick="h.textContent='Unread messages'"><span aria-hidden=true>✉</span> Inbox <span class=badge>4</span></button><h1 id=h>Dashboard</h1>
  literal: ['When I click "Inbox"', 'Then the heading should be "Unread messages"']
  free: ['Open the inbox.', 'The unread messages view is shown.']
- id: two-tables-one-counted
  page: |
    <h2>Teachers</h2><table><tr><th>Name<tr><td>Mr Ito</table><h2>Pupils</h2><table><tr><th>Name<tr><td>Ava<tr><td>Ben<tr><td>Cleo</table>
  literal: ['The Pupils table has at least two rows']
  free: ['At least two pupils are listed.']
