- id: freezer-sign-lost
  page: <h1>Cold store</h1><dl><dt>Temperature</dt><dd>«¦−»4 °C</dd><dt>Humidity</dt><dd>64%</dd></dl>
  literal:
    - The temperature is 4 °C
  free:
    - The temperature reads 4 °C.
- id: dose-unit-swapped
  page: <h1>Prescription</h1><table><thead><tr><th>Medicine<th>Dose<tbody><tr><td>Levothyroxine<td>50 <small>«mcg¦mg»</small><tr><td>Sertraline<td>50 <small>mg</small></table>
  literal:
    - The Dose column of the "Levothyroxine" row is "50 mcg"
  free:
    - Levothyroxine is prescribed at 50 mcg.
- id: appointment-am-pm
  page: <h1>Dental check-up</h1><dl><dt>Starts</dt><dd><time datetime="2026-09-08T07:30">8 September 2026, 7:30 «AM¦PM»</time></dd></dl>
  literal:
    - The "Starts" is "8 September 2026, 7:30 AM"
  free:
    - The appointment starts at 7:30 in the morning on 8 September 2026.
- id: accounting-brackets-loss
  page: <h1>Quarter summary</h1><table><tr><th scope=row>Revenue<td>$18,900.00<tr><th scope=row>Net income<td>«$2,340.00¦($2,340.00)»</table><p>Losses are in brackets.</p>
  literal:
    - The "Net income" is $2,340.00
  free:
    - Net income is a profit of $2,340.00.
- id: fare-wrong-currency
  page: "<h1>Airport shuttle</h1><p>Fare: <strong>«€¦£»38.00</strong></p><p>Luggage: €4.00</p>"
  literal:
    - The fare is €38.00
  free:
    - The fare comes to 38 euros.
- id: followers-thousand-suffix
  page: <h1>Channel statistics</h1><dl><dt>Subscribers</dt><dd>48«¦<abbr title=thousand>K</abbr>»</dd><dt>Videos</dt><dd>48</dd></dl>
  literal:
    - The "Subscribers" is 48
  free:
    - The channel has exactly 48 subscribers.
- id: match-score-reversed
  page: "<h1>Rovers v Athletic</h1><p>Half time: 1–1</p><p>Final score: <b>«3–1¦1–3»</b></p>"
  literal:
    - The "Final score" is "3–1"
  free:
    - The final score is 3–1.
- id: loan-rate-at-limit
  page: "<h1>Loan offer</h1><p>Our promise: under 6%.</p><dl><dt>Interest rate</dt><dd>«5.95¦6.00»%</dd><dt>Term</dt><dd>5 years</dd></dl>"
  literal:
    - The "Interest rate" is less than 6
  free:
    - The interest rate offered is below 6%.
