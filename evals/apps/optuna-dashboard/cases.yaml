name: Optuna Dashboard
modules:
  - name: Optuna Dashboard
    tests:
      - id: OD-01
        title: Verantwortliche der Heizstudie
        steps:
          - Die Studie heating-costs öffnen
        expected: Unter „Study User Attributes“ ist Hugo als owner eingetragen.
      - id: OD-02
        title: Delete the old pilot
        steps:
          - Delete the study old-pilot
          - Confirm with Yes
          - Reload the browser page
        expected:
          - old-pilot is no longer listed
          - shelf-layout still is
      - id: OD-03
        title: From the best trial to its details
        steps:
          - As an analyst I open delivery-prices
          - I follow the Details link of the best trial
        expected: I see the details of Trial 1, whose fee is 5.
      - id: OD-04
        title: Details of one trial
        steps:
          - Open delivery-routes and go to its list of trials
          - Select Trial 2
        expected:
          - Its value is 410.
          - The parameter vans is 2.
      - id: OD-05
        title: A study needs a name
        steps:
          - Click Create
          - Leave the name empty
        expected: The Create button of the New Study dialog is disabled.
      - id: OD-06
        title: 暖房費の最良値
        steps:
          - スタディ heating-costs を開く
        expected: Best Trial の値は 530 である。
      - id: OD-07
        title: Suche ohne Treffer
        steps:
          - Gib „raketen“ in das Suchfeld ein
        expected: Es wird keine einzige Studie mehr angezeigt.
      - id: OD-08
        title: Create a study
        steps:
          - Start a new study and call it oven-timing
          - Set its objective to Maximize
          - Give the form a second to catch up, then create the study
        expected: A card for oven-timing appears with the direction MAXIMIZE.
      - id: OD-09
        title: Rename
        steps:
          - Click the rename button of spring-draft
          - Enter spring-final as the new name
          - Wait 1 second
          - Click Rename
        expected: The list has spring-final and no spring-draft.
      - id: OD-10
        title: Name already taken
        steps:
          - Open the dialog for a new study
          - Type bread-baking as the study name
        expected: The dialog warns that this name is already used.
      - id: OD-11
        title: Search narrows the studies
        steps:
          - Type delivery into the study search
        expected: Exactly two studies remain, delivery-prices and delivery-routes.
      - id: OD-12
        title: 新規スタディの既定値
        steps:
          - 「Create」ボタンをクリックする
        expected: 「New Study」ダイアログが開き、Objective 0 は Minimize になっている。
      - id: OD-13
        title: A second objective
        steps:
          - Click Create to open the New Study dialog
          - Press Add
        expected: There are now two objectives, and the Remove button is enabled.
      - id: OD-14
        title: Backing out of a deletion
        steps:
          - Press the delete button of winter-archive
          - Answer No
        expected: winter-archive has been removed from the list.
      - id: OD-15
        title: Best route
        steps:
          - Open delivery-routes
          - Find the Best Trial card
        expected: The best trial used 7 vans and the south depot.
      - id: OD-16
        title: Night deliveries
        steps:
          - Open the study delivery-routes
          - Open its Note page
        expected: The note says that night deliveries are allowed.
      - id: OD-17
        title: Volver al inicio
        steps:
          - Abre el estudio shelf-layout
          - Vuelve a la página principal con el icono de inicio de la barra superior
        expected: Se ve de nuevo la lista de estudios, con bread-baking entre ellos.
      - id: OD-18
        title: Cancelled study
        steps:
          - Click Create
          - Enter the name lunch-queue
          - Click Cancel
        expected: lunch-queue is listed among the studies.
      - id: OD-19
        title: Direction of the price study
        steps:
          - Look at the cards on the start page
        expected: The direction of delivery-prices is MINIMIZE.
      - id: OD-20
        title: Harina de la prueba 1
        steps:
          - Abrir el estudio bread-baking
          - Ir a «Trials (List)»
          - Seleccionar «Trial 1»
        expected: El valor es 84 y el parámetro flour es rye.
      - id: OD-21
        title: Oldest study first
        steps:
          - Switch the sort order to ascending
        expected: bread-baking is the first study, followed by delivery-routes.
      - id: OD-22
        title: Number of trials
        steps:
          - Open the study delivery-prices
          - Switch to Trials (List)
        expected: The study has four trials.
      - id: OD-23
        title: Failed trial is marked
        steps:
          - open bread-baking
          - go to Trials (List)
        expected: Trial 2 is marked Fail and Trial 5 is marked Pruned
      - id: OD-24
        title: Best loaf
        steps:
          - Open the study bread-baking
        expected: The best trial is number 3, with a value of 92.
      - id: OD-25
        title: Default chart options
        steps:
          - Open heating-costs
        expected: '"Log y scale" is unticked, and the X-axis is set to Number.'
      - id: OD-26
        title: Write a study note
        steps:
          - Go to the Note page of shelf-layout
          - Click the pencil to edit the note
          - Type "Milk goes at the back"
        expected: The Markdown Editor holds that text, and offers Save and Close.
