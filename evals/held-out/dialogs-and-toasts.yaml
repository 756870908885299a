- id: cancel-deletes-anyway
  page: |-
    <h1>Albums</h1><ul><li id=al>Iceland 2029 <button onclick="dlg.showModal()">Delete</button></li><li>Wedding</li></ul>
    <dialog id=dlg onclose="if(«this.returnValue=='yes'¦this.returnValue»)al.remove()"><form method=dialog><p>Delete Iceland 2029?</p><button value=no>Cancel</button><button value=yes>Yes, delete</button></form></dialog>
  literal:
    - Click Delete
    - Click Cancel in the dialog
    - Wait 1 second
    - '"Iceland 2029" is shown'
  free:
    - Start deleting the Iceland album, then cancel
    - Iceland 2029 is still among the albums.
- id: dialog-names-stale-user
  page: |-
    <h1>Team</h1><table class="table">
    <thead><tr><th>Member</th><th></th></tr></thead>
    <tbody id=tb>
    <tr><td>Mira Holt</td><td><button onclick="ask(this)">Suspend</button></td></tr>
    <tr><td>Tom Reyes</td><td><button onclick="ask(this)">Suspend</button></td></tr>
    </tbody></table>
    <dialog id=dlg><h2>Suspend member</h2><p id=who></p><button onclick="dlg.close()">Back</button></dialog><script>function ask(b){who.textContent=«b.closest('tr')¦tb.rows[0]».cells[0].textContent+' will lose access.';dlg.showModal()}</script>
  literal:
    - Click Suspend in the "Tom Reyes" row
    - The dialog contains "Tom Reyes"
  free:
    - Press Suspend for Tom Reyes
    - The dialog is about Tom Reyes.
- id: short-toast
  page: <h1>Invite</h1><button onclick="request(«200¦403»,200).then(r=>{toast.textContent=r.ok?'Link copied':'Link sharing is turned off';setTimeout(()=>toast.textContent='',900)})">Copy link</button><div id=toast role=status style="position:fixed;right:16px;bottom:16px"></div>
  literal:
    - Click "Copy link"
    - I see a "Link copied" toast
  free:
    - Copy the link
    - A notice confirms that it was copied.
- id: modal-stays-after-save
  page: <h1>Folders</h1><button onclick="modal.hidden=false">New folder</button><p id=out></p><div id=modal hidden style="position:fixed;inset:0;background:#0006"><div role=dialog aria-modal=true aria-label="New folder" style="background:#fff;margin:80px auto;width:300px;padding:20px"><label>Name <input id=nm></label><button onclick="request(201,300).then(()=>{out.textContent='Created '+nm.value;«modal.hidden=true¦»})">Create</button></div></div>
  literal:
    - Click "New folder"
    - Type Receipts into the Name field
    - Click Create
    - The dialog is closed
  free:
    - Create a new folder called Receipts
    - The dialog goes away.
- id: undo-only-hides-snackbar
  page: <h1>Inbox</h1><ul><li id=m1>Gas bill <button onclick="m1.hidden=true;bar.hidden=false">Archive</button></li><li>Dentist reminder</li></ul><div id=bar role=status hidden>Conversation archived <button onclick="bar.hidden=true;«m1.hidden=false¦»">Undo</button></div>
  literal:
    - Click Archive
    - Click Undo
    - '"Gas bill" is shown'
  free:
    - Archive the gas bill, then undo that
    - The gas bill is back in the inbox.
- id: native-confirm-ignored
  page: "<h1>Basket</h1><p>Items: <b id=n>3</b></p><button onclick=\"if(confirm('Empty the basket?'))«¦;»n.textContent=0\">Empty basket</button>"
  literal:
    - Click "Empty basket"
    - Dismiss the confirmation
    - '"Items: 3" is shown'
  free:
    - Click Empty basket, but say no when asked
    - The basket still holds 3 items.
- id: drawer-shows-previous-order
  page: |-
    <h1>Orders</h1><table class="table">
    <thead><tr><th>Order</th><th>Total</th><th></th></tr></thead>
    <tbody id=tb>
    <tr><td>A-17</td><td>$48.00</td><td><button onclick="peek(this.closest('tr'))">Details</button></td></tr>
    <tr><td>A-18</td><td>$84.00</td><td><button onclick="peek(this.closest('tr'))">Details</button></td></tr>
    </tbody></table>
    <aside id=dr role=dialog aria-label="Order details" hidden style="position:fixed;right:0;top:0;bottom:0;width:260px;background:#eee;padding:16px"><h2 id=hd></h2><p>Charged: <span id=amt>$48.00</span></p></aside><script>function peek(r){dr.hidden=false;hd.textContent='Order '+r.cells[0].textContent;«amt.textContent=r.cells[1].textContent¦»}</script>
  literal:
    - Click Details in the "A-18" row
    - The dialog contains "$84.00"
  free:
    - Open the details of order A-18
    - The side panel says that $84.00 was charged.
- id: escape-leaves-menu-open
  page: <h1>Report</h1><button aria-haspopup=menu onclick="mn.hidden=false">More</button><div id=mn role=menu hidden><div role=menuitem>Duplicate</div><div role=menuitem>Move to trash</div></div><script>onkeydown=e=>{if(e.key=='«Escape¦Esc»')mn.hidden=true}</script>
  literal:
    - Click More
    - '"Duplicate" is shown'
    - Press Escape
    - '"Duplicate" is not shown'
  free:
    - Open the More menu
    - Hit Escape
    - The menu has closed.
