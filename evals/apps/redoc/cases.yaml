name: Redoc
modules:
  - name: Redoc
    tests:
      - id: RD-01
        title: Fahrradtypen
        steps:
          - "Gehe zu „Register a bike“"
        expected: "Für „kind“ sind genau drei Werte erlaubt: „city“, „cargo“ und „electric“."
      - id: RD-02
        title: Fold a sample
        steps:
          - "In the response sample of Get a station click Collapse all"
        expected: "4 Quay Road is hidden but Harbour Gate can still be read."
      - id: RD-03
        title: Error sample
        steps:
          - "Go to Get a station"
          - "Under Response samples choose the 404 tab"
        expected: "The sample has the code station_unknown and no longer shows Harbour Gate."
      - id: RD-04
        title: Follow a result
        steps:
          - "Search for undone"
          - "Click the result"
        expected: "The URL ends in retire-a-bike and the section warns that this cannot be undone."
      - id: RD-05
        title: カード拒否の応答
        steps:
          - "「Start a rental」の「Responses」を見る"
        expected: "402の説明は「Card declined」である。"
      - id: RD-06
        title: Links from the menu
        steps:
          - "Click Rentals in the menu"
          - "Click End a rental"
        expected: "The address contains end-a-rental, and the text says the first 30 minutes are free."
      - id: RD-07
        title: Search in descriptions
        steps:
          - "search for deposit"
        expected: "The only result is Start a rental."
      - id: RD-08
        title: Antworten beim Ausmustern
        steps:
          - "Gehe zum Abschnitt „Retire a bike“"
        expected: "Als Antworten sind dort 204 und 409 aufgeführt."
      - id: RD-09
        title: Conflict sample
        steps:
          - "In Start a rental, switch the response sample to 409"
        expected: "The code in that sample is \"serial_taken\"."
      - id: RD-10
        title: Partner plan
        steps:
          - "Go to Rate limits"
        expected: "The Partner plan allows 600 requests per minute for a monthly fee of 199."
      - id: RD-11
        title: Required fields of a bike
        steps:
          - "Go to Register a bike and read the request body schema"
        expected: "serial, kind and gears are all marked required."
      - id: RD-12
        title: Workshop search
        steps:
          - "Given the reference is open"
          - "When I search for workshop"
        expected: "Then the search results offer List stations"
      - id: RD-13
        title: Esquema de la factura
        steps:
          - "Ve a «End a rental»"
          - "Despliega la respuesta 200"
        expected: "El campo «cents» es de tipo «integer» y se describe como «Amount charged»."
      - id: RD-14
        title: Ejemplo de alquiler
        steps:
          - "Busca el ejemplo de petición de «Start a rental»"
        expected: "En el ejemplo, «serial» es «BK-2041» y «helmet» es false."
      - id: RD-15
        title: Default page size
        steps:
          - "Find the query parameters of List bikes"
        expected: "limit is an integer whose default is 20."
      - id: RD-16
        title: Name of the key header
        steps:
          - "Go to Retire a bike"
          - "Expand its Authorizations"
        expected: "The header parameter name is X-Staff-Key."
      - id: RD-17
        title: Range of limit
        steps:
          - "Read the parameters of List stations"
        expected: "limit may be from 1 to 100, and radius defaults to 500."
      - id: RD-18
        title: Menu group
        steps:
          - "Click Bikes in the side menu"
        expected: "The menu shows three operations under it: List bikes, Register a bike and Retire a bike, in that order."
      - id: RD-19
        title: Methods in the menu
        steps:
          - "Expand Rentals in the menu"
        expected:
          - "Start a rental is labelled POST"
          - "End a rental is labelled PUT"
      - id: RD-20
        title: Deprecation
        steps:
          - "Scroll through the Rentals section"
        expected: "End a rental carries a Deprecated badge."
      - id: RD-21
        title: Full address
        steps:
          - "Click the GET /stations/{stationId} bar beside Get a station"
        expected: "A full URL appears that ends with /v2/stations/{stationId}."
      - id: RD-22
        title: Title and version
        steps:
          - "Open the docs"
        expected: "The heading names the City Bikes API, version 2.4.1."
      - id: RD-23
        title: Nested schema
        steps:
          - "As a client developer I need the address format, so I open the 200 response of Get a station"
          - "Expand address in the response schema"
        expected: "street is required and postcode is not."
      - id: RD-24
        title: Clear the search
        steps:
          - "Search for deposit"
          - "Click the × in the search box"
        expected: "The search box is empty."
      - id: RD-25
        title: メニューの切り替え
        steps:
          - "メニューの「Stations」をクリックする"
          - "メニューの「Bikes」をクリックする"
        expected: "メニューに「Retire a bike」が表示され、「Get a station」はメニューに表示されていない。"
      - id: RD-26
        title: Search without a hit
        steps:
          - "Type zebra in the search box"
        expected: "It says No results found."
