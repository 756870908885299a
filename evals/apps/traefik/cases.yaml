name: Traefik
modules:
  - name: Traefik
    tests:
      - id: TF-01
        title: Backends of the booking service
        steps:
          - Click HTTP Services
          - Click booking@file
        expected: It has three servers, all of them on port 9000.
      - id: TF-02
        title: Mirrored traffic
        steps:
          - Find out how the HTTP service search@file is set up by opening its details
        expected: The main service is site, and 15 percent is mirrored to booking-canary.
      - id: TF-03
        title: レート制限の値
        steps:
          - 「HTTP Middlewares」から「limit-partners@file」を開く
        expected: 「Average」は 250、「Period」は 1s である。
      - id: TF-04
        title: From a router to its middleware
        steps:
          - Open the HTTP router booking-api@file
          - On its page, click the middleware strip-version@file
        expected: The middleware's page shows the type stripprefix and the prefix /v2.
      - id: TF-05
        title: Search routers
        steps:
          - Open HTTP Routers and search for booking
        expected:
          - Three routers are listed
          - payments@file is not one of them
      - id: TF-06
        title: Health of the HTTP routers
        steps:
          - Look at the HTTP section of the dashboard
        expected: For routers it counts 9 successes, no warnings and 2 errors.
      - id: TF-07
        title: Database servers
        steps:
          - TCP Services > postgres@file
        expected: The servers are db-1.invalid:5432 and db-2.invalid:5433, both up.
      - id: TF-08
        title: Only working routers
        steps:
          - Click HTTP Routers
          - Click Success
        expected: Nine routers remain, and reviews@file is not among them.
      - id: TF-09
        title: Router UDP
        steps:
          - Abrir «UDP Routers» y hacer clic en «counters@file»
        expected: Su punto de entrada es «stats» y su estado es «Success».
      - id: TF-10
        title: Sidebar counts
        steps:
          - Open the dashboard
        expected: The sidebar counts 8 HTTP middlewares, 2 TCP routers and 1 UDP service.
      - id: TF-11
        title: ミドルウェアの検索
        steps:
          - 「HTTP Middlewares」を開く
          - 検索欄に limit と入力する
        expected: 「limit-partners@file」と「limit-public@file」の2件だけが表示され、どちらも種類は「ratelimit」である。
      - id: TF-12
        title: Keine Warnungen
        steps:
          - „HTTP Routers“ öffnen
          - Auf „Warnings“ klicken
        expected: Die Tabelle enthält keinen Router und zeigt „No data available“.
      - id: TF-13
        title: Allowed addresses
        steps:
          - Open the HTTP middleware office-only@file
        expected: The source range has 192.0.2.0/24 and 198.51.100.7, and the only router using it is payments@file.
      - id: TF-14
        title: Sort by priority
        steps:
          - Given the list of HTTP routers
          - When I click the Priority column header once
        expected: Then home@file is first, with priority 10, and ping@internal is last
      - id: TF-15
        title: Quién usa la compresión
        steps:
          - Ir a «HTTP Middlewares»
          - Abrir «gzip@file»
        expected: En «Used by routers» aparecen «booking@file», «home@file» y «payments@file».
      - id: TF-16
        title: Reason for an error
        steps:
          - Open the HTTP router booking-legacy@file
        expected: Its status is Error, and the message says that the middleware "booking-old@file" does not exist.
      - id: TF-17
        title: Connection limit
        steps:
          - Open TCP Middlewares
          - Open few-connections@file
        expected: The type is inflightconn and the amount is 200.
      - id: TF-18
        title: Middleware chain
        steps:
          - In HTTP Routers, open booking@file
        expected: Its middlewares are limit-public, retry-twice and gzip, in this order.
      - id: TF-19
        title: Features
        steps:
          - Scroll down to Features on the dashboard
        expected: Tracing is off, while the access log and metrics are on.
      - id: TF-20
        title: Gewichte beim Canary
        steps:
          - Unter „HTTP Services“ den Dienst „booking-split@file“ öffnen
        expected: Der Typ ist „weighted“, „booking“ hat das Gewicht 1 und „booking-canary“ das Gewicht 9.
      - id: TF-21
        title: Missing middleware
        steps:
          - Open HTTP Routers, then reviews@file
        expected: An error names spam-filter@file as a middleware that does not exist.
      - id: TF-22
        title: A search without hits
        steps:
          - Go to HTTP Services
          - Type zebra in the search field
        expected: No service is listed.
      - id: TF-23
        title: Entrypoints of the old API
        steps:
          - Open HTTP Routers and find the row of booking-legacy@file
        expected: Its priority is 90 and its entrypoints are partners and web.
      - id: TF-24
        title: Broken routers
        steps:
          - Go to HTTP Routers
          - Filter by Errors
        expected: Only booking-legacy@file and reviews@file are left.
      - id: TF-25
        title: TLS passthrough
        steps:
          - Go to TCP Routers
          - Click postgres@file
        expected: Passthrough is true.
      - id: TF-26
        title: Server counts
        steps:
          - Open the list of HTTP services
        expected:
          - photos@file has 4 servers
          - site@file has 3 servers
          - payments@file has 1 server
