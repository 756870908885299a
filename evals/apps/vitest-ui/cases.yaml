name: Vitest UI
modules:
  - name: Vitest UI
    tests:
      - id: VU-01
        title: Currency mismatch
        steps:
          - "Open the details of payment.test.js"
          - "Read the report for prints the currency"
        expected: "The expected value is \"USD\" and the received value is \"EUR\"."
      - id: VU-02
        title: Search survives a reload
        steps:
          - "Enter parcel in the search box"
          - "Check that login.test.js has left the tree"
          - "Reload the page"
        expected: "The search box still holds parcel and tracks a parcel is listed."
      - id: VU-03
        title: Error del cupón
        steps:
          - "Abre los detalles de cart.test.js"
        expected: "El informe de «applies a voucher» dice «expected 85 to be 80»."
      - id: VU-04
        title: Large counters
        steps:
          - "Open the report"
        expected: "The large Fail counter at the top of the dashboard reads 2 and the Total next to it reads 16."
      - id: VU-05
        title: ファイル数の確認
        steps:
          - "ダッシュボードを見る"
        expected: "「Files」は4と表示されている。"
      - id: VU-06
        title: Search across files
        steps:
          - "Type rejects into the search box"
        expected: "The tree keeps cart.test.js and payment.test.js, and shipping.test.js is gone."
      - id: VU-07
        title: Dos filtros a la vez
        steps:
          - "Marca los filtros «Fail» y «Skip»"
        expected: "Las dos casillas quedan marcadas, «Pass» sigue sin marcar y login.test.js ya no aparece."
      - id: VU-08
        title: Search and filter together
        steps:
          - "Search for voucher"
          - "Also tick Fail"
        expected: "\"applies a voucher\" is still there but \"stacks two vouchers\" is not."
      - id: VU-09
        title: Source of a file
        steps:
          - "Show the details of shipping.test.js"
          - "Click Code"
        expected: "The source sets freeFrom to 50."
      - id: VU-10
        title: Skip filter
        steps:
          - "Filter the tree by Skip"
        expected:
          - "stacks two vouchers is listed"
          - "ships to islands is listed"
          - "tracks a parcel is not listed"
      - id: VU-11
        title: Konsolenausgabe des Warenkorbs
        steps:
          - "Öffne die Details von cart.test.js"
          - "Wechsle zum Reiter „Console“"
        expected: "Die Ausgabe „added 2 mugs“ stammt vom Test „removes an item“."
      - id: VU-12
        title: Failing files
        steps:
          - "Tick the Fail filter"
        expected: "cart.test.js and payment.test.js remain in the tree, while login.test.js and shipping.test.js do not."
      - id: VU-13
        title: Search by word
        steps:
          - "Search for voucher"
        expected:
          - "applies a voucher, rejects an expired voucher and stacks two vouchers are listed"
          - "payment.test.js is not listed"
      - id: VU-14
        title: A clean file
        steps:
          - "Open the details of login.test.js"
        expected: "The report says that all tests passed in this file."
      - id: VU-15
        title: Nothing matches
        steps:
          - "search zebra"
        expected: "\"No matched test\" is shown"
      - id: VU-16
        title: Dashboard totals
        steps:
          - "Look at the dashboard"
        expected: "Of 16 tests in total, 11 pass, 3 fail and 2 are skipped."
      - id: VU-17
        title: Fold one suite
        steps:
          - "Click the suite basket to fold it"
        expected: "\"starts empty\" and \"applies a voucher\" are both hidden, and basket itself is still listed."
      - id: VU-18
        title: コンソールの件数
        steps:
          - "login.test.js の詳細を開く"
        expected: "タブの表示は「Console (1)」である。"
      - id: VU-19
        title: Clearing the search
        steps:
          - "Given I have searched for parcel"
          - "When I clear the search with the button beside the box"
        expected: "Then the box is empty and cart.test.js is back in the list"
      - id: VU-20
        title: Fold everything
        steps:
          - "Click the Collapse tests button at the top of the sidebar"
        expected: "Only the four file names are left in the tree."
      - id: VU-21
        title: Output streams
        steps:
          - "Open the details of login.test.js"
          - "Switch to the Console tab"
        expected: "\"3 attempts left\" was written to stdout by the test \"rejects a wrong password\"."
      - id: VU-22
        title: Dunkles Design
        steps:
          - "Schalte oben in der Seitenleiste auf das dunkle Design um"
        expected: "Die Seite hat jetzt einen dunklen Hintergrund."
      - id: VU-23
        title: Marks in the tree
        steps:
          - "Look at the tests in the discounts suite"
        expected: "\"applies a voucher\" is marked as failed, and so is \"rejects an expired voucher\"."
      - id: VU-24
        title: Why the refund fails
        steps:
          - "I want to know what went wrong with refunds, so I hover over payment.test.js and open its details"
          - "Go to the Report tab"
        expected: "The test \"refunds an order\" failed because the gateway timed out after 30 seconds."
      - id: VU-25
        title: Order of the files
        steps:
          - "Collapse all tests"
        expected: "From the top, the files are cart.test.js, login.test.js, shipping.test.js, payment.test.js."
      - id: VU-26
        title: Back to the overview
        steps:
          - "Open the details of cart.test.js"
          - "Go back to the dashboard"
        expected: "The total of 16 tests is shown again."
