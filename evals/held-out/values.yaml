- id: credit-shown-as-debit
  page: "<h1>Statement</h1><p>Opening balance: $310.00</p><p>Adjustment: «¦−»$45.00</p>"
  literal:
    - The Adjustment is $45.00
  free:
    - The adjustment is a positive amount of $45.00.
- id: rounding-drops-cents
  page: "<h1>Cart</h1><p>Notebook, $4.35 each</p><label>Quantity <input type=number value=1 oninput=\"out.textContent='$'+(Math.«round¦floor»(4.35*100)*value/100).toFixed(2)\"></label><p>Total: <b id=out>$4.35</b></p>"
  literal:
    - Set Quantity to 3
    - The total is $13.05
  free:
    - Order three notebooks
    - They come to $13.05.
- id: wrong-currency-sign
  page: "<h1>Invoice 2207</h1><p>Customer: Brill Ltd</p><p>Amount due: «£¦€»640.00</p>"
  literal:
    - The "Amount due" is £640.00
  free:
    - The customer owes £640.00.
- id: date-slips-a-day
  page: "<h1>Booking</h1><label>Check-in <input type=date id=d></label><button onclick=\"out.textContent='Arrival: '+new Date(d.value).toLocaleDateString('en-GB',{day:'numeric',month:'long',year:'numeric',timeZone:'«UTC¦America/Chicago»'})\">Book</button><p id=out></p>"
  literal:
    - Set "Check-in" to 2031-05-12
    - Click Book
    - '"12 May 2031" is shown'
  free:
    - Book with check-in on 2031-05-12
    - The confirmation gives 12 May 2031 as the arrival.
- id: unit-is-off
  page: <h1>Your plan</h1><dl><dt>Storage<dd>50 «GB¦MB»<dt>Transfer<dd>50 GB</dl>
  literal:
    - The Storage is "50 GB"
  free:
    - The plan includes 50 GB of storage.
- id: struck-price-is-the-match
  page: "<h1>Trail shoes</h1><p>Price: «<del>$119.00</del> <ins>$89.00</ins>¦<del>$89.00</del> <ins>$79.00</ins>»</p>"
  literal:
    - The Price is $89.00
  free:
    - The shoes now cost $89.00.
- id: version-prefix
  page: "<h1>About</h1><p>Installed version: «4.1¦4.10»</p><p>Oldest supported version: 3.9</p>"
  literal:
    - '"Installed version: 4.1" is shown'
  free:
    - Version 4.1 is installed.
- id: morning-or-evening
  page: "<h1>Appointment</h1><p>With Dr Amari</p><p>Starts: 7:30 «PM¦AM»</p><p>The clinic closes at 9:00 PM</p>"
  literal:
    - '"7:30 PM" is shown'
  free:
    - The appointment starts at 7:30 in the evening.
- id: fee-taken-twice
  page: "<h1>Wallet</h1><p>Balance: <b id=out>$1,200.00</b></p><button onclick=\"request(200,200).then(()=>out.textContent='«$1,175.00¦$1,150.00»')\">Pay $25 fee</button>"
  literal:
    - Remember the "Balance" as before
    - Click "Pay $25 fee"
    - The balance is 25 less than {{before}}
  free:
    - Note the balance
    - Pay the fee
    - The balance has gone down by exactly 25.
