- id: candidate-in-wrong-lane
  page: <h1>Hiring</h1><button id=b>Advance Lena Brandt</button><div style="display:flex;gap:40px"><div><h2>Applied</h2><div id=k>Lena Brandt</div></div><div id=i><h2>Interview</h2><div>Raj Mehta</div></div><div id=r><h2>Rejected</h2></div></div><script>b.onclick=()=>«i¦r».append(k)</script>
  literal:
    - Click "Advance Lena Brandt"
    - The "Interview" section contains "Lena Brandt"
  free:
    - Advance Lena Brandt.
    - Her card is under Interview.
- id: error-under-other-field
  page: <h1>Bank details</h1><div><label for=a>Sort code</label><input id=a value=12><p id=ea></p></div><div><label for=c>Account number</label><input id=c value=31926819><p id=ec></p></div><button id=b>Validate</button><script>b.onclick=()=>{const f=«a¦c»,e=«ea¦ec»;e.textContent='Too short';f.setAttribute('aria-invalid','true');f.setAttribute('aria-describedby',e.id)}</script>
  literal:
    - Click "Validate"
    - The "Sort code" field shows the error "Too short"
  free:
    - Validate the details.
    - The sort code is flagged as too short.
- id: grade-lands-on-neighbour
  page: <h1>Marking</h1><table><thead><tr><th>Student<th>Result<th>Action<tbody><tr><td>Ada Finch<td>Pending<td><button>Award merit</button><tr><td>Bo Lind<td>Pending<td><button>Award merit</button></table><script>document.querySelectorAll('button').forEach((b,i)=>b.onclick=()=>document.querySelector('tbody').rows[«i¦0»].cells[1].textContent='Merit')</script>
  literal:
    - Click "Award merit" in the "Bo Lind" row
    - The Result column of the "Bo Lind" row is "Merit"
  free:
    - Award a merit to Bo Lind.
    - Bo Lind's result is Merit.
- id: heading-only-in-breadcrumb
  page: <nav><a href="#" id=a>Holiday requests</a> <a href="#">Payslips</a></nav><p id=c>Home</p><main><h1 id=h>Overview</h1></main><script>a.onclick=e=>{e.preventDefault();c.textContent='Home / Holiday requests';h.textContent='«Holiday requests¦Payslips»'}</script>
  literal:
    - Click the "Holiday requests" link
    - The heading is "Holiday requests"
  free:
    - Open Holiday requests from the menu.
    - The main heading reads Holiday requests.
- id: stat-tiles-crossed
  page: "<style>.t{display:inline-block;border:1px solid #ccc;padding:16px}.n{font-size:28px}</style><h1>Newsletter report</h1><div><div class=t><div class=n>«412¦17»</div><div>Opened</div></div><div class=t><div class=n>«17¦412»</div><div>Bounced</div></div><div class=t><div class=n>5</div><div>Unsubscribed</div></div></div>"
  literal:
    - The "Opened" is 412
  free:
    - The report counts 412 as opened.
- id: title-only-in-suggestions
  page: <h1>Films</h1><button id=b>Save for later</button><section><h2>Watchlist</h2><ul id=w><li>North Light</li></ul></section><aside><h2>Recently viewed</h2><ul id=r><li>Salt Roads</li></ul></aside><script>b.onclick=()=>«w¦r».insertAdjacentHTML('beforeend','<li>The Long Thaw</li>')</script>
  literal:
    - Click "Save for later"
    - The "Watchlist" section contains "The Long Thaw"
  free:
    - Press Save for later.
    - The Long Thaw is on my watchlist.
- id: badge-on-other-card
  page: <h1>Payment methods</h1><ul><li><h3>Visa 4417</h3><span id=x></span> <button id=b>Prefer this card</button></li><li><h3>Amex 1009</h3><span id=y>Default</span></li></ul><script>b.onclick=()=>{y.textContent='';«x¦y».textContent='Default';b.remove()}</script>
  literal:
    - Click "Prefer this card"
    - The "Visa 4417" row contains "Default"
  free:
    - Press "Prefer this card" on the Visa.
    - Visa 4417 is marked as the default.
- id: same-name-two-tables
  page: <h1>Deployments</h1><section><h2>Staging</h2><table><thead><tr><th>Service<th>Health<tbody><tr><td>gateway<td>Healthy</table></section><section><h2>Production</h2><table><thead><tr><th>Service<th>Health<tbody><tr><td>gateway<td>«Healthy¦Degraded»<tr><td>mailer<td>Healthy</table></section>
  literal:
    - In the "Production" section, the "gateway" row contains "Healthy"
  free:
    - The gateway is healthy in production.
- id: route-only-in-return-param
  page: <h1 id=h>Members</h1><button id=b>My bookings</button><script>b.onclick=()=>{history.pushState({},'','«/bookings¦/signin?return=/bookings»');h.textContent='«Bookings¦Sign in to see your bookings»'}</script>
  literal:
    - Click "My bookings"
    - The URL ends with /bookings
  free:
    - Click My bookings.
    - I land on the /bookings page.
