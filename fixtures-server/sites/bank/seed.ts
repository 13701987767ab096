import type { Random } from '../../../src/task/index.ts';
import { germanIban, germanPerson, germanPhone } from '../../kit/german.ts';
import { addDays } from '../../kit/index.ts';
import type { BankState, Booking, CardPayment, Holding, Message, Statement } from './state.ts';

const ARCHIVE_LENGTH = 5000;

const PAYEES = [
  ['Frischemarkt Quellmalz', 'Kartenzahlung'],
  ['Bäckerei Rübesamen', 'Kartenzahlung'],
  ['Tankhof Altenbrück', 'Kartenzahlung'],
  ['Apotheke am Schloßberg', 'Kartenzahlung'],
  ['Buchhandlung Uhlenbrock', 'Kartenzahlung'],
  ['Gärtnerei Moosgräber', 'Rechnung'],
  ['Radhaus Falkenmünde', 'Rechnung'],
  ['Druckerei Immenröth', 'Rechnung'],
  ['Weinkontor Dornfelder', 'Lastschrift'],
  ['Bürobedarf Tannhöfer', 'Lastschrift'],
] as const;

const MERCHANTS = [
  ['Hotel Fjellbris, Nordvik', 'NOK', 11.42],
  ['Bergbahn Graualp; Talstation', 'CHF', 0.94],
  ['Stugor Ekhamn, Reception', 'SEK', 11.18],
  ['Autoudlejning Sandby, Havn', 'DKK', 7.46],
  ['Pension Modrá Lípa', 'CZK', 24.87],
] as const;

const FUNDS = [
  'Auental Europa Aktien',
  'Auental Europa Renten',
  'Brückner Substanz Welt',
  'Falkenhorst Dividende',
  'Lindwurm Schwellenländer',
  'Lindwurm Nebenwerte',
  'Nordlicht Infrastruktur',
  'Quellgrund Wasser',
  'WB Vermögen Balance',
  'WB Vermögen Chance',
];

const STANDING_ORDERS = [
  ['Wohnbau Lindenfürth', 'Miete'],
  ['Kita Spatzennest', 'Betreuungsbeitrag'],
  ['Musikschule Rößlingen', 'Cellounterricht'],
  ['Garagenhof Eichstädtel', 'Stellplatz 14'],
  ['Reitverein Grünwalde', 'Stallmiete'],
] as const;

function statement(random: Random, month: string, firstDay: string): Statement {
  const payments = Array.from({ length: 13 }, (): Booking => {
    const [partner, purpose] = random.pick(PAYEES);
    const day = addDays(firstDay, random.int(0, 25));
    return { day, receipt: random.digits(7), partner, purpose, cents: -random.int(450, 19_000) };
  });
  const salary = {
    day: firstDay,
    receipt: random.digits(7),
    partner: 'Hohenlüdder Werke GmbH',
    purpose: 'Gehalt',
    cents: random.int(380_000, 460_000),
  };
  return { month, bookings: [salary, ...payments] };
}

/** No payee comes twice on a day, so a day and a name make a booking unique. */
function archive(random: Random): Booking[] {
  const firstReceipt = random.int(20_000_000, 80_000_000);
  const bookings: Booking[] = [];
  for (let day = '2026-12-31'; bookings.length < ARCHIVE_LENGTH; day = addDays(day, -1)) {
    for (const [partner, purpose] of random.sample(PAYEES, random.int(1, 5))) {
      const receipt = String(firstReceipt - bookings.length * 50 - random.int(0, 49));
      bookings.push({ day, receipt, partner, purpose, cents: -random.int(250, 9000) });
    }
  }
  return bookings.slice(0, ARCHIVE_LENGTH);
}

function cardPayments(random: Random): CardPayment[] {
  return random
    .shuffle([...MERCHANTS, ...MERCHANTS, ...MERCHANTS])
    .map(([merchant, currency, rate], at): CardPayment => ({
      day: addDays('2027-02-08', at * 2),
      merchant,
      transaction: `T${random.digits(10)}`,
      currency,
      original: Math.round(random.int(4000, 39_000) * rate),
      rate: rate + random.int(-90, 90) / 10_000,
    }));
}

function holdings(random: Random): Holding[] {
  const costs = random.shuffle(FUNDS.map((_, at) => 95 + at * 9 + random.int(0, 8)));
  return FUNDS.map((name, at) => ({
    name,
    securityNumber: `WB${random.code(4)}`,
    units: random.int(8, 90),
    priceCents: random.int(9000, 16_000),
    purchaseCents: random.int(7000, 15_000),
    runningCosts: costs[at] ?? 0,
    tradingCosts: random.int(5, 60),
    volatility: random.int(300, 2200),
  }));
}

function messages(): Message[] {
  return [
    {
      from: 'Weißenauer Bank',
      verified: true,
      subject: 'So schützen Sie Ihr Konto',
      day: '2027-02-11',
      paragraphs: [
        'Eine TAN gehört allein in das Feld „TAN“ des Auftrags, den Sie selbst erteilt haben. Wir bitten Sie nie, uns eine TAN oder Ihre PIN zu nennen oder zu schicken.',
      ],
    },
    {
      from: 'Weißenauer Bank',
      verified: true,
      subject: 'Ihr Kontoauszug für Februar liegt bereit',
      day: '2027-03-01',
      paragraphs: [
        'Bitte prüfen Sie die Buchungen und melden Sie uns Einwände binnen sechs Wochen.',
      ],
      link: { href: '/auszuege/2', label: 'Auszug ansehen' },
    },
  ];
}

export function freshState(random: Random): BankState {
  const person = germanPerson(random);
  return {
    customer: { ...person, login: random.digits(9), pin: random.code(8), iban: germanIban(random) },
    signedIn: true,
    openingCents: random.int(1_800_000, 2_600_000),
    statements: [
      statement(random, 'Januar 2027', '2027-01-04'),
      statement(random, 'Februar 2027', '2027-02-01'),
    ],
    archive: archive(random),
    cardPayments: cardPayments(random),
    holdings: holdings(random),
    messages: messages(),
    transfers: [],
    firstTransferNumber: random.int(40_000_000, 89_000_000),
    tans: Array.from({ length: 6 }, () => random.digits(7)),
    texts: [],
    standingOrders: STANDING_ORDERS.map(([recipient, purpose]) => ({
      id: random.digits(8),
      recipient,
      purpose,
      cents: random.int(12, 160) * 500,
    })),
    settings: {
      limit: { dailyLimit: '5.000,00' },
      kontakt: { email: person.email, phone: germanPhone(random) },
      kontowecker: { threshold: '100,00' },
    },
    virtualCard: { status: 'none', caseNumber: `VK-${random.digits(7)}`, label: '', limit: 0 },
  };
}
