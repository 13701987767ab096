export {
  germanAddress,
  germanIban,
  germanPeople,
  germanPerson,
  germanPhone,
  germanTaxId,
  withoutUmlauts,
  type GermanAddress,
  type GermanPerson,
} from './german-data.ts';
export {
  DATE_HINT,
  euros,
  germanDate,
  germanNumber,
  germanRules,
  longGermanDate,
  parsedBy,
} from './german-forms.ts';
