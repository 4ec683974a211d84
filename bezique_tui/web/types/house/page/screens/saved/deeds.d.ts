// Written by `python -m tools.generate.page_types`.
export type Confirm = {
  type: "confirm";
  yes: boolean;
};
export type Deed = {
  key: string;
  title: import("host/house/page/sentences").Text;
  note: import("host/house/page/sentences").Text;
  reads: number;
};
export type Do = {
  type: "do";
  key: string;
  text: string;
  data: string;
};
export type File = {
  name: string;
  base64: string;
};
export type Saved = {
  text: import("host/house/page/sentences").Text;
  renaming: import("host/presenter/history/shown").TextQuestion | null;
  deeds: Array<Deed>;
  ways: Array<import("host/house/page/screens/home").Way>;
  question: import("host/presenter/history/shown").Menu | null;
  file: File | null;
  choices: number;
};
