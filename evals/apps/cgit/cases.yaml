name: cgit
modules:
  - name: cgit
    tests:
      - id: CG-01
        title: Wind calibration
        steps:
          - In the log of logger, open the commit "Fix wind factor"
        expected: The diff of src/wind.py removes the line with 2.25 and adds the line with 2.4.
      - id: CG-02
        title: Owner of the old firmware
        steps:
          - Find logger-legacy on the index page
        expected: It is described as "Retired firmware for the old mast" and its owner is Ines Duarte.
      - id: CG-03
        title: Repository index
        steps:
          - Look at the list of repositories
        expected: There are five repositories, and forecast is owned by Aiko Mori.
      - id: CG-04
        title: Diffstat of the documentation commit
        steps:
          - Open logger
          - Click the commit Document wiring and care
        expected: The diffstat lists docs/care.txt and docs/wiring.txt and reports 2 insertions and 2 deletions.
      - id: CG-05
        title: Search commit messages
        steps:
          - Open logger, then the log tab
          - Search the log messages for Fix
        expected: Two commits are found and Ines Duarte is the author of both.
      - id: CG-06
        title: History of one file
        steps:
          - Open logger > tree > station.conf
          - Click the log tab
        expected: Only three commits are shown, and the oldest is Start the logger.
      - id: CG-07
        title: Descargas de las versiones
        steps:
          - Abre «logger» y pulsa «refs»
        expected: La etiqueta «v1.1» aparece antes que «v1.0» y ofrece la descarga «logger-1.1.tar.gz».
      - id: CG-08
        title: Log of a feature branch
        steps:
          - Go to logger and pick solar in the branch drop-down
          - Open the log
        expected: Track solar charge by Tom Becker is at the top.
      - id: CG-09
        title: Repository without commits
        steps:
          - Open webcam
        expected: The page says that the repository seems to be empty.
      - id: CG-10
        title: Reason for a change
        steps:
          - I want to know why the sampling rate changed, so I open logger, go to the log and click on Sample twice as often
        expected: The commit message explains that gusts were missed, and station.conf is the only file changed.
      - id: CG-11
        title: Erster Commit im Dashboard
        steps:
          - Das Repository „dashboard“ öffnen
          - Auf „log“ klicken
        expected: Der Commit „Draw the first chart“ hat den Autor Tom Becker.
      - id: CG-12
        title: Current settings
        steps:
          - Browse the tree of logger and view station.conf
        expected: The interval is 30 and retries is 5.
      - id: CG-13
        title: Expanded log
        steps:
          - Open the log of logger
          - Click Expand
        expected: The text "The battery still lasts nine days." is visible and the link now reads Collapse.
      - id: CG-14
        title: ファイルサイズ
        steps:
          - 「logger」を開く
          - 「tree」をクリックする
        expected: 「README」の「Size」は 41 である。
      - id: CG-15
        title: Verkabelung nachlesen
        steps:
          - Das Repository „logger“ öffnen
          - Unter „tree“ den Ordner „docs“ und darin „wiring.txt“ öffnen
        expected: Die Datei enthält „Red goes to pin 4, black to pin 6.“
      - id: CG-16
        title: Settings on the stable branch
        steps:
          - Open logger
          - Switch to the branch stable
          - Open station.conf from the tree
        expected:
          - The file says interval = 60
          - The file says retries = 5
      - id: CG-17
        title: 最新のコミット
        steps:
          - 「logger」を開く
          - 「commit」タブをクリックする
        expected: コミットメッセージは「Fix lost samples」で、差分に「+retries = 5」がある。
      - id: CG-18
        title: Release tag
        steps:
          - Open logger and go to refs
          - Open the tag v1.0
        expected: It was tagged by Tom Becker with the message "First field release".
      - id: CG-19
        title: Commits by one person
        steps:
          - Given I am on the log page of the logger repository
          - When I choose author as the search type and search for Aiko
        expected: Then three commits are listed, all by Aiko Mori
      - id: CG-20
        title: Search covers descriptions
        steps:
          - Search the repositories for wind
        expected: dashboard is the only repository found.
      - id: CG-21
        title: Sort by name
        steps:
          - Click the Name column heading
        expected: The repositories run dashboard, forecast, logger, logger-legacy, webcam.
      - id: CG-22
        title: Branch heads
        steps:
          - Open the refs page of logger
        expected:
          - The branches are main, solar and stable
          - The latest commit message on stable is Remove serial console
      - id: CG-23
        title: Archivo en la rama estable
        steps:
          - Abre el repositorio «logger»
          - Cambia a la rama «stable»
          - Entra en «tree» y luego en «src»
        expected: Hay tres archivos y uno de ellos es «serial.py».
      - id: CG-24
        title: Nothing about snow
        steps:
          - Type snow into the search box
          - Click search
        expected: "\"No repositories found\" is shown"
      - id: CG-25
        title: Newest commits
        steps:
          - Open the logger repository
          - Go to its log
        expected: The newest commit is Fix lost samples, directly followed by Remove serial console.
      - id: CG-26
        title: Removed file is gone
        steps:
          - Open the logger repository
          - Click tree
          - Click src
        expected:
          - rain.py and wind.py are listed
          - serial.py is not
