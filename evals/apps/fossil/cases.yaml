name: Fossil
modules:
  - name: Fossil
    tests:
      - id: FO-01
        title: Front page
        steps:
          - Open the home page
        expected: It says the next release is planned for 20 May.
      - id: FO-02
        title: Comment on the timer ticket
        steps:
          - As a visitor, I look up the ticket "Timer rings twice" in All Tickets
          - I open it
        expected: The comment was added by ines and says that it happens only on phones.
      - id: FO-03
        title: File a ticket
        steps:
          - Log in as raj with the password pantry-2024
          - Under Tickets, start a new ticket
          - Enter the summary "Oven icon is missing" and the description "Seen on the start page"
          - Preview it, then submit it
        expected: The new ticket is shown with that title and the status Open.
      - id: FO-04
        title: User list
        steps:
          - Log in as admin with the password pantry-2024
          - Open Admin, then Users
        expected: raj is listed with the address raj@pantry.example.
      - id: FO-05
        title: Ticket details
        steps:
          - Open the All Tickets report
          - Open the ticket about the shopping list
        expected: Its severity is Critical and its status is Open.
      - id: FO-06
        title: New passwords differ
        steps:
          - Log in as raj with the password pantry-2024
          - Go to /login
          - Under Change Password enter pantry-2024 as the old password, then green-tea-1 and green-tea-2 as the two new ones
          - Press Change Password
        expected: An error says that the two copies of the new password do not match.
      - id: FO-07
        title: Only administrators see Admin
        steps:
          - Log in as ines with the password pantry-2024
        expected: The main menu has Logout but no Admin entry.
      - id: FO-08
        title: Newest check-in first
        steps:
          - Open /timeline?y=ci
        expected: '"Add the risotto" is at the top, above "Try an apple pie".'
      - id: FO-09
        title: Files on trunk
        steps:
          - Go to /dir?ci=trunk
        expected:
          - soup.txt and risotto.txt are listed.
          - pie.txt is not.
      - id: FO-10
        title: Cups in recipes
        steps:
          - Open /wcontent
          - Open the page House rules
        expected: The rules say that cups are accepted.
      - id: FO-11
        title: Author of the salt change
        steps:
          - Click Timeline
        expected: The check-in "Use less salt" was made by raj.
      - id: FO-12
        title: リゾットのタグ
        steps:
          - 「Timeline」をクリックする
        expected: チェックイン「Add the risotto」にはタグ v1.0 が付いている。
      - id: FO-13
        title: Status of the installer ticket
        steps:
          - Go to Tickets
          - Open the report All Tickets
        expected: '"Installer needs a restart" is Closed.'
      - id: FO-14
        title: What a check-in changed
        steps:
          - In the timeline, open the check-in "Try an apple pie" by its hash
        expected: The page says that pie.txt was added.
      - id: FO-15
        title: Branches
        steps:
          - click Branches
        expected: there are two branches, trunk with 5 check-ins and desserts with 1
      - id: FO-16
        title: Close a ticket
        steps:
          - Log in as ines with the password pantry-2024
          - From All Tickets, open "Photos load slowly" and click Edit
          - Set the status to Closed
          - Preview and submit
        expected: The ticket has the status Closed.
      - id: FO-17
        title: Remark on a ticket
        steps:
          - Given I am logged in as raj with pantry-2024
          - And I am editing the ticket "Dark theme" from the All Tickets report
          - When I append the remark "Planned for autumn"
          - And I preview and submit
        expected: Then the comments show "Planned for autumn", added by raj
      - id: FO-18
        title: From a tag to its check-in
        steps:
          - Open Tags
          - Click v1.0
        expected: The check-in "Add the lentil soup" is shown.
      - id: FO-19
        title: Número de etiquetas
        steps:
          - Pulsa Tags en el menú
        expected: La lista contiene tres etiquetas.
      - id: FO-20
        title: Salt in the current recipe
        steps:
          - Open /dir?ci=trunk
          - Open bread.txt
        expected: The recipe has the line "salt 10".
      - id: FO-21
        title: Tipo de una incidencia
        steps:
          - Ir a Tickets
          - Abrir el informe «All Tickets»
        expected: «Typo in the soup recipe» es de tipo Documentation y está cerrada.
      - id: FO-22
        title: Abandoned edit
        steps:
          - Log in as ines with the password pantry-2024
          - Open the ticket "Print in large type" from All Tickets and edit it
          - Change the severity to Severe
          - Press Cancel
        expected: The severity of the ticket is Severe.
      - id: FO-23
        title: Zuständigkeit im Team
        steps:
          - /wcontent aufrufen
          - Die Wiki-Seite „Team“ öffnen
        expected: Laut der Seite kümmert sich Raj ums Backen.
      - id: FO-24
        title: Zutaten der Suppe
        steps:
          - Öffne /dir?ci=trunk
          - Klicke auf soup.txt
        expected: Das Rezept nennt 200 bei „lentils“ und 3 bei „carrots“.
      - id: FO-25
        title: Wrong password
        steps:
          - Open the Login page
          - Try raj with the password pantry-1999
        expected: I am told that the user is unknown or the password incorrect.
      - id: FO-26
        title: ウィキの一覧
        steps:
          - /wcontent を開く
        expected: ページは House rules、Pantry、Team の3つである。
