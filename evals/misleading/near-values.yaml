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
