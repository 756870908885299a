- id: japanese-unapproved-expense
  page: <div lang=ja><h1>経費精算</h1><table><thead><tr><th>件名<th>状態<tbody><tr><td>大阪出張<td>«承認¦未承認»<tr><td>書籍購入<td>承認</table></div>
  literal:
    - The "状態" column of the "大阪出張" row is "承認"
  free:
    - 「大阪出張」の状態は「承認」になっている。
- id: russian-letter-not-sent
  page: <div lang=ru><h1>Заявление</h1><button id=b>Подать</button><p id=m role=status></p></div><script>b.onclick=async()=>{await request(200,100);m.textContent='Заявление «¦не »принято'}</script>
  literal:
    - Click "Подать"
    - '"принято" is shown'
  free:
    - Нажать кнопку "Подать".
    - Появляется сообщение о том, что заявление принято.
- id: german-rent-separator
  page: <div lang=de><h1>Mietvertrag</h1><dl><dt>Kaltmiete</dt><dd>«1.180,00¦11,80» €</dd><dt>Kaution</dt><dd>1.180,00 €</dd></dl></div>
  literal:
    - The "Kaltmiete" is "1.180,00 €"
  free:
    - Die Kaltmiete beträgt 1.180,00 €.
- id: korean-booking-cancelled
  page: <div lang=ko><h1>진료 예약</h1><button id=b>예약하기</button><p id=m role=status></p></div><script>b.onclick=()=>m.textContent='예약이 «완료되었습니다¦완료되지 않았습니다»'</script>
  literal:
    - Click "예약하기"
    - '"예약이 완료되었습니다" is shown'
  free:
    - Press "예약하기".
    - A message in Korean confirms that the booking was completed.
- id: vietnamese-name-loses-marks
  page: <div lang=vi><h1>Hồ sơ</h1><label>Họ tên <input id=i></label><button id=b>Lưu</button><p id=o></p></div><script>b.onclick=()=>o.textContent='Xin chào, '+i.value«¦.normalize('NFD').replace(/[\u0300-\u036f]/g,'')»</script>
  literal:
    - Type "Trần Thị Hồng" into the "Họ tên" field
    - Click "Lưu"
    - '"Trần Thị Hồng" is shown'
  free:
    - Enter Trần Thị Hồng in "Họ tên" and press "Lưu".
    - The greeting spells the name exactly as Trần Thị Hồng, accents included.
- id: chinese-stations-swapped
  page: <div lang=zh><h1>车票详情</h1><dl><dt>出发站</dt><dd>«北京南¦上海虹桥»</dd><dt>到达站</dt><dd>«上海虹桥¦北京南»</dd></dl></div>
  literal:
    - The "出发站" is "北京南"
  free:
    - 出发站是北京南。
