- id: text-split-over-elements
  page: <p>Hello, <b>An</b><i>n</i>!   You have <span>3</span>&nbsp;tasks</p>
  literal: ['Verify "Hello, Ann! You have 3 tasks" is shown']
  free: [Ann is greeted and told of 3 tasks.]
- id: upper-case-by-style
  page: <button style="text-transform:uppercase" onclick="out.textContent='Step two'">Next step</button><p id=out style="text-transform:uppercase"></p>
  literal: [Click "Next step", Verify "Step two" is shown]
  free: [Move on, We reach step two.]
- id: shadow-dom
  page: <div><template shadowrootmode=open><label>City <input></label><button onclick="out.textContent='Chosen '+this.previousElementSibling.control.value"><slot></slot></button></template>Apply</div><p id=out></p>
  literal: [Type Oslo into the City field, Click Apply, Verify "Chosen Oslo" is shown]
  free: [Apply Oslo as the city, Oslo is reported as chosen.]
- id: floating-label
  page: <div style="position:relative"><input id=e placeholder=" " style="padding:1em"><label for=e style="position:absolute;left:1em;top:0;pointer-events:none">Email address <span aria-hidden=true>*</span></label></div>
  literal:
    [Enter a@example.test into the Email address field, Verify the Email address field has the value a@example.test]
  free: [Give a@example.test as the email, The field holds a@example.test.]
- id: label-not-linked
  page: <div><div><span>First name</span></div><div><input></div></div><div><div><span>Last name</span></div><div><input oninput="out.textContent='Family '+value"></div></div><p id=out></p>
  literal: [Type Berg into the Last name field, Verify "Family Berg" is shown]
  free: [Give Berg as the surname, It says Family Berg.]
- id: styled-checkbox
  page: <label><input type=checkbox style="position:absolute;opacity:0;width:0;height:0"><span style="display:inline-block;width:1em;height:1em;border:1px solid"></span> I agree to the <a href="#t">terms</a></label>
  literal: [Tick "I agree to the terms", Verify "I agree to the terms" is checked]
  free: [Accept the terms, The box is ticked.]
- id: switch
  page: <span id=l>Dark mode</span> <button role=switch aria-labelledby=l aria-checked=false onclick="ariaChecked=true" style="width:3em;height:1.5em"></button>
  literal: [Check Dark mode, Verify Dark mode is checked]
  free: [Turn dark mode on, Dark mode is switched on.]
- id: icon-button
  page: <button aria-label="Close banner" onclick="b.remove()"><svg width=12 height=12><path d="M0 0L12 12" stroke="black"/></svg></button><p id=b>Summer sale</p><h1>Shop</h1>
  literal: [Click Close banner, Verify Summer sale is not shown]
  free: [Dismiss the banner, The summer sale notice has gone.]
- id: button-with-badge
  page: <a href="#in" onclick="out.textContent='Your mail'">📥 Inbox <span class=badge>4</span></a><p id=out></p>
  literal: [Click the Inbox link, I should see Your mail]
  free: [Head to the inbox, It says Your mail.]
- id: custom-dropdown
  page: |
    <span id=l>Size</span><button id=b role=combobox aria-labelledby=l aria-expanded=false aria-controls=m onclick="m.hidden=false;ariaExpanded=true">Choose</button>
    <ul id=m role=listbox hidden onclick="b.textContent=event.target.textContent;hidden=true;b.ariaExpanded=false"><li role=option>Large<li role=option>Extra Large</ul>
  literal: [Select Large from the Size dropdown, Verify the Size dropdown has the value Large]
  free: [Go for the large size, The size now reads Large.]
- id: clickable-div
  page: <div style="cursor:pointer" id=d>Show details</div><p id=out></p><script>d.addEventListener('click',()=>out.textContent='Made in Peru')</script>
  literal: [Tap Show details, The page should contain Made in Peru]
  free: [Reveal the details, It was made in Peru.]
- id: hover-menu
  page: <style>li ul{display:none}li:hover ul{display:block}</style><ul><li><a href="#p">Account</a><ul><li><a href="#out">Sign out</a></ul></ul>
  literal: [Hover over Account, Click Sign out, Verify the URL contains "#out"]
  free: [Sign out from the menu that opens on hovering over Account, The address ends in "#out".]
- id: fading-in
  page: <style>@keyframes in{from{opacity:0}}</style><button onclick="out.innerHTML='<p style=&quot;animation:in .5s&quot;>Welcome aboard</p>'">Start</button><div id=out></div>
  literal: [Press the Start button, Verify Welcome aboard is displayed]
  free: [Get started, We are welcomed aboard.]
- id: gradient-text
  page: <h1 style="background:linear-gradient(red,blue);background-clip:text;color:transparent">Ship faster</h1>
  literal: [Verify "Ship faster" is shown]
  free: [The slogan is Ship faster.]
- id: white-on-a-backdrop
  page: <div style="position:relative"><div style="position:absolute;inset:0;background:#024"></div><h1 style="position:relative;color:#fff">Explore Norway</h1></div>
  literal: [Verify "Explore Norway" is shown]
  free: [The banner invites us to explore Norway.]
- id: scrolled-list
  page: <div style="height:80px;overflow:auto"><div style="height:900px">Top</div><button onclick="out.textContent='End reached'">Load more</button></div><p id=out></p>
  literal: [Verify "Load more" is shown, Click Load more, Verify End reached is shown]
  free: [Load more of the list, The end has been reached.]
- id: display-contents
  page: <div style="display:contents"><div style="height:0"><p style="position:absolute">Free delivery</p></div></div>
  literal: [Verify Free delivery is visible]
  free: [Delivery is said to be free.]
- id: sortable-headers
  page: <table><thead><tr><th><input type=checkbox aria-label="All"><th><button>Name <span aria-hidden=true>▲</span></button><th><button>Amount (USD) ↕</button><tbody><tr><td><input type=checkbox><td><b>Ann Lee</b><br><small>ann@example.test</small><td>$1,200.00</table>
  literal: [Verify the Amount column of the Ann Lee row is 1200]
  free: [Ann Lee's amount is 1200 dollars.]
- id: duplicate-for-small-screens
  page: <nav style="display:none"><a href="#x">Pricing</a></nav><nav><a href="#pricing">Pricing</a></nav><footer><a href="#pricing">Pricing</a></footer>
  literal: [Click Pricing, Verify the URL ends with "#pricing"]
  free: [Have a look at the prices, The address ends in "#pricing".]
- id: label-and-value-in-one-text
  page: "<p>Order number: 5521</p><p>Status: Shipped</p>"
  literal: [Remember the Order number as order, 'Verify the Status is Shipped and "number: {{order}}" is shown']
  free: [The order has been shipped.]
- id: curly-quotes
  page: <p>You’re all set — enjoy!</p>
  literal: [Verify "You're all set" is shown]
  free: [We are told that we are all set.]
- id: text-from-a-style
  page: <style>.s::after{content:"Sold out"}</style><p>Kettle <span class=s></span></p>
  literal: [Verify "Sold out" is shown]
  free: [The kettle is sold out.]
- id: ticking-clock
  page: <p id=c></p><p>All systems go</p><script>setInterval(()=>c.textContent=Date.now(),100)</script>
  literal: [Verify "Outage" is not shown and "All systems go" is shown]
  free: ['It says "All systems go", and nothing of an outage.']
- id: radio-group
  page: <fieldset><legend>Delivery</legend><label><input type=radio name=d checked> Standard</label><label><input type=radio name=d> Express</label></fieldset>
  literal: [Choose Express, Verify Express is checked and Standard is not checked]
  free: [Opt for express delivery, Express is the chosen option.]
