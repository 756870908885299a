- id: refund-has-wrong-sign
  page: |
    <h1>Statement</h1><table><tr><th>Entry</th><th>Amount</th></tr><tr><td>Subscription</td><td>$64.20</td></tr><tr><td>Refund</td><td>«-¦»$64.20</td></tr><tr><td>Storage</td><td>$8.00</td></tr></table>
  literal:
    - The Amount column of the "Refund" row is -$64.20
  free:
    - The refund is booked with the amount -$64.20.
- id: total-lags-subtotal
  page: |
    <h1>Tickets</h1><label>Seats <input type="number" value="1" oninput="subOut.textContent = '$' + (this.value * 18).toFixed(2); totOut.textContent = '$' + (this.value * 18«¦ - 18»).toFixed(2)"></label><dl><dt>Subtotal</dt><dd id="subOut">$18.00</dd><dt>Fees</dt><dd>$0.00</dd><dt>Total</dt><dd id="totOut">$18.00</dd></dl>
  literal:
    - Set Seats to 4
    - The total is $72.00
  free:
    - Ask for 4 seats.
    - The total comes to $72.00.
- id: points-taken-twice
  page: |
    <h1>Rewards</h1><dl><dt>Points</dt><dd id="pts">940</dd><dt>Tier</dt><dd>Silver</dd></dl><p>Free coffee costs 150.</p><button onclick="pts.textContent -= «150¦300»">Redeem</button>
  literal:
    - Remember the "Points" as before
    - Click "Redeem"
    - The Points is {{before}} - 150
  free:
    - Note the number of points.
    - Redeem the free coffee.
    - The points have dropped by exactly 150.
- id: german-amount-tenfold
  page: |
    <div lang="de"><h1>Rechnung</h1><dl><dt>Zwischensumme</dt><dd>1.340,50 €</dd><dt>Versand</dt><dd>0,00 €</dd><dt>Gesamtbetrag</dt><dd>«1.340,50¦13.405,00» €</dd></dl></div>
  literal:
    - The Gesamtbetrag is "1.340,50 €"
  free:
    - Der Gesamtbetrag lautet 1.340,50 €.
- id: quota-in-other-unit
  page: |
    <h1>Storage</h1><table><tr><th scope="row">Used</th><td>120 MB</td></tr><tr><th scope="row">Quota</th><td>500 «GB¦MB»</td></tr></table>
  literal:
    - The Quota is "500 GB"
  free:
    - The storage quota is 500 GB.
- id: version-one-digit-more
  page: |
    <h1>About this router</h1><dl><dt>Installed firmware</dt><dd>«4.2¦4.20»</dd><dt>Bootloader</dt><dd>4.2</dd></dl>
  literal:
    - The "Installed firmware" matches the pattern "^4\.2$"
  free:
    - The installed firmware version reads exactly "4.2", character for character.
- id: appointment-in-the-evening
  page: |
    <h1>Appointment</h1><dl><dt>With</dt><dd>Dr Sato</dd><dt>Date</dt><dd>12 May 2031</dd><dt>Time</dt><dd>8:15 «AM¦PM»</dd></dl><footer>Reception opens at 8:15 AM.</footer>
  literal:
    - The Time is "8:15 AM"
  free:
    - La hora de la cita es 8:15 AM.
- id: address-with-longer-domain
  page: |
    <h1>Invitation</h1><label>Email <input id="mail"></label><button onclick="sentTo.textContent = mail.value«¦.replace('@', '@mail.')»; sent.hidden = false">Invite</button><p id="sent" role="status" hidden>Invitation sent to <b id="sentTo"></b></p>
  literal:
    - Type noor@example.test into the Email field
    - Click "Invite"
    - '"Invitation sent to noor@example.test" is shown'
  free:
    - Invite noor@example.test.
    - The confirmation names noor@example.test as the recipient.
- id: japanese-balance
  page: |
    <div lang="ja"><h1>口座</h1><table><tr><th>口座名</th><th>残高</th></tr><tr><td>普通預金</td><td>«¥58,000¦¥580,000»</td></tr><tr><td>定期預金</td><td>¥58,000</td></tr></table></div>
  literal:
    - The "残高" column of the "普通預金" row is "¥58,000"
  free:
    - 普通預金の残高は ¥58,000 である。
