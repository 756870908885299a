name: Luigi
modules:
  - name: Luigi
    tests:
      - id: LU-01
        title: Why the weather feed failed
        steps:
          - Given the task list is open
          - When I show the error of the failed FetchNews task
        expected: Then a dialog reports a TimeoutError after 30 seconds
      - id: LU-02
        title: Aufgaben je Familie
        steps:
          - Die Liste „Task Families“ ansehen
        expected: Bei „FetchNews“ steht 4, bei „Layout“ 2 und bei „Deliver“ 2.
      - id: LU-03
        title: Tareas bloqueadas
        steps:
          - Haz clic en el recuadro «Upstream Failure»
        expected: "Se muestran dos tareas: «Layout» (page=back) y «Deliver»."
      - id: LU-04
        title: Uso de la imprenta
        steps:
          - Abre la pestaña «Resources»
        expected: "El recurso «press» está ocupado por completo: 2/2."
      - id: LU-05
        title: 表の絞り込み
        steps:
          - 「Filter table」に politics と入力する
        expected: 「FetchNews」が1件だけ表示され、状態は「DONE」、優先度は 10 である。
      - id: LU-06
        title: Who resizes the photos
        steps:
          - Open the Workers tab
        expected: ResizePhotos(size=large) is running on the worker print-room.
      - id: LU-07
        title: Filter without a match
        steps:
          - Type crossword into Filter table
        expected: No task is listed and the table says there are no matching records.
      - id: LU-08
        title: Auslastung der Datenbank
        steps:
          - Den Reiter „Resources“ öffnen
        expected: Von „database“ sind 2 von 3 belegt.
      - id: LU-09
        title: Running tasks
        steps:
          - Click the Running Tasks tile
        expected: The table lists only ResizePhotos and PrintRun.
      - id: LU-10
        title: Summary tiles
        steps:
          - Read the tiles above the task list
        expected: Running Tasks shows 2 and Batch Running Tasks shows 2.
      - id: LU-11
        title: Workers
        steps:
          - Go to Workers
        expected:
          - There are boxes for night-desk and print-room
          - print-room has 1 running and 3 pending tasks
      - id: LU-12
        title: Mark as done
        steps:
          - Mark the Archive task for 2022 as done
          - Refresh the page
          - Select the Archive family
        expected: Both Archive tasks are DONE.
      - id: LU-13
        title: Paging
        steps:
          - Click Next under the table
        expected: The footer reads "Showing 11 to 14 of 14 entries".
      - id: LU-14
        title: Photo tasks
        steps:
          - Select ResizePhotos in the sidebar
        expected: The task with size=small is RUNNING and the one with size=large is DONE.
      - id: LU-15
        title: Sort by name
        steps:
          - Click the Name column header once
        expected: The table starts with the Archive tasks, and Layout comes before FetchNews.
      - id: LU-16
        title: One family
        steps:
          - Pick FetchNews under Task Families
        expected: Four tasks are listed, and the one for the weather desk is FAILED.
      - id: LU-17
        title: Forgive a failure
        steps:
          - Find the SendInvoices task for march and forgive its failures
          - Reload the page and filter the table by march
        expected: The task is PENDING.
      - id: LU-18
        title: Clear the family selection
        steps:
          - Click Layout in the sidebar
          - Click Clear selection
        expected: The table is back to all 14 entries, showing the first 10.
      - id: LU-19
        title: Raise a resource limit
        steps:
          - On the Resources tab, use Change resources to set mailer to 8
        expected: mailer shows 0/8.
      - id: LU-20
        title: Longer pages
        steps:
          - Show 25 entries
        expected: All 14 tasks are in the table.
      - id: LU-21
        title: Status message
        steps:
          - Open the status message of PrintRun
        expected: It says that 6000 of 15000 copies are printed.
      - id: LU-22
        title: Most urgent first
        steps:
          - Sort the tasks by Priority, highest first
        expected: PrintRun is at the top with 50, followed by SendInvoices with 30.
      - id: LU-23
        title: Priority of the sport desk
        steps:
          - Filter the table by sport
        expected: A single FetchNews task is left. It is DONE and has priority 7.
      - id: LU-24
        title: Progress of the print run
        steps:
          - Open Workers
          - Look at the tasks of print-room
        expected: PrintRun(edition=weekend) is 50% complete.
      - id: LU-25
        title: What a page waits for
        steps:
          - Click View graph on the Layout task with page=back
        expected: The graph shows Layout and FetchNews, but no ResizePhotos task.
      - id: LU-26
        title: レイアウトの状態
        steps:
          - サイドバーで「Layout」を選ぶ
        expected: 2件のタスクが表示され、どちらも状態は「PENDING」である。
