name: Bull Board
modules:
  - name: Bull Board
    tests:
      - id: BB-01
        title: Seite eines Auftrags
        steps:
          - Öffne die Warteschlange payments
          - Wechsle zu „Delayed“
          - Klicke auf den Auftrag payout
        expected: Die Daten des Auftrags nennen Nordwind als seller.
      - id: BB-02
        title: Why the reminder failed
        steps:
          - Go to emails
          - Open the Failed tab
        expected: The reminder job failed because the mailbox is full.
      - id: BB-03
        title: Nothing delayed
        steps:
          - Open emails
          - Click Delayed
        expected: I am told that this queue has no delayed jobs.
      - id: BB-04
        title: Size of the payment queue
        steps:
          - Look at the queue cards on the overview
        expected: payments holds 7 jobs.
      - id: BB-05
        title: Job log
        steps:
          - Open the completed jobs of payments
          - Switch charge-card to its Logs tab
        expected: The log has the line "Picked up charge-card".
      - id: BB-06
        title: 完了した支払いの金額
        steps:
          - payments キューを開く
          - 「Completed」タブを開く
        expected: charge-card の order は 512 で、amount は 120 である。
      - id: BB-07
        title: Colas con fallos
        steps:
          - En la vista general, pulsa el filtro FAILED
        expected: Entre las tarjetas está emails, pero no backups.
      - id: BB-08
        title: Size of the mail queue
        steps:
          - Open the overview
        expected: The emails card says 7 Jobs.
      - id: BB-09
        title: Cleaning can be called off
        steps:
          - Open the completed jobs of the cleanup queue
          - Click Clean all
          - Cancel the confirmation
        expected: The job old-carts is gone.
      - id: BB-10
        title: Waiting mail
        steps:
          - emails queue
          - waiting tab
        expected:
          - newsletter, birthday and voucher are listed
          - receipt is not
      - id: BB-11
        title: キューの絞り込み
        steps:
          - 「Filter queues」に「ports」と入力する
        expected: サイドバーに残るキューは reports だけである。
      - id: BB-12
        title: Counts by status
        steps:
          - Open the emails queue
        expected: The tabs count 3 waiting and 2 completed jobs.
      - id: BB-13
        title: Destinatario de la encuesta
        steps:
          - Abrir los trabajos fallidos de la cola emails
          - En el trabajo survey, abrir la pestaña Data
        expected: El destinatario es dee@example.org.
      - id: BB-14
        title: Data of a refund
        steps:
          - Open payments and switch to Waiting
        expected: The refund job is for order 498, with an amount of 18.
      - id: BB-15
        title: Backups are on hold
        steps:
          - Check the list of queues in the sidebar
        expected: backups is marked as paused.
      - id: BB-16
        title: Höhe des Gutscheins
        steps:
          - Die Warteschlange emails öffnen
          - Den Reiter „Waiting“ wählen
        expected: In den Daten des Auftrags voucher steht percent auf 14.
      - id: BB-17
        title: Filter the queues
        steps:
          - Type "pay" into the queue filter
        expected: payments is the only queue left in the sidebar.
      - id: BB-18
        title: Menu of a paused queue
        steps:
          - Open archive
          - Open the three-dot menu of the queue
        expected: The menu offers Resume.
      - id: BB-19
        title: Retry the thumbnails
        steps:
          - Open the failed jobs of thumbnails
          - Retry all of them and confirm
          - Go to the Waiting tab
        expected: Both resize-logo and resize-banner are waiting.
      - id: BB-20
        title: Wallet payment
        steps:
          - Open the payments queue
          - Look at its failed jobs
        expected: The error says that the wallet was charged.
      - id: BB-21
        title: Latest completed mail first
        steps:
          - Open emails
          - Click Completed
        expected: welcome is listed above receipt.
      - id: BB-22
        title: Retrying asks first
        steps:
          - Open the failed jobs of emails
          - Click Retry all, but do not confirm
        expected: A dialog asks whether I really want to retry all failed jobs.
      - id: BB-23
        title: Why the survey failed
        steps:
          - Open /queue/emails?status=failed
        expected: The error of the survey job is "Mailbox is full".
      - id: BB-24
        title: Promote the reports
        steps:
          - Given the reports queue shows its delayed jobs
          - When I click Promote all and confirm
        expected: Then no delayed job is left in the queue
      - id: BB-25
        title: Empty the imports
        steps:
          - As an operator I open the imports queue
          - I pick Empty from its three-dot menu and confirm
          - I open the Waiting tab
        expected: Neither price-list nor supplier-list is there.
      - id: BB-26
        title: Pause a queue
        steps:
          - Open the webhooks queue
          - Choose Pause from the three-dot menu, and confirm
        expected: The sidebar marks webhooks as paused.
