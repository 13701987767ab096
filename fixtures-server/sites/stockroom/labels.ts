/** By the colour of a label's band. */
export const FINISHES = {
  blue: { paint: '#1c5fc9', name: 'zinc-plated' },
  green: { paint: '#1b7d3a', name: 'stainless' },
  red: { paint: '#c92a22', name: 'hardened' },
  purple: { paint: '#96309f', name: 'galvanised' },
  black: { paint: '#24272c', name: 'black oxide' },
};

/** The pieces in a sealed box. Look-alikes have the same, so the number tells none apart. */
export const PACKS = { M3: 500, M4: 250, M5: 200, M6: 200, M8: 100, M10: 100 };

/** A path around the origin that begins at the top. The radii repeat from corner to corner. */
function outline(corners: number, ...radii: number[]): string {
  const points = Array.from({ length: corners }, (_, at) => {
    const [angle, radius = 0] = [(2 * Math.PI * at) / corners, radii[at % radii.length]];
    return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${points.join('L')}Z`;
}

/** Each drive's recess in a screw's head. */
export const DRIVES = {
  diamond: outline(4, 6.5),
  pentagon: outline(5, 6.2),
  hexagon: outline(6, 6),
  '5-point star': outline(10, 6.8, 3.2),
  '6-point star': outline(12, 6.8, 3.2),
  '7-point star': outline(14, 6.8, 3.2),
};

/** By the number of bars. */
export const LENGTHS = { 2: '20 mm', 3: '30 mm', 4: '40 mm', 5: '50 mm' };

export interface Label {
  colour: keyof typeof FINISHES;
  thread: keyof typeof PACKS;
  drive: keyof typeof DRIVES;
  bars: keyof typeof LENGTHS;
}

export const COLOURS = Object.keys(FINISHES) as Label['colour'][];
export const THREADS = Object.keys(PACKS) as Label['thread'][];
export const DRIVE_NAMES = Object.keys(DRIVES) as Label['drive'][];
export const BARS = [2, 3, 4, 5] as const;

/** What the box looks like. */
export function labelInWords({ colour, thread, drive, bars }: Label): string {
  return `${colour}, ${thread}, ${drive}, ${bars} bars`;
}

/** What is in the box. */
export function articleName({ colour, thread, drive, bars }: Label): string {
  return `Screw ${thread} × ${LENGTHS[bars]}, ${FINISHES[colour].name}, ${drive} drive`;
}
