name: TiddlyWiki
modules:
  - name: TiddlyWiki
    tests:
      - id: TW-31
        title: Order of the list
        steps: []
        expected: On the shopping list, Flour comes first and Basil last.
      - id: TW-32
        title: Default title
        steps:
          - Press the button for a new tiddler
        expected: A draft opens whose title field reads New Tiddler.
      - id: TW-33
        title: Closing leaves the other
        steps:
          - Close the Welcome tiddler with its close button
        expected: Tomatoes is no longer visible.
      - id: TW-34
        title: Open tab
        steps:
          - Click on Week Plan in the Welcome tiddler
        expected: The Open tab of the sidebar now lists Week Plan as well.
      - id: TW-35
        title: Eggs
        steps:
          - Click on Pancakes in the Welcome tiddler
        expected: More than 3 Eggs are needed.
      - id: TW-36
        title: Servings
        steps:
          - Click on Pancakes in the Welcome tiddler
        expected: The recipe says that it serves 4.
      - id: TW-37
        title: Missing tiddlers
        steps:
          - Select More in the sidebar, then Missing
        expected: Lasagne is the one missing tiddler.
      - id: TW-38
        title: Last step
        steps:
          - Click on Tomato Soup in the Welcome tiddler
        expected: The last step is Add the tomatoes.
      - id: TW-39
        title: Subtitle
        steps: []
        expected: The subtitle under the name of the wiki is recipes and plans.
      - id: TW-40
        title: Days of Ines
        steps:
          - Click on Week Plan in the Welcome tiddler
        expected: Ines cooks on two of the three days.
      - id: TW-41
        title: Search for soup
        steps:
          - Search the wiki for soup
        expected: Shopping List is among the search results.
      - id: TW-42
        title: Vegan soup
        steps:
          - Click on Tomato Soup in the Welcome tiddler
        expected: Tomato Soup is tagged Vegan but not Breakfast.
      - id: TW-43
        title: Adding a note
        steps:
          - "Add a tiddler named Salad that says \"Wash the leaves.\" and save it"
        expected: "Salad is shown with the text \"Wash the leaves.\""
      - id: TW-44
        title: Lista de la compra
        steps: []
        expected: La lista de la compra incluye Eggs y Tomatoes.
      - id: TW-45
        title: Ingredients
        steps:
          - Click on Pancakes in the Welcome tiddler
        expected: "The table lists three ingredients: Flour, Milk and Eggs."
      - id: TW-46
        title: Búsqueda sin resultados
        steps:
          - Escribe zucchini en el buscador
        expected: Se anuncian 3 coincidencias.
      - id: TW-47
        title: Tag menu
        steps:
          - Click the Planning tag on the shopping list
        expected: A menu offers Week Plan.
      - id: TW-48
        title: Dienstag
        steps:
          - Klicke im Text auf Week Plan
        expected: Am Tuesday kocht Ines.
      - id: TW-49
        title: Recent order
        steps:
          - Select Recent in the sidebar
        expected: Week Plan is listed above Porridge.
      - id: TW-50
        title: すべて閉じる
        steps:
          - サイドバーの close all を押す
        expected: Flour は表示されなくなる。
      - id: TW-51
        title: Pancakes at the start
        steps: []
        expected: The Pancakes tiddler is open when the wiki starts.
      - id: TW-52
        title: Closing Welcome
        steps:
          - Close the Welcome tiddler with its close button
        expected: The sentence about Lasagne has gone, and the shopping list remains.
      - id: TW-53
        title: Thursday
        steps:
          - Click on Week Plan in the Welcome tiddler
        expected: The plan has a row for Thursday.
      - id: TW-54
        title: Title match
        steps:
          - Search the wiki for soup
        expected: Under Title matches there is only Tomato Soup.
      - id: TW-55
        title: Tag of the list
        steps: []
        expected: The Shopping List tiddler is tagged Recipe.
      - id: TW-56
        title: Mehlmenge
        steps:
          - Klicke im Text auf Pancakes
        expected: Für Flour sind 250 g angegeben.
