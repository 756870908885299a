name: TiddlyWiki
modules:
  - name: TiddlyWiki
    tests:
      - id: TW-01
        title: Search
        steps:
          - Type soup into the search box in the sidebar
        expected: 3 matches are reported, including Tomato Soup and Week Plan.
      - id: TW-02
        title: Week plan
        steps:
          - Look at the Week Plan
        expected: On Tuesday, Jon cooks Tomato Soup.
      - id: TW-03
        title: Tags of a recipe
        steps:
          - Bring up the Pancakes tiddler from the welcome text
        expected: Pancakes is tagged Breakfast and Recipe.
      - id: TW-04
        title: Recent changes
        steps:
          - Switch to the Recent tab of the sidebar
        expected: The most recently changed tiddler, at the top, is Porridge.
      - id: TW-05
        title: All tags
        steps:
          - Switch to the More tab of the sidebar
        expected: The tags Breakfast, Planning, Recipe and Vegan are offered.
      - id: TW-06
        title: 材料の確認
        steps:
          - Pancakes のリンクを開く
        expected: 材料の表に Eggs は載っていない。
      - id: TW-07
        title: Missing tiddler
        steps:
          - Follow the link to Lasagne
        expected: A note says that the tiddler is missing.
      - id: TW-08
        title: New tiddler
        steps:
          - Create a new tiddler
          - "Title it Risotto and write \"Stir all the time.\" as its text"
          - Confirm the changes
        expected: "A tiddler called Risotto is open and reads \"Stir all the time.\""
      - id: TW-09
        title: Missing list
        steps:
          - Switch to the More tab of the sidebar
          - Pick Missing
        expected: No tiddler is listed as missing.
      - id: TW-10
        title: Shopping list
        steps: []
        expected: The shopping list has four items, and Basil is one of them.
      - id: TW-11
        title: 検索
        steps:
          - サイドバーの検索欄に soup と入力する
        expected: 検索結果に Tomato Soup が含まれる。
      - id: TW-12
        title: Tags of the soup
        steps:
          - Bring up Pancakes from the welcome text
          - Bring up Tomato Soup from the welcome text
        expected: Tomato Soup carries the tag Breakfast.
      - id: TW-13
        title: Search without results
        steps:
          - Type zucchini into the search box in the sidebar
        expected: The search says there are no results.
      - id: TW-14
        title: Cook on Wednesday
        steps:
          - Look at the Week Plan
        expected: Jon is the cook on Wednesday.
      - id: TW-15
        title: Steps of the soup
        steps:
          - Bring up Tomato Soup from the welcome text
        expected: "The instructions come in this order: Chop the onions, Add the tomatoes, Simmer and blend."
      - id: TW-16
        title: Einkaufsliste
        steps: []
        expected: Auf der Einkaufsliste stehen genau 5 Einträge.
      - id: TW-17
        title: Amount of flour
        steps:
          - Follow the link to Pancakes
        expected: The amount of Flour is 500 g.
      - id: TW-18
        title: Start page
        steps: []
        expected: The wiki is called Kitchen Notes and opens with Welcome and Shopping List.
      - id: TW-19
        title: Close all
        steps:
          - Use close all in the sidebar
        expected: Neither Welcome nor Shopping List is open any more.
      - id: TW-20
        title: Cream in the soup
        steps:
          - Bring up Tomato Soup from the welcome text
        expected: The recipe tells you to add cream.
      - id: TW-21
        title: Deleting
        steps:
          - Edit the Shopping List tiddler
          - Delete it and accept the confirmation
        expected: Shopping List no longer appears anywhere.
      - id: TW-22
        title: Milk on the list
        steps: []
        expected: Milk is on the shopping list.
      - id: TW-23
        title: Receta de sopa
        steps:
          - Abre el enlace Tomato Soup
        expected: La receta tiene tres pasos y el primero es Chop the onions.
      - id: TW-24
        title: Wochenplan
        steps:
          - Öffne den Link Week Plan
        expected: Am Monday gibt es Porridge.
      - id: TW-25
        title: Recipe amounts
        steps:
          - Follow the link to Pancakes
        expected: The recipe calls for 500 ml of Milk and 3 Eggs.
      - id: TW-26
        title: Closing
        steps:
          - Close the Shopping List tiddler
        expected: The Basil entry is gone, but the Welcome tiddler is still there.
