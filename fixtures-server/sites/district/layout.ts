import { germanDate } from '../../kit/german.ts';
import { html, TODAY, type Content, type Html } from '../../kit/index.ts';

export const ARMS = html`<svg width="44" height="52" viewBox="0 0 44 52" aria-hidden="true"><path d="M2 2h40v28c0 12-12 18-20 20C14 48 2 42 2 30z" fill="#fc3" stroke="#fff" stroke-width="2"/><path d="M4 33q6-5 12 0t12 0t12 0l-2 6q-5 3-10-1t-12 0t-9 2z" fill="#369"/><circle cx="22" cy="20" r="7" fill="#853"/><path d="M13 18q2-11 9-11t9 11l-5-3-4 2-4-2z" fill="#363"/></svg>`;

const MENU: Record<string, Record<string, string>> = {
  Landkreis: {
    Startseite: '/',
    Ansprechpartner: '/verwaltung/mitarbeiter.php',
    Kreiszuschüsse: '/kaemmerei/zuschuesse.php',
    Öffnungszeiten: '/oeffnungszeiten.htm',
  },
  Abfallwirtschaft: {
    Abfallgebühren: '/abfall/gebuehren.htm',
    Sperrmüll: '/abfall/sperrmuell.php',
    Behältertausch: '/abfall/tausch.php',
    Kreisdeponie: '/abfall/deponie.php',
    Abfallkonto: '/konto/objekte',
  },
  'Verkehr und Ordnung': {
    Wunschkennzeichen: '/kfz/start.do',
    Straßenschäden: '/strassen/karte.htm',
    Fischerprüfung: '/ordnung/fischerpruefung.php',
  },
  'Bildung und Kultur': { Volkshochschule: '/kvhs/Kurse.aspx', Kreisarchiv: '/archiv/index.htm' },
};

export function head(title: string): Html {
  return html`<head>
<meta http-equiv="Content-Type" content="text/html; charset=ISO-8859-1">
<title>Landkreis Oberhasel - ${title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" type="text/css" href="/stil/kreis.css">
</head>`;
}

/** A document without the site's surroundings, for a frame or a pop-up. */
export function barePage(title: string, content: Content, look = 'schlicht'): Html {
  return html`<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">
<html lang="de">${head(title)}<body class="${look}">${content}</body></html>`;
}

export function page(title: string, content: Content): Html {
  const menu = Object.entries(MENU).map(
    ([heading, links]) =>
      html`<div class="rubrik">${heading}</div>${Object.entries(links).map(
        ([label, href]) => html`<a href="${href}">${label}</a>`,
      )}`,
  );
  return barePage(
    title,
    html`<table width="980" align="center" cellspacing="0" cellpadding="0" border="0" bgcolor="#ffffff">
      <tr><td colspan="2" class="kopf">${ARMS}<b>Landkreis Oberhasel</b><br><i>Das Landratsamt im Internet</i></td></tr>
      <tr><td colspan="2" class="leiste">Sie sind hier: Landratsamt &gt; ${title}</td></tr>
      <tr valign="top">
        <td width="170" class="menue">${menu}</td>
        <td class="inhalt"><h1>${title}</h1>${content}</td>
      </tr>
      <tr><td colspan="2" class="leiste" align="center">
        © 2003 Landratsamt Oberhasel | <a href="/impressum.htm">Impressum</a> |
        <a href="/datenschutz.htm">Datenschutz</a> | Heute ist der ${germanDate(TODAY)} |
        Optimiert für 1024 x 768 Bildpunkte
      </td></tr>
    </table>`,
    'seite',
  );
}

export function dataTable(summary: string, headings: string[], rows: Content[][]): Html {
  return html`<table class="daten" summary="${summary}" border="1" cellspacing="0" cellpadding="3">
    <tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr>
    ${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
  </table>`;
}

export function errorPage(status: number): Html {
  return page(
    status === 404 ? 'Seite nicht gefunden' : 'Anfrage nicht ausführbar',
    html`<p>Fehler ${status}. Bitte beginnen Sie erneut auf der <a href="/">ersten Seite</a>.</p>`,
  );
}
