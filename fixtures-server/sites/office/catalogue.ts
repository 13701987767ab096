export const COMPANY = 'Harrow & Finch';
export const MAIL_DOMAIN = 'harrowfinch.example';

export const DEPARTMENTS = ['Finance', 'Sales', 'Warehouse', 'Purchasing', 'Customer care'];
export const EXPENSE_CATEGORIES = ['Travel', 'Meals', 'Lodging', 'Training', 'Supplies'];
export const LEAVE_KINDS = ['Annual leave', 'Time off in lieu', 'Study leave', 'Unpaid leave'];
export const RETURN_REASONS = ['Damaged in transit', 'Faulty', 'Wrong colour', 'No longer needed'];
export const PAYMENT_TERMS = ['14 days', '30 days', '45 days', '60 days'];
export const DEVICE_MODELS = ['Corvid Air 13', 'Corvid Pro 15', 'Tessel Book 14'];
export const ROOMS = ['Boardroom', 'Conservatory', 'Library', 'Loft'];
export const SLOTS = ['09:00-10:30', '11:00-12:30', '13:30-15:00', '15:30-17:00'];

export const CUSTOMERS = [
  'Alderpoint Dental',
  'Brightwater Hotels',
  'Brightwater Lettings',
  'Copperfield Studios',
  'Dunlin Architects',
  'Eastmere College',
  'Foxglove Clinics',
  'Gannet Shipping',
];

/** Each price is a multiple of 20 cents, so that a discount in steps of 5% leaves whole cents. */
export const PRODUCTS = [
  { product: 'Arc desk lamp, black', unitPrice: 4780 },
  { product: 'Arc desk lamp, brass', unitPrice: 5940 },
  { product: 'Cable tray, 80 cm', unitPrice: 1860 },
  { product: 'Cable tray, 120 cm', unitPrice: 2420 },
  { product: 'Felt screen, grey', unitPrice: 8640 },
  { product: 'Felt screen, moss', unitPrice: 8980 },
  { product: 'Monitor arm, double', unitPrice: 13_460 },
  { product: 'Monitor arm, single', unitPrice: 7920 },
  { product: 'Oak shelf, 60 cm', unitPrice: 3740 },
  { product: 'Oak shelf, 90 cm', unitPrice: 5160 },
  { product: 'Task stool, high', unitPrice: 11_880 },
  { product: 'Task stool, low', unitPrice: 9760 },
];

const PLACES = [
  'Ashby',
  'Belmoor',
  'Calder',
  'Drayford',
  'Elsworth',
  'Fernley',
  'Kelby',
  'Marlow',
  'Norrow',
  'Ostley',
  'Thorne',
  'Wexcombe',
];
const TRADES = ['Timber', 'Fixings', 'Textiles', 'Packaging', 'Metalworks', 'Freight'];

export const SUPPLIER_NAMES = PLACES.flatMap((place) => TRADES.map((trade) => `${place} ${trade}`));
