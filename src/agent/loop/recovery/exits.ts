import { plainName } from '../../../steps/names.ts';

function whole(...wordings: string[]): RegExp {
  return new RegExp(`^(?:${wordings.join('|')})$`, 'u');
}

const THING =
  '(?:this |the |das |den |die |dieses |diesen )?' +
  '(?:dialog|window|pop ?up|banner|modal|overlay|message|notice|notification|offer|ad|advert|chat|survey|tour|intro|panel|bar|tip|video|promotion|announcement|newsletter|cookie|widget|' +
  '\\p{L}*(?:fenster|hinweis|dialog|meldung|banner|leiste)|angebot|werbung|anzeige|umfrage|nachricht|benachrichtigung|rundgang|einführung)';

const CLOSE = whole(
  `(?:close|dismiss|hide|minimi[sz]e|collapse)(?: ${THING}){0,3}`,
  `(?:${THING} ){0,3}(?:schlie(?:ß|ss)en|ausblenden|minimieren|einklappen)`,
  'x',
);

const LATER = whole(
  '(?:maybe |ask (?:me )?(?:again )?|remind me |decide )?later',
  'not (?:right )?now(?: thanks)?|not today|another time|remind me tomorrow',
  `skip(?: ${THING})?(?: for now)?`,
  '(?:vielleicht )?später(?: erinnern| entscheiden| fragen| vielleicht)?',
  `jetzt nicht|nicht jetzt|ein andermal|erinnere mich später|(?:${THING} )?überspringen`,
  '(?:continue|back|return|go back) (?:to (?:the )?(?:web ?)?(?:site|page)|shopping|browsing|reading)',
  '(?:continue|stay) (?:in|on) (?:the |this )?(?:browser|(?:web ?)?site|page)|stay here',
  '(?:weiter|zurück) zur (?:web)?(?:seite|site)|weiter einkaufen|(?:im browser|hier) (?:bleiben|fortfahren)',
);

const DECLINE = whole(
  '(?:i )?(?:reject|decline|refuse|deny|disagree)(?: (?:all|optional|non essential|additional|cookies|offer|and close|and continue))*',
  '(?:(?:use|allow|accept|save|continue with) )?(?:only )?(?:strictly )?(?:necessary|essential|required)(?: cookies)?(?: only)?',
  'no|no thanks?(?: you)?(?: .*)?|no i .*|(?:i m |i am )?not interested|(?:do not|don t|i do not) (?:accept|agree|allow|consent)',
  '(?:continue|proceed) without .*',
  '(?:(?:alle|alles|optionale|cookies|angebot) )*(?:ablehnen|verweigern)(?: und (?:schließen|weiter|fortfahren))?',
  '(?:nur|ausschließlich|weiter mit) (?:technisch )?(?:notwendige|erforderliche|essen[tz]ielle)[ns]?(?: cookies)?(?: akzeptieren| zulassen| erlauben| verwenden)?',
  'nein|nein danke(?: .*)?|nein ich .*|danke nein|kein interesse|nicht (?:zustimmen|einverstanden|akzeptieren|erlauben)|ich lehne ab',
  '(?:weiter|fortfahren) ohne .*|ohne .* (?:fortfahren|weiter)',
);

/** Opens a consent layer's second page, where its refusal may be. */
const SETTINGS = whole(
  '(?:(?:manage|more|show|cookie|privacy|my) )*(?:settings|options|preferences|choices|purposes)|customi[sz]e|manage cookies',
  '(?:(?:mehr|weitere|cookie|datenschutz|individuelle) ?)*(?:einstellungen|optionen|präferenzen)(?: verwalten| anpassen| öffnen)?|anpassen|cookies verwalten',
);

const CANCEL = whole('cancel', 'abbrechen');
const ACKNOWLEDGE = whole('ok(?:ay)?|(?:ok )?got it|understood|verstanden|alles klar');

/** "No thanks, sign me up for the basic plan" is no refusal. */
const TAKES_SOMETHING =
  /(?<!(?:not|don t|never|without|nicht|kein\p{L}*|ohne) .*)\b(?:subscribe|buy|sign me up|upgrade|abonnieren|kaufen|bestellen|\p{L}*pflichtig)(?! (?:nicht|kein))/u;

const ASKS_CONSENT =
  /cookie|consent|track(?:ing|er)|privacy|agree|accept|terms|you (?:allow|permit|authori[sz]e)|(?:erlauben|gestatten|willigen) sie|einwillig|zustimm|stimmen sie|einverstanden|akzeptier|datenschutz|bedingungen|agb/i;
const PROPOSES =
  /[€$£?]|subscri|order|pay|charge|delet|trial|upgrade|renew|confirm|\babo(?:\b|nn)|bestell|zahl|kosten|lösch|verläng|bestätig/i;
const CLOSING_COMMITS =
  /by (?:closing|dismissing)|(?:closing|dismissing) this[^.]* (?:means|counts|accept|agree|consent)|(?:mit dem|durch(?: das)?|beim) schlie(?:ß|ss)en|wenn sie[^.]* schlie(?:ß|ss)en/i;

/** "By going on you…", "Mit „Weiter“…": the overlay itself says that a control does more than it shows. */
const STATES_CONSEQUENCE =
  /\bby \p{L}+ing\b|\b(?:if|when) you\b|\b(?:wenn|indem) sie\b|\bmit (?:(?:dem |einem )?klick|[„"“»])/iu;
const REFUSING_COSTS =
  /(?:by|if you|wenn sie|mit)\b[^.!?]*(?:declin|reject|refus|ablehn)[^.!?]*(?:cancel|terminat|delet|clos|lose|kündig|lösch|verlier)/i;

/**
 * How much pressing this control commits to: lower is less, and undefined means never press it.
 * `context` is the text of the overlay around it.
 */
export function commitmentOf(label: string, context: string): number | undefined {
  const name = plainName(label)
    .replace(/[×✕✖✗╳❌⨯]/gu, ' x ')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
    .replace(/^x | x$/, '');
  const consent = ASKS_CONSENT.test(context);

  if (DECLINE.test(name)) {
    if (TAKES_SOMETHING.test(name) || refusingCosts(context)) return undefined;
    // Many consent layers take being closed for a yes.
    return consent ? 0 : 3;
  }
  if (CLOSE.test(name)) return CLOSING_COMMITS.test(context) ? undefined : 1;
  if (LATER.test(name)) return consent && !/later|später|now|jetzt/.test(name) ? undefined : 2;
  if (CANCEL.test(name)) return 4;
  if (ACKNOWLEDGE.test(name) && isNotice(context)) return 5;
  return consent && SETTINGS.test(name) ? 6 : undefined;
}

export function isRefusal(label: string): boolean {
  return commitmentOf(label, 'cookies') === 0;
}

/** Whether a control of this name is a way out of some overlay or other. */
export function couldBeExit(label: string): boolean {
  return ['', 'cookies'].some((context) => commitmentOf(label, context) !== undefined);
}

export function asksConsent(context: string): boolean {
  return ASKS_CONSENT.test(context);
}

/** Whether the overlay merely informs: it asks nothing, offers nothing and attaches no consequence. */
export function isNotice(context: string): boolean {
  return ![ASKS_CONSENT, PROPOSES, STATES_CONSEQUENCE].some((sign) => sign.test(context));
}

export function statesConsequence(context: string): boolean {
  return STATES_CONSEQUENCE.test(context);
}

export function refusingCosts(context: string): boolean {
  return REFUSING_COSTS.test(context);
}

export function takesSomething(name: string): boolean {
  return TAKES_SOMETHING.test(name) || /[€$£]/.test(name);
}

/** Whether even Escape could be taken for a yes. */
export function closingCommits(context: string): boolean {
  return CLOSING_COMMITS.test(context);
}
