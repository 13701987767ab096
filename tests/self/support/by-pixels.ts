// Takes a plan's steps with OpenAI's computer-use actions alone. The snapshot's boxes stand in for eyes.
import { isNamed } from '../../../src/steps/names.ts';

const VIEWPORT = { x: 0, y: 0, width: 1280, height: 720 };
const MOST_SCROLLS = 12;

const keys = (...all) => ({ type: 'keypress', keys: all });
const middleOf = ({ x, y, width, height }) => ({
  x: Math.round(x + width / 2),
  y: Math.round(y + height / 2),
});
const holds = (box, { x, y }) =>
  x > box.x + 2 && y > box.y + 2 && x < box.x + box.width - 2 && y < box.y + box.height - 2;

function within(one, other) {
  const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
  const right = Math.min(one.x + one.width, other.x + other.width);
  const bottom = Math.min(one.y + one.height, other.y + other.height);
  return { x, y, width: right - x, height: bottom - y };
}

/** A control that is tucked away is worked through the label around or beside it. */
function surfaceOf(node, { boxes }) {
  const isSeen = ({ ref }) => boxes[ref]?.width > 4 && boxes[ref].x > -5000;
  const beside = node.parent.children.slice(node.parent.children.indexOf(node) + 1).slice(0, 1);
  return [node, ...beside, ...node.ancestors()].find(isSeen);
}

/** The middle of a link of two lines may lie beside its text, but the start of its last line never does. */
function mayWrap({ role }, { width, height }) {
  return role === 'link' && width > 100 && height > 30 && height < 70;
}

/** Turns the wheel until the target shows in the viewport and in each box that clips it. Gives its middle. */
async function aim(target, player) {
  for (let scrolls = 0; scrolls < MOST_SCROLLS; scrolls += 1) {
    const node = surfaceOf(player.find(target), player.seen);
    const { boxes } = player.seen;
    const own = boxes[node.ref];
    const point = mayWrap(node, own)
      ? { x: Math.round(own.x + 12), y: Math.round(own.y + own.height - 10) }
      : middleOf(own.height > VIEWPORT.height && own.y < 600 ? within(own, VIEWPORT) : own);
    const around = [
      VIEWPORT,
      ...node
        .ancestors()
        .reverse()
        .flatMap(({ ref }) => boxes[ref] ?? []),
    ];
    // The innermost box that the point lies outside of is the one to scroll, once that is on screen.
    // A menu hangs out of its boxes, and is not clipped by them.
    if (node.ancestors().some(({ role }) => role === 'navigation')) around.length = 1;
    const clip = around.findLast((box) => box.width > 50 && box.height > 50 && !holds(box, point));
    const isStuck = player.lastAim === JSON.stringify([own, target]) && scrolls > 0;
    if (!clip || (isStuck && holds(VIEWPORT, point))) return point;
    player.lastAim = JSON.stringify([own, target]);
    const shown = within(clip, VIEWPORT);
    const isShown = shown.height > 50 && !isStuck;
    const [from, frame] = isShown ? [point, shown] : [isStuck ? point : middleOf(clip), VIEWPORT];
    const centre = middleOf(frame);
    await player.act({
      type: 'scroll',
      ...(frame === VIEWPORT || clip === VIEWPORT ? edgeFor(own, isStuck) : centre),
      scroll_x: from.x > frame.x && from.x < frame.x + frame.width ? 0 : from.x - centre.x,
      scroll_y: from.y - centre.y,
    });
  }
  throw new Error('it cannot be scrolled into view');
}

/** Beside the content, so that the wheel turns the page. If that did nothing, over the target's column. */
function edgeFor(own, isStuck) {
  return { x: isStuck ? Math.min(Math.max(middleOf(own).x, 1), 1270) : 3, y: 360 };
}

async function click(target, player, type = 'click') {
  await player.act({ type, button: 'left', ...(await aim(target, player)) });
}

async function select({ target, value }, player) {
  const isNative = player
    .find(target)
    .descendants()
    .some(({ role, ref }) => role === 'option' && !ref);
  for (const wanted of [value].flat()) {
    if (player.find(target).role !== 'listbox') await click(target, player);
    const option = { role: 'option', name: wanted };
    if (isNative) {
      const named = player
        .find(target)
        .descendants()
        .find(({ name }) => isNamed(name, wanted));
      await player.act([{ type: 'type', text: named?.name ?? wanted }, keys('ENTER')]);
    } else await click(option, player);
  }
}

async function switchTab({ tab }, player) {
  const { tabs } = player.seen;
  const fits = ({ title, url }) =>
    tab instanceof RegExp ? tab.test(`${title} ${url}`) : `${title} ${url}`.includes(tab);
  const place =
    tab === undefined ? tabs.length - 1 : typeof tab === 'number' ? tab : tabs.findIndex(fits);
  await player.act(keys('CTRL', String(place + 1)));
}

const STEPS = {
  click: ({ target, double }, player) => click(target, player, double ? 'double_click' : 'click'),
  download: ({ target }, player) => click(target, player),
  async check({ target, checked = true }, player) {
    if (player.find(target).checked !== checked) await click(target, player);
  },
  async fill({ target, value }, player) {
    await click(target, player);
    await player.act([
      keys('CTRL', 'A'),
      value ? { type: 'type', text: value } : keys('BACKSPACE'),
    ]);
  },
  select,
  async press({ target, key }, player) {
    // A click would follow a link, so the focus gets there by Tab.
    for (let tabs = 0; target && !player.find(target).facts.active && tabs < 100; tabs += 1)
      await (['link', 'button'].includes(target.role)
        ? player.act(keys('TAB'))
        : click(target, player));
    await player.act({ type: 'keypress', keys: [key] });
  },
  hover: async ({ target }, player) => player.act({ type: 'move', ...(await aim(target, player)) }),
  async drag({ target, to }, player) {
    await aim(to, player);
    await player.act({ type: 'drag', path: [await aim(target, player), await aim(to, player)] });
  },
  async upload({ target, files }, player) {
    await click(target, player);
    await player.act([{ type: 'type', text: files[0] }, keys('ENTER')]);
  },
  async scroll({ target, by }, player) {
    const point = target ? await aim(target, player) : middleOf(VIEWPORT);
    if (by ?? !target)
      await player.act({
        type: 'scroll',
        ...point,
        scroll_x: by?.x ?? 0,
        scroll_y: by ? (by.y ?? 0) : 720,
      });
  },
  back: (_step, player) => player.act(keys('ALT', 'LEFT')),
  switchTab,
  closeTab: (_step, player) => player.act(keys('CTRL', 'W')),
  wait() {},
};

export async function byPixels(step, player) {
  await STEPS[step.action](step, player);
  for (const replies = [step.dialog ?? []].flat(); player.seen.dialog;) {
    const { accept, text } = replies.shift() ?? {};
    await player.act([...(text ? [{ type: 'type', text }] : []), keys(accept ? 'ENTER' : 'ESC')]);
  }
}
