- id: contact-form-thanks
  page: |
    <h1>Contact us</h1><form onsubmit="event.preventDefault();request(200,300).then(()=>this.outerHTML='<p>Thanks, we will reply within 2 working days.</p>')"><p><label>Your email * <input type="email" required></label><p><label>Message * <textarea required></textarea></label><p><input type="submit" value="Send message"></form>
  literal: [Enter "kim@example.test" in "Your email", Type "Where is my parcel?" into the Message field, Click "Send message", I should see "we will reply within 2 working days"]
  free: [Send a message from kim@example.test asking "Where is my parcel?"., The site thanks you and says when it will reply.]

- id: price-with-raised-cents
  page: |
    <h1>Desk fan</h1><div class="price"><span>Price:</span> <span class="amt"><span>$</span><span>34</span><span style="font-size:.7em">.99</span></span></div><p>Was <s>$44.99</s></p>
  literal: [The Price is $34.99]
  free: [The fan now costs $34.99.]

- id: short-lived-copied-toast
  page: |
    <h1>Referral link</h1><button onclick="const t=document.createElement('div');t.role='status';t.textContent='Link copied';document.body.append(t);setTimeout(()=>t.remove(),1200)"><svg width="12" height="12" aria-hidden="true"><rect width="12" height="12"/></svg> Copy link</button>
  literal: [Click "Copy link", '"Link copied" appears']
  free: [Copy the referral link., A brief notice confirms that it was copied.]

- id: cookie-banner-then-plans
  page: |
    <div id="c" style="position:fixed;inset:0;background:#0008"><div style="background:#fff;padding:20px">We use cookies. <button onclick="c.remove()">Accept</button></div></div><h1>Welcome</h1><a href="#plans" onclick="document.querySelector('h1').textContent='Plans and pricing'">See plans</a>
  literal: [Click Accept if present, Click "See plans", The heading is "Plans and pricing"]
  free: ['Get rid of the cookie notice if there is one, then open the plans.', The page is headed Plans and pricing.]

- id: statements-newest-first
  page: |
    <h1>Statements</h1><table><thead><tr><th>Issued <span aria-hidden="true">▼</span><th>Closing balance<tbody><tr><td>2 Feb 2027<td>$810.00<tr><td>15 Jan 2027<td>$1,020.00<tr><td>30 Dec 2026<td>$95.50<tr><td>4 Nov 2026<td>$400.00</table>
  literal: [The Issued column is sorted in descending order]
  free: [Statements are listed with the newest first.]

- id: styled-checkbox-hidden-input
  page: |
    <style>.cb input{position:absolute;opacity:0;width:0;height:0}.cb span{display:inline-block;width:16px;height:16px;border:2px solid #555}.cb input:checked+span{background:#06c}</style><h1>Order options</h1><label class="cb"><input type="checkbox" checked><span></span> Gift wrap</label>
  literal: [The "Gift wrap" checkbox is ticked]
  free: [The gift wrap box is ticked.]

- id: inline-rename-by-double-click
  page: |
    <h1>Files</h1><ul><li><span id="s" ondblclick="this.hidden=true;i.hidden=false;i.focus()">Untitled sheet</span><input id="i" hidden aria-label="File name" onkeydown="if(event.key=='Enter'){s.textContent=this.value;s.hidden=false;this.hidden=true}"></li><li>Budget 2026</li></ul>
  literal: [Double-click "Untitled sheet", Type "Forecast" into the "File name" field, Press Enter, The page shows "Forecast" but not "Untitled sheet"]
  free: ['Double-click Untitled sheet and rename it to Forecast, confirming with Enter.', The list has the new name in place of the old one.]

- id: context-menu-on-track
  page: |
    <h1>Playlist</h1><table><tr><th>Track<th>Length<tr oncontextmenu="event.preventDefault();m.hidden=false"><td>Blue Harbour<td>3:41<tr><td>Night Bus<td>4:02</table><div id="m" role="menu" hidden><div role="menuitem">Play next</div><div role="menuitem">Add to queue</div></div>
  literal: [Right-click the "Blue Harbour" row, The page shows "Play next" and "Add to queue"]
  free: [Right-click the track Blue Harbour., A menu offers to play it next or add it to the queue.]

- id: prompt-names-new-folder
  page: |
    <h1>Mail folders</h1><ul id="l"><li>Inbox<li>Sent</ul><button onclick="const n=prompt('Folder name');if(n)l.appendChild(document.createElement('li')).textContent=n">+ New folder</button>
  literal: [Click "New folder", Answer the prompt with "Receipts", The list contains "Receipts"]
  free: [Create a new folder and call it Receipts when asked., Receipts is among the folders.]

- id: escape-closes-shortcuts
  page: |
    <h1>Editor</h1><button onclick="d.showModal()">Shortcuts</button><dialog id="d"><h2>Keyboard shortcuts</h2><p>Ctrl+S saves the page</p></dialog>
  literal: [Click Shortcuts, Press Escape, '"Ctrl+S saves the page" is not visible']
  free: ['Open the shortcuts, then press Escape.', The shortcuts window has closed.]

- id: empty-table-state
  page: |
    <h1>Overdue invoices</h1><table><thead><tr><th>Customer<th>Due<tbody><tr><td colspan="2">Nothing is overdue</table><template><tr><td>Hollis Ltd<td>1 May</template>
  literal: ['"Nothing is overdue" is shown and there is no "Hollis Ltd" row']
  free: [The table says that there are no overdue invoices.]

- id: line-total-is-price-times-three
  page: |
    <h1>Museum tickets</h1><p>Ticket price: <span>$12.50</span></p><label>Adults <input type="number" value="1" oninput="t.textContent='$'+(this.value*12.5).toFixed(2)"></label><p>Total: <output id="t">$12.50</output></p>
  literal: [Remember the "Ticket price" as price, Set Adults to 3, 'The Total is {{price}} times 3']
  free: ['Note the ticket price, then ask for three adults.', The total is three times the ticket price.]

- id: disabled-through-fieldset
  page: |
    <h1>Single sign-on</h1><p>Upgrade to edit these settings.</p><fieldset disabled><legend>SAML</legend><label>Entity ID <input value="urn:acme"></label> <button>Test connection</button></fieldset>
  literal: [The "Test connection" button must be disabled]
  free: ['The connection can''t be tested on this plan: its button is disabled.']

- id: uppercase-status-pill
  page: |
    <style>.ant-tag{text-transform:uppercase;background:#f6ffed;color:#237804;padding:0 6px}</style><h1>Payouts</h1><table><thead><tr><th>Payout<th>Status<tbody><tr class="ant-table-row"><td><a href="#a">PO-55</a><td><span class="ant-tag"><i aria-hidden="true">●</i> settled</span><tr class="ant-table-row"><td><a href="#b">PO-56</a><td><span class="ant-tag"><i aria-hidden="true">●</i> pending</span></table>
  literal: [The Status column of the "PO-55" row is "Settled"]
  free: [Payout PO-55 has settled.]

- id: hash-route-back-button
  page: |
    <nav><a href="#/calendar">Calendar</a> <a href="#/people">People</a></nav><h1 id="h">Home</h1><script>onhashchange=()=>h.textContent={'#/calendar':'Calendar','#/people':'People'}[location.hash]||'Home'</script>
  literal: [Click the Calendar link, Click the People link, Go back, The URL ends with /calendar]
  free: ['Visit Calendar, then People, then use the browser''s Back button.', You are on the Calendar page again.]

- id: example-given-as-placeholder
  page: |
    <h1>Track a parcel</h1><div class="form-group"><label for="t">Tracking number</label><input id="t" class="form-control" placeholder="e.g. RR123456785GB"></div>
  literal: [The "Tracking number" field has the placeholder "e.g. RR123456785GB"]
  free: [The tracking number box gives RR123456785GB as an example.]

- id: green-approve-button
  page: |
    <style>.btn{border:0;color:#fff;padding:8px 14px}.btn-success{background:#198754}.btn-danger{background:#dc3545}</style><h1>Purchase request 311</h1><button class="btn btn-success"><span>Approve</span></button> <button class="btn btn-danger"><span>Reject</span></button>
  literal: [The Approve button has a green background]
  free: [The Approve button is green.]

- id: infinite-feed-reaches-end
  page: |
    <h1>Changelog</h1><div id="f"></div><script>for(let i=30;i>10;i--)f.innerHTML+='<p style="height:60px">Release '+i;let done;onscroll=()=>{if(!done&&scrollY+innerHeight>document.body.scrollHeight-50){done=1;request(200,400).then(()=>f.insertAdjacentHTML('beforeend','<p>You have reached the end'))}}</script>
  literal: [Scroll to the bottom, '"You have reached the end" is shown']
  free: [Scroll all the way down the changelog., A note says that you have reached the end.]

- id: default-card-marked-in-list
  page: |
    <h1>Saved cards</h1><ul class="list-group"><li><b>Visa 1881</b> <a href="#a">Make default</a><li><b>Mastercard 4444</b> <span class="chip">Primary</span> <a href="#b">Edit</a></ul>
  literal: [The "Mastercard 4444" row contains "Primary"]
  free: [The Mastercard is the primary card.]

- id: hamburger-menu-on-phone
  page: |
    <style>#b{display:none}@media(max-width:600px){#b{display:block}nav:not(.o){display:none}}</style><button id="b" aria-label="Menu" onclick="n.className='o'">☰</button><nav id="n"><a href="#r">Recipes</a> <a href="#s">Shopping list</a></nav><h1>This week</h1>
  literal: [Set the viewport to 375x667, Click the Menu button, The "Shopping list" link is visible]
  free: ['On a phone-sized screen, open the menu.', It has a link to the shopping list.]

- id: express-delivery-updates-estimate
  page: |
    <h1>Delivery</h1><div role="radiogroup" aria-label="Speed"><label><input type="radio" name="s" checked> Standard</label> <label><input type="radio" name="s" onchange="c.textContent='£6.95'"> Express</label></div><div class="flex justify-between"><span class="text-gray-500">Delivery charge</span> <span class="font-bold" id="c">£0.00</span></div>
  literal: [Choose the Express option, The "Delivery charge" is between 5 and 10]
  free: [Go for express delivery., The delivery charge is somewhere between £5 and £10.]

- id: highlighted-search-hit-again
  page: |
    <h1>Knowledge base</h1><p>1 result</p><article><h3><a href="#a">How to <mark>reset</mark> your <mark>pass</mark>word</a></h3><p>Updated&nbsp;last&nbsp;week</p></article>
  literal: [The page contains "How to reset your password" and "Updated last week"]
  free: [The article on resetting your password is among the results.]

- id: add-row-raises-count
  page: |
    <h1>Timesheet</h1><table><thead><tr><th>Task<th>Hours<tbody id="b"><tr><td>Design<td>3<tr><td>Review<td>1.5</table><button onclick="b.insertRow().innerHTML='<td>New task<td>0'">Add entry</button>
  literal: [Click "Add entry" twice, Store the number of rows as total, '{{total}} is 4']
  free: [Add two entries., The timesheet lists four tasks.]

- id: wrong-code-error-message
  page: |
    <h1>Enter your code</h1><form onsubmit="event.preventDefault();request(401,400).then(()=>{e.hidden=false})"><label>One-time code <input autocomplete="one-time-code"></label> <button>Verify</button></form><div id="e" hidden role="alert" class="chakra-alert"><span aria-hidden="true">⚠</span> <div>That code is not valid. Try again.</div></div>
  literal: [Given I type 000000 into the "One-time code" field, When I click the Verify button, Then an error says "That code is not valid"]
  free: [Submit the code 000000., It is rejected with an error message.]

- id: filters-start-at-defaults
  page: |
    <h1>Find a flat</h1><form><label>Area <input placeholder="Leith"></label> <label>Bedrooms <select><option>Any<option>2<option>3</select></label> <button type="reset">Clear filters</button></form>
  literal: [The Area field is empty and "Any" is selected in the Bedrooms dropdown]
  free: ['To begin with, no area is filled in and bedrooms is set to Any.']

- id: unread-count-in-link-name
  page: |
    <nav><a href="/inbox">Inbox <span class="badge">12</span></a> <a href="/spam">Spam <span class="badge">3</span></a></nav><h1>Inbox</h1>
  literal: [The Spam link is visible and there is no "Outbox" link]
  free: [The folder menu has a Spam link but no Outbox.]

- id: undo-restores-note
  page: |
    <h1>Notes</h1><ul><li id="n"><span>Call the plumber</span> <button aria-label="Delete" onclick="n.hidden=true;u.hidden=false">✕</button><li><span>Renew passport</span> <button aria-label="Delete">✕</button></ul><div id="u" hidden>Note deleted <button onclick="n.hidden=false;u.hidden=true">Undo</button></div>
  literal: [Click Delete for "Call the plumber", Click Undo, '"Call the plumber" is still shown']
  free: ['Delete the note about the plumber, then undo.', The note is back.]

- id: report-ready-after-spinner
  page: |
    <h1>Annual report</h1><button onclick="z.textContent='Generating…';setTimeout(()=>request(200,700).then(()=>z.innerHTML='<a href=/files/report.pdf>Download PDF</a>'),700)">Generate</button><div id="z"></div>
  literal: [Click Generate, Wait for "Download PDF", The "Download PDF" link points to /files/report.pdf]
  free: [Generate the report and wait for it., A link to download the PDF is offered.]

- id: section-edit-among-twins
  page: |
    <h1>Account</h1><div class="panel"><h2>Personal</h2><p>Jo Baptiste</p><button>Edit</button></div><div class="panel"><h2>Company</h2><p>Fernhill Studio</p><button onclick="f.hidden=false;i.focus()">Edit</button><p id="f" hidden><label>Trading name <input id="i" value="Fernhill Studio"></label></div>
  literal: ['In the Company section, click Edit', The "Trading name" field is focused]
  free: [Edit the company details., The cursor is in the trading name box.]

- id: french-spaced-thousands-again
  page: |
    <div lang="fr"><h1>Mon épargne</h1><dl><dt>Solde disponible</dt><dd>12&#8239;480,75&nbsp;€</dd><dt>Intérêts</dt><dd>86,20&nbsp;€</dd></dl></div>
  literal: ['The "Solde disponible" is "12 480,75 €"']
  free: ['The available balance is 12,480.75 euros.']
