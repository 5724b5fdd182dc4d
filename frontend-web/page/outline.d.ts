// A frame as game/src/outline.rs describes it.

/** Left, top, width and height, in the picture's pixels. */
export type Area = [number, number, number, number];

export interface Field {
  kind: "field";
  text: string;
  prompt: string;
  multiline: boolean;
  selected: boolean;
}

export interface Control {
  id: string;
  name: string;
  role: "button" | "switch" | "radio" | "tab" | "row" | "field";
  area: Area;
  focusable: boolean;
  shown: boolean;
  state:
    | { kind: "plain" | "disabled" }
    | { kind: "toggle"; on: boolean }
    | { kind: "fold"; open: boolean }
    | Field;
}

export interface Board {
  name: string;
  size: number;
  area: Area;
  points: [id: string, name: string][];
}

export interface Outline {
  language: string;
  colours: { dark: boolean; table: string; well: string; ink: string; accent: string };
  dialog: string | null;
  headline: string | null;
  detail: string | null;
  lastMove: string;
  toast: string | null;
  texts: string[];
  controls: Control[];
  board: Board | null;
  focus: string | null;
  byKeys: boolean;
  isResumable: boolean;
}
