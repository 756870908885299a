name: Transmission
modules:
  - name: Transmission
    tests:
      - id: TM-01
        title: ファイルの数
        steps:
          - City maps 2023 を選択する
          - インスペクターを開く
          - Files タブに切り替える
        expected: このトレントには PDF ファイルが3つ含まれている。
      - id: TM-02
        title: Removing a transfer
        steps:
          - Select Old logs.tar
          - Click the remove button in the toolbar
          - Confirm with Remove
        expected:
          - Old logs.tar is no longer listed.
          - Rescue disk.iso is still there.
      - id: TM-03
        title: Warning before trashing
        steps:
          - Right-click on Team photo.jpg
          - Pick "Trash Data and Remove From List…", but do not confirm
        expected: The dialog assures me that the downloaded data will be kept.
      - id: TM-04
        title: Progress of the maps
        steps:
          - filter by City
          - look at the 2023 edition
        expected: City maps 2023 is 50% downloaded
      - id: TM-05
        title: Upload dialog
        steps:
          - Click the Open Torrent button at the far left of the toolbar
          - Leave everything as it is
        expected:
          - The "Upload Torrent Files" dialog is showing.
          - The URL field is empty and "Start when added" is ticked.
      - id: TM-06
        title: Upload volume
        steps:
          - Click on "Bird songs"
          - Click "Toggle Inspector"
        expected: In the inspector, Uploaded is 6.00 MB.
      - id: TM-07
        title: Quitar el filtro
        steps:
          - Escribir bird en el campo Filter
          - Borrar el texto del campo con la tecla de retroceso
        expected: Rescue disk.iso vuelve a aparecer en la lista, y Bird songs sigue ahí.
      - id: TM-08
        title: Files of a torrent
        steps:
          - Select Bird songs
          - Open the inspector
          - Go to its Files tab
        expected: The torrent consists of blackbird.ogg, robin.ogg and wren.ogg, and all three are 100% complete.
      - id: TM-09
        title: About box
        steps:
          - Open the settings menu in the footer
          - Click About
        expected: A dialog opens and names version 3.00 of Transmission.
      - id: TM-10
        title: Two filters together
        steps:
          - Show only the transfers that are Seeding
          - Then also type maps into the filter box
        expected:
          - No transfer is listed.
          - The count reads 0 Transfers.
      - id: TM-11
        title: Renaming
        steps:
          - Right-click Draft poster.png and choose Rename…
          - Enter Final poster.png as the new name
          - Click Rename
        expected: The list has Final poster.png, and no Draft poster.png.
      - id: TM-12
        title: Paused view
        steps:
          - Given the list of transfers
          - When I choose "Paused" under "Show"
        expected: Then both Rescue disk.iso and Lecture notes.pdf are in the list
      - id: TM-13
        title: Progress of the disk image
        steps:
          - Open the app
          - Filter the list for iso
        expected: Rescue disk.iso is paused, with 12.0 MB of its 48.0 MB downloaded.
      - id: TM-14
        title: Keyboard help
        steps:
          - gear menu
          - Hotkeys
        expected: The table gives p as the key for resuming the selected torrents.
      - id: TM-15
        title: Reversed order
        steps:
          - Click the gear in the footer
          - Go to "Sort Transfers By" and click "Reverse Sort Order"
        expected: City maps 2023 is listed above City maps 2024.
      - id: TM-16
        title: Inspector details
        steps:
          - Select Lecture notes.pdf
          - Open the inspector with the blue i button
        expected:
          - The inspector shows that the torrent is private.
          - Its comment is "Autumn term".
      - id: TM-17
        title: Filter by name
        steps:
          - Click in the Filter box
          - Type maps
        expected:
          - Only City maps 2023 and City maps 2024 are listed.
          - The counter says 2 transfers.
      - id: TM-18
        title: Name im Umbenennen-Dialog
        steps:
          - Klicke mit der rechten Maustaste auf Rescue disk.iso
          - Wähle „Rename…“
        expected: Ein Dialog öffnet sich, und im Namensfeld steht bereits Rescue disk.iso.
      - id: TM-19
        title: Verhältnis im Vergleich
        steps:
          - Die Übertragungsliste öffnen
          - Bei „Show“ den Eintrag „Seeding“ wählen
        expected: Bird songs hat eine höhere Ratio als Lecture notes.pdf.
      - id: TM-20
        title: インスペクターの切り替え
        steps:
          - Bird songs をクリックしてインスペクターを開く
          - 続けて一覧の Rescue disk.iso をクリックする
        expected:
          - インスペクターの見出しが Rescue disk.iso に変わる。
          - コメントは「Boots on most laptops」である。
      - id: TM-21
        title: Comentario de un torrent
        steps:
          - Selecciona City maps 2023
          - Abre el inspector
        expected: El estado es Paused y el comentario dice "Now with Kyoto".
      - id: TM-22
        title: Sorting by ratio
        steps:
          - Open the settings menu (the gear at the bottom left)
          - Under Sort Transfers By, choose Ratio
        expected: Bird songs is first, followed by Lecture notes.pdf and then City maps 2023.
      - id: TM-23
        title: Resuming a download
        steps:
          - Select Weather data.csv
          - Start it with the "Start Selected Torrents" button
        expected:
          - Weather data.csv is no longer paused.
          - Rescue disk.iso stays paused.
      - id: TM-24
        title: Seeding view
        steps:
          - Open the transfer list
          - Set the Show dropdown to Seeding
        expected: Bird songs and Lecture notes.pdf are the only transfers shown.
      - id: TM-25
        title: Progress per file
        steps:
          - Select City maps 2024 and open the inspector
          - Switch to the Files tab
        expected: lisbon.pdf and vienna.pdf are both fully downloaded.
      - id: TM-26
        title: Changing my mind about a removal
        steps:
          - Click Team photo.jpg
          - do: Hit "Remove Selected Torrents" in the toolbar
            expect: A dialog asks whether to remove Team photo.jpg
          - Cancel it
        expected: The dialog is gone and Team photo.jpg is still in the list.
