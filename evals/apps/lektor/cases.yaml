name: Lektor
modules:
  - name: Lektor
    tests:
      - id: LK-01
        title: Actions of the home page
        steps:
          - Stay on the Clock Museum page and look at Page Actions
        expected: Edit, Delete, Preview, Add Page and Add Attachment are all offered.
      - id: LK-02
        title: Anhänge einer Seite
        steps:
          - Die Seite „Visit“ öffnen
        expected: "Unter „Attachments“ stehen genau zwei Dateien: floor-plan.txt und group-rates.txt."
      - id: LK-03
        title: Year must be a number
        steps:
          - Open Carriage clock in the Collection
          - Replace the year with "about 1850" (do not save)
        expected: The field reports that this is not a valid number.
      - id: LK-04
        title: Events by date
        steps:
          - Click Events
        expected: The subpages are listed as Winding day, Night tour, Repair workshop, Autumn lecture, in this order.
      - id: LK-05
        title: The id follows the title
        steps:
          - Open Events and click Add Page
          - Type "Family Day 2026" as the title, but do not create the page
        expected: The suggested ID is family_day_2026.
      - id: LK-06
        title: Löschen abbrechen
        steps:
          - Unter „News“ die Seite „Volunteers wanted“ öffnen
          - Auf „Delete“ klicken und die Rückfrage verneinen
          - Zu „News“ zurückgehen
        expected: „Volunteers wanted“ ist weiterhin als Unterseite aufgeführt.
      - id: LK-07
        title: Edit and preview
        steps:
          - Given I am editing "New roof" under News
          - When I replace the body with "The scaffolding comes down on Friday."
          - And I save the changes
        expected: Then the preview of the page shows the new sentence and not "The roof is finished."
      - id: LK-08
        title: System fields
        steps:
          - Open Events, then Night tour
          - Expand System Fields
        expected: Fields for the template and the URL slug are now visible.
      - id: LK-09
        title: No duplicates
        steps:
          - Open Collection
          - Try to add a page titled Turret clock
        expected: An error says that a page with this ID already exists.
      - id: LK-10
        title: Top-level pages
        steps:
          - Look at the sidebar of the start page
        expected: The subpages are Archive, Collection, Events, News and Visit, and the page has no attachments.
      - id: LK-11
        title: A clock under repair
        steps:
          - Open the exhibit Cuckoo clock in the Collection
        expected:
          - The maker is Johann Beha
          - The body mentions the bellows
          - '"In working order" is checked'
      - id: LK-12
        title: Move an exhibit
        steps:
          - Open Collection > Pocket watch
          - Set Room to Gallery
          - Save
        expected: 'The preview reads "Made by Anna Roskopf in 1867. Room: Gallery."'
      - id: LK-13
        title: More seats
        steps:
          - Open the event Autumn lecture
          - Change Seats to 75 and save the changes
        expected: The preview shows 75 seats at 8 EUR on 2025-09-10.
      - id: LK-14
        title: 変更すると保存できる
        steps:
          - 「News」の「Lift closure」を開く
          - 「Title」を「Lift repairs」に書き換える（保存はしない）
        expected: 「Save Changes」ボタンが押せる状態になる。
      - id: LK-15
        title: Find a page
        steps:
          - Open Find Files in the top bar
          - Type chrono
          - Pick the result
        expected: Marine chronometer is open for editing.
      - id: LK-16
        title: Add a news page
        steps:
          - Under News, add a page with the title Winter hours
        expected: The editor for Winter hours opens, and the breadcrumb shows it under News.
      - id: LK-17
        title: Datos del taller
        steps:
          - Abre «Events» y luego «Repair workshop»
        expected: El taller es el 2025-05-17, tiene 35 plazas y cuesta 12 EUR.
      - id: LK-18
        title: Delete a page
        steps:
          - Open News, then Shop sale
          - Delete the page and confirm
        expected: Shop sale is no longer a subpage of News. Lift closure still is.
      - id: LK-19
        title: Admission prices
        steps:
          - Open the Visit page
          - Click Preview
        expected: The preview says that adults pay 9 EUR, children 6 EUR, and that the museum is closed on Mondays.
      - id: LK-20
        title: Nothing to save yet
        steps:
          - Click Visit in the sidebar
          - Change nothing
        expected: Save Changes is disabled.
      - id: LK-21
        title: Materials
        steps:
          - Go to Collection > Marine chronometer
        expected: Of the materials, brass and glass are ticked and the other two are not.
      - id: LK-22
        title: 収蔵品の数
        steps:
          - 「Collection」を開く
        expected: 「Subpages」には7件あり、先頭は「Carriage clock」、最後は「Turret clock」である。
      - id: LK-23
        title: Exhibit fields
        steps:
          - Open Collection
          - Open Longcase clock
        expected: The maker is Thomas Ogden, the year 1740 and the room Hall.
      - id: LK-24
        title: Back up by the breadcrumb
        steps:
          - Go down to Archive > Report 2022
          - Click Archive in the breadcrumb
        expected: Archive is being edited, and its body is "Past years."
      - id: LK-25
        title: Warning about children
        steps:
          - Open Archive
          - Click Delete in the sidebar, but do not confirm
        expected: The confirmation names Report 2021 and Report 2022 as pages that would be deleted as well.
      - id: LK-26
        title: Opciones de sala
        steps:
          - Abre «Turret clock» dentro de «Collection»
        expected: En «Room» está elegido «Tower», y «In working order» está marcado.
