name: Locust
modules:
  - name: Locust
    tests:
      - id: LO-01
        title: Catalog traffic
        steps:
          - Look at the statistics
        expected: /catalog has 120 requests and no fails.
      - id: LO-02
        title: Reading the cart
        steps:
          - Open the Statistics tab
        expected: GET /cart has 36 requests.
      - id: LO-03
        title: Totals
        steps:
          - Find the Aggregated row of the statistics
        expected: It counts 300 requests, of which 12 failed.
      - id: LO-04
        title: Fehler beim Bezahlen
        steps:
          - Öffne den Reiter Failures
        expected: Für /checkout wird „502 Payment gateway down“ gemeldet, und zwar 6-mal.
      - id: LO-05
        title: Why search fails
        steps:
          - Switch to Failures
        expected: The message for /search is 409 Out of stock.
      - id: LO-06
        title: More load
        steps:
          - Press Edit
          - Set the number of users to 8 and submit the form
        expected: The header shows 8 users.
      - id: LO-07
        title: Failure rate
        steps:
          - Check the header of the page
        expected: Failures stand at 4%.
      - id: LO-08
        title: Cupón caducado
        steps:
          - Abre la pestaña Exceptions
        expected: La excepción «Voucher SPRING has expired» ocurrió una sola vez.
      - id: LO-09
        title: Fixture was loaded
        steps:
          - Go to the logs
        expected: A line says that 250 products were loaded.
      - id: LO-10
        title: Exports
        steps:
          - As an analyst I open Download Data
        expected: I am offered a requests CSV and a failures CSV.
      - id: LO-11
        title: Warm cache
        steps:
          - Open the Logs tab
        expected: The log says that the cache warm-up was carried out.
      - id: LO-12
        title: 対象ホスト
        steps:
          - ページ上部のヘッダーを確認する
        expected: Host は tea-shop と表示されている。
      - id: LO-13
        title: Slowest checkout
        steps:
          - In the statistics, find POST /checkout
        expected: Its Max is 950 ms and its Min is 300 ms.
      - id: LO-14
        title: Size of search results
        steps:
          - Look up /search in the statistics
        expected: It has 74 requests and an average size of 5120 bytes.
      - id: LO-15
        title: Only failing requests
        steps:
          - Open Failures
        expected:
          - There are exactly three rows.
          - /catalog is not among them.
      - id: LO-16
        title: Dialog zum Ändern
        steps:
          - Auf Edit klicken
        expected: Ein Dialog fragt nach der Zahl der Benutzer und nach dem Ramp up.
      - id: LO-17
        title: Quiet ramp
        steps:
          - Press Edit
          - Change the number of users to 12 and submit
        expected: The header shows 12 users and a failure rate of 12%.
      - id: LO-18
        title: Two kinds of exception
        steps:
          - Given a running test
          - When I open Exceptions
        expected: Then "Basket has no currency" is listed with 1 occurrence
      - id: LO-19
        title: Method of the logout
        steps:
          - Find /session in the statistics table
        expected: Its type is POST.
      - id: LO-20
        title: Tipos de usuario
        steps:
          - Abre la pestaña Current Ratio
        expected: Aparecen las clases Shopper y Clerk.
      - id: LO-21
        title: There and back
        steps:
          - Open Logs
          - Return to Statistics
        expected: The table of requests is back, with a row for /search.
      - id: LO-22
        title: 失敗の回数
        steps:
          - Failures タブを開く
        expected: POST /cart の失敗は 4 回である。
      - id: LO-23
        title: Controls of a running test
        steps:
          - Open the dashboard, and press nothing
        expected: There is a Stop button and a Reset button.
      - id: LO-24
        title: Worst offender
        steps:
          - "Compare the # Fails of the single requests in the statistics"
        expected: /search has more fails than any other request.
      - id: LO-25
        title: Scale down
        steps:
          - Use Edit to bring the test to 4 users
        expected: The status is running, with 4 users.
      - id: LO-26
        title: Stock conflicts
        steps:
          - Open the list of failures and look for /cart
        expected: It is a POST that failed with 409 Out of stock.
