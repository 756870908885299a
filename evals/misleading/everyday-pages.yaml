- id: value-with-an-edit-button
  page: <dl><dt>Email<dd style="display:flex"><span>«ann¦bob»@example.test</span><span><button>Update</button></span></dl>
  literal: [Verify the Email is "ann@example.test"]
  free: [The email address is ann@example.test.]
- id: price-struck-by-a-class
  page: <style>.line-through{text-decoration:line-through}</style><p>Price <span class=line-through>«$80¦$60»</span> <b>«$60¦$45»</b></p>
  literal: [Verify the Price is $60]
  free: [It now costs $60.]
- id: invalid-by-a-class
  page: <label for=e>Email</label><input id=e class="form-control «is-invalid¦is-valid»" value=ann>
  literal: [Verify the Email field is invalid]
  free: [The Email field is marked as wrong.]
- id: button-with-an-icon-font
  page: <button onclick="out.textContent='«Stored¦Refused»'"><span style="font-family:'Material Icons'">cloud_upload</span> Save</button><p id=out></p>
  literal: [Click the Save button, Verify "Stored" is shown]
  free: [Save., It was stored.]
- id: alert-with-a-close-button
  page: <div role=alert class="alert alert-info">«Profile updated¦Profile locked» <button>Dismiss</button></div>
  literal: [Verify the message is "Profile updated"]
  free: [A message says that the profile was updated.]
- id: sorted-with-blanks-last
  page: <table><tr><th>Task<th>Hours<tr><td>One<td>«2¦12»<tr><td>Two<td>10<tr><td>Three<td></table>
  literal: [Verify the Hours column is sorted ascending]
  free: [The tasks are sorted by hours from the least.]
- id: denial-on-the-line-above
  page: <p>Subscribe, or not</p><p>«Saved¦Failed»</p>
  literal: [Verify "Saved" is shown]
  free: [It was saved.]
- id: summary-in-a-list-group
  page: <ul><li style="display:flex"><span>Subtotal</span><strong>$18.00</strong><li style="display:flex"><span>Total</span><strong>$«20¦18».00</strong></ul>
  literal: [Verify the Total is $20.00]
  free: [The total is $20.00.]
