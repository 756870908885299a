- id: accordion-grid-stays-shut
  page: |-
    <style>.p{display:grid;grid-template-rows:0fr}.p.open{grid-template-rows:1fr}.p>div{overflow:hidden}</style><h1>Ferry FAQ</h1><button id=b aria-expanded=false>Can I bring a bike?</button><div class=p id=p><div>Bicycles travel free</div></div>
    <script>b.onclick=()=>{b.ariaExpanded='true';p.classList.add('«open¦is-open»')}</script>
  literal:
    - Click "Can I bring a bike?"
    - '"Bicycles travel free" is shown'
  free:
    - Open the question about bringing a bike.
    - I can read that bicycles travel free.
- id: snackbar-parked-below-window
  page: |-
    <style>#s{position:fixed;left:20px;bottom:0;padding:12px;background:#222;color:#fff;transform:translateY(120%)}#s.on{transform:translateY(«-20px¦120%»)}</style><h1>Shift planner</h1><button id=b>Publish rota</button><div id=s role=status></div>
    <script>b.onclick=()=>{s.textContent='Rota published';s.className='on'}</script>
  literal:
    - Click "Publish rota"
    - '"Rota published" is shown'
  free:
    - Publish the rota.
    - A visible message says the rota was published.
- id: dark-theme-ink-unchanged
  page: <style>body{--ink:#1b1b1f;--bg:#fff}body.dark{--bg:#1b1b1f;«--ink:#eee¦--text:#eee»}section{background:var(--bg);color:var(--ink);padding:20px}</style><h1>Boarding pass</h1><button onclick="document.body.className='dark'">Night mode</button><section><p>Gate B27</p></section>
  literal:
    - Click "Night mode"
    - '"Gate B27" is shown'
  free:
    - Switch to night mode.
    - Gate B27 can still be read.
- id: flashcard-back-never-turns
  page: <style>#c{position:relative;width:260px;height:90px;transform-style:preserve-3d}#c div{position:absolute;inset:0;backface-visibility:hidden;border:1px solid;padding:20px}.back{transform:rotateY(180deg)}.flipped{transform:rotateY(180deg)}</style><h1>Flashcards</h1><div id=c><div>Capital of Mongolia?</div><div class=back>Ulaanbaatar</div></div><button onclick="c.className='«flipped¦flip»'">Turn card</button>
  literal:
    - Click "Turn card"
    - '"Ulaanbaatar" is shown'
  free:
    - Turn the card over.
    - The answer Ulaanbaatar is visible.
- id: skeleton-class-left-on
  page: |-
    <style>.sk{color:transparent;background:#ddd;border-radius:4px}</style><h1>Blood test</h1><button id=b>Load result</button><p id=r class=sk>&nbsp;</p>
    <script>b.onclick=async()=>{await request(200,200);r.textContent='Iron level normal';r.classList.remove('«sk¦skeleton»')}</script>
  literal:
    - Click "Load result"
    - '"Iron level normal" is shown'
  free:
    - Load the result.
    - It reads "Iron level normal" on screen.
- id: field-feedback-needs-sibling
  page: <style>.invalid-feedback{display:none;color:#c00}.is-invalid~.invalid-feedback{display:block}</style><h1>Register a vehicle</h1><label for=i>Number plate</label>«¦<div class=input-group>»<input id=i>«¦</div>»<div class=invalid-feedback>Enter the number plate</div><p><button onclick="i.className='is-invalid'">Register</button></p>
  literal:
    - Click "Register"
    - '"Enter the number plate" is shown'
  free:
    - Press Register without filling anything in.
    - I see a message asking me to enter the number plate.
- id: paywall-blur-after-unlock
  page: |-
    <h1>The Evening Post</h1><button id=b>Use a free article</button><p id=m role=status></p><article id=a style="filter:blur(9px)"><p>The harbour reopens on Monday</p></article>
    <script>b.onclick=()=>{m.textContent='Article unlocked';a.style.«filter¦backdropFilter»='none'}</script>
  literal:
    - Click "Use a free article"
    - '"The harbour reopens on Monday" is shown'
  free:
    - Use a free article.
    - The sentence "The harbour reopens on Monday" is legible.
- id: print-only-reference
  page: |-
    <style>.print-only{display:none}@media print{.print-only{display:block}}</style><h1>Parking permit</h1><button id=b>Apply</button><div id=o></div>
    <script>b.onclick=()=>{o.innerHTML='<p>Thank you for applying.</p><p class="«ref¦ref print-only»">Permit PK-7731</p>'}</script>
  literal:
    - Click "Apply"
    - '"Permit PK-7731" is shown'
  free:
    - Apply for the permit.
    - The screen gives the permit number PK-7731.
