// Written by `python -m tools.page_types`.
export type LinkShown = {
  text: import("host/web/sentences").Text;
  code: QrLink | null;
  note: import("host/web/sentences").Text;
  pasting: Pasting | null;
};
export type Pasting = {
  label: import("host/web/sentences").Text;
  button: import("host/web/sentences").Text;
  refusal: string;
};
export type QrLink = {
  link: string;
  rows: Array<string>;
  label: import("host/web/sentences").Text;
};
