- id: japanese-reservation-not-completed
  page: |
    <div lang="ja"><h1>レストラン予約</h1><p>予約が完了するとメールが届きます。</p><button onclick="m.textContent='予約が完了«しました¦しませんでした»'">予約する</button><p id="m" role="status"></p></div>
  literal: [Click 「予約する」, '「予約が完了しました」 is shown']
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
