// How tall an embed is. It follows from the settings alone, so the post can keep the room before
// anything has loaded and never jumps. Inside, the scene takes whatever the controls leave.

// In CSS pixels; web/style/embed.css has the same heights.
const ROW = 44;
const PLOT = 104;
const LEGEND_AND_BUTTONS = 92;
const TALLEST_SCENE = 560;

export function panelHeight(controls: number, plot: boolean): number {
  return LEGEND_AND_BUTTONS + ROW * controls + (plot ? PLOT : 0);
}

/** The style of a box that is as tall as the embed wants to be, at any width. */
export function boxStyle(panel: number): string {
  const scene = `width:100%;aspect-ratio:4/3;max-height:${TALLEST_SCENE}px`;
  return `display:block;box-sizing:content-box;${scene};padding-bottom:${panel}px`;
}

/** For a plain iframe, whose height cannot follow its width: a fair one for any column. */
export function fixedHeight(panel: number): number {
  return 400 + panel;
}
