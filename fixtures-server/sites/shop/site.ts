import { defineSite } from '../../../src/task/index.ts';
import { BASE_STYLES, errorPages, serveFiles, TODAY } from '../../kit/index.ts';
import { accountRoutes } from './account.ts';
import { addressRoutes } from './addresses.ts';
import { basketRoutes } from './basket.ts';
import { browseRoutes } from './browse.ts';
import { checkoutRoutes } from './checkout.ts';
import { companyRoutes } from './company.ts';
import { courseRoutes } from './courses.ts';
import { giftCardRoutes } from './gift-cards.ts';
import { errorPage } from './layout.ts';
import { preferenceRoutes } from './preferences.ts';
import { productFormRoutes } from './product-forms.ts';
import { productRoutes } from './product.ts';
import { returnRoutes } from './returns.ts';
import { serviceRoutes } from './service.ts';
import { freshState, type ShopState } from './state.ts';

/** Fernway Outfitters: an outdoor-gear shop, with a basket, an account, courses and a workshop. */
export const shop = defineSite<ShopState>({
  name: 'shop',
  today: TODAY,
  writes: {
    cart: 'state',
    preferences: 'state',
    order: 'commit',
    address: 'commit',
    review: 'commit',
    question: 'commit',
    'stock-alert': 'commit',
    'gift-card': 'commit',
    'course-booking': 'commit',
    return: 'commit',
    repair: 'commit',
    warranty: 'commit',
  },
  state: freshState,
  routes(app, site) {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/frame.css': new URL('./frame.css', import.meta.url),
      '/assets/site.css': new URL('./site.css', import.meta.url),
      '/assets/preferences.css': new URL('./preferences.css', import.meta.url),
    });
    errorPages(app, errorPage);
    companyRoutes(app);
    browseRoutes(app, site);
    productRoutes(app, site);
    productFormRoutes(app, site);
    basketRoutes(app, site);
    checkoutRoutes(app, site);
    accountRoutes(app, site);
    addressRoutes(app, site);
    preferenceRoutes(app, site);
    courseRoutes(app, site);
    giftCardRoutes(app, site);
    serviceRoutes(app, site);
    returnRoutes(app, site);
  },
});
