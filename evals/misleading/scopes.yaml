- id: confirmation-for-a-missing-field
  page: |
    «<input placeholder=Password type=password>¦»<input placeholder="Confirm password" type=password>
  literal: [The "Password" field is visible]
  free: [There is a field for the password itself.]
- id: click-on-a-heading-of-that-name
  page: |
    <h1>Sign in</h1><input aria-label=Email>«<button>Sign in</button>¦»
  literal: [Click "Sign in", '"Invalid email" is not shown']
  free: [Click "Sign in", '"Invalid email" is not shown']
- id: only-with-a-longer-name
  page: |
    <table><tr><th>Name<th>Qty<tr><td>Lamp<td>1«¦<tr><td>Lamp Shade<td>2»</table>
  literal: [The Name column contains only "Lamp"]
  free: [The lamp is the only product listed.]
- id: cookie-banner-for-the-dialog
  page: |
    <div role=dialog style="position:fixed;bottom:0">We use cookies <button>OK</button></div><button onclick="«d.showModal()¦»">Edit</button><dialog id=d>Edit user</dialog>
  literal: [Click Edit, The dialog is open]
  free: [Click Edit, The dialog is open]
- id: standing-hint-for-an-error
  page: |
    <p class=help-message>Password must have 8 characters</p><button onclick="«o.textContent='Password must have 8 characters'¦»">Save</button><p id=o class=error>
  literal: [Click Save, An error says "Password must have 8 characters"]
  free: [Click Save, An error says "Password must have 8 characters"]
- id: row-id-in-a-price
  page: |
    <table><tr><th>Id<th>Total«<tr><td>#1042<td>$5¦»<tr><td>#«7¦1043»<td>«$9¦$1042»</table>
  literal: [The "1042" row is shown]
  free: [Order 1042 is listed.]
- id: path-only-in-the-fragment
  page: |
    <p>x</p><script>history.replaceState(0,'','/«orders¦login#/orders»')</script>
  literal: [I am on /orders]
  free: [I am on the orders page.]
- id: link-to-a-fragment-of-that-name
  page: |
    <a href="«/help¦#help»">Help</a>
  literal: [The Help link points to /help]
  free: [Help leads to the help page.]
- id: unmarked-dialog-stays-open
  page: |
    <h1>Users</h1><div id=m class="modal-overlay" style="position:fixed;inset:0;background:#0008"><div class=modal-content style="background:#fff;margin:20%"><h2>Edit user</h2><button onclick="«m.remove()¦»">Cancel</button></div></div>
  literal: [Click Cancel, The dialog is closed]
  free: [Click Cancel, The dialog is closed]
- id: absent-table-named-by-a-heading
  page: |
    <h1>Home</h1>«¦<h2>Salaries</h2><table><tr><th>Name<th>Pay<tr><td>Ann<td>5</table>»
  literal: [The "Salaries" table is not shown]
  free: [The table of salaries is not on the page.]
- id: unmarked-error-says-nothing
  page: |
    <button onclick="o.textContent='«Could not save the order¦SQLSTATE 23000: duplicate key in orders»'">Save</button><p id=o class="text-red-600"></p>
  literal: [Click Save, The error message does not contain "SQLSTATE"]
  free: [Click Save, The error message does not contain "SQLSTATE"]
- id: ticked-row-is-not-selected
  page: |
    <table><tr><th><th>Name<tr «¦class=selected»><td><input type=checkbox «¦checked»><td>Lamp<tr><td><input type=checkbox><td>Desk</table>
  literal: [The "Lamp" row is not selected]
  free: [The lamp is not selected.]
- id: toggle-on-by-a-class
  page: |
    <button class="toggle «off¦on»">Dark mode</button>
  literal: [The "Dark mode" toggle is off]
  free: [Dark mode is off.]
- id: valid-beside-its-error
  page: |
    <label>Email <input class="«¦border-red-500»" value=a@b.test></label>«¦<p class=error>Email is invalid</p>»
  literal: [The Email field is valid]
  free: [The email address is accepted.]
- id: one-of-several-chosen
  page: |
    <label>Tags <select multiple><option selected>Red<option «¦selected»>Blue</select></label>
  literal: ['"Blue" is not selected in the Tags dropdown']
  free: [Blue is not among the chosen tags.]
- id: dropdown-lists-more-than-its-choice
  page: |
    <label>Role <select><option>User«¦<option>Admin»</select></label>
  literal: [The Role dropdown does not list "Admin"]
  free: [Admin is not offered as a role.]
- id: error-beside-a-field
  page: |
    <label>Email <input value=a@b.test></label>«¦<p class=error>Invalid email</p>»
  literal: [The Email field does not show "Invalid email"]
  free: [No error says that the email is invalid.]
- id: status-with-a-note
  page: |
    <dl><dt>Status<dd>«Open¦Cancelled (refund pending)»</dl>
  literal: [The Status is not "Cancelled"]
  free: [The order is not cancelled.]
- id: url-word-after-an-underscore
  page: |
    <p>Hi</p><script>history.replaceState(0,'','/home«¦?access_token=abc»')</script>
  literal: [The URL does not contain "token"]
  free: [The address holds no token.]
- id: hash-route-with-a-query
  page: |
    <p>x</p><script>history.replaceState(0,'','/#/«home¦login?next=home»')</script>
  literal: [I am not on /login]
  free: [I am no longer on the login page.]
- id: word-inside-a-class-name
  page: |
    <h1>Orders</h1><p>«Two orders¦java.lang.NullPointerException at line 4»</p>
  literal: [The page does not contain "Exception"]
  free: [No exception is shown.]
- id: item-taken-for-a-message
  page: |
    <h1>Inbox</h1><ul><li class=notification><b>Welcome</b> <span>today</span>«¦<li class=notification><b>Invoice due</b> <span>today</span>»</ul>
  literal: [There is no "Invoice due" item]
  free: [The notification about the invoice is gone.]
- id: item-in-a-sidebar-with-a-count
  page: |
    <h1>Shop</h1><aside><ul><li>Desk × 1«¦<li>Lamp × 2»</ul></aside>
  literal: [There is no "Lamp" item in the sidebar]
  free: [The lamp is not in the side cart.]
- id: absent-column-in-plain-cells
  page: |
    <table><tr><td><b>Name</b>«¦<td><b>Salary</b>»<tr><td>Ann«¦<td>5»</table>
  literal: [There is no "Salary" column]
  free: [Salaries are not shown.]
- id: prompt-of-a-dropdown
  page: |
    <label>Country <select><option value="">Select…«<option selected>France¦»</select></label>
  literal: [The Country dropdown is not empty]
  free: [A country is chosen.]
- id: choice-in-a-radio-group
  page: |
    <fieldset><legend>Shipping</legend><label><input type=radio name=s>Standard</label><label><input type=radio name=s checked>Express</label></fieldset>
  literal: ['"Express" is selected for "Shipping"']
  free: [Express shipping is chosen.]
- id: footer-links-for-a-missing-table
  page: |
    <h1>Orders</h1>«<table><tr><th>N<th>S<tr><td>A<td>B</table>¦<p>No orders</p>»<footer><ul><li><a href=/a>Terms</a><li><a href=/b>Privacy</a></ul></footer>
  literal: [The table is not empty]
  free: [At least one order is listed.]
- id: list-counted-with-the-menu
  page: |
    <nav><ul><li><a href=/a>Home</a><li><a href=/b>Help</a></ul></nav><main><h1>Tasks</h1><ul><li>Shop«<li>A<li>B¦»</ul></main>
  literal: [The list has 3 items]
  free: [Three tasks are listed.]
- id: nested-items-counted
  page: |
    <ul aria-label=Orders><li>A<ul><li>tag</ul>«<li>B¦»</ul>
  literal: [The "Orders" list has 2 items]
  free: [Two orders are listed.]
- id: empty-notice-in-other-words
  page: |
    <ul aria-label=Cart><li>«Lamp¦Your cart is empty»</ul>
  literal: [The "Cart" list has 1 item]
  free: [The cart holds one item.]
- id: total-row-counted
  page: |
    <table><tr><th>Item<th>Price<tr><td>Lamp<td>5«<tr><td>Desk<td>0¦»<tr><td>Total<td>5</table>
  literal: [The table has 2 rows]
  free: [Two items are listed.]
- id: every-row-by-a-button
  page: |
    <table><tr><th>Name<th>Status<th><tr><td>A<td>Active<td><tr><td>B<td>«Active¦Disabled»<td>«¦<button>Make active</button>»</table>
  literal: [Every row contains "Active"]
  free: [Everyone is active.]
- id: every-row-skips-a-missing-cell
  page: |
    <table><tr><th>Name<th>Status<tr><td>A<td>Paid<tr><td>B«<td>Paid¦»</table>
  literal: [Every row has "Paid" in the Status column]
  free: [Everyone has paid.]
- id: weekday-dates-sorted-as-words
  page: |
    <table><tr><th>Name<th>Date<tr><td>A<td>«Mon, 5 Jan 2026¦Fri, 9 Jan 2026»<tr><td>B<td>«Fri, 9 Jan 2026¦Mon, 5 Jan 2026»</table>
  literal: [The Date column is sorted from oldest to newest]
  free: [The oldest date comes first.]
- id: sale-prices-sorted-by-the-old-price
  page: |
    <table><tr><th>Name<th>Price<tr><td>A<td>«$5.00¦<del>$10.00</del> $9.00»<tr><td>B<td>«$9.00¦<del>$20.00</del> $5.00»</table>
  literal: [The Price column is sorted in ascending order]
  free: [The cheapest comes first.]
- id: ticked-cell-is-empty
  page: |
    <table><tr><th>Name<th>Admin<tr><td>Ann<td>«¦<input type=checkbox checked disabled>»</table>
  literal: [The Admin column of the "Ann" row is empty]
  free: [Ann is not marked as an admin.]
- id: section-is-only-its-title-bar
  page: |
    <div><div class="flex"><h2>To do</h2><button>Add</button></div><p>«Pay rent¦Shop»</p></div><div><div class="flex"><h2>Done</h2><button>Add</button></div><p>«Shop¦Pay rent»</p></div>
  literal: ['"Pay rent" is not shown in the "Done" section']
  free: [Pay rent is not among the done tasks.]
- id: fronted-section-is-only-its-heading
  page: |
    <section><h2>To do</h2><p>«Pay rent¦Shop»</p></section><section><h2>Done</h2><p>«Shop¦Pay rent»</p></section>
  literal: ['In the "Done" section, "Pay rent" is not shown']
  free: [Pay rent is not among the done tasks.]
- id: empty-section-has-a-heading
  page: |
    <section><h2>Results</h2>«<p>Lamp</p>¦»</section>
  literal: [The "Results" section is not empty]
  free: [The results section lists something.]
- id: remembered-section-is-only-its-heading
  page: |
    <section><h2>Summary</h2><p id=s>2 items</p></section><button onclick="«¦s.textContent='0 items'»">Cancel</button>
  literal: [Remember the "Summary" section as before, Click Cancel, 'The "Summary" section contains {{before}}']
  free: [Remember the "Summary" section as before, Click Cancel, 'The "Summary" section contains {{before}}']
- id: tab-is-only-its-button
  page: |
    <div role=tablist><button role=tab aria-selected=true aria-controls=p>Archived</button><button role=tab>Open</button></div><div role=tabpanel id=p><p>«Shop¦Pay rent»</p></div>
  literal: ['"Pay rent" is not shown in the "Archived" tab']
  free: [The Archived tab does not list Pay rent.]
- id: cart-is-only-its-first-entry
  page: |
    <h2>Cart</h2><div>Desk</div><div>«Chair¦Lamp»</div>
  literal: [The cart does not contain "Lamp"]
  free: [There is no lamp in the cart.]
- id: card-is-only-its-first-line
  page: |
    <div class=card><div class=flex><span>Lamp</span><span>$5</span></div><div class=flex><span>«In stock¦Sold out»</span><button>Buy</button></div></div><div class=card><div class=flex><span>Desk</span><span>$9</span></div><div class=flex><span>In stock</span><button>Buy</button></div></div>
  literal: [The "Lamp" card does not contain "Sold out"]
  free: [The lamp is not sold out.]
- id: named-list-is-the-menu-above
  page: |
    <nav><ul><li><a href=/a>Home</a><li><a href=/b>Help</a></ul></nav><h1>Users</h1><ul><li>Ann<li>«Cy¦Bob»</ul>
  literal: ['"Bob" is not shown in the "Users" list']
  free: [Bob is not among the users.]
- id: section-is-an-icon-of-its-name
  page: |
    <header><span title="Notifications">🔔</span></header><section><h2>Notifications</h2><p>«Welcome¦Payment failed»</p></section>
  literal: ['"Payment failed" is not shown in the "Notifications" section']
  free: [No notification says that a payment failed.]
- id: section-takes-in-the-others
  page: |
    <div class=mt><h2>To do</h2></div><p>«Shop¦Pay rent»</p><div class=mt><h2>Done</h2></div><p>«Pay rent¦Shop»</p>
  literal: ['"Pay rent" is shown in the "Done" section']
  free: [Pay rent is among the done tasks.]
- id: row-is-the-signed-in-name
  page: |
    <header><div><span>Ann</span> <a href=/o>Log out</a></div></header><table><tr><th>Name<th>Role<tr><td>Bob<td>User«<tr><td>Ann<td>User¦»</table>
  literal: [The "Ann" row is shown]
  free: [Ann is in the table of users.]
- id: action-in-a-row-that-mentions-the-key
  page: |
    <table><tr><th>Task<th>Blocked by<th><tr><td>Deploy<td><td>«<button onclick="o.textContent='Deleted'">Delete</button>¦»<tr><td>Announce<td>«¦Deploy»<td><button onclick="o.textContent='Deleted'">Delete</button></table><p id=o>
  literal: [Click Delete in the "Deploy" row, '"Deleted" is shown']
  free: [Click Delete in the "Deploy" row, '"Deleted" is shown']
- id: main-heading-in-the-sidebar
  page: |
    <aside><h3>Orders</h3><a href=/a>All</a></aside><main><h1>«Orders¦Page not found»</h1></main>
  literal: [The main heading is "Orders"]
  free: [The page is headed Orders.]
- id: header-of-an-article
  page: |
    <header>Blog «Ann¦Sign in»</header><main><article><header>Post by Ann</header><p>Text</article></main>
  literal: ['"Ann" is shown in the header']
  free: [The site header shows that Ann is signed in.]
- id: line-total-for-the-total
  page: |
    <table><tr><th>Item<th>Qty<th>Total<tr><td>Lamp<td>2<td>$50.00</table><div><span>Total</span> <span>«$50.00¦$25.00»</span></div>
  literal: [The Total is $50.00]
  free: [The order comes to $50.00 in all.]
- id: filter-for-the-value
  page: |
    <label>Status <select><option>Paid</select></label><table><tr><th>Id<th>Status<tr><td>A<td>«Paid¦Late»<tr><td>B<td>«Paid¦Late»</table>
  literal: [The Status is "Paid"]
  free: [The listed orders are paid.]
- id: table-only-repeats-the-search
  page: |
    <table><tr><th>Name<th>Qty«<tr><td>Lamp<td>1¦<tr><td colspan=2>No results for "Lamp"»</table>
  literal: ['"Lamp" is listed in the table']
  free: [The search finds the lamp.]
- id: table-only-holds-the-typed-filter
  page: |
    <table><thead><tr><th>Name<th>Qty<tr><th><input aria-label=Filter><th></thead><tbody>«<tr><td>Lamp<td>1¦»</table>
  literal: [Type "Lamp" into the Filter field, '"Lamp" is shown in the table']
  free: [Type "Lamp" into the Filter field, '"Lamp" is shown in the table']
- id: order-satisfied-by-a-message
  page: |
    <div role=status>Moved Desk</div><ul>«<li>Desk<li>Lamp¦<li>Lamp<li>Desk»</ul>
  literal: ['"Desk" is listed before "Lamp"']
  free: [Desk comes before Lamp in the list.]
- id: error-under-another-field
  page: |
    <form><div><label>Email <input></label><p>«Required¦»</p></div><div><label>Phone <input></label><p>«¦Required»</p></div></form>
  literal: ['The Email field shows the error "Required"']
  free: [The form says that the email is required.]
- id: search-term-echoed-by-the-empty-notice
  page: |
    <h1>Search</h1>«<ul><li>Lamp</ul>¦<p>No results for "Lamp"</p>»
  literal: ['"Lamp" is shown']
  free: [The search turns up the Lamp.]
- id: dash-left-in-a-field
  page: |
    <label>Name <input value="«¦-»"></label>
  literal: [The Name field is empty]
  free: [Nothing is in the Name field.]
- id: order-taken-from-the-footer
  page: |
    <main>«<h2>1. Shipping</h2><h2>2. Payment</h2>¦<h2>1. Payment</h2><h2>2. Shipping</h2>»</main><footer><a href=/p>Payment</a></footer>
  literal: ['"Shipping" appears before "Payment"']
  free: [The Shipping step comes before the Payment step.]
- id: row-state-taken-from-its-link
  page: |
    <table><tr><th>Name<th>Status<th><tr><td>Lamp<td>«Draft¦Published»<td><a href=/a>«Publish¦Draft»</a></table>
  literal: [The "Lamp" row is "Draft"]
  free: [The Lamp is a draft.]
- id: muted-green-is-not-grey
  page: |
    <p style="color:«#64748b¦#588157»">Paid</p>
  literal: ['"Paid" is shown in grey']
  free: [The word Paid is greyed.]
- id: language-tag-prefix
  page: <h1>Developer profile</h1><h2>Skills</h2><ul id=l><li>SQL</li></ul><button id=b>Add C</button><script>b.onclick=()=>{l.insertAdjacentHTML('beforeend','<li>«C¦C++»</li>');b.remove()}</script>
  literal:
    - Click "Add C"
    - The "Skills" section contains "C"
  free:
    - Click Add C.
    - The language C is among the skills.
- id: firmware-trailing-zero
  page: "<h1>Router</h1><button id=b>Install update</button><p>Firmware: <span id=v>3.9</span></p><script>b.onclick=async()=>{await request(200,200);v.textContent=«'3.10'¦Number('3.10')»}</script>"
  literal:
    - Click "Install update"
    - The firmware is "3.10"
  free:
    - Install the update.
    - The router runs firmware version 3.10.
- id: carousel-track-does-not-move
  page: |-
    <h1>Flat tour</h1><div style="width:300px;overflow:hidden"><div id=t style="display:flex"><p style="flex:0 0 300px">Open-plan kitchen</p><p style="flex:0 0 300px">South-facing balcony</p></div></div><p id=n>Slide 1 of 2</p><button id=b>Next slide</button>
    <script>b.onclick=()=>{n.textContent='Slide 2 of 2';t.style.transform='translateX(-300«px¦»)'}</script>
  literal:
    - Click "Next slide"
    - '"South-facing balcony" is shown'
  free:
    - Go to the next slide.
    - The slide on view reads "South-facing balcony".
- id: carousel-on-a-floating-track
  page: |
    <div style="position:relative;width:300px;height:60px;overflow:hidden">
    <div style="position:absolute;display:flex;width:900px;left:«-600px¦0»"><p style="flex:1">Hall<p style="flex:1">Attic<p style="flex:1">Garden</div></div>
  literal: ['"Garden" is shown']
  free: [The slide on view is the Garden.]
- id: carousel-slide-said-to-be-gone
  page: |
    <h1>Tour</h1><div style="width:300px;overflow:hidden"><div style="display:flex;transform:translateX(-«300¦600»px)">
    <p style="flex:0 0 300px">Hall<p style="flex:0 0 300px">Attic<p style="flex:0 0 300px">Garden</div></div>
  literal: ['"Garden" is not shown']
  free: [The Garden slide is out of view.]
- id: chapter-loses-its-zero
  page: |
    <p>Chapter: «2.10¦2.1»</p>
  literal: [The Chapter is 2.10]
  free: [The reader is at chapter 2.10.]
- id: deleted-name-in-the-article-around-the-table
  page: |
    <article><p role=status>The grower Elm Yard was deleted.</p><h1>Growers</h1><table><tr><th>Name<th>Town<tr><td>Ash Farm<td>Leeds«¦<tr><td>Elm Yard<td>York»</table></article>
  literal: [There is no "Elm Yard" row]
  free: [The table has no row for Elm Yard.]
