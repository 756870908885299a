/**
 * Nouns that name a part of an app. A word that is missing here costs a visit, which is reported. A word that can be
 * read as a command (backup, import, archive, post) does not belong here, unless it is in VERBS_TOO.
 */
const PLACES = {
  en: `about account activity address admin administration agenda alert analytics api app application appointment area article
    asset attendance audit author balance basket batch billing blog board booking branch brand browse budget calendar campaign card
    careers cart case catalog catalogue category center centre channel chart chat child children class client collection command
    comment community company configuration console contact content contract control course credit crm currency customer dashboard
    data database delivery department desk detail device directory doc document documentation draft employee entry equipment event
    expense explore explorer faq feed feedback file finance fleet folder form forum gallery general group guide help history home
    homepage hr image inbox index info information insight inventory invoice issue item job journal knowledge ledger legal library
    list listing location log lookup mail main management map marketing media member membership menu message metric module
    monitor monitoring network news note notification office operation order organisation organization outbox overview page panel
    patient payment payroll people performance permission person personal personnel photo pipeline plan planning policy portal
    portfolio preference price pricing privacy product profile project property purchasing queue record report reporting
    reservation resource role room roster sale schedule schema search security sent service setting shipment shipping shop site
    sitemap snippet sql staff statement statistic status stock storage store student subscription summary supplier support system
    table tag task tax team template terms ticket timeline timesheet tool topic training transaction usage user vendor warehouse
    welcome wiki wishlist workflow workspace`,
  de: `startseite übersicht kunde kunden bestellung bestellungen auftrag aufträge rechnung rechnungen bericht berichte produkt
    produkte artikel lager benutzer mitarbeiter einstellungen konto konten profil hilfe kontakt impressum datenschutz suche kalender
    termine aufgaben projekt projekte nachrichten dokumente dateien seite seiten lieferanten zahlungen statistik verwaltung
    warenkorb kategorien katalog verlauf über uns`,
  es: `inicio resumen cliente pedido factura informe producto artículo inventario almacén usuario configuración cuenta perfil ayuda
    contacto búsqueda calendario proyecto página catálogo categoría historial tienda carrito administración estadística`,
  fr: `accueil tableau bord aperçu commande facture rapport produit utilisateur paramètre compte aide recherche calendrier tâche
    projet catégorie historique boutique panier`,
  it: `panoramica clienti ordini fatture prodotti utenti impostazioni profilo aiuto contatti magazzino progetti`,
  pt: `início painel fatura relatório produto estoque usuário configurações conta ajuda contato`,
  nl: `overzicht klanten bestellingen facturen rapporten producten voorraad gebruikers instellingen profiel hulp`,
  ja: `ホーム トップ ダッシュボード 概要 一覧 顧客 商品 在庫 注文一覧 注文履歴 請求書 レポート ユーザー 設定 アカウント ヘルプ 履歴 管理 お知らせ 検索`,
  zh: `首页 概览 列表 客户 产品 库存 订单 报表 用户 设置 账户 帮助`,
  ru: `главная обзор клиенты заказы счета отчёты отчеты товары пользователи настройки профиль помощь контакты`,
};
const VERBS_TOO = `balance batch chat comment contact control credit draft file group invoice issue list log mail map message monitor
  note order plan price record report schedule stock store support tag ticket`;
const FILLERS =
  'a all and back by de del des du et la le manage mein meine mes mi mis mon my of our recent the to und us y your';

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));
const places = setOf(Object.values(PLACES).join(' '));
const verbsToo = setOf(VERBS_TOO);
const fillers = setOf(FILLERS);
/** Scripts without spaces join nouns into one word. */
const JOINED = new RegExp(`^(${[...setOf(`${PLACES.ja} ${PLACES.zh}`)].join('|')})+$`);

export const SIGN_IN = /\b(log|sign)[ _-]?(in|on)\b/i;
export const SIGN_OUT = /(?<![a-z])(log|sign)[ _-]?(out|off)(?![a-z])/i;
export const SEARCHES =
  /^\W*(search|find|look ?up|filter|query|fetch|view|show|inquire|suchen?|buscar|rechercher|検索)/i;
/** These begin the name of what shows a record, or its form. */
export const SHOWS = /^\W*(view|show|see|details?|more|edit|expand|browse|select data)(?![a-z])/i;
/** The whole name of a button that turns the page, perhaps after its key. */
export const PAGES = /^(F\d+=)?\W*(back(ward)?|forward|next|prev(ious)?|first|last|older|newer)( page)?\W*$/i;
/** These may open an empty form, or may add something at once. */
export const ADDS = /(?<![a-z])(add|new|create|compose|neue?[rs]?|nuev[oa]|nouve(au|lle))(?![a-z])|新規/i;

/** Never a reason to follow something: only a veto on what other signs, or a model, took for navigation. */
const DESTROYS =
  /(?<![a-z])(del|delete|remove|destroy|erase|purge|wipe|clear|flush|drop|reset|revoke|deactivate|disable|unsubscribe|archive|trash|approve|reject|cancel|toggle|refund|void|add to|l(ö|oe)schen|abmelden|eliminar|borrar|supprimer)(?![a-z])|削除/i;
const WRITES =
  /^\W*(save|submit|create|add|update|confirm|pay|buy|place|send|post|publish|regist\w+|sign ?up|transfer|upload|import|book|check ?out|mark|delete|remove|destroy|erase|purge|wipe|revoke|deactivate|archive|approve|reject)\b/i;

export const wordsIn = (text: string): string[] =>
  text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{M}]+/gu) ?? [];

export const isPlaceWord = (word: string): boolean =>
  [word, word.replace(/s$/, ''), word.replace(/es$/, ''), word.replace(/ies$/, 'y')].some((form) => places.has(form)) ||
  JOINED.test(word);

/** No command in English, Spanish, French or Portuguese is made of plurals alone. */
const isPlural = (word: string): boolean => /^[a-z]{2,}[^\Wsuia]s$/.test(word);

export function namesPlace(name: string, { plurals = true } = {}): boolean {
  const words = wordsIn(name).filter((word) => !fillers.has(word));
  return words.length > 0 && words.every((word) => isPlaceWord(word) || (plurals && isPlural(word)));
}

export const mayBeCommand = (name: string): boolean => verbsToo.has(wordsIn(name)[0] ?? '');

/** "View", "Show more" or "Edit" and its record, but not "Show on the home page" or "View as admin". */
export function namesView(name: string): boolean {
  if (!SHOWS.test(name)) return false;
  const rest = name.replace(SHOWS, '').replace(/\b(all|more|less)\b/gi, '');
  return /^\W*edit\b/i.test(name) || !wordsIn(rest).length || namesPlace(rest);
}

/** "Log in as Ann" would change who is signed in. */
export const asksToSignIn = (name: string): boolean => SIGN_IN.test(name) && !/\bas\b/i.test(name);

export function soundsHarmful(text: string): boolean {
  const spaced = wordsIn(text).join(' ');
  return SIGN_OUT.test(spaced) || DESTROYS.test(spaced);
}

export const soundsLikeWriting = (name: string): boolean => WRITES.test(name);
