- id: badge-on-next-card
  page: "<style>.card{display:inline-block;vertical-align:top;width:220px;border:1px solid #ccc;border-radius:8px;padding:12px;margin:6px}</style><h1>Rooms</h1><div class=card><h3>Garden room</h3><p>€95 a night</p>«<span class=badge>Breakfast included</span>¦»</div><div class=card><h3>Loft</h3><p>€120 a night</p><span class=badge>Breakfast included</span></div><div class=card><h3>Cabin</h3><p>€70 a night</p></div>"
  literal:
    - The "Garden room" card contains "Breakfast included"
  free:
    - The Garden room comes with breakfast.
- id: task-moves-to-wrong-lane
  page: '<style>.card{display:inline-block;vertical-align:top;width:220px;border:1px solid #ccc;border-radius:8px;padding:12px;margin:6px}</style><h1>Sprint</h1><section class=card><h2>To do</h2><ul><li>Fix footer <button onclick="«doing¦done».append(this.parentNode);this.remove()">Start</button></li></ul></section><section class=card><h2>In progress</h2><ul id=doing><li>Write copy</li></ul></section><section class=card><h2>Done</h2><ul id=done><li>Pick fonts</li></ul></section>'
  literal:
    - Click Start
    - In the "In progress" section, "Fix footer" is shown
  free:
    - Start the Fix footer task
    - Fix footer sits in the In progress lane.
- id: billing-edit-changes-shipping
  page: <h1>Addresses</h1><section><h2>Shipping</h2><p id=ship>4 Mill Lane, Leeds</p></section><section><h2>Billing</h2><p id=bill>4 Mill Lane, Leeds</p><label>Street <input id=street></label><button onclick="«bill¦ship».textContent=street.value+', Leeds'">Update</button></section>
  literal:
    - Type "19 Canal Road" into the Street field
    - Click Update
    - In the Billing section, "19 Canal Road" is shown
  free:
    - Update the billing street to 19 Canal Road
    - The saved billing address reads 19 Canal Road, Leeds.
- id: comment-by-other-author
  page: <h1>Review</h1><ul class=timeline><li><b>«Hana¦Piet»</b> approved these changes <time>Monday</time></li><li><b>«Piet¦Hana»</b> requested changes <time>Tuesday</time></li><li><b>Yusuf</b> left a comment <time>Tuesday</time></li></ul>
  literal:
    - '"Hana approved these changes" is shown'
  free:
    - It was Hana who approved the changes.
- id: move-up-does-nothing
  page: |-
    <h1>Playlist</h1><ol><li><span>Morning Tide</span> <button onclick="up(this.parentNode)">Move up</button></li><li><span>Paper Kites</span> <button onclick="up(this.parentNode)">Move up</button></li><li><span>Slow Train</span> <button onclick="up(this.parentNode)">Move up</button></li></ol>
    <script>function up(li){li.previousElementSibling?.«before¦after»(li)}</script>
  literal:
    - Click "Move up" for "Slow Train"
    - '"Slow Train" appears before "Paper Kites"'
  free:
    - Move Slow Train up one place
    - Slow Train now plays before Paper Kites.
- id: stat-tiles-swapped
  page: '<style>.card{display:inline-block;vertical-align:top;width:220px;border:1px solid #ccc;border-radius:8px;padding:12px;margin:6px}</style><h1>Campaign</h1><div class=card><div style="font-size:28px">1,840</div><div>Delivered</div></div><div class=card><div style="font-size:28px">«37¦412»</div><div>Bounced</div></div><div class=card><div style="font-size:28px">«412¦37»</div><div>Opened</div></div>'
  literal:
    - The "Bounced" is 37
  free:
    - 37 emails bounced.
- id: chip-removes-its-neighbour
  page: |-
    <h1>Article</h1><h2>Tags</h2><ul style="display:flex;gap:12px;list-style:none"><li class=chip>travel <button aria-label="Remove travel" onclick="drop(this.parentNode)">×</button></li><li class=chip>food <button aria-label="Remove food" onclick="drop(this.parentNode)">×</button></li><li class=chip>budget <button aria-label="Remove budget" onclick="drop(this.parentNode)">×</button></li></ul>
    <script>function drop(li){«li¦(li.nextElementSibling??li)».remove()}</script>
  literal:
    - Click "Remove food"
    - The page shows "budget" but not "food"
  free:
    - Take off the food tag
    - Only the travel and budget tags remain.
- id: count-says-more-than-list
  page: <nav><a href="#a">Home</a> <a href="#b">Shop</a></nav><main><h1>Wish list</h1><p>4 saved</p><ul><li>Kettle</li><li>Tea towel</li><li>Bread knife</li>«<li>Colander</li>¦»</ul></main>
  literal:
    - The list has 4 items
  free:
    - Four products are listed on the wish list.
- id: description-list-shifted
  page: <h1>Flight LX 318</h1><dl style="display:grid;grid-template-columns:120px 120px"><dt>Terminal<dd>2<dt>Gate<dd>«B14¦14B»<dt>Seat<dd>«14B¦B14»<dt>Boarding<dd>09:25</dl>
  literal:
    - The Gate is "B14"
  free:
    - The flight leaves from gate B14.
