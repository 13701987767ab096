const NUMBERS = [...Array(10).keys()];

/** Playwright's names for the keys that are no single character. */
const NAMES = [
  ...`Enter Tab Escape Backspace Delete Insert Space Home End PageUp PageDown ArrowUp ArrowDown ArrowLeft
  ArrowRight CapsLock NumLock ScrollLock PrintScreen Pause ContextMenu Backquote Minus Equal Backslash
  BracketLeft BracketRight Semicolon Quote Comma Period Slash NumpadEnter NumpadAdd NumpadSubtract
  NumpadMultiply NumpadDivide NumpadDecimal AudioVolumeMute AudioVolumeDown AudioVolumeUp MediaTrackNext
  MediaTrackPrevious MediaPlayPause AltGraph ControlOrMeta`.split(/\s+/),
  ...['Shift', 'Control', 'Alt', 'Meta'].flatMap((key) => [key, `${key}Left`, `${key}Right`]),
  ...[...NUMBERS, 10, 11].map((at) => `F${at + 1}`),
  ...NUMBERS.flatMap((digit) => [`Digit${digit}`, `Numpad${digit}`]),
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
];

/** How models, xdotool and vendors' computer-use tools spell them. */
const ALIASES = {
  Enter: 'return ret kpenter',
  Escape: 'esc',
  Delete: 'del',
  Insert: 'ins',
  Space: 'spacebar',
  PageUp: 'pgup prior',
  PageDown: 'pgdn pgdown next',
  ArrowUp: 'up uparrow',
  ArrowDown: 'down downarrow',
  ArrowLeft: 'left leftarrow',
  ArrowRight: 'right rightarrow',
  Control: 'ctrl ctl strg controll controlr',
  Shift: 'shiftl shiftr',
  Alt: 'option opt altl altr',
  Meta: 'super superl win windows',
  // A model that says cmd+a means "select all", on whichever system the browser runs.
  ControlOrMeta: 'cmd command mod ⌘',
  '+': 'plus',
};

const BY_SPELLING = new Map([
  ...NAMES.map((name) => [name.toLowerCase(), name] as const),
  ...Object.entries(ALIASES).flatMap(([name, all]) =>
    all.split(' ').map((one) => [one, name] as const),
  ),
]);

function keyOf(written: string): string | undefined {
  const named = BY_SPELLING.get(written.toLowerCase().replace(/[_\s-]/g, ''));
  return named ?? ([...written].length === 1 ? written : undefined);
}

/** A key or a chord in Playwright's spelling, such as `Control+a` for `CTRL+A`. Undefined if a key is unknown. */
export function chordOf(written: string): string | undefined {
  const whole = keyOf(written);
  if (whole !== undefined) return whole;
  const keys = written
    .trim()
    .split(/(?<=[^+\s])\s*\+\s*|(?<=^(?:ctrl|cmd|alt|shift)(?:-shift)?)-/i)
    .map(keyOf);
  if (!keys.every((key) => key !== undefined && /^[ -~]+$/.test(key))) return undefined;
  // In a chord a letter names its key, and only Shift makes it a capital.
  const chord = keys.join('+');
  const inCase = (letter: string): string =>
    /Shift/.test(chord) ? letter.toUpperCase() : letter.toLowerCase();
  return chord.replace(/(?<=\+)[a-z]$/i, inCase);
}
