name: Supervisor
modules:
  - name: Supervisor
    tests:
      - id: SV-01
        title: Clear Log on a live program
        steps:
          - Click Clear Log for watermark
        expected: '"Log for watermark cleared" is shown and watermark is now stopped.'
      - id: SV-02
        title: Webhooks come up
        steps:
          - Start webhooks
        expected: It is running, with a pid in its description, and the message says "Process webhooks restarted".
      - id: SV-03
        title: Start a stopped program
        steps:
          - Start archiver
        expected: The message reads "Process archiver started" and archiver is running.
      - id: SV-04
        title: Actions of an idle program
        steps:
          - As the operator on call I want to be sure that nobody can stop something that is not running, so I look at the row for backup
        expected: It says Not started, and it has a Start link but no Stop link.
      - id: SV-05
        title: Order of the list
        steps:
          - Open the status page
        expected: api is the first program, webhooks is the last, and billing comes right after backup.
      - id: SV-06
        title: Zeitplan
        steps:
          - Auf „scheduler“ klicken, um das Protokoll zu öffnen
        expected: Laut Protokoll ist „cleaner“ für 06:15 eingetragen.
      - id: SV-07
        title: Refresh
        steps:
          - Click Refresh
        expected: A message starting with "Page refreshed at" appears.
      - id: SV-08
        title: Clearing a log
        steps:
          - Clear the log of cleaner
          - Click the name cleaner to see its log
        expected: The log no longer mentions old previews.
      - id: SV-09
        title: Why the licence check died
        steps:
          - Click licence-check
        expected: Its log says the licence ran out on 2024-02-29.
      - id: SV-10
        title: Programs in trouble
        steps:
          - Look through the State column
        expected: "Exactly two programs are fatal: licence-check and scanner."
      - id: SV-11
        title: Berichte starten
        steps:
          - In der Zeile „reports“ auf „Start“ klicken
        expected: Die Meldung „Process reports started“ erscheint und der Zustand ist „running“.
      - id: SV-12
        title: API and its manual
        steps:
          - Check the rows api and api-docs
        expected: Both are running.
      - id: SV-13
        title: Invoices
        steps:
          - Open the billing log by clicking the program's name
        expected:
          - Invoice 2041 went to Nordlicht GmbH for 380.00 EUR
          - Invoice 2042 was sent to Casa Azul
      - id: SV-14
        title: 実行中の操作
        steps:
          - 「press:folder」の行を確認する
        expected: 状態は「running」で、この行に「Restart」のリンクはない。
      - id: SV-15
        title: Press group
        steps:
          - "Find the programs whose names begin with press:"
        expected:
          - There are three of them
          - press:cutter and press:folder are running
          - press:stapler is stopped
      - id: SV-16
        title: Restart
        steps:
          - restart notifier
        expected: confirmation says notifier was restarted, state still running
      - id: SV-17
        title: Stop and start again
        steps:
          - Stop thumbnails
          - Once it has stopped, start it again from the same row
        expected: thumbnails is running and the page says that the process started.
      - id: SV-18
        title: Start-up output of the API
        steps:
          - Open the log of api by clicking its name (not api-docs)
        expected: It listens on port 8410 and loaded 36 routes.
      - id: SV-19
        title: Mail delivery
        steps:
          - Given I am on the status page
          - When I click mailer to read its log
        expected: Then it warns about a full mailbox and reports 4 letters delivered
      - id: SV-20
        title: Description of a failed check
        steps:
          - Read the description of licence-check
        expected: It says that the command can't be found.
      - id: SV-21
        title: Missing executable
        steps:
          - Try to start the fax program
        expected: An error says there is no such file, and fax is not running.
      - id: SV-22
        title: Causa del fallo
        steps:
          - Busca la fila de «scanner»
        expected: Su descripción dice que no se encuentra el comando «./scan-driver».
      - id: SV-23
        title: One-off job
        steps:
          - Find migrate in the table
        expected: Its state is stopped and it can be started.
      - id: SV-24
        title: Stopping the indexer
        steps:
          - Given the indexer is running
          - When I click Stop in its row
        expected:
          - Then its state is stopped
          - And its row offers Start instead of Restart
      - id: SV-25
        title: Detener un proceso
        steps:
          - Pulsa «Stop» en la fila de «uploader»
        expected: Aparece «Process uploader stopped» y «uploader» ya no está en estado «running».
      - id: SV-26
        title: 移行ログ
        steps:
          - 「migrate」をクリックしてログを開く
        expected: 「Applied 7 migrations」と表示される。
