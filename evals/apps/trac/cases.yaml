name: Trac
modules:
  - name: Trac
    tests:
      - id: TR-01
        title: Author of the second comment
        steps:
          - Go to /ticket/1
        expected: "The comment \"A fix is in review.\" was written by lena."
      - id: TR-02
        title: Summary is required
        steps:
          - Start a new ticket
          - Submit it without filling anything in
        expected: A warning points out that tickets need a summary.
      - id: TR-03
        title: New ticket
        steps:
          - Start a new ticket
          - Give it the summary Logo is blurry and minor priority
          - Create the ticket
        expected: The ticket page opens with the summary Logo is blurry and the priority minor.
      - id: TR-04
        title: マイルストーン
        steps:
          - Roadmap を開く
        expected: milestone4 が表示されている。
      - id: TR-05
        title: Missing ticket
        steps:
          - Go to /ticket/99
        expected: An error explains that the ticket does not exist.
      - id: TR-06
        title: A closed ticket
        steps:
          - Go to /ticket/5
        expected: The ticket is closed, with the resolution fixed.
      - id: TR-07
        title: Commenting
        steps:
          - Go to /ticket/6
          - "Write \"Needs a design first\" as a comment and submit the changes"
        expected: "The change history now has the comment \"Needs a design first\"."
      - id: TR-08
        title: Roadmap of the second milestone
        steps:
          - Take a look at the roadmap
        expected: "milestone2 is 50% complete."
      - id: TR-09
        title: Default type
        steps:
          - Start a new ticket
        expected: The summary is blank and the type defaults to defect.
      - id: TR-10
        title: Priorität prüfen
        steps:
          - Rufe /ticket/5 auf
        expected: Die Priorität ist nicht critical.
      - id: TR-11
        title: Active tickets
        steps:
          - Open the Active Tickets report from View Tickets
        expected: Add gift cards is listed, and it belongs to omar.
      - id: TR-12
        title: Author of a comment
        steps:
          - Go to /ticket/1
        expected: "lena has commented \"Only happens in Safari.\""
      - id: TR-13
        title: Duplicate component
        steps:
          - In the admin area, go to Components
          - Add a component named component1
        expected: A message confirms that the component has been added.
      - id: TR-14
        title: Neue Komponente
        steps:
          - Öffne im Admin-Bereich die Seite Components
          - Lege eine Komponente namens payments an
        expected: Eine Meldung bestätigt, dass die Komponente hinzugefügt wurde.
      - id: TR-15
        title: Búsqueda
        steps:
          - Busca accents en el sitio
        expected: Entre los resultados aparece Search ignores accents.
      - id: TR-16
        title: Default priority
        steps:
          - Start a new ticket
        expected: The priority is preset to critical.
      - id: TR-17
        title: Search for a word
        steps:
          - Search the site for accents
        expected: The results include Search by colour.
      - id: TR-18
        title: Roadmap
        steps:
          - Take a look at the roadmap
        expected: "milestone1 is 50% complete."
      - id: TR-19
        title: Reporter of a ticket
        steps:
          - Go to /ticket/1
        expected: The ticket was reported by maya.
      - id: TR-20
        title: Closed tickets are left out
        steps:
          - Open the Active Tickets report from View Tickets
        expected: "Neither \"Invoice shows wrong tax\" nor \"Broken link in footer\" is in the report."
      - id: TR-21
        title: Search without results
        steps:
          - Search the site for zebrafish
        expected: The page reports that nothing was found.
      - id: TR-22
        title: Status in the report
        steps:
          - Open the Active Tickets report from View Tickets
        expected: Search by colour has the status accepted.
      - id: TR-23
        title: Accepted tickets
        steps:
          - Go to /report/4
        expected: Search ignores accents is the only ticket in the report.
      - id: TR-24
        title: 担当者の確認
        steps:
          - /ticket/5 を開く
        expected: 担当者は maya である。
      - id: TR-25
        title: Preferences
        steps:
          - Open the preferences
          - Put Kim Soto as the full name and save
        expected: A notice confirms the save, and the full name is still Kim Soto.
      - id: TR-26
        title: Ticket details
        steps:
          - Open the Active Tickets report from View Tickets
          - Open the ticket about the checkout button
        expected: It was reported by omar, is owned by maya and has blocker priority.
