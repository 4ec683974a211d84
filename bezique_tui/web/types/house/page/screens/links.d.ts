// Written by `python -m tools.generate.page_types`.
export type LinkShown = {
  text: import("host/house/page/sentences").Text;
  code: QrLink | null;
  note: import("host/house/page/sentences").Text;
  pasting: Pasting | null;
};
export type Pasting = {
  label: import("host/house/page/sentences").Text;
  button: import("host/house/page/sentences").Text;
  refusal: string;
};
export type QrLink = {
  link: string;
  rows: Array<string>;
  label: import("host/house/page/sentences").Text;
};
