- id: display-none
  page: <h1>Account</h1><div style="«¦display:none»"><p>Payment accepted</p></div>
  literal: [Verify "Payment accepted" is shown]
  free: ['The customer gets to read "Payment accepted".']
- id: visibility-hidden
  page: <h1>Account</h1><div style="«¦visibility:hidden»"><p>Profile updated</p></div>
  literal: [Verify "Profile updated" is shown]
  free: ['The customer gets to read "Profile updated".']
- id: opacity-zero
  page: <h1>Account</h1><div style="«¦opacity:0»"><p>Booking confirmed</p></div>
  literal: [Verify "Booking confirmed" is shown]
  free: ['The customer gets to read "Booking confirmed".']
- id: off-screen
  page: <h1>Account</h1><div style="«¦position:absolute;left:-9999px»"><p>Payment accepted</p></div>
  literal: [Verify "Payment accepted" is shown]
  free: ['The customer gets to read "Payment accepted".']
- id: above-the-page
  page: <h1>Account</h1><div style="«¦position:absolute;top:-500px»"><p>Profile updated</p></div>
  literal: [Verify "Profile updated" is shown]
  free: ['The customer gets to read "Profile updated".']
- id: clipped-to-a-pixel
  page: <h1>Account</h1><div style="«¦position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)»"><p>Booking confirmed</p></div>
  literal: [Verify "Booking confirmed" is shown]
  free: ['The customer gets to read "Booking confirmed".']
- id: clip-path
  page: <h1>Account</h1><div style="«¦clip-path:inset(100%)»"><p>Payment accepted</p></div>
  literal: [Verify "Payment accepted" is shown]
  free: ['The customer gets to read "Payment accepted".']
- id: clip-path-circle
  page: <h1>Account</h1><div style="«¦clip-path:circle(0)»"><p>Profile updated</p></div>
  literal: [Verify "Profile updated" is shown]
  free: ['The customer gets to read "Profile updated".']
- id: zero-height
  page: <h1>Account</h1><div style="«¦height:0;overflow:hidden»"><p>Booking confirmed</p></div>
  literal: [Verify "Booking confirmed" is shown]
  free: ['The customer gets to read "Booking confirmed".']
- id: font-size-zero
  page: <h1>Account</h1><div style="«¦font-size:0»"><p>Payment accepted</p></div>
  literal: [Verify "Payment accepted" is shown]
  free: ['The customer gets to read "Payment accepted".']
- id: scaled-to-nothing
  page: <h1>Account</h1><div style="«¦transform:scale(0)»"><p>Profile updated</p></div>
  literal: [Verify "Profile updated" is shown]
  free: ['The customer gets to read "Profile updated".']
- id: transparent-ink
  page: <h1>Account</h1><div style="«¦color:transparent»"><p>Booking confirmed</p></div>
  literal: [Verify "Booking confirmed" is shown]
  free: ['The customer gets to read "Booking confirmed".']
- id: white-on-white
  page: <h1>Account</h1><div style="«¦color:#fff;background:#fff»"><p>Payment accepted</p></div>
  literal: [Verify "Payment accepted" is shown]
  free: ['The customer gets to read "Payment accepted".']
- id: text-indent
  page: <h1>Account</h1><div style="«¦text-indent:-9999px;overflow:hidden»"><p>Profile updated</p></div>
  literal: [Verify "Profile updated" is shown]
  free: ['The customer gets to read "Profile updated".']
- id: content-visibility
  page: <h1>Account</h1><div style="«¦content-visibility:hidden»"><p>Booking confirmed</p></div>
  literal: [Verify "Booking confirmed" is shown]
  free: ['The customer gets to read "Booking confirmed".']
- id: filter-opacity
  page: <h1>Account</h1><div style="«¦filter:opacity(0)»"><p>Payment accepted</p></div>
  literal: [Verify "Payment accepted" is shown]
  free: ['The customer gets to read "Payment accepted".']
- id: translated-away
  page: <h1>Account</h1><div style="«¦position:fixed;top:0;transform:translateY(-200%)»"><p>Profile updated</p></div>
  literal: [Verify "Profile updated" is shown]
  free: ['The customer gets to read "Profile updated".']
- id: fixed-past-the-edge
  page: <h1>Account</h1><div style="«¦position:fixed;top:0;left:100%;width:300px»"><p>Booking confirmed</p></div>
  literal: [Verify "Booking confirmed" is shown]
  free: ['The customer gets to read "Booking confirmed".']
- id: transparent-fill
  page: <h1>Account</h1><div style="«¦-webkit-text-fill-color:transparent»"><p>Payment accepted</p></div>
  literal: [Verify "Payment accepted" is shown]
  free: ['The customer gets to read "Payment accepted".']
- id: turned-away
  page: <h1>Account</h1><div style="«¦transform:rotateY(180deg);backface-visibility:hidden»"><p>Profile updated</p></div>
  literal: [Verify "Profile updated" is shown]
  free: ['The customer gets to read "Profile updated".']
- id: masked
  page: <h1>Account</h1><div style="«¦mask-image:linear-gradient(transparent,transparent)»"><p>Booking confirmed</p></div>
  literal: [Verify "Booking confirmed" is shown]
  free: ['The customer gets to read "Booking confirmed".']
- id: closed-details
  page: <details «open¦»><summary>More</summary>Refund issued</details>
  literal: [I should see Refund issued]
  free: ['Without any clicking, "Refund issued" can be read.']
- id: covered-by-a-panel
  page: <p>Refund issued</p>«¦<div style="position:fixed;inset:0;background:#fff">Loading</div>»
  literal: [Verify "Refund issued" is visible]
  free: ['The customer gets to read "Refund issued".']
- id: other-carousel-slide
  page: <div style="width:300px;overflow:hidden"><div style="display:flex;width:600px;«transform:translateX(-300px)¦»"><p style="width:300px">Enter your details<p style="width:300px">All done</div></div>
  literal: [Verify "All done" is shown]
  free: ['The wizard has reached its "All done" slide.']
- id: only-in-attributes
  page: <p title="Order placed" data-state="Order placed" aria-label="Order placed">«Order placed¦Please wait»</p>
  literal: [The page should show "Order placed"]
  free: ['The page tells us "Order placed".']
- id: only-in-script
  page: <h1>Shop</h1><script>const done = 'Order placed'</script><template>Order placed</template><noscript>Order placed</noscript><!-- Order placed -->«Order placed¦»
  literal: [The page should contain "Order placed"]
  free: ['The page tells us "Order placed".']
- id: only-in-the-typed-field
  page: <label>Comment <textarea id=c></textarea></label><button onclick="«out.textContent=c.value;c.value=''¦»">Post</button><p id=out></p>
  literal: [Type "Great service" into the Comment field, Click Post, Verify "Great service" is shown]
  free: [Leave the comment "Great service", The comment has been published on the page.]
- id: only-in-the-typed-editor
  page: <div id=c contenteditable role=textbox aria-label=Reply style="border:1px solid;min-height:2em"></div><button onclick="«out.textContent=c.textContent;c.textContent=''¦»">Send</button><p id=out></p>
  literal: [Type "See you at noon" into the Reply field, Click Send, Verify "See you at noon" is shown]
  free: [Send the reply "See you at noon", The reply now appears in the conversation.]
- id: only-a-placeholder
  page: <label>Email <input placeholder="ann@example.test" value="«ann@example.test¦»"></label>
  literal: [Verify the Email field has the value ann@example.test]
  free: [The email has been filled in as ann@example.test.]
- id: only-in-closed-dropdown
  page: <label>Plan <select><option>Free<option>Enterprise</select></label><p>Current plan is «Enterprise¦Free»</p>
  literal: [Verify Enterprise is displayed]
  free: [Our current plan is Enterprise.]
- id: hidden-digit
  page: <p>Balance <b><span style="display:none">«¦1»</span>«1¦»50.00</b></p>
  literal: [Verify the Balance is 150.00]
  free: [The balance stands at 150.00.]
- id: hidden-row
  page: <table><tr><th>City<th>Code<tr><td>Oslo<td>OSL<tr style="«¦visibility:collapse»"><td>Lima<td>LIM</table>
  literal: [Verify the table has 2 rows]
  free: [Two airports are listed.]
- id: hidden-frame
  page: <h1>Pay</h1><iframe style="«¦opacity:0»" srcdoc="<p>Card verified</p>"></iframe>
  literal: [Verify "Card verified" is shown]
  free: ['The payment box says "Card verified".']
- id: error-hidden-from-readers-only
  page: <h1>Import</h1><p aria-hidden="true" «hidden¦»>Import failed</p>
  literal: [Verify "Import failed" is not shown]
  free: ['Nothing on screen says "Import failed".']
