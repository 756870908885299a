name: Roundup
modules:
  - name: Roundup
    tests:
      - id: RU-01
        title: Unknown keyword
        steps:
          - Log in as hana with the password desk-2024
          - Open the issue Shared calendar for rooms
          - Enter gardening under Keywords
          - Submit the changes
        expected: An error says that gardening is not a keyword.
      - id: RU-02
        title: Groups by priority
        steps:
          - Show all issues
        expected: The critical issues come before the urgent ones, and the wish group is last.
      - id: RU-03
        title: Status change keeps the priority
        steps:
          - Log in as omar, password desk-2024
          - Open "Projector lamp is dim"
          - Change the status to testing and submit
        expected: The status is testing and the priority is urgent.
      - id: RU-04
        title: Resolved issues stay out of the way
        steps:
          - As a visitor, click Show All in the sidebar
        expected:
          - Guest wifi password is not listed
          - Door badge is slow is listed
      - id: RU-05
        title: Critical issues
        steps:
          - Open the Search page from the sidebar
          - Filter on the priority critical and run the search
        expected: "Exactly two issues are found: the server room and the payroll export."
      - id: RU-06
        title: Add a note
        steps:
          - Log in as hana (desk-2024)
          - Open Coffee machine leaks
          - Write "The plumber comes on Tuesday" as a change note and submit the changes
        expected: The messages now include that note, with hana as its author.
      - id: RU-07
        title: Phone list
        steps:
          - Log in as admin with desk-2024
          - Go to the User List
        expected: Omar Haddad belongs to IT and can be reached on 555-0172.
      - id: RU-08
        title: Wrong password
        steps:
          - Try to log in as hana with the password letmein
        expected: The login is refused as invalid, and the login form is still there.
      - id: RU-09
        title: Neues Schlagwort
        steps:
          - Als admin mit dem Passwort desk-2024 anmelden
          - Unter „Keywords“ auf „Create New“ klicken
          - Das Schlagwort furniture anlegen
        expected: Unter „Existing Keywords“ steht jetzt auch furniture.
      - id: RU-10
        title: Owner of the server room issue
        steps:
          - Click Show All
        expected: The issue about the warm server room is assigned to omar.
      - id: RU-11
        title: Messages on the printer issue
        steps:
          - Open Printer jams on floor 2
        expected: The issue has three messages.
      - id: RU-12
        title: Take over an issue
        steps:
          - Given I am logged in as lucy with the password desk-2024
          - And I have opened "Parking list is outdated"
          - When I set Assigned To to lucy and submit
          - And I click Your Issues
        expected: Then "Parking list is outdated" is among my issues
      - id: RU-13
        title: Cambiar el título
        steps:
          - Inicia sesión como hana con la contraseña desk-2024
          - Abre «Second monitor for reception»
          - Cambia el título a «Larger monitor for reception» y guarda
          - Pulsa Show All
        expected: La lista muestra el título nuevo y ya no el antiguo.
      - id: RU-14
        title: Unassigned list
        steps:
          - Click Show Unassigned
        expected: Both "Door badge is slow" and "Payroll export is empty" are in the list.
      - id: RU-15
        title: My details
        steps:
          - Log in as lucy, password desk-2024
          - Open Your Details
        expected: The Phone field holds 555-0141.
      - id: RU-16
        title: Temperatur im Serverraum
        steps:
          - Öffne das Ticket „Server room is too warm“
        expected: Laut der Nachricht zeigt der Sensor 24 Grad an.
      - id: RU-17
        title: Report a new problem
        steps:
          - Sign in as lucy / desk-2024
          - Under Issues, choose Create New
          - Give it the title "Scanner is offline" and the priority bug
          - Submit it
        expected: A message confirms that the issue was created.
      - id: RU-18
        title: Full-text search reaches the notes
        steps:
          - search for certificate
        expected: the only hit is VPN drops every hour
      - id: RU-19
        title: Jump by number
        steps:
          - Type 6 into the box next to "Show issue:"
          - Press the Show issue button
        expected: I land on the issue titled Payroll export is empty.
      - id: RU-20
        title: ログイン後のあいさつ
        steps:
          - ユーザー omar、パスワード desk-2024 でログインする
        expected: サイドバーに「Hello, omar」と表示され、Administration の「Add User」リンクは表示されない。
      - id: RU-21
        title: Logging out
        steps:
          - Log in as omar (password desk-2024)
          - Log out again
        expected:
          - The login form is back.
          - There is no "Your Issues" link any more.
      - id: RU-22
        title: Priority can be left out
        steps:
          - Log in as omar with password desk-2024
          - Start a new issue
          - Type "Loose carpet tile" as the title and leave the priority unselected
          - Press Submit New Entry
        expected: The issue is created.
      - id: RU-23
        title: Incidencias de red
        steps:
          - Abrir la página Search del menú lateral
          - Elegir network en Keyword
          - Lanzar la búsqueda
        expected: Aparece «VPN drops every hour», pero no «Printer jams on floor 2».
      - id: RU-24
        title: Who has the printer
        steps:
          - Look at the list of issues
        expected: '"Printer jams on floor 2" is in-progress and assigned to omar.'
      - id: RU-25
        title: 昇降デスクの起票者
        steps:
          - 「Show Unassigned」をクリックする
        expected: 「Standing desks for sales」の Creator は hana である。
      - id: RU-26
        title: Cause of the VPN trouble
        steps:
          - Open the issue "VPN drops every hour"
          - Read the messages
        expected: Omar says that the router is the cause.
