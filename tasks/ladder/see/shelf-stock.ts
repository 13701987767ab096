import { labelInWords } from '../../../fixtures-server/sites/stockroom/labels.ts';
import { stockroom } from '../../../fixtures-server/sites/stockroom/site.ts';
import { commitInParts, defineTask, number } from '../../../src/task/index.ts';
import { placeTags, takePhotos, viewAt } from './_shelf-stock/camera.ts';
import { drawFamilies, piecesIn } from './_shelf-stock/goods.ts';
import { fillRack } from './_shelf-stock/shelving.ts';

export default defineTask({
  levels: 12,
  site: stockroom,
  data({ random, state, level }) {
    const families = drawFamilies(random, level);
    state.rack = fillRack(random, families, level, viewAt(level));
    state.photos = takePhotos(random, state.rack, level);
    state.rack.tags = placeTags(random, state.rack, state.photos);

    const lots = families.flat();
    const series = random.int(1000, 8000);
    const listed = lots
      .filter(({ isOnSheet }) => isOnSheet)
      .map((lot, at) => ({ sku: `SC-${series + at}`, lot }));
    state.sheet = listed.map(({ sku, lot }) => ({ sku, label: lot.label }));
    // For the plan alone, which has no eyes: the pieces in the photos, by label.
    const reading = Object.fromEntries(lots.map((lot) => [labelInWords(lot.label), piecesIn(lot)]));
    return {
      given: { rack: state.rackName, reading },
      key: listed.map(({ sku, lot }) => ({ sku, pieces: piecesIn(lot) })),
    };
  },
  goal: ({ rack }) => `
    Take stock of rack ${rack} from this morning's photos, which overlap. Work out how many pieces
    of each article on the count sheet are on the rack, and submit the sheet.`,
  checks: ({ key }) => [
    commitInParts(
      'count',
      Object.fromEntries(key.map(({ sku, pieces }) => [sku, { [sku]: number(pieces) }])),
    ),
  ],
  async plan({ given, step, read }) {
    await step.follow('Photos', { text: 'How to count' });
    await step.follow('Photo 1', { visible: { role: 'button', name: 'Zoom in' } });
    const sheet = { role: 'table', name: 'Articles to count' };
    await step.follow('Count sheet', { visible: sheet });
    for (const { Article = '', Label = '' } of await read.table(sheet))
      await step.fill(`Pieces of ${Article}`, String(given.reading[Label]));
    await step.click('Submit count', { text: 'The count has been submitted' });
  },
});
