- id: collapsed-by-max-height
  page: <style>.panel{max-height:0;overflow:hidden}.panel.show{max-height:200px}</style><h1>Help</h1><button onclick="pn.classList.add('«show¦open»')">Returns</button><div id=pn class=panel><p>Send it back within 30 days</p></div>
  literal:
    - Click Returns
    - '"Send it back within 30 days" is shown'
  free:
    - Expand Returns
    - I can read that there are 30 days to send it back.
- id: fade-without-show
  page: <style>.fade:not(.show){opacity:0}</style><h1>Newsletter</h1><button onclick="al.className='alert fade« show¦»'">Subscribe</button><div id=al class="alert fade">You are on the list</div>
  literal:
    - Click Subscribe
    - '"You are on the list" is shown'
  free:
    - Subscribe
    - A message tells me that I am on the list.
- id: only-for-screen-readers
  page: <style>.sr-only{position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)}</style><h1>Cast iron pan</h1><p>$42.00</p><p class="«note¦sr-only»">Only 2 left</p>
  literal:
    - '"Only 2 left" is shown'
  free:
    - A visible note warns that only 2 are left.
- id: carousel-does-not-advance
  page: <h1>Tour</h1><div style="width:300px;overflow:hidden"><div id=tr style="display:flex;width:600px"><p style="width:300px">Create a project</p><p style="width:300px">Invite your team</p></div></div><button onclick="tr.style.transform='translateX(-300«px¦»)'">Next</button>
  literal:
    - Click Next
    - '"Invite your team" is shown'
  free:
    - Go to the next slide
    - The slide about inviting the team is on show.
- id: tab-marks-but-keeps-pane
  page: <h1>Product</h1><div role=tablist><button role=tab id=t1 aria-selected=true>Overview</button><button role=tab aria-selected=false onclick="this.ariaSelected=true;t1.ariaSelected=false;«p1.hidden=true;p2.hidden=false¦»">Warranty</button></div><div role=tabpanel id=p1>A quiet dishwasher</div><div role=tabpanel id=p2 hidden>Covered for 5 years</div>
  literal:
    - Switch to the Warranty tab
    - '"Covered for 5 years" is shown'
  free:
    - Open the warranty tab
    - It says that the cover lasts 5 years.
- id: white-on-white
  page: <body style="background:#fff"><h1>Your ticket</h1><p>Entry code</p><p style="color:#fff;background:«#234¦var(--brand)»;padding:8px;width:120px">QX-7741</p>
  literal:
    - '"QX-7741" is shown'
  free:
    - I can read the entry code QX-7741.
- id: secret-not-masked
  page: "<h1>Webhook</h1><p>Signing phrase: <code id=sv data-value=\"amber-fox-91\">amber-fox-91</code></p><button onclick=\"«sv.textContent='••••••••'¦sv.setAttribute('aria-hidden',true)»\">Hide</button>"
  literal:
    - Click Hide
    - '"amber-fox-91" is not shown'
  free:
    - Hide the signing phrase
    - amber-fox-91 can no longer be read.
- id: desktop-copy-is-stale
  page: '<style>@media(min-width:600px){.d-md-none{display:none}}</style><h1>Shop</h1><p class=d-md-none>Basket: <span id=sm>0</span></p><p>Basket: <span id=lg>0</span></p><button onclick="sm.textContent=1;«lg.textContent=1¦»">Add mug</button>'
  literal:
    - Click "Add mug"
    - The Basket is 1
  free:
    - Add the mug
    - The basket counter shows 1.
- id: inside-closed-details
  page: <h1>Order placed</h1><details «open¦»><summary>Pick-up</summary><p>Locker 27, Station Square</p></details>
  literal:
    - '"Locker 27" is shown'
  free:
    - Locker 27 is visible without expanding anything.
