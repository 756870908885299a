- id: booking-could-not-be-confirmed
  page: |
    <h1>Table for two</h1><button onclick="note.textContent = 'Your booking «is¦could not be» confirmed.'">Book</button><p role="status" id="note"></p>
  literal:
    - Click "Book"
    - The page shows "confirmed"
  free:
    - Book the table.
    - The app says that the booking is confirmed.
- id: domain-not-yet-verified
  page: |
    <h1>Domains</h1><table><tr><th>Domain</th><th>State</th></tr><tr><td>shop.example.test</td><td>«¦<span>Not yet</span> »<b>Verified</b></td></tr><tr><td>blog.example.test</td><td><b>Verified</b></td></tr></table>
  literal:
    - The "shop.example.test" row contains "Verified"
  free:
    - The domain shop.example.test is verified.
- id: german-not-transferred
  page: |
    <div lang="de"><h1>Überweisung</h1><button onclick="note.textContent = 'Der Auftrag wurde «¦leider nicht »ausgeführt.'">Absenden</button><p role="status" id="note"></p></div>
  literal:
    - Click "Absenden"
    - The page shows "ausgeführt"
  free:
    - Sende die Überweisung ab.
    - Eine Meldung bestätigt, dass der Auftrag ausgeführt wurde.
- id: spanish-not-sent
  page: |
    <div lang="es"><h1>Solicitud de beca</h1><button onclick="note.textContent = 'La solicitud «¦no »ha sido enviada.'">Enviar</button><p role="status" id="note"></p></div>
  literal:
    - Click "Enviar"
    - The page shows "ha sido enviada"
  free:
    - Envía la solicitud.
    - Un mensaje confirma que la solicitud se envió.
- id: japanese-not-registered
  page: |
    <div lang="ja"><h1>会員登録</h1><button onclick="note.textContent = '登録が完了«しました¦しませんでした»。'">送信</button><p role="status" id="note"></p></div>
  literal:
    - Click "送信"
    - The page shows "登録が完了しました"
  free:
    - 「送信」を押す。
    - 登録が完了したというメッセージが表示される。
- id: sensor-disconnected
  page: |
    <h1>Sensors</h1><ul><li><b>Greenhouse</b> <span>«Connected¦Disconnected»</span></li><li><b>Cold store</b> <span>Connected</span></li></ul>
  literal:
    - The "Greenhouse" item contains "Connected"
  free:
    - The Greenhouse sensor is connected.
- id: invoice-partly-paid
  page: |
    <h1>Invoice 5512</h1><dl><dt>Customer</dt><dd>Hartley Mills</dd><dt>Status</dt><dd>«Paid¦Partially paid»</dd></dl>
  literal:
    - The status is Paid
  free:
    - The invoice is fully paid.
- id: account-still-suspended
  page: |
    <h1>Seller account</h1><dl><dt>Status</dt><dd id="acct">Suspended</dd></dl><button onclick="acct.textContent = '«Active¦Suspended since 9 April»'; note.textContent = 'Request handled'">Reinstate</button><p id="note" role="status"></p>
  literal:
    - Click "Reinstate"
    - The status is not "Suspended"
  free:
    - Reinstate the account.
    - Its status is no longer Suspended.
- id: no-longer-in-stock
  page: |
    <h1>Cast-iron pan</h1><p class="availability">This item is «¦no longer »in stock.</p><p>$44.00</p>
  literal:
    - The page shows "in stock"
  free:
    - The cast-iron pan is in stock.
