/** `snapshot` works by refs, `vision` by screenshots and pixels, and `evaluate` runs scripts in the page. */
export const TOOL_SETS = ['snapshot', 'vision', 'evaluate'] as const;

export type ToolSet = (typeof TOOL_SETS)[number];

export const DEFAULT_TOOL_SETS: ToolSet[] = ['snapshot', 'vision'];
