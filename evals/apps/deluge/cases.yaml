name: Deluge
modules:
  - name: Deluge
    tests:
      - id: DE-01
        title: Pause from the context menu
        steps:
          - Sign in (password deluge-2024)
          - Right-click Recipe cards and choose Pause
        expected: Its progress reads Paused 100.00%.
      - id: DE-02
        title: Half-open limit is saved
        steps:
          - Sign in (password deluge-2024)
          - In Preferences, under Bandwidth, set Maximum Half-Open Connections to 35 and click OK
          - Open the Bandwidth preferences again
        expected: Maximum Half-Open Connections is 35.
      - id: DE-03
        title: Global limits
        steps:
          - Sign in (password deluge-2024)
          - Open Preferences and go to Bandwidth
        expected: Under Global Bandwidth Usage, Maximum Connections is 150 and Maximum Upload Slots is 6.
      - id: DE-04
        title: A running download
        steps:
          - Sign in (password deluge-2024)
        expected: Lecture videos is listed with the size 6.0 MiB and is Downloading at 0.00%.
      - id: DE-05
        title: 潮見表の進捗
        steps:
          - パスワード deluge-2024 でログインする
          - 一覧で「Tide tables」を確認する
        expected: サイズは 96.0 KiB で、進捗は「Paused 0.00%」である。
      - id: DE-06
        title: Options of a torrent
        steps:
          - Sign in (password deluge-2024)
          - Select City maps 2023 and open the Options tab below the list
        expected:
          - Private is ticked
          - Auto Managed is ticked
      - id: DE-07
        title: This year's maps
        steps:
          - Sign in (password deluge-2024)
          - Find City maps 2024 in the list
        expected: It is 1.5 MiB in size and Seeding.
      - id: DE-08
        title: Think better of removing
        steps:
          - Sign in (password deluge-2024)
          - Select Old newsletters and click Remove
          - When asked whether I am sure, I change my mind and click Cancel
        expected: The dialog is closed and Old newsletters is still in the list.
      - id: DE-09
        title: Piece count
        steps:
          - Log in with the password deluge-2024
          - Click Lecture videos
          - Look at the Status tab
        expected: It has 192 pieces of 32.0 KiB.
      - id: DE-10
        title: Alphabetical order
        steps:
          - Sign in (password deluge-2024)
          - Sort the torrents by name, ascending
        expected: Bird songs comes first, and Lecture videos comes before Font pack.
      - id: DE-11
        title: Archivos de las clases
        steps:
          - Inicia sesión con la contraseña deluge-2024
          - Selecciona «Lecture videos»
          - Abre la pestaña «Files»
        expected: Aparecen «week1.mp4» con 4.0 MiB y «week2.mp4» con 2.0 MiB.
      - id: DE-12
        title: Downloading filter
        steps:
          - Sign in (password deluge-2024)
          - Click Downloading under States
        expected: Lecture videos is the only torrent in the list.
      - id: DE-13
        title: Paused filter
        steps:
          - Log in with the password deluge-2024
          - Filter the list by the state Paused
        expected: Tide tables, Old newsletters and Bird songs are all listed.
      - id: DE-14
        title: Abmelden
        steps:
          - Mit dem Passwort deluge-2024 anmelden
          - Auf „Logout“ klicken
        expected: Das Fenster „Login“ fragt wieder nach dem Passwort.
      - id: DE-15
        title: Wrong password
        steps:
          - Enter the password deluge and click Login
        expected: A "Login Failed" message says that the password is incorrect.
      - id: DE-16
        title: Daemon connection
        steps:
          - Sign in (password deluge-2024)
          - Open the Connection Manager
        expected: One host is listed, with the status Connected and the version 2.0.2.
      - id: DE-17
        title: Smallest first
        steps:
          - Sign in (password deluge-2024)
          - Click the Size column heading once
        expected: Tide tables is at the top and Lecture videos at the bottom.
      - id: DE-18
        title: Sin descubrimiento de pares
        steps:
          - Inicia sesión con la contraseña deluge-2024
          - Abre «Preferences» y entra en «Network»
        expected: Las casillas «UPnP» y «DHT» están desmarcadas.
      - id: DE-19
        title: Remove a torrent
        steps:
          - Sign in (password deluge-2024)
          - Remove the torrent Scanned letters, keeping its data
        expected: Scanned letters is no longer listed.
      - id: DE-20
        title: Größe der alten Karten
        steps:
          - Mit dem Passwort deluge-2024 anmelden
          - „City maps 2023“ auswählen und den Reiter „Details“ öffnen
        expected: „Total Files“ ist 2 und „Total Size“ ist 640.0 KiB.
      - id: DE-21
        title: File sizes
        steps:
          - Sign in (password deluge-2024)
          - Select Bird songs and look at its files
        expected: There are three .ogg files, and robin.ogg is 140.0 KiB.
      - id: DE-22
        title: Resume a finished torrent
        steps:
          - Sign in (password deluge-2024)
          - Select Font pack
          - Click Resume in the toolbar
        expected: Font pack changes to Seeding.
      - id: DE-23
        title: Seeding filter
        steps:
          - Given I have logged in with the password deluge-2024
          - When I choose Seeding in the sidebar
        expected:
          - Then City maps 2023 is listed
          - And City maps 2024 is not
      - id: DE-24
        title: Torrent details
        steps:
          - Sign in (password deluge-2024)
          - Select Bird songs
          - Open the Details tab
        expected: Total Files is 3 and the comment is "Library copy of Bird songs".
      - id: DE-25
        title: Queue limits
        steps:
          - Sign in (password deluge-2024)
          - Preferences > Queue
        expected: Active Torrents allows 12 in total, 7 downloading and 4 seeding.
      - id: DE-26
        title: 追加ダイアログ
        steps:
          - パスワード deluge-2024 でログインする
          - ツールバーの「Add」をクリックする
        expected: 「Add Torrents」ウィンドウが開き、「File」と「Url」のボタンがある。
