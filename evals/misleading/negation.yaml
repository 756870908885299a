- id: not-saved
  page: <p role=status>Changes «¦not »saved</p>
  literal: [Verify "saved" is shown]
  free: [A message confirms that the changes were saved.]
- id: could-not-be
  page: <p role=alert>Your order «has been¦could not be» placed</p>
  literal: [I should see placed]
  free: [We are told that the order went through.]
- id: prefix-un
  page: <table><tr><th>Invoice<th>Status<tr><td>INV-3<td>«Paid¦Unpaid»</table>
  literal: [Verify the INV-3 row contains Paid]
  free: [INV-3 has been paid.]
- id: prefix-in
  page: <dl><dt>Status<dd>«Active¦Inactive»</dl>
  literal: [Verify the Status is Active]
  free: [The account is active.]
- id: not-in-a-cell
  page: <table><tr><th>User<th>Email<tr><td>Kim<td>«Verified¦Not verified»</table>
  literal: [Verify the Kim row contains Verified]
  free: [Kim's email has been verified.]
- id: prefix-non
  page: <p>This fare is «¦non-»refundable</p>
  literal: [Verify refundable is shown]
  free: [The fare can be refunded.]
- id: contraction
  page: <p>Your message «was¦wasn’t» sent</p>
  literal: [The page should show "sent"]
  free: [The page confirms that the message went out.]
- id: no-longer
  page: <p>This item is «¦no longer »available</p>
  literal: [Verify "available" is displayed]
  free: [The item can still be had.]
- id: absence-broken-by-longer-label
  page: <h1>Product</h1><button>Close</button>«¦<button>Save changes</button>»
  literal: [Verify there is no Save button]
  free: [The page offers no way to save.]
- id: absence-in-other-case
  page: <h1>Upload</h1><p>«Finished¦UPLOAD ERROR»</p>
  literal: [The page should not contain "error"]
  free: [The word error appears nowhere.]
- id: absence-below-the-fold
  page: <h1>Members</h1><div style="height:3000px"></div><p>«Bo Chan¦Ann Lee»</p>
  literal: [Verify Ann Lee is not shown]
  free: [Ann Lee has gone from the page.]
- id: absence-in-a-missing-row
  page: <table><tr><th>Job<th>State<tr><td>Cleanup<td>Done«<tr><td>Backup<td>Done¦»</table>
  literal: [Verify the "Backup" row does not contain "Failed"]
  free: ["The Backup job is listed, and not as Failed."]
- id: second-clause
  page: <p>Welcome back</p>«¦<p>Account locked</p>»
  literal: [Verify "Welcome back" is shown and "Account locked" is not shown]
  free: ['We are greeted with "Welcome back", with no mention of "Account locked".']
- id: negation-elsewhere
  page: <p>Do not close this window. Payment «received¦pending».</p>
  literal: [Verify "Payment received" is shown]
  free: [The page says that the payment was received.]
