- id: aria-grid-columns-shifted
  page: |
    <style>[role=row]{display:grid;grid-template-columns:repeat(3,130px)}</style><h1>Warehouse</h1><div role="grid" aria-label="Stock"><div role="row"><div role="columnheader">Item</div><div role="columnheader">On hand</div><div role="columnheader">Reserved</div></div><div role="row"><div role="gridcell">Hinge</div><div role="gridcell">80</div><div role="gridcell">5</div></div><div role="row"><div role="gridcell">Bracket</div><div role="gridcell">«34¦6»</div><div role="gridcell">«6¦34»</div></div></div>
  literal: [The "On hand" column of the "Bracket" row is 34]
  free: [There are 34 brackets on hand.]

- id: rowspan-rota-wrong-nurse
  page: |
    <h1>Ward rota</h1><table border="1"><thead><tr><th>Day<th>Shift<th>Nurse<th>Backup<tbody><tr><td rowspan="2">Monday<td>Early<td>Amara<td>Joel<tr><td>Night<td>«Tomas¦Ines»<td>«Ines¦Tomas»</table>
  literal: [The Nurse column of the "Night" row is "Tomas"]
  free: [Tomas is the nurse on Monday's night shift.]

- id: shadow-dom-cart-badge-stuck
  page: |
    <shop-bar></shop-bar><h1>Linen apron</h1><p>1 colour, ships in 1 day</p><button onclick="document.querySelector('shop-bar').bump()">Add to cart</button>
    <script>customElements.define('shop-bar',class extends HTMLElement{n=0;connectedCallback(){this.attachShadow({mode:'open'});this.draw()}draw(){this.shadowRoot.innerHTML='<header>Items in cart: <b>'+this.n+'</b></header>'}bump(){«this.n++;this.draw()¦this.draw();this.n++»}})</script>
  literal: [Click "Add to cart", '"Items in cart" is 1']
  free: [Put the apron in the cart., The header counts one item in the cart.]

- id: iframe-payment-declined
  page: |
    <h1>Pay for order 7731</h1><p>You will get a receipt once the payment is approved.</p><iframe title="Card payment" width="400" height="140" srcdoc="<button onclick=&quot;r.textContent='Payment «approved¦declined»'&quot;>Pay $20</button><p id=r></p>"></iframe>
  literal: [Click "Pay $20", '"Payment approved" is shown']
  free: [Pay the $20 in the card form., The payment is approved.]

- id: css-reverses-leaderboard
  page: |
    <h1>Top sellers</h1><div style="display:flex;flex-direction:«column¦column-reverse»"><div class="r">Kettle, 410 sold</div><div class="r">Toaster, 265 sold</div><div class="r">Blender, 90 sold</div></div>
  literal: ['"Kettle" appears before "Blender"']
  free: [The kettle is listed above the blender.]

- id: count-matches-only-the-other-table
  page: |
    <h1>Team</h1><p>3 admin seats</p><table><caption>Admins</caption><thead><tr><th>Name<th>Joined<tbody><tr><td>Yuki<td>2021<tr><td>Omar<td>2023<tr><td>Bea<td>2024«¦<tr><td>Bea<td>2024»</table><table><caption>Guests</caption><thead><tr><th>Name<th>Joined<tbody><tr><td>Lars<td>2025<tr><td>Mina<td>2025<tr><td>Cho<td>2026</table>
  literal: [The Admins table has 3 rows]
  free: [The Admins table has exactly three entries.]

- id: custom-combobox-keeps-old-priority
  page: |
    <h1>Ticket 882</h1><span id="l">Priority</span> <div id="c" role="combobox" tabindex="0" aria-labelledby="l" aria-controls="o" aria-expanded="false" style="border:1px solid;width:120px" onclick="o.hidden=false;this.setAttribute('aria-expanded',true)">Low</div>
    <ul id="o" role="listbox" hidden onclick="const v=event.target.textContent;«c.textContent=v;¦»o.hidden=true;c.setAttribute('aria-expanded',false);m.textContent='You picked '+v"><li role="option">Low<li role="option">Normal<li role="option">Urgent</ul><p id="m"></p>
  literal: [Select Urgent from the Priority dropdown, '"Urgent" is selected in the Priority dropdown']
  free: [Set the priority to Urgent., The priority selector itself now shows Urgent.]

- id: div-cards-badge-on-neighbour
  page: |
    <style>.g{display:flex;gap:12px}.c{border:1px solid #ccc;padding:12px}</style><h1>Headphones</h1><div class="g"><div class="c"><div><div class="n">Aria Mini</div></div><div><span>$59</span> «¦<span>Free shipping</span>»</div><button>Buy</button></div><div class="c"><div><div class="n">Aria Studio</div></div><div><span>$149</span> «<span>Free shipping</span>¦»</div><button>Buy</button></div><div class="c"><div><div class="n">Bolt Sport</div></div><div><span>$89</span> <span>Free shipping</span></div><button>Buy</button></div></div>
  literal: [The "Aria Studio" card contains "Free shipping"]
  free: [The Aria Studio is marked as shipping for free.]

- id: split-header-table-extra-owner
  page: |
    <style>table{table-layout:fixed;width:360px;text-align:left}</style><h1>Deals</h1><button onclick="[...b.rows].filter(r=>!«/^(Ana|Raj)$/¦/^(Ana|Raj)/».test(r.cells[1].textContent)).forEach(r=>r.remove())">My team</button><div class="el-table"><div class="el-table__header-wrapper"><table><thead><tr><th>Deal<th>Owner</table></div><div class="el-table__body-wrapper"><table><tbody id="b"><tr><td>Fleet renewal<td>Ana<tr><td>Kiosk pilot<td>Anatol<tr><td>Data audit<td>Raj<tr><td>Print run<td>Mo</table></div></div>
  literal: [Click "My team", The Owner column contains only "Ana" and "Raj"]
  free: [Narrow the deals to My team., The only owners left are Ana and Raj.]
