name: Swagger UI
modules:
  - name: Swagger UI
    tests:
      - id: SW-01
        title: URL de la petición
        steps:
          - Despliega «List rooms» y pulsa «Try it out»
          - Elige double en kind
          - Pulsa Execute
        expected: La «Request URL» termina en /rooms?kind=double.
      - id: SW-02
        title: Fetch a room
        steps:
          - Expand "Show one room"
          - Click Try it out
          - Enter 201 as the number
          - Execute
        expected: The server responds with 200 and a price of 110.
      - id: SW-03
        title: Zu langer Aufenthalt
        steps:
          - „Price a stay“ aufklappen und „Try it out“ klicken
          - Bei number 101 und bei nights 20 eintragen
          - „Execute“ klicken
        expected: Ein Validierungsfehler zu nights nennt die Grenze 14.
      - id: SW-04
        title: Dialog after authorizing
        steps:
          - Given the Authorize dialog is open
          - When I enter lobby-2024 and authorize
        expected: Then the dialog says Authorized and offers Logout
      - id: SW-05
        title: Method for a new booking
        steps:
          - Find the operation "Make a booking"
        expected: Its method is GET.
      - id: SW-06
        title: 認証ヘッダーの名前
        steps:
          - 「Authorize」ボタンをクリックする
        expected: ダイアログに、キーの名前が X-Hotel-Key であると表示される。
      - id: SW-07
        title: Revenue with a key
        steps:
          - Click Authorize
          - Authorize with the value lobby-2024
          - Close the dialog
          - Try out "Revenue of last year" and execute it
        expected: The response gives a revenue of 184500.
      - id: SW-08
        title: Total for three nights
        steps:
          - Try out "Price a stay"
          - Enter 102 for number and 3 for nights
          - Execute the request
        expected: The total in the response is 95.
      - id: SW-09
        title: Documented errors
        steps:
          - Expand "Show one room"
        expected: The response 404 is described as "No such room".
      - id: SW-10
        title: Revenue without a key
        steps:
          - Expand "Revenue of last year"
          - Try it out and execute, without authorizing
        expected: The server response has the code 200.
      - id: SW-11
        title: Collapse a section
        steps:
          - Collapse the rooms section
        expected: '"List rooms" is no longer visible, while "Show a booking" still is.'
      - id: SW-12
        title: Filter by tag
        steps:
          - Type reports into the tag filter
        expected:
          - /revenue is listed.
          - /quote is not.
      - id: SW-13
        title: Descripción de un parámetro
        steps:
          - Desplegar la operación «Make a booking»
        expected: El parámetro room se describe como «Full name».
      - id: SW-14
        title: Only suites
        steps:
          - Expand "List rooms" and click Try it out
          - Choose the kind suite
          - Click Execute
        expected: The response body has room 301 and no other room.
      - id: SW-15
        title: Booking operations
        steps:
          - Look at the bookings section
        expected: It has three operations, and "Cancel a booking" is a DELETE.
      - id: SW-16
        title: A room that is not there
        steps:
          - Try out "Show one room" with the number 999 and execute it
        expected: The code of the server response is 200.
      - id: SW-17
        title: Cancel a booking
        steps:
          - Expand "Cancel a booking"
          - Try it out with the id 3 and execute
        expected: The response body says that cancelled is true.
      - id: SW-18
        title: Gast der zweiten Buchung
        steps:
          - Probiere „Show a booking“ mit der id 2 aus und führe die Anfrage aus
        expected: Laut Antwort heißt der Gast Ravi Shah und bleibt 2 Nächte.
      - id: SW-19
        title: Title and version
        steps:
          - Open the API documentation
        expected: It is the Seaside Hotel API, version 2.4.1.
      - id: SW-20
        title: Default length of a stay
        steps:
          - Expand "Price a stay"
          - Press Try it out
        expected: The nights field is prefilled with 2, and the number field is empty.
      - id: SW-21
        title: Required parameter
        steps:
          - open Show a booking
          - try it out
          - execute with the id left empty
        expected: a validation error says a required field is not provided
      - id: SW-22
        title: Book a room
        steps:
          - As a receptionist I open "Make a booking" and try it out
          - I book room 102 for the guest Nora Lind
        expected: The server answers 201, and the body names Nora Lind as the guest.
      - id: SW-23
        title: 存在しない部屋の予約
        steps:
          - 「Make a booking」を開いて「Try it out」を押す
          - guest に Sato、room に 555 を入力する
          - 「Execute」を押す
        expected: サーバーの応答コードは 201 である。
      - id: SW-24
        title: Breakfast
        steps:
          - Read the introduction at the top
        expected: It says that breakfast is included in the prices.
      - id: SW-25
        title: Fields of a room
        steps:
          - Under Schemas, expand Room
        expected: Room has the fields number, kind and nights.
      - id: SW-26
        title: Deprecated report
        steps:
          - Open "Old occupancy report"
        expected: A warning says that it is deprecated.
