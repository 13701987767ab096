import { composeIBAN } from 'ibantools';
import type { Person, Random } from '../../src/task/random.ts';

function words(text: string): readonly string[] {
  return text.trim().split(/\s+/);
}

const GIVEN_NAMES = {
  Frau: words(
    'Änne Birte Dörte Elif Frauke Gesa Henrike Irmela Jördis Käthe Leonie Maren Nele Özlem Ronja Svenja Thekla Wiebke',
  ),
  Herr: words(
    'Ansgar Björn Cem Detlef Eike Falko Günter Hauke Ingolf Jörg Korbinian Lennart Malte Nils Rüdiger Sönke Tilman Volker',
  ),
};

const FAMILY_NAMES = words(`
  Achtermühl Birkenhöfer Brömmelkamp Dornfelder Eschenrieder Falkenröder Gräbenhorst Haßlinger
  Hollerbüsch Immenröth Kiefernagel Köttenbrink Lerchenmaier Löwenbrück Moosgräber Nußbichler
  Oberstädter Pfützenreiter Quellmalz Rübesamen Schöllhammer Steinröder Tannhöfer Uhlenbrock
  Vogelsänger Weißenborn Wiesenthäler Zaunmüller
`);

const STREETS = [
  ...words(
    'Ahornstraße Brückengasse Drosselweg Färberstraße Gärtnerweg Kürschnergasse Lindenallee Mühlenstraße Rübenkamp Schloßbergring Töpferstraße Weißdornweg',
  ),
  'Am Güterbahnhof',
  'An der Alten Försterei',
];

const TOWNS = words(
  'Altenbrück Birkenhöhe Eichstädtel Falkenmünde Grünwalde Hohenlüdde Lindenfürth Mühlenrode Rößlingen Weißenau',
);

/** The towns whose postcode a site prints in its own address. */
const POSTCODES: Record<string, string> = {
  Falkenmünde: '27499',
  Lindenfürth: '38999',
  Mühlenrode: '37998',
  Weißenau: '09471',
};

export interface GermanPerson extends Person {
  salutation: 'Frau' | 'Herr';
}

export interface GermanAddress {
  street: string;
  houseNumber: string;
  postcode: string;
  town: string;
}

/** "Müller" as in an email address: "mueller". */
export function withoutUmlauts(text: string): string {
  const spelled: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' };
  return text.toLowerCase().replace(/[äöüß]/g, (sign) => spelled[sign] ?? sign);
}

function personNamed(random: Random, familyName: string): GermanPerson {
  const salutation = random.pick(['Frau', 'Herr'] as const);
  const givenName = random.pick(GIVEN_NAMES[salutation]);
  const mailbox = withoutUmlauts(`${givenName}.${familyName}${random.int(10, 99)}`);
  const email = `${mailbox}@${random.pick(['briefkasten', 'netzpost', 'postfach'])}.example`;
  return { salutation, givenName, familyName, name: `${givenName} ${familyName}`, email };
}

export function germanPerson(random: Random): GermanPerson {
  return personNamed(random, random.pick(FAMILY_NAMES));
}

/** Up to 28 invented people, no two with the same family name. */
export function germanPeople(random: Random, count: number): GermanPerson[] {
  return random.sample(FAMILY_NAMES, count).map((familyName) => personNamed(random, familyName));
}

/** An address in one of `towns`. */
export function germanAddress(random: Random, towns = TOWNS): GermanAddress {
  const houseNumber = String(random.int(1, 180));
  const street = random.pick(STREETS);
  const anyPostcode = random.digits(5);
  const town = random.pick(towns);
  return { street, houseNumber, postcode: POSTCODES[town] ?? anyPostcode, town };
}

/** With right check digits, and in groups of four. No bank has a code that begins with 9. */
export function germanIban(random: Random): string {
  const compact = composeIBAN({ countryCode: 'DE', bban: `9${random.digits(17)}` }) as string;
  return compact.replace(/.{4}(?=.)/g, '$& ');
}

/** From the Berlin block that is kept free for films. */
export function germanPhone(random: Random): string {
  return `030 23125${random.digits(3)}`;
}

/** ISO 7064, MOD 11,10, over a tax id's first ten digits. */
export function taxIdCheckDigit(digits: string): number {
  const product = [...digits].reduce(
    (carried, digit) => (((Number(digit) + carried) % 10 || 10) * 2) % 11,
    10,
  );
  return (11 - product) % 10;
}

/** A Steuer-ID: ten digits of which exactly one comes twice, and a check digit. */
export function germanTaxId(random: Random): string {
  const nine = random.sample([...'0123456789'], 9);
  const digits = random.shuffle([...nine, random.pick(nine)]).join('');
  return digits.startsWith('0') ? germanTaxId(random) : digits + String(taxIdCheckDigit(digits));
}
