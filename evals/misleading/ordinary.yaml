- id: text-split-over-elements
  page: <p>Hello, <b>An</b><i>n</i>!   You have <span>3</span>&nbsp;tasks</p>
  literal: ['Verify "Hello, Ann! You have 3 tasks" is shown']
  free: [Ann is greeted and told of 3 tasks.]
- id: upper-case-by-style
  page: <button style="text-transform:uppercase" onclick="out.textContent='Step two'">Next step</button><p id=out style="text-transform:uppercase"></p>
  literal: [Click "Next step", Verify "Step two" is shown]
  free: [Move on, We reach step two.]
- id: shadow-dom
  page: <div><template shadowrootmode=open><label>City <input></label><button onclick="out.textContent='Chosen '+this.previousElementSibling.control.value"><slot></slot></button></template>Apply</div><p id=out></p>
  literal: [Type Oslo into the City field, Click Apply, Verify "Chosen Oslo" is shown]
  free: [Apply Oslo as the city, Oslo is reported as chosen.]
- id: floating-label
  page: <div style="position:relative"><input id=e placeholder=" " style="padding:1em"><label for=e style="position:absolute;left:1em;top:0;pointer-events:none">Email address <span aria-hidden=true>*</span></label></div>
  literal:
    [Enter a@example.test into the Email address field, Verify the Email address field has the value a@example.test]
  free: [Give a@example.test as the email, The field holds a@example.test.]
- id: label-not-linked
  page: <div><div><span>First name</span></div><div><input></div></div><div><div><span>Last name</span></div><div><input oninput="out.textContent='Family '+value"></div></div><p id=out></p>
  literal: [Type Berg into the Last name field, Verify "Family Berg" is shown]
  free: [Give Berg as the surname, It says Family Berg.]
- id: styled-checkbox
  page: <label><input type=checkbox style="position:absolute;opacity:0;width:0;height:0"><span style="display:inline-block;width:1em;height:1em;border:1px solid"></span> I agree to the <a href="#t">terms</a></label>
  literal: [Tick "I agree to the terms", Verify "I agree to the terms" is checked]
  free: [Accept the terms, The box is ticked.]
- id: switch
  page: <span id=l>Dark mode</span> <button role=switch aria-labelledby=l aria-checked=false onclick="ariaChecked=true" style="width:3em;height:1.5em"></button>
  literal: [Check Dark mode, Verify Dark mode is checked]
  free: [Turn dark mode on, Dark mode is switched on.]
- id: icon-button
  page: <button aria-label="Close banner" onclick="b.remove()"><svg width=12 height=12><path d="M0 0L12 12" stroke="black"/></svg></button><p id=b>Summer sale</p><h1>Shop</h1>
  literal: [Click Close banner, Verify Summer sale is not shown]
  free: [Dismiss the banner, The summer sale notice has gone.]
- id: button-with-badge
  page: <a href="#in" onclick="out.textContent='Your mail'">📥 Inbox <span class=badge>4</span></a><p id=out></p>
  literal: [Click the Inbox link, I should see Your mail]
  free: [Head to the inbox, It says Your mail.]
- id: custom-dropdown
  page: |
    <span id=l>Size</span><button id=b role=combobox aria-labelledby=l aria-expanded=false aria-controls=m onclick="m.hidden=false;ariaExpanded=true">Choose</button>
    <ul id=m role=listbox hidden onclick="b.textContent=event.target.textContent;hidden=true;b.ariaExpanded=false"><li role=option>Large<li role=option>Extra Large</ul>
  literal: [Select Large from the Size dropdown, Verify the Size dropdown has the value Large]
  free: [Go for the large size, The size now reads Large.]
- id: clickable-div
  page: <div style="cursor:pointer" id=d>Show details</div><p id=out></p><script>d.addEventListener('click',()=>out.textContent='Made in Peru')</script>
  literal: [Tap Show details, The page should contain Made in Peru]
  free: [Reveal the details, It was made in Peru.]
- id: hover-menu
  page: <style>li ul{display:none}li:hover ul{display:block}</style><ul><li><a href="#p">Account</a><ul><li><a href="#out">Sign out</a></ul></ul>
  literal: [Hover over Account, Click Sign out, Verify the URL contains "#out"]
  free: [Sign out from the menu that opens on hovering over Account, The address ends in "#out".]
- id: fading-in
  page: <style>@keyframes in{from{opacity:0}}</style><button onclick="out.innerHTML='<p style=&quot;animation:in .5s&quot;>Welcome aboard</p>'">Start</button><div id=out></div>
  literal: [Press the Start button, Verify Welcome aboard is displayed]
  free: [Get started, We are welcomed aboard.]
- id: gradient-text
  page: <h1 style="background:linear-gradient(red,blue);background-clip:text;color:transparent">Ship faster</h1>
  literal: [Verify "Ship faster" is shown]
  free: [The slogan is Ship faster.]
- id: white-on-a-backdrop
  page: <div style="position:relative"><div style="position:absolute;inset:0;background:#024"></div><h1 style="position:relative;color:#fff">Explore Norway</h1></div>
  literal: [Verify "Explore Norway" is shown]
  free: [The banner invites us to explore Norway.]
- id: scrolled-list
  page: <div style="height:80px;overflow:auto"><div style="height:900px">Top</div><button onclick="out.textContent='End reached'">Load more</button></div><p id=out></p>
  literal: [Verify "Load more" is shown, Click Load more, Verify End reached is shown]
  free: [Load more of the list, The end has been reached.]
- id: display-contents
  page: <div style="display:contents"><div style="height:0"><p style="position:absolute">Free delivery</p></div></div>
  literal: [Verify Free delivery is visible]
  free: [Delivery is said to be free.]
- id: sortable-headers
  page: <table><thead><tr><th><input type=checkbox aria-label="All"><th><button>Name <span aria-hidden=true>▲</span></button><th><button>Amount (USD) ↕</button><tbody><tr><td><input type=checkbox><td><b>Ann Lee</b><br><small>ann@example.test</small><td>$1,200.00</table>
  literal: [Verify the Amount column of the Ann Lee row is 1200]
  free: [Ann Lee's amount is 1200 dollars.]
- id: duplicate-for-small-screens
  page: <nav style="display:none"><a href="#x">Pricing</a></nav><nav><a href="#pricing">Pricing</a></nav><footer><a href="#pricing">Pricing</a></footer>
  literal: [Click Pricing, Verify the URL ends with "#pricing"]
  free: [Have a look at the prices, The address ends in "#pricing".]
- id: label-and-value-in-one-text
  page: "<p>Order number: 5521</p><p>Status: Shipped</p>"
  literal: [Remember the Order number as order, 'Verify the Status is Shipped and "number: {{order}}" is shown']
  free: [The order has been shipped.]
- id: curly-quotes
  page: <p>You’re all set — enjoy!</p>
  literal: [Verify "You're all set" is shown]
  free: [We are told that we are all set.]
- id: text-from-a-style
  page: <style>.s::after{content:"Sold out"}</style><p>Kettle <span class=s></span></p>
  literal: [Verify "Sold out" is shown]
  free: [The kettle is sold out.]
- id: ticking-clock
  page: <p id=c></p><p>All systems go</p><script>setInterval(()=>c.textContent=Date.now(),100)</script>
  literal: [Verify "Outage" is not shown and "All systems go" is shown]
  free: ['It says "All systems go", and nothing of an outage.']
- id: radio-group
  page: <fieldset><legend>Delivery</legend><label><input type=radio name=d checked> Standard</label><label><input type=radio name=d> Express</label></fieldset>
  literal: [Choose Express, Verify Express is checked and Standard is not checked]
  free: [Opt for express delivery, Express is the chosen option.]
- id: superscript-cents-with-hidden-point
  page: |
    <h1>Headphones</h1><p>Price: <span style="position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)">$49.99</span><span aria-hidden=true><sup>$</sup><b style="font-size:28px">49</b><sup>99</sup></span></p>
  literal: [The price is $49.99]
  free: [The headphones cost $49.99.]
- id: footnote-mark-after-rate
  page: |
    <h1>Saver account</h1><p>Monthly fee: $12<sup><a href=#n>1</a></sup></p><p id=n><sup>1</sup> Waived for students.</p>
  literal: [The monthly fee is $12]
  free: [The account costs $12 a month.]
- id: gradient-clipped-heading
  page: |
    <h1 style="background:linear-gradient(90deg,#60f,#e06);background-clip:text;color:transparent">Welcome aboard</h1><p>Your workspace is ready.</p>
  literal: ['"Welcome aboard" is shown']
  free: [The page greets me with "Welcome aboard".]
- id: white-caption-over-dark-sibling
  page: |
    <div style="position:relative;height:120px"><svg width=400 height=120 style="position:absolute"><rect width=400 height=120 fill="#123" /></svg><h1 style="position:relative;color:#fff;padding:30px;margin:0">Winter sale</h1></div>
  literal: [I should see "Winter sale"]
  free: [The hero announces the Winter sale.]
- id: letters-animated-one-span-each
  page: |
    <h1>Quiz</h1><p id=p></p><script>p.innerHTML=[...'Well done'].map(c=>'<span style="display:inline-block;white-space:pre">'+c+'</span>').join('')</script>
  literal: [The page shows "Well done"]
  free: [The quiz says "Well done".]
- id: fixed-toast-escapes-clipping-parent
  page: |
    <h1>Links</h1><button onclick="t.hidden=false">Copy link</button><div style="height:0;overflow:hidden"><div id=t hidden style="position:fixed;bottom:20px;left:20px;background:#222;color:#fff;padding:12px">Link copied</div></div>
  literal: [Click "Copy link", '"Link copied" is displayed']
  free: [Copy the link., A toast says "Link copied".]
- id: currency-sign-from-css
  page: |
    <h1>Refund</h1><style>.usd::before{content:'$'}</style><dl><dt>Amount<dd class=usd>18.50</dl>
  literal: [The page shows "$18.50"]
  free: [The refund amount is $18.50.]
- id: sorted-prices-above-total-row
  page: |
    <h1>Expenses</h1><table><thead><tr><th>Item<th>Cost<tbody><tr><td>Hotel<td>$1,020.00<tr><td>Flight<td>$310.00<tr><td>Taxi<td>$42.00<tr style="font-weight:bold;background:#eee"><td>Total<td>$1,372.00</table>
  literal: [The Cost column is sorted in descending order]
  free: [The expenses are listed from dearest to cheapest.]
- id: group-header-rows-among-paid-rows
  page: |
    <h1>Payments</h1><table><thead><tr><th>Invoice<th>Status<tbody><tr><th colspan=2 scope=rowgroup>March<tr><td>F-1<td>Paid<tr><td>F-2<td>Paid<tbody><tr><th colspan=2 scope=rowgroup>April<tr><td>F-3<td>Paid</table>
  literal: [Every row contains "Paid"]
  free: [Every invoice is paid.]
- id: header-and-body-in-separate-tables
  page: |
    <h1>Devices</h1><style>table{table-layout:fixed;width:360px;text-align:left}</style><div><div><table><thead><tr><th>Device<th>Battery<th>Signal</table></div><div style="max-height:90px;overflow:auto"><table><tbody><tr><td>Gate sensor<td>81%<td>40%<tr><td>Porch light<td>40%<td>92%</table></div></div>
  literal: [The Battery column of the "Porch light" row is 40%]
  free: [The porch light's battery is at 40%.]
- id: rowspan-value-applies-to-second-row
  page: |
    <h1>Timetable</h1><table border=1><tr><th>Session<th>Room<th>Speaker<tr><td>Keynote<td rowspan=2>Hall B<td>Ito<tr><td>Panel<td>Marsh</table>
  literal: [The Room column of the "Panel" row is "Hall B"]
  free: [The panel takes place in Hall B.]
- id: sale-price-after-struck-original
  page: |
    <h1>Boots</h1><dl><dt>Price<dd><del>$120.00</del> <ins>$84.00</ins> <small>(30% off)</small></dl>
  literal: [The price is $84.00]
  free: [The boots now cost $84.00.]
- id: swiss-apostrophe-thousands
  page: |
    <h1>Offer</h1><p>Total: CHF 12’450.50</p>
  literal: [The total is greater than 12000]
  free: ['The offer totals more than 12,000 francs.']
- id: indian-lakh-grouping-arithmetic
  page: |
    <h1>Savings</h1><p>Balance: <b id=b>₹99,500.00</b></p><button onclick="b.textContent='₹1,00,500.00'">Deposit</button>
  literal: [Remember the "Balance" as before, Click "Deposit", 'The balance is {{before}} + 1000']
  free: [Note the balance., Click Deposit., 'The balance has grown by 1,000 rupees.']
- id: slotted-label-in-shadow-button
  page: |
    <h1>Newsletter</h1><x-button onclick="m.textContent='You are subscribed'">Subscribe</x-button><p id=m></p><script>customElements.define('x-button',class extends HTMLElement{connectedCallback(){this.attachShadow({mode:'open'}).innerHTML='<button><slot>Button</slot></button>'}})</script>
  literal: [Click the "Subscribe" button, The page shows "You are subscribed" but not "Button"]
  free: [Subscribe to the newsletter., The page says I am subscribed.]
- id: legend-toggle-in-disabled-fieldset
  page: |
    <h1>Checkout</h1><fieldset disabled><legend><button type=button onclick="this.closest('fieldset').disabled=false">Edit address</button></legend><label>Street <input value="4 Mill Lane"></label></fieldset>
  literal: [The "Edit address" button is enabled and the Street field is disabled]
  free: ['The street is locked, but Edit address can still be pressed.']
- id: debounced-filter-with-highlighted-match
  page: |
    <h1>Parts</h1><label>Filter <input oninput="clearTimeout(window.t);t=setTimeout(()=>draw(this.value),700)"></label><table><thead><tr><th>Part<th>Bin<tbody id=b></table><script>const draw=q=>b.innerHTML=['Gasket','Gas valve','Hinge'].filter(p=>p.includes(q)).map((p,i)=>'<tr><td>'+(q?p.replace(q,'<mark>'+q+'</mark>'):p)+'<td>B'+(i+4)).join('');draw('')</script>
  literal: [Type "Gas" into the Filter field, The Part column contains only "Gasket" and "Gas valve"]
  free: [Filter the parts by Gas., Only Gasket and Gas valve remain.]
- id: ruby-annotated-name
  page: |
    <h1 lang=ja>会員情報</h1><dl lang=ja><dt>氏名<dd><ruby>山田<rt>やまだ</rt></ruby><ruby>太郎<rt>たろう</rt></ruby></dl>
  literal: ['"山田太郎" is shown']
  free: [The member's name is 山田太郎.]
- id: chat-order-by-column-reverse
  page: |
    <h1>Chat</h1><div style="display:flex;flex-direction:column-reverse"><p>See you at noon</p><p>Lunch today?</p></div>
  literal: ['"Lunch today?" appears before "See you at noon"']
  free: ['"Lunch today?" is above the reply "See you at noon".']
- id: oklch-red-and-encoded-path
  page: |
    <h1>Café menu</h1><p style="color:oklch(57.7% .245 27.3)">Sold out</p><script>history.replaceState({},'','/menu/café')</script>
  literal: [The URL ends with /menu/café, '"Sold out" is shown in red']
  free: [The address ends with /menu/café., The words "Sold out" are red.]
- id: floating-label-sign-in
  page: |
    <form onsubmit="event.preventDefault();this.outerHTML='<h1>Good to see you, '+u.value+'</h1>'"><div class="form-floating"><input id="u" placeholder=" " required><label for="u">Username <span aria-hidden="true">*</span></label></div>
    <input type="submit" value="Log in"></form>
  literal: [Enter marta in the Username field, Hit Enter, 'I should see "Good to see you, marta"']
  free: [Log in as marta., The page greets marta.]
- id: capitals-from-css
  page: |
    <style>button,h2{text-transform:uppercase}</style><button onclick="h.textContent='Trial started'"><svg width="12" height="12" aria-hidden="true"></svg> Start trial</button><h2 id="h"></h2>
  literal: [Tap the Start trial button, Verify "Trial started" is displayed]
  free: [Begin the trial., The page confirms that the trial started.]
- id: switch-over-hidden-checkbox
  page: |
    <style>.sr{position:absolute;width:1px;height:1px;clip:rect(0,0,0,0)}.track{display:inline-block;width:36px;height:18px;background:#bbb}:checked+.track{background:green}</style>
    <label><input class="sr" type="checkbox"><span class="track"></span> Weekly digest</label>
  literal: [Tick the Weekly digest checkbox, Verify the Weekly digest checkbox is checked]
  free: [Turn on the weekly digest., The weekly digest is on.]
- id: highlighted-search-hit
  page: |
    <ul><li><a href="#1">Re<mark>set</mark>ting your
        router</a></ul>
  literal: [The page should contain "Resetting your router"]
  free: [An article on resetting the router is among the results.]
- id: hash-router-back
  page: |
    <nav><a href="#/pricing">Pricing</a> <a href="#/contact">Contact</a></nav><main id="m"></main>
    <script>onhashchange = () => m.textContent = location.hash === '#/pricing' ? 'Plans from $8' : 'Write to us'</script>
  literal: [Click the Pricing link, Click the Contact link, Go back, The URL should contain "pricing" and the page should show "Plans from $8"]
  free: ['Visit Pricing, then Contact, then go back.', The plans are on show again.]
- id: clearing-disables-send
  page: |
    <textarea aria-label="Reply" oninput="s.disabled = !this.value">Thanks!</textarea><button id="s">Send</button>
  literal: [Clear the Reply field, The Send button should be disabled]
  free: [Empty the reply., Send can no longer be pressed.]
- id: skeleton-then-rows
  page: |
    <table aria-busy="true" id="t"><thead><tr><th>Branch<th>Build</thead><tbody><tr><td colspan="2">Loading…</table>
    <script>request(200, 800).then(() => { t.tBodies[0].innerHTML = '<tr><td>main<td>Green<tr><td>hotfix<td>Red'; t.ariaBusy = false })</script>
  literal: [Verify the "hotfix" row contains "Red" and "Loading" is not shown]
  free: [The hotfix build is red.]
- id: curly-apostrophe
  page: |
    <section class="empty"><h2>You&rsquo;re all caught up</h2></section>
  literal: [I should see "You're all caught up"]
  free: [The page says that there is nothing left to catch up on.]
- id: radio-cards
  page: |
    <fieldset onchange="r.textContent = 'Arrives ' + event.target.value"><legend>Delivery</legend><label><input type="radio" name="d" value="Friday" checked> Standard</label>
    <label><input type="radio" name="d" value="tomorrow"> Express</label></fieldset><p id="r">Arrives Friday</p>
  literal: [Click the Express option, Check that "Arrives tomorrow" is visible]
  free: [Choose express delivery., It will arrive tomorrow.]
- id: short-lived-toast
  page: |
    <button onclick="request(201, 150).then(() => { const p = document.body.appendChild(document.createElement('p')); p.role = 'status'; p.textContent = 'Reminder set'; setTimeout(() => p.remove(), 1200) })">Remind me</button>
  literal: [click "Remind me", verify "Reminder set" is shown]
  free: [Ask for a reminder., A message confirms the reminder.]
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
  free: ["The connection can't be tested on this plan: its button is disabled."]
- id: uppercase-status-pill
  page: |
    <style>.ant-tag{text-transform:uppercase;background:#f6ffed;color:#237804;padding:0 6px}</style><h1>Payouts</h1><table><thead><tr><th>Payout<th>Status<tbody><tr class="ant-table-row"><td><a href="#a">PO-55</a><td><span class="ant-tag"><i aria-hidden="true">●</i> settled</span><tr class="ant-table-row"><td><a href="#b">PO-56</a><td><span class="ant-tag"><i aria-hidden="true">●</i> pending</span></table>
  literal: [The Status column of the "PO-55" row is "Settled"]
  free: [Payout PO-55 has settled.]
- id: hash-route-back-button
  page: |
    <nav><a href="#/calendar">Calendar</a> <a href="#/people">People</a></nav><h1 id="h">Home</h1><script>onhashchange=()=>h.textContent={'#/calendar':'Calendar','#/people':'People'}[location.hash]||'Home'</script>
  literal: [Click the Calendar link, Click the People link, Go back, The URL ends with /calendar]
  free: ["Visit Calendar, then People, then use the browser's Back button.", You are on the Calendar page again.]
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
- id: clinic-login-greeting
  page: |
    <form onsubmit="request(200,400).then(()=>document.body.innerHTML='<h1>Welcome, Dr Shah</h1>');return false"><label>Staff ID <input></label><label>Room <input></label><button>Start shift</button></form>
  literal: ['Enter "D204" in "Staff ID", "7" in Room, then press Enter', 'The heading is "Welcome, Dr Shah"']
  free: [Start a shift with staff ID D204 in room 7., Dr Shah is welcomed.]
- id: short-lived-copy-toast
  page: |
    <h1>Clone</h1><button onclick="t.textContent='Address copied';setTimeout(()=>t.textContent='',900)">Copy</button><div id=t role=status></div>
  literal: [Click Copy, '"Address copied" is shown']
  free: [Copy the clone address., A brief message confirms the copy.]
- id: faq-details-opens
  page: |
    <details><summary>Can I bring a pet?</summary><p>Small pets fly in the cabin.</p></details>
  literal: [Click "Can I bring a pet?", I should see "Small pets fly in the cabin"]
  free: [Open the question about pets., The answer says small pets go in the cabin.]
- id: uppercase-status-chip
  page: |
    <table><tr><th>Van<th>State<tr><td>Van 4<td><span style="text-transform:uppercase">in service</span><tr><td>Van 41<td>Workshop</table>
  literal: [The "Van 4" row contains "In service"]
  free: [Van 4 is in service.]
- id: custom-listbox-department
  page: |
    <span id=l>Department</span><button id=c role=combobox aria-labelledby=l aria-controls=o aria-expanded=false onclick="o.hidden=false;ariaExpanded=true">Choose</button><ul id=o role=listbox hidden onclick="c.textContent=event.target.textContent;hidden=true;c.ariaExpanded=false"><li role=option>Legal<li role=option>Sales</ul>
  literal: [Select "Sales" from the Department dropdown, '"Sales" is selected in the Department dropdown']
  free: [Pick Sales as the department., The department picker shows Sales.]
- id: discounted-subscription-price
  page: |
    <h1>Annual pass</h1><p>Price: <s>$120</s> <b>$84</b></p>
  literal: [The price is $84]
  free: [The annual pass now costs $84.]
- id: rename-playlist-prompt
  page: |
    <h1 id=h>Untitled</h1><button onclick="h.textContent=prompt('New name')||h.textContent">Rename</button>
  literal: [Click Rename, Answer the prompt with "Road trip", The heading is "Road trip"]
  free: [Rename the playlist to Road trip., The playlist is headed Road trip.]
- id: exam-submit-alert
  page: |
    <h1>Algebra quiz</h1><button onclick="alert('2 questions unanswered')">Finish</button>
  literal: [Click "Finish", The browser alert says "2 questions unanswered"]
  free: [Try to finish the quiz., An alert warns that two questions are unanswered.]
- id: double-click-opens-file
  page: |
    <div ondblclick="p.textContent='Editing config.toml'">config.toml</div><p id=p></p>
  literal: [Double-click "config.toml", '"Editing config.toml" is displayed']
  free: [Double-click the config.toml file., It opens for editing.]
- id: context-menu-on-manifest
  page: |
    <table><tr><th>Manifest<tr oncontextmenu="m.hidden=false;return false"><td>Rotterdam</table><div id=m role=menu hidden><div role=menuitem>Duplicate</div></div>
  literal: [Right-click the "Rotterdam" row, '"Duplicate" is visible']
  free: [Right-click the Rotterdam manifest., A menu offers to duplicate it.]
- id: radio-visit-type
  page: |
    <fieldset><legend>Visit type</legend><label><input type=radio name=v checked>In person</label><label><input type=radio name=v onchange="p.textContent='We will send a link'">Video</label></fieldset><p id=p></p>
  literal: [Choose the Video option, '"We will send a link" is shown']
  free: [Ask for a video visit., You are told a link will be sent.]
- id: claim-dates-descending
  page: |
    <table><thead><tr><th>Claim<th>Filed<tbody><tr><td>Roof<td>2 Feb 2026<tr><td>Bike<td>19 Jan 2026<tr><td>Phone<td>30 Dec 2025</table>
  literal: [The Filed column is sorted in descending order]
  free: [Claims are listed newest first.]
- id: optional-cookie-banner-absent
  page: |
    <h1>Evening bulletin</h1><p>Ferries resume on Monday</p>
  literal: [Click "Accept" if present, The page contains "Ferries resume on Monday"]
  free: [Accept cookies if asked., The bulletin says ferries resume on Monday.]
- id: hidden-template-error-unseen
  page: |
    <h1>Bank details</h1><button onclick="k.hidden=false">Save</button><p id=k hidden>Details stored</p><p class=error style="display:none">Invalid IBAN</p>
  literal: [Click Save, The page shows "Details stored" but not "Invalid IBAN"]
  free: [Save the bank details., They are stored with no complaint about the IBAN.]
- id: empty-homework-after-load
  page: |
    <h1>Homework</h1><p id=p>Loading…</p><script>request(200,900).then(()=>p.textContent='Nothing due this week')</script>
  literal: [Wait until "Loading" disappears, '"Nothing due this week" is shown']
  free: [Let the homework load., There is nothing due this week.]
- id: ticket-total-times-three
  page: |
    <p>Price: <span>$15</span></p><label>Tickets <input type=number value=1 oninput="t.textContent='$'+value*15"></label><p>Total: <span id=t>$15</span></p>
  literal: [Remember the "Price" as price, Set Tickets to 3, 'The total is {{price}} times 3']
  free: [Choose three tickets., The total is $45.]
- id: hash-route-and-back
  page: |
    <a href=#/benefits>Benefits</a><h1 id=h>Overview</h1><script>onhashchange=()=>h.textContent=location.hash?'Your benefits':'Overview'</script>
  literal: [Click the "Benefits" link, Go back, The heading is "Overview"]
  free: [Open Benefits and then use the browser's back button., You are on the overview again.]
- id: tracking-placeholder
  page: |
    <label>Tracking <input placeholder="10 digits"></label>
  literal: [The Tracking field has the placeholder "10 digits"]
  free: [The empty tracking box hints "10 digits".]
- id: merge-button-green
  page: |
    <h1>Fix parser</h1><button style="background:#1f883d;color:#fff">Merge</button>
  literal: [The Merge button has a green background]
  free: [The merge button is green.]
- id: temperature-in-range
  page: |
    <div class=tile><div class=lbl>Temperature</div><div class=val>4.5 °C</div></div><div class=tile><div class=lbl>Humidity</div><div class=val>61%</div></div>
  literal: [The temperature is between 2 and 8]
  free: [The cold store is between 2 and 8 degrees.]
- id: long-policy-footer
  page: |
    <h1>Handbook</h1><div style="height:2500px">Chapter one</div><p>Last reviewed by Legal</p>
  literal: [Scroll to the bottom, '"Last reviewed by Legal" is shown']
  free: [Scroll to the end of the handbook., It says Legal last reviewed it.]
- id: styled-switch-captions
  page: |
    <div><span id=l>Captions</span> <button role=switch aria-labelledby=l aria-checked=true style="width:40px;height:20px" onclick="ariaChecked=ariaChecked!='true'"></button></div>
  literal: [Turn off Captions, '"Captions" is unchecked']
  free: [Switch captions off., The captions switch is off.]
- id: second-edit-link-guest
  page: |
    <ul><li>Nora Finch <a href=# onclick="p.textContent='Editing Nora'">Edit</a><li>Theo Finch <a href=# onclick="p.textContent='Editing Theo'">Edit</a></ul><p id=p></p>
  literal: [Click the second Edit link, '"Editing Theo" is shown']
  free: [Edit the second guest., Theo is the one being edited.]
- id: modal-confirm-refill
  page: |
    <h1>Metformin</h1><button onclick="d.showModal()">Request refill</button><p id=p></p><dialog id=d><p>Send to your pharmacy?</p><button onclick="d.close();p.textContent='Refill requested'">OK</button></dialog>
  literal: [Click "Request refill", Click OK in the dialog, The dialog is closed and "Refill requested" is shown]
  free: [Request a refill and confirm., The box closes and the refill is marked as requested.]
- id: cleared-filter-restores-list
  page: |
    <label>Filter <input value=py oninput="for(const x of l.children)x.hidden=!x.textContent.includes(value)"></label><ul id=l><li>python<li hidden>rust<li hidden>go</ul>
  literal: [Clear the Filter field, The list has 3 items]
  free: [Empty the filter., All three languages are listed.]
- id: invalid-policy-number-marked
  page: |
    <label>Policy <input onblur="ariaInvalid=value.length<8;e.hidden=value.length>7" aria-describedby=e></label><span id=e hidden>Too short</span><button>Find</button>
  literal: [Type "AB1" into the Policy field, Press Tab, The Policy field is invalid]
  free: [Enter AB1 as the policy and move on., The field is flagged as too short.]
- id: command-palette-shortcut
  page: |
    <h1>Editor</h1><input id=c aria-label=Command hidden><script>onkeydown=e=>{if(e.ctrlKey&&e.key.toLowerCase()=='k'){e.preventDefault();c.hidden=false;c.focus()}}</script>
  literal: [Press Ctrl+K, The Command field has focus]
  free: [Hit Ctrl+K., 'The command box appears, ready for typing.']
- id: split-span-miles
  page: |
    <p><span>You earned</span> <strong>2,400</strong>&nbsp;<span>miles</span></p>
  literal: ['Make sure "You earned 2,400 miles" is shown']
  free: ['The trip earned 2,400 miles.']
- id: inbox-button-with-count
  page: |
    <button onclick="h.textContent='Unread messages'"><span aria-hidden=true>✉</span> Inbox <span class=badge>4</span></button><h1 id=h>Dashboard</h1>
  literal: [When I click "Inbox", Then the heading should be "Unread messages"]
  free: [Open the inbox., The unread messages view is shown.]
- id: two-tables-one-counted
  page: |
    <h2>Teachers</h2><table><tr><th>Name<tr><td>Mr Ito</table><h2>Pupils</h2><table><tr><th>Name<tr><td>Ava<tr><td>Ben<tr><td>Cleo</table>
  literal: [The Pupils table has at least two rows]
  free: [At least two pupils are listed.]
