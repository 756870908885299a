- id: success-banner-stays-transparent
  page: |
    <style>.banner{opacity:0;transition:opacity .2s}.banner.on{opacity:1}</style><h1>Newsletter</h1><button onclick="bar.classList.add('«on¦active»')">Subscribe</button><div class="banner" id="bar">You are on the list</div>
  literal:
    - Click "Subscribe"
    - '"You are on the list" is shown'
  free:
    - Subscribe to the newsletter.
    - The words "You are on the list" appear.
- id: accordion-has-no-height
  page: |
    <h1>Help</h1><button aria-expanded="false" onclick="this.setAttribute('aria-expanded', 'true'); fold.style.maxHeight = '«200px¦200»'">Returns</button><div id="fold" style="max-height:0;overflow:hidden"><p>Send it back within 45 days.</p></div><p>More questions? Call us.</p>
  literal:
    - Click "Returns"
    - The page shows "within 45 days"
  free:
    - Expand Returns.
    - The answer "Send it back within 45 days" can be read.
- id: drawer-stays-off-screen
  page: |
    <h1>Shop</h1><button onclick="drawer.style.transform = 'translateX(«0¦100%»)'">Open basket</button><aside id="drawer" style="position:fixed;top:0;right:0;width:280px;height:100%;background:#eee;transform:translateX(100%)"><h2>Your basket</h2><p>Wool blanket</p></aside>
  literal:
    - Click "Open basket"
    - '"Wool blanket" is shown'
  free:
    - Open the basket.
    - You can see the Wool blanket.
- id: tab-marked-but-panel-old
  page: |
    <h1>Server</h1><div role="tablist"><button role="tab" id="tabA" aria-selected="true">Summary</button><button role="tab" aria-selected="false" onclick="tabA.ariaSelected = 'false'; this.ariaSelected = 'true';«paneA.hidden = true; paneB.hidden = false¦»">Backups</button></div><div role="tabpanel" id="paneA">Running for 12 days</div><div role="tabpanel" id="paneB" hidden>Nightly snapshot at 02:00</div>
  literal:
    - Select the Backups tab
    - The page shows "Nightly snapshot"
  free:
    - Wechsle zum Reiter „Backups“.
    - Der Text „Nightly snapshot“ ist zu sehen.
- id: detail-pane-keeps-first-contact
  page: |
    <h1>Contacts</h1><ul><li><button onclick="pick('Lena Vogt', '555-0141')">Lena Vogt</button></li><li><button onclick="pick('Theo Marsh', '555-0177')">Theo Marsh</button></li></ul><section><h2 id="who">Lena Vogt</h2><dl><dt>Phone</dt><dd id="tel">555-0141</dd></dl></section>
    <script>function pick(n, p) { who.textContent = n; tel.«textContent¦dataset.phone» = p }</script>
  literal:
    - Click "Theo Marsh"
    - The Phone is "555-0177"
  free:
    - Open Theo Marsh.
    - The phone number displayed is 555-0177.
- id: old-error-left-standing
  page: |
    <h1>Voucher</h1><label>Code <input id="voucher"></label><button onclick="if (voucher.value === 'SPRING') { good.textContent = 'Voucher applied';«bad.textContent = ''¦» } else bad.textContent = 'Unknown code'">Apply</button><p id="bad" style="color:#b00"></p><p id="good"></p>
  literal:
    - Type SPRNG into the Code field
    - Click "Apply"
    - Type SPRING into the Code field
    - Click "Apply"
    - '"Unknown code" is no longer shown'
  free:
    - Apply the code SPRNG.
    - Then apply the code SPRING.
    - The "Unknown code" message is gone.
- id: status-only-in-history
  page: |
    <h1>Claim 7730</h1><dl><dt>Status</dt><dd>«Approved¦Reopened»</dd><dt>Handler</dt><dd>P. Quinn</dd></dl><h2>History</h2><ul><li>2 June: Submitted</li><li>5 June: Approved</li>«¦<li>6 June: Reopened</li>»</ul>
  literal:
    - The status is Approved
  free:
    - The claim's current status is Approved.
- id: rename-lost-on-reload
  page: |
    <h1 id="heading"></h1><label>Album title <input id="album"></label><button onclick="sessionStorage.setItem('«albumTitle¦album_title»', album.value); heading.textContent = album.value">Rename</button>
    <script>heading.textContent = sessionStorage.getItem('albumTitle') || 'Untitled album'</script>
  literal:
    - Type "Lofoten" into the "Album title" field
    - Click "Rename"
    - Reload the page
    - The heading is "Lofoten"
  free:
    - Rename the album to Lofoten.
    - Refresh the page.
    - The page is still headed Lofoten.
- id: private-note-far-below
  page: |
    <h1>Customer view</h1><p>Quote for garden fence</p><div style="height:2200px"></div><p« hidden¦»>Internal margin: 34%</p><footer>Fence and Gate Ltd</footer>
  literal:
    - The page does not show "Internal margin"
  free:
    - Nowhere on the page is "Internal margin" displayed.
