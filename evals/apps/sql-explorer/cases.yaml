name: SQL Explorer
modules:
  - name: SQL Explorer
    tests:
      - id: SX-01
        title: "Station report"
        steps:
          - "Log in as admin with the password spoke-2024"
          - "Open the query All stations"
        expected: "The result has five rows, and Town Hall has 30 docks."
      - id: SX-02
        title: "Ad-hoc total"
        steps:
          - "Sign in (admin / spoke-2024)"
          - "Go to the Playground"
          - "Enter the SQL: select sum(docks) as total from stations"
          - "Click Refresh"
        expected: "The result shows a total of 98."
      - id: SX-03
        title: "Fleet by model"
        steps:
          - "Log in: user admin, password spoke-2024"
          - "Open Bikes per model"
        expected: "There are 3 City bikes, 2 Cargo bikes and 1 Electric bike."
      - id: SX-04
        title: "Fehlende Tabelle"
        steps:
          - "Als admin mit dem Passwort spoke-2024 anmelden"
          - "Die Abfrage „Broken report“ öffnen"
        expected: "Die Fehlermeldung „no such table: payments“ erscheint."
      - id: SX-05
        title: "Service order"
        steps:
          - "Given I am logged in as admin with the password spoke-2024"
          - "When I open the query \"Due for service\""
        expected: "Then the result lists B-104, B-103 and B-106, in that order"
      - id: SX-06
        title: "Save a query"
        steps:
          - "Log in: user admin, password spoke-2024"
          - "Create a new query titled Longest distance with the SQL: select max(km) as longest from bikes"
          - "Save and run it"
        expected: "The result has a column named longest with the value 3975."
      - id: SX-07
        title: "Wrong password"
        steps:
          - "Log in as admin with the password chain-1999"
        expected: "The login is refused with a message about a correct username and password."
      - id: SX-08
        title: "Mejores clientes"
        steps:
          - "Inicia sesión como admin con la contraseña spoke-2024"
          - "Abre la consulta «Top riders»"
        expected: "«Ada Novak» aparece en primer lugar y «Ben Okafor» tiene la tarifa «Annual»."
      - id: SX-09
        title: "Another station"
        steps:
          - "Log in: user admin, password spoke-2024"
          - "Open \"Bikes at a station\""
          - "Change the station parameter to Zoo"
          - "Press Save & Run"
        expected: "The only bike in the result is B-104, an Electric."
      - id: SX-10
        title: "No writing from the playground"
        steps:
          - "Log in as admin with the password spoke-2024"
          - "Open the Playground"
          - "Type \"delete from bikes\" in the SQL editor and hit Refresh"
        expected: "An error says that the query failed the SQL blacklist."
      - id: SX-11
        title: "お気に入りは空"
        steps:
          - "ユーザー admin、パスワード spoke-2024 でログインする"
          - "「Favorites」をクリックする"
        expected: "「No favorite queries added yet.」と表示される。"
      - id: SX-12
        title: "Default parameter"
        steps:
          - "Log in: user admin, password spoke-2024"
          - "Open the query Bikes at a station"
        expected:
          - "The station parameter is Harbour"
          - "Three bikes are returned"
          - "B-102 is one of them"
      - id: SX-13
        title: "Search the saved queries"
        steps:
          - "Log in as admin with the password spoke-2024"
          - "Type Bikes into the search box of All Queries"
        expected: "The All Queries list shows Bikes at a station and Bikes per model, but not Broken report."
      - id: SX-14
        title: "Unknown column"
        steps:
          - "Sign in (admin / spoke-2024)"
          - "In the Playground, run: select colour from bikes"
        expected: "The error reads \"no such table: colour\"."
      - id: SX-15
        title: "Edit a description"
        steps:
          - "Given I am logged in as admin with the password spoke-2024"
          - "When I open Draft notes"
          - "And I replace its description with \"Ready for review\""
          - "And I click Save & Run"
        expected: "Then a message says the query was saved and the description reads \"Ready for review\""
      - id: SX-16
        title: "Schema"
        steps:
          - "Log in as admin with the password spoke-2024"
          - "Open the Playground"
          - "Click Show Schema"
        expected: "The tables bikes, riders and stations are listed."
      - id: SX-17
        title: "点検対象の自転車"
        steps:
          - "ユーザー admin、パスワード spoke-2024 でログインする"
          - "クエリ「Due for service」を開く"
        expected: "結果は 3 行で、「station」はすべて「Harbour」である。"
      - id: SX-18
        title: "Delete a query"
        steps:
          - "Log in: user admin, password spoke-2024"
          - "Delete the saved query Old export, confirming when asked"
        expected: "The query list no longer has Old export. Top riders is still there."
      - id: SX-19
        title: "Estaciones del norte"
        steps:
          - "Inicia sesión como admin con la contraseña spoke-2024"
          - "Abre «Playground»"
          - "Escribe en el editor: select name from stations where district = 'North'"
          - "Pulsa «Refresh»"
        expected: "El resultado contiene solo «Old Mill» y «Zoo»."
      - id: SX-20
        title: "Download choices"
        steps:
          - "Sign in (admin / spoke-2024)"
          - "Open All stations"
          - "Click the \"Download...\" button"
        expected: "The menu offers CSV, JSON and Excel."
      - id: SX-21
        title: "Runs are logged"
        steps:
          - "Log in: user admin, password spoke-2024"
          - "To check that runs leave a trace, first open the saved query Top riders"
          - "Then go to Logs in the top bar"
        expected: "The first entry was run by admin and its SQL is: select * from riders order by trips desc"
      - id: SX-22
        title: "Title is needed"
        steps:
          - "Log in as admin with the password spoke-2024"
          - "Click New Query"
          - "Enter select 3 as the SQL and leave the title empty"
          - "Save & Run"
        expected: "We are still on the New Query form, and an error says that a field is required."
      - id: SX-23
        title: "Stellplätze am Museum"
        steps:
          - "Als admin mit dem Passwort spoke-2024 anmelden"
          - "Die Abfrage „All stations“ öffnen"
        expected: "„Museum“ liegt im Bezirk „Centre“ und hat 16 „docks“."
      - id: SX-24
        title: "Riders by trips"
        steps:
          - "Log in: user admin, password spoke-2024"
          - "Open Top riders"
        expected:
          - "The result columns are name, tariff and trips"
          - "Dev Rao is last, with 2 trips"
      - id: SX-25
        title: "Description of the service report"
        steps:
          - "Log in as admin with the password spoke-2024"
          - "Click Due for service in the list of all queries"
        expected: "The title is Due for service, the connection is rental and the description is \"Bikes over 3000 km\"."
      - id: SX-26
        title: "Playground starts blank"
        steps:
          - "Sign in (admin / spoke-2024)"
          - "Click Playground"
        expected: "The page says that by default nothing done here will be saved, and there is a Save As New button."
