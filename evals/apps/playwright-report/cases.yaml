name: Playwright report
modules:
  - name: Playwright report
    tests:
      - id: PR-01
        title: The night at a glance
        steps:
          - Open the report
        expected: The filter bar counts 2 failed and 1 flaky.
      - id: PR-02
        title: Skipped count
        steps:
          - Look at the counters at the top
        expected: 3 tests were skipped.
      - id: PR-03
        title: Only the failures
        steps:
          - Click the Failed filter
        expected:
          - '"holds seats for ten minutes" and "gives students a discount" are listed.'
          - '"pays by card" is not.'
      - id: PR-04
        title: Wackliger Test
        steps:
          - Filtere nach Flaky
        expected: Übrig bleibt nur „pays by gift voucher“.
      - id: PR-05
        title: Student price
        steps:
          - Open the test "gives students a discount"
        expected: The error says that 950 was expected and 800 received.
      - id: PR-06
        title: Ticket reference
        steps:
          - Open "gives students a discount"
        expected: It is annotated with the ticket CIN-208.
      - id: PR-07
        title: Search by title
        steps:
          - Search for password
        expected: Exactly two tests are listed.
      - id: PR-08
        title: Responsable
        steps:
          - Abre la prueba «resets a password»
        expected: Su owner es Jonas.
      - id: PR-09
        title: Steps of a booking
        steps:
          - Open "books two seats"
        expected: The steps include Choose a film, Pick seats and Pay, in this order.
      - id: PR-10
        title: Why no passkey
        steps:
          - Show the skipped tests
          - Open the one about the passkey
        expected: The reason given is that the build machine has no authenticator.
      - id: PR-11
        title: Cancellation fee
        steps:
          - Open "cancels a booking"
          - Expand the attachment called receipt
        expected: The receipt says that the fee of 2 EUR was refunded.
      - id: PR-12
        title: タグで検索
        steps:
          - 検索欄に @smoke と入力して Enter を押す
        expected: 3 件のテストが表示され、その中に「pays by card」がある。
      - id: PR-13
        title: Skipped tests
        steps:
          - Filter by Skipped
        expected: The list has "books a wheelchair space" and "signs out".
      - id: PR-14
        title: First attempt
        steps:
          - Open "pays by gift voucher"
        expected:
          - The first run shows the error "Voucher service did not answer".
          - "There is a tab for Retry #1."
      - id: PR-15
        title: Nothing matches
        steps:
          - Given the report is open
          - When I search for popcorn
        expected: Then none of the spec files is listed any more
      - id: PR-16
        title: Datei des Tests
        steps:
          - Öffne den Test „sends an invoice“
        expected: Der Test steht in der Datei booking.spec.js.
      - id: PR-17
        title: Console output
        steps:
          - Open "joins the waiting list"
          - Expand stdout
        expected: The position in the queue is 14.
      - id: PR-18
        title: Back to everything
        steps:
          - Click Failed
          - Click All
        expected: '"signs out" is listed again.'
      - id: PR-19
        title: Tags of the timing test
        steps:
          - Open "holds seats for ten minutes"
        expected: The test carries the tag smoke.
      - id: PR-20
        title: Solo las aprobadas
        steps:
          - Pulsa el filtro Passed
        expected: «lets infants in free» aparece y «gives students a discount» no.
      - id: PR-21
        title: Fold a file
        steps:
          - Collapse the section account.spec.js by clicking its heading
        expected: '"signs out" is hidden, and "books two seats" is still shown.'
      - id: PR-22
        title: Money tests
        steps:
          - Search for @money
        expected: Four tests are listed, and "sends an invoice" is one of them.
      - id: PR-23
        title: 保留の理由
        steps:
          - Skipped で絞り込む
          - 「books a wheelchair space」を開く
        expected: fixme の注記に、座席表を描き直している最中だと書かれている。
      - id: PR-24
        title: Filter and search together
        steps:
          - Search for "s:failed seats"
        expected: The only test left is "holds seats for ten minutes".
      - id: PR-25
        title: Seat hold error
        steps:
          - Find the failed test in booking.spec.js and open it
        expected: The expected value was 10 and the received value was 9.
      - id: PR-26
        title: Who owns deletion
        steps:
          - I want to know who owns the test "deletes the account", so I open it
        expected: The owner is Jonas.
