name: Temporal
modules:
  - name: Temporal
    tests:
      - id: TP-01
        title: Failed workflows
        steps:
          - Click the Failed count above the workflow list
        expected: Only trip-tokyo and trip-lima are listed.
      - id: TP-02
        title: Input of a booking
        steps:
          - Open the workflow trip-oslo
        expected: Its input names the traveller Ben Ward and a price of 410.
      - id: TP-03
        title: Statuses in the list
        steps:
          - Look at the list of workflows
        expected: trip-lisbon, trip-rome and trip-lima are all Completed.
      - id: TP-04
        title: Reason for a failure
        steps:
          - Given the workflow list is open
          - When I open trip-tokyo
        expected: Then it is marked Failed and its result mentions "Card limit exceeded"
      - id: TP-05
        title: Workflow beenden
        steps:
          - Den Workflow refund-203 öffnen
          - Unter „More Actions“ „Terminate“ wählen
          - Als Grund „Kunde hat storniert“ eingeben und bestätigen
        expected: Der Workflow hat jetzt den Status „Terminated“.
      - id: TP-06
        title: Amount charged
        steps:
          - Open trip-lisbon
          - Read its result
        expected: The workflow is Completed and the result says that 240 was charged.
      - id: TP-07
        title: Filter by type
        steps:
          - Filter the workflows so that only the type BookTrip is shown
        expected: Five workflows are listed, and none of them is a refund or an invoice.
      - id: TP-08
        title: Empty namespace
        steps:
          - Switch to the namespace staging
        expected: The page shows 0 workflows.
      - id: TP-09
        title: Programaciones
        steps:
          - Abrir «Schedules»
        expected: La programación annual-statement es del tipo SendInvoice y su estado es «Paused».
      - id: TP-10
        title: Pause a schedule
        steps:
          - Go to Schedules and open fare-check
          - Pause it, giving "Supplier is offline" as the reason
        expected: The schedule is shown as Paused and the button now offers Unpause.
      - id: TP-11
        title: Length of a history
        steps:
          - Open trip-rome
        expected: The Event History tab counts 11 events.
      - id: TP-12
        title: Start form needs its fields
        steps:
          - Click Start Workflow
          - Enter draft-1 as the Workflow ID and leave the other fields empty
        expected: The Start Workflow button of the form is disabled.
      - id: TP-13
        title: ワークフローの詳細
        steps:
          - invoice-31 を開く
        expected: 「Workflow Type」は SendInvoice、「Task Queue」は agency と表示される。
      - id: TP-14
        title: Start a workflow by hand
        steps:
          - Start a new workflow with the ID survey-7, the task queue feedback and the type SendSurvey
          - Go back to the workflow list and refresh it
        expected: survey-7 is listed as Running with the type SendSurvey.
      - id: TP-15
        title: The Running view
        steps:
          - Choose Running under Saved Views
        expected: refund-201, refund-202 and refund-204 are among the workflows listed.
      - id: TP-16
        title: Send a signal
        steps:
          - Open refund-202
          - From More Actions, send a signal named managerNote, with no data
          - Open the Event History tab
        expected: The history has a Workflow Execution Signaled event, and the workflow is still Running.
      - id: TP-17
        title: Grund des Abbruchs
        steps:
          - Den Workflow refund-204 öffnen
        expected: Er ist „Terminated“, als Grund steht „Duplicate request“ da, und der „amount“ im Input ist 130.
      - id: TP-18
        title: Delete a schedule
        steps:
          - Open the schedule old-newsletter
          - Delete it through the schedule actions and confirm
          - Reload the list of schedules
        expected: old-newsletter is gone and loyalty-review is still there.
      - id: TP-19
        title: Lista de espacios de nombres
        steps:
          - Hacer clic en «Namespaces» en el menú lateral
        expected: En la lista aparecen default y staging, pero no production.
      - id: TP-20
        title: Activities of a failed trip
        steps:
          - Open trip-lima and look at its timeline
        expected: The timeline shows the activities ReserveSeat, ChargeCard and SendInvoice.
      - id: TP-21
        title: Second thoughts about cancelling
        steps:
          - Open refund-201
          - Click Request Cancellation
          - Dismiss the dialog without confirming
        expected: The dialog is closed and refund-201 is still Running.
      - id: TP-22
        title: Look up by ID
        steps:
          - Click Add Filter and pick WorkflowId
          - Enter invoice-32 and apply
        expected: The list has a single row, invoice-32, which is Completed.
      - id: TP-23
        title: 完了したワークフロー
        steps:
          - 一覧の上にある「Completed」の件数をクリックする
        expected: 5件が表示され、その「Type」はすべて BookTrip である。
      - id: TP-24
        title: Nothing pending
        steps:
          - Open trip-oslo
          - Switch to the Pending Activities tab
        expected: It says that there are no pending activities.
      - id: TP-25
        title: Actions on a finished workflow
        steps:
          - Open invoice-32
        expected: It is Completed, and both a Reset and a Request Cancellation button are offered.
      - id: TP-26
        title: Order of events
        steps:
          - Open invoice-31
          - Go to Event History
        expected: Event 1 is Workflow Execution Started, and event 5 is Workflow Execution Completed.
