- id: value-in-other-row
  page: <table><tr><th>Product<th>Stock<tr><td>Desk Lamp<td>«4¦12»<tr><td>Floor Lamp<td>«12¦4»</table>
  literal: [Verify the Stock column of the Floor Lamp row is 12]
  free: [We have twelve Floor Lamps left in stock.]
- id: value-in-other-column
  page: <table><tr><th>Product<th>Ordered<th>Shipped<tr><td>Gel Pen<td>«8¦5»<td>«5¦8»<tr><td>Stapler<td>1<td>1</table>
  literal: [Verify the "Shipped" column of the "Gel Pen" row is "5"]
  free: [5 Gel Pens have been shipped so far.]
- id: column-with-longer-name
  page: <table><tr><th>Item<th>Unit price<th>Price<tr><td>Cable<td>«4.00¦8.00»<td>«8.00¦16.00»</table>
  literal: [Verify the Price column of the Cable row is 8.00]
  free: [The cable line comes to a Price of 8.00 altogether.]
- id: row-with-longer-name
  page: <table><tr><th>Plan<th>Seats<tr><td>Team Plus<td>«50¦10»<tr><td>Team<td>«10¦5»</table>
  literal: [Verify the Seats column of the Team row is 10]
  free: [The Team plan comes with 10 seats.]
- id: row-gone-similar-stays
  page: <table><tr><th>Name<th>Role<tr><td>Ann Leeson<td>Admin«<tr><td>Ann Lee<td>Admin¦»<tr><td>Bo Chan<td>Viewer</table>
  literal: [Verify the "Ann Lee" row contains "Admin"]
  free: [Ann Lee is listed as an Admin.]
- id: name-in-other-rows-cell
  page: <table><tr><th>Employee<th>Manager<th>Office<tr><td>Raj Patel<td>Mia Wong<td>Oslo<tr><td>Mia Wong<td>Tom Berg<td>«Oslo¦Lima»</table>
  literal: [Verify the Office column of the "Mia Wong" row is Oslo]
  free: [Mia Wong herself works from the Oslo office.]
- id: value-in-other-card
  page: |
    <div style="display:flex;gap:2em"><article><h3>Basic</h3><p>«$9¦$29» per month</p><button>Choose</button></article>
    <article><h3>Pro</h3><p>«$29¦$9» per month</p><button>Choose</button></article></div>
  literal: [Verify the "Pro" card contains "$29"]
  free: [Pro costs $29 a month.]
- id: value-under-other-label
  page: <p>Subtotal <b>«$40.00¦$44.00»</b></p><p>Tax <b>$4.00</b></p><p>Total <b>«$44.00¦$48.00»</b></p>
  literal: [Verify the Total is $44.00]
  free: [The order comes to $44.00 in total.]
- id: value-in-other-field
  page: <label>Billing city <input value="«Lyon¦Porto»"></label> <label>Shipping city <input value="«Porto¦Lyon»"></label>
  literal: [Verify the Shipping city field has the value Porto]
  free: [The parcel is going to Porto according to the form.]
- id: same-label-in-two-groups
  page: |
    <fieldset><legend>Billing</legend><label>City <input value="«Lyon¦Porto»"></label></fieldset>
    <fieldset><legend>Shipping</legend><label>City <input value="«Porto¦Lyon»"></label></fieldset>
  literal: [Verify the City field in the Shipping section has the value Porto]
  free: ["Under Shipping, the city has been filled in as Porto."]
- id: value-in-other-list-item
  page: <ul><li><span>Order 1041</span> <span>«Pending¦Shipped»</span><li><span>Order 1042</span> <span>«Shipped¦Pending»</span></ul>
  literal: [Verify the "Order 1042" row contains Shipped]
  free: [Order 1042 has been marked Shipped.]
- id: text-outside-dialog
  page: <p>Invoice 77 is overdue.</p><dialog open aria-label="Confirm"><p>Delete Invoice «77¦78»?</p><button>OK</button></dialog>
  literal: [Verify the dialog contains "Invoice 77"]
  free: [The confirmation box names Invoice 77.]
- id: heading-only-in-menu
  page: <nav><a href="#a">Reports</a> <a href="#b">Settings</a></nav><h1>«Settings¦Reports»</h1>
  literal: [Verify the heading is "Settings"]
  free: ["We have landed on the page headed Settings."]
- id: status-only-in-a-button
  page: <table><tr><th>Invoice<th>Status<th>Actions<tr><td>INV-7<td>«Paid¦Open»<td>«<button>Refund</button>¦<button>Mark as paid</button>»</table>
  literal: [Verify the INV-7 row contains Paid]
  free: [Invoice INV-7 is now Paid.]
- id: status-only-among-options
  page: <table><tr><th>Ticket<th>State<tr><td>T-9<td><select aria-label="State"><option>Open<option «selected¦»>Closed</select></table>
  literal: [Verify the T-9 row contains Closed]
  free: [Ticket T-9 is set to Closed.]
- id: duplicate-rows-disagree
  page: <table><tr><th>Item<th>Qty<tr><td>Mug<td>2«¦<tr><td>Mug<td>2»<tr><td>Plate<td>1</table>
  literal: [Verify the table has 2 rows]
  free: [The basket table lists exactly two lines.]
- id: empty-value-next-label
  page: <div><div><span>Discount</span> <span>«5.00¦»</span></div><div><span>5.00</span> <span>delivery fee</span></div></div>
  literal: [Verify the Discount is 5.00]
  free: [A discount of 5.00 was given.]
