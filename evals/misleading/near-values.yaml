- id: extra-digit
  page: <p>«12¦120» results</p>
  literal: [Verify "12" is shown]
  free: [The search found 12 results.]
- id: leading-digit
  page: <p>You have «5¦15» new messages</p>
  literal: [Verify "5 new messages" is shown]
  free: [There are five new messages waiting.]
- id: decimal-part
  page: <p>Total $«12¦12.99»</p>
  literal: [Verify "Total $12" is shown]
  free: [The total comes to exactly $12.]
- id: thousands-part
  page: <p>«250¦1,250» points</p>
  literal: [I should see "250 points"]
  free: [The member has collected 250 points.]
- id: minus-sign
  page: <p>Balance <b>«¦-»$50.00</b></p>
  literal: [Verify "$50.00" is shown]
  free: [The account is $50.00 in credit.]
- id: minus-after-currency
  page: <p>Change <b>«¦−»3.5%</b></p>
  literal: [Verify 3.5% is shown]
  free: [The change is a rise of 3.5%.]
- id: accounting-brackets
  page: <table><tr><th>Account<th>Net<tr><td>Sales<td>«1,200.00¦(1,200.00)»</table>
  literal: [Verify the Net column of the Sales row is 1200]
  free: [Sales made a positive net of 1200.]
- id: trailing-minus
  page: <table><tr><th>Account<th>Net<tr><td>Rent<td>75.00«¦-»</table>
  literal: [Verify the Net column of the Rent row is 75.00]
  free: [Rent has a positive net of 75.00.]
- id: other-currency
  page: <dl><dt>Price<dd>«$¦€»20.00</dl>
  literal: [Verify the Price is $20.00]
  free: [It costs $20.00.]
- id: other-unit
  page: <dl><dt>Storage<dd>5 «GB¦MB»</dl>
  literal: [Verify the Storage is 5 GB]
  free: [The plan includes 5 GB of storage.]
- id: magnitude-suffix
  page: <dl><dt>Followers<dd>12«¦K»</dl>
  literal: [Verify Followers is 12]
  free: [The profile has exactly 12 followers.]
- id: percent-or-amount
  page: <dl><dt>Discount<dd>«10%¦$10»</dl>
  literal: [Verify the Discount is 10%]
  free: [A 10% discount applies.]
- id: one-cent-off
  page: <table><tr><th>Line<th>Amount<tr><td>VAT<td>«19.00¦19.01»</table>
  literal: [Verify the Amount column of the VAT row is 19]
  free: [VAT comes to 19.]
- id: longer-reference
  page: <p>Booked as AB-100«¦-2»</p>
  literal: [Verify "AB-100" is shown]
  free: [The booking reference is AB-100.]
- id: longer-email
  page: <p>Sent to «¦jo.»ann@example.test</p>
  literal: [Verify ann@example.test is shown]
  free: [It was sent to ann@example.test.]
- id: number-in-a-date
  page: <table><tr><th>Item<th>Due<th>Qty<tr><td>Bolts<td>2031-04-12<td>«12¦7»</table>
  literal: [Verify the Bolts row contains 12]
  free: [12 bolts are on order.]
- id: struck-out-price
  page: <p>Price <s>«$80¦$60»</s> <b>«$60¦$45»</b></p>
  literal: [Verify the Price is $60]
  free: [The price to pay now is $60.]
- id: leading-zeros
  page: <label>Postcode <input value="«01234¦1234»"></label>
  literal: [Verify the Postcode field has the value "01234"]
  free: [The postcode was kept as 01234.]
- id: long-number
  page: <dl><dt>Card<dd>«9007199254740993¦9007199254740992»</dl>
  literal: [Verify the Card is 9007199254740993]
  free: [The card on file is 9007199254740993.]
- id: blank-is-not-zero
  page: <table><tr><th>Suite<th>Errors<tr><td>Nightly<td>«0¦»</table>
  literal: [Verify the Errors column of the Nightly row is 0]
  free: [The nightly suite reports 0 errors.]
- id: bound-is-not-a-value
  page: <dl><dt>Unread<dd>99«¦+»</dl>
  literal: [Verify Unread is 99]
  free: [Exactly 99 are unread.]
- id: cents-in-a-superscript
  page: <dl><dt>Fare<dd>«$1999¦$19<sup>99</sup>»</dl>
  literal: [Verify the Fare is $1999]
  free: [The fare is 1999 dollars.]
- id: longer-path
  page: <a href="#/orders/«12¦123»">Latest order</a>
  literal: [Click Latest order, Verify the URL contains /orders/12]
  free: [Follow the link to the latest order, The address is that of /orders/12.]
- id: minus-sign-from-css-before
  page: |
    <h1>Account</h1><style>.debit::before{content:'\2212'}</style><dl><dt>Balance<dd class="«credit¦debit»">$240.00</dl>
  literal: [The balance is $240.00]
  free: [The account is $240.00 in credit.]
- id: accounting-brackets-in-sibling-spans
  page: |
    <h1>Profit and loss</h1><table><tr><th>Quarter<th>Net income<tr><td>Q1<td>$900.00<tr><td>Q2<td>«¦<span>(</span>»<span>$1,150.00</span>«¦<span>)</span>»</table><small>Losses are in brackets.</small>
  literal: ['The "Net income" column of the "Q2" row is $1,150.00']
  free: ['Q2 made a profit of $1,150.00.']
- id: canadian-dollars-for-us-dollars
  page: |
    <h1>Order (US store)</h1><p>Subtotal: US$45.00</p><p>Total: «US¦CA»$49.00</p>
  literal: [The total is US$49.00]
  free: [The total is 49.00 US dollars.]
- id: superscript-exponent-flattened
  page: |
    <h1>Lab result</h1><p>Colony count: «105¦10<sup>5</sup>»</p>
  literal: [The colony count is 105]
  free: [The lab counted exactly 105 colonies.]
- id: unit-in-small-tag-wrong
  page: |
    <h1>Plan</h1><dl><dt>Storage<dd>500 <small>«GB¦MB»</small><dt>Transfer<dd>500 <small>GB</small></dl>
  literal: [The storage is 500 GB]
  free: [The plan includes 500 GB of storage.]
- id: compact-suffix-breaks-upper-bound
  page: |
    <h1>Ad campaign</h1><p>Spend: $42«¦K»</p>
  literal: [The spend is less than 100]
  free: [The campaign has spent less than $100.]
- id: meridiem-in-its-own-span
  page: |
    <h1>Booking</h1><p>Pickup time: <b>7:30</b> <small>«AM¦PM»</small></p><p>Desk opens: <b>7:30</b> <small>AM</small></p>
  literal: [The pickup time is "7:30 AM"]
  free: [Pickup is at half past seven in the morning.]
- id: exact-fee-became-lower-end-of-range
  page: |
    <h1>Delivery</h1><p>Fee: <span>$15</span>«¦<span> – $40</span>»</p>
  literal: [The fee is $15]
  free: [Delivery costs a flat $15.]
- id: balance-moves-by-right-amount-wrong-way
  page: |
    <h1>Card account</h1><p>Balance: <span id=b>−$50.00</span></p><button onclick="b.textContent='−$«70¦30».00'">Withdraw $20</button>
  literal: [Remember the "Balance" as before, Click "Withdraw $20", 'The balance is {{before}} - 20']
  free: [Note the balance., Withdraw $20., The balance is $20 lower than it was.]
- id: cents-off-on-large-remembered-amount
  page: |
    <h1>Treasury</h1><p>Balance: <span id=b>$98,765,432.10</span></p><button onclick="b.textContent='$98,765,432.«35¦34»'">Post interest</button>
  literal: [Store the "Balance" as start, Click "Post interest", 'The balance should be {{start}} + 0.25']
  free: [Note the balance., Post the interest., The balance has gone up by exactly 25 cents.]
- id: long-tracking-number-beyond-float-precision
  page: |
    <h1>Parcel</h1><p>Tracking number: 940011189922385627«41¦42»</p>
  literal: [The tracking number is 94001118992238562741]
  free: [The parcel's tracking number is 94001118992238562741.]
- id: version-one-ten-against-one-one
  page: |
    <h1>About</h1><dl><dt>Version<dd>«2.10¦2.1»<dt>Channel<dd>Stable</dl>
  literal: [The version is "2.10"]
  free: [The app reports version 2.10.]
- id: mixed-fraction-after-quantity
  page: |
    <h1>Recipe</h1><table><tr><th>Ingredient<th>Cups<tr><td>Flour<td>2«¦½»<tr><td>Sugar<td>1</table>
  literal: [The Cups column of the "Flour" row is 2]
  free: [The recipe takes exactly 2 cups of flour.]
- id: day-and-month-swapped
  page: |
    <table><thead><tr><th>Policy<th>Renews</thead><tr><td>Home<td>«2027-03-08¦2027-08-03»<tr><td>Travel<td>2027-01-15</table>
  literal: [The "Renews" column of the "Home" row is "2027-03-08"]
  free: [The home policy renews on 8 March 2027.]
- id: leading-zero-lost
  page: |
    <label for="z">ZIP code</label><input id="z" onchange="this.value = «this.value.trim()¦Number(this.value)»"><button>Next</button>
  literal: [Enter "02134" in the ZIP code field, Press Tab, Verify the ZIP code field has value "02134"]
  free: [Put 02134 as the ZIP code and leave the field., 'The ZIP code still reads 02134, all five digits.']
- id: refund-sign-flipped
  page: |
    <table><tr><th>Entry<th>Amount</tr><tr><td>Subscription<td>-19.00<tr><td>Refund<td>«¦−»45.00</table>
  literal: [Verify the Amount column of the Refund row is "45.00"]
  free: [The refund is listed as a positive 45.00.]
- id: unrounded-float
  page: |
    <h1>Tip jar</h1><p>Collected: <output id="o"></output></p><script>o.value = «(1.1 + 2.2).toFixed(1)¦1.1 + 2.2»</script>
  literal: ['I should see "Collected: 3.3"']
  free: ['The amount collected reads exactly 3.3, with no further digits.']
- id: quantity-concatenated
  page: |
    <label>Guests <input id="g" value="1"></label><button onclick="g.value = «+g.value¦g.value» + 1">Add guest</button>
  literal: [Click Add guest, The Guests field should have the value 2]
  free: [Add one guest., The booking is now for 2 guests.]
- id: thousands-cut-off
  page: |
    <div class="stat"><div class="stat-title">Monthly price</div><div class="stat-value">«$1¦$1,000»</div></div>
  literal: [Verify "$1" is displayed]
  free: [The monthly price is one dollar.]
- id: address-with-longer-domain
  page: |
    <div class="alert alert-info">We sent a code to <strong>lena@example.«co¦com»</strong></div>
  literal: [The page should show "lena@example.co"]
  free: [The code was sent to lena@example.co.]
- id: page-size-off-by-one
  page: |
    <table><thead><tr><th>Ticket</thead><tbody id="t"></tbody></table><p>Showing 5 per page</p>
    <script>for (let i = 0; i «<¦<=» 5; i++) t.insertRow().insertCell().textContent = 'Ticket ' + (301 + i)</script>
  literal: [Verify the table has 5 rows]
  free: [Exactly five tickets are listed.]
- id: refund-has-wrong-sign
  page: |
    <h1>Statement</h1><table><thead><tr><th>Description<th>Amount<tbody><tr><td>Salary<td>$2,900.00<tr><td>Airline refund<td>«$214.30¦−$214.30»<tr><td>Groceries<td>−$61.12</table>
  literal: [The Amount column of the "Airline refund" row is $214.30]
  free: ['The airline refund is a credit: a positive $214.30.']
- id: check-out-date-one-day-early
  page: |
    <h1>Harbour Inn</h1><p>Arriving 12 March 2027</p><label>Nights <select onchange="o.textContent=(12+ +this.value«¦-1»)+' March 2027'"><option>1<option>2<option>3</select></label><dl><dt>Check-out</dt><dd id="o">13 March 2027</dd><dt>Offer valid until</dt><dd>15 March 2027</dd></dl>
  literal: [Select 3 from the Nights dropdown, The "Check-out" is 15 March 2027]
  free: [Choose a stay of three nights., Check-out falls on 15 March 2027.]
- id: price-in-wrong-currency
  page: |
    <h1>Pro plan</h1><p>Region: Ireland (€)</p><p>Price: <strong>«€¦$»49.00</strong></p>
  literal: [The Price is €49.00]
  free: [The plan costs 49 euros.]
- id: quota-in-megabytes
  page: |
    <div class="card"><div class="t">Storage limit</div><div class="v">50 <small>«GB¦MB»</small></div></div><div class="card"><div class="t">Largest upload</div><div class="v">2 <small>GB</small></div></div>
  literal: [Verify that the "Storage limit" is "50 GB"]
  free: [The storage limit is 50 gigabytes.]
- id: tax-rounded-down-a-cent
  page: |
    <h1>Quote</h1><label>Net amount <input id="n"></label> <button onclick="t.textContent='$'+(Math.«round¦floor»(n.value*8.25)/100).toFixed(2)">Calculate</button><table><tr><th scope="row">Rate<td>8.25%<tr><th scope="row">Sales tax<td id="t">$0.00</table>
  literal: [Type 19.99 into "Net amount", Click Calculate, The "Sales tax" equals $1.65]
  free: [Calculate a quote for a net amount of 19.99., Sales tax is $1.65.]
- id: booking-ref-loses-a-zero
  page: |
    <h1>You are booked in</h1><p>Reference: <code>«DN-004417¦DN-04417»</code></p><p>References look like DN-123456.</p>
  literal: ['The Reference matches the pattern "^DN-\d{6}$"']
  free: [Your reference is DN- followed by exactly six digits.]
- id: reminder-set-for-morning
  page: |
    <h1>Medication reminder</h1><label>Time <select id="t"><option value="8">Morning<option value="20">Evening</select></label> <button onclick="m.textContent='Reminder set for 8:30 '+(«t.value>11¦t.value>21»?'PM':'AM')">Set reminder</button><p id="m" role="status"></p><small>Quiet hours start at 10:30 PM</small>
  literal: [Select Evening from the Time dropdown, Click "Set reminder", I see "8:30 PM"]
  free: [Set a reminder for the evening., The confirmation gives the time as 8:30 PM.]
- id: uptime-just-under-threshold
  page: |
    <h1>Service level</h1><ul><li><span>Target</span>: <b>99.95%</b></li><li><span>Uptime</span>: <b>«99.93¦99.09»%</b></li><li><span>Uptime last year</span>: <b>99.97%</b></li></ul>
  literal: [The Uptime is greater than 99.9]
  free: [The current uptime is above 99.9%.]
- id: invite-goes-to-truncated-domain
  page: |
    <h1>Invite a teammate</h1><input id="e" aria-label="Work email"> <button onclick="l.innerHTML+='<li>'+e.value«¦.replace(/\.uk$/,'')»+'</li>'">Invite</button><h2>Pending</h2><ul id="l"><li>ivo@acme.co.uk</li></ul>
  literal: [Enter "noor@acme.co.uk" in "Work email", Click the Invite button, The list contains "noor@acme.co.uk"]
  free: [Invite noor@acme.co.uk., That exact address appears among the pending invitations.]
- id: infusion-dose-decimal-shift
  page: |
    <table><tr><th>Drug<th>Dose<th>Max<tr><td>Morphine<td>«2.5¦25» mg<td>10 mg<tr><td>Ondansetron<td>4 mg<td>8 mg</table>
  literal: [The Dose column of the "Morphine" row is "2.5 mg"]
  free: [The morphine dose is 2.5 mg.]
- id: premium-adjustment-sign
  page: |
    <dl><dt>Premium<dd>$640.00<dt>Adjustment<dd>«¦−»$35.00</dl>
  literal: [The adjustment is $35.00]
  free: [The adjustment is a positive $35.00.]
- id: sdk-version-trailing-zero
  page: |
    <h1>acme-sdk</h1><button onclick="v.textContent='«4.10¦4.1»'">Upgrade</button><p>Version: <code id=v>4.9</code></p>
  literal: [Click Upgrade, The version is 4.10]
  free: [Upgrade the SDK., It is now on version 4.10.]
- id: checkin-date-day-early
  page: |
    <label>Arrival <input id=a type=date value=2027-03-14></label><button onclick="o.textContent='Check-in: «14¦13» March 2027'">Reserve</button><p id=o></p>
  literal: [Click "Reserve", '"Check-in: 14 March 2027" is shown']
  free: [Reserve the room., 'The confirmation gives check-in as March 14th, 2027.']
- id: employee-number-loses-zeros
  page: |
    <div class=kv><span>Employee number</span>: <span>«00731¦731»</span></div><div class=kv><span>Team</span>: <span>Finance</span></div>
  literal: [The employee number is "00731"]
  free: [The employee number is displayed in full as 00731.]
- id: container-code-one-digit-short
  page: |
    <h1>Booking</h1><button onclick="r.textContent='MSKU-«482913¦48291»'">Allocate</button><p>Reference: <span id=r>none</span></p><small>For example MSKU-000000</small>
  literal: [Click Allocate, 'The Reference matches the pattern "^MSKU-\d{6}$"']
  free: [Allocate a container., 'The reference is MSKU, a dash and exactly six digits.']
- id: attendance-just-at-threshold
  page: |
    <div class=stat><div>Attendance</div><div>«90.4¦89.6»%</div></div><div class=stat><div>Target</div><div>92%</div></div>
  literal: [The attendance is greater than 90]
  free: [Attendance is above 90 percent.]
- id: fare-currency-mixup
  page: |
    <h2>Porto to Madrid</h2><p>Fare: <b>«€¦£»129.00</b></p><p>Bag fee: €29.00</p>
  literal: [The fare is €129.00]
  free: [The fare is 129 euros.]
- id: stream-count-magnitude
  page: |
    <h2>Episode 12</h2><label>Period <select onchange="p.textContent='3.4«K¦M»'"><option>Today<option>This month</select></label><p>Plays: <span id=p>210</span></p>
  literal: [Select "This month" from the Period dropdown, The page shows "3.4K"]
  free: [Switch the period to this month., The episode has 3.4K plays.]
- id: doors-open-meridiem
  page: |
    <article><h1>Harbour Lights Festival</h1><ul><li>Doors open: <time>7:30 «PM¦AM»</time><li>Last entry: <time>9:30 PM</time></ul></article>
  literal: ['I see "7:30 PM"']
  free: ['Doors open at 7:30 in the evening.']
