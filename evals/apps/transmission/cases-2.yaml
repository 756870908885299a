name: Transmission
modules:
  - name: Transmission
    tests:
      - id: TM-27
        title: Statistics
        steps:
          - Click the gear at the bottom left
          - Choose Statistics
        expected: A dialog opens with a "Current Session" part and a "Total" part.
      - id: TM-28
        title: Keys for deleting
        steps:
          - Click the gear
          - Open Hotkeys
        expected: The table lists exactly two keys for "Delete selected torrents".
      - id: TM-29
        title: 未ダウンロードの転送
        steps:
          - Weather data.csv を選択する
          - インスペクターを開く
        expected:
          - 状態は Paused である。
          - コメントは Hourly readings である。
      - id: TM-30
        title: File sizes
        steps:
          - Select Bird songs and open the inspector
          - Click the Files tab
        expected: robin.ogg is 3.00 MB in size.
      - id: TM-31
        title: Abandoned rename
        steps:
          - Right-click Weather data.csv, Rename…
          - Type Climate data.csv as the new name
          - Cancel
        expected: The list still has Weather data.csv, and nothing called Climate data.csv.
      - id: TM-32
        title: Trashing data
        steps:
          - Right-click Old logs.tar
          - Choose "Trash Data and Remove From List…"
          - Click Remove in the dialog
        expected:
          - Old logs.tar has gone from the list.
          - Both City maps transfers are still there.
      - id: TM-33
        title: Removal question
        steps:
          - Click on City maps 2024
          - Press the remove button in the toolbar and leave the dialog open
        expected: The dialog asks whether to remove City maps 2023.
      - id: TM-34
        title: Sorting by size
        steps:
          - gear menu > Sort Transfers By > Size
          - look at the list
        expected: Lecture notes.pdf is at the top, Rescue disk.iso at the bottom
      - id: TM-35
        title: Compact view
        steps:
          - Filter for Rescue
          - Click the Compact View button in the footer
        expected:
          - Rescue disk.iso is still listed.
          - The line "12.0 MB of 48.0 MB" is no longer shown.
      - id: TM-36
        title: Ratios of the maps
        steps:
          - type maps in the filter
          - read the rows
        expected: City maps 2023 has uploaded 12.0 MB, ratio 0.50
      - id: TM-37
        title: Cambiar el nombre
        steps:
          - Haz clic derecho en Draft poster.png y elige Rename…
          - Escribe Cartel 2025.png
          - Confirma con el botón Rename
        expected: Cartel 2025.png aparece en la lista y sigue en pausa.
      - id: TM-38
        title: Dateien der neuen Ausgabe
        steps:
          - City maps 2024 markieren
          - Den Inspektor öffnen
          - Zum Reiter Files wechseln
        expected:
          - Neben drei PDF-Dateien gehört auch readme.txt dazu.
          - lisbon.pdf ist vollständig geladen.
      - id: TM-39
        title: Filter in Großbuchstaben
        steps:
          - In das Feld Filter klicken
          - LECTURE eintippen
        expected: Nur Lecture notes.pdf bleibt übrig, und zwar mit einer Ratio von 1.25.
      - id: TM-40
        title: Resume from the context menu
        steps:
          - Given Team photo.jpg is in the list
          - When I right-click it and choose Resume
        expected:
          - Then Team photo.jpg is seeding
          - And City maps 2023 is still paused
      - id: TM-41
        title: Shortcut list
        steps:
          - Open the settings menu in the footer
          - Click "Hotkeys"
        expected: According to the table, c toggles the compact view and t toggles turtle mode.
      - id: TM-42
        title: Comparar el progreso
        steps:
          - Abrir la lista de transferencias
          - Elegir Paused en el desplegable Show
        expected: Rescue disk.iso tiene un porcentaje descargado mayor que City maps 2024.
      - id: TM-43
        title: Downloading view
        steps:
          - Open the app
          - Under Show, pick Downloading
        expected: The list is empty.
      - id: TM-44
        title: Sorting by age
        steps:
          - Open the gear menu
          - Sort Transfers By > Age
        expected: Bird songs is listed above Rescue disk.iso.
      - id: TM-45
        title: 絞り込み後の件数
        steps:
          - フィルター欄をクリックする
          - City と入力する
        expected: 一覧には転送が2件あり、どちらもシード中である。
      - id: TM-46
        title: Set Location dialog
        steps:
          - Right-click "Rescue disk.iso"
          - do: Click "Set Location…"
            expect: The Location field holds a path that ends in /data
          - Press Cancel
        expected: The Set Location dialog is closed.
      - id: TM-47
        title: Filter by extension
        steps:
          - Given all transfers are shown
          - When I type .pdf into the Filter box
        expected: Then Lecture notes.pdf and City maps 2024 are both listed
      - id: TM-48
        title: Closing the inspector
        steps:
          - Select Bird songs
          - do: Click Toggle Inspector
            expect: The comment says who made the recording, namely Lena
          - Click Toggle Inspector again
        expected: The comment "Recorded at dawn by Lena" is no longer visible.
      - id: TM-49
        title: Inspector by keyboard
        steps:
          - Click City maps 2023
          - Press the i key
        expected:
          - The inspector opens for City maps 2023.
          - It is a public torrent, and 6.00 MB have been uploaded.
      - id: TM-50
        title: Removal question for two
        steps:
          - Type maps into the filter
          - Right-click City maps 2023 and choose Select All
          - Click "Remove Selected Torrents" in the toolbar, but do not confirm
        expected: The dialog asks whether to remove 2 transfers.
      - id: TM-51
        title: Paused and filtered
        steps:
          - Set Show to Paused
          - Type 2024 in the Filter box
        expected:
          - Just one transfer is left, City maps 2024.
          - It is half downloaded.
      - id: TM-52
        title: Privacy of the disk image
        steps:
          - Click Lecture notes.pdf and open the inspector
          - Now click Rescue disk.iso in the list
        expected:
          - The inspector is headed Rescue disk.iso.
          - It says that the torrent is private.
