- id: refund-sign-flipped
  page: |
    <table><tr><th>Entry<th>Amount</tr><tr><td>Subscription<td>-19.00<tr><td>Refund<td>«¦−»45.00</table>
  literal: ['Verify the Amount column of the Refund row is "45.00"']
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
  literal: ['Verify "$1" is displayed']
  free: [The monthly price is one dollar.]
- id: address-with-longer-domain
  page: |
    <div class="alert alert-info">We sent a code to <strong>lena@example.«co¦com»</strong></div>
  literal: ['The page should show "lena@example.co"']
  free: [The code was sent to lena@example.co.]
- id: page-size-off-by-one
  page: |
    <table><thead><tr><th>Ticket</thead><tbody id="t"></tbody></table><p>Showing 5 per page</p>
    <script>for (let i = 0; i «<¦<=» 5; i++) t.insertRow().insertCell().textContent = 'Ticket ' + (301 + i)</script>
  literal: [Verify the table has 5 rows]
  free: [Exactly five tickets are listed.]
