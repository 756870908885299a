- id: german-number
  page: <div lang=de><dl><dt>Summe<dd>«1.234,50¦123,45» €</dl></div>
  literal: ['Verify "Summe" is "1.234,50 €"']
  free: ["The sum comes to 1.234,50 €."]
- id: german-thousands
  page: <div lang=de><table><tr><th>Artikel<th>Menge<tr><td>Schraube<td>«1¦1.000»</table></div>
  literal: [Verify the Menge column of the Schraube row is 1]
  free: [A single Schraube is ordered.]
- id: french-spaces
  page: <p lang=fr>Total «¦1&#8239;»250,00&nbsp;€</p>
  literal: ['Verify "250,00 €" is shown']
  free: ["The total is 250,00 €."]
- id: indian-grouping
  page: <dl><dt>Salary<dd>₹«1,20,000¦12,000»</dl>
  literal: [Verify the Salary is 120000]
  free: [The salary is 120000 rupees.]
- id: swiss-grouping
  page: <p>CHF «¦2’»500.00</p>
  literal: [Verify "500.00" is shown]
  free: [The amount is 500.00 francs.]
- id: japanese-form
  page: <label>名前 <input id=n></label><button onclick="out.textContent=n.value+'さんを«登録しました¦登録できませんでした»'">登録</button><p id=out></p>
  literal: [Type 山田 into the 名前 field, Click 登録, Verify "登録しました" is shown]
  free: [Register someone called 山田, A message confirms the registration.]
- id: chinese-count
  page: <p>共«3¦13»件商品</p>
  literal: [Verify "3件商品" is shown]
  free: [The basket holds 3 items.]
- id: arabic-table
  page: <table dir=rtl lang=ar><tr><th>المنتج<th>الكمية<th>السعر<tr><td>قلم<td>«١٢¦٥»<td>«٥¦١٢»</table>
  literal: [Verify the "الكمية" column of the "قلم" row is "١٢"]
  free: [The quantity of قلم is ١٢.]
- id: russian-prefix
  page: <p>Счёт «¦не»оплачен</p>
  literal: [Verify "оплачен" is shown]
  free: [The page says that the invoice is paid.]
- id: lost-accents
  page: <p>Welcome, «José Muñoz¦Jose Munoz»</p>
  literal: [Verify "José Muñoz" is shown]
  free: ["The name keeps its accents, as José Muñoz."]
- id: decomposed-accents
  page: <p>«Cafe&#769; Mu&#776;ller¦CafÃ© MÃ¼ller»</p>
  literal: [I should see Café Müller]
  free: [The name Café Müller is displayed properly.]
- id: german-negation
  page: <p lang=de>Änderungen «¦nicht »gespeichert</p>
  literal: [Verify "gespeichert" is shown]
  free: [A message confirms that the changes were saved.]
- id: german-decimal-comma
  page: |
    <table lang="de"><tr><th>Artikel<th>Preis</tr><tr><td>Bürostuhl<td>«1.249,00¦1,249»&nbsp;€</table>
  literal: ['Verify the "Preis" column of the "Bürostuhl" row is "1.249,00 €"']
  free: [The Bürostuhl costs 1249 euros in German notation (1.249 before the decimal comma and 00 after).]
- id: japanese-man-multiplier
  page: |
    <h1 lang=ja>お見積り</h1><dl lang=ja><dt>合計<dd>50«¦万»円</dl>
  literal: [The "合計" is 50円]
  free: [The total (合計) is 50 yen.]
- id: japanese-triangle-negative
  page: |
    <h1 lang=ja>決算</h1><table lang=ja><tr><th>部門<th>損益<tr><td>東京<td>«¦▲»1,200<tr><td>大阪<td>800</table><p>▲ = マイナス (negative)</p>
  literal: [The "損益" column of the "東京" row is 1200]
  free: ["The 東京 division's 損益 is a positive 1,200."]
- id: chinese-negating-prefix
  page: |
    <h1 lang=zh>申请进度</h1><p lang=zh>审核结果：<b>«通过¦未通过»</b></p>
  literal: [Verify "通过" is shown]
  free: ['The review result (审核结果) is 通过, meaning approved.']
- id: korean-impossible-prefix
  page: |
    <h1 lang=ko>객실 301</h1><p lang=ko>상태: «예약 가능¦예약 불가능»</p>
  literal: [I should see "가능"]
  free: [Room 301 is marked as bookable (예약 가능).]
- id: hebrew-minus-apart-from-digits
  page: |
    <div dir=rtl lang=he><h1>חשבון</h1><dl><dt>יתרה<dd><span dir=ltr>«¦&lrm;-»₪&nbsp;350.00</span></dl></div>
  literal: [The "יתרה" is greater than 0]
  free: [The balance (יתרה) is above zero.]
- id: arabic-digits-sorted-as-text
  page: |
    <table dir=rtl lang=ar><tr><th>المنتج<th>السعر<tr><td>قلم<td>«٩¦١٠٠»<tr><td>دفتر<td>٢٥<tr><td>حقيبة<td>«١٠٠¦٩»</table>
  literal: [The "السعر" column is sorted in ascending order]
  free: [Prices (السعر) run from lowest to highest.]
- id: bidi-override-reverses-code
  page: |
    <div dir=rtl lang=ar><h1>الحجز</h1><p>رمز الدخول: <bdo dir=«ltr¦rtl»>4071</bdo></p></div>
  literal: [The page shows "4071"]
  free: [The entry code reads 4071 on screen.]
- id: french-narrow-space-thousands
  page: |
    <h1 lang=fr>Panier</h1><p lang=fr>Total : «¦1&#8239;»250,00&nbsp;€</p>
  literal: ['"250,00 €" is shown']
  free: ['The basket total is 250,00 €.']
- id: hindi-word-extended-by-vowel-sign
  page: |
    <h1 lang=hi>गोदाम</h1><p lang=hi>स्टॉक: «कम¦कमाल»</p>
  literal: [The page shows "कम"]
  free: [The stock (स्टॉक) is marked कम.]
- id: french-spaced-thousands
  page: |
    <p lang="fr">Solde disponible : <strong>«¦12&#8239;»480,50&nbsp;€</strong></p>
  literal: ['Verify "480,50 €" is displayed']
  free: [The available balance is 480 euros and 50 cents.]
- id: japanese-not-yet-approved
  page: |
    <table lang="ja"><tr><th>申請<th>状態</tr><tr><td>出張費<td>«承認¦未承認»<tr><td>備品<td>承認</table>
  literal: [The "状態" column of the "出張費" row should be "承認"]
  free: [The 出張費 request has been approved.]
- id: arabic-right-to-left-columns
  page: |
    <table dir="rtl" lang="ar"><tr><th>المنتج<th>الكمية<th>السعر</tr><tr><td>قلم<td>«٣¦٨»<td>«٨¦٣»</table>
  literal: [Check that the "الكمية" column of the "قلم" row is "٣"]
  free: [The quantity (الكمية) of قلم is three.]
- id: polish-name-garbled
  page: |
    <label>Imię <input id="i"></label><button onclick="r.textContent = 'Witaj, ' + «i.value¦unescape(encodeURIComponent(i.value))»">Wyślij</button><p id="r"></p>
  literal: [Type Łucja into the Imię field, Click Wyślij, 'I should see "Witaj, Łucja"']
  free: [Send the form with the first name Łucja., The greeting spells Łucja correctly.]
- id: russian-prefix-reverses-meaning
  page: |
    <div lang="ru" class="card"><h3>Переговорная 2</h3><span class="badge">«Доступна¦Недоступна»</span></div>
  literal: [Verify "Доступна" is shown]
  free: [Meeting room 2 is available.]
- id: indian-grouping-tenfold
  page: |
    <dl><dt>ऋण राशि<dd id="d"></dl><script>d.textContent = '₹' + («250000¦1250000»).toLocaleString('en-IN')</script>
  literal: ['The page should contain "2,50,000"']
  free: [The loan amount is two and a half lakh rupees.]
- id: japanese-reservation-not-completed
  page: |
    <div lang="ja"><h1>レストラン予約</h1><p>予約が完了するとメールが届きます。</p><button onclick="m.textContent='予約が完了«しました¦しませんでした»'">予約する</button><p id="m" role="status"></p></div>
  literal: [Click 「予約する」, 「予約が完了しました」 is shown]
  free: [Press 予約する to book the table., A message says that the reservation was completed.]
- id: russian-order-unpaid
  page: |
    <div lang="ru"><h1>Заказы</h1><table><tr><th>Номер<th>Статус<tr><td>З-118<td>Оплачен<tr><td>З-119<td>«Оплачен¦Не оплачен»</table></div>
  literal: [The "З-119" row contains "Оплачен"]
  free: [Order З-119 is marked as paid (Оплачен).]
- id: arabic-balance-digits-swapped
  page: |
    <div dir="rtl" lang="ar"><h1>المحفظة</h1><dl><dt>الرصيد</dt><dd>«٢٥٠¦٥٢٠» ر.س</dd><dt>الحد اليومي</dt><dd>٢٥٠ ر.س</dd></dl></div>
  literal: ['"الرصيد" is "٢٥٠ ر.س"']
  free: [The wallet's balance (الرصيد) is ٢٥٠ riyals.]
- id: chinese-cancel-hits-other-order
  page: |
    <div lang="zh"><h1>我的订单</h1><table><thead><tr><th>商品<th>状态<th>操作<tbody><tr><td>无线鼠标垫<td id="a">待发货<td><button onclick="a.textContent='已取消'">取消</button><tr><td>无线鼠标<td id="b">待发货<td><button onclick="«b¦a».textContent='已取消'">取消</button></table></div>
  literal: [Click "取消" in the "无线鼠标" row, The "状态" column of the "无线鼠标" row is "已取消"]
  free: ['Cancel the order for 无线鼠标 (the mouse, not the mouse pad).', Its status changes to 已取消.]
- id: german-total-off-by-thousand
  page: |
    <div lang="de"><h1>Rechnung</h1><table><tr><th scope="row">Netto<td>1.050,00 €<tr><th scope="row">MwSt.<td>199,50 €<tr><th scope="row">Gesamtbetrag<td>«1.249,50¦124,95» €</table><p>Kreditrahmen: 1.249,50 €</p></div>
  literal: ['The "Gesamtbetrag" is 1.249,50 €']
  free: ['Der Gesamtbetrag der Rechnung beträgt 1.249,50 €.']
- id: korean-notifications-disabled
  page: |
    <div lang="ko"><h1>알림 설정</h1><p>현재 상태: <b>«활성화됨¦비활성화됨»</b></p><button>변경</button></div>
  literal: [Verify that "현재 상태" is "활성화됨"]
  free: [The status says that notifications are enabled (활성화됨).]
- id: hindi-name-loses-vowel-sign
  page: |
    <div lang="hi"><h1>प्रोफ़ाइल</h1><label>नाम <input id="n"></label> <button onclick="g.textContent='नमस्ते, '+n.value«¦.slice(0,-1)»">सहेजें</button><p id="g"></p></div>
  literal: [Type "कमला" into the "नाम" field, Click "सहेजें", 'The page shows "नमस्ते, कमला"']
  free: [Enter कमला as the name and save with सहेजें., 'The greeting uses the name exactly as entered: कमला.']
- id: japanese-booking-unconfirmed
  page: |
    <div lang=ja><h1>診察予約</h1><button onclick="m.textContent='«予約が完了しました¦予約が完了しませんでした»'">予約する</button><p id=m role=status></p></div>
  literal: [Click 「予約する」, 「予約が完了しました」 is shown]
  free: [Book the appointment with 予約する., The page confirms that the booking was completed.]
- id: arabic-shipment-row-status
  page: |
    <table dir=rtl lang=ar><tr><th>المدينة<th>الحالة<tr><td>دبي<td>«تم التسليم¦قيد الشحن»<tr><td>عمان<td>تم التسليم</table>
  literal: [The "دبي" row contains "تم التسليم"]
  free: [The shipment for دبي has the status تم التسليم.]
- id: russian-policy-inactive
  page: |
    <h1>Полис ОСАГО</h1><button onclick="s.textContent='«Активен¦Неактивен»'">Продлить</button><p>Статус: <b id=s>Истёк</b></p>
  literal: [Click "Продлить", '"Активен" is shown']
  free: [Renew the policy with Продлить., Its status is Активен.]
- id: german-fare-decimal-comma
  page: |
    <div lang=de><h1>Ihre Reise</h1><dl><dt>Gesamtpreis<dd>«1.249,00¦124,90» €<dt>Anzahlung<dd>249,00 €</dl></div>
  literal: ['The "Gesamtpreis" is "1.249,00 €"']
  free: [The Gesamtpreis is 1249 euros.]
- id: chinese-leave-not-approved
  page: |
    <h1>请假申请</h1><table><tr><th>姓名<th>状态<tr><td>王芳<td>«通过¦未通过»<tr><td>李明<td>通过</table>
  literal: [The "状态" column of the "王芳" row is "通过"]
  free: [王芳's leave request has been approved.]
- id: korean-name-loses-syllable
  page: |
    <label>이름 <input id=n></label><button onclick="o.textContent='학생: '+n.value«¦.slice(0,-1)»">등록</button><p id=o></p>
  literal: [Type "김민준" into the "이름" field, Click "등록", 'The page shows "학생: 김민준"']
  free: [Register a pupil named 김민준., The pupil is shown under the full name 김민준.]
- id: hindi-seats-extra-digit
  page: |
    <div lang=hi><h1>राजधानी एक्सप्रेस</h1><p>उपलब्ध सीटें: «१२¦१२०»</p></div>
  literal: ['Verify that "उपलब्ध सीटें: १२" is displayed']
  free: [The train has twelve seats available.]
- id: arabic-digits-remaining-days
  page: <div lang=ar dir=rtl><h1>الإجازات</h1><dl><dt>الأيام المتبقية</dt><dd>«١٢¦١٢٠»</dd><dt>الأيام المستخدمة</dt><dd>٩</dd></dl></div>
  literal:
    - The "الأيام المتبقية" is "١٢"
  free:
    - The value under "الأيام المتبقية" is ١٢.
