- id: energy-credit-sign-flipped
  page: |
    <h1>Statement</h1><div class=row><div class=col>Payments</div><div class=col>£142.30</div></div><div class=row><div class=col>Charges</div><div class=col>£100.00</div></div><div class=row><div class=col>Balance</div><div class=col>«¦−»£42.30</div></div>
  literal: ['The balance is £42.30']
  free: ['The balance is a positive £42.30.']

- id: tip-rounded-down
  page: |
    <h1>Table 6</h1><table><tr><td>Food and drink<td>$83.00<tr><td>Tip<td>$12.«45¦40»</table><small>Suggested: 15% is $12.45</small>
  literal: ['Verify the tip is $12.45']
  free: ['The tip charged on the bill is $12.45.']

- id: due-date-wrong-year
  page: |
    <h1>Piranesi</h1><dl><dt>Borrowed<dd>22 December 2026<dt>Due date<dd>12 January «2027¦2026»</dl>
  literal: ['The due date is 12 January 2027']
  free: ['The book is due on January 12th, 2027.']

- id: pipeline-magnitude-suffix
  page: |
    <div class=grid><div class=stat><div class=stat-title>Open deals</div><div class=stat-value>48</div></div><div class=stat><div class=stat-title>Forecast</div><div class=stat-value>$48«¦0»,000</div></div></div>
  literal: ['The forecast is between 40000 and 50000']
  free: ['The forecast lies between $40,000 and $50,000.']

- id: lift-unit-swapped
  page: |
    <h1>Training log</h1><table><thead><tr><th>Lift<th>Best<th>Goal</thead><tr><td>Squat<td>95 kg<td>100 kg<tr><td>Deadlift<td>120 «kg¦lb»<td>140 kg</table>
  literal: ['The Best column of the "Deadlift" row is "120 kg"']
  free: ['The best deadlift is recorded as 120 kg.']

- id: case-number-drops-zeros
  page: |
    <h1>Appeal received</h1><div class=govuk-panel>Case number: <strong>«00¦»4517</strong></div><p>Quote all six digits when you write to us.</p>
  literal: ['The case number is "004517"']
  free: ['The case number is exactly 004517, zeros included.']

- id: doors-open-meridiem
  page: |
    <article><h1>Harbour Lights Festival</h1><ul><li>Doors open: <time>7:30 «PM¦AM»</time><li>Last entry: <time>9:30 PM</time></ul></article>
  literal: ['I see "7:30 PM"']
  free: ['Doors open at 7:30 in the evening.']

- id: seats-price-times-three
  page: |
    <h1>Stalls</h1><p>Price: <span>$24.50</span></p><p>Seats: <span id=n>1</span> <button onclick="n.textContent++;t.textContent='$'+(«24.5¦24»*n.textContent).toFixed(2)">Add seat</button></p><p>Total: <span id=t>$24.50</span></p>
  literal: ['Remember the "Price" as price', 'Click "Add seat" 2 times', 'The total is {{price}} times 3']
  free: ['Note the price of one seat.', 'Add two more seats.', 'The total is three times that price.']

- id: mortgage-rate-boundary
  page: |
    <h1>Mortgage offer</h1><table><tr><th scope=row>Term<td>25 years<tr><th scope=row>Interest rate<td>«4.95¦5.00»%<tr><th scope=row>Early exit fee<td>2%</table>
  literal: ['The interest rate is less than 5']
  free: ['The interest rate is under 5%.']
