name: MailDev
modules:
  - name: MailDev
    tests:
      - id: MD-27
        title: Bin icon on an open mail
        steps:
          - open Lunch menu
          - hit the bin icon next to its date (not the one in the top bar)
        expected:
          - Lunch menu gone from the list
          - Spring newsletter still listed
      - id: MD-28
        title: Búsqueda por número de factura
        steps:
          - Abrir la bandeja de entrada
          - Escribir Invoice 88 en el buscador
        expected: En la lista solo queda Invoice 88 for March.
      - id: MD-29
        title: Invoice recipients
        steps:
          - search invoice
          - open the hit
        expected: sent to accounts@example.org, with bruno@example.org in cc
      - id: MD-30
        title: Plain text of the shipping notice
        steps:
          - Open the email "Order 7001 shipped"
          - Go to the Plain Text tab
        expected: The plain text version names both the tracking number TH-20455 and the carrier Swift Post.
      - id: MD-31
        title: Sender of the reset mail
        steps:
          - Open up the password reset email
          - Have a look at the lines under its subject
        expected: It was sent from chiara@example.org.
      - id: MD-32
        title: Rabatt für Neukunden
        steps:
          - Nach Welcome suchen
          - Die Willkommens-Mail öffnen
        expected: Mit dem Code LEAF10 gibt es 10 % Rabatt auf die erste Bestellung.
      - id: MD-33
        title: Pago rechazado
        steps:
          - Busca declined
          - Abre el correo que aparece
        expected:
          - El correo dice que no se ha cobrado nada.
          - El destinatario es bruno@example.org.
      - id: MD-34
        title: Command palette
        steps:
          - Wait until the inbox has loaded
          - Press Ctrl+K
          - Type dark
        expected:
          - '"Toggle dark mode" is offered.'
          - '"Refresh emails" is not among the commands any more.'
      - id: MD-35
        title: Back to the HTML part
        steps:
          - Open Order 7001 confirmed
          - do: Switch to Plain Text
            expect: Strainer is not mentioned
          - Switch back to HTML
        expected: The table has three items, and Assam is the one with the lowest amount.
      - id: MD-36
        title: Sizes on offer
        steps:
          - Open "Welcome to Tea House"
          - Click the 100% button to the right of the tabs
        expected: The smallest width on offer is 375px.
      - id: MD-37
        title: Next email by keyboard
        steps:
          - Click the email "Payment declined"
          - Press the j key
        expected: The open email is now Order 7001 shipped.
      - id: MD-38
        title: Preview width
        steps:
          - Open Spring newsletter
          - Open the viewport size menu (it reads 100%)
          - Pick 375px
        expected:
          - The size button now reads 375px.
          - Jasmine Pearl is still shown in the email.
      - id: MD-39
        title: Raw source
        steps:
          - Open "Order 7002 confirmed"
          - Click the Source tab
        expected: 'The raw message is displayed, including the line "Subject: Order 7002 confirmed".'
      - id: MD-40
        title: Sidebar off and on
        steps:
          - Open "Reset your password"
          - Hide the sidebar with the menu button at the top left
          - Click the same button again
        expected: The search box is back, and the email with the code 493817 is still open.
      - id: MD-41
        title: Date of the shipping notice
        steps:
          - Given I have searched for 7001
          - When I look at the two results
        expected: Then Order 7001 confirmed is dated Mar 6, 2024
      - id: MD-42
        title: Command nobody knows
        steps:
          - Given the inbox is showing
          - When I open the command palette with Ctrl+K
          - And I type teapot into it
        expected: Then it tells me that there is no such command
      - id: MD-43
        title: Support attachment
        steps:
          - Find the answer to ticket 310 in the inbox
          - Open it
        expected:
          - It comes from Tea Support.
          - Its only attachment is brewing-guide.txt.
      - id: MD-44
        title: Dates in the list
        steps:
          - Load the inbox
          - Search for bruno
        expected:
          - Payment declined is dated Mar 7, 2024.
          - It sits above Invoice 88 for March.
      - id: MD-45
        title: Replacing a search
        steps:
          - Search for chiara
          - Then overwrite the search with erik
        expected:
          - Spring newsletter is in the list.
          - Reset your password is not.
      - id: MD-46
        title: Previous email by keyboard
        steps:
          - Open Ticket 310 answered
          - Press k
        expected: The reading pane now shows Payment declined.
      - id: MD-47
        title: 不在通知
        steps:
          - 受信トレイを表示する
          - 「Out of office」を開く
        expected:
          - 差出人は Fiona である。
          - 月曜日に戻ると書かれている。
      - id: MD-48
        title: Quantities of an order
        steps:
          - Open Order 7002 confirmed
          - Look at the table in the message
        expected:
          - Matcha was ordered once.
          - Oolong was ordered twice.
      - id: MD-49
        title: 注文の合計金額
        steps:
          - alice で検索する
          - 「Order 7001 confirmed」を開く
        expected: メール本文の合計金額は 17.00 EUR である。
      - id: MD-50
        title: Search in capitals
        steps:
          - Go to the inbox
          - Search for ORDER 7002
        expected: A single email is found, and it is addressed to bruno@example.org.
      - id: MD-51
        title: Reihenfolge im Newsletter
        steps:
          - Den Posteingang öffnen
          - Die E-Mail Spring newsletter anklicken
        expected: In der Aufzählung steht Lemon Rooibos vor Smoky Pine.
      - id: MD-52
        title: Text-only mail
        steps:
          - Search for backup
          - Open the Nightly backup report
        expected:
          - The HTML tab is disabled.
          - The message says that nothing failed.
