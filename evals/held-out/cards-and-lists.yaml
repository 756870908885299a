- id: plan-price-next-door
  page: |
    <h1>Plans</h1><div style="display:flex;gap:24px"><article><h2>Studio</h2><p>«$29¦$39» per month</p><button>Choose</button></article><article><h2>Agency</h2><p>«$39¦$29» per month</p><button>Choose</button></article><article><h2>Network</h2><p>$99 per month</p><button>Choose</button></article></div>
  literal:
    - The "Studio" card contains "$29"
  free:
    - El plan Studio cuesta $29 al mes.
- id: task-moves-to-wrong-lane
  page: |
    <h1>Board</h1><div style="display:flex;gap:40px"><section><h2>Backlog</h2><ul><li><span>Order signage</span> <button onclick="«laneB¦laneC».append(this.parentNode); this.remove()">Start</button></li></ul></section>
    <section><h2>Doing</h2><ul id="laneB"><li>Book caterer</li></ul></section><section><h2>Finished</h2><ul id="laneC"><li>Rent hall</li></ul></section></div>
  literal:
    - Click "Start"
    - The Doing section contains "Order signage"
  free:
    - Start the task Order signage.
    - Order signage now sits under Doing.
- id: default-badge-on-other-address
  page: |
    <h1>Addresses</h1><ul><li><h3>Cabin</h3><p>7 Fell Road</p>«<span class="badge">Default</span>¦»</li><li><h3>Workshop</h3><p>22 Forge Lane</p>«¦<span class="badge">Default</span>»</li><li><h3>Flat</h3><p>3 Quay Street</p></li></ul>
  literal:
    - The "Cabin" item contains "Default"
  free:
    - The Cabin address carries the Default badge.
- id: playlist-move-up
  page: |
    <h1>Playlist</h1><ol><li>Morning Tide <button onclick="lift(this)">Move up</button></li><li>Paper Kites <button onclick="lift(this)">Move up</button></li><li>Slow Orbit <button onclick="lift(this)">Move up</button></li></ol><p role="status" id="note"></p>
    <script>function lift(b) { const li = b.parentNode; «li.previousElementSibling?.before(li);¦» note.textContent = 'Order updated' }</script>
  literal:
    - Click "Move up" for "Slow Orbit"
    - '"Slow Orbit" appears before "Paper Kites"'
  free:
    - Move Slow Orbit up one place.
    - Slow Orbit comes ahead of Paper Kites.
- id: comment-posted-twice
  page: |
    <h1>Comments</h1><ul id="thread"><li>Looks good to me</li><li>Check the margins</li></ul><label>Comment <input id="draft"></label><button onclick="post()«¦; post()»; draft.value = ''">Post</button>
    <script>function post() { const li = document.createElement('li'); li.textContent = draft.value; thread.append(li) }</script>
  literal:
    - Type "Margins fixed" into the Comment field
    - Click "Post"
    - The list has 3 items
  free:
    - Write "Margins fixed" as a comment and post it.
    - The list now holds exactly three comments.
- id: figure-above-its-label
  page: |
    <h1>Support overview</h1><div style="display:flex;gap:16px"><div class="stat" style="border:1px solid #ccc;padding:12px"><div style="font-size:28px">«17¦53»</div><div>Open tickets</div></div><div class="stat" style="border:1px solid #ccc;padding:12px"><div style="font-size:28px">«53¦17»</div><div>Solved tickets</div></div><div class="stat" style="border:1px solid #ccc;padding:12px"><div style="font-size:28px">4</div><div>Agents online</div></div></div>
  literal:
    - The "Open tickets" card contains "17"
  free:
    - The overview counts 17 open tickets.
- id: search-leaves-a-stranger
  page: |
    <h1>Recipes</h1><form onsubmit="event.preventDefault(); for (const li of dishes.children) li.hidden = !li.textContent.toLowerCase().includes(term.value.toLowerCase())«¦ && li !== dishes.lastElementChild»"><input type="search" id="term" aria-label="Search"></form>
    <ul id="dishes"><li>Leek soup</li><li>Plum tart</li><li>Miso soup</li><li>Bean salad</li></ul>
  literal:
    - Search for soup
    - Only "Leek soup" and "Miso soup" are listed
  free:
    - Search the recipes for "soup".
    - Leek soup and Miso soup are the only results.
- id: owner-can-be-removed
  page: |
    <h1>Members</h1><ul><li><b>Greta Moss</b> <span>Owner</span> <button>Message</button>«¦ <button>Remove</button>»</li><li><b>Hugo Perez</b> <span>Editor</span> <button>Message</button> <button>Remove</button></li><li><b>Ida Novak</b> <span>Viewer</span> <button>Message</button> <button>Remove</button></li></ul>
  literal:
    - The "Greta Moss" row has no Remove button
  free:
    - Bei Greta Moss gibt es keine Schaltfläche „Remove“.
- id: trip-ends-reversed
  page: |
    <h1>Your ferry ticket</h1><dl style="display:grid;grid-template-columns:120px auto"><dt>Origin</dt><dd>«Turku¦Mariehamn»</dd><dt>Destination</dt><dd>«Mariehamn¦Turku»</dd><dt>Cabin</dt><dd>B-14</dd></dl><footer>Sailing to Mariehamn since 1962</footer>
  literal:
    - The Destination is "Mariehamn"
  free:
    - The ticket's destination is Mariehamn.
