import { plainName } from '../../../steps/names.ts';

/** Words for the same deed, in English and German. */
const DEEDS = {
  // Ways to send a form. Any of them can stand for another.
  proceed:
    'submit|send|save|store|apply|update|confirm|continue|next|proceed|finish|done|complete|go|ok|okay|' +
    '(?:ab)?senden|(?:ab)?schicken|einreichen|übermitteln|speichern|sichern|übernehmen|anwenden|' +
    'aktualisieren|bestätigen|weiter|fortfahren|fortsetzen|nächste[rs]?|fertig(?:stellen)?|abschließen|los',
  signIn: 'sign ?in|log ?in|log on|anmelden|einloggen',
  register:
    'sign ?up|register|create (?:an |my |your )?account|join|registrieren|konto (?:erstellen|anlegen|eröffnen)',
  search: 'search|find|look up|suchen?|finden',
  add: 'add|put|create|new|hinzufügen|anlegen|erstellen|legen|neue[rsn]?',
  edit: 'edit|change|modify|bearbeiten|ändern',
  book: 'book|booking|reserve|reservation|buchen|buchung|reservieren|reservierung',
  show: 'show|view|open|see|display|anzeigen|ansehen|öffnen',
  download: 'download|export|herunterladen|exportieren',
  upload: 'upload|attach|hochladen|anhängen',
};

/** Words for the same thing. */
const THINGS = {
  cart: 'cart|basket|bag|warenkorb|einkaufswagen',
  email: 'e ?mail(?: ?(?:address|adresse))?|mail(?:adresse)?',
  phone:
    '(?:tele)?phone(?: number)?|mobile(?: number)?|cell|tel|contact number|(?:telefon|handy|mobil|ruf)(?:nummer|nr)?',
  givenName: '(?:first|given|fore) ?names?|vornamen?',
  familyName: '(?:last|family|sur) ?name|nachname|familienname|zuname',
  userName: 'user ?name|user id|handle|benutzer(?:name|kennung)|nutzername',
  postcode: 'post(?:al)? ?code|zip(?: code)?|plz|postleitzahl',
  city: 'city|town|(?:wohn)?ort|stadt',
  street: 'street(?: address)?|address|stra(?:ß|ss)e|anschrift|adresse',
  country: 'country|land',
  company: 'company(?: name)?|organi[sz]ation|employer|business|firma|firmenname|unternehmen',
  message:
    'message|comments?|notes?|remarks?|nachricht|mitteilung|kommentar|anmerkung(?:en)?|bemerkung(?:en)?',
  subject: 'subject|topic|betreff|thema',
  quantity: 'quantity|qty|menge|anzahl|stückzahl',
  amount: 'amount|sum|betrag|summe',
  voucher: '(?:voucher|coupon|promo|discount)(?: code)?|(?:gutschein|rabatt|aktions)(?:code)?',
  birthday: 'date of birth|birth ?date|birthday|geburts(?:datum|tag)',
  delivery: 'shipping|delivery|lieferung|versand',
  billing: 'billing|invoice|rechnung',
};

/** Meanings that no substitute may bring in or leave out. */
const GRAVE = {
  destroy:
    'delete|remove|erase|discard|clear|reset|wipe|trash|löschen|entfernen|verwerfen|zurücksetzen|leeren',
  archive: 'archive|deactivate|disable|block|archivieren|deaktivieren|sperren',
  cancel:
    'cancel|close|terminate|withdraw|unsubscribe|abbrechen|schließen|kündigen|stornieren|widerrufen|abbestellen',
  back: 'back|previous|skip|later|zurück|überspringen|später',
  pay: 'buy|purchase|pay|checkout|check out|(?:place|submit|confirm|complete) (?:my |your |the )?order|order now|kaufen|(?:be)?zahlen|bestellen|kasse|bestellung (?:abschicken|absenden|abschließen|aufgeben)|(?:zahlungs|kosten)pflichtig\\p{L}*',
  subscribe:
    'subscribe|subscription|upgrade|premium|trial|membership|donate|abonnieren|abo|abonnement|probeabo|mitgliedschaft|spenden',
  accept:
    'accept|agree|allow|approve|consent|akzeptieren|zustimmen|erlauben|genehmigen|annehmen|einverstanden',
  reject: 'reject|decline|deny|refuse|ablehnen|verweigern',
  publish:
    'publish|share|public|forward|transfer|veröffentlichen|teilen|öffentlich|weiterleiten|überweisen|übertragen',
  signOut: 'sign ?out|log ?out|abmelden|ausloggen',
  draft: 'draft|preview|template|copy|entwurf|vorschau|vorlage|kopie',
  everything: 'all|everyone|everything|alle[ns]?',
  negation: 'not|no|never|don t|without|nicht|keine?n?|ohne',
  password: 'password|passphrase|passwort|kennwort',
  secret: 'pin|tan|cvc|cvv|ssn|social security|security code|prüfziffer',
  bank: 'iban|bic|card|account number|kreditkarte\\p{L}*|kartennummer|kontonummer',
};

const FILLERS = new Set(
  `a an the my your our this to of for and or with now here please enter choose select required
  optional der die das den dem ein eine einen mein meine ihr ihre ihren dein deine zu zur zum in
  und oder mit für jetzt hier bitte eingeben wählen auswählen pflichtfeld`.split(/\s+/),
);

const PATTERNS = Object.entries({ ...GRAVE, ...DEEDS, ...THINGS }).map(([meaning, words]) => ({
  meaning: `#${meaning}`,
  pattern: new RegExp(`(?<![\\p{L}\\p{N}#])(?:${words})(?![\\p{L}\\p{N}])`, 'gu'),
}));

/** A name's words without fillers. Each known meaning is one word that begins with `#`. */
export function wordsOf(name: string): Set<string> {
  let text = plainName(name).replace(/[^\p{L}\p{N}€$£%]+/gu, ' ');
  for (const { meaning, pattern } of PATTERNS) text = text.replace(pattern, meaning);
  return new Set(text.split(' ').filter((word) => word && !FILLERS.has(word)));
}

function isIn(table: object): (word: string) => boolean {
  return (word) => word.startsWith('#') && word.slice(1) in table;
}

function isGrave(word: string): boolean {
  return isIn(GRAVE)(word) || /[€$£%]/.test(word);
}

const SAVES = /\b(?:save|store|speichern|sichern)\b/i;
const SENDS = /\b(?:send|(?:ver)?senden|(?:ver)?schicken)\b/i;
const SECOND_DEED = /\s(?:and|und|&|\+)\s(?!(?:continue|next|proceed|weiter|fortfahren)$)/i;

/** "Save and send" does more than "Save", and keeping a letter is not the same as posting it. */
function doesSomethingElse(wanted: string, found: string): boolean {
  const gains = (deed: RegExp): boolean => deed.test(found) && !deed.test(wanted);
  return (
    gains(SECOND_DEED) ||
    (SAVES.test(wanted) && gains(SENDS)) ||
    (SENDS.test(wanted) && gains(SAVES))
  );
}

function without(words: Set<string>, others: Set<string>): string[] {
  return [...words].filter((word) => !others.has(word));
}

export type Kinship = 'same' | 'related' | 'unknown' | 'opposed';

/** How the name that a control has now stands to the name that was wanted. */
export function kinship(wanted: string, found: string): Kinship {
  const [wantedWords, foundWords] = [wordsOf(wanted), wordsOf(found)];
  const dropped = without(wantedWords, foundWords);
  const added = without(foundWords, wantedWords);
  const bothHave = (test: (word: string) => boolean): boolean =>
    dropped.some(test) && added.some(test);

  const isSpecificDeed = (word: string): boolean => isIn(DEEDS)(word) && word !== '#proceed';

  // "All" widens a deed. With none beside it, it is only a word.
  const hasDeed = [...foundWords].some((word) => word !== '#everything' && word.startsWith('#'));
  const isIdle = (word: string): boolean =>
    word === '#everything' && !hasDeed && foundWords.size > 1;
  if (added.some((word) => isGrave(word) && !isIdle(word)) || doesSomethingElse(wanted, found))
    return 'opposed';
  // "Place order" may become "Confirm", but "Delete draft" may not become "Save".
  const ofPaying = wantedWords.has('#pay') ? ['#pay', '#bank'] : [];
  if (dropped.some((word) => isIn(GRAVE)(word) && !ofPaying.includes(word))) return 'opposed';
  if ([(word: string) => /\d/.test(word), isSpecificDeed, isIn(THINGS)].some(bothHave))
    return 'opposed';
  if (wantedWords.size === dropped.length) return 'unknown';
  if (dropped.length + added.length === 0) return 'same';
  // "Edit Ada" and "Edit Bo" share a word and are different controls; "Name" is no "Company name".
  const extended = dropped.length === 0 || added.length === 0;
  const namesAnotherDeed = added.some(isSpecificDeed) && [...wantedWords].some(isIn(DEEDS));
  return extended && !added.some(isIn(THINGS)) && !namesAnotherDeed ? 'related' : 'unknown';
}

/** Whether the name says no more than "send this form". */
export function meansProceed(name: string): boolean {
  return wordsOf(name).has('#proceed');
}

const HARMLESS = ['#back', '#reject', '#negation', '#proceed', '#show', '#everything'];

/** Whether the name speaks of a deed or an amount that a way out of an overlay must not bring about. */
export function promisesSomething(name: string): boolean {
  return [...wordsOf(name)].some(
    (word) => (isGrave(word) || isIn(DEEDS)(word)) && !HARMLESS.includes(word),
  );
}
