name: MailDev
modules:
  - name: MailDev
    tests:
      - id: MD-01
        title: Plain text part
        steps:
          - Open Welcome to Tea House
          - Switch to the Plain Text tab
        expected:
          - The text gives the member number 5521.
          - The discount code LEAF10 is not in the plain text.
      - id: MD-02
        title: Search without hits
        steps:
          - Given the inbox is open
          - When I search for espresso
        expected: Then I am told that no emails match
      - id: MD-03
        title: Fälligkeit der Rechnung
        steps:
          - Nach invoice suchen
          - Die E-Mail „Invoice 88 for March“ öffnen
        expected: Laut der E-Mail ist die Rechnung am 4. März fällig.
      - id: MD-04
        title: Clearing the search
        steps:
          - Search for "invoice"
          - Clear the search with the x button in the box
        expected:
          - The search box is empty again.
          - '"Reset your password" is back in the list.'
      - id: MD-05
        title: Newest first
        steps:
          - Open the inbox
          - Search for alice
        expected: From top to bottom the emails are Order 7001 shipped, Order 7001 confirmed, Welcome to Tea House.
      - id: MD-06
        title: Code zum Zurücksetzen
        steps:
          - Suche nach chiara
          - Öffne die gefundene E-Mail
        expected: Die E-Mail nennt den Code 493817, und er läuft nach 30 Minuten ab.
      - id: MD-07
        title: Card payment
        steps:
          - Have a look through the inbox for the mail about Bruno's payment
          - Open it and read it
        expected: The email tells him that his card ending in 4412 was charged.
      - id: MD-08
        title: Before anything is selected
        steps:
          - Open the inbox
          - Press the refresh button, without opening any email
        expected: The right-hand pane asks me to pick an email.
      - id: MD-09
        title: Sender and copy
        steps:
          - Find the email Invoice 88 for March
          - Open it
        expected:
          - It was sent by Tea Billing.
          - accounts@example.org is on cc.
      - id: MD-10
        title: 注文メールの検索
        steps:
          - 受信トレイを開く
          - 検索欄に confirmed と入力する
        expected: 一覧に残るメールの宛先は、すべて alice@example.org である。
      - id: MD-11
        title: Novedades del boletín
        steps:
          - Busca newsletter
          - Abre el correo "Spring newsletter"
        expected:
          - El correo presenta tres mezclas.
          - La segunda de la lista es Smoky Pine.
      - id: MD-12
        title: Deleting one email
        steps:
          - Open the email Out of office
          - Delete that one email with the bin icon next to its date
        expected:
          - Out of office has disappeared from the list.
          - Nightly backup report is still there.
      - id: MD-13
        title: Settings menu
        steps:
          - Load the inbox
          - Click the gear icon at the top right
        expected: A menu opens that offers "Browser notifications" and "Auto-show new mail".
      - id: MD-14
        title: 発送メールの内容
        steps:
          - shipped で検索する
          - 「Order 7001 shipped」を開く
        expected:
          - 配送業者は Swift Post である。
          - 追跡番号は TH-20545 である。
      - id: MD-15
        title: Amounts in a confirmation
        steps:
          - Search for 7002
          - Open the one email that is found
        expected: In the table of the email, the amount for Matcha is 30.00.
      - id: MD-16
        title: Mail for one customer
        steps:
          - Open the inbox
          - Search for bruno
        expected: The list holds 4 emails.
      - id: MD-17
        title: Order lines
        steps:
          - Open the email "Order 7001 confirmed"
          - Stay on the HTML tab
        expected:
          - The order table lists Sencha with a quantity of 2.
          - The total is 31.50 EUR.
      - id: MD-18
        title: Headers tab
        steps:
          - Open "Ticket 310 answered"
          - Click "Headers"
        expected: The subject header reads Ticket 310 answered, and mime-version is 1.0.
      - id: MD-19
        title: Correo sin adjuntos
        steps:
          - Ir a la bandeja de entrada
          - Abrir el correo Payment declined
        expected:
          - El remitente es billing@tea.example.
          - El correo no lleva ningún archivo adjunto.
      - id: MD-20
        title: Attachments of the invoice
        steps:
          - "search: invoice"
          - open Invoice 88 for March
        expected: two attachments, invoice-88.txt and terms.txt
      - id: MD-21
        title: Recipient of the reset mail
        steps:
          - Go to the inbox
          - Open "Reset your password"
        expected: This email was sent to alice@example.org.
      - id: MD-22
        title: Support conversation
        steps:
          - Search for ticket
          - Open the email about ticket 310
        expected: According to the email, it was Dmitri who answered the question.
      - id: MD-23
        title: Backup figures
        steps:
          - Search for backup
          - Open the nightly report
        expected: The report says that 12 were copied and 2 failed.
      - id: MD-24
        title: Search by order number
        steps:
          - Click into the search box
          - Type 7001
        expected: Only "Order 7001 shipped" and "Order 7001 confirmed" are left in the list.
      - id: MD-25
        title: Moving between emails
        steps:
          - Open Order 7002 confirmed
          - Now open Order 7001 shipped instead
        expected:
          - The reading pane is headed Order 7001 shipped.
          - The carrier is Swift Post.
          - Nothing about Matcha is shown any more.
      - id: MD-26
        title: Collapsing the list
        steps:
          - Open the email Lunch menu
          - Click the sidebar toggle at the top left
        expected:
          - The search box is no longer visible.
          - The Lunch menu email is still open.
