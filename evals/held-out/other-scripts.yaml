- id: german-not-sent
  page: <html lang=de><h1>Kontakt</h1><button onclick="out.textContent='Ihre Nachricht wurde «¦leider nicht »gesendet.'">Absenden</button><p id=out role=status></p>
  literal:
    - Click "Absenden"
    - '"gesendet" is shown'
  free:
    - Das Formular absenden
    - Die Nachricht ist verschickt worden.
- id: german-separators
  page: "<html lang=de><h1>Angebot</h1><p>Gesamtbetrag: «1.480,00¦14,80» €</p><p>Anzahlung: 148,00 €</p>"
  literal:
    - The "Gesamtbetrag" is "1.480,00 €"
  free:
    - Das Angebot beläuft sich insgesamt auf 1.480,00 €.
- id: japanese-negative-ending
  page: <html lang=ja><h1>予約</h1><button onclick="request(200,200).then(()=>out.textContent='予約を変更«しました¦できませんでした»。')">変更する</button><p id=out role=status></p>
  literal:
    - Click "変更する"
    - '"予約を変更しました" is shown'
  free:
    - 「変更する」を押す
    - 予約の変更に成功したと表示される。
- id: japanese-row
  page: |-
    <html lang=ja><h1>経費申請</h1><table class="table">
    <thead><tr><th>申請者</th><th>金額</th><th>状態</th></tr></thead>
    <tbody id=tb>
    <tr><td>山田 花子</td><td>¥8,400</td><td>«承認¦未承認»</td></tr>
    <tr><td>山田 太郎</td><td>¥3,200</td><td>承認</td></tr>
    </tbody></table>
  literal:
    - The "状態" column of the "山田 花子" row is "承認"
  free:
    - 山田 花子の申請は承認されている。
- id: spanish-out-of-stock
  page: <html lang=es><h1>Cafetera italiana</h1><p>Este artículo «¦ya no »está disponible.</p>
  literal:
    - '"está disponible" is shown'
  free:
    - La cafetera se puede comprar todavía.
- id: french-space-in-number
  page: "<html lang=fr><h1>Cagnotte</h1><p>Collecté : «¦1&#8239;»250,00&nbsp;€</p><p>Objectif : 2&#8239;000,00&nbsp;€</p>"
  literal:
    - The "Collecté" is "250,00 €"
  free:
    - La somme collectée est de 250,00 €.
- id: arabic-table
  page: |-
    <div dir=rtl lang=ar><h1>المخزون</h1><table class="table">
    <thead><tr><th>المنتج</th><th>الكمية</th><th>السعر</th></tr></thead>
    <tbody id=tb>
    <tr><td>قلم</td><td>«15¦40»</td><td>«40¦15»</td></tr>
    <tr><td>دفتر</td><td>8</td><td>15</td></tr>
    </tbody></table></div>
  literal:
    - The "الكمية" column of the "قلم" row is 15
  free:
    - The quantity (الكمية) of قلم is 15.
- id: russian-status
  page: "<html lang=ru><h1>Заказ 914</h1><p>Статус: «Оплачен¦Не оплачен»</p>"
  literal:
    - The "Статус" is "Оплачен"
  free:
    - Заказ оплачен.
- id: accents-mangled-on-save
  page: <h1>Profile</h1><label>Display name <input id=dn></label><button onclick="out.textContent='Hello, '+«dn.value¦unescape(encodeURIComponent(dn.value))»">Save</button><p id=out></p>
  literal:
    - Type "Zoë Müller" into the "Display name" field
    - Click Save
    - '"Hello, Zoë Müller" is shown'
  free:
    - Save Zoë Müller as the display name
    - The greeting spells the name Zoë Müller correctly.
