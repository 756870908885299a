name: Trac
modules:
  - name: Trac
    tests:
      - id: TR-31
        title: Tickets aceptados
        steps:
          - Ve a /report/4
        expected: El informe contiene un solo ticket, y es de tipo defect.
      - id: TR-32
        title: Priorities on offer
        steps:
          - Head for New Ticket
        expected: The priority can be set to blocker or to trivial.
      - id: TR-33
        title: Order of priorities
        steps:
          - Under Admin, open Priorities
        expected: The priorities run blocker, critical, major, minor, trivial.
      - id: TR-34
        title: Number of comments
        steps:
          - Go to /ticket/1
        expected: Two comments have been made, and the later one is by maya.
      - id: TR-35
        title: Búsqueda vacía
        steps:
          - Busca unicornio con el buscador
        expected: Se encuentra al menos un ticket.
      - id: TR-36
        title: Owner in the report
        steps:
          - Click through View Tickets to Active Tickets
        expected: Write the returns policy is owned by lena.
      - id: TR-37
        title: Timeline
        steps:
          - Open the timeline
        expected: "It shows that ticket #8 was created by lena."
      - id: TR-38
        title: Milestone in the report
        steps:
          - Click through View Tickets to Active Tickets
        expected: Upgrade the database is planned for milestone3 and is a task.
      - id: TR-39
        title: Most urgent first
        steps:
          - Click through View Tickets to Active Tickets
        expected: Checkout button does nothing heads the list.
      - id: TR-40
        title: Comment by omar
        steps:
          - Go to /ticket/1
        expected: One of the comments was written by omar.
      - id: TR-41
        title: Saving a name
        steps:
          - In Preferences, set the full name to Ada Novak and save the changes
        expected: The page confirms that the preferences were saved.
      - id: TR-42
        title: Milestones on offer
        steps:
          - Head for New Ticket
        expected: milestone5 can be chosen as the milestone.
      - id: TR-43
        title: Zuständig
        steps:
          - Rufe /ticket/1 auf
        expected: Für das Ticket ist omar zuständig.
      - id: TR-44
        title: One hit
        steps:
          - Look up accents with the search box
        expected: There is exactly one result.
      - id: TR-45
        title: Welcome page
        steps: []
        expected: The wiki greets you with Welcome to Trac.
      - id: TR-46
        title: Components
        steps:
          - Under Admin, open Components
        expected: component2 is owned by somebody.
      - id: TR-47
        title: Due dates
        steps:
          - Open the roadmap
        expected: milestone3 has a due date.
      - id: TR-48
        title: Filing a task
        steps:
          - Head for New Ticket
          - Enter Renew the domain as the summary
          - Change the type to task
          - Press the button that creates it
        expected: The new ticket is a task titled Renew the domain, reported by anonymous.
      - id: TR-49
        title: Still open
        steps:
          - Go to /ticket/5
        expected: The ticket is still open.
      - id: TR-50
        title: List of reports
        steps:
          - Visit View Tickets
        expected: My Tickets and Active Tickets by Milestone are among the reports on offer.
      - id: TR-51
        title: Component of a ticket
        steps:
          - Go to /ticket/5
        expected: It sits in component2 and milestone1, and its keywords are empty.
      - id: TR-52
        title: Unbekanntes Ticket
        steps:
          - Rufe /ticket/500 auf
        expected: Es erscheint eine Fehlermeldung, dass es das Ticket nicht gibt.
      - id: TR-53
        title: Milestone page
        steps:
          - Open the roadmap and pick milestone1
        expected: The milestone has 4 tickets in total, 2 of them closed.
      - id: TR-54
        title: All are new
        steps:
          - Click through View Tickets to Active Tickets
        expected: Every ticket in the report has the status new.
      - id: TR-55
        title: 優先度
        steps:
          - /ticket/1 を開く
        expected: 優先度は blocker である。
      - id: TR-56
        title: Next ticket
        steps:
          - Go to /ticket/1
          - Move on to the next ticket
        expected: Add gift cards is now on screen.
