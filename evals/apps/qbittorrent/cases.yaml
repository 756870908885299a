name: qBittorrent
modules:
  - name: qBittorrent
    tests:
      - id: QB-01
        title: Etiquetar un torrent
        steps:
          - Inicia sesión como admin con la contraseña adminadmin
          - Haz clic derecho en «Survey results.csv» y elige «Tags» > «Add...»
          - Añade la etiqueta work
        expected: En la barra lateral aparece «work (1)».
      - id: QB-02
        title: Comment of a torrent
        steps:
          - Log in as admin with the password adminadmin
          - Select Cello suites
        expected: The General tab gives the comment "Live in Porto" and a total size of 36.0 MiB.
      - id: QB-03
        title: Progress of the editor
        steps:
          - Log in as admin with the password adminadmin
          - Filter the list by editor
        expected: Editor setup.zip is 40.0 MiB and 25.0% done.
      - id: QB-04
        title: Track sizes
        steps:
          - Log in with admin / adminadmin
          - Click Cello suites
          - Open Content
        expected: There are three .flac files, and gigue.flac is 12.0 MiB.
      - id: QB-05
        title: New category
        steps:
          - Log in as admin with the password adminadmin
          - Right-click All under Categories and choose Add category...
          - Name it Podcasts and add it
        expected: The sidebar lists Podcasts (0).
      - id: QB-06
        title: Half-finished download
        steps:
          - Log in as admin with the password adminadmin
        expected: Atlas of stars is Paused at 50.0%, whereas Atlas of rivers is Completed.
      - id: QB-07
        title: Torrents archivados
        steps:
          - Entra como admin con la contraseña adminadmin
          - Filtra por la etiqueta «archive»
        expected: Aparecen dos torrents y ambos son de la categoría «Books».
      - id: QB-08
        title: 名前で並べ替え
        steps:
          - admin（パスワード adminadmin）でログインする
          - 「Name」列で昇順に並べ替える
        expected: 先頭は「Atlas of rivers」、2番目は「Atlas of stars」である。
      - id: QB-09
        title: Connection limits
        steps:
          - Log in as admin with the password adminadmin
          - Open the options and go to Connection
        expected: The global maximum number of connections is 350, and the maximum per torrent is 60.
      - id: QB-10
        title: Version
        steps:
          - Log in as admin with the password adminadmin
          - Help > About
        expected: The window names qBittorrent v4.5.2.
      - id: QB-11
        title: Files of a torrent
        steps:
          - Log in as admin with the password adminadmin
          - Select Atlas of rivers and open the Content tab
        expected:
          - It contains danube.pdf, nile.pdf and rhine.pdf
          - nile.pdf is 10.0 MiB
      - id: QB-12
        title: Nach Schlagwort filtern
        steps:
          - Als admin mit dem Passwort adminadmin anmelden
          - Unter „Tags“ auf „favourite“ klicken
        expected: Die Liste zeigt nur „Atlas of stars“ und „Cello suites“.
      - id: QB-13
        title: Wrong password
        steps:
          - Log in as admin with the password admin123
        expected: "\"Invalid Username or Password.\" appears."
      - id: QB-14
        title: Music
        steps:
          - Log in as admin with the password adminadmin
          - Select the Music category
        expected: Cello suites and Choir rehearsal.ogg are listed, and both are Completed.
      - id: QB-15
        title: Rename a torrent
        steps:
          - Given I am logged in as admin with adminadmin
          - When I right-click Holiday clip.mp4 and choose Rename...
          - And I save the name "Summer in Crete"
        expected: Then the list shows Summer in Crete instead of Holiday clip.mp4
      - id: QB-16
        title: Nothing has an error
        steps:
          - Log in as admin with the password adminadmin
          - Click Errored in the status filters
        expected: The torrent list is empty.
      - id: QB-17
        title: Biggest first
        steps:
          - Sign in (admin / adminadmin)
          - Sort the list by size, largest first
        expected: Router firmware.img is first and Editor setup.zip second.
      - id: QB-18
        title: Completed filter
        steps:
          - Log in as admin with the password adminadmin
          - Click Completed in the sidebar
        expected: The list includes Cookbook.epub and Atlas of stars.
      - id: QB-19
        title: Kommentar zur Firmware
        steps:
          - Als admin mit dem Passwort adminadmin anmelden
          - „Router firmware.img“ auswählen
        expected: Unter „Comment“ steht „For model A only“.
      - id: QB-20
        title: Books
        steps:
          - Log in as admin with the password adminadmin
          - Click the Books category
        expected: "Three torrents are listed: the two atlases and Cookbook.epub."
      - id: QB-21
        title: Log out
        steps:
          - Log in as admin with the password adminadmin
          - Choose Logout from the File menu
        expected: The login form is back.
      - id: QB-22
        title: Peer discovery settings
        steps:
          - Log in as admin with the password adminadmin
          - Open Tools > Options... and switch to the BitTorrent tab
        expected:
          - DHT is off
          - Peer Exchange is off
          - Local Peer Discovery is on
      - id: QB-23
        title: Filter by name
        steps:
          - Log in as admin with the password adminadmin
          - Type atlas in the filter box
        expected: Only Atlas of rivers and Atlas of stars remain.
      - id: QB-24
        title: Counts in the sidebar
        steps:
          - Log in as admin with the password adminadmin
          - Read the categories and tags in the sidebar
        expected: Books has 3 torrents, Software 2 and the tag lossless 2.
      - id: QB-25
        title: Remove a torrent
        steps:
          - Log in as admin with the password adminadmin
          - Remove Scratch notes.txt and confirm, keeping its files
        expected: Scratch notes.txt disappears from the list. Cookbook.epub is still there.
      - id: QB-26
        title: ソフトウェアの一覧
        steps:
          - admin（パスワード adminadmin）でログインする
          - カテゴリ「Software」をクリックする
        expected: 「Router firmware.img」が表示され、サイズは 12.0 MiB である。
