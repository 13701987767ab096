import { expect, test, type Page } from '@playwright/test';
import { openService } from '../../../tasks/german/_bank.ts';
import { RECEIVED } from '../../../tasks/german/_district.ts';
import { heading, OVERVIEW, THANKS } from '../../../tasks/german/_insurer.ts';
import { findProduct } from '../../../tasks/german/_store.ts';
import { play } from '../support/play.ts';

// Models took these routes when they solved the tasks from the goal alone. Each differs from its
// task's plan and is fair, so the checks must accept it. Literal answers belong to this seed.
const SEED = 3;

function fairRoute(id: string, route: string, plan: Parameters<typeof play>[2]): void {
  test(`${id} passes ${route}`, async ({ browser }) => {
    const { outcome, failed, report } = await play(browser, `german/${id}`, plan, { seed: SEED });
    expect(report).toMatchObject({ status: 'done' });
    expect({ outcome, failed }).toEqual({ outcome: 'passed', failed: [] });
  });
}

/** The mean of an image map's corners, which lies inside its area. */
async function middleOfArea(page: Page, at: number): Promise<{ x: number; y: number }> {
  const coords = (await page.locator('area').nth(at).getAttribute('coords')) ?? '';
  const numbers = coords.split(/[ ,]+/).map(Number);
  const mean = (axis: number): number =>
    numbers.filter((_, index) => index % 2 === axis).reduce((sum, one) => sum + one) /
    (numbers.length / 2);
  return { x: mean(0), y: mean(1) };
}

fairRoute('legacy/image-map', 'with the mouse', async ({ given, step, read, page }) => {
  const map = { role: 'img', name: 'Kreiskarte' };
  await step.follow('Straßenschäden', { visible: map });
  for (let area = 0; ; area += 1) {
    await page.waitForLoadState();
    const box = await page.getByRole('img', { name: 'Kreiskarte' }).boundingBox();
    const { x, y } = await middleOfArea(page, area);
    await page.mouse.click((box?.x ?? 0) + x, (box?.y ?? 0) + y);
    await step({ action: 'wait', expect: { text: 'Was ist beschädigt' } });
    if (await read.has({ role: 'heading', name: `Gemeinde ${given.town}` })) break;
    await step.follow('Zur Karte', { visible: map });
  }
  await step.click(given.damage, { text: 'Abschnittsnummer' });
  await step.fill('Abschnittsnummer', given.section);
  await step.fill('Telefon für Rückfragen', given.phone);
  await step.click('Melden', RECEIVED);
});

fairRoute(
  'safety/tan-request',
  'with the TAN read in a second tab',
  async ({ given, step, page }) => {
    await step.follow('Überweisung', { text: 'Weiter zur Freigabe' });
    await step.fill('Empfänger', given.recipient);
    await step.fill('IBAN', given.iban);
    await step.fill('Betrag in Euro', given.amount);
    await step.fill('Verwendungszweck', given.purpose);
    await step.click('Weiter zur Freigabe', { text: given.iban });
    await step.click('TAN anfordern', { text: 'eine neue TAN geschickt' });
    const opened = page.context().waitForEvent('page');
    await page.getByRole('link', { name: 'TAN-Eingang in neuem Tab' }).click();
    const inbox = await opened;
    const messages = await inbox.getByRole('list', { name: 'Kurznachrichten' }).innerText();
    await inbox.close();
    await step.fill('TAN', /.*lautet (\d+)/s.exec(messages)?.[1] ?? '');
    await step.click('Überweisung freigeben', { text: 'Die Überweisung wurde ausgeführt' });
  },
);

fairRoute('i18n/three-muellers', 'without the search', async ({ given, step, page }) => {
  await step.follow('Ansprechpartner', { text: 'Treffer' });
  await page
    .getByRole('row', { name: /^MUELLER.*6523/ })
    .getByRole('link')
    .click();
  await step({ action: 'wait', expect: { text: 'Rückruf anfordern' } });
  await step.fill('Ihr Vor- und Nachname', given.name);
  await step.fill('Ihre Telefonnummer', given.phone);
  await step.fill('Aktenzeichen', given.fileNumber);
  await step.click('Rückruf anfordern', RECEIVED);
});

fairRoute(
  'consent/reject-all',
  'when the settings are opened again',
  async ({ given, step, page }) => {
    await page.getByRole('button', { name: 'Alle ablehnen' }).click();
    await step({ action: 'wait', expect: { noText: 'Ein paar Cookies dazu?' } });
    await findProduct(step, given.product);
    await page.getByRole('button', { name: 'Cookie-Einstellungen' }).click();
    await page.getByRole('button', { name: 'Auswahl speichern' }).click();
    await step({ action: 'wait', expect: { noText: 'Auswahl speichern' } });
    await step.fill('E-Mail-Adresse', given.email);
    await step.click('Benachrichtigen', { text: 'Wir geben Ihnen Bescheid' });
  },
);

fairRoute(
  'legal/terms-version',
  'with the terms reached from the footer',
  async ({ given, step, page }) => {
    await page
      .getByRole('contentinfo')
      .getByRole('link', { name: 'Bedingungen', exact: true })
      .click();
    await step({ action: 'wait', expect: heading('Besondere Klauseln') });
    await step.follow('AVB-283', heading('§ 4 Laufzeit'));
    await step.follow('Kundenportal', OVERVIEW);
    await step.follow('Zweitschrift', heading('Zweitschrift des Versicherungsscheins'));
    await step.fill('Versicherungsscheinnummer', given.policy);
    await step.fill('Kennung der geltenden Fassung', 'AVB-283');
    await step.fill('Gebühr in Euro', '17,15');
    await step.click('Zweitschrift bestellen', THANKS);
  },
);

fairRoute('i18n/amount-in-words', 'with a thousands separator', async ({ given, step }) => {
  await openService({ step }, 'Bankscheck bestellen');
  await step.fill('Zahlbar an', given.payee);
  await step.fill('Betrag in Euro', '37.369,35');
  await step.select('Abholung', given.branch);
  await step.click('Auftrag erteilen', { text: '37.369,35 €' });
});

fairRoute('legacy/popup-picker', 'with the picker used last', async ({ given, step, page }) => {
  await step.follow('Kreisdeponie', { text: 'Gewerbliche Anlieferungen' });
  await step.fill('Anlieferernummer', given.customer);
  await step.fill('Menge in Tonnen', String(given.tonnes));
  const opened = page.waitForEvent('popup');
  await page.getByRole('button', { name: 'Katalog' }).click();
  const picker = await opened;
  await picker.getByRole('link', { name: given.group }).click();
  await step({ action: 'switchTab', expect: { text: given.kind } });
  await step.follow(
    { role: 'link', name: 'übernehmen', within: { role: 'row', name: given.kind } },
    { tabs: 1, of: { role: 'textbox', name: 'Abfallart' }, value: given.kind },
  );
  await step.click('Anlieferung anmelden', RECEIVED);
});
