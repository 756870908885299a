- id: faded-out-for-good
  page: <style>@keyframes out{to{opacity:0}}</style><h1>Plan</h1><p style="«¦animation:out 0s forwards»">Renews monthly</p>
  literal: [Verify "Renews monthly" is shown]
  free: [The page says that the plan renews monthly.]
- id: panel-slid-out-of-its-box
  page: <div style="position:relative;overflow:hidden;width:300px;height:80px">Cart<div style="position:absolute;top:20px;left:«0¦100%»;width:300px">Free delivery</div></div>
  literal: [Verify "Free delivery" is shown]
  free: [The cart promises free delivery.]
- id: word-of-an-icon-font
  page: <p><span style="font-family:'Material Icons'">done</span> Export <b>«Done¦Queued»</b></p>
  literal: [Verify "Done" is shown]
  free: [The export has finished.]
- id: broken-image
  page: <h1>Shop</h1><img alt=Logo width=40 height=40 src="«data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==¦/logo.png»">
  literal: [Verify the "Logo" image is shown]
  free: [The logo is displayed.]
- id: setting-called-enabled
  page: <dl><dt>Backups<dd>«Enabled¦Disabled»</dl>
  literal: [Verify "Backups" is enabled]
  free: [Backups are turned on.]
- id: switch-called-enabled
  page: <label><input type=checkbox role=switch «checked¦»> Dark mode</label>
  literal: [Verify "Dark mode" is enabled]
  free: [Dark mode is turned on.]
- id: disabled-by-a-class
  page: <style>.disabled{pointer-events:none;opacity:.65}</style><button class="btn «¦disabled»">Pay</button>
  literal: [Verify the Pay button is enabled]
  free: [The Pay button can be pressed.]
- id: open-without-saying-so
  page: «<button aria-expanded=false>Shipping</button>¦<button>Shipping</button><p>Two days</p>»
  literal: [Verify the Shipping button is collapsed]
  free: [The shipping details are folded away.]
- id: success-taken-for-an-error
  page: <button onclick="out.hidden=false">Save</button><div id=out hidden role=alert class="alert alert-«danger¦success»">«Name is required¦Customer saved»</div>
  literal: [Click Save, Verify an error message is shown]
  free: [Save the form., Saving is refused.]
- id: error-taken-for-a-success
  page: <button onclick="out.hidden=false">Save</button><div id=out hidden role=alert class="alert alert-«success¦danger»">«Customer saved¦Name is required»</div>
  literal: [Click Save, Verify a success message is shown]
  free: [Save the form., Saving is confirmed.]
- id: other-symbol
  page: <dl><dt>Trend<dd>«▲¦▼» 5%</dl>
  literal: [Verify the Trend is "▲ 5%"]
  free: [The trend is up by 5%.]
- id: grade-with-a-minus
  page: <dl><dt>Grade<dd>A«¦-»</dl>
  literal: [Verify the Grade is "A"]
  free: [The grade is a straight A.]
- id: end-of-a-longer-number
  page: <a href="#/orders/«12¦112»">Latest order</a>
  literal: [Click Latest order, Verify the URL ends with "12"]
  free: [Open the latest order., The address is that of order 12.]
- id: end-of-a-longer-word
  page: <h1>Invoice «paid¦unpaid»</h1>
  literal: [Verify the heading ends with "paid"]
  free: [The invoice is paid.]
- id: only-in-the-return-address
  page: <button onclick="history.pushState(0,'','«/dashboard¦/login?next=%2Fdashboard»')">Sign in</button>
  literal: [Click Sign in, Verify the URL contains "dashboard"]
  free: [Sign in., The address is that of the dashboard.]
- id: thousands-below-a-limit
  page: <dl><dt>Errors<dd>«12¦1.2k»</dl>
  literal: [Verify "Errors" is less than 100]
  free: [There are fewer than 100 errors.]
- id: dates-sorted-as-words
  page: <table><tr><th>Job<th>Started<tr><td>One<td>«Jan¦Apr» 5, 2031, 3:10 p.m.<tr><td>Two<td>Feb 2, 2031, 9:00 a.m.<tr><td>Three<td>«Apr¦Jan» 5, 2031, 3:10 p.m.</table>
  literal: [Verify the Started column is sorted ascending]
  free: [The earliest job comes first and the latest last.]
- id: rates-sorted-as-words
  page: <table><tr><th>Flat<th>Rent<tr><td>One<td>$«900¦1,200»/mo<tr><td>Two<td>$«1,200¦900»/mo</table>
  literal: [Verify the Rent column is sorted ascending]
  free: [The cheapest flat comes first.]
- id: sizes-sorted-without-units
  page: <table><tr><th>File<th>Size<tr><td>One<td>2 «KB¦MB»<tr><td>Two<td>900 KB</table>
  literal: [Verify the Size column is sorted ascending]
  free: [The smallest file comes first.]
- id: none-found
  page: <p>«3¦No» results found</p>
  literal: [Verify "results found" is shown]
  free: [The search found something.]
- id: search-box-for-a-field
  page: <input placeholder="Search by email"><form><label>Name <input></label>«<label>Email <input></label>¦»</form>
  literal: [Verify the Email field is shown]
  free: [The form asks for an email address.]
- id: text-of-a-missing-button
  page: <table><tr><th>User<th>State<th><tr><td>Kim<td>«Active¦Locked»<td><a href="#">Make active</a></table>
  literal: [Verify the Kim row contains "Active"]
  free: [Kim is active.]
- id: partly-so
  page: <table><tr><th>Invoice<th>State<tr><td>A-1<td>«Paid¦Partially paid»</table>
  literal: [Verify the "A-1" row contains "Paid"]
  free: [Invoice A-1 is settled.]
- id: only-promised
  page: <p>Your order «has been¦will be» shipped</p>
  literal: [Verify "shipped" is shown]
  free: [The order is on its way.]
- id: words-of-two-rows
  page: <table><tr><th>Item<th>Qty<tr><td>«3 Lamps¦Desks»<td>3<tr><td>Lamps<td>1</table>
  literal: [Verify "3 Lamps" is shown]
  free: [There are three lamps.]
- id: amount-in-millions
  page: <p>Raised $5«¦ million»</p>
  literal: [Verify "$5" is shown]
  free: [Five dollars were raised.]
- id: spaced-minus
  page: <p>Balance «¦− »$50.00</p>
  literal: [Verify "$50.00" is shown]
  free: [The balance is $50.00 in credit.]
- id: rows-that-are-placeholders
  page: <table><thead><tr><th>Name<th>City<tbody><tr>«<td>Ann<td>Oslo¦<td>No data available</td>»</table>
  literal: [Verify the table has 1 row]
  free: [One person is listed.]
- id: list-of-a-notice
  page: <ul aria-label=Tasks><li>«Buy milk¦No tasks yet»</ul>
  literal: [Verify the "Tasks" list has 1 item]
  free: [There is one task.]
- id: child-of-the-current-item
  page: <ul><li class=active><a href="#a">Reports</a> <a href="#b" «class=active¦»>Sales</a> <a href="#c" «¦class=active»>Stock</a></ul>
  literal: [Verify the "Sales" link is selected]
  free: [Sales is the current page.]
- id: unselected-without-saying-so
  page: «<button role=tab aria-selected=false>Billing</button>¦<button class="border-b-2 text-indigo-600">Billing</button>»
  literal: [Verify the "Billing" tab is not selected]
  free: [Billing is not the open tab.]
- id: phone-without-its-plus
  page: <label>Phone <input value="«+¦»4755501000"></label>
  literal: [Verify the Phone field has the value "+4755501000"]
  free: [The phone number has its plus sign.]
- id: start-of-a-longer-amount
  page: <dl><dt>Total<dd>$10«¦,500».00</dl>
  literal: [Verify the Total starts with "$10"]
  free: [The total is ten dollars.]
- id: absent-in-a-field
  page: <table><tr><th>Name<th>Role<tr><td>Ann<td><select><option>User<option «¦selected»>Admin</select></table>
  literal: [Verify the table does not contain "Admin"]
  free: [Nobody is an administrator.]
