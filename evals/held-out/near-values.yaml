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
  literal: [Select Evening from the Time dropdown, Click "Set reminder", 'I see "8:30 PM"']
  free: [Set a reminder for the evening., 'The confirmation gives the time as 8:30 PM.']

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
