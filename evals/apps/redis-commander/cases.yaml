name: Redis Commander
modules:
  - name: Redis Commander
    tests:
      - id: RC-01
        title: Create a key
        steps:
          - Select the cinema connection
          - Add a new string key named welcome with the value "Doors open at six"
          - Open the key welcome in the tree
        expected: It is of type string and holds "Doors open at six".
      - id: RC-02
        title: ストリームの表示
        steps:
          - 「cinema」の「log」フォルダーにある「doors」を開く
        expected: 種類は「Stream」で、エントリーは2件である。
      - id: RC-03
        title: Film 103
        steps:
          - Open the key film:103
        expected: The title is North Wind, the director Mei Tanaka and the rating 15.
      - id: RC-04
        title: Add a field
        steps:
          - Open member:ana
          - Click "Add New Field..."
          - Enter the field city with the value Porto and save
        expected: member:ana now has city = Porto, and the tier is still gold.
      - id: RC-05
        title: Server information
        steps:
          - Click the cinema connection in the tree
        expected: A table of server details appears, in which the Redis mode is standalone.
      - id: RC-06
        title: Read a hash
        steps:
          - In the cinema tree, expand film and click 102
        expected: It is a Hash with the title Paper Moons, directed by Raul Vega, 96 minutes long.
      - id: RC-07
        title: Change a string
        steps:
          - Open the key motd
          - Replace the value with "Phones off, please" and save
          - Click the key visitors, then motd again
        expected: The value is "Phones off, please".
      - id: RC-08
        title: Hora de apertura
        steps:
          - Despliega «cinema» y la carpeta «config»
          - Haz clic en «opening»
        expected: El valor de «config:opening» es 23:30.
      - id: RC-09
        title: Delete a branch
        steps:
          - Select the tmp folder in the cinema tree
          - Delete the whole branch, confirming when asked
        expected: The tree has no tmp folder any more; the staff folder is still there.
      - id: RC-10
        title: Seniorenpreis
        steps:
          - Den Schlüssel „price:senior“ öffnen
        expected: Der Typ ist „string“ und der Wert 9.05.
      - id: RC-11
        title: リストの末尾に追加
        steps:
          - 「queue:cleaning」を開く
          - 「Add New Value...」で「Balcony」をリストの末尾に追加する
        expected: リストは「Screen 2」「Foyer」「Balcony」の順になる。
      - id: RC-12
        title: A key that expires
        steps:
          - Open hold:seat-14
        expected: Its value is ana and its TTL is a positive number.
      - id: RC-13
        title: Edit points
        steps:
          - Open member:ben
          - Double-click the points row
          - Change the value to 230 and save
        expected: Ben Ward has 230 points and the tier gold.
      - id: RC-14
        title: Counting from the console
        steps:
          - Run the command SCARD staff:projection in the command line at the bottom of the page
        expected: The reply is 3.
      - id: RC-15
        title: Cerrar sin guardar
        steps:
          - Abre la clave «member:cleo»
          - Pulsa «Add New Field...» y escribe «phone» como nombre del campo
          - Cierra el diálogo con «Close»
        expected: "La clave sigue teniendo solo tres campos: name, tier y points."
      - id: RC-16
        title: Console
        steps:
          - Type GET price:adult at the redis> prompt at the bottom and press Enter
        expected: The console answers 12.50.
      - id: RC-17
        title: Trailer order
        steps:
          - Expand cinema, then queue
          - Select trailers
        expected: The list has 4 items, and Red Harbour comes before North Star.
      - id: RC-18
        title: New entry in a sorted set
        steps:
          - Open chart:snacks
          - Add the member pretzel with the score 60
        expected: There are three members, and pretzel is in the last row, below nachos.
      - id: RC-19
        title: Key header
        steps:
          - Open the key chart:week
        expected:
          - The key is given as chart:week
          - TTL is -1
          - The type is List, with 4 items
      - id: RC-20
        title: Folders count their keys
        steps:
          - Expand the cinema connection
        expected: The film folder shows 4 keys and the price folder 3.
      - id: RC-21
        title: Weekly chart
        steps:
          - Open chart:week under the cinema connection
        expected: Paper Moons has the highest score, 455, and North Star the lowest.
      - id: RC-22
        title: Remove a list item
        steps:
          - Open the list queue:refunds
          - Double-click R-21 and remove it
        expected: R-17 and R-25 are all that is left in the list.
      - id: RC-23
        title: Delete a key
        steps:
          - Open promo:spring
          - Click Delete Key and accept the confirmation
          - Expand the promo folder again if it has closed
        expected: The promo folder holds summer and winter, but not spring.
      - id: RC-24
        title: Schlüssel im Ordner
        steps:
          - Die Verbindung „cinema“ aufklappen
          - Den Ordner „config“ aufklappen
        expected: Er enthält genau banner, closing, currency, opening und screens.
      - id: RC-25
        title: Who is an usher
        steps:
          - Given the cinema connection is expanded
          - When I open the set staff:ushers
        expected: Then its three members are lena, marco and sofia
      - id: RC-26
        title: Add to a set
        steps:
          - Add the member noor to the set staff:bar
        expected: "The set has 3 members: marco, sofia and noor, in any order."
