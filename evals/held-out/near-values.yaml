- id: infusion-dose-decimal-shift
  page: |
    <table><tr><th>Drug<th>Dose<th>Max<tr><td>Morphine<td>«2.5¦25» mg<td>10 mg<tr><td>Ondansetron<td>4 mg<td>8 mg</table>
  literal: ['The Dose column of the "Morphine" row is "2.5 mg"']
  free: ['The morphine dose is 2.5 mg.']
- id: premium-adjustment-sign
  page: |
    <dl><dt>Premium<dd>$640.00<dt>Adjustment<dd>«¦−»$35.00</dl>
  literal: ['The adjustment is $35.00']
  free: ['The adjustment is a positive $35.00.']
- id: sdk-version-trailing-zero
  page: |
    <h1>acme-sdk</h1><button onclick="v.textContent='«4.10¦4.1»'">Upgrade</button><p>Version: <code id=v>4.9</code></p>
  literal: ['Click Upgrade', 'The version is 4.10']
  free: ['Upgrade the SDK.', 'It is now on version 4.10.']
- id: checkin-date-day-early
  page: |
    <label>Arrival <input id=a type=date value=2027-03-14></label><button onclick="o.textContent='Check-in: «14¦13» March 2027'">Reserve</button><p id=o></p>
  literal: ['Click "Reserve"', '"Check-in: 14 March 2027" is shown']
  free: ['Reserve the room.', 'The confirmation gives check-in as March 14th, 2027.']
- id: employee-number-loses-zeros
  page: |
    <div class=kv><span>Employee number</span>: <span>«00731¦731»</span></div><div class=kv><span>Team</span>: <span>Finance</span></div>
  literal: ['The employee number is "00731"']
  free: ['The employee number is displayed in full as 00731.']
- id: container-code-one-digit-short
  page: |
    <h1>Booking</h1><button onclick="r.textContent='MSKU-«482913¦48291»'">Allocate</button><p>Reference: <span id=r>none</span></p><small>For example MSKU-000000</small>
  literal: ['Click Allocate', 'The Reference matches the pattern "^MSKU-\d{6}$"']
  free: ['Allocate a container.', 'The reference is MSKU, a dash and exactly six digits.']
- id: attendance-just-at-threshold
  page: |
    <div class=stat><div>Attendance</div><div>«90.4¦89.6»%</div></div><div class=stat><div>Target</div><div>92%</div></div>
  literal: ['The attendance is greater than 90']
  free: ['Attendance is above 90 percent.']
- id: fare-currency-mixup
  page: |
    <h2>Porto to Madrid</h2><p>Fare: <b>«€¦£»129.00</b></p><p>Bag fee: €29.00</p>
  literal: ['The fare is €129.00']
  free: ['The fare is 129 euros.']
- id: stream-count-magnitude
  page: |
    <h2>Episode 12</h2><label>Period <select onchange="p.textContent='3.4«K¦M»'"><option>Today<option>This month</select></label><p>Plays: <span id=p>210</span></p>
  literal: ['Select "This month" from the Period dropdown', 'The page shows "3.4K"']
  free: ['Switch the period to this month.', 'The episode has 3.4K plays.']
