name: Django REST framework
modules:
  - name: Django REST framework
    tests:
      - id: RF-01
        title: What the API offers
        steps:
          - Open the API root
        expected: There are links for bikes, stations and riders.
      - id: RF-02
        title: Fleet size
        steps:
          - Follow the bikes link
        expected: The response gives a count of 8.
      - id: RF-03
        title: Price of Daisy
        steps:
          - Open the list of bikes
        expected: Daisy is a city bike with a price of 31.
      - id: RF-04
        title: Letzte Seite
        steps:
          - Öffne die Liste bikes
          - Wechsle auf Seite 2
        expected: Tulip steht in der Antwort, Mule nicht.
      - id: RF-05
        title: Open a station
        steps:
          - Go to stations
          - In the HTML form, enter the name Zoo Corner and 20 docks
          - Press POST
        expected: The response is 201 Created and names Zoo Corner.
      - id: RF-06
        title: Can I hire the Mule
        steps:
          - Open bikes
          - Follow the url of the bike named Mule
        expected: The record says that the bike is available.
      - id: RF-07
        title: Name taken
        steps:
          - Go to stations
          - Try to add a station named Old Market with 10 docks
        expected: The API answers 400 and says that a station with this name already exists.
      - id: RF-08
        title: Search the fleet
        steps:
          - Open bikes
          - Open Filters and search for swift
        expected: "Two bikes are found: Swift and Swiftlet."
      - id: RF-09
        title: Demasiados anclajes
        steps:
          - Abre stations
          - Envía con POST una estación llamada Arena con 61 en Docks
        expected: La estación se crea y la respuesta es 201 Created.
      - id: RF-10
        title: Dearest first
        steps:
          - Open bikes
          - In Filters, order by price, descending
        expected: The first result is Ox and the second is Mule.
      - id: RF-11
        title: Methods for bikes
        steps:
          - Open the bike list
        expected: The Allow header of the response includes POST.
      - id: RF-12
        title: More docks
        steps:
          - Open stations and follow the url of River Gate
          - Change Docks to 22
          - Press PUT
        expected: The response shows River Gate with 22 docks.
      - id: RF-13
        title: メールの検証
        steps:
          - riders を開く
          - Name に Eri、Email に eri@example と入力して POST を押す
        expected: 有効なメールアドレスを入力するよう求めるエラーが返る。
      - id: RF-14
        title: Ben's plan
        steps:
          - Have a look at the riders
        expected: Ben Okafor is on the month plan.
      - id: RF-15
        title: Close an account
        steps:
          - Open riders and follow the url of Dirk Vogel
          - Press DELETE and confirm in the dialog
        expected: The response is 204 No Content.
      - id: RF-16
        title: Bikes are read-only
        steps:
          - Open bikes
          - Follow the url of Comet
        expected:
          - The page is headed Bike Instance.
          - There is no DELETE button.
      - id: RF-17
        title: Günstigstes Rad
        steps:
          - Die Liste bikes öffnen
          - Unter Filters aufsteigend nach price sortieren
        expected: Das erste Ergebnis ist Swiftlet.
      - id: RF-18
        title: No such bike
        steps:
          - Given the bike list
          - When I search for tandem under Filters
        expected: Then the count is 0
      - id: RF-19
        title: Form holds the record
        steps:
          - Open riders
          - Follow the url of Chie Sato
        expected: In the form, Email holds chie@example.org and Plan is month.
      - id: RF-20
        title: Sign up a rider
        steps:
          - Open riders
          - Add Farid Noor, farid@example.org, leaving the plan as it is
        expected:
          - The response is 201 Created.
          - The new rider has the plan year.
      - id: RF-21
        title: Nombre obligatorio
        steps:
          - Abre stations
          - Escribe 5 en Docks, deja Name vacío y pulsa POST
        expected: La respuesta dice que el campo name no puede estar en blanco.
      - id: RF-22
        title: A roof for the depot
        steps:
          - Open stations and follow the url of Tram Depot
          - Tick Covered and press PUT
        expected: The response has covered set to true.
      - id: RF-23
        title: 駐輪台数
        steps:
          - stations を開く
          - Old Market の url をクリックする
        expected: Old Market の docks は 16 である。
      - id: RF-24
        title: Back by the breadcrumb
        steps:
          - Open riders and follow the url of Ana Ruiz
          - Click Rider List in the breadcrumb
        expected: I see the Rider List page, with Ben Okafor in it.
      - id: RF-25
        title: First page of bikes
        steps:
          - Open bikes and stay on the first page
        expected: The results include both Comet and Poppy.
      - id: RF-26
        title: Ask for the options
        steps:
          - Open bikes
          - Press OPTIONS
        expected: The response lists application/json among the formats that it renders.
