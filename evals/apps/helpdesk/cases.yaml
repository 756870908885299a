name: django-helpdesk
modules:
  - name: django-helpdesk
    tests:
      - id: HD-01
        title: Ticket umbenennen
        steps:
          - Als admin mit dem Passwort lobby-2024 anmelden
          - Das Ticket „Towels missing at the pool“ öffnen
          - Über „Actions“ und „Edit“ den Titel in „Towels missing at the spa“ ändern und speichern
        expected: Das Ticket heißt jetzt „Towels missing at the spa“ und liegt weiterhin in „Housekeeping“.
      - id: HD-02
        title: 担当チケットの確認
        steps:
          - karl（パスワード lobby-2024）でログインする
          - 「Dashboard」を開く
        expected: 自分に割り当てられた未完了のチケットは「Lift stuck on floor 3」と「Shower drips in room 214」の2件である。
      - id: HD-03
        title: Filtrar la tabla
        steps:
          - Inicia sesión como admin con la contraseña lobby-2024
          - En «All Tickets», escribe minibar en el campo «Search:» de la tabla
        expected: Queda una sola fila, enviada por amir@guest.example.
      - id: HD-04
        title: A guest reports a problem
        steps:
          - "Without logging in, submit a ticket to the Maintenance queue: summary \"Window will not close\", description \"Room 412, the handle is loose\", e-mail noor@guest.example"
        expected: The new ticket is shown with its summary and the address noor@guest.example.
      - id: HD-05
        title: Horario del desayuno
        steps:
          - Abre los artículos de «Food and drink»
          - Despliega «Breakfast»
        expected: El desayuno se sirve de 6:30 a 10:00.
      - id: HD-06
        title: Staff create a ticket
        steps:
          - Log in as admin with the password lobby-2024
          - Create a ticket in Housekeeping with the summary "Iron for room 220", the description "Needed by six" and the priority 4. Low
        expected: The ticket page shows it as Open, in Housekeeping, with priority "5. Very Low".
      - id: HD-07
        title: Login refused
        steps:
          - Log in as karl, password lobby-2023
        expected: An error is shown and the login form stays.
      - id: HD-08
        title: Public queues
        steps:
          - Look at the Queue choices in the public ticket form
        expected: Housekeeping and Maintenance are offered, Billing is not.
      - id: HD-09
        title: Billing figures
        steps:
          - Log in as admin with the password lobby-2024
          - Reports
        expected: The Billing queue has 2 open tickets, none resolved and 1 closed.
      - id: HD-10
        title: Später abreisen
        steps:
          - Die Artikel unter „Your stay“ öffnen
          - „Check-out“ aufklappen
        expected: Die Abreise ist bis 11:00 Uhr; ein später Check-out bis 14:00 Uhr ist kostenlos.
      - id: HD-11
        title: Order of follow-ups
        steps:
          - Log in as admin with the password lobby-2024
          - Open the ticket about the stuck lift
        expected: karl's note about the engineer comes before ines's note about the stairs.
      - id: HD-12
        title: Pets
        steps:
          - In the knowledge base, open Your stay and expand Pets
        expected: The answer says that both dogs and cats are allowed.
      - id: HD-13
        title: Default ticket list
        steps:
          - Log in as admin with the password lobby-2024
          - Click All Tickets
        expected:
          - Parking fee unclear has the status Reopened
          - The closed ticket about the VAT number is not in the list
      - id: HD-14
        title: Defaults of a new ticket
        steps:
          - Log in as karl / lobby-2024
          - New Ticket
        expected: Priority is preset to "3. Normal" and the submitter address is already filled in with karl@hotel.example.
      - id: HD-15
        title: Delete a junk ticket
        steps:
          - Log in as admin with the password lobby-2024
          - On the dashboard, delete the unassigned ticket "Test message" and confirm
          - Open All Tickets
        expected: Test message is gone, while Parking fee unclear is still listed.
      - id: HD-16
        title: Lift ticket details
        steps:
          - Log in as admin with the password lobby-2024
          - Open ticket 1
        expected:
          - Priority is Critical
          - The queue is Maintenance
          - It is assigned to ines
      - id: HD-17
        title: Owner of the shower ticket
        steps:
          - Log in as admin with the password lobby-2024
          - Open All Tickets
        expected: Shower drips in room 214 is owned by ines@hotel.example.
      - id: HD-18
        title: Unassigned work
        steps:
          - Log in as admin with the password lobby-2024
          - Look at the Unassigned Tickets on the dashboard
        expected: They include "Extra pillows for room 108" with priority 5.
      - id: HD-19
        title: Refund status
        steps:
          - Log in as ines, password lobby-2024
          - Open Minibar charged twice
        expected: A follow-up by ines confirms that the refund has been approved.
      - id: HD-20
        title: Keyword search
        steps:
          - Log in as admin with the password lobby-2024
          - Search for shower using the top bar
        expected: Two tickets are found, for rooms 214 and 241.
      - id: HD-21
        title: Comment on a ticket
        steps:
          - Given I am logged in as ines with lobby-2024
          - And I have opened "Stain on lobby carpet"
          - When I respond with "Cleaners booked for Monday" and save
        expected: Then the follow-ups show that comment, written by ines
      - id: HD-22
        title: Resolve a ticket
        steps:
          - Log in as admin with the password lobby-2024
          - Open Sauna timer is broken
          - Resolve it with the comment "New timer fitted"
        expected: Its status is Resolved.
      - id: HD-23
        title: Take a ticket
        steps:
          - Sign in as ines (lobby-2024)
          - On the Dashboard, click Take next to Balcony light flickers
          - Go back to the Dashboard
        expected: Balcony light flickers is among the open tickets assigned to me and no longer among the unassigned ones.
      - id: HD-24
        title: チケットの状態
        steps:
          - admin（パスワード lobby-2024）でログインする
          - 上部の検索欄に 3 と入力して「Go」を押す
        expected: 「Shower drips in room 241」が開き、ステータスは「Closed」である。
      - id: HD-25
        title: Tickets from one guest
        steps:
          - Log in as admin with the password lobby-2024
          - Search for amir@guest.example in the top bar
        expected: Three tickets are listed, among them the minibar and the parking fee.
      - id: HD-26
        title: Jump to a ticket by number
        steps:
          - Log in as admin with the password lobby-2024
          - Type 4 in the search box at the top and press Go
        expected: The ticket Minibar charged twice opens. It is in the Billing queue with priority High.
