- id: split-price-markup
  page: |
    <h1>Set lunch</h1><div><span>Price</span> <span><sup>$</sup><b>32</b><small>.50</small></span></div>
  literal: ['The price is $32.50']
  free: ['The set lunch costs $32.50.']

- id: uppercase-by-style
  page: |
    <h1 style="text-transform:uppercase">Opening hours</h1><p>Monday to Friday, 9 to 6</p>
  literal: ['The heading is "Opening hours"']
  free: ['The page is headed Opening hours.']

- id: highlighted-search-hit
  page: |
    <h1>Results for garden</h1><ul><li>The Secret <mark>Garden</mark><li><mark>Garden</mark>ing for Beginners</ul>
  literal: ['"Gardening for Beginners" is shown']
  free: ['Gardening for Beginners is among the results.']

- id: styled-checkbox-hidden-input
  page: |
    <style>input{position:absolute;opacity:0}input+span:before{content:'☐ '}input:checked+span:before{content:'☑ '}</style><h1>Billing</h1><label><input type=checkbox><span>Paperless bills</span></label>
  literal: ['Tick "Paperless bills"', 'The "Paperless bills" checkbox is checked']
  free: ['Opt in to paperless bills.', 'The option is ticked.']

- id: fieldset-disables-children
  page: |
    <h1>Submitted return</h1><fieldset disabled><legend>Income</legend><label>Salary <input value=31000></label></fieldset>
  literal: ['The Salary field is disabled']
  free: ['The salary can''t be edited.']

- id: reduced-rent-struck-out
  page: |
    <h1>Studio flat</h1><p>Rent: <s>£950</s> <b>£875</b></p>
  literal: ['The rent is £875']
  free: ['The rent is now £875.']

- id: tab-switch-shows-panel
  page: |
    <div role=tablist><button role=tab aria-selected=true onclick="s(0)">Details</button><button role=tab aria-selected=false onclick="s(1)">Activity</button></div><div role=tabpanel>Founded 1998</div><div role=tabpanel hidden>Call logged by Ravi</div><script>function s(n){document.querySelectorAll('[role=tabpanel]').forEach((p,i)=>p.hidden=i!=n);document.querySelectorAll('[role=tab]').forEach((p,i)=>p.ariaSelected=i==n)}</script>
  literal: ['Switch to the Activity tab', 'The page shows "Call logged by Ravi" but not "Founded 1998"']
  free: ['Open the Activity tab.', 'Ravi''s logged call is shown.']

- id: slow-availability-lookup
  page: |
    <h1>Find a table</h1><button onclick="o.textContent='Loading…';request(200,1600).then(()=>o.textContent='3 tables free')">Check availability</button><p id=o></p>
  literal: ['Click "Check availability"', 'Wait for "3 tables free"', '"Loading…" is not shown']
  free: ['Check availability.', 'Three tables turn out to be free.']

- id: dates-sorted-by-month-name
  page: |
    <table><thead><tr><th>Event<th>Date</thead><tr><td>Book fair<td>28 Jan 2027<tr><td>Quiz<td>3 Feb 2027<tr><td>Fun run<td>1 Apr 2027</table>
  literal: ['The Date column is sorted in ascending order']
  free: ['The events are in date order, earliest first.']

- id: consent-banner-optional
  page: |
    <div id=c role=region aria-label=Cookies>We use cookies <button onclick="c.remove()">Accept</button></div><h1>Bin collections</h1><p>Next collection: Thursday</p>
  literal: ['Click Accept if present', 'The next collection is "Thursday"']
  free: ['Accept cookies if you are asked.', 'The next collection is on Thursday.']

- id: double-click-renames
  page: |
    <h1>Routines</h1><div ondblclick="this.hidden=true;f.hidden=false;i.focus()">Leg day</div><label id=f hidden>Routine name <input id=i value="Leg day"></label>
  literal: ['Double-click "Leg day"', 'The "Routine name" field has the value "Leg day"']
  free: ['Double-click the Leg day routine.', 'A name box appears, holding Leg day.']

- id: context-menu-on-row
  page: |
    <table><tr><th>Company<th>City<tr oncontextmenu="event.preventDefault();m.hidden=false"><td>Alder Group<td>Oslo</table><div role=menu id=m hidden><div role=menuitem>Merge duplicates</div></div>
  literal: ['Right-click the "Alder Group" row', '"Merge duplicates" is visible']
  free: ['Right-click Alder Group.', 'A menu offers Merge duplicates.']

- id: escape-closes-modal
  page: |
    <h1>Floor plans</h1><button onclick="d.showModal()">Enlarge</button><dialog id=d><p>Ground floor, 54 m²</p><button>Print</button></dialog>
  literal: ['Click Enlarge', 'Press Escape', 'The dialog is closed']
  free: ['Enlarge the plan, then hit Escape.', 'The pop-up has closed.']

- id: radio-reveals-fee
  page: |
    <fieldset><legend>Service</legend><label><input type=radio name=s checked onchange="f.textContent='£88.50'"> Standard</label><label><input type=radio name=s onchange="f.textContent='£166.50'"> Fast track</label></fieldset><p>Fee: <span id=f>£88.50</span></p>
  literal: ['Choose the "Fast track" option', 'The fee is greater than 150']
  free: ['Go for the fast track service.', 'The fee rises above £150.']

- id: native-email-validation
  page: |
    <form><label>Email <input type=email required></label><button>Subscribe</button></form>
  literal: ['Type "kim.example" into the Email field', 'Click Subscribe', 'The Email field is invalid']
  free: ['Try subscribing with kim.example as the email.', 'The email field is rejected as invalid.']

- id: row-count-grows-by-load-more
  page: |
    <h1>Readings</h1><table><thead><tr><th>Month<th>kWh</thead><tbody id=b><tr><td>May<td>210<tr><td>April<td>245</table><button onclick="request(200,500).then(()=>b.innerHTML+='<tr><td>March<td>290<tr><td>February<td>330')">Load more</button>
  literal: ['Click "Load more"', 'The table has at least four rows']
  free: ['Load more readings.', 'At least four months are listed.']

- id: hash-route-back
  page: |
    <nav><a href=#speakers>Speakers</a></nav><h1 id=h>Agenda</h1><script>onhashchange=()=>h.textContent=location.hash?'Our speakers':'Agenda'</script>
  literal: ['Follow the Speakers link', 'Go back', 'The heading is "Agenda"']
  free: ['Visit Speakers, then use the browser''s back button.', 'You are on the Agenda again.']

- id: signed-out-visitor-redirected
  page: |
    <h1 id=h>One moment</h1><script>setTimeout(()=>{history.replaceState(0,'','/signin');h.textContent='Sign in to your library account'},400)</script>
  literal: ['I am redirected to /signin']
  free: ['The visitor is sent on to /signin.']

- id: stored-row-count
  page: |
    <h1>Exercises</h1><table><thead><tr><th>Drill<th>Reps</thead><tr><td>Lunge<td>12<tr><td>Plank<td>3<tr><td>Burpee<td>10</table>
  literal: ['Store the number of rows as drills', '{{drills}} is 3']
  free: ['Three drills are listed.']

- id: textarea-character-budget
  page: |
    <label for=t>Dietary notes</label><textarea id=t oninput="c.textContent=100-t.value.length">None</textarea><p><span id=c>96</span> characters left</p>
  literal: ['Clear the "Dietary notes" field', '"100 characters left" is shown']
  free: ['Empty the dietary notes.', 'The counter says 100 characters are left.']

- id: login-error-message
  page: |
    <form onsubmit="event.preventDefault();e.hidden=false"><label>Card number <input></label><label>Branch <input></label><button>Sign in</button><div class="alert alert-danger" role=alert id=e hidden><b>Sorry!</b> Card not recognised</div></form>
  literal: ['Enter 9911 in "Card number", Central in Branch, then press Enter', 'An error says "Card not recognised"']
  free: ['Try to sign in with card number 9911 and branch Central.', 'An error explains that the card is not recognised.']

- id: drag-task-to-done
  page: |
    <div style="display:flex;gap:40px"><section><h2>To do</h2><div id=c draggable=true>Call landlord</div></section><section style="min-width:200px" ondragover="event.preventDefault()" ondrop="this.append(c)"><h2>Done</h2></section></div>
  literal: ['Drag "Call landlord" onto "Done"', 'The Done section contains "Call landlord"']
  free: ['Drag the Call landlord task over to Done.', 'It is now under Done.']

- id: zero-balance-after-payment
  page: |
    <h1>Fines</h1><dl><dt>Balance<dd id=b>$4.20</dl><button onclick="request(200,400).then(()=>{b.textContent='$0.00';this.disabled=true})">Pay in full</button>
  literal: ['Remember the "Balance" as before', 'When I click "Pay in full"', 'Then the balance should be less than {{before}}']
  free: ['Note the balance.', 'Pay the fines in full.', 'The balance is lower than it was.']

- id: nbsp-and-curly-apostrophe
  page: |
    <h1>Booking</h1><p>You’re booked for 12&nbsp;people on
      <strong>Friday</strong>.</p>
  literal: ['The page shows "You’re booked for 12 people on Friday"']
  free: ['The booking is for 12 people on Friday.']

- id: prerendered-error-stays-hidden
  page: |
    <form onsubmit="event.preventDefault();m.textContent='Viewing requested'"><label>Phone <input></label><div class=invalid-feedback style="display:none">Phone is required</div><button>Request viewing</button></form><p id=m></p>
  literal: ['Set Phone to 07700900123', 'Click "Request viewing"', 'The page does not show "Phone is required"']
  free: ['Request a viewing with the phone number 07700900123.', 'There is no complaint that the phone is required.']

- id: inputs-inside-table-cells
  page: |
    <table><thead><tr><th>Ticket<th>Quantity<th>Subtotal</thead><tr><td>Adult<td><input aria-label="Adult quantity" value=1 oninput="a.textContent='$'+this.value*20"><td id=a>$20<tr><td>Child<td><input aria-label="Child quantity" value=0><td>$0</table>
  literal: ['Set "Adult quantity" to 3', 'The Subtotal column of the "Adult" row is $60']
  free: ['Ask for three adult tickets.', 'The adult subtotal is $60.']

- id: aria-disabled-component-button
  page: |
    <h1>HIIT at 18:00</h1><p>This class is full.</p><div role=button aria-disabled=true class="v-btn v-btn--disabled" style="opacity:.4;pointer-events:none"><span class=v-btn__content>Join class</span></div>
  literal: ['The "Join class" button is disabled']
  free: ['The Join class button is disabled.']

- id: empty-state-before-data
  page: |
    <h1>Repairs</h1><div id=o>No repairs yet</div><script>request(200,900).then(()=>o.innerHTML='<ul><li>Leaking tap<li>Broken latch</ul>')</script>
  literal: ['Wait for the page to load', 'The page does not contain "No repairs yet"']
  free: ['After the repairs have loaded, "No repairs yet" is not displayed.']

- id: confirm-accepted-removes-stand
  page: |
    <h1>Exhibitors</h1><ul><li><span>Maple Press</span> <button onclick="confirm('Withdraw?')&&this.parentNode.remove()">Withdraw</button><li><span>Quill Books</span> <button>Withdraw</button></ul>
  literal: ['Click the first Withdraw button', 'Accept the confirmation', 'The page shows "Quill Books" but not "Maple Press"']
  free: ['Withdraw Maple Press and confirm.', 'Quill Books is the only exhibitor left.']

- id: summary-list-government
  page: |
    <h1>Check your answers</h1><dl class=govuk-summary-list><div><dt>Name</dt><dd>Ola Nowak</dd><dd><a href=/name>Change</a></dd></div><div><dt>Date of birth</dt><dd>5 March 1988</dd><dd><a href=/dob>Change</a></dd></div></dl>
  literal: ['The "Date of birth" is "5 March 1988"']
  free: ['The date of birth is given as 5 March 1988.']
